package robot

import (
	"slices"
	"strings"

	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

// twoWays is «вправо вниз» as a whole list of moves, and so not one diagonal.
const twoWays grammar.Category[facts] = "TwoWays"

// retoldRules read the short clauses of a task that is told in one's own words.
var retoldRules = grammar.Join(grammar.Synonyms(map[string]string{
	"Goes":  `[если] [Robot] [Can] Go [по (Field | Cell)] | [если] Go [Robot] Can | Robot | ходы | шаги | движение | команды`,
	"Grid":  `Field | табличк~ | файл~`,
	"Loot":  `Coin | числ~ | чисел | очк~ | деньги`,
	"Loots": `[(с | со) Loot | чисел | монет]`,
}), twoWays.Rules([]rule{{
	Pattern: `d:Way d:Way !([и | или | либо] Step) !(по диагонали)`,
	Build: func(p grammar.Parts) (facts, error) {
		_, err := slant(p)
		return facts{Moves: new(slices.SortedFunc(slices.Values(course.All(p, "d")), byKind))}, err
	},
	Examples: []string{"вправо вниз"}, NearMisses: []string{"вправо влево"},
}}), sentence.Rules([]rule{{
	Pattern: `Goes [f:Trip | (из | с | от) f:Outset] [только] (f:Moves | f:TwoWays) [OneCell] [f:Trip]
		| (, | Start) [только] f:Moves Closing | &((из | с | от) Outset) f:Trip [только] (f:Moves | f:TwoWays)`,
	Build: all,
	Examples: []string{
		"робот идёт с левой верхней вправо и вниз", "ходить можно только вверх или влево до левой верхней клетки", "робот вправо вниз",
	},
	NearMisses: []string{"ходить нельзя вправо и вниз", "робот ходит вправо-вниз по диагонали"},
}, {
	Pattern: `([Robot] Begins | старт | начало [Route]) [в | из | с] f:Outset | (финиш | конец [Route]) [в] f:Goal
		| [Robot] (должен | должна | нужно | надо | хочет) Arrive [по Field] f:Trip
		| (в | до) f:Goal [Robot] (должен | должна | нужно | надо) Arrive (из | с | от) f:Outset
		| Opening Go (из | с | от) f:Outset [(в | до) f:Goal] | Start (Route | путь) f:Trip`,
	Build:    all,
	Examples: []string{"стартует справа снизу", "надо дойти до правого нижнего угла", "конец в левой нижней"},
}, {
	// Only a field with walls has such cells, so the file must bear it out.
	Pattern: `(финиш | конец | [Robot] (Finishes | останавливается)) в (люб~ [из] (углов~ [Cell] | тупик~) | тупиках | угловых клетках)
		Closing
		| с (угловыми клетками | тупиками)`,
	Build: grammar.Is(facts{Walls: true, DeadEnds: true}), Examples: []string{"финиш в любой угловой"},
}, {
	Pattern: `(со | с) (стенами | стенками | перегородками) | Opening (Wall [это] (жирн~ | толст~) [лини~ | границ~]
		| (жирн~ | толст~ | утолщенн~) (лини~ | границ~) [ячеек] [это | обознача*] Wall) Closing`,
	Build: grammar.Is(facts{Walls: true}), Examples: []string{"стены жирные", "Толстые линии — это стены"},
}, {
	Pattern: `Opening ((стен | стенок) нет | без (стен | стенок)) Closing`,
	Build:   grammar.Is(facts{NoWalls: true}), Examples: []string{"стенок нет"},
}, {
	Pattern: `Opening ([тут | там | есть | обычн~ | (Exercise | задача) про] робот~ [(на | в) Field [f:Size]] Loots
		| [дан~ | есть | в файле [дан~]] Grid [f:Size] Loots [в Cell] | в (Cell | Grid) [Lies] (монеты | числа)) (Closing | &и)
		| Start ((тут | там | здесь) &Robot | робот &(с | со)) | каждый раз &Go`,
	Build: all, Examples: []string{"обычный робот", "дана таблица с числами", "в клетках монеты"},
}, {
	Pattern: `[Robot] (Take | суммиру* | складыва*) [все] (числа | очки | деньги | монеты | значения)
		(Passing | по (пути | дороге) | (в | из | с) (клетках | клеток) [(на | по) Route] Closing | Closing)
		| [Robot] Take монеты на Field [заданн~ [в] Sheet]`,
	Build: grammar.Is(facts{Gain: here}), Examples: []string{"складывая числа по пути"}, NearMisses: []string{"собирает чётные числа"},
}, {
	Pattern: `[Find] сколько (f:Wanted [и f:Wanted] (монет | денег | очков) Collects
		| (монет | денег | очков) Collects f:Wanted [и f:Wanted]) End`,
	Build: func(p grammar.Parts) (facts, error) {
		return also(facts{CountsCoins: strings.Contains(p.Text(""), "монет")})(p)
	},
	Examples: []string{"Сколько монет он может собрать максимум и минимум"},
}, {
	Pattern: `(собрать | набрать | собрав | набрав) [при этом] как можно (most:больше | меньше) (денег | очков) .
		(какую сумму Collects | (Find | чему равна | какова) эт~ сумм~) End`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Asked: []figure{best(pick(p.Has("most"), expr.Max, expr.Min))}}, nil
	},
	Examples: []string{"собрать как можно больше денег. Какую сумму он соберёт"},
}, {
	Pattern: `(%1 | сначала) (Write | Put) f:Wanted End | Start f:Wanted (Write | Put) %1 End`,
	Build: func(p grammar.Parts) (facts, error) {
		said, err := all(p)
		if err == nil {
			said.Leading, said.Asked = &said.Asked[0], nil
		}
		return said, err
	},
	Examples: []string{"Первой в ответе запишите минимальную"},
}, {
	Pattern: `(Write | Put) [их | числа | суммы | Pair] (в порядке | по) (up:(возрастания | возрастанию) | убывания | убыванию) End`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Leading: new(best(pick(p.Has("up"), expr.Min, expr.Max)))}, nil
	},
	Examples: []string{"Запишите числа в порядке возрастания"},
}, {
	Pattern: `(Opening [какая | какие] | какая | какие) f:Wanted [(и | /) f:Wanted] (End | &(, (Robot | Goes | Moves)))`,
	Build: func(p grammar.Parts) (facts, error) {
		said, err := all(p)
		said.Terse, said.Asked = new(said.Asked), nil
		return said, err
	},
	Examples: []string{"минимальная сумма монет", "максимум и минимум"},
}}))
