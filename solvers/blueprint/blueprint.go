// Package blueprint is the plan of the exam: its tasks by either year's list,
// their points, and the scale of test scores.
package blueprint

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"egebot/solvers/task"
)

// The exam as a whole.
const (
	TaskCount = 27
	MaxPoints = 29
	Duration  = 235 * time.Minute
)

// List is a numbering of the exam's tasks. The values are stored.
type List string

// The draft of 2027 drops the text search, adds paths in a graph, and moves two tasks.
const (
	Of2026    List = "2026"
	Draft2027 List = "2027"
)

// Lists has every list, the usual one first.
var Lists = []List{Of2026, Draft2027}

// Task is a place in a list.
type Task struct {
	Number int
	// Kind is the id of the task.Kind to order. Tasks 19–21 share one.
	Kind string
	// Question is the task's index among the questions of what is ordered.
	Question int
	Points   int
	// Minutes is roughly how long the task should take.
	Minutes int
}

const game = "19-21"

// table has a task's number in each list, or 0 where the list lacks it.
var table = []struct {
	of2026, draft2027         int
	kind                      string
	question, points, minutes int
}{
	{1, 1, "1", 0, 1, 3},
	{2, 2, "2", 0, 1, 3},
	{3, 3, "3", 0, 1, 3},
	{4, 4, "4", 0, 1, 2},
	{5, 5, "5", 0, 1, 4},
	{6, 6, "6", 0, 1, 4},
	{7, 7, "7", 0, 1, 5},
	{8, 8, "8", 0, 1, 4},
	{9, 9, "9", 0, 1, 6},
	{10, 0, "10", 0, 1, 3},
	{11, 11, "11", 0, 1, 3},
	{12, 12, "12", 0, 1, 6},
	{13, 10, "13", 0, 1, 3},
	{14, 14, "14", 0, 1, 3},
	{15, 15, "15", 0, 1, 3},
	{16, 16, "16", 0, 1, 5},
	{17, 17, "17", 0, 1, 14},
	{18, 18, "18", 0, 1, 8},
	{19, 19, game, 0, 1, 6},
	{20, 20, game, 1, 1, 8},
	{21, 21, game, 2, 1, 11},
	{22, 22, "22", 0, 1, 7},
	{23, 13, "23", 0, 1, 8},
	{0, 23, "23-graph", 0, 1, 8},
	{24, 24, "24", 0, 1, 18},
	{25, 25, "25", 0, 1, 20},
	{26, 26, "26", 0, 2, 35},
	{27, 27, "27", 0, 2, 40},
}

// scale is the table of 2026: the test score for each count of points.
var scale = [MaxPoints + 1]int{
	0, 7, 14, 20, 27, 34, 40, 43, 46, 48, 51, 54, 56, 59, 62, 64, 67, 70, 72, 75, 78, 80, 83, 85, 88, 90, 93, 95, 98, 100,
}

// Tasks lists the tasks in order. Any list but the draft is taken for the usual one.
func (l List) Tasks() []Task {
	tasks := make([]Task, TaskCount)
	for _, row := range table {
		number := row.of2026
		if l == Draft2027 {
			number = row.draft2027
		}
		if number > 0 {
			tasks[number-1] = Task{Number: number, Kind: row.kind, Question: row.question, Points: row.points, Minutes: row.minutes}
		}
	}
	return tasks
}

// Task finds a task by its number.
func (l List) Task(number int) (found Task, ok bool) {
	if number < 1 || number > TaskCount {
		return Task{}, false
	}
	return l.Tasks()[number-1], true
}

// IsTrainedBy reports whether a kind of question is an instance of the task.
func (t Task) IsTrainedBy(kind task.Kind) bool {
	if t.Kind == game {
		return kind.Exam == t.Number
	}
	return kind.ID == t.Kind
}

// PracticeName is what /practice and /lesson call the task, whichever the list.
func (t Task) PracticeName() string {
	if t.Kind == game {
		return strconv.Itoa(t.Number)
	}
	return t.Kind
}

// Earned is the points that a verdict on the task gives.
func (t Task) Earned(verdict task.Verdict) int {
	switch {
	case verdict.Grade == task.Right:
		return t.Points
	case verdict.Partial:
		return t.Points / 2
	}
	return 0
}

// Worth is the points of a question, or of a generated task, of a kind. One that the exam lacks is worth 1.
func Worth(kind string) (points int) {
	for _, row := range table {
		if row.kind == kind {
			points += row.points
		}
	}
	return max(points, 1)
}

// Item is one statement of a variant, with the task that each of its questions is.
type Item struct {
	Order task.Order
	Tasks []Task
}

// Variant orders a whole new variant at the exam's level. The same seed gives the same one.
func (l List) Variant(seed uint64) []Item {
	dice := rand.New(rand.NewPCG(seed, TaskCount))
	var items []Item
	for _, each := range l.Tasks() {
		if each.Question == 0 {
			items = append(items, Item{Order: task.Order{Kind: each.Kind, Level: task.ExamLevel, Seed: dice.Uint64()}})
		}
		last := &items[len(items)-1]
		last.Tasks = append(last.Tasks, each)
	}
	return items
}

// Score turns primary points into the test score, from 0 to 100.
func Score(points int) int { return scale[min(max(points, 0), MaxPoints)] }

// PointsFor is the fewest primary points that give at least a test score.
func PointsFor(score int) int {
	points, _ := slices.BinarySearch(scale[:], score)
	return min(points, MaxPoints)
}
