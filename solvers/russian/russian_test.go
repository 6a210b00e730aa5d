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

func testGrammar(t testing.TB) *Grammar[string] {
	t.Helper()
	g, err := NewGrammar([]Class{{"stones", "камень | камн~"}}, []Phrase[string]{
		{"(добав* | прибав*) [в куч~] n=# [@stones] {или n=# [@stones]}", "add"},
		{"увелич* количеств~ в n=(# | @fraction) раз~", "times"},
		{"[не :not] (больше | равно) n=# !раз~", "bound"},
		{"выигр* %1 ход~", "win"},
		{"выигр*", "bare"},
		{"%1 ход~ дела*", "first"},
		{"@line n=# ')'", "item"},
		{"прибить гвоздь", "nail"},
		{"сложить n=#", "sum"},
		{"сломить n=#", "break"},
		{"или", "or"},
	})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestCover(t *testing.T) {
	g := testGrammar(t)
	for _, c := range []struct{ text, want string }{
		{"Добавить в кучу один, или 3 камня, или увеличить количество вдвое.", "add[1 3] or[] times[2]"},
		{"выиграл первым ходом", "win[]"},
		{"выиграл первый ход делает", "bare[] first[]"},
		{"выиграл. Первым ходом", "bare[] «Первым ходом»"},
		{"не больше 5", "not bound[5]"},
		{"больше 5 раз", "«больше 5 раз»"},
		{"добавить -2", "«добавить -2»"},
		{"1) добавить 2 и сразу 3) выиграть", "item[1] add[2] bare[] «и сразу 3»"},
		{"добавить вкучудвакамня", "add[2]"},
		{"добавить двадцать двакамня", "add[22]"},
		{"увеличить коли- чество в 3 раза", "times[3]"},
		{"выйграл, дабавить 2", "bare[] add[2]"},
		{"прибаить 2", "add[2]"},
		{"прибаить в кучу", "«прибаить в кучу»"},
		{"слоить 2", "«слоить 2»"},
		{"болше 5", "«болше 5»"},
		{"разно 5", "«разно 5»"},
		{"добавить чатыре", "«добавить чатыре»"},
		{"отбавить 2", "«отбавить 2»"},
	} {
		tokens := g.Mend(Scan(c.text))
		matches, unread := g.Cover(tokens)
		var got []string
		for _, m := range matches {
			if m.Has("not") {
				got = append(got, "not")
			}
			got = append(got, fmt.Sprint(m.Meaning, m.Values("n")))
		}
		for _, r := range unread {
			start, end := r.Bytes(tokens)
			got = append(got, "«"+c.text[start:end]+"»")
		}
		if got := strings.Join(got, " "); got != c.want {
			t.Errorf("%q is read as %q, want %q", c.text, got, c.want)
		}
	}
}

func TestFaultyPatterns(t *testing.T) {
	for _, pattern := range []string{"(ход", "ход]", "@nothing", "@loop", "#x", "'(", "n=", "!"} {
		if _, err := NewGrammar([]Class{{"loop", "ход @loop"}}, []Phrase[int]{{pattern, 0}}); err == nil {
			t.Errorf("%q was compiled", pattern)
		}
	}
}

func FuzzCover(f *testing.F) {
	f.Add("1) добавить вкучу 1 500 или 1,5 ка-\nмня $\\leq$ **2**\n3\n\f© 2020\nвдвое")
	g := testGrammar(f)
	f.Fuzz(func(t *testing.T, text string) {
		tokens := g.Mend(Scan(text))
		last := 0
		for _, token := range tokens {
			if token.Start < last || token.End <= token.Start || token.End > len(text) || token.Text == "" {
				t.Fatalf("token %+v is out of place", token)
			}
			last = token.Start
		}
		covered := make([]int, len(tokens))
		matches, ranges := g.Cover(tokens)
		for _, m := range matches {
			ranges = append(ranges, m.Range)
		}
		for _, r := range ranges {
			for i := r.From; i < r.To; i++ {
				covered[i]++
			}
		}
		for i, times := range covered {
			if times > 1 || times == 0 && !tokens[i].Punctuation() {
				t.Fatalf("token %+v is accounted for %d times", tokens[i], times)
			}
		}
	})
}
