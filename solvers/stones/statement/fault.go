package statement

import (
	"errors"
	"slices"
	"strings"

	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

const (
	// maxQuote is the length in characters of the longest quotation.
	maxQuote  = 200
	maxQuotes = 5
)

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

func (f *fault) Error() string { return f.key }

func blame(key string, about ...phrase) error {
	f := &fault{key: key}
	for _, each := range about {
		f.spans = append(f.spans, each.Span)
	}
	return f
}

// misread is for words that were not understood, or make no sense where they stand.
func misread(about ...phrase) error { return blame("stones/reading.unread", about...) }

// conflict is for parts of a statement that cannot all hold.
func conflict(about ...phrase) error { return blame("stones/reading.conflict", about...) }

// lacking is for a statement that a further message could complete.
func lacking(key string, offers ...task.Offer) error {
	return &fault{key: key, missing: task.MissingEnd, offers: offers}
}

func isLacking(err error) bool {
	f, ok := errors.AsType[*fault](err)
	return ok && f.missing == task.MissingEnd
}

func offer(label, text string, args task.Args) task.Offer {
	return task.Offer{Label: task.Say(label, args), Text: task.Say(text, args)}
}

// refusalOf puts a fault into the student's words. Other errors stay as they are.
func refusalOf(err error, text string) error {
	if errors.Is(err, grammar.ErrTooTangled) {
		return task.Refuse("stones/reading.tangled", nil)
	}
	if f, ok := errors.AsType[*fault](err); ok {
		return f.refusal(text)
	}
	return err
}

func (f *fault) refusal(text string) *task.Refusal {
	var spans []task.Span
	for _, span := range slices.SortedFunc(slices.Values(f.spans), func(a, b task.Span) int { return a.Start - b.Start }) {
		last := len(spans) - 1
		if last >= 0 && (span.Start <= spans[last].End || strings.Trim(text[spans[last].End:span.Start], " ,:()\n") == "") {
			spans[last].End = max(spans[last].End, span.End)
		} else {
			spans = append(spans, span)
		}
	}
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
