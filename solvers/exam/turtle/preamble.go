package turtle

import (
	"regexp"
	"strconv"
	"strings"

	"egebot/solvers/grammar"
)

const (
	sentence    grammar.Category[facts]   = "Sentence"
	startPart   grammar.Category[facts]   = "StartPart"
	instruction grammar.Category[command] = "Command"
	// amount is «7» or «2*x + 1», held as a command with no verb.
	amount grammar.Category[command] = "Amount"
	// vector is «(3, −4)», held as a shift.
	vector grammar.Category[command] = "Vector"
)

type rule = grammar.Rule[facts]

var preambleWords = grammar.Synonyms(map[string]string{
	"Turtle":  `[исполнител~] (черепах~ | черепашк~ | чертежник~) | исполнител~`,
	"Program": `алгоритм~ | программ~`,
	"Forward": `вперед`,
	"Right":   `направо | вправо`,
	"Left":    `налево | влево`,
	"Pen":     `хвост | перо`,
	"Trail":   `(оставля* | рису*) [за собой] [на (поле | плоскости)] (след [в виде линии] | линию)`,
	"Whole": `[где] Letter [Dash | это] [некоторое]
		[целое [положительное | неотрицательное] | натуральное | рациональное | действительное | вещественное] число`,
	"Units": `на Letter [условн~] (единиц | шагов | шага | клеток | единичных отрезков) [длины]`,
	"Moving": `[вызыва* | означа*] (передвижени~ | перемещени~ | движени~) [Turtle]
		| [Turtle | она] (перемеща* | передвига* | перемещающ~ | сдвига* | проходит | движется | ползет) [Turtle | ее]`,
	"Turning": `[вызыва* | означа*] (изменени~ направления [движения] | поворот) [Turtle]
		| [Turtle | она] (поворачива* | поворачивающ~ | разворачива*) [Turtle | ее] [на месте]`,
	"Ahead": `Moving [вперед] Units [вперед]
		[в (том направлении | ту сторону | направлении) куда (указывает | смотрит | направлена) [ее] голова
		| (по направлению | в направлении) [ее] (головы | движения | взгляда) | в текущем направлении]`,
	"Behind": `Moving ([Units] в ((противоположном | обратном) [[ее] голове] направлении | направлении противоположном [ее] голове)
		[Units] | назад Units | Units назад)`,
	"Clockwise":     `Turning [Right] (на Letter градусов по часовой стрелке | по часовой стрелке на Letter градусов)`,
	"Anticlockwise": `Turning [Left] (на Letter градусов против часовой стрелки | против часовой стрелки на Letter градусов)`,
	"Switching":     `[означа*] переход`,
	// Explained is a command with its usual meaning. One with any other stays unread.
	"Explained": `Forward Placeholder [Whole] [Ahead] | назад Placeholder [Whole] [Behind]
		| Right Placeholder [Whole] [Clockwise] | Left Placeholder [Whole] [Anticlockwise]
		| поднять Pen (Switching к перемещению без рисования | (перестать | прекратить) рисовать | перемещение без рисования)
		| опустить Pen (Switching (в режим рисования | к рисованию) | начать рисовать)`,
	"Placeholder":  `!х Letter`,
	"Unknown":      `х | n | k | &Capital а`,
	"Placeholders": `команда 1 команда 2 [команда 3] [(… | . . .) [команда (Letter | Number)]] | … | . . . | команды`,
	"Sequence": `[заданная | указанная] последовательность (из Letter команд | команд [в [квадратных] скобках] | Placeholders)
		| команды в [квадратных] скобках`,
})

// preamble has the sentences that define the executor, in their published versions.
var preamble = sentence.Rules([]rule{{
	Pattern: `Turtle (действует | передвигается | перемещается | движется) (на | по) [координатной] плоскости
		[с (декартовой | прямоугольной) системой координат] [[и] Trail]`,
	Examples: []string{"Черепаха движется по плоскости и оставляет след", "Исполнитель действует на координатной плоскости"},
}, {
	Pattern: `(при опущенном хвосте | с опущенным хвостом | (если | когда) хвост опущен) (Turtle | она) Trail
		| [а] (при поднятом [хвосте] | с поднятым [хвостом] | (если | когда) хвост поднят) [Turtle | она]
		([перемещается | движется] не оставля* [следа] | (перемещается | движется) без (рисования | следа))`,
	Examples:   []string{"С опущенным хвостом она рисует линию"},
	NearMisses: []string{"С поднятым хвостом она рисует линию"},
}, {
	Pattern: `в каждый [конкретный] момент [времени] (известно | известны) (положение Turtle | ее положение)
		и направление [его | ее] движения`,
	Examples: []string{"В каждый момент известны её положение и направление движения"},
}, {
	Pattern: `(у Turtle (существует | существуют | есть | имеется) | (Turtle | она) (может | умеет) выполнять
		| (Turtle | она) (знает | понимает | выполняет))
		[следующие | такие] [Number] команд~ | (система команд | команды) Turtle &:`,
	Examples: []string{"Черепаха знает четыре команды", "У исполнителя есть 6 команд"},
}, {
	Pattern:    `[и | а также] [по команде | команда] Explained`,
	Examples:   []string{"Назад n — перемещение на n шагов назад", "и Налево m (m — число)"},
	NearMisses: []string{"Налево m — поворот на m градусов по часовой стрелке"},
}, {
	Pattern:  `при этом [соответственно] (меняется | изменяется) направление [ее] [дальнейшего] движения`,
	Examples: []string{"при этом меняется направление движения"},
}, {
	Pattern: `(запись | команда | конструкция | цикл) повтори (Letter | число) [раз]
		('[' Placeholders ']' | (Placeholders | последовательность команд) конец)
		(означает что Sequence (повтор* | выполня* | выполнится | выполнятся | (будет | будут) (выполнен~ | повторен~)) | повторяет Sequence)
		(Letter | указанное число) раз [Whole | число должно быть натуральным]`,
	Examples: []string{"Команда Повтори k [Команда1 Команда2] означает, что последовательность команд выполнится k раз"},
}, {
	Pattern: `[Turtle [был~] (дан~ | задан~) | дан~ | задан~] [для (исполнения | выполнения)] [следующ~ | так~] Program [для Turtle] &:
		| (Turtle | она | ей) (выполнил~ | выполняет | исполнил~ | исполняет | получил~ | должна выполнить
		| [был~] (дан~ | задан~ | предложен~) | дали)
		[для (исполнения | выполнения) | на исполнение] [следующ~ | так~] (Program | последовательность команд | команды)`,
	Examples: []string{"Дан алгоритм:", "Черепаха выполнила такую программу"},
}, {
	Pattern: `Turtle может выполнять команду сместиться на Letter Letter [где] Letter [и] Letter целые числа [.]
		(перемещающую | (эта команда | которая | она) перемещает) Turtle из точки [с координатами] х у в точку [с координатами] х + а у + в`,
	Examples: []string{"Исполнитель может выполнять команду Сместиться на (a, b), где a, b — целые числа, " +
		"перемещающую исполнителя из точки с координатами (x, y) в точку с координатами (x + a, y + b)"},
}, {
	Pattern: `если числа Letter Letter положительные [то] значение соответствующей координаты увеличивается
		если отрицательные [то] уменьшается`,
	Examples: []string{
		"Если числа a, b положительные, значение соответствующей координаты увеличивается; если отрицательные, уменьшается",
	},
}, {
	Pattern: `например если Turtle находится в точке [с координатами] from:Vector [то] команда сместиться на by:Vector
		переместит (Turtle | его) в точку [с координатами] to:Vector`,
	Build: func(p grammar.Parts) (facts, error) {
		if from, by, to := vector.Of(p, "from"), vector.Of(p, "by"), vector.Of(p, "to"); from.By+by.By != to.By || from.Up+by.Up != to.Up {
			return facts{}, grammar.ErrNoSense
		}
		return facts{}, nil
	},
	Examples:   []string{"Например, если Чертёжник находится в точке (1, 1), команда Сместиться на (2,-3) переместит его в точку (3,-2)"},
	NearMisses: []string{"Например, если Чертёжник находится в точке (1, 1), команда Сместиться на (2,-3) переместит его в точку (3,4)"},
}, {
	Pattern: `[в (начальный момент [времени] | начале [работы]) | вначале | изначально | сначала | перед (началом работы | запуском)]
		[Turtle | она] part:StartPart`,
	Build:    startPart.From("part"),
	Examples: []string{"Вначале Черепаха стоит в начале координат", "хвост поднят"},
}})

func facing(heading int64, side, half, axis string) rule {
	along := `(вдоль | в сторону | по | в) ` + half + ` (направлени~ оси | полуоси) (` + axis + `) [` + axis + `]`
	if heading < 180 {
		along += ` | вдоль оси (` + axis + `)` // an axis points to its positive side
	}
	return rule{
		Pattern: `[и | а] ([ее] голова [Turtle] (направлена | смотрит | повернута) | направлена | смотрит | повернута | головой)
			(` + side + ` [` + along + ` | (вдоль | по) оси (` + axis + `)] | ` + along + `)`,
		Build:    grammar.Is(facts{Heading: &heading}),
		Examples: []string{"и смотрит " + side},
	}
}

var starts = startPart.Rules([]rule{{
	Pattern: `(находится | стоит | расположен~) в (начале координат [at:Vector] | точке [с координатами] at:Vector)`,
	Build: func(p grammar.Parts) (facts, error) {
		at := vector.Of(p, "at")
		return facts{Start: &command{By: at.By, Up: at.Up}}, nil
	},
	Examples: []string{"стоит в точке (2; −1)", "находится в начале координат"},
}, {
	Pattern:  `[и | а] [ее] Pen (up:поднят~ | опущен~)`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{TailUp: new(p.Has("up"))}, nil },
	Examples: []string{"хвост опущен", "перо поднято"},
},
	facing(0, "вправо", "положительн~", "абсцисс | х | ох"), facing(90, "вверх", "положительн~", "ординат | у | оу"),
	facing(180, "влево", "отрицательн~", "абсцисс | х | ох"), facing(270, "вниз", "отрицательн~", "ординат | у | оу"),
})

func numbered(v verb, pattern, example string) grammar.Rule[command] {
	return grammar.Rule[command]{
		Pattern:  pattern,
		Build:    func(p grammar.Parts) (command, error) { return doing(v, p), nil },
		Examples: []string{example},
	}
}

func doing(v verb, p grammar.Parts) command {
	c := amount.Of(p, "n")
	c.Verb = v
	return c
}

var amounts = amount.Rules([]grammar.Rule[command]{{
	Pattern:  `n:Integer`,
	Build:    func(p grammar.Parts) (command, error) { return command{By: p.Number("n")}, nil },
	Examples: []string{"−4"},
}, {
	Pattern: `[k:Number ('*' | · | Tight)] x:Unknown [(+ | minus:(- | Dash)) n:Number] | n:Number + [k:Number ('*' | · | Tight)] x:Unknown
		| x:Unknown ('*' | ·) k:Number`,
	Build: func(p grammar.Parts) (command, error) {
		c := command{By: p.Number("n"), PerX: 1, Letter: p.Text("x")}
		if p.Has("k") {
			c.PerX = p.Number("k")
		}
		if p.Has("minus") {
			c.By = -c.By
		}
		// A pattern steps over brackets, which would change the sum.
		if strings.ContainsAny(p.Raw(""), "()") || c.PerX == 0 || c.PerX > maxReach {
			return c, grammar.ErrNoSense
		}
		return c, nil
	},
	Examples: []string{"x", "3*x", "2x + 1", "x - 1", "N-1"}, NearMisses: []string{"2*(x + 1)"},
}})

var commands = instruction.Rules([]grammar.Rule[command]{
	numbered(forward, `Forward [на] n:Amount [единиц | шагов]`, "Вперёд −4"),
	numbered(back, `назад [на] n:Amount [единиц | шагов]`, "назад(7)"),
	numbered(right, `Right [на] &Integer n:Amount [° | градусов]`, "Вправо 90°"),
	numbered(left, `Left [на] &Integer n:Amount [° | градусов]`, "Налево на 45 градусов"),
	{Pattern: `(поднять | подними) Pen`, Build: grammar.Is(command{Verb: lift}), Examples: []string{"Поднять хвост"}},
	{Pattern: `(опустить | опусти) Pen`, Build: grammar.Is(command{Verb: lower}), Examples: []string{"Опусти перо"}},
	{Pattern: `сместиться на [вектор] by:Vector`, Build: vector.From("by"), Examples: []string{"Сместиться на (-8,4)"}},
	{
		Pattern: `(повтори | повторить) n:Amount [раз | раза] '[' c:Command {c:Command} ']'
			| (повтори | повторить) n:Amount (раз | раза) c:Command {c:Command} конец
			| нц n:Amount (раз | раза) c:Command {c:Command} кц`,
		Build: func(p grammar.Parts) (command, error) {
			loop := doing(repeat, p)
			if loop.Body = instruction.All(p, "c"); loop.By < 0 && loop.PerX == 0 {
				return loop, grammar.ErrNoSense
			}
			return loop, nil
		},
		Examples:   []string{"Повтори 2 [Повтори 3 [Вперёд 1] Налево 5]", "нц 4 раз вперед(3) вправо(90) кц"},
		NearMisses: []string{"Повтори 2 [Вперёд 1"},
	},
})

// programs reads a run of commands as one phrase, so that two programs in a statement disagree.
var programs = sentence.Rules([]rule{{
	Pattern: `c:Command {[.] c:Command} !([.] Command)`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Program: &command{Body: instruction.All(p, "c")}}, nil
	},
	Examples: []string{"Направо 30 Повтори 3 [Вперёд 5 Направо 120]"},
}})

var vectorPattern = regexp.MustCompile(`^\(\s*([-–−]?\d{1,9})\s*[,;]\s*([-–−]?\d{1,9})\s*\)`)

// vectors are read from the source, since «8,4» in «(-8,4)» is scanned as a fraction.
var vectors = vector.Custom(func(text *grammar.Text, at int) []grammar.Match[command] {
	start := text.Tokens[at].Start
	found := vectorPattern.FindStringSubmatch(text.Source[start:])
	if found == nil {
		return nil
	}
	number := func(written string) int64 {
		n, _ := strconv.ParseInt(strings.NewReplacer("–", "-", "−", "-").Replace(written), 10, 64) // at most nine digits
		return n
	}
	return []grammar.Match[command]{{Value: command{Verb: shift, By: number(found[1]), Up: number(found[2])}, End: start + len(found[0])}}
})
