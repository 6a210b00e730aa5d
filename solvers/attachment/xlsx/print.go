package xlsx

import (
	"errors"
	"fmt"
	"strings"

	"github.com/xuri/excelize/v2"
)

const (
	paperA4 = 9
	// pageWidth is how many characters stay legible across a page on its side.
	pageWidth = 200
	// margin is in inches.
	margin = 0.4
)

// Paper says how a sheet is printed. The zero value leaves that to the program.
type Paper int

const (
	// Printed lays the sheet out for A4, with the first row and column on every page.
	Printed Paper = iota + 1
	// ScreenOnly keeps the sheet out of a print of the whole book.
	ScreenOnly
)

// layOut must come before the rows are written.
func (w writer) layOut(sheet Sheet) error {
	name := "'" + strings.ReplaceAll(sheet.Name, "'", "''") + "'"
	switch sheet.Paper {
	case Printed:
		return w.fitToA4(sheet, name)
	case ScreenOnly:
		// The format cannot say "no area", so the area is an empty cell.
		return w.SetDefinedName(&excelize.DefinedName{
			Name: "_xlnm.Print_Area", Scope: sheet.Name, RefersTo: fmt.Sprintf("%s!$A$%d", name, len(sheet.Rows)+2),
		})
	}
	return nil
}

func (w writer) fitToA4(sheet Sheet, name string) error {
	width := 0
	for _, each := range sheet.Widths[1:] {
		width += each
	}
	across := 1 + width/(pageWidth-sheet.Widths[0])
	return errors.Join(
		w.SetSheetProps(sheet.Name, &excelize.SheetPropsOptions{FitToPage: new(true)}),
		w.SetPageLayout(sheet.Name, &excelize.PageLayoutOptions{
			Size: new(paperA4), Orientation: new("landscape"), FitToWidth: &across, FitToHeight: new(0),
		}),
		w.SetPageMargins(sheet.Name, &excelize.PageLayoutMarginsOptions{
			Left: new(margin), Right: new(margin), Top: new(margin), Bottom: new(margin),
		}),
		w.SetDefinedName(&excelize.DefinedName{
			Name: "_xlnm.Print_Titles", Scope: sheet.Name, RefersTo: fmt.Sprintf("%[1]s!$A:$A,%[1]s!$1:$1", name),
		}))
}
