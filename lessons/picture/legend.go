package picture

import "egebot/solvers/task"

const (
	legendGap        = 24
	legendLineHeight = 38
	legendRowGap     = 10
	sampleWidth      = 96
	sampleHeight     = 44
	meaningIndent    = sampleWidth + 18
)

type legendRow struct {
	sample task.Cell
	lines  []string
}

func (r legendRow) height() float64 {
	return sampleHeight + legendLineHeight*float64(max(len(r.lines), 1)-1) + legendRowGap
}

func (c *canvas) layOutLegend(legend []task.LegendEntry) (rows []legendRow, height float64) {
	for _, entry := range legend {
		row := legendRow{entry.Sample, c.wrap(c.say(entry.Meaning), noteStyle, innerWidth-meaningIndent)}
		rows = append(rows, row)
		height += row.height()
	}
	if len(rows) > 0 {
		height += legendGap - legendRowGap
	}
	return rows, height
}

func (c *canvas) drawLegend(rows []legendRow, top float64) {
	top += legendGap
	for _, row := range rows {
		sample := box{margin, top, sampleWidth, sampleHeight}
		c.tile(sample, row.sample)
		c.label(markOrText(row.sample), markStyle, sample)
		for i, line := range row.lines {
			c.write(line, noteStyle, margin+meaningIndent, sample.centreY()+float64(i)*legendLineHeight)
		}
		top += row.height()
	}
}

// markOrText is what a cell shows where it has room for one line.
func markOrText(cell task.Cell) string {
	if cell.Mark != "" {
		return cell.Mark
	}
	return cell.Text
}
