package python_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"egebot/lessons/lessontest"
	"egebot/solvers/pythontest"
	"egebot/solvers/stones/game"
	"egebot/solvers/stones/game/gametest"
	"egebot/solvers/stones/python"
	"egebot/solvers/stones/wording"
	"egebot/solvers/task"
)

// written gives a game's program and the lines that it must print.
func written(t *testing.T, rules game.Rules, asked []game.Question) (source, output string, err error) {
	t.Helper()
	var questions []python.Question
	for i, q := range asked {
		search := game.NewSearch(t.Context(), rules)
		search.Budget = 300_000
		answer, _ := search.Answer(q)
		questions = append(questions, python.Question{Question: q, Label: fmt.Sprint(19 + i), Answer: answer})
		if answer == nil {
			output += fmt.Sprintln(19+i, "этот вопрос я не решил")
		} else {
			output += fmt.Sprintln(19+i, wording.Answer(answer))
		}
	}
	program, err := python.Write(&wording.Game{Rules: rules, Cast: wording.DefaultCast()}, questions, game.NewAllowance(game.HelpWork))
	if refusal, refused := errors.AsType[*task.Refusal](err); refused {
		lessontest.Text(t, refusal.Reason)
		return "", "", err
	}
	lessontest.Text(t, program.Message())
	return lessontest.Text(t, program.Listing()), output, err
}

func compare(t *testing.T, sources, want []string) {
	t.Helper()
	for i, got := range pythontest.Run(t, sources...) {
		if got = strings.ReplaceAll(got, ":", ""); got != want[i] {
			t.Errorf("%s\nprints\n%swant\n%s", sources[i], got, want[i])
		}
	}
}

func TestProgramsAgreeWithTheSolverOnRandomGames(t *testing.T) {
	t.Parallel()
	const games = 200
	var sources, want []string
	for seed := range uint64(games) {
		rules, questions := gametest.Random(seed)
		if source, output, err := written(t, rules, questions); err == nil {
			sources, want = append(sources, source), append(want, output)
		}
	}
	if len(sources) < games*9/10 {
		t.Errorf("only %d of %d games have a program", len(sources), games)
	}
	compare(t, sources, want)
}

func exam(least, most int64, report game.Report, piles ...game.Linear) (questions []game.Question) {
	start := game.Start{Piles: append(piles, game.Free(0)), Unknowns: []game.Unknown{{Name: "S", Range: game.Range{Min: least, Max: most}}}}
	for _, form := range []game.Form{game.FormUnlucky, game.FormV1, game.FormP2, game.FormV2} {
		questions = append(questions, game.Question{Start: start, Conditions: form.Conditions(), Report: report})
	}
	return questions
}

func ending(piles int, is game.Relation, bound int64, moves ...game.Move) game.Rules {
	return game.Rules{Piles: piles, Moves: moves, End: []game.Test{{Of: game.Total, Is: is, N: bound}}}
}

func TestALongRangeGetsAWindowThatIsExplained(t *testing.T) {
	t.Parallel()
	least, greatest := game.Report{Pick: game.Least}, game.Report{Pick: game.Greatest}
	var sources, want []string
	for _, c := range []struct {
		says      string
		rules     game.Rules
		questions []game.Question
	}{
		{"Начиная с 90 ", ending(1, game.AtLeast, 90, game.Plus(2), game.Times(2)), exam(1, game.Infinity, least)},
		{"меньше 14796.", ending(1, game.AtMost, 410, game.Minus(4), game.Divide(6, game.Down)), exam(411, game.Infinity, greatest)},
		{
			"меньше 164.", ending(2, game.AtMost, 40, game.Minus(1), game.Divide(2, game.Up)),
			exam(30, game.Infinity, greatest, game.Fixed(11)),
		},
		{"{e - 3, e // 2}", ending(1, game.AtLeast, 31_415_926, game.Plus(3), game.Times(2)), exam(1, 31_415_925, least)},
		{"{e + 2, e * 3}", ending(1, game.AtMost, 27_182_818, game.Minus(2), game.Divide(3, game.Down)), exam(1, game.Infinity, greatest)},
		{"{e - 1, e // 2}", ending(2, game.AtLeast, 10_000_001, game.Plus(1), game.Times(2)), exam(1, 9_999_000, least, game.Fixed(25))},
		{
			"Увеличь",
			game.Rules{Piles: 1, Moves: []game.Move{game.Plus(1), game.Plus(3)}, End: []game.Test{{Is: game.Prime}}},
			exam(1, game.Infinity, least),
		},
	} {
		source, output, err := written(t, c.rules, c.questions)
		if err != nil || !strings.Contains(source, c.says) {
			t.Errorf("want %q, got %v:\n%s", c.says, err, source)
		}
		sources, want = append(sources, source), append(want, output)
	}
	compare(t, sources, want)
}

func TestNoProgramIsBetterThanOneThatWouldNotFinish(t *testing.T) {
	t.Parallel()
	doubling := ending(1, game.AtLeast, 1_000_000_000, game.Plus(1), game.Times(2))
	circling := ending(1, game.AtLeast, 20, game.Minus(1), game.Plus(1))
	toTheEnd := exam(1, 19, game.Report{Fold: game.Count})[:1]
	toTheEnd[0].Conditions = []game.Condition{game.P(game.AnyDepth)}
	for name, c := range map[string]struct {
		rules     game.Rules
		questions []game.Question
	}{
		"counting millions": {doubling, exam(1, game.Infinity, game.Report{Fold: game.Count})[:1]},
		"a game in circles": {circling, toTheEnd},
	} {
		if source, _, err := written(t, c.rules, c.questions); err == nil {
			t.Errorf("%s has a program:\n%s", name, source)
		}
	}
}

func TestAProgramFitsOneMessageOrIsRefused(t *testing.T) {
	t.Parallel()
	rules := ending(1, game.AtLeast, 31_415_926, game.Plus(3), game.Times(2))
	var questions []game.Question
	for i := range int64(12) {
		// Each question has a start, and so a window, of its own.
		questions = append(questions, exam(1+i, game.Infinity, game.Report{Pick: game.Least})[i%4])
		if _, _, err := written(t, rules, questions); (err != nil && i < 3) || (err == nil && i == 11) {
			t.Errorf("%d questions: %v", i+1, err)
		}
	}
}
