package processes

import (
	"strings"

	"egebot/solvers/grammar"
)

const (
	// asked is a question without its «Найдите».
	asked grammar.Category[facts] = "Asked"
	// outcome is what a time is asked of: «завершатся 14 процессов».
	outcome grammar.Category[question] = "Outcome"
	// counted is what processes are counted for: «завершатся за первые 7 мс».
	counted grammar.Category[question] = "Counted"
	crowd   grammar.Category[question] = "Crowd"
)

// asking builds the question that was captured as q.
func asking(more facts) func(grammar.Parts) (facts, error) {
	return func(p grammar.Parts) (facts, error) {
		return grammar.Merge(more, facts{Question: new(outcome.Of(p, "q"))})
	}
}

// independent counts the processes that wait for none: only they can start at once.
var independent = facts{Best: true, Question: &question{goal: count, bounds: [2]bound{{set: true, edge: start, upper: true}}}}

// isCount tells «завершатся 4 процесса» from «завершение 4 процесса» and «5 процесс»,
// which may name a process by its id, and from «один процесс», which may be the shortest.
func isCount(p grammar.Parts) bool {
	k, noun := p.Number("k"), p.Text("noun")
	ones := pick(k%100/10 == 1, 0, k%10)
	afterNoun := strings.Contains(p.Text(""), "ния ") || strings.Contains(p.Text(""), "ние ") || strings.Contains(p.Text(""), "работы")
	return k > 1 && (noun == "процессов" || ones == 1 || noun == "процесса" && ones > 1 && ones < 5 && !afterNoun)
}

var questionRules = grammar.Join(grammar.Synonyms(map[string]string{
	"Ask":      `Find [каков~ | какое] | каков~ | какое | чему равн~ | (надо | нужно | нужен | на | Opening) &(Least | Most)`,
	"Shortest": `Least [общее] (время | срок | момент [времени] | Count Ms) [[в] Ms]`,
	"Needful":  `требуется | потребуется | необходимо | нужно | понадобится`,
	"AtLeast":  `хотя бы | не (менее | меньше) [чем] | как минимум | по крайней мере`,
	"Stretch":  `[непрерывн~] (отрез~ | отрезк~ | отрезок | промежутк~ | промежуток | интервал~ | период~) [времени]`,
	"Abreast":  `возможн~ Together (выполнение | работа) | [Will] Together [Will] Run | [Will] Run Together | Together (активн~ | идут)`,
	"RunsAt": `[Will] [Together] (выполняется | выполняются | выполняться | работает | работают | работать | идет | идут | активны | активно)
		[Together] (через | спустя | в момент [времени] [(т | t) =])`,
	"Inclusive": `(включая | считая | в том числе) (завершившиеся | закончившиеся | те которые Ends) [ровно] в этот момент | включительно`,
}), outcome.Rules([]grammar.Rule[question]{{
	Pattern:  `[Will] (Ends | выполнения | работы) (All | последний [процесс | из них] | последнего [процесса]) | All [Will] Ends`,
	Examples: []string{"завершится выполнение всех процессов"},
}, {
	Pattern: `[Will] (Ends | выполнения | работы) [ровно | AtLeast] k:Number noun:процесс~
		| [ровно | AtLeast] k:Number noun:процесс~ [Will] Ends`,
	Build:    func(p grammar.Parts) (question, error) { return question{k: p.Number("k")}, need(isCount(p)) },
	Examples: []string{"завершатся 14 процессов"}, NearMisses: []string{"завершится выполнение 5 процесса", "завершения 4 процесса"},
}, {
	Pattern: `[Will] Ends k:Ordinal по (счету | порядку завершения) процесс | k:Ordinal по (счету | порядку завершения) процесс [Will] Ends
		| [Will] Ends k:Ordinal процесс (в порядке завершения | по счету)`,
	Build:    func(p grammar.Parts) (question, error) { return question{k: p.Number("k")}, need(p.Number("k") > 0) },
	Examples: []string{"завершится пятый по счёту процесс"}, NearMisses: []string{"завершится пятый процесс"},
}, {
	// «Время выполнения процесса 8» would be its own duration.
	Pattern: `!выполнения [Will] e:Event id:One | id:One [Will] e:Event`,
	Build: func(p grammar.Parts) (question, error) {
		return question{goal: moment, id: p.Number("id"), edge: event.Of(p, "e")}, nil
	},
	Examples: []string{"завершится процесс 8"}, NearMisses: []string{"выполнения процесса 8"},
}}), counted.Rules([]grammar.Rule[question]{{
	Pattern: `[выполнение которых] [Will] e:Event w:When [и [e:Event] w:When]`, Build: bounded,
	Examples: []string{"завершатся после старта процесса 2 и до старта процесса 3"},
}, {
	Pattern: `[еще] не (будет | будут) [еще] (завершено | завершены) (через | спустя) at:Number Ms [Since]
		| [еще] не [Will] Ends к моменту [времени] at:Number Ms`,
	Build:    func(p grammar.Parts) (question, error) { return ending(bound{strict: true, time: p.Number("at")}), nil },
	Examples: []string{"ещё не будет завершено через 4 мс"},
}, {
	// A moment lies between two milliseconds, and either may be meant.
	Pattern:  `RunsAt at:Number Ms [Since]`,
	Build:    func(p grammar.Parts) (question, error) { return runningAt(p.Number("at")), need(p.Number("at") > 0) },
	Examples: []string{"будут выполняться через 5 мс после старта"},
}, {
	Pattern: `RunsAt at:Number Ms [Since]`,
	Build: func(p grammar.Parts) (question, error) {
		return runningAt(p.Number("at") + 1), need(p.Number("at") < maxDuration)
	},
	Examples: []string{"работают в момент времени 5 мс"},
}, {
	Pattern: `[еще] не [Will] &Ends e:Event w:When`,
	Build: func(p grammar.Parts) (question, error) {
		q, err := bounded(p)
		q.bounds[0].upper, q.bounds[0].strict = !q.bounds[0].upper, !q.bounds[0].strict
		return q, need(err == nil && !q.bounds[1].set)
	},
	Examples: []string{"не завершатся за 3 мс"},
}, {
	// «Завершится через 4 мс» alone may be at that very moment.
	Pattern: `((будет | будут | окажется | окажутся) [уже] (завершено | завершены | завершенными) (через | спустя) at:Number Ms [Since]
		[Inclusive]
		| [Will] Ends ((через | спустя) at:Number Ms [Since] Inclusive | к моменту [времени] [(т | t) =] at:Number Ms [включительно] [Since]))`,
	Build:    func(p grammar.Parts) (question, error) { return ending(bound{upper: true, time: p.Number("at")}), nil },
	Examples: []string{"будет завершено через 4 мс"}, NearMisses: []string{"завершится через 4 мс", "начнётся к моменту 4 мс"},
}, {
	Pattern: `[Will] [Together] [Will] Run [Together] ((на | в | во время | в течение) at:Ordinal | (на | в | во время) at:Number) Ms
		[Since]`,
	Build:    func(p grammar.Parts) (question, error) { return runningAt(p.Number("at")), nil },
	Examples: []string{"выполняются на 5-й миллисекунде"}, NearMisses: []string{"работают в течение пяти миллисекунд"},
}, {
	Pattern: `[Will] [хотя бы (частично | 1 Ms)] (Run Together | Together Run) (с | со) id:One [хотя бы (частично | 1 Ms)]
		[не считая (его самого | самого этого процесса | сам этот процесс)]`,
	Build:    func(p grammar.Parts) (question, error) { return beside(p.Number("id")), nil },
	Examples: []string{"выполняются одновременно с процессом 4"},
}}), crowd.Rules([]grammar.Rule[question]{{
	Pattern: `Most Count Process`, Build: grammar.Is(question{goal: window}), Examples: []string{"максимального количества процессов"},
}, {
	Pattern: `([ровно | в точности] k:Number | more:AtLeast k:Number | k:Number more:((и | или) более)) Process`,
	Build: func(p grammar.Parts) (question, error) {
		return question{goal: window, k: p.Number("k"), atLeast: p.Has("more")}, need(p.Number("k") > 0)
	},
	Examples: []string{"хотя бы двух процессов"}, NearMisses: []string{"не более двух процессов"},
}}), asked.Rules([]rule{{
	Pattern: `Shortest [(через | за | спустя) которое | по (истечении | прошествии) которого | когда
		| (необходимое | нужное | требуемое | которое Needful) (для | [для того] чтобы)] q:Outcome [[в] Ms]`,
	Build: asking(facts{Best: true}), Examples: []string{"минимальное время, через которое завершатся все процессы",
		"самое раннее время, когда может завершиться процесс 7"},
}, {
	Pattern: `[общее] (время | момент [времени]) [[в] Ms] [(через | за) которое | когда | в который] q:Outcome [[в] Ms]`,
	Build:   asking(facts{}), Examples: []string{"время, за которое завершатся 3 процесса"},
}, {
	Pattern: `[most:Most | общее] Count Process [которые] q:Counted`,
	Build: func(p grammar.Parts) (facts, error) {
		// The count of those done by some time is greatest when nothing is put off.
		q := counted.Of(p, "q")
		done := q == ending(bound{upper: true, time: q.bounds[0].time})
		return facts{Question: &q, Best: p.Has("most") && done}, need(!p.Has("most") || q.id == 0)
	},
	Examples: []string{"максимальное количество процессов, которые могут быть завершены за первые 17 мс"},
}, {
	Pattern:  `Count Free [в (File | Table)]`,
	Build:    grammar.Is(independent),
	Examples: []string{"количество независимых процессов"},
}, {
	Pattern:  `Count (активных | выполняющихся | работающих) процессов (на | в) at:Ordinal Ms [Since]`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Question: new(runningAt(p.Number("at")))}, nil },
	Examples: []string{"число работающих процессов на 5-й мс"},
}, {
	Pattern: `Most Count Process ([которые] Abreast | Together (выполняемых | выполняющихся) | (выполняемых | идущих) Together)
		[в (какой либо | некоторый | 1) момент [времени]] [за весь период выполнения All]`,
	Build: grammar.Is(facts{Question: &question{goal: peak}}), Examples: []string{"наибольшее число процессов, которые работают одновременно"},
}, {
	Pattern: `(Most ([непрерывн~] Length Stretch | [непрерывное] время | [по длительности] Stretch | Count Ms подряд)
		| Length Most Stretch) [[в] Ms]
		((в течение | на протяжении | во время) котор~ | когда | (на | в) котором)
		(Abreast q:Crowd | ([Will] Run | возможно выполнение) q:Crowd [Together] | q:Crowd Abreast)`,
	Build: asking(facts{}), Examples: []string{"наибольшую длину промежутка, в котором работают три процесса"},
}, {
	Pattern: `(Id процесса [который | выполнение которого] | процесс который) [будет] e:Event
		(последним | позже всех | second:предпоследним)`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Question: lastEnded(p)}, nil },
	Examples: []string{"ID процесса, который завершится предпоследним"},
}, {
	Pattern:  `Least Id (процесса | (среди | из) процессов) котор~ Can [быть] Begins (последним | последними | позже всех [остальных])`,
	Build:    grammar.Is(facts{Question: &question{goal: latestStart}, TwoSenses: true}),
	Examples: []string{"наименьший ID процесса, который может начаться последним"},
}, {
	Pattern:  `Least Id (процесса | (среди | из) процессов) с (самым поздним | Most) [Possible] (временем | моментом) Begins`,
	Build:    grammar.Is(facts{Question: &question{goal: latestStart}}),
	Examples: []string{"наименьший ID процесса с самым поздним возможным временем старта"},
}, {
	Pattern:  `Least Id процесса который хотя бы в 1 расписании Begins не раньше всех остальных`,
	Build:    grammar.Is(facts{Question: &question{goal: mayStartLast}}),
	Examples: []string{"наименьший ID процесса, который хотя бы в одном расписании стартует не раньше всех остальных"},
}}), sentence.Rules([]rule{{
	Pattern: `(Ask | Write &(Id | Least | Most)) f:Asked`,
	Build:   all, Examples: []string{"Чему равно минимальное время работы всех процессов"},
}, {
	Pattern: `[Find] ((за | через | спустя) какое Shortest [Since] | какое Shortest Needful (для | на | [для того] чтобы)) q:Outcome
		[[в] Ms]`,
	Build: asking(facts{Best: true}), Examples: []string{"За какое наименьшее время можно выполнить все процессы"},
}, {
	Pattern: `[Find] ((через | за) (сколько Ms | какое время [[в] Ms]) [Since] | сколько (Ms | времени) (Needful (для | на | чтобы) | займет)
		| (на | в) какой Ms)
		q:Outcome`,
	Build: func(p grammar.Parts) (facts, error) {
		// A process starts in the millisecond after the moment of its start.
		q := outcome.Of(p, "q")
		return facts{Question: &q}, need(q.goal != moment || q.edge == end)
	},
	Examples: []string{"Через какое время закончатся 4 процесса"},
}, {
	Pattern:  `[Find] какой процесс [будет] e:Event (последним | позже всех | second:предпоследним)`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Question: lastEnded(p)}, nil },
	Examples: []string{"Какой процесс завершится последним"},
}, {
	Pattern: `Write [только] (его Id | Id [этого] процесса) End`, Build: grammar.Is(facts{WantsID: true}),
	Examples: []string{"В ответе укажите его номер"},
}, {
	Pattern: `[Find] сколько [всего] [в (File | Table)] (Free | Process (не зависит | не зависят) от других) [в (File | Table)] End`,
	Build:   grammar.Is(independent), Examples: []string{"Сколько в файле независимых процессов"},
}, {
	Pattern: `[Find] сколько [всего] [Process | из них] q:Counted`,
	Build:   asking(facts{}), Examples: []string{"Сколько процессов работает на 5-й мс"},
}, {
	Pattern: `[Find] (в течение какого | какое) Most [непрерывн~] (время | времени | Stretch) [[в] Ms] (Abreast q:Crowd | q:Crowd Abreast)`,
	Build:   asking(facts{}), Examples: []string{"Какое наибольшее время могут одновременно идти три процесса"},
}, {
	Pattern: `Write [только] [[1] [целое] число] ([Least | This | искомое] время | Count Ms | Length [Stretch]) [[в] Ms]
		| (ответ Put | Put ответ) в Ms`,
	Build: grammar.Is(facts{WantsTime: true}), Examples: []string{"В ответе укажите только число — количество мс"},
}, {
	Pattern: `Write [только] [[1] [целое] число] Count [таких] Process`, Build: grammar.Is(facts{WantsCount: true}),
	Examples: []string{"В ответе укажите число процессов"},
}}))

func lastEnded(p grammar.Parts) *question {
	return &question{goal: last, edge: event.Of(p, "e"), k: pick[int64](p.Has("second"), 2, 1)}
}

// runningAt is about a millisecond, which ends at the moment of its number.
func runningAt(at int64) question {
	return question{goal: count, bounds: [2]bound{
		{set: true, edge: start, upper: true, strict: true, time: at},
		{set: true, edge: end, time: at},
	}}
}

// beside counts the others that share a millisecond with a process.
func beside(id int64) question {
	return question{goal: count, id: id, bounds: [2]bound{
		{set: true, edge: start, upper: true, strict: true, process: id, itsEdge: end},
		{set: true, edge: end, strict: true, process: id, itsEdge: start},
	}}
}
