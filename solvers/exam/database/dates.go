package database

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"time"

	"egebot/solvers/exam"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

// date may lack its year, and the first of two its month.
type date struct{ Year, Month, Day int }

// period includes both ends. The zero one is all the time that the file covers.
type period struct {
	From, To date
	// OneMonth is «за месяц», which is all the time if the file covers no more.
	OneMonth bool
}

const (
	days  grammar.Category[period] = "Period"
	day   grammar.Category[date]   = "Day"
	month grammar.Category[int64]  = "Month"
)

var monthNames = []string{
	"январь", "февраль", "март", "апрель", "май", "июнь", "июль", "август", "сентябрь", "октябрь", "ноябрь", "декабрь",
}

func monthOf(word string) int {
	return 1 + slices.IndexFunc(monthNames, func(name string) bool { return len(word) > 4 && word[:4] == name[:4] && sameWord(name, word) })
}

func readMonth(text *grammar.Text, at int) []grammar.Match[int64] {
	if n := monthOf(text.Tokens[at].Text); n > 0 {
		return []grammar.Match[int64]{{Value: int64(n), End: text.Tokens[at].End}}
	}
	return nil
}

var dotted = regexp.MustCompile(`^(\d\d?)\.(\d\d)(?:\.(\d{4}))?\b`)

func readDotted(text *grammar.Text, at int) []grammar.Match[date] {
	start := text.Tokens[at].Start
	parts := dotted.FindStringSubmatch(text.Source[start:])
	if parts == nil {
		return nil
	}
	number := func(i int) int {
		n, _ := strconv.Atoi(parts[i]) // a missing year is 0
		return n
	}
	return []grammar.Match[date]{{Value: date{number(3), number(2), number(1)}, End: start + len(parts[0])}}
}

func (d date) exists() bool {
	const leapYear = 2000
	t := time.Date(cmp.Or(d.Year, leapYear), time.Month(d.Month), d.Day, 0, 0, 0, 0, time.UTC)
	return t.Day() == d.Day && int(t.Month()) == d.Month && (d.Year == 0 || d.Year > 1900)
}

// order puts dates in order.
func (d date) order() int { return (d.Year*100+d.Month)*100 + d.Day }

func between(from, to date) (period, error) {
	from.Month, from.Year, to.Year = cmp.Or(from.Month, to.Month), cmp.Or(from.Year, to.Year), cmp.Or(to.Year, from.Year)
	if !from.exists() || !to.exists() || from.order() > to.order() {
		return period{}, grammar.ErrNoSense
	}
	return period{From: from, To: to}, nil
}

// lastDay ends the month that a phrase names.
func lastDay(p grammar.Parts) date {
	last := date{int(p.Number("year")), int(p.Number("month")), 31}
	for last.Day > 28 && !last.exists() {
		last.Day--
	}
	return last
}

var inclusive = grammar.Synonyms(map[string]string{
	"Inclusive": `включительно | включая (эти | указанные | 2 | обе | граничные | крайние) (даты | дни) | включая границы`,
})

var dates = grammar.Join(inclusive, month.Custom(readMonth), day.Custom(readDotted), day.Rules([]grammar.Rule[date]{{
	Pattern: `day:(Number | Ordinal) [числа] [month:Month [year:Number [г [.] | года]]]`,
	Build: func(p grammar.Parts) (date, error) {
		return date{int(p.Number("year")), int(p.Number("month")), int(p.Number("day"))}, nil
	},
	Examples: []string{"3", "третьего мая 2025 года"},
}}), days.Rules([]grammar.Rule[period]{{
	Pattern: `[[за | в] (период | промежуток | интервал | срок) [времени] | за время | (за | в) (дни | даты) | в течение периода
		| начиная | за]
		(((с | со) from:Day по to:Day | from:Day - to:Day) [Inclusive]
		| ((с | со | от) from:Day до to:Day | между from:Day и to:Day) Inclusive)`,
	Build:      func(p grammar.Parts) (period, error) { return between(day.Of(p, "from"), day.Of(p, "to")) },
	Examples:   []string{"с 30 мая по 2 июня", "за период с 01.06.2025 по 08.06.2025 включительно", "за 3–5 мая"},
	NearMisses: []string{"с 5 по 3 мая", "с 3 до 5 мая", "с 1 по 31 июня", "с 1 по 5"},
}, {
	Pattern: `[за] from:Day и to:Day`,
	Build: func(p grammar.Parts) (period, error) {
		both, err := between(day.Of(p, "from"), day.Of(p, "to"))
		if both.To.order() != both.From.order()+1 {
			return both, grammar.ErrNoSense
		}
		return both, err
	},
	Examples: []string{"5 и 6 мая"}, NearMisses: []string{"5 и 7 мая"},
}, {
	Pattern:  `[за] on:Day`,
	Build:    func(p grammar.Parts) (period, error) { return between(day.Of(p, "on"), day.Of(p, "on")) },
	Examples: []string{"3 мая"},
}, {
	Pattern: `(за [весь] | в | в течение) month:Month [year:Number (г [.] | год~)]`,
	Build: func(p grammar.Parts) (period, error) {
		return between(date{Day: 1}, lastDay(p))
	},
	Examples: []string{"в феврале 2025 года"},
}, {
	Pattern: `(за | в | во | в течение) n:Ordinal декад~ month:Month [year:Number (г [.] | год~)]`,
	Build: func(p grammar.Parts) (period, error) {
		n, last := int(min(p.Number("n"), 9)), lastDay(p)
		if n != 3 {
			last.Day = 10 * n
		}
		return between(date{Day: 10*n - 9}, last)
	},
	Examples: []string{"во второй декаде мая"}, NearMisses: []string{"в четвёртой декаде мая"},
}, {
	Pattern: `(за | в | в течение) (первые | первых) n:Number (дня | дней) month:Month [year:Number (г [.] | год~)]`,
	Build: func(p grammar.Parts) (period, error) {
		last := lastDay(p)
		last.Day = int(min(p.Number("n"), 99))
		return between(date{Day: 1}, last)
	},
	Examples: []string{"за первые пять дней мая"},
}, {
	Pattern: `(за | в течение) [весь | этот] месяц~`, Build: grammar.Is(period{OneMonth: true}), Examples: []string{"за месяц"},
}, {
	Pattern:  `(за | в) [весь] [указанный | рассматриваемый | представленный] период [времени] | за все время`,
	Examples: []string{"за указанный период"},
}}))

func (p period) has(d date) bool {
	if p.From.Year == 0 {
		d.Year = 0
	}
	return p.From == date{} || p.From.order() <= d.order() && d.order() <= p.To.order()
}

func (d date) words() task.Note {
	return task.Say("exam/3-read.date", task.Args{"Day": d.Day, "Month": d.Month, "Year": d.Year})
}

func (p period) words() task.Note {
	args := task.Args{"All": p.From == date{}, "OneMonth": p.OneMonth, "OneDay": p.From == p.To, "Second": p.From.Day == 2}
	from := p.From
	if from.Year == p.To.Year {
		from.Year = 0
	}
	if from.Year == 0 && from.Month == p.To.Month {
		from.Month = 0
	}
	return task.Say("exam/3-read.period", exam.With(args, task.Args{"From": from.words(), "To": p.To.words()}))
}
