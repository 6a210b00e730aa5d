package statement

import (
	"bytes"
	"flag"
	"os"
	"testing"

	"egebot/solvers/russian"
)

var update = flag.Bool("update", false, "write grammar.bin anew")

func TestGrammarImage(t *testing.T) {
	g, err := russian.NewGrammar(tables())
	if err != nil {
		t.Fatal(err)
	}
	if *update {
		if err := os.WriteFile("grammar.bin", g.Image(), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if !bytes.Equal(g.Image(), grammarImage) {
		t.Error("grammar.bin is out of date: run go generate ./solvers/stones/statement")
	}
}
