package statement

import "testing"

func TestEveryRuleReadsItsExamples(t *testing.T) {
	if err := games.Check(); err != nil {
		t.Error(err)
	}
}
