package statement

import "testing"

// BenchmarkGrammar is the cost that a process pays once, before its first game.
func BenchmarkGrammar(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		if _, err := buildGrammar(); err != nil {
			b.Fatal(err)
		}
	}
}
