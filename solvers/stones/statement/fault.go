package statement

import (
	"slices"
	"strings"

	"egebot/solvers/task"
)

// maxQuote is the length in characters of the longest quotation.
const maxQuote = 200

// fault is why a statement or one of its questions cannot be read.
type fault struct {
	// key names the text that says so. It is given the quotations as Quotes.
	key     string
	spans   []task.Span
	missing task.Missing
	offers  []task.Offer
	// limit is the one that was passed, if any.
	limit int
}

// misread is for words that were not understood, or make no sense where they stand.
func misread(facts ...fact) *fault {
	f := &fault{key: "stones/reading.unread"}
	for _, each := range facts {
		f.spans = append(f.spans, each.clause)
	}
	return f
}

func blame(key string, facts ...fact) *fault {
	f := misread(facts...)
	f.key = key
	return f
}

// conflict is for two parts of a statement that cannot both hold.
func conflict(facts ...fact) *fault { return blame("stones/reading.conflict", facts...) }

// lacking is for a statement that a further message could complete.
func lacking(key string, offers ...task.Offer) *fault {
	return &fault{key: key, missing: task.MissingEnd, offers: offers}
}

func offer(label, text string, args task.Args) task.Offer {
	return task.Offer{Label: task.Say(label, args), Text: task.Say(text, args)}
}

func (f *fault) refusal(text string) *task.Refusal {
	if f == nil {
		return nil
	}
	slices.SortFunc(f.spans, func(a, b task.Span) int { return a.Start - b.Start })
	var spans []task.Span
	for _, span := range f.spans {
		if last := len(spans) - 1; last >= 0 && (span.Start <= spans[last].End || strings.Trim(text[spans[last].End:span.Start], " ,:()\n") == "") {
			spans[last].End = max(spans[last].End, span.End)
		} else {
			spans = append(spans, span)
		}
	}
	const maxQuotes = 5
	quotes := make([]string, min(len(spans), maxQuotes))
	for i := range quotes {
		quotes[i] = strings.Join(strings.Fields(text[spans[i].Start:spans[i].End]), " ")
		if letters := []rune(quotes[i]); len(letters) > maxQuote {
			quotes[i] = string(letters[:maxQuote]) + "…"
		}
	}
	reason := task.Say(f.key, task.Args{"Quotes": quotes, "More": len(spans) - len(quotes), "Limit": f.limit})
	return &task.Refusal{Reason: reason, Unread: spans, Missing: f.missing, Offers: f.offers}
}
