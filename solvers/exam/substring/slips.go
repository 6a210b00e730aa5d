package substring

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// slip is a bug, and what a program with it prints for a text.
type slip struct {
	name   string
	answer func(text string) string
}

// changed is the slip of solving another problem.
func (p problem) changed(name string, s shape) slip {
	p.shape = s
	return slip{name, p.answerFor}
}

// shifted is the slip of miscounting the right stretch. It takes what the stretch says of itself.
func (p problem) shifted(name string, by func(record) int) slip {
	return slip{name, func(text string) string {
		best, err := p.search(context.Background(), text)
		if err != nil {
			return ""
		}
		return strconv.Itoa(p.value(best) + by(best))
	}}
}

func (p problem) slips() []slip {
	var slips []slip
	by := func(n int) func(record) int { return func(record) int { return n } }
	switch s := p.shape.(type) {
	case window:
		slips = p.windowSlips(s)
	case blocks:
		width := s.pieces.width()
		slips = append(slips, p.shifted("unit", func(best record) int {
			return best.length() + best.length()/width - 2*p.value(best)
		}))
	case expression:
		padded, natural := s, s
		padded.padded, natural.natural = !s.padded, !s.natural
		slips = append(slips, p.changed("zeros", padded), p.changed("natural", natural), p.shifted("sign", func(best record) int {
			if best.end < len(best.text) && s.signs.has(best.text[best.end]) {
				return 1
			}
			return 0
		}))
	case numeral:
		padded, anyValue, wider := s, s, s
		padded.padded, anyValue.divisor, anyValue.remainder, wider.base = !s.padded, 1, 0, min(s.base+1, len(digits+letters))
		slips = append(slips, p.changed("zeros", padded), p.changed("divisor", anyValue), p.changed("base", wider))
	case framed:
		slips = append(slips, p.shifted("frame", by(-2)))
	}
	return append(slips, slip{"last", p.withoutLast}, p.shifted("one", by(-1)), p.shifted("one", by(1)))
}

func (p problem) windowSlips(w window) []slip {
	var slips []slip
	for i, l := range w.limits {
		with := func(name string, bounds amount) {
			other := w
			other.limits = slices.Clone(w.limits)
			other.limits[i].amount = bounds
			slips = append(slips, p.changed(name, other))
		}
		if lost := l.Pieces.width() - 1; lost > 0 && l.Max != unbounded && l.Order == "" && !w.shortest {
			slips = append(slips, p.shifted("halves", func(record) int { return -2 * lost }))
		}
		// Each of these is another pass over the file.
		const mostVaried = 2
		switch {
		case i >= mostVaried:
		case l.Max == unbounded:
			with("count", amount{l.Min + 1, l.Max})
			with("count", amount{l.Min - 1, l.Max})
		case l.Max > 0:
			with("count", amount{max(l.Min-1, 0), l.Max - 1})
			with("count", amount{l.Min + min(l.Min, 1), l.Max + 1})
			if l.Min > 0 {
				with("exactly", amount{0, l.Max})
			}
		}
	}
	return slips
}

// withoutLast misses a best stretch that ends the text.
func (p problem) withoutLast(text string) string {
	best, err := p.search(context.Background(), text)
	if err != nil || best.end < len(text) {
		return ""
	}
	return p.answerFor(text[:best.start])
}

func (w worked) Slips() []exam.Slip {
	var slips []exam.Slip
	for _, s := range w.slips() {
		slips = append(slips, exam.Slip{
			Mistake: "24-" + s.name, Answer: func() string { return s.answer(w.line.text) }, Why: task.Say("exam/24-teach.slip-"+s.name, nil),
		})
	}
	return slips
}

// maxDraws bounds the search for a small text.
const maxDraws = 200

// sample finds a short text on which as many of the slips as possible give a wrong answer.
func (w worked) sample(slips []slip) *task.Sample {
	size := 24
	if s, ok := w.shape.(window); ok {
		for _, l := range s.limits {
			size += 8 * l.Pieces.width() * max(l.Min, l.Max%unbounded)
		}
	}
	const largest, inline, budget = 20_000, 60, 100_000
	dice := rand.New(rand.NewPCG(uint64(w.line.checksum), 1))
	var text, answer string
	shown := -1
	for draw := 0; draw < min(maxDraws, budget/size) && size <= largest && shown < len(slips); draw++ {
		drawn := draftText(dice, w.shape, size)
		right := w.answerFor(drawn)
		if right == "" || right == w.Answer() {
			continue
		}
		failing := 0
		for _, s := range slips {
			if wrong := s.answer(drawn); wrong != "" && wrong != right {
				failing++
			}
		}
		if failing > shown {
			text, answer, shown = drawn, right, failing
		}
	}
	if text == "" {
		return nil
	}
	args := task.Args{"Answer": answer, "Text": ""}
	if len(text) <= inline {
		args["Text"] = text
	}
	return &task.Sample{Note: task.Say("exam/24-teach.sample", args), Files: []task.File{{Name: "24-test.txt", Data: []byte(text)}}}
}

func (w worked) Sample() *task.Sample { return w.sample(w.slips()) }

// Mark adds a file on which the named mistake shows or, if there is none, the common ones do.
func (w worked) Mark(_ string, verdict *task.Verdict) {
	slips := w.slips()
	if verdict.Mistake != "" {
		slips = slices.DeleteFunc(slips, func(s slip) bool { return "24-"+s.name != verdict.Mistake })
	}
	verdict.Sample = w.sample(slips)
}
