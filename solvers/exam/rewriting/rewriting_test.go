package rewriting

import (
	"math/rand/v2"
	"strings"
	"testing"

	"egebot/lessons"
	"egebot/lessons/picture"
	"egebot/solvers/exam"
	"egebot/solvers/exam/examtest"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

const (
	fromRight = "Головка стоит сразу справа от строки.\n"
	// flipping turns zeros to ones until it meets a one, which it clears.
	flipping  = "0 | 1 | λ\nq0: - | - | λ,L,q1\nq1: 1,L,q1 | 0,S,q1 | λ,S,q1\n" + fromRight
	inverting = "\tλ\t1\t0\nq0\tλ, L, q1\t\t\nq1\tλ, S, q1\t0, L, q1\t1, L, q1\n" + fromRight
	anyBits   = "На ленте записана последовательность из 50 символов, включающая только нули и единицы. "
	sevens    = "ПОКА нашлось (777) ИЛИ нашлось (44)\nЕСЛИ нашлось (777) ТО заменить (777, 4) ИНАЧЕ заменить (44, 7) КОНЕЦ ЕСЛИ\nКОНЕЦ ПОКА\n"
	marker    = "ПОКА нашлось (>1) ИЛИ нашлось (>2)\nзаменить (>1, 33>)\nзаменить (>2, 5>)\nКОНЕЦ ПОКА\n"
	fives     = "ПОКА нашлось (5555) заменить (5555, 88) заменить (888, 5) КОНЕЦ ПОКА\n"
	rotating  = "λ 0 1 2\nq0 λ,L,q1\nq1 λ,S,q1 1,L,q1 2,L,q1 0,L,q1\n" + fromRight
	threes    = "ПОКА нашлось (333) заменить (333, 1) КОНЕЦ ПОКА\nНа вход поступает строка из n троек"
)

var cases = []examtest.Case{
	{Answer: "49", Texts: []string{
		flipping + anyBits + "После выполнения программы на ленте осталось 20 нулей. Найдите наибольшее возможное " +
			"число нулей в исходной строке.",
	}},
	{Answer: "30", Texts: []string{inverting + anyBits + "В результате на ленте оказалось 20 нулей. Сколько нулей было в исходной строке?"}},
	{Answer: "20", Texts: []string{
		inverting + anyBits + "После выполнения программы количество нулей увеличилось на 10. Сколько нулей было в исходной строке?",
	}},
	{Answer: "5", Texts: []string{
		inverting + "На ленте записано число 26 в двоичной системе. Определите результат работы программы. Ответ дайте в десятичной системе.",
		inverting + "На ленте записано число 26 в двоичной системе. Найдите десятичное значение числа на ленте после выполнения программы.",
	}},
	{Answer: "47", Texts: []string{sevens + "Какая строка получится в результате применения программы к строке из 4 семёрок?"}},
	{Answer: "85", Texts: []string{
		marker + "На вход поступает строка, начинающаяся с символа >, а затем содержащая 10 единиц и 5 двоек в любом порядке. " +
			"Найдите сумму цифр итоговой строки.",
	}},
	{Answer: "12", Texts: []string{threes + " (n > 10). При каком наименьшем n сумма цифр итоговой строки равна 4?"}},
	{Answer: "15", Texts: []string{threes + " (n < 30). Найдите наибольшее значение суммы цифр в итоговой строке."}},
	{Answer: "41", Texts: []string{
		fives + "Исходная строка состоит более чем из 40 пятёрок. При какой наименьшей длине исходной строки " +
			"в итоговой строке будет наибольшее возможное число пятёрок?",
	}},
	{Answer: "10", Texts: []string{
		fives + "Исходная строка содержала более 40 пятёрок, других цифр нет. Сколько разных строк может получиться?",
	}},
	{Answer: "13", Texts: []string{
		marker + "Исходная строка A начинается с символа >, а далее содержит только единицы и двойки. В строке A более 10 цифр. " +
			"Получилась строка B, сумма цифр которой — простое число. Найдите наименьшую сумму цифр строки A.",
	}},
	{Answer: "2", Texts: []string{
		sevens + "Дана строка длины 6, в которой первый и последний символы — четвёрки, а остальные — семёрки. " +
			"Какая строка получится? В ответе запишите, сколько семёрок будет в итоговой строке.",
	}},
	{Answer: "39", Texts: []string{
		rotating + "На ленте записана строка из 50 символов: нулей, единиц и двоек. Сумма цифр стала равна 21. " +
			"Сколько было двоек в исходной строке при наибольшем числе единиц в исходной строке?",
	}},
	{Answer: "31", Texts: []string{
		flipping + "На ленте записана строка из 30 нулей и 20 единиц в любом порядке. Какое наибольшее число нулей может остаться?",
	}},
	{Answer: "14", Texts: []string{threes + ". При каком наименьшем n получится строка 111133?"}},
	{Answer: "3", Texts: []string{threes + " (n < 10). Для скольких значений n произведение цифр итоговой строки равно 9?"}},
	{Refusal: "senseless", Texts: []string{
		sevens + "Дана строка из 9 семёрок. Какая строка получится? Сколько в ней цифр?",
		inverting + "На ленте записана строка из 13 символов, состоящая из 7 нулей и 5 единиц в таком порядке. Сколько нулей останется?",
	}},
	{Refusal: "unbounded", Texts: []string{
		threes + ". Найдите наибольшее n, при котором сумма цифр итоговой строки равна 4.",
		threes + ". Найдите наибольшую длину итоговой строки.",
	}},
	{Refusal: "nothing", Texts: []string{inverting + anyBits + "В результате на ленте оказалось 70 нулей. Сколько нулей было вначале?"}},
	{Refusal: "several", Texts: []string{flipping + anyBits + "В результате на ленте оказалось 20 нулей. Сколько нулей было вначале?"}},
	{Refusal: "order", Texts: []string{
		sevens + "На вход поступает строка из 9 семёрок и 8 четвёрок в любом порядке. Найдите сумму цифр итоговой строки.",
	}},
	{Refusal: "endless", Texts: []string{
		"ПОКА нашлось (1) заменить (1, 2) заменить (2, 1) КОНЕЦ ПОКА Какая строка получится в результате применения " +
			"программы к строке из 5 единиц?",
		"λ 1\nq0 λ,L,q1 -\nq1 λ,R,q2 1,L,q1\nq2 λ,L,q1 1,R,q2\n" + fromRight +
			"На ленте записана строка из 5 единиц. Сколько единиц останется на ленте?",
	}},
	{Refusal: "too-much", Texts: []string{
		"ПОКА нашлось (1) заменить (1, 11111111) КОНЕЦ ПОКА Какая строка получится в результате применения программы к строке из 5 единиц?",
		"λ 1\nq0 1,R,q0 1,R,q0\n" + fromRight + "На ленте записана строка из 5 единиц. Сколько единиц останется на ленте?",
	}},
	{Refusal: "too-long", Texts: []string{sevens + "На вход поступает строка из 200000 семёрок. Найдите сумму цифр итоговой строки."}},
}

func TestRules(t *testing.T) {
	if err := solver.CheckRules(); err != nil {
		t.Fatal(err)
	}
}

func TestWordings(t *testing.T) { examtest.Wordings(t, solver, cases) }

func TestPrograms(t *testing.T) { examtest.Programs(t, solver, cases) }

func TestLostCellsAreAskedFor(t *testing.T) {
	text := "λ 0 1\nq0 λ,L,q1\nq1 λ,S,q1 1,L,q2 0,L,q2\nq2 λ,S,q2 0,L,q2\n" + fromRight +
		"На ленте записана строка из 7 единиц. Сколько нулей останется на ленте?"
	if refusal := examtest.Refused(t, solver, task.Input{Text: text}); len(refusal.Offers) != 3 {
		t.Errorf("got %d ways to place two commands in three cells", len(refusal.Offers))
	}
	mended := task.Input{Text: text + "\nq2: λ,S,q2 | - | 0,L,q2"}
	if got := examtest.Solve(t, solver, mended).Answers()[0].Value; got != "7" {
		t.Errorf("the mended table gave %s", got)
	}
}

func TestMistakes(t *testing.T) {
	examtest.Mistakes(t, solver, task.Input{Text: cases[0].Texts[0]}, map[string]string{"30": "12-stop", "19": "12-extreme", "3": ""})
}

func TestPractice(t *testing.T) {
	examtest.Generator(t, solver, 6)
	for _, in := range examtest.Practice(t, solver, 3) {
		examtest.RunProgram(t, solver, in)
	}
}

func TestTheTapeIsDrawn(t *testing.T) {
	drawn := 0
	for _, step := range examtest.Solve(t, solver, task.Input{Text: cases[0].Texts[0]}).Explain(0, "steps") {
		if step.Figure != nil {
			if _, err := picture.Draw(lessons.Builtin(), step.Figure); err != nil {
				t.Error(err)
			}
			drawn++
		}
	}
	if drawn == 0 {
		t.Error("no step has a picture")
	}
}

func TestMachinesAgainstEveryTape(t *testing.T) {
	const cells = 7
	m := maker{dice: rand.New(rand.NewPCG(1, 2))}
	command := func() string { return m.bit() + exam.Pick(m.dice, "1", "2", "1", "2", "S") }
	for range 200 {
		p := problem{
			machine: m.sweeping("01", command()+" "+command(), command()+" "+command()), input: anyTape("01", cells), low: 1,
			question: question{before.of("0"), greatest},
		}
		ones, want := int(m.roll(0, cells)), int64(-1)
		p.tests = equal(after.of("1"), int64(ones))
		for n := range int64(1 << cells) {
			tape := input{Binary: true}.text(n + 1<<cells)[1:]
			if out, _ := p.run(tape, smallBudget()); strings.Count(out, "1") == ones {
				want = max(want, int64(strings.Count(tape, "0")))
			}
		}
		w, err := p.solve(newBudget(t.Context()))
		if (err == nil) != (want >= 0) || err == nil && expr.Compare(w.value, expr.Int(want)) != 0 {
			t.Fatalf("%+v: got %+v (%v), want %d", p, w, err, want)
		}
	}
}

func TestGrowingStringsAgainstPlainRuns(t *testing.T) {
	m := maker{rand.New(rand.NewPCG(3, 4)), 300}
	for range 30 {
		p := m.editorSearch()
		p.editor.everywhere = m.dice.IntN(3) == 0
		symbol, suffix, _ := p.input.growingRun()
		resumed := p.editor.growing(symbol, suffix)
		known := map[string]bool{}
		for n := range int64(80) {
			want, _ := p.run(p.input.text(n), smallBudget())
			if resumed.repeats && !known[want] {
				t.Fatalf("%+v, n = %d: the new result %s came after the repeat", p.editor, n, want)
			}
			known[want] = true
			if got, err := resumed.run(p.input.text(n), smallBudget()); got != want {
				t.Fatalf("%+v, n = %d: got %s (%v), want %s", p.editor, n, got, err, want)
			}
		}
	}
}

func TestReplaceAll(t *testing.T) {
	for n := range int64(1 << 9) {
		text := input{Binary: true}.text(n)
		for _, from := range []string{"1", "11", "10", "101"} {
			if got, want := replaceAll(nil, []byte(text), step{From: from, To: "2"}), strings.ReplaceAll(text, from, "2"); string(got) != want {
				t.Fatalf("%s in %s: got %s, want %s", from, text, got, want)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	examtest.Seed(f, cases[:7])
	f.Fuzz(func(t *testing.T, text string) { examtest.Survive(t, solver, task.Input{Text: text}) })
}

func BenchmarkEditorSearch(b *testing.B) {
	in := task.Input{Text: "ПОКА нашлось (37) ИЛИ нашлось (9777) ИЛИ нашлось (7777)\nзаменить (37, 7) заменить " +
		"(9777, 73) заменить (7777, 9)\n" +
		"КОНЕЦ ПОКА\nНа вход поступает строка, начинающаяся с цифры 3, а затем содержащая n семёрок (3 < n < 2000). " +
		"Найдите наибольшее значение суммы цифр итоговой строки."}
	for b.Loop() {
		examtest.Solve(b, solver, in)
	}
}
