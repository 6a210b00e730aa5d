package game

import "context"

// Allowance is an amount of work that several searches share, so that a job
// made of many small searches has a limit too. It is counted in moves tried.
type Allowance struct{ left int64 }

// NewAllowance allows so much work.
func NewAllowance(work int64) *Allowance { return &Allowance{left: work} }

// Renew allows so much work from now on, whatever was left.
func (a *Allowance) Renew(work int64) { a.left = work }

// Spend counts work done outside a search, and reports whether any is left.
func (a *Allowance) Spend(work int64) bool {
	a.left -= work
	return a.left >= 0
}

// Left is the work that may still be done. It is negative once too much was.
func (a *Allowance) Left() int64 { return a.left }

// Search begins a search that draws on the allowance. One call may use no more
// than the budget, which leaves something for the rest of the job.
func (a *Allowance) Search(rules Rules, budget int64) *Search {
	s := NewSearch(context.Background(), rules)
	s.Budget, s.allowance = budget, a
	return s
}

// stepWork is what a listed step costs, with the sorting out that follows it.
const stepWork = 4

// Steps is Rules.Steps with its work counted. The list is whole even when the
// allowance is spent: the next search fails instead.
func (a *Allowance) Steps(rules *Rules, p Position) []Step {
	steps := rules.Steps(p)
	a.Spend(int64(stepWork * len(steps)))
	return steps
}
