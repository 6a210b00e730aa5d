package robot

import "egebot/solvers/exam"

var phrases = []exam.Phrase[facts]{
	// Each phrase is a whole clause, so what only joins clauses adds nothing.
	{Pattern: `(и | а | также | при этом | причем | кроме того) &@word`},

	// The field and the moves.
	{Pattern: `[дан~ | имеется] @field [@size] (разлинован~ | разбит~ | раздел* | расчерчен~) на (@size | клетки) | @field (состоит из | имеет | представляет собой @field) @size |
		@robot ((живет | действует | работает) @in | @go по) @field [@size] |
		[дан~ | имеется] @field @size [в каждой клетке которого @lies @content | (огранич* | окруж*) [внешн~] @wall]`, Action: (*facts).shape},
	{Pattern: `[изначально | вначале | сначала | в начале | в начальный момент [времени]]
		(@robot [изначально] (стоит | наход* | располож* | располаг*) [изначально] @in from=@corner | @robot @begins (@in | из | с) from=@corner |
		@in from=@corner [@size] (стоит | наход*) @robot) [(разлинованн~ | разбит~ | разделенн~) на клетки] [@size] [в каждой клетке которого @lies @content]`, Action: (*facts).trip},
	{Pattern: `(@journey начинается | @begins | старт [@robot] [наход*]) (@in | из | с) from=@corner | @first (@cell | точк~ | позици~ | положени~) [@robot] [это] from=@corner`, Action: (*facts).trip},
	{Pattern: `[@turn] ([@robot] [@turn] @can [@turn] | @robot [@turn]) (@go [по (@cell | @field)] [@turn] [только]
		[(выполняя | с помощью | при помощи) [@turn] [только] @commands [@turn]] | выполн* [@turn] [только] @commands) @steps`, Action: (*facts).moves},
	{Pattern: `(у @robot [есть] | @robot (имеет | знает | понимает | доступны)) [всего | только] count=# команды @steps
		[(которые перемещают его | по которым @robot @go) @onward [@thatway]] |
		 (разрешены | допустимы) [только] (ходы | шаги | команды) @steps`, Action: (*facts).moves},
	{Pattern: `(по каждой [из] команд~ @robot @go | каждая команда @go @robot) @onward @thatway`},
	{Pattern: `(по команде command=@way [@robot] [@go] | команда command=@way [@go @robot]) ((в | на) соседнюю (target=@side [@cell] | @cell target=(@side | @way)) |
		на #1 клетку target=@way | target=@way на #1 клетку)`, Action: (*facts).command},

	// Walls and forbidden cells.
	{Pattern: `@field [по периметру | со всех сторон] (огранич* | окруж* | обнес*) [по периметру | со всех сторон] [внешн~] @wall`},
	{Pattern: `@start @nowalls @end`, Action: func(f *facts, _ exam.Match) { f.noWalls = true }},
	{Pattern: `{@ofwalls} [@infile] @walls {[и] @ofwalls}`, Action: (*facts).wallsExist},
	{Pattern: `@barred [@robot] (@cross [@robot] @cannot | @cannot @cross) | @cross @barred [@robot] @cannot |
		[@robot] (не проходит @barred | @barred (@cross @cannot | не проходит)) |
		@walls для @robot непроходимы | некоторые [соседние] @cell разделены @walls`, Action: func(f *facts, _ exam.Match) { f.walls = true }},
	// «Она разрушается» would be the wall.
	{Pattern: `@crash [то] !она @robot @breaks | @robot @breaks @crash`, Action: (*facts).obstacles},
	{Pattern: `@trespasses [@robot] @cannot | [@robot] @cannot @trespasses | за @edge [@robot] (выходить | выйти) [@robot] @cannot`, Action: (*facts).obstacles},
	{Pattern: `в некоторых клетках @lies число n=@integer @banned |
		[а] если в клетке @lies число n=@integer [то] @robot @cannot (попасть | зайти) в (эту | такую) клетку`,
		Action: func(f *facts, m exam.Match) { f.closed.Fill(m, m.Get("n").Int()) }},
	{Pattern: `на @field есть клетки @shaded через (них | которые) [@robot] (@cross @cannot | @cannot @cross) | некоторые клетки @shaded ['.'] @banned |
		(в | через) (закрашенные | темные) клетки [@robot] ((заходить | @cross) @cannot | @cannot (заходить | @cross))`,
		Action: func(f *facts, _ exam.Match) { f.shaded = true }},
	{Pattern: `такие клетки [для удобства] выделены [темным] (фоном | цветом) | в остальных клетках @lies @content |
		если в клетке @lies число #1 [то] @robot может попасть в эту клетку`, Action: func(f *facts, m exam.Match) { f.aboutClosed = m }},
	{Pattern: `в каждой @cell @lies #1 из #2 чисел #0 или #1`},

	// What a route collects.
	{Pattern: `[перед [каждым] (запуском | стартом | началом движения) [@robot] | изначально] (@in (кажд~ @cell | всех @cell | &(клетках | ячейках) @cell) (@lies | кладут | кладется) [по] | каждая @cell содержит) @content
		[[их] количество [которых] @lies @infile]`, Action: func(f *facts, m exam.Match) {
		f.valued = f.valued || m.Says("достоинством", "достоинство", "достоинства", "номиналом", "номинал", "стоимостью")
	}},
	{Pattern: `(числ~ | значени~) в (таблице | @cell) (обознача* | @equals | это) (достоинств~ | номинал~) @coin [в (соответствующ~ | этой) @cell]`,
		Action: func(f *facts, _ exam.Match) { f.valued = true }},
	{Pattern: `размер бонуса в каждой клетке [это] @content`},
	{Pattern: `[@robot] (@passing @aside @take @aside @coin | @take @aside (@coin @aside @passing | @passing @aside @coin)) @aside |
		@visiting (с @coin @robot @take ее [с собой | себе] | @robot платит за ее посещение) | @which @robot @take (после посещения клетки | @visiting) |
		@visiting @robot (прибавляет | добавляет) @tally |
		@passing @robot (получает | набирает) столько @units сколько в ней @lies |
		[@robot] (суммирует | складывает) числа (в | из) @visited | [перемещаясь по @cell] @robot (вычисляет | подсчитывает) сумму чисел (в | из) @visited |
		@which (добавляется | прибавляется) к (счету | сумме) [@robot] |
		[в дальнейшем] расход энергии на (шаг | переход) в [каждую] (следующую | очередную) клетку равен @written этой клетке :stepwise |
		числа показывают расход энергии [@robot] на прохождение клетки`, Action: scoring(coins)},
	{Pattern: `(это [правило] | то же [самое]) [также | же] (относ* | каса* | верно | справедливо | действует) [также] [и] [к | для] @bothends | @including |
		[@coin (в | из)] @bothends [тоже | также] (учитыва* | оплачива* | входят в сумму) | @coin (в | из) @bothends [@robot] (тоже | также) [@robot] @take`},
	{Pattern: `в начальный момент запас энергии [@robot] равен @written @first клетке | расход энергии на запуск @robot равен @written @first клетке |
		начальн~ значени~ (счета | суммы) (является | равно) (значени~ | числ~) [в] @first @cell`,
		Action: func(f *facts, m exam.Match) { f.startCounts = true; f.noteEnergy(m) }},
	{Pattern: `[в дальнейшем] расход энергии на (шаг | переход) из #1 клетки в другую равен (модулю | абсолютной величине) разности чисел записанных в этих клетках`,
		Action: scoring(differences)},
	{Pattern: `[после каждого шага [@robot] запас энергии изменяется по следующ~ правил~] если число в очередной клетке
		больше [или равно :loose] (предыдущ~ | чем в предыдущей) [то] запас увеличивается на [величину] эт~ числ~
		[а] (иначе | если меньше :less) [то] уменьшается на (эту же величину | это же число)`, Action: (*facts).rises},

	// Where a route ends.
	{Pattern: `((в | из) | (попав | попадая | оказавшись) в | (если | когда) @robot (попадает | попал | приходит | оказывается | оказался) в) @deadend [то] @stuck |
		(в | из) углов~ @cell @stuck | (если | когда) @blocked [то] @stuck | @stuck [только] (если | когда) @blocked |
		[@robot] (движется | идет | перемещается | продолжает движение) [до тех пор] пока (это возможно | может | не (попадет | окажется | придет) в @deadend) |
		[@robot] (останавливается | @finishes) [только] в @deadend | @journey @finishes [только] в @deadend |
		клетк~ (@cornered | из которой @stuck sides=(@side и @side) наход* @edge или (запрещенн~ клетки | @wall)) @called @stop |
		(@stop @called | @called @stop) @cell @cornered | @stuck (в | из) @deadend`, Action: (*facts).deadEnds},
	{Pattern: `(в | из | попав в) (них | ней | нее | (так~ | эт~) @cell) @stuck | (так~ | эт~) @cell @called @stop | их может быть несколько`, Action: (*facts).sameCells},
	{Pattern: `[@robot | @journey] @finishes @in to=@corner | (@robot (должен | нужно | надо | необходимо | требуется) | должен | его (цель | задача) | (цель | задача) @robot)
		(попасть | дойти | добраться | прийти | пройти | перейти) [[через] @field] @trip | @robot (движется | идет | перемещается) @trip`, Action: (*facts).trip},
	{Pattern: `[поэтому | тогда | в (этом | таком) случае] (накопленная | собранная | набранная) [им | @robot] [к этому моменту | в них | в ней] сумма [при этом] (считается | становится | является) итоговой`, Action: (*facts).sameCells},
	{Pattern: `(((таких [@stop] | @stop) клеток | [таких] тупиков) [@in @field] может быть [@in @field] несколько | @in @field может быть несколько [таких] ([@stop] клеток | тупиков))
		[(включая | в том числе) [и] @corner]`, Action: func(f *facts, m exam.Match) { f.aboutDeadEnds, f.ending = m, m }},
	{Pattern: `to=@corner (тоже | также) (явля* | счита*) @stop`, Action: (*facts).farCorner},
	{Pattern: `при (разных | различных) запусках [@robot] @sum (могут | может) (различ* | отлич* | быть (разн~ | различн~))`},

	{Pattern: `гарантируется что ([хотя бы #1 | такой] @route существует | @robot может (дойти | добраться) до @final @cell) @end`},

	// The question.
	{Pattern: `(@find | каков~ | чему равн~) @asked [@trip] [@including]`, Action: (*facts).question},
	{Pattern: `[@find] (какую | какие | какое) one=@wanted [и [какую | какое] two=@wanted] @collects [@trip]`, Action: (*facts).question},
	{Pattern: `(необходимо | нужно | надо | требуется) (переместить | провести | перевести) @robot @trip так чтобы @sum была one=@extreme`, Action: (*facts).question},
	{Pattern: `@write [#1 [целое] число] one=@wanted @end`, Action: (*facts).question},
	{Pattern: `(@find @count [различных] (способов | маршрутов | путей) [которыми] | сколькими способами) [@robot может (попасть | пройти | добраться)] @trip`, Action: (*facts).routes},
	{Pattern: `(@write | @put) [@pair] [@apart] ((сначала | сперва | вначале) one=@wanted @then two=@wanted | one=@wanted (и | @then) two=@wanted) [@apart] [@inorder] |
		@start (сначала | сперва | %1) (@write | @put) one=@wanted (@then | [а] %2) two=@wanted [@apart]`, Action: (*facts).order},
	{Pattern: `@write @pair [@apart] [@inorder]`, Action: func(f *facts, m exam.Match) { f.pair = f.pair || m.Says("два", "оба", "пару") }},
	{Pattern: `@write искомое число | [числа | ответы] @put через пробел`},

	// The data and the worked example.
	{Pattern: `@start @about {@about} @end | [исходные | входные] данные @about {@about} | @matching`},
	{Pattern: `(откройте | скачайте) @file | для выполнения задания (используйте данные из | откройте) @file`},
	{Pattern: `пример [(входных | исходных) данных] [для (таблицы | поля) @size] [(привед* | показ*) (на рисунке | ниже)] ['.'] [а в с d {@capital}] {@integer}`},
	{Pattern: `@sample (ответом (должн~ быть | будет | будут | явля*) | ответ [будет]) [пара чисел | числ~] ['.'] [@figures]
		[@robot (проходит | пройдет) (через клетки | по клеткам) с числами @figures]`},
	{Pattern: `@sample @wanted [@equals] @integer [(а | и) @wanted [@equals] @integer] @end`},
	{Pattern: `[@sample] @extreme (значение | сумма | расход) (получится | получается) при движении по маршруту @figures
		[['.'] расход энергии (на этом пути | в этом случае) равен @figures]`},
}
