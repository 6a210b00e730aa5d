package network

import (
	"egebot/solvers/exam"
	"egebot/solvers/russian"
)

var classes = []russian.Class{
	{Name: "address", Pattern: `[ip] адрес~ | ip`},
	{Name: "net", Pattern: `сет~ | подсет~`},
	{Name: "thenet", Pattern: `[@this | той же | эт~ же | некотор~ | рассматриваем~] @net`},
	{Name: "innet", Pattern: `в @thenet | @thenet | в ней | принадлеж* @thenet | вход* в @thenet`},
	{Name: "host", Pattern: `узел | узл~ | компьютер~ | хост~ | [сетев~] устройств~`},
	{Name: "mask", Pattern: `[эт~] [сетев~] (маск~ | масок) [@thenet | (в | для) @thenet | обеих @net]`},
	{Name: "binary", Pattern: `двоичн~ (запис~ | представлени~ | вид~ | код~ | форм~)`},
	{Name: "inbinary", Pattern: `в [его | их | ее | своей] [#32 (битн~ | разрядн~)] @binary [[эт~ | их] @address] [@allbits] | в @address`},
	{Name: "allbits", Pattern: `[во | по] (все | всех | всем) (#32 (бит~ | разряд~) | #4 @octets)`},
	{Name: "bit", Pattern: `(единиц~ | единичн~ (бит~ | разряд~)) :ones | (нул~ | нулев~ (бит~ | разряд~)) :zeros`},
	{Name: "tally", Pattern: `[суммарн~ | общ~] (@count | сумм~)`},
	{Name: "octets", Pattern: `байт~ | октет~`},
	{Name: "ends", Pattern: `[сам] @address [всей] @net и широковещательн~ [@address] | широковещательн~ [@address] и @address @net`},
	{Name: "hasmask", Pattern: `(задан~ | име* | и) @mask`},
	// Each of the givens may be named in these ways, and they may come in either order.
	{Name: "known", Pattern: `@given | известн~ | известен | дан~ | задан~`},
	{Name: "ofhost", Pattern: `[одного из [вход* в нее | ее] | некоторого | вход* в нее | ее] @host [@thenet]`},
	{Name: "hostis", Pattern: `@address @ofhost [@equals] | (#1 из @host | @host) [@thenet] име* @address`},
	{Name: "netis", Pattern: `@address [его] @thenet [@equals] | @thenet име* @address`},
	{Name: "next", Pattern: `['.'] [и | а]`},
	{Name: "whichnet", Pattern: `(#1 [и (той | ту) же] :together | (разн~ | различн~) :apart) @net [с одинаков~ @mask :samemask]`},
	{Name: "joins", Pattern: `(наход* | вход* | располож*) в | принадлеж* [к] | (подключ* | относ*) к`},
	{Name: "assigned", Pattern: `назнач* | присво* | присва* | выда* | выдел*`},
	{Name: "holds", Pattern: `содерж* | име* | есть | встреча* | присутству*`},

	{Name: "left", Pattern: `в (лев~ #2 | #2 лев~ | %1 #2 | #2 %1 | старш~ #2 | #2 старш~) @octets`},
	{Name: "right", Pattern: `в (прав~ #2 | #2 прав~ | последн~ #2 | #2 последн~ | младш~ #2 | #2 младш~) @octets`},
	{Name: "same", Pattern: `одинаков~ | равн~ | совпада*`},
	{Name: "alike", Pattern: `[не :not] @same | (различн~ | различа*) :not`},
	{Name: "bothbits", Pattern: `единиц и [@count] нулей | нулей и [@count] единиц`},
	{Name: "asmany", Pattern: `(@bit столько же | столько же @bit) сколько [и]`},
	{Name: "running", Pattern: `подряд [идущ~ | стоящ~] | (идущ~ | стоящ~) (подряд | рядом)`},
	{Name: "has", Pattern: `@holds [@inbinary]`},
	{Name: "bitsum", Pattern: `сумм~ [всех] ((цифр | разрядов) &([в] @binary) | двоичных (цифр | разрядов) | битов | бит)`},
	{Name: "bounded", Pattern: `[явля* числом] @condition [числ~] [(и | но) also=@condition]`},
	{Name: "test", Pattern: `total=((@tally @bit | @bitsum) [@inbinary | @binary [@address]] @bounded | [@has] @amount @bit | [@has] @condition (@count | сумм~) @bit | @bit [@inbinary] @bounded) |
		balance=(@tally @bit [@inbinary] @compare (other=(@tally @bit)) | [@has] (@bit @compare | @compare @bit чем | @asmany) other=@bit) |
		even=(@tally @bothbits [@inbinary] @alike | [@has] (@same @count | поровну) @bothbits | @bothbits поровну) |
		halves=([@tally] @bit @left @compare other=([@tally @bit]) @right) |
		ending=([[сам~ | их | его] @binary [@which | @address]] [не :not] (оканчива* | заканчива*) [на] (@bit | bits=#)) |
		fragment=([не :not] @holds [сочетани~] run=# (@running @bit | @bit @running))`},
	{Name: "whose", Pattern: `(для | у | в) @which [@inbinary] | @which [@inbinary] | [в] @binary @which [@allbits] | ([таких] что | где) [@inbinary] | с | &@holds`},
	{Name: "inverted", Pattern: `total=((@tally @bit | @bitsum) [[в] @binary] @which @bounded) | balance=(@tally @bit [в @binary] @which @compare other=(@tally @bit))`},
	{Name: "tests", Pattern: `(@whose @test | @inverted) [@inbinary] {(и | а | но) [при этом] @test [@inbinary]}`},

	{Name: "byte", Pattern: `(nth=% [по счету] [слева | справа :fromright] | последн~ :last [слева | сам~ прав~] | сам~ прав~ :last |
		предпоследн~ :lastbutone) @octets [слева]`},
	{Name: "inmask", Pattern: `(в [@binary] | в [двоичн~] разрядах | @allbits) @mask`},
	{Name: "measure", Pattern: `[значени~] @byte @mask :byte | [общ~] @count [возможных] @bit @inmask | длин~ (префикса [@mask | @thenet] | @mask) |
		@count [@innet] @address [@innet] [@tests] :addresses | @count @host @innet :hosts`},
	{Name: "possible", Pattern: `{различн~ | разн~ | возможн~}`},
	{Name: "inmaskis", Pattern: `может (быть | содержаться | находиться | оказаться | стоять) | содержится | возможно`},
	{Name: "contains", Pattern: `может (содержать | иметь) | содержит | имеет`},
	{Name: "takes", Pattern: `может (принимать | иметь | принять)`},
	{Name: "ask", Pattern: `@find | [@find] (чему [может быть] @equals | каков~ [может быть] | как~)`},
	{Name: "may", Pattern: `[@which] ((мож* | могут) [быть] | можно | допустимо)`},
	{Name: "forhost", Pattern: `@may (@assigned [любому | какому либо] | (использован~ | использовать | использоваться) (для [адресации] | в качестве @address)) @host |
		[@which] (мож* | могут) (иметь | получить | принадлежать | быть у) @host | [(доступн~ | допустим~ | пригодн~) &для] [для [назначения | адресации]] @host`},
	{Name: "theaddress", Pattern: `[@this] @address | его`},
	{Name: "separators", Pattern: `разделител~ | точек [разделителей] | точки | пробел~`},
	{Name: "joined", Pattern: `(без | не используя | опустив | убрав) @separators [[и] @separators] | слитно [без @separators]`},
	{Name: "summed", Pattern: `сумм~ [всех] [четырех] [числов~ | десятичных] [значений] [всех | его] [четырех] (@octets [[у] @theaddress] | чисел (составляющих | образующих) @theaddress)`},
	{Name: "addition", Pattern: `# '+' # '+' # '+' #`},
	{Name: "divides", Pattern: `[@which] (показыва* | определя* | указыва*) какая часть @address @host [@net] относится к @address @net а какая к @address [самого] @host [в @thenet]`},
	{Name: "maskis", Pattern: `[в (терминологии | терминах) сетей tcp '/' ip] @mask (называ* | это | явля*) [#32 (разрядн~ | битн~)] двоичное число`},
}

var phrases = []exam.Phrase[facts]{
	// The givens.
	{Pattern: `[@given] @thenet (задан~ | зада* | име* | определ*) @address [(одного из [вход* в нее | ее] | [вход* в нее]) @host | @net] member='<ip>'
		(и @mask mask='<ip>' | '/' prefix=#)`, Action: (*facts).network},
	{Pattern: `[в | для | дан~] @thenet [[с | задан~] @address] member='<ip>' ([и | с] @mask mask='<ip>' | '/' prefix=#)`, Action: (*facts).network},
	{Pattern: `@thenet в @which (содержится | находится) @host с @address member='<ip>' (задан~ | име*) @mask mask='<ip>'`, Action: (*facts).network},
	{Pattern: `@thenet (в @which (содержится | находится) @host с | задан~ | име*) @address
		(member='<lettered>' @hasmask mask='<ip>' | member='<ip>' @hasmask mask='<lettered>' :inmask)
		[где а [это] [некоторое] допустимое [для записи (@mask | @address)] (число | значение)]`, Action: (*facts).blankedNetwork},
	{Pattern: `[@given] @host (с | име*) @address member='<ip>' (@joins @net с | и) @mask mask='<ip>'`, Action: (*facts).network},
	{Pattern: `[@known] (@hostis | @netis | @address [@equals]) member='<ip>' @next @mask [@equals] mask='<ip>' |
		[@known | @thenet (задан~ | име*)] @mask [@equals] mask='<ip>' @next (@hostis | @netis | @address [@equals]) member='<ip>'`, Action: (*facts).network},
	{Pattern: `[@given] (для | у) @host с @address a='<ip>' @address @net [@equals] b='<ip>'`, Action: clueOf(itsNetwork)},
	{Pattern: `[@given] @host [с @address] a='<ip>' @joins @net [с @address] b='<ip>' |
		[@given] [в] @net [с @address] b='<ip>' (@holds | наход* | вход*) @host [с @address] a='<ip>'`, Action: clueOf(itsNetwork)},
	{Pattern: `[@known] (@hostis a='<ip>' @next @netis b='<ip>' | @netis b='<ip>' @next @hostis a='<ip>')`, Action: clueOf(itsNetwork)},
	{Pattern: `[@known] @address #2 @host [@joins | из | в] @whichnet [@equals] a='<ip>' и b='<ip>' |
		[@given] [#2] @host ([с @address] a='<ip>' и b='<ip>' @joins @whichnet |
		[@joins | из | в] @whichnet име* @address a='<ip>' и b='<ip>') |
		[@given] [#2] @address a='<ip>' и b='<ip>' (@joins | принадлеж* @host) @whichnet |
		[@given] в (@whichnet | [некоторой] @net) (есть | име* | наход*) [#2] @host с @address a='<ip>' и b='<ip>'`, Action: (*facts).twoHosts},
	{Pattern: `[@given] (в @mask @same @count единиц | @mask (@same | одинаковы))`, Action: func(f *facts, _ exam.Match) { f.sameMask = true }},
	{Pattern: `[@given | если] @innet [должно быть | содержится] @amount @host`, Action: (*facts).leastHosts},

	// What is said of the network's own and the broadcast addresses.
	{Pattern: `@ends (не (могут | может) [быть] (использован~ | использоваться | @assigned) | не (использу* | @assigned) | нельзя (использовать | @assigned))
		(для (адресации | назначения) @host | [для] @host | в качестве @address @host) |
		@ends @host (не @assigned | @assigned нельзя) |
		[(учтите | учитывайте | помните) что] (#2 @address [в (любой | каждой) @net] зарезервирован~ [это] @ends | @ends зарезервирован~)`, Action: func(f *facts, _ exam.Match) { f.hostsOnly = true }},
	{Pattern: `@ends (не (учитыва* | счита*) | (учитывать | считать) не (следует | нужно | надо)) | (без учета | не считая | исключая | кроме) @ends`,
		Action: func(f *facts, m exam.Match) { f.endsCount.Fill(m, false) }},
	{Pattern: `@ends [тоже | также] [необходимо | нужно | следует] (учитыва* | счита*) [при подсчете] | включая @ends`, Action: func(f *facts, m exam.Match) { f.endsCount.Fill(m, true) }},

	// The questions.
	{Pattern: `([@find] сколько [всего | существует] | (@find | каково) @count) [@innet] [существует | содержится | имеется | есть | найдется] [различных | таких]
		(@address [@innet] [@forhost :hosts] | @host :hosts) [@innet] [включая @ends :counted] [[и] @tests] | (у | для) скольких @address @innet [@inbinary] @test [@inbinary]`, Action: (*facts).askCount},
	{Pattern: `@ask [@summed :summed] [@innet] (@extreme [@innet | из] @address [@innet] [@forhost :hosts] |
		(%1 :least | последн~ :greatest) [@innet] @address [@innet] @forhost :hosts) [@innet] [[и] @tests]`, Action: (*facts).askAddress},
	{Pattern: `[по заданным @address @host и @mask] @ask [@summed :summed] (@address @thenet :first | широковещательн~ @address [@innet] :last)`, Action: (*facts).askAddress},
	{Pattern: `@ask @extreme [значение] а (для | при) @which (для | у) (всех | каждого | любого) @address @innet [@inbinary] @test [@inbinary]`,
		Action: (*facts).askLetter},
	{Pattern: `@ask [@extreme] @measure`, Action: (*facts).askMask},
	{Pattern: `[@find] (как~ @extreme @count | сколько) @bit ([@inmaskis] @inmask | @contains [@binary] @mask)`, Action: (*facts).askMask},
	{Pattern: `[@find] какое @extreme значение (@takes | может быть у) @byte @mask :byte`, Action: (*facts).askMask},
	{Pattern: `[@find] сколько @possible значений @takes (@mask :masks | @byte @mask :byte) :howmany`, Action: (*facts).askMask},
	{Pattern: `@ask @extreme @count [возможных] (@address [@tests] :addresses | @host :hosts) ([@inmaskis] @innet | @contains @thenet)`, Action: (*facts).askMask},
	{Pattern: `([@find] сколько [существует] | @find @count) @possible ([значений | вариантов] @mask :masks | значений @byte @mask :byte) :howmany
		[(при | для) @which это возможно]`, Action: (*facts).askMask},
	{Pattern: `[@find] (для | при) скольких @possible ([значени~] @mask | значени~ @byte @mask :byte) (это | такое) возможно :masks :howmany`, Action: (*facts).askMask},

	{Pattern: `и (@put (его | ее) [@inanswer] | @write (его | ее)) @decimal @end`, Action: (*facts).plainNumber},

	// The form of an address in the answer.
	{Pattern: `[и] (@write | @put) @theaddress [@inanswer] [@decimal] @joined [@decimal] | (ответ | @theaddress [@inanswer]) @put @joined`, Action: func(f *facts, m exam.Match) { f.summed.Fill(m, false) }},
	{Pattern: `[и] @write @summed`, Action: func(f *facts, m exam.Match) { f.summed.Fill(m, true) }},
	{Pattern: `например (если [бы] @theaddress [был | будет] [@equals] example='<ip>' то | для @address example='<ip>') 
		(@inanswer (следовало бы | нужно было бы | надо было бы | следует | нужно | надо) (записать | указать) | ответом (будет | было бы | является)) [число] [@addition '='] written=# [[так как] @addition ['=' #]]`, Action: (*facts).example},

	// Definitions.
	{Pattern: `@maskis [меньшее (#2 ('^' #32 | @super) | #232)] | (@maskis | @mask) @divides`},
	{Pattern: `@maskis [@which] (показыва* | определя*)
		какие [именно] (разряды | биты) @address @host явля* общими для всей @net в этих (разрядах | битах) маски стоит #1`},
	{Pattern: `@address @net (получ* | вычисл*) (в результате | путем | с помощью) [применения] (поразрядн~ | побитов~) конъюнкци~ [к] [заданн~] @address [@host] и [его | ее | заданн~] @mask`},
	{Pattern: `[обычно] @mask [обычно] записыва* (по тем же правилам что и @address [в виде #4 (байт~ | чисел)] | в виде четверки десятичных чисел по тем же правилам что и @address)`},
	{Pattern: `(причем | при этом) каждый байт записыва* в виде десятичного числа`},
	{Pattern: `[при этом] в [@binary] @mask сначала [в старших разрядах] (стоят | идут) единицы а затем [с некоторого (разряда | места)] нули`},
	{Pattern: `широковещательн~ @address (называ* | это) [специализированн~ | специальн~] @address в @which
		(все [младшие] (биты | разряды) соответствующие нулям [в] @mask равны #1 | на месте нулей [в] @mask стоят единицы)`},
	{Pattern: `например (если | пусть) @address @host @equals '<ip>' (а | и) @mask @equals '<ip>' ['.'] (то | тогда) @address @net [будет] @equals '<ip>'`},
}
