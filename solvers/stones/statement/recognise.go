package statement

import (
	"strings"

	"egebot/solvers/russian"
	"egebot/solvers/task"
)

// likely is the score of a text that has only part of a game, or has it in shorthand.
const likely = 0.9

// Likelihood scores from 0 to 1 how much a text looks like a stone game. It does not need the grammar.
func Likelihood(text string) float64 {
	contains := func(words ...string) bool { return firstOf(text, words...) >= 0 }
	if contains("камней") && contains("куче", "кучу",
		"кучах") && contains("выигр") && contains("ход") && contains("игрок", "Петя") {
		return 1
	}
	// Only the start of a long text is looked at: a game there has the words above.
	c := gather(russian.Scan(text[:min(len(text), 2*MaxLength)]))
	switch {
	case c.piles && c.turns && c.wins && (c.signs > 0 || c.verbs):
		return 1
	case c.piles && (c.turns || c.plays || c.wins || c.signs > 1) && (c.verbs || c.signs > 0 || c.players),
		c.wins && c.turns && (c.players || c.unknown) && (c.asks || c.unknown || c.signs > 1),
		c.wins && c.turns && c.players && c.verbs,
		c.signs > 1 && (c.players || c.wins || c.short || c.until && c.unknown && c.asks || c.until && c.words <= 12),
		c.players && c.asks && c.unknown && c.turns, c.short && c.asks:
		return likely
	case c.piles && c.players:
		return task.Sure
	}
	return 0
}

// clues are the kinds of word that a text holds.
type clues struct {
	piles, players, turns, plays, wins, verbs, asks, unknown, until, short bool
	// signs counts moves such as «+1» and «*2».
	signs, words int
}

func gather(tokens []russian.Token) clues {
	var c clues
	for i, t := range tokens {
		var next russian.Token
		if i+1 < len(tokens) {
			next = tokens[i+1]
		}
		number := (next.Kind == russian.Number || next.Kind == russian.Fraction) && !next.Spaced
		if number && russian.Among(t.Text, "+ - * // х") &&
			(t.Spaced || i == 0 || tokens[i-1].Soft() || tokens[i-1].Is("s")) {
			c.signs++
		}
		c.until = c.until || (t.Is("до") || t.Is("≥") || t.Is("≤")) &&
			(next.Kind == russian.Number || next.Kind == russian.Sign)
		if t.Kind != russian.Word {
			continue
		}
		c.words++
		c.short = c.short || number && next.Value <= 2 && next.Value > 0 &&
			(t.Is("п") || t.Is("в") && !t.Latin || t.Is("w") || t.Is("l"))
		c.piles = c.piles || russian.StartsWithAny(t.Text, "камн камень куч")
		c.players = c.players || isUsualName(t) || strings.HasPrefix(t.Text, "игрок")
		c.turns = c.turns || russian.StartsWithAny(t.Text, "ход очеред")
		c.plays = c.plays || strings.HasPrefix(t.Text, "игр")
		c.wins = c.wins || russian.StartsWithAny(t.Text, "выигр выйгр побед побежд проигр")
		c.verbs = c.verbs || russian.StartsWithAny(t.Text, "добав прибав убра убир увелич уменьш удво утро умнож")
		c.asks = c.asks || russian.StartsWithAny(t.Text, "наим наиб мин макс значени сколько")
		c.unknown = c.unknown || t.Is("s")
	}
	return c
}
