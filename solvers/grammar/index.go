package grammar

// index tells which rules and categories are worth trying at a token. Its sets
// are of their numbers, which are shared out between both.
type index struct {
	// opened and allowed have, for each term, what may begin with it and what needs it.
	opened, allowed []bitSet[int]
	// mayBeEmpty is open at any token, and needless is allowed in any text.
	mayBeEmpty, needless bitSet[int]
}

func (g *compiled) buildIndex() {
	size, terms := len(g.categories)+len(g.rules), int(g.words.last)+1
	g.index = index{newBitSets[int](terms, size), newBitSets[int](terms, size), newBitSet[int](size), newBitSet[int](size)}
	needs := newNeedFinder(g.words)
	// A category's rules are numbered in a row after it.
	next := 0
	for _, c := range g.inOrder {
		c.number = next
		g.index.add(c.number, c.opening, needs.ofCategory(c))
		for i, r := range c.rules {
			g.index.add(c.ruleNumber(i), r.opening, needs.ofNode(r.start))
		}
		next += 1 + len(c.rules)
	}
}

func (c *category) ruleNumber(i int) int { return c.number + 1 + i }

func (x *index) add(number int, o opening, n need) {
	for t := range o.first.all() {
		x.opened[t].add(number)
	}
	for t := range n.terms.all() {
		x.allowed[t].add(number)
	}
	if o.mayBeEmpty {
		x.mayBeEmpty.add(number)
	}
	if n.terms == nil {
		x.needless.add(number)
	}
}

// worthTrying gives, for each place in a text, what may begin there and has the words that it needs further on.
func (x *index) worthTrying(text *Text) []bitSet[int] {
	places := newBitSets[int](len(text.ahead), x.needless.room())
	allowed := newBitSet[int](x.needless.room())
	allowed.addAll(x.needless)
	for at := len(places) - 1; at >= 0; at-- {
		places[at].addAll(x.mayBeEmpty)
		for _, t := range text.ahead[at] {
			places[at].addAll(x.opened[t])
			allowed.addAll(x.allowed[t])
		}
		places[at].keepOnly(allowed)
	}
	return places
}
