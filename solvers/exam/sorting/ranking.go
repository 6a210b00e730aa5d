package sorting

import (
	"math/rand/v2"
	"slices"
	"strconv"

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
	needs: []term{capacity, ranked}, header: []term{total, capacity}, columns: []term{id, score, score, score, interview},
	quantities: []term{lastIn, halfPass},
	solve:      admit, slips: []slip{{"tie", highest, flipped}, {"key", otherKey, flipped}},
	level: 2, usual: func(*rand.Rand) rules { return rules{ranked: 1} },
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
	}), story.Rules([]wording{
		states(`отбор Things [в (матросы | космонавты | вуз | университет | отряд космонавтов | экспедицию | команду | сборную | магистратуру)]
				(происходит | проводится | ведется) по сумме баллов [[набранных] (за | на)] [Number] [вступительных] (экзамен~ | испытани~)
				[по Subject {[и] Subject}]
			| на [заранее известное количество] мест~ (отбираются | зачисляются | принимаются) Things Got большую сумму баллов
				[по результатам Number экзаменов]
			| все Things Got определенную сумму баллов или больше зачисляются на Seats . такой балл называется проходным
			| если после заполнения Seats Things с проходным баллом остаются незаполненные места но Things Got следующую сумму баллов
				больше чем Seats набранная этими Things сумма баллов называется полупроходным баллом
			| каждому Things присвоен Id | каждый Things (сдает | проходит) Number (экзамен~ | испытани~) и собеседование
			| сумма проходная если мест хватает всем кто ее набрал и полупроходная если только части из них`,
			"Отбор абитуриентов происходит по сумме баллов экзаменов"),
		states(`(из числа Things Got полупроходной балл на Seats принимаются Things имеющие | при равной сумме выше стоит тот у кого)
			более высокий балл за собеседование а при равенстве [баллов за собеседование] (приоритет имеют | преимущество имеют
				| выбирается) Things с (Least | меньш~) Id`,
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
		names(lastIn, `Id (последнего [в (рейтинге | [рейтинговом] списке)] Things [в (рейтинге | [рейтинговом] списке)]
				(с [набранным] проходным баллом | (Got | который набрал) проходной балл)
			| Things который последним [в (рейтинге | [рейтинговом] списке)] набрал проходной балл)`,
			"ID последнего кандидата с проходным баллом"),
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
		all[i] = record{-sum(person[1:last]), -person[last] * flipped(r[otherKey]), sign * person[0]}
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

const (
	// cost is the header's list of points, which has an entry for each reply in a record.
	cost     term = "cost"
	reply    term = "reply"
	scoring  term = "scoring"
	position term = "position"
	runnerUp term = "runner"
	equals   term = "equals"
)

func costOf(question int) term { return cost + term(strconv.Itoa(question)) }

// rollPlayers gives every third player a twin, so that ties are common.
func rollPlayers(dice *rand.Rand, r rules, n int) []record {
	r[position] = roll(dice, 2, int64(n))
	all := rollPeople(dice, r, n, -1, 1)
	for i := 0; i+1 < n; i += 3 {
		copy(all[i][1:], all[i+1][1:])
	}
	return all
}

var standingWording = grammar.Join(grammar.Synonyms(map[string]string{
	"Things":  `участник~`,
	"Known":   `участниках`,
	"Results": `[итогов~] таблиц~ [результатов]`,
	"Same":    `у которых все 3 показателя такие же как у [участника] занявшего`,
	"Win":     `победителями (считаются | становятся) | (дальнейший отбор | в следующий (тур | этап)) проходят`,
	"Lost":    `среди тех кто не (стал победителем [викторины] | прошел (дальнейший отбор | в следующий (тур | этап)))`,
	"ById":    `(при равенстве всех 3 показателей участники располагаются в Results в порядке возрастания | затем по возрастанию) [их] Id`,
}), field.Rules([]wording{
	names(total, `Count участников [викторины]`, "число участников"),
	names(position, `номер места`, "номер места"),
	names(id, `Id участника`, "код участника"),
}), quantity.Rules([]wording{
	names(runnerUp, `Id (участника (показавшего лучший результат | (занимающего | занявшего) [в Results] %1 место) | лучшего участника) Lost`,
		"код лучшего участника среди тех, кто не стал победителем"),
	names(equals, `Count участников Same [в Results] (position:Value место | position:Ordinal место | место position:Value)
		[включая самого этого участника]`, "число участников, у которых все три показателя такие же, как у занявшего место 5"),
	echoes(runnerUp, `Id [участника]`, "код"),
	echoes(equals, `количество [участников]`, "количество"),
}), remark.Rules([]wording{states(`Results имеет вид List`, "таблица имеет вид: 3, 1, 2")}))

var quiz = family{
	texts: "exam/26-quiz.", cues: "викторин штраф пропуск победител",
	signed: true, needs: []term{scoring, ranked, percent, position}, header: []term{total, position, cost, cost, cost, cost, cost},
	columns: []term{id, reply, reply, reply, reply, reply}, quantities: []term{runnerUp, equals},
	solve: rankPlayers, slips: []slip{{"tie", highest, flipped}, {"equals", firstFit, flipped}},
	level: 3, usual: func(*rand.Rand) rules { return rules{scoring: 1, ranked: 1, percent: 25} },
	draft: func(dice *rand.Rand, r rules, n int) []record {
		if _, whole := cut(r, n); !whole {
			r[percent] = 25
		}
		return rollPlayers(dice, r, n)
	},
	wording: grammar.Join(standingWording, story.Rules([]wording{
		states(`участники викторины отвечают на [Number] вопрос~ [сложность которых оценивается числом от Number до Number]
			| участник может не отвечать на (какие то | некоторые) вопросы при этом его сумма баллов не изменяется
			| [чтобы определить победителей] для каждого участника вычисляются 3 показателя [1] сумма сумма набранных баллов
				[2] штрафы сумма штрафных баллов за неправильные ответы [3] пропуски Count вопросов на которые участник [вообще] не отвечал`,
			"Участники викторины отвечают на вопросы"),
		states(`при (удачном | верном | правильном) ответе на вопрос стоимостью q участник получает q баллов
			[а] при (неправильном | неверном) [ответе [на такой вопрос]] [он получает] q штрафных баллов которые вычитаются из результата`,
			"При верном ответе на вопрос стоимостью Q участник получает Q баллов, при неверном Q штрафных баллов, которые вычитаются из результата",
			yes(scoring)),
		states(`в Results участники (располагаются | идут) по убыванию суммы (при равенстве сумм | затем) по возрастанию штрафов
			(при равенстве сумм и штрафов | затем) по возрастанию пропусков [.] ById`,
			"В таблице участники идут по убыванию суммы, затем по возрастанию штрафов, затем по возрастанию пропусков, затем по возрастанию кода",
			yes(ranked)),
		states(`Win (участники занявшие места в перв~ percent:Share Results
				| percent:Share участников показавших лучшие результаты [(т [.] е [.] | то есть) занявших места в верхней части Results])
			а также те Same последнее (место (в перв~ percent:Share Results | среди лучших percent:Share участников) | из этих мест)`,
			"Победителями считаются участники, занявшие места в первой половине таблицы, "+
				"а также те, у которых все три показателя такие же, как у занявшего последнее из этих мест"),
	}), field.Rules([]wording{
		names(cost, `times:Number [Numbers] стоимост~ вопросов`, "5 стоимостей вопросов"),
		names(reply, `times:Number (чисел характеризующих ответы этого участника на вопросы | ответ~)
			1 если ответ верный - 1 если [ответ] неверный [и] 0 если (участник не отвечал [на вопрос] | ответа нет)`,
			"5 ответов: 1, если ответ верный; -1, если неверный; 0, если ответа нет"),
	})),
}

func rankPlayers(r rules, all []record) (outcome, error) {
	costs := make([]int64, len(all[0])-1)
	for i := range costs {
		costs[i] = r[costOf(i)]
	}
	sign := 1 - 2*r[highest]
	for i, player := range all {
		var points, fines, skips int64
		for question, answer := range player[1:] {
			switch points += answer * costs[question]; answer {
			case 1:
			case 0:
				skips++
			case -1:
				fines += costs[question]
			default:
				return outcome{}, badRecord(player)
			}
		}
		all[i] = record{-points, fines, skips, sign * player[0]}
	}
	return standings(r, all, int64(len(all))*r[percent], 100, record{-1, 1, 1})
}

// standings takes records of three keys and an id. The first part/whole of them win, and so do those who tie with
// the last winner. Signs turn the keys back into what the statement counts.
func standings(r rules, all []record, part, whole int64, signs record) (outcome, error) {
	all = r.sorted(all)
	if part < whole || part/whole >= int64(len(all)) || r[position] < 1 || r[position] > int64(len(all)) {
		return outcome{}, errUndefined
	}
	tied := func(a, b int64) bool { return slices.Equal(all[a][:3], all[b][:3]) }
	winners := part / whole
	for winners < int64(len(all)) && tied(winners-1, winners) && !r.is(firstFit) {
		winners++
	}
	o := outcome{values: map[term]int64{}}
	for i := range int64(len(all)) {
		player := all[i]
		who := player[3] * (1 - 2*r[highest])
		// A share that is no whole number of places leaves the next one in doubt.
		if i == winners && winners*whole >= part {
			o.values[runnerUp] = who
		}
		if tied(i, r[position]-1) {
			o.values[equals]++
		}
		o.working = append(o.working, line{record{who, signs[0] * player[0], signs[1] * player[1], signs[2] * player[2]}, i < winners})
	}
	return o, nil
}

// parts is the rule that the first of so many equal parts of the table wins.
const parts term = "parts"

const fraction grammar.Category[int64] = "Part"

var contest = family{
	texts: "exam/26-contest.", cues: "викторин плюс показател",
	signed: true, needs: []term{ranked, parts, position}, header: []term{total, position},
	columns: []term{id, score, score, score, score, score}, quantities: []term{runnerUp, equals},
	solve: rankByPoints, slips: []slip{{"tie", highest, flipped}, {"equals", firstFit, flipped}},
	level: 3, usual: func(*rand.Rand) rules { return rules{ranked: 1, parts: 4} },
	draft: rollPlayers,
	wording: grammar.Join(standingWording, fraction.Rules([]grammar.Rule[int64]{
		{Pattern: `перв~ половин~`, Build: grammar.Is[int64](2), Examples: []string{"первой половине"}},
		{Pattern: `перв~ трет~`, Build: grammar.Is[int64](3), Examples: []string{"первой трети"}},
		{Pattern: `перв~ четверт~`, Build: grammar.Is[int64](4), Examples: []string{"первой четверти"}},
	}), story.Rules([]wording{
		states(`участники викторины [письменно] отвечают на [Number] вопрос~ [различной сложности]
			| за (правильный | верный) ответ начисляется от 1 до Number баллов [в зависимости от сложности вопроса]
			| за (неправильный | неверный) ответ вычитается от 1 до Number баллов
			| участник может не отвечать на какой то вопрос в (таком | этом) случае баллы за этот вопрос не начисляются
			| [по результатам викторины] для каждого участника вычисляются 3 показателя [1] сумма общее количество набранных баллов
				[2] плюсы сумма баллов без учета неверных ответов [3] ответы общее количество сданных ответов [верных и неверных]`,
			"Участники викторины отвечают на вопросы"),
		states(`в Results участники (располагаются | идут) по убыванию [%1 показателя] суммы
			(при равенстве сумм | затем) по убыванию [%2 показателя] плюсов
			(при равенстве сумм и плюсов | затем) по убыванию [%3 показателя] ответов [.] ById`,
			"В таблице участники идут по убыванию суммы, затем по убыванию плюсов, затем по убыванию ответов, затем по возрастанию кода",
			yes(ranked)),
		states(`Win участники занявшие места в parts:Part Results а также те Same последнее (место в parts:Part Results | из этих мест)`,
			"В следующий тур проходят участники, занявшие места в первой трети таблицы, а также те, "+
				"у которых все три показателя такие же, как у занявшего последнее из этих мест"),
	}), field.Rules([]wording{
		names(score, `баллы [полученные им] за (каждый из times:Number вопросов | times:Number вопрос~)`, "баллы за 5 вопросов"),
	})),
}

func rankByPoints(r rules, all []record) (outcome, error) {
	for i, player := range all {
		var gained, given int64
		for _, points := range player[1:] {
			if gained += max(points, 0); points != 0 {
				given++
			}
		}
		all[i] = record{-sum(player[1:]), -gained, -given, player[0] * (1 - 2*r[highest])}
	}
	return standings(r, all, int64(len(all)), r[parts], record{-1, -1, -1})
}
