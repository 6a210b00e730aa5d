package attachment

import (
	"encoding/binary"
	"unicode/utf16"

	"egebot/solvers/task"
)

// record is a record of an .xls file, read from its start. Reading past its end
// gives zeros and sets short.
type record struct {
	kind int
	data []byte
	// continued holds the further pieces of a long record.
	continued [][]byte
	short     bool
}

// eachRecord visits the records from the BOF at an offset to its EOF, and
// returns the offset after that. Charts nest inside a sheet and are passed over.
func eachRecord(stream []byte, offset int, visit func(*record) error) (int, error) {
	next := func() (kind int, data []byte, ok bool) {
		if offset < 0 || offset > len(stream)-4 {
			return 0, nil, false
		}
		start := offset + 4
		end := start + int(binary.LittleEndian.Uint16(stream[offset+2:]))
		if end > len(stream) {
			return 0, nil, false
		}
		return int(binary.LittleEndian.Uint16(stream[offset:])), stream[start:end], true
	}
	var r record
	for depth := 0; ; {
		kind, data, ok := next()
		if !ok || depth == 0 && kind != recordBOF {
			return 0, damaged()
		}
		offset += 4 + len(data)
		r = record{kind: kind, data: data}
		for kind, data, ok = next(); ok && kind == recordContinue; kind, data, ok = next() {
			offset += 4 + len(data)
			if len(data) > 0 {
				r.continued = append(r.continued, data)
			}
		}
		switch {
		case r.kind == recordBOF:
			const excel97 = 0x0600
			if depth++; depth == 1 && r.uint16() != excel97 {
				return 0, task.Refuse("files.old-table", nil)
			}
		case r.kind == recordEOF:
			if depth--; depth == 0 {
				return offset, nil
			}
		case depth == 1:
			if err := visit(&r); err != nil {
				return 0, err
			}
			if r.short {
				return 0, damaged()
			}
		}
	}
}

// more moves on to the next piece if this one is used up.
func (r *record) more() bool {
	if len(r.data) == 0 && len(r.continued) > 0 {
		r.data, r.continued = r.continued[0], r.continued[1:]
	}
	return len(r.data) > 0
}

func (r *record) take(n int) []byte {
	if r.more(); len(r.data) < n {
		*r = record{kind: r.kind, short: true}
		return make([]byte, n)
	}
	taken := r.data[:n]
	r.data = r.data[n:]
	return taken
}

func (r *record) skip(n int) {
	for n > 0 && r.more() {
		n -= len(r.take(min(n, len(r.data))))
	}
	r.short = r.short || n > 0
}

func (r *record) uint8() int     { return int(r.take(1)[0]) }
func (r *record) uint16() int    { return int(binary.LittleEndian.Uint16(r.take(2))) }
func (r *record) uint32() uint32 { return binary.LittleEndian.Uint32(r.take(4)) }

// text reads a string whose length comes first, in two bytes.
func (r *record) text() string { return r.textOf(r.uint16()) }

// textOf reads a string. Where it runs into the next piece, that piece says anew
// whether a character takes one byte or two.
func (r *record) textOf(length int) string {
	const wide, phonetic, rich = 1, 4, 8
	flags, extra := r.uint8(), 0
	if flags&rich != 0 {
		extra += 4 * r.uint16()
	}
	if flags&phonetic != 0 {
		extra += int(r.uint32())
	}
	var units []uint16
	for len(units) < length && !r.short {
		switch {
		case len(r.data) == 0:
			flags = r.uint8()
		case flags&wide != 0:
			units = append(units, uint16(r.uint16()))
		default:
			units = append(units, uint16(r.uint8()))
		}
	}
	r.skip(extra)
	return string(utf16.Decode(units))
}
