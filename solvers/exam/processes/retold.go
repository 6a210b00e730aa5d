package processes

import "egebot/solvers/grammar"

// retoldRules read the short clauses of a task that is told in one's own words.
var retoldRules = grammar.Join(grammar.Synonyms(map[string]string{
	"Listing": `[там | тут | есть | дан~ | имеется | в File [Shown]]
		([параллельн~ | вычислительные] процессы | (несколько | n | набор) Process
		| (Table | табличк~ | список) [процессов | с процессами])
		{с зависимостями | (из | в) (File | Table)} | [Exercise] (про | на) [параллельн~] процессы`,
	"Columns": `[столбцы | колонки | со столбцами | его] Id [Process] [его | их | ее] (Length | время) [[в] Ms] [и]
		(от (кого | чего | каких [процессов]) [он] зависит | [его | их] зависимости | список зависимостей | Needs)`,
	"AtBest": `[как] минимум | минимально | самое (раннее | меньшее) | в лучшем случае | (раньше | быстрее) всего`,
	"AtMost": `максимум | максимально | макс | самое большее`,
}), sentence.Rules([]rule{{
	Pattern: `Opening (Listing [Columns] | [для каждого [Process] (Shown | известны)] Columns) Closing
		| Start (проект | программа) состоит из Process [(сведения | данные) о которых Shown в (File | Table) [Columns]]`,
	Examples:   []string{"процессы с зависимостями", "там таблица: id, время, от кого зависит"},
	NearMisses: []string{"таблица: время, id, от кого зависит"},
}, {
	Pattern: `(некоторые [Process | из них] | часть процессов | одни Process) (зависят | зависит) (от других | друг от друга)
		| [кажд~ | зависим~] процесс ([Can] [быть] Begins (только | лишь) (после | [тогда] когда | после того как)
		| (не Can | нельзя | не) Begins пока не
		| ждет [пока]) (Ends Awaited | Awaited Ends) | (Opening | если) независимые (могут Run | можно (выполнять | запускать)) Together`,
	Examples:   []string{"Процесс не может начаться, пока не завершатся все его предшественники", "Некоторые процессы зависят от других"},
	NearMisses: []string{"Процесс начинается только после завершения одного из предшественников"},
}, {
	Pattern: `Opening независимые Run Together`,
	Build:   grammar.Is(facts{PromptIndependents: true}), Examples: []string{"независимые идут параллельно"},
}, {
	Pattern: `Opening (Listing , [все | они] Begins Promptly | (все [процессы] | процессы | каждый [процесс]) Begins сразу Closing)
		| при (самом | наиболее) раннем (запуске | старте) [всех процессов | каждого процесса] Closing`,
	Build: grammar.Is(facts{Earliest: true}), Examples: []string{"процессы из файла, стартуют сразу как могут"},
}, {
	Pattern: `[Find] ((через | за) (сколько [Ms | времени] | какое время) AtBest [Ms] | AtBest (через | за) сколько [Ms | времени]
		| когда AtBest | сколько (AtBest (Ms | времени) | (Ms | времени) AtBest) (Needful (для | чтобы | на) | займет)
		| в какой Least момент [времени] | как (быстро | рано) &Can) q:Outcome
		| [Find] (когда | (через | за) сколько [Ms | времени]) q:Outcome AtBest`,
	Build: asking(facts{Best: true}), Examples: []string{"за сколько минимум всё выполнится", "когда самое раннее завершится процесс 3"},
}, {
	Pattern: `(Find | нужно | надо) [общее] время q:Outcome '(' Least ')' | Ask Shortest (выполнения | завершения | работы) End
		| Ask Length критического пути [(то есть | это) Shortest (выполнения | завершения | работы) All]`,
	Build: asking(facts{Best: true}), Examples: []string{"нужно время работы всех процессов (минимальное)"},
}, {
	Pattern: `[Find] (когда | (через | за) сколько | в какой момент [времени]) q:Outcome End`,
	Build:   asking(facts{}), Examples: []string{"когда закончится процесс 3"},
}, {
	Pattern: `[Find] (сколько (AtMost Process | Process AtMost) | какое Most Count Process) (Abreast | Together) End
		| Ask Most Count (Together [работающих | выполняемых | выполняющихся | идущих | активных] Process | Process Together) End`,
	Build: grammar.Is(facts{Question: &question{goal: peak}}), Examples: []string{"сколько максимум процессов идёт одновременно"},
}, {
	Pattern: `([Find] сколько ((AtMost (Ms | времени) | (Ms | времени) AtMost) подряд | (Ms | времени) подряд AtMost)
		| Ask Most (Length | Stretch) (когда | где))
		(Abreast q:Crowd | q:Crowd Abreast | [Will] Run q:Crowd Together | Together q:Crowd)`,
	Build: asking(facts{}), Examples: []string{"найти макс отрезок, когда одновременно 3 процесса"},
}}))
