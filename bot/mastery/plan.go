package mastery

import (
	"cmp"
	"math"
	"slices"
	"time"

	"egebot/solvers/blueprint"
	"egebot/solvers/task"
	"egebot/storage"
)

// The forecast is a rule of thumb, and has not been fitted to real exams.
const (
	// LeastTested is how many tasks must have been tried at the exam's level before there is a forecast.
	LeastTested = 5
	// recentTries of a task say how it goes now.
	recentTries = 5
	// leastSpread is in primary points, either way: anyone has a good or a bad day.
	leastSpread = 2
	// At best, untested tasks go this much as well as the tested ones. At worst
	// they earn nothing: a student tries first what they know.
	untestedShare = 0.75
)

// State is how an exam task is going. The values name texts.
type State string

// Begun is a task that has been met, but not tried at the exam's level.
const (
	Untouched State = "untouched"
	Begun     State = "begun"
	Weak      State = "weak"
	Going     State = "going"
	Secure    State = "secure"
)

// Place is an exam task, and how a student is doing on it.
type Place struct {
	blueprint.Task
	State State
	// Tries counts the recent tasks at the exam's level, and Right those that
	// were right at once with no help, as the exam demands.
	Tries, Right int
	// chance is that of a right answer in the exam, and 0 for a task that is untested.
	chance float64
}

// Plan is where a student stands on the whole exam.
type Plan struct {
	Places []Place
	// rate is the share of right answers over all the tested tasks.
	rate float64
}

// NewPlan takes results in order of time, and every kind of question.
func NewPlan(list blueprint.List, history []storage.PastResult, kinds []task.Kind) Plan {
	byID := map[string]task.Kind{}
	for _, kind := range kinds {
		byID[kind.ID] = kind
	}
	var plan Plan
	var tries, right int
	for _, each := range list.Tasks() {
		var own []storage.PastResult
		for _, result := range history {
			if each.IsTrainedBy(byID[result.Kind]) {
				own = append(own, result)
			}
		}
		place := placeOf(each, own)
		plan.Places, tries, right = append(plan.Places, place), tries+place.Tries, right+place.Right
	}
	plan.rate = (float64(right) + 0.5) / float64(tries+1)
	for i, place := range plan.Places {
		if place.Tries > 0 {
			// One or two tries say little, so the student's overall rate counts as one more.
			plan.Places[i].chance = (float64(place.Right) + plan.rate) / float64(place.Tries+1)
		}
	}
	return plan
}

func placeOf(of blueprint.Task, results []storage.PastResult) Place {
	place := Place{Task: of}
	for _, result := range slices.Backward(results) {
		isTried := result.Ending == storage.Alone || isMiss(result)
		if isTried && result.Level >= task.ExamLevel && place.Tries < recentTries {
			if place.Tries++; result.Ending == storage.Alone && result.Wrong == 0 {
				place.Right++
			}
		}
	}
	switch {
	case slices.ContainsFunc(Standings(results, 0, time.UTC), Standing.Mastered):
		place.State = Secure
	case 2*place.Right > place.Tries:
		place.State = Going
	case place.Tries > 0:
		place.State = Weak
	case len(results) > 0:
		place.State = Begun
	default:
		place.State = Untouched
	}
	return place
}

// Tested counts the tasks that have been tried at the exam's level.
func (p Plan) Tested() int {
	return len(slices.DeleteFunc(slices.Clone(p.Places), func(place Place) bool { return place.Tries == 0 }))
}

// Forecast is a range of test scores. It means nothing with fewer than LeastTested tasks.
func (p Plan) Forecast() (low, high int) {
	var expected, variance, untested float64
	for _, place := range p.Places {
		points := float64(place.Points)
		expected += points * place.chance
		variance += points * points * place.chance * (1 - place.chance)
		if place.Tries == 0 {
			untested += points * p.rate
		}
	}
	spread := max(math.Sqrt(variance), leastSpread)
	score := func(points float64) int { return blueprint.Score(int(math.Round(points))) }
	return score(expected - spread), score(expected + spread + untested*untestedShare)
}

// promise is the points still to be won for each minute of effort. The time
// that a task takes in the exam stands for the effort of learning it.
func (p Place) promise() float64 { return float64(p.Points) * (1 - p.chance) / float64(p.Minutes) }

func (p Place) isEarning() bool { return p.State == Going || p.State == Secure }

// Steps lists the tasks that are not yet secure: first those that earn nothing
// so far, and among equals the most promising first.
func (p Plan) Steps() []Place {
	steps := slices.DeleteFunc(slices.Clone(p.Places), func(place Place) bool { return place.State == Secure })
	rank := func(place Place) int {
		if place.isEarning() {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(steps, func(a, b Place) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(b.promise(), a.promise()))
	})
	return steps
}

// Route lists the numbers of the first steps that, with the tasks which already go well, give a test score.
func (p Plan) Route(target int) []int {
	lacking := blueprint.PointsFor(target)
	for _, place := range p.Places {
		if place.isEarning() {
			lacking -= place.Points
		}
	}
	var numbers []int
	for _, step := range p.Steps() {
		if lacking > 0 && !step.isEarning() {
			numbers, lacking = append(numbers, step.Number), lacking-step.Points
		}
	}
	slices.Sort(numbers)
	return numbers
}
