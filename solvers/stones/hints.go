package stones

import (
	"slices"

	"egebot/solvers/stones/game"
	"egebot/solvers/stones/wording"
	"egebot/solvers/task"
)

const (
	// leastRungs is the length of the shortest ladder.
	leastRungs = 4
	// mostExpected is the most numbers that a small question may ask for.
	mostExpected = 4
	// farthestSample is how far from an answer a value to work through is looked for.
	farthestSample = 16
	// keptForRungs is the work that the search for that value leaves to the other rungs.
	keptForRungs = game.HelpWork * 7 / 8
	// topMerit is the merit of a value that could not be bettered.
	topMerit = 5
)

// ladder builds one question's hints. A fact that would give away the answer to
// any of the task's questions is left out, since they build on each other.
type ladder struct {
	*coach
	q game.Question
	// main is the condition that says who wins; it is zero if there is none.
	main game.Condition
	// secret is every number in the task's answers.
	secret game.Set
	rungs  []task.Hint
}

func (s *solution) Hints(index int) []task.Hint {
	return s.ladder.get(index, func() []task.Hint { return s.coach().hints(index) })
}

// hints leaves out the rungs that the allowance does not reach. The idea, the plan
// and the answer take no search.
func (c *coach) hints(index int) []task.Hint {
	l := c.ladderOf(index)
	deep := l.main.Moves > 1 || l.main.Moves == game.AnyDepth
	sample, objection := l.nearMiss(c.answers[index].values)

	l.say(l.idea())
	if !deep || !l.plainMoves() || len(l.q.Start.Unknowns) == 2 {
		l.askMoves(sample)
	}
	l.askZone()
	if deep && l.main.Claim.Forced() {
		l.askLevel(game.FormV1)
		if l.main.Plies() != 3 {
			l.askLevel(game.FormP2)
		}
	}
	l.say(l.plan())
	if objection != nil {
		proof := c.refutation(l.q, objection, wording.Assignment(l.q.Start, sample))
		l.say(task.Say("stones/hints.worked", task.Args{"Proof": proof}))
	}
	if len(l.rungs) < leastRungs-1 {
		l.say(task.Say("stones/hints.by-hand", task.Args{"Report": c.Report(l.q)}))
	}
	l.say(l.reveal(c.answers[index].values))
	return l.rungs
}

func (c *coach) ladderOf(index int) *ladder {
	l := &ladder{coach: c, q: c.questions[index].Question, secret: c.secret()}
	if conditions := l.q.Essential(); len(conditions) > 0 && !conditions[0].Not {
		l.main = conditions[0]
	}
	return l
}

func (s *solution) secret() game.Set {
	var numbers []int64
	for _, each := range s.answers {
		numbers = append(numbers, each.values...)
	}
	return game.SetOf(numbers...)
}

func (l *ladder) say(note task.Note) { l.rungs = append(l.rungs, task.Hint{Note: note}) }

// ask adds a small question, unless its answer is part of the task's.
func (l *ladder) ask(note task.Note, expect []int64, because task.Note) bool {
	if slices.ContainsFunc(expect, l.secret.Contains) {
		return false
	}
	l.rungs = append(l.rungs, task.Hint{Note: note, Expect: expect, Because: because})
	return true
}

// mayShow reports whether these values give a start, and one that is no answer.
func (l *ladder) mayShow(values game.Values) bool {
	return l.Allows(l.q.Start, values) && (len(l.q.Start.Unknowns) == 2 || !l.secret.Contains(values[0]))
}

// showsSecret reports whether writing the set down would print a number of an answer.
func (l *ladder) showsSecret(set game.Set) bool {
	return slices.ContainsFunc(set, func(r game.Range) bool { return l.secret.Contains(r.Min) || l.secret.Contains(r.Max) })
}

func (l *ladder) args() task.Args {
	player := l.main.Claim.Player()
	return task.Args{
		"First": l.Players[0], "Second": l.Players[1], "Winner": l.Players[player], "Loser": l.Players[1-player],
		"Conditions": l.Conditions(l.q), "Report": l.Report(l.q), "Thing": l.Thing, "Piles": l.Piles,
	}
}

// form is the question's, if the usual advice for it holds in this game.
func (l *ladder) form() game.Form {
	if l.LastLoses {
		return game.OtherForm
	}
	return l.q.Form()
}

func (l *ladder) idea() task.Note {
	keys := [...]string{
		game.OtherForm: "stones/hints.idea-other", game.FormUnlucky: "stones/hints.idea-unlucky", game.FormP1: "stones/hints.idea-p1",
		game.FormV1: "stones/hints.idea-v1", game.FormP2: "stones/hints.idea-p2", game.FormV2: "stones/hints.idea-v2",
	}
	idea := task.Say(keys[l.form()], l.args())
	if l.Ban != game.NoBan {
		idea = task.Say("stones/hints.idea-ban", task.Args{"Idea": idea})
	}
	if l.LastAlwaysWins() {
		return idea
	}
	return task.Say("stones/hints.idea-ending", task.Args{"Idea": idea, "Ending": l.Ending(), "Rule": l.Winner()})
}

func (l *ladder) plan() task.Note {
	keys := [...]string{
		game.OtherForm: "stones/hints.plan-other", game.FormUnlucky: "stones/hints.plan-unlucky", game.FormP1: "stones/hints.plan-p1",
		game.FormV1: "stones/hints.plan-v1", game.FormP2: "stones/hints.plan-p2", game.FormV2: "stones/hints.plan-v2",
	}
	args := l.args()
	args["Plan"] = task.Say(keys[l.form()], l.args())
	args["Chooses"] = l.q.Report.Pick != game.Sole || l.q.Report.Fold != game.List
	options := l.Options(l.q.Start)
	args["Start"], args["Options"], args["Listed"] = wording.StartForm(l.q.Start), options, len(options) > 0 && len(options) <= mostLines
	return task.Say("stones/hints.plan", args)
}

// plainMoves reports whether the moves are too simple to be worth a question.
func (l *ladder) plainMoves() bool { return len(l.Options(l.q.Start)) > 0 }

// nearMiss looks near the answer for a start that does not fit. It prefers one
// whose lines of play pass by the task's answers, and that fails narrowly.
func (l *ladder) nearMiss(answer []int64) (sample game.Values, objection *evidence) {
	centre := game.Values{answer[0]}
	if l.q.Report.Fold != game.List || len(l.q.Start.Unknowns) == 2 {
		centre = l.someStart(l.q.Start, l.q.Conditions)
	}
	sample, best := centre, -1
	for distance := int64(1); distance <= farthestSample; distance++ {
		for _, shift := range []int64{-distance, distance} {
			values := centre
			values[len(l.q.Start.Unknowns)-1] += shift
			if best == topMerit || l.allowance.Left() < keptForRungs {
				return sample, objection
			}
			if !l.mayShow(values) {
				continue
			}
			e, err := l.objection(l.q, l.q.Start.At(values))
			if err != nil {
				return sample, objection
			}
			if e == nil {
				continue
			}
			if merit := l.merit(e, distance); merit > best {
				sample, objection, best = values, e, merit
			}
		}
	}
	return sample, objection
}

// merit rates an objection as a worked example.
func (l *ladder) merit(e *evidence, distance int64) int {
	merit := 0
	// The answer's next-door neighbour would point straight at it.
	if distance > 2 {
		merit++
	}
	steps := slices.Concat(l.Steps(e.start), l.Steps(e.afterOpening()))
	for _, each := range e.lines {
		steps = append(steps, each.steps...)
	}
	if !slices.ContainsFunc(steps, func(step game.Step) bool { return l.secret.Contains(step.To.Piles[l.Piles-1]) }) {
		merit++
	}
	// Working through the main condition teaches more than a win that comes too soon.
	if !e.holds {
		merit += 3
	}
	return merit
}

// askMoves checks that the student makes the moves properly.
func (l *ladder) askMoves(sample game.Values) {
	if !l.mayShow(sample) {
		return
	}
	from := l.q.Start.At(sample)
	steps := distinct(l.Steps(from))
	if len(steps) == 0 {
		return
	}
	args := l.args()
	args["From"], args["More"] = l.Position(from), len(steps) > mostLines
	var options []string
	var sizes []int64
	for _, step := range steps[:min(len(steps), mostLines)] {
		options, sizes = append(options, l.Arrow(step)), append(sizes, step.To.Piles[0])
	}
	args["Options"] = options
	because := task.Say("stones/hints.moves-because", args)
	reached := game.SetOf(sizes...).Least(len(sizes))
	few := l.Piles == 1 && len(steps) <= mostExpected && reached[len(reached)-1] <= game.MaxNumber
	if few && l.ask(task.Say("stones/hints.moves-all", args), reached, because) {
		return
	}
	if goal, plain := l.goal(); plain && l.Piles > 1 {
		best, total := l.nearest(steps, goal)
		args["Grows"], args["Product"] = goal.Is == game.AtLeast, goal.Of == game.Product
		bestBecause := task.Say("stones/hints.moves-best-because", task.Args{
			"Moves": because, "Best": l.Position(best.To), "Reached": total, "Product": goal.Of == game.Product,
		})
		if total <= game.MaxNumber && l.ask(task.Say("stones/hints.moves-best", args), []int64{total}, bestBecause) {
			return
		}
	}
	if l.Ban == game.NoBan {
		l.ask(task.Say("stones/hints.moves-count", args), []int64{int64(len(steps))}, because)
	}
}

// askZone asks where the wins in one move begin.
func (l *ladder) askZone() {
	start := l.q.Start
	zone, err := l.search.Starts(start, game.P(1))
	if err != nil || len(zone) == 0 || len(start.Unknowns) == 2 || l.q.Form() == game.FormP1 || l.showsSecret(zone) {
		return
	}
	// The edge that matters is the one that faces the other starts.
	edge, least := zone[0].Min, true
	if !zone.Infinite() && !l.Allows(start, game.Values{edge - 1}) {
		edge, least = zone[len(zone)-1].Max, false
	}
	values := game.Values{edge}
	step, found, err := l.search.Best(start.At(values), 1)
	if !found || err != nil {
		return
	}
	args := l.args()
	args["Name"], args["Least"] = start.Unknowns[0].Name, least
	args["Where"], args["Zone"] = wording.Assignment(start, values), wording.Ranges(zone)
	args["From"], args["Sign"], args["To"] = l.Position(step.From), l.Sign(step), l.Position(step.To)
	l.ask(task.Say("stones/hints.zone", args), []int64{edge}, task.Say("stones/hints.zone-because", args))
}

// askLevel asks for the starts of an easier form, which the question builds on.
func (l *ladder) askLevel(form game.Form) {
	easier := game.Question{Start: l.q.Start, Conditions: form.Conditions()}
	set, err := l.search.Starts(easier.Start, easier.Conditions...)
	if err != nil || len(easier.Start.Unknowns) == 2 {
		return
	}
	args := l.args()
	if len(set) == 0 {
		if form == game.FormV1 && slices.ContainsFunc(easier.Start.Piles, func(p game.Linear) bool { return p.Times == 0 }) && l.Piles > 1 {
			args["Start"] = wording.StartForm(easier.Start)
			l.say(task.Say("stones/hints.other-pile", args))
		}
		return
	}
	args["Losing"], args["Name"], args["Conditions"] = form == game.FormV1, easier.Start.Unknowns[0].Name, l.Conditions(easier)
	if l.showsSecret(set) || slices.ContainsFunc(set.Least(mostExpected), l.secret.Contains) {
		if args["Count"] = set.Count(); !set.Infinite() {
			l.ask(task.Say("stones/hints.level-count", args), []int64{set.Count()}, task.Say("stones/hints.level-count-because", args))
		}
		return
	}
	expect := set.Least(mostExpected)
	if set.Count() > mostExpected {
		easier.Report.Pick, expect = game.Least, expect[:1]
	}
	values := game.Values{expect[0]}
	e, err := l.prove(easier.Start.At(values), easier.Conditions[0])
	if err != nil {
		return
	}
	args["Report"], args["Several"], args["Set"] = l.Report(easier), easier.Report.Pick == game.All, wording.Ranges(set)
	args["Proof"] = l.narrate(e, wording.Assignment(easier.Start, values))
	l.ask(task.Say("stones/hints.level", args), expect, task.Say("stones/hints.level-because", args))
}

// reveal states the answer, with the values that fit and a check of one of them.
func (l *ladder) reveal(answer []int64) task.Note {
	start, listed, counted := l.q.Start, l.q.Report.Fold == game.List, l.q.Report.Fold == game.Count
	parts := []task.Note{task.Say("stones/hints.answer", task.Args{"Answer": wording.Written(l.q.Report, answer)})}
	example := game.Values{answer[0]}
	if len(start.Unknowns) == 1 {
		fit, _ := l.search.Starts(start, l.q.Conditions...) // the answer stands without them
		if len(fit) > 0 && (!listed || fit.Count() > int64(len(answer))) {
			parts = append(parts, task.Say("stones/hints.all-values", task.Args{
				"Name": start.Unknowns[0].Name, "Set": wording.Ranges(fit),
			}))
		}
	} else if listed {
		example = l.someStart(withTotal(start, answer[0]), l.q.Conditions)
	} else if pairs := l.someStarts(start, l.q.Conditions); counted && len(pairs) > 0 && int64(len(pairs)) == answer[0] {
		var positions []string
		for _, pair := range pairs {
			positions = append(positions, l.Position(start.At(pair)))
		}
		parts = append(parts, task.Say("stones/hints.all-pairs", task.Args{"Positions": positions}))
	}
	if listed && l.main.Moves != 0 {
		if e, err := l.prove(start.At(example), l.main); err == nil && e.holds {
			parts = append(parts, task.Say("stones/hints.check", task.Args{"Proof": l.narrate(e, wording.Assignment(start, example))}))
		}
	}
	return task.Say("stones/hints.paragraphs", task.Args{"Parts": parts})
}
