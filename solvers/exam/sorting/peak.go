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
	// busy is the time with any load, and lull the rule that the least load is asked for.
	busy term = "busy"
	lull term = "lull"
)

const secondsInDay = 86_400

var peak = family{
	texts: "exam/26-peak.", cues: "одновременно запрос процесс нагрузк пик посещаем",
	open: []term{inclusive}, optional: []term{since, days, ticks, endless, lull},
	header: []term{total}, columns: []term{start, end}, quantities: []term{count, duration, peaks, busy},
	solve: sweep, slips: []slip{{"boundary", inclusive, flipped}, {"endless", forgotEndless, flipped}},
	level: 3, usual: func(dice *rand.Rand) rules { return rules{inclusive: roll(dice, 0, 1), endless: 1} },
	draft: func(dice *rand.Rand, r rules, n int) []record {
		all := rollIntervals(dice, r, n)
		if r[since] != 0 {
			r[since] = 30
		}
		if r.is(endless) {
			all[0][1] = 0
		}
		return all
	},
	wording: grammar.Join(grammar.Synonyms(map[string]string{
		"Things": `запрос~ | процесс~ | посетител~ | звонк~ | сеанс~ [связи] | соединени~ | подключени~ | разговор~ | вызов~ | клиент~
			| пассажир~ | пользовател~ | покупател~ | автомобил~ | сотрудник~`,
		"Place": `(в | на) (системе | магазине | автобусе | сети | сервере | парковке | музее | офисе | зале
			| клубе | банке | библиотеке | кафе)`,
		"Moment":  `момент | минуту | секунду`,
		"Present": `наход* (Place | там | внутри) | считается (активным | подключенным | находящимся Place) | активен`,
		"Peaks":   `пик~ [посещаемости | нагрузки]`,
		"AtPeak":  `(в (момент | моменты) | во время) [так~ | кажд~] Peaks | в [так~] Peaks`,
		"Daily":   `за (сутки | день) | в течение (суток | дня)`,
		"Known":   `запросах`,
		"Opens":   `начала | старта | входа | прихода | въезда | подключения`,
		"Closes":  `завершения | окончания | финиша | выхода | ухода | конца | выезда | отключения`,
		"Of":      `[его] [обработки] [1 | каждого] [Things] [магазина]`,
		"Origin":  `[прошедших] (от | с) [момента] начала (исследовани~ | суток | рейса | [рабочего] дня | наблюдени~)`,
		"Active": `[Which] [сервер] (обрабатывал | обрабатывалось | выполнялось | выполнялись | выполнявшихся | обрабатывались
			| [было | были] активн~ | наход* | было | были) [Place]`,
		"AtOnce": `Things (Active одновременно [Place] | [Which] одновременно Active | одновременно)
			| (одновременных | одновременно Active) Things`,
		"Total":    `(суммарн~ | общ~) (время | количество секунд | продолжительность времени)`,
		"While":    `в течение Which | когда`,
		"Starting": `(начиная с момента | начавшейся в момент) [unix времени]`,
		"Within":   `в течение указанн~ (суток | недели) | на (указанной | этой) неделе`,
	}), period.Rules([]grammar.Rule[int64]{
		grammar.Means[int64](1, `в течение суток`, "в течение суток"),
		grammar.Means[int64](7, `в течение недели | на неделе`, "на неделе"),
	}), unit.Rules([]grammar.Rule[int64]{
		grammar.Means[int64](1000*secondsInDay, `в миллисекундах [Origin]`, "в миллисекундах"),
		grammar.Means[int64](secondsInDay, `в секундах [Origin] | в виде unix времени`, "в секундах"),
		grammar.Means[int64](minutesInDay, `в минутах [Origin]`, "в минутах от начала суток"),
	}), story.Rules([]wording{
		states(`Place ведется журнал Things | автомат фиксирует пассажиров [некоторого] автобуса по ходу рейса
			| временем входа и выхода [в автобус] пренебречь
			| ([для анализа нагрузки сервера] (для | у) каждого Things (в журнал записыва* | фиксиру* | известн~ | указан~) | File содержит
			| (сервер | система) (записывает в журнал | фиксирует) | в журнале Has)
			время Opens и [время] Closes Of [ticks:Unit | Origin]`, "Для каждого звонка известны время начала и окончания в секундах"),
		states(`если (начальное время равно | время Opens равно | в качестве времени Opens указан) 0 [это означает что | то] Things
			(начал обрабатываться до | был активен в момент) начала исследовани~`,
			"Если время старта равно 0, процесс был активен в момент начала исследования"),
		states(`если (конечное время равно | время Closes равно | в качестве времени Closes указан) 0 [это означает что | то]
			(обработка запроса закончилась после окончания исследовани~ | Things не завершился [к моменту окончания исследовани~])`,
			"Если время окончания равно 0, процесс не завершился", yes(endless)),
		states(`[считается что] в моменты [фиксации] входа и выхода посетитель находится в магазине | момент Closes входит в Things
			| в (моменты | минуты) Opens и Closes Things Present | в Moment Closes (Things | он) [все] еще Present`,
			"Момент окончания входит в звонок", yes(inclusive)),
		states(`момент Closes не входит в Things | в Moment Opens Things [уже] Present а в Moment Closes [уже] нет
			| в Moment Closes ((Things | он) [уже] не Present | (его | Things) ([там | Place] уже нет | [уже] нет Place))
			| при совпадающем времени считается что все старты и завершения процессов происходят одновременно в начале соответствующей секунды
			| [в частности] если время старта 1 процесса совпадает (с | со) временем завершения другого и других стартов и завершений в этот
				момент нет
				то Count активных процессов в этот момент не изменяется`, "Момент окончания не входит в звонок", no(inclusive)),
		states(`в Moment Opens (Things | он) [уже] Present`, "В минуту входа посетитель уже находится в музее"),
		states(`нагрузка рассматривается days:Period начиная с момента since:Value`, "Нагрузка рассматривается на неделе начиная с момента 500"),
		states(`во многих компьютерных системах текущее время хранится в формате unix время количестве секунд от начала суток 1 января 1970 года
			| в 1 компьютерной системе проводили исследование загруженности
			| для этого в течение месяца с момента [unix времени] Number фиксировали и заносили в базу данных моменты старта и финиша всех процессов
				действовавших в этой системе`, "В одной компьютерной системе проводили исследование загруженности", fact{ticks, secondsInDay}),
		states(`система наблюдения ежеминутно фиксирует вход и выход посетителей [магазина | музея | клуба] [ticks:Unit]
			| нулевая минута соответствует моменту открытия магазина который работает 24 (ч | часа) в сутки без перерыва
			| менеджер магазина анализирует данные системы наблюдения за прошедшие сутки и выявляет отрезки времени наибольшей длины
				в течение которых Count посетителей находящихся в магазине не изменялось
			| пиков [посещаемости] [в течение суток] может быть несколько`, "Пиков может быть несколько"),
		states(`[[далее] (менеджер | администратор | директор | владелец) (выбирает | выявляет | ищет | Wants (выявить | найти)) | назовем]
			Peaks [это | называется | называются | называют | считается] [непрерывн~] (промежутк~ | промежуток | отрезк~ | отрезок | интервал~)
			[времени] While (Count Things [Place] [было] Most [Daily] | [Place] Active Most [Daily] Count Things)`,
			"Пиком нагрузки называется отрезок времени, в течение которого в сети было наибольшее число пользователей"),
	}), field.Rules([]wording{
		names(total, `Count Things [магазина | за весь период наблюдения]`, "число звонков"),
		names(since, `время &Var | начало промежутка`, "начало промежутка"),
		names(start, `время Opens Of [ticks:Unit | Origin]`, "время входа"),
		names(end, `[время] Closes Of [ticks:Unit | Origin]`, "время выхода"),
	}), quantity.Rules([]wording{
		names(count, `Most Count AtOnce [Within | days:Period Starting since:Value]
			| (Count | сколько) Things [Active | Place] AtPeak`,
			"наибольшее число одновременных звонков", no(lull)),
		names(count, `Least Count AtOnce [Within | days:Period Starting since:Value]`, "наименьшее число одновременных звонков", yes(lull)),
		echoes(count, `Count AtOnce`, "число пассажиров, одновременно находящихся в автобусе"),
		names(duration, `Total [ticks:Unit] While [Within] [Place] (Active (это | такое) Count Things | их было столько) | Total такой нагрузки
			| в течение какого суммарного времени [ticks:Unit] [Within] Active (это | такое) Count Things`, "суммарное время такой нагрузки"),
		names(duration, `(Total [ticks:Unit] While | в течение какого суммарного времени [ticks:Unit]) [Within] Active (это | такое) Most
			Count Things`,
			"общее время, когда выполнялось это наибольшее число процессов", no(lull)),
		names(duration, `Total [ticks:Unit] While [Within] Active (это | такое) Least Count Things`,
			"общее время, когда выполнялось это наименьшее число процессов", yes(lull)),
		names(busy, `Total [ticks:Unit] While [Within] [Place] [сервер] (был | [был] активен | наход* | выполнялся | обрабатыва*) хотя бы
			1 Things`,
			"общее время, когда был активен хотя бы один процесс"),
		names(peaks, `(сколько [всего] [было] | [найденное] Count) [таких] &пиков Peaks [было] [Daily]`, "число пиков", no(lull)),
	}), remark.Rules([]wording{
		states(`для [заданного] (диапазона | промежутка) от since:Number до until:Number`, "для промежутка от 5 до 90"),
		states(`(Most | Least) Count Things count:Number Active в интервал~ [времени] Spans [Total [Sum =] duration:Number]
			| Things были (в | во) [временных] (отрезк~ | интервал~ | промежутк~) Spans`,
			"наибольшее число процессов (3) выполнялось в интервале между 5 и 9"),
		states(`было peaks:Number Peaks [в (отрезки | промежутки) времени Spans]`, "было два пика"),
		states(`((в | во время) кажд~ из (которых | них) | AtPeak) [Place] Active [по] count:Number Things`,
			"в каждый из них в зале было по 4 посетителя"),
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
	if r[days] > 0 && r[ticks] == 0 || r[days] == 0 && (r[since] > 0 || r.is(lull)) {
		return outcome{}, task.Refuse("exam/26-peak.no-period", nil)
	}
	changes := make([]record, 0, 2*len(all))
	if r.is(lull) {
		changes = append(changes, record{r[since], 0}, record{limit, 0})
	}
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
	if r.is(lull) {
		for _, l := range o.working {
			top = min(top, l.cells[2])
		}
	}
	o.values = map[term]int64{count: top}
	for i, l := range o.working {
		if l.cells[2] > 0 {
			o.values[busy] += l.cells[1] - l.cells[0]
		}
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
		delete(o.values, busy)
	}
	return o, nil
}

// forgotEndless is the slip of taking an end of 0 as it stands.
const forgotEndless term = "forgotendless"
