// Package wording turns a game's data into notes, and into the signs that need
// no words: moves, positions and sets of values.
package wording

import (
	"fmt"
	"strconv"
	"strings"

	"egebot/solvers/stones/game"
	"egebot/solvers/task"
)

// Cast is the statement's own words for the players and for what lies in the piles.
// A name may be in lower case, so a text that opens with one capitalises it.
type Cast struct {
	// Players are in the order of their moves.
	Players [2]task.Noun
	Thing   task.Noun
}

// DefaultCast is the exam's usual one.
func DefaultCast() Cast {
	return Cast{
		Players: [2]task.Noun{
			{Nom: "Петя", Gen: "Пети", Dat: "Пете", Acc: "Петю", Ins: "Петей"},
			{Nom: "Ваня", Gen: "Вани", Dat: "Ване", Acc: "Ваню", Ins: "Ваней"},
		},
		Thing: task.Noun{Nom: "камень", Gen: "камня", Dat: "камню", Acc: "камень", Ins: "камнем", Many: "камней"},
	}
}

// Game is a game with the words for it.
type Game struct {
	game.Rules
	Cast
	// Bound is the letter of an unknown bound, if that is not N.
	Bound string
}

// mostWritten is below the size at which the game stops counting a pile exactly.
const mostWritten = 1e18

// Position writes the piles: "17", or "(17, 29)".
func (g *Game) Position(p game.Position) string {
	piles := make([]string, g.Piles)
	for i := range piles {
		if piles[i] = number(p.Piles[i]); p.Piles[i] > mostWritten {
			piles[i] = ">10¹⁸"
		}
	}
	return tuple(piles)
}

// StartForm writes a start with its unknowns: "S", or "(6, 2S, S + 1)".
func StartForm(start game.Start) string {
	piles := make([]string, len(start.Piles))
	for i, pile := range start.Piles {
		piles[i] = linear(pile.Times, start.Unknowns[pile.Of].Name, pile.Plus)
	}
	return tuple(piles)
}

// Assignment writes the unknowns' values: "S = 29", or "K = 5, S = 12".
func Assignment(start game.Start, values game.Values) string {
	parts := make([]string, len(start.Unknowns))
	for i, unknown := range start.Unknowns {
		parts[i] = unknown.Name + " = " + number(values[i])
	}
	return strings.Join(parts, ", ")
}

// Limits writes the unknowns' ranges: "1 ≤ S ≤ 115", or "K ≥ 1, S ≥ 1".
func Limits(start game.Start) string {
	parts := make([]string, len(start.Unknowns))
	for i, unknown := range start.Unknowns {
		switch unknown.Max {
		case game.Infinity:
			parts[i] = fmt.Sprintf("%s ≥ %d", unknown.Name, unknown.Min)
		case unknown.Min:
			parts[i] = fmt.Sprintf("%s = %d", unknown.Name, unknown.Min)
		default:
			parts[i] = fmt.Sprintf("%d ≤ %s ≤ %d", unknown.Min, unknown.Name, unknown.Max)
		}
	}
	return strings.Join(parts, ", ")
}

// Sign writes what a step did: "+4", "−3", "×1,5", "÷4". A pass is "+0".
func (g *Game) Sign(step game.Step) string {
	move := g.Moves[step.Move]
	was, now := step.From.Piles[step.Pile], step.To.Piles[step.Pile]
	switch {
	case move.Op == game.Scale && move.N == 1:
		return "÷" + number(move.Den)
	case move.Op == game.Scale:
		return "×" + Factor(move)
	case move.Op == game.TimesThen:
		return "×" + strings.ReplaceAll(linear(1, number(move.N), move.Then), " ", "")
	case move.Op == game.AnyMultiple || move.Op == game.Square:
		return "×" + number(now/max(was, 1))
	case now < was:
		return "−" + number(was-now)
	}
	return "+" + number(now-was)
}

// Arrow writes a step and where it leads: "×2 → (17, 58)".
func (g *Game) Arrow(step game.Step) string { return g.Sign(step) + " → " + g.Position(step.To) }

// Factor writes a Scale move's multiplier: "2", "1,5" or "2/3".
func Factor(move game.Move) string {
	switch {
	case move.N%move.Den == 0:
		return number(move.N / move.Den)
	case move.N > move.Den && 100%move.Den == 0:
		hundredths := fmt.Sprintf("%d,%02d", move.N/move.Den, move.N%move.Den*100/move.Den)
		return strings.TrimSuffix(hundredths, "0")
	}
	return number(move.N) + "/" + number(move.Den)
}

// Omitted stands for the middle of a ragged set. A bare "…" there would promise
// that the numbers go on in even steps.
const Omitted = "[…]"

// mostRanges is how many ranges of a set are written out.
const mostRanges = 12

// Ranges writes a set: "8, 15, 17–32". An endless run is "50, 51, 52, …", and
// the middle of a very ragged set is left out. An empty set gives "".
func Ranges(set game.Set) string {
	var parts []string
	for i, r := range set {
		switch {
		case len(set) > mostRanges && i == mostRanges-3:
			parts = append(parts, Omitted)
		case len(set) > mostRanges && i > mostRanges-3 && i < len(set)-2:
		case r.Max == game.Infinity:
			parts = append(parts, number(r.Min), number(r.Min+1), number(r.Min+2), "…")
		case r.Max == r.Min:
			parts = append(parts, number(r.Min))
		case r.Max == r.Min+1:
			parts = append(parts, number(r.Min), number(r.Max))
		default:
			parts = append(parts, number(r.Min)+"–"+number(r.Max))
		}
	}
	return strings.Join(parts, ", ")
}

// Answer writes numbers as they go on the exam's form.
func Answer(values []int64) string {
	parts := make([]string, len(values))
	for i, n := range values {
		parts[i] = number(n)
	}
	return strings.Join(parts, " ")
}

// Written is Answer in the form that the report asks for.
func Written(report game.Report, values []int64) string {
	if report.Unspaced {
		return strings.ReplaceAll(Answer(values), " ", "")
	}
	return Answer(values)
}

func number(n int64) string { return strconv.FormatInt(n, 10) }

func tuple(parts []string) string {
	if len(parts) == 1 {
		return parts[0]
	}
	return "(" + strings.Join(parts, ", ") + ")"
}

func linear(times int64, name string, plus int64) string {
	switch {
	case times == 0:
		return number(plus)
	case times > 1:
		name = number(times) + name
	}
	switch {
	case plus > 0:
		return name + " + " + number(plus)
	case plus < 0:
		return name + " − " + number(-plus)
	}
	return name
}

// Options writes the positions that one move gives from a start with unknowns:
// "S + 1", "2S". It is empty unless every move is a plain one with no condition.
func (g *Game) Options(start game.Start) []string {
	var options []string
	for _, move := range g.Moves {
		limited := len(move.If)+len(move.Result) > 0 || move.On != game.OnAny || move.By != game.Both
		if limited || move.UpTo > move.N || move.Op > game.Scale || start.Bound {
			return nil
		}
		for changed := range start.Piles {
			piles := make([]string, len(start.Piles))
			for i, pile := range start.Piles {
				name := start.Unknowns[pile.Of].Name
				if piles[i] = linear(pile.Times, name, pile.Plus); i == changed {
					piles[i] = moved(move, pile, name)
				}
			}
			if piles[changed] == "" {
				return nil
			}
			options = append(options, tuple(piles))
		}
	}
	return options
}

// moved writes a pile after a plain move, or gives "" if that is not simple.
func moved(move game.Move, pile game.Linear, name string) string {
	switch {
	case pile.Times == 0:
		alone := game.Rules{Piles: 1, Moves: []game.Move{move}}
		if steps := alone.Steps(game.At(pile.Plus)); len(steps) == 1 && steps[0].To.Piles[0] <= mostWritten {
			return number(steps[0].To.Piles[0])
		}
	case move.Op == game.Add:
		return linear(pile.Times, name, pile.Plus+move.N)
	case move.Op == game.Subtract:
		return linear(pile.Times, name, pile.Plus-move.N)
	case pile != game.Free(pile.Of):
	case move.Den == 1:
		return linear(move.N, name, 0)
	case move.N == 1 && move.Round != game.Exact:
		return name + " ÷ " + number(move.Den)
	}
	return ""
}
