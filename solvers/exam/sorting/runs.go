package sorting

import (
	"math/rand/v2"
	"slices"

	"egebot/solvers/grammar"
)

// The families that look at the runs of numbers in each group.

const (
	length term = "length"
	// shortest is the least length of a run that counts, and parity is 1 or 2 if only odd or even numbers do.
	shortest term = "shortest"
	parity   term = "parity"
)

func rollRuns(dice *rand.Rand, r rules, n int) []record {
	first, at := roll(dice, 1, 50), roll(dice, 1, 30)
	r[shortest] = min(r[shortest], 2)
	return rolled(n, func(i int64) record {
		at += []int64{0, 1, 1, 1, 3}[dice.IntN(5)]
		return record{first + i/int64(4+n/8)*3, at}
	})
}

var groupWording = grammar.Join(hallWords, grammar.Synonyms(map[string]string{
	// In every story a Row has Places with numbers.
	"Row":    `ряд~ | строк~ | Solver | [контрольн~] точк~ | групп~ [спортсменов]`,
	"Solver": `студент~ | участник~ | ученик~ | школьник~`,
	"Places": `[Taken | [правильно | верно] решенных [им]] (мест | заданий | задач [из банка] | спортсменов | элементов | саженцев)
		| светлых точек`,
	"Things":  `Row`,
	"Known":   `занятых местах`,
	"Solved":  `(который решил | решившего)`,
	"Found":   `[найденн~ | эт~ | так~] Row`,
	"Lies":    `встреча* | наход* | расположен~ | достига*`,
	"Picked":  `преподаватель сделал выгрузку результатов за некоторый период [времени] и выбрал Solver Solved Most Count`,
	"Defines": `линией (называют | называется | будем называть) групп~`,
	"Lit":     `светлых точек расположенных в 1 ряду подряд [то есть без темных точек между ними]`,
}), story.Rules([]wording{
	states(`Hall | каждая запись это номер группы и номер элемента в ней | записи могут повторяться [повторы считаются 1 раз]`,
		"Записи могут повторяться"),
	states(`в банке дистанционной проверяющей системы имеется более Number (заданий | задач)
		| [все] (задачи | задания | контрольные точки) (Numbered | пронумерованы натуральными числами)
		| эти (задания | задачи) в течение учебного периода решают участники различных курс~
		| [в начале сезона соревнований] каждому (Solver | спортсмену) [при регистрации] (присваивается | присвоен) [уникальный] Id {Bounds}
		| [во время [дистанционн~] (турнира | олимпиады | курса) [по (программированию | информатике)]] Solver решают задачи [Numbered
			| пронумерованные натуральными числами]
		| система (записывает в журнал | фиксирует) каждое (верное | правильное) решение Id Solver и номер задачи
		| 1 и ту же задачу Solver может (сдать | решить) несколько раз [но (засчитывается | учитывается) она [только] 1 раз]
		| Solver может сдать несколько [различных] правильных решений 1 задачи при этом в зачет идет только 1 из них`,
		"Все задачи пронумерованы начиная с 1"),
	states(`при проведении эксперимента заряженные частицы попадают на чувствительный экран представляющий (из себя | собой) матрицу
			размером Number (на | × | x) Number точек
		| при попадании (каждой | очередной) частицы на экран (в протоколе фиксируются | в файл записываются)
			координаты (попадания | чувствительного элемента) номер (ряда | строки) {Bounds} и HallPlace {Bounds}
		| точка [экрана] в которую попала хотя бы 1 частица считается светлой [точка в которую ни 1 частица не попала [считается] темной]
		| при анализе результатов эксперимента рассматривают (линии | группы Lit)`,
		"Точка, в которую попала хотя бы одна частица, считается светлой"),
	states(`(Several | если несколько Solver решили одинаковое [Most] Count задач [то]) Choose (highest:Extreme [из их] Id
		[[посещенной группой] Row] | (Row | того | тот | ту) (с highest:Extreme Id | у Which Id highest:Extreme)
		| highest:Extreme из (них | (их | подходящих) номеров))`, "Если таких рядов несколько, укажите наибольший номер"),
}), field.Rules([]wording{
	names(total, `Count (Taken (мест | саженцев) | [зачтенных] решений [за некоторый период времени] | частиц [попавших на экран]
		| посещений [спортсменами контрольных точек] [в течение всего сезона соревнований])`, "число решений"),
	names(row, `ряд | HallRow | Id [посещенной им] Row`, "номер группы"),
	names(place, `HallPlace | Id ([правильно | верно] [решенной] [им] задачи | спортсмена | элемента)`, "номер задачи"),
}), quantity.Rules([]wording{
	names(found, `([highest:Extreme] Id Found | (ряд | строку) &(в Which)) [в Which (Best Lies | Lies Best)]`, "номер найденного ряда"),
}))

var runs = family{
	texts: "exam/26-runs.", cues: "подряд светл спортсмен выкупленн",
	open: []term{highest}, optional: []term{gap}, header: []term{total}, columns: []term{row, place}, quantities: []term{found, length},
	solve: longestRun, slips: []slip{{"repeats", repeats, flipped}, {"tie", highest, flipped}, forgotSort},
	level: 1, usual: func(dice *rand.Rand) rules { return rules{highest: roll(dice, 0, 1)} }, draft: rollRuns,
	wording: grammar.Join(groupWording, grammar.Synonyms(map[string]string{
		"Chain":   `[непрерывн~] (групп~ | цепочк~ | лини~ | последовательност~ | сери~)`,
		"Best":    `(эта | такая) (Chain | длина) | она`,
		"Longest": `(сам~ длинн~ | Most по длине) Chain [Places | Run]`,
		"Spot":    `[точка] в позици~ List (строки | ряда) Number [это самая длинная цепочка ['!']]`,
		"Run":     `InRow Places | Places (с InRow номерами | InRow)`,
	}), story.Rules([]wording{
		states(`Picked Run [не пропустив ни 1] | Defines Lit`, "Линией называют группу светлых точек, расположенных в одном ряду подряд",
			no(gap)),
		states(`[Defines точек расположенных в 1 ряду подряд .] линия начинается и заканчивается светлыми точками
				между которыми могут располагаться как светлые так и темные точки но не более gap:Number темных точек подряд
			| в серии между соседними элементами пропущено не более gap:Number номер~`,
			"В серии между соседними элементами пропущено не более 3 номеров"),
		states(`на соревнованиях по спортивному ориентированию каждый участник должен пройти маршрут посещая контрольные точки
			| жюри фиксирует факт прохождения спортсменом контрольной точки
			| [на разных этапах соревнований] спортсмен может посетить 1 и ту же Row [в произвольном порядке] несколько раз [или не посетить совсем]
			| тренер в конце сезона анализирует результаты этапов соревновани~ чтобы выявить Row которую посетило Most Count Run`,
			"Спортсмен может посетить одну и ту же точку несколько раз"),
		names(length, `Find (Row с highest:Extreme номером | Row) в Which [есть | находится] (Most Count Run [таких что все они Taken] | Longest)
			| Find Solver Solved Most Count Run`, "Найдите ряд с наименьшим номером, в котором наибольшее число занятых мест подряд"),
	}), quantity.Rules([]wording{
		names(found, `Id Found (Solved Most Count Run | (с | в Which [Lies]) Longest)`, "номер ряда с самой длинной цепочкой"),
		names(length, `Most Count Run [посетивших 1 и ту же Row | в 1 Row] | Count решенных им задач [с InRow номерами]`,
			"наибольшее число мест подряд", no(gap)),
		names(length, `(Most [общую] длин~ [такой | 1] Chain | длин~ Longest) [в 1 Row] [[состоящей] [только] из] [Places]`,
			"наибольшая длина серии"),
		echoes(length, `Count ([таких | этих] Run | Places в (этой | найденной) Chain) | длин~ (этой | найденной) Chain | ее длин~`,
			"длина этой цепочки"),
	}), remark.Rules([]wording{
		states(`'(' Number ряд места List {и Number ряд места List} | (имеется | есть) Number (цепочк~ | цепочек) светлых точек Spot {[и] Spot}`,
			"есть одна цепочка светлых точек: в позициях 4 и 5 строки 2"),
		states(`Solver с Id found:Number решил Most Count Run [length:Number задач~ с номерами List]
			| Row с номером found:Number посетили length:Number спортсмен~ с номерами List`,
			"точку с номером 7 посетили два спортсмена с номерами 1 и 2"),
	})),
}

// runsOf lists each record with the length of its run so far. A run steps over at most gap missing numbers.
func runsOf(r rules, all []record) []line {
	if all = r.sorted(all); !r.is(repeats) {
		all = slices.CompactFunc(all, slices.Equal)
	}
	lines := make([]line, len(all))
	var from int64
	for i, each := range all {
		if i == 0 || each[0] != all[i-1][0] || each[1] <= all[i-1][1] || each[1] > all[i-1][1]+1+r[gap] {
			from = each[1]
		}
		lines[i].cells = record{each[0], each[1], each[1] - from + 1}
	}
	return lines
}

func longestRun(r rules, all []record) (outcome, error) {
	o, end := outcome{working: runsOf(r, all)}, 0
	for i, l := range o.working {
		if best := o.working[end].cells[2]; l.cells[2] > best || l.cells[2] == best && r.is(highest) {
			end = i
		}
	}
	o.values = map[term]int64{found: o.working[end].cells[0], length: o.working[end].cells[2]}
	for o.working[end].chosen = true; o.working[end].cells[2] > 1; o.working[end].chosen = true {
		end--
	}
	return o, nil
}

const evenness grammar.Category[int64] = "Parity"

// tally counts runs. Numbers of one parity never touch, so each of them is a run.
var tally = family{
	texts: "exam/26-tally.", cues: "четн линий светл",
	needs: []term{shortest}, open: []term{highest}, optional: []term{parity},
	header: []term{total}, columns: []term{row, place}, quantities: []term{found, count},
	solve: countRuns, slips: []slip{{"repeats", repeats, flipped}, {"tie", highest, flipped}},
	level: 2, draft: rollRuns, usual: func(dice *rand.Rand) rules {
		return rules{shortest: 1, parity: roll(dice, 1, 2), highest: roll(dice, 0, 1)}
	},
	wording: grammar.Join(groupWording, grammar.Synonyms(map[string]string{
		"Best":  `(это | такое) Count`,
		"InOne": `[расположенных] (в 1 Row | 1 ряда)`,
	}), evenness.Rules([]grammar.Rule[int64]{
		{Pattern: `Places (с нечетными номерами | (в | на) нечетных позициях)`,
			Build: grammar.Is[int64](1), Examples: []string{"мест с нечётными номерами"}},
		{Pattern: `Places (с четными номерами | (в | на) четных позициях)`,
			Build: grammar.Is[int64](2), Examples: []string{"задач с чётными номерами"}},
	}), story.Rules([]wording{
		names(count, `(Picked | Find Row в Which Most Count) parity:Parity`,
			"Найти ряд, в котором наибольшее число мест с чётными номерами", yes(shortest)),
		states(`Defines Lit | слева и справа от линии должна быть темная точка или край экрана
			| линия это элементы с InRow номерами к которым нельзя добавить соседний`,
			"Линией называют группу светлых точек, расположенных в одном ряду подряд"),
		states(`линия должна содержать не (менее | меньше) shortest:Number Places`, "Линия должна содержать не менее 4 элементов", no(parity)),
	}), quantity.Rules([]wording{
		names(found, `Id Found (с | Solved | в Which) Most Count parity:Parity`,
			"номер ряда с наибольшим числом мест с чётными номерами", yes(shortest)),
		names(count, `Most Count parity:Parity [InOne] | Count &(решенных им) parity:Parity`, "наибольшее число мест с чётными номерами",
			yes(shortest)),
		names(count, `Most Count линий InOne`, "наибольшее число линий в одном ряду", no(parity)),
		echoes(count, `Count (решенных им задач | (таких | этих) (Places | точек)) | это Count`, "это количество"),
	})),
}

func countRuns(r rules, all []record) (outcome, error) {
	all = slices.DeleteFunc(all, func(each record) bool { return r[parity] > 0 && each[1]%2 != r[parity]%2 })
	o := outcome{values: map[term]int64{}, working: runsOf(r, all)}
	counts := map[int64]int64{}
	for i, l := range o.working {
		if l.cells[2] != r[shortest] {
			continue
		}
		group := l.cells[0]
		o.working[i].chosen = true
		if counts[group]++; counts[group] > o.values[count] || counts[group] == o.values[count] && r.is(highest) {
			o.values[found], o.values[count] = group, counts[group]
		}
	}
	return o, nil
}
