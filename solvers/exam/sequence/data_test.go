package sequence

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"egebot/lessons/lessontest"
	"egebot/solvers/attachment"
	"egebot/solvers/exam"
	"egebot/solvers/exam/examtest"
	"egebot/solvers/task"
)

func withFile(name, content string) task.Input {
	return task.Input{Text: pairs("сумма больше 0"), Files: []task.File{{Name: name, Data: []byte(content)}}}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("4\r\n-9\r\n1200\r\n7\r\n")
	if err != nil {
		t.Fatal(err)
	}
	sheet, err := attachment.Table{
		{{}, {Text: "Числа"}}, {{}, {Text: "4"}}, {{}, {Text: "-9"}}, {{}, {}}, {{}, {Text: "1200"}}, {{}, {Text: "7"}},
	}.XLSX(8)
	if err != nil {
		t.Fatal(err)
	}
	runnable := []string{"4\r-9\r1200\r7", "\ufeff4\r\n-9\r\n\r\n 1200 \r\n+7\r\n\r\n", wide, "\nЗадание 17\n\n4\n-9\n1200\n7\n", "4 -9 1200 7",
		"\xd7\xe8\xf1\xeb\xe0 17\r\n4\r\n-9\r\n1200\r\n7"}
	others := []string{"4;\n−9;\n1\u00a0200;\n;\n7;\n", "\"4\"\n\"-9\"\n1200,0\n7.00\n", "4, -9, 1200, 7", "4,-9,1200,7", string(sheet),
		string(examtest.Workbook(t, examtest.Typed("", "x\n4 =1\n-9 =0 =5\n1200 =1\n7 =1\n=1202\nитого")).Data)}
	for i, content := range append(runnable, others...) {
		in := withFile("мой файл (1).txt", content)
		solution := examtest.Solve(t, New(), in)
		if got := solution.Answers()[0].Value; got != "2 1207" {
			t.Errorf("%q gave %s", content, got)
		}
		examtest.RunProgram(t, New(), in)
		if isCopied := len(solution.(task.Copier).Copies()) > 0; isCopied != (i >= len(runnable)) {
			t.Errorf("%q: a plain copy is sent: %v", content, isCopied)
		}
	}
}

func TestDoubtfulFilesNameTheirLine(t *testing.T) {
	for content, want := range map[string]string{
		"4\n\n1O\n7\n":                 "строке 3",
		"4\n5\nитого 9\n":              "строке 3",
		"4\n2,5\n7\n":                  "строке 2",
		"4\n1,200\n7\n":                "строке 2",
		"4\n1 200\n7\n":                "строке 2",
		"1;40\n2;50\n":                 "строке 1",
		"Числа\n#DIV/0!\n7\n":          "строке 2",
		"около 40\n7\n":                "строке 1",
		"5O\n4\n7\n":                   "строке 1",
		"4\n1000000000000000001\n":     "строке 2",
		"Заголовок\n":                  "нет ни одного числа",
		"4\n-9223372036854775808\n":    "строке 2",
		strings.Repeat("а\n", 6) + "4": "строке 6",
	} {
		refusal := examtest.Refused(t, New(), withFile("17.txt", content))
		if text := lessontest.Text(t, refusal.Reason); !strings.Contains(text, want) || refusal.Missing != task.MissingFile {
			t.Errorf("%q: %s", content, text)
		}
	}
}

func TestFileIsAskedFor(t *testing.T) {
	refusal := examtest.Refused(t, New(), task.Input{Text: pairs("сумма больше 0")})
	if refusal.Missing != task.MissingFile || !strings.Contains(lessontest.Text(t, refusal.Understood...), "сумма чисел пары положительная") {
		t.Errorf("%+v", refusal)
	}
}

func TestNamesStayInTheirQuotes(t *testing.T) {
	for name, want := range map[string]string{`../a');b.txt`: "a_)_b.txt", `C:\x\17.txt`: "17.txt", "..": "17.txt", "a\nb": "a_b"} {
		if got := exam.ProgramName(name, "17.txt"); got != want {
			t.Errorf("%q became %q", name, got)
		}
	}
}

func TestLongProductsAreExact(t *testing.T) {
	in := withFile("17.txt", strings.Repeat("1000000000000000000\n", 3))
	in.Text = pairs("произведение делится на 1024")
	if got := examtest.Solve(t, New(), in).Answers()[0].Value; got != "2 2000000000000000000" {
		t.Error(got)
	}
}

func TestCountLimit(t *testing.T) {
	for count, fits := range map[int]bool{maxNumbers: true, maxNumbers + 1: false} {
		if _, _, err := readData(task.Input{Files: []task.File{{Data: bytes.Repeat([]byte("1\n"), count)}}}); (err == nil) != fits {
			t.Errorf("%d numbers: %v", count, err)
		}
	}
}

func TestFingerprint(t *testing.T) {
	of := func(condition, content string) string {
		in := withFile("17.txt", content)
		in.Text = pairs(condition)
		read, err := New().Read(in)
		if err != nil {
			t.Fatal(err)
		}
		return read.Fingerprint()
	}
	plain := of("сумма чётна", "1\n2\n")
	if plain != of("их сумма делится на 2", "1\r\n2") || plain == of("сумма нечётна", "1\n2\n") || plain == of("сумма чётна", "1\n3\n") {
		t.Error("the fingerprint does not follow the rules and the data")
	}
	if of("сумма чётна, а оба числа положительны", "1\n2\n") != of("оба числа положительны, а сумма чётна", "1\n2\n") {
		t.Error("the order of the conditions changed the fingerprint")
	}
}

func FuzzData(f *testing.F) {
	f.Add("Числа\r\n4;\n−9\n\n1\u00a0200,0")
	f.Fuzz(func(t *testing.T, content string) { examtest.Survive(t, New(), withFile("17.txt", content)) })
}

// BenchmarkFile reads a statement and its file, and solves it.
func BenchmarkFile(b *testing.B) {
	text := triples("хотя бы два числа четырёхзначные, а сумма квадратов меньше квадрата наибольшего элемента файла, оканчивающегося на 31")
	for _, count := range []int{100_000, 1_000_000} {
		dice := rand.New(rand.NewPCG(1, 1))
		numbers := make([]int64, count)
		for i := range numbers {
			numbers[i] = dice.Int64N(40_001) - 20_000
		}
		in := task.Input{Text: text, Files: []task.File{fileOf(numbers)}}
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				examtest.Solve(b, New(), in)
			}
		})
	}
}
