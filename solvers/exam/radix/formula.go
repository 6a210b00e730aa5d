package radix

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

const (
	maxOperands = 40
	maxNesting  = 8
	maxNumeral  = 40 // digits
)

const (
	dashes       = "-–—−‒‐‑"
	superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹"
	subscripts   = "₀₁₂₃₄₅₆₇₈₉"
)

// markup is LaTeX that only changes the look of a formula. Braces are dropped
// with the command that they belong to.
var markup = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\\(?:overline|text|mathrm|mathit|mathbf|textit)\{([^{}]*)\}|\\left|\\right|\\[,;!()\[\] ]|\$`)
})

// blankMarkup keeps every other byte in its place. It leaves a mark that is
// neither a space nor a digit, so that `12\text{A}3` stays one numeral.
func blankMarkup(text string) string {
	blanked := []byte(text)
	for _, at := range markup().FindAllStringSubmatchIndex(text, -1) {
		for i := at[0]; i < at[1]; i++ {
			if i < at[2] || i >= at[3] {
				blanked[i] = 0
			}
		}
	}
	return string(blanked)
}

// findFormulas gives a '<formula>' for each expression that is more than plain
// prose. One with a dash before it or "!" after it gets a name that no phrase reads.
// It files each expression under its text.
func findFormulas(raw string, parsed map[string]*expression) (found []exam.Literal) {
	text := blankMarkup(raw)
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		before, _ := utf8.DecodeLastRuneInString(text[:at])
		p := parser{text: text, at: at}
		var e *expression
		if !isAlphanumeric(before) && !isBlank(r) {
			e = p.sum()
		}
		var lead string
		if e != nil {
			lead = strings.TrimRightFunc(text[:at], isBlank)
		}
		if e == nil || !standsOut(e, lead) {
			at += size
			continue
		}
		name := "<formula>"
		if last, _ := utf8.DecodeLastRuneInString(lead); strings.ContainsRune(dashes, last) || strings.HasPrefix(text[p.at:], "!") {
			name = "<signed formula>"
		}
		// The markup round a formula goes with it.
		span := task.Span{Start: len(strings.TrimRight(text[:at], "\x00")), End: len(text) - len(strings.TrimLeft(text[p.at:], "\x00"))}
		if len(found) > 0 {
			span.Start = max(span.Start, found[len(found)-1].End)
		}
		parsed[raw[span.Start:span.End]] = e
		found, at = append(found, exam.Literal{Name: name, Span: span}), span.End
	}
	return found
}

// standsOut tells a formula from a number, a lone x or "2024-2025".
func standsOut(e *expression, lead string) bool {
	if e.has(isPower) || e.has(isBased) || e.has(hasDigitX) && strings.ContainsAny(e.String(), "0123456789") {
		return true
	}
	lead = strings.TrimRight(lead, ":")
	return e.operator != 0 && (e.has(isVariable) || strings.HasSuffix(lead, "выражения") || strings.HasSuffix(lead, "выражением") || strings.HasSuffix(lead, "числа"))
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
func isBlank(r rune) bool        { return r == 0 || unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

// parser reads the longest expression that starts at a place. A method that
// finds nothing returns nil, and leaves the place as it was.
type parser struct {
	text              string
	at                int
	operands, nesting int
}

// take steps over white space and one of some signs.
func (p *parser) take(signs ...string) bool {
	rest := strings.TrimLeftFunc(p.text[p.at:], isBlank)
	for _, sign := range signs {
		if after, ok := strings.CutPrefix(rest, sign); ok {
			p.at = len(p.text) - len(after)
			return true
		}
	}
	return false
}

// operator reads + - or *, which typesetters repeat at the start of a new line.
func (p *parser) operator(operator byte) bool {
	signs := []string{"+"}
	switch operator {
	case '-':
		signs = strings.Split(dashes, "")
	case '*':
		signs = []string{"*", "·", "∙", "⋅", "×", "•", "∗", `\cdot`, `\times`}
	}
	if !p.take(signs...) {
		return false
	}
	if once := p.at; p.take(signs...) && !strings.Contains(p.text[once:p.at], "\n") {
		p.at = once
	}
	return true
}

func (p *parser) sum() *expression     { return p.chain("+-", p.product) }
func (p *parser) product() *expression { return p.chain("*", p.power) }

func (p *parser) chain(operators string, operand func() *expression) *expression {
	e := operand()
	for e != nil {
		start := p.at
		i := strings.IndexFunc(operators, func(operator rune) bool { return p.operator(byte(operator)) })
		if operators == "*" && strings.HasPrefix(p.text[start-1:], ")(") {
			i = 0
		}
		var right *expression
		if i >= 0 {
			right = operand()
		}
		if right == nil {
			p.at = start
			break
		}
		e = &expression{operator: operators[i], left: e, right: right}
	}
	return e
}

func (p *parser) power() *expression {
	e := p.operand(true)
	if e == nil {
		return nil
	}
	start := p.at
	var exponent *expression
	if digits := p.script(superscripts); digits != "" {
		exponent = &expression{digits: digits}
	} else if p.take("^", "**") {
		exponent = p.operand(false)
	}
	if exponent == nil {
		p.at = start
		return e
	}
	return &expression{operator: '^', left: e, right: exponent}
}

// operand reads a bracket or a numeral. In an exponent a numeral is only bare digits.
func (p *parser) operand(dressed bool) *expression {
	start := p.at
	for _, brackets := range [...]string{"()", "{}"} {
		if p.nesting < maxNesting && p.take(brackets[:1]) {
			p.nesting++
			e := p.sum()
			if p.nesting--; e != nil && p.take(brackets[1:]) {
				if dressed && e.operator == 0 && e.base == 0 {
					e.base = p.base(e.digits)
				}
				return e
			}
			p.at = start
			return nil
		}
	}
	e := &expression{digits: p.digits(dressed)}
	if p.operands++; e.digits == "" || len(e.digits) > maxNumeral || p.operands > maxOperands {
		p.at = start
		return nil
	}
	if dressed {
		e.base = p.base(e.digits)
	}
	return e
}

// digits reads a numeral, with Russian letters turned into their Latin twins.
func (p *parser) digits(grouped bool) string {
	const russian, latin = "АВСЕНКМРТХхуЗ", "ABCEHKMPTXxy3"
	p.take("")
	var digits []byte
	end := p.at
	for i, r := range p.text[p.at:] {
		if twin := strings.IndexRune(russian, r); twin >= 0 {
			digits = append(digits, latin[twin/2])
		} else if r < utf8.RuneSelf && isAlphanumeric(r) {
			digits = append(digits, byte(r))
		} else if r != 0 {
			if unicode.IsLetter(r) && !isDecimal(p.text[p.at:p.at+i]) {
				return "" // the start of a word
			}
			break
		}
		if r != 0 {
			end = p.at + i + utf8.RuneLen(r)
		}
	}
	p.at = end
	if string(digits) == "X" {
		return unknown
	}
	// Thousands may be set apart by spaces.
	for more := grouped && len(digits) <= 3 && isDecimal(string(digits)); more; {
		start := p.at
		group := p.spacedDigits()
		if more = len(group) == 3; more {
			digits = append(digits, group...)
		} else {
			p.at = start
		}
	}
	return string(digits)
}

func isDecimal(digits string) bool { return digits != "" && strings.Trim(digits, "0123456789") == "" }

// spacedDigits reads one space and the digits after it.
func (p *parser) spacedDigits() string {
	space, size := utf8.DecodeRuneInString(p.text[p.at:])
	rest := p.text[p.at+size:]
	digits := rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))]
	if next, _ := utf8.DecodeRuneInString(rest[len(digits):]); !unicode.Is(unicode.Zs, space) || digits == "" || unicode.IsLetter(next) {
		return ""
	}
	p.at += size + len(digits)
	return digits
}

// base reads ₁₉, _19, _{19} or _(19) and, after a numeral that is plainly not
// decimal, (19) or a space and 19. It returns 0 if there is none.
func (p *parser) base(numeral string) int64 {
	start := p.at
	digits := p.script(subscripts)
	if digits == "" && (p.take("_") || !isDecimal(numeral) && numeral != unknown && strings.HasPrefix(p.text[p.at:], "(")) {
		if e := p.operand(false); e != nil && e.operator == 0 && e.base == 0 {
			digits = e.digits
		}
	} else if digits == "" && strings.Contains(numeral, unknown) && numeral != unknown {
		digits = p.spacedDigits()
	}
	base, err := strconv.ParseInt(digits, 10, 32)
	if err != nil || base == 0 {
		p.at = start
		return 0
	}
	return base
}

// script reads raised or lowered digits.
func (p *parser) script(glyphs string) string {
	var digits []byte
	for start := p.at; len(digits) < maxNumeral; start = p.at {
		if !p.take(strings.Split(glyphs, "")...) {
			break
		}
		glyph, size := utf8.DecodeLastRuneInString(p.text[:p.at])
		if len(digits) > 0 && p.at-size > start {
			p.at = start
			break
		}
		digits = append(digits, byte('0'+utf8.RuneCountInString(glyphs[:strings.IndexRune(glyphs, glyph)])))
	}
	return string(digits)
}
