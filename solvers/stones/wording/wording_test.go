package wording_test

import (
	"testing"

	"egebot/lessons/lessontest"
	"egebot/solvers/stones/game"
	"egebot/solvers/stones/wording"
	"egebot/solvers/task"
)

func TestRanges(t *testing.T) {
	var ragged []int64
	for n := range int64(40) {
		ragged = append(ragged, 2*n)
	}
	for want, set := range map[string]game.Set{
		"":                 nil,
		"8, 15, 16, 20–22": game.SetOf(22, 8, 15, 16, 20, 21),
		"50, 51, 52, …":    {{Min: 50, Max: game.Infinity}},
		"0, 2, 4, 6, 8, 10, 12, 14, 16, […], 76, 78": game.SetOf(ragged...),
	} {
		if got := wording.Ranges(set); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestMovesInTheStatementsOwnWords(t *testing.T) {
	g := wording.Game{Rules: game.Rules{Piles: 3}}
	g.Thing = task.Noun{Nom: "спичка", Gen: "спички", Acc: "спичку", Many: "спичек", Feminine: true}
	for want, move := range map[string]game.Move{
		"увеличить одну из куч в 5 раз":                                                 game.Times(5),
		"уменьшить одну из куч до 2/3 её размера с округлением вниз":                    {Op: game.Scale, N: 2, Den: 3, Round: game.Down},
		"убрать 21 спичку из третьей кучи":                                              {Op: game.Subtract, N: 21, On: game.OnThird},
		"добавить от 1 до 21 спички в меньшую кучу":                                     {Op: game.Add, N: 1, UpTo: 21, On: game.OnSmaller},
		"уменьшить одну из куч в 3 раза с округлением вверх":                            game.Divide(3, game.Up),
		"увеличить одну из куч в 2,5 раза, только если число спичек в этой куче чётное": {Op: game.Scale, N: 5, Den: 2},
		"добавить 2 спички в каждую кучу сразу, только если в каждой куче число спичек меньше 9": {
			Op: game.Add, N: 2, On: game.OnAll, If: []game.Test{{Of: game.SomePile, Is: game.AtLeast, N: 9, Not: true}},
		},
		"добавить 1 спичку в первую кучу, только если число спичек во второй куче даёт остаток 2 при делении на 5 и число спичек в третьей куче не равно 4": {
			Op: game.Add, N: 1, On: game.OnFirst,
			If: []game.Test{{Of: game.SecondPile, Is: game.Multiple, N: 5, Rem: 2}, {Of: game.ThirdPile, Is: game.Exactly, N: 4, Not: true}},
		},
	} {
		if got := lessontest.Text(t, g.Move(move)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryReasonHasItsOwnWords(t *testing.T) {
	seen := map[string]bool{}
	for reason := game.Malformed; reason <= game.Stuck; reason++ {
		text := lessontest.Text(t, wording.Refusal(&game.Error{Reason: reason, Want: 2, Got: 3}).Reason)
		if seen[text] {
			t.Errorf("reason %d repeats %q", reason, text)
		}
		seen[text] = true
	}
}
