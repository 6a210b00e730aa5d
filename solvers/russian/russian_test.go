package russian

import (
	"fmt"
	"strings"
	"testing"
)

// show writes numerals by value, with a mark for their kind.
func show(tokens []Token) string {
	var words []string
	for _, t := range tokens {
		switch t.Kind {
		case Number:
			words = append(words, fmt.Sprint(t.Value))
		case Ordinal:
			words = append(words, fmt.Sprint(t.Value, "th"))
		case Fraction:
			words = append(words, fmt.Sprint(t.Value, "/", t.Scale))
		case Super, Sub, Huge:
			words = append(words, map[Kind]string{Super: "super", Sub: "sub", Huge: "huge"}[t.Kind]+t.Text)
		default:
			words = append(words, t.Text)
		}
	}
	return strings.Join(words, " ")
}

func TestScan(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"Ещё ОДИН камень", "еще 1 камень"},
		{"сто двадцать три, двух тысяч пятисот, сорока", "123 , 2500 , 40"},
		{"два три двадцать тридцать", "2 3 20 30"},
		{"миллион двести тысяч семь", "1200007"},
		{"восьмидесяти, семьсот, четырнадцатью", "80 , 700 , 14"},
		{"вторым 2-м 1ым третьего двадцать первый 3-х", "2th 2th 1th 3th 21th 3"},
		{"втрое больше", "в 3 раза больше"},
		{"1 500 и 20\u00a0262\u00a0026, 12 34", "1500 и 20262026 , 12 34"},
		{"1,5 полтора 2.50 (10,5) 1,2,3", "3/2 3/2 5/2 ( 10 , 5 ) 1 , 2 , 3"},
		{"до 20\n000 камней, коды:\n10\n011.", "до 20000 камней , коды : 10 11 ."},
		{"10.0.12.255", "10 . 0 . 12 . 255"},
		{"999999999999999999 1000000000000000000", "999999999999999999 huge1000000000000000000"},
		{"7¹⁷⁰ 23₁₉ 7^2 7**2 5_8", "7 super170 23 sub19 7 ^ 2 7 ^ 2 5 _ 8"},
		{"кaмeнь Xод былоSкамней IP", "камень ход было s камней ip"},
		{"ка\u00adмень ку-\nча какой-то перв\u0301ыи\u0306", "камень куча какой - то 1th"},
		{`$1 \leq S \le 9$, \(S \geqslant 2\cdot3\) \frac`, `1 ≤ s ≤ 9 , s ≥ 2 * 3 \frac`},
		{"**ход** *два* `3` *4* _ход_ *2 ×3", "ход 2 3 4 ход * 2 * 3"},
		{"s*=3 s *= 3", "s * = 3 s * = 3"},
		{"s>=5 s\uf0b35 — т. е. наим. s.", "s ≥ 5 s ≥ 5 - т е наим s ."},
		{"не менее\n12\nhttp://example.org\n\f© Автор, 2009-2025\n75 камней", "не менее 75 камней"},
		{"не менее\n75\n12 http://example.org\n\fкамней", "не менее 75 камней"},
		{"не менее\n12 http://example.org\f© Автор\n75 камней", "не менее 75 камней"},
		{"не менее\n© Школа\n\n\fИнформатика. 11 класс. Вариант ИН2610101\n\n7\n\n75 камней", "не менее 75 камней"},
		{"ход.\n© Школа\n\fДемонстрационный вариант ЕГЭ\n\n9 / 24\n\n20\n\nНайдите", "ход . 20 найдите"},
		{"на\n2\nhttp://example.org\n5\n\f© Автор\nраза", "на 2 раза"},
		{"на\n2\n© Школа\n\fИнформатика. 11 класс\n5\n\nраза", "на 2 5 раза"},
		{"ход.\n\f20\n\nНайдите", "ход . 20 найдите"},
		{"ход.\nТренировочный вариант 3: две кучи\n", "ход . тренировочный вариант 3 : 2 кучи"},
		{"не менее\n75\nкамней", "не менее 75 камней"},
	} {
		if got := show(Scan(c.text)); got != c.want {
			t.Errorf("Scan(%q) = %q, want %q", c.text, got, c.want)
		}
	}
}

// wordList is a vocabulary in which only equal words are alike.
type wordList string

func (w wordList) Knows(word string) bool { return Among(word, string(w)) }
func (wordList) Alike(a, b string) bool   { return a == b }

const knownWords wordList = "добавить прибавить прибить сложить сломить увеличить количество в кучу камня больше равно"

func TestRepair(t *testing.T) {
	for text, want := range map[string]string{
		"добавить вкучудвакамня":     "добавить в кучу 2 камня",
		"добавить двадцать двакамня": "добавить 22 камня",
		"увеличить коли- чество":     "увеличить количество",
		"коли «чество»":              "коли чество",
		"дабавить 2":                 "добавить 2",
	} {
		if got := show(Repair(text, Scan(text), knownWords)); got != want {
			t.Errorf("%q is mended to %q, want %q", text, got, want)
		}
	}
}

func TestADoubtfulSlipIsLeft(t *testing.T) {
	for _, text := range []string{"прибаить", "слоить", "болше", "разно", "чатыре", "отбавить"} {
		if got := show(Repair(text, Scan(text), knownWords)); got != text {
			t.Errorf("%q is mended to %q", text, got)
		}
	}
}

func FuzzTokensKeepTheirPlaces(f *testing.F) {
	f.Add("1) добавить вкучу 1 500 или 1,5 ка-\nмня $\\leq$ **2**\n3\n\f© 2020\nвдвое")
	f.Fuzz(func(t *testing.T, text string) {
		last := 0
		for _, token := range Repair(text, Scan(text), knownWords) {
			if token.Start < last || token.End <= token.Start || token.End > len(text) || token.Text == "" {
				t.Fatalf("token %+v is out of place", token)
			}
			last = token.Start
		}
	})
}
