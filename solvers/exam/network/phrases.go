package network

import (
	"egebot/solvers/exam"
	"egebot/solvers/russian"
)

var classes = []russian.Class{
	{Name: "address", Pattern: `[ip] адрес~ | ip`},
	{Name: "net", Pattern: `сет~ | подсет~`},
	{Name: "thenet", Pattern: `[@this | той же | эт~ же] @net`},
	{Name: "innet", Pattern: `в @thenet | @thenet | в ней | принадлеж* @thenet | вход* в @thenet`},
	{Name: "host", Pattern: `узел | узл~ | компьютер~ | хост~ | [сетев~] устройств~`},
	{Name: "mask", Pattern: `[эт~] [сетев~] (маск~ | масок) [@thenet | в @thenet | обеих @net]`},
	{Name: "binary", Pattern: `двоичн~ (запис~ | представлени~ | вид~ | код~ | форм~)`},
	{Name: "inbinary", Pattern: `в [его | их | ее] @binary [[эт~ | их] @address] | в @address`},
	{Name: "bit", Pattern: `(единиц~ | единичн~ (бит~ | разряд~)) :ones | (нул~ | нулев~ (бит~ | разряд~)) :zeros`},
	{Name: "tally", Pattern: `[суммарн~ | общ~] (@count | сумм~)`},
	{Name: "octets", Pattern: `байт~ | октет~`},
	{Name: "ends", Pattern: `[сам] @address @net и широковещательн~ [@address] | широковещательн~ [@address] и @address @net`},
	{Name: "hasmask", Pattern: `(задан~ | име* | и) @mask`},
	{Name: "whichnet", Pattern: `(#1 [и (той | ту) же] :together | (разн~ | различн~) :apart) @net [с одинаков~ @mask :samemask]`},
	{Name: "assigned", Pattern: `назнач* | присво* | присва* | выда* | выдел*`},
	{Name: "holds", Pattern: `содерж* | име* | есть | встреча* | присутству*`},

	{Name: "left", Pattern: `в (лев~ #2 | #2 лев~ | %1 #2 | #2 %1 | старш~ #2 | #2 старш~) @octets`},
	{Name: "right", Pattern: `в (прав~ #2 | #2 прав~ | последн~ #2 | #2 последн~ | младш~ #2 | #2 младш~) @octets`},
	{Name: "same", Pattern: `одинаков~ | равн~ | совпада*`},
	{Name: "bothbits", Pattern: `единиц и [@count] нулей | нулей и [@count] единиц`},
	{Name: "running", Pattern: `подряд [идущ~ | стоящ~] | (идущ~ | стоящ~) (подряд | рядом)`},
	{Name: "test", Pattern: `total=(@tally @bit [@inbinary] @condition [числом] | [@holds] @amount @bit | [@holds] @parity @count @bit | @bit [@inbinary] @condition) |
		balance=(@tally @bit [@inbinary] @compare (other=(@tally @bit)) | [@holds] (@bit @compare | @compare @bit чем) other=@bit) |
		even=(@tally @bothbits [@inbinary] @same | [@holds] @same @count @bothbits | @bothbits поровну | поровну @bothbits) |
		halves=([@tally] @bit @left @compare other=([@tally @bit]) @right) |
		ending=([[сам~ | их | его] @binary [@which | @address]] [не :not] (оканчива* | заканчива*) [на] (@bit | bits=#)) |
		fragment=([не :not] @holds [сочетани~] run=# (@running @bit | @bit @running))`},
	{Name: "whose", Pattern: `(для | у | в) @which [@inbinary] | @which [@inbinary] | в @binary @which | @binary @which | таких что [@inbinary] | с`},
	{Name: "tests", Pattern: `@whose @test [@inbinary] {(и | а | но) [при этом] @test [@inbinary]}`},

	{Name: "byte", Pattern: `(nth=% [по счету] [слева | справа :fromright] | последн~ :last [слева | сам~ прав~] | сам~ прав~ :last) @octets [слева]`},
	{Name: "inmask", Pattern: `(в [@binary] | в [двоичн~] разрядах) @mask`},
	{Name: "measure", Pattern: `[значени~] @byte @mask :byte | [общ~] @count [возможных] @bit @inmask |
		@count [@innet] @address [@innet] [@tests] :addresses | @count @host @innet :hosts`},
	{Name: "possible", Pattern: `{различн~ | разн~ | возможн~}`},
	{Name: "inmaskis", Pattern: `может (быть | содержаться | находиться) | содержится`},
	{Name: "ask", Pattern: `@find | чему (равен | равно) | чему может быть (равен | равно) | каков~ | как~`},
	{Name: "forhost", Pattern: `[@which] (мож* [быть] | можно | допустимо) @assigned @host | [@which] мож* (иметь | получить) @host | [для] @host`},
	{Name: "theaddress", Pattern: `[@this] @address | его`},
	{Name: "joined", Pattern: `без (разделителей | точек | пробелов) [и (разделителей | точек | пробелов)]`},
	{Name: "summed", Pattern: `сумму [всех] [четырех] [числов~] [значений] [всех | его] @octets [[у] @theaddress]`},
}

var phrases = []exam.Phrase[facts]{
	// The givens.
	{Pattern: `@thenet (задан~ | зада* | име* | определ*) @address [(одного из [вход* в нее | ее] | [вход* в нее]) @host | @net] member='<ip>'
		(и @mask mask='<ip>' | '/' prefix=#)`, Action: (*facts).network},
	{Pattern: `[в | для | дан~] @thenet [[с | задан~] @address] member='<ip>' ([и | с] @mask mask='<ip>' | '/' prefix=#)`, Action: (*facts).network},
	{Pattern: `@thenet в @which (содержится | находится) @host с @address member='<ip>' (задан~ | име*) @mask mask='<ip>'`, Action: (*facts).network},
	{Pattern: `@thenet (в @which (содержится | находится) @host с | задан~ | име*) @address
		(member='<lettered>' @hasmask mask='<ip>' | member='<ip>' @hasmask mask='<lettered>' :inmask)
		[где а [это] [некоторое] допустимое [для записи (@mask | @address)] (число | значение)]`, Action: (*facts).blankedNetwork},
	{Pattern: `@host (с | име*) @address member='<ip>' ((вход* в | наход* в | принадлеж*) @net с | и) @mask mask='<ip>'`, Action: (*facts).network},
	{Pattern: `@address [@host | @net] [@equals] member='<ip>' ['.'] [и | а] @mask [@equals] mask='<ip>'`, Action: (*facts).network},
	{Pattern: `[@given] (для | у) @host с @address a='<ip>' @address @net [@equals] b='<ip>'`, Action: clueOf(itsNetwork)},
	{Pattern: `@host с @address a='<ip>' (вход* в | наход* в | принадлеж*) @net с @address b='<ip>'`, Action: clueOf(itsNetwork)},
	{Pattern: `@address @host [@equals] a='<ip>' ['.'] [а | и] @address [его] @net [@equals] b='<ip>'`, Action: clueOf(itsNetwork)},
	{Pattern: `[@given] [#2] @host (с @address a='<ip>' и b='<ip>' (наход* в | принадлеж* [к] | вход* в | располож* в) @whichnet |
		(наход* в | принадлеж* [к] | вход* в) @whichnet име* @address a='<ip>' и b='<ip>')`, Action: (*facts).twoHosts},
	{Pattern: `[@given] (в @mask @same @count единиц | @mask (@same | одинаковы))`, Action: func(f *facts, _ exam.Match) { f.sameMask = true }},
	{Pattern: `[@given | если] @innet [должно быть | содержится] @amount @host`, Action: (*facts).leastHosts},

	// What is said of the network's own and the broadcast addresses.
	{Pattern: `@ends (не (могут | может) [быть] (использован~ | использоваться | @assigned) | не (использу* | @assigned) | нельзя (использовать | @assigned))
		(для (адресации | назначения) @host | [для] @host | в качестве @address @host) |
		@ends @host (не @assigned | @assigned нельзя)`, Action: func(f *facts, _ exam.Match) { f.hostsOnly = true }},
	{Pattern: `@ends (не (учитыва* | счита*) | (учитывать | считать) не (следует | нужно | надо)) | (без учета | не считая | исключая | кроме) @ends`,
		Action: func(f *facts, m exam.Match) { f.endsCount.Fill(m, false) }},
	{Pattern: `@ends (тоже | также) (учитыва* | счита*) | включая @ends`, Action: func(f *facts, m exam.Match) { f.endsCount.Fill(m, true) }},

	// The questions.
	{Pattern: `([@find] сколько [всего | существует] | (@find | каково) @count) [@innet] [существует | содержится] [различных] (@address [@host :hosts] | @host :hosts) [@innet] [@tests]`,
		Action: (*facts).askCount},
	{Pattern: `@ask [@innet] @extreme [@innet] @address [@innet] [@forhost :hosts] [@innet] [[и] @tests]`, Action: (*facts).askAddress},
	{Pattern: `@find (@address @thenet :first | широковещательн~ @address [@thenet] :last)`, Action: (*facts).askAddress},
	{Pattern: `@ask @extreme [значение] а (для | при) @which (для | у) (всех | каждого | любого) @address @innet [@inbinary] @test [@inbinary]`,
		Action: (*facts).askLetter},
	{Pattern: `@ask [@extreme] @measure`, Action: (*facts).askMask},
	{Pattern: `(как~ @extreme @count | сколько) @bit [@inmaskis] @inmask`, Action: (*facts).askMask},
	{Pattern: `@ask @extreme @count [возможных] (@address [@tests] :addresses | @host :hosts) [@inmaskis] @innet`, Action: (*facts).askMask},
	{Pattern: `([@find] сколько [существует] | @find @count) @possible ([значений | вариантов] @mask :masks | значений @byte @mask :byte) :howmany`, Action: (*facts).askMask},
	{Pattern: `для скольких @possible значений @mask это возможно :masks :howmany`, Action: (*facts).askMask},

	// The form of an address in the answer.
	{Pattern: `[и] (@write | @put) @theaddress [@inanswer] @joined | ответ @put @joined`, Action: func(f *facts, m exam.Match) { f.summed.Fill(m, false) }},
	{Pattern: `[и] @write @summed`, Action: func(f *facts, m exam.Match) { f.summed.Fill(m, true) }},
	{Pattern: `например если [бы] @theaddress [был | будет] [@equals] example='<ip>' то @inanswer
		(следовало бы | нужно было бы | надо было бы | следует | нужно) (записать | указать) [число] written=#`, Action: (*facts).example},

	// Definitions.
	{Pattern: `[в терминологии сетей tcp '/' ip] @mask (называ* | это) [#32 (разрядн~ | битн~)] двоичное число [@which] (показыва* | определя*)
		какая часть @address @host [@net] относится к @address @net а какая к @address [самого] @host [в @thenet]`},
	{Pattern: `[в терминологии сетей tcp '/' ip] @mask (называ* | это) [#32 (разрядн~ | битн~)] двоичное число [@which] (показыва* | определя*)
		какие [именно] (разряды | биты) @address @host явля* общими для всей @net в этих (разрядах | битах) маски стоит #1`},
	{Pattern: `@address @net (получ* | вычисл*) (в результате | путем | с помощью) [применения] (поразрядн~ | побитов~) конъюнкци~ [к] [заданн~] @address [@host] и [его | ее] @mask`},
	{Pattern: `обычно @mask записыва* (по тем же правилам что и @address [в виде #4 (байт~ | чисел)] | в виде четверки десятичных чисел по тем же правилам что и @address)`},
	{Pattern: `(причем | при этом) каждый байт записыва* в виде десятичного числа`},
	{Pattern: `[при этом] в [@binary] @mask сначала [в старших разрядах] (стоят | идут) единицы а затем [с некоторого (разряда | места)] нули`},
	{Pattern: `широковещательн~ @address (называ* | это) [специализированн~ | специальн~] @address в @which
		(все [младшие] (биты | разряды) соответствующие нулям [в] @mask равны #1 | на месте нулей [в] @mask стоят единицы)`},
	{Pattern: `например (если | пусть) @address @host @equals '<ip>' а @mask @equals '<ip>' ['.'] (то | тогда) @address @net @equals '<ip>'`},
}
