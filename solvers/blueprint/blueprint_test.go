package blueprint

import (
	"reflect"
	"testing"

	"egebot/solvers/task"
)

func TestEachListIsAWholeExam(t *testing.T) {
	for _, list := range Lists {
		points := 0
		for i, each := range list.Tasks() {
			if points += each.Points; each.Number != i+1 {
				t.Errorf("%s has %+v in place %d", list, each, i+1)
			}
		}
		if points != MaxPoints {
			t.Errorf("%s has %d points", list, points)
		}
	}
	for number, kind := range map[int]string{10: "13", 13: "23", 23: "23-graph", 24: "24"} {
		if got, _ := Draft2027.Task(number); got.Kind != kind {
			t.Errorf("the draft's task %d is of kind %q, want %q", number, got.Kind, kind)
		}
	}
}

func TestAVariantHasOneGame(t *testing.T) {
	items := Of2026.Variant(7)
	if len(items) != 25 || len(items[18].Tasks) != 3 || items[18].Tasks[2].Number != 21 {
		t.Errorf("got %+v", items)
	}
	if !reflect.DeepEqual(items, Of2026.Variant(7)) || items[0].Order == Of2026.Variant(8)[0].Order {
		t.Error("a variant must follow from its seed")
	}
}

func TestTheScale(t *testing.T) {
	for points, score := range map[int]int{-1: 0, 0: 0, 6: 40, 25: 90, 29: 100, 30: 100} {
		if got := Score(points); got != score {
			t.Errorf("Score(%d) = %d, want %d", points, got, score)
		}
	}
	for score, points := range map[int]int{40: 6, 41: 7, 90: 25, 100: 29, 101: 29} {
		if got := PointsFor(score); got != points {
			t.Errorf("PointsFor(%d) = %d, want %d", score, got, points)
		}
	}
}

func TestPartMarksAreOnlyForTasksOfTwoPoints(t *testing.T) {
	half := task.Verdict{Grade: task.Wrong, Partial: true}
	if one, two := (Task{Points: 1}).Earned(half), (Task{Points: 2}).Earned(half); one != 0 || two != 1 {
		t.Errorf("got %d of one and %d of two", one, two)
	}
}
