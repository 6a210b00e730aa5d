package sorting

import (
	"math/rand/v2"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/grammar"
)

var meetings = family{
	texts: "exam/26-meetings.", cues: "мероприяти конференц заняти лекци встреч провести трениров аренд",
	open: []term{pause}, optional: []term{lasting},
	header: []term{total}, columns: []term{start, end}, quantities: []term{count, latest, rest, earliest},
	solve: schedule, slips: []slip{{"second", firstFit, flipped}, {"boundary", pause, otherSide}, {"key", otherKey, flipped}},
	level: 2, timed: true, usual: func(dice *rand.Rand) rules { return rules{pause: exam.Pick[int64](dice, 0, 1, 10, 20)} },
	draft: rollIntervals,
	wording: grammar.Join(grammar.Synonyms(map[string]string{
		"Things": `мероприяти~ | заняти~ | встреч~ | лекци~ | тренировк~ | тренировок | семинар~ | совещани~ | доклад~ | репетици~
			| выступлени~ | концерт~ | экскурси~ | сеанс~ | мастер - класс~ | урок~ | вебинар~ | матч~ | съемк~ | съемок | событи~`,
		"Known": `заявках`,
		"Hall": `[1 | эт~ | единственн~] ([актов~ | спортивн~ | концертн~ | конференц] зал~ | аудитори~ | переговорн~ [комнат~]
			| студи~ | кабинет~ | [теннисн~] корт~ | [спортивн~ | съемочн~ | игров~] площадк~ | [футбольн~] (поле | поля) | сцен~ | стадион~
			| каток | катк~ | [ледов~] арен~ | бассейн~ | павильон~ | помещени~ | лаборатори~)`,
		"Room": `(в | на) Hall`,
		"Venue": `[спортивн~ | учебн~ | культурн~ | выставочн~ | делов~ | бизнес - | фитнес -] (комплекс~ | центр~ | клуб~)
			| коворкинг~ | офис~ | школ~ | университет~ | гостиниц~ | дом~ культуры`,
		"Upkeep":   `уборк~ | проветривани~ | подготовк~`,
		"Cleaning": `после кажд~ Things (Hall (убирают | проветривают) | (нужна | нужно | необходим~ | требуется | проводится) Upkeep [Hall])`,
		"AtLeast":  `(не менее | не меньше | хотя бы | [как] минимум) [чем]`,
		"Next":     `(следующ~ | нов~ | очередн~) Things`,
		"AtEnd":    `(в (минуту | момент) Closes | в (ту же минуту | тот же момент) (в Which | когда) Finishes) предыдущ~ [Things]`,
		"MayBegin": `может (начаться | начинаться) | можно (начать | начинать)`,
		"Hold":     `провести | проводить | организовать | быть проведен~ | состояться`,
		"Grant":    `удовлетворить | выполнить | принять | одобрить | быть (удовлетворен~ | выполнен~ | принят~ | одобрен~)`,
		"Finishes": `заканчива* | законч* | заверша* | оканчива*`,
		"Length":   `[ее | его] (продолжительность | длительность) [Things] [в минутах]`,
		"Host":     `(администратор | администрация | организатор~ | менеджер | руководство | директор | владелец | управляющий) [Venue | Hall]`,
		"Closes":   `окончания | завершения | конца`,
		"Final":    `последн~ [проведенн~] [Things] | последн~ из них`,
		"OnlyOne": `(провести можно | можно провести | состояться может) (только | лишь | не более) 1 [из них]
			| (провести оба | оба провести) нельзя`,
		"Touch": `если (время (окончания 1 [Things] (совпадает (с | со) временем | равно времени) начала
				| начала 1 [Things] (совпадает (с | со) временем | равно времени) окончания) (друг~ | следующ~ | предыдущ~)
			| 1 Things Finishes (в (ту же минуту | тот же момент) | [ровно] тогда) (в Which | когда) начинается (друг~ | следующ~)) [то]`,
	}), story.Rules([]wording{
		states(`(File содержит | в File Has | есть | имеются | [на (завтра | день)] (поступил~ | подан~) | Host (получил~ | собрал~))
				(Requests | n заявок) [на [проведение] Things | на [его | ее] (аренду | бронирование) [Hall]] [Room] [Day]
			| Hall (сдается [в аренду] | используется) для [проведения] Things
			| в Venue (есть | имеется) [только | всего] Hall
			| [2] Things нельзя провести если они пересекаются [по времени]
			| (в [каждой] заявке | для кажд~ Things | в каждой из (которых | них)) (указан~ | известн~ | задан~ | записан~)
				время [ее | его] начала [Things] [Minutes] и ([время] [ее | его] Closes [Things] [Minutes] | Length)
			| если (время начала 1 Things меньше времени окончания другого | [время проведения] [2 [или (более | нескольких)]] Things пересека*
				[по времени]) [то] OnlyOne
			| [2] Things не (должны | могут) (пересекаться [по времени] | (проходить | идти | проводиться) ([Room] одновременно
				| одновременно Room))
			| (одновременно [Room] | Room одновременно) может (проходить | идти | проводиться) (только | не более) 1 Things`,
			"Встречи не должны пересекаться"),
		names(count, `[Host] Wants (Hold [Room] как можно больше Things | Grant как можно больше заявок
			| составить расписание так чтобы Hold Possibly Things)`,
			"Нужно провести как можно больше встреч"),
		states(`между (окончанием 1 [Things] и началом (следующего | другого) | [соседними] Things) (необходим | нужен | требуется | должен быть)
			[технический] перерыв [длительностью | продолжительностью] AtLeast [в] pause:Number минут~ [(для | на) Upkeep [Hall]]`,
			"Между лекциями нужен перерыв не меньше 10 минут"),
		states(`[Cleaning [.] [поэтому]] Next MayBegin (не (раньше | ранее) чем | [как] минимум | только) через pause:Number минут~
			после [Closes] предыдущ~ [Things]`,
			"После каждой лекции зал проветривают, поэтому новую лекцию можно начать не ранее чем через 5 минут после предыдущей"),
		states(`Touch ((провести можно | можно провести) (оба | обе) | (оба | обе) можно провести)
			| Next MayBegin AtEnd
			| 2 Things можно провести если время окончания 1 [из них] (не больше | не превышает | меньше или равно) времени начала друг~`,
			"Следующее занятие может начаться в минуту окончания предыдущего", no(pause)),
		states(`Touch OnlyOne | Next (должно | должна | должен) (начаться | начинаться) [строго] позже окончания предыдущ~
			| Next не MayBegin AtEnd
			| 2 Things можно провести если время окончания 1 [из них] [строго] меньше времени начала друг~`,
			"Следующее занятие должно начаться позже окончания предыдущего", yes(pause)),
	}), field.Rules([]wording{
		names(total, `Count ([поданных | поступивших] заявок [на [проведение] Things] | Things)`, "число заявок"),
		names(start, `(время | момент) [ее | его] начала [Things] [Minutes]`, "время начала"),
		names(end, `[время | момент] Closes [Things] [Minutes]`, "время окончания"),
		names(end, `Length`, "длительность", yes(lasting)),
	}), quantity.Rules([]wording{
		names(count, `Most Count (Things [[Which] Can Hold [Room] [Day]] | (проведенных Things | заявок [Which] Can Grant) [Day])`,
			"наибольшее число встреч"),
		echoes(count, `Count ([проведенных] Things | (принятых | одобренных) заявок)`, "число встреч"),
		names(latest, `(самое позднее [возможное] | Most) [AtBest] (время | момент) Closes Final [Minutes]`,
			"самое позднее время окончания последней встречи"),
		names(earliest, `(самое раннее [возможное] | Least) [AtBest] (время | момент) Closes Final [Minutes]`,
			"самое раннее время окончания последней встречи"),
		echoes(latest, `(время | момент) Closes Final [Minutes]`, "время окончания последней встречи"),
		echoes(rest, `[длительность | продолжительность] перерыв~ [между 2 последними Things] [Minutes]`, "длительность перерыва"),
		names(rest, `(Most | сам~ (длинн~ | долг~)) [AtBest] (перерыв~ | (длительность | продолжительность) перерыва)
			между (2 последними | предпоследн~ и последн~) Things [Minutes] [[время] Upkeep (входит | включается) в перерыв]`,
			"наибольший перерыв между двумя последними встречами"),
	}), remark.Rules([]wording{
		states(`Can (Hold | Grant) [максимум | не более | самое большее] count:Number (Things | заявк~ | заявок)
			| [если состоятся] [Things] по заявкам List`,
			"можно провести максимум две встречи"),
		states(`(Hall освободится | Final [может] Finishes) (самое позднее | позже всего) (на | в) (latest:Nth минут~ | минуту latest:Number)
			[от начала суток]`,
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
	all, err := r.intervals(all)
	if err != nil {
		return outcome{}, err
	}
	if at := slices.IndexFunc(all, func(r record) bool { return r[1] == r[0] }); at >= 0 {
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
	o.values = map[term]int64{count: held, earliest: lastEnd}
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
