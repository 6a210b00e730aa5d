package radix

import (
	"egebot/solvers/exam"
	"egebot/solvers/russian"
)

// The stems in brackets name 2, 3, 4… and 0, 1, 2…, for Match.Stem.
const (
	baseStems = `(двоичн~) | (троичн~) | (четверичн~ | четырехричн~) | (пятеричн~ | пятиричн~) |
		(шестеричн~ | шестиричн~) | (семеричн~ | семиричн~) | (восьмеричн~ | восьмиричн~) |
		(девятеричн~ | девятиричн~) | (десятеричн~) | (одиннадцатеричн~ | одиннадцатиричн~) |
		(двенадцатеричн~ | двенадцатиричн~) | (тринадцатеричн~ | тринадцатиричн~) |
		(четырнадцатеричн~ | четырнадцатиричн~) | (пятнадцатеричн~ | пятнадцатиричн~) |
		(шестнадцатеричн~ | шестнадцатиричн~) | (семнадцатеричн~ | семнадцатиричн~) |
		(восемнадцатеричн~ | восемнадцатиричн~) | (девятнадцатеричн~ | девятнадцатиричн~) |
		(двадцатеричн~ | двадцатиричн~)`
	// These name 2, 3, 4… digits.
	widthStems = `(двузначн~ | двухзначн~) | (трехзначн~) | (четырехзначн~) | (пятизначн~) | (шестизначн~)`
	digitStems = `(нул~ | нол~) | (единиц~) | (двоек~ | двойк~) | (троек~ | тройк~) | (четверок~ | четверк~) |
		(пятерок~ | пятерк~) | (шестерок~ | шестерк~) | (семерок~ | семерк~) | (восьмерок~ | восьмерк~) |
		(девяток~ | девятк~)`
)

var classes = []russian.Class{
	{Name: "basename", Pattern: baseStems},
	{Name: "digitname", Pattern: digitStems},
	{Name: "based", Pattern: `baseword=@basename | base=# (ричн~ | ичн~ | еричн~ | тиричн~ | ной | ную)`},
	{Name: "radix", Pattern: `@based @system | [позиционн~] @system (с основани~ [@equals] | по основанию | основание @which @equals) base=#`},
	{Name: "expression", Pattern: `[@this | следующ~ | исходн~] [арифметическ~ | числов~] выражени~`},
	{Name: "formula", Pattern: `formula='<formula>'`},
	{Name: "value", Pattern: `(значени~ | результат~ [вычисления]) (@expression | @this числа) | @expression | [@this] числ~ [(явля* | равн~) (значени~ | результатом [вычисления]) @expression |
		[@which] (задан~ | заданн~ | зада*) @expression] | @this (значени~ | сумм~ | разност~ | произведени~ | результат~) | его значение`},
	{Name: "record", Pattern: `[@this | его] [@based] (запис~ | представлени~) [@value [@formula]] [в @radix] | ней | она | (полученном | получившемся) числе`},
	{Name: "noted", Pattern: `запис* | записыва* | перев* | перевели | переведен~ | представ*`},
	{Name: "holds", Pattern: `[будет | может] (содерж* | встреча* | име* | окаж* | оказ* | быть | получ*) | будет | есть`},

	{Name: "tests", Pattern: `test=@condition [числом | числами] {(и | но | а) test=@condition} |
		[наход* | леж*] [в (диапазоне | пределах)] от lowest=# до highest=# включительно`},
	{Name: "digits", Pattern: `[значащ~] (name=@digitname | цифр~ (digit=# | letter=@letter) |
		[различн~ :distinct | разн~ :distinct] [test=@parity | ненулев~ :nonzero] [значащ~] (цифр~ | разрядов :places) [@valued])`},
	{Name: "letter", Pattern: `!(@word @word) @capital | &@capital (а | с | d | е | f) | &@capital в &(в | содерж*)`},
	{Name: "valued", Pattern: `с [числов~] значени~ (@tests | digit=#) | с test=@parity [числов~] значени~ [@tests] | [числов~] значени~ @which @tests |
		[@which] име* ([числов~] значени~ @tests | test=@parity [числов~] значени~ [@tests]) | у @which [числов~] значени~ @tests | [@which] @tests | отличн~ от except=#`},
	{Name: "tally", Pattern: `([общ~] @count | сумм~ :summed [числов~] [значени~]) [всех] @digits`},

	{Name: "x", Pattern: `[переменн~ | цифр~ | числ~] х`},
	{Name: "kind", Pattern: `{некотор~ | цел~ | (натуральн~ | положительн~) :positive [width=(` + widthStems + `)] | неотрицательн~ :nonnegative}`},
	{Name: "bound", Pattern: `bound=(@compare (n=# | @formula))`},
	{Name: "range", Pattern: `[@which] @bound {(и | но) @bound} | [в диапазоне | из диапазона | в пределах] от from=# до to=# [включительно] |
		(из отрезка | на отрезке | принадлеж* отрезку) '[' from=# to=# ']' | [from=# ('≤' | '<' :open)] х @bound`},
	{Name: "where", Pattern: `(где | '(') х [это] @kind [число] @kind [@range]`},
	{Name: "findx", Pattern: `(@find | каково | чему равно) [так~] [@extreme] @kind [так~] [[из] значени~] [@kind] @x [@range] ((при | для) @which | [такое] (что | чтобы) | когда) !(в его | его запись) [@where] |
		[@find] (при каком | для какого) [@extreme] @kind [значени~] @x [@range]`},
	{Name: "several", Pattern: `['.'] если (таких | подходящих) (значений [х] | чисел | цифр | х) несколько [то] (@write | @put | @find | выберите) @extreme [из них]`},
	{Name: "goal", Pattern: `в @record [@holds] @share | @record @holds @share | @holds @share в @record | @share-of |
		(в @record @digits @holds | @digits @holds в @record) goal=@amount раз~ | @digits @holds goal=@amount раз~ в @record |
		(@record не содерж* | в @record нет) @digits`},
	{Name: "share", Pattern: `goal=@amount @digits | best=@extreme @tally | best=(больше всего :greatest | меньше всего :least) @digits`},
	{Name: "share-of", Pattern: `([в @record] @tally [в @record] | @tally @record) [будет | явля* | окаж* | оказ*] (goal=@condition | best=@extreme)`},

	{Name: "result", Pattern: `его | ее | [@this] (число | (сумму | количество) :figure) | @this значение [х]`},

	// «Найденное значение» alone does not tell x from the expression's value.
	{Name: "outcome", Pattern: `@this (число | значение) (@end | &@decimal)`},

	{Name: "alphabet", Pattern: `[допустим~ в @this @system] (неизвестн~ | некотор~) [ненулев~ :notzero] цифр~ [[из] алфавита] [@radix | [@this | соответствующ~] @system] | цифр~ [[из] алфавита] @radix`},
	{Name: "multiple", Pattern: `@divisible [числу] n=# [@whole]`},
	{Name: "foundx", Pattern: `(для | при) (@this [значени~] [@x] | эт~ значени~ @x)`},
	{Name: "reported", Pattern: `(частное | результат) [от] [целочисленного] деления @value [@foundx] на divisor=# | !(число | @outcome) @value :whole | [десятичн~] запись @this (разности | суммы) :whole |
		(значение числа | число) other='<formula>' | [@this] [значение] @x :itself`},
}

var phrases = []exam.Phrase[facts]{
	// A value written in a base.
	{Pattern: `[@value] @formula [@where] [было] @noted в @radix [без (незначащих | ведущих) нулей] [@where] |
		@start в @radix @noted [@value] @formula [@where]`, Action: (*facts).gather},
	{Pattern: `(запишите | переведите | представьте) [@value] @formula в @radix |
		@find @value @formula и (запишите | переведите | представьте) (его | результат) в @radix`, Action: (*facts).gather},
	{Pattern: `(дан~ | рассмотрим) @expression @formula [@where]`, Action: (*facts).gather},
	{Pattern: `@value @noted в @radix`, Action: (*facts).writtenLater},
	{Pattern: `[@find] (сколько [всего] [раз] | какое количество) [@holds] (@digits [@holds] [в] @record [@holds] | в @record [@holds] @digits [@holds]) [@valued] [@formula] |
		[@find] сколько @digits @holds @value @formula @noted в @radix |
		сколько @digits [при этом] получилось`, Action: (*facts).askTally},
	{Pattern: `(@find | @write | чему (равна | равно) | каков~) (@tally [[@holds] в @record | @record | @value [@formula] [[@noted] в @radix]] [@valued] | в @record @tally) [@formula]
		['(' @decimal ')']`, Action: (*facts).askTally},
	{Pattern: `@findx @goal [@several]`, Action: (*facts).askX},
	{Pattern: `(@find | каково | какое) best=@extreme @tally :figure [@which] [@holds] ([в] @record | &числ~ @value)`, Action: (*facts).askX},

	// Numerals with an unknown digit.
	{Pattern: `((операнды | числа | слагаемые) [в] @expression [@formula] | в @expression @formula [все] (операнды | числа | слагаемые) |
		числа @formula и factor='<formula>') @noted в (@radix | @system с (разн~ | различн~) основаниями |
		@system с основаниями bases=# {[и] bases=#}) [['.'] @formula]`, Action: (*facts).digitNamed},
	{Pattern: `[а | здесь | при этом] [в (записи (чисел | числа | операндов | выражения) | числ~ | @expression) [@formula [и factor='<formula>']]]
		((переменн~ | букв~ | символ~ | через) х обознач* | [где] х [обознач* | это]) [#1 и (та | ту) же] @alphabet`, Action: (*facts).digitNamed},
	{Pattern: `цифра х не @equals #0 :notzero`, Action: (*facts).digitNamed},
	{Pattern: `@findx (@value [@formula] | результат | (произведение :product | сумма :added) @this чисел) multiple=@multiple [@several]`, Action: (*facts).askDigit},
	{Pattern: `@given @value @formula [где х [это] @alphabet] multiple=@multiple '.' @findx это (возможно | верно | выполняется)`, Action: (*facts).askDigit},
	{Pattern: `[заглавные] [латинские] буквы от а до z обозначают цифры [со значениями] от #10 до #35 [соответственно]`},
	{Pattern: `[@foundx] (@find | @write) reported=@reported [@foundx] [[записанное] @decimal] [и (@put его [@inanswer] | @write его)] [@decimal]`, Action: (*facts).report},
	{Pattern: `основание [@system] [@inanswer] ((указывать | писать | записывать) [@inanswer] не (нужно | надо | следует | требуется) | не (указывайте | пишите | указывается))`},
	{Pattern: `@write [только] @count [этих | таких] цифр @end`, Action: func(f *facts, _ exam.Match) { f.countWanted = true }},
	{Pattern: `[и] (@write @result | @put @result @inanswer) @decimal | @write (@outcome | @this количество :figure @end)`,
		Action: func(f *facts, m exam.Match) { f.figureWanted = f.figureWanted || m.Has("figure") }},
	{Pattern: `в @record помимо цифр от #0 до #9 могут встречаться цифры [из списка] {@capital} @which имеют числовые значения от #10 до # соответственно`, Action: (*facts).gather},
	{Pattern: `все степени в выражении на месте`, Action: func(f *facts, _ exam.Match) { f.powersKept = true }},
	{Pattern: `(пример | например) ['.'] запись '<formula>' содержит # различн~ цифр~ # {[и] #}`},
	{Pattern: `[при этом | @given] @goal ['.'] @findx это (возможно | верно | выполняется)`, Action: (*facts).askX},
}
