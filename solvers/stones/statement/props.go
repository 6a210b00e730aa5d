package statement

import (
	"slices"
	"strings"

	"egebot/solvers/russian"
	"egebot/solvers/task"
)

// things are what the bot can speak of in place of stones, by stem: the forms of a task.Noun.
var things = map[string]string{
	"конфет": "конфета конфеты конфете конфету конфетой конфет",
	"монет":  "монета монеты монете монету монетой монет",
	"спичк":  "спичка спички спичке спичку спичкой спичек",
	"фишк":   "фишка фишки фишке фишку фишкой фишек",
	"подарк": "подарок подарка подарку подарок подарком подарков",
	"орех":   "орех ореха ореху орех орехом орехов",
	"шарик":  "шарик шарика шарику шарик шариком шариков",
	"снежк":  "снежок снежка снежку снежок снежком снежков",
	"жетон":  "жетон жетона жетону жетон жетоном жетонов",
}

const (
	// containers are the stems of what may stand for a pile.
	containers = `ваз вазочк мешк мешочк сундук сундучк копилк коробк коробочк корзин корзинк ящик банк пакет шкатулк
		тарелк миск чаш ведр горшк кошельк стопк горк груд бочк урн контейнер кувшин колод`
	// units are counted too, but one of them is not one thing.
	units = `процент десят дюжин сот горст пачк упаков парочк дол част`
)

// renameProps calls a story's container a pile, and its things stones. It gives
// the noun for the things.
func renameProps(tokens []russian.Token, words russian.Vocabulary, stone task.Noun) task.Noun {
	mentions := func(stem string) bool {
		return slices.ContainsFunc(tokens, func(t russian.Token) bool { return strings.HasPrefix(t.Text, stem) })
	}
	if !mentions("куч") {
		renameContainer(tokens)
	}
	if mentions("камн") {
		return stone
	}
	stem := thingStem(tokens, words)
	for i, t := range tokens {
		switch other, ending := splitNoun(t.Text); {
		case other != stem:
		case russian.Among(ending, "ами ями"):
			tokens[i].Text = "камнями"
		case ending == "у", tokenAt(tokens, i-1).Value == 1:
			tokens[i].Text = "камень"
		default:
			tokens[i].Text = "камней"
		}
	}
	if f := strings.Fields(things[stem]); len(f) > 0 {
		return task.Noun{Nom: f[0], Gen: f[1], Dat: f[2], Acc: f[3], Ins: f[4], Many: f[5], Feminine: f[0] != f[3]}
	}
	return stone
}

// splitNoun parts a noun into its ending and its stem, which loses a fleeting vowel.
func splitNoun(word string) (stem, ending string) {
	for ending := range strings.FieldsSeq("ами ями ах ях ам ов ев ей ой ом а я у ю е и ы о ь") {
		if stem, ok := strings.CutSuffix(word, ending); ok {
			return stem, ending
		}
	}
	for _, fleeting := range [...]string{"ок", "ек"} {
		if stem, ok := strings.CutSuffix(word, fleeting); ok {
			return stem + "к", ""
		}
	}
	return word, ""
}

// thingStem finds a known thing, or a word that stands where only the things
// can («S бусин», «число бусин») and is also counted («2 бусины»).
func thingStem(tokens []russian.Token, words russian.Vocabulary) string {
	named, counted := map[string]bool{}, map[string]bool{}
	for i, t := range tokens {
		stem, _ := splitNoun(t.Text)
		if things[stem] != "" {
			return stem
		}
		if t.Kind != russian.Word || len(stem) < len("мяч") || words.Knows(t.Text) || russian.StartsWithAny(stem, units) {
			continue
		}
		before := tokenAt(tokens, i-1)
		named[stem] = named[stem] || russian.StartsWithAny(before.Text, "s числ количеств куч") ||
			tokenAt(tokens, i+1).Is("s")
		counted[stem] = counted[stem] || before.Kind == russian.Number
		if named[stem] && counted[stem] {
			return stem
		}
	}
	return stranger
}

// renameContainer does nothing if there are two kinds, since one may be a store and not a pile.
func renameContainer(tokens []russian.Token) {
	kind := ""
	var places []int
	for i, t := range tokens {
		if stem, _ := splitNoun(t.Text); t.Kind == russian.Word && !t.Capital && russian.Among(stem, containers) {
			if kind != "" && kind != stem {
				return
			}
			kind, places = stem, append(places, i)
		}
	}
	for _, i := range places {
		before, form := tokenAt(tokens, i-1), "куча"
		switch _, ending := splitNoun(tokens[i].Text); {
		case russian.Among(ending, "е у ах ами"):
			form = "куч" + ending
		case russian.Among(ending, "ой ом"):
			form = "кучей"
		case russian.Among(ending, "ы и"), ending == "а" && (before.Is("из") || before.Value > 1):
			form = "кучи"
		case ending == "ов", before.Is("из"):
			form = "куч"
		case before.Is("в"):
			form = "кучу"
		}
		tokens[i].Text = form
	}
}
