package rows

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"egebot/solvers/exam/examtest"
	"egebot/solvers/task"
)

// table has small numbers, so that they often repeat.
var table = func() [][]int64 {
	dice := rand.New(rand.NewPCG(9, 9))
	rows := make([][]int64, 400)
	for i := range rows {
		for range 5 {
			rows[i] = append(rows[i], 1+dice.Int64N(9))
		}
	}
	return rows
}()

type numbers []int64

func (n numbers) occurring(fits func(times int) bool) (picked numbers) {
	for _, x := range n {
		if fits(len(slices.DeleteFunc(slices.Clone(n), func(y int64) bool { return y != x }))) {
			picked = append(picked, x)
		}
	}
	return picked
}

func (n numbers) exactly(times int) numbers {
	return n.occurring(func(k int) bool { return k == times })
}
func (n numbers) repeated() numbers { return n.occurring(func(k int) bool { return k > 1 }) }

func (n numbers) sum() (total int64) {
	for _, x := range n {
		total += x
	}
	return total
}

const opening = "В каждой строке таблицы записано пять натуральных чисел. "

// counting pairs some wordings with their meaning, which gets the row in ascending order.
func counting(passes func(numbers) bool, conditions ...string) examtest.Case {
	count := 0
	for _, row := range table {
		if passes(slices.Sorted(slices.Values(row))) {
			count++
		}
	}
	for i, text := range conditions {
		conditions[i] = opening + "Сколько строк, для которых " + text + "?"
	}
	return examtest.Case{Answer: fmt.Sprint(count), Texts: conditions}
}

func wordings() []examtest.Case {
	first := slices.IndexFunc(table, func(row []int64) bool { return len(numbers(row).exactly(3)) == 3 })
	markedCells, leastSum := 0, int64(100)
	for _, row := range table {
		for i, n := range row {
			alike := slices.DeleteFunc(slices.Clone(table), func(other []int64) bool { return other[i] != n })
			if len(alike) > 45 && slices.Contains(numbers(row).exactly(1), n) {
				markedCells++
			}
		}
		if row[0]+row[1] > row[4] {
			leastSum = min(leastSum, numbers(row).sum())
		}
	}
	return []examtest.Case{
		counting(func(n numbers) bool { return len(n.exactly(2)) == 4 && n.exactly(1)[0] > 4 },
			"выполнены оба условия:\n– два числа встречаются по два раза, а оставшееся не повторяется;\n– неповторяющееся число больше 4"),
		counting(func(n numbers) bool { return len(n.exactly(1)) == 3 && n.repeated().sum() < n.exactly(1).sum() },
			"одно число повторяется дважды, остальные три числа различны, причём сумма повторяющихся чисел меньше суммы неповторяющихся"),
		counting(func(n numbers) bool { return len(n.exactly(1)) == 3 && n[4] < n[0]+n[1]+n[2]+n[3] },
			"выполнены оба условия:\n– наибольшее число меньше суммы остальных;\n– одно число повторяется дважды, остальные различны"),
		counting(func(n numbers) bool { return len(n.exactly(2)) == 2 }, "ровно одно число повторяется ровно два раза"),
		counting(func(n numbers) bool { return n[0]+n[4] < n[1]+n[2]+n[3] },
			"сумма наибольшего и наименьшего чисел меньше суммы трёх других"),
		counting(func(n numbers) bool { return n[3]*n[4] > 3*(n[0]+n[1]+n[2]) },
			"произведение двух наибольших чисел больше утроенной суммы остальных"),
		counting(func(n numbers) bool { return n[3] != n[4] && len(n.repeated()) > 0 },
			"выполнены условия:\n1) наибольшее число не повторяется;\n2) среди остальных чисел есть повторяющиеся"),
		counting(func(n numbers) bool { return (len(n.repeated()) == 0) != (n.sum()%2 == 0) },
			"выполнено ровно одно из двух условий:\n– все числа различны;\n– сумма чисел чётна"),
		counting(func(n numbers) bool { return n[0] == n[1] && n[2] != n[3] && n[3] != n[4] },
			"наименьшее число встречается два или три раза, а остальные числа различны"),
		counting(func(n numbers) bool {
			s := n.exactly(1)
			return len(n.exactly(2)) == 2 && len(s) == 3 && s[2] > s[0]+s[1]
		},
			"выполнены условия:\n– ровно два числа равны;\n– наибольшее из трёх неповторяющихся чисел больше суммы других неповторяющихся"),
		counting(func(n numbers) bool { return n[4] > 2*n[0] && len(n.repeated()) > 0 },
			"есть повторы, а наибольшее число превышает наименьшее число более чем в два раза"),
		{Answer: fmt.Sprint(markedCells), Texts: []string{
			opening + "Назовём ячейку хорошей, если выполнены условия:\n– данное число не повторяется;\n" +
				"– это число встречается в остальных ячейках своего столбца хотя бы 45 раз.\nСколько в таблице хороших ячеек?",
		}},
		{Answer: fmt.Sprint(leastSum), Texts: []string{
			opening + "Найдите наименьшую сумму чисел среди строк, в которых сумма первых двух чисел больше последнего числа.",
		}},
		{Answer: fmt.Sprint(first + 1), Texts: []string{opening + "Найдите номер первой строки, в которой есть число, которое встречается трижды."}},
		{Answer: fmt.Sprint(numbers(table[first]).sum()), Texts: []string{
			opening + "Найдите сумму чисел в строке с наименьшим номером, в которой какое-то число повторяется трижды.",
		}},
		{Refusal: "senseless", Texts: []string{
			opening + "Сколько строк, в которых наибольшее число чётно, а первое число больше суммы остальных?",
			opening + "Сколько строк, в которых сумма остальных чисел больше 5?",
			opening + "Сколько строк, в которых наибольшее число меньше суммы трёх других?",
			opening + "Сколько строк, в которых есть ровно два повторяющихся числа?",
		}},
		{Refusal: "undefined", Texts: []string{opening + "Сколько строк, в которых среднее арифметическое повторяющихся чисел больше 3?"}},
	}
}

func TestWordings(t *testing.T) {
	file := worked{problem: problem{table: table}}.Copies()[0]
	examtest.Wordings(t, New(), wordings(), file)
	examtest.Programs(t, New(), wordings(), task.File{Name: "9.csv", Data: file.Data})
}

func TestRules(t *testing.T) {
	if err := New().CheckRules(); err != nil {
		t.Error(err)
	}
}

func TestPractice(t *testing.T) { examtest.Generator(t, New(), 2) }

func TestMistakes(t *testing.T) {
	text := opening + "Сколько строк, в которых одно число повторяется трижды, а остальные различны?"
	threeValues := counting(func(n numbers) bool { return len(slices.Compact(n)) == 3 })
	in := task.Input{Text: text, Files: []task.File{{Name: "9.txt", Data: asText(table)}}}
	examtest.Mistakes(t, New(), in, map[string]string{threeValues.Answer: "9-distinct"})
}
