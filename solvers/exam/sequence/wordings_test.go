package sequence

import (
	"fmt"
	"strings"
	"testing"

	"egebot/lessons/lessontest"
	"egebot/solvers/exam/examtest"
	"egebot/solvers/task"
)

func has(digit string) test {
	return func(x int64) bool { return strings.Contains(fmt.Sprint(x), digit) }
}

func TestDigitsAndRanks(t *testing.T) {
	all := list(sample)
	bare := func(condition string) string {
		return strings.Replace(pairs(condition), "в которых ", "", 1)
	}
	even := meaning(2, func(w list) bool { return w.count(by(2)) == 2 })
	even.Texts = []string{bare("элементы которых чётны"), pairs("два числа чётные"), bare("(пара — это два соседних числа), в которых оба числа чётные")}
	mixed := meaning(2, func(w list) bool { return w.count(by(2)) == 1 })
	mixed.Texts = []string{bare("состоящих из чисел разной чётности"), bare("числа которых имеют различную чётность")}
	cases := []examtest.Case{
		even, mixed,
		meaning(2, func(w list) bool { return w.count(has("0")) == 1 },
			"ровно одно число содержит цифру 0", "в записи только одного числа нет цифры 0", "есть лишь одно число, не содержащее в записи цифры 0"),
		meaning(2, func(w list) bool { return w.sum() < all.where(wide(2)).where(has("4")).max() },
			"сумма меньше наибольшего двузначного числа файла, в записи которого встречается цифра 4"),
		meaning(2, func(w list) bool { return w.max()-w.min() < 90 }, "разность между большим и меньшим числом меньше 90"),
		meaning(2, func(w list) bool { return w.min()%4 == 0 }, "меньший элемент кратен 4", "наименьший элемент делится на 4"),
		meaning(2, func(w list) bool { return w.min() > 0 && w[0]%3 == 1 && w[1]%3 == 1 },
			"оба числа положительны, а остатки от деления чисел на 3 равны 1", "оба числа положительны, а остаток от деления на 3 у каждого числа равен 1"),
		meaning(2, func(w list) bool { return w.count(ends("4")) == 1 && w.sum() < all.where(ends("15")).max() },
			"ровно одно число имеет последнюю цифру 4, а сумма меньше наибольшего из чисел с окончанием 15, записанных в файле"),
		meaning(2, func(w list) bool { return w.count(wide(2)) == 2 && w.sum() != 0 && w.max() < int64(all.count(by(9))) },
			"оба числа двузначные, сумма ненулевая, а каждое число меньше общего количества чисел файла, кратных 9",
			"оба числа двузначные, сумма отлична от 0, а каждое число меньше количества чисел, имеющихся в файле, кратных 9"),
		{Refusal: "conflict", Texts: []string{bare("(трёх соседних чисел), в которых сумма чётна")}},
		{Refusal: "unread", Texts: []string{
			bare("(двух любых чисел), в которых сумма чётна"),
			pairs("сумма содержится в файле"),
			pairs("сумма больше наибольшего элемента файла, кратного 3 и двузначным числом"),
			pairs("ровно одно число содержит цифру 12"),
			pairs("ровно одно число содержит цифры 1 и 2"),
			pairs("ровно одно число содержит две цифры 1"),
			pairs("ровно одно число не содержит хотя бы одну цифру 1"),
			pairs("сумма чётна и есть цифра 3"),
			pairs("больше элементов кратно 4"),
			pairs("одно число кратно 3 и одно число кратно 5"),
			pairs("сумма больше разности наибольшего и наименьшего по модулю элементов файла"),
		}},
	}
	examtest.Wordings(t, New(), cases, fileOf(sample))
	examtest.Programs(t, New(), cases, fileOf(sample))
}

// An element picked by its modulus is taken with its sign by some authors, and without by others.
func TestExtremeByModulus(t *testing.T) {
	cases := []examtest.Case{
		{Answer: "2 22", Texts: []string{pairs("сумма больше наибольшего по модулю элемента файла, кратного 5")}},
		{Answer: "2 22", Texts: []string{pairs("сумма больше модуля наименьшего по абсолютной величине элемента файла, кратного 3")}},
		{Refusal: "doubt", Texts: []string{pairs("сумма больше наибольшего по модулю элемента файла")}},
	}
	file := fileOf([]int64{-31, 20, 2, 19, -18, -10})
	examtest.Wordings(t, New(), cases, file)
	examtest.Programs(t, New(), cases, file)
}

func TestBareQuantity(t *testing.T) {
	in := task.Input{Text: pairs("один из элементов кратен 3"), Files: []task.File{fileOf([]int64{1, 3, 6, 2})}}
	offers := examtest.Refused(t, New(), in).Offers
	for i, want := range []string{"2 8", "3 9"} {
		lessontest.Text(t, offers[i].Label)
		settled := task.Input{Text: in.Text + "\n" + lessontest.Text(t, offers[i].Text), Files: in.Files}
		if got := examtest.Solve(t, New(), settled).Answers()[0].Value; got != want {
			t.Errorf("%s\ngave %s, want %s", settled.Text, got, want)
		}
	}
	examtest.Wordings(t, New(), []examtest.Case{{Answer: "2 5", Texts: []string{in.Text}}}, fileOf([]int64{1, 3, 2}))
}
