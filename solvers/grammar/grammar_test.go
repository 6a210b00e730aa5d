package grammar

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

const (
	amount   Category[int64] = "Amount"
	sentence Category[facts] = "Sentence"
)

type facts struct {
	Start *int64
	Moves []int64
}

var sums = New(
	Synonyms(map[string]string{"Stones": "камн~ | камень"}),
	amount.Rules([]Rule[int64]{
		{Pattern: `n:Integer`, Build: amount.From("n"), Examples: []string{"три", "-4"}},
		{
			Pattern:  `a:Amount без b:Amount`,
			Build:    func(p Parts) (int64, error) { return p.Number("a") - p.Number("b"), nil },
			Examples: []string{"9 без 2 без 1"},
		},
		{
			Pattern: `половин~ a:Amount`,
			Build: func(p Parts) (int64, error) {
				if p.Number("a")%2 != 0 {
					return 0, ErrNoSense
				}
				return p.Number("a") / 2, nil
			},
			Examples:   []string{"половина восьми"},
			NearMisses: []string{"половина семи"},
		},
	}),
	sentence.Rules([]Rule[facts]{
		{
			Pattern:  `в куче n:Amount Stones`,
			Build:    func(p Parts) (facts, error) { return facts{Start: new(p.Number("n"))}, nil },
			Examples: []string{"В куче 5 камней"},
		},
		{
			Pattern:  `можно добав* n:Number {(, | или) n:Number} Stones`,
			Build:    func(p Parts) (facts, error) { return facts{Moves: p.Numbers("n")}, nil },
			Examples: []string{"можно добавлять 1, 2 или пять камней"},
		},
		{Pattern: `Start игроки ходят по очереди End`, Examples: []string{"Игроки ходят по очереди."}},
	}),
)

func TestRulesReadTheirExamples(t *testing.T) {
	if err := sums.Check(); err != nil {
		t.Fatal(err)
	}
}

func TestEveryDistinctParseIsKept(t *testing.T) {
	for text, want := range map[string][]int64{
		"9 без 2 без 1":      {6, 8},
		"9 без 2 без 0":      {7},
		"половина 8 без 2":   {2, 3},
		"половина 8 без 1":   {3},
		"5 без – 2":          {7},
		"5, без (2)":         {3},
		"5. без 2":           nil,
		"5 без 2 с остатком": nil,
	} {
		got, err := Parse(sums, amount, text)
		if slices.Sort(got); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q gave %v, %v; want %v", text, got, err, want)
		}
	}
}

func TestCoverNamesWhatItCannotRead(t *testing.T) {
	tests := []struct {
		text     string
		phrases  int
		readings int
		unread   string
	}{
		{"Игроки ходят по очереди. В куче 5 камней; можно добавить 1 или 2 камня.", 2, 1, ""},
		{"В куче 9 без 2 без 1 камней.", 1, 2, ""},
		{"В куче 5 камней, но только по вторникам. Можно добавить 1 камень.", 2, 1, "но только по вторникам"},
		{"Можно добавить – 2 камня", 0, 1, "Можно добавить – 2 камня"},
		{"Игроки ходят по очереди дважды", 0, 1, "Игроки ходят по очереди дважды"},
		{"Вкуче пять кам- ней. Можно добваить 1 каминь", 2, 1, ""},
		{"", 0, 1, ""},
	}
	for _, test := range tests {
		got, err := Cover(sums, sentence, test.text)
		if err != nil {
			t.Fatal(err)
		}
		var unread []string
		for _, span := range got.Unread {
			unread = append(unread, test.text[span.Start:span.End])
		}
		if len(got.Readings) != test.readings || len(got.Readings[0]) != test.phrases || strings.Join(unread, "|") != test.unread {
			t.Errorf("%q gave %v, leaving %q", test.text, got.Readings, unread)
		}
	}
}

func TestATangledTextIsGivenUp(t *testing.T) {
	for _, text := range []string{strings.Repeat("половина ", 500) + "0", strings.Repeat("9 без 2 без 1 без 70 без ", 200) + "1"} {
		if _, err := Parse(sums, amount, text); !errors.Is(err, ErrTooTangled) {
			t.Errorf("%.30s… gave %v", text, err)
		}
	}
}

func TestFaultyRulesAreNamed(t *testing.T) {
	for pattern, want := range map[string]string{
		"Missing":   "no category Missing",
		"(раз | )":  "an empty branch",
		"(раз]":     "unbalanced brackets",
		"раз n:":    "stops short",
		"не пример": "does not read",
	} {
		err := New(amount.Rules([]Rule[int64]{{Pattern: pattern, Examples: []string{"раз"}}})).Check()
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", pattern, err, want)
		}
	}
}

func TestMergeJoinsListsAndRefusesTwoValues(t *testing.T) {
	five, six := facts{Start: new(int64(5)), Moves: []int64{1}}, facts{Start: new(int64(6))}
	if got, err := Merge(five, facts{}, five); err != nil || *got.Start != 5 || len(got.Moves) != 2 {
		t.Errorf("got %v, %v", got, err)
	}
	if _, err := Merge(five, six); !errors.Is(err, ErrConflict) {
		t.Errorf("got %v", err)
	}
}
