package stones

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"egebot/lessons"
	"egebot/lessons/lessontest"
	"egebot/lessons/picture"
	"egebot/solvers/pythontest"
	"egebot/solvers/stones/game"
	"egebot/solvers/stones/wording"
	"egebot/solvers/task"
)

const (
	// captionLimit leaves room for the heading that the bot adds.
	captionLimit = 950
	// stepLimit is passed only by code, or by a game with very many moves.
	stepLimit = 1300
)

// referee judges what an explanation says by a minimax that knows only the moves.
type referee struct {
	*testing.T
	*solution
	asked game.Question
	where string
	known map[forcing]bool
}

type forcing struct {
	position game.Position
	mover    bool
	moves    int
}

// forces says whether the player to move, or else the opponent, can force a win
// in so many of their own moves.
func (r referee) forces(p game.Position, mover bool, moves int) bool {
	if outcome, over := r.Over(p); over {
		return (outcome.Result == game.Win) == mover && outcome.Moves <= moves
	}
	key := forcing{p, mover, moves}
	if result, found := r.known[key]; found {
		return result
	}
	steps := r.Steps(p)
	result := moves > 0 && slices.ContainsFunc(steps, func(s game.Step) bool { return r.forces(s.To, false, moves-1) })
	if !mover {
		result = (len(steps) > 0 || r.StuckLoses) &&
			!slices.ContainsFunc(steps, func(s game.Step) bool { return !r.forces(s.To, true, moves) })
	}
	r.known[key] = result
	return result
}

// marked reports whether a position deserves a mark. One with none may be of any deeper level.
func (r referee) marked(p game.Position, mark string) bool {
	outcome, over := r.Over(p)
	if over || mark == "■" || mark == "□" {
		return over && mark == map[game.Result]string{game.Loss: "■", game.Win: "□"}[outcome.Result]
	}
	if mark == "" {
		return true
	}
	moves, _ := strconv.Atoi(mark[1:])
	return r.forces(p, mark[0] == 'W', moves) && (moves == 0 || !r.forces(p, mark[0] == 'W', moves-1))
}

var numberPattern = regexp.MustCompile(`\d+`)

func numbersIn(text any) (numbers []int64) {
	for _, digits := range numberPattern.FindAllString(fmt.Sprint(text), -1) {
		n, _ := strconv.ParseInt(digits, 10, 64)
		numbers = append(numbers, n)
	}
	return numbers
}

// at puts a value into a form such as "(7, 2S + 1)".
func (r referee) at(form string, value int64) (p game.Position) {
	name := r.asked.Start.Unknowns[0].Name
	for i, pile := range strings.Split(strings.Trim(form, "()"), ", ") {
		times, plus, linear := strings.Cut(strings.NewReplacer(" ", "", "−", "-").Replace(pile), name)
		n, err := strconv.ParseInt(times, 10, 64)
		if err != nil {
			n = 1
		}
		if extra, _ := strconv.ParseInt(plus, 10, 64); linear {
			n = n*value + extra
		}
		p.Piles[i] = n
	}
	if r.asked.Start.Bound {
		p.Bound = value
	}
	return p
}

func (r referee) checkMark(form string, values any, mark any) {
	for _, value := range numbersIn(values) {
		if p := r.at(form, value); !r.marked(p, mark.(string)) {
			r.Errorf("%s: %v is not %q", r.where, p, mark)
		}
	}
}

func (r referee) checkFigure(figure task.Figure) {
	switch figure := figure.(type) {
	case task.NumberLine:
		for _, cell := range figure.Cells {
			r.checkMark("S", cell.Text, cell.Mark)
		}
		for _, arrow := range figure.Arrows {
			if !r.isMove(figure.Cells[arrow.From], figure.Cells[arrow.To], arrow.Label) || arrow.Spoils != figure.Cells[arrow.From].Struck {
				r.Errorf("%s: the arrow is false: %+v in %+v", r.where, arrow, figure.Cells)
			}
		}
	case task.PositionTable:
		for i, form := range figure.Rows {
			if len(r.asked.Start.Unknowns) == 2 {
				form = "(" + form + ", K)"
			}
			for j, values := range figure.Columns {
				r.checkMark(form, values, figure.Cells[i][j].Mark)
			}
		}
	case task.StrategyTree:
		// A picture does not show an unknown bound, so any will do that makes it true.
		root := game.At(numbersIn(figure.Root.Cell.Text)...)
		for ; !r.plays(root, figure.Root); root.Bound++ {
			if !r.asked.Start.Bound || root.Bound == r.asked.Start.Unknowns[0].Max {
				r.Fatalf("%s: the tree is false: %+v", r.where, figure.Root)
			}
		}
	}
}

// isMove reports whether a move so labelled leads from one cell of a number line to the other.
func (r referee) isMove(from, to task.Cell, label string) bool {
	return slices.ContainsFunc(r.Steps(game.At(numbersIn(from.Text)[0])), func(step game.Step) bool {
		size, ends := step.To.Piles[0], numbersIn(to.Text)
		inside := (ends[0] <= size || strings.HasPrefix(to.Text, "≤")) && (size <= ends[len(ends)-1] || strings.HasPrefix(to.Text, "≥"))
		return inside && (label == r.Arrow(step) || (label == r.Sign(step) && to.Text == r.Position(step.To)))
	})
}

// plays reports whether a tree's ends are true, its moves legal, and all there where none is chosen.
func (r referee) plays(p game.Position, branch task.Branch) bool {
	steps, skips := distinct(r.Steps(p)), false
	for _, next := range branch.Next {
		legal := func(step game.Step) bool {
			return r.Position(step.To) == next.Cell.Text && r.Sign(step) == next.Move && r.plays(step.To, next)
		}
		if next.Cell.Text == "…" {
			skips = true
		} else if !slices.ContainsFunc(r.Steps(p), legal) {
			return false
		}
	}
	unchosen := slices.ContainsFunc(branch.Next, func(next task.Branch) bool { return next.Cell.Tone == task.Unmarked })
	barred := slices.ContainsFunc(r.asked.Conditions, func(c game.Condition) bool { return len(c.Without) > 0 })
	whole := !unchosen || skips || barred || len(branch.Next) == len(steps)
	return whole && r.marked(p, branch.Cell.Mark)
}

// checkClaims goes through the notes that state a level or strike a value out.
func (r referee) checkClaims(value any) {
	switch value := value.(type) {
	case []task.Note:
		for _, note := range value {
			r.checkClaims(note)
		}
	case task.Note:
		args := value.Args
		switch value.Key {
		case "stones/levels.wins-at-once", "stones/levels.wins", "stones/levels.losses", "stones/levels.recap-line":
			if len(r.asked.Start.Unknowns) == 1 {
				r.checkMark(wording.StartForm(r.asked.Start), args["Values"], args["Mark"])
			}
		case "stones/levels.other-wins":
			if len(r.asked.Start.Unknowns) == 1 {
				r.checkMark(args["Form"].(string), args["Wins"], "W1")
				r.checkMark(args["Form"].(string), args["Values"], "W2")
			}
		case "stones/levels.other-case", "stones/levels.further-row":
			if len(r.asked.Start.Unknowns) == 1 {
				r.checkMark(args["Form"].(string), args["Wins"], "W1")
				r.checkMark(args["Form"].(string), args["Values"], "L1")
			}
		case "stones/levels.struck":
			from := game.At(numbersIn(args["From"])...)
			if r.asked.Start.Bound {
				from.Bound = numbersIn(args["Values"])[0]
			}
			if !slices.ContainsFunc(r.Steps(from), func(step game.Step) bool {
				return r.Position(step.To) == args["To"] && !r.forces(step.To, true, args["Moves"].(int))
			}) {
				r.Errorf("%s: %v is no escape", r.where, args)
			}
		}
		for _, arg := range args {
			r.checkClaims(arg)
		}
	}
}

// explained checks every method of a question, and gives the text of each.
func explained(t *testing.T, s *solution, index int, where string) (methods []string, texts map[string]string) {
	t.Helper()
	texts = map[string]string{}
	r := referee{T: t, solution: s, asked: s.questions[index].Question, known: map[forcing]bool{}}
	for _, method := range s.Methods(index) {
		r.where, methods = where+", "+lessontest.Text(t, method.Title), append(methods, method.ID)
		for _, step := range s.Explain(index, method.ID) {
			text := lessontest.Text(t, step.Note)
			if length := utf8.RuneCountInString(text); length > stepLimit || (step.Figure != nil && length > captionLimit) {
				t.Errorf("%s: a step of %d characters:\n%.200s", r.where, length, text)
			}
			if strings.Contains(text, "Ответ: ") && !step.GivesAnswer {
				t.Errorf("%s: a step gives the answer unmarked:\n%s", r.where, text)
			}
			if strings.Contains(lessontest.Text(t, step.Simpler), "Ответ") {
				t.Errorf("%s: the simpler form of a step gives an answer:\n%s", r.where, text)
			}
			texts[method.ID] += text + "\n"
			r.checkClaims(step.Note)
			r.checkFigure(step.Figure)
		}
		if !regexp.MustCompile(`Ответ: (например, )?` + s.Answers()[index].Value + "\n").MatchString(texts[method.ID]) {
			t.Errorf("%s does not state the answer:\n%s", r.where, texts[method.ID])
		}
	}
	return methods, texts
}

func TestEveryQuestionIsExplainedTruly(t *testing.T) {
	t.Parallel()
	questions, derived := 0, 0
	forRandomQuestions(t, 80, func(seed uint64, s *solution, index int) {
		methods, _ := explained(t, s, index, fmt.Sprint("seed ", seed, ", question ", index))
		if !slices.Contains(methods, "tree") {
			t.Errorf("seed %d, question %d has only %v", seed, index, methods)
		}
		if questions++; slices.Contains(methods, "line") || slices.Contains(methods, "cases") {
			derived++
		}
	})
	if t.Logf("%d of %d questions are derived by hand", derived, questions); derived < questions*8/10 {
		t.Fail()
	}
}

func TestExplanationsDeriveTheAnswer(t *testing.T) {
	t.Parallel()
	halves := race(1, game.AtLeast, 37, game.Plus(1), game.Plus(5), game.Move{Op: game.Scale, N: 3, Den: 2})
	vast := race(1, game.AtLeast, 123_456_789, game.Plus(2), game.Times(3))
	vastHalves := race(1, game.AtLeast, 123_456_789, halves.Moves...)
	for _, c := range []struct {
		rules   game.Rules
		asked   game.Question
		methods string
		says    []string
	}{
		{
			doubling, posed(game.FormV1, theLeast), "inequalities line program tree",
			[]string{"2S ≥ 41 при S ≥ 21", "S + 1 ≥ 21 при S ≥ 20", "Ответ: 20"},
		},
		{
			doubling, posed(game.FormUnlucky, theGreatest), "inequalities line program tree",
			[]string{"ход +1: S = 20–39", "ход ×2: S = 11–20"},
		},
		{doubling, posed(game.FormP1, game.Report{Fold: game.Count}), "inequalities line program tree", []string{"40 − 21 + 1 = 20"}},
		{
			doubling, posed(game.FormP2, game.Report{Fold: game.Sum}), "line program tree",
			[]string{"L1: S = 20", "ход ×2: S = 10 (10 → 20)", "10 + 19 = 29"},
		},
		{
			quartering, posed(game.FormV1, theLeast), "inequalities line program tree",
			[]string{"S ÷ 4 ≤ 22 при S ≤ 91", "S − 2 ≤ 91 при S ≤ 93"},
		},
		{halves, posed(game.FormV1, theLeast), "line program tree", []string{"где он разрешён", "W1: S = 26, 28, 30, 32–36"}},
		{
			twoPiles, posed(game.FormUnlucky, theLeast, 8), "inequalities cases program tree",
			[]string{"ответ в (8, 4S): 8 + 4S ≥ 87 при S ≥ 20"},
		},
		{
			twoPiles, posed(game.FormP2, theTwoLeast, 8), "cases program tree",
			[]string{"Случай: Петя получает (11, S)", "(16, S) — это L1 при S = 34, 35"},
		},
		{
			twoPiles, posed(game.FormV2, theLeast, 8), "cases program tree",
			[]string{"Как получить метки в других строках", "Позиция (11, S) — это W2 при"},
		},
		{
			race(2, game.AtMost, 40, game.Minus(1), game.Divide(2, game.Down)), posed(game.FormP1, theGreatest, 50),
			"inequalities cases program tree", []string{"49 + S ≤ 40 ни при каком S", "25 + S ≤ 40 при S ≤ 15"},
		},
		{vast, posed(game.FormV2, theLeast), "line program tree", []string{"W1: S = 41152263–123456788"}},
		{vastHalves, posed(game.FormP1, theGreatest), "program tree", []string{"edges"}},
	} {
		s := solutionOf(t, c.rules, c.asked)
		methods, texts := explained(t, s, 0, c.says[0])
		if strings.Join(methods, " ") != c.methods {
			t.Fatalf("%s: the methods are %v", c.says[0], methods)
		}
		for _, words := range c.says {
			if !strings.Contains(texts[methods[0]], words) {
				t.Errorf("no %q in:\n%s", words, texts[methods[0]])
			}
		}
		if s.Explain(0, "absent") != nil {
			t.Error("an unknown method has steps")
		}
	}
}

func TestLevelsWorkedForAnEarlierQuestionAreOnlyRecalled(t *testing.T) {
	t.Parallel()
	s := solutionOf(t, doubling, posed(game.FormUnlucky, theLeast), posed(game.FormP2, theTwoLeast), posed(game.FormV2, theLeast))
	if _, texts := explained(t, s, 1, "20"); !strings.Contains(texts["line"], "L1: соперник") {
		t.Errorf("19 does not work L1, so 20 must:\n%s", texts["line"])
	}
	_, texts := explained(t, s, 2, "21")
	if text := texts["line"]; !strings.Contains(text, "W2 — есть ход в L1: S = 10, 19 (например, 10 → 20)") ||
		strings.Contains(text, "L1: соперник") {
		t.Errorf("21 should only recall the levels of 20:\n%s", text)
	}
}

func TestAWinThatIsNeverAtOnceIsSetAgainstOneThatAlwaysIs(t *testing.T) {
	t.Parallel()
	rules := race(1, game.AtLeast, 43, game.Plus(1), game.Plus(4), game.Move{Op: game.Scale, N: 3, Den: 2})
	late := posed(game.OtherForm, game.Report{Pick: game.Some})
	late.Conditions = []game.Condition{game.V(game.AnyDepth), game.Unlucky().Negated()}
	s := solutionOf(t, rules, posed(game.FormV1, game.Report{}), posed(game.FormP2, game.Report{}), late)
	_, texts := explained(t, s, 2, "a late win")
	for _, words := range []string{"Сравни с вопросом 19", "S = 29 не подходит: ход +1 ведёт в 30", "Дальше можно не размечать"} {
		if !strings.Contains(texts["line"], words) || strings.Contains(texts["line"], "W5") {
			t.Errorf("no %q, or too many marks, in:\n%s", words, texts["line"])
		}
	}
}

func TestTheNumberLineShowsMovesAndStruckCandidates(t *testing.T) {
	t.Parallel()
	steps := solutionOf(t, doubling, posed(game.FormV2, theLeast)).Explain(0, "line")
	line := steps[slices.IndexFunc(steps, func(step task.Step) bool { return step.GivesAnswer })].Figure.(task.NumberLine)
	var drawn []string
	for _, arrow := range line.Arrows {
		drawn = append(drawn, fmt.Sprint(line.Cells[arrow.From].Text, " ", arrow.Label, " ", arrow.Spoils))
	}
	if want := []string{"9 ×2 true", "18 +1 false", "18 ×2 → 36 false"}; !slices.Equal(drawn, want) {
		t.Errorf("the arrows are %q, want %q", drawn, want)
	}
}

func TestTreesAreDrawnFromTheFirstStepAndWithoutMarks(t *testing.T) {
	t.Parallel()
	steps := solutionOf(t, doubling, posed(game.FormV2, theLeast)).Explain(0, "tree")
	for _, i := range []int{0, 1, len(steps) - 1} {
		tree, drawn := steps[i].Figure.(task.StrategyTree)
		if !drawn || regexp.MustCompile(`\b[WL]\d`).MatchString(fmt.Sprint(tree)) {
			t.Errorf("step %d has %+v", i+1, steps[i].Figure)
		}
	}
}

func TestARowWithNoLossesIsNamed(t *testing.T) {
	t.Parallel()
	s := solutionOf(t, race(2, game.AtLeast, 91, doubling.Moves...), posed(game.FormP2, theTwoLeast, 9))
	if _, texts := explained(t, s, 0, "20"); !strings.Contains(texts["cases"], "В строке (9, S) позиций L1 нет") {
		t.Error(texts["cases"])
	}
}

func drawFigures(t *testing.T, steps []task.Step, where string) {
	t.Helper()
	texts := lessons.Builtin()
	for _, step := range steps {
		if step.Figure == nil {
			continue
		}
		if _, err := picture.Draw(texts, step.Figure); err != nil {
			t.Errorf("%s: %v", where, err)
		}
	}
}

func TestFiguresCanBeDrawn(t *testing.T) {
	t.Parallel()
	forRandomQuestions(t, 6, func(seed uint64, s *solution, index int) {
		drawFigures(t, s.Explain(index, s.Methods(index)[0].ID), fmt.Sprint("seed ", seed, ", question ", index))
	})
}

func TestALongTableShowsThePartWithTheAnswer(t *testing.T) {
	t.Parallel()
	asked := posed(game.OtherForm, theGreatest, 6)
	asked.Conditions = []game.Condition{game.V(game.AnyDepth)}
	s := solutionOf(t, race(2, game.AtLeast, 91, doubling.Moves...), asked)
	steps := s.Explain(0, "cases")
	at := slices.IndexFunc(steps, func(step task.Step) bool { return step.GivesAnswer })
	if table := steps[at].Figure.(task.PositionTable); !slices.Contains(table.Columns, s.Answers()[0].Value) {
		t.Errorf("%s is not among %v", s.Answers()[0].Value, table.Columns)
	}
}

func BenchmarkExplain(b *testing.B) {
	s := solutionOf(b, twoPiles, posed(game.FormV2, theLeast, 8))
	for b.Loop() {
		s.coach().problem(0).Explanations()
	}
}

func TestTheProgramAnswersTheWholeTask(t *testing.T) {
	t.Parallel()
	s := solutionOf(t, twoPiles, posed(game.FormUnlucky, theLeast, 8), posed(game.FormP2, theTwoLeast, 8),
		posed(game.FormV2, game.Report{Pick: game.Sole, N: 9}, 8))
	note, err := task.Coder(s).Program()
	if err != nil {
		t.Fatal(err)
	}
	_, source, _ := strings.Cut(lessontest.Text(t, note), "\n")
	want := fmt.Sprintf("19: %s\n20: %s\n21: этот вопрос я не решил\n", s.Answers()[0].Value, s.Answers()[1].Value)
	if got := pythontest.Run(t, source)[0]; got != want {
		t.Errorf("%s\nprints\n%s", source, got)
	}
}

func TestTheLargestGamesAreExplainedToo(t *testing.T) {
	t.Parallel()
	asking := func(report game.Report, fixed []int64, conditions ...game.Condition) game.Question {
		q := posed(game.OtherForm, report, fixed...)
		q.Conditions = conditions
		return q
	}
	count := game.Report{Fold: game.Count}
	upToThirty := game.Move{Op: game.Add, N: 1, UpTo: 30}
	primes := game.Rules{Piles: 1, Moves: []game.Move{game.Plus(1), game.Plus(3)}, End: []game.Test{{Is: game.Prime}}}
	for name, c := range map[string]struct {
		rules game.Rules
		asked game.Question
		best  string
	}{
		"greatest bound": {
			race(1, game.AtLeast, game.MaxNumber, game.Plus(1), game.Plus(7), game.Times(3)),
			posed(game.FormV2, theLeast), "line",
		},
		"two vast piles": {
			race(2, game.AtLeast, game.MaxNumber, game.Plus(1), game.Times(2)),
			posed(game.FormV2, theLeast, 123_456_789_012), "cases",
		},
		"counting vastly": {
			race(1, game.AtMost, 1_000_000_000, game.Minus(3), game.Divide(5, game.Up)), posed(game.FormUnlucky, count),
			"inequalities",
		},
		"many amounts": {race(1, game.AtLeast, 200, upToThirty), posed(game.FormP2, count), "line"},
		"nine moves deep": {
			race(1, game.AtLeast, 90, game.Plus(1), game.Times(2)),
			asking(theLeast, nil, game.P(9), game.P(8).Negated()), "line",
		},
		"to the end":  {twoPiles, asking(count, []int64{8}, game.V(game.AnyDepth)), "cases"},
		"no greatest": {primes, posed(game.FormP2, theLeast), "line"},
		"three piles": {
			race(3, game.AtLeast, 80, game.Plus(2), game.Plus(3), game.Times(2)), posed(game.FormP2, theLeast, 5, 9),
			"cases",
		},
		"too many to list": {
			race(3, game.AtLeast, 80, game.Plus(1), game.Plus(2), game.Plus(3), game.Times(2)),
			posed(game.FormP2, theLeast, 5, 9), "program",
		},
	} {
		s := solutionOf(t, c.rules, c.asked)
		if methods, _ := explained(t, s, 0, name); len(methods) == 0 || methods[0] != c.best {
			t.Errorf("%s: the methods are %v", name, methods)
		}
		drawFigures(t, s.Explain(0, c.best), name)
	}
}
