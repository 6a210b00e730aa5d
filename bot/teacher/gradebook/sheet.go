package gradebook

import (
	"time"

	"github.com/xuri/excelize/v2"
)

type column struct {
	title string
	width float64
}

// row holds strings, integers and times; nil, "" and the zero time are empty cells.
type row []any

type sheet struct {
	name    string
	columns []column
	rows    []row
}

type styles struct{ header, text, date int }

func addStyles(file *excelize.File) (s styles, err error) {
	const asText = 49 // so that editing a cell does not make a formula of it either
	dateFormat := "dd.mm.yyyy hh:mm"
	if s.header, err = file.NewStyle(&excelize.Style{
		Font: &excelize.Font{Bold: true}, Alignment: &excelize.Alignment{WrapText: true, Vertical: "top"},
	}); err != nil {
		return s, err
	}
	if s.text, err = file.NewStyle(&excelize.Style{NumFmt: asText}); err != nil {
		return s, err
	}
	s.date, err = file.NewStyle(&excelize.Style{CustomNumFmt: &dateFormat})
	return s, err
}

func writeSheets(file *excelize.File, zone *time.Location, sheets ...sheet) error {
	look, err := addStyles(file)
	if err != nil {
		return err
	}
	if err := file.SetSheetName(file.GetSheetName(0), sheets[0].name); err != nil {
		return err
	}
	for _, each := range sheets {
		if _, err := file.NewSheet(each.name); err != nil {
			return err
		}
		if err := each.write(file, look, zone); err != nil {
			return err
		}
	}
	return nil
}

func (s sheet) write(file *excelize.File, look styles, zone *time.Location) error {
	stream, err := file.NewStreamWriter(s.name)
	if err != nil {
		return err
	}
	var header row
	for i, each := range s.columns {
		header = append(header, excelize.Cell{StyleID: look.header, Value: each.title})
		if err := stream.SetColWidth(i+1, i+1, each.width); err != nil {
			return err
		}
	}
	if err := stream.SetPanes(&excelize.Panes{Freeze: true, XSplit: 1, YSplit: 1, TopLeftCell: "B2", ActivePane: "bottomRight"}); err != nil {
		return err
	}
	for i, cells := range append([]row{header}, s.rows...) {
		for j, value := range cells {
			cells[j] = look.cell(value, zone)
		}
		first, err := excelize.CoordinatesToCellName(1, i+1)
		if err != nil {
			return err
		}
		if err := stream.SetRow(first, cells); err != nil {
			return err
		}
	}
	return stream.Flush()
}

func (s styles) cell(value any, zone *time.Location) any {
	switch value := value.(type) {
	case string:
		if value == "" {
			return nil
		}
		return excelize.Cell{StyleID: s.text, Value: value}
	case time.Time:
		if value.IsZero() {
			return nil
		}
		// A spreadsheet's date has no zone: it gets the school's wall clock.
		return excelize.Cell{StyleID: s.date, Value: value.In(zone).Truncate(time.Second)}
	}
	return value
}
