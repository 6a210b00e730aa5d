package recursion

import (
	"context"

	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// maxSwept bounds the arguments that are tried one by one.
const maxSwept = 1_000_000

// sweep tries each argument in turn.
func (w *worked) sweep(ctx context.Context, steps int) error {
	s, m := w.search, w.machine(ctx, steps)
	question := m.compile(w.question, s.variables())
	if s.high-s.low >= maxSwept && (s.report == howMany || s.report == distinct) {
		return w.countByDigits(m)
	}
	n, step := s.low, int64(1)
	if s.report == greatest {
		n, step = s.high, -1
	}
	values, count, tried := map[string]bool{}, int64(0), 0
	for ; s.low <= n && n <= s.high; n += step {
		if tried++; tried > maxSwept {
			return tooWide()
		}
		value, err := m.evaluate(question, expr.Int(n))
		if err != nil {
			return err
		}
		switch w.usage = m.usage; {
		case s.report == distinct:
			values[value.BigRat().Num().Text(32)+"/"+value.BigRat().Denom().Text(32)] = true
		case !value.IsTrue():
		case s.report != howMany:
			w.value = expr.Int(n)
			return nil
		default:
			if count++; len(w.passing) < shownPassing {
				w.passing = append(w.passing, n)
			}
		}
	}
	if w.value = expr.Int(count + int64(len(values))); s.report == least || s.report == greatest {
		return task.Refuse("exam/16-read.none", nil)
	}
	return nil
}

const shownPassing = 5

func tooWide() error { return task.Refuse("exam/16-read.wide-range", task.Args{"Limit": maxSwept}) }
