package stones

import (
	"errors"
	"slices"
	"testing"

	"egebot/lessons/lessontest"
	"egebot/solvers/stones/game"
)

func TestEvidenceIsLegalAndProvesItsClaim(t *testing.T) {
	t.Parallel()
	checked := 0
	forRandomQuestions(t, 200, func(seed uint64, solved *solution, index int) {
		q, s := solved.questions[index].Question, solved.coach()
		for value := int64(seed % 7); value < 60; value += 7 {
			values := game.Values{value, 8}
			if !s.Allows(q.Start, values) {
				continue
			}
			for _, c := range q.Conditions {
				e, err := s.prove(q.Start.At(values), c)
				if err == nil {
					err = audit(s, e)
				}
				if err != nil {
					t.Fatalf("seed %d, %v, %+v: %v", seed, values, c, err)
				}
				lessontest.Text(t, s.narrate(e, "S = 1"))
				checked++
			}
		}
	})
	if checked < 1000 {
		t.Errorf("only %d proofs were checked", checked)
	}
}

// audit checks evidence as a sceptical student would.
func audit(s *coach, e *evidence) error {
	at := e.start
	for _, step := range e.opening {
		if !slices.Contains(s.Steps(at), step) {
			return errors.New("an illegal opening")
		}
		at = step.To
	}
	winner := e.claim.Claim.Player()
	// wins says whether the claimed winner wins from p, reached after so many moves.
	wins := func(p game.Position, plies, left int) bool {
		c := game.V(left)
		if plies%2 == winner {
			c = game.P(left)
		}
		met, _ := s.search.Meets(p, c)
		return met
	}
	if !e.claim.Claim.Forced() {
		if e.holds && (len(s.Steps(at)) > 0 || !wins(at, len(e.opening), 1)) {
			return errors.New("the line does not end in the win")
		}
		return nil
	}
	left := e.claim.Moves
	if winner == 0 && len(e.opening) > 0 {
		left = oneLess(left)
	}
	moves := s.Steps(at)
	if len(e.opening) == 0 {
		moves = allowed(moves, e.claim.Without)
	}
	for _, move := range moves {
		i := slices.IndexFunc(e.lines, func(l line) bool { return l.steps[0].To == move.To })
		if i < 0 && e.omitted > 0 {
			continue
		}
		if i < 0 {
			if e.holds || (left != 0 && wins(move.To, len(e.opening)+1, oneLess(left))) {
				return errors.New("a move is left unanswered")
			}
			continue
		}
		l := e.lines[i]
		if len(l.steps) == 2 && !slices.Contains(s.Steps(move.To), l.steps[1]) {
			return errors.New("an illegal reply")
		}
		plies := len(e.opening) + len(l.steps)
		if wins(l.end(), plies, l.left) != e.holds {
			return errors.New("a line ends in the other result")
		}
		if left != game.AnyDepth && ((e.holds && l.left+len(l.steps)-1 > left) || (!e.holds && l.left != left-1)) {
			return errors.New("a line miscounts the moves")
		}
	}
	if len(moves) == 0 && len(e.opening) > 0 && wins(at, 1, left) != e.holds {
		return errors.New("the opening ends in the other result")
	}
	return nil
}
