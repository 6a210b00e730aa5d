package sorting

import (
	"math/rand/v2"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/grammar"
)

var meetings = family{
	texts: "exam/26-meetings.", cues: "мероприяти конференц заняти лекци встреч провести",
	open: []term{pause}, optional: []term{lasting},
	header: []term{total}, columns: []term{start, end}, quantities: []term{count, latest, rest},
	solve: schedule, slips: []slip{{"second", firstFit, flipped}, {"boundary", pause, otherSide}, {"key", otherKey, flipped}},
	level: 2, timed: true, usual: func(dice *rand.Rand) rules { return rules{pause: exam.Pick[int64](dice, 0, 1, 10, 20)} },
	draft: func(dice *rand.Rand, r rules, n int) []record {
		all := rollIntervals(dice, n)
		for _, request := range all {
			request[1] -= r[lasting] * request[0]
		}
		return all
	},
	wording: grammar.Join(grammar.Synonyms(map[string]string{
		"Things": `мероприяти~ | заняти~ | встреч~ | лекци~ | тренировк~ | тренировок | семинар~ | совещани~ | доклад~ | репетици~
			| выступлени~ | концерт~ | экскурси~ | сеанс~ | мастер - класс~`,
		"Known":   `заявках`,
		"Room":    `в [1 | этом] [актовом | спортивном | концертном | конференц] зале | в [1 | этой] (аудитории | переговорной | студии)`,
		"Length":  `[ее | его] (продолжительность | длительность) [Things] [в минутах]`,
		"Host":    `администратор | администрация | организатор~ | менеджер`,
		"Closes":  `окончания | завершения | конца`,
		"Final":   `последн~ [проведенн~] [Things] | последн~ из них`,
		"OnlyOne": `(провести можно | можно провести) (только | лишь | не более) 1 из них`,
		"Touch": `если время (окончания 1 [Things] совпадает (с | со) временем начала | начала 1 [Things] совпадает (с | со) временем окончания)
			другого [то]`,
	}), story.Rules([]wording{
		states(`(File содержит | в File Has | есть | имеются | поступил~ | подан~ | Host получил~) (Requests | n заявок)
				[на [проведение] Things] [Room] [Day]
			| [актовый | спортивный | концертный | конференц] зал сдается [в аренду] для [проведения] Things
			| (в [каждой] заявке | для кажд~ Things | в каждой из (которых | них)) (указан~ | известн~)
				время [ее | его] начала [Things] [Minutes] и ([время] [ее | его] Closes [Things] [Minutes] | Length)
			| если (время начала 1 Things меньше времени окончания другого | [время проведения] [2 [или (более | нескольких)]] Things пересека*
				[по времени]) [то] OnlyOne
			| [2] Things не (должны | могут) (пересекаться [по времени] | (проходить | идти | проводиться) [Room] одновременно)
			| (одновременно [Room] | Room одновременно) может (проходить | идти | проводиться) (только | не более) 1 Things`,
			"Встречи не должны пересекаться"),
		names(count, `[Host] Wants (провести как можно больше Things | (удовлетворить | выполнить | принять) как можно больше заявок)`,
			"Нужно провести как можно больше встреч"),
		states(`между (окончанием 1 [Things] и началом (следующего | другого) | [соседними] Things) (необходим | нужен | требуется | должен быть)
			[технический] перерыв (не менее | не меньше | хотя бы | минимум) [чем] [в] pause:Number минут~`,
			"Между лекциями нужен перерыв не меньше 10 минут"),
		states(`Touch (провести можно | можно провести) оба | (следующ~ | нов~) Things может (начаться | начинаться)
			(в (минуту | момент) Closes | в (ту же минуту | тот же момент) (в Which | когда) (законч* | заканчива*)) предыдущ~`,
			"Следующее занятие может начаться в минуту окончания предыдущего", no(pause)),
		states(`Touch OnlyOne | следующ~ Things (должно | должна) начаться позже окончания предыдущ~`,
			"Следующее занятие должно начаться позже окончания предыдущего", yes(pause)),
	}), field.Rules([]wording{
		names(total, `Count (заявок [на проведение Things] | Things)`, "число заявок"),
		names(start, `(время | момент) [ее | его] начала [Things] [Minutes]`, "время начала"),
		names(end, `[время | момент] Closes [Things] [Minutes]`, "время окончания"),
		names(end, `Length`, "длительность", yes(lasting)),
	}), quantity.Rules([]wording{
		names(count, `Most Count Things [[Which] Can (провести | быть проведен~ | состояться) [Room] [Day]]`, "наибольшее число встреч"),
		echoes(count, `Count [проведенных] Things`, "число встреч"),
		names(latest, `(самое позднее [возможное] | Most) [AtBest] (время | момент) Closes Final [Minutes]`,
			"самое позднее время окончания последней встречи"),
		names(rest, `(Most | сам~ (длинн~ | долг~)) [AtBest] (перерыв~ | (длительность | продолжительность) перерыва)
			между (2 последними | предпоследним и последним) Things [Minutes]`,
			"наибольший перерыв между двумя последними встречами"),
	}), remark.Rules([]wording{
		states(`можно провести максимум count:Number Things [например [Things] по заявкам List]`, "можно провести максимум две встречи"),
		states(`([конференц] зал освободится самое позднее на latest:Ordinal минуте
			| Most перерыв между 2 последними Things Equals rest:Number [мин [.] | минут~]) [если состоятся Things по заявкам List]`,
			"зал освободится самое позднее на 90-й минуте"),
	})),
}

// otherSide is the pause of a program that gets the equality wrong.
func otherSide(pause int64) int64 {
	if pause == 1 {
		return 0
	}
	return pause + 1
}

// schedule takes whatever ends first, and then tries every request in the last place.
func schedule(r rules, all []record) (outcome, error) {
	if r.is(lasting) {
		for i, request := range all {
			all[i] = record{request[0], request[0] + request[1]}
		}
	}
	if at := slices.IndexFunc(all, func(r record) bool { return r[1] <= r[0] }); at >= 0 {
		return outcome{}, badRecord(all[at])
	}
	if all = r.sorted(all); !r.is(otherKey) {
		slices.SortStableFunc(all, byField(1))
	}
	var o outcome
	const never = -2 * maxValue
	lastEnd, endBefore, held := int64(never), int64(never), int64(0)
	var candidates []record
	for i, request := range all {
		fits := request[0] >= lastEnd+r[pause]
		if o.working = append(o.working, line{request, fits}); fits {
			endBefore, lastEnd, held, candidates = lastEnd, request[1], held+1, all[i:]
		}
	}
	if r.is(firstFit) {
		candidates = candidates[:1]
	}
	o.values = map[term]int64{count: held}
	for _, request := range candidates {
		if request[0] < endBefore+r[pause] {
			continue
		}
		if o.values[latest] = max(o.values[latest], request[1]); held > 1 {
			o.values[rest] = max(o.values[rest], request[0]-endBefore)
		}
	}
	return o, nil
}
