package python

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/stones/game"
)

// wholePosition stands for a pile's index in a test that is not a move's guard.
const wholePosition = -1

// state is the program's variables for a position: the piles, then n for an
// unknown bound, last and own for a ban, used for a pass, and turn where the
// players have different moves.
type state struct {
	piles                        []string
	bound, last, own, pass, turn bool
}

func stateOf(rules game.Rules) state {
	s := state{
		piles: []string{"a", "b", "c"}[:rules.Piles],
		bound: slices.ContainsFunc(rules.End, func(t game.Test) bool { return t.Unknown }),
		last:  rules.Ban != game.NoBan,
		own:   rules.Ban == game.BanOwn || rules.Ban == game.BanBoth,
		pass:  slices.ContainsFunc(rules.Moves, func(m game.Move) bool { return m.Op == game.Pass }),
		turn:  rules.Uneven(),
	}
	if rules.Piles == 1 {
		s.piles = []string{"s"}
	}
	return s
}

// with lists the piles, and those of the other values that this game has.
func (s state) with(piles []string, last, own, used, turn string) string {
	all := slices.Clone(piles)
	for i, has := range []bool{s.bound, s.last, s.own, s.pass, s.turn} {
		if has {
			all = append(all, []string{"n", last, own, used, turn}[i])
		}
	}
	return strings.Join(all, ", ")
}

func (s state) String() string { return s.with(s.piles, "last", "own", "used", "turn") }

func (s state) single() bool { return !strings.Contains(s.String(), ",") }

// next passes on a position p that moves returned.
func (s state) next() string {
	if s.single() {
		return "p"
	}
	return "*p"
}

// at gives the arguments for a start.
func (s state) at(start game.Start) string {
	return s.with(startOf(start).piles, "0", "0", "False", "1")
}

// names are the variables of the loop over starts, and what they make.
type names struct {
	loop, value string
	piles       []string
}

func startOf(start game.Start) names {
	n, letters := names{loop: "s", value: "s"}, []string{"s"}
	switch {
	case start.Bound:
		n, letters = names{loop: "n", value: "n"}, []string{"n"}
	case len(start.Unknowns) == 2:
		n, letters = names{loop: "x, y"}, []string{"x", "y"}
	}
	for _, pile := range start.Piles {
		n.piles = append(n.piles, linear(pile.Times, letters[pile.Of], pile.Plus))
	}
	n.value = cmp.Or(n.value, strings.Join(n.piles, " + "))
	return n
}

func linear(times int64, name string, plus int64) string {
	switch {
	case times == 0:
		return strconv.FormatInt(plus, 10)
	case times > 1:
		name = fmt.Sprintf("%d * %s", times, name)
	}
	switch {
	case plus > 0:
		return fmt.Sprintf("%s + %d", name, plus)
	case plus < 0:
		return fmt.Sprintf("%s - %d", name, -plus)
	}
	return name
}

func bracketed(formula string) string {
	if strings.Contains(formula, " ") {
		return "(" + formula + ")"
	}
	return formula
}

// entry is one move on one pile: the position that it makes, perhaps for each k
// of a range, and perhaps only if some conditions hold.
type entry struct {
	position, amounts string
	// before do not depend on k, and after may.
	before, after []string
}

// moves is the body of the function that lists the positions after one move, in
// the order of game.Rules.Steps.
func (s state) moves(rules game.Rules, without []int) string {
	var entries []entry
	for i := range rules.Moves {
		for pile := range rules.Piles {
			if each, applies := s.entry(rules, i, pile); applies && !slices.Contains(without, i) {
				entries = append(entries, each)
			}
		}
	}
	var always []string
	for len(entries) > 0 && entries[0].amounts == "" && len(entries[0].before)+len(entries[0].after) == 0 {
		always, entries = append(always, entries[0].position), entries[1:]
	}
	if len(entries) == 0 {
		return "    return " + list(always, len("    return "))
	}
	lines := []string{"    h = " + list(always, len("    h = "))}
	for _, each := range entries {
		lines = append(lines, each.lines()...)
	}
	return strings.Join(append(lines, "    return h"), "\n")
}

// list writes a list that starts at this column, in lines that suit a phone.
func list(items []string, column int) string {
	const width = 44
	var out strings.Builder
	length := column
	for i, item := range items {
		if i > 0 && length+len(item) > width {
			out.WriteString(",\n" + strings.Repeat(" ", column+1))
			length = column
		} else if i > 0 {
			out.WriteString(", ")
		}
		out.WriteString(item)
		length += len(item) + 2
	}
	return "[" + out.String() + "]"
}

func (e entry) lines() (lines []string) {
	open := func(header string) { lines = append(lines, strings.Repeat("    ", len(lines)+1)+header) }
	if e.amounts == "" {
		e.before, e.after = append(e.before, e.after...), nil
	}
	if len(e.before) > 0 {
		open("if " + strings.Join(e.before, " and ") + ":")
	}
	if e.amounts != "" {
		open("for k in " + e.amounts + ":")
	}
	if len(e.after) > 0 {
		open("if " + strings.Join(e.after, " and ") + ":")
	}
	open("h.append(" + e.position + ")")
	return lines
}

func (s state) entry(rules game.Rules, index, pile int) (e entry, applies bool) {
	move, guarded, changed := rules.Moves[index], pile, []int{pile}
	switch {
	case move.On == game.OnAll || move.Op == game.Pass:
		if pile > 0 {
			return entry{}, false
		}
		guarded, changed = wholePosition, []int{0, 1, 2}[:rules.Piles]
	case move.On >= game.OnFirst && move.On <= game.OnThird && pile != int(move.On-game.OnFirst):
		return entry{}, false
	case move.On >= game.OnSmaller && rules.Piles > 1:
		extreme := [...]string{game.OnSmaller: "min", game.OnBigger: "max"}[move.On]
		e.before = []string{fmt.Sprintf("%s == %s(%s)", s.piles[pile], extreme, strings.Join(s.piles, ", "))}
	}
	id := strconv.Itoa(index + 1)
	if rules.Ban == game.BanOpponents || rules.Ban == game.BanBoth {
		e.before = append(e.before, "last != "+id)
	}
	if s.own {
		e.before = append(e.before, "own != "+id)
	}
	if move.By != game.Both {
		e.before = append(e.before, fmt.Sprintf("turn == %d", move.By))
	}
	if len(move.If) > 0 {
		e.before = append(e.before, allOf(move.If, s.piles, guarded))
	}
	piles, used := slices.Clone(s.piles), "used"
	if move.Op == game.Pass {
		e.before, used, changed = append(e.before, "not used"), "True", nil
	}
	for _, each := range changed {
		piles[each] = e.change(rules, move, s.piles[each], s.piles[(each+1)%rules.Piles])
	}
	if len(move.Result) > 0 {
		e.after = append(e.after, allOf(move.Result, piles, guarded))
	}
	if rules.MustChange && mayChangeNothing(rules, move) {
		was, now := s.piles[pile], piles[pile]
		if move.On == game.OnAll {
			was, now = strings.Join(s.piles, " + "), strings.Join(piles, " + ")
		}
		e.after = append(e.after, now+" != "+was)
	}
	if e.position = s.with(piles, id, "last", used, "3 - turn"); !s.single() {
		e.position = "(" + e.position + ")"
	}
	return e, true
}

// mayChangeNothing is false where it is plain that a move alters its pile.
func mayChangeNothing(rules game.Rules, move game.Move) bool {
	if move.Op == game.Scale && (move.N == 1) != (move.Den == 1) {
		return rules.Piles > 1 || fewest(rules) < 2
	}
	return move.Op == game.Scale || move.Op == game.Square || move.Op == game.AddOther || move.Then < 0
}

// change gives a pile's size after a move, and notes what the move needs of it.
func (e *entry) change(rules game.Rules, move game.Move, pile, other string) string {
	amount := strconv.FormatInt(move.N, 10)
	if move.UpTo > move.N {
		amount, e.amounts = "k", fmt.Sprintf("range(%d, %d)", move.N, move.UpTo+1)
	}
	switch move.Op {
	case game.Subtract:
		if rules.Piles > 1 || fewest(rules) < max(move.N, move.UpTo) {
			e.after = append(e.after, pile+" >= "+amount)
		}
		return pile + " - " + amount
	case game.Scale:
		return e.scale(move, pile)
	case game.TimesThen:
		if move.Then < 0 {
			e.after = append(e.after, fmt.Sprintf("%s * %d >= %d", pile, move.N, -move.Then))
		}
		return linear(move.N, pile, move.Then)
	case game.Square:
		return pile + " * " + pile
	case game.AddOther:
		amount = other
	case game.AddUpToOwn:
		amount, e.amounts = "k", "range(1, "+pile+" + 1)"
	case game.AnyMultiple:
		e.before = append(e.before, pile+" > 0")
		amount, e.amounts = "k", fmt.Sprintf("range(%s, %d, %s)", pile, move.N+1, pile)
	}
	return pile + " + " + amount
}

func (e *entry) scale(move game.Move, pile string) string {
	if move.N%move.Den == 0 {
		return fmt.Sprintf("%s * %d", pile, move.N/move.Den)
	}
	if move.Round == game.Exact {
		step := move.Den / new(big.Int).GCD(nil, nil, big.NewInt(move.N), big.NewInt(move.Den)).Int64()
		if divides := fmt.Sprintf("%s %% %d == 0", pile, step); !slices.Contains(e.before, divides) {
			e.before = append(e.before, divides)
		}
	}
	if move.N > 1 {
		pile = fmt.Sprintf("%s * %d", pile, move.N)
	}
	if move.Round == game.Up {
		pile = fmt.Sprintf("(%s + %d)", pile, move.Den-1)
	}
	return fmt.Sprintf("%s // %d", pile, move.Den)
}

func allOf(tests []game.Test, piles []string, pile int) string {
	formulas := make([]string, len(tests))
	for i, t := range tests {
		formulas[i] = test(t, piles, pile)
	}
	return strings.Join(formulas, " and ")
}

func anyOf(tests []game.Test, piles []string) string {
	formulas := make([]string, len(tests))
	for i, t := range tests {
		formulas[i] = test(t, piles, wholePosition)
	}
	return cmp.Or(strings.Join(formulas, " or "), "False")
}

// test writes a test, given a formula for each pile.
func test(t game.Test, piles []string, pile int) string {
	all := strings.Join(piles, ", ")
	switch {
	case len(piles) == 1 && t.Of != game.Difference:
		return relation(t, piles[0])
	case t.Of == game.Pile && pile != wholePosition:
		return relation(t, piles[pile])
	case t.Of >= game.FirstPile && t.Of <= game.ThirdPile:
		return relation(t, piles[t.Of-game.FirstPile])
	case t.Of == game.Difference:
		return relation(t, fmt.Sprintf("max([%s]) - min([%s])", all, all))
	case t.Of == game.Product:
		factors := make([]string, len(piles))
		for i, each := range piles {
			factors[i] = bracketed(each)
		}
		return relation(t, strings.Join(factors, " * "))
	case t.Of <= game.Total:
		return relation(t, strings.Join(piles, " + "))
	}
	some := t.Of == game.SomePile
	switch {
	case t.Is > game.AtMost && some != t.Not:
		return fmt.Sprintf("any(%s for v in (%s))", relation(t, "v"), all)
	case t.Is > game.AtMost:
		return fmt.Sprintf("all(%s for v in (%s))", relation(t, "v"), all)
	case some == (t.Is == game.AtLeast):
		return relation(t, "max("+all+")")
	}
	return relation(t, "min("+all+")")
}

func relation(t game.Test, value string) string {
	limit := strconv.FormatInt(t.N, 10)
	switch {
	case t.Is == game.Prime && t.Not:
		return "not prime(" + value + ")"
	case t.Is == game.Prime:
		return "prime(" + value + ")"
	case t.Is == game.Multiple:
		value, limit = bracketed(value)+" % "+limit, strconv.FormatInt(t.Rem, 10)
	case t.Unknown:
		limit = linear(1, "n", t.N)
	}
	signs := [...][2]string{
		game.AtLeast: {">=", "<"}, game.AtMost: {"<=", ">"}, game.Exactly: {"==", "!="}, game.Multiple: {"==", "!="},
	}[t.Is]
	if t.Not {
		return value + " " + signs[1] + " " + limit
	}
	return value + " " + signs[0] + " " + limit
}
