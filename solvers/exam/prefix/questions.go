package prefix

import (
	"egebot/solvers/grammar"
)

var targets = measured.Rules([]grammar.Rule[target]{{
	Pattern:  `(слов~ | словосочетани~ | фраз~ | сообщени~ | последовательност~ [букв | символов] | текст~ | строк~) w:Spelling`,
	Build:    func(p grammar.Parts) (target, error) { return target{Scope: inWord, Letters: spelling.Of(p, "w")}, nil },
	Examples: []string{"слова КОЛОКОЛ", "слова «мама»"},
}, {
	Pattern: `[n:Number] [Signs] l:Letters [Sign]`,
	Build: func(p grammar.Parts) (target, error) {
		return target{Scope: listed, Letters: letterList.Of(p, "l"), Size: p.Number("n")}, nil
	},
	Examples: []string{"букв Д и Е", "красного цвета"},
}, {
	Pattern: `[всех] ([n:Number] Rest | Rest n:Number) (Sign [алфавита] | CodeWord) [l:Letters]
		| [всех] [n:Number] Sign (CodeWord которых | для которых CodeWord) (неизвестн~ | не (известн~ | задан~))`,
	Build: func(p grammar.Parts) (target, error) {
		return target{Scope: uncoded, Letters: letterList.Of(p, "l"), Size: p.Number("n")}, nil
	},
	Examples: []string{"четырёх оставшихся букв"},
}, {
	Pattern:  `n:Ordinal Sign`,
	Build:    func(p grammar.Parts) (target, error) { return target{Scope: last, Size: p.Number("n")}, nil },
	Examples: []string{"десятой буквы"},
}, {
	Pattern: `всех [n:Number] (Sign [алфавита | набора] | CodeWord) [l:Letters]`,
	Build: func(p grammar.Parts) (target, error) {
		return target{Scope: everyLetter, Letters: letterList.Of(p, "l"), Size: p.Number("n")}, nil
	},
	Examples: []string{"всех пяти букв"},
}, {
	Pattern: `(эт~ | всего | так~ | данн~) (сообщени~ | текст~)`,
	Build:   grammar.Is(target{Scope: inMessage}), Examples: []string{"этого сообщения"},
}, {
	Pattern: `(эт~ | данн~) слов~ !Spelling | (этого | полученного) кода End`,
	Build:   grammar.Is(target{Scope: thatWord}), Examples: []string{"этого слова"},
}})

var ties = grammar.Join(grammar.Synonyms(map[string]string{
	"Value": `[числов~ | численн~ | двоичн~] значени~`,
	"Several": `если ([так~ | подходящ~ | возможн~] (CodeWord | слов | вариантов | ответов)
		[окажется | будет | может быть | существует | найдется] (несколько | больше 1)
		| их несколько | (существует | есть | найдется | подходит | возможно | возможны)
		несколько [так~ | подходящ~] (CodeWord | слов | вариантов))
		[то]`,
	"Choose": `Write | Put | выберите | выбери`,
	"One":    `[тот | то] [из них] [CodeWord | слово | вариант] [из них]`,
	"Having": `с | [котор~] (имеет | имеющ~) | у которого`,
}), tieBreak.Rules([]grammar.Rule[tie]{{
	Pattern: `наименьш~ | минимальн~ | меньш~`, Build: grammar.Is(least), Examples: []string{"наименьшим"},
}, {
	Pattern: `наибольш~ | максимальн~ | больш~`, Build: grammar.Is(greatest), Examples: []string{"максимальное"},
}}), sentence.Rules([]rule{{
	Pattern: `[Several | из (нескольких | всех) [так~ | подходящ~] (CodeWord | вариантов)] Choose One
		(Having t:Tie Value | (Value которого | у которого Value | чье Value) [будет | является] t:Tie
		| [котор~] t:Tie по (Value | величине) | [котор~] (соответству* | соответствующ~) t:Tie [двоичному] числу)
		| Several Choose t:Tie [CodeWord | из них] [по Value] | (с | имеющ~) t:Tie Value`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Tie: tieBreak.Of(p, "t")}, nil },
	Examples: []string{"Если таких кодов несколько, укажите код с наименьшим числовым значением"},
}}))

func askLength(p grammar.Parts) (facts, error) {
	return facts{Lengths: []target{measured.Of(p, "t")}, Minimal: p.Has("least")}, nil
}

var questions = grammar.Join(grammar.Synonyms(map[string]string{
	"Encoded": `[полученн~] ((закодированн~ | кодов~ | двоичн~ | битов~) (последовательност~ | сообщени~ | запис~ | представлени~ | строк~)
		| CodeWord | закодированн~)`,
	// Encoding leads from a code to what it stands for.
	"Encoding": `кодирующ~ | соответствующ~ | котор~ [можно | может быть | будет] (Coded | соответству*) | полученн~ при кодировании`,
	"Takes":    `[будет | будут | может | могут] (займет | занима* | занять | содерж* | име* | быть | получи* | состо*) | будет`,
	"InBits":   `в (битах | двоичных знаках)`,
}), sentence.Rules([]rule{{
	Pattern: `What (Least [по длине] (CodeWord | слово) | [Possible] CodeWord Least длины | Least из возможных CodeWord)
		[[котор~] (можно | может быть) (Used | Coded) | [котор~] может (иметь | получить | соответствовать | быть) | подойдет
		| [котор~] (нужно | надо | следует) Used]
		[Coding | для | у] t:Target
		| What CodeWord (нужно | надо | следует | можно) Used [Coding | для] t:Target чтобы [Code Obeys условию фано и [при этом]]
		(длина [этого] CodeWord | его длина | оно) был~ Least
		| What [Possible] CodeWord [Coding | для] t:Target [Having] Least длин~
		| как (нужно | надо | следует) Coded t:Target чтобы длина [ее | его] CodeWord была Least
		| как~ Least CodeWord [может быть] (у | для) t:Target
		| [Find] каким Least CodeWord (можно | может быть) Coded t:Target
		| Find каким CodeWord (можно | может быть | должна быть) Coded t:Target . [Code Allows [свойству] Unique .]
		(Several | если можно использовать более 1 CodeWord) Choose Least [из них]`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Shortest: []target{measured.Of(p, "t")}}, nil },
	Examples: []string{"Укажите кратчайшее возможное кодовое слово для буквы Ж", "Найдите код минимальной длины для буквы В"},
}, {
	Pattern: `(What [least:Least] (количеств~ | числ~) | [Find] (сколько | из скольких) [least:([как] минимум)]) Bits [least:([как] минимум)]
		[котор~] ([Needed] (Coding | для | на | чтобы Coded) | можно Coded
		| (Takes | [Takes] в) [least:Least] [Encoded | (сообщени~ | последовательност~) &Encoding] [Encoding | для]) t:Target`,
	Build: askLength,
	Examples: []string{
		"Какое наименьшее количество двоичных знаков потребуется для кодирования слова КОРА",
		"Сколько бит будет в самом коротком коде слова КОРА",
	},
}, {
	Pattern: `What [least:Least] (Sum | длин~) [InBits] [Takes] [у] [least:Least] [Encoded | (сообщени~ | последовательност~) &Encoding]
		[Encoding | Coding | для | у] t:Target [после кодирования] [InBits]`,
	Build:    askLength,
	Examples: []string{"Найдите наименьшую возможную суммарную длину всех кодовых слов", "Какую наименьшую длину может иметь код слова СТОЛ"},
}, {
	Pattern:  `(What CodeWord [соответствует | будет у | имеет | для] | как [будет] Coded) (слову | слова | слово) w:Spelling`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Spelt: spelling.Of(p, "w")}, nil },
	Examples: []string{"Какой код соответствует слову ТОК"},
}, {
	Pattern: `What [least:Least] [общ~] длин~ [InBits] закодированного сообщения [InBits] End | какова она InBits`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Lengths: []target{{Scope: inMessage}}, Minimal: p.Has("least")}, nil
	},
	Examples: []string{"Найдите наименьшую длину закодированного сообщения"},
}, {
	Pattern: `(t:Target [Needed] Coded | [Needed] Coded t:Target) [с помощью | использ*]
		(Encoded least:Least длины | least:Least (количеств~ | числ~) Bits)
		. (What ([эту | его | ее | полученную] длину [[полученн~] Encoded] | [это] (количество | число) [Bits])
		| сколько Bits [для этого | при этом] (Needed | получилось | Takes [оно])) End`,
	Build: askLength, Examples: []string{"Слово КОТ записано кодом минимальной длины. Укажите эту длину"},
}, {
	Pattern: `[[CodeWord [для]] Rest Sign (Coded | Used | подобра*) | CodeWord (Used | подобра*)] [так | таким образом] [чтобы | что]
		(слов~ w:Spelling (имел~ | имеет | получил~) (CodeWord Least длины | Least CodeWord)
		| слов~ w:Spelling [было] (Coded | занимал~ | содержал~) Least (количеств~ | числ~) Bits
		| (длина Encoded | Encoded) слова w:Spelling (был~ | оказал~ | оказался | оказалась) (Least | как можно (короче | меньше)))
		| (Find | подберите | выберите) так~ CodeWord (при которых | чтобы) длина Encoded слова w:Spelling [был~ | будет] Least`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Word: spelling.Of(p, "w"), Minimal: true}, nil },
	Examples: []string{"Остальные буквы закодировали так, чтобы слово КОКОС имело код наименьшей длины"},
}, {
	Pattern: `[оно | слово | это слово | они] [было] Coded [кодом с | с помощью | с использованием] Least (количеством | числом) Bits
		| [котор~] позвол* получить Least длину закодированного сообщения 
		| ((его | ее | их) (длина | код) | [общая] длина закодированного сообщения) [должна быть | должен быть | был~]
		(Least | как можно (меньше | короче))`,
	Build: grammar.Is(facts{Minimal: true}), Examples: []string{"оно закодировано минимально возможным количеством двоичных знаков"},
}}))
