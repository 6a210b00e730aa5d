package statement

import (
	"slices"
	"strings"
	"unicode"

	"egebot/solvers/russian"
	"egebot/solvers/stones/wording"
	"egebot/solvers/task"
)

// The grammar knows the players by these names, whatever the statement calls them.
const (
	nameA, namesA = "петя", "пети"
	nameB, namesB = "ваня", "вани"
	// stranger stands for a name that is neither player's, or may be either's. No phrase reads it.
	stranger = "‹stranger›"
)

func isName(t russian.Token) bool {
	return slices.Contains([]string{nameA, namesA, "пете", "петю", "петей", nameB, namesB, "ване", "ваню", "ваней"}, t.Text)
}

// findCast finds the players in «Паша и Валя», renames them in the tokens, and
// finds what lies in the piles. It reports whether the names are the usual ones, in the usual order.
func findCast(g *russian.Grammar[meaning], tokens []russian.Token) ([]russian.Token, wording.Cast, bool) {
	cast := wording.DefaultCast()
	if thing, ok := findThing(tokens); ok {
		cast.Thing = thing
	}
	renameProps(g, tokens)
	tokens = joinHyphenated(dropTitles(tokens))
	first, second := findNames(g, tokens)
	if first == nil {
		return tokens, cast, !namedInReverse(tokens)
	}
	cast.Players = [2]task.Noun{decline(first), decline(second)}
	var renamed []russian.Token
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		if name, length := mention(tokens[i:], cast.Players); length > 0 {
			i += length - 1
			t.Text, t.End = name, tokens[i].End
		} else if isName(t) || strayInitial(tokens[i:], first[0], second[0]) {
			t.Text = stranger
		}
		renamed = append(renamed, t)
	}
	return renamed, cast, false
}

// namedInReverse reports «Ваня и Петя», after which it does not go without saying who starts.
func namedInReverse(tokens []russian.Token) bool {
	tokens = without(tokens, func(t russian.Token) bool { return t.Is("играет") })
	for i := 0; i+2 < len(tokens); i++ {
		acts := i+3 < len(tokens) && (among(tokens[i+3].Text, "не может") || speaksOfWinning(tokens[i+3]))
		if tokens[i].Is(nameB) && among(tokens[i+1].Text, "и с против vs /") && isName(tokens[i+2]) && strings.HasPrefix(tokens[i+2].Text, "пет") && !acts {
			return true
		}
	}
	return false
}

// strayInitial reports a «П» or a «В», which the phrases take for the first and the
// second player, where the names do not begin so.
func strayInitial(tokens []russian.Token, first, second string) bool {
	letter := tokens[0].Text
	if letter == "в" {
		first, second = second, first
		if len(tokens) > 1 && !tokens[1].Punctuation() && !startsWithAny(tokens[1].Text, "выигрыва выигра побежда победи может проигра проигрыва есть нет") && !tokens[1].Is("не") {
			return false
		}
	}
	return among(letter, "п в") && (!strings.HasPrefix(first, letter) || strings.HasPrefix(second, letter))
}

// dropTitles removes what a story calls a player before the name: «боцман Билл».
func dropTitles(tokens []russian.Token) []russian.Token {
	const titles = `пират боцман капитан робот гном эльф кот пес ежик заяц волк лиса медведь белка белочка бельчонок ученик ученица школьник школьница
		студент студентка мальчик девочка брат сестра программист математик мудрец король принцесса`
	for i := len(tokens) - 2; i >= 0; i-- {
		t, next := tokens[i], tokens[i+1]
		if next.Capital && !next.Line && next.Kind == russian.Word &&
			(i > 0 && tokens[i-1].Is("и") && !t.Capital || i+2 < len(tokens) && tokens[i+2].Is("и")) && among(t.Text, titles) {
			tokens = slices.Delete(tokens, i, i+1)
		}
	}
	return tokens
}

// joinHyphenated makes one word of «Винни-Пух».
func joinHyphenated(tokens []russian.Token) []russian.Token {
	named := func(t russian.Token) bool { return t.Capital && !t.Latin && len(t.Text) > len("он") && !isName(t) }
	for i := len(tokens) - 3; i >= 0; i-- {
		if dash, last := tokens[i+1], tokens[i+2]; dash.Is("-") && !dash.Spaced && !last.Spaced && named(tokens[i]) && named(last) {
			tokens[i].Text, tokens[i].End = tokens[i].Text+"-"+last.Text, last.End
			tokens = slices.Delete(tokens, i+1, i+3)
		}
	}
	return tokens
}

// findNames returns the words of two names, or nil for the usual pair.
func findNames(g *russian.Grammar[meaning], tokens []russian.Token) (first, second []string) {
	name := func(i int) bool {
		if i < 0 || i >= len(tokens) {
			return false
		}
		t := tokens[i]
		return t.Kind == russian.Word && !t.Latin && len(t.Text) > len("он") &&
			(t.Is(nameA) || t.Is(nameB) || (t.Capital || commonName(t.Text)) && !g.Knows(t.Text) && !idle(t))
	}
	for i, t := range tokens {
		// After a preposition the names are not in the nominative.
		if !t.Is("и") || !name(i-1) || !name(i+1) || i > 1 && among(tokens[i-2].Text, "у перед между для") {
			continue
		}
		first, second = []string{tokens[i-1].Text}, []string{tokens[i+1].Text}
		if isName(tokens[i-1]) && isName(tokens[i+1]) {
			return nil, nil
		}
		if name(i - 2) {
			first = []string{tokens[i-2].Text, first[0]}
		}
		if name(i + 2) {
			second = append(second, tokens[i+2].Text)
		}
		return first, second
	}
	if slices.ContainsFunc(tokens, isName) {
		return nil, nil
	}
	// With no «Паша и Валя», the players are those who are said to move or to win.
	var found []string
	for i, t := range tokens {
		acts := i > 0 && among(tokens[i-1].Text, "начинает ходит делает") || i+1 < len(tokens) && startsWithAny(tokens[i+1].Text, "начина ходит выигр побед побежд может") ||
			i+2 < len(tokens) && tokens[i+1].Is("не") && startsWithAny(tokens[i+2].Text, "может выигр")
		if acts && name(i) && !slices.Contains(found, t.Text) {
			found = append(found, t.Text)
		}
	}
	if len(found) != 2 {
		return nil, nil
	}
	return found[:1], found[1:]
}

// commonName knows the names that may be typed with no capital letter.
func commonName(word string) bool {
	return slices.Contains(strings.Fields("паша валя витя вася валера маша даша саша миша коля толя оля катя аня таня вера вика полина дима алиса боб боря гриша леша федя вова юра костя сережа женя лена ира света настя соня юля"), word)
}

// mention matches a player's name in any case, and returns the grammar's word for it.
func mention(tokens []russian.Token, players [2]task.Noun) (name string, words int) {
	for i, player := range players {
		length := strings.Count(player.Nom, " ") + 1
		if length > len(tokens) {
			continue
		}
		said := tokens[0].Text
		if length > 1 {
			said += " " + tokens[1].Text
		}
		for j, form := range [...]string{player.Nom, player.Gen, player.Dat, player.Acc, player.Ins} {
			if strings.EqualFold(form, said) {
				if words == length {
					return stranger, length // «Евгения» is a case of «Евгений» too
				}
				if length > words {
					name, words = [2][2]string{{nameA, namesA}, {nameB, namesB}}[i][min(j, 1)], length
				}
				break
			}
		}
	}
	return name, words
}

func decline(words []string) task.Noun {
	var forms [5][]string
	for _, word := range words {
		letters := []rune(word)
		for i, letter := range letters {
			if i == 0 || letters[i-1] == '-' {
				letters[i] = unicode.ToUpper(letter)
			}
		}
		stem, endings := nameEndings(letters)
		forms[0] = append(forms[0], string(letters))
		for i, ending := range endings {
			forms[i+1] = append(forms[i+1], stem+ending)
		}
	}
	form := func(i int) string { return strings.Join(forms[i], " ") }
	last := words[len(words)-1]
	masculine := !strings.HasSuffix(last, "а") && !strings.HasSuffix(last, "я") ||
		slices.Contains(strings.Fields("петя ваня паша витя вася валера валя миша коля толя дима саша папа гриша леша сережа федя боря вова юра илья никита женя слава костя"), last)
	return task.Noun{Nom: form(0), Gen: form(1), Dat: form(2), Acc: form(3), Ins: form(4), Feminine: !masculine}
}

// nameEndings gives the genitive, dative, accusative and instrumental.
func nameEndings(name []rune) (string, [4]string) {
	stem, before := string(name[:len(name)-1]), name[len(name)-2]
	switch last := name[len(name)-1]; {
	case strings.HasSuffix(string(name), "чок"), strings.HasSuffix(string(name), "нок"), string(name) == "Павел":
		return string(name[:len(name)-2]) + string(last), [4]string{"а", "у", "а", "ом"} // the vowel is fleeting
	case last == 'я' && before == 'и':
		return stem, [4]string{"и", "и", "ю", "ей"}
	case last == 'я':
		return stem, [4]string{"и", "е", "ю", "ей"}
	case last == 'а' && strings.ContainsRune("жшчщ", before):
		return stem, [4]string{"и", "е", "у", "ей"}
	case last == 'а' && strings.ContainsRune("гкх", before):
		return stem, [4]string{"и", "е", "у", "ой"}
	case last == 'а':
		return stem, [4]string{"ы", "е", "у", "ой"}
	case last == 'й' || last == 'ь':
		return stem, [4]string{"я", "ю", "я", "ем"}
	case strings.ContainsRune("еиоуыэю", last):
		return string(name), [4]string{}
	}
	return string(name), [4]string{"а", "у", "а", "ом"}
}

// things are what a pile may hold instead of stones: a stem, then the forms of a task.Noun.
var things = []string{
	"конфет конфета конфеты конфете конфету конфетой конфет",
	"монет монета монеты монете монету монетой монет",
	"спич спичка спички спичке спичку спичкой спичек",
	"фиш фишка фишки фишке фишку фишкой фишек",
	"подар подарок подарка подарку подарок подарком подарков",
	"орех орех ореха ореху орех орехом орехов",
	"шарик шарик шарика шарику шарик шариком шариков",
	"снеж снежок снежка снежку снежок снежком снежков",
	"жетон жетон жетона жетону жетон жетоном жетонов",
}

func findThing(tokens []russian.Token) (task.Noun, bool) {
	for _, t := range tokens {
		if strings.HasPrefix(t.Text, "камн") {
			break
		}
		for _, thing := range things {
			if stem, rest, _ := strings.Cut(thing, " "); strings.HasPrefix(t.Text, stem) {
				f := strings.Fields(rest)
				return task.Noun{Nom: f[0], Gen: f[1], Dat: f[2], Acc: f[3], Ins: f[4], Many: f[5], Feminine: f[0] != f[3]}, true
			}
		}
	}
	return task.Noun{}, false
}
