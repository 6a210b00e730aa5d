package statement

var startClasses = []class{
	{"initially", `[в | на] (начальн~ | исходн~ | перв~) момент [времени | игры] | [в] [самом] начале [@game] | вначале | изначально | первоначально | сначала | исходно
		| (перед началом | до начала | на начало | к началу) @game | на старте | старт | стартуем (с | из) | изнач | нач ['.'] | (в | на) момент начала @game | перед игрой | начало | в @initial позиции &@in | @game (начинается | начинают) (с | из | в) позиции (где | в @which | когда) | @game начинают имея | перед ([%1] ходом пети | %1 ходом) | до %1 хода | (из | для | при | в) @initial (позици~ | пар~) &'(' | [игра | партия] (начинается | началась | начинаем | начинают | ведется) (с | из | в) | при игре из`},
	{"initial", `начальн~ | исходн~ | стартов~ | первоначальн~ | изначальн~`},
	{"setting", `количество | число | значение | размер | @stones | в куче | кучи | был~ | равн~ | равен | это | некотор~ | неизвестн~ | натуральн~ | цел~ | обознач* | зада* | через | буквой | параметром | пусть | будем | его`},
	{"opening", `@initial @count @stones [в куче] | @count @stones [в куче] @initially`},
	{"was", `был~ | есть | леж* | наход* | имеется | имелось | содерж* | равн~ | равен | соответственно | (неизвестн~ | некотор~) (количество | число) [@stones] | состав* | состо* из | положили | может быть | могло быть | написан~ | записан~ | стоит | насчитыва* | @surface | ровно | где | '=' | в @which | @initially | всего | обознач* [через | буквой] | неизвестно &@letter`},
	// A size is 5, S, 2S or S + 1. It ends in the mark "size".
	{"size", `(!(одна | две) stones=# !(@tight @letter | @tight * | ≤ | < | раз~ | @turns) | [times=# (@tight | *)] letter=(@letter | с !@word)
		[(+ plus=# | - minus=#) &(@stones | ')' | (, | ;) (# | @letter))]) :size [&(≥ | > | ≤ | <) @bound :test | (&'(' | и &(не (превосход* | превыш*))) [:not не] &(@more | @less) @bound :test] [@stones]
		[!@line &((от | максимум | минимум) # (@end | ')')) @bound :test | '(' low=#1 @tight - high=# &')']`},
	{"sizes", `@size {(, | ;) @listed} (и [из] @size | (, | ;) @listed)`},
	// After a comma a letter may just as well open a clause: «S камней, S > 10».
	{"listed", `!@line &(# | @letter !(@compare | не | от | цел~ | натуральн~ | может | это | четн~ | нечетн~ | кратн~ | люб~ | '=' | ∈) (@stones | @apart | @sign | (+ | -) # ')' | ход~ | до)) @size`},
	{"place", `(@in | у) ((pile=@ordinal | :next (одной | другой)) [@pile | из (@pile | них | @which)] | pile=(1 | 2 | 3) (куче | кучке)) | &(1 (куча | кучка) [@was] (# | @letter) [@stones] 2 (куча | кучка) | (2 | 3) (куча | кучка) (# | @letter)) pile=# @pile | (pile=@ordinal | :one одна [из] | :next другая) @pile | &(первая | вторая | третья | первое | второе | (1 | 2 | 3) !ход~) pile=@ordinal [число] | [в] (:first (левой | левая) | :second (правой | правая)) [@pile] | куча &((1 | 2 | 3) (':' | '=') (# | @letter) [@stones] (куча (2 | 3) | @apart)) pile=# &(':' | '=') | :next (другая | другое [число]) | :one одно из чисел`},
}

var startPhrases = []phrase{
	{`[@initially] [[@initial] @count @stones] [а] @place {@was} [из] @size [@close @initially] | [@initially] {@was} @size @close @place !({@was} @size)`, start},
	{`[@initially] [@surface] [был~] [есть | леж* | дан~] [[@initial] @count [@stones]] (в [@initial] куче | в кучу &положили | в ней | @surface | [записан~ | написан~] {натуральн~ | цел~ | положительн~ | некотор~ | @initial} число | [из | с] [@initial] [одна | &1 #1] (куча | кучи | кучей | кучка) [@stones] [из | с | в | размер~ | содержащ~]) {@was} @size [@close @initially]`, start},
	{`(@initially {@was} [[@count] @stones | их | (x | n) '='] | @initial (@count | значение | позиция) [@stones | кучи] [в куче] | @stones [в куче] @initially) {@was} @size [в куче] | &@letter @size (в куче | @initially) | (камни | [@count] камней | @initial) {@was} &s @size @apart`, start},
	{`:loose [пусть | где | здесь] letter=@letter :size (@stones | [это] (@opening | @initial (количество | число | значение) @apart | сколько @stones [было] [в куче] @initially))`, start},
	{`[@initially] [(в | на) (табличке | доске)] [была | были] [есть | леж* | дан~ | записан~ | написан~] [@initial] [размер~ | @count @stones] [в | для | из] ([piles=#] !(куче | куча) @pile [@stones] | позици~ [имеет вид] | пар~ [чисел] | [piles=(#2 | #3)] числа) {@was} [из | по | с] @sizes [соответственно]
		| @initially {@was} @sizes | '(' @sizes ')' [@stones]
		| в (них | @which) {@was} [по] @sizes [соответственно] | [@initially] &(# [@stones] и @letter | @letter [@stones] и #) @sizes [в кучах]`, start},
	{`([@opening] обознач* [его] | обознач* @opening) [через | буквой | как] letter=@letter :size | (через | буквой) letter=@letter :size обознач* @opening`, start},
	{`(@initially [в куче] | в куче) {@was} low=# (:strict < | ≤) letter=@letter :size &(≤ | <) @test | @initially [в куче] {@was} от low=# до high=# @stones`, start},
	{`[@initially] (@in [обеих | #2] кучах | @in каждой [из] @pile | piles=# @pile) {@was} :each по @size | [@initially] @in каждой [[из] [piles=#] @pile] {@was} :each [по] @size
		| [@initially] [@in] [обеих | обе] [piles=#] (кучи | кучах) {@was} :each (по @size [каждая | в каждой] | (одинаков~ | равн~) @count @stones [равн~ | по] @size [в каждой] | поровну [@stones] [по] @size [в каждой])`, start},

	{`[а] @place {@was} [@stones] :relative (в times=# раз~ больше | на (plus=# [@stones] больше | minus=# [@stones] меньше) | столько [же]) [@stones] [(чем | сколько) [и] @in than=@ordinal [@pile]] @apart`, start},
	{`:loose {@setting} (@initially | @initial) {@setting} letter=s :size !(@tight (+ | *) | ≤ | < | ≥ | > | не | @more | @less | от) {@close @setting}`, start},
	{`:range (@initially в куче {@was} &(не | @compare) | @initially [в куче] {@was} @stones | @stones [в куче] @initially | @initial @count @stones [в куче]) {@was} &(не | @compare) (от low=# до high=# | @bound :test | :not не @bound :test) [@stones]`, start},
	{`:first @var1 '=' &# @size &(@var2 '=') | :second (b | y) '=' @size`, start},
	{`[где | при | и | для | пусть | (значение | число) &s] [low=# (:strict < | ≤)] letter=@letter :range [{цел~ | натуральн~} числ~] (&(≥ | > | ≤ | < | ≠ | '=' | не | @more | @less | равн~ | четн~ | нечетн~ | кратн~ | от # !до) @tests) !(@tight (+ | *))`, start},
	{`letter=s :range ['=' | в диапазоне] low=#1 @tight - high=# | letter=s :range в (диапазоне | пределах) low=# @tight - high=#`, start},
	{`[где] high=# (:strict > | ≥) letter=@letter :range &(> | ≥) @test`, start},
	{`[где] [[@initial] [значение] letter=@letter | оно] :range ({цел~ | натуральн~ | числ~ | люб~ | значени~ | может (быть | принимать) | принимает | (леж* | наход* | меня* | изменя*) | в (диапазоне | пределах | промежутке) | '='} от low=# до high=# [включительно] | (заключен~ | леж* | наход*) между low=# и high=# включительно | (в | из | принадлежит) [диапазон~ | отрезк~] '[' low=# high=# ']' | ∈ '[' low=# high=# ']' | ['='] low=# … high=#)`, start},
	{`[где] letter=@letter :range [это] (:composite :not :prime составное [число] :test | не (является простым | простое) [число | числом] :not :prime :test)`, start},
	{`@letter + @letter :total :range &(≤ | < | ≥ | >) @test`, start},
	{`[где] letter=@letter :range :digits двузначн~ числ~ [&не @test | последняя цифра @which :not (не [равна] | отлична от) digit=# :test]`, start},
	{`[@letter] удовлетвор* (условию | неравенству | ограничению) | [при] (ограничени~ | диапазон) [на | для] [s] &(# | s) | s ∈ (n | ℕ | z) | [s] сверху не ограничен~ | [s] не ограничен~ сверху | верхней границы [для s] нет | дано s &, | пусть &(в куче s @stones) | обозначим (их | это) @count [через | буквой] s @end | [где] @letter [это] [некотор~ | люб~] (цел~ | натуральн~ | неизвестн~) [положительн~] [числ~]`, filler},
}
