package lessons_test

import (
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"egebot/lessons"
	"egebot/lessons/lessontest"
	"egebot/solvers/pythontest"
	"egebot/solvers/task"
)

// The most characters that fit a phone's screen.
const (
	proseStepLimit = 900
	codeStepLimit  = 1500
)

// eachGuide visits the topic file of every exam task but the games, whose
// lesson has tests of its own.
func eachGuide(t *testing.T, check func(t *testing.T, store *lessons.Store, file string)) {
	t.Helper()
	for number := 1; number <= 27; number++ {
		if number < 19 || number > 21 {
			topic := strconv.Itoa(number)
			t.Run(topic, func(t *testing.T) { check(t, lessons.Builtin(), "topics/"+topic) })
		}
	}
	t.Run("23-graph", func(t *testing.T) { check(t, lessons.Builtin(), "topics/23-graph") })
}

func TestGuidesAreWholeAndFitAScreen(t *testing.T) {
	eachGuide(t, func(t *testing.T, store *lessons.Store, file string) {
		if !store.Has(file+".title") || len(store.Keys(file, "lesson-")) < 4 || len(store.Keys(file, "hint-")) < 3 {
			t.Error("want a title, four steps and three hints")
		}
		for _, key := range store.Keys(file, "") {
			text, limit := lessontest.Text(t, task.Note{Key: key}), proseStepLimit
			if strings.Contains(text, "print(") {
				limit = codeStepLimit
			}
			if length := utf8.RuneCountInString(text); length > limit {
				t.Errorf("%s has %d characters, over %d", key, length, limit)
			}
		}
	})
}

func TestTemplatesPrintTheStatedAnswers(t *testing.T) {
	pythontest.Need(t)
	dataFile := regexp.MustCompile(`<code>(\w+\.\w+)</code>:\n<pre>([^<]*)</pre>`)
	program := regexp.MustCompile(`<pre>([^<]*print\([^<]*)</pre>`)
	answer := regexp.MustCompile(`Ответ:\s<b>([^<]*)</b>`)

	eachGuide(t, func(t *testing.T, store *lessons.Store, file string) {
		lesson, dir := lessonMarkup(t, store, file), t.TempDir()
		for _, data := range dataFile.FindAllStringSubmatch(lesson, -1) {
			if err := os.WriteFile(filepath.Join(dir, data[1]), []byte(html.UnescapeString(data[2])+"\n"), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		programs, answers := program.FindAllStringSubmatch(lesson, -1), answer.FindAllStringSubmatch(lesson, -1)
		if len(programs) == 0 || len(programs) != len(answers) {
			t.Fatalf("%d programs for %d answers", len(programs), len(answers))
		}
		for i, source := range programs {
			command := exec.CommandContext(t.Context(), "python3", "-S", "-X", "utf8", "-")
			command.Dir, command.Stdin = dir, strings.NewReader(html.UnescapeString(source[1]))
			output, err := command.CombinedOutput()
			if got, want := strings.TrimSpace(string(output)), answers[i][1]; err != nil || got != want {
				t.Errorf("program %d printed %q (%v), want %q", i+1, got, err, want)
			}
		}
	})
}

func lessonMarkup(t *testing.T, store *lessons.Store, file string) string {
	t.Helper()
	var steps []string
	for _, key := range store.Keys(file, "lesson-") {
		markup, err := store.Render(task.Note{Key: key})
		if err != nil {
			t.Fatal(err)
		}
		steps = append(steps, string(markup))
	}
	return strings.Join(steps, "\n")
}
