package measure

import "egebot/solvers/grammar"

// The roles of what is said about the answer.
const (
	AnswerUnit Role = "answer-unit"
	RoundDown  Role = "down"
	RoundUp    Role = "up"
	// RoundNearest may have an amount, of which the answer is a multiple.
	RoundNearest Role = "nearest"
)

var answers = grammar.Join(grammar.Synonyms(map[string]string{
	"Answer": `[This | получившееся | получившийся] (ответ | результат | значение | число)`,
	"Round": `[при необходимости | [если] Answer (дробный | нецелый | получится (дробным | нецелым))]
		([Answer] [Needed] округл* [Answer] | округл* его | Write [целое] [его | Answer] (округл* | округленн~) [его])`,
	"Bare":    `Write [только | лишь] [1] [целое | натуральное | полученное] (число | значение)`,
	"ToWhole": `до [ближайшего] (целого | целых) [числа | значения | количества]`,
}), grammar.Category[Unit]("AnyUnit").Rules([]grammar.Rule[Unit]{{
	Pattern: `u:(MemoryUnit | TimeUnit | FrequencyUnit)`, Build: memoryUnit.From("u"), Examples: []string{"минутах"},
}}), Table("InUnit",
	Gives(AnswerUnit, `[выраженн~] в [целых] !(секунду | минуту | час | сутки) u:AnyUnit !PerSecond`, "в Кбайт", "в минутах"),
	Gives(AnswerUnit, `'(' целое (число | количество) u:AnyUnit ')'`, "(целое число Мбайт)"),
), Table("Counted", Gives(AnswerUnit, `u:AnyUnit`, "минут")), Table(Clause,
	Says(`Bare [без [указания] единиц~ [измерения]]`, "В ответе укажите только целое число"),
	Says(`(единиц~ [измерения] | знак процента) [в ответе]
		((писать | указывать | записывать) не (нужно | надо | следует | требуется) | не (указывайте | пишите | указывать | писать))`,
		"единицу измерения писать не нужно"),
	Says(`([Answer] (Put | выразите) [Answer] | (Bare | Write) [только] [Answer | Volume] | ответ) f:InUnit`, "Ответ дайте в байтах"),
	Says(`(Bare | Write [только]) [[целое] (число | количество)] f:Counted`, "В ответе запишите целое число – количество байт"),
	Says(`1 (байт Is 8 бит~ | (кбайт | кб) Is 1024 байт~ | (мбайт | мб) Is 1024 (кбайт~ | кб) | (гбайт | гб) Is 1024 (мбайт~ | мб)
		| кгц Is 1000 гц)`, "1 Кбайт = 1024 байта"),
	Gives(RoundDown, `Write [только] целую часть [от] [[This | получившегося] (числа | результата | значения | ответа)]
		| дробную часть (отбросьте | отбросить)`, "В ответе укажите целую часть полученного числа"),
	Gives(RoundDown, `Round · вниз | в меньшую сторону | с недостатком | до [ближайшего] меньшего целого [числа] · [ToWhole [f:Counted]]`,
		"Ответ округлите вниз", "Результат округлите до целого в меньшую сторону"),
	Gives(RoundUp, `Round · вверх | в большую сторону | с избытком | до [ближайшего] большего целого [числа] · [ToWhole [f:Counted]]`,
		"Ответ округлите до большего целого числа"),
	Gives(RoundUp, `Write [число] минимальное целое (подходящее число | количество f:Counted [достаточное])`,
		"В качестве ответа укажите минимальное целое количество Мбайт, достаточное"),
	Gives(RoundNearest, `(Round | округленн~) ToWhole [f:Counted] [(по | согласно) правилам (математики | [математического] округления)]`,
		"Ответ округлите до целого"),
	Gives(RoundNearest, `Write ближайшее [к [This] (времени | размеру | объему | значению | результату | длительности) [записи | файла]]
		целое [число] [f:Counted] [кратное v:Count]`, "В ответе укажите ближайшее к размеру файла целое число, кратное 5"),
))
