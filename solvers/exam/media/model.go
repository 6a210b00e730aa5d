package media

import (
	"cmp"
	"slices"

	"egebot/solvers/exam/measure"
)

const (
	slipAlpha    = "7-alpha"
	slipHeader   = "7-header"
	slipChannels = "7-channels"
	slipPercent  = "7-percent"
	slipSquare   = "7-square"
	slipColours  = "7-colours"
	slipSplit    = "7-split"
	slipSpeed    = "7-speed"
)

type term = measure.Term

func model(s *measure.Sheet) measure.Equation {
	switch {
	case s.Has(saved):
		return saving(s)
	case hasSecond(s.Facts()):
		return comparing(s)
	case s.Has(card):
		return filling(s)
	}
	return storing(s)
}

func hasSecond(facts []measure.Fact) bool {
	return slices.ContainsFunc(facts, func(f measure.Fact) bool { return f.Of == second })
}

// storing compares the files with a memory, or with what a channel passes in a time.
func storing(s *measure.Sheet) measure.Equation {
	files := s.Get(count, "", "")
	if s.Has(interval) && files == nil {
		files = s.Step("count", "", "", measure.Down(measure.Divide(s.Need(period, "", measure.Second), s.Need(interval, "", measure.Second))))
	}
	body, head := content(s, ""), heading(s)
	var need *term
	switch {
	case s.Has(wholeDuration) && s.Has(memory, time) && !s.Has(squeezedHeader):
		if need = body; head != nil {
			need = measure.Plus(body, s.Step("headers", "", measure.Bit, measure.Times(head, files)))
		}
	case files == nil || s.Has(memory, time):
		need = measure.Times(s.Step("file", "", measure.Bit, measure.Plus(body, head)), files)
	default:
		need = s.Or(nil, memory, "")
	}
	limit, bound := capacity(s, "")
	return measure.Equation{Need: s.Step("total", "", measure.Bit, need), Limit: s.Or(limit, memory, ""), Bound: bound}
}

// heading gives the header that is added after compression, or nil.
func heading(s *measure.Sheet) *term {
	if head := s.Get(header, "", measure.Bit); !s.Slips(slipHeader) && !s.Has(squeezedHeader) {
		return head
	}
	return nil
}

// capacity is the room that a version has, in bits, or nil.
func capacity(s *measure.Sheet, of string) (*term, measure.Bound) {
	if seconds, bound := s.Limit(time, of, measure.Second); seconds != nil {
		return s.Step("sent", of, measure.Bit, measure.Times(s.Need(speed, of, measure.Bit), seconds)), bound
	}
	if limit, bound := s.Limit(memory, of, measure.Bit); limit != nil {
		return limit, bound
	}
	return s.Limit(size, of, measure.Bit)
}

// content is the size of a file without its header.
func content(s *measure.Sheet, of string) *term {
	var raw *term
	switch isPicture, isSound := s.Has(width), s.Has(rate, channels, depth); {
	case s.Has(frames):
		perSecond := measure.Times(picture(s, of), inherited(s, frames, of, ""))
		if isSound {
			perSecond = measure.Plus(perSecond, sound(s, of))
		}
		raw = lasting(s, of, perSecond)
	case isPicture:
		raw = picture(s, of)
	case isSound:
		raw = lasting(s, of, sound(s, of))
	default:
		raw = s.Or(s.Get(source, of, measure.Bit), width, of)
	}
	if s.Get(squeezedHeader, "", "") != nil {
		raw = s.Step("file", of, measure.Bit, measure.Plus(raw, s.Need(header, "", measure.Bit)))
	}
	return s.Step("packed", of, measure.Bit, compressed(s, of, raw))
}

// inherited gives a quantity of a version. What the second does not state is as in the first.
func inherited(s *measure.Sheet, role measure.Role, of string, in measure.Unit) *term {
	switch fact := s.Fact(role, of); {
	case fact.Trait == isFactor && of == second:
		before, after := ratio(s, role, in)
		return s.Step(string(role), of, in, measure.Divide(measure.Times(s.Need(role, "", in), after), before))
	case fact.Role == "":
		return s.Need(role, "", in)
	case fact.Trait == isFactor:
		return s.Or(nil, role, of)
	}
	return s.Need(role, of, in)
}

func picture(s *measure.Sheet, of string) *term {
	pixels := measure.Times(inherited(s, width, of, ""), inherited(s, height, of, ""))
	if s.Fact(width, "").Trait == inInches && s.Fact(width, second).Role == "" {
		dots := inherited(s, density, of, "")
		pixels = measure.Times(pixels, dots, dots)
	}
	bits := colourBits(s, of)
	if bits == nil {
		bits = s.Or(colourBits(s, ""), colours, of)
	}
	if s.Has(cell, payload) {
		bits = inCells(s, bits)
	}
	alpha := s.Get(alphaBits, "", measure.Bit)
	if levels := s.Get(alphaLevels, "", ""); levels != nil && alpha == nil {
		alpha = s.Step("alpha-bits", "", measure.Bit, measure.BitsFor(levels))
	}
	if !s.Slips(slipAlpha) {
		bits = s.Step("pixel", of, measure.Bit, measure.Plus(bits, alpha))
	}
	return s.Step("picture", of, measure.Bit, measure.Times(s.Step("pixels", of, "", pixels), bits))
}

// colourBits is nil if a version has neither a palette nor a depth.
func colourBits(s *measure.Sheet, of string) *term {
	if s.Fact(colourDepth, of).Role != "" {
		return inherited(s, colourDepth, of, measure.Bit)
	}
	palette := s.Get(colours, of, "")
	if palette == nil || s.Slips(slipColours) && palette.Known() {
		return palette
	}
	return s.Step("colour-depth", of, measure.Bit, measure.BitsFor(palette))
}

// inCells gives the bits of a colour that is stored in whole cells.
func inCells(s *measure.Sheet, bits *term) *term {
	useful, whole := s.Get(cell, "", ""), s.Get(cell, "", "")
	if s.Has(payload) {
		useful = s.Need(payload, "", "")
		whole = measure.Plus(useful, s.Need(parity, "", ""))
	}
	disagree := s.Has(cell) && s.Has(payload) && s.Fact(cell, "").Num != s.Fact(payload, "").Num+s.Fact(parity, "").Num
	if disagree || s.Has(alphaBits, alphaLevels) {
		return s.Or(nil, colourDepth, "")
	}
	cells := s.Step("cells", "", "", measure.Up(measure.Divide(bits, s.Or(useful, cell, ""))))
	return s.Step("pixel", "", measure.Bit, measure.Times(cells, whole))
}

// sound gives the bits of one second.
func sound(s *measure.Sheet, of string) *term {
	tracks := inherited(s, channels, of, "")
	if s.Slips(slipChannels) {
		tracks = nil
	}
	var bits *term
	if s.Has(levels) && !s.Has(depth) {
		bits = s.Step("depth", of, measure.Bit, measure.BitsFor(inherited(s, levels, of, "")))
	} else {
		bits = inherited(s, depth, of, measure.Bit)
	}
	return s.Step("sound", of, measure.Bit, measure.Times(tracks, inherited(s, rate, of, measure.Hertz), bits))
}

func lasting(s *measure.Sheet, of string, perSecond *term) *term {
	seconds := cmp.Or(s.Get(wholeDuration, "", measure.Second), s.Get(eachDuration, "", measure.Second))
	if seconds == nil {
		seconds = inherited(s, duration, of, measure.Second)
	}
	return s.Step("record", of, measure.Bit, measure.Times(s.Step("second", of, measure.Bit, perSecond), seconds))
}

func compressed(s *measure.Sheet, of string, raw *term) *term {
	hundred := measure.Number(100)
	share := func(percent *term) *term { return measure.Divide(measure.Times(raw, percent), hundred) }
	if percent := s.Get(cutBy, of, ""); percent != nil {
		if s.Slips(slipPercent) {
			return share(percent)
		}
		return share(measure.Minus(hundred, percent))
	}
	if percent := s.Get(grownBy, of, ""); percent != nil {
		if s.Slips(slipPercent) {
			return share(measure.Minus(hundred, percent))
		}
		return measure.Divide(measure.Times(raw, hundred), measure.Plus(hundred, percent))
	}
	if percent := s.Get(cutTo, of, ""); percent != nil {
		return share(percent)
	}
	return measure.Divide(raw, s.Get(cutTimes, of, ""))
}

// saving finds what a smaller version saves.
func saving(s *measure.Sheet) measure.Equation {
	before := content(s, "")
	each := s.Step("gain", "", measure.Bit, measure.Minus(before, content(s, second)))
	limit, bound := s.Limit(saved, "", measure.Bit)
	return measure.Equation{Need: s.Step("gains", "", measure.Bit, measure.Times(each, s.Get(count, "", ""))), Limit: limit, Bound: bound}
}

// filling puts whole files on one card after another.
func filling(s *measure.Sheet) measure.Equation {
	one := measure.Number(1)
	file := s.Step("file", "", measure.Bit, measure.Plus(content(s, ""), heading(s)))
	share := measure.Divide(s.Need(card, "", measure.Bit), file)
	if !s.Slips(slipSplit) {
		share = measure.Down(share)
	}
	fit := s.Step("fit", "", "", share)
	files := s.Need(count, "", "")
	switch {
	case !fit.Known():
		return measure.Equation{Need: one, Limit: one}
	case s.Fact(onLast, "").Asked:
		full := s.Step("full", "", "", measure.Down(measure.Divide(measure.Minus(files, one), fit)))
		return measure.Equation{Need: measure.Minus(files, measure.Times(full, fit)), Limit: s.Need(onLast, "", "")}
	case s.Fact(cardsUsed, "").Asked:
		return measure.Equation{Need: s.Step("cards", "", "", measure.Up(measure.Divide(files, fit))), Limit: s.Need(cardsUsed, "", "")}
	}
	full := s.Step("full", "", "", measure.Minus(s.Need(cardsUsed, "", ""), one))
	return measure.Equation{Need: measure.Plus(measure.Times(full, fit), s.Need(onLast, "", "")), Limit: files}
}

// comparing gets the second version from the first, by how many times each factor has changed.
func comparing(s *measure.Sheet) measure.Equation {
	unit, role := s.Fact(size, "").Unit, size
	if s.Has(time) {
		unit, role = s.Fact(time, "").Unit, time
	}
	if s.Has(flow) {
		unit, role = "", flow
	}
	if s.Has(frames) && s.Has(rate, channels) {
		s.Or(nil, size, second) // a picture and a sound add up, so they are no product
	}
	var gains, losses []*term
	change := func(before, after *term) { gains, losses = append(gains, after), append(losses, before) }
	for _, each := range []struct {
		role measure.Role
		unit measure.Unit
	}{
		{width, ""}, {height, ""}, {density, ""}, {frames, ""},
		{channels, ""}, {rate, measure.Hertz}, {depth, measure.Bit}, {duration, measure.Second},
	} {
		before, after := ratio(s, each.role, each.unit)
		if change(before, after); each.role == density && !s.Slips(slipSquare) {
			change(before, after)
		}
	}
	if before, after := colourBits(s, ""), s.Fact(colourDepth, second); after.Trait == isFactor {
		change(ratio(s, colourDepth, measure.Bit))
	} else if bits := colourBits(s, second); bits != nil {
		change(s.Or(before, colours, ""), bits)
	}
	if role != size {
		before, after := ratio(s, speed, measure.Bit)
		if !s.Slips(slipSpeed) {
			before, after = after, before
		}
		change(before, after)
	}
	hundred := measure.Number(100)
	for of, list := range map[string]*[]*term{"": &losses, second: &gains} {
		if left := compressed(s, of, hundred); left != hundred {
			*list = append(*list, s.Step("share", of, "", measure.Divide(left, hundred)))
		}
	}
	if role == flow {
		gains, losses = losses, gains // the longer one file takes, the fewer are sent
	}
	gain, loss := s.Step("grown", "", "", measure.Times(gains...)), s.Step("shrunk", "", "", measure.Times(losses...))
	if s.Fact(role, second).Trait == isFactor || isRatioAsked(s, role) {
		before, after := ratio(s, role, unit)
		one := measure.Number(1)
		if before != nil {
			gain, loss, after = loss, gain, before
		}
		return measure.Equation{Need: s.Step("change", "", "", measure.Divide(cmp.Or(gain, one), loss)), Limit: s.Or(after, role, second)}
	}
	limit, bound := s.Limit(role, second, unit)
	need := measure.Divide(measure.Times(s.Need(role, "", unit), gain), loss)
	if role == flow {
		return measure.Equation{Need: s.Or(limit, role, second), Limit: s.Step("room", "", "", need), Bound: -bound}
	}
	return measure.Equation{Need: s.Step(string(role), second, unit, need), Limit: s.Or(limit, role, second), Bound: bound}
}

func isRatioAsked(s *measure.Sheet, role measure.Role) bool {
	return cmp.Or(s.Fact(growth, second).Trait, s.Fact(fall, second).Trait) == string(role)
}

// ratio gives two terms that are as a quantity's first and second values. Both are nil if it stays as it was.
func ratio(s *measure.Sheet, role measure.Role, in measure.Unit) (before, after *term) {
	fact := s.Fact(role, second)
	switch {
	case isRatioAsked(s, role):
		return s.Get(fall, second, ""), s.Get(growth, second, "")
	case s.Fact(role, "").Trait == isFactor:
		return nil, nil
	case fact.Role == "":
		s.Get(role, "", in)
		return nil, nil
	case fact.Trait != isFactor:
		return s.Need(role, "", in), s.Need(role, second, in)
	}
	s.Get(role, "", in)
	s.Get(role, second, "")
	if fact.Num < fact.Den {
		return measure.Fraction(fact.Den, fact.Num), nil
	}
	return nil, measure.Fraction(fact.Num, fact.Den)
}
