// Package journal turns a class's rows into what a teacher reads: who stands
// where, how homework went, and a session step by step. The chat, the report and
// the gradebook all draw on it, and so agree.
package journal

import (
	"strings"
	"time"
	"unicode"

	"egebot/bot/dialog"
	"egebot/bot/student"
	"egebot/solvers/task"
	"egebot/storage"
)

// Layouts of times.
const (
	DayLayout    = "02.01"
	MinuteLayout = "02.01 15:04"
	FullLayout   = "02.01.2006 15:04"
)

// When names a deadline, with its weekday.
func When(t *dialog.Turn, at time.Time) task.Note {
	at = at.In(t.Zone)
	return task.Say("teacher/words.when", task.Args{"Weekday": int(at.Weekday()), "Time": at.Format(MinuteLayout)})
}

// Title names an assignment.
func Title(a storage.Assignment) task.Note {
	return task.Say("teacher/words.assignment", task.Args{"Kind": ShortTitle(a), "Tasks": a.Tasks, "Named": a.Name != ""})
}

// ShortTitle is an assignment's name, or else says what its tasks are.
func ShortTitle(a storage.Assignment) task.Note {
	if a.Name == "" && (a.Kind != "" || a.Tasks == 1) {
		return KindTitle(a.Kind)
	}
	return task.Say("teacher/words.named", task.Args{"Name": a.Name})
}

// KindTitle names a kind of question; none stands for a teacher's own task.
func KindTitle(kind string) task.Note {
	if kind == "" {
		return task.Say("teacher/words.own-task", nil)
	}
	return student.KindTitle(kind)
}

// KindTitles names several kinds.
func KindTitles(kinds []string) []task.Note {
	titles := make([]task.Note, len(kinds))
	for i, kind := range kinds {
		titles[i] = KindTitle(kind)
	}
	return titles
}

// TopicTitle names a session's topic in a word or two.
func TopicTitle(topic string) task.Note {
	problem, olympiad := strings.CutPrefix(topic, "olymp-")
	return task.Say("teacher/words.topic", task.Args{"Topic": strings.ToUpper(problem), "Olympiad": olympiad})
}

// OriginTitle says where a task came from.
func OriginTitle(origin storage.Origin) task.Note {
	return task.Say("teacher/words.origin-"+string(origin), nil)
}

// EndingTitle says how a question ended.
func EndingTitle(ending storage.Ending) task.Note {
	return task.Say("teacher/words.ending-"+string(ending), nil)
}

// HowOften says how often a mistake was made.
func HowOften(m storage.MistakeCount) task.Note {
	return task.Say("teacher/words.how-often", task.Args{"Times": m.Times, "Students": m.Students})
}

// OneLine tidies a name, so that it cannot pass for further lines of a message,
// turn their direction, or leave a button blank.
func OneLine(name string) string {
	name = strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Other_Default_Ignorable_Code_Point) || r == '\u200b' {
			return ' '
		}
		return r
	}, name)
	return strings.Join(strings.Fields(name), " ")
}

// PersonName is OneLine for a name from Telegram, which may have nothing in it.
func PersonName(t *dialog.Turn, name string) string {
	if name = OneLine(name); name == "" {
		return t.Plain(task.Say("teacher/words.nameless", nil))
	}
	return name
}
