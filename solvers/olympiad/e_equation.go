package olympiad

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"

	"egebot/solvers/task"
)

const (
	mostTerms   = 100
	largestTerm = 1_000_000
	// unsolvable is the only count with no solution: (a−1)(b−1) = 1 needs a = b.
	unsolvable = 2
)

func equationProblem() definition {
	count := func(least, most, stride int) testMaker {
		return func(random *rand.Rand) string { return line(least + stride*random.IntN((most-least)/stride+1)) }
	}
	return definition{
		read:  func(s *scanner) instance { return equation(s.named("N", 2, mostTerms)) },
		title: "e equation",
		wording: [][]string{
			{"различных целых", "разных целых"},
			{"произведение было равно", "произведение равн", "произведение которых равн", "сумма была равна", "сумма равн", "сумма которых равн"},
			{"равно их сумме", "равно сумме", "равнялось их сумме", "равна их произведению", "равна произведению", "равнялась их произведению"},
		},
		// A lone number out of range could be anything.
		resembles: func(outline) bool { return false },
		course: []testMaker{
			count(3, 3, 1), count(5, 9, 2), count(4, 4, 1), count(2, 2, 1), count(6, 12, 2), count(21, 99, 2), count(mostTerms, mostTerms, 1),
		},
		unusual: count(4, mostTerms, 1),
	}
}

// equation is an input of problem E, the number of terms, and its own result.
type equation int

func (e equation) essence() any { return e }

func (e equation) restate() []task.Note {
	return []task.Note{task.Say("olympiad/input.e", task.Args{"Count": int(e)})}
}

func (e equation) solve() result { return e }

// core holds a zero, sums to zero and leaves an even number of terms, which
// are then made up by pairs ±first, ±(first+1) and so on.
func (e equation) core() (terms []int, first int) {
	if e%2 == 1 {
		return []int{0}, 1
	}
	return []int{0, 1, 2, -3}, 4
}

func (e equation) output() string {
	if e == unsolvable {
		return "0"
	}
	terms, next := e.core()
	for ; len(terms) < int(e); next++ {
		terms = append(terms, next, -next)
	}
	return strings.TrimSpace(line(terms...))
}

func (e equation) check(given string) task.Verdict {
	var terms []int64
	var words []string
	count := 0
	for word := range strings.FieldsFuncSeq(given, isSpace) {
		term, ok := parseInteger(word)
		if !ok {
			return verdict(task.Unreadable, "olympiad/e.not-integer", task.Args{"Word": quote(word)})
		}
		if count++; count <= int(e) {
			terms, words = append(terms, term), append(words, word)
		}
	}
	switch none := count == 1 && terms[0] == 0; {
	case count == 0:
		return verdict(task.Unreadable, "olympiad/e.form", nil)
	case none && e == unsolvable:
		return task.Verdict{Grade: task.Right}
	case none:
		return verdict(task.Wrong, "olympiad/e.wrong-none", task.Args{"Count": int(e)})
	case count != int(e):
		return verdict(task.Wrong, "olympiad/e.wrong-count", task.Args{"Given": count, "Count": int(e)})
	}
	for i, term := range terms {
		if term < -largestTerm || term > largestTerm {
			return verdict(task.Wrong, "olympiad/e.wrong-bound", task.Args{"Position": i + 1, "Word": quote(words[i])})
		}
		if first := slices.Index(terms, term); first < i {
			return mistaken("olymp-repeated-term", "olympiad/e.wrong-repeat", task.Args{"Term": term, "First": first + 1, "Second": i + 1})
		}
	}
	return checkEquality(terms)
}

func checkEquality(terms []int64) task.Verdict {
	var sum int64
	product, wrapped := big.NewInt(1), int64(1)
	for _, term := range terms {
		sum, wrapped = sum+term, wrapped*term
		product.Mul(product, big.NewInt(term))
	}
	if product.Cmp(big.NewInt(sum)) == 0 {
		return task.Verdict{Grade: task.Right}
	}
	wrong := verdict(task.Wrong, "olympiad/e.wrong-equality", task.Args{
		"Sum": sum, "Product": product.String(), "Long": !product.IsInt64(), "Digits": len(strings.TrimPrefix(product.String(), "-")),
	})
	if wrapped == sum {
		wrong.Mistake, wrong.Why = "olymp-overflow", append(wrong.Why, task.Say("olympiad/e.slip-overflow", nil))
	}
	return wrong
}

func (e equation) facts() task.Args {
	core, first := e.core()
	pairs := (int(e) - len(core)) / 2
	return task.Args{
		"Count": int(e), "Odd": e%2 == 1, "Others": int(e) - 1, "Pairs": pairs, "First": first, "Last": first + pairs - 1, "Output": e.output(),
	}
}

func (e equation) hints() []task.Hint {
	if e == unsolvable {
		return []task.Hint{
			hint("olympiad/e.hint-two", nil),
			question("olympiad/e.hint-factor", "olympiad/e.hint-factor-why", nil, 1),
			hint("olympiad/e.hint-zero", nil),
			hint("olympiad/e.hint-algorithm", nil),
			hint("olympiad/e.hint-none", nil),
		}
	}
	facts := e.facts()
	return []task.Hint{
		hint("olympiad/e.hint-idea", nil),
		question("olympiad/e.hint-sum", "olympiad/e.hint-sum-why", nil, 0),
		hint("olympiad/e.hint-pairs", facts),
		hint("olympiad/e.hint-algorithm", nil),
		hint("olympiad/e.hint-answer", facts),
	}
}

func (e equation) explain() []task.Step {
	if e == unsolvable {
		return []task.Step{step("olympiad/e.step-two", nil), step("olympiad/e.step-none", nil)}
	}
	facts := e.facts()
	return []task.Step{step("olympiad/e.step-zero", facts), step("olympiad/e.step-pairs", facts), step("olympiad/e.step-total", facts)}
}
