package sorting

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

const (
	// since and until, or since and days, bound the time that is looked at. A day has so many ticks.
	since term = "since"
	until term = "until"
	days  term = "days"
	ticks term = "ticks"
	// endless is the rule that an end of 0 never comes.
	endless  term = "endless"
	duration term = "duration"
	peaks    term = "peaks"
)

const secondsInDay = 86_400

var peak = family{
	texts: "exam/26-peak.", cues: "одновременно запрос процесс нагрузк пик посещаем",
	open: []term{inclusive}, optional: []term{since, days, ticks, endless},
	header: []term{total}, columns: []term{start, end}, quantities: []term{count, duration, peaks},
	solve: sweep, slips: []slip{{"boundary", inclusive, flipped}, {"endless", forgotEndless, flipped}},
	level: 3, usual: func(dice *rand.Rand) rules { return rules{inclusive: roll(dice, 0, 1), endless: 1} },
	draft: func(dice *rand.Rand, r rules, n int) []record {
		all := rollIntervals(dice, n)
		if r[since] != 0 {
			r[since] = 30
		}
		if r.is(endless) {
			all[0][1] = 0
		}
		return all
	},
	wording: grammar.Join(grammar.Synonyms(map[string]string{
		"Things": `запрос~ | процесс~ | посетител~ | звонк~ | сеанс~ [связи] | соединени~ | подключени~ | разговор~ | вызов~ | клиент~`,
		"Known":  `запросах`,
		"Opens":  `начала | старта | входа | прихода`,
		"Closes": `завершения | окончания | финиша | выхода | ухода | конца`,
		"Of":     `[его] [обработки] [1 | каждого] [Things] [магазина]`,
		"Origin": `[прошедших] (от | с) [момента] начала (исследовани~ | суток)`,
		"Active": `[Which] [сервер] (обрабатывал | обрабатывалось | выполнялось | выполнялись | выполнявшихся
			| [было | были] активн~ | (находилось | находились | находившихся)) [в (системе | магазине)]`,
		"Moment": `[unix времени]`,
		"Within": `в течение указанн~ (суток | недели) | на (указанной | этой) неделе`,
	}), period.Rules([]grammar.Rule[int64]{
		{Pattern: `в течение суток`, Build: grammar.Is[int64](1), Examples: []string{"в течение суток"}},
		{Pattern: `в течение недели | на неделе`, Build: grammar.Is[int64](7), Examples: []string{"на неделе"}},
	}), unit.Rules([]grammar.Rule[int64]{
		{Pattern: `в миллисекундах [Origin]`, Build: grammar.Is[int64](1000 * secondsInDay), Examples: []string{"в миллисекундах"}},
		{Pattern: `в секундах [Origin] | в виде unix времени`, Build: grammar.Is[int64](secondsInDay), Examples: []string{"в секундах"}},
		{Pattern: `в минутах [Origin]`, Build: grammar.Is[int64](minutesInDay), Examples: []string{"в минутах от начала суток"}},
	}), story.Rules([]wording{
		states(`([для анализа нагрузки сервера] для каждого Things (в журнал записываются | известн~ | указан~) | File содержит
			| (сервер | система) (записывает в журнал | фиксирует) | в журнале Has)
			время Opens и [время] Closes Of [ticks:Unit]`, "Для каждого звонка известны время начала и окончания в секундах"),
		states(`если (начальное время равно | время Opens равно | в качестве времени Opens указан) 0 [это означает что | то] Things
			(начал обрабатываться до | был активен в момент) начала исследовани~`,
			"Если время старта равно 0, процесс был активен в момент начала исследования"),
		states(`если (конечное время равно | время Closes равно | в качестве времени Closes указан) 0 [это означает что | то]
			(обработка запроса закончилась после окончания исследовани~ | Things не завершился [к моменту окончания исследовани~])`,
			"Если время окончания равно 0, процесс не завершился", yes(endless)),
		states(`[считается что] в моменты [фиксации] входа и выхода посетитель находится в магазине | момент Closes входит в Things
			| в моменты Opens и Closes Things считается активным`,
			"Момент окончания входит в звонок", yes(inclusive)),
		states(`момент Closes не входит в Things | в момент Opens Things [уже] считается активным а в момент Closes [уже] нет
			| при совпадающем времени считается что все старты и завершения процессов происходят одновременно в начале соответствующей секунды
			| [в частности] если время старта 1 процесса совпадает (с | со) временем завершения другого и других стартов и завершений в этот момент нет
				то Count активных процессов в этот момент не изменяется`, "Момент окончания не входит в звонок", no(inclusive)),
		states(`нагрузка рассматривается days:Period начиная с момента since:Value`, "Нагрузка рассматривается на неделе начиная с момента 500"),
		states(`во многих компьютерных системах текущее время хранится в формате unix время количестве секунд от начала суток 1 января 1970 года
			| в 1 компьютерной системе проводили исследование загруженности
			| для этого в течение месяца с момента Moment Number фиксировали и заносили в базу данных моменты старта и финиша всех процессов
				действовавших в этой системе`, "В одной компьютерной системе проводили исследование загруженности", fact{ticks, secondsInDay}),
		states(`система наблюдения ежеминутно фиксирует вход и выход посетителей магазина [ticks:Unit]
			| нулевая минута соответствует моменту открытия магазина который работает 24 (ч | часа) в сутки без перерыва
			| менеджер магазина анализирует данные системы наблюдения за прошедшие сутки и выявляет отрезки времени наибольшей длины
				в течение которых Count посетителей находящихся в магазине не изменялось
			| [далее менеджер выбирает] пики [посещаемости] промежутки времени когда Count Things [в магазине] было наибольшим
			| пиков [посещаемости] [в течение суток] может быть несколько`, "Пиков может быть несколько"),
	}), field.Rules([]wording{
		names(total, `Count Things [магазина | за весь период наблюдения]`, "число звонков"),
		names(since, `время &Var | начало промежутка`, "начало промежутка"),
		names(start, `время Opens Of [ticks:Unit]`, "время входа"),
		names(end, `[время] Closes Of [ticks:Unit]`, "время выхода"),
	}), quantity.Rules([]wording{
		names(count, `Most Count (Things Active одновременно | одновременных Things | одновременно Active Things)
			[Within | days:Period (начиная с момента | начавшейся в момент) Moment since:Value] | Count посетителей в момент пика [посещаемости]`,
			"наибольшее число одновременных звонков"),
		names(duration, `(суммарн~ (время | количество секунд) [ticks:Unit] в течение Which | в течение какого суммарного времени [ticks:Unit])
			[Within] Active (это | такое) [Most] Count Things | суммарное время такой нагрузки
			| суммарн~ (время | количество секунд) [ticks:Unit] в течение Which их было столько`, "суммарное время такой нагрузки"),
		names(peaks, `(сколько | [найденное] Count) пиков [посещаемости] [было] [в течение суток]`, "число пиков"),
	}), remark.Rules([]wording{
		states(`для [заданного] (диапазона | промежутка) от since:Number до until:Number`, "для промежутка от 5 до 90"),
		states(`Most Count Things count:Number Active в интервале [времени] между Number и Number`,
			"наибольшее число процессов (3) выполнялось в интервале между 5 и 9"),
		states(`было peaks:Number пик~ [посещаемости] [в (отрезки | промежутки) времени {[и] (с | со) (Number | Ordinal) по (Number | Ordinal) [минут~]}]
			| Count посетителей в момент пика [посещаемости] Equals count:Number`, "было два пика"),
	})),
}

const (
	period grammar.Category[int64] = "Period"
	unit   grammar.Category[int64] = "Unit"
)

// sweep goes through the moments at which the load changes.
func sweep(r rules, all []record) (outcome, error) {
	const never = math.MaxInt64
	limit := cmp.Or(r[until], never)
	if r[until] == 0 && r[days] > 0 {
		limit = r[since] + r[days]*r[ticks]
	}
	if r[days] > 0 && r[ticks] == 0 || r[days] == 0 && r[since] > 0 {
		return outcome{}, task.Refuse("exam/26-peak.no-period", nil)
	}
	changes := make([]record, 0, 2*len(all))
	for _, each := range all {
		from, to := max(each[0], r[since]), min(each[1]+r[inclusive], limit)
		switch isOpen := each[1] == 0 && r.is(endless); {
		case isOpen && !r.is(forgotEndless):
			to = limit
		case !isOpen && each[1] < each[0]:
			return outcome{}, badRecord(each)
		}
		if from < to {
			changes = append(changes, record{from, 1}, record{to, -1})
		}
	}
	slices.SortFunc(changes, byField(0))
	var o outcome
	var load, top int64
	for i, c := range changes[:max(len(changes)-1, 0)] {
		load += c[1]
		switch next, last := changes[i+1][0], len(o.working)-1; {
		case next == c[0]:
		case last >= 0 && o.working[last].cells[2] == load:
			o.working[last].cells[1] = next
		default:
			o.working, top = append(o.working, line{cells: record{c[0], next, load}}), max(top, load)
		}
	}
	o.values = map[term]int64{count: top}
	for i, l := range o.working {
		if l.cells[2] != top {
			continue
		}
		if l.cells[1] == never {
			return outcome{}, errUndefined
		}
		o.working[i].chosen = true
		o.values[duration] += l.cells[1] - l.cells[0]
		o.values[peaks]++
	}
	if last := len(o.working) - 1; last >= 0 && o.working[last].cells[1] == never {
		o.working = o.working[:last]
	}
	return o, nil
}

// forgotEndless is the slip of taking an end of 0 as it stands.
const forgotEndless term = "forgotendless"
