package words

import (
	"slices"
	"strings"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

// said is a rule as it was read, before the alphabet and the length are known. Its At counts from the end if negative.
type said struct {
	rule
	Classes []class
	// Elsewhere means all the places but those At.
	Elsewhere bool
	// Versus compares the count of the first class with that of the second, which is all the other symbols.
	Versus *expr.Op
}

const (
	// holding is what a word may contain, action what it does, and clause a whole condition.
	holding grammar.Category[[]said] = "Holding"
	action  grammar.Category[[]said] = "Action"
	clause  grammar.Category[[]said] = "Clause"
	// habit is what a symbol does, and habits all that is said of one. Their first class is left for the subject.
	habit  grammar.Category[[]said] = "Habit"
	habits grammar.Category[[]said] = "Habits"
	spot   grammar.Category[[]said] = "Spot"
	places grammar.Category[[]int]  = "Places"
	bounds grammar.Category[rule]   = "Bounds"
	// often is «не более двух раз» or «дважды».
	often grammar.Category[rule] = "Often"
)

type (
	saidRule = grammar.Rule[[]said]
	builder  = func(grammar.Parts) ([]said, error)
)

var conditionWords = grammar.Synonyms(map[string]string{
	"Sign": `букв~ | цифр~ | символ~ | знак~`,
	"Inside": `в [сво~ | его | их | кажд~ | эт~ | кодов~] (Thing | записи [числа] | составе) | в (нем | них | ней | себе)
		| в каждом кодовом слове
		| Unbroken [в [записи]] (которых | которого)`,
	"OfThing":  `[эт~] [кодов~] Thing | [в] записи [числа] | Inside`,
	"Contains": `содерж* | име* | включа*`,
	"Begins":   `начина* | начинающ*`,
	"Ends":     `заканчива* | оканчива* | конча* | заверша*`,
	"Occurs": `встреча* | использу* | использова* | появля* | появиться | вход* | содержится | содержаться | присутству*
		| присутствовать | быть использован~`,
	"Stands": `сто* | стоящ~ | располага* | расположен~ | наход* | идет | идут | идти | идущ~ | следу* | быть | оказыва*
		| ставить | поставить | ставится | ставятся | оказаться | стоял~`,
	"Close":   `рядом [друг с другом] | подряд | друг за другом | по соседству | на соседних (местах | позициях)`,
	"Must":    `должн~ | должен | обязан~ | нужно | надо | необходимо`,
	"May":     `может | могут | можно`,
	"MustNot": `не (Must | May) | нельзя | запрещено | запрещается | не разрешается`,
	"Place":   `мест~ | позици~`,
	"Chunk":   `сочетани~ | комбинаци~ | подстрок~ | буквосочетани~ | фрагмент~ | последовательност~ | пар~`,
	"AtAll":   `совсем | вовсе | вообще | ни разу`,
	"Anyhow": `(люб~ | произвольн~ | неограниченн~) (количество | число) раз | несколько раз | много раз | сколько угодно раз
		| неоднократно | многократно | более 1 раза`,
})

func about(r rule, of ...class) []said { return []said{{rule: r, Classes: of}} }

func classOf(p grammar.Parts) class { return symbols.Of(p, "class") }

func spelt(text string) []class {
	var row []class
	for _, letter := range strings.ToUpper(text) {
		row = append(row, class{Listed: string(letter)})
	}
	return row
}

// negated denies one rule. To deny several at once would take an «или».
func negated(rules []said) ([]said, error) {
	if len(rules) != 1 {
		return nil, grammar.ErrNoSense
	}
	s := rules[0]
	switch isCount := s.Kind == counted || s.Kind == eachCounted; {
	case isCount && s.High == many && (s.Low == 1 || s.Low > 1 && s.Kind == counted):
		s.Kind, s.Low, s.High = counted, 0, s.Low-1
	case s.Kind == eachCounted && s.High == many && s.Low > 1:
		s.Low, s.High = 0, s.Low-1
	case s.Kind == ordered && s.Sign == "==":
		s.Sign = "!="
	case isCount, s.Kind == paired, s.Kind == compared, s.Kind == mirrored, s.Kind == ordered, s.Kind == shuffled, s.Elsewhere:
		return nil, grammar.ErrNoSense
	default:
		s.Not = !s.Not
	}
	return []said{s}, nil
}

// signed joins the captures of a name, and denies each if the phrase has a "not".
func signed(c grammar.Category[[]said], name string) builder {
	return func(p grammar.Parts) ([]said, error) {
		var all []said
		for _, rules := range c.All(p, name) {
			if p.Has("not") {
				var err error
				if rules, err = negated(rules); err != nil {
					return nil, err
				}
			}
			all = append(all, rules...)
		}
		return all, nil
	}
}

func isInfinitive(phrase string) bool {
	verb, _, _ := strings.Cut(strings.ToLower(phrase), " ")
	return strings.HasSuffix(verb, "ть") && verb != "есть" || strings.HasSuffix(verb, "ться") || verb == "идти"
}

// verbs is signed for verbs of one form. The infinitives of «не должно начинаться… и кончаться…» share its «не».
func verbs(c grammar.Category[[]said], infinitives bool) builder {
	return func(p grammar.Parts) ([]said, error) {
		isOther := func(phrase string) bool {
			return isInfinitive(strings.Join(strings.Fields(phrase), " ")) != infinitives
		}
		if slices.ContainsFunc(p.Raws("does"), isOther) {
			return nil, grammar.ErrNoSense
		}
		return signed(c, "does")(p)
	}
}

// allowed reads what follows «может», which is a rule only if it sets a limit.
func allowed(c grammar.Category[[]said]) builder {
	return func(p grammar.Parts) ([]said, error) {
		rules, text := c.Of(p, "does"), p.Text("does")
		isLimit := rules[0].Kind == counted && (rules[0].Low == 0 || strings.Contains(text, "ровно")) ||
			rules[0].Kind != counted && rules[0].Kind != eachCounted && (rules[0].Elsewhere || strings.Contains(text, "только"))
		if !isLimit {
			return nil, grammar.ErrNoSense
		}
		return rules, nil
	}
}

// countsOf turns a test of a count into the bounds between which it holds.
func countsOf(test *expr.Expr) (rule, error) {
	var passing []int
	for n := range many + 1 {
		if test.Replace(condition.Counted, expr.Num(int64(n))).Eval(nil).IsTrue() {
			passing = append(passing, n)
		}
	}
	if passing == nil || passing[len(passing)-1]-passing[0] >= len(passing) {
		return rule{}, grammar.ErrNoSense
	}
	return rule{Kind: counted, Low: passing[0], High: passing[len(passing)-1]}, nil
}

var conditions = grammar.Join(conditionWords, grammar.Synonyms(map[string]string{
	"DigitSum":  `[с] сумм~ [всех] [его | их] цифр [Inside | числа]`,
	"Sorted":    `[все] цифры [Inside] [слева направо] [Must] (Stands | записан~ | упорядочен~) [слева направо] [строго] в`,
	"Rest":      `[все | кажд~ | люб~] [из] [друг~ | остальн~ | оставш* | эт~] [допустим~] Sign | [все] остальные | кажд~ из них`,
	"OrNever":   `(или | а May [и] | либо | так и | в том числе [и]) [May] [AtAll] (не Occurs | отсутствовать) [Inside] [AtAll]`,
	"Shuffling": `[путем | с помощью] (перестановк~ | перестановок | переставляя) [всех] (Sign [в] (слов~ | числ~) | Sign)`,
}), comparisons, boundsRules, oftenRules, placeRules, holdings, actions, spots, aparts, habitRules, wordClauses, symbolClauses)
