package statement

import (
	"slices"
	"strings"

	"egebot/solvers/russian"
)

// containers are the stems of what may stand for a pile.
const containers = `ваз вазочк мешк мешок мешочк мешочек сундук сундучк копилк коробк коробок коробочк корзин корзинк ящик банк пакет шкатулк тарелк
	миск чаш ведр горшк горшок котл котел кошельк кошелек стопк стопок горк горок груд бочк урн контейнер кувшин колод склад альбом`

// measures are counted too, but one of them is not one thing.
const measures = `процент десят дюжин сот горст пачк пачек упаков парочк дол част`

// renameProps calls a story's container a pile, and its things stones.
func renameProps(g *russian.Grammar[meaning], tokens []russian.Token) {
	if !slices.ContainsFunc(tokens, func(t russian.Token) bool { return strings.HasPrefix(t.Text, "куч") }) {
		renameContainer(tokens)
	}
	if !slices.ContainsFunc(tokens, func(t russian.Token) bool { return strings.HasPrefix(t.Text, "камн") }) {
		renameThings(g, tokens)
	}
}

// splitNoun parts a noun into its ending and its stem, which loses a fleeting vowel.
func splitNoun(word string) (stem, ending string) {
	for _, ending := range [...]string{"ами", "ями", "ах", "ях", "ам", "ов", "ев", "ей", "ой", "ом", "а", "я", "у", "ю", "е", "и", "ы", "о", "ь"} {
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

// renameContainer does nothing if there are two kinds, since one may be a store and not a pile.
func renameContainer(tokens []russian.Token) {
	kind := ""
	var places []int
	for i, t := range tokens {
		if stem, _ := splitNoun(t.Text); t.Kind == russian.Word && !t.Capital && among(stem, containers) {
			if kind != "" && kind != stem {
				return
			}
			kind, places = stem, append(places, i)
		}
	}
	for _, i := range places {
		before := tokens[max(i-1, 0)]
		form := "куча"
		switch _, ending := splitNoun(tokens[i].Text); {
		case among(ending, "е у ах ами"):
			form = "куч" + ending
		case among(ending, "ой ом"):
			form = "кучей"
		case among(ending, "ы и"), ending == "а" && (before.Is("из") || before.Value > 1):
			form = "кучи"
		case ending == "ов", before.Is("из"):
			form = "куч"
		case before.Is("в"):
			form = "кучу"
		}
		if tokens[i].Text = form; before.Is("на") {
			tokens[i-1].Text = "в"
		}
	}
}

// namesThings reports the place of «бусин» in «S бусин», «бусин S», «число бусин» and «куча бусин».
func namesThings(tokens []russian.Token, i int) bool {
	before := tokens[i-1].Text
	return among(before, "s число количество числа количества") || strings.HasPrefix(before, "куч") || i+1 < len(tokens) && tokens[i+1].Is("s")
}

// renameThings takes a word for the things if it stands where only they can, and is also counted.
func renameThings(g *russian.Grammar[meaning], tokens []russian.Token) {
	for i := 1; i < len(tokens); i++ {
		if t := tokens[i]; t.Kind != russian.Word || !namesThings(tokens, i) || g.Knows(t.Text) {
			continue
		}
		stem, _ := splitNoun(tokens[i].Text)
		var places []int
		counted := false
		for j, t := range tokens {
			if other, _ := splitNoun(t.Text); other == stem {
				places, counted = append(places, j), counted || j > 0 && tokens[j-1].Kind == russian.Number
			}
		}
		if !counted || len(stem) < len("мяч") || startsWithAny(stem, measures) {
			continue
		}
		for _, j := range places {
			switch _, ending := splitNoun(tokens[j].Text); {
			case among(ending, "ы и"):
				tokens[j].Text = "камни"
			case ending == "у", j > 0 && tokens[j-1].Kind == russian.Number && tokens[j-1].Value == 1:
				tokens[j].Text = "камень"
			default:
				tokens[j].Text = "камней"
			}
		}
		return
	}
}
