package statement

import (
	"slices"

	"egebot/solvers/stones/game"
)

// entry is an action in a list, and all that the words round it say of it.
type entry struct {
	phrase
	moves []move
	// onTie is set under «если кучи равны».
	onTie bool
}

// scope is a condition that stands before its moves.
type scope struct {
	phrase
	tests []game.Test
	// opensItem is set if nothing comes before it in its sentence or item, and headsList once marked items follow it.
	opensItem, headsList bool
	// style is that of the marks which it heads, or else of its own item.
	style markStyle
	used  bool
}

type markStyle int

const (
	unmarked markStyle = iota
	bulleted
	numbered
	lettered
)

// listReader walks over the phrases of the rules, and gathers the moves.
type listReader struct {
	*assembly
	phrases []phrase
	entries []entry
	intro   intro
	scope   *scope
	// unanswered are the conditions that an «иначе» may still answer.
	unanswered []scope
	// style is that of the current item, and inItem counts its actions so far.
	style  markStyle
	inItem int
	// promised is the intro that says how many moves follow it, and the entry at which they begin.
	promised     phrase
	promisedFrom int
}

// readMoves gives the moves that the phrases list, with their conditions and roundings.
func (a *assembly) readMoves(phrases []phrase) ([]entry, error) {
	r := listReader{assembly: a, phrases: phrases}
	for i, p := range phrases {
		err := r.noteBorder(i)
		if err != nil {
			return nil, err
		}
		switch f := p.fact.(type) {
		case intro:
			err = r.readIntro(i, f)
		case action:
			err = r.readAction(i, f)
		case guard:
			err = r.readGuard(i, f)
		case otherwise:
			err = r.readOtherwise(i, f)
		case rounding:
			err = r.readRounding(i, f)
		case restriction:
			r.unanswered = nil
		case pileCount:
			if last, ok := r.at(i - 1).fact.(action); ok && !last.Signs && !p.line && !p.stop && !p.semicolon {
				err = misread(r.at(i-1), p) // «удвоить две кучи»
			}
		case onlyFor:
			err = r.readOnlyFor(i, f)
		case joint:
			if f.Kind == orJoint && !r.leadsToMove(i) {
				err = misread(p)
			}
		}
		if err != nil {
			return nil, err
		}
	}
	return r.entries, r.checkPromise()
}

func (r *listReader) at(i int) phrase {
	if i < 0 || i >= len(r.phrases) {
		return phrase{fact: unread{}, sentence: -1}
	}
	return r.phrases[i]
}

func jointOf(p phrase) jointKind {
	j, _ := p.fact.(joint)
	return j.Kind
}

func isOfList(p phrase) bool {
	return is[action](p) || is[intro](p) || is[guard](p) || is[pass](p) || is[otherwise](p)
}

// leadsToMove reports whether a move follows a phrase, with only marks and conjunctions between.
func (r *listReader) leadsToMove(i int) bool {
	for i++; is[mark](r.at(i)) || is[joint](r.at(i)); {
		i++
	}
	return isOfList(r.at(i))
}

// noteBorder notes the start of a new item: a mark, a bullet, a semicolon or a full stop.
func (r *listReader) noteBorder(i int) error {
	p, style := r.at(i), unmarked
	switch m, isMark := p.fact.(mark); {
	case isMark && m.Name[0] <= '9':
		style = numbered
	case isMark:
		style = lettered
	case is[mark](r.at(i - 1)):
		return nil
	case p.bullet:
		style = bulleted
	case !p.semicolon && !p.stop:
		return nil
	}
	if p.stop && style == unmarked {
		r.intro = intro{}
	}
	r.inItem = 0
	switch s := r.scope; {
	case s == nil:
	case !s.used && style != unmarked && style != s.style:
		s.headsList, s.style = true, style
	case !s.used && style != unmarked:
		return misread(s.phrase) // its own item, or the head of the next ones
	case s.headsList && style == s.style, !s.used:
	case s.headsList || s.style != unmarked || !s.opensItem || style != unmarked:
		r.scope = nil
	default:
		// «Если чётно, можно добавить 1; удвоить кучу» may or may not go on under the condition.
		s.opensItem = false
	}
	r.style = style
	return nil
}

func (r *listReader) readIntro(i int, in intro) error {
	if !r.leadsToMove(i) {
		return misread(r.at(i))
	}
	if in.Always || in.By != nobody {
		r.scope = nil
	}
	if in.Count > 0 {
		if err := r.checkPromise(); err != nil {
			return err
		}
		r.promised, r.promisedFrom = r.at(i), len(r.entries)
	}
	if in.By == nobody && in.Aim == noAim && !r.at(i).stop {
		in.By, in.Aim = r.intro.By, r.intro.Aim
	}
	r.intro = in
	return nil
}

// checkPromise counts the moves after «возможны два хода», by marks, verbs or amounts.
func (r *listReader) checkPromise() error {
	promised, ok := r.promised.fact.(intro)
	if !ok {
		return nil
	}
	marks := len(only(r.phrases, func(p phrase) bool { return p.Start > r.promised.Start && (is[mark](p) || p.bullet) }))
	verbs, moves := len(r.entries)-r.promisedFrom, 0
	for _, e := range r.entries[r.promisedFrom:] {
		moves += len(e.moves)
	}
	if !slices.Contains([]int{marks, verbs, moves}, int(promised.Count)) {
		return conflict(r.promised)
	}
	return nil
}

func (r *listReader) last() *entry { return &r.entries[len(r.entries)-1] }

func (r *listReader) readAction(i int, act action) error {
	p := r.at(i)
	moves, err := r.completed(i, act)
	if err != nil {
		return err
	}
	switch link, err := r.linkToLast(i, act, moves); {
	case err != nil:
		return err
	case link == repeatsLast:
		return nil
	case link == endsLast:
		// Among several piles, the second step must be plainly on the same one.
		whole, ok := inTwoSteps(r.last().moves[0], act.Moves[0])
		if !ok || act.Sequel || len(r.last().moves)+len(moves) > 2 || r.piles > 1 && act.Moves[0].Aim != sameAim {
			return misread(r.last().phrase, p)
		}
		r.last().moves = []move{whole}
		return nil
	}
	e := entry{phrase: p, moves: moves}
	// A second move after «или, если чётно, …» may stand outside the condition.
	if s := r.scope; s != nil && s.used && !s.opensItem && !s.headsList && r.either() {
		r.scope = nil
	}
	if s := r.scope; s != nil {
		s.used, e.onTie = true, slices.Equal(s.tests, []game.Test{game.EqualPiles()})
		for j := range moves {
			moves[j].If = slices.Concat(moves[j].If, s.tests)
		}
	}
	for _, m := range moves {
		if act.ByDivisors {
			r.unanswered = append(r.unanswered, scope{phrase: p, tests: m.If})
		}
	}
	r.entries, r.inItem = append(r.entries, e), r.inItem+1
	return nil
}

// completed gives an action's moves what it leaves to the words before it.
func (r *listReader) completed(i int, act action) ([]move, error) {
	moves := slices.Clone(act.Moves)
	var before move
	if len(r.entries) > 0 && r.last().sentence == r.at(i).sentence {
		before = r.last().moves[len(r.last().moves)-1]
	}
	if act.Compares && (before.N == 0 || !r.last().fact.(action).Signs) {
		return nil, misread(r.at(i))
	}
	if act.Sequel {
		isMixed := slices.ContainsFunc(r.entries, func(e entry) bool { return e.moves[0].Shrinks() != before.Shrinks() })
		if before.N == 0 || isMixed && r.last().fact.(action).Signs || r.at(i).unbroken() && !is[joint](r.at(i-1)) {
			return nil, misread(r.at(i))
		}
		var err error
		if before.Shrinks() {
			if moves, err = reversed(moves); err != nil {
				return nil, misread(r.at(i))
			}
		}
	}
	for j := range moves {
		m := &moves[j]
		if m.Aim == sameAim || m.Aim == noAim && act.Sequel {
			if m.Aim = before.Aim; m.Aim == allAim {
				return nil, blame("stones/reading.which-pile", r.at(i))
			}
		}
		if m.Aim == noAim {
			m.Aim = r.intro.Aim
		}
		if r.intro.By != nobody {
			player, err := r.player(r.at(i), r.intro.By)
			if err != nil {
				return nil, err
			}
			m.By = game.First + game.Player(player)
		}
	}
	return moves, nil
}

// link is how an action stands to the one before it.
type link int

const (
	newMove link = iota
	// endsLast is the second step of one move, and repeatsLast the same move in other words.
	endsLast
	repeatsLast
)

func (r *listReader) linkToLast(i int, act action, moves []move) (link, error) {
	p, before := r.at(i), r.at(i-1)
	joined := jointOf(before)
	if joined == noJoint && is[intro](before) && !act.Offered {
		joined, act.Offered = jointOf(r.at(i-2)), true
	}
	switch isFirst := len(r.entries) == 0; {
	case isFirst && joined != thenJoint && joined != thatIsJoint:
		return newMove, nil
	case isFirst, joined == thenJoint && (act.Offered || r.inItem == 0), r.strays(i):
		return newMove, misread(p)
	case joined == thatIsJoint && slices.EqualFunc(moves, r.last().moves, sameChange):
		return repeatsLast, nil
	case joined == thenJoint:
		return endsLast, nil
	case joined == thatIsJoint, p.opens && !is[intro](before), act.Signs && r.piles > 1 && (p.closes || before.closes) &&
		!is[rounding](before) && !is[rounding](r.at(i-2)),
		r.intro.Must && joined > orJoint,
		joined == butJoint && r.inItem > 0 && (!act.Offered || !r.intro.May && !r.last().fact.(action).Offered):
		return newMove, misread(p)
	case r.inItem == 0 || act.Offered || joined == orJoint || joined == alsoJoint || is[guard](before) ||
		is[otherwise](before):
		return newMove, nil
	}
	return r.linkByPunctuation(i, act, moves, joined == andJoint)
}

// linkByPunctuation judges two actions with «и», a comma or nothing between them.
func (r *listReader) linkByPunctuation(i int, act action, moves []move, and bool) (link, error) {
	p, last := r.at(i), r.last()
	sentence := only(r.phrases, func(other phrase) bool { return other.sentence == p.sentence })
	hasOr := slices.ContainsFunc(sentence, func(other phrase) bool { return jointOf(other) == orJoint })
	hasCommas := slices.ContainsFunc(sentence[1:], func(other phrase) bool { return is[action](other) && other.comma })
	mayGoOn := last.moves[0].Op == game.Scale && (moves[0].Op <= game.Subtract || act.Signs && !p.comma)
	switch {
	case r.style != unmarked && (and || mayGoOn), and && hasOr,
		mayGoOn && (p.Start == last.End || !act.Signs && !and && p.gap == gap{}):
		return endsLast, nil
	case and && !r.intro.Lists && !hasCommas && !act.Signs:
		return newMove, misread(last.phrase, p)
	case and && mayGoOn && hasCommas, !and && mayGoOn && !p.line && (hasOr && !p.comma || hasCommas && !p.comma):
		if r.either() {
			return endsLast, nil
		}
	case p.comma && !act.Signs && r.piles > 1 && !hasOr && !r.intro.Lists && last.moves[0].Aim > anyAim &&
		moves[0].Aim != last.moves[0].Aim:
		// «1 камень в первую кучу, 2 во вторую» may be one move.
		if !act.Offered && !last.fact.(action).Offered {
			return newMove, misread(last.phrase, p)
		}
	case p.comma && mayGoOn && hasOr &&
		!slices.ContainsFunc(sentence, func(o phrase) bool { return o.Start > p.Start && jointOf(o) == orJoint }):
		// After the last «или» a comma no longer parts the moves.
		if r.either() {
			return endsLast, nil
		}
	}
	return newMove, nil
}

// strays reports an action in a later sentence that nothing presents as a move: «В кучу кладут 4 камня».
func (r *listReader) strays(i int) bool {
	p := r.at(i)
	if r.last().sentence == p.sentence || p.line && !p.stop {
		return false
	}
	isPresented := func(sentence int) bool {
		return slices.ContainsFunc(r.phrases, func(o phrase) bool {
			act, isAction := o.fact.(action)
			return o.sentence == sentence && (!isAction && isOfList(o) || is[mark](o) || o.bullet || act.Offered ||
				act.Signs && o.line)
		})
	}
	return !isPresented(p.sentence) || !isPresented(r.last().sentence) && !r.last().fact.(action).Signs
}

func sameChange(a, b move) bool {
	return a.Op == b.Op && a.N == b.N && a.UpTo == b.UpTo && a.Den == b.Den && a.Then == b.Then
}

func (r *listReader) readOnlyFor(i int, f onlyFor) error {
	if r.inItem == 0 || len(r.last().moves) > 1 {
		return misread(r.at(i))
	}
	player, err := r.player(r.at(i), f.Who)
	r.last().moves[0].By = game.First + game.Player(player)
	return err
}
