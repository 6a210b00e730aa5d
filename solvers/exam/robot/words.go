package robot

import (
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

var words = grammar.Synonyms(map[string]string{
	"Robot": `[[виртуальн~] исполнител~] (робот~ [сборщик~ [монет]] | черепашк~ | OwnName) | исполнител~ | он | она | его | ему | ей
		| фишк~ | путник~ | персонаж~`,
	"Field": `{клетчат~ | клеточн~ | прямоугольн~ | квадратн~ | игров~}
		(пол~ | квадрат~ | лабиринт~ | прямоугольник~ | таблиц~ | доск~ | сетк~)`,
	"Cell":   `(клетк~ | клеток | ячейк~ | ячеек) [Field]`,
	"Can":    `может | могут | умеет | способен | разрешено | разрешается | можно`,
	"Cannot": `[уже | больше] не (Can | должен | сможет | имеет права) | нельзя | запрещено | запрещается | невозможно`,
	"Go": `перемещ* | перемест* | двиг* | движется | передвиг* | сдвиг* | сдвин* | смещ* | смест* | ход* | переход*
		| перейти | едет | ехать | ползет | идет | идти | шаг* | пойти | (дела* | сдела* | соверш*) (шаг~ | ход~)`,
	"Turn":      `за [1 | кажд~] (перемещени~ | ход | шаг | раз) | [на | с] кажд~ (ход~ | шаг~) | 1 (ходом | шагом)`,
	"OneCell":   `[ровно] на 1 (клетку | ячейку) | (в | на) соседнюю (клетку | ячейку)`,
	"Lies":      `леж* | наход* | запис* | указ* | располож* | содерж* | стоит | стоят | есть | размещ* | помещ* | написан~`,
	"Route":     `маршрут~ | пут~ | траектори~`,
	"Journey":   `[сво~ | его] (Route | движени~ | работу | переход) [Robot]`,
	"First":     `начальн~ | стартов~ | исходн~ | %1`,
	"Final":     `конечн~ | финальн~ | финишн~ | последн~`,
	"Stop":      `конечн~ | финальн~ | финишн~ | углов~ | тупиков~`,
	"Some":      `1 из | одн~ из | как~ (либо | нибудь) [из] | некотор~`,
	"Any":       `Some | люб~ [из] | произвольн~`,
	"Called":    `называ* | счита* | явля* | назовем | будем (называть | считать)`,
	"Wall":      `стен~ | стенк~ | стенок | перегородк~ | перегородок`,
	"Border":    `[внешн~] (границ~ | предел~ | кра~) [Field] | внешн~ Wall`,
	"Sheet":     `[прилагаем~ | приложенн~] файл~ [FileName] | FileName | {электронн~ | прямоугольн~} таблиц~ [FileName]`,
	"Bold":      `[OnPicture] [они | которые] (Drawn Thickly [OnPicture] | Thickly Drawn) | &'(' Thickly &')'`,
	"OnPicture": `(в | на) (Sheet | рисунке | схеме | поле | лабиринте)`,
	"Drawn":     `[OnPicture] [они] (обознач* | отмеч* | выдел* | показ* | изображ* | нарис* | задан~) [OnPicture]`,
	"Thickly": `(утолщ* | жирн~ | толст~ | полужирн~) (лини~ | границ~ | рамк~) [ячеек | клеток] | (лини~ | границ~) с утолщением
		| границами ячеек | жирным`,
	"Tinted": `(отмеч* | выдел* | закраш*) [темным | серым | желтым | черным] (фоном | цветом)`,
	"Shaded": `(закрашенн~ | темн~ | цветн~) Cell | Cell Tinted`,
	"Coin":   `монет~ | монетк~ | бонус~`,
	"Worth":  `достоинств~ | номинал~ | стоимост~`,
})

const (
	ownName grammar.Category[string] = "OwnName"
	// A direction has +1 or −1 on each axis that it names.
	course grammar.Category[task.Spot] = "Way"
	side   grammar.Category[task.Spot] = "Side"
	sides  grammar.Category[task.Spot] = "Sides"
	corner grammar.Category[task.Spot] = "Corner"
	step   grammar.Category[task.Spot] = "Step"
	// cells is a test of a cell's number: «с чётными числами».
	cells grammar.Category[*expr.Expr] = "CellTest"
)

var right, left, down, up = task.Spot{Column: 1}, task.Spot{Column: -1}, task.Spot{Row: 1}, task.Spot{Row: -1}

// readOwnName reads a word that the statement has introduced as «исполнитель Жук».
func readOwnName(text *grammar.Text, at int) []grammar.Match[string] {
	name := text.Tokens[at]
	for i := 0; i < at && name.Capital; i++ {
		if next := text.Tokens[i+1]; text.Tokens[i].Is("исполнитель") && next.Capital && next.Is(name.Text) {
			return []grammar.Match[string]{{End: name.End}}
		}
	}
	return nil
}

// slant adds up a horizontal and a vertical direction.
func slant(p grammar.Parts) (task.Spot, error) {
	both := course.All(p, "d")
	if sum := plus(both[0], both[1]); isDiagonal(sum) {
		return sum, nil
	}
	return task.Spot{}, grammar.ErrNoSense
}

var directions = grammar.Join(ownName.Custom(readOwnName), course.Rules([]grammar.Rule[task.Spot]{
	{Pattern: `вправо | направо`, Build: grammar.Is(right), Examples: []string{"направо"}},
	{Pattern: `влево | налево`, Build: grammar.Is(left), Examples: []string{"влево"}},
	{Pattern: `вниз`, Build: grammar.Is(down), Examples: []string{"вниз"}},
	{Pattern: `вверх | наверх`, Build: grammar.Is(up), Examples: []string{"вверх"}},
}), side.Rules([]grammar.Rule[task.Spot]{
	{Pattern: `прав~ | справа`, Build: grammar.Is(right), Examples: []string{"правую"}},
	{Pattern: `лев~ | слева`, Build: grammar.Is(left), Examples: []string{"слева"}},
	{Pattern: `нижн~ | снизу | юг | южн~`, Build: grammar.Is(down), Examples: []string{"нижней"}},
	{Pattern: `верхн~ | сверху | север~ | северн~`, Build: grammar.Is(up), Examples: []string{"сверху"}},
}), sides.Rules([]grammar.Rule[task.Spot]{{
	Pattern: `[и] [с] d:Side и [с] d:Side [сторон~] | ни d:Way ни d:Way`, Build: slant,
	Examples: []string{"справа и снизу", "ни вниз, ни влево"}, NearMisses: []string{"справа или снизу", "справа и слева"},
}}), corner.Rules([]grammar.Rule[task.Spot]{{
	Pattern: `[сам~ | крайн~] d:Side d:Side [[углов~] Cell | (угл~ | угол) [Field]]`, Build: slant,
	Examples: []string{"левой верхней клетки поля", "правую нижнюю"},
}}), step.Rules([]grammar.Rule[task.Spot]{{
	Pattern: `[либо] [шаг] [OneCell] d:Way [OneCell] | [[в] соседнюю [клетку]] &(справа | слева | снизу | сверху) d:Side
		| в соседнюю d:Side [клетку]`,
	Build:    course.From("d"),
	Examples: []string{"на одну клетку вниз"}, NearMisses: []string{"на две клетки вниз"},
}, {
	Pattern: `[либо] [шаг] [OneCell] (по диагонали d:Way [и] d:Way | d:Way (и | Unbroken) d:Way по диагонали
		| d:Way Tight (- Tight | Unbroken) d:Way)`,
	Build: slant, Examples: []string{"по диагонали вправо-вниз", "влево-вверх", "вправо_вниз"},
}}))

// The variables of a condition on a step, and what is asked of the two together.
var (
	here, before = expr.Var("here"), expr.Var("before")
	drop         = expr.Abs.Of(expr.Sub.Of(here, before))
	sameParity   = expr.Divisible.Of(expr.Add.Of(here, before), expr.Num(2))
	otherParity  = expr.Not.Of(sameParity)
)

type treeRule = grammar.Rule[*expr.Expr]

// ofCell says a captured test of the cell's number.
func ofCell(p grammar.Parts) (*expr.Expr, error) {
	if p.Has("n") {
		return expr.Eq.Of(here, expr.Num(p.Number("n"))), nil
	}
	if p.Has("attribute") {
		return condition.Apply(condition.Attribute.Of(p, "attribute").Test, here)
	}
	return condition.Apply(condition.Property.Of(p, "test"), here)
}

// onStep takes a captured condition that needs no more than the two cells of a step.
func onStep(p grammar.Parts) (*expr.Expr, bool) {
	test := condition.Condition.Of(p, "test")
	return test, test == nil || condition.Bound(test, here.Name, before.Name) && test.Has(here)
}

var conditions = grammar.Join(condition.Quantity.Rules([]treeRule{{
	Pattern: `числ~ [Lies] в ([очередной | следующей | новой | этой] клетке | ней) | (Worth | ее Worth) [монеты]`,
	Build:   grammar.Is(here), Examples: []string{"число в очередной клетке", "стоимость монеты"},
}, {
	Pattern: `[числ~ [Lies]] в (предыдущей | текущей) [клетке] | предыдущ~ [числ~]`,
	Build:   grammar.Is(before), Examples: []string{"числа в предыдущей клетке", "предыдущему"},
}, {
	Pattern: `перепад~ [высот | чисел] | (модул~ | абсолютн~ величин~) разности чисел [Lies] в (этих | соседних) клетках`,
	Build:   grammar.Is(drop), Examples: []string{"перепад высот", "модулю разности чисел, записанных в этих клетках"},
}}), condition.Clause.Rules([]treeRule{{
	Pattern: `четность числа не меняется`, Build: grammar.Is(sameParity), Examples: []string{"чётность числа не меняется"},
}, {
	Pattern: `четность числа меняется`, Build: grammar.Is(otherParity), Examples: []string{"чётность числа меняется"},
}, {
	Pattern:  `[при этом переходе] Robot (поднимается или опускается) не более чем на n:Number [[условных] единиц]`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return expr.Le.Of(drop, expr.Num(p.Number("n"))), nil },
	Examples: []string{"он поднимается или опускается не более чем на 20 единиц"},
}, {
	Pattern: `в (клетке | ней) [Lies] (test:Adjective (количество монет | число) | число (n:Integer | attribute:Attribute))`,
	Build:   ofCell, Examples: []string{"в клетке нечётное количество монет", "в клетке записано число 0"},
}}), cells.Rules([]treeRule{{
	Pattern: `Holds (test:Adjective Held | Held (n:Integer | attribute:Attribute)) | Held в котор~ test:Predicate`,
	Build:   ofCell, Examples: []string{"с чётными числами", "в которых записано число −1", "с числами, кратными 5"},
}, {
	Pattern: `Holds [Held] [с Worth] (той же | такой же) четности`, Build: grammar.Is(sameParity),
	Examples: []string{"где лежит монета с достоинством той же чётности"},
}, {
	Pattern: `Holds [Held] [с Worth] (другой | противоположной) четности`, Build: grammar.Is(otherParity),
	Examples: []string{"с монетой другой чётности"},
}}), grammar.Synonyms(map[string]string{"Holds": `с | со | содержащ~ | (в котор~ | где) Lies`, "Held": `числ~ | значени~ | Coin | Worth`}))
