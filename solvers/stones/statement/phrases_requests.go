package statement

import (
	"slices"
	"strings"

	"egebot/solvers/grammar"
	"egebot/solvers/russian"
	"egebot/solvers/stones/game"
)

// heading is «Задание 20».
type heading struct {
	ofAny
	Name string
}

// sameGame is «для игры, описанной в задании 19». Number is 0 for the task before.
type sameGame struct {
	ofQuestion
	Number int64
}

// given is «известно, что».
type given struct{ ofQuestion }

// where is «при котором», or with Wish «чтобы».
type where struct {
	ofQuestion
	Wish bool
}

// listed promises so many conditions.
type listed struct {
	ofQuestion
	Count int64
}

// request says what to write down, or is some words of that.
type request struct {
	ofQuestion
	Pick game.Pick
	N    int64
	Fold game.Fold
	// Picks is set if the words choose values, and do not only fold them.
	Picks bool
	// GreatestFirst is «наибольшее и наименьшее», which may or may not be the order of the answer.
	GreatestFirst, Descending bool
	Of                        subject
	Letter                    string
	// Seat is the pile whose size is asked for, or 0.
	Seat   int64
	Narrow []relation
	// Plural is «значения», and Refines «в ответе укажите наименьшее из них».
	Plural, Refines bool
}

// subject is what a request calls the number that it wants.
type subject int

const (
	ofValue subject = iota
	ofStones
	ofTotal
	ofPairs
)

// layout says how to write the values down.
type layout struct {
	ofQuestion
	Ascending, Descending, Unspaced bool
	// AsNamed is «в указанном порядке», and Extremes names the least and the greatest.
	AsNamed, Extremes bool
}

// forAll turns the rest of its sentence on every question.
type forAll struct{ ofQuestion }

const (
	// choicePhrase is «два наименьших», askedPhrase «значения S», and wantedPhrase the two together.
	choicePhrase grammar.Category[request]   = "Choice"
	askedPhrase  grammar.Category[request]   = "Asked"
	wantedPhrase grammar.Category[request]   = "Wanted"
	foldPhrase   grammar.Category[game.Fold] = "Fold"
	stylePhrase  grammar.Category[layout]    = "Style"
	pickPhrase   grammar.Category[game.Pick] = "Pick"
)

type requestRule = grammar.Rule[request]

var requestPhrases = grammar.Join(grammar.Synonyms(map[string]string{
	"Find": `найди | найдите | найти | найдем | укаж* | указать | определ* | назов* | назвать | вычисл* | посчита*
		| подсчита* | перечисл* | привед* | выясн* | отыщ* | узна* | подбер* | подскаж* | выпиш* | напиш* | запиш*
		| выбер* | ищем | ищу | установ* | сосчита*`,
	"Write": `запиш* | записать | укаж* | указать | введ* | ввести | выпиш* | впиш* | вписать | привед* | дайте | выбер*
		| напиш* | записыва* | располож* | перечисл* | упорядоч*`,
	"Need":     `надо | нужн~ | нужен | требуется | необходимо | следует`,
	"InAnswer": `в [качестве | поле | бланк~] ответ~ | ответом (является | будет | служит)`,
	"Such": `так~ | возможн~ | подходящ~ | различн~ | цел~ | натуральн~ | Initial | найденн~ | полученн~ &Value | искомы~
		| допустим~ | из | эт~ | среди | положительн~ | конечные &Value`,
	"Described": `описан~ | описанн~ | приведенн~ | рассмотренн~ | указанн~ | заданн~ | сформулированн~ | представленн~`,
	"Value":     `значени~ | знач`,
	"Least":     `наименьш~ | минимальн~ | мин | меньшее &(из них) | (минимум | минимально) &({Such} Asked) | сам~ (маленьк~ | мал~)`,
	"Greatest":  `наибольш~ | максимальн~ | макс | большее &(из них) | (максимум | максимально) &({Such} Asked) | сам~ больш~`,
	"Values":    `{Such | все | их | оба | 2 | Value | числ~ | ответ~ | Unknown | Need}`,
}), framingPhrases, choicePhrases, askPhrases, layoutPhrases)

func headed(p parts) (fact, error) {
	return heading{Name: strings.ToUpper(p.Raw("n"))}, nil
}

var framingPhrases = factPhrase.Rules([]factRule{{
	Pattern: `(Task | тип | №) [№]
		(&Digits !((2 | 3) Unbroken (Pick | Value | Unknown) !Capital) n:Number !(Glued -) | n:(а | б | в | г) Pause)
		| [в | для] n:(19 | 20 | 21) Task | (в | для) Task n:(19 | 20 | 21) &(Need | Find)`,
	Build:    headed,
	Examples: []string{"Задание 19", "вопрос Б", "20 номер"},
}, {
	Pattern: `&Digits
		(Start n:(19 | 20 | 21) !(Stones | Comparison Unknown | Or | Glued -)
		| n:(19 | 20 | 21) (Stop | &(Who | Find | Choice | : | у))) [Dash]`,
	Build:    headed,
	Examples: []string{"20", "21 —"},
}, {
	Pattern: `(для | в | по | используя) [услови~] [той же | этой [же] | данной] (игр~ | услови~ | правил~)
		[[[правила] Which] [был~] Described [выше | ранее]] [в | из] (Previous Task | Task [№] n:Number)`,
	Build:    func(p parts) (fact, error) { return sameGame{Number: p.Number("n")}, nil },
	Examples: []string{"для игры, описанной в задании 19", "по условию предыдущего задания"},
},
	grammar.Means[fact](sameGame{}, `(для | в) ((той же | этой [же] | данной | Described [выше | ранее]) игр~
		| игр~ Described (выше | ранее)) | (услови~ | правила) [игры] (остаются | остается) (прежн~ | теми же | без изменений)
		| при тех же (условиях | правилах) | (игра | правила | услови~) (та | те | то) же`, "в той же игре"),
	grammar.Means[fact](given{}, `[если] известно [что] | при некотор~ [Initial] Value Unknown | оказалось что
		| (предположим | допустим) [что] | в (одной из партий | некоторой партии)
		| (существует | есть) несколько {Such} Value [Unknown]`, "известно, что"),
	grammar.Means[fact](where{}, `[так~] (при | для | в | с | из) [кажд~ из] Which | (когда | где | если) !(Condition | известно)
		| так~ что | (из | среди) тех (при | для) Which`, "при котором", "из тех, при которых"),
	grammar.Means[fact](where{Wish: true}, `[так~ | для того] чтобы !ToWin`, "чтобы"),
	{
		Pattern: `[одновременно] (выполн* | верн~ | справедлив~ | соблюда*) [одновременно] [следующ~] [n:Number | оба]
			[следующ~] (услови~ | утверждени~ | требовани~) [одновременно] | [одновременно] (выполн* | верно) следующее
			| [Which] удовлетворя* [одновременно] [следующ~] [n:Number | обоим] [следующ~] (условиям | условию | требованиям)`,
		Build:    func(p parts) (fact, error) { return listed{Count: max(p.Number("n"), 1)}, nil },
		Examples: []string{"одновременно выполняются два условия"},
	},
	filler(`(так~ | эт~ | описанн~ | подобн~) (ситуаци~ | исход [игры] | развитие (игры | событий)) Possible
		| (это | такое | так) Possible | (возможн~ | возможен) (так~ | эт~ | описанн~) (ситуаци~ | исход) Pause`,
		"такая ситуация возможна",
		"это могло произойти"),
	filler(`(поэтому | в (результате | итоге) [чего] | из за чего | тогда | для этого значения [Unknown]) &(Subject | Victory)
		| в результате чего Stop`, "в результате чего"),
	filler(`(из | среди) (указанного | заданного | данного) (диапазона | промежутка) | а не сами (значения | числа) Pause`,
		"из указанного диапазона"),
	filler(`гарантируется что [такое] (Value [Unknown] | Unknown) (единственн~ | существует) Stop`,
		"гарантируется, что такое значение единственно"),
	filler(`Who (мог | могла) так (ToWin | ошибиться | поддаться) Stop`, "Ваня мог так выиграть"),
	filler(`(в | при) Which должна закончиться игра
		| (с | при) Which (началась | начиналась | (могла | может) начаться) игра`,
		"с которого началась игра"),
	filler(`(за | при) (любое | любом | какое угодно | произвольное) Count ходов | рано или поздно | без ограничения [на] Count ходов
		| Count ходов (не (ограничено | важно) | значения не имеет)`, "за любое число ходов"),
	filler(`для каждого из (значений | них) | (еще | также | теперь) (Stop | &(Find | Need | Choice))`, "теперь"),
})

var choicePhrases = grammar.Join(grammar.Synonyms(map[string]string{
	"Possible": `[был~ | могл~ | может] [бы]
		(возможн~ | возможен | верно | выполняется | происходит | произошло | случилось | случиться | произойти | быть
		| возникнуть | возникает | сложиться | бывает | получиться | (иметь | имеет) место) !(что | так)`,
}), pickPhrase.Rules([]grammar.Rule[game.Pick]{
	grammar.Means(game.Least, `Least`, "наименьшее", "мин"),
	grammar.Means(game.Greatest, `Greatest`, "самое большое"),
}), foldPhrase.Rules([]grammar.Rule[game.Fold]{
	grammar.Means(game.Sum, `сумм~`, "сумму"),
	grammar.Means(game.Multiply, `произведение`, "произведение"),
	grammar.Means(game.Count, `[общее] (количество | число !Unknown)`, "количество"),
}), choicePhrase.Rules([]requestRule{{
	Pattern:    `[первые] [!(19 | 20 | 21) n:Number {Such}] pick:Pick [!Line n:(2 | 3) &Value]`,
	Build:      readPick,
	Examples:   []string{"два наименьших", "максимальное"},
	NearMisses: []string{"наименьшие"},
}, {
	Pattern: `[2 (Value | числа) [Unknown]] first:Pick [Value] [Unknown] (и | , | / | а также) second:Pick
		| ordered:сначала first:Pick [Value] [Unknown] Then second:Pick &(Asked (при | где | когда | для))`,
	Build: func(p parts) (request, error) {
		first := pickPhrase.Of(p, "first")
		if first == pickPhrase.Of(p, "second") {
			return request{}, grammar.ErrNoSense
		}
		down := first == game.Greatest
		return request{Pick: game.Extremes, Picks: true, GreatestFirst: down, Descending: down && p.Has("ordered")}, nil
	},
	Examples: []string{"минимальное и максимальное", "макс и мин"},
}, {
	Pattern:  `!(19 | 20 | 21 | 0) n:Number`,
	Build:    func(p parts) (request, error) { return request{Pick: game.Sole, N: p.Number("n"), Picks: true}, nil },
	Examples: []string{"два"},
}, {
	Pattern:  `хотя бы n:Number | (любое | любые | какое (нибудь | либо)) [n:Number]`,
	Build:    func(p parts) (request, error) { return request{Pick: game.Some, N: p.Number("n"), Picks: true}, nil },
	Examples: []string{"хотя бы одно"},
},
	grammar.Means(request{Pick: game.Sole, N: 2, Picks: true}, `оба`, "оба"),
	grammar.Means(request{Pick: game.Sole, Picks: true}, `единственн~`, "единственное"),
	grammar.Means(request{Picks: true, Plural: true}, `все | всех`, "все"),
}), askedPhrase.Rules([]requestRule{{
	Pattern: `value:Value [параметра | числа]
		(letter:Unknown ['(' [Initial] Count Stones [в куче] [Initially] ')'] | !(Unbroken Unknown))
		| [число | числа | чисел] letter:Unknown !(Operator | Comparison Number | = Number)`,
	Build: func(p parts) (request, error) {
		return request{Letter: unknownPhrase.Of(p, "letter"),
			Plural: russian.Among(p.Text("value"), "значения значений значениях")}, nil
	},
	Examples: []string{"значения S", "число S"},
}, {
	Pattern: `[Value] {Initial | total:(суммарн~ | общ~)} Count [черных и белых | белых и черных] Stones
		{Initially | [Which] (могло | может | должно) (быть | лежать) | было | total:(суммарно | в сумме | всего)
		| In (куче | total:([2 | обеих] кучах)) | &(In Ordinal) seat:Seat} [letter:Unknown]
		| Initial количество &((при | для) Which | когда | где)`,
	Build: func(p parts) (request, error) {
		if p.Has("total") {
			return request{Of: ofTotal}, nil
		}
		return request{Of: ofStones, Seat: p.Number("seat"), Letter: unknownPhrase.Of(p, "letter")}, nil
	},
	Examples: []string{"количество камней в куче в начале игры", "число камней могло быть суммарно в двух кучах"},
},
	grammar.Means(request{Of: ofTotal}, `[Value] [суммы] Unknown + Unknown`, "значение K + S"),
	grammar.Means(request{Of: ofPairs, Plural: true}, `(пар | пары | позиций | комбинаций) [Value | чисел
		| Stones [в куче]] (Unknown [и] Unknown | !Unknown)`, "пар (K; S)"),
}), wantedPhrase.Rules([]requestRule{{
	Pattern: `{Such} [c:Choice Close {Such}] ([&(Parity | двузначн~ | трехзначн~) narrow:Range {Such}] c:Asked
		| c:Asked , &([не] (больших | меньших | превышающ~ | кратн~)) narrow:Range &(, (при | для) Which))`,
	Build:    readWanted,
	Examples: []string{"два таких значения S", "наименьшее из значений S", "наименьшее чётное S"},
}, {
	Pattern: `c:Choice [из (них | найденных | этих) | числ~ Pause]
		!(Unbroken ({Such} Asked | !(19 | 20 | 21) Number) | [и | а также] Pick)`,
	Build:    readBarePick,
	Examples: []string{"наименьшее из них"},
}, {
	Pattern: `fold:Fold (!Fold c:Wanted | так~ | них) | их fold:Fold`,
	Build: func(p parts) (request, error) {
		r := wantedPhrase.Of(p, "c")
		r.Fold, r.Plural, r.Refines = foldPhrase.Of(p, "fold"), true, r.Refines || !p.Has("c")
		if r.Of == ofStones || r.Of == ofTotal && r.Fold == game.Count && !r.Picks {
			return r, grammar.ErrNoSense
		}
		return r, nil
	},
	Examples:   []string{"сумму всех таких значений S", "их количество"},
	NearMisses: []string{"сумму цифр S"},
}}))

func readPick(p parts) (request, error) {
	words := p.Text("pick")
	isPlural := slices.ContainsFunc([]string{"ие", "ые", "их",
		"ых"}, func(ending string) bool { return strings.HasSuffix(words, ending) })
	if isPlural && p.Number("n") < 2 || len(p.Numbers("n")) > 1 {
		return request{}, grammar.ErrNoSense
	}
	return request{Pick: pickPhrase.Of(p, "pick"), N: p.Number("n"), Picks: true}, nil
}

func readWanted(p parts) (request, error) {
	r, err := grammar.Merge(choicePhrase.All(p, "c")...)
	r.Narrow = rangePhrase.Of(p, "narrow")
	r.Refines = strings.Contains(p.Text(""), "найденн")
	return r, err
}

func readBarePick(p parts) (request, error) {
	r := choicePhrase.Of(p, "c")
	if r.Pick != game.Least && r.Pick != game.Greatest && r.Pick != game.Extremes {
		return r, grammar.ErrNoSense
	}
	r.Refines = true
	return r, nil
}

func asks(p parts) (fact, error) {
	r := wantedPhrase.Of(p, "r")
	if r.Refines && !r.Picks && r.Fold == game.List {
		return nil, grammar.ErrNoSense // «запишите найденные значения» asks for nothing new
	}
	return r, nil
}

func refines(p parts) (fact, error) {
	r := wantedPhrase.Of(p, "r")
	if r.Refines = true; !r.Picks && r.Fold == game.List {
		return nil, grammar.ErrNoSense
	}
	return r, nil
}

var askPhrases = grammar.Join(grammar.Synonyms(map[string]string{
	"Exists": `всего | существует | есть | имеется | найдется | будет | бывает | может быть | подходит`,
}), factPhrase.Rules([]factRule{{
	Pattern: `([Need | как | не могу] Find [Need | Only] [чему Equal | каков~] | чему [(может | могло) быть] Equal
		| каков~ | Need) r:Wanted [(могло | может | должно) быть | подходит | подходят]`,
	Build:      asks,
	Examples:   []string{"найдите минимальное значение S", "каково наименьшее S", "нужны оба s"},
	NearMisses: []string{"найдите второе по величине S", "найдите наименьшее число ходов"},
}, {
	Pattern:  `&(Pick | (Number | оба | все) {Such} (Pick | Value | s) | Fold {Such | всех} (Value | s)) r:Wanted`,
	Build:    asks,
	Examples: []string{"мин s", "два значения", "наибольшее"},
}, {
	Pattern: `[Find] [при | для | с] (какое | каком | какого | каким (могло | может | должно) быть | plural:(какие | каких))
		r:Wanted [(могло | может | должно) быть | подходит | подходят | (нужно | надо) &чтобы]`,
	Build: func(p parts) (fact, error) {
		r := wantedPhrase.Of(p, "r")
		r.Plural = r.Plural || p.Has("plural")
		return r, nil
	},
	Examples: []string{"при каком минимальном значении S", "при каких S"},
}, {
	Pattern: `[Find | InAnswer Write] (сколько {Exists} | (при | для) скольких) (r:Wanted | так~ | их) {Exists} [что &(Who | у Whom)]`,
	Build: func(p parts) (fact, error) {
		r := wantedPhrase.Of(p, "r")
		if r.Fold != game.List || r.Pick != game.All || r.Of == ofStones || r.Of == ofTotal {
			return nil, grammar.ErrNoSense
		}
		r.Fold, r.Plural, r.Refines = game.Count, true, r.Refines || !p.Has("r")
		return r, nil
	},
	Examples: []string{"сколько существует значений S", "определите, сколько есть таких пар"},
}, {
	Pattern: `сколько [pick:(минимум | максимум)] Stones
		{(должно | могло | может) (быть | лежать) | было | лежало | Initially | в куче}`,
	Build: func(p parts) (fact, error) {
		picks := map[string]game.Pick{"": game.Sole, "минимум": game.Least, "максимум": game.Greatest}
		return request{Pick: picks[p.Text("pick")], Picks: true, Of: ofStones}, nil
	},
	Examples: []string{"сколько камней было в куче вначале"},
}, {
	Pattern:  `Find &так~ r:Wanted что`,
	Build:    asks,
	Examples: []string{"найдите такое наименьшее S, что"},
}, {
	Pattern: `letter:Unknown pick:Pick [какое] Pause`,
	Build: func(p parts) (fact, error) {
		return request{Pick: pickPhrase.Of(p, "pick"), Picks: true, Letter: unknownPhrase.Of(p, "letter")}, nil
	},
	Examples: []string{"s мин", "S минимальное какое"},
}, {
	Pattern: `(InAnswer [Need] [Write] | Write InAnswer | (из | среди) (них | [всех] {Such} ([Value] Unknown | Value)) Write) [Only]
		[1 число] [Dash] r:Wanted`,
	Build:    refines,
	Examples: []string{"в ответе укажите их сумму", "в качестве ответа запишите наименьшее из найденных значений"},
}, {
	Pattern: `(если | когда) {Such | Value | Unknown | их | найдено | Exists | окажется | получи* | ответ~ | вы нашли}
		(несколько | (больше | более) 1)
		{Such | Value | Unknown} [то] [InAnswer] Write [InAnswer] r:Wanted`,
	Build:    refines,
	Examples: []string{"если таких значений несколько, укажите наименьшее"},
}, {
	Pattern: `Find и (сложить | multiply:перемножить) r:Wanted | (сложите | multiply:перемножьте) (их | r:Wanted)
		| (их | {Such} (Value | числа)) (сложите | multiply:перемножьте)`,
	Build: func(p parts) (fact, error) {
		r := wantedPhrase.Of(p, "r")
		if r.Fold, r.Refines = game.Sum, !r.Picks; p.Has("multiply") {
			r.Fold = game.Multiply
		}
		return r, nil
	},
	Examples: []string{"найти и сложить два наименьших значения S", "найденные числа перемножьте"},
}}))
