package explain

import (
	"egebot/solvers/stones/game"
	"egebot/solvers/task"
)

// simplerTexts gives, by the text that a step opens with, the one that says it
// again more simply. Most work the same idea on a small game of their own.
var simplerTexts = map[string]string{
	"stones/inequalities.zone":       "stones/simpler.zone",
	"stones/inequalities.first-wins": "stones/simpler.zone",
	"stones/inequalities.replies":    "stones/simpler.replies",
	"stones/inequalities.every":      "stones/simpler.every",
	"stones/inequalities.some":       "stones/simpler.some",

	"stones/levels.plan":            "stones/simpler.plan",
	"stones/levels.nearest-plan":    "stones/simpler.plan",
	"stones/levels.recap":           "stones/simpler.recap",
	"stones/levels.wins-at-once":    "stones/simpler.wins-at-once",
	"stones/levels.wins":            "stones/simpler.wins",
	"stones/levels.losses":          "stones/simpler.losses",
	"stones/levels.further":         "stones/simpler.further",
	"stones/levels.some-first-move": "stones/simpler.some",
	"stones/levels.conditions":      "stones/simpler.conditions",
	"stones/levels.other-case":      "stones/simpler.other-row",
	"stones/levels.other-wins":      "stones/simpler.other-row",
	"stones/levels.further-row":     "stones/simpler.other-row",
	"stones/levels.pairs-plan":      "stones/simpler.pairs",
	"stones/levels.pair-rows":       "stones/simpler.pairs",

	"stones/explain.program-rules":  "stones/simpler.program-rules",
	"stones/explain.program-search": "stones/simpler.program-search",
	"stones/explain.program-starts": "stones/simpler.program-starts",
	"stones/explain.outline":        "stones/simpler.recap",
	"stones/explain.outline-result": "stones/simpler.recap",
	"stones/explain.picture":        "stones/simpler.picture",

	"stones/tree.tree":        "stones/simpler.tree",
	"stones/tree.tree-result": "stones/simpler.tree",
	"stones/tree.miss":        "stones/simpler.miss",
	"stones/tree.check":       "stones/simpler.check",
	"stones/tree.check-more":  "stones/simpler.check",
}

// SmallGame and SmallPiles are the games that the simpler texts work through.
var (
	SmallGame  = smallRules(1, 13)
	SmallPiles = smallRules(2, 10)
)

func smallRules(piles int, bound int64) game.Rules {
	end := game.Test{Of: game.Total, Is: game.AtLeast, N: bound}
	return game.Rules{Piles: piles, Moves: []game.Move{game.Plus(1), game.Times(2)}, End: []game.Test{end}}
}

// simplified gives each step its simpler form.
func (t *tutor) simplified(steps []task.Step) []task.Step {
	args := task.Args{"First": t.Players[0], "Second": t.Players[1]}
	end, _ := t.bound()
	args["Game"] = task.Say("stones/simpler.game", task.Args{"Shrinks": end.Is == game.AtMost, "OnePile": t.Piles == 1})
	args["Piles"] = task.Say("stones/simpler.piles", nil)
	own := t.Fingerprint()
	for i, step := range steps {
		opening := openingNote(step.Note)
		key := simplerTexts[opening.Key]
		switch moves, _ := opening.Args["Moves"].(int); {
		case own == SmallGame.Fingerprint() || own == SmallPiles.Fingerprint():
			// The small game would solve the student's own task.
			key = "stones/simpler.by-play"
		case key == "stones/simpler.losses" && moves > 1:
			key = "stones/simpler.later-losses"
		case key == "stones/simpler.check" && t.asked.Form() == game.FormUnlucky:
			key = "stones/simpler.check-one-line"
		}
		steps[i].Simpler = task.Say(key, args)
	}
	return steps
}

func openingNote(note task.Note) task.Note {
	if parts, joined := note.Args["Notes"].([]task.Note); joined {
		return openingNote(parts[0])
	}
	return note
}
