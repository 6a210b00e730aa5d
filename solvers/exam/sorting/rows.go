package sorting

import (
	"math/rand/v2"
	"slices"

	"egebot/solvers/grammar"
)

// The families whose record is a place in a row.

const (
	row   term = "row"
	place term = "place"
	// highest prefers the row with the greater number.
	highest term = "highest"
	// bounded is the rule that the free places have taken ones on both sides.
	bounded   term = "bounded"
	found     term = "found"
	firstFree term = "first"
	lastFree  term = "last"
	length    term = "length"
)

var hallWords = grammar.Synonyms(map[string]string{
	"Taken": `[уже] (занят~ | распределен~ | распределенн~ | выкупленн~ | прижились | прижившихся | прижившемся
		| продан~ | проданн~ | забронирован~ | забронированн~ | выкуплен~) [занят~]`,
	"Hall": `организация купила для своих сотрудников все места в нескольких InRow рядах на концертной площадке
		| известно какие места Taken [между сотрудниками]
		| известно какие места в [зрительном | концертном] зале Taken | нумерация рядов и мест (ведется | начинается) с (1 | единицы)
		| ряды и места Numbered`,
	"HallPlace": `[номер~] (мест~ | саженц~ | позици~) [в [этом | этой] (ряду | строке) | выкупленного билета | Taken кресла]
			[на котором прижился саженец] | номер Taken (места | саженца | кресла) [в [этом] ряду]`,
})

var seats = family{
	texts: "exam/26-seats.", cues: "свободн соседн саженц слева справа",
	needs: []term{gap, highest, bounded}, header: []term{total}, columns: []term{row, place}, quantities: []term{found, firstFree, lastFree},
	solve: findFree, slips: []slip{{"distance", gap, oneLess}, {"tie", highest, flipped}, forgotSort},
	level: 1, usual: func(dice *rand.Rand) rules {
		return rules{gap: roll(dice, 2, 6), highest: roll(dice, 0, 1), bounded: 1}
	},
	draft: func(dice *rand.Rand, r rules, n int) []record {
		if r[gap] == fromFile {
			r[gap] = roll(dice, 2, 4)
		}
		step, at, first := min(r[gap], 10_000), roll(dice, 1, 30), roll(dice, 1, 50)
		return rolled(n, func(i int64) record {
			at += roll(dice, max(step-1, 1), step+2)
			return record{first + i/4*3, at}
		})
	},
	wording: grammar.Join(hallWords, grammar.Synonyms(map[string]string{
		"Things": `ряд~ | мест~ | саженц~`,
		"Known":  `занятых местах`,
		"Free":   `свободн~ | незанят~ | неприживш~ | неприжившихся | неприжившегося`,
		"Spots":  `{InRow | соседн~ | Free} (мест~ | саженц~ | кресл~ | кресел) [подряд]`,
		"Sides": `(таких что | таких чтобы | так что | при условии что | причем | а | и)
			[непосредственно] (слева и справа | справа и слева | с обеих сторон) от них
			[в (том | этом) же ряду] [места | саженцы | кресла] [были] Taken
			| между [2] Taken (местами | саженцами | креслами)`,
		"Among": `[из найденных [в этом ряду] [подходящих] (пар [свободных мест] | мест) | среди найденных | в этом ряду
			| в найденной паре]`,
	}), story.Rules([]wording{
		states(`Hall | в лесополосе осуществляется посадка деревьев | [причем] саженцы высаживают рядами на одинаковом расстоянии
			| (спустя | через) (некоторое | какое то) время (с помощью аэросъемки выясняют | осуществляется аэросъемка в результате которой определяется)
				какие саженцы прижились`, "Известно, какие места заняты"),
		states(`гарантируется что (есть хотя бы 1 ряд удовлетворяющий [этому] условию | такой ряд (есть | существует))`,
			"Гарантируется, что такой ряд есть"),
		states(`Find (ряд с highest:Extreme номером | highest:Extreme номер ряда) в котором (есть | имеется | имеются | найдется | найдутся)
			[подряд] [ровно] gap:Value Spots Sides`,
			"Найдите наименьший номер ряда, в котором есть три свободных места подряд, причём с обеих сторон от них места заняты", yes(bounded)),
	}), field.Rules([]wording{
		names(total, `Count Taken (мест | саженцев)`, "число занятых мест"),
		names(gap, `(длина цепочки | Count) Spots [Which нужно найти]`, "число свободных мест подряд"),
		names(row, `[сведения об 1 Taken (саженце | месте) 2 Numbers] [номер] ряд~`, "номер ряда"),
		names(place, `HallPlace`, "номер места"),
	}), quantity.Rules([]wording{
		names(found, `[highest:Extreme] номер [этого | найденного] ряда [где нашлись обозначенные в задаче места]`, "номер ряда"),
		names(firstFree, `Least номер [из] [подходящего] Spots Among`, "наименьший номер свободного места"),
		names(lastFree, `Most номер [из] [подходящего] Spots Among`, "наибольший номер свободного места"),
	}), remark.Rules([]wording{
		states(`есть следующие Spots удовлетворяющие условию List в ряду Number {[а также | и] List в ряду Number}`,
			"есть следующие места, удовлетворяющие условию: 2 и 3 в ряду 1"),
		states(`[выбираем] Extreme номер ряда Equals found:Number | Least номер места Equals first:Number`, "наибольший номер ряда равен 4"),
		states(`((требуется | нужно | необходимо) найти | при поиске) gap:Number Spots`, "нужно найти 2 свободных места"),
	})),
}

// findFree looks for neighbours in one row that have exactly gap places between them.
func findFree(r rules, all []record) (outcome, error) {
	all = r.sorted(all)
	o := outcome{values: map[term]int64{}, working: []line{{cells: all[0]}}}
	for i, seat := range all[1:] {
		before := all[i]
		fits := r[gap] > 0 && seat[0] == before[0] && seat[1]-before[1] == r[gap]+1
		if o.working = append(o.working, line{seat, fits}); !fits {
			continue
		}
		if best, ok := o.values[found]; !ok || seat[0] != best && r.is(highest) {
			o.values[found], o.values[firstFree] = seat[0], before[1]+1
		}
		if seat[0] == o.values[found] {
			o.values[lastFree] = seat[1] - 1
		}
	}
	return o, nil
}

var runs = family{
	texts: "exam/26-runs.", cues: "подряд светл спортсмен выкупленн",
	open: []term{highest}, header: []term{total}, columns: []term{row, place}, quantities: []term{found, length},
	solve: longestRun, slips: []slip{{"repeats", repeats, flipped}, {"tie", highest, flipped}, forgotSort},
	level: 1, usual: func(dice *rand.Rand) rules { return rules{highest: roll(dice, 0, 1)} },
	draft: func(dice *rand.Rand, _ rules, n int) []record {
		first, at := roll(dice, 1, 50), roll(dice, 1, 30)
		return rolled(n, func(i int64) record {
			at += []int64{0, 1, 1, 1, 3}[dice.IntN(5)]
			return record{first + i/int64(4+n/8)*3, at}
		})
	},
	wording: grammar.Join(hallWords, grammar.Synonyms(map[string]string{
		// In every story a Row has Places with numbers.
		"Row":     `ряд~ | строк~ | Solver | [контрольн~] точк~ | групп~ [спортсменов]`,
		"Solver":  `студент~ | участник~ | ученик~ | школьник~`,
		"Places":  `[Taken | [правильно | верно] решенных [им]] (мест | заданий | задач [из банка] | спортсменов | элементов) | светлых точек`,
		"Things":  `Row`,
		"Known":   `занятых местах`,
		"ThisRun": `(эта | такая) (группа | цепочка | линия) | она`,
		"Spot":    `[точка] в позици~ List (строки | ряда) Number [это самая длинная цепочка ['!']]`,
		"Run":     `InRow Places | Places (с InRow номерами | InRow)`,
	}), story.Rules([]wording{
		states(`Hall | каждая запись это номер группы и номер элемента в ней | записи могут повторяться [повторы считаются 1 раз]`,
			"Записи могут повторяться"),
		states(`в банке дистанционной проверяющей системы имеется более Number заданий
			| все (задачи | контрольные точки) пронумерованы [натуральными числами] начиная с (единицы | 1)
			| эти задания в течение учебного периода решают участники различных курс~
			| [в начале сезона соревнований] каждому (студенту | спортсмену) [при регистрации] присваивается [уникальный] Id {Bounds}
			| [во время [дистанционн~] (турнира | олимпиады | курса) [по (программированию | информатике)]] Solver решают задачи [Numbered
				| пронумерованные натуральными числами]
			| система (записывает в журнал | фиксирует) каждое (верное | правильное) решение Id Solver и номер задачи
			| 1 и ту же задачу Solver может (сдать | решить) несколько раз [но (засчитывается | учитывается) она [только] 1 раз]
			| студент может сдать несколько различных правильных решений 1 задачи при этом в зачет идет только 1 из них
			| преподаватель сделал выгрузку результатов за некоторый период времени и выбрал студента который решил Most Count Run [не пропустив ни 1]`,
			"Все задачи пронумерованы начиная с 1"),
		states(`на соревнованиях по спортивному ориентированию каждый участник должен пройти маршрут посещая контрольные точки
			| жюри фиксирует факт прохождения спортсменом контрольной точки
			| [на разных этапах соревнований] спортсмен может посетить 1 и ту же Row [в произвольном порядке] несколько раз [или не посетить совсем]
			| тренер в конце сезона анализирует результаты этапов соревновани~ чтобы выявить Row которую посетило Most Count Run`,
			"Спортсмен может посетить одну и ту же точку несколько раз"),
		states(`при проведении эксперимента заряженные частицы попадают на чувствительный экран представляющий (из себя | собой) матрицу
				размером Number на Number точек
			| при попадании (каждой | очередной) частицы на экран (в протоколе фиксируются | в файл записываются)
				координаты (попадания | чувствительного элемента) номер (ряда | строки) {Bounds} и HallPlace {Bounds}
			| точка [экрана] в которую попала хотя бы 1 частица считается светлой [точка в которую ни 1 частица не попала темной]
			| при анализе результатов эксперимента рассматривают группы светлых точек расположенных в 1 ряду подряд [то есть без темных точек между ними]`,
			"Точка, в которую попала хотя бы одна частица, считается светлой"),
		names(length, `Find (Row с highest:Extreme номером | Row) в Which Most Count Run [таких что все они Taken]
			| Find Solver (который решил | решившего) Most Count Run`,
			"Найдите ряд с наименьшим номером, в котором наибольшее число занятых мест подряд"),
		states(`(Several | если несколько Solver решили одинаковое [Most] Count задач [то]) Choose (highest:Extreme [из их] Id
			[[посещенной группой] Row] | (Row | того | тот | ту) (с highest:Extreme Id | у Which Id highest:Extreme)
			| highest:Extreme из (них | (их | подходящих) номеров))`, "Если таких рядов несколько, укажите наибольший номер"),
	}), field.Rules([]wording{
		names(total, `Count (Taken мест | [зачтенных] решений [за некоторый период времени] | частиц попавших на экран
			| посещений [спортсменами контрольных точек] [в течение всего сезона соревнований])`, "число решений"),
		names(row, `ряд | Id [посещенной им] Row`, "номер группы"),
		names(place, `HallPlace | Id ([правильно] [решенной] задачи | спортсмена | элемента)`, "номер задачи"),
	}), quantity.Rules([]wording{
		names(found, `([highest:Extreme] Id [найденн~ | эт~] Row | (ряд | строку) &(в Which)) [который решил Most Count Run
			| в Which (ThisRun (встречается | находится) | (встречается | находится) ThisRun)]`,
			"номер ряда, в котором находится эта цепочка"),
		names(length, `Most Count Run [посетивших 1 и ту же Row | в 1 Row] | Count решенных им задач [с InRow номерами]
			| Most длин~ (такой (группы | цепочки) | [непрерывной] (цепочки | группы | линии)
				[в 1 Row] [[состоящей] [только] из] Places)`, "наибольшее число мест подряд"),
		echoes(length, `Count [таких | этих] Run | длин~ (этой | найденной) (группы | цепочки)`, "длина этой цепочки"),
	}), remark.Rules([]wording{
		states(`Most Count InRow Places Equals length:Number ['(' Number ряд места List {и Number ряд места List}]`,
			"наибольшее число подряд занятых мест равно 4"),
		states(`(имеется | есть) Number (цепочк~ | цепочек) светлых точек Spot {[и] Spot}`, "есть одна цепочка светлых точек: в позициях 4 и 5 строки 2"),
		states(`студент с Id found:Number решил Most Count Run [length:Number задач~ с номерами List]
			| Row с номером found:Number посетили length:Number спортсмен~ с номерами List`, "точку с номером 7 посетили два спортсмена с номерами 1 и 2"),
	})),
}

func longestRun(r rules, all []record) (outcome, error) {
	if all = r.sorted(all); !r.is(repeats) {
		all = slices.CompactFunc(all, slices.Equal)
	}
	var o outcome
	var run, best, end int
	for i, each := range all {
		if run++; i > 0 && (each[0] != all[i-1][0] || each[1] != all[i-1][1]+1) {
			run = 1
		}
		if run > best || run == best && r.is(highest) {
			best, end = run, i
		}
		o.working = append(o.working, line{cells: record{each[0], each[1], int64(run)}})
	}
	for i := range best {
		o.working[end-i].chosen = true
	}
	o.values = map[term]int64{found: all[end][0], length: int64(best)}
	return o, nil
}
