package sequence

import (
	"egebot/solvers/exam"
	"egebot/solvers/russian"
)

// widthStems name 1, 2, 3… digits, for Match.Stem.
const widthStems = `(однозначн~) | (двузначн~ | двухзначн~) | (трехзначн~) | (четырехзначн~) | (пятизначн~) |
	(шестизначн~) | (семизначн~) | (восьмизначн~) | (девятизначн~)`

// A condition is a quantity of elements with some properties, or a figure of the
// window with some. A property may compare with a reference: a figure of the
// whole file, whose own properties are plain ones. properties.go and
// conditions.go read the captures.
var classes = []russian.Class{
	{Name: "item", Pattern: `элемент~ | @numbers | член~`},
	{Name: "window", Pattern: `пар~ :pair | (тройк~ | троек) :triple | (четверк~ | четверок) :quad`},
	{Name: "inwindow", Pattern: `[в | из | среди] [всех] [@this | подходящ~] @window [@numbers]`},
	{Name: "sequence", Pattern: `[в | из | во] [всей] [@this | исходн~] последовательност~ | (в | из) файл~ | файла`},
	{Name: "ofn", Pattern: `из [этих] size=#`},

	// Properties of a number.
	{Name: "widthword", Pattern: widthStems},
	{Name: "adjective", Pattern: `[не :not] (width=@widthword | wide=# значн~ | четн~ :even | нечетн~ :odd | (положительн~ | натуральн~) :positive |
		отрицательн~ :negative | неотрицательн~ :nonnegative)`},
	{Name: "adjectives", Pattern: `{property=@adjective}`},
	{Name: "record", Pattern: `[десятичн~] запис~`},
	{Name: "ends", Pattern: `[не :not] (оканчива* | заканчива* | конча*) [в десятичной (записи | @system)]`},
	{Name: "modulus", Pattern: `(от | при) делени~ на by=#`},
	{Name: "digitpart", Pattern: `сумм~ [его] цифр :digitsum | (последн~ | младш~) цифр~ [записи] :lastdigit | (%1 | старш~) цифр~ [записи] :firstdigit`},
	{Name: "feature", Pattern: `@digitpart | (остаток | остатк~) @modulus`},
	{Name: "places", Pattern: `цифр~ | разряд~ | знак~`},
	{Name: "plain", Pattern: `[не :not] [явля* | будет | записыва* [в десятичной @system] как] property=@adjective {property=@adjective} [числ~] |
		[не :not] ((име* | содерж*) [в [своей] @record] [ровно] wide=# @places | состо* [ровно] из wide=# @places) |
		име* (отличн~ от :not wide=# количество @places | количество @places (отличн~ от :not | [не :not] @equals) wide=#) |
		@ends (на [цифр~ | число] | цифр~) ending=# [(или | либо) [на] [цифр~] also=(ending=#)] | [не :not] начина* ((с | на) [цифр~] | цифрой) leading=# |
		[по модулю :absolute] @compare to=@integer [по модулю :absolute] | @divisible [числу] to=# [(и | или :or) на also=(to=#)] [@whole] |
		[не :not] ((име* | дает | дают | дающ~) (остаток [@equals] to=# @modulus | остаток @modulus [@equals] to=# | @modulus остаток to=#) |
		@modulus (име* | дает | дают | дающ~) остаток to=#)`},
	// A finite verb after a reference goes on about the window, not the reference.
	{Name: "finite", Pattern: `[не] (оканчивается | оканчиваются | заканчивается | заканчиваются | кончается | начинается | начинаются | [нацело] (делится | делятся) |
		является | являются | состоит | состоят | содержит | содержат | записывается | имеет | имеют | дает | дают | кратно | кратны | кратен | кратна | некратно | больше | меньше | более | менее | строго |
		равно | равны | равен | равна | превышает | превышают | превосходит | превосходят | будет | совпадает | по модулю (больше | меньше) |
		'<' | '>' | '=' | '≤' | '≥' | '≠' | @adjective)`},
	{Name: "attribute", Pattern: `!@finite !@which property=@plain`},
	{Name: "relative", Pattern: `(@which | @record @which) property=@plain {!',' (и | но) [при этом] [@which] property=@plain | @attribute} |
		property=((у @which @feature | @feature [у] @which) property=@plain)`},
	{Name: "attributes", Pattern: `@attribute {[и | но] [при этом] @attribute} [[и] @relative] | @relative`},

	// Figures of the whole file.
	{Name: "among", Pattern: `[из | среди] [всех | тех] @adjectives (@item | значени~ [из | среди] [всех] @adjectives [@item]) (@sequence :file [@attributes] | @attributes [@sequence :file])`},
	{Name: "gathered", Pattern: `@extreme [по (значению | величине)] [(абсолютн~ значени~ | модул~) :absolute] @among | @extreme @sequence :file @adjectives @item [@attributes] |
		@extreme [из] [всех] property=@adjective @adjectives элемент~ | @extreme @attributes [@item] @sequence :file |
		(количеств~ | числ~) :count @among | сумм~ :sum @among | средн~ (арифметическ~ [значени~] | значени~) :mean (@among | @sequence :file)`},
	{Name: "operator", Pattern: `сумм~ :plus | разност~ [между] :minus | произведени~ :times`},
	{Name: "ofFile", Pattern: `gathered=@gathered | @operator (shared=(@extreme @adjectives) | gathered=@gathered) и gathered=@gathered`},
	{Name: "wrapper", Pattern: `квадрат~ :square | (модул~ | абсолютн~ [значени~ | величин~]) :absolute | удвоенн~ :double`},
	{Name: "reference", Pattern: `[значени~] ({wrapper=@wrapper} @ofFile | @feature @ofFile | (остаток | остатк~) от деления @ofFile на by=#) |
		gathered=((люб~ | кажд~ | всех) :every @among)`},
	{Name: "property", Pattern: `@plain | (@compare | @divisible) reference=@reference [@whole] | @ends на ту же цифру что и :sameending reference=@ofFile`},
	{Name: "properties", Pattern: `property=@property {(и | но) [при этом] property=@property | @attribute | @which property=@property} |
		property=@plain или :or property=@plain`},

	// Figures of the window.
	{Name: "members", Pattern: `[всех | обоих | ее | их] [size=#] @item [@ofn] [@inwindow] | @inwindow`},
	{Name: "extremes", Pattern: `[ее] first=@extreme и second=@extreme [из] @members`},
	{Name: "pieces", Pattern: `остатк~ (@modulus [@members] | (от | при) делени~ @members на by=#) | последних цифр :lastdigits [@members]`},
	{Name: "figure", Pattern: `{wrapper=@wrapper} ([их] (сумм~ :sum | произведени~ :product) [их] ([квадратов :squares | (модулей | абсолютных (значений | величин)) :absolutes] [@members] |
		@pieces) | сумм~ :sum #2 two=@extreme [из] @members |
		[их] (разност~ :signed | разниц~) :spread [между] [[квадратов :squares] @members | ними | @pieces] [по модулю :unsigned] | @operator @extremes |
		(@extreme | больш~ :greatest | меньш~ :least) :single (@item @inwindow | @ofn @item [@inwindow] | из @item [@inwindow] &@finite | из @item @inwindow | из них))`},

	// Quantities of elements.
	{Name: "quantity", Pattern: `(оба | обоих | обоим | все | всех | кажд~) :all [size=#] | не все :notall | ни #1 :none | @amount`},
	{Name: "leading", Pattern: `{adjective=@adjective}`},
	{Name: "some", Pattern: `[@ofn] @leading @item [@ofn] [@inwindow] | [@ofn] [@inwindow] | из [ее | этих] @leading (@item | них) [@inwindow]`},
	{Name: "there", Pattern: `есть | име* | содерж* | встреча* | присутству*`},
	{Name: "whose", Pattern: `[(@which | @record @which) :relative] @properties | property=(у @which @feature property=@property) :relative`},
	{Name: "such", Pattern: `@leading @item [@inwindow] @whose | adjective=@adjective @leading (@item [@inwindow] | &(чем | @end))`},
	{Name: "condition-of-window", Pattern: `
		quantified=([@inwindow] [@there] quantity=@quantity (@some @whose | adjective=@adjective @leading @item [@inwindow])) |
		quantified=([@inwindow] @count @such quantity=(@compare n=#)) |
		quantified=([@inwindow] (@there :exists | нет :absent [ни #1]) @such) |
		quantified=([в] @record quantity=@quantity @some @properties) |
		quantified=(subject=(@feature | wrapper=@wrapper) [у] quantity=@quantity @some @properties) |
		quantified=((остаток | остатк~) от деления quantity=@quantity @some subject=(на by=#) @properties) |
		quantified=((quantity=(ровно у n=# | только у n=# | хотя бы :atleast у n=#) | у quantity=@quantity) @some subject=@feature @properties) |
		figured=([@record | subject=@feature] figure=@figure @properties) |
		figured=((остаток | остатк~) от деления figure=@figure subject=(на by=#) @properties) |
		figured=(figure=(@members (отлича* | различа*) [друг от друга] на :spread) ([значение | число | величину] @properties | property=(to=#))) |
		crosswise=([@inwindow] [хотя бы] #1 @some one=@properties а (другой | другое | %2) [@item] other=@properties) |
		onlyone=([@inwindow] [только | ровно] #1 @some @properties а (другой | другое | %2) [@item] нет) |
		alike=([@record] (@members | оба @item [@inwindow]) ([не :not] равны [между собой] | различны :not | [име*] (одинаков~ | #1 | разн~ :not | различн~ :not) четност~ :parity |
			@ends [на] (#1 и (той | ту) же | одинаков~) цифр~ :lastdigits)) |
		opposite=(@members [име*] (разн~ | противоположн~) знак~) |
		contest=([@inwindow] @order side=@such чем side=@such) |
		onesign=([все | оба] [size=#] @item [@inwindow] [име*] (#1 [и тот же | и того же] | одинаков~) знак~)`},

	// The question and the answer.
	{Name: "adjacent", Pattern: `идущ~ подряд | подряд (идущ~ | стоящ~) | стоящ~ (подряд | рядом) | соседн~ | последовательн~`},
	{Name: "windows", Pattern: `[всех] [таких] @window [[@adjacent] @item] [@sequence]`},
	{Name: "howmany", Pattern: `(@find [и @write] | @write) [сначала] @count @windows | сколько [@sequence] [существует] @windows`},
	{Name: "terms", Pattern: `[одновременно] [обоим | оба | все | всем] [следующ~] [#] услови~`},
	{Name: "head", Pattern: `@howmany ((в | для | у | среди) @which [[одновременно] (выполня* | выполнен~) @terms] | таких что | где |
		[@which] (удовлетворя* | отвеча*) @terms)`},
	{Name: "relative-condition", Pattern: `figured=(figure=@figure @which @properties) | quantified=(quantity=@quantity @some @which @properties)`},
	{Name: "bullet", Pattern: `['.' | ':' | ';' | ','] (@line ('-' | # '.') | (# | а | б | в) ')')`},
	{Name: "and", Pattern: `[@bullet] ((и | а | но) [при этом | также] | при этом | причем) | @bullet | (',' | ';' | @line) !@bullet`},
	{Name: "found", Pattern: `[общее] @count [всех] [@this | подходящ~] @window [@item]`},
	{Name: "report", Pattern: `[(абсолютн~ (значени~ | величин~) | модуль) :absolute] (@extreme [из | среди | величину | значение] figure=@figure |
		@extreme (@item | из @item) @inwindow | сумму :total figure=(@extreme :single @item @inwindow)) [(в | из | среди | для) [всех] (@this @window | найденных | них)]`},

	{Name: "exists", Pattern: `[всегда | обязательно] (есть | существу* | име* | найдется | найдутся | присутству* | содерж*)`},
	{Name: "something", Pattern: `[хотя бы #1] [так~ | подходящ~ | иском~] @adjectives (@item | @window) [@sequence] [@attributes | (соответству* | удовлетворя*) услови~]`},
	{Name: "kind", Pattern: `{цел~ | @widthword | натуральн~ | положительн~ | неотрицательн~ | различн~ | ненулев~}`},
	{Name: "bounds", Pattern: `[каждое из которых | [модул~] @which] [по модулю] @compare [по модулю] (@integer | # '^' # | # @super) [по модулю | по абсолютной величине] |
		[в диапазоне | из диапазона | в интервале | в пределах] от @integer до @integer [включительно] |
		(в диапазоне | из диапазона | на отрезке | из отрезка) '[' @integer @integer ']'`},
}

var phrases = []exam.Phrase[facts]{
	{Pattern: `(@head [@bullet] @condition-of-window | @howmany @relative-condition)
		{@and @condition-of-window} [([а] затем | и | а также) report=@report]`, Action: (*facts).question},
	{Pattern: `@head`, Action: func(f *facts, m exam.Match) { f.headOnly = append(f.headOnly, m) }},
	{Pattern: `(@write | @put) [#2 числа] [через пробел] [сначала] (@found [а | и] [затем | потом | после него | после этого] [@put] [через пробел] report=@report |
		report=@report [а | и] [затем | потом] @found :first) [через пробел]`, Action: (*facts).answerForm},

	{Pattern: `[в @this задаче] под @window [@item] [@sequence] (подразумева* | понима* | име* в виду) [любые] size=# (@adjacent @item | @item @adjacent) [@sequence] |
		(назовем @window | [в @this задаче] @window (назовем | называ* | счита* | будем (называть | считать))) [любые] size=# (@adjacent @item | @item @adjacent) [@sequence]`,
		Action: (*facts).noteWidths},
	{Pattern: `(в [текстовом] файле ['<file>'] (содерж* | записан~ | находится | хранится | дан~) | [текстовый] файл ['<file>'] содержит | дана)
		(последовательность [из #] | [#]) @kind @numbers [@bounds] [[записанн~] по #1 (в | на) [каждой] строке]`, Action: (*facts).preamble},
	{Pattern: `([все] [ее] элемент~ [@sequence] | [все] числа [@sequence] | кажд~ @item [@sequence])
		[различны и] [(могут | может) (принимать | быть) | принима* | это | явля* | леж* | наход*] [@kind (значени~ | @numbers)] @bounds`, Action: (*facts).preamble},
	{Pattern: `гарантируется ['.'] что [@sequence] (@exists @something [@sequence] | @something [@sequence] @exists [@sequence])`},
	{Pattern: `@write #2 числа [через пробел] @end`},
	{Pattern: `(рассматрива* | рассмотрим) [все] @window @adjacent @item [@sequence]`, Action: (*facts).noteWidths},
	{Pattern: `[все] @item [@sequence] (различны | [это | явля*] @kind @numbers)`, Action: (*facts).preamble},
	{Pattern: `например для последовательности из # элементов {@integer} ответ @integer @integer`},
}
