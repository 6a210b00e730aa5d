package processes

// limits holds what is known of some moments: limits.most(a, b) is the greatest
// that b − a can be. Kept as shortest paths, the limits can always all be met,
// so the search never tries start times and does not slow down on long processes.
type limits struct {
	size  int
	cells []int64
}

func (l limits) most(a, b int) int64 { return l.cells[a*l.size+b] }

// allows tells whether b − a can be at most gap.
func (l limits) allows(a, b int, gap int64) bool { return gap+l.most(b, a) >= 0 }

// add sets that b − a is at most gap, and reports whether that can be.
func (l limits) add(a, b int, gap int64) bool {
	if !l.allows(a, b, gap) {
		return false
	}
	fromB := l.cells[b*l.size:][:l.size]
	for i := range l.size {
		row := l.cells[i*l.size:][:l.size]
		if through := row[a] + gap; through < row[b] {
			for j, rest := range fromB {
				row[j] = min(row[j], through+rest)
			}
		}
	}
	return true
}
