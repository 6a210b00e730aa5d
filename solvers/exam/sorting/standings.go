package sorting

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"egebot/solvers/grammar"
)

// The families that rank the players of a quiz by three figures.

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
		grammar.Means[int64](2, `перв~ половин~`, "первой половине"),
		grammar.Means[int64](3, `перв~ трет~`, "первой трети"),
		grammar.Means[int64](4, `перв~ четверт~`, "первой четверти"),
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
