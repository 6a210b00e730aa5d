package lessons

import (
	"regexp"
	"testing"

	"egebot/solvers/task"
)

func TestFormalWording(t *testing.T) {
	for informal, want := range map[string]string{
		"Пришли твой ответ, и ты увидишь разбор.":       "Пришлите ваш ответ, и вы увидите разбор.",
		"Убедись, что доберёшься, и двигайся дальше.":   "Убедитесь, что доберётесь, и двигайтесь дальше.",
		"Если хочешь, возьми лишь три камня.":           "Если хотите, возьмите лишь три камня.",
		"Напиши «дай задачу» или <code>реши 5</code>.":  "Напишите «дай задачу» или <code>реши 5</code>.",
		"Повтори поиск. Повтори 4 [Вперёд 5 Направо 9]": "Повторите поиск. Повтори 4 [Вперёд 5 Направо 9]",
	} {
		if got := wordOrQuote.ReplaceAllStringFunc(informal, formalWord); got != want {
			t.Errorf("%s became %s", informal, got)
		}
	}
	got, err := Builtin().Formal().Plain(task.Say("student.retype", task.Args{"Words": "ты напиши"}))
	if want := "Напишите другими словами только это место:\nты напиши"; got != want || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

// A past tense or «сам» does not follow its pronoun, so the texts do without them.
func TestEveryTextHasAFormalShape(t *testing.T) {
	left := regexp.MustCompile(`(?i)(^|\PL)(ты|теб[яе]|тво[йяёиюе]\pL*|вы (сам|[а-яё]+[аеиуя]л)|[а-яё]+л бы вы|\pL+те( \pL+)? сам[.,])(\PL|$)`)
	quoted := regexp.MustCompile(`«[^«»]*»`)
	for _, file := range Files() {
		for _, each := range Builtin().Formal().sections(file) {
			if found := left.FindString(quoted.ReplaceAllString(each.source, "")); found != "" || each.fault != nil {
				t.Errorf("%s.%s has %q, %v", file, each.name, found, each.fault)
			}
		}
	}
}
