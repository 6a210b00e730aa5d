package sequence

import (
	"egebot/solvers/exam/condition"
	"egebot/solvers/exam/search"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

// part is one number of the answer.
type part struct {
	// Figure is taken of each window that passes. It is nil for their count.
	Figure *expr.Expr
	// Report is a tree over search.Found. It is nil for a bare «сумму», which
	// stands for the figure that the question has named.
	Report *expr.Expr
	// Of says whether the words are about single numbers or windows, if they tell.
	Of unit
}

type unit int

const (
	ofNumbers unit = iota + 1
	ofWindows
)

var count = part{Report: expr.Count.Of(search.Found)}

const answerPart grammar.Category[part] = "Part"

func gathered(gather *expr.Op, figure *expr.Expr) (part, error) {
	if figure.IsConst() {
		return part{}, grammar.ErrNoSense
	}
	return part{Figure: figure, Report: gather.Of(search.Found)}, nil
}

var answerParts = answerPart.Rules([]grammar.Rule[part]{{
	Pattern:  `[их | это | найденное] (количество | кол - во) | их число | сколько их`,
	Build:    grammar.Is(count),
	Examples: []string{"их количество"},
}, {
	Pattern:  `(HowMany | сколько) Fitting`,
	Build:    grammar.Is(part{Report: count.Report, Of: ofWindows}),
	Examples: []string{"количество найденных пар"},
}, {
	Pattern: `[их] extreme:Extreme [[значение | величину] (из | среди) [этих | таких] | Possible] figure:Quantity
		[(в | среди | для | по) Fitting | среди них]`,
	Build: func(p grammar.Parts) (part, error) {
		return gathered(condition.Extreme.Of(p, "extreme"), condition.Quantity.Of(p, "figure"))
	},
	Examples:   []string{"максимальную из сумм элементов таких пар", "минимальную величину суммы квадратов"},
	NearMisses: []string{"наибольшую сумму среди всех троек"},
}, {
	Pattern: `&Extreme figure:Quantity`,
	Build: func(p grammar.Parts) (part, error) {
		// The greatest number of all the windows is the greatest of their greatest.
		if figure := condition.Quantity.Of(p, "figure"); (figure.Op == expr.Max || figure.Op == expr.Min) && figure.Args[0].Op != expr.Map {
			return gathered(figure.Op, figure)
		}
		return part{}, grammar.ErrNoSense
	},
	Examples: []string{"наибольшее из чисел, входящих в эти тройки"},
}, {
	Pattern: `gather:Aggregate (всех значений | &(сумм | произведений | максимальных | минимальных | наибольших | наименьших))
		figure:Quantity`,
	Build: func(p grammar.Parts) (part, error) {
		return gathered(condition.Aggregate.Of(p, "gather"), condition.Quantity.Of(p, "figure"))
	},
	Examples: []string{"сумму максимальных элементов таких троек", "среднее арифметическое сумм элементов этих троек"},
}, {
	// A number that is in two windows counts twice.
	Pattern: `сумму list:Things`,
	Build: func(p grammar.Parts) (part, error) {
		list, err := condition.PluralOf(p, "list")
		if err != nil || !list.Has(condition.Group) {
			return part{}, grammar.ErrNoSense
		}
		return gathered(expr.Sum, expr.Sum.Of(list))
	},
	Examples: []string{"сумму чётных элементов найденных четвёрок"},
}, {
	Pattern: `measure:Measure part:Part`,
	Build: func(p grammar.Parts) (part, error) {
		return measuredPart(condition.Measure.Of(p, "measure"), answerPart.Of(p, "part"))
	},
	Examples: []string{"абсолютное значение максимальной из сумм"},
}, {
	Pattern: `part:Part (округленн~ | округлив результат) (вниз | до ближайшего меньшего целого [числа] | в меньшую сторону)`,
	Build: func(p grammar.Parts) (part, error) {
		return measuredPart(expr.Floor.Of(condition.It), answerPart.Of(p, "part"))
	},
	Examples: []string{"среднее арифметическое сумм, округлённое вниз"},
}, {
	Pattern: `part:Part взяв результат по модулю`,
	Build: func(p grammar.Parts) (part, error) {
		return measuredPart(expr.Abs.Of(condition.It), answerPart.Of(p, "part"))
	},
	Examples: []string{"наибольшее значение суммы, взяв результат по модулю"},
}, {
	Pattern:  `[найденную | эту] сумму`,
	Build:    grammar.Is(part{Figure: expr.Sum.Of(condition.Group)}),
	Examples: []string{"сумму"},
}})

func measuredPart(measure *expr.Expr, of part) (part, error) {
	if of.Figure == nil || of.Report == nil || measure.Op != expr.Abs && measure.Op != expr.Floor {
		return part{}, grammar.ErrNoSense
	}
	return part{of.Figure, measure.Replace(condition.It, of.Report), of.Of}, nil
}
