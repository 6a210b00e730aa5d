package programs

import (
	"egebot/solvers/exam"
	"egebot/solvers/russian"
)

var classes = []russian.Class{
	{Name: "name", Pattern: `@capital {@tight (@word | #)} [@capital]`},
	{Name: "executor", Pattern: `[@this] исполнител~ [@name]`},
	{Name: "screen", Pattern: `[записанн~ | @which записано] на экране`},
	{Name: "it", Pattern: `его | [эт~ | текущ~ | исходн~ | данн~] числ~ [@screen]`},
	{Name: "marked", Pattern: `[@which] (присвоен~ | обознач* | пронумерован~ | име* &номер~) [заглавн~] [латинск~] [номер~ | букв~ | цифр~]`},
	{Name: "heading", Pattern: `(у (@executor | него | @name | @which) [есть | име*] | [@executor | он] (име* | уме* выполнять | может выполнять | выполня*) |
		систем~ команд @executor [состоит из | включает | содержит] | @executor @turn числ~ [@screen] (с помощью | при помощи | используя)) [всего] [следующ~ | так~] [count=#] команд~ [@marked] | @start команд~ [@executor]`},
	{Name: "letter", Pattern: `а | б | в | с | г | d | д | е`},
	{Name: "label", Pattern: `label=(# | @letter) ['.']`},

	{Name: "plus", Pattern: `прибав* | добав*`},
	{Name: "minus", Pattern: `вычесть | вычти | вычит* | отним* | отнять`},
	{Name: "dropped", Pattern: `нацело | целочисленно | [с] (отбрас* | отброс*) остатк~ | (отбрас* | отброс*) остаток [от деления] | [при этом] (остаток [от деления] | дробная часть) отбрас* |
		и отбрас* (остаток | дробную часть) | (с округлением | округляя [результат]) (вниз | в меньшую сторону)`},
	{Name: "by", Pattern: `by=# | единиц~ :one`},
	{Name: "divisor", Pattern: `на by=# | пополам :double`},
	{Name: "quotient", Pattern: `цел~ част~ [частного | результата] [от | при] делени~ | неполн~ частн~ (от | при) делени~ | (частн~ | результат~) [от] целочисленного деления`},
	{Name: "exactly", Pattern: `[только] (если | когда) [@it | оно] ((дел* [@whole] на | кратно) divisor=# [@whole] | четно~ :even | четн~ :even | дел* @whole)`},
	{Name: "split", Pattern: `[целочисленно :floor | нацело :floor] (раздел* | подел* | дел*) [@it] [@dropped :floor] [@it] @divisor | уменьш* [@it] в by=# раз~`},
	{Name: "command", Pattern: `(@plus [к (@it | нему)] | увелич* [@it] на | '+') @by [[к] @it | к нему] :add |
		(@minus [(из | от) (@it | него)] | уменьш* [@it] на | '-' @tight) @by [[из] @it | из него] :subtract |
		((умнож* | домнож*) [@it] на by=# [@it] | увелич* [@it] в by=# раз~ | '*' by=# | (удво* | удва* | удвой) [@it] :double | (утро* | утра* | утрой) [@it] :triple) :multiply |
		(возвести | возвед* | возвод*) [@it] (в | во) (квадрат :double | куб :triple | степень by=(#2 | #3) | by=(%2 | %3) степень) :raise |
		((найти | найди | наход* | взять | возьми | бер* | вычисл* | получ* | замен* [@it] [на]) @quotient [@it] @divisor | '//' by=#) :divide :floor |
		@split {@dropped :floor | @exactly :exact} :divide | @exactly [то] @split :divide :exact`},
	{Name: "which-command", Pattern: `[а | и] (выполняя [команду] nth=% [из них | команду] [@executor] | nth=% [из них | команда | из [этих] команд] |
		(команда | выполняя команду | по команде) [номер | с номером] nth=(# | @letter) [@executor])`},
	{Name: "mapping", Pattern: `(@turn | замен*) [число] х (в | на) [число] (by=# ['*' | '·'] х ['+' plus=# | '-' minus=#] :multiply | х '+' by=# :add | х '-' by=# :subtract)`},
	// The verb may be left out after the first command: «вторая — на 3».
	{Name: "elided", Pattern: `на @by :step | в by=# раз~ :factor`},

	{Name: "programs", Pattern: `{так~ | различн~ | разн~ | существующ~ | возможн~ | всех} программ [[для | у] @executor]`},
	{Name: "exist", Pattern: `существует | есть | имеется | можно (составить | написать)`},
	{Name: "howmany", Pattern: `[@find] (сколько [всего] [@exist] @programs [@exist] | каково @count @programs) | (@find | чему равно) [общее] @count @programs |
		[@find] сколькими [различными] (способами | программами)`},
	{Name: "start-number", Pattern: `[исходн~ | начальн~] [числ~] start=@integer`},
	{Name: "target", Pattern: `[конечн~] [числ~] target=@integer`},
	{Name: "turn", Pattern: `преобразу* | преобразов* | перевод* | перевести | превращ* | превратить`},
	{Name: "ends", Pattern: `((для | в результате [выполнения | работы] | после выполнения | при выполнении | у) @which | @which) при @start-number
			(результат~ [работы] ([будет] явля* | будет | станет | @equals) | [в результате | на экране] [будет] получ* | дают [в результате]) @target |
		результатом [работы | выполнения] @which при @start-number (явля* | будет) @target |
		[@whereby] [@able] (@turn @start-number | @start-number [@able] @turn) в @target |
		[@whereby] (из @start-number [@able] получ* @target | [@able] получ* (@target из @start-number | из @start-number @target) | [вед*] из @start-number в @target)`},
	{Name: "whereby", Pattern: `@which | (с помощью | при помощи | в результате выполнения) @which [@executor]`},
	{Name: "able", Pattern: `можно | может | позволя*`},

	{Name: "code", Pattern: `(# | @word) {@tight (# | @word)}`},
	{Name: "link", Pattern: `[и | но | а] [при этом | причем | также] [так (что | чтобы) | таких что | если | @given]`},
	{Name: "track", Pattern: `[у @which | для @which | в @which | их] траектори~ [вычислени~ | выполнения] [[эт~ | так~] программ~ | @which | @executor]`},
	{Name: "running", Pattern: `в (процессе | ходе) (выполнения | вычислений | работы) [программы] [на экране]`},
	{Name: "visits", Pattern: `[обязательно] [должна | будет] [обязательно] (содерж* [в себе] | включ* [в себя] | проход* через | пройти через)`},
	{Name: "necessarily", Pattern: `[должна | будет] обязательно`},
	{Name: "noun", Pattern: `@numbers | значени~`},
	{Name: "list", Pattern: `[@noun] n=@integer {[и | а также] [через] [@noun] n=@integer}`},
	{Name: "each", Pattern: `[и | кажд~ из] @list | как [через] @list так и [через] @list`},
	{Name: "none", Pattern: `@list | ни [через] [@numbers] n=@integer {ни [через] [@numbers] n=@integer} | ни [через] #1 из @list`},
	{Name: "occurs", Pattern: `есть | име* | встреча* | присутству* | содерж* | появля* | появи*`},
	{Name: "passing", Pattern: `through=(@occurs @each) | avoid=((нет | отсутству* | [ни разу | никогда] не @occurs) @none)`},
	{Name: "member", Pattern: `through=(@list [обязательно] (вход* | @occurs) [в @track]) | avoid=(@list (не (вход* | @occurs) | отсутству*) [в @track | в нее | в ней])`},
	{Name: "either", Pattern: `[либо | или] [@numbers] n=@integer (либо | или) [через] [@numbers] n=@integer`},
	{Name: "both", Pattern: `одновременно | сразу | вместе`},
	{Name: "clause", Pattern: `through=(@visits [одновременно | оба] @each [одновременно]) |
		avoid=(не !@necessarily (@visits | [должна] проход* &ни) @none | (обход* | минует | избега*) @list) |
		notboth=(не !@necessarily @visits (@both @list | @list @both)) |
		either=(@visits @either [но не (оба | через оба) [эт~] [числа] [@both] :one | или оба [эт~] [числа] :any]) |
		either=(@visits (ровно #1 :one | только #1 :one | хотя бы #1 :any) из @list)`},
}

var phrases = []exam.Phrase[facts]{
	{Pattern: `@executor (@turn | работает с) [цел~ | натуральн~] числ~ [@screen]`},
	{Pattern: `@executor работает только с (натуральными | целыми положительными) числами`, Action: func(f *facts, m exam.Match) { f.natural = m }},
	{Pattern: `@heading`, Action: (*facts).heading},
	{Pattern: `@label command=(@command [(и | а затем | затем) (@plus plus=# | @minus minus=#)])`, Action: (*facts).labelled},
	{Pattern: `@heading command=@command {['.'] [и] command=@command}`, Action: (*facts).unlabelled},
	{Pattern: `@which-command command=(@command | @elided | @mapping)`, Action: (*facts).described},
	{Pattern: `при делении @dropped`, Action: func(f *facts, m exam.Match) { f.division.Fill(m, divide) }},
	{Pattern: `деление (выполня* | возможно | примен*) @exactly`, Action: (*facts).exactDivision},

	{Pattern: `@howmany @ends`, Action: (*facts).question},
	{Pattern: `@link @track @clause {@link [@track | она] @clause} [а avoid=([через] @list не (содержит | проходит | включает)) @end]`, Action: (*facts).clauses},
	{Pattern: `@link [@which] (through=([проход*] через @list) | avoid=((минуя | не проход* через | не получая [при этом | @running]) @list))`, Action: (*facts).clauses},
	{Pattern: `@link (в @track | @running) @passing {@link @passing}`, Action: (*facts).clauses},
	{Pattern: `@link [@which] (through=(содерж* в @track @each) | avoid=(не содерж* в @track @none))`, Action: (*facts).clauses},
	{Pattern: `@link &(@list [не | обязательно] @word в @track) @member {@link @member}`, Action: (*facts).clauses},

	{Pattern: `программ~ [для (@executor | @name) | @executor] [это | называ*] [люб~] последовательность [его | этих] команд [каждая из @which изменяет число]`},
	{Pattern: `[под] @track [это | называ* | понима*] (последовательност~ результатов выполнения всех [ее] команд [программы] |
		(числа | последовательност~ чисел) [@which] получ* после [выполнения] каждой команды [программы])`},
	{Pattern: `например для программы @code при @start-number @track ([будет] состо* из | содержит | будет [следующей | такой] | имеет вид) (@list | {@fraction})`},
	{Pattern: `например [если [в начальный момент] на экране [находится | записано] число @integer то] программа @code [последовательно] @turn (его | @start-number) в @list`},
	{Pattern: `@write [[только] [одно] [целое] число] @count [@this] программ @end`},
	{Pattern: `траектория должна содержать (оба | все) @this числа`, Action: (*facts).allRequired},
}
