package clusters

import (
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// shownDigits of a fraction are enough to follow a value to its whole part.
const shownDigits = 6

func say(key string, args task.Args) task.Note { return task.Say("exam/27-teach."+key, args) }

func signed(value float64, digits int) string {
	return strings.Replace(written(value, digits), "-", "−", 1)
}

func placeText(p point, digits int) string {
	return "(" + signed(p.X, digits) + "; " + signed(p.Y, digits) + ")"
}

func (w worked) Form() task.Note {
	return say("form", task.Args{"Count": len(strings.Fields(w.Answer())), "Two": len(w.parts) == 2})
}

// splitArgs tells how a file is parted. The sizes are kept back where they are the answer.
func (w worked) splitArgs(index int) task.Args {
	o := w.outcomes[index]
	var centres []string
	for _, c := range o.clusters {
		centres = append(centres, placeText(c.centre, shownDigits))
	}
	return exam.With(w.fileArgs(index), task.Args{
		"Sizes": o.split.sizes(), "Dropped": len(o.split.anomalies), "Members": len(w.parts[index].data.points) - len(o.split.anomalies),
		"Secret":  slices.ContainsFunc(w.parts[index].items, func(it item) bool { return it.Is.Of == size }),
		"Centres": centres, "Rough": placeText(o.clusters[0].centre, 2), "Mean": w.centre == meanPoint, "Anti": w.centre == anticentre,
		"Step": written(o.split.step(), -1), "Stragglers": o.split.hasStragglers(),
	})
}

func (w worked) Checkpoints() []task.Note {
	var sizes, centres []task.Note
	for i := range w.parts {
		sizes, centres = append(sizes, say("sizes", w.splitArgs(i))), append(centres, say("first-centre", w.splitArgs(i)))
	}
	return append([]task.Note{say("together", task.Args{"Notes": sizes})}, centres...)
}

func (w worked) Hints() []task.Hint {
	first := w.splitArgs(0)
	parting := task.Hint{Note: say("hint-split", first), Expect: w.outcomes[0].split.sizes(), Because: say("sizes", first)}
	if first["Secret"] == true {
		parting.Expect = []int64{int64(len(w.parts[0].data.points) - len(w.outcomes[0].split.anomalies))}
	}
	centre := task.Hint{Note: say("hint-centre", first), Expect: []int64{2}, Because: say("because-centre", first)}
	switch w.centre {
	case meanPoint:
		centre.Expect = []int64{4}
	case anticentre:
		centre.Expect = []int64{9}
	}
	return []task.Hint{
		{Note: say("hint-plot", first)}, parting, centre,
		{Note: say("hint-finish", task.Args{"Checkpoint": say("first-centre", first), "Two": len(w.parts) == 2})},
		{Note: w.answerNote()},
	}
}

func (w worked) answerNote() task.Note {
	return say("answer", task.Args{"Answer": w.Answer(), "Lines": w.lines(), "Two": len(w.parts) == 2})
}

func (w worked) Steps() []task.Step {
	var steps []task.Step
	for i, o := range w.outcomes {
		args := w.splitArgs(i)
		steps = append(steps, task.Step{
			Note: say("split", exam.With(w.splitArgs(i), task.Args{"First": i == 0})), Figure: o.scatter(), Simpler: say("simpler-split", args),
		})
		if i == 0 {
			steps = append(steps, task.Step{Note: w.centreNote(o.clusters[0]), Simpler: say("because-centre", args)})
		}
		steps = append(steps, task.Step{
			Note: say("values", exam.With(args, task.Args{"Values": w.valueNotes(i)})), Simpler: say("simpler-values", nil), GivesAnswer: true,
		})
	}
	return append(steps, task.Step{Note: w.answerNote()})
}

// centreNote compares the centre's sum of distances with those of a near and a far point.
func (w worked) centreNote(c cluster) task.Note {
	sorted := byDistance(c.centre, c.points)
	var rows []task.Note
	for _, p := range slices.Compact([]point{sorted[len(sorted)-1], sorted[len(sorted)/4], sorted[0]}) {
		total, _ := w.metric.total(p, c.points)
		rows = append(rows, say("total", task.Args{"Point": placeText(p, 2), "Total": written(total, 2)}))
	}
	return say("centre", task.Args{
		"Rows": rows, "Mean": w.centre == meanPoint, "Anti": w.centre == anticentre, "Size": len(c.points), "Centre": placeText(c.centre, 2),
	})
}

func (w worked) valueNotes(index int) []task.Note {
	o := w.outcomes[index]
	var notes []task.Note
	for i, it := range w.parts[index].items {
		digits := shownDigits
		if it.Is.isCount() {
			digits = 0
		}
		var terms []string
		for _, term := range o.terms[i] {
			terms = append(terms, signed(term, digits))
		}
		notes = append(notes, say("value", exam.With(it.args(), task.Args{
			"Terms": terms, "Added": strings.ReplaceAll(strings.Join(terms, " + "), "+ −", "− "), "Over": string(it.Is.Over),
			"Value": signed(o.values[i], digits), "Scaled": signed(o.values[i]*float64(it.Scale), 3), "Negative": o.values[i] < 0,
			"Number": strings.Fields(o.line)[i],
		})))
	}
	return notes
}

func (o outcome) scatter() task.Figure {
	figure := task.Scatter{Groups: o.split.clusters, Crossed: o.split.anomalies}
	for _, c := range o.clusters {
		figure.Centres = append(figure.Centres, c.centre)
	}
	figure.Legend = []task.LegendEntry{{
		Sample: task.Cell{Mark: "1–" + strconv.Itoa(len(o.clusters))}, Meaning: say("legend-centre", nil),
	}}
	if len(figure.Crossed) > 0 {
		figure.Legend = append(figure.Legend, task.LegendEntry{Sample: task.Cell{Mark: "×"}, Meaning: say("legend-anomaly", nil)})
	}
	return figure
}
