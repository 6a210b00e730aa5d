package substring

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"egebot/lessons"
	"egebot/lessons/picture"
	"egebot/solvers/exam"
	"egebot/solvers/exam/examtest"
	"egebot/solvers/task"
)

func file(text string) task.File { return task.File{Name: "24.txt", Data: []byte(text)} }

func TestRules(t *testing.T) {
	if err := New().CheckRules(); err != nil {
		t.Error(err)
	}
}

const longest = "Найдите наибольшую длину подстроки, "

func gives(answer string, texts ...string) examtest.Case {
	return examtest.Case{Answer: answer, Texts: texts}
}

func refused(key string, texts ...string) examtest.Case {
	return examtest.Case{Refusal: key, Texts: texts}
}

var wordings = map[string][]examtest.Case{
	"CABACCBAABCCAB\n": {
		gives("8", longest+"в которой буква A встречается не более двух раз.",
			"Найдите длину самой длинной цепочки, содержащей меньше 3 букв А."),
		gives("12", longest+"в которой буквы B и C встречаются в сумме ровно 7 раз."),
		gives("7", longest+"не содержащей сочетания AB."),
		gives("5", longest+"которая начинается и кончается буквой A и не содержит других букв A."),
		gives("8", longest+"в которой ровно 2 буквы A, оканчивающейся буквой C."),
		gives("5", "В файле найдите длину самого короткого отрезка, в котором ровно 2 буквы B, причём он не оканчивается буквой B."),
		gives("6", "Определите минимальную длину фрагмента, в котором не менее трёх букв A."),
		gives("5", longest+"в которой соседние символы различны."),
		gives("4", longest+"в которой буквы A и B встречаются ровно по одному разу.",
			longest+"где ровно по одному разу встречаются буквы A и B.",
			longest+"в которой каждая из букв AB встречается ровно один раз."),
		gives("5", longest+"в которой гласные и согласные чередуются. Y — гласная буква."),
		gives("2", "Найдите максимальное количество идущих подряд пар символов вида согласная + гласная.",
			longest+"состоящей только из букв C."),
		gives("7", longest+"в которой нет AB. Например, для строки CABC ответ 2."),
		gives("4", longest+"в которой никакие две буквы из набора A, B не стоят рядом."),
		gives("4", longest+"в которой суммарное количество букв A и B не превышает 2."),
		gives("3", "Найдите длину кратчайшей подстроки, содержащей все буквы A, B, C."),
		refused("example", longest+"в которой нет AB. Например, для строки CABC ответ 3."),
		refused("unread", longest+"в которой буква A встречается чётное число раз.", longest+"в которой нет A или есть B."),
		refused("none", longest+"в которой ровно 9 букв A."),
	},
	"7+*12*05+30*4++0*7+0-": {
		gives("6", longest+"которая является корректным выражением с натуральными числами без ведущих нулей."),
		gives("6", longest+"которая является корректным выражением с натуральными числами: она начинается и заканчивается числом, "+
			"ни одно из чисел не начинается с нуля."),
		gives("5", longest+"которая является корректным выражением с целыми неотрицательными числами без ведущих нулей, "+
			"в которое входят знаки «+» и «*», значение которого равно нулю."),
		refused("readings", longest+"которая является корректным выражением с натуральными числами."),
	},
	"Z00A1B3Z4CCC8B27Y": {
		gives("4", longest+"которая является записью числа в 12-ричной системе счисления без ведущих нулей."),
		gives("3", "Найдите последовательность символов, представляющих собой запись максимального нечётного 12-ричного числа. "+
			"В ответе запишите индекс первого символа. Нумерация символов начинается с нуля."),
		gives("6", "Найдите последовательность наибольшей длины идущих подряд символов, образующих запись нечётного 12-ричного числа. "+
			"Если таких несколько, выберите наибольшее число. В ответе запишите индекс последнего символа. Символы нумеруются с нуля."),
		gives("15", "Найдите самую длинную цепочку, которая является записью нечётного 12-ричного числа без ведущих нулей, "+
			"которое начинается с 8. Если таких несколько, выберите наименьшее. В ответе укажите номер последней цифры. "+
			"Символы нумеруются с нуля."),
		gives("5", "Найдите наибольшее количество идущих подряд одинаковых букв, начинающуюся и заканчивающуюся чётной цифрой, "+
			"не содержащую цифр, кроме первой и последней."),
		gives("4", longest+"в которой ровно 3 буквы C, искомая последовательность начинается с этой единственной чётной цифры."),
		gives("4", longest+"начинающейся чётной цифрой, не содержащей других чётных цифр, кроме первой, в которой ровно 3 буквы C."),
		gives("5", longest+"которая начинается с чётной цифры, не содержит других чётных цифр и заканчивается нечётной цифрой."),
	},
	"XBCABCABCAXCCCC.A.B": {
		gives("9", longest+"состоящей из групп ABC, причём первая и последняя группы могут быть неполными."),
		gives("13", longest+"в которой нет трёх одинаковых символов подряд."),
		gives("14", longest+"в которой буква C встречается не более трёх раз подряд."),
		gives("17", longest+"в которой не больше одной точки."),
		gives("4", "Найдите наибольшее количество идущих подряд букв, среди которых нет буквы X и нет буквы A."),
	},
	"AB1+2*30AB+5B77*0+1234+": {
		gives("8", longest+"которая начинается с AB, а дальше идёт правильное выражение с целыми неотрицательными числами без ведущих нулей."),
		gives("4", "Найдите наибольшее количество идущих подряд цифр.", longest+"в которой чётные и нечётные цифры чередуются."),
	},
	"X52Y17Z30": {
		gives("5", "Найдите самую длинную цепочку, которая является записью числа. Если таких несколько, выберите наименьшее. "+
			"В ответе укажите номер первого символа. Символы нумеруются с единицы."),
	},
	"AAAB":   {refused("overlap", longest+"в которой пара AA встречается ровно 1 раз.")},
	"AB\nCD": {refused("many-lines", longest+"в которой нет A.")},
	"abc":    {refused("bad-symbol", longest+"в которой нет A.")},
}

func TestWordings(t *testing.T) {
	for text, cases := range wordings {
		examtest.Wordings(t, New(), cases, file(text))
	}
}

func TestPrograms(t *testing.T) {
	for text, cases := range wordings {
		t.Run("", func(t *testing.T) {
			t.Parallel()
			examtest.Programs(t, New(), cases, file(text))
		})
	}
}

// fits is a shape's meaning, said directly.
func fits(s shape, stretch string) bool {
	whole := func(pattern string) bool { return regexp.MustCompile("^(?:" + pattern + ")$").MatchString(stretch) }
	switch s := s.(type) {
	case window:
		for _, l := range s.limits {
			count := 0
			for at := range stretch {
				if l.Pieces.matcher().fits(stretch, at) {
					count++
				}
			}
			if count < l.Min || count > l.Max {
				return false
			}
		}
		return s.first == nil || s.first.at(0).has(stretch[0])
	case blocks:
		return whole("(" + s.pieces.regexp() + ")+")
	case expression:
		for term := range strings.SplitSeq(stretch, "+") {
			if s.isZero && !strings.Contains("*"+term+"*", "*0*") {
				return false
			}
		}
		number := "([1-9][0-9]*|0)"
		if s.natural {
			number = "[1-9][0-9]*"
		}
		return whole(number + "([" + string(s.signs) + "]" + number + ")*")
	case numeral:
		n, ok := new(big.Int).SetString(stretch, s.base)
		return ok && stretch[0] != '0' && n.Mod(n, big.NewInt(int64(s.divisor))).Int64() == int64(s.remainder)
	case framed:
		last := len(stretch) - 1
		return last > 1 && s.first.has(stretch[0]) && s.last.has(stretch[last]) &&
			letters.has(stretch[1]) && strings.Count(stretch, stretch[1:2]) == last-1
	}
	return false
}

func TestAgainstEverySubstring(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for round := range 150 {
		p := draft(dice, 1+round%task.MaxLevel)
		if w, ok := p.shape.(window); ok {
			p.shape = w.scaledDown()
		}
		text, want := draftText(dice, p.shape, 18), 0
		for end := 1; end <= len(text); end++ {
			for start := range end {
				if size := end - start; (want == 0 || size < want == p.isShortest()) && fits(p.shape, text[start:end]) {
					want = size
				}
			}
		}
		if best, _ := p.search(t.Context(), text); best.length() != want {
			t.Errorf("%+v on %s: got %d, want %d", p.shape, text, best.length(), want)
		}
	}
}

func TestPractice(t *testing.T) {
	examtest.Generator(t, New(), 2)
	for seed := range uint64(4) {
		solution := examtest.Solve(t, New(), examtest.Generate(t, New(), task.Order{Level: 1, Seed: seed}))
		if _, err := picture.Draw(lessons.Builtin(), solution.Explain(0, "")[1].Figure); err != nil {
			t.Error(err)
		}
	}
}

func TestSampleShowsTheMistake(t *testing.T) {
	in := task.Input{Text: longest + "не содержащей сочетания AB.", Files: []task.File{file("CABACCBAABCCAB")}}
	examtest.Mistakes(t, New(), in, map[string]string{"5": "24-halves", "8": "24-one", "70": ""})
	in.Files = examtest.Solve(t, New(), in).Check(0, "5").Sample.Files
	buggy := 0
	for part := range strings.SplitSeq(string(in.Files[0].Data), "AB") {
		buggy = max(buggy, len(part))
	}
	if examtest.Solve(t, New(), in).Check(0, fmt.Sprint(buggy)).Grade != task.Wrong {
		t.Errorf("splitting passes the sample %s", in.Files[0].Data)
	}
}

// BenchmarkSolve reads and solves files of 1 and 10 MB.
func BenchmarkSolve(b *testing.B) {
	for name, c := range map[string]struct {
		text  string
		shape shape
	}{
		"window": {"в которой пара CD встречается ровно 160 раз.",
			window{limits: []limit{{Pieces: pieces{spelt("CD")}, amount: amount{0, 9}}}}},
		"blocks":     {"составленной из пар AB или CB.", blocks{pieces: pieces{spelt("AB"), spelt("CB")}}},
		"expression": {"которая является правильным выражением с натуральными числами без ведущих нулей.", expression{base: 10, signs: signs}},
		"numeral":    {"которая является записью чётного 14-ричного числа без ведущих нулей.", numeral{base: 14}},
	} {
		for _, megabytes := range []int{1, 10} {
			b.Run(fmt.Sprint(name, "/", megabytes, "MB"), func(b *testing.B) {
				text := draftText(exam.Dice(task.Order{}), c.shape, megabytes*1_000_000)
				in := task.Input{Text: longest + c.text, Files: []task.File{file(text)}}
				b.ReportAllocs()
				for b.Loop() {
					examtest.Solve(b, New(), in)
				}
			})
		}
	}
}
