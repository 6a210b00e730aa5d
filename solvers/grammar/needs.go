package grammar

// need is a set of terms of which every match holds at least one. A rule is never
// tried on a text that has none of them. A nil set needs nothing.
type need struct {
	terms termSet
	// cost is how likely a text is to hold one anyway.
	cost int
}

// needFinder finds the rarest need of each rule and category.
type needFinder struct {
	words      *vocabulary
	costs      []int
	nodes      map[*node]need
	categories map[*category]need
}

func newNeedFinder(words *vocabulary) *needFinder {
	f := &needFinder{words, make([]int, words.last+1), map[*node]need{}, map[*category]need{}}
	// Numbers, signs and short words are everywhere.
	const common, rare = 20, 1
	for t := range f.costs {
		f.costs[t] = common
	}
	for stem, terms := range words.stems {
		for _, each := range terms {
			if len(stem) > len("ход") {
				f.costs[each.term] = rare
			}
		}
	}
	return f
}

func (f *needFinder) ofCategory(c *category) need {
	if known, ok := f.categories[c]; ok || len(c.readers) > 0 {
		return known
	}
	f.categories[c] = need{} // for a rule that names its own category
	starts := make([]*node, len(c.rules))
	for i, r := range c.rules {
		starts[i] = r.start
	}
	f.categories[c] = f.ofAny(starts)
	return f.categories[c]
}

func (f *needFinder) ofAny(branches []*node) need {
	union := need{terms: f.words.newSet()}
	for _, branch := range branches {
		each := f.ofNode(branch)
		if each.terms == nil {
			return need{}
		}
		union.terms.addAll(each.terms)
	}
	for t := range union.terms.all() {
		union.cost += f.costs[t]
	}
	return union
}

func (f *needFinder) ofNode(n *node) need {
	if known, ok := f.nodes[n]; ok || n.kind == finish {
		return known
	}
	var own, rest need
	switch n.kind {
	case choice:
		if n.loops {
			own = f.ofNode(n.branches[1]) // its body may be skipped
		} else {
			own = f.ofAny(n.branches)
		}
	case oneToken:
		own = need{terms: f.words.newSet()}
		for _, t := range n.terms {
			own.terms.add(t)
			own.cost += f.costs[t]
		}
	case call:
		own = f.ofCategory(n.category)
	case mustFollow:
		own = f.ofNode(n.branches[0])
	}
	if n.next != nil {
		rest = f.ofNode(n.next)
	}
	if own.terms == nil || rest.terms != nil && rest.cost <= own.cost {
		own = rest
	}
	f.nodes[n] = own
	return own
}
