package mastery

import (
	"slices"
	"strconv"
	"testing"

	"egebot/solvers/blueprint"
	"egebot/solvers/task"
	"egebot/storage"
)

// planOf gives each of the first tasks one result.
func planOf(tasks, level int, result storage.Result) Plan {
	var history []storage.PastResult
	var kinds []task.Kind
	for number := 1; number <= tasks; number++ {
		result.Kind = strconv.Itoa(number)
		kinds = append(kinds, task.Kind{ID: result.Kind, Exam: number})
		history = append(history, storage.PastResult{Result: result, Level: level})
	}
	return NewPlan(blueprint.Of2026, history, kinds)
}

func TestTheForecastRestsOnUnaidedWork(t *testing.T) {
	for name, each := range map[string]struct {
		plan      Plan
		low, high int
	}{
		"all right":        {planOf(27, 2, storage.Result{Ending: storage.Alone}), 95, 100},
		"all with hints":   {planOf(27, 2, storage.Result{Ending: storage.Hinted}), 0, 14},
		"all at a 2nd try": {planOf(27, 2, storage.Result{Ending: storage.Alone, Wrong: 1}), 0, 14},
		"only eight tried": {planOf(8, 2, storage.Result{Ending: storage.Alone}), 40, 90},
	} {
		if low, high := each.plan.Forecast(); low != each.low || high != each.high {
			t.Errorf("%s: got %d–%d, want %d–%d", name, low, high, each.low, each.high)
		}
	}
	for _, plan := range []Plan{planOf(27, 1, storage.Result{Ending: storage.Alone}), planOf(27, 2, storage.Result{Ending: storage.Left})} {
		if plan.Tested() != 0 || plan.Places[0].State != Begun {
			t.Errorf("easy or untried tasks were taken for a test: %+v", plan.Places[0])
		}
	}
}

func TestStepsGoFromCheapPointsToDear(t *testing.T) {
	plan := planOf(4, 2, storage.Result{Ending: storage.Alone})
	if steps := plan.Steps(); steps[0].Number != 10 || steps[22].Number != 25 && steps[22].Number != 27 {
		t.Errorf("got %+v", steps)
	}
	for target, want := range map[int][]int{27: nil, 40: {10, 11}} {
		if got := plan.Route(target); !slices.Equal(got, want) {
			t.Errorf("the route to %d is %v, want %v", target, got, want)
		}
	}
	if got := plan.Route(100); len(got) != 23 {
		t.Errorf("the route to 100 is %v", got)
	}
}
