package russian

// filter is a Bloom filter of terms and of kinds of token.
type filter [filterBits / 64]uint64

const (
	filterBits = 256
	// kindBits is how many of a filter's bits stand for kinds.
	kindBits = 8
)

// filterRef is the index of a filter in a table that begins with basicFilters.
type filterRef uint16

const (
	noToken filterRef = iota
	anyToken
	// firstBit is the first of the filters that hold one bit each.
	firstBit
)

func basicFilters() []filter {
	table := make([]filter, firstBit+filterBits)
	table[anyToken][0] = 1<<kindBits - 1
	for bit := range filterRef(filterBits) {
		table[firstBit+bit].set(firstBit + bit)
	}
	return table
}

func kindFilter(kind Kind) filterRef { return firstBit + filterRef(kind) }

func termFilter(term int32) filterRef {
	return firstBit + kindBits + filterRef(uint32(term)/uint32(inflections)%(filterBits-kindBits))
}

func (f *filter) add(g *filter) {
	f[0], f[1], f[2], f[3] = f[0]|g[0], f[1]|g[1], f[2]|g[2], f[3]|g[3]
}

// set adds one of the filters that hold one bit.
func (f *filter) set(single filterRef) { f[(single-firstBit)/64] |= 1 << ((single - firstBit) % 64) }
