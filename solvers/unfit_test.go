package solvers

import (
	"errors"
	"strings"
	"testing"

	"egebot/solvers/attachment/layout"
	"egebot/solvers/task"
)

func TestUnfitTextReachesNoReader(t *testing.T) {
	key := func(text string) string {
		_, err := Read("13", task.Input{Text: text})
		refusal, _ := errors.AsType[*task.Refusal](err)
		return refusal.Reason.Key
	}
	long := strings.Repeat("я", maxStatement/2)
	if key(long) == "files.long-statement" || key(long+".") != "files.long-statement" {
		t.Errorf("at the limit %s, and past it %s", key(long), key(long+"."))
	}
	if got := Recognise(task.Input{Text: long + "."}).Refusal().Reason.Key; got != "files.long-statement" {
		t.Errorf("recognition gave %s", got)
	}
	if got := key("Сеть задана адресом " + layout.Doubt("10.0.8.0", "10.0.3.0") + " и маской 255.255.255.0."); got != "files.doubt" {
		t.Errorf("a doubt gave %s", got)
	}
}
