package deadline

import (
	"errors"
	"testing"
	"time"

	"egebot/solvers/task"
)

// now is a Wednesday.
var now = time.Date(2027, time.March, 10, 12, 0, 0, 0, time.FixedZone("", 5*60*60))

var cases = map[string][]string{
	"10.03.2027 23:59": {"сегодня"},
	"10.03.2027 18:00": {"18:00", "сегодня в 18", "до 18:00"},
	"11.03.2027 23:59": {"завтра", " Завтра! ", "чт", "в четверг", "до четверга", "через день"},
	"12.03.2027 23:59": {"пт", "Пт.", "к пятнице", "послезавтра", "через 2 дня"},
	"12.03.2027 08:30": {"пт 8:30", "8:30 пт", "в пятницу, 08.30 утра"},
	"15.03.2027 23:59": {
		"15.03", "15.3.", "15/03", "15-03-2027", "15.03.27", "15.03.2027г.", "2027-03-15", "пн",
		"15 марта", "до 15 МАРТА включительно", "15 мар", "15 марта 2027 г.",
	},
	"15.03.2027 18:00": {"15.03.2027 18:00", "15.03 18.00", "15 марта в 18 часов", "15 марта 2027, 18-00", "15\u00a0марта 18:00"},
	"16.03.2027 00:00": {"15.03 24:00"},
	"17.03.2027 23:59": {"ср", "через неделю"},
	"24.03.2027 23:59": {"через 2 недели"},
	"01.05.2027 23:59": {"1 мая", "01.05"},
	"06.09.2027 23:59": {"через 180 дней", "6 сент."},

	"teacher/assign.deadline-far":  {"через 181 день", "7 сентября", "15.03.2028"},
	"teacher/assign.deadline-past": {"09.03", "12:00", "сегодня 9:00", "15.03.2026"},
	"teacher/assign.deadline-unread": {
		"", "15", "скоро", "31.04", "29.02.2027", "03.15", "15.03 25:00", "15.03 18:60", "15 ма", "через", "через -1 день",
		"завтра или пт", "99999999999999999999.03", "завтра в 6 вечера",
	},
}

func TestParse(t *testing.T) {
	for want, texts := range cases {
		for _, text := range texts {
			due, err := Parse(text, now)
			got := due.Format("02.01.2006 15:04")
			if refusal, ok := errors.AsType[*task.Refusal](err); ok {
				got = refusal.Reason.Key
			}
			if got != want {
				t.Errorf("%q: got %s, want %s", text, got, want)
			}
		}
	}
}

func TestJanuaryTypedInDecember(t *testing.T) {
	due, err := Parse("11.01", time.Date(2026, time.December, 28, 9, 0, 0, 0, time.UTC))
	if err != nil || due.Year() != 2027 {
		t.Errorf("got %v, %v", due, err)
	}
}

func TestReminder(t *testing.T) {
	for text, want := range map[string]string{"пт": "12.03 17:00", "пт 8:30": "11.03 17:00", "пт 19:00": "11.03 17:00", "14:00": "10.03 13:00"} {
		due, _ := Parse(text, now)
		if got := Reminder(due, now).Format("02.01 15:04"); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, texts := range cases {
		for _, text := range texts {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		due, err := Parse(text, now)
		if err != nil {
			return
		}
		again, err := Parse(due.Format("02.01.2006 15:04"), now)
		if remind := Reminder(due, now); err != nil || !again.Equal(due) || !remind.After(now) || !remind.Before(due) {
			t.Errorf("%q is %v, reads back as %v (%v), and is reminded of at %v", text, due, again, err, remind)
		}
	})
}
