package statement

import (
	"slices"
	"strings"

	"egebot/solvers/russian"
)

// inFull gives the words that students cut short or spell their own way.
func inFull(word string) string {
	switch word {
	case "кот", "котор", "кт":
		return "котором"
	case "посл", "послед", "последн":
		return "последний"
	case "заканч", "оканч", "заверш", "конч":
		return "заканчивается"
	case "люб":
		return "любой"
	case "независ", "незав":
		return "независимо"
	case "страт", "стратег", "страта":
		return "стратегия"
	case "выигрышн":
		return "выигрышная"
	case "гарантир", "гар", "гарантированого", "стопудово", "железно":
		return "гарантированно"
	case "неудач":
		return "неудачного"
	case "наименьш", "наимен", "миним", "минимал", "минималка", "минималку":
		return "наименьшее"
	case "наибольш", "наибол", "максим", "максимал", "максималка", "максималку":
		return "наибольшее"
	case "зн", "значен":
		return "знач"
	case "скок", "скока", "сколь", "скольк", "скоко":
		return "сколько"
	case "колич", "количесво", "колво":
		return "количество"
	case "кам":
		return "камней"
	case "возр", "возраст":
		return "возрастанию"
	case "убыв":
		return "убыванию"
	case "нач":
		return "начале"
	case "увел", "увелич":
		return "увеличить"
	case "уменьш":
		return "уменьшить"
	case "умн", "умнож":
		return "умножить"
	case "доб":
		return "добавить"
	case "можит", "можт", "мож", "могет":
		return "может"
	case "ходм", "хадом", "ходои", "хдом":
		return "ходом"
	case "хадов":
		return "ходов"
	case "хот":
		return "ход"
	case "суме", "сумие":
		return "сумме"
	case "сума":
		return "сумма"
	case "значене", "значенье":
		return "значение"
	case "мение", "менне":
		return "менее"
	case "болие", "боллее":
		return "более"
	case "полсе", "посли", "псоле", "послн":
		return "после"
	case "петин":
		return namesA
	case "ванин":
		return namesB
	case "удваевают", "удваевать", "удваевает", "удваеваем", "утраевают", "утраевать", "утраевает", "утраеваем":
		return strings.Replace(word, "аев", "аив", 1)
	case "певрым", "превым":
		return "первым"
	case "втроым", "вторм", "фторым":
		return "вторым"
	case "кароче", "карочи":
		return "короче"
	case "нету":
		return "нет"
	case "ток", "тока":
		return "только"
	case "када", "кагда":
		return "когда"
	case "штобы", "шоб", "чтобь":
		return "чтобы"
	case "че", "чо", "што", "шо":
		return "что"
	case "ище", "исчо", "ещо":
		return "еще"
	}
	for _, stem := range [...]string{"выгр", "выйгр", "выиигр", "выигор", "выйигр"} {
		if ending, ok := strings.CutPrefix(word, stem); ok {
			return "выигр" + ending
		}
	}
	return ""
}

// spellOut writes abbreviations in full, and takes away their full stops.
func spellOut(tokens []russian.Token) []russian.Token {
	initials := usesInitials(tokens)
	spelt := make([]russian.Token, 0, len(tokens))
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		dotted := i+1 < len(tokens) && tokens[i+1].Is(".")
		full := ""
		switch {
		case t.Is("|") && t.Spaced:
			t.Text = ";"
		case t.Kind != russian.Word, t.Capital && among(t.Text, "кот максим"):
		case initials && isInitial(tokens, i):
			full = nameFor(t, spelt)
		case i+2 < len(tokens) && tokens[i+1].Is("-") && !tokens[i+1].Spaced && !tokens[i+2].Spaced:
			if full = contraction(t.Text, tokens[i+2].Text); full != "" {
				i, t.End = i+2, tokens[i+2].End
			}
		case dotted || i+1 == len(tokens) || !tokens[i+1].Is("-") && (!tokens[i+1].Line || tokens[i+1].Kind == russian.Number):
			full = inFull(t.Text)
		}
		if full != "" {
			t.Text = full
			if dotted && i+2 < len(tokens) && !tokens[i+2].Line && (!tokens[i+2].Capital || tokens[i+2].Latin || isInitial(tokens, i+2) && !isName(t)) {
				i++
			}
		}
		spelt = append(spelt, t)
	}
	return spelt
}

// contraction reads «зн-е», «мин-ое» and the like.
func contraction(head, tail string) string {
	switch {
	case among(head, "зн знач") && among(tail, "е ие ние"):
		return "значение"
	case among(head, "зн знач") && among(tail, "я ия ния й ий ний"):
		return "значения"
	case among(head, "мин наим макс наиб") && among(tail, "е ое ее ом ем ых их х ые ие"):
		return head
	case head == "к" && among(tail, "во ва"):
		return "количество"
	case among(head, "к кот") && among(tail, "м ом ым х ых"):
		return "котором"
	case head == "во" && among(tail, "первых вторых"), head == "в" && tail == "третьих":
		return "также"
	case head == "ск" && tail == "ко":
		return "сколько"
	}
	return ""
}

// usesInitials reports a text that calls Петя «П.» or «П».
func usesInitials(tokens []russian.Token) bool {
	for i, t := range tokens {
		if t.Is("п") && i+2 < len(tokens) && (tokens[i+1].Is(".") && !tokens[i+2].Capital && tokens[i+2].Kind != russian.Number || tokens[i+1].Spaced && t.Capital && tokens[i+1].Kind == russian.Word) {
			return true
		}
	}
	return false
}

// isInitial tells «В.» from the preposition, from a list's letter and from «В2».
func isInitial(tokens []russian.Token, i int) bool {
	t := tokens[i]
	if !t.Is("п") && !t.Is("в") || !t.Spaced && i > 0 && !tokens[i-1].Punctuation() {
		return false
	}
	next := russian.Token{Kind: russian.Sign, Text: ","}
	if i+1 < len(tokens) {
		next = tokens[i+1]
	}
	switch {
	case next.Kind == russian.Number && !next.Spaced, next.Is(")") && t.Is("в"), next.Is("-") || next.Is("=") || next.Is("это"):
		return false
	case t.Is("п"):
		return true
	case next.Is("."):
		return !t.Line || !slices.ContainsFunc(tokens[:i], func(u russian.Token) bool { return u.Is("б") })
	}
	return t.Capital && (next.Punctuation() || i > 0 && !t.Line && tokens[i-1].Kind == russian.Word || startsWithAny(next.Text, "выигр побед побежд может"))
}

// nameFor chooses the case of an initial by the word before it.
func nameFor(initial russian.Token, before []russian.Token) string {
	forms := [2]string{nameB, namesB}
	if initial.Is("п") {
		forms = [2]string{nameA, namesA}
	}
	if len(before) > 0 && !initial.Line && !before[max(len(before)-2, 0)].Is("его") {
		if last := before[len(before)-1].Text; among(last, "у для игре игры ходе хода ходах ходов") || strings.HasPrefix(last, "ошибк") {
			return forms[1]
		}
	}
	return forms[0]
}
