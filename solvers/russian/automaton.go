package russian

import (
	"encoding/binary"
	"strings"
)

// automaton is the part of a grammar that does not depend on meanings. It is read
// in place from one run of bytes, its image, so loading one costs next to nothing.
type automaton struct {
	image, nodes, roots []byte
	// holders and offsets are the inverted table of filters, and setWords is the length of a filterSet.
	holders, offsets []byte
	setWords         int
	names            []string
	vocabulary       vocabulary
}

// imageFormat heads what is checksummed. Change it along with the image's
// layout or the compiler's output.
const imageFormat = "2"

const nodeSize = 16

var order = binary.LittleEndian

// pack writes the checksum of the patterns, the number of filters, and then each table after its length.
func (c *compiler) pack(checksum uint32, roots []ref) []byte {
	var nodes, heads []byte
	for _, n := range c.nodes {
		nodes = order.AppendUint32(nodes, uint32(n.arg))
		for _, link := range [...]ref{ref(n.first), n.child, n.next, n.other, ref(n.needs)} {
			nodes = order.AppendUint16(nodes, uint16(link))
		}
		var empty byte
		if n.empty {
			empty = 1
		}
		nodes = append(nodes, byte(n.op), empty)
	}
	holders, offsets := c.filters.invert(termSymbol(termOf(int32(len(c.stems)), exact)))
	for _, root := range roots {
		heads = order.AppendUint16(heads, uint16(root))
	}
	names, v := []byte(strings.Join(c.names, " ")), newVocabulary(c.stems, c.used)
	image := order.AppendUint32(order.AppendUint32(nil, checksum), uint32(len(c.filters.symbols)))
	for _, table := range [][]byte{nodes, heads, holders, offsets, names, v.spellings, v.bounds, v.used, v.index} {
		image = append(order.AppendUint32(image, uint32(len(table))), table...)
	}
	return image
}

func packedFrom(image []byte, checksum uint32) bool {
	return len(image) > 4 && order.Uint32(image) == checksum
}

func unpack(image []byte) automaton {
	rest := image[8:]
	table := func() []byte {
		body := rest[4 : 4+order.Uint32(rest)]
		rest = rest[4+len(body):]
		return body
	}
	return automaton{
		image: image, setWords: int(order.Uint32(image[4:]))/64 + 1,
		nodes: table(), roots: table(), holders: table(), offsets: table(), names: strings.Split(string(table()), " "),
		vocabulary: vocabulary{spellings: table(), bounds: table(), used: table(), index: table()},
	}
}

// entry returns one of the entries that lie end to end in a table.
func entry(table, bounds []byte, i int) []byte {
	return table[order.Uint32(bounds[4*i:]):order.Uint32(bounds[4*i+4:])]
}

// packedNode is a node where it lies in an image.
type packedNode [nodeSize]byte

func (a *automaton) node(id ref) *packedNode { return (*packedNode)(a.nodes[int(id)*nodeSize:]) }
func (a *automaton) root(i int) ref          { return ref(order.Uint16(a.roots[2*i:])) }

func (n *packedNode) arg() int32    { return int32(order.Uint32(n[:])) }
func (n *packedNode) first() filter { return filter(order.Uint16(n[4:])) }
func (n *packedNode) child() ref    { return ref(order.Uint16(n[6:])) }
func (n *packedNode) next() ref     { return ref(order.Uint16(n[8:])) }
func (n *packedNode) other() ref    { return ref(order.Uint16(n[10:])) }
func (n *packedNode) needs() filter { return filter(order.Uint16(n[12:])) }
func (n *packedNode) op() op        { return op(n[14]) }
func (n *packedNode) empty() bool   { return n[15] != 0 }
