package glossary

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"egebot/lessons"
)

func ids(terms []Term) string {
	var all []string
	for _, term := range terms {
		all = append(all, term.ID)
	}
	return strings.Join(all, " ")
}

func TestFind(t *testing.T) {
	texts := lessons.Builtin()
	for asked, want := range map[string]string{
		"выигрышная позиция": "winning", "выигрышной позицией": "winning", "Проигрышных позиций": "losing",
		"остатком": "remainder", "отрезка": "segment", "маска": "mask number-mask", "маской подсети": "mask",
		"w1": "w1", "Л1": "", "IP-адресов": "ip", "→": "implies", "не менее": "no-less", "условию Фано": "fano",
		"конъюкция": "and", "эта ваша рекурсия": "recursion", "неудачным ходом": "bad-move", "lru_cache": "cache",
		"K(n": "count-of-programs", "полупроходным баллом": "pass-mark", "out of range": "index-error", "квантования": "quantisation",
		"системе счисления": "radix", "Евклида": "gcd", "глокая куздра": "", "": "",
	} {
		if got := ids(Find(texts, asked)); got != want {
			t.Errorf("%q: got %q, want %q", asked, got, want)
		}
	}
}

func TestMentionedPassesOverEverydayWords(t *testing.T) {
	if got := ids(Mentioned(lessons.Builtin(), "Если S делится с остатком, то позиция пока в L1.")); got != "remainder position l1" {
		t.Errorf("got %q", got)
	}
}

func TestEveryNameFindsItsTerm(t *testing.T) {
	texts := lessons.Builtin()
	for _, term := range termsOf(texts) {
		heading, _ := texts.Plain(term.Text)
		heading, definition, _ := strings.Cut(heading, "\n")
		for _, name := range regexp.MustCompile(`[,()]`).Split(strings.TrimSuffix(heading, ")"), -1) {
			if found := Find(texts, name); definition == "" || len(found) > 3 || !slices.Contains(strings.Fields(ids(found)), term.ID) {
				t.Errorf("%q finds %q, and not just %s", name, ids(found), term.ID)
			}
		}
	}
}

func TestATeacherCanAddATerm(t *testing.T) {
	folder := t.TempDir()
	const added = "== hedgehog\nКолючий ёжик, ёж\nТак мы зовём ноль.\n"
	if err := os.WriteFile(filepath.Join(folder, "glossary.txt"), []byte(added), 0o600); err != nil {
		t.Fatal(err)
	}
	texts, err := lessons.Load(folder)
	if err != nil {
		t.Fatal(err)
	}
	if got := ids(Find(texts, "колючего ежика")); got != "hedgehog" {
		t.Errorf("got %q", got)
	}
}
