package measure

import (
	"slices"
	"strings"

	"egebot/solvers/grammar"
	"egebot/solvers/russian"
)

// A Sentence is a run of clauses. Each task adds its rules to Clause, and to
// Aside what may stand alone or between the parts of any clause.
const (
	Sentence grammar.Category[Facts] = "Sentence"
	Clause   grammar.Category[Facts] = "Clause"
	Aside    grammar.Category[Facts] = "Aside"
)

const (
	// Break ends a sentence, or a part of one that a conjunction sets off.
	Break Role = "break"
	// modal is a «можно» or a «нужно» in the question.
	modal Role = "modal"
)

// Rules are what both tasks read. Tidy rewrites the facts of a sentence, so that parses that mean the same become equal.
func Rules(tidy func([]Fact) []Fact) grammar.Table {
	sentence := Then(Says(`&Short f:Run`, "Ответ дайте в байтах"), func(facts []Fact) ([]Fact, error) { return endSentence(tidy(facts)), nil })
	return grammar.Join(Table(Sentence, sentence), clauses, words, storyWords, harmless, values, units, bounds, quantities, answers)
}

// longestSentence is in tokens, and twice what authors write. Parts in any order would take too long on more.
const longestSentence = 150

// readShort takes the first token of a sentence that is short enough.
func readShort(text *grammar.Text, at int) []grammar.Match[bool] {
	rest := text.Tokens[at:]
	if len(rest) > longestSentence && !slices.ContainsFunc(rest[:longestSentence], russian.Token.Stop) {
		return nil
	}
	return []grammar.Match[bool]{{End: rest[0].End}}
}

var clauses = grammar.Join(
	grammar.Category[bool]("Short").Custom(readShort),
	// A run takes all the clauses that it can, so readings differ only if their facts do.
	Table("Run", Says(`f:Clause (f:Run | !Clause)`, "а также")),
	Table(Clause,
		Says(`f:Aside | Scene | Start Occasion`, "при этом", "Лена поехала в горы"),
		Says(`и | где | так что | в результате чего | (считайте | считать | учтите | известно | оказалось | выяснилось) что`,
			"известно, что"),
		Says(`Find [приблизительно | примерно] (&([Preposition] (сколько | скольких | сколькими | !Find Which)) | End)`, "Определите"),
		Gives(Break, `а !также | если | причем | при чем | при [том] условии что | учитывая что | чтобы | после чего | тогда`, "если"),
	),
	Table(Aside,
		Says(`f:Modal | f:InUnit | Place`, "в базе данных"),
		Says(`[а] также | тоже | при этом | кроме того | в итоге | в этом случае | при (этих | таких) условиях | таким образом | известно
			| автоматически | обязательно | обычно | соответственно | теперь | сейчас | именно | в среднем | приблизительно | примерно
			| всего !Value | был~ | будет | будут | быть | должен | должн~`,
			"при этом"),
	),
	Table("Modal",
		Rule(Fact{Role: modal, Extreme: Greatest}, `Can | Fit | (самое большее | максимум) !Value`, "можно"),
		Rule(Fact{Role: modal, Extreme: Least}, `Needed`, "потребуется"),
	),
)

// endSentence keeps only the modal word that follows a question.
func endSentence(facts []Fact) []Fact {
	kept := Without(facts, modal)
	if asked := slices.IndexFunc(facts, func(f Fact) bool { return f.Asked }); asked >= 0 {
		if i := Index(facts[asked:], modal); i >= 0 {
			kept = append(kept, Fact{Role: modal, Extreme: facts[asked+i].Extreme})
		}
	}
	if len(kept) == 0 {
		return nil
	}
	return append(kept, Fact{Role: Break})
}

// Rule makes a rule that states a fact. Its pattern may be cut by « · » into parts,
// which come in any order, with asides between them. A part in [ ] may be left
// out, and one in { } may come any number of times.
//
// Captures complete the fact, by their names:
//
//	f  a phrase with facts of its own. One that has no role yet becomes this rule's fact.
//	v  the amount     u  its unit     b  its bound     e  the extreme asked for
func Rule(fact Fact, pattern string, examples ...string) grammar.Rule[Facts] {
	pattern, isComplete := inAnyOrder(pattern)
	build := func(p grammar.Parts) (Facts, error) {
		if !isComplete(p) {
			return Facts{}, grammar.ErrNoSense
		}
		has := func(name string) bool { return strings.Contains(pattern, name+":") && p.Has(name) }
		var list []Fact
		if has("f") {
			for _, nested := range Sentence.All(p, "f") {
				list = append(list, nested.List...)
			}
		}
		at := Index(list, "")
		if at < 0 {
			if fact == (Fact{}) && !has("v") {
				return Facts{list}, nil
			}
			list, at = append(list, fact), len(list)
		}
		own := &list[at]
		own.Role, own.Of, own.Trait = fact.Role, fact.Of, fact.Trait
		if has("v") {
			own.Amount = Value.Of(p, "v")
		}
		if has("u") {
			own.Unit = memoryUnit.Of(p, "u")
		}
		if has("b") {
			own.Bound = bound.Of(p, "b")
		}
		if has("e") {
			own.Extreme = extreme.Of(p, "e")
		}
		return Facts{list}, nil
	}
	return grammar.Rule[Facts]{Pattern: pattern, Build: build, Examples: examples}
}

// inAnyOrder turns parts into a pattern that takes any run of them, and a check that each came as often as it may.
func inAnyOrder(pattern string) (string, func(grammar.Parts) bool) {
	parts := strings.Split(pattern, "·")
	if len(parts) == 1 {
		return pattern, func(grammar.Parts) bool { return true }
	}
	var required, optional []string
	for i, part := range parts {
		name, part := "part"+string(rune('A'+i)), strings.TrimSpace(part)
		switch inner, bracket := unwrapped(part); bracket {
		case '{':
			parts[i] = inner
		case '[':
			parts[i], optional = name+":("+inner+")", append(optional, name)
		default:
			parts[i], required = name+":("+part+")", append(required, name)
		}
	}
	anyPart := "(" + strings.Join(parts, " | ") + ")"
	return anyPart + " {{f:Aside} " + anyPart + "}", func(p grammar.Parts) bool {
		return !slices.ContainsFunc(required, func(name string) bool { return len(p.Raws(name)) != 1 }) &&
			!slices.ContainsFunc(optional, func(name string) bool { return len(p.Raws(name)) > 1 })
	}
}

// unwrapped gives what is inside a bracket that holds a whole part, and that bracket, or else 0.
func unwrapped(part string) (string, byte) {
	depth := 0
	for i, r := range part {
		switch r {
		case '[', '{':
			depth++
		case ']', '}':
			depth--
		}
		if depth == 0 && i < len(part)-1 {
			return part, 0
		}
	}
	return part[1 : len(part)-1], part[0]
}

// Gives makes a Rule that states a role.
func Gives(role Role, pattern string, examples ...string) grammar.Rule[Facts] {
	return Rule(Fact{Role: role}, pattern, examples...)
}

// Asks makes a Rule that asks for a role.
func Asks(role Role, pattern string, examples ...string) grammar.Rule[Facts] {
	return Rule(Fact{Role: role, Asked: true}, pattern, examples...)
}

// Says makes a Rule with no fact of its own.
func Says(pattern string, examples ...string) grammar.Rule[Facts] {
	return Rule(Fact{}, pattern, examples...)
}

// Then passes the facts of a rule through a function, which may change them in place.
func Then(rule grammar.Rule[Facts], finish func([]Fact) ([]Fact, error)) grammar.Rule[Facts] {
	build := rule.Build
	rule.Build = func(p grammar.Parts) (Facts, error) {
		said, err := build(p)
		if err == nil {
			said.List, err = finish(said.List)
		}
		return said, err
	}
	return rule
}

// Table gives a category of facts its rules.
func Table(category grammar.Category[Facts], rules ...grammar.Rule[Facts]) grammar.Table {
	return category.Rules(rules)
}
