package substring

import "egebot/solvers/grammar"

const (
	sentence grammar.Category[facts] = "Sentence"
	// members is what the question says that the stretch is made of.
	members grammar.Category[class] = "Members"
)

type rule = grammar.Rule[facts]

var questions = grammar.Join(grammar.Synonyms(map[string]string{
	// Symbol is an item of the file's alphabet, which changes nothing: the file itself is read.
	"Symbol": `[Chars [Latin] | [арабск~ | десятичн~] цифр~] Literal [(… | Dash | - | . . [.]) Literal]
		| Class [от Literal до Literal [включительно]]
		| Signs [Operations] | Chars Latin | Latin | (цифр~ | символ~) Base системы [счисления]
		| [знак~] [арифметических] (операций | действий) [Operations]
		| знак~ Operations | символ~ обозначающ~ (Signs | Class) | … | . . . | (Upper | латинск~) символ~ [Latin] | набор~ [символов] &Literal`,
	"Operations": `(сложени~ | вычитани~ | умножени~) {[и] (сложени~ | вычитани~ | умножени~)}`,
	"Symbols":    `[только | лишь | исключительно] [из] Symbol {[и | а также | или] [из] Symbol}`,
	"Size":       `[всего | длиной | длины] [из] (не (более | больше) [чем] | до) [из] Number [Super | ^ Number] [символов]`,
	"Text":       `[1 | единственн~] [длинн~] (строк~ | последовательность | цепочк~ | набор | текст) [символов]`,
	"MadeOf":     `состоящ~ | составленн~ | содержащ~ | (которая | который) (состоит | содержит) | в которой (есть | встречаются)`,
	"Contents": `(состоит | состоящ~ | содерж* | записан~ | наход* | хранится | дан~ | есть | встречаются | могут встречаться)
		([Text [MadeOf]] (Size [[MadeOf] Symbols] | Symbols [Size]) | Text)`,
	"Length":   `длин~ | Count символов в`,
	"Longest":  `сам~ (длинн~ | больш~) | длиннейш~ | Most [по длине]`,
	"Shortest": `сам~ (коротк~ | маленьк~) | кратчайш~ | Least [по длине]`,
	"Seek": `[InFile] (Find | какова | чему равна | каково | чему равно | сколько символов (содержит | в) &(Longest | Shortest)
		| (напишите | составьте) программу которая (находит | определяет | найдет))
		[InFile]`,
}), members.Rules([]grammar.Rule[class]{
	grammar.Means(alphabet, `[InRow] (символ~ | знак~) [Whole] [InRow]`, "идущих подряд символов"),
	{Pattern: `[InRow] c:Class [InRow]`, Build: kind.From("c"), Examples: []string{"чётных цифр, идущих подряд"}},
}), sentence.Rules([]rule{{
	Pattern: `Start ([дан | имеется] [прилагаемый | входной] [текстовый] файл [FileName] [который] | InFile | [эта] строка [InFile | файла])
		[в [1] (строчку | строку)] Contents {[и] Contents | среди которых (есть | встречаются | могут быть) Symbols} End
		| Start (дана | имеется) Text MadeOf Symbols [[в] файл~ [FileName]] End
		| Start длина (строки | файла) не (превышает | более | больше) Number [Super | ^ Number] [символов] End`,
	Examples: []string{
		"Текстовый файл состоит из символов T, U, V и W",
		"Файл 24.txt состоит не более чем из 10^6 символов и содержит только цифры 0, 7 и знаки «-», «*»",
	},
	NearMisses: []string{"Файл содержит несколько строк", "Файл содержит строчные буквы"},
}, {
	Pattern: `Start (для выполнения [этого] задания (следует | необходимо | нужно | требуется | надо) (написать | составить) программу
		| [эти] Group могут (идти | следовать | располагаться) AnyOrder
		| ([искомая] Stretch | она) может (начинаться и заканчиваться (любым символом | любыми символами)
			| (включать | содержать) (повторяющиеся (цифры | буквы | символы) и | [и] [любые]) другие (символы | буквы))
		| гарантируется (наличие (такой | искомой) Stretch | что [InFile] [есть | существует] [хотя бы 1]
			(так~ | искомая | подходящ~) Stretch [InFile] [существует | есть | найдется | имеется])
		| хотя бы 1 (такая Stretch | символ Literal) (находится | есть) (в последовательности | InFile)
		| ниже приведен файл который необходимо обработать с помощью данного алгоритма) End`,
	Examples: []string{"Для выполнения этого задания следует написать программу", "Гарантируется, что такая подстрока существует"},
}, {
	Pattern: `Seek (
			(Most | least:Least) (длин~ [Stretch] [[из] of:Members]
				| Count &(InRow | Class InRow | символ~ | знак~) of:Members [в Stretch [символов]] [длин~ Stretch])
			| [Length] (Longest | least:Shortest) Stretch [[из] of:Members]
			| [длину] Stretch [[из] of:Members] (Most | least:Least) длины [[из] of:Members]
			| [длину] Stretch (из | состоящ~ из | содержащ~) (Most | least:Least) Count &(InRow | Class InRow | символ~) of:Members
		) [InFile] [в которой &:]`,
	Build: func(p grammar.Parts) (facts, error) {
		f := facts{Shortest: no, Of: members.Of(p, "of")}
		if p.Has("least") {
			f.Shortest = yes
		}
		if len(members.All(p, "of")) > 1 {
			return f, grammar.ErrNoSense
		}
		return f, nil
	},
	Examples: []string{
		"Определите в прилагаемом файле минимальное количество идущих подряд символов (длину непрерывной подпоследовательности)",
		"Найдите длину самой длинной цепочки",
	},
	NearMisses: []string{"Найдите количество подстрок", "Найдите наибольшее количество гласных в подстроке"},
}, {
	Pattern: `[и] (Write | Find &(ее | его)) [[только] [1] [целое] число] (Count (символов | [значащих] цифр) [значащих цифр в записи числа]
		| [ее | его | найденную | искомую] длину) [[в] [This | искомой] (Stretch | выражени~ | записи | числ~)
		| в (ней | нем)] [в символах] End`,
	Build:      grammar.Is(facts{InCharacters: true}),
	Examples:   []string{"В ответе запишите число – количество символов в найденной последовательности"},
	NearMisses: []string{"В ответе запишите количество букв"},
}, {
	Pattern:  `Start (назовем | будем называть) Stretch [символов] Worthy если | Start Stretch (называется | считается) Worthy если`,
	Examples: []string{"Назовём подстроку хорошей, если"},
}, {
	Pattern: `[например] условию [задачи] удовлетворяют text:Sample {[или | и] text:Sample} [и т [.] (п | д)]`,
	Build: func(p grammar.Parts) (facts, error) {
		var f facts
		for _, text := range sampleOf.All(p, "text") {
			f.Examples = append(f.Examples, example{text, len(text)})
		}
		return f, nil
	},
	Examples: []string{"Например, условию удовлетворяют BCABC или ABCA и т. п."},
}, {
	Pattern: `(например | пример | так) (в | для) (строк~ | последовательности) text:Sample
		[есть Number подходящ~ Stretch Sample {(, | и) Sample} .]
		([правильн~] ответ~ | (Most | Least | искомая) длина) [будет | равен | равна | является] [число] [Dash] n:Number End`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Examples: []example{{sampleOf.Of(p, "text"), int(p.Number("n"))}}}, nil
	},
	Examples: []string{"Например, для строки AB1C ответом будет 2"},
}, {
	Pattern: `[примечание] [букв~] у (считается | является | считать | считайте | Dash) (гласн~ | other:согласн~) [букв~] End`,
	Build: func(p grammar.Parts) (facts, error) {
		if p.Has("other") {
			return facts{YIs: consonants}, nil
		}
		return facts{YIs: vowels}, nil
	},
	Examples: []string{"Буква Y считается согласной"},
}, {
	Pattern: `Start [примечание] [в латинском алфавите] (гласн~ [букв~] [Latin] [считаются | являются | это] list:Counted
		| list:Counted [это | считаются] гласн~ [букв~] [Latin]) [остальные [буквы] согласные] End`,
	Build: func(p grammar.Parts) (facts, error) {
		named := counted.Of(p, "list").Pieces
		switch c := named.at(0); {
		case named.width() != 1 || !vowels.within(c) || !c.within(vowels+"Y"):
			return facts{}, grammar.ErrNoSense
		case c.has('Y'):
			return facts{YIs: vowels}, nil
		}
		return facts{YIs: consonants}, nil
	},
	Examples: []string{"Гласными считаются буквы A, E, I, O, U, Y"}, NearMisses: []string{"Гласными считаются буквы A, B"},
}}))
