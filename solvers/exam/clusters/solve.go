package clusters

import (
	"context"
	"errors"
	"math"
	"strconv"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

var (
	errNegative = errors.New("the whole part of a negative number")
	errRounding = errors.New("rounding decides a whole part")
)

// reasons names the text of each refusal.
var reasons = map[error]string{
	errFewer: "fewer", errMore: "more", errUnclear: "unclear", errTied: "tied", errSameSize: "same-size",
	errNegative: "negative", errRounding: "rounding", errSameDistance: "same-distance", errTooMuch: "too-much",
}

// outcome is one file, worked out.
type outcome struct {
	split    split
	clusters []cluster
	// terms and values have an entry for each item. The values are not yet scaled.
	terms  [][]float64
	values []float64
	line   string
}

type worked struct {
	problem
	outcomes []outcome
}

func (p problem) Solve(ctx context.Context) (exam.Worked, error) {
	w := worked{problem: p}
	for i, each := range p.parts {
		o, err := p.settle(ctx, each)
		if reason, isKnown := reasons[err]; isKnown {
			return nil, p.refusal(reason, i)
		} else if err != nil {
			return nil, err
		}
		w.outcomes = append(w.outcomes, o)
	}
	return w, nil
}

func (p problem) refusal(reason string, index int) *task.Refusal {
	refusal := task.Refuse("exam/27-read."+reason, p.fileArgs(index))
	switch reason {
	case reasons[errFewer], reasons[errMore]:
		refusal.Missing = task.MissingFile
	case reasons[errNegative]:
		truncate := task.Say("exam/27-read.truncates", nil)
		refusal.Offers = []task.Offer{{Label: truncate, Text: truncate}}
	}
	return refusal
}

// settle answers for a file only if all its plausible splits agree.
func (r rules) settle(ctx context.Context, p part) (outcome, error) {
	splits, err := splitsOf(p, r.gap)
	if err != nil {
		return outcome{}, err
	}
	var likeliest outcome
	for i, s := range splits {
		o, err := r.reckon(s, p.items, r.wholePart)
		switch {
		case err != nil:
			return o, err
		case ctx.Err() != nil:
			return o, ctx.Err()
		case i == 0:
			likeliest = o
		case o.line != likeliest.line:
			return o, errUnclear
		}
	}
	return likeliest, nil
}

// rounder turns an item's scaled value into its number in the answer.
type rounder func(it item, scaled float64) (float64, error)

func (r rules) wholePart(it item, scaled float64) (float64, error) {
	const rounding = 1e-7
	if it.Absolute {
		scaled = math.Abs(scaled)
	}
	switch whole := math.Trunc(scaled); {
	case math.Abs(scaled-whole) > 1-rounding:
		return 0, errRounding
	case scaled < 0 && scaled != whole && !r.truncates:
		return 0, errNegative
	default:
		return whole, nil
	}
}

func (r rules) reckon(s split, items []item, round rounder) (outcome, error) {
	o := outcome{split: s}
	for _, points := range s.clusters {
		centre, err := r.centreOf(points)
		if err != nil {
			return o, err
		}
		o.clusters = append(o.clusters, cluster{points, centre})
	}
	var numbers []string
	for _, it := range items {
		terms, err := it.Is.terms(o.clusters, r.metric)
		if err != nil {
			return o, err
		}
		value := it.Is.Over.of(terms)
		whole, err := round(it, value*float64(it.Scale))
		if err != nil {
			return o, err
		}
		o.terms, o.values, numbers = append(o.terms, terms), append(o.values, value), append(numbers, strconv.FormatInt(int64(whole), 10))
	}
	o.line = strings.Join(numbers, " ")
	return o, nil
}

func (w worked) lines() []string {
	var lines []string
	for _, o := range w.outcomes {
		lines = append(lines, o.line)
	}
	return lines
}

func (w worked) Answer() string { return strings.Join(w.lines(), " ") }
