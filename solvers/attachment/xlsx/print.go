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

// layOut must come before the rows are written.
func (w writer) layOut(sheet Sheet) error {
	width := 0
	for _, each := range sheet.Widths[1:] {
		width += each
	}
	across := 1 + width/(pageWidth-sheet.Widths[0])
	name := "'" + strings.ReplaceAll(sheet.Name, "'", "''") + "'"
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
