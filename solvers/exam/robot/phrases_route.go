package robot

import (
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

const (
	content  grammar.Category[facts] = "Content"
	inEach   grammar.Category[facts] = "InEachCell"
	outset   grammar.Category[facts] = "Outset"
	goal     grammar.Category[facts] = "Goal"
	trip     grammar.Category[facts] = "Trip"
	cornered grammar.Category[facts] = "Cornered"
	deadEnd  grammar.Category[facts] = "DeadEnd"
	stopping grammar.Category[facts] = "Stopping"
	// line is the first or the last row or column, by its side.
	line grammar.Category[task.Spot] = "Edgeline"
)

var scoreRules = grammar.Join(grammar.Synonyms(map[string]string{
	"Span":  `от Integer до Integer [включительно] | не превыш* [по модулю] Number`,
	"There": `[котор~] ([Lies] (в ней | в этой клетке | там) | (в ней | там) Lies)`,
	"Take":  `забир* | взять | брать | собир* | берет | подбир* | забер* | собер* | получает`,
	"Visited": `[кажд~ | всех] (посещ* | пройденн~) [им] Cell | [кажд~ | всех] (Cell [сво~ | его | на] Route | его Cell)
		| [кажд~ | всех] Cell [Including] (где | [в | через | по] котор~) [Robot] [может] [Robot]
		(посет* | посещ* | побыва* | прош~ | прошел | пройдет | проходит | пройти | оказ*) [Robot]`,
	"Visiting": `(посетив | посещая | (попав | попадая | зайдя | оказавшись) (в | на) | (проходя | пройдя) (через | по)
		| при посещении | после посещения | заходя в) ([кажд~ | очередн~] Cell | нее)`,
	"Passing": `Visiting | (по | на) [пройденн~ | сво~] Route [следования] | по дороге | (из | в | во | с | со) Visited`,
	// These stand anywhere among the three parts of «по пути — забирает — монеты», and narrow none of them.
	"Aside": `Robot | с собой | себе | все | из нее | оттуда | There`,
	"ItsNumber": `(записанн~ | указанн~) в ней (числ~ | значени~)
		| (числ~ | значени~) (из нее | (записанн~ | указанн~) в (ней | этой клетке))`,
	"ToScore":   `к [сво~] (счету | сумме | итогу) [Robot]`,
	"BothEnds":  `(First [Cell | точк~] и [к | в | из | для] Final | Corner и Corner) [Cell | точк~ | позици~] [[его] Route] [Robot]`,
	"Including": `(включая | считая | учитывая | с учетом | в том числе [и] [в | из]) BothEnds`,
	"Written":   `(числ~ | значени~) [Lies | стоящ~] в`,
	"Spending":  `[в дальнейшем] расход энергии на (шаг | переход)`,
}), content.Rules([]rule{{
	Pattern: `[1] Coin [Span [рублей]] | [некоторое] количество монет [Span] | Span монет | 1 из 2 чисел 0 или 1
		| (плата за | стоимость) [ее] посещени~ [[в размере] Span]
		| {цел~ | натуральн~ | положительн~ | неотрицательн~} числ~ [Span] [[обозначающее]
		(количество [There] монет [There] | [выраженную в условных единицах] высоту [местности] [в данной клетке])]`,
	Examples: []string{"от 1 до 50 монет", "натуральное число, не превышающее 100"},
}, {
	Pattern: `[1] Coin Worth [котор~] Span [рублей] | {цел~ | натуральн~} числ~ [Span] [обозначающее] Worth [There] монеты [There]`,
	Build:   grammar.Is(facts{Valued: true}), Examples: []string{"монета достоинством от 1 до 100"},
}}), inEach.Rules([]rule{{
	Pattern: `((в | во | на) (кажд~ Cell | каждой [из них | из которых] | всех Cell | &(клетках | ячейках) Cell) [котор~]
		(Lies | кладут | кладется)
		[по]
		| каждая Cell содержит | размер бонуса в каждой клетке [это]) f:Content [[их] количество [которых] Lies OnPicture]`,
	Build: all, Examples: []string{"в каждой клетке которого записано натуральное число", "в каждой лежит монета"},
}}), sentence.Rules([]rule{{
	Pattern: `[перед (запуском | стартом | началом движения) [Robot] | изначально] f:InEachCell`,
	Build:   all, Examples: []string{"Перед запуском Робота в каждой клетке лежит монета"},
}, {
	Pattern: `(перед каждым [новым] (запуском | стартом) | после каждого запуска) [Robot]
		(f:InEachCell | (поле | [все] монеты) (восстанавлива* | возвраща* на [свои] места))`,
	Build: also(facts{Refilled: true}), Examples: []string{"Перед каждым запуском Робота в каждой клетке лежит монета"},
}, {
	Pattern: `(числ~ | значени~) в (таблице | Cell) (обознача* | равн~ | это | Dash) Worth Coin [в (соответствующ~ | этой) Cell]
		| в Sheet Lies Worth Coin [в Cell]`,
	Build: grammar.Is(facts{Valued: true}), Examples: []string{"Число в ячейке — это номинал монеты",
		"В таблице записаны достоинства монет"},
}, {
	Pattern: `[Robot] (Passing {Aside} Take {Aside} Coin | Take {Aside} (Coin {Aside} Passing | Passing {Aside} Coin)) {Aside} [Including]
		| [все] Coin {Aside} Passing {Aside} Take {Aside} Closing
		| Visiting (с Coin Robot Take ее [с собой | себе] | Robot платит за ее посещение) | котор~ Robot Take [Visiting]
		| ([Robot] Take [все] (монеты | монетки) | Robot Take (ее | их)) [с собой] (End | &, | &(и | Find | Outset | из | с))`,
	Build: grammar.Is(facts{Gain: here}), Examples: []string{"Посетив клетку, Робот забирает монету с собой", "собирая монеты",
		"Робот забирает её с собой"},
	NearMisses: []string{"Робот не собирает монеты", "Посетив клетку, Робот забирает половину монет"},
}, {
	Pattern: `Visiting Robot (прибавляет | добавляет) (ToScore ItsNumber | ItsNumber ToScore) | котор~ (добавляется | прибавляется) ToScore
		| Passing Robot (получает | набирает) столько Units сколько в ней Lies | [перемещаясь по Cell] [Robot]
		(суммирует | складывает | (вычисляет | подсчитывает) сумму) (числа | чисел) (в | из) Visited [Including]`,
	Build: grammar.Is(facts{Gain: here}), Examples: []string{"Робот складывает числа из клеток, которые посетил"},
}, {
	Pattern: `(Passing | в каждой клетке) [Including] Robot Take столько монет сколько There`,
	Build:   grammar.Is(facts{Gain: here}), Examples: []string{"В каждой клетке он берёт столько монет, сколько в ней написано"},
}, {
	Pattern: `Passing {Aside} Take {Aside} (Coin | ее число) {Aside} [только] [в том случае] если (test:Condition | она it:Predicate)
		[[а] иначе (half:половину | ничего [не Take])]`,
	Build:    takenIf,
	Examples: []string{"Посетив клетку, Робот забирает монету, только если она чётная"},
}, {
	Pattern: `[после каждого шага [Robot] запас энергии изменяется по следующ~ правил~] если test:Condition [то]
		(stock:запас | итог) увеличивается на [величину] эт~ числ~
		[а] (иначе | если other:Relation) [то] уменьшается на (эту же величину | это же число)`,
	Build: func(p grammar.Parts) (facts, error) {
		test, ok := onStep(p)
		// «Если больше…, если меньше…» says nothing of equal numbers.
		ok = ok && (!p.Has("other") || condition.Relation.Of(p, "other") == expr.Opposite(test.Op))
		return facts{Gain: expr.If.Of(test, here, expr.Neg.Of(here)), Stepwise: true, Stock: p.Has("stock")}, need(ok)
	},
	Examples: []string{"Если число в новой клетке больше предыдущего, итог увеличивается на это число, иначе уменьшается на это же число"},
	NearMisses: []string{
		"Если число в клетке больше предыдущего, итог увеличивается на это число, если меньше, уменьшается на это же число",
	},
}, {
	Pattern: `числа показывают расход энергии [Robot] на прохождение клетки
		| (расход | затраты) энергии [Robot] (на (прохождение | посещение) | при (прохождении | посещении) | в) [кажд~] Cell [Including]
		(равен | равны) ItsNumber
		| (Passing | в каждой клетке | на (прохождение | посещение) [каждой] клетки) [Including] Robot (тратит | расходует)
		(столько [единиц] энергии сколько There | энергию равную ItsNumber)`,
	Build: grammar.Is(facts{Gain: here, Spent: true}),
	Examples: []string{
		"Числа показывают расход энергии на прохождение клетки", "Затраты энергии на посещение клетки равны числу, записанному в ней",
		"В каждой клетке Робот тратит столько энергии, сколько в ней указано",
	},
}, {
	Pattern:  `Spending в [каждую] (следующую | очередную) клетку равен Written этой клетке`,
	Build:    grammar.Is(facts{Gain: here, Spent: true, Stepwise: true}),
	Examples: []string{"Расход энергии на шаг в очередную клетку равен числу, стоящему в этой клетке"},
}, {
	Pattern: `(spent:Spending из 1 клетки в другую равен | каждый шаг прибавляет ToScore) q:Quantity`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Gain: drop, Spent: p.Has("spent"), Stepwise: true}, need(cells.Of(p, "q").Equals(drop))
	},
	Examples: []string{"Каждый шаг прибавляет к итогу модуль разности чисел в соседних клетках"},
}, {
	Pattern: `(в начальный момент (stock:запас энергии [Robot] | итог) равен | spent:расход энергии на запуск Robot равен
		| начальн~ значени~ (счета | суммы) (является | равно)) (Written | значени~) First Cell`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{StartCounts: true, Stock: p.Has("stock"), Spent: p.Has("spent")}, nil
	},
	Examples: []string{"Расход энергии на запуск Робота равен числу, записанному в стартовой клетке"},
}, {
	Pattern: `(это [правило] | то же [самое]) [также | же] (относ* | каса* | верно | справедливо | действует) [также] [и] [к | для] BothEnds
		| [Coin (в | из)] BothEnds [Robot] [тоже | также] (учитыва* | оплачива* | счита* | входят в сумму)
		| ((First | Final) Cell (тоже | также) (учитыва* | счита*) | (включая | считая) (First | Final) [Cell]) Closing
		| Coin (в | из) BothEnds [Robot] (тоже | также) [Robot] Take | Including`,
	Examples:   []string{"Это также относится к начальной и конечной клеткам маршрута"},
	NearMisses: []string{"Это не относится к начальной и конечной клеткам"},
}, {
	Pattern:  `в начальный момент Robot обладает [некоторым] запасом энергии [котор~ расходуется на движение по клеткам]`,
	Examples: []string{"В начальный момент Робот обладает запасом энергии"},
}}))

// takenIf builds a rule by which only some coins are taken whole.
func takenIf(p grammar.Parts) (facts, error) {
	test, ok := onStep(p)
	if p.Has("it") {
		test = cells.Of(p, "it").Replace(condition.It, here)
		ok = condition.Bound(test, here.Name)
	}
	otherwise := expr.Num(0)
	if p.Has("half") { // only an even number has a half that needs no rounding
		otherwise, ok = half, ok && test.Equals(expr.Not.Of(expr.Divisible.Of(here, expr.Num(2))))
	}
	return facts{Gain: expr.If.Of(test, here, otherwise)}, need(ok && !test.Has(before))
}

var half = expr.Quot.Of(here, expr.Num(2))

// walledStart builds a start in any cell that has walls behind it.
func walledStart(p grammar.Parts) (facts, error) {
	behind := cornered.Of(p, "f")
	return facts{Start: place{walled: true}, Blocked: opposite(behind.Blocked), ManyStarts: true}, need(behind.ByWalls)
}

var endRules = grammar.Join(grammar.Synonyms(map[string]string{
	"Begins": `[Can | должен] (стартует | выходит | отправляется | стартовав | стартуя | стартовать
		| (начина* | начав | начнет | начать) [Journey])`,
	"Finishes": `[Can | должен] ((заканч* | законч* | заверш*) [Journey | его] | финиширует | оказаться | остановиться)`,
	"Moving": `пройдя | проходя | двигаясь | перемещаясь | переместившись | перейдя | дойдя | добравшись | (на | по) Route | по дороге
		| (при | после) (переход~ | перемещени~ | движени~ | проход~) | идя | попав | если [Robot] (пройдет | дойдет | переместится)`,
	"Arrive": `попасть | дойти | добраться | прийти | пройти | перейти`,
	"Stuck": `[Robot] (Cannot [Robot] (продолж* (движени~ | путь | двигаться) | Go дальше
		| сделать [ни 1] [допустимого | следующий] (ход~ | шаг~))
		| дальше Go Cannot | (останавливается | остановится) [Robot] | (заканчивает | завершает | прекращает) Journey)`,
	"NoMove": `[Robot] Cannot (сделать [ни 1] [допустимого] (ход~ | шаг~) | Go дальше | продолж* движени~) | дальше Go (Cannot | некуда)
		| [у Robot] нет (ходов | хода | выхода)`,
	// These go on about the cells where routes end. After a crash they would make a finish of other cells.
	"AboutThem": `(в | из | попав в) (них | ней | нее | (так~ | эт~) Cell) Stuck | (так~ | эт~) Cell Called Stop | их может быть несколько
		| [поэтому | тогда | и | в (этом | таком) случае] (накопленная | собранная | набранная) [им | Robot]
		[к этому моменту | в них | в ней] сумма [при этом] (считается | становится | является) итоговой`,
}), line.Rules([]grammar.Rule[task.Spot]{
	{Pattern: `%1 строк~`, Build: grammar.Is(up), Examples: []string{"первой строки"}},
	{Pattern: `последн~ строк~`, Build: grammar.Is(down), Examples: []string{"последней строки"}},
	{Pattern: `%1 столбц~`, Build: grammar.Is(left), Examples: []string{"первого столбца"}},
	{Pattern: `последн~ столбц~`, Build: grammar.Is(right), Examples: []string{"последнего столбца"}},
	{Pattern: `d:Side (строк~ | столбц~)`, Build: side.From("d"), Examples: []string{"нижней строки"}},
}), outset.Rules([]rule{{
	Pattern:  `d:Corner | Any Cell d:Edgeline [Field] | &(север~ | северн~) d:Side [Border] [верхняя строка | сверху]`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Start: place{side: side.Of(p, "d")}}, nil },
	Examples: []string{"левой верхней клетки", "любой клетки первой строки"},
}, {
	Pattern: `[Any] First (Cell | точк~ | позици~ | положени~) [Route]`, Examples: []string{"исходной точки"},
}, {
	Pattern: `Any [First | углов~] Cell [[то есть | это] [в | из] (тех | такой | Cell)] f:Cornered`, Build: walledStart,
	Examples: []string{"любой клетки, ограниченной стенами слева и сверху"},
}}), goal.Rules([]rule{{
	Pattern:  `[его] d:Corner | Any Cell d:Edgeline [Field] | &(юг | южн~) d:Side [Border] [нижняя строка | снизу]`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Finish: place{side: side.Of(p, "d")}}, nil },
	Examples: []string{"правый нижний угол"},
}, {
	Pattern: `[Any] (Stop Cell | тупик~) [[его | своего] Route]`, Build: grammar.Is(facts{Finish: place{walled: true}}),
	Examples: []string{"конечную клетку маршрута"},
}, {
	Pattern: `Any [Stop] Cell f:Cornered`, Build: also(facts{Finish: place{walled: true}, DeadEnds: true}),
	Examples: []string{"любую клетку, из которой нет хода"},
}, {
	Pattern: `противоположн~ (угл~ | угол | [углов~] Cell) [Field]`, Build: grammar.Is(facts{Across: true}),
	Examples: []string{"противоположного угла"},
}}), trip.Rules([]rule{{
	Pattern: `[Moving] [Robot] [путь] [(из | от | с) f:Outset] (в | до | к | на) f:Goal | Begins (в | из | с) f:Outset`,
	Build:   all, Examples: []string{"пройдя из левой верхней клетки в правую нижнюю"},
}}), cornered.Rules([]rule{{
	Pattern: `[котор~] (d:Sides огранич* Wall | огранич* (Wall d:Sides | d:Sides Wall)) | (с | со) Wall d:Sides
		| (у котор~ | где) [есть] (Wall [Lies] d:Sides | d:Sides [Lies] Wall) | d:Sides от котор~ [Lies] Wall`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Blocked: sides.Of(p, "d"), ByWalls: true}, nil },
	Examples: []string{"которые справа и снизу ограничены стенами"},
}, {
	Pattern:  `из котор~ ([Robot] Cannot Cross d:Sides | (NoMove | Stuck) [d:Sides Lies Border или (запрещенн~ Cell | Wall)])`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Blocked: sides.Of(p, "d")}, nil },
	Examples: []string{"из которой нет хода"},
}}), deadEnd.Rules([]rule{{
	Pattern: `[Any | кажд~] ([Stop] Cell [[то есть | это] [в | из] (тех | такой | таких | Cell)] f:Cornered [Stop]
		| (тупиков~ Cell | тупик~) [[то есть | это] [в] Cell f:Cornered])`,
	Build: all, Examples: []string{"угловых клетках поля — тех, которые справа и снизу ограничены стенами"},
}}), stopping.Rules([]rule{{
	Pattern: `(в | из | (попав | попадая | оказавшись) в | (дойдя | добравшись) до
		| (если | когда) Robot (попада* | попал | приходит | оказ*) в) f:DeadEnd [то] Stuck
		| (в | из) углов~ Cell Stuck | (Stuck | [Robot | Journey] Finishes) [только] ((в | из) f:DeadEnd | там &где f:Cornered)`,
	Build: all, Examples: []string{"Попав в тупик, Робот останавливается", "Остановится он там, где стены слева и снизу"},
}, {
	Pattern: `финишем Called [Any] Cell f:Cornered | Cell f:Cornered Called Stop | (Stop Called | Called Stop) Cell f:Cornered`,
	Build:   all, Examples: []string{"Клетка, из которой нет хода, называется конечной"},
}, {
	Pattern: `(если | когда) NoMove [то] Stuck | Stuck [только] (если | когда) NoMove
		| [Robot] (Go | продолжает движение) [до тех пор] пока (это возможно | может | не (попадет | окажется | придет) в f:DeadEnd)`,
	Build: all, Examples: []string{"Робот идёт, пока может"},
}, {
	Pattern: `(если | когда) d:Sides [от (Robot | него | [текущей | его] клетки [Robot])] [Lies] Wall [то] Stuck
		| [Robot] Go [до тех пор] пока не упрется в Wall d:Sides`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Blocked: sides.Of(p, "d"), ByWalls: true}, nil },
	Examples: []string{"Если справа и снизу стены, Робот останавливается"},
}}), sentence.Rules([]rule{{
	Pattern: `[изначально | вначале | сначала | в начале | в начальный момент [времени]]
		(Robot [изначально] (Lies | располаг*) [изначально] (в | на) f:Outset | (в | на) f:Outset [f:Size] Lies Robot
		| [Robot | Journey] Begins [Robot] (в | на | из | с) f:Outset) [Ruled на клетки] [f:Size] [f:InEachCell]`,
	Build: all, Examples: []string{"Робот стоит в левом верхнем углу поля, разлинованного на клетки"},
}, {
	Pattern: `(старт [Robot] [Lies] [в | на] | First (Cell | точк~ | позици~ | положени~) [Robot] [это]) f:Outset
		| ([Robot | Journey] Finishes [Robot] [должен] (в | на) | финиш [Lies] [в]) f:Goal`,
	Build: all, Examples: []string{"Стартовая клетка — левая верхняя", "Маршрут заканчивается в правом нижнем углу"},
}, {
	Pattern: `((Robot (должен | нужно | надо | необходимо | требуется) | должен | его (цель | задача) | (цель | задача) Robot)
		Arrive [[через] Field] | Robot [Go [по Field]] | Lead) f:Trip
		| (из | с | от) f:Outset [Robot] (должен | нужно | надо | необходимо | требуется) Arrive (в | до) f:Goal
		| &((из | с | от) Outset (в | до) Goal) f:Trip | Robot Go (из | с) f:Outset`,
	Build: all, Examples: []string{"Роботу нужно добраться из левой верхней клетки до правой нижней",
		"Робот движется по полю из левого верхнего угла в правый нижний", "с левой верхней до правой нижней"},
}, {
	Pattern: `Cell f:Cornered Called First | (First [Cell] [Called] | Called First) [Any] Cell f:Cornered`, Build: walledStart,
	Examples: []string{"Стартовой считается любая клетка, у которой слева и сверху стены"},
}, {
	Pattern: `[таких] First клеток [на Field] может быть [на Field] несколько [(включая | в том числе) [и] Corner]
		| Robot Begins (в | из | с) любой из них`,
	Build: grammar.Is(facts{ManyStarts: true}), Examples: []string{"Таких стартовых клеток может быть несколько"},
}, {
	Pattern: `(Robot (запуска* | запуст* | стартует) [ровно] n:Number раз~ | (выполня* | производ* | дела*) [ровно] n:Number запуск~ [Robot])
		[каждый раз | причем каждый раз] из (разных | различных | новой | другой) First Cell`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Runs: p.Number("n"), ManyStarts: true}, need(p.Number("n") > 1)
	},
	Examples: []string{"Робота запускают три раза из разных стартовых клеток"},
}, {
	Pattern: `(итоги | [собранные] суммы) [всех] запусков (складываются | суммируются)`, Build: grammar.Is(facts{RunsAdded: true}),
	Examples: []string{"Итоги запусков складываются"},
}, {
	Pattern: `f:Stopping {[.] AboutThem}`, Build: also(facts{DeadEnds: true}),
	Examples: []string{"В тупике Робот останавливается, поэтому накопленная сумма считается итоговой"},
}, {
	// Authors who turn the field round leave «включая правую нижнюю» as it was, so that corner is no rule.
	Pattern: `((таких [Stop] | Stop) клеток | [таких] тупиков) [на Field] [может быть] [на Field] несколько
		[(включая | в том числе | не обязательно) [и] Corner] | на Field может быть несколько [таких] ([Stop] клеток | тупиков)
		| d:Corner (тоже | также) Called Stop`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{AboutDeadEnds: true, Blocked: corner.Of(p, "d")}, nil
	},
	Examples: []string{"Таких клеток может быть несколько, включая правую нижнюю"},
}, {
	Pattern: `при (разных | различных) запусках [Robot] Total Can (различ* | отлич* | быть (разн~ | различн~))
		| гарантируется что ([хотя бы 1 | такой] Route существует | Robot может Arrive до Final Cell) End`,
	Examples: []string{"При разных запусках итоговые суммы могут различаться"},
}}))
