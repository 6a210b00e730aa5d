package chat

import "testing"

func TestCommand(t *testing.T) {
	tests := []struct{ text, name, argument string }{
		{"/hint", "hint", ""},
		{" /Answer\u00a029 32 ", "answer", "29 32"},
		{"/solve olymp-e\n5", "solve", "olymp-e\n5"},
		{"/solveДва игрока", "solve", "Два игрока"},
		{"/2 -3 до 10", "", ""},
		{"/", "", ""},
		{"29/32", "", ""},
	}
	for _, test := range tests {
		if name, argument := (Message{Text: test.text}).Command(); name != test.name || argument != test.argument {
			t.Errorf("%q: got %q and %q", test.text, name, argument)
		}
	}
}
