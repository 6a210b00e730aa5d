package attachment

import (
	"bytes"
	"encoding/binary"
	"io"
	"math"

	"github.com/richardlehane/mscfb"

	"egebot/solvers/task"
)

// The records of Excel 97–2003 that are read; see Microsoft's [MS-XLS]. No Go
// library for this format gives a cell's borders.
const (
	recordFormula    = 0x0006
	recordEOF        = 0x000A
	recordDate1904   = 0x0022
	recordFilePass   = 0x002F
	recordContinue   = 0x003C
	recordBoundSheet = 0x0085
	recordMulRK      = 0x00BD
	recordMulBlank   = 0x00BE
	recordRString    = 0x00D6
	recordXF         = 0x00E0
	recordSST        = 0x00FC
	recordLabelSST   = 0x00FD
	recordBlank      = 0x0201
	recordNumber     = 0x0203
	recordLabel      = 0x0204
	recordBoolErr    = 0x0205
	recordString     = 0x0207
	recordRK         = 0x027E
	recordFormat     = 0x041E
	recordBOF        = 0x0809
)

// workbook is what the sheets of an .xls file share.
type workbook struct {
	// sheets are the worksheets that are shown.
	sheets   []sheetStart
	from1904 bool
	shared   []string
	looks    []Cell
	// dates has the file's own number formats.
	dates map[int]bool
}

type sheetStart struct {
	name   string
	offset int
}

func readXLS(s *book, data []byte) error {
	stream, err := workbookStream(data)
	if err != nil {
		return err
	}
	return readBIFF(s, stream)
}

func workbookStream(data []byte) ([]byte, error) {
	// The library's memory grows as the square of a nested directory's size.
	const entrySize = 128
	source := &meteredReader{ReaderAt: bytes.NewReader(data), left: maxEntries * entrySize}
	container, err := mscfb.New(source)
	if source.left < 0 {
		return nil, task.Refuse("files.too-many-parts", task.Args{"Limit": maxEntries})
	} else if err != nil {
		return nil, damaged()
	}
	source.left = 2 * len(data)
	for _, entry := range container.File {
		switch {
		case len(entry.Path) > 0: // part of an embedded object
		case entry.Name == "Book":
			return nil, task.Refuse("files.old-table", nil)
		case entry.Name == "EncryptedPackage":
			return nil, damaged()
		case entry.Name == "Workbook":
			if entry.Size < 0 || entry.Size > int64(len(data)) {
				return nil, damaged()
			}
			stream := make([]byte, entry.Size)
			if _, err := io.ReadFull(entry, stream); err != nil {
				return nil, damaged()
			}
			return stream, nil
		}
	}
	return nil, notTable()
}

// meteredReader fails once so many bytes have been read.
type meteredReader struct {
	io.ReaderAt
	left int
}

func (m *meteredReader) ReadAt(p []byte, offset int64) (int, error) {
	if m.left -= len(p); m.left < 0 {
		return 0, io.ErrUnexpectedEOF
	}
	return m.ReaderAt.ReadAt(p, offset)
}

func readBIFF(s *book, stream []byte) error {
	globals := workbook{dates: map[int]bool{}}
	end, err := eachRecord(stream, 0, globals.readGlobal)
	if err != nil {
		return err
	}
	for _, start := range globals.sheets {
		if start.offset < end { // sheets that overlap would be read over and over
			return damaged()
		}
		s.begin(start.name)
		reader := xlsSheet{workbook: &globals, out: s}
		if end, err = eachRecord(stream, start.offset, reader.readCells); err != nil {
			return err
		}
	}
	return nil
}

func (w *workbook) readGlobal(r *record) error {
	switch r.kind {
	case recordFilePass:
		return damaged()
	case recordBoundSheet:
		if offset, hidden, kind := r.uint32(), r.uint8()&3, r.uint8(); hidden == 0 && kind == 0 {
			w.sheets = append(w.sheets, sheetStart{r.textOf(r.uint8()), int(offset)})
		}
	case recordDate1904:
		w.from1904 = r.uint16() == 1
	case recordFormat:
		id := r.uint16()
		w.dates[id] = showsDate(id, r.text())
	case recordXF:
		if len(w.looks) == maxElements {
			return tableTooBig()
		}
		r.skip(2)
		format := r.uint16()
		r.skip(6)
		lines := r.uint16()
		r.skip(2)
		pattern, colour := r.uint32()>>26, r.uint16()&0x7F
		date, own := w.dates[format]
		if !own {
			date = showsDate(format, "")
		}
		w.looks = append(w.looks, Cell{
			Date:   date,
			Filled: pattern > 1 || pattern == 1 && !isWhiteIndex(colour),
			Left:   xlsLine(lines), Right: xlsLine(lines >> 4), Top: xlsLine(lines >> 8), Bottom: xlsLine(lines >> 12),
		})
	case recordSST:
		r.skip(8)
		for r.more() {
			if len(w.shared) == maxElements {
				return tableTooBig()
			}
			w.shared = append(w.shared, r.text())
		}
	}
	return nil
}

func xlsLine(bits int) Line { return excelLine(bits & 0xF) }

// isWhiteIndex knows white, and the window's background, in Excel's palette.
func isWhiteIndex(index int) bool { return index == 1 || index == 9 || index == 65 }

type xlsSheet struct {
	*workbook
	out *book
	// formula is the latest formula's cell, whose text is in the next record.
	formula block
}

func (x *xlsSheet) readCells(r *record) error {
	switch r.kind {
	case recordString:
		x.formula.cell.Text, x.formula.cell.Date = r.text(), false
		return x.out.put(x.formula.row, x.formula.column, x.formula.cell)
	case recordMulRK, recordMulBlank:
		// The last two bytes repeat the last column.
		for row, column := r.uint16(), r.uint16(); len(r.data) > 2; column++ {
			cell := x.look(r.uint16())
			if r.kind == recordMulRK {
				cell.Text = numberText(packedNumber(r.uint32()))
			}
			if err := x.put(row, column, cell); err != nil {
				return err
			}
		}
	case recordBlank, recordRK, recordNumber, recordFormula, recordLabelSST, recordLabel, recordRString, recordBoolErr:
		row, column, cell := r.uint16(), r.uint16(), x.look(r.uint16())
		var numeric bool
		cell.Text, numeric = x.value(r)
		cell.Date, cell.Formula = cell.Date && numeric, r.kind == recordFormula
		x.formula = block{row: row, column: column, cell: cell}
		return x.put(row, column, cell)
	}
	return nil
}

func (x *xlsSheet) put(row, column int, cell Cell) error {
	if cell.Date {
		cell.Text = dateText(cell.Text, x.from1904)
	}
	return x.out.put(row, column, cell)
}

func (x *xlsSheet) value(r *record) (text string, numeric bool) {
	// A truth value or an error is no use to any task, whichever it is.
	const unusable = "#"
	switch r.kind {
	case recordRK:
		return numberText(packedNumber(r.uint32())), true
	case recordNumber, recordFormula:
		bits := binary.LittleEndian.Uint64(r.take(8))
		if bits>>48 != 0xFFFF {
			return numberText(math.Float64frombits(bits)), true
		}
		if kind := bits & 0xFF; kind == 1 || kind == 2 {
			return unusable, false
		}
	case recordLabelSST:
		if index := r.uint32(); uint64(index) < uint64(len(x.shared)) {
			return x.shared[index], false
		}
		r.short = true
	case recordLabel, recordRString:
		return r.text(), false
	case recordBoolErr:
		return unusable, false
	}
	return "", false
}

func (w *workbook) look(index int) Cell {
	if index < len(w.looks) {
		return w.looks[index]
	}
	return Cell{}
}

// packedNumber reads an RK value: 30 bits of an integer or of a float, and a
// flag for hundredths.
func packedNumber(bits uint32) float64 {
	number := math.Float64frombits(uint64(bits&^3) << 32)
	if bits&2 != 0 {
		number = float64(int32(bits) >> 2)
	}
	if bits&1 != 0 {
		number /= 100
	}
	return number
}
