package records

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/exam/measure"
)

// whole is the name of a record with all its fields.
const whole = "whole"

// placeInFields numbers the fields from 1, if there are several, and says which one each fact is of.
// It fails if something is named but never described.
func placeInFields(facts []measure.Fact) ([]measure.Fact, bool) {
	facts = withElements(withExtra(withSubjects(facts)))
	var described []string
	for _, fact := range facts {
		if (fact.Role == length || isNumeric(fact)) && find(described, fact.Of) < 0 {
			described = append(described, fact.Of)
		}
	}
	if len(described) < 2 && !measure.Has(facts, repeats) {
		return inOneField(facts)
	}
	return inSeveralFields(facts, described)
}

func isNumeric(fact measure.Fact) bool { return fact.Role == values || fact.Role == serial }

// find gives the index of the field that a name means: the one of that very name, or else the only one that is alike.
func find(fields []string, name string) int {
	if i := slices.Index(fields, name); i >= 0 {
		return i
	}
	isAlike := func(other string) bool { return alike(name, other) }
	if i := slices.IndexFunc(fields, isAlike); i >= 0 && !slices.ContainsFunc(fields[i+1:], isAlike) {
		return i
	}
	return -1
}

// alike reports names that differ at most in that one has no qualifier.
func alike(a, b string) bool {
	return a == b || strings.HasPrefix(a, b+" ") || strings.HasPrefix(b, a+" ")
}

// withSubjects gives a fact that names no field to the last one named. «Код» may go on about «личный код».
func withSubjects(facts []measure.Fact) []measure.Fact {
	// outer is the last thing named outside a list of parts.
	subject, outer := "", ""
	for i := range facts {
		switch fact := &facts[i]; {
		case fact.Role == part:
			fact.Trait, subject = cmp.Or(fact.Trait, outer), fact.Of
		case !isSet(*fact) && !slices.Contains(ofField, fact.Role):
		case fact.Of == "" || strings.HasPrefix(subject, fact.Of+" "):
			fact.Of = subject
		case fact.Role != elements && fact.Role != unrounded && fact.Of != subject:
			subject, outer = fact.Of, fact.Of
		}
	}
	return facts
}

// tidy names the field of each fact where its sentence does, and drops the mentions that then add nothing.
func tidy(facts []measure.Fact) []measure.Fact {
	facts = withSubjects(facts)
	return slices.DeleteFunc(slices.Clone(facts), func(fact measure.Fact) bool {
		return fact.Role == field && slices.ContainsFunc(facts, func(f measure.Fact) bool {
			return f.Role != field && f.Role != count && (f.Of == fact.Of || f.Trait == fact.Of)
		})
	})
}

// ofField are the roles that describe a field, besides its sets.
var ofField = []measure.Role{
	field, length, values, serial, alphabet, special, width, byteWide, scriptSize, letterCase, total,
	rounded, unrounded, size, repeats, elements,
}

// withExtra keeps only the size of the extra data: they take whole bytes anyway.
func withExtra(facts []measure.Fact) []measure.Fact {
	for i, fact := range facts {
		if fact.Of == string(extra) && fact.Role == size {
			facts[i].Role, facts[i].Of = extra, ""
		}
	}
	return slices.DeleteFunc(facts, func(fact measure.Fact) bool {
		return fact.Of == string(extra) && fact.Num == 0 && slices.Contains([]measure.Role{field, part, rounded}, fact.Role)
	})
}

// withElements takes the things that a sequence is made of for its symbols, and their number in it for its length.
func withElements(facts []measure.Fact) []measure.Fact {
	at := measure.Index(facts, elements)
	if at < 0 {
		return facts
	}
	element, sequence := facts[at].Of, ""
	var kept []measure.Fact
	for i, fact := range facts {
		switch {
		case i == at:
			fact.Role, fact.Of = alphabet, sequence
		case fact.Of == element && fact.Role == repeats:
			fact.Role, fact.Of = length, sequence
		case fact.Of == element && fact.Role == unrounded:
			continue
		case fact.Role == field || fact.Role == length:
			sequence = fact.Of
		}
		kept = append(kept, fact)
	}
	return kept
}

// inOneField lets an author call the only field by several names.
func inOneField(facts []measure.Fact) ([]measure.Fact, bool) {
	isUsed := func(name string) bool {
		return slices.ContainsFunc(facts, func(f measure.Fact) bool {
			return f.Role != field && f.Role != part && alike(f.Of, name) || f.Role == part && alike(f.Trait, name)
		})
	}
	inBits := slices.ContainsFunc(facts, func(f measure.Fact) bool { return f.Role == extra && f.Unit == measure.Bit })
	var placed []measure.Fact
	var owner, listed string
	for _, fact := range facts {
		switch {
		case (fact.Role == field || fact.Role == part) && fact.Of != whole && !isUsed(fact.Of),
			fact.Role == part && listed != "" && !alike(listed, fact.Of),
			isSet(fact) && owner != "" && !alike(owner, fact.Of),
			fact.Of == string(extra),
			fact.Role == unrounded && !measure.Has(facts, values),
			fact.Role == size && fact.Of != whole && measure.Has(facts, extra),
			fact.Role == rounded && fact.Of != whole && inBits:
			return nil, false
		case fact.Role == part:
			listed = fact.Of
		case isSet(fact):
			owner = fact.Of
		}
		placed = place(placed, fact, "")
	}
	if measure.Has(facts, unrounded) && !measure.Has(facts, rounded, packed) {
		placed = append(placed, measure.Fact{Role: packed})
	}
	return measure.Without(placed, part), true
}

// inSeveralFields requires that each name be that of a described field, or of one that has such parts.
func inSeveralFields(facts []measure.Fact, fields []string) ([]measure.Fact, bool) {
	for _, fact := range facts {
		if fact.Role == part && !isWhole(fact.Trait) && !slices.Contains(fields, fact.Trait) {
			fields = append(fields, fact.Trait)
		}
	}
	number := func(name string) (string, bool) {
		if i := find(fields, name); i >= 0 {
			return numberOf(fields, i), true
		}
		return "", isWhole(name)
	}
	var placed []measure.Fact
	for _, fact := range facts {
		of, isKnown := number(fact.Of)
		switch {
		case fact.Role == count && of == "", fact.Role == field && fact.Of == whole:
		case !isKnown, of != "" && (fact.Role == count || fact.Role == size), of == "" && fact.Role == part:
			return nil, false
		case fact.Role == unrounded && of != "" && !slices.ContainsFunc(facts, func(f measure.Fact) bool {
			return isNumeric(f) && find(fields, f.Of) == find(fields, fact.Of)
		}):
			return nil, false
		case fact.Role == part:
			if fact.Trait, _ = number(fact.Trait); fact.Trait == "" {
				continue
			}
		}
		placed = place(placed, fact, of)
	}
	return placed, len(fields) <= maxFields && isTree(placed)
}

// numberOf keeps the numbers of a restatement, in which fields are called «поле 2».
func numberOf(fields []string, i int) string {
	if !slices.ContainsFunc(fields, func(name string) bool { return !strings.HasPrefix(name, "част ") }) {
		return strings.TrimPrefix(fields[i], "част ")
	}
	return strconv.Itoa(i + 1)
}

func isWhole(name string) bool { return name == "" || name == whole || alike(name, "запис") }

// place adds a fact of a field, unless it only names something or repeats a remark.
func place(placed []measure.Fact, fact measure.Fact, of string) []measure.Fact {
	fact.Of = of
	if fact.Role == field || fact.Role == unrounded || (fact.Role == rounded || fact.Role == part) && slices.Contains(placed, fact) {
		return placed
	}
	return append(placed, fact)
}

// isTree checks that no field is inside itself. The model refuses a field that is in two others.
func isTree(facts []measure.Fact) bool {
	for _, fact := range facts {
		name := fact.Of
		for range maxFields {
			name = outerOf(facts, name)
		}
		if name != "" {
			return false
		}
	}
	return true
}
