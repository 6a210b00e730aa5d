package statement

var startClasses = []class{
	{"initially", `[в | на] (начальн~ | исходн~ | перв~) момент [времени | игры] | [в] [самом] начале [@game] | вначале | изначально | первоначально | сначала | исходно
		| (перед началом | до начала | на начало | к началу) @game | на старте | старт | начало | (игра | партия) (начина* | ведется) (с | из) | начина* (с | из) | при игре из`},
	{"initial", `начальн~ | исходн~ | стартов~ | первоначальн~ | изначальн~`},
	{"was", `был~ | есть | леж* | наход* | имеется | имелось | содерж* | равн~ | равен | состав* | может быть | '=' | в @which | @initially | всего`},
	// A size is 5, S, 2S or S + 1. It ends in the mark "size".
	{"size", `(stones=# !(@tight @letter | ≤ | < | раз~ | ход~) | [times=# (@tight | *)] letter=(@letter | с !@word)
		[(+ plus=# | - minus=#) &(@stones | ')' | , (# | @letter))]) :size [&(≥ | > | ≤ | <) @bound :test] [@stones]`},
	{"sizes", `@listed {, !@line @listed} (и | , !@line) @listed`},
	{"listed", `!(@letter (≥ | > | ≤ | < | от)) @size`},
	{"place", `(@in | у) (pile=% | :next (#1 | другой)) [@pile | из @pile] | (pile=% | :next (одна | другая)) @pile | &(первая | вторая | третья) pile=% | :next другая`},
}

var startPhrases = []phrase{
	{`[@initially] [[@initial] @count @stones] [а] @place {@was} [из] @size [@close @initially] | [@initially] {@was} @size @close @place !({@was} @size)`, start},
	{`[@initially] [есть | леж* | дан~] [[@initial] @count [@stones]] (в куче | [@initial] (куча | кучи | кучей) [@stones] [из | с | размером]) {@was} @size [@close @initially]`, start},
	{`(@initially [@count @stones] | @initial (@count | значение) [@stones] [в куче]) {@was} @size [в куче] | &@letter @size (в куче | @initially)`, start},
	{`:loose letter=@letter :size (@stones | [это] (@initial @count @stones [в куче] | @count @stones [в куче] @initially))`, start},
	{`[@initially] [есть | леж* | дан~] [@initial] [в] ([piles=#] !(куче | куча) @pile [@stones] | позици~ | пара [чисел] | числа) {@was} [из | по | с] @sizes [соответственно] | @initially {@was} @sizes | '(' @sizes ')'`, start},
	{`[@initially] (@in [обеих | #2] кучах | @in каждой [из] @pile | piles=# @pile) {@was} :each по @size | [@initially] @in каждой [из] @pile {@was} :each @size`, start},

	{`[где | при] [low=# (:strict < | ≤)] letter=@letter :range (&(≥ | > | ≤ | < | '=' | не | @more | @less | равн~ | четн~ | нечетн~ | кратн~) @tests) !(@tight (+ | *))`, start},
	{`[где] high=# (:strict > | ≥) letter=@letter :range &(> | ≥) @test`, start},
	{`[где] [letter=@letter] :range ({цел~ | натуральн~ | числ~ | может (быть | принимать значения)} от low=# до high=# [включительно] | ∈ '[' low=# high=# ']' | ['='] low=# … high=#)`, start},
	{`@letter + @letter :total :range &(≤ | < | ≥ | >) @test`, start},
	{`[где] @letter [это] (цел~ | натуральн~) [положительн~] [числ~]`, filler},
}
