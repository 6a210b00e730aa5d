package olympiad

import (
	"slices"

	"egebot/solvers/task"
)

const (
	rowsPerStep = 17
	// shownSegments is how many segments of one row are worked through.
	shownSegments = 6
	// longestShown is the longest output, in characters, that a hint prints.
	longestShown = 400
)

// tellingRow is the row that gains most over the obvious stretch.
func (r stretchResult) tellingRow() int {
	best := 0
	for row := range r.rows {
		if r.gain(row) > r.gain(best) {
			best = row
		}
	}
	return best
}

func (r stretchResult) total() task.Args {
	beauty := 0
	for _, row := range r.stretched {
		beauty += r.beauty(row)
	}
	args := task.Args{"Beauty": beauty, "Rows": len(r.rows), "Length": len(r.stretched[0]), "Short": false, "Output": ""}
	if output := r.output(); len(output) <= longestShown {
		args["Short"], args["Output"] = true, output
	}
	return args
}

func (r stretchResult) hints() []task.Hint {
	row := r.tellingRow()
	pixel := shade(r.rows[row][0])
	return []task.Hint{
		question("olympiad/d.hint-sum", "olympiad/d.hint-sum-why",
			task.Args{"Row": row + 1, "Pixel": pixel, "Factor": r.factor, "Sum": pixel * r.factor}, int64(pixel*r.factor)),
		hint("olympiad/d.hint-repeats", task.Args{"Row": row + 1, "Gain": r.gain(row)}),
		question("olympiad/d.hint-ends", "olympiad/d.hint-ends-why", nil, shades*shades),
		hint("olympiad/d.hint-table", nil),
		hint("olympiad/d.hint-algorithm", nil),
		hint("olympiad/d.hint-answer", r.total()),
	}
}

func (r stretchResult) explain() []task.Step {
	exceptions := make([]task.Note, len(r.exceptions))
	for i, e := range r.exceptions {
		exceptions[i] = task.Say("olympiad/d.exception", task.Args{"A": e.a, "B": e.b, "Score": e.score, "Usual": bestScore - (e.a-e.b)*(e.a-e.b)})
	}
	steps := []task.Step{
		step("olympiad/d.step-rules", task.Args{"Factor": r.factor, "Exceptions": exceptions}),
		step("olympiad/d.step-method", task.Args{"Factor": r.factor}),
		r.workRow(r.tellingRow()),
	}
	lines := make([]task.Note, len(r.rows))
	for i, row := range r.stretched {
		lines[i] = task.Say("olympiad/d.row", task.Args{"Row": i + 1, "Beauty": r.beauty(row), "Gain": r.gain(i)})
	}
	for page := range slices.Chunk(lines, rowsPerStep) {
		steps = append(steps, step("olympiad/d.step-rows", task.Args{"Rows": page}))
	}
	return append(steps, step("olympiad/d.step-total", r.total()))
}

// workRow adds up a row's beauty, segment by segment.
func (r stretchResult) workRow(i int) task.Step {
	row, stretched := r.rows[i], r.stretched[i]
	segments := make([]task.Note, min(len(row), shownSegments))
	for j := range segments {
		start := j * r.factor
		segment := stretched[start:][:r.factor]
		segments[j] = task.Say("olympiad/d.segment", task.Args{
			"Pixel": shade(row[j]), "Segment": segment, "Inner": r.beauty(segment),
			"Joins": j > 0, "Border": r.beauty(stretched[max(start-1, 0) : start+1]),
		})
	}
	beauty := r.beauty(stretched)
	return step("olympiad/d.step-row", task.Args{
		"Row": i + 1, "Pixels": row, "Segments": segments, "Beauty": beauty, "Gain": r.gain(i), "Repeated": beauty - r.gain(i),
		"Unlisted": len(row) - len(segments), "Rest": beauty - r.beauty(stretched[:len(segments)*r.factor]),
	})
}
