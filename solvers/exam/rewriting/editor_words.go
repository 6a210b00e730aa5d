package rewriting

import (
	"regexp"
	"slices"
	"strings"

	"egebot/solvers/grammar"
)

const (
	// arguments is «(11, 2)» or «(11)».
	arguments   grammar.Category[[]string] = "Arguments"
	lookPhrase  grammar.Category[look]     = "Look"
	lookGroup   grammar.Category[[]look]   = "Looks"
	checkPhrase grammar.Category[check]    = "Check"
	replacement grammar.Category[step]     = "Replace"
	stepPhrase  grammar.Category[step]     = "Step"
)

var (
	argumentsPattern = regexp.MustCompile(`^\(([^()]{1,200})\)`)
	argumentPattern  = regexp.MustCompile(`^[0-9A-Z<>*?+=#]*$`)
)

func readArguments(text *grammar.Text, at int) []grammar.Match[[]string] {
	start := text.Tokens[at].Start
	found := argumentsPattern.FindStringSubmatch(text.Source[start:])
	if found == nil {
		return nil
	}
	texts := strings.Split(strings.ReplaceAll(found[1], ";", ","), ",")
	for i, each := range texts {
		texts[i] = lookAlikes.Replace(strings.Trim(strings.TrimSpace(each), `"'«»“”`))
		if !argumentPattern.MatchString(texts[i]) || texts[0] == "" {
			return nil
		}
	}
	return []grammar.Match[[]string]{{Value: texts, End: start + len(found[0])}}
}

func buildBranch(p grammar.Parts) (step, error) {
	return step{Action: branch, If: checkPhrase.Of(p, "if"), Body: stepPhrase.All(p, "then"), Otherwise: stepPhrase.All(p, "else")}, nil
}

var editorProgram = grammar.Join(arguments.Custom(readArguments), lookPhrase.Rules([]grammar.Rule[look]{{
	Pattern: `[not:не Unbroken] нашлось it:Arguments`,
	Build: func(p grammar.Parts) (look, error) {
		if texts := arguments.Of(p, "it"); len(texts) == 1 {
			return look{texts[0], p.Has("not")}, nil
		}
		return look{}, grammar.ErrNoSense
	},
	Examples: []string{"НЕ нашлось (00)"},
}}), lookGroup.Rules([]grammar.Rule[[]look]{{
	Pattern:  `look:Look {и look:Look}`,
	Build:    func(p grammar.Parts) ([]look, error) { return lookPhrase.All(p, "look"), nil },
	Examples: []string{"нашлось (1) И нашлось (2)"},
}}), checkPhrase.Rules([]grammar.Rule[check]{{
	Pattern: `group:Looks {или group:Looks}`,
	Build: func(p grammar.Parts) (check, error) {
		// A pattern steps over brackets, which would regroup «И» and «ИЛИ».
		c := check(lookGroup.All(p, "group"))
		looks, brackets := len(slices.Concat(c...)), strings.Count(p.Raw(""), ")")+strings.Count(p.Raw(""), "(")
		if len(c) > 1 && looks > len(c) && brackets > 2*looks {
			return nil, grammar.ErrNoSense
		}
		return c, nil
	},
	Examples:   []string{"нашлось (1) ИЛИ нашлось (2) И нашлось (3)"},
	NearMisses: []string{"(нашлось (1) ИЛИ нашлось (2)) И нашлось (3)", "НЕ (нашлось (1) ИЛИ нашлось (2))"},
}}), replacement.Rules([]grammar.Rule[step]{{
	Pattern: `заменить it:Arguments`,
	Build: func(p grammar.Parts) (step, error) {
		if texts := arguments.Of(p, "it"); len(texts) == 2 {
			return step{From: texts[0], To: texts[1]}, nil
		}
		return step{}, grammar.ErrNoSense
	},
	Examples: []string{"заменить (>1, 22>)"}, NearMisses: []string{"заменить (v, w)"},
}}), stepPhrase.Rules([]grammar.Rule[step]{{
	Pattern: `it:Replace`, Build: replacement.From("it"), Examples: []string{"заменить(11,2)"},
}, {
	Pattern: `пока if:Check do:Step {do:Step} конец пока`,
	Build: func(p grammar.Parts) (step, error) {
		return step{Action: loop, If: checkPhrase.Of(p, "if"), Body: stepPhrase.All(p, "do")}, nil
	},
	Examples: []string{"ПОКА нашлось (11) заменить (11, 2) КОНЕЦ ПОКА"},
}, {
	Pattern:  `если if:Check [то] then:Step {then:Step} [иначе else:Step {else:Step}] конец если`,
	Build:    buildBranch,
	Examples: []string{"ЕСЛИ нашлось (11) ТО заменить (11, 2) ИНАЧЕ заменить (2, 3) КОНЕЦ ЕСЛИ"},
}, {
	// With its end left out, a branch has single commands.
	Pattern:    `если if:Check [то] then:Replace [иначе else:Step] (&(конец пока | если) | !(Word | Number))`,
	Build:      buildBranch,
	Examples:   []string{"ЕСЛИ нашлось (11) ТО заменить (11, 2)"},
	NearMisses: []string{"ЕСЛИ нашлось (11) ТО заменить (11, 2) заменить (2, 3)"},
}}), sentence.Rules([]rule{{
	Pattern: `[начало] it:Step {it:Step} !Step [конец !(пока | если)]`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Program: &step{Body: stepPhrase.All(p, "it")}}, nil
	},
	Examples: []string{"НАЧАЛО ПОКА нашлось (11) заменить (11, 2) КОНЕЦ ПОКА КОНЕЦ"},
}}))

var editorWords = grammar.Synonyms(map[string]string{
	"Editor":    `[исполнител~] редактор~ | исполнител~`,
	"Replacing": `заменить v w`,
	"Which":     `(эта | первая | вторая | данная) команда | она | команда | первая | вторая`,
	"Item":      `[(а | б | 1 | 2) (')' | .)]`,
})

// editorPreamble has the sentences that define the Editor, in their published versions.
var editorPreamble = sentence.Rules([]rule{{
	Pattern:  `Editor получает на вход строку [цифр | символов] и (преобразовывает | преобразует | изменяет) ее`,
	Examples: []string{"Редактор получает на вход строку и изменяет её"},
}, {
	Pattern: `(Editor | он) (может выполнять | умеет выполнять | знает | выполняет) 2 команды
		| в (обеих командах | которых) v и w обозначают (цепочки | строки | последовательности) (цифр | символов)`,
	Examples: []string{"Редактор знает две команды", "в которых v и w обозначают строки цифр"},
}, {
	Pattern:  `Item [и] [команда] (Replacing | нашлось v)`,
	Examples: []string{"Б) нашлось (v)"},
}, {
	Pattern: `[Which] заменяет [в строке] (первое [слева] вхождение | самое левое вхождение | all:все вхождения)
		[цепочки] v на [цепочку] w`,
	Build:      func(p grammar.Parts) (facts, error) { return facts{Everywhere: new(p.Has("all"))}, nil },
	Examples:   []string{"заменяет самое левое вхождение v на w"},
	NearMisses: []string{"заменяет первое справа вхождение v на w"},
}, {
	Pattern: `например [выполнение команды | команда] it:Replace (преобразует | превращает) строку from:Literal в [строку] to:Literal`,
	Build: func(p grammar.Parts) (facts, error) {
		if it := replacement.Of(p, "it"); strings.Replace(literal.Of(p, "from"), it.From, it.To, 1) != literal.Of(p, "to") {
			return facts{}, grammar.ErrNoSense
		}
		return facts{}, nil
	},
	Examples:   []string{"Например, команда заменить (22, 7) превращает строку 12223 в 1723"},
	NearMisses: []string{"Например, команда заменить (22, 7) превращает строку 12223 в 1273"},
}, {
	Pattern: `если (в строке нет [вхождений] цепочки v | цепочки v в строке нет) [то]
		((Which | выполнение команды [Replacing]) не (меняет | изменяет) [эту] строку | строка не (меняется | изменяется))`,
	Examples: []string{"Если цепочки v в строке нет, строка не меняется"},
}, {
	Pattern:  `[Which] проверяет (встречается | есть) ли ([цепочка] v в строке [Editor] | в строке [цепочка] v)`,
	Examples: []string{"проверяет, есть ли в строке цепочка v"},
}, {
	Pattern: `если она встречается [то] [команда] возвращает [логическое] [значение] истина
		(в противном случае | иначе) [возвращает] [значение] ложь | строка [Editor] при этом не (изменяется | меняется)`,
	Examples: []string{"Если она встречается, возвращает «истина», иначе «ложь»"},
}, {
	Pattern:  `цикл пока условие последовательность команд конец пока выполняется пока условие истинно`,
	Examples: []string{"Цикл ПОКА условие последовательность команд КОНЕЦ ПОКА выполняется, пока условие истинно"},
}, {
	Pattern: `в конструкции если условие то команда 1 [иначе команда 2] конец если
		выполняется команда 1 если условие истинно [или команда 2 если условие ложно]`,
	Examples: []string{"В конструкции ЕСЛИ условие ТО команда1 КОНЕЦ ЕСЛИ выполняется команда1, если условие истинно"},
}, {
	Pattern: `[дана | ниже приведена | задана] [следующая] программа [работы] [для] [Editor | Machine] [имеет [следующий] вид] &(: | . | Line)
		| (Editor | Machine) (выполняет | выполнил~ | работает по | [была] дана) [следующ~] программ~
		| для (Editor | Machine) (дана | написана | составлена) [следующая] программа`,
	Examples: []string{"Дана программа:", "Редактор выполняет программу"},
}})
