package statement

import (
	"slices"

	"egebot/solvers/russian"
	"egebot/solvers/stones/game"
)

// statesRule reports a sentence of an example that may add to the rules, and not only show them.
func statesRule(f fact, r game.Rules) bool {
	for i, t := range f.tokens {
		opens := t.Kind == russian.Ordinal && i+1 < len(f.tokens) && f.tokens[i+1].Is("ходит")
		if opens || exceedsRules(t, r) || showsOtherMove(f.tokens, i, r) {
			return true
		}
	}
	at := slices.IndexFunc(f.tokens, func(t russian.Token) bool { return startsWithAny(t.Text, limiting) })
	for i := 1; i < len(f.tokens) && at < 0; i++ {
		if f.tokens[i-1].Is("не") && startsWithAny(f.tokens[i].Text, "мож мог вправе") && !holdsStem(f.tokens[i:], "выигр побед") {
			at = i
		}
	}
	if at < 0 {
		return false
	}
	// A limit must be one that the game has, and be said of a position or a player.
	lead := f.tokens[:at]
	if turn := slices.IndexFunc(lead, func(t russian.Token) bool { return among(t.Text, "причем этом однако вообще ;") }); turn >= 0 {
		lead = lead[turn:]
	}
	particular := slices.ContainsFunc(lead, func(t russian.Token) bool {
		return isNumber(t) || isName(t) || among(t.Text, "он ему тогда поэтому")
	})
	return !particular || !limitsMoves(r) && !tooSmall(f.tokens, r)
}

// limiting begin the words that forbid a move or allow it on a condition.
const limiting = "нельзя запрещ невозмож только лишь обязан долж допуска допустим разреш доступ возможно возможен"

// limitsMoves reports that some move is barred in some position that has enough stones.
func limitsMoves(r game.Rules) bool {
	return r.Ban != game.NoBan || slices.ContainsFunc(r.Moves, func(m game.Move) bool {
		return len(m.If)+len(m.Result) > 0 || m.On != game.OnAny || m.Den > 1 && m.Round == game.Exact
	})
}

// tooSmall reports that the words name a pile with fewer stones than a move takes.
func tooSmall(tokens []russian.Token, r game.Rules) bool {
	for i := 1; i+1 < len(tokens); i++ {
		t := tokens[i]
		pile := isNumber(t) && (among(tokens[i-1].Text, "из в куче (") || tokens[i+1].Is(")")) && !startsWithAny(tokens[i+1].Text, "раз куч")
		if pile && slices.ContainsFunc(r.Moves, func(m game.Move) bool { return m.Op == game.Subtract && t.Value < max(m.N, m.UpTo) }) {
			return true
		}
	}
	return false
}

// showsOtherMove reports «добавить 2» or «утроить» at a place, in a game with no such move.
func showsOtherMove(tokens []russian.Token, at int, r game.Rules) bool {
	offered := func(fits func(game.Move) bool) bool {
		return slices.ContainsFunc(r.Moves, func(m game.Move) bool { return m.Op > game.Scale && m.Op != game.Pass || fits(m) })
	}
	op := game.Add
	switch t := tokens[at]; {
	case startsWithAny(t.Text, "удво удваи"):
		return !offered(func(m game.Move) bool { return m.Op == game.Scale && m.N == 2 })
	case startsWithAny(t.Text, "утро утраи"):
		return !offered(func(m game.Move) bool { return m.Op == game.Scale && m.N == 3 })
	case t.Is("в") && at+2 < len(tokens) && tokens[at+1].Kind == russian.Number && among(tokens[at+2].Text, "раз раза"):
		n := tokens[at+1].Value
		return !offered(func(m game.Move) bool { return m.Op == game.Scale && (m.N == n || m.Den == n) })
	case startsWithAny(t.Text, "убра убер убир забра забер забир взя возьм отня уменьш"):
		op = game.Subtract
	case !startsWithAny(t.Text, "добав прибав долож полож увелич"):
		return false
	}
	rest := tokens[at+1:]
	for len(rest) > 0 && among(rest[0].Text, "в из к на кучу кучи куче ее нее ней еще ровно") {
		rest = rest[1:]
	}
	if len(rest) < 2 || startsWithAny(tokens[at].Text, "увелич уменьш") && !tokens[len(tokens)-len(rest)-1].Is("на") || rest[0].Kind != russian.Number || !startsWithAny(rest[1].Text, "кам") && !rest[1].Punctuation() && !among(rest[1].Text, "и или") {
		return false
	}
	n := rest[0].Value
	return !offered(func(m game.Move) bool {
		// To halve a pile of 10 is to take 5.
		share := func(t russian.Token) bool {
			change := t.Value - t.Value*m.N/m.Den
			return t.Value > n && t.Value <= game.MaxNumber/m.Den && (change == n || change == n+1)
		}
		return m.Op == op && m.N <= n && n <= max(m.N, m.UpTo) || op == game.Subtract && m.Op == game.Scale && m.N < m.Den && slices.ContainsFunc(tokens, share)
	})
}

// exceedsRules reports a word of an example that speaks of a rule which the game does not have.
func exceedsRules(t russian.Token, r game.Rules) bool {
	restricted := limitsMoves(r) || slices.ContainsFunc(r.Moves, func(m game.Move) bool { return m.Op == game.Subtract || m.Den > 1 })
	switch {
	case startsWithAny(t.Text, "повтор подряд"):
		return r.Ban == game.NoBan
	case startsWithAny(t.Text, "пропус"):
		return !slices.ContainsFunc(r.Moves, func(m game.Move) bool { return m.Op == game.Pass })
	case startsWithAny(t.Text, "квадрат"):
		return !slices.ContainsFunc(r.Moves, func(m game.Move) bool { return m.Op == game.Square })
	case startsWithAny(t.Text, "проигр"):
		return r.LastAlwaysWins()
	case t.Is("не"), t.Is("но"):
		return !restricted
	case startsWithAny(t.Text, "четн нечетн кратн"):
		divisible := func(t game.Test) bool { return t.Is >= game.Multiple }
		return !slices.ContainsFunc(slices.Concat(r.End, r.WinIf), divisible) && !slices.ContainsFunc(r.Moves, func(m game.Move) bool {
			return m.Den > 1 || slices.ContainsFunc(slices.Concat(m.If, m.Result), divisible)
		})
	}
	return startsWithAny(t.Text, "ничь всегда никогда дополнительн исключ кроме") || among(t.Text, "кто получивший начинает конечной")
}
