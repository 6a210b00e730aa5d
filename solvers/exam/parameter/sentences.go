package parameter

import (
	"math"
	"slices"
	"strings"

	"egebot/solvers/expr"
	"egebot/solvers/formula"
	"egebot/solvers/grammar"
)

// facts is what the sentences of a statement say.
type facts struct {
	Formula     *expr.Expr
	Sets        []*expr.Expr
	Definitions []definition
	// Truth is the value that the formula must take, and Always says that it must do so everywhere.
	Truth  *expr.Expr
	Always bool
	// Sometimes says that one point with that value is enough.
	Sometimes bool
	// Quantified are the letters named after «при любых».
	Quantified []string
	Kinds      []kind
	Parameter  string
	Measure    measure
	Pick       *expr.Op
}

// kind is one thing that is said of a letter's values, or of every variable's if it has no Name.
type kind struct {
	Name        string
	Whole, Real bool
	Within      span
	// Only marks «принимает только целые значения», which leaves no other sense.
	Only bool
}

const (
	sentence grammar.Category[facts] = "Sentence"
	// subject is «формула …», verdict all that is said of its value, and demand the two together.
	subject grammar.Category[facts] = "Subject"
	verdict grammar.Category[facts] = "Verdict"
	demand  grammar.Category[facts] = "Demand"
	// asked is «наименьшую длину отрезка A».
	asked grammar.Category[facts] = "Asked"
	// variables is «целых значениях x и y».
	variables grammar.Category[facts] = "Variables"
	// stated is «x и y — целые числа».
	stated grammar.Category[facts] = "Range"
	// adjective is «натуральное», and bound is «не больше 100».
	adjective grammar.Category[kind]       = "NumberKind"
	bound     grammar.Category[kind]       = "Bound"
	letter    grammar.Category[string]     = "Name"
	namedSet  grammar.Category[*expr.Expr] = "NamedSet"
)

type fact = grammar.Rule[facts]

var (
	yes, no = expr.Num(1), expr.Num(0)
	// usualCase mends the letters that authors write in either case.
	usualCase = strings.NewReplacer("X", "x", "Y", "y", "a", "A")
)

func inUsualCase(e *expr.Expr) *expr.Expr {
	return e.Rewrite(func(node *expr.Expr) *expr.Expr {
		if node.IsVar() {
			return expr.Var(usualCase.Replace(node.Name))
		}
		return node
	})
}

// with builds a rule's own facts, and adds those of its parts named f.
func with(own func(p grammar.Parts) facts) func(grammar.Parts) (facts, error) {
	return sentence.WithMade("f", own)
}

// kindsOf says the parts named kind of some letters, or of every variable.
func kindsOf(p grammar.Parts, names ...string) []kind {
	if len(names) == 0 {
		names = []string{""}
	}
	var kinds []kind
	for _, name := range names {
		for _, k := range adjective.All(p, "kind") {
			k.Name = name
			kinds = append(kinds, k)
		}
	}
	return kinds
}

var sentences = grammar.Join(grammar.Synonyms(map[string]string{
	"Stated":  `This | следующ~ | заданн~ | исходн~ | (приведенн~ | записанн~ | указанн~) [ниже | выше]`,
	"Wording": `[Stated] [логическ~] (формул~ | выражени~ | высказывани~ | утверждени~ | функци~ | услови~)`,
	"Be":      `будет | является | была | было | был | окажется | оказывается | станет | становится | остается | (должна | должно) быть`,
	"ThatIs":  `то есть | т [.] е [.] | иначе говоря | другими словами`,
	"Takes":   `принима* | примет | (будет | должна | должно) принимать | имеет | равн~ | обраща* в`,
	"Each":    `люб~ | всех | каждом | каждого | всяк~ | произвольн~`,
	"Which":   `(при | для) котор~ | [так~] (что | чтобы) | так чтобы | если [известно что] | при условии что`,
	"OnLine":  `на (числовой | координатной) (прямой | оси)`,
	"Given":   `дан~ | задан~ | отмечен~ | имеются | имеется | есть | рассмотрим`,
	"OfA":     `[так~ | This] (отрезк~ | отрезок | интервал~ | промежутк~ | промежуток)`,
	"Sought":  `[так~] (значени~ | числ~ | чисел | параметр~)`,
}), words, ranges, claims, questions, givens, definitions)

var words = grammar.Join(letter.Rules([]grammar.Rule[string]{{
	Pattern: `f:Formula`,
	Build: func(p grammar.Parts) (string, error) {
		if f := formula.Any.Of(p, "f"); f.IsVar() && len(f.Name) == 1 {
			return usualCase.Replace(f.Name), nil
		}
		return "", grammar.ErrNoSense
	},
	Examples: []string{"А", "x"}, NearMisses: []string{"x + 1"},
}}), namedSet.Rules([]grammar.Rule[*expr.Expr]{{
	Pattern: `f:ClaimFormula | name:Name [Dash] f:Formula`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		f := formula.Any.Of(p, "f")
		if p.Has("name") {
			f = expr.Eq.Of(expr.Var(letter.Of(p, "name")), f)
		}
		if !isNamedSet(f) {
			return nil, grammar.ErrNoSense
		}
		return f, nil
	},
	Examples: []string{"P = [3; 18]", "Q = {2, 4, 6}", "P [3; 18]"}, NearMisses: []string{"P = 5"},
}}), adjective.Rules([]grammar.Rule[kind]{
	{Pattern: `натуральн~`, Build: grammar.Is(kind{Whole: true, Within: from(1)}), Examples: []string{"натуральном"}},
	{Pattern: `цел~ | целочисленн~`, Build: grammar.Is(kind{Whole: true, Within: anything}), Examples: []string{"целых"}},
	{Pattern: `положительн~`, Build: grammar.Is(kind{Within: from(justOverZero)}), Examples: []string{"положительных"}},
	{Pattern: `неотрицательн~ | не отрицательн~`, Build: grammar.Is(kind{Within: from(0)}), Examples: []string{"неотрицательного"}},
	{Pattern: `действительн~ | вещественн~`, Build: grammar.Is(kind{Real: true, Within: anything}), Examples: []string{"вещественных"}},
}), bound.Rules([]grammar.Rule[kind]{{
	Pattern:  `не (меньше | менее | меньш~) n:Integer`,
	Build:    func(p grammar.Parts) (kind, error) { return kind{Within: from(float64(p.Number("n")))}, nil },
	Examples: []string{"не меньше 0"},
}, {
	Pattern: `не (больше | более | больш~ | превышающ~ | превосходящ~) n:Integer`,
	Build: func(p grammar.Parts) (kind, error) {
		return kind{Within: span{math.Inf(-1), float64(p.Number("n"))}}, nil
	},
	Examples: []string{"не превышающего 500"},
}, {
	Pattern: `[в диапазоне | из диапазона] от n:Integer до n:Integer [включительно]
		| (из | на | в | принадлежащ~) (отрезк~ | диапазон~ | промежутк~ | интервал~) '[' n:Integer n:Integer ']'`,
	Build: func(p grammar.Parts) (kind, error) {
		return kind{Within: span{float64(p.Numbers("n")[0]), float64(p.Numbers("n")[1])}}, nil
	},
	Examples: []string{"от 1 до 1000", "из отрезка [1; 90]"},
}}))

// justOverZero rounds up to 1 for a whole number, and down to 0 for a real one, since an open end costs no length.
const justOverZero = 0.5

func isNamedSet(e *expr.Expr) bool {
	return e.Op == expr.Eq && e.Args[0].IsVar() && e.Args[1].Out() == expr.ListType
}

func written(p grammar.Parts) (facts, error) {
	f := formula.Claim.Of(p, "e")
	if f == nil {
		return facts{}, nil
	}
	if isNamedSet(f) {
		return facts{}, grammar.ErrNoSense
	}
	return facts{Formula: inUsualCase(f)}, nil
}

// boundedBelow reads variables that are named in their own bounds.
func boundedBelow(p grammar.Parts) (facts, error) {
	var f facts
	for _, claim := range formula.Claim.All(p, "from") {
		if claim = inUsualCase(claim); claim.Op != expr.Ge && claim.Op != expr.Gt || !claim.Args[0].IsVar() {
			return facts{}, grammar.ErrNoSense
		}
		name := claim.Args[0].Name
		low, isWhole := claim.Args[1].Int64()
		if !isWhole || !said(kindsOf(p, name)).Whole {
			return facts{}, grammar.ErrNoSense
		}
		if claim.Op == expr.Gt {
			low++
		}
		f.Quantified = append(f.Quantified, name)
		f.Kinds = append(append(f.Kinds, kindsOf(p, name)...), kind{Name: name, Within: from(float64(low))})
	}
	return f, nil
}

var claims = grammar.Join(variables.Rules([]fact{{
	Pattern: `&(NumberKind | значени~ | переменн~ | числ~ | чисел | Name) {[и] kind:NumberKind} [значени~] {kind:NumberKind}
		[переменн~ | числ~ | чисел] [name:Name {[и] name:Name}] [kind:Bound]`,
	Build: func(p grammar.Parts) (facts, error) {
		names := letter.All(p, "name")
		return facts{Quantified: names, Kinds: kindsOf(p, names...)}, nil
	},
	Examples: []string{"целых положительных значениях переменных x и y"},
}, {
	Pattern:  `kind:NumberKind {kind:NumberKind} [значени~ | числ~ | чисел] from:ClaimFormula {[и] from:ClaimFormula}`,
	Build:    boundedBelow,
	Examples: []string{"целых x ≥ 0 и y > 0"}, NearMisses: []string{"целых x > y"},
}}), subject.Rules([]fact{{
	Pattern:  `[значение] Wording [Stated] [e:ClaimFormula] | e:ClaimFormula | она | оно`,
	Build:    written,
	Examples: []string{"логическое выражение (x > A) ∨ (x < 5)", "приведённая ниже формула"},
}}), verdict.Rules([]fact{{
	Pattern: `[Be] [always:(тождественно | всегда)] [Be] (true:(истинн~ | истинен | истин~ | верн~ | выполня* | справедлив~) | ложн~)
		[always:(тождественно | всегда)]`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Truth: map[bool]*expr.Expr{true: yes, false: no}[p.Has("true")], Always: p.Has("always")}, nil
	},
	Examples: []string{"тождественно истинна", "будет ложным"}, NearMisses: []string{"не истинна"},
}, {
	Pattern: `(не [Be] | Be не) тождественно (true:истинн~ | ложн~)`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Truth: map[bool]*expr.Expr{true: no, false: yes}[p.Has("true")], Sometimes: true}, nil
	},
	Examples: []string{"не является тождественно истинным"},
}, {
	Pattern: `[ThatIs] [always:(тождественно | всегда)] Takes [логическое] [значение]
		(true:(1 | истин~ | истинное значение | единице) | 0 | ложь | ложное значение | нулю)`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Truth: map[bool]*expr.Expr{true: yes, false: no}[p.Has("true")], Always: p.Has("always")}, nil
	},
	Examples: []string{"т. е. принимает значение 1", "тождественно равна 0"}, NearMisses: []string{"принимает значение 2"},
}, {
	Pattern: `((при | для) (each:Each [Possible] [пар~ | набор~] | &NumberKind) | each:(независимо | вне зависимости) от [выбора]
		| each:(как~ | каков~) бы ни (было | были | был | была)) f:Variables`,
	Build:      with(func(p grammar.Parts) facts { return facts{Always: p.Has("each")} }),
	Examples:   []string{"при любых целых неотрицательных значениях переменных x и y", "для всех x"},
	NearMisses: []string{"при любом чётном x"},
}, {
	Pattern: `((при | для) некотор~ | хотя бы (при | для) 1 | (при | для) хотя бы 1) f:Variables
		| (найдутся | найдется | существуют | существует) [так~] f:Variables Which`,
	Build:    with(func(grammar.Parts) facts { return facts{Sometimes: true} }),
	Examples: []string{"хотя бы при одном натуральном x", "найдутся такие целые x и y, что"},
}}), demand.Rules([]fact{{
	Pattern:  `{f:Verdict} f:Subject f:Verdict {[ThatIs] f:Verdict} | f:Verdict {f:Verdict} f:Subject`,
	Build:    sentence.Merged("f"),
	Examples: []string{"формула x < A тождественно истинна (то есть принимает значение 1 при любом x)", "при всех x истинно выражение x < A"},
}}))

var ranges = stated.Rules([]fact{{
	Pattern: `[числ~ | переменн~ | параметр] name:Name {[и] name:Name}
		([Dash] kind:NumberKind {kind:NumberKind} [числ~] | принима* [only:только] kind:NumberKind {kind:NumberKind} значения) [kind:Bound]`,
	Build: func(p grammar.Parts) (facts, error) {
		kinds := kindsOf(p, letter.All(p, "name")...)
		for i := range kinds {
			kinds[i].Only = p.Has("only")
		}
		return facts{Kinds: kinds}, nil
	},
	Examples: []string{"x и y — целые неотрицательные числа", "x принимает только целые значения, не меньшие 1"},
}})

var givens = sentence.Rules([]fact{{
	Pattern: `[и] [пусть] [OnLine] [Given] [OnLine] [count:Number] [отрезк~ | отрезок | множеств~] [OnLine] set:NamedSet
		{[и | а] set:NamedSet}`,
	Build: func(p grammar.Parts) (facts, error) {
		sets := namedSet.All(p, "set")
		if p.Has("count") && p.Number("count") != int64(len(sets)) {
			return facts{}, grammar.ErrNoSense
		}
		return facts{Sets: sets}, nil
	},
	Examples:   []string{"На числовой прямой даны два отрезка: P = [1; 5] и Q = [3; 9]"},
	NearMisses: []string{"Даны три отрезка: P = [1; 5] и Q = [3; 9]"},
}, {
	Pattern: `(элементами | элементы) множеств~ Name {[и] Name} (являются | Dash) kind:NumberKind {kind:NumberKind} числа
		[причем set:NamedSet {[и | а] set:NamedSet}]`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Kinds: kindsOf(p), Sets: namedSet.All(p, "set")}, nil
	},
	Examples: []string{"Элементами множеств A и P являются натуральные числа, причём P = {1, 2}"},
}, {
	Pattern:  `(Given Wording | Start [Wording]) e:ClaimFormula (End | &где)`,
	Build:    written,
	Examples: []string{"Дано логическое выражение: (x < A) ∨ (x > 9)"},
}, {
	Pattern:  `[где | здесь | причем | считайте что] f:Range`,
	Build:    sentence.From("f"),
	Examples: []string{"Здесь x — натуральное число"},
}, {
	Pattern:  `OnLine [Given [некоторый] отрезок name:Name End] | и (некоторый отрезок | некоторое множество) name:Name End`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Parameter: letter.Of(p, "name")}, nil },
	Examples: []string{"На числовой прямой задан отрезок A"},
}, {
	Pattern: `Write [только] [[1] [целое] число [Dash]] [This] (значение | число) [параметра] [name:Name] End`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Parameter: letter.Of(p, "name"), Measure: value}, nil
	},
	Examples: []string{"В ответе укажите целое число — значение A"},
}, {
	Pattern: `Write [только] [[1] [целое] число [Dash]] [This] длину [OfA [name:Name]] End`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Parameter: letter.Of(p, "name"), Measure: length}, nil
	},
	Examples: []string{"В ответе запишите длину отрезка"},
}, {
	Pattern: `длин~ отрезка '[' low:Name high:Name ']' (равна | считается равной | Dash это) difference:Formula`,
	Build: func(p grammar.Parts) (facts, error) {
		low, high := expr.Var(letter.Of(p, "low")), expr.Var(letter.Of(p, "high"))
		if !inUsualCase(formula.Any.Of(p, "difference")).Equals(expr.Sub.Of(high, low)) {
			return facts{}, grammar.ErrNoSense
		}
		return facts{}, nil
	},
	Examples:   []string{"Длина отрезка [m; n] равна n − m"},
	NearMisses: []string{"Длина отрезка [m; n] равна n − m + 1"},
}, {
	Pattern:  `Legend`,
	Examples: []string{"Обозначим через m & n поразрядную конъюнкцию неотрицательных целых чисел m и n"},
}})

// about lists what is said of a letter.
func (f facts) about(name string) []kind {
	return slices.DeleteFunc(slices.Clone(f.Kinds), func(k kind) bool { return k.Name != name && (k.Name != "" || name == f.Parameter) })
}
