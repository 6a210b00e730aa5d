package sorting

import (
	"cmp"
	"container/heap"
	"math"
	"math/rand/v2"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

// The families whose record is a start and an end.

const (
	start term = "start"
	end   term = "end"
	// pause is the least time from an end to the next start.
	pause    term = "pause"
	capacity term = "capacity"
	// lowest and leaves are the rules that one takes the first free slot, or goes away.
	lowest     term = "lowest"
	leaves     term = "leaves"
	turnedAway term = "refused"
	lastSlot   term = "slot"
	latest     term = "latest"
	rest       term = "rest"
	// lasting is the rule that the file gives a length in place of the end.
	lasting term = "lasting"
)

const minutesInDay = 1440

func rollIntervals(dice *rand.Rand, n int) []record {
	step, longest := int64(1), int64(200)
	if n <= handSize {
		step, longest = 10, 4
	}
	return rolled(n, func(int64) record {
		from := roll(dice, 1, min(int64(n)*3/2, minutesInDay-longest))
		return record{step * from, step * (from + roll(dice, 1+longest/20, longest))}
	})
}

var slots = family{
	texts: "exam/26-slots.", cues: "ячей ячеек окно окна окне багаж уходит свободн парков",
	needs: []term{capacity, lowest, leaves}, open: []term{pause, highest},
	header: []term{capacity, total}, columns: []term{start, end}, quantities: []term{count, lastSlot, turnedAway},
	solve: serve, slips: []slip{{"boundary", pause, flipped}, {"tie", highest, flipped}, {"key", otherKey, flipped}, forgotSort},
	level: 2, timed: true, usual: func(dice *rand.Rand) rules { return rules{lowest: 1, leaves: 1, pause: roll(dice, 0, 1), highest: 0} },
	draft: func(dice *rand.Rand, r rules, n int) []record {
		r[capacity] = 2 + roll(dice, int64(n)/40, int64(n)/20)
		return rollIntervals(dice, n)
	},
	wording: grammar.Join(grammar.Synonyms(map[string]string{
		"Slot":   `ячейк~ | ячеек | окн~ | окон | специалист~ | компьютер~ | столик~ | [парковочн~] мест~ | касс~ | шкафчик~ | оператор~ | бокс~`,
		"Client": `пассажир~ | граждан~ | гражданин~ | посетител~ | клиент~ | турист~ | покупател~ | гост~ | автомобил~ | водител~ | машин~`,
		"Things": `Slot`,
		"Known":  `заявках`,
		"Place": `(в | во | на) (камере хранения | мфц | [компьютерном] клубе | кафе | ресторане | парковке | стоянке | банке | отделении [банка]
			| аэропорту | гардеробе | бассейне | автомойке | вокзале)`,
		"Opens": `сдачи багажа | размещения багажа [в ячейке] | начала [приема | обслуживания] | прихода | приезда | прибытия | въезда`,
		"Closes": `освобождения Slot | (окончания | завершения) [приема [специалистом] | обслуживания] | ухода | отъезда | выезда 
			| выдачи багажа | окончания срока хранения`,
		"Served": `(сдать [свой] багаж [в камеру хранения] | быть обслужен~ | воспользоваться (камерой хранения | услугами мфц | Slot)
			| попасть на прием [Place] | занять Slot | припарковаться | (положить | оставить) (вещи | [свой] багаж) (в камер~ хранения | в Slot)) [Day]`,
		"Freed": `[только что] (освободивш~ | освободившуюся | освободившийся | освободившееся | освободившемуся | освобожденн~) Slot`,
		"Retaken": `багаж можно поместить в Freed | (новый | следующий) Client может (обратиться к | занять) Freed
			| (Freed | Slot) (можно [снова] занять | может быть занят~ | [становится] доступн~ [для (багажа | [нов~ | следующ~] Client)])`,
		"Former": `после (Closes | освобождения) [предыдущ~ [Client]]`,
	}), story.Rules([]wording{
		states(`File содержит Requests Client (желающих сдать свой багаж в камеру хранения
				| обращающихся (в | во) многофункциональный центр [мфц]) [Day]
			| (в [каждой] заявке | (для | про) кажд~ Client) (указан~ | известн~)
				(время Opens и [время] Closes [Minutes] | когда он (пришел | приехал) и когда [он] (ушел | уехал))
			| известно время когда Client сдают и забирают багаж [Minutes]
			| ([все] Slot | рабочие места специалистов [мфц] [окна] | они) Numbered
			| размещение багажа в ячейке или ее освобождение происходит в течение 1 (мин | минуты)`, "Окна пронумерованы начиная с 1"),
		states(`(([принимаемый] багаж [(1 | каждого) пассажира] (размещается | помещается | кладут | кладется) в [1]
				| [кажд~] [нов~ | пришедш~ | очередн~] Client (занимает | выбирает | получает | (садится | встает | направляется) (за | на | в | к))
				| (администратор | сотрудник) (сажает | направляет) [пришедш~ | очередн~] Client (за | на | в | к)
				| Client (выдают | выделяют | предоставляется | достается)) свободн~ Slot
			| прием 1 гражданина ведет свободный специалист в окне) с Least номером`, "Клиент занимает свободное окно с наименьшим номером", yes(lowest)),
		states(`если [в момент (Opens [Client] | обращения [Place])] (свободных Slot (нет | не осталось | не находится) | нет свободных Slot | все Slot заняты)
			[то] ((Client | он) [сразу] (уходит | уезжает) [и [больше] не возвращается | не дожидаясь [освобождения Slot]]
				| багаж не (принимается | принимают) [в камеру хранения])`,
			"Если свободных окон нет, клиент уходит", yes(leaves)),
		states(`Retaken ([только] ([начиная] со следующей минуты | в следующую минуту) [Former] | [не (раньше | ранее) чем] через [1] минуту Former)`,
			"Освободившуюся ячейку можно занять со следующей минуты", yes(pause)),
		states(`Retaken ([уже] в (ту же | эту же) минуту | в тот же момент | сразу [же])`, "Освободившуюся ячейку можно занять сразу", no(pause)),
		states(`из пришедших одновременно %1 идет тот кто раньше уйдет`, "Из пришедших одновременно первым идёт тот, кто раньше уйдёт"),
		states(`(Several | если в последнюю минуту заняли несколько Slot) Choose highest:Extreme номер [Slot]`,
			"Если таких окон несколько, укажите наибольший номер"),
		states(`[Place | всего] (есть | имеется | установлен~ | работает | работают | находится) [камера хранения из]
			capacity:Value Slot [[которые] Numbered]`, "Имеется 12 ячеек"),
	}), field.Rules([]wording{
		names(total, `Count (Client [сдающих багаж] | заявок)`, "число клиентов"),
		names(capacity, `Count Slot [Place]`, "число окон"),
		names(start, `[указанн~ в заявке] (время | момент) Opens [Client] [Minutes]`, "время прихода"),
		names(end, `[время | момент] Closes [Client] [Minutes]`, "время ухода"),
	}), quantity.Rules([]wording{
		names(count, `(сколько | Count) Client [Which] Can Served | Count обслуженных [Day] Client
			| (сколько | Count) Client ([Which] (будет | будут | было) обслужен~ | сдавших [свой] багаж) [Day]
			| Count (багажей Which будет сдано в камер~ [хранения] | сданных [в камеру хранения] багажей) [Day]`, "число обслуженных клиентов"),
		names(turnedAway, `(сколько | Count) Client [Which] (не Can Served | уйдут ни с чем | не (будет | будут) обслужен~ [Day])`,
			"сколько клиентов уйдут ни с чем"),
		names(lastSlot, `[highest:Extreme] номер (последн~ занят~ Slot | [будет иметь] Slot Which (займут | (был~ | будет) занят~) последн~
			| Slot [за | в | на] Which (займет | сядет | встанет | (положит | сдаст) (вещи | багаж) | примут багаж у)
				последн~ (из них | [обслуженн~] Client [который Can Served])
			| окна специалиста который начнет принимать Client последним | окна в котором специалист примет последнего Client)`,
			"номер последнего занятого окна"),
	}), remark.Rules([]wording{
		states(`Served Can count:Listed Client`, "занять ячейку смогут первый и третий клиенты"),
		states(`последний Client (положит вещи в | займет) Slot slot:Number | (Slot List будут свободны | будут свободны Slot List)
			| Least номер окна где последний из граждан будет принят специалистом Equals slot:Number`, "последний клиент займёт окно 2"),
	})),
}

// queue is a heap of records, the least on top.
type queue []record

func (q *queue) Len() int           { return len(*q) }
func (q *queue) Less(i, j int) bool { return slices.Compare((*q)[i], (*q)[j]) < 0 }
func (q *queue) Swap(i, j int)      { (*q)[i], (*q)[j] = (*q)[j], (*q)[i] }
func (q *queue) Push(r any)         { *q = append(*q, r.(record)) }

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}

// serve takes those who come together in the order of their ends, as the published keys do.
func serve(r rules, all []record) (outcome, error) {
	if at := slices.IndexFunc(all, func(r record) bool { return r[1] < r[0] }); at >= 0 {
		return outcome{}, badRecord(all[at])
	}
	if slices.MaxFunc(all, byField(0))[0] > minutesInDay {
		return outcome{}, task.Refuse("exam/26-slots.next-day", nil)
	}
	if r.is(otherKey) {
		slices.SortStableFunc(all, byField(0))
	} else {
		all = r.sorted(all)
	}
	o := outcome{values: map[term]int64{count: 0, turnedAway: 0}}
	// A busy slot is its free-from time and its number, and a free one only its number.
	var busy, free queue
	for slot := range min(r[capacity], int64(len(all))) {
		free = append(free, record{slot + 1})
	}
	lastStart := int64(-1)
	for _, visit := range all {
		for len(busy) > 0 && busy[0][0] <= visit[0] {
			heap.Push(&free, heap.Pop(&busy).(record)[1:])
		}
		if len(free) == 0 {
			o.values[turnedAway]++
			o.working = append(o.working, line{cells: visit})
			continue
		}
		slot := heap.Pop(&free).(record)[0]
		heap.Push(&busy, record{visit[1] + r[pause], slot})
		if visit[0] != lastStart || r.is(highest) {
			o.values[lastSlot], lastStart = slot, visit[0]
		}
		o.values[count]++
		o.working = append(o.working, line{record{visit[0], visit[1], slot}, true})
	}
	return o, nil
}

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
