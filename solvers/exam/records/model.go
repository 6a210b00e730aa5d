package records

import (
	"slices"
	"strconv"

	"egebot/solvers/exam/measure"
	"egebot/solvers/task"
)

const (
	slipBytes  = "11-bytes"
	slipDigits = "11-digits"
	slipFewer  = "11-fewer-bits"
	slipExtra  = "11-extra"
)

var topic = &measure.Topic{
	Model: model, Restate: restate, Sample: sample,
	Idea: func([]measure.Fact) task.Note { return task.Say("exam/11-teach.idea", nil) },
	Order: []measure.Role{
		length, values, serial, digits, letters, symbols, width, byteWide, part, rounded, repeats, packed, extra, count, memory,
	},
	Continuous: []measure.Role{memory},
	Units: map[measure.Role][]measure.Unit{
		memory: {measure.Byte, measure.Kbyte, measure.Mbyte, measure.Bit, measure.Gbyte},
		extra:  {measure.Byte, measure.Bit},
		width:  {measure.Bit},
	},
	Implied: map[measure.Role]measure.Extreme{
		count: measure.Greatest, length: measure.Greatest, alphabet: measure.Greatest, special: measure.Greatest,
		extra: measure.Greatest, memory: measure.Least,
	},
	Slips:  []string{slipBytes, slipDigits, slipFewer, slipExtra},
	AskKey: "exam/11-read.ask-", NameKey: "exam/11-teach.name-", SlipKey: "exam/11-teach.slip-",
}

// partsOf lists the fields that are directly in one. The whole record has no name.
func partsOf(facts []measure.Fact, outer string) []string {
	var fields []string
	for _, fact := range facts {
		for _, name := range []string{fact.Of, outerOf(facts, fact.Of)} {
			if name != "" && outerOf(facts, name) == outer && !slices.Contains(fields, name) {
				fields = append(fields, name)
			}
		}
	}
	slices.Sort(fields)
	return fields
}

func outerOf(facts []measure.Fact, name string) string {
	if i := slices.IndexFunc(facts, func(f measure.Fact) bool { return f.Role == part && f.Of == name }); i >= 0 {
		return facts[i].Trait
	}
	return ""
}

func model(s *measure.Sheet) measure.Equation {
	equation := measure.Equation{Rises: s.Has(serial)}
	bits, bytes, each := contents(s, "")
	if each != nil && s.Has(rounded) && s.Fact(rounded, "").Num == 0 {
		own := bits
		equation.Figure = func(value func(*measure.Term) int64) task.Figure { return lastBytes(value(own), value(each)) }
	}
	var more *measure.Term
	if s.Fact(extra, "").Unit == measure.Bit {
		bits = s.Step("all-bits", "", measure.Bit, measure.Plus(bits, extraData(s, measure.Bit)))
		equation.Figure = nil
	} else {
		more = extraData(s, measure.Byte)
	}
	// Rounding the whole changes nothing once each field is rounded.
	switch isRounded := s.Get(rounded, "", "") != nil; {
	case s.Fact(rounded, "").Num > 0 && (bytes != nil || more != nil):
		s.Or(nil, rounded, "")
	case bits == nil:
	case isRounded:
		bytes = measure.Plus(bytes, toBytes(s, "", bits))
	default:
		s.Or(s.Get(packed, "", ""), rounded, "")
		bytes = measure.Plus(bytes, s.Step("bytes", "", measure.Byte, measure.Divide(bits, measure.Number(8))))
	}
	record := s.Step("record", "", measure.Byte, measure.Plus(bytes, more))
	equation.Need = s.Step("total", "", measure.Byte, measure.Times(record, s.Need(count, "", "")))
	limit, bound := s.Limit(memory, "", measure.Byte)
	equation.Limit, equation.Bound = s.Or(limit, memory, ""), bound
	return equation
}

func extraData(s *measure.Sheet, in measure.Unit) *measure.Term {
	if more := s.Get(extra, "", in); !s.Slips(slipExtra) {
		return more
	}
	return nil
}

// contents gives what a field holds: loose bits and whole bytes, either of which may be nil.
// For a field with no parts it also gives the bits of a symbol.
func contents(s *measure.Sheet, of string) (bits, bytes, each *measure.Term) {
	fields := partsOf(s.Facts(), of)
	if fields == nil {
		bits, each = fieldBits(s, of)
		return bits, nil, each
	}
	var loose, whole []*measure.Term
	for _, name := range fields {
		s.Get(part, name, "")
		bits, bytes, _ := contents(s, name)
		if s.Get(rounded, name, "") != nil && bits != nil {
			bits, bytes = nil, s.Step("field", name, measure.Byte, measure.Plus(bytes, toBytes(s, name, bits)))
		}
		times := s.Get(repeats, name, "")
		if bits != nil {
			loose = append(loose, s.Step("copies-bits", name, measure.Bit, measure.Times(bits, times)))
		}
		if bytes != nil {
			whole = append(whole, s.Step("copies", name, measure.Byte, measure.Times(bytes, times)))
		}
	}
	return s.Step("bits", of, measure.Bit, measure.Plus(loose...)), measure.Plus(whole...), nil
}

// fieldBits gives the bits of a field with no parts, and those of each of its symbols.
func fieldBits(s *measure.Sheet, of string) (bits, each *measure.Term) {
	options := s.Get(values, of, "")
	if s.Get(serial, of, "") != nil {
		options = s.Need(count, "", "")
	}
	if options != nil {
		bits = s.Step("bits", of, measure.Bit, measure.BitsFor(options))
		return bits, bits
	}
	if each = s.Get(width, of, measure.Bit); each == nil {
		each = symbolBits(s, of)
	}
	return s.Step("bits", of, measure.Bit, measure.Times(s.Need(length, of, ""), each)), each
}

func symbolBits(s *measure.Sheet, of string) *measure.Term {
	sets := s.All(of, digits, letters, symbols, special)
	if s.Slips(slipDigits) {
		sets = s.All(of, letters, symbols, special)
	}
	options := s.Step("alphabet", of, "", measure.Plus(sets...))
	if options == nil {
		options = s.Need(alphabet, of, "")
	}
	bits := s.Step("width", of, measure.Bit, measure.BitsFor(options))
	if s.Slips(slipFewer) {
		bits = measure.Minus(bits, measure.Number(1))
	}
	if s.Get(byteWide, of, "") != nil {
		eight := measure.Number(8)
		return measure.Times(s.Step("byte-wide", of, measure.Byte, measure.Up(measure.Divide(bits, eight))), eight)
	}
	return bits
}

func toBytes(s *measure.Sheet, of string, bits *measure.Term) *measure.Term {
	bytes := measure.Divide(bits, measure.Number(8))
	if !s.Slips(slipBytes) {
		bytes = measure.Up(bytes)
	}
	bytes = s.Step("bytes", of, measure.Byte, bytes)
	if multiple := s.Fact(rounded, of).Num; multiple > 0 {
		blocks := s.Step("blocks", of, "", measure.Up(measure.Divide(bytes, measure.Number(multiple))))
		return s.Step("padded", of, measure.Byte, measure.Times(blocks, measure.Number(multiple)))
	}
	return bytes
}

// lastBytes draws the end of a record, a byte a row, with each bit marked by its symbol.
func lastBytes(bits, each int64) task.Figure {
	const shown = 5
	bytes := (bits + 7) / 8
	table := task.PositionTable{
		RowTitle: task.Say("exam/11-teach.figure-rows", nil), ColumnTitle: task.Say("exam/11-teach.figure-columns", nil),
		Columns: []string{"1", "2", "3", "4", "5", "6", "7", "8"},
		Legend: []task.LegendEntry{
			{Sample: task.Cell{Text: "1", Tone: task.Win}, Meaning: task.Say("exam/11-teach.figure-symbol", nil)},
			{Sample: task.Cell{Text: "–", Tone: task.Finished}, Meaning: task.Say("exam/11-teach.figure-padding", nil)},
		},
	}
	for at := max(bytes-shown, 0); at < bytes; at++ {
		row := make([]task.Cell, 8)
		for i := range row {
			row[i] = task.Cell{Text: "–", Tone: task.Finished}
			if bit := at*8 + int64(i); bit < bits {
				row[i] = task.Cell{Text: strconv.FormatInt(bit/each+1, 10), Tone: task.Win, Level: 1 + int(bit/each%2)}
			}
		}
		table.Rows, table.Cells = append(table.Rows, strconv.FormatInt(at+1, 10)), append(table.Cells, row)
	}
	return table
}

func restate(given []measure.Fact) []task.Note {
	var lines, sets []task.Note
	hasParts := slices.ContainsFunc(given, func(f measure.Fact) bool { return f.Of != "" || f.Role == extra && f.Unit == measure.Bit })
	for i, fact := range given {
		args := task.Args{"Of": fact.Of, "N": fact.Num, "Amount": fact.Note(), "Outer": fact.Trait, "Fields": hasParts}
		note := task.Say("exam/11-read.fact-"+string(fact.Role), args)
		if !isSet(fact) {
			lines = append(lines, note)
			continue
		}
		if sets = append(sets, note); i+1 == len(given) || !isSet(given[i+1]) || given[i+1].Of != fact.Of {
			args = task.Args{"Of": fact.Of, "Sets": sets, "Tight": !measure.Has(given, byteWide)}
			lines, sets = append(lines, task.Say("exam/11-read.sets", args)), nil
		}
	}
	return lines
}

func given(role measure.Role, n int, unit measure.Unit) measure.Fact {
	return measure.Fact{Role: role, Amount: measure.Whole(int64(n), unit)}
}

func sample([]measure.Fact) []measure.Fact {
	return []measure.Fact{
		given(length, 5, ""), given(digits, 10, ""), {Role: rounded}, given(count, 7, ""),
		{Role: memory, Asked: true, Amount: measure.Amount{Unit: measure.Byte}},
	}
}
