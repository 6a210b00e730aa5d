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
	{Name: "inwindow", Pattern: `[в | из | среди] [всех] [@this | подходящ~ | одной такой | одной из таких] @window [@numbers] | (из | среди) [ее | этих] size=# @item [@window]`},
	{Name: "sequence", Pattern: `[в | из | во] [всей] [@this | исходн~] последовательност~ | [в | из | во] [всем | всего | @this | исходн~] файл~`},
	{Name: "ofn", Pattern: `из [этих] size=#`},

	// Properties of a number.
	{Name: "widthword", Pattern: widthStems},
	{Name: "adjective", Pattern: `[не :not] (width=@widthword | wide=# [х | ти] значн~ | (четн~ | четен) :even | (нечетн~ | нечетен) :odd | (положительн~ | положителен | натуральн~) :positive |
		(отрицательн~ | отрицателен) :negative | неотрицательн~ :nonnegative | ненулев~ :nonzero)`},
	{Name: "adjectives", Pattern: `{property=@adjective}`},
	{Name: "record", Pattern: `[десятичн~] запис~`},
	{Name: "ends", Pattern: `[не :not] (оканчива* | заканчива* | конча*) [в десятичной (записи | @system)]`},
	{Name: "modulus", Pattern: `(от | при) делени~ на by=#`},
	{Name: "digitpart", Pattern: `сумм~ [его | их] цифр :digitsum | (последн~ | младш~) цифр~ [записи] :lastdigit | (%1 | старш~) цифр~ [записи] :firstdigit`},
	{Name: "feature", Pattern: `@digitpart | (остаток | остатк~) @modulus`},
	{Name: "places", Pattern: `цифр~ | разряд~ | знак~`},
	{Name: "holds", Pattern: `(содержит | содержат | содержащ~) [в [своей] @record]`},
	{Name: "spelt", Pattern: `((есть | встречается | присутствует | содержится) [хотя бы #1] цифра | (нет | отсутствует | не (встречается | содержится)) :not (цифра | цифры)) digit=#`},
	{Name: "lies", Pattern: `принадлеж* | (леж* | наход* | вход* | попада*) (в | на)`},
	{Name: "stretch", Pattern: `(отрезк~ | отрезок | диапазон~ | промежутк~) '[' from=@integer upto=@integer ']' | (отрезк~ | отрезок) от from=@integer до upto=@integer [включительно] |
		(диапазон~ | промежутк~ | интервал~ | предел~) от from=@integer до upto=@integer включительно`},
	{Name: "plain", Pattern: `[не :not] [явля* | будет | записыва* [в десятичной @system] как] property=@adjective {property=@adjective} [числ~] |
		[не :not] @lies @stretch | не (дел* [@whole] ни на to=# ни на | (кратн~ | кратен) ни to=# ни) neither=# |
		с (последней цифрой | окончанием) ending=# | [не :not] име* последнюю цифру ending=# | отличн~ от :not to=@integer |
		[не :not] ((име* | содерж*) [в [своей] @record] [ровно] wide=# @places | состо* [ровно] из wide=# @places) |
		име* (отличн~ от :not wide=# количество @places | количество @places (отличн~ от :not | [не :not] @equals) wide=#) |
		@ends (на [цифр~ | число] | цифр~) ending=# [(или | либо) [на] [цифр~] also=(ending=#)] [в десятичной (записи | @system)] |
		(не :not @holds | @holds [хотя бы #1]) (цифру | цифры) digit=# [в [своей] @record] | [не :not] начина* ((с | на) [цифр~] | цифрой) leading=# |
		[по модулю :absolute] @compare to=@integer [по модулю :absolute] | @divisible [числу] to=# [(и | или :or) на also=(to=#)] [@whole] |
		[не :not] ((име* | дает | дают | дающ~) (остаток [@equals] to=# @modulus | остаток @modulus [@equals] to=# | @modulus остаток to=#) |
		@modulus (име* | дает | дают | дающ~) остаток to=#)`},
	// A finite verb after a reference goes on about the window, not the reference.
	{Name: "finite", Pattern: `[не] (оканчивается | оканчиваются | заканчивается | заканчиваются | кончается | начинается | начинаются | [нацело] (делится | делятся) |
		принадлежит | принадлежат | лежит | лежат | находится | находятся | входит | входят | попадает | попадают |
		является | являются | состоит | состоят | содержит | содержат | записывается | имеет | имеют | дает | дают | кратно | кратны | кратен | кратна | некратно | больше | меньше | более | менее | строго |
		равно | равны | равен | равна | превышает | превышают | превосходит | превосходят | будет | совпадает | по модулю [не] (больше | меньше | превышает | превосходит) |
		'<' | '>' | '=' | '≤' | '≥' | '≠' | @adjective)`},
	{Name: "attribute", Pattern: `!@finite !@which property=@plain`},
	{Name: "relative", Pattern: `(@which | @record @which) property=@plain {(!',' (и | но) | но :doubt) [при этом] [@which] property=@plain | @attribute} |
		property=((у @which @feature | @feature [у] @which | модул~ @which :absolute) property=@plain) |
		property=(@digitpart @which property=(to=#)) |
		property=((#2 последние | последние #2) цифры [записи] @which (@equals | образуют) [числ~] :twolast ending=#) |
		property=((у @which | в [@record] @which) [ровно] wide=# @places) | в @record @which property=@spelt`},
	{Name: "attributes", Pattern: `@attribute {[и | но] [при этом] @attribute} [[и] @relative] | @relative`},

	// Figures of the whole file.
	{Name: "kept", Pattern: `(содержащегося | содержащихся | встречающегося | встречающихся | имеющихся | записанн~ | представленн~) &в`},
	{Name: "among", Pattern: `[из | среди] [всех | тех] @adjectives (@item | значени~ [из | среди] [всех] @adjectives [@item]) ([@kept] @sequence :file [@attributes] | @attributes [[@kept] @sequence :file]) |
		[из | среди] [всех] @adjectives @attribute @item @sequence :file [@attributes]`},
	{Name: "gathered", Pattern: `@extreme ([по (значению | величине)] [(абсолютн~ значени~ | модул~) :absolute] | по (модулю | абсолютной величине) :signed) @among |
		 @extreme @sequence :file @adjectives @item [@attributes] |
		@extreme [из] [всех] property=@adjective @adjectives элемент~ | @extreme @attributes [@item] @sequence :file |
		(максимум~ :greatest | минимум~ :least) (@among | @sequence :file) |
		[общ~] (количеств~ | числ~) :count @among | сумм~ :sum @among | средн~ (арифметическ~ [значени~] | значени~) :mean (@among | @sequence :file)`},
	{Name: "operator", Pattern: `сумм~ :plus | разност~ [между] :minus | произведени~ :times`},
	{Name: "ofFile", Pattern: `gathered=@gathered | @operator (shared=(@extreme @adjectives) | gathered=@gathered) и gathered=@gathered`},
	{Name: "wrapper", Pattern: `квадрат~ :square | (модул~ | абсолютн~ [значени~ | величин~]) :absolute | удвоенн~ :double | утроенн~ :thrice | куб~ :cube`},
	{Name: "reference", Pattern: `[значени~] ({wrapper=@wrapper} @ofFile | @feature @ofFile | (остаток | остатк~) от деления @ofFile на by=#) |
		gathered=((люб~ | кажд~ | всех) :every @among) | [числ~ | значени~] name=@symbol`},
	{Name: "symbol", Pattern: `&@capital (м | n | к | х | s)`},
	{Name: "property", Pattern: `@plain | ([по модулю :absolute] @compare | @divisible) reference=@reference [@whole] |
		(@ends (на (ту | такую) же цифру | той же цифрой) | [не :not] име* (ту | такую) же последнюю цифру) (что | как) и :sameending reference=@ofFile |
		((име* | дает | дают) остаток @modulus | @modulus (име* | дает | дают) остаток) @equals reference=@reference |
		(име* | дает | дают | дающ~) ((тот | такой) же остаток @modulus | @modulus (тот | такой) же остаток) (что | как) и :sameremainder reference=@ofFile`},
	{Name: "properties", Pattern: `property=@property {(и | но) [при этом] property=@property | @attribute | @which property=@property} |
		property=@plain или :or property=@plain | (property=@plain | явля* числ~) !@finite !@which property=@property`},

	// Figures of the window.
	{Name: "members", Pattern: `[значений] [всех | обоих | ее | их | этих] [size=#] @item [@ofn] [@inwindow] | @inwindow`},
	{Name: "rank", Pattern: `@extreme | !(больше | меньше) (больш~ :greatest | меньш~ :least)`},
	{Name: "extremes", Pattern: `[ее] first=@rank и second=@rank ([из] @members | из них)`},
	{Name: "pieces", Pattern: `остатк~ (@modulus [[каждого [из]] @members] | (от | при) делени~ [каждого [из]] @members на by=#) | последних цифр :lastdigits [@members]`},
	{Name: "figure", Pattern: `[значение] {wrapper=@wrapper} ([их] (сумм~ :sum | произведени~ :product) [их] ([квадратов :squares | (модулей | абсолютных (значений | величин)) :absolutes] [@members] |
		@pieces) | сумм~ :sum #2 two=@extreme [из] @members |
		[их] (разност~ :signed | разниц~) :spread [между] [[квадратов :squares] @members | ними | @pieces] [по модулю :unsigned] | @operator @extremes |
		(большее :greatest | меньшее :least) :single число &@finite | @rank :single (элемент &@finite | @item @inwindow | @ofn @item [@inwindow] | из @item [@inwindow] &@finite | из @item @inwindow | из них))`},

	// Quantities of elements.
	{Name: "quantity", Pattern: `(оба | обоих | обоим | все | всех | кажд~) :all [size=#] | не все :notall | ни #1 :none | @amount | #1 и только n=#1 |
		(([как] максимум | самое большее) :atmost | минимум :atleast) !(двух | трех | четырех) n=#`},
	{Name: "leading", Pattern: `{adjective=@adjective}`},
	{Name: "some", Pattern: `[@ofn] @leading (@item | значени~) [@ofn] [@inwindow] | [@ofn] [@inwindow] | из [ее | этих] @leading (@item | значений | них) [@inwindow]`},
	{Name: "rest", Pattern: `(другой | другое | оставш~ | оставшийся | оставшееся | nth=%) [@item] | (остальные | другие) :several [@item]`},
	{Name: "verb", Pattern: `делится | делятся | оканчивается | оканчиваются | заканчивается | заканчиваются | является | являются | кратен | кратно | кратны`},
	{Name: "there", Pattern: `есть | име* | содерж* | встреча* | присутству*`},
	{Name: "whose", Pattern: `[(@which | @record @which) :relative] @properties | property=(у @which @feature property=@property) :relative`},
	{Name: "such", Pattern: `@leading @item [@inwindow] @whose | adjective=@adjective @leading (@item [@inwindow] | &(чем | ',' | ';' | @end))`},
	{Name: "withsome", Pattern: `quantity=((ровно | только | лишь | хотя бы :atleast) (у | для) n=#) | (у | для) quantity=@quantity`},
	{Name: "likeness", Pattern: `[не :not] равны [между собой | друг другу] | различны :not | [име*] (одинаков~ | #1 | разн~ :not | различн~ :not) четност~ :parity |
		@ends [на] (#1 и (той | ту) же | одинаков~) цифр~ :lastdigits`},
	{Name: "condition-of-window", Pattern: `
		quantified=([@inwindow] [@there] quantity=@quantity (@some @whose | adjective=@adjective @leading @item [@inwindow])) |
		quantified=([@inwindow] @count @such quantity=(@compare n=#)) |
		quantified=([@inwindow] (@there :exists | нет :absent [ни #1]) @such) |
		[@inwindow] @there (и | как) quantified=(adjective=@adjective :exists [@item]) [так] и quantified=(adjective=@adjective :exists [@item]) |
		quantified=([в] @record quantity=@quantity @some @properties) |
		quantified=(subject=(@feature | wrapper=@wrapper) [у] quantity=@quantity @some @properties) |
		quantified=((остаток | остатк~) от деления quantity=@quantity @some subject=(на by=#) @properties) |
		quantified=((@withsome @some subject=@feature | subject=@feature @withsome @some) @properties) |
		quantified=(quantity=(остатки :all) от деления @members subject=(на by=#) @properties) |
		quantified=(в @record quantity=@quantity @some property=@spelt) |
		quantified=(quantity=@quantity из остатков subject=(@modulus [@members] | (от | при) делени~ @members на by=#) @properties) |
		figured=([@record | subject=@feature] figure=@figure @properties) |
		figured=((остаток | остатк~) от деления figure=@figure subject=(на by=#) @properties) |
		figured=(figure=(@members (отлича* | различа*) [друг от друга] на :spread) ([значение | число | величину] @properties | property=(to=#))) |
		figured=(figure=([@members] (отличаются | различаются) [друг от друга] :spread) property=([не :not] @order на (to=# | reference=@reference))) |
		crosswise=([@inwindow] [хотя бы] #1 @some one=@properties а (другой | другое | %2) [@item] [при этом] other=@properties) |
		exactly=([@inwindow] [только | ровно | лишь] n=# @some @properties а @rest (нет | не echo=@verb &(',' | ';' | @end) | denied=@properties)) |
		alike=([@record] (@members | оба @item [@inwindow]) @likeness) |
		alike=(последние цифры :lastdigits [записи] @members ([не :not] (совпадают | равны | одинаков~) | различны :not)) |
		opposite=(@members [име*] (разн~ | различн~ | противоположн~) знак~ [[то есть] #1 [@item] положительн~ а (другой | другое | %2) отрицательн~]) |
		contest=([@inwindow] (@order side=@such чем side=(@such | @attribute) | количество side=@such @compare количеств~ side=@such |
			&([@adjective] (чисел | элементов)) side=@such @order чем side=@such)) |
		onesign=([все | оба] [size=#] @item [@inwindow] [име*] (#1 [и тот же | и того же] | одинаков~) знак~)`},

	// The question and the answer.
	{Name: "adjacent", Pattern: `@placed [@sequence] @inrow | @inrow @placed | соседн~ | последовательн~ | смежн~`},
	{Name: "placed", Pattern: `идущ~ | стоящ~ | расположенн~ | следующ~ | записанн~ | @which (идут | стоят | расположены | следуют)`},
	{Name: "inrow", Pattern: `подряд | рядом | последовательно | друг за другом | #1 за другим`},
	{Name: "neighbours", Pattern: `[любые | @window [из] &#] size=# (@adjacent @item [@sequence] | @item [@sequence] @adjacent [@sequence])`},
	{Name: "here", Pattern: `в @this (задаче | задании) | здесь`},
	{Name: "windows", Pattern: `[всех] [таких] @window [[@adjacent] @item [@adjacent]] [@sequence] [&'(' (@meant | @neighbours)]`},
	{Name: "meant", Pattern: `[@here] (под @window [@item] [@sequence] [@here] [будем | следует] (подразумева* | понима* | име* в виду) |
		(назовем | будем (называть | считать)) @window | @window [@item] [@sequence] [@here] [назовем | называ* | счита* | явля* | это | будем (называть | считать)]) @neighbours`},
	{Name: "howmany", Pattern: `(@find [и @write] | @write) [сначала] [@sequence] [общее] @count @windows | [@find] сколько [всего] [@sequence] [существует | есть | содержится] @windows | @find [все] &(пары | тройки | четверки | такие) @windows`},
	{Name: "terms", Pattern: `[одновременно] [обоим | оба | все | всем] [#] [следующ~ | так~] [#] услови~ [одновременно]`},
	{Name: "head", Pattern: `@howmany ((в | для | у | среди) @which [[одновременно] (выполня* | выполнен~ | верн~) @terms] | [таких | такие] что | где |
		[@which] (удовлетворя* | отвеча*) @terms)`},
	{Name: "relative-condition", Pattern: `figured=(figure=@figure @which @properties) | quantified=(quantity=@quantity @some @which @properties) |
		quantified=([@which] @there quantity=@quantity (@some @whose | adjective=@adjective @leading @item)) |
		alike=((@item которых | состоящ~ из @item) @likeness) | quantified=(quantity=((элементы | числа) :all) которых @properties)`},
	{Name: "bullet", Pattern: `['.' | ':' | ';' | ','] (@line ('-' | # '.') | (# | а | б | в) ')')`},
	{Name: "and", Pattern: `[@bullet] ((и | а | но) [при этом | также] | при этом | причем | и (в | для) которых) | @bullet | (',' | ';' | @line) !@bullet`},
	{Name: "found", Pattern: `[общее | найденное] @count [всех] [@this | подходящ~] @window [@item] [@sequence] [@fitting] | их количество`},
	{Name: "fitting", Pattern: `(удовлетворя* | соответству* | отвеча*) [@this | всем] услови~ [задачи]`},
	{Name: "next", Pattern: `['.' &(затем | потом | далее)] [а | и] [также | затем | потом | далее | после него | после (этого | чего) | %2 [число]]`},
	{Name: "spaced", Pattern: `через пробел | (разделяя | разделив) их пробелом | разделенн~ пробелом`},
	{Name: "report", Pattern: `[(абсолютн~ (значени~ | величин~) | модуль) :absolute] (@extreme [величину | значение] [из | среди] [всех] [значений | величин] figure=@figure |
		@extreme [значение | @item &(из | среди)] [из | среди] [всех] @item [вход*] @inwindow | сумму :total figure=(@extreme :single @item @inwindow)) [(в | из | среди | для) [всех] (@this @window | найденных | подходящих | них)] [@fitting]`},

	{Name: "exists", Pattern: `[всегда | обязательно] (есть | существу* | име* | найдется | найдутся | присутству* | содерж*)`},
	{Name: "something", Pattern: `[так~] [(хотя бы | по крайней мере | как минимум) #1] [так~ | подходящ~ | иском~] @adjectives (@item | @window [@item]) [@sequence] [@attributes | @fitting]`},
	{Name: "kind", Pattern: `{цел~ | @widthword | натуральн~ | положительн~ | неотрицательн~ | различн~ | ненулев~}`},
	{Name: "bounds", Pattern: `[кажд~ из которых | [модул~ | значения] @which] (@limit {и @limit} |
		[@lies | в | из | на | [могут | может] принима* [целые] значения [в | из]] [диапазон~ | интервал~ | предел~ | отрезк~ | промежутк~] ([от @size] до @size [включительно] | '[' @size @size ']'))`},
	{Name: "size", Pattern: `@integer ['^' # | @super]`},
	{Name: "limit", Pattern: `[по (модулю | абсолютной величине)] @compare [по (модулю | абсолютной величине)] @size [по (модулю | абсолютной величине)] [включительно]`},
	{Name: "lined", Pattern: `[записанн~] по #1 [@item] (в | на) [каждой] (строке | строку) | кажд~ [@item] [записан~] (в | на | с) (отдельной | новой) строк~`},
}

var phrases = []exam.Phrase[facts]{
	{Pattern: `(@head [@bullet] @condition-of-window | @howmany @relative-condition)
		{@and @condition-of-window} [([а] затем | и | а также | '.' (@find также | также @find)) report=@report]`, Action: (*facts).question},
	{Pattern: `@head`, Action: func(f *facts, m exam.Match) { f.headOnly = append(f.headOnly, m) }},
	{Pattern: `(@write | @put) [@spaced] [#2 [целых] (числа | значения)] [@spaced] ['.' &сначала] [сначала | сперва | %1 [число]]
		(found=@found @next [@put] [@spaced] report=@report | report=@report @next found=@found :first) [@decimal] [@spaced]`, Action: (*facts).answerForm},

	{Pattern: `@meant [порядок @item [@inwindow] (не важен | неважен | не имеет значения)]`, Action: (*facts).noteWidths},
	{Pattern: `количество чисел в условии означает (ровно | хотя бы :atleast) столько`, Action: func(f *facts, m exam.Match) { f.bareMeans.Fill(m, m.Relation()) }},
	{Pattern: `(пусть | обозначим [через | за | буквой]) name=@symbol [это | @equals] reference=@reference`, Action: (*facts).define},
	{Pattern: `(в [текстовом | прилагаемом | данном] файле ['<file>'] (содерж* | записан~ | находится | находятся | хранится | хранятся | дан~ | приведен~ | представлен~) |
		[текстовый | прилагаемый] файл ['<file>'] содержит | дана | имеется)
		((последовательность [[состоящ~] из [# | n]] | [# | n]) @kind @numbers | числовая последовательность) [@lined] [@bounds] [@lined]`, Action: (*facts).preamble},
	{Pattern: `@start @lined @end`},
	{Pattern: `([все] [ее] элемент~ [@sequence] | [все] числа [@sequence] | кажд~ @item [@sequence] | значения @item [@sequence])
		[различны и] [(могут | может) (принимать | быть) | принима* | это | явля* | леж* | наход*] [@kind (значени~ | @numbers)] @bounds`, Action: (*facts).preamble},
	{Pattern: `гарантируется ['.'] что [@sequence] (@exists @something {и @something} [@sequence] | @something [@sequence] @exists [@sequence])`},
	{Pattern: `@write #2 [целых] числа [@spaced] @end | числа [@inanswer] (@put через пробел | разделите пробелом) @end`},
	{Pattern: `[@here] (рассматрива* | рассмотрим) [все | только] @window (@adjacent @item | @item @adjacent) [@sequence]`, Action: (*facts).noteWidths},
	{Pattern: `[все] @item [@sequence] (различны | [это | явля*] @kind @numbers)`, Action: (*facts).preamble},
	{Pattern: `например для последовательности [из # @item] {@integer} (ответ | ответом (будет | будут)) [пара чисел | числа] @integer [и] @integer`},
}
