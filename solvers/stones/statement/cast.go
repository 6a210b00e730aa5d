package statement

import (
	"slices"
	"strings"
	"unicode"

	"egebot/solvers/russian"
	"egebot/solvers/stones/wording"
	"egebot/solvers/task"
)

// usualNames are what the grammar calls the players, in five cases, whatever the statement calls them.
var usualNames = [2][5]string{{"петя", "пети", "пете", "петю", "петей"}, {"ваня", "вани", "ване", "ваню", "ваней"}}

const (
	// stranger stands for a name that is neither player's, or may be either's. No phrase reads it.
	stranger = "‹stranger›"
	// boys and girls are the names that may be typed with no capital letter.
	boys = `петя ваня паша витя вася валера валя миша коля толя дима саша папа гриша леша сережа федя боря вова юра илья
		никита женя слава костя боб`
	girls = `маша даша оля катя аня таня вера вика полина алиса лена ира света настя соня юля`
)

func isUsualName(t russian.Token) bool {
	return slices.Contains(usualNames[0][:], t.Text) || slices.Contains(usualNames[1][:], t.Text)
}

// findCast finds the players and what lies in the piles, and gives them the
// grammar's words. It reports whether the players have names of their own.
func findCast(tokens []russian.Token, words russian.Vocabulary) ([]russian.Token, wording.Cast, bool) {
	cast := wording.DefaultCast()
	cast.Thing = renameProps(tokens, words, cast.Thing)
	tokens = joinHyphenated(tokens)
	names := nameFinder{tokens, words}.players()
	if len(names) != 2 || russian.Among(names[0], "петя ваня") && russian.Among(names[1], "петя ваня") {
		return tokens, cast, false
	}
	cast.Players = [2]task.Noun{decline(names[0]), decline(names[1])}
	var renamed []russian.Token
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		if name, length := mention(tokens[i:], cast.Players); length > 0 {
			i += length - 1
			t.Text, t.End = name, tokens[i].End
		} else if isUsualName(t) {
			t.Text = stranger
		}
		renamed = append(renamed, t)
	}
	return renamed, cast, true
}

// joinHyphenated makes one word of «Винни-Пух».
func joinHyphenated(tokens []russian.Token) []russian.Token {
	isPart := func(t russian.Token) bool {
		return t.Capital && !t.Latin && len(t.Text) > len("он") && !isUsualName(t)
	}
	for i := len(tokens) - 3; i >= 0; i-- {
		if dash, last := tokens[i+1], tokens[i+2]; dash.Is("-") && !dash.Spaced && !last.Spaced && isPart(tokens[i]) &&
			isPart(last) {
			tokens[i].Text, tokens[i].End = tokens[i].Text+"-"+last.Text, last.End
			tokens = slices.Delete(tokens, i+1, i+3)
		}
	}
	return tokens
}

type nameFinder struct {
	tokens []russian.Token
	words  russian.Vocabulary
}

// players gives the two of «Паша и Валя», or else those who are said to move or to win.
func (f nameFinder) players() []string {
	var actors []string
	for i, t := range f.tokens {
		before, next := tokenAt(f.tokens, i-1).Text, tokenAt(f.tokens, i+1).Text
		if t.Kind != russian.Word || !t.Capital && next != "и" && !russian.Among(before, "начинает ходит") || !f.isName(i) {
			continue
		}
		// After a preposition the names are not in the nominative.
		if next == "и" && f.isName(i+2) && !russian.Among(before, "у перед между для") {
			return []string{f.fullName(i), f.fullName(i + 2)}
		}
		acts := russian.Among(before, "начинает ходит делает") || russian.Among(next, "не может ходит начинает") ||
			russian.StartsWithAny(next, "выигр побед побежд")
		if name := f.fullName(i); acts && !slices.Contains(actors, name) {
			if actors = append(actors, name); len(actors) == 2 {
				break
			}
		}
	}
	return actors
}

func (f nameFinder) isName(i int) bool {
	t := tokenAt(f.tokens, i)
	if t.Is("петя") || t.Is("ваня") {
		return true
	}
	return t.Kind == russian.Word && !t.Latin && len(t.Text) > len("он") && !f.words.Knows(t.Text) &&
		(t.Capital || russian.Among(t.Text, boys) || russian.Among(t.Text, girls))
}

// fullName adds the other word of «Дед Мороз». A word that opens a sentence
// has a capital anyway, so it counts only if it comes again.
func (f nameFinder) fullName(i int) string {
	name, before := f.tokens[i].Text, tokenAt(f.tokens, i-1)
	comesAgain := func(t russian.Token) bool { return t.Start != before.Start && t.Is(before.Text) }
	switch {
	case isUsualName(f.tokens[i]):
	case f.isName(i+1) && !f.tokens[i+1].Line && !isUsualName(f.tokens[i+1]):
		return name + " " + f.tokens[i+1].Text
	case f.isName(i-1) && slices.ContainsFunc(f.tokens, comesAgain):
		return before.Text + " " + name
	}
	return name
}

// mention matches a player's name in any case, and returns the grammar's word for it.
func mention(tokens []russian.Token, players [2]task.Noun) (name string, words int) {
	for i, player := range players {
		length, said := strings.Count(player.Nom, " ")+1, tokens[0].Text
		if length > 1 {
			said += " " + tokenAt(tokens, 1).Text
		}
		forms := []string{player.Nom, player.Gen, player.Dat, player.Acc, player.Ins}
		switch form := slices.IndexFunc(forms, func(form string) bool { return strings.EqualFold(form, said) }); {
		case form < 0 || length < words:
		case length == words:
			return stranger, length // «Евгения» is a case of «Евгений» too
		default:
			name, words = usualNames[i][form], length
		}
	}
	return name, words
}

func decline(name string) task.Noun {
	var forms [5][]string
	for word := range strings.FieldsSeq(name) {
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
	feminine := (strings.HasSuffix(name, "а") || strings.HasSuffix(name, "я")) && !russian.Among(name, boys)
	return task.Noun{Nom: form(0), Gen: form(1), Dat: form(2), Acc: form(3), Ins: form(4), Feminine: feminine}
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
