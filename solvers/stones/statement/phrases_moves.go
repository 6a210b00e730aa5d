package statement

var moveClasses = []class{
	{"add", `добав* | прибав* | долож* | полож* | докладыва* | подклад* | подлож* | кладет | кладут | класть | докин* | плюс`},
	{"take", `убра* | убира* | убер* | забра* | забира* | забер* | взять | брать | берет | берут | отня* | отнима* | вычесть | вычита* | удал* | убав* | съесть | съеда* | изъять | вынуть | минус`},
	{"grow", `увелич*`},
	{"shrink", `уменьш* | сократ* | сокращ*`},
	{"multiply", `умнож* | домнож* | помнож*`},
	{"divide", `раздел* | подел* | делить | делят | делим | делит | деление | делением`},
	{"multiple", `:double (удво* | удваива*) | :triple (утро* | утраива*) | :quadruple учетвер*`},
	{"verb", `@add | @take | @grow | @shrink | @multiply | @divide | @multiple`},
	{"target", `[@in | из | к | ко | у | для | над | с] (:any ([любую | любой] #1 | люб~ | как~ (либо | нибудь | то) [#1] | выбранн~) (из [#] (@pile | них | чисел) | @pile | числ~)
		| :smaller (меньш~ | наименьш~) [из [#]] @pile | :bigger (больш~ | наибольш~) [из [#]] @pile | pile=% @pile | :all (об~ | обеих | обе | кажд~ [из] | все | всех) [#] @pile)
		| (@in | из | к | ко) (:any (любую | любой) | pile=% | :smaller меньш~ | :bigger больш~ | :all (обе | обеих)) @apart`},
	{"object", `@target | [@in | из | к | у] [эт~ | всю] @pile | @count [@stones] | @stones | их | его | ее | [в | из | к] (нее | ней) | это | еще | туда | сразу | одновременно
		| [по] (своему | его) (выбору | усмотрению) | на [свой] выбор | по выбору [игрока] | имеющ* | текущ~`},
	{"objects", `{@close @object}`},
	{"comma", `, [@or] | @or | / @tight &#`},
	{"amount", `[ровно | по] n=# !(раз~ | @pile | ход~ | @name) | [люб~ @count [@stones]] (от n=# [@stones] до upTo=# [включительно] | n=# @tight - upTo=#
		| (не более [чем] | до) most=# [@stones] [(но | и) не менее n=#] | не менее n=# [@stones] (но | и) не более upTo=#)`},
	{"amounts", `@amount [@stones] {@comma @amount [@stones]}`},
	{"factor", `times=(# | @fraction)`},
	{"times", `в @factor [раз~] {@comma [в] @factor [раз~]} раз~ | в @factor @apart`},
	{"change", `на @amounts | @times`},
	{"part", `[ровно] (:half половин~ | [parts=#] (:third (треть | трети) | :quarter четверт~)) [от] [всех | имеющ*]`},
	{"other", `:other (столько [же] [@stones] {@object} сколько [их | @stones] [сейчас | в (данный | этот) момент] [@become] @in друг~ [@pile]
		| [так~ же] @count [@stones] (равн~ @count [@stones] | как [и] | @which @become) @in друг~ @pile | (@count @stones | содержимое) (из | @in) друг~ @pile)`},
	{"action", `(:up @add | :down @take) {@object} (@amounts | &(камень | конфету) :one @stones)
		| :down :removes @take {@object} @part | :up @add {@object} @other
		| :own @add {@object} [люб~ @count [@stones]] от #1 до (@count @stones @in (этой | ней) [@pile] | [их] текущего @count)
		| (:up @grow | :down @shrink) {@object} (@change {@comma @change} | :half наполовину &@apart) | @times (:up @grow | :down @shrink)
		| (:up @multiply | :down @divide) {@object} [нацело :floor] (на @factor {@comma [на] @factor} [:floor нацело] | @times | :half пополам)
		| :up @multiple | :square (возв* | возвести) {@object} в квадрат
		| :other замен* (#1 | любое) (из чисел [пары] | число) {@object} (на сумму | суммой | на их сумму | их суммой) [обоих | этих | #2] [чисел]
		| :anyMultiple @grow {@object} в [любое] целое число раз но не (более | больше) чем на n=#`},
	{"sign", `[(s | x) @tight &(+ | - | * | /)] (:up + n=# | :down - @tight n=# | :up (* | x) @factor | :down (/ | :floor // | : @tight) times=#)`},
	{"turn", `(за | в | на) [#1 | каждый | свой | очередной] [свой] ход | (своим | каждым | одним | очередным) ходом | на (каждом | своем) ходу | при своем ходе`},
	{"kind", `:ofAdd (@add | сложени~) | :ofTake @take | :ofMultiply (@multiply | @multiple) | :ofDivide @divide`},
	{"kinds", `[ход | операци~] (@kind {@object} [(на | в) of=(# | @fraction) [раз~] | of=# [@stones]] | (:ofMultiply @grow | :ofDivide @shrink) {@object} в of=(# | @fraction) раз~)`},
	{"round", `округл*`},
	{"way", `:floor (вниз | [до | в | к] [ближайш~] меньш~ [сторону]) | :ceil (вверх | [до | в | к] [ближайш~] больш~ [сторону])`},
	{"quotient", `@count | @stones | @inPile | получ* | (при | после | в результате | от) делени~ | деления | результат~ | частное | дробн~ | нецел~ | итог | значение | при необходимости | при этом | всегда`},
	{"oddPile", `[в случае] если {@about} (нечетн~ | не делится [нацело | на #]) {@after} [то] | при нечетн~ {@after}`},
	{"previous", `предыдущ~ | последн~ | прошл~`},
	{"sameMove", `[тот же | такой же | один и тот же] (ход~ | действи~ | операци~)`},
	{"repeated", `:opponents ([@previous] @sameMove [только что] [сдела*] (@rival | %2 игрока) | @sameMove (@which | что | какой) [только что | перед этим] (сдела* | соверш* | выполн* | использова*) [только что] (@rival | %2 игрок | друг~ игрок) [на @previous ходу])
		| :own (сво~ [же | собственн~] [@previous] @sameMove | @sameMove @which (этот же игрок | он [сам | же] | сам игрок | игрок сам) (дела* | сдела*) (на | в) [сво~] @previous ход~)`},
}

var movePhrases = []phrase{
	{`[@turn] [каждый | любой] [@player | он] [по очереди] [@turn] @can [@turn] [также | еще] !(выигр* | побед* | одержать | @whom | гарантированно | @depth | @anyPlay | '.' | ')')
		[(сдела* | выполн* | провести | соверш* | выбрать) [над (@pile | #1 из @pile)] [#1 | любое | любой] [из] [следующ~] [#] [следующ~] [возможн~] (действи~ | операци~ | ход~)]`, movesFollow},
	{`@turn [каждый] [@player] &(@or | @verb | @sign | ‹item› | @target) | @player &(@verb | @or) | ход (состоит | заключается) в том что [бы] [игрок] | ход это`, movesFollow},
	{`[есть] [# &(хода | действия | операции)] [возможн~ | доступн~ | допустим~ | разрешенн~ | варианты] (ход | ходы | хода | ходов | ходами | действия | операции | команды) [такие | игроков]
		&(@or | @verb | @sign | ‹item› | @target | если)`, movesFollow},

	{`[@target [@can]] @action @objects`, move},
	{`:signs @sign [@stones] [@close @target]`, move},

	{`[но] [только | лишь] [в [том] случае] (если | когда | при условии что) [же] @tests [:then (то | тогда)] | [только] (при | для) &(четн~ | нечетн~) @test | [только] &(четную | нечетную) @test`, guard},
	{`[а] (иначе | в противном случае | если [же] нет [то] | в остальных случаях)`, otherwise},

	{`{@quotient} [с] @round {@quotient} [производится | идет | выполняется] [до целого] @way [цел~] [числ~ | значени~] | [с] @way (целого | @round) | &(вниз | вверх) @way`, rounding},
	{`:floor (нацело | целочисленн~ [деление] | [деление] целочисленное | деление нацело | (остаток [от деления] | дробная часть) отбрасыва* | (с отбрасыванием | отбрасывая | отбросив) (остат~ | остатка | остаток | дробн~ част~) | [берется] целая часть)`, rounding},
	{`:remains @oddPile оста* на #1 [@stones] (:floor меньше | :ceil больше) чем убира*`, rounding},
	{`[в случае] если @shrink [@times] нечетн~ @count @stones то сначала (:floor @take | :ceil @add) #1 @stones а затем @shrink [@times]`, rounding},
	{`:whole (делить | деление) [можно | возможно] только (нацело | без остатка)`, rounding},

	{`[при этом] (@cannot (повтор* | делать) @repeated | [@player] @cannot повтор* @repeated | повтор* @repeated @cannot | @repeated повтор* @cannot | без повтор~ @repeated)`, proviso},
	{`:result [при этом | но] [так чтобы] после (каждого | любого) хода @test`, proviso},
	{`:restrict @kinds (можно | разреш* | возможн~ | допустим~ | допуска* | доступ~) [делать | применять] (только | лишь) [тогда | в [том] случае] [если | когда | при | для] @tests`, proviso},
	{`:forbid @kinds [в (этой ситуации | этом случае) :tie] @cannot [(если | когда | при) @tests]`, proviso},
	{`(изменять | менять | трогать) {@count | @stones} [@in] (:smaller больш~ | :bigger меньш~) @pile @cannot | @cannot (изменять | менять) {@count | @stones} [@in] (:smaller больш~ | :bigger меньш~) @pile`, proviso},
	{`:supply у игроков есть [всего | только] n=# @stones включая те @which (наход* | леж*) в @pile [@initially]`, proviso},
	{`:mustChange [и] [при этом] в результате хода (изменя* | меня*) @count @stones`, proviso},
	{`:anyPile [ход | ходить | действие] [дела* | применя* | можно] [только] (в | к | с | для) (#1 | люб~) (из @pile | @pile | из них) [на выбор]`, proviso},

	{`если {@about} :equal (равн~ | одинаков~) {@after} [то] (@kind @stones | ходить) можно (в | из) люб~ [из них | @pile]`, filler},
	{`@cannot @take [из @pile] (больше @stones | @stones больше) чем [их] [в ней] (есть | имеется | @become) [в @pile] | @take можно только целое @count @stones
		| (выполнять операци~ | ходить | делать ход) можно [только] если в @pile (хватает | достаточно) @stones [для изъятия]
		| [если] [в @pile] [их | @stones] (хватает | достаточно) [@stones] | @count @stones [в @pile] не может (быть | стать) отрицательн~`, filler},
}
