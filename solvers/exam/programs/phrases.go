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
	{Name: "marked", Pattern: `[@which] (присвоен~ | обознач* | пронумерован~) [латинск~ | заглавн~ латинск~] [номер~ | букв~ | цифр~]`},
	{Name: "heading", Pattern: `(у (@executor | него | @name | @which) [есть | име*] | [@executor | он] (име* | уме* выполнять | может выполнять | выполня*) |
		систем~ команд @executor [состоит из | включает]) [всего] [следующ~ | так~] [count=#] команд~ [@marked] | @start команд~ [@executor]`},
	{Name: "letter", Pattern: `а | б | в | с | г | d | д | е`},
	{Name: "label", Pattern: `label=(# | @letter) ['.']`},

	{Name: "plus", Pattern: `прибав* | добав*`},
	{Name: "dropped", Pattern: `нацело | целочисленно | [с] (отбрас* | отброс*) остатк~ | (отбрас* | отброс*) остаток | [при этом] остаток [от деления] отбрас* |
		с округлением вниз | округляя вниз`},
	{Name: "exactly", Pattern: `[только] (если | когда) [@it | оно] ((дел* [@whole] на | кратно) divisor=# [@whole] | четно~ :even | четн~ :even | дел* @whole)`},
	{Name: "split", Pattern: `(раздел* | подел* | дел*) [@it] [@dropped :floor] [@it] на by=# | уменьш* [@it] в by=# раз~`},
	{Name: "command", Pattern: `(@plus [к (@it | нему)] | увелич* [@it] на | '+') by=# [[к] @it | к нему] :add |
		((вычесть | вычти | вычит* | отним* | отнять) [(из | от) (@it | него)] | уменьш* [@it] на | '-' @tight) by=# [[из] @it | из него] :subtract |
		((умнож* | домнож*) [@it] на by=# [@it] | увелич* [@it] в by=# раз~ | '*' by=# | (удво* | удва* | удвой) [@it] :double | (утро* | утра* | утрой) [@it] :triple) :multiply |
		(возвести | возвед* | возвод*) [@it] в (квадрат :double | куб :triple | степень by=(#2 | #3) | by=(%2 | %3) степень) :raise |
		((найти | найди | наход* | взять | возьми | бер* | вычисл* | замен* [@it] на) цел~ част~ от деления [@it] на | '//') by=# :divide :floor |
		@split {@dropped :floor | @exactly :exact} :divide | @exactly [то] @split :divide :exact`},
	{Name: "which-command", Pattern: `[а | и] (выполняя [команду] nth=% [из них | команду] [@executor] | nth=% [из них | команда | из [этих] команд] |
		команда [номер] nth=(# | @letter))`},

	{Name: "programs", Pattern: `{так~ | различн~ | разн~ | существующ~ | возможн~ | всех} программ [для @executor | @executor]`},
	{Name: "exist", Pattern: `существует | есть | имеется | можно (составить | написать)`},
	{Name: "howmany", Pattern: `[@find] (сколько [всего] [@exist] @programs [@exist] | каково @count @programs) | (@find | чему равно) [общее] @count @programs`},
	{Name: "start-number", Pattern: `[исходн~ | начальн~] [числ~] start=@integer`},
	{Name: "target", Pattern: `[конечн~] [числ~] target=@integer`},
	{Name: "turn", Pattern: `преобразу* | преобразов* | перевод* | превращ*`},
	{Name: "ends", Pattern: `(для | в результате [выполнения | работы]) @which при @start-number (результатом [работы] (явля* | будет) | получ*) @target |
		[@which] (@turn @start-number | @start-number @turn) в @target |
		[@which | с помощью @which] (из @start-number [можно] получ* @target | [можно] получ* @target из @start-number | [вед*] из @start-number в @target)`},

	{Name: "link", Pattern: `[и | но | а] [при этом | причем | также | так что | таких что | если | @given]`},
	{Name: "track", Pattern: `[у @which | для @which | в @which | их] траектори~ [вычислени~] [[эт~ | так~] программ~ | @which | @executor]`},
	{Name: "visits", Pattern: `[обязательно] [должна] (содерж* [в себе] | включ* [в себя] | проход* через | пройти через)`},
	{Name: "list", Pattern: `[@numbers] n=@integer {[и] [через] [@numbers] n=@integer}`},
	{Name: "either", Pattern: `[либо | или] [@numbers] n=@integer (либо | или) [через] [@numbers] n=@integer`},
	{Name: "both", Pattern: `одновременно | сразу | вместе`},
	{Name: "clause", Pattern: `through=(@visits [одновременно | оба] @list [одновременно]) |
		avoid=(не @visits (@list | ни [@numbers] n=@integer {ни [@numbers] n=@integer} | ни одного из @list)) |
		notboth=(не @visits (@both @list | @list @both)) |
		either=(@visits @either [но не (оба | через оба) [эт~] [числа] [@both] :one | или оба [эт~] [числа] :any]) |
		either=(@visits (ровно #1 :one | только #1 :one | хотя бы #1 :any) из @list)`},
}

var phrases = []exam.Phrase[facts]{
	{Pattern: `@executor (@turn | работает с) [цел~ | натуральн~] числ~ [@screen]`},
	{Pattern: `@heading`, Action: (*facts).heading},
	{Pattern: `@label command=(@command [(и | а затем | затем) @plus plus=#])`, Action: (*facts).labelled},
	{Pattern: `@heading command=@command {['.'] [и] command=@command}`, Action: (*facts).unlabelled},
	{Pattern: `@which-command command=@command`, Action: (*facts).described},
	{Pattern: `при делении @dropped`, Action: func(f *facts, m exam.Match) { f.division.Fill(m, divide) }},
	{Pattern: `деление (выполня* | возможно | примен*) @exactly`, Action: (*facts).exactDivision},

	{Pattern: `@howmany @ends`, Action: (*facts).question},
	{Pattern: `@link @track @clause {@link [@track | она] @clause}`, Action: (*facts).clauses},
	{Pattern: `@link [@which] (through=([проход*] через @list) | avoid=((минуя | не проход* через) @list))`, Action: (*facts).clauses},
	{Pattern: `@link в @track (through=((есть | встреча*) @list) | avoid=((нет | не встреча*) @list))`, Action: (*facts).clauses},

	{Pattern: `программ~ [для (@executor | @name) | @executor] [это | называ*] [люб~] последовательность [его | этих] команд [каждая из @which изменяет число]`},
	{Pattern: `[под] @track [это | называ* | понима*] (последовательност~ результатов выполнения всех [ее] команд [программы] |
		числа @which получ* после каждой команды)`},
	{Pattern: `например для программы (# | @word) {@tight (# | @word)} при @start-number
		@track ([будет] состо* из | содержит) (@list | {@fraction})`},
	{Pattern: `траектория должна содержать (оба | все) @this числа`},
}
