package rows

import (
	"testing"

	"egebot/solvers/exam/examtest"
)

func TestRetellings(t *testing.T) {
	retold := func(passes func(numbers) bool, texts ...string) examtest.Case {
		return examtest.Case{Answer: counting(passes).Answer, Texts: texts}
	}
	examtest.Wordings(t, New(), []examtest.Case{
		retold(func(n numbers) bool { return len(n.repeated()) == 0 && n[0]+n[4] < n[1]+n[2]+n[3] },
			"условия: 1) все разные 2) макс+мин меньше суммы трёх других. сколько строк подходит?",
			"надо число строк без повторов, где сумма наибольшего и наименьшего меньше суммы остальных"),
		retold(func(n numbers) bool { return n[4] > 3*n[0] }, "посчитать строки: наибольшее более чем втрое больше наименьшего"),
		retold(func(n numbers) bool { return len(n.exactly(2)) == 4 && n.sum()%2 == 0 },
			"Сколько строк, где две пары равных чисел, а пятое не повторяется. Сумма при этом должна быть чётной."),
		retold(func(n numbers) bool { return len(n.repeated()) > 0 && n.sum() <= 20 },
			"Сколько строк, где не выполнено ни одно из условий:\n– все числа различны;\n– сумма больше 20."),
		{Refusal: "senseless", Texts: []string{"Сколько строк, где наибольшее чётное число больше наименьшего?"}},
	}, worked{problem: problem{table: table}}.Copies()[0])
}
