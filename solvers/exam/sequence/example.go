package sequence

import (
	"context"
	"slices"

	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

// example is a short sequence with its answer, and perhaps with the numbers of its windows that pass, one window after another.
type example struct{ numbers, answer, passing []int64 }

var exampleRules = sentence.Rules([]grammar.Rule[facts]{{
	Pattern: `например (для | в) [следующей] последовательности [из size:Number Element] n:Integer n:Integer {n:Integer}
		[[ThereIs] Number Good Window (w:Integer {[и] w:Integer}) [.]] [Dash]
		(ответ [будет] | ответом (будет | будут | явля*) | в ответе [для этой последовательности] Put) [пара] [числа | чисел]
		answer:Integer [[и] answer:Integer] End`,
	Build: func(p grammar.Parts) (facts, error) {
		if p.Has("size") && p.Number("size") != int64(len(p.Numbers("n"))) {
			return facts{}, grammar.ErrNoSense
		}
		return facts{Examples: []example{{p.Numbers("n"), p.Numbers("answer"), p.Numbers("w")}}}, nil
	},
	Examples: []string{
		"Например, для последовательности из трёх чисел 4; –1; 8 ответ: 2 7",
		"Например, в последовательности (1 6 8) есть одна подходящая пара: (6 8), в ответе надо записать числа 1 и 14",
	},
	NearMisses: []string{"Например, для последовательности из пяти чисел 4; –1; 8 ответ: 2 7"},
}})

func (p problem) contradicts(e example) bool {
	result, err := p.query(expr.Ints(e.numbers...).Items()).Run(context.Background())
	var passing []int64
	for _, place := range result.Places {
		passing = append(passing, e.numbers[place-1:][:p.width]...)
	}
	return err != nil || !slices.Equal(expr.Strings(result.Report), expr.Strings(expr.Ints(e.answer...).Items())) ||
		e.passing != nil && !slices.Equal(e.passing, passing)
}
