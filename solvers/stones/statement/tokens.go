package statement

import (
	"slices"
	"strings"

	"egebot/solvers/russian"
)

// itemMark is the token for the «а)», «2.» or «[19]» of a list. Its Value is the
// number, or the letter's place in the alphabet.
const itemMark = "¶"

// inFull has the words that students cut short or spell their own way.
var inFull = spellings(map[string]string{
	"котором": "кот котор", "последний": "посл послед последн", "заканчивается": "заканч оканч заверш конч",
	"любой": "люб", "независимо": "независ незав", "стратегия": "страт стратег страта", "выигрышная": "выигрышн",
	"гарантированно": "гарант гарантир гар гарантировано", "неудачного": "неуд неудач", "выигрывает": "выигр",
	"мин": "min наим наименьш наимен миним минимал", "макс": "мах наиб наибольш наибол максим максимал",
	"знач": "зн значен", "сколько": "скок скока скольк скоко", "количество": "колич колво", "камней": "кам",
	"возрастанию": "возр возраст", "убыванию": "убыв", "начале": "нач", "изначально": "изнач",
	"увеличить": "увел увелич", "уменьшить": "уменьш умен", "умножить": "умн умнож", "добавить": "доб приб",
	"округлением": "окр округл", "может": "можит можт мож", "ходом": "ходм хадом хдом", "сумме": "суме", "сумма": "сума",
	"менее": "мение менне", "более": "болие боллее", "после": "полсе посли", "пети": "петин", "вани": "ванин",
	"первым": "певрым превым", "вторым": "втроым вторм", "нет": "нету", "только": "ток тока", "когда": "када кагда",
	"чтобы": "чтоб штобы", "что": "што", "например": "напр", "включительно": "вкл", "задание": "зад",
	"четное": "чет", "нечетное": "нечет", "удваивать": "удваевать", "утраивать": "утраевать",
	"удваивают": "удваевают", "утраивают": "утраевают", "удваивает": "удваевает", "утраивает": "утраевает",
})

// contractions are written with a hyphen: the head, and then the word for each tail.
var contractions = map[string]string{
	"кол-во": "количество", "кол-ва": "количества", "кол-ве": "количестве", "к-во": "количество", "ск-ко": "сколько",
	"зн-е": "значение", "знач-е": "значение", "зн-я": "значения", "знач-я": "значения", "знач-й": "значений",
	"мин-е": "мин", "мин-ое": "мин", "макс-е": "макс", "макс-ое": "макс", "к-ром": "котором", "к-рых": "которых",
}

func spellings(byWord map[string]string) map[string]string {
	full := map[string]string{}
	for word, variants := range byWord {
		for variant := range strings.FieldsSeq(variants) {
			full[variant] = word
		}
	}
	return full
}

// spellOut writes abbreviations in full, and takes away their full stops.
func spellOut(tokens []russian.Token) []russian.Token {
	spelt := make([]russian.Token, 0, len(tokens))
	for i := 0; i < len(tokens); i++ {
		t, next, third := tokens[i], tokenAt(tokens, i+1), tokenAt(tokens, i+2)
		// A word before a hyphen or a line's end may be the head of a broken one.
		mayBeBroken := next.Is("-") && !next.Spaced || next.Line && next.Kind == russian.Word && !next.Capital
		switch full := inFull[t.Text]; {
		case t.Is("|") && t.Spaced:
			t.Text = ";"
		case next.Is("-") && contractions[t.Text+"-"+third.Text] != "":
			t.Text, t.End, i = contractions[t.Text+"-"+third.Text], third.End, i+2
		case strings.HasPrefix(t.Text, "выйгр"), strings.HasPrefix(t.Text, "выгр"):
			_, ending, _ := strings.Cut(t.Text, "гр")
			t.Text = "выигр" + ending
		case full == "", mayBeBroken && !t.Latin && !russian.Among(full, "мин макс"), t.Capital &&
			russian.Among(t.Text, "кот максим"):
		default:
			if t.Text = full; next.Is(".") && !third.Line && (!third.Capital || third.Latin) {
				i++
			}
		}
		spelt = append(spelt, t)
	}
	return spelt
}

// tokenAt gives the zero token beyond either end.
func tokenAt(tokens []russian.Token, i int) russian.Token {
	if i < 0 || i >= len(tokens) {
		return russian.Token{}
	}
	return tokens[i]
}

// findUnknown takes a «С» for S where it cannot be the preposition.
func findUnknown(tokens []russian.Token) []russian.Token {
	for i, t := range tokens {
		if !t.Is("с") {
			continue
		}
		before, next := tokenAt(tokens, i-1), tokenAt(tokens, i+1)
		midSentence := i > 0 && !before.Stop() && !t.Line && !before.Is(itemMark) && !next.Capital
		if next.Text == "" || next.Kind == russian.Sign || t.Capital && midSentence ||
			russian.Among(next.Text, "камней при где когда чтобы для если от не петя ваня") ||
			russian.Among(before.Text, "≤ <") {
			tokens[i].Text = "s"
		}
	}
	return tokens
}

// markItems turns the numbers and letters that head the items of a list into marks.
func markItems(tokens []russian.Token) []russian.Token {
	marked := make([]russian.Token, 0, len(tokens))
	var lastNumber, lastLetter int64
	depth := 0
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		name, length := itemAt(tokens, i, depth > 0)
		last, place := &lastNumber, name.Value
		if name.Kind == russian.Word {
			last, place = &lastLetter, letterPlace(name)
		}
		if length > 0 && place > 0 && (place == 1 || place == *last+1 || isExamNumber(place)) {
			*last, i = place, i+length-1
			name.Kind, name.Text, name.Value, name.Line = russian.Sign, itemMark, place, t.Line
			t = name
		}
		switch {
		case t.Is("("):
			depth++
		case t.Is(")"), t.Stop():
			depth = max(depth-1, 0)
		}
		marked = append(marked, t)
	}
	return marked
}

func isExamNumber(n int64) bool { return 19 <= n && n <= 21 }

func letterPlace(t russian.Token) int64 {
	alphabet := []string{"а", "б", "в", "г", "д", "е"}
	if t.Latin {
		alphabet = []string{"а", "в", "с", "d", "е"} // as the scanner spells them
	}
	return int64(slices.Index(alphabet, t.Text) + 1)
}

// itemAt finds what has the shape of a mark: its name, and its length in tokens.
func itemAt(tokens []russian.Token, i int, inBrackets bool) (name russian.Token, length int) {
	t, before, next := tokens[i], tokenAt(tokens, i-1), tokenAt(tokens, i+1)
	opens := i == 0 || before.Stop() || russian.Among(before.Text, ": ;") || t.Line && !awaitsNumber(tokens[:i])
	isName := func(t russian.Token) bool {
		return t.Kind == russian.Word || t.Kind == russian.Number && t.Text[0] <= '9'
	}
	switch {
	case russian.Among(t.Text, "( [") && (opens || next.Kind == russian.Word && !next.Latin) && isName(next) &&
		russian.Among(tokenAt(tokens, i+2).Text, ") ]"):
		return next, 3
	case !isName(t):
	case next.Is(")") && !inBrackets &&
		(opens || t.Spaced && (t.Kind == russian.Word || !awaitsNumber(tokens[:i]) || before.Is("или"))):
		return t, 2
	case next.Is(".") && opens && i+2 < len(tokens) && (t.Kind == russian.Number || t.Capital || t.Line):
		return t, 2
	}
	return t, 0
}

// awaitsNumber reports words after which a number goes on with the sentence, even on a new line.
func awaitsNumber(before []russian.Token) bool {
	last := tokenAt(before, len(before)-1).Text
	if russian.Among(last, "больше более меньше менее") {
		return !russian.Among(tokenAt(before, len(before)-2).Text, "и или")
	}
	return russian.Among(last, "до от из на в чем и или ≥ ≤ < > = + * / - № ровно равно равным") ||
		russian.StartsWithAny(last, "задани задач вопрос тип номер пункт превы достиг кратн стан")
}
