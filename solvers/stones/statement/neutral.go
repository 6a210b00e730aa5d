package statement

import (
	"slices"

	"egebot/solvers/russian"
)

// neutral reports a word that only colours a phrase. A sentence that cannot be
// read with such words is tried again without them.
func neutral(t russian.Token) bool {
	return t.Kind == russian.Word && (startsWithAny(t.Text, `игров текущ данн указанн имеющ лежащ находящ соответственн очередн итогов образовавш получивше
		получивша описанн рассматрива заданн вышеописанн вышеуказанн соответствующ собственн своем своей своег`) ||
		among(t.Text, `же уже именно просто тоже также сам сама сейчас вообще ведь конечно разумеется итак далее напомним заметим отметим
		свой свою свои своим себе действительно реально там тут здесь ли пожалуйста пж плиз
		ну вот типа короче кароч кстати вроде значит получается наверное пожалуй плз пжл пжлст`))
}

func withoutNeutral(sentence []russian.Token) []russian.Token {
	// «Ход, который уже был сделан» may be any earlier move, and not the last.
	anyEarlier := holdsStem(sentence, "повтор копир дублир нельзя запрещ запрет") && !holdsStem(sentence, "последн предыдущ")
	var kept []russian.Token
	for i, t := range sentence {
		if !neutral(t) || anyEarlier && t.Is("уже") || pointed(sentence, i) {
			kept = append(kept, t)
		}
	}
	return kept
}

// pointed reports a word that is neutral elsewhere, but here tells whose pile is meant, or what moment.
func pointed(sentence []russian.Token, i int) bool {
	word, next := sentence[i].Text, sentence[i+1:min(i+3, len(sentence))]
	switch {
	case word == "себе":
		return !holdsStem(sentence[max(i-2, 0):min(i+3, len(sentence))], "обеспеч гарант предста побед выигр")
	case startsWithAny(word, "сво собственн"):
		return !holdsStem(next, "ход очеред стратеги побед выигр усмотрен выбор желани соперник противник оппонент распоряжен ответ решени") && !slices.ContainsFunc(next, isNumber) ||
			holdsStem(next, "куч") && !holdsStem(next[:1], "ход очеред")
	case startsWithAny(word, "очередн соответствующ"):
		return len(next) > 0 && holdsStem(next[:1], "куч")
	case startsWithAny(word, "игров"): // «второй игровой ход» may count both players' moves
		return i > 0 && sentence[i-1].Kind == russian.Ordinal && sentence[i-1].Value > 1
	case word == "сейчас":
		return holdsStem(sentence[max(i-3, 0):min(i+4, len(sentence))], "выигр побед побежд")
	case startsWithAny(word, "итогов образовавш получивш текущ"):
		return holdsStem(sentence[:i], "найд укаж определ назов сколько каков какое каким") && holdsStem(next, "количеств числ камн куч размер сумм")
	}
	return false
}

// glue reports a word that joins phrases and says nothing by itself.
func glue(t russian.Token) bool {
	return t.Punctuation() || among(t.Text, `что это то тогда где есть имеется лежит лежат было была были будет является столе доске камней камня камни
		игре игра игру куча кучу куче ход ходы количество число кол во в на к с у перед тот тем ее их`)
}

// mend repairs damaged words, but leaves chatter as it was written.
func mend(g *russian.Grammar[meaning], tokens []russian.Token) []russian.Token {
	mended := g.Mend(tokens)
	if slices.Equal(mended, tokens) {
		return tokens
	}
	kept := make([]russian.Token, 0, len(mended))
	for _, t := range mended {
		for len(tokens) > 1 && tokens[1].Start <= t.Start {
			tokens = tokens[1:]
		}
		switch written := tokens[0]; {
		case written.Text == t.Text || written.End != t.End || written.Kind != russian.Word || !doubting(written) && !neutral(written):
			kept = append(kept, t)
		case len(kept) == 0 || kept[len(kept)-1].Start != t.Start:
			kept = append(kept, written)
		}
	}
	for i := 1; i < len(kept); i++ {
		// The dash of «во второй –пятькамней» has lost a space, and is no minus.
		kept[i].Spaced = kept[i].Spaced || kept[i].Kind == russian.Number && kept[i].Text[0] > '9' && kept[i-1].Is("-")
	}
	return kept
}
