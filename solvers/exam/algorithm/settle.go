package algorithm

import (
	"slices"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

// settle makes the steps of what has been told.
func (b *builder) settle() error {
	b.steps = nil
	for i, s := range b.told {
		var settled step
		for _, told := range s {
			made := b.settled(told, i)
			if !b.isSound(made) {
				return grammar.ErrNoSense
			}
			settled = append(settled, made)
		}
		b.steps = append(b.steps, settled)
	}
	return nil
}

// settled spells a branch in one way: until the first edit every record is that of N.
func (b *builder) settled(told branch, at int) branch {
	plain := func(node *expr.Expr) *expr.Expr {
		if node.Op == measured && recordOf(node).Base == b.base {
			return record{Of: node.Args[0]}.counting(node.Name, digitOf(node))
		}
		return node
	}
	made := told.rewritten(renaming(b.number, unsaid)).rewritten(plain)
	if !slices.ContainsFunc(b.told[:at], func(s step) bool { return !s[0].doesOnly(note) }) {
		fresh := made.rewritten(renaming(input, current))
		if b.width == 0 {
			fresh = fresh.rewritten(renaming(input, unedited))
		}
		made.Test, made.Edits[0] = fresh.Test, fresh.Edits[0]
		if made.Edits[0].Kind == dropTopOne && b.base == 2 && b.width == 0 {
			made.Edits[0] = edit{Side: left, Count: 1}
		}
	}
	for i := range made.Edits {
		piece := &made.Edits[i].Piece
		if piece.Base == b.base {
			piece.Base = 0
		}
		if piece.Record.Base == b.base {
			piece.Record.Base = 0
		}
	}
	return made
}

// isSound reports that a branch has nothing left open, and writes only digits of the base.
func (b *builder) isSound(made branch) bool {
	isBound := func(e *expr.Expr) bool {
		isWild := func(node *expr.Expr) bool {
			return recordOf(node).Base == 1 || recordOf(node).Base > int64(len(alphabet))
		}
		return e == nil || condition.Bound(e, input.Name, current.Name) && !slices.ContainsFunc(measuresIn(e), isWild)
	}
	return isBound(made.Test) && !slices.ContainsFunc(made.Edits, func(e edit) bool {
		digits := e.Piece.Digits + e.Sought
		for _, s := range e.Swaps {
			digits += s.From + s.To
		}
		isForeign := func(digit byte) bool { return int64(digit) >= b.base }
		isWild := func(base int64) bool { return base == 1 || base > b.base }
		return !isBound(e.Piece.Value) || slices.ContainsFunc(appendNumeral(nil, digits), isForeign) ||
			isWild(e.Piece.Base) || isWild(e.Piece.Record.Base) || e.Kind == dropTopOne ||
			(e.Kind == invert || e.Piece.Inverted) && b.base != 2 || e.Kind != splice && e.Piece.Base != 0 ||
			e.Piece.Copy == 0 && e.Piece.Record.Base != 0
	})
}
