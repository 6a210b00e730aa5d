package robot

import (
	"egebot/solvers/exam"
	"egebot/solvers/russian"
)

var classes = []russian.Class{
	{Name: "robot", Pattern: `[исполнител~] робот~ | исполнител~ | он | его | ему`},
	{Name: "field", Pattern: `[клетчат~ | прямоугольн~ | квадратн~ | игров~] (пол~ | квадрат~ | лабиринт~ | прямоугольник~ | таблиц~)`},
	{Name: "cell", Pattern: `(клетк~ | клеток | ячейк~ | ячеек) [@field]`},
	{Name: "by", Pattern: `'*' | х | на`},
	{Name: "size", Pattern: `[размер~] ((n @by n | nxn | nхn) :square | side=# @by side=# | n @by м | м @by n | nxm | nхm | nхм) [клеток | клетки]
		[[где] # ('<' | '≤') n [м] ('<' | '≤') # [[и] # ('<' | '≤') м ('<' | '≤') #]]`},
	{Name: "can", Pattern: `может | умеет | способен | разрешено | разрешается | можно`},
	{Name: "cannot", Pattern: `не (может | умеет | должен | сможет | разрешается) | нельзя | запрещено | запрещается | невозможно`},
	{Name: "go", Pattern: `перемещ* | перемест* | двиг* | передвиг* | сдвиг* | сдвин* | смещ* | смест* | ход* | переход* | перейти | идет | идти | шаг* | пойти`},
	{Name: "turn", Pattern: `за (#1 | кажд~) (перемещени~ | ход | шаг | раз) | кажд~ (ход~ | шаг~) | за ход`},
	{Name: "way", Pattern: `(вправо | направо) :right | (влево | налево) :left | вниз :down | (вверх | наверх) :up`},
	{Name: "side", Pattern: `(прав~ | справа) :right | (лев~ | слева) :left | (нижн~ | снизу) :down | (верхн~ | сверху) :up`},
	{Name: "corner", Pattern: `[сам~] @side @side [@cell | (угл~ | угол) [@field]]`},
	{Name: "or", Pattern: `[или | либо | и]`},
	{Name: "step", Pattern: `[на #1 клетку | в соседнюю клетку] (по диагонали diagonal=(@way [и] @way) | straight=@way) [на #1 клетку]`},
	{Name: "wall", Pattern: `стен~ | стенк~ | стенок | перегородк~ | перегородок`},
	{Name: "edge", Pattern: `(границ~ | предел~ | кра~) [@field]`},
	{Name: "bold", Pattern: `(обознач* | отмеч* | выдел* | показ* | изображ*) [в (таблице | файле)]
		((утолщ* | жирн~ | толст~ | полужирн~) (лини~ | границ~) [ячеек] | (лини~ | границ~) с утолщением)`},
	{Name: "cross", Pattern: `пройти | проход* | ходить | пересеч~ | пересек* | пересечени~ | перемещаться | двигаться`},
	{Name: "leave", Pattern: `выйти | выход* | выход~`},
	{Name: "crash", Pattern: `[при] (попытке (@cross [сквозь | через] | @leave за) | @leave за | пересечении | столкновении (с | со))
		(@edge | внешн~ @wall | [внутренн~] @wall [клетки] :inner) [внутренн~ :inner [@bold] или (@edge | внешн~)]`},
	{Name: "breaks", Pattern: `разруш* | лома* | погиб* | разбива*`},
	{Name: "lies", Pattern: `леж* | наход* | запис* | указ* | располож* | содерж* | стоит | есть`},
	{Name: "span", Pattern: `от @integer до @integer [включительно] | не превыш* [по модулю] #`},
	{Name: "coin", Pattern: `монет~ | монетк~ | бонус~`},
	{Name: "content", Pattern: `[#1] @coin [[достоинств~ | номинал~ | стоимост~] @span] | [некоторое количество] монет [@span] |
		{цел~ | натуральн~ | положительн~ | неотрицательн~} числ~ [@span] | плата за посещение [[в размере] @span]`},
	{Name: "take", Pattern: `забир* | собир* | берет | подбир* | забер* | собер*`},
	{Name: "route", Pattern: `маршрут~ | пут~ | путь`},
	{Name: "first", Pattern: `начальн~ | стартов~ | исходн~ | %1`},
	{Name: "final", Pattern: `конечн~ | финальн~ | финишн~ | последн~`},
	{Name: "bothends", Pattern: `(@first [@cell | точк~] и [к | в] @final | @corner и @corner) [@cell | точк~] [[его] @route] [@robot]`},
	{Name: "sum", Pattern: `{денежн~ | итогов~ | возможн~ | накопленн~ | собранн~ | общ~} (сумм~ [монет | бонусов | денег | чисел] | количеств~ монет)`},
	{Name: "energy", Pattern: `запас~ энергии :stock | расход~ энергии :spent`},
	{Name: "value", Pattern: `@sum | @energy | значени~ [суммы] | результат~`},
	{Name: "gets", Pattern: `@which ([@robot] [может | сможет | мог бы | можно] [@robot]
		(собрать | соберет | набрать | наберет | получить | получит | накопить | заплатить | заплатит) [@robot] | может быть у @robot)`},
	{Name: "wanted", Pattern: `(@extreme | минимум :least | максимум :greatest) [@value] [@gets]`},
	{Name: "among", Pattern: `(среди | из) [всех] @sum`},
	{Name: "trip", Pattern: `[пройдя | проходя | двигаясь | перемещаясь | переместившись | дойдя | (при | после) (переход~ | перемещени~ | движени~) | на пути] [@robot]
		[(из | от | с) (from=@corner | @first (@cell | точк~))]
		(в | до | к) [его] (to=@corner | [#1 из | одну из] (конечн~ | финальн~ | финишн~ | углов~) @cell [[его | своего] @route] :dead)`},
	{Name: "then", Pattern: `[а | и] (затем | потом | после этого | далее | после нее)`},
	{Name: "sheet", Pattern: `[электронн~ | прямоугольн~] таблиц~ [прямоугольной формы] [@size]`},
	{Name: "file", Pattern: `[прилагаем~ | приложенн~] файл~ ['<file>'] | '<file>'`},
	{Name: "stuck", Pattern: `[@robot] не может (продолж* (движени~ | путь | двигаться) | двигаться дальше | сделать [ни #1] [допустимого] хода)`},
	{Name: "written", Pattern: `числ~ (запис* | стоящ~ | указ*) в`},
	{Name: "sample", Pattern: `[для | при | в] (указанн~ | данн~ | приведенн~ | эт~ | так~) [выше] (входн~ данн~ | пример~ | таблиц~ | случае)`},
	{Name: "figures", Pattern: `@integer {[и | '+' | '→' | '='] @integer}`},
}

var phrases = []exam.Phrase[facts]{
	// The field and the moves.
	{Pattern: `[дан~] @field (разлинован~ | разбит~ | раздел*) на @size | [дан~] @field @size [в каждой клетке которого @lies @content]`, Action: (*facts).shape},
	{Pattern: `@robot (стоит | наход* | стартует | начинает [свой | свое] [путь | движение]) [изначально] (в | из | с) from=@corner
		[разлинованн~ на клетки] [@size] [в каждой клетке которого @lies @content]`, Action: (*facts).trip},
	{Pattern: `(изначально | в начальный момент [времени]) @robot (стоит | наход*) в from=@corner | в from=@corner (стоит | наход*) @robot`, Action: (*facts).trip},
	{Pattern: `[@turn] @robot [@turn] (@can @go | @go) [по (@cell | @field)] [@turn] [только]
		[выполняя [@turn] [только] #1 из count=# команд [@turn]] @step @or @step [@or @step]`, Action: (*facts).moves},
	{Pattern: `(у @robot [есть] | @robot (имеет | знает | понимает)) count=# команды @step @or @step`, Action: (*facts).moves},
	{Pattern: `[а] по команде command=@way [@robot] [@go] (в соседнюю target=@side [@cell] | в соседнюю клетку target=@side |
		на #1 клетку target=@way)`, Action: (*facts).command},

	// Walls and forbidden cells.
	{Pattern: `@field (огранич* | окруж*) [по периметру] [внешн~] @wall`},
	{Pattern: `между [некотор~] [соседн~] @cell [также | тоже] [могут | может] [также] (быть | есть | имеются | наход* | стоять | стоят | располаг* | располож* | встреч*) [внутренн~] @wall [@bold] |
		(на | в | внутри) @field [также] (есть | имеются | могут быть) [внутренн~] @wall [@bold] |
		[в (таблице | файле)] [внутренн~ [и внешн~] | внешн~ и внутренн~] @wall [в (таблице | файле)] @bold |
		(сквозь | через) (@wall | @which | них) [@robot] (@cross [@robot] @cannot | @cannot @cross) |
		[@robot] @cannot @cross (сквозь | через) @wall [(или | и) @leave за @edge] |
		@cross (сквозь | через) @wall [@robot] @cannot`, Action: func(f *facts, _ exam.Match) { f.walls = true }},
	{Pattern: `@crash [или @crash] @robot @breaks | @robot @breaks @crash [или @crash]`,
		Action: func(f *facts, m exam.Match) { f.walls = f.walls || m.Has("inner") }},
	{Pattern: `@leave за @edge [@robot] @cannot | [@robot] @cannot @leave за @edge`},
	{Pattern: `в некоторых клетках @lies число n=@integer в (эти | такие) клетки [@robot] (заходить @cannot | @cannot заходить) |
		[а] если в клетке @lies число n=@integer [то] @robot @cannot (попасть | зайти) в (эту | такую) клетку`,
		Action: func(f *facts, m exam.Match) { f.closed.Fill(m, m.Get("n").Int()) }},
	{Pattern: `на @field есть клетки (отмеч* | выдел* | закраш*) [темным | серым] (фоном | цветом) через (них | которые) [@robot] (@cross @cannot | @cannot @cross) |
		(в | через) (закрашенные | темные) клетки [@robot] ((заходить | @cross) @cannot | @cannot (заходить | @cross))`,
		Action: func(f *facts, _ exam.Match) { f.shaded = true }},
	{Pattern: `такие клетки [для удобства] выделены [темным] (фоном | цветом) | в остальных клетках @lies @content |
		в каждой @cell @lies #1 из #2 чисел #0 или #1 | если в клетке @lies число #1 [то] @robot может попасть в эту клетку`},

	// What a route collects.
	{Pattern: `[перед [каждым] (запуском | стартом) [@robot] | изначально] в каждой @cell @lies @content`},
	{Pattern: `размер бонуса в каждой клетке [это] @content`},
	{Pattern: `(посетив | посещая | попав в | проходя через | при посещении | пройдя через) [кажд~] @cell @robot
		(@take [с собой] [из нее] [все] [лежащ~ в ней] @coin [с собой | себе] | платит за ее посещение) |
		@robot @take все монеты (по | на) [пройденн~ | сво~] @route | @which @robot @take после посещения клетки |
		числа показывают расход энергии [@robot] на прохождение клетки`, Action: scoring(coins)},
	{Pattern: `это [правило] [также | же] (относ* | каса* | верно) [также] [и] [к | для] @bothends | (включая | в том числе [в | из]) @bothends`},
	{Pattern: `в начальный момент запас энергии [@robot] равен @written @first клетке | расход энергии на запуск @robot равен @written @first клетке`,
		Action: func(f *facts, _ exam.Match) { f.startCounts = true }},
	{Pattern: `[в дальнейшем] расход энергии на (шаг | переход) из #1 клетки в другую равен (модулю | абсолютной величине) разности чисел записанных в этих клетках`,
		Action: scoring(differences)},
	{Pattern: `[после каждого шага [@robot] запас энергии изменяется по следующ~ правил~] если число в очередной клетке
		больше [или равно :loose] (предыдущ~ | чем в предыдущей) [то] запас увеличивается на [величину] эт~ числ~
		[а] (иначе | если меньше :less) [то] уменьшается на (эту же величину | это же число)`, Action: (*facts).rises},

	// Where a route ends.
	{Pattern: `(в | из) [углов~] @cell [[то есть] [в] тех] @which sides=(@side и @side) огранич* @wall @stuck |
		(в | из) углов~ @cell [огранич* @wall sides=(@side и @side) | огранич* sides=(@side и @side) @wall] @stuck |
		клетк~ из которой @stuck [sides=(@side и @side) наход* @edge или (запрещенн~ клетки | @wall)] (называ* | счита*) @final`, Action: (*facts).deadEnds},
	{Pattern: `(поэтому | и) накопленная [им] сумма (считается | становится | является) итоговой`},
	{Pattern: `(таких @final клеток [на поле] может быть [на поле] несколько | на поле может быть несколько [таких] @final клеток) [включая @corner]`},
	{Pattern: `при (разных | различных) запусках [@robot] @sum могут (различ* | отлич* | быть разными)`},

	// The question.
	{Pattern: `@find (one=@wanted [и two=@wanted]) [@among [@gets]] [@trip]`, Action: (*facts).question},
	{Pattern: `(необходимо | нужно | надо | требуется) (переместить | провести | перевести) @robot @trip так чтобы
		(сумма чисел в клетках через которые [он] (прошел | пройдет) [@robot] | @sum) [включая @bothends] была one=@extreme`, Action: (*facts).question},
	{Pattern: `@write one=@wanted @end`, Action: (*facts).question},
	{Pattern: `(каков~ | какую | какие) (one=@wanted [и two=@wanted]) [может (собрать | набрать) @robot | @robot может (собрать | набрать)] [@trip]`, Action: (*facts).question},
	{Pattern: `(@find @count [различных] (способов | маршрутов | путей) [которыми] | сколькими способами) [@robot может (попасть | пройти | добраться)] @trip`, Action: (*facts).routes},
	{Pattern: `(@write | @put) [#2 [целых] числа] [друг за другом | подряд] [через пробел | без (разделительных знаков | разделителей)] (сначала | сперва) one=@wanted @then two=@wanted [через пробел]`, Action: (*facts).order},
	{Pattern: `@write #2 [целых] числа [через пробел] | @write искомое число | [числа] @put через пробел`},

	// The data and the worked example.
	{Pattern: `[исходные | входные] данные [для @robot] (представля* собой | (запис* | представлен~ | наход* | содерж* | привед* | даны) [в @file] [в [виде]]) [@sheet] ['<file>' [@size]]
		[каждая ячейка @which соответствует [#1] @cell]`},
	{Pattern: `(откройте | скачайте) @file | для выполнения задания (используйте данные из | откройте) @file`},
	{Pattern: `пример (входных | исходных) данных [для (таблицы | поля) @size] ['.'] {@integer}`},
	{Pattern: `@sample (ответом (должна быть | будет | будут | является) | ответ) [пара чисел | числа] ['.'] [@figures]`},
	{Pattern: `[@sample] @extreme (значение | сумма | расход) (получится | получается) при движении по маршруту @figures
		[['.'] расход энергии (на этом пути | в этом случае) равен @figures]`},
}
