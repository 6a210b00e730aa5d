package stones

import (
	"slices"
	"strings"
	"testing"

	"egebot/solvers/stones/game"
)

var typedCases = []struct {
	count int
	want  []int64
	texts []string
}{
	{2, []int64{29, 32}, []string{
		"29 32", "29,32", "29, 32.", "29;32", "S=29 и 32", "s = 29, s = 32", "S1=29 S2=32", "S₁ = 29; S₂ = 32", "(29; 32)", "29\n32", "29-32",
		"Ответ: 29 и 32", "20: 29 32", "20) 29 32", "20. 29 32", "задание 20 29 32", "№20: 29 32", "мин 29 макс 32", "двадцать девять и тридцать два",
	}},
	{2, []int64{20, 33}, []string{"20 33", "20.33", "20, 33"}},
	{1, []int64{12649}, []string{"12649", "12 649", "12\u00a0649", "ответ — 12649", "у меня получилось 12649 камней", "может, 12649?"}},
	{0, []int64{8, 17, 18, 19}, []string{"8 17-19", "8, 17–19", "8, от 17 до 19", "8 17..19"}},
	{1, nil, []string{"", "  ", "не 17", "-17", "S = -17", "ответ: -17", "минус 17",
		"17 или 18", "17+1", "4*5", "> 17", "до 17", "17-", "привет", "99999999999999999999"}},
	{0, nil, []string{"19-17", "1-1000000", "0-9223372036854775807", "0-4611686018427387903", strings.Repeat("1 ", longestTyped)}},
}

func TestTypedNumbers(t *testing.T) {
	for _, c := range typedCases {
		for _, text := range c.texts {
			got, ok := typed{label: "20", count: c.count}.numbers(text)
			if ok != (c.want != nil) || (ok && !slices.Equal(got, c.want)) {
				t.Errorf("%.40q: got %v, %t; want %v", text, got, ok, c.want)
			}
		}
	}
}

func FuzzTypedNumbers(f *testing.F) {
	for _, c := range typedCases {
		f.Add(c.texts[0], uint8(c.count))
	}
	f.Fuzz(func(t *testing.T, text string, count uint8) {
		got, ok := typed{label: "20", count: int(count % 3)}.numbers(text)
		if ok && (len(got) == 0 || len(got) > longestTyped+2*game.MaxListed || slices.Min(got) < 0) {
			t.Errorf("%q gives %v", text, got)
		}
	})
}
