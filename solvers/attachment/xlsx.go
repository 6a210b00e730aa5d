package attachment

import (
	"bytes"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

// readXLSX takes values and styles from excelize, once the workbook is known
// to be within the limits.
func readXLSX(b *book, file *archive) error {
	checked, err := checkXLSX(file)
	if err != nil {
		return err
	}
	workbook, err := excelize.OpenReader(bytes.NewReader(checked.zipped), excelize.Options{
		RawCellValue: true, UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxHeld,
	})
	if err != nil {
		return damaged()
	}
	defer workbook.Close()
	settings, err := workbook.GetWorkbookProps()
	if err != nil {
		return damaged()
	}
	looks := xlsxLooks(workbook)
	for _, sheet := range checked.sheets {
		b.begin(sheet.name)
		if err := checked.layOut(b, sheet, looks); err != nil {
			return err
		}
		if err := readValues(b.rows, workbook, sheet.name, settings.Date1904 != nil && *settings.Date1904); err != nil {
			return damaged()
		}
	}
	return nil
}

// readValues fills the cells that were laid out.
func readValues(table Table, workbook *excelize.File, sheet string, from1904 bool) error {
	rows, err := workbook.Rows(sheet)
	if err != nil {
		return err
	}
	defer rows.Close()
	for _, cells := range table {
		if !rows.Next() {
			return damaged()
		}
		values, err := rows.Columns()
		if err != nil {
			return err
		}
		for column := range cells {
			var value string
			if column < len(values) {
				value = values[column]
			}
			switch cell := &cells[column]; {
			case cell.Text == pendingText:
				cell.Text = trimmed(value)
			case cell.Text == pendingNumber && cell.Date:
				cell.Text = dateText(value, from1904)
			case cell.Text == pendingNumber:
				cell.Text = storedNumber(value)
			}
		}
	}
	return nil
}

// xlsxLooks gives the look of a style by its number.
func xlsxLooks(workbook *excelize.File) func(style int) Cell {
	// The library gives no colours without a theme. Any will do to tell white.
	workbook.Theme = excelize.NewFile().Theme
	if styles := workbook.Styles.CellXfs; styles != nil {
		// Excel draws a cell's borders and fill whatever these say.
		for i := range styles.Xf {
			styles.Xf[i].ApplyBorder, styles.Xf[i].ApplyFill = nil, nil
		}
	}
	known := map[int]Cell{}
	return func(id int) Cell {
		look, ok := known[id]
		if ok {
			return look
		}
		if style, err := workbook.GetStyle(id); err == nil { // a style that is not there is a plain one
			look = lookOf(style)
			known[id] = look
		}
		return look
	}
}

func lookOf(style *excelize.Style) Cell {
	const solid = 1
	isWhite := slices.ContainsFunc(style.Fill.Color, func(colour string) bool { return strings.HasSuffix(strings.ToUpper(colour), "FFFFFF") })
	look := Cell{
		Date:   showsDate(style.NumFmt, ""),
		Filled: style.Fill.Type == "gradient" || style.Fill.Pattern > solid || style.Fill.Pattern == solid && !isWhite,
	}
	if style.CustomNumFmt != nil {
		look.Date = showsDate(style.NumFmt, *style.CustomNumFmt)
	}
	sides := map[string]*Line{"left": &look.Left, "right": &look.Right, "top": &look.Top, "bottom": &look.Bottom}
	for _, border := range style.Border {
		if side := sides[border.Type]; side != nil {
			*side = excelLine(border.Style)
		}
	}
	return look
}

// excelLine weighs one of Excel's line styles, which .xls and excelize number alike.
func excelLine(style int) Line {
	const thin, dashed, dotted, thick, hair, dashDot, dashDotDot = 1, 3, 4, 5, 7, 9, 11
	switch style {
	case 0:
		return NoLine
	case thin, dashed, dotted, hair, dashDot, dashDotDot:
		return Thin
	case thick:
		return Thick
	}
	return Medium
}
