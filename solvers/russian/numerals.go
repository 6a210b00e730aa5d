package russian

import "strings"

// readNumerals gives values to numerals in words, and joins compound ones.
func readNumerals(tokens []Token) []Token {
	read := tokens[:0]
	multiples := 0
	// group is the part of the last numeral below a thousand.
	var group, room int64
	for _, t := range tokens {
		if t.Kind != Word {
			read, room = append(read, t), 0
			continue
		}
		if multiple(t.Text) > 0 {
			multiples++
		}
		t.Kind, t.Value, t.Scale = numeral(t.Text)
		if t.Kind != Number && t.Kind != Ordinal {
			read, room = append(read, t), 0
			continue
		}
		switch last := len(read) - 1; {
		case room > 0 && t.Value >= 1000 && group > 0 && (read[last].Value == group || t.Value == 1000 && (read[last].Value-group)%1e6 == 0):
			read[last] = compound(read[last], t, read[last].Value-group+group*t.Value)
			group = 0
		case room > 0 && t.Value > 0 && t.Value < min(room, 1000):
			read[last] = compound(read[last], t, read[last].Value+t.Value)
			group += t.Value
		default:
			read, group = append(read, t), t.Value%1000
		}
		room = roomAfter(t)
	}
	if multiples > 0 {
		return spellMultiples(read)
	}
	return read
}

func compound(first, last Token, value int64) Token {
	first.Kind, first.Value, first.End = last.Kind, value, last.End
	first.Text += " " + last.Text
	return first
}

// roomAfter returns the bound on a numeral that may continue t.
func roomAfter(t Token) int64 {
	switch {
	case t.Kind == Ordinal || t.Value == 0:
		return 0
	case t.Value >= 1000:
		return 1000
	case t.Value >= 100:
		return 100
	case t.Value >= 20:
		return 10
	}
	return 1
}

func multiple(word string) int64 {
	for i, name := range [...]string{"вдвое", "втрое", "вчетверо", "впятеро", "вшестеро", "всемеро", "ввосьмеро", "вдевятеро", "вдесятеро"} {
		if word == name {
			return int64(i + 2)
		}
	}
	return 0
}

func spellMultiples(tokens []Token) []Token {
	spelt := make([]Token, 0, len(tokens)+4)
	for _, t := range tokens {
		value := multiple(t.Text)
		if value == 0 || t.Kind != Word {
			spelt = append(spelt, t)
			continue
		}
		number := Token{Kind: Number, Text: t.Text, Value: value, Scale: 1, Start: t.Start, End: t.End}
		t.Text = "в"
		spelt = append(spelt, t, number, Token{Text: "раза", Start: t.Start, End: t.End})
	}
	return spelt
}

// numeral reads one word. Its kind is Word if it is no numeral.
func numeral(word string) (kind Kind, value, scale int64) {
	if word == "полтора" || word == "полторы" || word == "полутора" {
		return Fraction, 3, 2
	}
	if value, ok := cardinal(word); ok {
		return Number, value, 1
	}
	if value := ordinal(word); value > 0 {
		return Ordinal, value, 1
	}
	return Word, 0, 0
}

func cardinal(word string) (int64, bool) {
	switch word {
	case "ноль", "нуль", "ноля", "нуля", "нулю", "нулем":
		return 0, true
	case "один", "одна", "одно", "одну", "одного", "одной", "одному", "одним", "одном":
		return 1, true
	case "два", "две", "двух", "двум", "двумя", "двое":
		return 2, true
	case "три", "трех", "трем", "тремя":
		return 3, true
	case "четыре", "четырех", "четырем", "четырьмя":
		return 4, true
	case "восемь", "восемью":
		return 8, true
	case "сорок", "сорока":
		return 40, true
	case "девяносто", "девяноста":
		return 90, true
	case "сто", "ста":
		return 100, true
	case "двести":
		return 200, true
	case "тысяча", "тысячи", "тысяч", "тысячу", "тысяче", "тысячей", "тысячам":
		return 1000, true
	case "миллион", "миллиона", "миллионов", "миллиону":
		return 1e6, true
	}
	for _, ending := range [...]string{"ь", "и", "ью"} {
		if stem, ok := strings.CutSuffix(word, ending); ok && softStem(stem) > 0 {
			return softStem(stem), true
		}
	}
	for _, part := range [...]struct {
		ending       string
		times, least int64
	}{
		{"десят", 10, 5}, {"десяти", 10, 5}, {"десятью", 10, 5},
		{"ста", 100, 3}, {"сот", 100, 2}, {"стам", 100, 2}, {"стами", 100, 2}, {"стах", 100, 2},
	} {
		if head, ok := strings.CutSuffix(word, part.ending); ok && len(head) <= len("четырьмя") {
			if digit, _ := cardinal(head); part.least <= digit && digit <= 9 {
				return digit * part.times, true
			}
		}
	}
	return 0, false
}

// softStem gives the value of a stem such as «пят», which makes both «пять» and «пятый».
func softStem(stem string) int64 {
	if !strings.HasSuffix(stem, "т") && !strings.HasSuffix(stem, "м") {
		return 0
	}
	for i, known := range [...]string{
		"пят", "шест", "сем", "восьм", "девят", "десят", "одиннадцат", "двенадцат", "тринадцат", "четырнадцат",
		"пятнадцат", "шестнадцат", "семнадцат", "восемнадцат", "девятнадцат", "двадцат",
	} {
		if stem == known {
			return int64(i + 5)
		}
	}
	if stem == "тридцат" {
		return 30
	}
	return 0
}

func ordinal(word string) int64 {
	if rest, ok := strings.CutPrefix(word, "трет"); ok {
		switch rest {
		case "ий", "ья", "ье", "ью", "ьего", "ьей", "ьему", "ьим", "ьем", "ьих":
			return 3
		}
	}
	for cut := len("ый"); cut <= len("ого") && cut < len(word); cut += 2 {
		switch word[len(word)-cut:] {
		case "ый", "ой", "ая", "ое", "ую", "ого", "ому", "ым", "ом", "ые", "ых", "ыми":
		default:
			continue
		}
		switch stem := word[:len(word)-cut]; stem {
		case "перв":
			return 1
		case "втор":
			return 2
		case "четверт":
			return 4
		case "седьм":
			return 7
		default:
			if value := softStem(stem); value > 0 {
				return value
			}
		}
	}
	return 0
}

func isNumeral(word string) bool {
	kind, _, _ := numeral(word)
	return kind != Word || multiple(word) > 0
}
