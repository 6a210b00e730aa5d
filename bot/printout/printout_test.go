package printout

import (
	"slices"
	"strings"
	"testing"

	"egebot/lessons"
	"egebot/solvers/attachment"
	"egebot/solvers/blueprint"
	"egebot/solvers/paper"
	"egebot/solvers/task"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Task 1 is left out: on paper its graph is only a picture.
func TestThePrintedPageSolvesToItsKey(t *testing.T) {
	texts := lessons.Builtin()
	tasks, err := Variant(t.Context(), texts, blueprint.Of2026, 3)
	must(t, err)
	work := Exam(3, [][]Task{tasks})
	page, _, err := work.Pages(texts)
	must(t, err)
	sheets, err := attachment.Album(t.Context(), []task.File{page})
	must(t, err)
	data, err := paper.NewData(work.Files())
	must(t, err)
	compared := 0
	for _, item := range paper.Split(sheets).Variants[0].Items[1:] {
		worked, err := paper.Work(t.Context(), item, "", data)
		must(t, err)
		for at, each := range item.Tasks {
			got, _ := worked.Answer(item, at)
			if want := tasks[each.Number-1].Questions[0].Answer; got.Value != want {
				t.Errorf("task %d gives %+v, and the key has %q", each.Number, got, want)
			}
			compared++
		}
	}
	if compared != blueprint.TaskCount-1 {
		t.Errorf("%d tasks were read", compared)
	}
}

func TestATeachersWordsStayTextAndFilesStayApart(t *testing.T) {
	const markup = "<script>alert(1)</script>"
	own := Task{
		Label: "1", Statement: lessons.Escape(markup), Shared: true,
		Files: []task.File{{Name: "../a.txt"}}, Questions: []Question{{Answer: "тайна" + markup}},
	}
	made := Task{Label: "2", Files: []task.File{{Name: "b.txt"}}, Questions: []Question{{}}}
	work := Work{Title: task.Say("teacher/words.named", task.Args{"Name": markup}), Versions: [][]Task{{own, made, made}, {own, made, made}}}
	page, key, err := work.Pages(lessons.Builtin())
	must(t, err)
	if both := string(page.Data) + string(key.Data); strings.Contains(both, "<script") || strings.Contains(string(page.Data), "тайна") {
		t.Errorf("markup or an answer has got through:\n%s", both)
	}
	var paths []string
	for _, file := range work.Files() {
		paths = append(paths, file.Name)
	}
	want := []string{".._a.txt", "variant-1/b.txt", "variant-1/task-3/b.txt", "variant-2/b.txt", "variant-2/task-3/b.txt"}
	if !slices.Equal(paths, want) {
		t.Errorf("the files are %q", paths)
	}
}
