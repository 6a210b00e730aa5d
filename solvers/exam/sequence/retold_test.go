package sequence

import (
	"fmt"
	"testing"

	"egebot/solvers/exam/examtest"
)

func TestRetellings(t *testing.T) {
	sevens := list(sample).where(func(x int64) bool { return x%7 == 0 && x > 0 })
	sums := figures(2, func(w list) bool { return w.sum()%10 == 0 }, list.sum)
	cases := []examtest.Case{
		{Answer: fmt.Sprint(len(sevens), sevens.max()), Texts: []string{
			"Дан файл с числами. Найдите количество положительных элементов, кратных 7, и наибольший из них.",
		}},
		{Answer: fmt.Sprint(sevens.sum(), len(sevens)), Texts: []string{
			"Сколько в файле положительных чисел, кратных 7? Запишите их сумму, затем их количество.",
		}},
		{Answer: fmt.Sprint(len(sevens)), Texts: []string{"Сколько положительных чисел делится на 7?"}},
		{Answer: fmt.Sprint(len(sums)), Texts: []string{"в файле числа, найти количество пар соседних чисел с суммой, кратной 10"}},
		{Answer: fmt.Sprint(len(sums), sums.min()), Texts: []string{
			"пары соседей, сумма делится на 10. вывести количество и мин сумму",
			"Пара соседних чисел подходит, если их сумма кратна 10. Сколько таких пар и какая у них наименьшая сумма?",
			"Сколько пар, в которых сумма чётна. Сумма должна делиться на 5. Найдите наименьшую сумму таких пар.",
		}},
		{Answer: fmt.Sprint(sums.max()), Texts: []string{
			"Рассмотрим пары соседних чисел, в которых сумма кратна 10. Найдите наибольшую сумму таких пар.",
			"Чему равна максимальная сумма пары, в которой сумма оканчивается на 0?",
		}},
		{Answer: fmt.Sprint(len(sums), sums.max()), Texts: []string{
			pairs("сумма кратна 10") + " Например, для последовательности 3; 7; 13; 1 ответ: 2 20.",
			"Надо сосчитать пары соседних чисел, сумма которых кратна 10, и найти наибольшую сумму среди этих пар.",
		}},
		{Refusal: "example-differs", Texts: []string{pairs("сумма кратна 10") + " Например, для последовательности 3; 7; 1; 9; 13 ответ: 3 20."}},
		{Refusal: "no-report", Texts: []string{
			"Определите количество пар, в которых сумма кратна 10.",
			"Рассмотрим пары соседних чисел, в которых сумма кратна 10. Найдите наибольшую сумму таких пар. Запишите два числа.",
		}},
		{Refusal: "senseless", Texts: []string{"Сколько чисел кратно 7? Запишите количество пар и наибольшую сумму пары."}},
	}
	examtest.Wordings(t, New(), cases, fileOf(sample))
	examtest.Programs(t, New(), cases, fileOf(sample))
}
