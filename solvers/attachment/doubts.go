package attachment

import (
	"strings"

	"egebot/solvers/attachment/layout"
	"egebot/solvers/russian"
	"egebot/solvers/task"
)

// Doubts asks about the places of a statement that recognition was not sure of,
// or returns nil. Each reading of the first place is offered.
func Doubts(statement string) *task.Refusal {
	if !layout.HasDoubt(statement) {
		return nil
	}
	// A doubt in a site's footer or in a printed solution changes nothing.
	doubts := layout.Doubts(russian.Clean(statement).Text)
	if len(doubts) == 0 {
		return nil
	}
	refusal := &task.Refusal{}
	for _, doubt := range doubts {
		refusal.Unread = append(refusal.Unread, task.Span{Start: doubt.Start, End: doubt.End})
	}
	first := doubts[0]
	before, after := statement[:first.Start], statement[first.End:]
	for _, reading := range first.Readings {
		refusal.Offers = append(refusal.Offers, task.Offer{
			Label:    task.Say("files.doubt-reading", task.Args{"Reading": reading}),
			Text:     task.Say("files.doubt-settled", task.Args{"Statement": before + reading + after}),
			Replaces: true,
		})
	}
	const quoted = 4 // words on either side
	head, tail := strings.Fields(before), strings.Fields(after)
	refusal.Reason = task.Say("files.doubt", task.Args{
		"Before":   strings.Join(head[max(0, len(head)-quoted):], " "),
		"After":    strings.Join(tail[:min(len(tail), quoted)], " "),
		"Readings": first.Readings, "Others": len(doubts) - 1,
	})
	return refusal
}
