package statement

import (
	"slices"

	"egebot/solvers/stones/game"
)

// assertion is a claim, with its winner and the loser's play found.
type assertion struct {
	claim
	at phrase
	// index is its place among the question's phrases.
	index int
	// winner is 0 for the player who moves first.
	winner int
	// playFirst is set if the loser's play is named before the claim.
	playFirst bool
}

func (s assertion) isSure() bool { return s.Sure || s.Strategy || s.Play.Kind == anyPlay }

func (s assertion) moves() int {
	if !s.Depth.Said {
		return game.AnyDepth
	}
	return int(min(s.Depth.To, game.MaxDepth+1))
}

// claimReader turns one question's claims into conditions.
type claimReader struct {
	*assembly
	section
	said []assertion
}

func isClaim(p phrase) bool { return is[claim](p) || is[choosesDepth](p) || is[unfinished](p) }

func (a *assembly) readClaims(s section, rules game.Rules) ([]game.Condition, error) {
	r := claimReader{assembly: a, section: s}
	if err := r.findWinners(); err != nil {
		return nil, err
	}
	if err := r.attachPlay(); err != nil {
		return nil, err
	}
	var all []game.Condition
	for _, each := range r.said {
		conditions, ok := r.translate(each)
		if !ok || each.Ends && (!rules.LastAlwaysWins() || !each.Depth.Said && !each.Strategy) {
			return nil, blame("stones/reading.unclear-claim", each.at)
		}
		all = append(all, conditions...)
	}
	for i, p := range s.phrases {
		var err error
		switch f := p.fact.(type) {
		case choosesDepth:
			chooser, _ := a.player(p, f.Chooser)
			if winner, _ := a.player(p, f.Winner); chooser != 0 || winner != 1 {
				return nil, misread(p)
			}
			all = append(all, game.V(2), game.Unlucky(), game.V(1).Negated())
		case without:
			err = barMoves(all, p, f, rules.Moves)
		case joint:
			if f.Kind == orJoint && (i+1 == len(s.phrases) || s.phrases[i+1].topic() != rulesTopic) {
				err = misread(p)
			}
		}
		if err != nil {
			return nil, err
		}
	}
	if clash(all) {
		return nil, conflict(only(s.phrases, isClaim)...)
	}
	return game.Question{Conditions: all}.Essential(), nil
}

func barMoves(all []game.Condition, p phrase, w without, moves []game.Move) error {
	for i, m := range moves {
		if slices.ContainsFunc(w.Kinds, func(k kind) bool { return k.covers(move{Move: m}) }) && len(all) == 1 {
			all[0].Without = append(all[0].Without, i)
		}
	}
	if len(all) != 1 || all[0].Without == nil || all[0].Claim != game.FirstWins || all[0].Moves != 1 {
		return misread(p)
	}
	return nil
}

// findWinners gives each claim its player. One with no subject goes on about the last.
func (r *claimReader) findWinners() error {
	subject := -1
	for i, p := range r.phrases {
		c, ok := p.fact.(claim)
		if !ok {
			if errs, _ := p.fact.(play); errs.Acts && errs.Loser != nobody && (subject < 0 || errs.Exists) {
				subject, _ = r.player(p, errs.Loser)
			}
			continue
		}
		var err error
		switch {
		case c.Short != "":
			subject = r.shorthand(c)
		case c.Who != nobody:
			subject, err = r.player(p, c.Who)
		case subject < 0:
			err = misread(p)
		}
		if c.Elliptic && r.isOfOtherVerb(i) {
			err = misread(p)
		}
		s := assertion{claim: c, at: p, index: i, winner: subject}
		if c.OfLoser {
			s.winner = 1 - subject
		}
		if err == nil && len(r.said) > 0 {
			err = r.goOn(&s, r.said[len(r.said)-1])
		} else if c.Elliptic && (!c.Depth.Said || c.Who == nobody) || c.Depth.Sooner {
			err = misread(p)
		}
		if err != nil {
			return err
		}
		r.said = append(r.said, s)
	}
	return nil
}

// isOfOtherVerb reports words that only look like a claim with its verb left out:
// «Петя первым ходом | ошибся», «после ошибки Пети | на втором ходу».
func (r *claimReader) isOfOtherVerb(at int) bool {
	if at+1 < len(r.phrases) && r.phrases[at+1].unbroken() {
		if next, _ := r.phrases[at+1].fact.(play); next.Acts || isRule(r.phrases[at+1]) && !r.phrases[at+1].line {
			return true
		}
	}
	if at == 0 || !r.phrases[at].unbroken() || r.phrases[at].line {
		return false
	}
	before, _ := r.phrases[at-1].fact.(play)
	isOfMistake := before.Kind == poorPlay || before.Kind == vaguePlay
	return before.Acts || isRule(r.phrases[at-1]) || isOfMistake && r.phrases[at].fact.(claim).Who == nobody
}

// goOn completes a claim from the one before it.
func (r *claimReader) goOn(s *assertion, last assertion) error {
	before := r.phrases[s.index-1]
	switch {
	case s.Elliptic && !s.Depth.Said:
		// «…, а Ваня может» is about the same move.
		if s.Depth, s.Strategy = last.Depth, last.Strategy; s.winner == last.winner {
			return misread(s.at)
		}
	case s.Depth.Sooner:
		if !s.Not || last.Not || last.winner != s.winner || last.Depth.To < 2 {
			return misread(s.at)
		}
		s.Depth = depth{Said: true, To: last.Depth.To - 1}
	case s.Elliptic && s.Who == nobody && last.Not && !s.Not && !s.Can && jointOf(before) != butJoint:
		return misread(s.at) // in «не выигрывает первым ходом и вторым» the «не» may go on
	case is[claim](before) && s.at.unbroken() && (!last.Depth.Said || s.Elliptic && s.Who == nobody) && !s.at.line && !s.Not:
		return misread(last.at, s.at) // one claim has been cut in two
	}
	return nil
}

// shorthand gives the winner of «П2» or «В1». The letters are Петя and Ваня, or
// else a loss and a win for the player to move.
func (r *claimReader) shorthand(c claim) int {
	byResult := 0
	if c.Short == "п" || c.Short == "l" {
		byResult = 1
	}
	switch {
	case c.Short == "w" || c.Short == "l":
		return byResult
	case c.Depth.To == 2 && r.label == "20":
		return 0
	case c.Depth.To == 2 && r.label == "21":
		return 1
	}
	if r.lettersAreNames == nil {
		r.lettersAreNames = new(r.either())
	}
	if *r.lettersAreNames && !r.swapped {
		return 1 - byResult
	}
	return byResult
}

// attachPlay gives «при любой игре Пети» to the nearest claim that it can be about.
func (r *claimReader) attachPlay() error {
	for i := range r.said {
		if s := &r.said[i]; s.Play.Kind != noPlay {
			if s.playFirst = true; !r.suits(s.at, s.Play, *s) {
				return blame("stones/reading.unclear-claim", s.at)
			}
		}
	}
	for i, p := range r.phrases {
		how, ok := p.fact.(play)
		if !ok {
			continue
		}
		if how.Exists && r.addsNothing(p, how, i) {
			continue
		}
		// «Число камней после хода Пети» is not the start.
		if i > 0 && is[request](r.phrases[i-1]) && p.unbroken() && how.Kind != anyPlay && !p.line &&
			!slices.ContainsFunc(r.phrases[i:], isClaim) {
			return misread(p)
		}
		var nearest *assertion
		for j := range r.said {
			if s := &r.said[j]; r.suits(p, how, *s) && (nearest == nil || r.distance(i, *s) < r.distance(i, *nearest)) {
				nearest = s
			}
		}
		if nearest == nil || nearest.Play.Kind != noPlay && nearest.Play.Kind != how.Kind {
			return blame("stones/reading.unclear-claim", p)
		}
		nearest.Play, nearest.playFirst = how, i < nearest.index
	}
	return nil
}

// addsNothing reports «у Пети есть ход, после которого он выигрывает вторым ходом», which any sure win implies.
func (r *claimReader) addsNothing(p phrase, how play, at int) bool {
	mover, _ := r.player(p, how.Loser)
	return mover == 0 && slices.ContainsFunc(r.said, func(s assertion) bool {
		return s.index > at && s.index <= at+2 && s.winner == 0 && !s.Not && s.Depth.To > 1
	})
}

// distance is from a phrase to a claim. A mark or a conjunction between them adds to it.
func (r *claimReader) distance(from int, s assertion) int {
	distance := 0
	for _, p := range r.phrases[min(from, s.index)+1 : max(from, s.index)+1] {
		if distance += 4; !p.unbroken() {
			distance += 2
		}
	}
	if s.Not {
		distance++
	}
	return distance
}

func (r *claimReader) suits(p phrase, how play, s assertion) bool {
	loser, err := r.player(p, how.Loser)
	bothNamed := slices.ContainsFunc(r.said, func(other assertion) bool { return other.winner != s.winner })
	switch {
	case how.Loser != nobody && (err != nil || loser == s.winner), how.Pronoun && !bothNamed:
		return false
	case how.Kind == noMove:
		return s.Not
	case how.Kind != anyPlay:
		return !s.Not && (s.winner == 1 || s.Depth.To > 1)
	}
	// No move of the opponent's comes before the first player's first.
	return how.Loser != nobody || !s.Not && (s.winner == 1 || s.Depth.To != 1)
}

func forced(player, moves int) game.Condition {
	if player == 0 {
		return game.P(moves)
	}
	return game.V(moves)
}

// translate follows the conventions that docs/games.md lists.
func (r *claimReader) translate(s assertion) ([]game.Condition, bool) {
	if s.Depth.Reply && s.winner == 0 {
		return nil, false
	}
	if s.Not {
		denial, ok := r.denial(s)
		return []game.Condition{denial.Negated()}, ok
	}
	moves := s.moves()
	if isLucky, isPlain := r.luck(s); isLucky {
		lucky := game.Condition{Claim: game.FirstMayWin + game.Claim(s.winner), Moves: moves}
		if moves == game.AnyDepth && s.Past && s.winner == 1 && (s.Play.Kind == poorPlay || has[given](r.phrases)) {
			lucky.Moves = 1
		}
		// A later win after a mistake may be a sure one from then on.
		isKnown := lucky.Moves == 1 || s.winner == 0 && s.Depth.From == 2 && moves == 2
		if !isKnown || isPlain || r.either() {
			return []game.Condition{lucky}, isKnown && !s.Sure && !s.Strategy
		}
	}
	if moves == game.AnyDepth && !s.Strategy && r.mayBeAtOnce(s) && r.either() {
		moves = 1
	}
	conditions := []game.Condition{forced(s.winner, moves)}
	if s.Depth.From > 1 {
		conditions = append(conditions, forced(s.winner, int(min(s.Depth.From, game.MaxDepth))-1).Negated())
	}
	// «Ваня выигрывает ровно вторым ходом» may leave out even a chance of the first.
	isDenied := slices.ContainsFunc(r.said, func(other assertion) bool { return other.Not && other.winner == 1 })
	if s.winner == 1 && s.Depth.Exactly && s.Depth.From > 1 && !isDenied && r.either() {
		return append(conditions, game.Unlucky().Negated()), s.Depth.From == 2
	}
	return conditions, true
}

// luck reports a win that may need the loser's help, and whether the words plainly say so.
func (r *claimReader) luck(s assertion) (isLucky, isPlain bool) {
	isWished := slices.ContainsFunc(r.phrases, func(p phrase) bool { return p.fact == where{Wish: true} })
	isTold := has[given](r.phrases) || !slices.ContainsFunc(r.phrases[:s.index], is[where])
	switch {
	case s.Play.Kind == poorPlay:
		return true, true
	case s.isSure() || s.winner == 0 && s.Depth.To == 1:
		return false, false
	case s.Past && (s.Depth.To > 1 || s.winner == 0):
		return isTold && len(r.said) == 1, false
	case s.Past:
		return true, !isWished && !r.flawless
	}
	return s.Chance && !isWished || s.Play.Kind == vaguePlay, false
}

// mayBeAtOnce reports a win with no number of moves, whose words suggest the very next move.
func (r *claimReader) mayBeAtOnce(s assertion) bool {
	if len(r.said) == 1 {
		return s.playFirst && s.winner == 1
	}
	other := r.said[0]
	return len(r.said) == 2 && (s.winner == 1 && other.Not && other.winner == 0 && other.Depth.Said ||
		s.winner == 0 && s.Chance)
}

// denial gives the condition that a claim denies.
func (r *claimReader) denial(s assertion) (game.Condition, bool) {
	sure := forced(s.winner, s.moves())
	switch {
	case s.Past && !s.Depth.Said, s.Depth.From > 1 && s.Depth.From < s.Depth.To:
		return sure, false
	case s.winner == 0 || s.Depth.To != 1:
		return sure, s.Play.Kind != noMove && !s.Chance || s.winner == 0 && s.Depth.To == 1
	case s.Play.Kind == noMove:
		return game.Unlucky(), true
	case s.Sure || s.Strategy:
		return sure, true
	}
	// The textbook's «выигрывает, но не может выиграть первым ходом» is never at once.
	winsEver := slices.ContainsFunc(r.said, func(other assertion) bool {
		return !other.Not && other.winner == 1 &&
			!other.Depth.Said
	})
	isUnclear := s.Chance || s.Past || s.playFirst || len(r.said) == 1
	if winsEver || isUnclear && r.either() {
		return game.Unlucky(), true
	}
	return sure, true
}

// clash reports conditions that no author would join, so that a word must be
// lost or misread: they cannot all hold, or name two limits for one win.
func clash(all []game.Condition) bool {
	for _, a := range all {
		for _, b := range all {
			within := b.Moves == game.AnyDepth || a.Moves != game.AnyDepth && a.Moves <= b.Moves
			switch {
			case a.Not || a.Without != nil:
			case a.Claim == b.Claim && b.Not && within,
				a.Claim == b.Claim && !b.Not && a.Moves != game.AnyDepth && a.Moves < b.Moves,
				a.Claim == game.FirstWins && b.Claim == game.SecondWins && !b.Not,
				a.Claim == game.FirstWins && a.Moves > 1 && b.Claim == game.SecondMayWin && !b.Not,
				a.Claim == game.SecondWins && a.Moves == 1 && b.Claim == game.SecondMayWin && b.Not:
				return true
			}
		}
	}
	return false
}
