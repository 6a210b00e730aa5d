package processes

import (
	"cmp"
	"context"
	"slices"

	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

// claim is what a statement says of its example. With no question it answers
// the one that the example poses, or else the statement's own.
type claim struct {
	question *question
	value    int64
	// ids, if any, are the processes that the answer is about.
	ids []int64
}

const (
	tableRow grammar.Category[entry]   = "Row"
	idList   grammar.Category[[]int64] = "Ids"
	// told is a sentence or a clause of the example's story.
	told grammar.Category[facts] = "Told"
)

// claiming builds a claim of the number n and the processes ids.
func claiming(q func(grammar.Parts) *question) func(grammar.Parts) (facts, error) {
	return func(p grammar.Parts) (facts, error) {
		return facts{Claims: []claim{{q(p), p.Number("n"), idList.Of(p, "ids")}}}, nil
	}
}

func momentClaim(id int64, at edge, value int64) claim {
	return claim{question: &question{goal: moment, id: id, edge: at}, value: value}
}

var exampleRules = grammar.Join(grammar.Synonyms(map[string]string{
	"Heading": `id | процесс~ | ов | а | в | время | выполнения | мс | Supplier | '|' | -`,
	"Span":    `'[' Number Number ']'`,
	"Sum":     `Number + Number {+ Number} =`,
	"Opener": `например | рассмотрим [этот | This] пример [.] | пусть нас &интересуют
		| [например | так] (в | для) (This | приведенн~) [выше | в примере] (случае | пример~ | таблиц~)`,
}), tableRow.Rules([]grammar.Rule[entry]{{
	Pattern: `{'|'} id:Number ('|' | Unbroken) time:Number ('|' | Unbroken) need:Number {(; | ,) need:Number} !(; Number)`,
	Build: func(p grammar.Parts) (entry, error) {
		needs := slices.DeleteFunc(p.Numbers("need"), func(id int64) bool { return id == 0 })
		return entry{id: p.Number("id"), duration: p.Number("time"), needs: needs}, need(p.Number("time") <= maxDuration)
	},
	Examples: []string{"3 1 1; 2"}, NearMisses: []string{"3 1"},
}}), idList.Rules([]grammar.Rule[[]int64]{{
	Pattern:  `([это | за это время Ends] [обоих] процесс~ [с Id] | '(' | Dash) id:Number {(, | и) id:Number}`,
	Build:    func(p grammar.Parts) ([]int64, error) { return slices.Sorted(slices.Values(p.Numbers("id"))), nil },
	Examples: []string{"это процессы 1, 2 и 4"},
}}), told.Rules([]rule{{
	Pattern: `независимые ids:Ids (могут Run | Run) Together`,
	Build: func(p grammar.Parts) (f facts, _ error) {
		for _, id := range idList.Of(p, "ids") {
			f.Claims = append(f.Claims, momentClaim(id, start, 0))
		}
		return f, nil
	},
	Examples: []string{"независимые процессы 1 и 2 могут выполняться параллельно"},
}, {
	Pattern: `[при этом | а] id:One [Ends] через [Sum] n:Number Ms [Since]`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Claims: []claim{momentClaim(p.Number("id"), end, p.Number("n"))}}, nil
	},
	Examples: []string{"процесс 2 закончится через 8 + 5 = 13 мс"},
}, {
	Pattern: `id:One Begins на from:Ordinal Ms [и | а] Ends на to:Ordinal Ms`,
	Build: func(p grammar.Parts) (facts, error) {
		id := p.Number("id")
		return facts{Claims: []claim{momentClaim(id, start, p.Number("from")-1), momentClaim(id, end, p.Number("to"))}}, nil
	},
	Examples: []string{"процесс 2 начинается на 4-й мс и заканчивается на 6-й мс"},
}, {
	Pattern: `[выполнение] id:One может начаться только после Ends Ids [и Number Ms ожидания] то есть через n:Number Ms [Since]
		[. он длится Number Ms [и Ends через [Sum] end:Number Ms [Since]]]`,
	Build: func(p grammar.Parts) (facts, error) {
		claims := []claim{momentClaim(p.Number("id"), start, p.Number("n")), momentClaim(p.Number("id"), end, p.Number("end"))}
		return facts{Claims: claims[:pick(p.Has("end"), 2, 1)]}, nil
	},
	Examples: []string{"Процесс 9 может начаться только после завершения процесса 6, то есть через 11 мс. Он длится 2 мс"},
}, {
	Pattern: `[так что | таким образом | значит | следовательно] q:Asked [равн~ | составля* | Dash]
		[Sum] n:Number [Ms] [[.] ids:Ids | Ids на отрезке Span {[и] Ids на отрезке Span}]`,
	Build:    claiming(func(p grammar.Parts) *question { return asked.Of(p, "q").Question }),
	Examples: []string{"минимальное время завершения всех процессов равно 5 + 7 = 12 мс"},
}, {
	Pattern: `(найдем | определим) f:Asked | интересуют процессы которые q:Counted`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Posed: pick(p.Has("f"), asked.Of(p, "f").Question, new(counted.Of(p, "q")))}, nil
	},
	Examples: []string{"найдём время, за которое завершатся 3 процесса"},
}, {
	Pattern: `(это | Shortest которое для этого Needful равно | [правильный | верный] ответ [для этого примера] [равен | составляет | будет]
		| ответом (будет | является) [число])
		n:Number [Ms | процесс~] [[.] ids:Ids] | после этого Begins [только] n:Number процесс~ [Dash] Number`,
	Build:    claiming(func(grammar.Parts) *question { return nil }),
	Examples: []string{"Это 3 процесса (за это время завершатся процессы 1, 2 и 4)", "ответ равен 9"},
}, {
	Pattern: `w:When [и w:When] [Will] e:Event [только] (n:Number процесс~ [ids:Ids] | ids:Ids)`,
	Build: func(p grammar.Parts) (facts, error) {
		q, err := bounded(p)
		ids := idList.Of(p, "ids")
		return facts{Claims: []claim{{&q, pick(p.Has("n"), p.Number("n"), int64(len(ids))), ids}}}, err
	},
	Examples: []string{"за первые 7 мс завершатся 3 процесса (это процессы 1, 2 и 4)"},
}, {
	Pattern:  `на at:Ordinal Ms [Together] Run n:Number процесс~ [ids:Ids]`,
	Build:    claiming(func(p grammar.Parts) *question { return new(runningAt(p.Number("at"))) }),
	Examples: []string{"на 5-й миллисекунде выполняются два процесса"},
}, {
	Pattern:  `Together (с | со) id:One [Will] Run n:Number процесс~ [ids:Ids]`,
	Build:    claiming(func(p grammar.Parts) *question { return new(beside(p.Number("id"))) }),
	Examples: []string{"одновременно с процессом 2 выполняются 2 процесса (4 и 5)"},
}, {
	Pattern: `(последним | second:предпоследним) [на Ordinal Ms] [будет] e:Event n:One`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Claims: []claim{{question: lastEnded(p), value: p.Number("n")}}}, nil
	},
	Examples: []string{"предпоследним завершается процесс 3"},
}, {
	Pattern: `на отрезке с from:Ordinal по to:Ordinal Ms включительно Run Most Count Process [Dash] n:Number`,
	Build: func(p grammar.Parts) (facts, error) {
		length := p.Number("to") - p.Number("from") + 1
		return facts{Claims: []claim{{question: &question{goal: peak}, value: p.Number("n")}, {question: &question{goal: window}, value: length}}}, nil
	},
	Examples: []string{"на отрезке с 1-й по 9-ю мс включительно выполняется максимальное количество процессов — 2"},
}}), sentence.Rules([]rule{{
	Pattern: `[типовой] пример [организации | входных | исходных] данных [в файле]`, Build: grammar.Is(facts{Shown: true}),
	Examples: []string{"Типовой пример организации данных в файле"},
}, {
	Pattern: `[типовой] пример (имеет | носит) иллюстративный характер`, Examples: []string{"Пример носит иллюстративный характер"},
}, {
	Pattern:  `[пример] id процесс~ Heading Heading {Heading} [r:Row {r:Row} {'|'}]`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Shown: true, Example: tableRow.All(p, "r")}, nil },
	Examples: []string{"ID процесса Время выполнения ID поставщиков\n1 8 0\n2 5 1"},
}, {
	Pattern: `Opener f:Told {[.] [Opener] f:Told} End`,
	Build: func(p grammar.Parts) (facts, error) {
		story, err := all(p)
		story.Told = true
		return story, err
	},
	Examples: []string{"В этом примере процесс 2 закончится через 13 мс. Ответ: 13"},
}}))

// checkExample works the example out under the rules that were read. A table
// that was a picture is lost, and then there is nothing to check.
func (f facts) checkExample(r rules) error {
	if f.Told && !f.Shown { // the story might be about the file
		return task.Refuse("exam/22-read.no-example", nil)
	}
	if len(f.Example) == 0 || len(f.Claims) == 0 {
		return nil
	}
	example, err := sorted(f.Example)
	if err != nil || slices.ContainsFunc(f.Claims, func(c claim) bool {
		p := problem{rules: r, list: example}
		if q := cmp.Or(c.question, f.Posed); q != nil {
			p.question = *q
		}
		if p.goal != window && p.goal != peak && p.goal < latestStart {
			p.timing, p.latest = earliest, 0
		}
		if p.checkQuestion() != nil {
			return true
		}
		w, err := p.work(context.Background(), maxPythonWork/10)
		return err != nil || w.answer != c.value || c.ids != nil && !slices.Equal(c.ids, w.ids(w.chosen))
	}) {
		return task.Refuse("exam/22-read.example", nil)
	}
	return nil
}
