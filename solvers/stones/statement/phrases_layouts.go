package statement

import (
	"slices"

	"egebot/solvers/grammar"
	"egebot/solvers/russian"
)

var layoutPhrases = grammar.Join(grammar.Synonyms(map[string]string{
	"Smaller": `(меньш~ | Least) [Value | числ~] [Unknown] [из них]`,
	"Bigger":  `(больш~ | Greatest) [Value | числ~] [Unknown] [из них]`,
	"Then":    `[а] (затем | потом | следом)`,
}), stylePhrase.Rules([]grammar.Rule[layout]{
	grammar.Means(layout{Ascending: true}, `в порядке [их] (возрастания | неубывания | увеличения) | по возрастанию
		| в возрастающем порядке | от меньшего к большему | начиная с меньшего`, "по возрастанию"),
	grammar.Means(layout{Descending: true}, `в порядке [их] (убывания | уменьшения) | по убыванию | в убывающем порядке
		| от большего к меньшему | начиная с большего`, "в порядке убывания"),
	grammar.Means(layout{Unspaced: true}, `[подряд] без (пробел~ | разделител~ | разделительных знаков)
		[(и | Or) [других] (разделителей | запятых | пробелов | знаков препинания)] | без запятых и пробелов | слитно`,
		"подряд без пробелов"),
	grammar.Means(layout{AsNamed: true}, `[именно] в (указанном | этом | таком) [же] порядке`, "в указанном порядке"),
	grammar.Means(layout{}, `через (пробел | запятую) | без повторений
		| (разделив | разделяя | отделяя) [их] [друг от друга] [1] (пробелом | запятой)
		| Values [InAnswer] (разделите | отделите) Values [друг от друга] [1] (пробелом | запятой)
		| (кажд~ (число | значение) [Write] | Write кажд~ (число | значение)) в (отдельн~ | сво~) (ячейк~ | поле) [таблицы]
		| в (любом | произвольном) порядке`,
		"через пробел"),
}), factPhrase.Rules([]factRule{{
	Pattern:  `[[InAnswer] Values Write [InAnswer] Values | InAnswer Values] s:Style`,
	Build:    func(p parts) (fact, error) { return stylePhrase.Of(p, "s"), nil },
	Examples: []string{"найденные значения запишите в ответе в порядке возрастания", "запишите их подряд без пробелов"},
}, {
	Pattern: `[InAnswer] [Write [InAnswer]] сначала [Write] (Smaller Then Bigger | down:Bigger Then Smaller)
		!([Asked] (при | где | когда | для))`,
	Build:    readOrder,
	Examples: []string{"в ответе запишите сначала минимальное значение, затем максимальное"},
}, {
	Pattern: `(Smaller | down:Bigger) Write первым Stop
		| In %1 (ячейк~ | поле | строк~) [Write]
		(Smaller [а] In %2 [Write] Bigger | down:Bigger [а] In %2 [Write] Smaller)`,
	Build:    readOrder,
	Examples: []string{"большее запишите первым"},
}, {
	Pattern: `Find и записать по убыванию r:Wanted`,
	Build: func(p parts) (fact, error) {
		r := wantedPhrase.Of(p, "r")
		r.Descending = true
		return r, nil
	},
	Examples: []string{"найти и записать по убыванию два значения S"},
},
	filler(`если [так~] (Value [Unknown] | Unknown) (нет | не существует) [то] [InAnswer] Write [InAnswer] 0`,
		"если таких значений нет, запишите 0"),
	filler(`порядок [записи | чисел | Value] не важен | [ответ] Write [ответ] в виде [целого] числа
		| (InAnswer Write | Write InAnswer) [Only] [1] [целое] число [Dash {Such} Value Unknown] Stop
		| [InAnswer] Write [InAnswer] (найденн~ | полученн~) (Value | числ~) [Unknown] Stop`,
		"в ответе запишите только целое число"),
	grammar.Means[fact](forAll{}, `(во всех | в каждом | в обоих | для (всех | каждого | обоих)) (ответ~ | Task | случа~)`,
		"во всех ответах"),
}))

func readOrder(p parts) (fact, error) {
	namesGreatest := slices.ContainsFunc(p.Tokens(""),
		func(t russian.Token) bool { return russian.StartsWithAny(t.Text, "наиб макс") })
	return layout{Ascending: !p.Has("down"), Descending: p.Has("down"), Extremes: namesGreatest}, nil
}
