// Package database solves task 3: it totals the deliveries or sales of some goods
// in some shops over some days, from three linked tables.
package database

import (
	"cmp"

	"egebot/solvers/exam"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

// Solver reads task 3, and makes it up.
type Solver struct{ exam.Reader[facts] }

// New gives the solver.
func New() Solver { return solver }

var solver = Solver{exam.NewSolver(3, sentence, assemble,
	words, names, dates, preamble, scopes, filters, amounts, questions, leaders, exam.Retelling(3, sentence))}

// The values of these types are named as their lesson texts are.
type (
	// measure is what is added up.
	measure string
	// flow is which operations are taken, and with which sign.
	flow string
	// rounding is done once, to the total.
	rounding string
)

const (
	packs       measure = "packs"
	roubles     measure = "roubles"
	kilograms   measure = "kg"
	grams       measure = "g"
	litres      measure = "l"
	millilitres measure = "ml"
	pieces      measure = "pieces"

	received flow = "received"
	sold     flow = "sold"
	// grown is received less sold, and shrunk the reverse. Changed does not say which.
	grown   flow = "grown"
	shrunk  flow = "shrunk"
	changed flow = "changed"

	down    rounding = "down"
	nearest rounding = "nearest"
)

type question int

const (
	ofTotal question = iota
	ofLeader
)

// facts is what a statement's sentences say. A filter that is told twice is a conflict.
type facts struct {
	Questions []question
	Measure   measure
	// Weighed and Poured ask for a mass and a volume, in a unit that Measure must give.
	Weighed, Poured bool
	// InPacks only says that goods come in packs, as in «стоимость всех упаковок», unless nothing else is measured.
	InPacks bool
	// Earned says that what was «получено» is money, and not goods.
	Earned   bool
	Flow     flow
	Rounding rounding
	Period   period
	Leader   grouping
	// WantsTotal and WantsKey say what the answer is to tell of a leader, and NeedsLeader that there must be one.
	WantsTotal, WantsKey, NeedsLeader bool

	Goods, Department, Supplier string
	// GoodsQuoted marks a name that is not declined with its sentence.
	AllKinds, GoodsQuoted bool
	Articles              *[]string
	Districts, ShopIDs    *[]string
	Streets               *streets
}

// query is a question as it was put. An empty filter lets everything through.
type query struct {
	measure  measure
	flow     flow
	rounding rounding
	period   period
	leader   grouping
	wantsKey bool

	goods, department, supplier  string
	allKinds, goodsQuoted        bool
	articles, districts, shopIDs []string
	streets                      streets
}

func assemble(f facts) (exam.Problem, error) {
	if len(f.Questions) == 0 {
		return nil, exam.NoQuestion(nil)
	}
	if f.InPacks && f.Measure == "" && !f.Weighed && !f.Poured {
		f.Measure = packs
	}
	switch base := units[f.Measure].base; {
	case len(f.Questions) > 1 || f.Goods != "" && f.Articles != nil:
		return nil, grammar.ErrNoSense
	case f.Leader == "" && f.NeedsLeader, f.Leader != "" && f.Questions[0] != ofLeader:
		return nil, grammar.ErrNoSense
	case f.Earned && (f.Measure != roubles || f.Flow != sold):
		return nil, grammar.ErrNoSense
	case f.Leader != "" && f.WantsKey == f.WantsTotal:
		return nil, &task.Refusal{Reason: task.Say("exam/3-read.no-report", nil), Missing: task.MissingEnd}
	case f.Measure == "":
		return nil, task.Refuse("exam/3-read.no-unit", nil)
	case f.Weighed && base != grams || f.Poured && base != millilitres:
		return nil, grammar.ErrNoSense
	case f.Flow == "":
		return nil, task.Refuse("exam/3-read.no-flow", nil)
	}
	none := new([]string)
	return query{
		measure: f.Measure, flow: f.Flow, rounding: f.Rounding, period: f.Period, leader: f.Leader, wantsKey: f.WantsKey,
		goods: f.Goods, department: f.Department, supplier: f.Supplier, streets: *cmp.Or(f.Streets, &streets{}),
		allKinds: f.AllKinds, goodsQuoted: f.GoodsQuoted,
		articles: *cmp.Or(f.Articles, none), districts: *cmp.Or(f.Districts, none), shopIDs: *cmp.Or(f.ShopIDs, none),
	}, nil
}
