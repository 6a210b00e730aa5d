package russian

import (
	"regexp"
	"regexp/syntax"
	"slices"
)

// openingLength is the number of characters by which most mismatches are told.
const openingLength = 3

// openings is a tree of the ways in which an expression's match may begin, in lower case.
// Some twenty expressions are tried at every clause, and nearly all fail this far cheaper test.
type openings struct {
	// goesOnFreely is set where the tree knows no more.
	goesOnFreely bool
	letters      []rune
	branches     []*openings
}

func openingsOf(expression *regexp.Regexp) *openings {
	// Neither step can fail for what has been compiled once.
	parsed, _ := syntax.Parse(expression.String(), syntax.Perl)
	program, _ := syntax.Compile(parsed.Simplify())
	root := &openings{}
	root.follow(program, uint32(program.Start), openingLength)
	return root
}

// follow adds the characters that go on from an instruction.
func (o *openings) follow(program *syntax.Prog, at uint32, length int) {
	instruction := &program.Inst[at]
	switch instruction.Op {
	case syntax.InstAlt, syntax.InstAltMatch:
		o.follow(program, instruction.Arg, length)
		o.follow(program, instruction.Out, length)
	case syntax.InstCapture, syntax.InstEmptyWidth, syntax.InstNop:
		o.follow(program, instruction.Out, length)
	default:
		letters := fewRunes(instruction)
		if length == 0 || len(letters) == 0 {
			o.goesOnFreely = true
			return
		}
		for _, letter := range letters {
			if o.branch(letter) == nil {
				o.letters, o.branches = append(o.letters, lower(letter)), append(o.branches, &openings{})
			}
			o.branch(letter).follow(program, instruction.Out, length-1)
		}
	}
}

func (o *openings) branch(letter rune) *openings {
	if i := slices.Index(o.letters, lower(letter)); i >= 0 {
		return o.branches[i]
	}
	return nil
}

// fewRunes lists the characters that an instruction takes, unless they are many.
func fewRunes(instruction *syntax.Inst) []rune {
	const few = 12
	if len(instruction.Rune) == 1 {
		return instruction.Rune
	}
	var runes []rune
	for bounds := range slices.Chunk(instruction.Rune, 2) {
		for r := bounds[0]; r <= bounds[1]; r++ {
			if runes = append(runes, r); len(runes) > few {
				return nil
			}
		}
	}
	return runes
}

// fit reports whether a match may begin at the start of a text.
func (o *openings) fit(text string) bool {
	for _, letter := range text {
		if o.goesOnFreely {
			break
		}
		if o = o.branch(letter); o == nil {
			return false
		}
	}
	return o.goesOnFreely
}
