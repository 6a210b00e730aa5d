package bot

import (
	"os"
	"testing"

	"egebot/bot/chat"
)

// BenchmarkSolveMessage is all that /solve costs before its transaction.
func BenchmarkSolveMessage(b *testing.B) {
	s := newSchool(b)
	statement, err := os.ReadFile("testdata/files/game.txt")
	s.must(err)
	message := chat.Message{Kind: chat.Sent, Time: s.now, ChatID: studentID, UserID: studentID, Text: "/solve " + string(statement)}
	b.ReportAllocs()
	for b.Loop() {
		s.bot.Handle(b.Context(), message)
	}
}
