package media

import (
	"egebot/solvers/exam/measure"
	"egebot/solvers/task"
)

var (
	memoryUnits = []measure.Unit{measure.Byte, measure.Kbyte, measure.Mbyte, measure.Gbyte, measure.Bit, measure.Tbyte}
	timeUnits   = []measure.Unit{measure.Second, measure.Minute, measure.Hour, measure.Day}
)

var topic = &measure.Topic{
	Model: model, Restate: restate, Idea: idea, Sample: sample,
	Order: []measure.Role{
		width, height, density, colours, colourDepth, cell, payload, parity, alphaLevels, alphaBits, frames,
		channels, rate, depth, levels, duration, eachDuration, wholeDuration, source, cutBy, cutTo, cutTimes, grownBy, header, squeezedHeader,
		count, interval, period, size, memory, speed, time, flow, card, cardsUsed, onLast, saved, growth, fall,
	},
	Continuous: []measure.Role{
		rate, duration, eachDuration, wholeDuration, cutBy, header, source, size, memory, speed, time, saved, growth, fall,
	},
	Units: map[measure.Role][]measure.Unit{
		source: memoryUnits, size: memoryUnits, memory: memoryUnits, header: memoryUnits, saved: memoryUnits,
		duration: timeUnits, eachDuration: timeUnits, wholeDuration: timeUnits, time: timeUnits,
		rate: {measure.Hertz, measure.Kilohertz}, speed: {measure.Bit, measure.Byte, measure.Kbyte, measure.Mbyte},
		depth: {measure.Bit}, colourDepth: {measure.Bit}, alphaBits: {measure.Bit},
	},
	Implied: map[measure.Role]measure.Extreme{
		count: measure.Greatest, flow: measure.Greatest, duration: measure.Greatest, depth: measure.Greatest, colourDepth: measure.Greatest,
		size: measure.Least, memory: measure.Least,
	},
	Palettes: []measure.Role{colours, alphaLevels, levels},
	Slips:    []string{slipAlpha, slipHeader, slipChannels, slipPercent, slipSquare, slipSpeed, slipColours, slipSplit},
	AskKey:   "exam/7-read.ask-", NameKey: "exam/7-teach.name-", SlipKey: "exam/7-teach.slip-",
}

func restate(given []measure.Fact) []task.Note {
	var lines []task.Note
	for i, fact := range given {
		if fact.Of == second && (i == 0 || given[i-1].Of != second) && len(given) > 1 {
			lines = append(lines, task.Say("exam/7-read.second", nil))
		}
		_, isDoubtful := measure.Unflattened(fact.Amount)
		args := task.Args{"Amount": fact.Note(), "N": fact.Num, "Exactly": isDoubtful, "Inches": fact.Trait == inInches, "Next": task.Note{}}
		if i+1 < len(given) {
			args["Next"] = given[i+1].Note()
		}
		switch {
		case fact.Trait == isFactor:
			lines = append(lines, restateFactor(fact))
		case fact.Role != height && fact.Role != parity:
			lines = append(lines, task.Say("exam/7-read.fact-"+string(fact.Role), args))
		}
	}
	return lines
}

func restateFactor(fact measure.Fact) task.Note {
	times := measure.Amount{Num: max(fact.Num, fact.Den), Den: min(fact.Num, fact.Den)}
	ending := times.Num
	if times.Den > 1 {
		ending = 2 // a fraction takes the form that 2 does
	}
	return task.Say("exam/7-read.factor", task.Args{
		"Name": task.Say("exam/7-read.factor-"+string(fact.Role), nil), "Times": times.Note(), "N": ending, "More": fact.Num > fact.Den,
	})
}

func idea(facts []measure.Fact) task.Note {
	if hasSecond(facts) && !measure.Has(facts, saved) {
		return task.Say("exam/7-teach.idea-compare", task.Args{"Scan": measure.Has(facts, density), "Time": measure.Has(facts, time, flow)})
	}
	return task.Say("exam/7-teach.idea", task.Args{
		"Picture": measure.Has(facts, width), "Sound": measure.Has(facts, rate), "Video": measure.Has(facts, frames),
		"Cut": measure.Has(facts, cuts...), "Header": measure.Has(facts, header), "Time": measure.Has(facts, time),
		"Cards": measure.Has(facts, card), "Saved": measure.Has(facts, saved),
	})
}

func given(role measure.Role, n int, unit measure.Unit) measure.Fact {
	return measure.Fact{Role: role, Amount: measure.Whole(int64(n), unit)}
}

func asked(role measure.Role, wanted measure.Extreme, unit measure.Unit) measure.Fact {
	return measure.Fact{Role: role, Asked: true, Extreme: wanted, Amount: measure.Amount{Unit: unit}}
}

func sample(facts []measure.Fact) []measure.Fact {
	if measure.Has(facts, rate, channels) {
		return []measure.Fact{
			given(channels, 2, ""), given(rate, 1, measure.Kilohertz), given(depth, 8, measure.Bit), given(duration, 3, measure.Second),
			asked(size, 0, measure.Byte),
		}
	}
	return []measure.Fact{given(width, 8, ""), given(height, 5, ""), given(colours, 5, ""), asked(size, 0, measure.Byte)}
}
