package rewriting

import (
	"strings"

	"egebot/solvers/grammar"
)

const (
	// These are the preamble's notation: its sets, its table of placeholders, and a drawn tape.
	setNotation  grammar.Category[string] = "Set"
	emptyTable   grammar.Category[string] = "EmptyTable"
	drawnTape    grammar.Category[string] = "DrawnTape"
	stateName    grammar.Category[string] = "State"
	firstState   grammar.Category[string] = "FirstState"
	headPosition grammar.Category[start]  = "Position"
)

const indexed = `[aаq𝑎𝑞] ?_?\{?(?:[0-9₀-₉]|[nmkₙₘ] ?[-–−₋] ?[1₁]|[nmk])\}?`

var machineWords = grammar.Join(
	header.Custom(readHeader), tableRow.Custom(readRow), written(stateName, stateForm), written(firstState, `[qQ𝑞] ?_?\{?[0₀]\}?`),
	written(setNotation, `[AАQ]\s*=\s*\{(?:`+indexed+`|[\s\x{a0}\x{200b},.…])+\}`),
	written(emptyTable, `(?:`+indexed+`|[\s\x{a0}|.…])+команда(?:`+indexed+`|команда|[\s\x{a0}|.…])+`),
	written(drawnTape, `(?:(?:\.\.\.|…)[\s\x{a0}|]*)?(?:[λXZХ][\s\x{a0}|]+){3,}(?:\.\.\.|…|[▲↑\s\x{a0}|]|`+stateForm+`)*`),
	grammar.Synonyms(map[string]string{
		"Machine":  `[исполнител~] (мт | машин~ тьюринга) | исполнител~ | машин~`,
		"Head":     `(головк~ | каретк~) [Machine]`,
		"Lambda":   `'λ' | '𝜆'`,
		"Own":      `[Initial | записанн~ | эт~ | данн~] [двоичн~] (String | числ~ | запис~ [числа])`,
		"Of":       `[от] Own | от (нее | него | них)`,
		"To":       `(к | с | со) (Own | ней | нему | ним)`,
		"At":       `в | на | над | под`,
		"Cell":     `[пуст~ | свободн~] (ячейк~ | клетк~ | позици~) [ленты] | [пуст~] символ~ [Lambda]`,
		"Nearest":  `(ближайш~ | соседн~) [пуст~ | свободн~]`,
		"Directly": `сразу | непосредственно | вплотную`,
		"Meaning": `l [сдвиг] влево | r [сдвиг] вправо | s (стоп | остановка | останов | завершение работы)
			| Lambda [обозначает] пуст~ (символ~ | ячейк~)
			| n (нет (перемещения | сдвига) | отсутствие (сдвига | перемещения) | [остаться] на месте)`,
	}),
)

// beside has the wordings of the cell next to the string. Edge is the string's symbol on that hand.
func beside(hand, edge, past string) string {
	from := `(Of | To | [от] ` + edge + ` Sign [Own])`
	return `[At] Nearest ([To] [Cell] ` + hand + ` [` + from + `] [Cell] [Of] | [Cell] ` + past + ` ` + edge + ` Sign [Own])
		| At [%1] Cell [Placed] [Nearest | Directly] [To] ` + hand + ` ` + from + ` | At %1 ` + hand + ` ` + from + ` Cell
		| [At Cell] (Directly | на 1 Cell) (` + hand + ` ` + from + ` | ` + past + ` (Own | ` + edge + ` Sign [Own]))
		| ` + hand + ` Of At Nearest [To] Cell`
}

func atEnd(edge, ordinal string) string {
	return `[At] (((сам~ | крайн~) ` + edge + ` | ` + ordinal + `) [непуст~] (ячейк~ | Sign) Own
		| (сам~ | крайн~) ` + edge + ` непуст~ (ячейк~ | Sign)) [в ячейке с самым ` + edge + ` символом Glyph]`
}

func farOff(hand string) string {
	return `(на (неизвестном | некотором | произвольном) [ненулевом] расстоянии | где то) ` + hand + ` Of`
}

var positions = headPosition.Rules([]grammar.Rule[start]{
	grammar.Means(leftOfTape, beside("(слева | левее)", "(%1 | сам~ лев~)", "перед"), "в соседней ячейке слева от числа"),
	grammar.Means(rightOfTape, beside("(справа | правее)", "(последн~ | сам~ прав~)", "(за | после)"), "сразу за последним символом"),
	grammar.Means(onFirst, atEnd("лев~", "%1"), "над первым символом строки"),
	grammar.Means(onLast, atEnd("прав~", "последн~"), "в крайней правой ячейке строки"),
	grammar.Means(farLeft, farOff("(слева | левее)"), "на некотором расстоянии слева от неё"),
	grammar.Means(farRight, farOff("(справа | правее)"), "на неизвестном расстоянии справа от строки"),
})

var machineSentences = sentence.Rules([]rule{{
	Pattern: `[столбцы] {'|'} columns:Header first:Row`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Columns: header.Of(p, "columns"), Rows: []row{tableRow.Of(p, "first")}}, nil
	},
	Examples: []string{"λ 1 0 q0 λ, R, q1"},
}, {
	Pattern:  `['|'] it:Row`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Rows: []row{tableRow.Of(p, "it")}}, nil },
	Examples: []string{"q1: - | 0,L,q2 | 1 S q₁"},
}, {
	Pattern: `[Beforehand] [а] (Head | Machine) [Beforehand]
		(расположена | располагается | находится | стоит | установлена | обозревает | указывает)
		[в [начальном] состоянии FirstState [и (расположена | обозревает | стоит | указывает)]]
		at:Position [[и находится] в [начальном] состоянии FirstState]`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Start: headPosition.Of(p, "at")}, nil },
	Examples: []string{"Головка стоит сразу слева от строки в состоянии q0"},
}, {
	Pattern: `[а] ([все] ячейки [ленты] (справа и слева | слева и справа) [Of] | [все] (остальные | прочие | другие) ячейки [ленты]
		| (справа и слева | слева и справа) Of [[все] ячейки | лента] | в остальных ячейках [ленты])
		((заполнен~ | содержат | находятся | стоят | записан~) ([пуст~] символ~ Lambda | пуст~ символ~ | Lambda) | пусты | пустые)`,
	Examples: []string{"Остальные ячейки пусты"},
}, {
	Pattern:    `[команды (движения | перемещения) Head] Meaning {Meaning}`,
	Examples:   []string{"L — влево, N — на месте"},
	NearMisses: []string{"L — вправо"},
}})

// machinePreamble has the sentences that define the machine, in their published versions.
var machinePreamble = sentence.Rules([]rule{{
	Pattern: `Machine представляет собой читающую и записывающую головку которая может (передвигаться | перемещаться)
		вдоль бесконечной [горизонтальной] ленты разделенной на [равные] ячейки`,
	Examples: []string{
		"Машина представляет собой читающую и записывающую головку, которая может перемещаться вдоль бесконечной ленты, разделённой на ячейки",
	},
}, {
	Pattern: `в каждой ячейке находится [ровно] 1 символ из алфавита [Machine] [множество символов Set]
		[включая специальный пустой символ (а [_] (0 | Sub) | Lambda)]`,
	Examples: []string{"В каждой ячейке находится один символ из алфавита"},
}, {
	Pattern:  `время работы Machine делится на [дискретные] такты [шаги]`,
	Examples: []string{"Время работы машины делится на такты"},
}, {
	Pattern: `на каждом такте Head (находится в 1 из [множества] [допустимых] состояний [Set]
		| обозревает 1 ячейку [ленты] [называемую текущей [ячейкой]])`,
	Examples: []string{"На каждом такте головка обозревает одну ячейку"},
}, {
	Pattern:    `Beforehand (Head | Machine) находится в [начальном] состоянии FirstState`,
	Examples:   []string{"Вначале машина находится в состоянии q0"},
	NearMisses: []string{"Вначале машина находится в состоянии q1"},
}, {
	Pattern: `за 1 такт Head может (переместиться в ячейку справа или слева от текущей не меняя находящийся в ней символ
		или заменить символ в текущей ячейке без сдвига в соседнюю ячейку
		| (изменить | заменить) символ в текущей ячейке [и [/ или] | или] переместиться в соседнюю ячейку
		[(слева или справа | справа или слева) [от (нее | текущей)]])`,
	Examples: []string{"За один такт головка может заменить символ в текущей ячейке и переместиться в соседнюю ячейку"},
}, {
	Pattern:  `после каждого такта Head переходит в новое состояние или остается в прежнем [состоянии]`,
	Examples: []string{"После каждого такта каретка переходит в новое состояние или остаётся в прежнем"},
}, {
	Pattern: `(программа [работы] [Machine] (задается | задана) | Machine работает по программе заданной)
		(в табличном виде | [следующей] таблицей)
		| EmptyTable | выполните задание`,
	Examples: []string{"Программа машины задана таблицей"},
}, {
	Pattern: `в %1 строке перечислены [все возможные] символы [в текущей ячейке ленты] [а] в %1 столбце [возможные] состояния [Head]
		| на пересечении i й строки и j го столбца находится команда которую выполняет Machine
		когда Head обозревает j й символ находясь в i м состоянии`,
	Examples: []string{"В первой строке перечислены символы, а в первом столбце — состояния"},
}, {
	Pattern:  `если пара символ состояние невозможна [то] клетка [для команды] остается пустой`,
	Examples: []string{"Если пара «символ — состояние» невозможна, клетка остаётся пустой"},
}, {
	Pattern: `каждая команда состоит из 3 элементов [разделенных запятыми]
		| %1 элемент записываемый [в текущую ячейку] символ [алфавита] [может совпадать с тем который там уже записан]
		| %2 элемент (1 из Number символов l r [n] [и | или] s | сдвиг) | %3 элемент новое состояние [Head] [после выполнения команды]`,
	Examples: []string{"Третий элемент — новое состояние"},
}, {
	Pattern: `символы l и r означают сдвиг (в левую или правую (ячейки | ячейку) | влево и вправо) [соответственно]
		| s завершение работы Machine после выполнения текущей команды | сдвиг происходит после записи символа [в текущую ячейку]`,
	Examples: []string{"Сдвиг происходит после записи символа"},
}, {
	Pattern: `например команда put:Glyph (left:l | r) next:State выполняется (следующим образом | так)
		в текущую ячейку записывается символ wrote:Glyph затем Head сдвигается в соседнюю (went:слева | справа) ячейку
		и переходит в состояние became:State`,
	Build: func(p grammar.Parts) (facts, error) {
		if p.Raw("put") != p.Raw("wrote") || p.Has("left") != p.Has("went") || p.Text("next") != p.Text("became") {
			return facts{}, grammar.ErrNoSense
		}
		return facts{}, nil
	},
	Examples: []string{"Например, команда 1, R, q2 выполняется так: в текущую ячейку записывается символ 1, " +
		"затем головка сдвигается в соседнюю справа ячейку и переходит в состояние q2"},
}, {
	Pattern:  `приведем пример выполнения программы [заданной таблично]`,
	Examples: []string{"Приведём пример выполнения программы"},
}, {
	Pattern: `на ленте записано неизвестное [ненулевое] количество [расположенных подряд в соседних ячейках] символов old:Glyph
		[все остальные ячейки ленты заполнены пустым символом Lambda] .
		Beforehand Head находится на неизвестном [ненулевом] расстоянии справа от самого правого символа old:Glyph .
		программа columns:Header row:Row {row:Row} заменяет [на ленте] все символы old:Glyph на new:Glyph
		[и останавливает исполнителя в %1 ячейке слева от последовательности символов new:Glyph]
		[. возможное начальное состояние исполнителя [first:DrawnTape]
		конечное состояние исполнителя после завершения выполнения программы [last:DrawnTape]]`,
	Build: checkExample,
	Examples: []string{"На ленте записано неизвестное количество символов Z. Вначале головка находится на неизвестном расстоянии " +
		"справа от самого правого символа Z. Программа λ Z q0 λ,L,q0 X,L,q1 q1 λ,S,q1 X,L,q1 заменяет все символы Z на X"},
	NearMisses: []string{"На ленте записано неизвестное количество символов Z. Вначале головка находится на неизвестном расстоянии " +
		"справа от самого правого символа Z. Программа λ Z q0 λ,L,q0 X,L,q1 q1 λ,S,q1 Z,L,q1 заменяет все символы Z на X"},
}})

// checkExample runs the worked example's machine on its drawn tape, or on a short one.
func checkExample(p grammar.Parts) (facts, error) {
	from, to, count := glyph.Of(p, "old"), glyph.Of(p, "new"), 4
	if p.Has("first") && p.Has("last") {
		if count = strings.Count(lookAlikes.Replace(p.Raw("first")), from); count != strings.Count(lookAlikes.Replace(p.Raw("last")), to) {
			return facts{}, grammar.ErrNoSense
		}
	}
	m, err := machineOf(header.Of(p, "columns"), tableRow.All(p, "row"), farRight)
	if err != nil {
		return facts{}, grammar.ErrNoSense
	}
	if result, err := m.run(strings.Repeat(from, count), smallBudget()); err != nil || result != strings.Repeat(to, count) {
		return facts{}, grammar.ErrNoSense
	}
	return facts{}, nil
}
