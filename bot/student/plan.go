package student

import (
	"cmp"
	"slices"
	"strconv"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/bot/mastery"
	"egebot/lessons/picture"
	"egebot/solvers"
	"egebot/solvers/blueprint"
	"egebot/solvers/task"
	"egebot/storage"
)

const topScore = 100

// usualTargets get a button each. Any other is typed after /progress.
var usualTargets = []int64{40, 60, 70, 80, 90, topScore}

// stateCells colour the tasks as the games' positions are coloured.
var stateCells = map[mastery.State]task.Cell{
	mastery.Begun:  {Tone: task.Finished},
	mastery.Weak:   {Tone: task.Loss, Level: 1},
	mastery.Going:  {Tone: task.Win, Level: 1},
	mastery.Secure: {Tone: task.Win, Level: 3},
}

// GoalOf gives the sender's goal, with the usual list if they have chosen none.
func GoalOf(t *dialog.Turn) (storage.Goal, error) {
	goal, err := t.DB.Goal(t.Ctx, t.User.ID)
	goal.List = cmp.Or(goal.List, string(blueprint.Of2026))
	return goal, err
}

func planOf(t *dialog.Turn, goal storage.Goal) (mastery.Plan, error) {
	history, err := t.DB.OwnResults(t.Ctx, t.User.ID)
	return mastery.NewPlan(blueprint.List(goal.List), history, solvers.Kinds()), err
}

// progressCommand takes a target score.
func progressCommand(t *dialog.Turn, argument string) error {
	if argument == "" {
		return progressPress(t, dialog.Data{})
	}
	return setTarget(t, dialog.Data{}.With(argument))
}

func progressPress(t *dialog.Turn, data dialog.Data) error {
	if len(data.Args) > 0 {
		return showDetails(t, data)
	}
	goal, err := GoalOf(t)
	if err != nil {
		return err
	}
	return showPlan(t, goal)
}

func setTarget(t *dialog.Turn, data dialog.Data) error {
	goal, err := GoalOf(t)
	if err != nil {
		return err
	}
	if target, err := strconv.Atoi(data.Word(0)); err == nil && 0 <= target && target <= topScore {
		goal.Target = target
		t.Write(storage.SaveGoal(t.User.ID, goal))
		return showPlan(t, goal)
	}
	askTarget(t)
	return nil
}

func askTarget(t *dialog.Turn) {
	var scores dialog.Row
	for _, score := range usualTargets {
		scores = append(scores, chat.Button{Label: strconv.FormatInt(score, 10), Data: dialog.Do(verbTarget, score).String()})
	}
	t.Say(task.Say("plan.ask-target", nil), scores, dialog.Row{t.Button("plan.button-no-target", dialog.Do(verbTarget, 0))})
}

// showPlan draws every task of the exam, and says what to expect and what to do next.
func showPlan(t *dialog.Turn, goal storage.Goal) error {
	plan, err := planOf(t, goal)
	if err != nil {
		return err
	}
	next := nextStep(plan)
	image, err := picture.DrawBoard(t.Texts, boardOf(plan, next.Number))
	if err != nil {
		return err
	}
	low, high := plan.Forecast()
	args := task.Args{
		"HasForecast": plan.Tested() >= mastery.LeastTested, "Low": low, "High": high,
		"Tested": plan.Tested(), "Needed": mastery.LeastTested,
		"Target": goal.Target, "Points": blueprint.PointsFor(goal.Target), "Route": plan.Route(goal.Target),
		"Next": next.Number, "Title": shortTitle(next.Task), "Draft": goal.List == string(blueprint.Draft2027),
	}
	test := t.Button("buttons.variant", dialog.Do(VerbVariant))
	if plan.Tested() < mastery.LeastTested {
		test = t.Button("buttons.diagnostic", dialog.Do(VerbDiagnostic))
	}
	t.SendFile(pictureFile(image), task.Say("plan.caption", args), stepRow(t, next),
		dialog.Row{t.Button("buttons.review", dialog.Do(verbReview)), test},
		dialog.Row{t.Button("plan.button-target", dialog.Do(verbTarget)), t.Button("plan.button-details", dialog.Do(verbDetails))})
	return nil
}

// nextStep has the number 0 if nothing is left to learn.
func nextStep(plan mastery.Plan) mastery.Place {
	steps := plan.Steps()
	at := slices.IndexFunc(steps, func(step mastery.Place) bool { return isGenerated(step.Kind) })
	if at < 0 {
		return mastery.Place{}
	}
	return steps[at]
}

func stepRow(t *dialog.Turn, next mastery.Place) dialog.Row {
	if next.Number == 0 {
		return nil
	}
	args, name := task.Args{"Number": next.Number}, next.PracticeName()
	return dialog.Row{
		t.NoteButton(task.Say("plan.button-practise", args), dialog.Do(verbPractice, 0).With(name)),
		t.NoteButton(task.Say("plan.button-lesson", args), dialog.Do(verbLesson, 0).With(name)),
	}
}

// nextStepRow offers the plan's next step where there is nothing more pressing.
func nextStepRow(t *dialog.Turn) (dialog.Row, error) {
	goal, err := GoalOf(t)
	if err != nil {
		return nil, err
	}
	plan, err := planOf(t, goal)
	return stepRow(t, nextStep(plan)), err
}

func shortTitle(of blueprint.Task) task.Note {
	if of.Number == 0 {
		return task.Note{}
	}
	return task.Say("plan.title-"+of.PracticeName(), nil)
}

func boardOf(plan mastery.Plan, next int) picture.Board {
	var board picture.Board
	for _, place := range plan.Places {
		tile := picture.Tile{Cell: stateCells[place.State], Title: shortTitle(place.Task)}
		tile.Cell.Text, tile.Cell.Focus = strconv.Itoa(place.Number), place.Number == next
		if place.State != mastery.Untouched {
			tile.State = task.Say("plan.state-"+string(place.State), nil)
		}
		board.Tiles = append(board.Tiles, tile)
	}
	board.Legend = []task.LegendEntry{{Meaning: task.Say("plan.legend-untouched", nil)}}
	if next != 0 {
		board.Legend = append(board.Legend, task.LegendEntry{Sample: task.Cell{Focus: true}, Meaning: task.Say("plan.legend-next", nil)})
	}
	return board
}
