package condition

import (
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// Case is a grammatical case, numbered as the lesson texts list a word's forms.
type Case int

// The cases that descriptions need.
const (
	Nominative Case = iota
	Genitive
	Dative
)

// Gender is numbered as the lesson texts list a word's forms.
type Gender int

// The genders, and the plural.
const (
	Masculine Gender = iota
	Feminine
	Neuter
	Plural
	genders
)

// Words is a described tree, with what the words round it must know.
type Words struct {
	Note   task.Note
	Gender Gender
	// Open is set if it ends in a subordinate clause, which a comma must close.
	Open bool
}

// Closed gives the words with that comma, for the middle of a sentence.
func (w Words) Closed() task.Note {
	if w.Open {
		return task.Say("exam/condition.closed", task.Args{"Text": w.Note})
	}
	return w.Note
}

// Describer puts trees into words that [Rules] read back. What it has no words
// for, it writes as a formula.
type Describer struct {
	// Group names that list in the genitive: «пары».
	Group task.Note
	// Special, if set, is asked first about every tree, for the task's own words.
	Special func(d Describer, e *expr.Expr, c Case) (Words, bool)
	// Predicate, if set, parts a condition of the task's own into its subject and
	// what is said of it. For any other condition the subject is nil.
	Predicate func(e *expr.Expr, gender Gender) (subject *expr.Expr, words task.Note)
}

func (d Describer) special(e *expr.Expr, c Case) (Words, bool) {
	if d.Special == nil {
		return Words{}, false
	}
	return d.Special(d, e, c)
}

func plain(text string) Words {
	return Words{Note: task.Say("exam/condition.text", task.Args{"Text": text}), Gender: Neuter}
}

// Ending gives the ending of an adjective such as «чётный».
func Ending(gender Gender, c Case) task.Note {
	return task.Say("exam/condition.hard-ending", task.Args{"Form": int(c)*int(genders) + int(gender)})
}

func softEnding(gender Gender, c Case) task.Note {
	return task.Say("exam/condition.soft-ending", task.Args{"Form": int(c)*int(genders) + int(gender)})
}

// head makes a phrase whose last words are those of its part A.
func head(key string, gender Gender, c Case, part Words, more task.Args) Words {
	args := task.Args{"Case": int(c), "A": optional(part.Note)}
	for name, value := range more {
		args[name] = value
	}
	return Words{Note: task.Say(key, args), Gender: gender, Open: part.Open}
}

// optional gives a template something false in place of an empty note.
func optional(note task.Note) any {
	if note.Key == "" {
		return ""
	}
	return note
}

var anything = expr.Any

type heading struct {
	pattern *expr.Expr
	key     string
	gender  Gender
}

// ofList has the nouns that take a list in the genitive, and ofQuantity those that take a quantity.
var (
	ofList = []heading{
		{expr.Sum.Of(anything), "exam/condition.sum", Feminine},
		{expr.Product.Of(anything), "exam/condition.product", Neuter},
		{expr.Mean.Of(anything), "exam/condition.mean", Neuter},
		{expr.GCD.Of(anything), "exam/condition.gcd", Masculine},
		{expr.Count.Of(anything), "exam/condition.count", Neuter},
		{expr.Gap.Of(anything), "exam/condition.gap", Masculine},
		{expr.Add.Of(anything, anything), "exam/condition.sum", Feminine},
		{expr.Mul.Of(anything, anything), "exam/condition.product", Neuter},
		{expr.Sub.Of(anything, anything), "exam/condition.difference", Feminine},
	}
	ofQuantity = []heading{
		{expr.Pow.Of(anything, expr.Num(2)), "exam/condition.square", Masculine},
		{expr.Pow.Of(anything, expr.Num(3)), "exam/condition.cube", Masculine},
		{expr.Abs.Of(anything), "exam/condition.modulus", Masculine},
		{expr.Div.Of(anything, expr.Num(2)), "exam/condition.half", Feminine},
		{expr.Floor.Of(anything), "exam/condition.floor", Feminine},
	}
)

// Quantity describes a number.
func (d Describer) Quantity(e *expr.Expr, c Case) Words {
	if words, ok := d.special(e, c); ok {
		return words
	}
	if e.Equals(Own) || e.Equals(It) {
		return head("exam/condition.own", Neuter, c, Words{}, nil)
	}
	if e.Op == some {
		return head("exam/condition.each", Neuter, c, d.Things(e.Args[0], Genitive), nil)
	}
	for _, describe := range []func(*expr.Expr, Case) (Words, bool){d.multiple, d.extreme, d.item, d.remainder} {
		if words, ok := describe(e, c); ok {
			return words
		}
	}
	for _, row := range ofQuantity {
		if parts, ok := e.Match(row.pattern); ok && !parts[0].IsConst() {
			return head(row.key, row.gender, c, d.Quantity(parts[0], Genitive), nil)
		}
	}
	for _, row := range ofList {
		if parts, ok := e.Match(row.pattern); ok && (len(e.Free()) > 0 || e.Uses(expr.Digits)) {
			if len(parts) == 2 {
				parts[0] = expr.ListOf.Of(parts[0], parts[1])
			}
			return head(row.key, row.gender, c, d.Things(parts[0], Genitive), nil)
		}
	}
	return plain(e.Math())
}

func (d Describer) multiple(e *expr.Expr, c Case) (Words, bool) {
	if e.Op != expr.Mul || e.Args[1].Op == nil {
		return Words{}, false
	}
	n, isConstant := e.Args[0].Int64()
	of := d.Quantity(e.Args[1], c)
	words := head("exam/condition.times", of.Gender, c, of, task.Args{"N": n, "Ending": Ending(of.Gender, c)})
	return words, isConstant && (n == 2 || n == 3)
}

func (d Describer) extreme(e *expr.Expr, c Case) (Words, bool) {
	byModulus := (e.Op == expr.MaxBy || e.Op == expr.MinBy) && e.Body(It).Equals(expr.Abs.Of(It))
	if e.Op != expr.Max && e.Op != expr.Min && !byModulus {
		return Words{}, false
	}
	list := d.Things(e.Args[0], Genitive)
	args := task.Args{"Least": e.Op == expr.Min || e.Op == expr.MinBy}
	gender := Neuter
	switch source, _ := TestOf(e.Args[0]); source.Op {
	case expr.Map, expr.ListOf:
		return head("exam/condition.extreme-measure", Masculine, c, list, args), true
	case expr.Digits, expr.Flatten:
		gender = Feminine
	case expr.Divisors, expr.PrimeFactors:
		gender = Masculine
	}
	args["Ending"], args["ByModulus"] = softEnding(gender, c), byModulus
	return head("exam/condition.extreme", gender, c, list, args), true
}

func (d Describer) item(e *expr.Expr, c Case) (Words, bool) {
	if e.Op != expr.At {
		return Words{}, false
	}
	list := e.Args[0]
	switch index, _ := e.Args[1].Int64(); {
	case list.Op != expr.Digits:
		args := task.Args{"First": index == 0}
		return head("exam/condition.item", Neuter, c, d.Things(list, Genitive), args), index == 0 || index == 1
	case index == 0:
		return head("exam/condition.digit-first", Feminine, c, d.owner(list), nil), true
	case index == -1:
		return head("exam/condition.digit-last", Feminine, c, d.owner(list), nil), true
	default:
		return head("exam/condition.digit-from-end", Feminine, c, d.owner(list), task.Args{"N": -index}), index < 0
	}
}

func (d Describer) remainder(e *expr.Expr, c Case) (Words, bool) {
	if e.Op != expr.Mod {
		return Words{}, false
	}
	by := d.Quantity(e.Args[1], Nominative)
	of := Words{Note: d.ownerOf(e.Args[0]).Closed()}
	words := head("exam/condition.remainder", Masculine, c, of, task.Args{"B": by.Note})
	words.Open = by.Open
	return words, true
}

// ownerOf says whose a digit or a remainder is, and is empty for the number in question.
func (d Describer) ownerOf(number *expr.Expr) Words {
	if _, isNamed := d.special(number, Genitive); !isNamed && number.Equals(Own) {
		return Words{}
	}
	return d.Quantity(number, Genitive)
}

// owner is ownerOf for a list of digits, with their base.
func (d Describer) owner(digits *expr.Expr) Words {
	of := d.ownerOf(digits.Args[0])
	if base, _ := digits.Args[1].Int64(); base != 10 {
		of.Note = of.Closed()
		return inSystem(head("exam/condition.record", Feminine, Genitive, of, nil), digits)
	}
	return of
}

func inSystem(words Words, digits *expr.Expr) Words {
	if base, _ := digits.Args[1].Int64(); base != 10 {
		return Words{Note: task.Say("exam/condition.in-base", task.Args{"Text": words.Note, "Base": digits.Args[1].Math()})}
	}
	return words
}
