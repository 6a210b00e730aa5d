package clusters

import (
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

func (p problem) fileArgs(index int) task.Args {
	each := p.parts[index]
	return task.Args{
		"File": letter(index, len(p.parts)), "Name": exam.Quote(each.data.name), "Points": len(each.data.points),
		"Clusters": each.clusters, "HasAnomalies": each.hasAnomalies, "Anomalies": each.anomalies,
	}
}

func (p problem) Restate() []task.Note {
	notes := []task.Note{task.Say("exam/27-read.centre", task.Args{
		"Mean": p.centre == meanPoint, "Anti": p.centre == anticentre, "Metric": int(p.metric),
	})}
	if p.gap > 0 {
		notes = append(notes, task.Say("exam/27-read.gap", task.Args{"Gap": written(p.gap, -1)}))
	}
	for _, of := range []measure{scatter, density} {
		asks := func(each part) bool {
			return slices.ContainsFunc(each.items, func(it item) bool { return it.Is.Of == of })
		}
		if slices.ContainsFunc(p.parts, asks) {
			notes = append(notes, task.Say("exam/27-read.define-"+string(of), nil))
		}
	}
	for i := range p.parts {
		notes = append(notes, task.Say("exam/27-read.file", p.fileArgs(i)))
	}
	if p.truncates {
		notes = append(notes, task.Say("exam/27-read.truncates", nil))
	}
	for i, each := range p.parts {
		if len(each.data.points) > 0 {
			notes = append(notes, task.Say("exam/27-read.used", p.fileArgs(i)))
		}
	}
	return notes
}

func (q quantity) note() task.Note {
	if q.Over == ofBoth || q.Over == apart {
		return task.Say("exam/27-read.of-both", task.Args{"Of": string(q.Of)})
	}
	if q.Over == extremesApart {
		return task.Say("exam/27-read.of-extremes", task.Args{"Of": string(q.Of)})
	}
	isOne := !slices.Contains([]aggregate{mean, sum, least, greatest}, q.Over)
	return task.Say("exam/27-read.of-"+string(q.Of), task.Args{
		"Over": task.Say("exam/27-read.over-"+string(q.Over), nil), "One": isOne, "Widest": q.Over == greatest,
		"Origin": q.To == point{}, "X": written(q.To.X, -1), "Y": written(q.To.Y, -1), "Reach": written(q.Reach, -1),
	})
}

func (it item) args() task.Args {
	return task.Args{
		"Name": it.Name, "Is": it.Is.note(), "Scale": it.Scale, "Absolute": it.Absolute,
		"Count": it.Is.isCount() && it.Scale == 1 && !it.Absolute,
	}
}

func (p problem) Asks() task.Note {
	var wanted, lines []task.Note
	for i, each := range p.parts {
		var defined, items []task.Note
		for _, it := range each.items {
			defined = append(defined, task.Say("exam/27-read.definition", it.args()))
			items = append(items, task.Say("exam/27-read.item", it.args()))
		}
		wanted = append(wanted, task.Say("exam/27-read.wanted", exam.With(p.fileArgs(i), task.Args{"Defined": defined})))
		lines = append(lines, task.Say("exam/27-read.line", exam.With(p.fileArgs(i), task.Args{"Items": items, "First": i == 0})))
	}
	return task.Say("exam/27-read.asks", task.Args{"Wanted": wanted, "Lines": lines})
}
