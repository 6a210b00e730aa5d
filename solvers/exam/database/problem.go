package database

import (
	"context"
	"math/big"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

func (q query) Fingerprint() string { return exam.Digest(q) }

func (q query) Solve(context.Context) (exam.Worked, error) {
	return nil, exam.BadTable("exam/table.missing", nil)
}

// Restate is short, since the question holds every filter.
func (q query) Restate() []task.Note { return []task.Note{task.Say("exam/3-read.tables", nil)} }

func (q query) Asks() task.Note {
	args := q.args()
	for name, section := range map[string]string{"What": "what", "Where": "where"} {
		args[name] = task.Say("exam/3-read."+section, q.args())
	}
	if q.leader != "" {
		return task.Say("exam/3-read.asks-leader", args)
	}
	return task.Say("exam/3-read.asks", args)
}

// args describe a query to the lesson texts.
func (q query) args() task.Args {
	var districts []string
	for _, name := range q.districts {
		districts = append(districts, genitive(name))
	}
	return task.Args{
		"Leader": string(q.leader), "WantsKey": q.wantsKey, "GoodsQuoted": q.goodsQuoted,
		"InUnit":  task.Say("exam/3-read.in-unit", task.Args{"Measure": string(q.measure)}),
		"Measure": string(q.measure), "Unit": task.Say("exam/3-read.unit-"+string(q.measure), nil),
		"Flow": string(q.flow), "Stock": q.isStock(), "Rounding": string(q.rounding), "Period": q.period.words(),
		"Goods": q.goods, "AllKinds": q.allKinds, "Articles": q.articles, "Department": q.department, "Supplier": q.supplier,
		"Districts": districts, "ShopIDs": q.shopIDs, "Streets": q.streets.Names, "StreetKind": q.streets.Kind, "House": q.streets.House,
		// A department in lower case was declined with its sentence: «из отдела конфет».
		"DepartmentNamed": q.department != "" && q.department == capitalised(q.department),
	}
}

func (q query) isStock() bool { return q.flow != received && q.flow != sold }

func (q query) Load(in task.Input) (exam.Problem, error) {
	b, source, err := findBase(in)
	if err != nil {
		return nil, err
	}
	shops, err := q.findShops(b.shops)
	if err != nil {
		return nil, err
	}
	senses, err := q.findGoods(b.goods)
	if err != nil {
		return nil, err
	}
	var all []exam.Problem
	for _, goods := range senses {
		p := problem{q, b, goods, shops}
		if len(senses) > 1 {
			// Articles are the only words that tell one sense from another.
			p.goods, p.articles = "", p.chosenArticles()
		}
		found := task.Say("exam/3-read.found", task.Args{"Goods": p.goodsWords(), "Shops": p.shopWords()})
		all = append(all, exam.Remarked(p, append(source.Remarks(in), found)))
	}
	return exam.Either(all...), nil
}

// problem is a query whose names have been found in its base.
type problem struct {
	query
	base                     base
	chosenGoods, chosenShops []int
}

func (p problem) Fingerprint() string {
	return exam.Digest(p.measure, p.flow, p.leader, p.chosenGoods, p.chosenShops, p.asText(p.rows()))
}

func (p problem) chosenArticles() []string {
	var articles []string
	for _, i := range p.chosenGoods {
		articles = append(articles, p.base.goods[i].article)
	}
	return articles
}

// sign says how an operation counts: 0 if it is filtered out.
func (f flow) sign(operation flow) int64 {
	switch {
	case f == operation, f == shrunk && operation == sold, (f == grown || f == changed) && operation == received:
		return 1
	case f == received, f == sold:
		return 0
	}
	return -1
}

// filters are applied in this order, and named as their lesson texts are.
func (p problem) filters() []rowFilter {
	has := func(sorted []int, i int) bool {
		_, ok := slices.BinarySearch(sorted, i)
		return ok
	}
	return []rowFilter{
		{"shop", func(m move) bool { return has(p.chosenShops, m.shop) }},
		{"item", func(m move) bool { return has(p.chosenGoods, m.item) }},
		{"date", func(m move) bool { return p.period.has(m.date) }},
		{"flow", func(m move) bool { return p.flow.sign(m.flow) != 0 }},
	}
}

type rowFilter struct {
	name   string
	passes func(move) bool
}

func (f rowFilter) apply(moves []move) []move {
	var kept []move
	for _, m := range moves {
		if f.passes(m) {
			kept = append(kept, m)
		}
	}
	return kept
}

func (p problem) rows() []move {
	moves := p.base.moves
	for _, f := range p.filters() {
		moves = f.apply(moves)
	}
	return moves
}

// perPack is what one pack of a row adds, or nil if the file does not say.
func (p problem) perPack(m move) *big.Rat {
	switch p.measure {
	case packs:
		return big.NewRat(1, 1)
	case roubles:
		return m.price
	}
	it := p.base.goods[m.item]
	if it.size == nil || units[it.unit].base != units[p.measure].base {
		return nil
	}
	return new(big.Rat).Mul(it.size, big.NewRat(units[it.unit].size, units[p.measure].size))
}

// total is nil if some row cannot be measured.
func (p problem) total(rows []move) *big.Rat {
	total := new(big.Rat)
	for _, m := range rows {
		each := p.perPack(m)
		if each == nil {
			return nil
		}
		total.Add(total, new(big.Rat).Mul(each, big.NewRat(p.flow.sign(m.flow)*m.packs, 1)))
	}
	return total
}

func (r rounding) spell(n *big.Rat) string {
	switch {
	case n == nil:
		return ""
	case r == down:
		return new(big.Int).Quo(n.Num(), n.Denom()).String()
	case r == nearest:
		return n.FloatString(0)
	}
	return decimal(n)
}

// decimal spells a number with a comma. Nine places drop the noise of a spreadsheet's floats.
func decimal(n *big.Rat) string {
	return strings.TrimSuffix(strings.TrimRight(strings.Replace(n.FloatString(9), ".", ",", 1), "0"), ",")
}

func (p problem) Solve(context.Context) (exam.Worked, error) {
	if err := p.checkPeriod(); err != nil {
		return nil, err
	}
	rows := p.rows()
	for _, m := range rows {
		if p.perPack(m) == nil {
			return nil, task.Refuse("exam/3-read.unmeasured", exam.With(p.args(), task.Args{"Name": exam.Quote(p.base.goods[m.item].name)}))
		}
	}
	w := worked{problem: p, kept: rows, sum: p.total(rows), result: p.answerFrom(rows)}
	switch {
	case p.flow == changed && w.sum.Sign() < 0:
		return nil, task.Refuse("exam/3-read.which-sign", nil)
	case w.result == "":
		return nil, task.Refuse("exam/3-read.no-leader", nil)
	case p.leader != "":
		w.sum = p.groups(rows)[0].total
	}
	return w, nil
}

// checkPeriod refuses days that the file lacks, or has in several years.
func (p problem) checkPeriod() error {
	years, months := map[int]bool{}, map[int]bool{}
	for _, m := range p.base.moves {
		if p.period.has(m.date) {
			years[m.date.Year], months[m.date.Month] = true, true
		}
	}
	switch {
	case len(years) == 0:
		return exam.BadTable("exam/3-read.no-days", p.args())
	case p.period.OneMonth && len(months)+len(years) > 2, p.period.From.Day != 0 && p.period.From.Year == 0 && len(years) > 1:
		return task.Refuse("exam/3-read.which-days", nil)
	}
	return nil
}
