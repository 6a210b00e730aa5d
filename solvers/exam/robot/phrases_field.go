package robot

import (
	"slices"
	"strings"

	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

// The parts of sentences that say something by themselves. Patterns capture them as f.
const (
	sized    grammar.Category[facts] = "Size"
	moveList grammar.Category[facts] = "Moves"
	guarded  grammar.Category[facts] = "Guarded"
	obstacle grammar.Category[facts] = "Obstacle"
	proviso  grammar.Category[facts] = "Proviso"
	crash    grammar.Category[facts] = "Crash"
	trespass grammar.Category[facts] = "Trespass"
)

var fieldRules = grammar.Join(grammar.Synonyms(map[string]string{
	"By":     `'*' | х | на`,
	"Bounds": `[где] Number (< | ≤) (n [м] | м [n]) (< | ≤) Number`,
	"Ruled":  `разлинован~ | разлинованн~ | разбит~ | раздел* | расчерчен~`,
	"Fenced": `[по периметру | со всех сторон] (огранич* | окруж* | обнес*) [по периметру | со всех сторон] [внешн~] Wall`,
	// What only says where the data are may come in any order: none of it is a rule.
	"Where": `в | во | из | виде | форме | собой | представля* | Lies | представлен~ | привед* | дан~ | задан~ | хран*
		| Sheet [прямоугольной формы | описыва* Field] | Field | для Robot
		| [в котор~] (кажд~ | 1) Cell [котор~ | этой таблицы] соответствует [1 | своя] Cell [Sheet]`,
}), sized.Rules([]rule{{
	Pattern: `[размер~] (n By n | nxn | nхn) [Cell] [Bounds]`, Build: grammar.Is(facts{Square: true}),
	Examples: []string{"N×N клеток (1 < N < 30)"},
}, {
	Pattern:  `[размер~] (n By м | м By n | nxm | nхm | nхм) [Cell] [Bounds [[и] Bounds]]`,
	Examples: []string{"размером N×M"},
}, {
	Pattern: `[размер~] a:Number By b:Number [Cell]`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Cells: min(p.Number("a"), maxValue) * min(p.Number("b"), maxValue)}, nil
	},
	Examples: []string{"12 на 15 клеток"},
}}), sentence.Rules([]rule{{
	Pattern: `(и | а | также | при этом | причем | кроме того) !. !?`, Examples: []string{"кроме того"},
}, {
	Pattern: `[дан~ | имеется] Field [f:Size] Ruled на (f:Size | клетки) | Field (состоит из | имеет | представляет собой Field) f:Size
		| Robot ((живет | действует | работает) (в | на) | Go по) Field [f:Size] | Field Fenced
		| [дан~ | задан~ | имеется] Field f:Size [Fenced | f:InEachCell]`,
	Build: func(p grammar.Parts) (facts, error) {
		return also(facts{Formal: strings.Contains(p.Text(""), "разлинован")})(p)
	},
	Examples: []string{"Квадрат разлинован на N×N клеток", "Поле ограничено внешними стенами"},
}, {
	Pattern: `([исходные | входные] данные | Start (в | во) &Sheet | Start &кажд~) Where {Where | f:Size} (End | &,)
		| (откройте | скачайте) Sheet`,
	Build: all, Examples: []string{"Исходные данные записаны в файле 18.ods в виде электронной таблицы размером N×N"},
	NearMisses: []string{"Исходные данные записаны в двух таблицах"},
}}))

var moveRules = grammar.Join(grammar.Synonyms(map[string]string{
	"Commands": `[1 из | любую из] [возможных | следующих] команд~`,
	"Onward": `(OneCell | в соседнюю Side или [в] [соседнюю] Side клетку)
		[в (соответствующ~ | указанн~ | заданн~) (направлении | сторону) | соответственно]`,
	"OnlyIf": `[но] (только | лишь) (если | (при условии | в том случае) (что | если) | тогда когда)`,
	"Pace":   `(шаг~ | ход~ | переход~ | перемещени~ | команд~)`,
}), moveList.Rules([]rule{{
	Pattern: `[[1 из | любую из] count:Number [возможных | следующих] (команд~)] s:Step
		{(, [или | либо | и] | или | либо | и | /) s:Step}`,
	Build: func(p grammar.Parts) (facts, error) {
		moves := slices.SortedFunc(slices.Values(step.All(p, "s")), byKind)
		if len(moves) < 2 || p.Has("count") && p.Number("count") != int64(len(moves)) {
			return facts{}, grammar.ErrNoSense
		}
		return facts{Moves: &moves}, nil
	},
	Examples: []string{
		"одну из двух команд: вправо или вниз", "вправо/вниз"}, NearMisses: []string{"одну из трёх команд: вправо или вниз"},
}}), guarded.Rules([]rule{{
	Pattern: `(Pace [s:Step] | [Robot] [Can] Go s:Step) [возможен | возможна | разрешен~ | Can [сделать]] f:Proviso`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Guards: []move{{by: step.Of(p, "s"), when: proviso.Of(p, "f").Guards[0].when}}}, nil
	},
	Examples: []string{
		"Шаг вправо разрешается сделать только в клетку с чётным числом", "Ход возможен, только если перепад не больше 9",
	},
}}), sentence.Rules([]rule{{
	Pattern: `[Turn] ([Robot] [Turn] Can [Turn] | Robot [Turn])
		(Go [по (Cell | Field)] [Turn] [только] [(выполняя | с помощью | при помощи) [Turn] [только] [Commands [Turn]]]
		| выполн* [Turn] [только] [Commands]) f:Moves [f:Proviso]`,
	Build: all, Examples: []string{"За один ход Робот может переместиться на одну клетку вправо или на одну клетку вниз"},
	NearMisses: []string{"Робот не может ходить вправо или вниз"},
}, {
	// The robot has been named in the clause before.
	Pattern: `([Turn] (перемещается | перемещаясь | сдвигается | сдвигаясь | движется | двигаясь | ходит | идет) [Turn] [только]
		| [выполняя] команды | командами | (с помощью | при помощи) команд | Robot) f:Moves [f:Proviso]`,
	Build:      all,
	Examples:   []string{"за один шаг перемещается на одну клетку вправо или вниз", "командами влево и вверх"},
	NearMisses: []string{"не ходит вправо или вниз"},
}, {
	Pattern: `(у Robot [есть] | Robot (имеет | знает | понимает | доступны)) [всего | только] f:Moves
		[(которые перемещают его | по которым Robot Go) Onward] | (разрешены | допустимы) [только] Pace f:Moves`,
	Build: all, Examples: []string{"У Робота две команды: вниз и налево"},
}, {
	Pattern: `[Turn] Robot (Go в следующую строку и может Turn попасть | Go) в 1 из 3 [соседних] клеток следующей строки
		(на клетку прямо вниз или на 1 из клеток слева / справа от нее | вниз , вниз и влево или вниз и вправо)`,
	Build:    grammar.Is(facts{Moves: &[]task.Spot{down, plus(down, right), plus(down, left)}}),
	Examples: []string{"Робот идёт в одну из трёх клеток следующей строки: вниз, вниз и влево или вниз и вправо"},
}, {
	Pattern:  `(по каждой [из] команд~ Robot Go | каждая команда Go Robot) Onward`,
	Examples: []string{"По каждой команде Робот сдвигается на одну клетку в указанную сторону"},
}, {
	// A command may be explained only as its name says.
	Pattern: `(по команде s:Step [Robot] [Go] | команда s:Step [Go Robot])
		((в | на) соседнюю (d:Side [Cell] | Cell d:(Side | Way)) | на 1 клетку d:Way | d:Way на 1 клетку
		| одновременно d:Way OneCell и d:Way OneCell [(т [.] е [.] | то есть) OneCell по диагонали])`,
	Build: func(p grammar.Parts) (facts, error) {
		named := step.Of(p, "s")
		return facts{Named: []task.Spot{named}}, need(plus(course.All(p, "d")...) == named)
	},
	Examples:   []string{"По команде вниз Робот перемещается в соседнюю нижнюю клетку"},
	NearMisses: []string{"По команде вниз Робот идёт в соседнюю верхнюю клетку", "По команде вниз он идёт на две клетки вниз"},
}, {
	Pattern: `f:Guarded {, f:Guarded} [. шаг по диагонали возможен всегда]`, Build: all,
	Examples: []string{"Шаг вниз возможен только в клетку с нечётным числом"},
}, {
	Pattern: `(исключением являются Shaded . находясь в них | (находясь в | из) Shaded) [Robot]
		(Cannot (выполнять команду | Go) s:Step | Can only:(выполнять только команду | Go только) s:Step)`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{OnShaded: shadedRule{step.Of(p, "s"), p.Has("only")}}, nil
	},
	Examples: []string{"Из закрашенных клеток нельзя ходить вправо"},
}}), proviso.Rules([]rule{{
	Pattern: `OnlyIf test:Condition | [но] только в клетк~ test:CellTest`,
	Build: func(p grammar.Parts) (facts, error) {
		test, ok := onStep(p)
		return facts{Guards: []move{{when: test}}}, need(ok)
	},
	Examples: []string{"но только при условии, что перепад высот не больше 20"},
}}))

var obstacleRules = grammar.Join(grammar.Synonyms(map[string]string{
	"Walls": `[внутренн~ [и внешн~] | внешн~ и внутренн~] Wall [внутренн~ и внешн~ | внешн~ и внутренн~]`,
	"Exist": `[также | тоже] (Can [также] (быть | наход* | стоять | располаг* | встреч*) | Lies | имеются | существуют
		| присутствуют | располаг* | встреч* | установлены | поставлены) [также | и]`,
	"Inside": `между [некотор~] [соседн~] Cell | (на | в | внутри) Field | внутри [него] | у некоторых Cell`,
	"OfWalls": `Exist | Bold | непроходим~ [для Robot] | (сквозь | через) которые Barred | которые [Robot] (Cannot Cross | Cross Cannot)
		| при (столкновении с которыми | ударе о которые) Robot Breaks`,
	"Cross":   `пройти | проход* | ходить | пересеч~ | пересек* | пересечени~ | Go`,
	"Leave":   `(выйти | выйдет | выход* | выход~ | зайти | заходить) за | покид* | покинуть`,
	"Through": `(сквозь | через) (Walls | котор~ | них)`,
	"Hit": `[попытк~ | пытается | попытается] (Cross [сквозь | через] | Leave | (столкновени~ | столкн* | сталкива*) (с | со)
		| (удар~ | удар*) (о | об) | (наталкива* | натолкн*) на | (вреза* | врежется) в)`,
	"Breaks": `разрушается | разрушится | ломается | сломается | погиб* | разбивается | разобьется`,
	"Enter":  `заходить | зайти | попасть | попадать | вставать | наступать | Cross`,
	"Barred": `[Robot] (Enter [Robot] Cannot | Cannot Enter)`,
	"Those":  `(в | на | через) (них | которые | (эт~ | так~) Cell)`,
}), obstacle.Rules([]rule{{
	Pattern: `Border | Field`, Examples: []string{"границы квадрата"},
}, {
	Pattern: `(Walls [клетки] | [внешн~ (и | или)] внутренн~ [(и | или) внешн~] границ~) [[Walls] Bold]
		| Border внутренн~ [Bold] или (внешн~ | Border)`,
	Build: grammar.Is(facts{Walls: true}), Examples: []string{"границы (внутренние, обозначенные жирными линиями, или внешние)"},
}}), sentence.Rules([]rule{{
	Pattern: `Start ([внутренних] стен нет | без [внутренних] стен) End`, Build: grammar.Is(facts{NoWalls: true}),
	Examples: []string{"Внутренних стен нет"},
}, {
	// That there are walls, and how they are drawn, may be said in any order: the file must bear it out.
	Pattern: `{Inside} (OfWalls {Inside | OfWalls} Walls | [OnPicture] Walls {Inside} OfWalls) {[и] (Inside | OfWalls)}
		| некоторые [соседние] Cell разделены Walls | (со | и) стенами [Inside] [Bold] (End | &(, | из))
		| [Robot] [Cross] Walls [Bold] [Robot] ((пересекать | проходить) [Robot] Cannot | Cannot (пересекать | проходить))`,
	Build:      grammar.Is(facts{Walls: true}),
	Examples:   []string{"Между клетками могут быть внутренние стены", "со стенами", "Стены Роботу проходить нельзя"},
	NearMisses: []string{"стены", "Стены нарисованы красными линиями"},
}, {
	Pattern: `[Robot] Through [Bold] [(и | или) за Border] (Barred | [Robot] не проходит) | Cross Through [Robot] Cannot
		| [Robot] не проходит Through | Walls для Robot непроходимы
		| не (пересекая | проходя (сквозь | через)) Walls [Bold] | , если (между (Cell | ними) | на пути) нет Wall`,
	Build: grammar.Is(facts{Walls: true}), Examples: []string{"Сквозь стену Робот пройти не может"},
	NearMisses: []string{"Сквозь стену Робот пройти может"},
}, {
	Pattern: `!она Robot Breaks f:Crash | f:Crash [то] !она Robot Breaks | f:Trespass [Robot] Cannot | [Robot] Cannot f:Trespass
		| за Border [Robot] (выходить | выйти) [Robot] Cannot`,
	Build: all, Examples: []string{"При ударе о стену Робот ломается", "Робот не может покидать поле"},
	NearMisses: []string{"При ударе о стену она ломается"},
}, {
	Pattern: `(в некоторых Cell Lies число n:Integer Those Barred
		| [а] если в клетке Lies число n:Integer [то] Robot Cannot Enter Those) [[.] такие Cell [для удобства] Tinted]`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Closed: expr.Eq.Of(here, expr.Num(p.Number("n")))}, nil
	},
	Examples: []string{"В некоторых клетках стоит число −1, в эти клетки заходить нельзя"},
}, {
	Pattern: `(в | на | через) Cell (test:CellTest Barred | Barred если test:Condition)
		| Barred ((в | на | через) Cell (test:CellTest | если test:Condition)) | Cell test:CellTest (запрещены | непроходимы)`,
	Build: func(p grammar.Parts) (facts, error) {
		test, ok := onStep(p)
		return facts{Closed: test}, need(ok && !test.Has(before))
	},
	Examples: []string{"В клетки с числами, кратными 7, заходить нельзя", "Робот не может зайти в клетку, если число в ней больше 90"},
}, {
	Pattern: `([на Field] есть Shaded | некоторые Cell Tinted [.]) Those Barred | (в | через) Shaded Barred | Barred (в | через) Shaded
		| ходы только влево или вправо без смены строки назад в предыдущую строку за Border и в Shaded запрещены`,
	Build: grammar.Is(facts{Shaded: true}), Examples: []string{"В закрашенные клетки заходить нельзя"},
}, {
	Pattern: `в остальных Cell Lies Content | если в клетке Lies число 1 [то] Robot Can Enter Those`,
	Build:   grammar.Is(facts{AboutClosed: true}), Examples: []string{"В остальных клетках стоят положительные числа"},
}}), crash.Rules([]rule{{
	Pattern: `(при | в случае | если Robot) Hit f:Obstacle {(или | либо | и) ([при | в случае] Hit | [с | со]) f:Obstacle}`,
	Build:   all, Examples: []string{"при выходе за край или при столкновении со стеной"},
}}), trespass.Rules([]rule{{
	Pattern: `[ни] (Leave | Cross [сквозь | через]) f:Obstacle {(и | или | ни | а также) (Leave | Cross [сквозь | через]) f:Obstacle}`,
	Build:   all, Examples: []string{"пересекать стены и покидать поле"},
}}))
