package statement

import (
	"slices"
	"strings"

	"egebot/solvers/stones/game"
	"egebot/solvers/task"
)

// nobody is the player of a clause that names none.
const nobody = -1

// players tells the order of moves from the names.
type players struct {
	// swapped is set if the second name moves first.
	swapped bool
	// legend is how «П1» and «В1» are to be read, if the statement says.
	legend fact
	// flawless is set if the rules say that neither makes mistakes.
	flawless bool
}

// of returns 0 for the player who moves first and 1 for the other.
func (p players) of(f fact, name string) int {
	c, ok := f.Get(name)
	switch {
	case !ok:
		return nobody
	case c.Token.Value > 0:
		return int(c.Token.Value) - 1
	case strings.HasPrefix(c.Token.Text, "п") == p.swapped:
		return 1
	}
	return 0
}

// assertion is a clause, understood.
type assertion struct {
	clause
	player int
	// The win comes with a move from the from-th to the to-th.
	from, to    int
	not, forced bool
}

// claims are all that a question says of the play.
type claims struct {
	players
	said []assertion
	// subject is the last one named. So is the actor, unless «Петя ошибся» came later.
	subject, actor int
	// anyPlay and poor are set for a player who wins against any play, or after a mistake.
	anyPlay, poor [2]bool
	extra         []game.Condition
	without       []int
	// wished marks «чтобы Ваня выиграл», which may be a sure win or a lucky one.
	wished bool
	// vague marks «после хода Пети», which may be some move or any.
	vague bool
}

// readClaims turns a question's claims into conditions.
func readClaims(s section, p players, moves []game.Move) ([]game.Condition, *fault) {
	all, joints := clauses(s.facts)
	cs := claims{players: p, subject: nobody, actor: nobody, wished: clause(s.facts).has("wish"), vague: clause(s.facts).has("vague")}
	var loose clause
	for i, c := range all {
		a, f := cs.assert(c, s)
		if f != nil {
			return nil, f
		}
		if !a.has("win", "strategy", "depth", "short") {
			// Words such as «при любом ходе Пети» go with a neighbour.
			idle := !c.has("anyPlay", "poor", "some", "choice", "without", "sure", "vague")
			lost := idle && (i == len(all)-1 || c.has("subject") && all[i+1].has("subject"))
			if a.not || c.has("can", "again", "never") || lost || !cs.modify(c, cs.subject, true, moves) {
				return nil, misread(c...)
			}
			loose = append(loose, c...)
			continue
		}
		// In «не выигрывает первым ходом и вторым» the negation may go on.
		echo := i > 0 && len(cs.said) > 0 && cs.said[len(cs.said)-1].not && !a.not && !joints[i].is(but) && !c.has("win", "can", "strategy", "subject", "short", "enough")
		if a.player == nobody || echo || !a.readDepth(cs.said) || !cs.coherent(a) || !cs.modify(c, a.player, false, moves) {
			return nil, misread(c...)
		}
		cs.said = append(cs.said, a)
	}
	for _, f := range only(s.facts, func(f fact) bool { return f.is(claim) }) {
		// In «Петя выигрывает, как бы он ни ходил» the play is his own.
		own := f.Has("his") && !slices.ContainsFunc(s.facts, cs.namesSecond) && !clause(s.facts).has("rival")
		if own || f.Has("some") && !cs.bindSome(f) {
			return nil, blame("stones/reading.unclear-claim", f)
		}
	}
	if !cs.attach(loose) {
		return nil, misread(loose...)
	}
	return cs.conditions(s)
}

// assert finds whose win a clause is about.
func (cs *claims) assert(c clause, s section) (assertion, *fault) {
	if f, ok := c.find("subject"); ok {
		cs.subject = max(cs.of(f, "who"), cs.of(f, "whom"))
		cs.actor = cs.subject
	} else if f, ok := c.find("some"); ok && f.Has("agent") && f.Has("whom") && c.has("pronoun") {
		cs.subject = cs.of(f, "whom")
	}
	if f, ok := c.find("errs"); ok && f.Has("whom") {
		cs.actor = cs.of(f, "whom")
	}
	if f, ok := c.find("short"); ok {
		if cs.subject = cs.shorthand(f, s); cs.subject == nobody {
			return assertion{}, ambiguousShorthand(f)
		}
	}
	a := assertion{clause: c, player: cs.subject, to: game.AnyDepth, not: c.has("not"), forced: c.has("sure", "anyPlay") || c.has("strategy") && !c.has("mere")}
	if c.has("rival") {
		if a.player = 1 - cs.actor; cs.actor == nobody || c.before("rival", "subject") {
			return a, misread(c...)
		}
	}
	// «…, а Ваня может» and «…, а у Вани есть» go on about the same move.
	if n := len(cs.said); n > 0 && c.has("subject") && c.has("can", "bare") && !c.has("win", "depth", "short") && cs.said[n-1].player != a.player {
		depth := only(cs.said[n-1].clause, func(f fact) bool { return f.Has("depth") && !clause{f}.has("not", "subject", "win", "strategy") })
		if a.clause = slices.Concat(c, depth); len(depth) == 0 && cs.said[n-1].to != game.AnyDepth {
			return a, misread(c...)
		}
	}
	return a, nil
}

// namesSecond reports a mention of the second player, to whom «он» or «его» could refer.
func (p players) namesSecond(f fact) bool { return max(p.of(f, "who"), p.of(f, "whom")) == 1 }

// coherent checks what a clause's phrases demand of each other.
func (cs *claims) coherent(a assertion) bool {
	for _, f := range a.clause {
		owner := cs.of(f, "owner")
		switch {
		case f.Has("opens") && f.Has("first"): // «не дав Ване сходить»
			if a.player != 0 || owner == 0 {
				return false
			}
		case owner != nobody && owner != a.player && !f.Has("choice"),
			f.Has("opens") && a.player != 1,
			// A win «при любом своём ходе» is more than a sure win.
			f.Has("reflexive") && !a.has("rival") && !slices.ContainsFunc(a.clause, func(e fact) bool { return e.Has("subject") && e.Has("can") }),
			// In «победить Петю» and «у Пети можно выиграть» he is the loser.
			f.Has("subject") && (len(f.tokens) == 1 && f.says("петю ваню") || f.tokens[0].Is("у") && a.says("можно") && !a.has("strategy")),
			f.Has("third") && a.player != 0,
			f.Has("lacked") && !a.has("strategy"),
			f.Has("again") && (!a.not || !a.forced),
			f.Has("never") && (!a.not || a.player != 1 || a.to != 1 || a.forced),
			// «Петя проигрывает вторым ходом» does not say whose moves are counted.
			f.Has("loses") && !f.Has("depth") && (a.not || a.has("strategy") || a.has("depth") && (a.player != 1 || a.to != 1)),
			f.Has("loses") && a.not && !f.Has("not"),
			// After any reply, «сразу» is the first player's second move.
			f.Has("first") && a.player == 0 && !a.not && a.has("anyPlay"):
			return false
		}
	}
	return true
}

// bindSome gives «у Пети есть ход, после которого…» to the claim that it stands in or before, or else to the last.
func (cs *claims) bindSome(f fact) bool {
	if len(cs.said) == 0 {
		return false
	}
	at := slices.IndexFunc(cs.said, func(a assertion) bool { return a.clause[len(a.clause)-1].span.Start >= f.span.Start })
	if at < 0 {
		at = len(cs.said) - 1
	}
	a := &cs.said[at]
	mover := cs.of(f, "whom")
	if f.Has("subject") {
		mover = nobody
	} else if mover == nobody && f.Has("agent") && !a.has("subject") {
		mover = a.player
	}
	switch {
	case a.player == 0:
		return !a.not && (mover == 0 && a.to != game.AnyDepth && !a.has("first") || mover != 1 && a.to == 1 && !a.has("anyPlay"))
	case mover == 1:
		return false
	case a.not:
		a.forced = true
		return a.to == 1 && !a.has("anyPlay")
	}
	cs.poor[1] = true
	return true
}

func (a *assertion) readDepth(before []assertion) bool {
	f, ok := a.find("depth")
	if !ok {
		if f, ok = a.find("short"); !ok {
			return true
		}
	}
	a.to = int(min(f.Value("moves"), game.MaxDepth+1))
	switch {
	case f.Has("first"):
		a.from, a.to = 1, 1
		return a.player == 1 || !f.Has("reply")
	case f.Has("sooner"):
		if len(before) == 0 {
			return false
		}
		last := before[len(before)-1]
		a.to, a.forced = last.to-1, true
		return a.not && !last.not && last.player == a.player && a.to >= 1 && (a.player == 0 || a.has("sure", "strategy"))
	case f.Has("idle"):
	case f.Has("under"):
		a.to--
	case f.Has("within"):
	case f.Has("from"):
		a.from = int(min(f.Value("from"), game.MaxDepth))
		return a.from >= 1 && (a.to == a.from+1 || a.to == a.from+2 && f.Has("between")) && (!a.not || a.from == 1)
	default:
		a.from = a.to
	}
	return a.to >= 1 || f.Has("idle") || f.Has("under") && a.to == 0
}

// modify notes the words that say how the loser plays. In a clause with no claim
// of its own, the subject is the one who plays so.
func (cs *claims) modify(c clause, subject int, alone bool, moves []game.Move) bool {
	for _, f := range c {
		winner := subject
		if loser := cs.of(f, "whom"); loser != nobody && !f.Has("subject") {
			winner = 1 - loser
		} else if alone && f.Has("errs") && subject != nobody {
			winner = 1 - subject
		} else if alone {
			winner = nobody
		}
		switch {
		case f.Has("without"):
			for i, m := range moves {
				if ofKind(f, m) {
					cs.without = append(cs.without, i)
				}
			}
			if len(cs.without) == 0 {
				return false
			}
		case f.Has("choice"):
			if cs.extra = []game.Condition{game.V(2), game.Unlucky(), game.V(1).Negated()}; cs.of(f, "owner") == 0 || cs.of(f, "whom") == 1 {
				return false
			}
		case winner == nobody:
		case f.Has("anyPlay"):
			cs.anyPlay[winner] = true
		case f.Has("poor"), f.Has("loses") && !f.Has("sure") && c.has("can"):
			cs.poor[winner] = true
		case f.Has("missed"):
			cs.poor[1-winner] = true
		}
	}
	return true
}

// attach gives words that name no player to the winner of the last positive claim.
func (cs *claims) attach(loose clause) bool {
	winner := nobody
	for _, a := range cs.said {
		if !a.not {
			winner = a.player
		}
	}
	for _, f := range loose {
		switch {
		case winner == nobody || f.Has("whom") || f.Has("errs") && (cs.poor[0] || cs.poor[1]):
		case f.Has("poor"):
			cs.poor[winner] = true
		case f.Has("anyPlay"), f.Has("sure"):
			cs.anyPlay[winner] = true
		}
	}
	for player := range cs.poor {
		wins := slices.ContainsFunc(cs.said, func(a assertion) bool { return a.player == player && !a.not })
		named := slices.ContainsFunc(cs.said, func(a assertion) bool { return a.player == player })
		if winner != nobody && (cs.poor[player] && (!wins || cs.anyPlay[player]) || cs.anyPlay[player] && !named) {
			return false
		}
	}
	return true
}

// shorthand gives the winner meant by «П2» or «W1», or nobody if that is unclear.
func (cs *claims) shorthand(f fact, s section) int {
	byName, byResult := 0, 1
	if f.Has("v") {
		byName, byResult = 1, 0
	}
	if cs.swapped {
		byName = 1 - byName
	}
	switch {
	case f.Has("w"):
		return 0
	case f.Has("l"):
		return 1
	case cs.legend.Has("results"):
		return byResult
	case cs.legend.Has("names"):
		return byName
	}
	for _, other := range s.facts {
		if loser := cs.of(other, "whom"); loser != nobody && !other.Has("subject") {
			return 1 - loser
		}
	}
	// Task 20 is about the first player's second move, and 21 about the second's.
	switch {
	case f.Value("moves") == 2 && s.label == "20":
		return 0
	case f.Value("moves") == 2 && s.label == "21":
		return 1
	}
	return nobody
}

func ambiguousShorthand(f fact) *fault {
	ambiguous := blame("stones/reading.shorthand", f)
	ambiguous.offers = []task.Offer{
		offer("stones/reading.names-label", "stones/reading.names", nil),
		offer("stones/reading.results-label", "stones/reading.results", nil),
	}
	return ambiguous
}
