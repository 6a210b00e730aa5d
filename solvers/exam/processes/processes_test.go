package processes

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"egebot/lessons/lessontest"
	"egebot/solvers/attachment"
	"egebot/solvers/exam"
	"egebot/solvers/exam/examtest"
	"egebot/solvers/task"
)

func input(text, table string) task.Input {
	return task.Input{Text: text, Files: []task.File{{Name: "list.csv", Data: []byte(table)}}}
}

const (
	// At the earliest: 1 runs 0→4, 2 0→2, 3 4→9, 4 4→7, 5 0→3, 6 9→11.
	six = "ID,мс,ждёт\n1,4,0\n2,2,0\n3,5,1;2\n4,3,1\n6,2,3;4\n5,3,0\n"

	total      = "За какое минимальное время завершатся все процессы? "
	soon       = "Все процессы стартуют при первой возможности. "
	slack      = "Время завершения всех процессов должно быть наименьшим. "
	shown      = "Пример данных:\nID процесса\tВремя выполнения\tID поставщиков\n1 8 0\n2 5 1; 3\n3 2 0\n"
	leastFirst = "Если система может запустить новый процесс, она выбирает процесс с наименьшим ID из готовых к запуску."
	longest    = "Найдите наибольшую длительность интервала, когда одновременно могут идти "
)

var solved = []struct{ text, want string }{
	{total, "11"},
	{"Найдите наименьшее время выполнения всей совокупности процессов.", "11"},
	{total + "Пример данных:\nID процесса\tВремя выполнения\tID поставщиков\n1 8 0\n2 5 1\nВ этом примере процесс 2 закончится через 8 + " +
		"5 = 13 мс. Ответ: 13.", "11"},
	{"Если процесс B зависит от процесса A, то процесс B может стартовать не раньше чем через 2 мс после завершения процесса A. " + total, "15"},
	{"Через какое наименьшее время закончатся четыре процесса?", "7"},
	{"Какое наибольшее число процессов может завершиться в первые 4 мс?", "3"},
	{soon + "Сколько процессов выполняется на 4-й миллисекунде?", "1"},
	{soon + "Сколько процессов выполняется на пятой миллисекунде?", "2"},
	{"Независимые процессы стартуют сразу. Если процесс B зависит от процесса A, то он стартует сразу после окончания процесса A. " +
		longest + "два процесса.", "3"},
	{soon + "Сколько процессов закончится с 3-й по 7-ю мс включительно?", "3"},
	{soon + "Сколько процессов не завершится за 3 мс?", "4"},
	{soon + "Какой процесс начнётся последним?", "6"},
	{soon + "Сколько процессов завершится раньше процесса 4?", "3"},
	{soon + "Сколько процессов стартует в момент времени 4?", "2"},
	{"Сколько в файле независимых процессов?", "3"},
	{soon + "Сколько процессов начнётся в первые 4 мс?", "3"},
	{soon + "Сколько процессов стартует после окончания процесса 1?", "3"},
	{soon + "Сколько процессов завершится до запуска процесса 3?", "3"},
	{soon + "Сколько процессов завершится после старта процесса 3 и до старта процесса 6?", "2"},
	{soon + "Укажите номер процесса, который закончится предпоследним.", "3"},
	{soon + "Найдите наибольшее число процессов, которые работают одновременно.", "3"},
	{slack + "Найдите наибольшее число процессов, которые могут работать одновременно.", "3"},
	{soon + longest + "два процесса.", "3"},
	{soon + longest + "не менее двух процессов.", "3"},
	{soon + longest + "наибольшее число процессов.", "2"},
	{longest + "три процесса.", "3"},
	{longest + "два процесса.", "8"},
	{slack + longest + "хотя бы два процесса.", "8"},
	{slack + longest + "максимальное количество процессов.", "3"},
	{slack + "Процесс 5 завершается как можно позже. " + longest + "максимальное количество процессов.", "1"},
	{"Найдите наименьшее время, через которое завершится процесс 4.", "7"},
	{"Через какое наименьшее время может начаться процесс с ID 6?", "9"},
	{soon + "Сколько процессов выполняется одновременно с процессом 1?", "2"},
	{"Найдите наименьший ID процесса, который можно запустить последним, не увеличив время выполнения всех процессов.", "6"},
	{total + "Одновременно может работать только один процесс. " + leastFirst, "19"},
	{total + "Одновременно могут работать не более двух процессов. " + leastFirst, "11"},
	{soon + "Сколько процессов закончится за 4 мс? " + shown + "Например, найдём время, за которое завершатся 2 процесса. Это 8 мс.", "3"},
}

func TestRulesReadTheirExamples(t *testing.T) {
	if err := New().CheckRules(); err != nil {
		t.Error(err)
	}
}

// Process 2 is the shortest that nothing waits for, but 1 too can start after all the others.
func TestTwoSensesOfStartingLast(t *testing.T) {
	text := slack + "Найдите наименьший ID процесса, который может начаться последним."
	examtest.OffersFor(t, New(), input(text, "1,3,0\n2,1,0\n3,4,0\n4,5,3\n"), "2", "1")
}

func TestStatements(t *testing.T) {
	for _, c := range solved {
		examtest.Wordings(t, New(), []examtest.Case{{Answer: c.want, Texts: []string{c.text}}}, input("", six).Files...)
	}
}

func TestTablesAsPeopleSaveThem(t *testing.T) {
	for _, table := range []string{
		"1 4 0\n2 2 0\n3 5 1; 2\n4 3 1\n6 2 3, 4\n5 3 -",
		"\uFEFFВариант 7\r\n\r\n;ID;мс;ждёт\r\n;1;4;0\r\n;2;2,0;0\r\n\r\n;3;5;\"1; 2\"\r\n;4;3;1\r\n;6;2;\"3;4\"\r\n;5;3;0\r\n;;;\r\n",
		"ID;\xec\xf1;A\n1;4;0\n2;2;0\n3;5;1;2\n4;3;1\n6;2;3;4\n5;3;0\n",
		"Зависимости\tID\tДлительность\n0\t1\t4\n0\t2\t2\n1;2\t3\t5\n1\t4\t3\n3;4\t6\t2\n0\t5\t3\n",
		"1\t4\t0\t\t4\n2\t2\t0\tготов\n3\t5\t1;2\t\t9\n4\t3\t1\n6\t2\t3;4\n5\t3\t0\nконец\n",
	} {
		read, err := New().Read(input(total, table))
		clean, _ := New().Read(input(soon+longest+"два процесса.", six))
		if err != nil || read.Fingerprint() != clean.Fingerprint() {
			t.Errorf("%q was read differently: %v", table, err)
		}
	}
}

func reason(t *testing.T, err error) string {
	t.Helper()
	refusal, ok := errors.AsType[*task.Refusal](err)
	if !ok {
		t.Fatalf("want a refusal, got %v", err)
	}
	return lessontest.Text(t, refusal.Reason)
}

func chain(length int) string {
	var table strings.Builder
	for id := 1; id <= length; id++ {
		fmt.Fprintf(&table, "%d,1000000000,%d\n", id, id-1)
	}
	return table.String()
}

func TestRefusals(t *testing.T) {
	const example = "Например, процесс 1 закончится через 8 мс. "
	for _, c := range []struct{ text, table, says string }{
		{total + "Одновременно могут выполняться только два процесса.", six, "ограничено"},
		{total + example + "Одновременно могут выполняться только два процесса.", six, "ограничено"},
		{total + example + "Процессы 1 и 2 не могут выполняться одновременно.", six, "не могут"},
		{total + "В этом случае одновременно могут выполняться только два процесса.", six, "В этом случае"},
		{total + "Тогда процессы выполняются строго последовательно.", six, "последовательно"},
		{soon + "На какой мс закончится 5 процесс?", six, "5 процесс"},
		{"Найдите наименьшее время выполнения одного процесса.", six, "одного процесса"},
		{total + "Процесс 5 может начаться только после завершения процесса 6.", six, "Процесс 5"},
		{"Приостановка процесса допускается. " + longest + "два процесса.", six, "допускается"},
		{longest + "не более двух процессов.", six, "не понял"},
		{longest + "0 процессов.", six, "0 процессов"},
		{total + "Какое наибольшее число процессов завершится за 4 мс?", six, "по-разному"},
		{soon, six, "вопрос"},
		{total + shown + "Например, для приведённой таблицы хватит двух шагов.", six, "двух шагов"},
		{total + shown + "В данном случае одновременно работают 2 процесса.", six, "работают 2"},
		{total + shown + "В этом примере процесс 2 начинается на 8-й мс и заканчивается на 13-й мс.", six, "решил пример"},
		{total + shown + "В этом примере процесс 2 закончится через 12 мс.", six, "решил пример"},
		{total + shown + "Например, за первые 8 мс завершатся 2 процесса (это процессы 1 и 2).", six, "решил пример"},
		{"В файле 7 процессов. " + total, six, "всего 6"},
		{"Найдите наименьший ID процесса, который может начаться последним.", six, "нужен срок"},
		{"Независимые процессы стартуют сразу. " + longest + "два процесса.", six, "когда запускают"},
		{"Сколько процессов выполняется на 4-й миллисекунде?", six, "когда запускают"},
		{"Если процесс B зависит от процесса A, то процесс B может начаться не раньше чем через 2 мс после завершения процесса A. " +
			longest + "два процесса.", six, "пауза"},
		{longest + "пять процессов.", six, "не получается"},
		{longest + "семь процессов.", six, "всего 6"},
		{soon + "Сколько процессов стартует после окончания процесса 9?", six, "процесс 9"},
		{soon + "Найдите ID процесса, который завершится последним.", "1,2,0\n2,2,0", "1 и 2"},
		{longest + "один процесс.", chain(maxSearched + 1), "не больше 40"},
		{total, "1,2\n3,4", "трёх столбцов"},
		{total, "1;4;0\n2;3;0\n3;1;1,2", "C3 записано «1,2»"},
		{total, "1,4,0\n2,t,1", "B2 записано «t»"},
		{total, "1,4,0\n2,3,\n3,1,1", "C2 пуста"},
		{total, "1,4,0\n2,3,01.фев", "C2"},
		{total, "1,4,0\n2,0,1", "B2 не подходит"},
		{total, "1,4,0\n2,1000000001,1", "до 1000000000"},
		{total, "1,4,0,\n2,3,1,7", "D2"},
		{total, "1,4,0\n1,3,0", "дважды"},
		{total, "1,4,0\n2,3,7", "C2 назван процесс 7"},
		{total, "1,4,2\n2,3,1", "сам от себя"},
	} {
		refusal := examtest.Refused(t, New(), input(c.text, c.table))
		if said := lessontest.Text(t, refusal.Reason); !strings.Contains(said, c.says) {
			t.Errorf("%s: want %q in: %s", c.text, c.says, said)
		}
	}
	if refusal := examtest.Refused(t, New(), task.Input{Text: total}); refusal.Missing != task.MissingFile || refusal.Understood == nil {
		t.Errorf("with no file: %+v", refusal)
	}
	err := searchSheet(attachment.Table{{{Text: "3"}, {Text: "5"}, {Text: "2025-02-01", Date: true}}})[0].Err
	if said := reason(t, err); !strings.Contains(said, "C1 стоит дата") {
		t.Error(said)
	}
}

func TestLimitsOfTheSearch(t *testing.T) {
	if got := examtest.Solve(t, New(), input(longest+"один процесс.", chain(maxSearched))).Answers()[0].Value; got != "40000000000" {
		t.Errorf("got %s", got)
	}
	p := problem{rules: rules{question: question{goal: window, k: 3}}, list: randomList(rand.New(rand.NewPCG(1, 1)), 10, 1)}
	w, err := p.work(t.Context(), maxWork)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := p.work(t.Context(), w.effort); err != nil {
		t.Errorf("with just enough work: %v", err)
	}
	if _, err = p.work(t.Context(), w.effort-1); !strings.Contains(reason(t, err), "предел") {
		t.Errorf("with too little work: %v", err)
	}
}

// everySchedule tries every start of every process.
func everySchedule(l list, horizon int64, s schedule, visit func(schedule)) {
	if len(s) == len(l) {
		visit(s)
		return
	}
	p, from := l[len(s)], int64(0)
	for _, need := range p.needs {
		from = max(from, s[need].end)
	}
	for ; from+p.duration <= horizon; from++ {
		everySchedule(l, horizon, append(s, span{from, from + p.duration}), visit)
	}
}

// bestWindows gives, by k, the longest stretch with exactly k processes and with at least k.
func bestWindows(l list, horizon int64) (exact, atLeast [8]int64) {
	everySchedule(l, horizon, make(schedule, 0, len(l)), func(s schedule) {
		var running [64]int
		for _, one := range s {
			for at := one.start; at < one.end; at++ {
				running[at]++
			}
		}
		for k := 1; k <= len(l); k++ {
			var equal, more int64
			for _, n := range running[:horizon] {
				if equal++; n != k {
					equal = 0
				}
				if more++; n < k {
					more = 0
				}
				exact[k], atLeast[k] = max(exact[k], equal), max(atLeast[k], more)
			}
		}
	})
	return exact, atLeast
}

func TestSearchAgainstEverySchedule(t *testing.T) {
	dice := rand.New(rand.NewPCG(22, 1))
	for round := range 60 {
		p := problem{rules: rules{question: question{goal: window}, timing: timing(round % 2)}}
		p.list = randomList(dice, 5+2*int(p.timing), 1)
		var horizon int64
		for i := range p.list {
			p.list[i].duration = int64(exam.Between(dice, 1, 4))
			horizon += p.list[i].duration
		}
		if p.timing == withinSlack {
			horizon = p.scheduled(slices.Max).length()
		}
		exact, atLeast := bestWindows(p.list, horizon)
		for k := range len(p.list) + 1 {
			for _, p.atLeast = range []bool{false, true} {
				p.k = int64(k)
				want := exact[k]
				if p.atLeast {
					want = atLeast[k]
				}
				for most := 1; k == 0 && most < len(exact) && atLeast[most] > 0; most++ {
					want = atLeast[most]
				}
				w, err := p.work(t.Context(), maxWork)
				if w.answer != want || (err != nil) != (want == 0) {
					t.Fatalf("%+v: got %d, want %d (%v)", p, w.answer, want, err)
				}
				if err == nil {
					checkPlan(t, w, horizon)
				}
				checkKeen(t, p, want, horizon)
			}
		}
	}
}

// checkKeen runs the pruned search, which small tables never reach by themselves.
func checkKeen(t *testing.T, p problem, want, horizon int64) {
	t.Helper()
	w := worked{problem: p, soonest: p.scheduled(slices.Max)}
	w.searchWith(t.Context(), newPruner(len(p.list)), maxWork)
	err := w.settleStretch()
	if w.unfinished || w.answer != want {
		t.Fatalf("%+v: the pruned search gives %d, want %d", p, w.answer, want)
	}
	if err == nil {
		checkPlan(t, w, horizon)
	}
}

func TestPruningLosesNothing(t *testing.T) {
	dice := rand.New(rand.NewPCG(22, 2))
	for round := range 200 {
		p := problem{rules: rules{question: question{goal: window, atLeast: round%4 < 2}, timing: timing(round % 2)}}
		p.list, p.k = randomList(dice, exam.Between(dice, 8, 11), 1), int64(exam.Between(dice, 1, 5))
		plain := worked{problem: p, soonest: p.scheduled(slices.Max)}
		horizon := int64(unbounded)
		if p.timing == withinSlack {
			horizon = plain.soonest.length()
		}
		if plain.searchWith(t.Context(), nil, maxPythonWork); !plain.unfinished {
			checkKeen(t, p, plain.stretch.end-plain.stretch.start, horizon)
		}
	}
}

// checkPlan checks the schedule that the explanation shows.
func checkPlan(t *testing.T, w worked, horizon int64) {
	t.Helper()
	for i, p := range w.list {
		if w.plan[i].start < 0 || w.plan[i].end > horizon || slices.ContainsFunc(p.needs, func(need int) bool { return w.plan[need].end > w.plan[i].start }) {
			t.Fatalf("%+v breaks a rule at process %d", w, p.id)
		}
	}
	if shown, _ := w.plan.busiest(w.crowd, w.atLeast); shown.end-shown.start != w.answer {
		t.Fatalf("%+v shows %v", w, shown)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for _, c := range []struct{ text, table, typed, want string }{
		{total, six, "9", "22-first-need"},
		{total, six, "20", "22-sum"},
		{total, six, "12", ""},
		{soon + "Сколько процессов закончится за 4 мс?", six, "2", "22-boundary"},
		{longest + "два процесса.", six, "3", "22-no-delays"},
		{longest + "два процесса.", six, "30", ""},
		{slack + longest + "три процесса.", "1,1,0\n2,5,1\n3,5,1\n4,1,0\n5,1,4\n6,3,5\n7,3,5\n8,1,6;7", "", ""},
	} {
		solution := examtest.Solve(t, New(), input(c.text, c.table))
		if c.typed == "" {
			c.typed, c.want = examtest.Solve(t, New(), input(strings.TrimPrefix(c.text, slack), c.table)).Answers()[0].Value, "22-deadline"
		}
		verdict := solution.Check(0, c.typed)
		if lessontest.Text(t, verdict.Why...); verdict.Grade != task.Wrong || verdict.Mistake != c.want {
			t.Errorf("%s %s: %+v", c.text, c.typed, verdict)
		}
	}
}

func TestPractice(t *testing.T) { examtest.FileGenerator(t, New(), 8) }

func TestPrograms(t *testing.T) {
	t.Parallel()
	for _, c := range solved {
		examtest.RunProgram(t, New(), input(c.text, six))
	}
	for _, in := range examtest.Practice(t, New(), 2) {
		examtest.RunProgram(t, New(), in)
	}
	long := strings.ReplaceAll(chain(maxPythonChain), ",", "\t")
	examtest.RunProgram(t, New(), task.Input{Text: total, Files: []task.File{{Name: "22.txt", Data: []byte(long)}}})
	if _, err := examtest.Solve(t, New(), input(total, chain(maxPythonChain+1))).(task.Coder).Program(); err == nil {
		t.Error("a program was written that may overflow Python's stack")
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range solved {
		f.Add(c.text, six)
	}
	f.Fuzz(func(t *testing.T, text, table string) { examtest.Survive(t, New(), input(text, table)) })
}

func BenchmarkWindow(b *testing.B) {
	p := problem{rules: rules{question: question{goal: window, k: 4}}, list: randomList(rand.New(rand.NewPCG(2, 2)), 14, 1)}
	for b.Loop() {
		if _, err := p.work(b.Context(), maxWork); err != nil {
			b.Fatal(err)
		}
	}
}
