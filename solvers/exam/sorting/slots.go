package sorting

import (
	"container/heap"
	"math/rand/v2"
	"slices"

	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

var slots = family{
	texts: "exam/26-slots.", cues: "ячей ячеек окно окна окне багаж уходит свободн парков",
	needs: []term{capacity, lowest, leaves}, open: []term{pause, highest}, optional: []term{lasting},
	header: []term{capacity, total}, columns: []term{start, end}, quantities: []term{count, lastSlot, turnedAway},
	solve: serve, slips: []slip{{"boundary", pause, flipped}, {"tie", highest, flipped}, {"key", otherKey, flipped}, forgotSort},
	level: 2, timed: true, usual: func(dice *rand.Rand) rules { return rules{lowest: 1, leaves: 1, pause: roll(dice, 0, 1), highest: 0} },
	draft: func(dice *rand.Rand, r rules, n int) []record {
		r[capacity] = 2 + roll(dice, int64(n)/40, int64(n)/20)
		return rollIntervals(dice, r, n)
	},
	wording: grammar.Join(grammar.Synonyms(map[string]string{
		"Slot": `ячейк~ | ячеек | окн~ | окон | специалист~ | компьютер~ | столик~ | [парковочн~] мест~ | касс~ | шкафчик~ | оператор~ | бокс~
			| стол~ | терминал~ | банкомат~ | кабинк~ | кабинок | дорожк~ | дорожек | причал~ | колонк~ | колонок`,
		"Client": `пассажир~ | граждан~ | гражданин~ | посетител~ | клиент~ | турист~ | покупател~ | гост~ | автомобил~ | водител~ | машин~
			| человек~ | пациент~ | пользовател~ | читател~`,
		"Things": `Slot`,
		"Known":  `заявках`,
		"Place": `(в | во | на) (камере хранения | мфц | [компьютерном] клубе | кафе | ресторане | парковке | стоянке | банке | отделении [банка]
			| аэропорту | гардеробе | бассейне | автомойке | вокзале | библиотеке | поликлинике | почте | магазине | спортзале | коворкинге
			| фитнес - клубе | раздевалке)`,
		"Service":  `прием~ | обслуживани~ | мойк~ | стоянк~ | хранени~ | сеанс~ | визит~`,
		"Length":   `(длительность | продолжительность) [Service] [в минутах]`,
		"Arriving": `[кажд~] [нов~ | пришедш~ | приехавш~ | прибывш~ | очередн~] Client`,
		"Enters":   `(садится | встает | направляется | заезжает | идет | подходит | проходит) (за | на | в | к)`,
		"Opens":    `сдачи багажа | размещения багажа [в ячейке] | начала [Service] | прихода | приезда | прибытия | въезда`,
		"Closes": `освобождения Slot | (окончания | завершения) [Service [специалистом]] | ухода | отъезда | выезда
			| выдачи багажа | окончания срока хранения`,
		"Served": `(сдать [свой] багаж [в камеру хранения] | быть обслужен~ | воспользоваться (камерой хранения | услугами мфц | Slot)
			| попасть на прием [Place] | занять Slot | припарковаться
			| (положить | оставить) (вещи | [свой] багаж) (в камер~ хранения | в Slot)) [Day]`,
		"Freed": `[только что] (освободивш~ | освободившуюся | освободившийся | освободившееся | освободившемуся | освобожденн~) Slot`,
		"Retaken": `багаж можно поместить в Freed | (новый | следующий) Client может (обратиться (к | в) | подойти к | занять
			| воспользоваться) Freed
			| (Freed | Slot) (можно [снова] занять | может быть занят~ | освобождается
				| [становится | считается] (доступн~ | доступен | свободн~) [для (багажа | [нов~ | следующ~] Client)])`,
		"Stowed": `сдали | сдадут | положили | положат | поместили | поместят | приняли | примут
			| (был | будет) (сдан | положен | помещен | размещен | принят)`,
		"Former": `после (Closes | освобождения) [предыдущ~] [Client]`,
	}), story.Rules([]wording{
		states(`(File содержит | в File Has) Requests Client [желающих сдать [свой] багаж в камеру хранения [состоящую из множества ячеек]
				| обращающихся ((в | во) многофункциональный центр [мфц] | в (банк | отделение | поликлинику))] [Day]
			| (в [каждой] заявке | (для | про) кажд~ Client) (указан~ | известн~)
				(время [его] Opens и ([время] Closes [Minutes] | Length) | когда он (пришел | приехал) и когда [он] (ушел | уехал))
			| известно время (в которое | когда) каждый Client (придет | приедет) [в клуб] и время (в которое | когда) он (уйдет | уедет)
			| отсчет времени ведется от начала суток {Bounds} | известно время когда Client сдают и забирают багаж [Minutes]
			| ([все] Slot | рабочие места специалистов [мфц] [окна] | они) Numbered
			| размещение багажа в ячейке или ее освобождение происходит в течение 1 (мин | минуты)`, "Окна пронумерованы начиная с 1"),
		states(`(([принимаемый] багаж [(1 | каждого) пассажира] [занимает [ровно] 1 ячейку и] (размещается | помещается | кладут
			| кладется) в [1]
				| Arriving [всегда] (занимает | выбирает | получает | Enters)
				| (администратор | сотрудник) (сажает | направляет) Arriving (за | на | в | к)
				| Client (выдают | выделяют | предоставляется | достается)) свободн~ Slot
			| прием 1 гражданина ведет свободный специалист в окне) с Least номером`, "Клиент занимает свободное окно с наименьшим номером",
			yes(lowest)),
		states(`если [в момент (Opens [Client] | обращения [Place])] (свободных Slot (нет | не осталось | не находится)
			| нет свободных Slot | все Slot заняты)
			[то] ((Client | он) [сразу] (уходит | уезжает) [и [больше] не возвращается | не дожидаясь [освобождения Slot]]
				| багаж не (принимается | принимают) [в камеру хранения])`,
			"Если свободных окон нет, клиент уходит", yes(leaves)),
		states(`[Former] Retaken ([только] ([начиная] со следующей минуты | в следующую минуту) [Former]
			| [не (раньше | ранее) чем] через [1] минуту Former)`,
			"Освободившуюся ячейку можно занять со следующей минуты", yes(pause)),
		states(`Retaken ([уже] в (ту же | эту же) минуту | в тот же момент | сразу [же])
			[(когда | в Which) ((законч* | заверш*) Service предыдущ~ [Client] | (ушел | уехал | уходит | уезжает) предыдущ~ [Client])]`,
			"Освободившуюся ячейку можно занять сразу", no(pause)),
		states(`(из пришедших одновременно | если несколько Client (пришли | приехали | приходят) одновременно [то])
			%1 (идет | обслуживается) тот (кто раньше (уйдет | уедет) | у (кого | которого) время Closes меньше)`,
			"Из пришедших одновременно первым идёт тот, кто раньше уйдёт"),
		states(`(Several | если в последнюю минуту заняли несколько Slot) Choose highest:Extreme номер [Slot]`,
			"Если таких окон несколько, укажите наибольший номер"),
		states(`[Place | всего] (есть | имеется | установлен~ | работает | работают | находится) [камера хранения из]
			capacity:Value Slot [для (одежды | багажа | вещей)] [[которые] Numbered]`, "Имеется 12 ячеек"),
	}), field.Rules([]wording{
		names(total, `Count (Client [сдающих багаж] | заявок)`, "число клиентов"),
		names(capacity, `Count Slot [Place]`, "число окон"),
		names(start, `[указанн~ в заявке] (время | момент | минута) Opens [Client] [Minutes]`, "время прихода"),
		names(end, `[время | момент | минута] Closes [Client] [Minutes]`, "время ухода"),
		names(end, `Length`, "длительность стоянки", yes(lasting)),
	}), quantity.Rules([]wording{
		names(count, `(сколько | Count) Client [Which] Can Served | Count обслуженных [Day] Client
			| (сколько | Count) Client ([Which] (будет | будут | было) обслужен~ | сдавших [свой] багаж) [Day]
			| Count (багажей Which будет сдано в камер~ [хранения] | сданных [в камеру хранения] багажей) [Day]`, "число обслуженных клиентов"),
		names(turnedAway, `(сколько | Count) Client [Which] (не Can Served | уйдут ни с чем | не (будет | будут) обслужен~ [Day])`,
			"сколько клиентов уйдут ни с чем"),
		names(lastSlot, `[highest:Extreme] номер (последн~ занят~ Slot | [будет иметь] Slot Which (займут | (был~ | будет) занят~) последн~
			| Slot [за | в | на] Which (займет | сядет | встанет | заедет | попадет | будет обслужен | (положит | сдаст) (вещи | багаж)
			| примут багаж у)
				последн~ (из них | [обслуженн~] Client [который Can Served])
			| окна специалиста который начнет принимать Client последним | окна в котором специалист примет последнего Client
			| Slot (в | на) Which (Stowed (багаж последн~ | последн~ [сданный] багаж | багаж последнего Client)
				| последн~ Stowed багаж | последн~ Client (сдаст | сдал | положит | положил) [свой] (багаж | вещи))
			| Slot занят~ последн~ | Slot Which (достанется | досталась | досталось | достался) последнему Client)`,
			"номер последнего занятого окна"),
	}), remark.Rules([]wording{
		states(`(Served Can | Can Served | багаж (Can сдать | сдадут | сдали | оставят) | (сдадут | сдали) багаж | (будут | были) обслужены)
			(count:Listed Client | Client count:Listed | count:Number Client)`,
			"занять ячейку смогут первый и третий клиенты"),
		states(`(последний Client ((положит | сдаст) (вещи | [свой] багаж) в | займет) | последн~ багаж (Stowed | попадет | окажется) в
				| последн~ (займут | (будет | был~) занят~)) Slot [[с] номер~ | №] slot:Number
			| [к этому моменту] ((Slot List | Listed Slot) будут свободны | будут свободны Slot List)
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
	all, err := r.intervals(all)
	if err != nil {
		return outcome{}, err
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
