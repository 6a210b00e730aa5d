package statement

// formulaClasses read moves that are written in signs: «*2», «S → S − 3», «(a + 1, b)».
var formulaClasses = []class{
	// A var stands for the size of a pile during the game.
	{"var", `s | x | n | k | a &(+ | - | * | / | // | → | , @var2)`},
	{"var1", `a | x | k`},
	{"var2", `b | y | s`},
	{"naming", `'(' @var1 @var2 ')'`},
	{"operation", `:up + ['='] n=# [… upTo=# | @or n=# &(@stones | @or | , (* | x))] | :up (* | x) [на | '='] @factor | :square ^ #2 | :down (/ | :floor (// | div) ['=']) times=#`},
	{"term", `@var (@operation | :down - ['='] n=#) | :up times=# (@tight | *) @var !(+ | - # | / | *) | @rounded`},
	{"rounded", `:down (:floor (⌊ @var / times=# ⌋ | '[' @var / times=# ']' | (floor | int) @var / times=#) | :ceil (⌈ @var / times=# ⌉ | ceil @var / times=#))`},
	{"terms", `@term :term [@stones] {@comma [на | в | к] [числ~] @term :term [@stones]}`},
	{"sign", `[(s | x | n) (@tight &(+ | - | * | / | //) | &(div | //))] (@operation | :down - @tight n=# | :down : @tight times=#) | @var (→ | '=' &(@var | # @var)) @term | [оставить] @rounded | @var - '=' :down n=#`},
	{"step1", `@var1 (@operation | :down - n=# | :other + @var2) | :up times=# [*] @var1 | :down :floor ('[' @var1 / times=# ']' | ⌊ @var1 / times=# ⌋)`},
	{"step2", `@var2 (@operation | :down - n=# | :other + @var1) | :other @var1 + @var2 | :up times=# [*] @var2 | :down :floor ('[' @var2 / times=# ']' | ⌊ @var2 / times=# ⌋)`},
}

var formulaPhrases = []phrase{
	{`:signs (:first a | :second b) @tight (@operation | :down - n=#) | :signs :other (:first a '=' a + b | :second b ('=' (a + b | b + a))) !(≥ | > | ≤ | < | '=' | не | @more | @less | до)`, move},
	{`:signs [&(@in | к | из | любую) @target @close] :up + @other`, move},
	{`:signs [&(@in | к | из | любую) @target @close] [(сделать | сходить) &(+ | - | * | x | /)] @sign [@stones] [@close (@target | в кучу | к куче | из кучи) | @andSoOn]`, move},
	{`:signs :formula ([число] (замен* | меня*) {@object} [@var] (на | числом) | ((из | от) [числа | позиции] @var [@turn] | @turn) [@can] (получ* | перейти | переход* | оставить) [в | к]) [@or] [числ~] @terms`, move},
	{`:signs :formula [(moves | ходы) ['=']] '[' @terms ']'`, move},
	{`:signs :formula !(a | b) [@var →] &(@term [@stones] @comma (@term | # @var)) @terms`, move},
	{`([если] [в куче] | из [кучи [в | из]]) [сейчас] @var @stones [то] {@turn | @can | после хода | в ней | @become | @player} [получ* | сделать] [кучу (в | из)] &@term`, movesFollow},
	{`[где | здесь] (n | x) [это] [текущ~] @count @stones [в куче] [перед ходом | до хода] @apart | [где | здесь] [квадратные] скобки (обознача* | означа*) целую часть [числа]
		| [где | здесь] ('[' @var ']' | ⌊ @var ⌋) [это | обознача* | означа*] цел~ част~ [числа] [@var]`, filler},
	{`:signs [@naming →] '(' (:first @step1 (, | ;) @var2 | :second @var1 (, | ;) @step2) ')'`, move},
	{`[@turn] (из | от) [позиции | пары] @naming [@turn] [игрок] [@can] (получ* | перейти | переход*) [в | к] [#1 из] [позици~ | пар~]`, movesFollow},
}
