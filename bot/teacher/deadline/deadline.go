// Package deadline reads a date and time as a teacher types them.
package deadline

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"egebot/solvers/task"
)

// MaxDays is how far off a deadline may be. It is under a year, so that a date
// just past is not taken for next year's.
const MaxDays = 180

var (
	fillers  = []string{"до", "к", "ко", "в", "во", "на", "год", "года", "ч", "час", "часа", "часов", "утра", "включительно"}
	nearDays = []string{"сегодня", "завтра", "послезавтра"}
	// A weekday is its short form, or any word with its stem.
	shortWeekdays = []string{"вс", "пн", "вт", "ср", "чт", "пт", "сб"}
	weekdayStems  = []string{"воскр", "понед", "вторн", "сред", "четверг", "пятниц", "суббот"}
	// A month is the first three letters of its name, or more.
	months = []string{
		"января январь", "февраля февраль", "марта", "апреля апрель", "мая май", "июня июнь",
		"июля июль", "августа", "сентября сентябрь", "октября октябрь", "ноября ноябрь", "декабря декабрь",
	}
)

// Parse reads a deadline in now's zone. A day with no time ends at 23:59. The
// error is a *task.Refusal.
func Parse(text string, now time.Time) (time.Time, error) {
	var words []string
	for word := range strings.FieldsSeq(strings.ReplaceAll(strings.ToLower(text), ",", " ")) {
		word = strings.TrimRight(word, ".!")
		if year := strings.TrimSuffix(word, "г"); strings.Trim(year, "0123456789.") == "" {
			word = year // "2027г."
		}
		if word != "" && !slices.Contains(fillers, word) {
			words = append(words, word)
		}
	}
	due, ok := read(words, now)
	if !ok {
		return time.Time{}, task.Refuse("teacher/assign.deadline-unread", nil)
	}
	return due, Check(due, now)
}

// Check refuses a deadline that has passed or is too far off.
func Check(due, now time.Time) error {
	switch {
	case !due.After(now):
		return task.Refuse("teacher/assign.deadline-past", nil)
	case due.After(InDays(now, MaxDays)):
		return task.Refuse("teacher/assign.deadline-far", task.Args{"Days": MaxDays})
	}
	return nil
}

// InDays is the end of the day that comes so many days after a time's.
func InDays(from time.Time, days int) time.Time {
	return time.Date(from.Year(), from.Month(), from.Day()+days, 23, 59, 0, 0, from.Location())
}

// Reminder is when to remind of a deadline: on the last afternoon that leaves
// a few hours, or halfway there if that is too soon after the news itself.
func Reminder(due, now time.Time) time.Time {
	const afternoon, hoursToWork, quiet = 17, 3 * time.Hour, 2 * time.Hour
	at := atClock(due, afternoon, 0)
	if due.Sub(at) < hoursToWork {
		at = at.AddDate(0, 0, -1)
	}
	if at.Sub(now) < quiet {
		return now.Add(due.Sub(now) / 2)
	}
	return at
}

func atClock(day time.Time, hour, minute int) time.Time {
	return time.Date(day.Year(), day.Month(), day.Day(), hour, minute, 0, 0, day.Location())
}

func read(words []string, now time.Time) (time.Time, bool) {
	if day, ok := readDay(words, now); ok || len(words) == 0 {
		return day, ok
	}
	clock, rest := words[len(words)-1], words[:len(words)-1]
	if strings.Contains(words[0], ":") {
		clock, rest = words[0], words[1:]
	}
	hour, minute, ok := readClock(clock)
	if len(rest) == 0 { // a lone number may as well be a day
		return atClock(now, hour, minute), ok && strings.Contains(clock, ":")
	}
	day, dayOK := readDay(rest, now)
	return atClock(day, hour, minute), ok && dayOK
}

func readClock(word string) (hour, minute int, ok bool) {
	parts := numbers(word, ":.-")
	if len(parts) == 1 {
		parts = append(parts, 0)
	}
	if len(parts) != 2 {
		return 0, 0, false
	}
	return parts[0], parts[1], parts[1] < 60 && parts[0]*60+parts[1] <= 24*60
}

func readDay(words []string, now time.Time) (time.Time, bool) {
	switch {
	case len(words) == 0:
		return now, false
	case words[0] == "через":
		days, ok := readSpan(words[1:])
		return InDays(now, days), ok
	case len(words) > 1:
		return readNamedDate(words, now)
	}
	word := words[0]
	if days := slices.Index(nearDays, word); days >= 0 {
		return InDays(now, days), true
	}
	for weekday, stem := range weekdayStems {
		if word == shortWeekdays[weekday] || strings.HasPrefix(word, stem) {
			// Today's own weekday means next week's.
			return InDays(now, (weekday-int(now.Weekday())+6)%7+1), true
		}
	}
	parts := numbers(word, "./-")
	if len(parts) == 3 && parts[0] > 31 {
		slices.Reverse(parts) // 2027-03-15
	}
	return date(parts, now)
}

// readSpan reads "3 дня", "неделю" or "2 недели".
func readSpan(words []string) (days int, ok bool) {
	count := []int{1}
	if len(words) == 2 {
		count, words = numbers(words[0], ""), words[1:]
	}
	switch {
	case len(words) != 1 || len(count) != 1:
		return 0, false
	case strings.HasPrefix(words[0], "недел"):
		return 7 * count[0], true
	}
	return count[0], slices.Contains([]string{"день", "дня", "дней"}, words[0])
}

// readNamedDate reads "15 марта" or "15 мар 2027".
func readNamedDate(words []string, now time.Time) (time.Time, bool) {
	const shortest = len("мар")
	month := slices.IndexFunc(months, func(forms string) bool {
		return len(words[1]) >= shortest && strings.Contains(" "+forms, " "+words[1])
	})
	if month < 0 || len(words) > 3 || len(words) == 3 && len(words[2]) != len("2027") {
		return now, false
	}
	return date(numbers(strings.Join(slices.Concat(words[:1], []string{strconv.Itoa(month + 1)}, words[2:]), " "), " "), now)
}

// date takes a day, a month and perhaps a year.
func date(parts []int, now time.Time) (time.Time, bool) {
	if len(parts) < 2 || len(parts) > 3 {
		return now, false
	}
	in := func(year int) time.Time {
		return time.Date(year, time.Month(parts[1]), parts[0], 23, 59, 0, 0, now.Location())
	}
	day := in(now.Year())
	switch next := in(now.Year() + 1); {
	case len(parts) == 3 && parts[2] < 100:
		day = in(2000 + parts[2])
	case len(parts) == 3:
		day = in(parts[2])
	case !next.After(InDays(now, MaxDays)):
		day = next
	}
	return day, day.Day() == parts[0] && int(day.Month()) == parts[1]
}

// numbers splits a word into small numbers, and gives none if it has anything else.
func numbers(word, separators string) []int {
	var all []int
	for _, part := range strings.FieldsFunc(word, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		number, err := strconv.ParseUint(part, 10, 12)
		if err != nil {
			return nil
		}
		all = append(all, int(number))
	}
	return all
}
