package olympiad

import (
	"errors"
	"strconv"
	"strings"

	"egebot/solvers/task"
)

const digits = "0123456789"

func verdict(grade task.Grade, key string, args task.Args) task.Verdict {
	return task.Verdict{Grade: grade, Why: []task.Note{task.Say(key, args)}}
}

// mistaken is the verdict on an output that a known slip leads to.
func mistaken(mistake, key string, args task.Args) task.Verdict {
	wrong := verdict(task.Wrong, key, args)
	wrong.Mistake = mistake
	return wrong
}

// onlyWord returns an output's word, or "" unless it has exactly one.
func onlyWord(given string) string {
	s := newScanner(given)
	if word := s.next(); s.next() == "" {
		return word
	}
	return ""
}

// parseInteger takes a typeset minus too. A number too large for 64 bits comes
// back as the nearest that fits, which is beyond every limit here.
func parseInteger(word string) (int64, bool) {
	if rest, ok := strings.CutPrefix(word, "−"); ok {
		word = "-" + rest
	}
	value, err := strconv.ParseInt(word, 10, 64)
	return value, !errors.Is(err, strconv.ErrSyntax)
}

// slip is a known mistake, the text that points to it, and the output that it gives.
type slip struct {
	mistake, key string
	output       int
}

// checkInteger judges an output that is one integer.
func checkInteger(given string, right int, slips []slip, otherwise func(int64) task.Verdict) task.Verdict {
	value, ok := parseInteger(onlyWord(given))
	if !ok {
		return verdict(task.Unreadable, "olympiad/output.one-integer", nil)
	}
	if value == int64(right) {
		return task.Verdict{Grade: task.Right}
	}
	for _, each := range slips {
		if value == int64(each.output) {
			return mistaken(each.mistake, each.key, nil)
		}
	}
	return otherwise(value)
}
