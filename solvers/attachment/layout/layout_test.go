package layout

import (
	"image"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// typed lays a sheet out as a typewriter would: each character is 6 wide, and each line 12 tall.
func typed(width int, lines map[int]string) Sheet {
	sheet := Sheet{Size: image.Pt(6*width, 12*40)}
	for row, line := range lines {
		column := 0
		for text := range strings.SplitSeq(line, " ") {
			length := len([]rune(text))
			if length > 0 {
				sheet.Words = append(sheet.Words, Word{
					Text: text, Left: 6 * column, Right: 6 * (column + length), Baseline: 12 * row, Size: 10,
				})
			}
			column += length + 1
		}
	}
	return sheet
}

func TestJoin(t *testing.T) {
	for want, runs := range map[string][]Run{
		"7^12, и":   {{"7", Baseline}, {"1", Superscript}, {"2, ", Superscript}, {"и", Baseline}},
		"мой":       {{"мои\u0306", Baseline}},
		"2^(n+1)":   {{"2", Baseline}, {"n+1", Superscript}},
		"2^(3)x":    {{"2", Baseline}, {"3", Superscript}, {"x", Baseline}},
		"2^(2n)":    {{"2", Baseline}, {"2n", Superscript}},
		"4x1_19 + ": {{"4x1", Baseline}, {"19", Subscript}, {" + ", Baseline}},
	} {
		if got := Join(runs); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTwoPagesOnASheet(t *testing.T) {
	pad := func(left, right string) string { return left + strings.Repeat(" ", 50-len([]rune(left))) + right }
	var sheets []Sheet
	for page := 1; page < 4; page += 2 {
		number, next := strconv.Itoa(page), strconv.Itoa(page+1)
		sheets = append(sheets, typed(96, map[int]string{
			1:  pad("    Пробная работа, лист "+number, "    Пробная работа, лист "+next),
			10: pad(number+"   Сколько слов можно составить", next+"   Найдите сумму всех чисел"),
			11: pad("    из пяти разных букв?", "    этого длинного ряда."),
			39: pad("    Школа у реки", "    Школа у реки"),
		}))
	}
	pages := Pages(sheets)
	want := Page{
		Lines:   []Line{{Text: "2 Найдите сумму всех чисел", Margin: true}, {Text: "этого длинного ряда."}},
		Running: []string{"Пробная работа, лист 2", "Школа у реки"},
	}
	if len(pages) != 4 || !cmp.Equal(pages[1], want) {
		t.Errorf("got %+v", pages)
	}
}

func TestHeadingsAreNotHeaders(t *testing.T) {
	pages := Pages([]Sheet{
		typed(60, map[int]string{1: "Задание 1", 4: "Сколько здесь слов?"}),
		typed(60, map[int]string{1: "Задание 2", 4: "Сколько здесь букв?"}),
	})
	if got := Text(pages); got != "Задание 1\nСколько здесь слов?\nЗадание 2\nСколько здесь букв?" {
		t.Errorf("got %q", got)
	}
}

func TestLines(t *testing.T) {
	for printed, want := range map[string]string{
		"основание систе-\nмы":    "основание системы",
		"свой IP-\nадрес":         "свой IP-адрес",
		"в какой-\nлибо клетке":   "в какой-либо клетке",
		"9^4 –\n– 17 в троичной":  "9^4 – 17 в троичной",
		"9^4-\n17 в троичной":     "9^4- 17 в троичной",
		"x   y   F\n    1   0\n0": "x\ty\tF\n\t1\t0\n0\t\t",
		"1.   ААА\n2.   ААБ":      "1. ААА\n2. ААБ",

		"Задание выполняется с использованием прилагаемых\nфайлов.\nВ файле числа.": "В файле числа.",
		"слова    стоят    редко\nздесь    тоже    редко":                           "слова стоят редко\nздесь тоже редко",
	} {
		lines := map[int]string{}
		for i, line := range strings.Split(printed, "\n") {
			lines[15+i] = line
		}
		if got := Text(Pages([]Sheet{typed(200, lines)})); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
