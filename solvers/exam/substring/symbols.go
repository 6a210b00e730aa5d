package substring

import (
	"slices"
	"strings"
)

// class is the characters that may stand at one place.
type class string

// Whether Y is a vowel is settled only once the whole statement is read.
const (
	letters    class = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	digits     class = "0123456789"
	evenDigits class = "02468"
	oddDigits  class = "13579"
	vowels     class = "AEIOU"
	consonants class = "BCDFGHJKLMNPQRSTVWXZ"
	signs      class = "*+-"
	dot        class = "."
	alphabet         = digits + letters + signs + dot
)

func (c class) has(symbol byte) bool { return strings.IndexByte(string(c), symbol) >= 0 }

func (c class) within(other class) bool { return c.without(other) == "" }

func (c class) without(other class) class {
	return class(slices.DeleteFunc([]byte(c), other.has))
}

// digitsOf gives the digits of a base, in order.
func digitsOf(base int) class { return (digits + letters)[:base] }

// piece is a short run of characters, such as CD or «letter, digit».
type piece []class

func spelt(text string) piece {
	p := make(piece, len(text))
	for i := range text {
		p[i] = class(text[i : i+1])
	}
	return p
}

// word gives the only text that fits a piece, or "" if several do.
func (p piece) word() string {
	var text string
	for _, c := range p {
		if len(c) > 1 {
			return ""
		}
		text += string(c)
	}
	return text
}

// pieces are equally long, and any of them will do.
type pieces []piece

func (ps pieces) width() int {
	if len(ps) == 0 {
		return 0
	}
	return len(ps[0])
}

// at gives the characters that some piece has at a place.
func (ps pieces) at(place int) class {
	var all class
	for _, p := range ps {
		all += p[place].without(all)
	}
	return all
}

// singly gives a piece for each character of the one-character pieces.
func (ps pieces) singly() pieces {
	if ps.width() != 1 {
		return ps
	}
	var each pieces
	for _, symbol := range []byte(ps.at(0)) {
		each = append(each, piece{class(symbol)})
	}
	return each
}

// maxPieces is the number of bits in a matcher's masks.
const maxPieces = 64

// matcher has, for each place and character, a bit for every piece that allows it.
type matcher [][256]uint64

func (ps pieces) matcher() matcher {
	m := make(matcher, ps.width())
	for i, p := range ps {
		for place, c := range p {
			for _, symbol := range []byte(c) {
				m[place][symbol] |= 1 << i
			}
		}
	}
	return m
}

// fits reports whether a piece stands at a place of the text.
func (m matcher) fits(text string, at int) bool {
	if at < 0 || at+len(m) > len(text) {
		return false
	}
	alive := ^uint64(0)
	for place := range m {
		alive &= m[place][text[at+place]]
	}
	return alive != 0
}
