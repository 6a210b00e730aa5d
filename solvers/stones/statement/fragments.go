package statement

import (
	"slices"
	"strings"

	"egebot/solvers/russian"
	"egebot/solvers/stones/game"
)

// A phrase may read as a move and be only a piece of something longer: of another
// move, of the start, of a fraction. These checks find such pieces, which are refused.

// partOfMove reports what may be the rest of the phrase before it, and no
// move of its own: «*2+1», «в два раза минус один», «…, убрав один камень».
func partOfMove(facts []fact, at int) bool {
	f := facts[at]
	before, _ := neighbours(facts, at)
	if !before.is(move) || f.pause >= semicolon {
		return false
	}
	first := f.tokens[0]
	parted := offersChoice(facts, f)
	switch {
	case f.pause == noPause && (!first.Spaced || f.Has("signs") != before.Has("signs") || f.Has("same") && scales(before) != scales(f) || strings.HasSuffix(first.Text, "нием")):
		return true
	case f.Has("signs") && before.Has("signs"):
		return extendsFormula(facts, at) || inPair(facts, at)
	case among(first.Text, "плюс минус") && scales(before):
		return f.pause == noPause || parted || !before.says("умн дел раздел подел")
	case f.Has("signs") && scales(before) && !scales(f) && parted, f.pause == bracket && !before.holds("(") && !before.Has("signs"):
		return true
	}
	return len(first.Text) > len("из") && (strings.HasSuffix(first.Text, "в") || strings.HasSuffix(first.Text, "я"))
}

// offersChoice reports an «или» in a fact's sentence, beside which other joints may mean «and then».
func offersChoice(facts []fact, f fact) bool {
	return slices.ContainsFunc(facts, func(e fact) bool { return e.sentence == f.sentence && e.is(or) })
}

func scales(f fact) bool {
	return f.Has("times") || f.Has("double") || f.Has("triple") || f.Has("half")
}

func (f *fact) holds(text string) bool {
	return slices.ContainsFunc(f.tokens, func(t russian.Token) bool { return t.Is(text) })
}

// extendsFormula reports the «+ 1» of «S*2 + 1», which is written unlike the moves around it.
func extendsFormula(facts []fact, at int) bool {
	f, before := facts[at], facts[at-1]
	if f.tokens[0].Kind != russian.Sign || f.pause == comma || f.pause == lineBreak {
		return false
	}
	spaced := func(f fact) bool { return len(f.tokens) > 1 && f.tokens[1].Spaced }
	hasLetter := before.Has("formula") || len(before.tokens) > 2 && before.tokens[0].Latin && before.tokens[1].Kind == russian.Sign
	if hasLetter || f.pause == bracket {
		return hasLetter
	}
	punctuated := false
	for i := 1; i < len(facts); i++ {
		punctuated = punctuated || facts[i].is(move) && facts[i].sentence == f.sentence && (facts[i-1].is(or, item) || facts[i-1].is(move) && facts[i].pause != noPause)
	}
	return spaced(f) && !spaced(before) || punctuated && (scales(before) && !scales(f) || spaced(f))
}

// inPair reports the second of «(+1, +2)» among other moves, which may be one move on two piles.
func inPair(facts []fact, at int) bool {
	first, second := facts[at-1], facts[at]
	_, after := neighbours(facts, at)
	opens := first.pause == bracket || first.pause == fullStop && first.From > 0
	closes := after.tokens == nil || after.pause >= bracket
	others := len(only(facts, func(f fact) bool { return f.is(move) })) > 2
	return opens && closes && second.pause == comma && (others || slices.EqualFunc(first.tokens, second.tokens, func(a, b russian.Token) bool { return a.Text == b.Text }))
}

// partOfStart reports what may tell how the start came about: «S + 5», «в кучу добавили 3».
func partOfStart(facts []fact, at int) bool {
	f := facts[at]
	before, _ := neighbours(facts, at)
	// The list that holds the move runs from one fact on the start or the end to the next.
	parts := func(e fact) bool { return e.is(start, ending, outcome) }
	from, to := at, at
	for from > 0 && !parts(facts[from-1]) {
		from--
	}
	for to < len(facts) && !parts(facts[to]) {
		to++
	}
	elsewhere := has(facts[:from], move) || has(facts[to:], move)
	apart := slices.ContainsFunc(facts, func(e fact) bool { return e.is(move) && e.sentence != f.sentence })
	switch {
	case apart && slices.ContainsFunc(f.tokens, pastTense):
		return true
	case !before.is(start):
		return false
	case f.pause == noPause && (!f.tokens[0].Spaced || f.Has("signs") && before.tokens[len(before.tokens)-1].Latin && len(f.tokens) > 1 && f.tokens[1].Spaced):
		return true
	}
	return !f.Has("may") && (elsewhere || f.pause != lineBreak && f.pause < semicolon && has(facts[at:to], movesFollow) && !has(facts[at:to], guard))
}

// pastTense reports a word such as «добавили» or «убрано».
func pastTense(t russian.Token) bool {
	return !among(t.Text, "или если") && endsWithAny(t.Text, "ил ила или ал али ял яли ели лено рано ято жено")
}

// aimsMove reports a «две кучи» that may be what a move is done to.
func aimsMove(facts []fact, at int) bool {
	f := facts[at]
	before, after := neighbours(facts, at)
	if f.tokens[0].Kind == russian.Word && !among(f.tokens[0].Text, "с из") || f.Value("piles") < 2 {
		return false
	}
	oblique := f.says("двух трех двум") || f.From > before.To
	if before.is(move) && before.sentence == f.sentence && (f.pause == noPause || f.pause == bracket || f.From > before.To+1) {
		return oblique && (f.pause != bracket || f.says("двух трех")) || !before.Has("signs") && f.pause == noPause && !after.is(start)
	}
	return before.is(or, item, movesFollow, move) && before.sentence == f.sentence && after.is(move) && after.pause == noPause && (oblique || !after.Has("signs"))
}

// slashedFraction reports «1/3» or «3/2», which may be a fraction or a choice of two
// numbers. Three numbers are a choice, and so is «1/3 камня», since stones are whole.
func slashedFraction(f fact) bool {
	is := func(i int, text string) bool { return 0 <= i && i < len(f.tokens) && f.tokens[i].Is(text) }
	for i := 1; i+1 < len(f.tokens); i++ {
		if is(i, "/") && isNumber(f.tokens[i-1]) && isNumber(f.tokens[i+1]) && !is(i-2, "/") && !is(i+2, "/") && !is(i+2, "камня") {
			return true
		}
	}
	return false
}

// skipsAmounts reports «1, 3, …, 9», where the dots do not stand for every number.
func skipsAmounts(moves []draft) bool {
	for i := 1; i < len(moves); i++ {
		if d, last := moves[i], moves[i-1]; d.UpTo > 0 && d.from.holds("…") && last.Op == d.Op && last.On == d.On && last.UpTo == 0 && last.N != d.N-1 {
			return true
		}
	}
	return false
}

// leftOpen reports a list of amounts that ends in dots or «и так далее».
func leftOpen(f fact) bool {
	return f.Has("andSoOn") && (!f.endsIn("…") || f.tokens[len(f.tokens)-2].Kind != russian.Word)
}

// onSeveral reports «удвоить кучи» and «одновременно», which may act on all the piles.
func onSeveral(f fact) bool {
	for i := 1; i < len(f.tokens); i++ {
		verb := f.tokens[i-1].Text
		if f.tokens[i].Is("кучи") && startsWithAny(verb, "удв утр увелич уменьш умнож раздел подел дел") && !strings.Contains(verb, "ени") {
			return true
		}
	}
	return f.says("одновременно")
}

// takesQuotient reports «взять целую часть от деления» in a game where stones are taken.
func takesQuotient(d draft, moves []draft) bool {
	return d.from.Has("quotient") && (d.from.says("взять") || slices.ContainsFunc(moves, func(e draft) bool { return e.Op == game.Subtract && e.from.says("бер бра взя") }))
}
