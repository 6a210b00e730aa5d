package parameter

import (
	"egebot/solvers/exam/condition"
	"egebot/solvers/grammar"
)

// asking builds a question about the letter named name.
func asking(m measure) func(grammar.Parts) (facts, error) {
	return func(p grammar.Parts) (facts, error) {
		return facts{Parameter: letter.Of(p, "name"), Measure: m, Pick: condition.Extreme.Of(p, "pick")}, nil
	}
}

func askingPoints(p grammar.Parts) (facts, error) {
	switch {
	case p.Has("even"):
		return asking(evenPoints)(p)
	case p.Has("odd"):
		return asking(oddPoints)(p)
	}
	return asking(points)(p)
}

var questions = grammar.Join(asked.Rules([]fact{{
	Pattern: `[так~] {kind:NumberKind} pick:Extreme [из] [Possible] {[и] kind:NumberKind | Sought}
		[[котор~] может (принимать | иметь) [Sought]] name:Name [kind:Bound]`,
	Build: func(p grammar.Parts) (facts, error) {
		f, err := asking(value)(p)
		f.Kinds = kindsOf(p, f.Parameter)
		return f, err
	},
	Examples: []string{"наименьшего целого неотрицательного числа А", "наибольшее значение параметра A, не превышающее 500"},
}, {
	Pattern: `(сколько [всего] [существует | есть | найдется] | количество | скольких) [различных] {kind:NumberKind | Sought} name:Name
		[kind:Bound]
		[существует]`,
	Build: func(p grammar.Parts) (facts, error) {
		name := letter.Of(p, "name")
		return facts{Parameter: name, Measure: valueCount, Kinds: kindsOf(p, name)}, nil
	},
	Examples: []string{"сколько существует целых значений A"},
}, {
	Pattern: `pick:Extreme [Possible] длин~ [[котор~] может (иметь | быть у)] [OfA] name:Name
		| длин~ pick:Extreme [Possible] OfA name:Name`,
	Build:    asking(length),
	Examples: []string{"наименьшую возможную длину такого отрезка A", "наибольшую длину может иметь отрезок A"},
}, {
	Pattern: `pick:Extreme [Possible] (количество | число)
		([точек соответствующих | точек с] [even:четн~ | odd:нечетн~] (цел~ | целочисленн~) [even:четн~ | odd:нечетн~]
		(точек | чисел | числам | координатами))
		([котор~] (может содержать | содержит) | в | на) OfA name:Name`,
	Build:    askingPoints,
	Examples: []string{"наибольшее количество точек, соответствующих нечётным целым числам, может содержать отрезок A"},
}, {
	Pattern:  `pick:Extreme [Possible] ((количество | число) элементов [[может быть] в | может содержать] | мощность) множеств~ name:Name`,
	Build:    asking(size),
	Examples: []string{"наименьшее возможное количество элементов множества A"},
}, {
	Pattern:  `pick:Extreme [Possible] [значение] сумм~ [всех] элементов множества name:Name`,
	Build:    asking(sum),
	Examples: []string{"наименьшее возможное значение суммы элементов множества A"},
}, {
	Pattern:  `pick:Extreme [Possible] [значение] произведени~ [всех] элементов множества name:Name`,
	Build:    asking(product),
	Examples: []string{"наименьшее произведение элементов множества A"},
}}), sentence.Rules([]fact{{
	Pattern: `[Find | Write | подберите] [каков~ [Be | может быть] | чему (равн~ | равен) | как~]
		f:Asked [(Which | :) f:Demand] [(если | где) f:Range] End
		| [Find] (для | при) [как~] f:Asked (f:Demand | это (так | верно | возможно | выполняется)) [(если | где) f:Range] End`,
	Build: sentence.Merged("f"),
	Examples: []string{
		"Для какого наибольшего A выражение x > A истинно при любом натуральном x", "Какова наименьшая длина отрезка A",
		"Найдите наименьшее A, такое что формула x < A тождественно истинна",
	},
}, {
	Pattern: `Find OfA name:Name pick:Extreme [Possible] длины Which f:Demand [.] Write (его длину | длину [This] OfA) End`,
	Build: with(func(p grammar.Parts) facts {
		return facts{Parameter: letter.Of(p, "name"), Measure: length, Pick: condition.Extreme.Of(p, "pick")}
	}),
	Examples: []string{
		"Найдите отрезок A наибольшей длины, для которого формула x ∈ A тождественно истинна. В ответе укажите его длину",
	},
}, {
	Pattern: `[известно что] [(для | при) некотор~ {kind:NumberKind} (OfA | множеств~ | Sought) name:Name
		| {kind:NumberKind} (OfA | множество | число) name:Name (таков~ | выбран~ так | подобран~ так) что] f:Demand End`,
	Build: with(func(p grammar.Parts) facts {
		return facts{Parameter: letter.Of(p, "name"), Kinds: kindsOf(p, letter.Of(p, "name"))}
	}),
	Examples: []string{
		"Известно, что выражение x ∈ A истинно при любом x", "Отрезок A таков, что формула x ∈ A тождественно истинна",
	},
}}))
