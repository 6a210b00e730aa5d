package substring

import (
	"context"
	"math"

	"egebot/solvers/task"
)

const unbounded = math.MaxInt32

// amount is a range of counts.
type amount struct{ Min, Max int }

// limit bounds how often some pieces occur: together or, if Each is set, one by one.
type limit struct {
	Pieces pieces
	Each   bool
	// Order is set where the pieces are all the pairs that break it.
	Order order
	amount
}

// order is how any two neighbours compare. It names a lesson text.
type order string

const (
	differing  order = "differing"
	equal      order = "equal"
	rising     order = "rising"
	falling    order = "falling"
	notFalling order = "not-falling"
	notRising  order = "not-rising"
	// unrepeated bars a run of one character as long as the limit's pieces.
	unrepeated order = "unrepeated"
)

// limit forbids the pairs that break an order.
func (o order) limit() limit {
	var broken pieces
	for _, left := range []byte(alphabet) {
		var rights []byte
		for _, right := range []byte(alphabet) {
			if !o.holds(left, right) {
				rights = append(rights, right)
			}
		}
		if len(rights) > 0 {
			broken = append(broken, piece{class(left), class(rights)})
		}
	}
	return limit{Pieces: broken, Order: o}
}

func (o order) holds(left, right byte) bool {
	switch {
	case left < right:
		return o == differing || o == rising || o == notFalling
	case left > right:
		return o == differing || o == falling || o == notRising
	}
	return o == equal || o == notFalling || o == notRising
}

// window is a stretch with limits on what it holds, and perhaps given ends.
type window struct {
	limits      []limit
	first, last pieces
	shortest    bool
}

// counter remembers where the latest occurrences of one limit's pieces start.
type counter struct {
	amount
	matcher matcher
	// starts is a ring whose length is a power of two.
	starts []int32
	seen   int
}

// back gives the start of the nth occurrence from the end, or -1.
func (c *counter) back(n int) int {
	if n > c.seen {
		return -1
	}
	return int(c.starts[(c.seen-n)&(len(c.starts)-1)])
}

// counters lists them all, and then by the last character of their pieces.
func (w window) counters() (all []*counter, byEnd [256][]*counter) {
	add := func(counted pieces, bounds amount) {
		size := 1
		for size <= bounds.Min || size <= bounds.Max && bounds.Max != unbounded {
			size *= 2
		}
		c := &counter{amount: bounds, matcher: counted.matcher(), starts: make([]int32, size)}
		all = append(all, c)
		for _, symbol := range []byte(counted.at(counted.width() - 1)) {
			byEnd[symbol] = append(byEnd[symbol], c)
		}
	}
	for _, l := range w.limits {
		if !l.Each {
			add(l.Pieces, l.amount)
			continue
		}
		for _, each := range l.Pieces {
			add(pieces{each}, l.amount)
		}
	}
	return all, byEnd
}

// scan goes over the right ends. For each, the upper bounds give the earliest
// start and the lower bounds the latest, and both only ever move right.
func (w window) scan(ctx context.Context, text string, best *record) error {
	all, byEnd := w.counters()
	first, last := w.first.matcher(), w.last.matcher()
	earliest, latest := 0, latestStart(all)
	// opening is the start to use, and tried how far the search for it has gone.
	opening, tried := -1, 0
	least := max(len(first)+len(last), 1)
	for end := 1; end <= len(text); end++ {
		if end%pause == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		for _, c := range byEnd[text[end-1]] {
			start := end - len(c.matcher)
			if !c.matcher.fits(text, start) {
				continue
			}
			if c.Max > 0 && c.seen > 0 && start < c.back(1)+len(c.matcher) {
				return task.Refuse("exam/24-read.overlap", task.Args{"Text": text[c.back(1):end]})
			}
			c.starts[c.seen&(len(c.starts)-1)] = int32(start)
			c.seen++
			earliest = max(earliest, c.back(c.Max+1)+1)
			if c.Min > 0 {
				latest = latestStart(all)
			}
		}
		if !w.shortest && end-earliest < best.length() || !last.fits(text, end-len(last)) {
			continue
		}
		bound := min(latest, end-least)
		for tried = max(tried, earliest); tried <= bound && (w.shortest || opening < earliest); tried++ {
			if first.fits(text, tried) {
				opening = tried
			}
		}
		if earliest <= opening && opening <= bound {
			best.offer(opening, end)
		}
	}
	return nil
}

func latestStart(counters []*counter) int {
	latest := unbounded
	for _, c := range counters {
		if c.Min > 0 {
			latest = min(latest, c.back(c.Min))
		}
	}
	return latest
}
