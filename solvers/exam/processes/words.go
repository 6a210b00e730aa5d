package processes

import (
	"slices"

	"egebot/solvers/grammar"
)

// What depends is process B, and what it waits for is process A, as every author has it.
var words = grammar.Synonyms(map[string]string{
	"Process": `[вычислительн~] (процесс~ | задач~) | работы | работ`,
	"Later":   `процесс~ (в | б)`,
	"Earlier": `процесс~ а`,
	"All": `[всей | вся | всю] (This | всей | вся | всю) совокупност~ [Process] | (все | всех) [This] [n] Process
		| совокупност~ [всех] Process | (весь | всего) набор~ Process | (всех | все) вычислени~ | (вся | всей | всю) работ~
		| [всего | весь] проект~ | (всех | всего) (End | &,) | все End | все &Ends | [всей | вся] систем~ [процессов]`,
	"Free": `[все] (независим~ [друг от друга | между собой] Process [не имеющ~ Supplier]
		| Process [которые] не ((зависящие | зависят) (друг от друга | от других) | имеющие Supplier
		| (связанные | связаны) (зависимост~ | между собой)))`,
	"Supplier": `[процесс~] поставщик~ [данных]`,
	"Needed": `([всех | все] [тех | те] Process | (всех | все) [тех | те] | тех | те)
		(от (которых | кого) ([он | она] зависит | [они] зависят) | результаты которых ему (нужны | необходимы))`,
	"Awaited": `Earlier | [всех | все] [своих | его] (Supplier | предшественник~ | предшествующ~ [ему] процесс~ | зависимост~) | Needed
		| (всех | все) Process из (этого | его) списка | последн~ из (Needed | [своих | его] (Supplier | предшественник~))`,
	"Ms":       `мс | миллисекунд~`,
	"Count":    `количеств~ | числ~`,
	"Least":    `(наименьш~ | минимальн~ | мин | min | сам~ (мал~ | коротк~ | ранн~)) [Possible]`,
	"Most":     `(наибольш~ | максимальн~ | макс | max | сам~ (больш~ | долг~ | длинн~)) [Possible]`,
	"Length":   `продолжительност~ | длительност~ | длин~ | время [его] (выполнения | работы)`,
	"Can":      `может | могут | можно | удастся | успеют | успеет | смогут | сможет`,
	"Will":     `[Can] [уже] (быть | будут | будет) [уже] | Can [уже] | уже`,
	"Run":      `выполн* | работ* | исполн* | идти | идут | идет | активны | активно`,
	"Together": `одновременн~ | параллельн~`,
	"Ends": `[полностью] (заверш* | законч* | заканч* | окончани~ | выполнен~ | выполнить | выполнится | выполнятся | выполниться
		| отработа* | окончен~)
		[[свою] работ~ | [свое] выполнени~]`,
	"Begins": `(начнут | начнутся | начнется | начин* | начать | начаться | начал~ | старт~ | старт* | стартуют | стартует
		| запуск~ | запуск* | запуст* | запущен~) [выполнени~ | выполняться | работ~]`,
	"Id": `идентификатор~ [id] | id | номер~`,
	"Since": `(с момента | после | от | с) (запуска | старта | начала) [работы | выполнения]
		[%1 процесс~ | All | вычислений | системы | процессов]`,
	"Provided": `[и | а | но] [при этом | причем] [при условии | в предположении]
		(считая | считать | считайте | считается | [если] известно | учитывая | предполагается | если | (следует | будем) считать) [что]
		| [и | а | но] [при этом | причем] [при условии | в предположении] что | (и | а | но) [при этом] | при этом | причем`,
})

const (
	// named is a process that is named by its id.
	named grammar.Category[int64] = "One"
	// when has the bounds that a phrase sets on a process's end; see [question.about].
	when  grammar.Category[question] = "When"
	event grammar.Category[edge]     = "Event"
)

func ending(bounds ...bound) question {
	q := question{goal: count}
	for i, b := range bounds {
		q.bounds[i], q.bounds[i].set, q.bounds[i].edge = b, true, end
	}
	return q
}

// about turns bounds on the end into bounds on either edge.
func (q question) about(own edge) question {
	for i, b := range q.bounds {
		if !b.set {
			continue
		}
		// A process that starts in a millisecond starts at the moment before its number.
		if b.edge = own; own == start && b.numbered {
			b.time--
		}
		if b.alike {
			b.itsEdge = own
		}
		// At one and the same moment an end comes before a start.
		if b.process != 0 && b.loosely {
			b.strict = own == b.itsEdge || (own == end) != b.upper
		}
		b.numbered, b.loosely, b.alike = false, false, false
		q.bounds[i] = b
	}
	return q
}

var times = grammar.Join(named.Rules([]grammar.Rule[int64]{{
	Pattern:  `процесс~ [с] [Id [=]] [№] id:Number`,
	Build:    func(p grammar.Parts) (int64, error) { return p.Number("id"), need(p.Number("id") > 0) },
	Examples: []string{"процесса с ID = 104"},
}}), event.Rules([]grammar.Rule[edge]{
	{Pattern: `Begins`, Build: grammar.Is(start), Examples: []string{"стартуют"}},
	{Pattern: `Ends | конца`, Build: grammar.Is(end), Examples: []string{"завершатся"}},
}), when.Rules([]grammar.Rule[question]{{
	Pattern: `((за | в течение) [%1 | время] | в %1 | не (более | больше) чем за | за время не (более | больше | превышающее))
		[(т | t) =] at:Number Ms [работы] [Since]
		| (не (позднее | позже) [чем] [на] at:Ordinal Ms | (к | до | по) at:Ordinal Ms включительно | к (концу | окончанию) at:Ordinal Ms)
		[Since]`,
	Build: func(p grammar.Parts) (question, error) {
		return ending(bound{upper: true, time: p.Number("at"), numbered: true}), nil
	},
	Examples: []string{"за первые 17 мс", "к концу 4-й миллисекунды"}, NearMisses: []string{"в 4 мс", "к началу 4-й мс"},
}, {
	Pattern: `[not:не] (sooner:(раньше | ранее) | позднее | позже) ([чем] через | момента | чем) at:Number Ms [Since]
		| not:не (позднее | позже) at:Number Ms [Since] | sooner:(менее | меньше | быстрее) чем за at:Number Ms`,
	Build: func(p grammar.Parts) (question, error) {
		return ending(bound{upper: p.Has("sooner") != p.Has("not"), strict: !p.Has("not"), time: p.Number("at")}), nil
	},
	Examples: []string{"не позднее чем через 4 мс", "раньше момента 9 мс", "менее чем за 9 мс"},
}, {
	Pattern: `[ровно] в момент [времени] [(т | t) =] at:Number [Ms] | ровно через at:Number Ms [Since]
		| в (начальный | нулевой) момент [времени]`,
	Build: func(p grammar.Parts) (question, error) {
		return ending(bound{time: p.Number("at")}, bound{upper: true, time: p.Number("at")}), nil
	},
	Examples: []string{"в момент времени 0", "ровно через 7 мс"},
}, {
	Pattern: `(начиная с | не (раньше | ранее) [чем на]) at:Ordinal Ms [включительно] [Since]`,
	Build: func(p grammar.Parts) (question, error) {
		return ending(bound{time: p.Number("at"), numbered: true}), nil
	},
	Examples: []string{"не раньше 4-й мс"},
}, {
	Pattern: `((раньше | ранее) | строго до | до начала) at:Ordinal Ms [Since]`,
	Build: func(p grammar.Parts) (question, error) {
		return ending(bound{upper: true, strict: true, time: p.Number("at"), numbered: true}), nil
	},
	Examples: []string{"раньше 4-й мс"}, NearMisses: []string{"до 4-й мс"},
}, {
	// With «не» it would be unclear whether the named process counts.
	Pattern: `(sooner:(раньше | ранее) | позднее | позже) [чем] id:One Closing`,
	Build: func(p grammar.Parts) (question, error) {
		return ending(bound{upper: p.Has("sooner"), strict: true, process: p.Number("id"), alike: true}), nil
	},
	Examples: []string{"раньше процесса 3"}, NearMisses: []string{"не позже процесса 3"},
}, {
	Pattern: `(после | позже | позднее) at:Ordinal Ms [Since]`,
	Build: func(p grammar.Parts) (question, error) {
		return ending(bound{strict: true, time: p.Number("at"), numbered: true}), nil
	},
	Examples: []string{"после 4-й мс"},
}, {
	Pattern: `[ровно] на at:Ordinal Ms [Since] | [в период] с at:(Ordinal | Number) [Ms] по at:(Ordinal | Number) Ms включительно`,
	Build: func(p grammar.Parts) (question, error) {
		at := p.Numbers("at")
		return ending(bound{time: at[0], numbered: true}, bound{upper: true, time: at[len(at)-1], numbered: true}), nil
	},
	Examples: []string{"в период с 3-й по 7-ю мс включительно"}, NearMisses: []string{"с 3-й по 7-ю мс"},
}, {
	Pattern: `(после [того как] | sooner:(до [того как] | к моменту)) [момента] e:Event id:One`,
	Build: func(p grammar.Parts) (question, error) {
		return ending(bound{upper: p.Has("sooner"), process: p.Number("id"), itsEdge: event.Of(p, "e"), loosely: true}), nil
	},
	Examples: []string{"до старта процесса 3"},
}, {
	Pattern: `[not:не] (sooner:(раньше | ранее) | позднее | позже) [чем] e:Event id:One`,
	Build: func(p grammar.Parts) (question, error) {
		upper := p.Has("sooner") != p.Has("not")
		return ending(bound{upper: upper, strict: !p.Has("not"), process: p.Number("id"), itsEdge: event.Of(p, "e")}), nil
	},
	Examples: []string{"не раньше конца процесса 3"},
}}))

// bounded gathers the captured events, each with the times that follow it, into one count.
func bounded(p grammar.Parts) (question, error) {
	var bounds []bound
	events := event.All(p, "e")
	for i, each := range when.All(p, "w") {
		own := each.about(events[min(i, len(events)-1)]).bounds
		bounds = append(bounds, slices.DeleteFunc(own[:], func(b bound) bool { return !b.set })...)
	}
	q := question{goal: count}
	fits := copy(q.bounds[:], bounds) == len(bounds)
	return q, need(fits)
}
