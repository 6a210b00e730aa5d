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
	Idea:       func([]measure.Fact) task.Note { return task.Say("exam/11-teach.idea", nil) },
	Order:      []measure.Role{length, values, digits, letters, symbols, rounded, packed, extra, count, memory},
	Continuous: []measure.Role{memory},
	Units: map[measure.Role][]measure.Unit{
		memory: {measure.Byte, measure.Kbyte, measure.Mbyte, measure.Bit, measure.Gbyte},
		extra:  {measure.Byte},
	},
	Slips:  []string{slipBytes, slipDigits, slipFewer, slipExtra},
	AskKey: "exam/11-read.ask-", NameKey: "exam/11-teach.name-", SlipKey: "exam/11-teach.slip-",
}

// fieldsOf lists the fields, each once.
func fieldsOf(facts []measure.Fact) []string {
	var fields []string
	for _, fact := range facts {
		if fact.Of != "" && !slices.Contains(fields, fact.Of) {
			fields = append(fields, fact.Of)
		}
	}
	if slices.Sort(fields); fields == nil {
		return []string{""}
	}
	return fields
}

func model(s *measure.Sheet) measure.Equation {
	var equation measure.Equation
	var inBytes, inBits []*measure.Term
	for _, of := range fieldsOf(s.Facts()) {
		bits, width := fieldBits(s, of)
		if of == "" && s.Has(rounded) {
			equation.Figure = func(value func(*measure.Term) int64) task.Figure { return lastBytes(value(bits), value(width)) }
		}
		if of != "" && s.Get(rounded, of, "") != nil {
			inBytes = append(inBytes, toBytes(s, of, bits))
		} else {
			inBits = append(inBits, bits)
		}
	}
	// Rounding the whole changes nothing once each field is rounded.
	switch isRounded, bits := s.Get(rounded, "", "") != nil, s.Step("bits", "", measure.Bit, measure.Plus(inBits...)); {
	case bits == nil:
	case isRounded:
		inBytes = append(inBytes, toBytes(s, "", bits))
	default:
		s.Or(s.Get(packed, "", ""), rounded, "")
		inBytes = append(inBytes, s.Step("bytes", "", measure.Byte, measure.Divide(bits, measure.Number(8))))
	}
	if more := s.Get(extra, "", measure.Byte); !s.Slips(slipExtra) {
		inBytes = append(inBytes, more)
	}
	record := s.Step("record", "", measure.Byte, measure.Plus(inBytes...))
	equation.Need = s.Step("total", "", measure.Byte, measure.Times(record, s.Need(count, "", "")))
	limit, bound := s.Limit(memory, "", measure.Byte)
	equation.Limit, equation.Bound = s.Or(limit, memory, ""), bound
	return equation
}

// fieldBits gives the bits of a field, and those of each of its symbols.
func fieldBits(s *measure.Sheet, of string) (bits, width *measure.Term) {
	if options := s.Get(values, of, ""); options != nil {
		bits = s.Step("bits", of, measure.Bit, measure.BitsFor(options))
		return bits, bits
	}
	sets := s.All(of, digits, letters, symbols, special)
	if s.Slips(slipDigits) {
		sets = s.All(of, letters, symbols, special)
	}
	options := s.Step("alphabet", of, "", measure.Plus(sets...))
	if options == nil {
		options = s.Need(alphabet, of, "")
	}
	width = s.Step("width", of, measure.Bit, measure.BitsFor(options))
	if s.Slips(slipFewer) {
		width = measure.Minus(width, measure.Number(1))
	}
	return s.Step("bits", of, measure.Bit, measure.Times(s.Need(length, of, ""), width)), width
}

func toBytes(s *measure.Sheet, of string, bits *measure.Term) *measure.Term {
	bytes := measure.Divide(bits, measure.Number(8))
	if !s.Slips(slipBytes) {
		bytes = measure.Up(bytes)
	}
	return s.Step("bytes", of, measure.Byte, bytes)
}

// lastBytes draws the end of a record, a byte a row, with each bit marked by its symbol.
func lastBytes(bits, width int64) task.Figure {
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
				row[i] = task.Cell{Text: strconv.FormatInt(bit/width+1, 10), Tone: task.Win, Level: 1 + int(bit/width%2)}
			}
		}
		table.Rows, table.Cells = append(table.Rows, strconv.FormatInt(at+1, 10)), append(table.Cells, row)
	}
	return table
}

func restate(given []measure.Fact) []task.Note {
	var lines, sets []task.Note
	for i, fact := range given {
		args := task.Args{"Of": fact.Of, "N": fact.Num, "Amount": fact.Note(), "Fields": len(fieldsOf(given)) > 1}
		note := task.Say("exam/11-read.fact-"+string(fact.Role), args)
		if !isSet(fact) {
			lines = append(lines, note)
			continue
		}
		if sets = append(sets, note); i+1 == len(given) || !isSet(given[i+1]) || given[i+1].Of != fact.Of {
			lines, sets = append(lines, task.Say("exam/11-read.sets", task.Args{"Of": fact.Of, "Sets": sets})), nil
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
