package sorting

import (
	"math/rand/v2"
	"slices"

	"egebot/solvers/grammar"
)

// The families that sort people by several keys and cut the list.

const (
	id        term = "id"
	score     term = "score"
	interview term = "interview"
	// ranked is the rule that gives the keys of the list.
	ranked   term = "ranked"
	percent  term = "percent"
	lastIn   term = "last"
	halfPass term = "half"
	// combined is the rule that the interview counts towards the sum.
	combined term = "combined"
)

// rollPeople gives each an id of their own and the values of the other columns.
func rollPeople(dice *rand.Rand, r rules, n int, low, high int64) []record {
	return rolled(n, func(i int64) record {
		person := record{10*i + roll(dice, 1, 10)}
		for range r[width] - 1 {
			person = append(person, roll(dice, low, high))
		}
		return person
	})
}

// cut gives how many people are in the list's first share, if that is a whole number.
func cut(r rules, people int) (int, bool) {
	part := int64(people) * r[percent]
	return int(part / 100), part%100 == 0 && 0 < r[percent] && r[percent] < 100
}

var admission = family{
	texts: "exam/26-admission.", cues: "проходн кандидат собеседован абитуриент",
	needs: []term{capacity, ranked}, open: []term{combined},
	header: []term{total, capacity}, columns: []term{id, score, score, score, interview},
	quantities: []term{lastIn, halfPass},
	solve:      admit, slips: []slip{{"tie", highest, flipped}, {"key", otherKey, flipped}},
	level: 2, usual: func(*rand.Rand) rules { return rules{ranked: 1, combined: 0} },
	draft: func(dice *rand.Rand, r rules, n int) []record {
		r[capacity] = roll(dice, int64(n)/3, int64(n)*2/3)
		all := rollPeople(dice, r, n, 70, min(71+int64(n)/20, 100))
		for _, person := range all {
			person[len(person)-1] = roll(dice, 8, 10)
		}
		return all
	},
	wording: grammar.Join(grammar.Synonyms(map[string]string{
		"Things":  `кандидат~ | абитуриент~ | претендент~ | соискател~ | поступающ~`,
		"Known":   `кандидатах`,
		"Subject": `русскому языку | математике | информатике | физике | химии | биологии`,
		"Got":     `набравш~`,
		"Seats":   `[имеющ~ | имеющиеся | имеющихся | вакантных] мест~`,
		"Rating":  `рейтинг~ | [рейтингов~ | конкурсн~] (список | списк~)`,
		"Score":   `сумм~ [баллов] | [суммарн~ | общ~] балл~`,
		"Exams":   `[Number] [вступительных | вступительные] (экзамен~ | испытани~) [по Subject {[и] Subject}]`,
		"BySum": `(отбор Things [в (матросы | космонавты | вуз | университет | отряд космонавтов | экспедицию | команду | сборную
				| магистратуру)] (происходит | проводится | ведется) по
			| (Rating [Things] (строится | составляется | формируется | упорядочен) | Things (ранжируются | упорядочивают | сортируют))
				(по убыванию | в порядке убывания) | Things ранжируются по) сумм~ баллов`,
		"Admitted": `зачислен~ | принят~ | зачисляются | принимаются | проходят | поступают`,
		"Higher":   `выше [в Rating] (стоит | располагается | оказывается | идет) | (приоритет | преимущество) (имеет | имеют) | выбирается`,
	}), story.Rules([]wording{
		states(`BySum [[набранных] (за | на)] Exams !(и [за] собеседовани~)
			| на [заранее известное количество] мест~ (отбираются | Admitted) Things Got большую сумму баллов по результатам Exams`,
			"Отбор абитуриентов происходит по сумме баллов экзаменов", no(combined)),
		states(`BySum [[набранных] (за | на)] Exams и [за] собеседовани~ | балл за собеседование (входит | включается) в сумму`,
			"Рейтинг составляется по убыванию суммы баллов за три экзамена и собеседование", yes(combined)),
		states(`(на факультете | в (вузе | университете | отряде | команде) | всего) (имеется | есть | выделено) capacity:Value [бюджетных] Seats
			| Admitted первые capacity:Value (человек~ | Things) [(из | в) Rating | Rating]`, "Принимаются первые 30 человек из рейтинга"),
		states(`на [заранее известное количество] мест~ (отбираются | Admitted) Things Got большую сумму баллов
			| все Things Got определенную сумму баллов или больше зачисляются на Seats . такой балл называется проходным
			| если после заполнения Seats Things с проходным баллом остаются незаполненные места но Things Got следующую сумму баллов
				больше чем Seats набранная этими Things сумма баллов называется полупроходным баллом
			| каждому Things присвоен Id
			| [(во время | в ходе) приемной кампании | при поступлении] (каждый Things | Things) (сдает | сдают | проходит | проходят) Exams
				и [проходит | проходят] собеседование
			| (проходным [баллом] (называется | считается | называют) | проходной балл [это]) Least Score
				(все (обладатели | Got) Which Admitted | при котор~ Admitted все [Things] [его] Got [его])
			| если после этого (остаются | остались) [свободные] места [то] следующ~ Score (называется | считается) полупроходн~
				[Got (его | ее) [Things] Admitted не все]
			| (полупроходным [баллом] (называется | считается | называют) | полупроходной балл [это]) Score
				(обладатели котор~ | Got котор~) Admitted (не все | [лишь | только] частично)
			| сумма проходная если мест хватает всем кто ее набрал и полупроходная если только части из них`,
			"Проходной балл — это наименьшая сумма, все обладатели которой зачислены"),
		states(`(из числа Things Got полупроходной балл на Seats принимаются
				| при (равной сумме | равных суммах | равенстве сумм) [баллов] Higher)
			(Things | тот) (имеющ~ | с | у (кого | которого)) (более высок~ | больш~ | выше) балл~ за собеседование [.]
			[а] (при равенстве [[и] (баллов за собеседование | этих баллов)] | если и они равны) [Higher] [Things | тот] с (Least | меньш~) Id`,
			"При равной сумме выше стоит тот, у кого более высокий балл за собеседование, "+
				"а при равенстве приоритет имеют кандидаты с наименьшим ID",
			yes(ranked)),
	}), field.Rules([]wording{
		names(total, `Count Things`, "число кандидатов"),
		names(capacity, `Count Seats`, "число мест"),
		names(id, `Id [Things]`, "ID кандидата"),
		names(score, `times:Number (оценк~ | оценок | балл~ | результат~) (по экзаменам | за (экзамены | испытания) | экзаменов | испытаний)
			| (оценки | баллы | результаты) [за] times:Number (экзамен~ | испытани~)`, "четыре оценки за экзамены"),
		names(interview, `(балл~ | оценка) за собеседование`, "балл за собеседование"),
	}), quantity.Rules([]wording{
		names(lastIn, `Id ((последнего [в Rating] Things | Things (который (стоит | идет | оказался) | стоящего) последним) [в Rating]
				(с [набранным] проходным баллом | ([среди | из] Got | который набрал | среди тех кто набрал) проходной балл)
			| Things который последним [в Rating] набрал проходной балл)`,
			"ID последнего кандидата с проходным баллом"),
		echoes(lastIn, `Id [Things]`, "ID абитуриента"),
		names(halfPass, `Count Things ((Got | которые набрали) полупроходной балл | с полупроходным баллом)`,
			"число кандидатов с полупроходным баллом"),
	}), remark.Rules([]wording{
		states(`(проходной | полупроходной) [балл] Equals Number [[его] набрали half:Number (человек~ | Things)]`,
			"полупроходной балл 200 набрали два человека"),
		states(`на (оставшееся | оставшиеся) Number мест~ (будет | будут) (назначен~ | зачислен~ | принят~) Things Got [в сумме] Number балл~
			и получивш~ (по собеседованию | за собеседование) List балл~`,
			"на оставшееся одно место будет принят кандидат, набравший 200 баллов и получивший за собеседование 9 баллов"),
	})),
}

func admit(r rules, all []record) (outcome, error) {
	sign := 1 - 2*r[highest]
	for i, person := range all {
		last := len(person) - 1
		all[i] = record{-sum(person[1:last]) - person[last]*r[combined], -person[last] * flipped(r[otherKey]), sign * person[0]}
	}
	all = r.sorted(all)
	seats := int(min(r[capacity], int64(len(all))))
	passed, half := seats, 0
	if 0 < seats && seats < len(all) && all[seats-1][0] == all[seats][0] {
		isAtCut := func(person record) bool { return person[0] == all[seats][0] }
		passed = slices.IndexFunc(all, isAtCut)
		for passed+half < len(all) && isAtCut(all[passed+half]) {
			half++
		}
	}
	if passed == 0 {
		return outcome{}, errUndefined
	}
	o := outcome{values: map[term]int64{lastIn: sign * all[passed-1][2], halfPass: int64(half)}}
	for i, person := range all {
		o.working = append(o.working, line{record{sign * person[2], -person[0], -person[1]}, i < passed})
	}
	return o, nil
}

const (
	// failing is the rule that orders those with a fail, and twos how many fails the second question exceeds.
	failing term = "failing"
	twos    term = "twos"
	debtor  term = "debtor"
)

var session = family{
	texts: "exam/26-session.", cues: "сесси двойк двоек стипенди",
	needs: []term{ranked, failing, percent}, optional: []term{twos}, header: []term{total}, columns: []term{id, score, score, score, score},
	quantities: []term{lastIn, debtor},
	solve:      rankStudents, slips: []slip{{"tie", highest, flipped}, {"boundary", twos, oneLess}},
	level: 2, usual: func(dice *rand.Rand) rules { return rules{ranked: 1, failing: 1, percent: 25, twos: roll(dice, 1, 2)} },
	draft: func(dice *rand.Rand, r rules, n int) []record {
		if _, whole := cut(r, n); !whole {
			r[percent] = 25
		}
		all := rollPeople(dice, r, n, 3, 5)
		for _, student := range all[:n*3/8] {
			for i := range roll(dice, 1, r[width]-1) {
				student[1+i] = 2
			}
		}
		dice.Shuffle(n, func(i, j int) { all[i][0], all[j][0] = all[j][0], all[i][0] })
		return all
	},
	wording: grammar.Join(grammar.Synonyms(map[string]string{
		"Things": `студент~`,
		"Known":  `студентах`,
		"Ids":    `(идентификационные номера студентов id | Id студентов | студенты)`,
		"Rating": `рейтинг~ | рейтингов~ списк~ | рейтинговый список`,
		"Two":    `двойк~ | двоек`,
	}), story.Rules([]wording{
		states(`во время сессии студенты сдают Number экзамен~ за каждый из которых можно получить [отметку | оценку] от 2 до 5 [баллов]
			| студенты получившие хотя бы 1 Two считаются не сдавшими сессию
			| гарантируется что (без Two сессию сдали не менее Share студентов
				| Count студентов n кратно Number [и хотя бы 1 студент имеет более Number Two]) | [во File] все Id различны`,
			"Все ID различны"),
		states(`(результаты сессии публикуются в виде Rating в котором | в Rating) сначала (указаны | идут) Ids (сдавших | сдавшие) сессию
			в порядке убывания среднего балла [за сессию] а (в случае равенства | при равенстве) [средних баллов] в порядке возрастания Id`,
			"В рейтинге сначала идут студенты, сдавшие сессию, в порядке убывания среднего балла, а при равенстве в порядке возрастания ID",
			yes(ranked)),
		states(`затем (располагаются | идут) Ids не (сдавших | сдавшие) сессию (в порядке возрастания числа Two
				| сначала получивших 1 Two затем 2 Two потом Ids с 3 Two и наконец Ids получивших по 2 балла за каждый из экзаменов) [.]
			(если студенты имеют одинаковое Count Two то их Id в Rating располагаются в порядке возрастания
				| а при равенстве в порядке возрастания Id)`,
			"Затем идут студенты, не сдавшие сессию, в порядке возрастания числа двоек, а при равенстве в порядке возрастания ID", yes(failing)),
		states(`повышенную стипендию получают студенты занявшие [в Rating] перв~ percent:Share мест [при условии отсутствия у них Two]`,
			"Повышенную стипендию получают студенты, занявшие первые 10% мест"),
	}), field.Rules([]wording{
		names(total, `Count студентов`, "число студентов"),
		names(id, `Id [студента]`, "ID студента"),
		names(score, `times:Number (оценк~ | оценок | отметк~) [полученн~ им] [за сессию]`, "три оценки"),
	}), quantity.Rules([]wording{
		names(lastIn, `Id (студента который занимает последнее место среди студентов | последнего студента) с повышенной стипендией`,
			"ID последнего студента с повышенной стипендией"),
		names(debtor, `Id %1 в Rating студента (который имеет | имеющего | у которого) (более | больше) twos:Number Two`,
			"ID первого в рейтинге студента, у которого больше одной двойки"),
	}), remark.Rules([]wording{
		states(`Rating [Id] имеет [следующий] вид List`, "рейтинг имеет вид: 3, 1, 2"),
	})),
}

func rankStudents(r rules, all []record) (outcome, error) {
	sign := 1 - 2*r[highest]
	for i, student := range all {
		marks := student[1:]
		if slices.Min(marks) < 2 || slices.Max(marks) > 5 {
			return outcome{}, badRecord(student)
		}
		all[i] = record{0, -sum(marks), sign * student[0]}
		for _, mark := range marks {
			if mark == 2 {
				all[i][0], all[i][1] = all[i][0]+1, 0
			}
		}
	}
	all = r.sorted(all)
	o := outcome{values: map[term]int64{}}
	granted, whole := cut(r, len(all))
	if whole && all[granted-1][0] == 0 {
		o.values[lastIn] = sign * all[granted-1][2]
	}
	if at := slices.IndexFunc(all, func(student record) bool { return student[0] > r[twos] }); at >= 0 {
		o.values[debtor] = sign * all[at][2]
	}
	for i, student := range all {
		o.working = append(o.working, line{record{sign * student[2], student[0], -student[1]}, i < granted})
	}
	return o, nil
}
