package substring

import "egebot/solvers/grammar"

const sentence grammar.Category[facts] = "Sentence"

type rule = grammar.Rule[facts]

var questions = grammar.Join(grammar.Synonyms(map[string]string{
	// Symbol is an item of the file's alphabet, which changes nothing: the file itself is read.
	"Symbol": `[Chars [Latin] | цифр~] Literal [(… | Dash | . . [.]) Literal] | Class [от Literal до Literal] | Signs [Operations] | Chars Latin | Latin
		| (цифр~ | символ~) Base системы [счисления] | Base цифр~ | [знак~] [арифметических] (операций | действий) [Operations]
		| знак~ Operations | символ~ обозначающ~ (Signs | Class) | …
		| Class от Literal до Literal включительно | (заглавн~ | прописн~ | латинск~) символ~ [Latin]`,
	"Operations": `(сложения | вычитания | умножения) {[и] (сложения | вычитания | умножения)}`,
	"Symbols":    `[только | лишь] [из] Symbol {[и | а также | или] [из] Symbol}`,
	"Size":       `[всего | длиной] [из] не (более | больше) [чем] [из] Number [Super | ^ Number] [символов]`,
	"Contents": `(состоит | состоящ~ | содерж* | записан~ | наход*) 
		[[1] [длинн~] (строк~ | последовательность | цепочк~ | набор) [символов] [состоящ~ | составленн~ | которая состоит]]
		 (Size [Symbols] | Symbols [Size])`,
	"Measure": `Count [InRow] (Chars | цифр) [InRow] | длин~`,
}), sentence.Rules([]rule{{
	Pattern: `Start ([дан] [прилагаемый | входной] [текстовый] файл [FileName] [который] | InFile) 
		[в [1] (строчку | строку)] Contents {[и] Contents | среди которых (есть | встречаются | могут быть) Symbols} End`,
	Examples: []string{
		"Текстовый файл состоит из символов T, U, V и W",
		"Файл 24.txt состоит не более чем из 10^6 символов и содержит только цифры 0, 7 и знаки «-», «*»",
	},
	NearMisses: []string{"Файл содержит несколько строк", "Файл содержит строчные буквы"},
}, {
	Pattern: `Start (для выполнения [этого] задания (следует | необходимо | нужно | требуется | надо) (написать | составить) программу
		| гарантируется (наличие (такой | искомой) Stretch | что [InFile] [есть | существует] [хотя бы 1]
			(так~ | искомая | подходящ~) Stretch [InFile] [существует | есть | найдется | имеется])
		| хотя бы 1 (такая Stretch | символ Literal) (находится | есть) (в последовательности | InFile)
		| ниже приведен файл который необходимо обработать с помощью данного алгоритма) End`,
	Examples: []string{"Для выполнения этого задания следует написать программу", "Гарантируется, что такая подстрока существует"},
}, {
	Pattern: `[InFile] (Find | какова | чему равна | напишите программу которая (находит | определяет)) [InFile] (
			(Most | least:Least) (длин~ [Stretch] [[из] [InRow] Chars [InRow]] | Count [InRow] Chars [InRow] [в Stretch [Chars | текста]] [длину Stretch])
			| (длин~ | Count Chars в) (сам~ (длинн~ | least:коротк~) | Most | least:(Least | кратчайш~)) Stretch [[из] [InRow] Chars [InRow]]
			| (сам~ (длинн~ | least:коротк~) Stretch [[из] [InRow] Chars] 
				| Stretch [[из] [InRow] Chars] (Most | least:Least) длины [[из] InRow Chars])
			| Stretch из (Most | least:Least) Count [InRow] Chars [InRow]
		) [InFile] [в которой &:]`,
	Build: func(p grammar.Parts) (facts, error) {
		if p.Has("least") {
			return facts{Shortest: yes}, nil
		}
		return facts{Shortest: no}, nil
	},
	Examples: []string{
		"Определите в прилагаемом файле минимальное количество идущих подряд символов (длину непрерывной подпоследовательности)",
		"Найдите длину самой длинной цепочки",
	},
	NearMisses: []string{"Найдите количество подстрок"},
}, {
	Pattern: `Write [[только] [1] [целое] число] (Count (символов | значащих цифр) [значащих цифр в записи числа] | [ее | его | найденную] длину)
		[[в] [This] (Stretch | выражени~ | записи | числ~)] End`,
	Build:      grammar.Is(facts{InCharacters: true}),
	Examples:   []string{"В ответе запишите число – количество символов в найденной последовательности"},
	NearMisses: []string{"В ответе запишите количество букв"},
}, {
	Pattern: `(например | пример | так) (в | для) (строк~ | последовательности) text:Sample
		[есть Number подходящ~ Stretch Sample {(, | и) Sample} .]
		([правильн~] ответ~ | (Most | Least | искомая) длина) [будет | равен | равна | является] [число] [Dash] n:Number End`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Example: &example{sampleOf.Of(p, "text"), int(p.Number("n"))}}, nil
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
