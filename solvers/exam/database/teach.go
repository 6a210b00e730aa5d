package database

import (
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// maxListed bounds a list in a message.
const maxListed = 12

type worked struct {
	problem
	kept []move
	// sum is the total, or the leader's, before any rounding.
	sum    *big.Rat
	result string
}

func (p problem) say(section string, more task.Args) task.Note {
	return task.Say("exam/3-teach."+section, exam.With(p.args(), more))
}

func listing(all []string, outOf int) task.Note {
	return task.Say("exam/3-read.listing", task.Args{
		"Items": all[:min(len(all), maxListed)], "More": max(0, len(all)-maxListed), "All": len(all) == outOf,
	})
}

func (p problem) goodsWords() task.Note {
	var all []string
	for _, i := range p.chosenGoods {
		all = append(all, exam.Quote(fmt.Sprintf("%s (%s)", p.base.goods[i].name, p.base.goods[i].article)))
	}
	return listing(all, len(p.base.goods))
}

func (p problem) chosenIDs() []string {
	var ids []string
	for _, i := range p.chosenShops {
		ids = append(ids, exam.Quote(p.base.shops[i].id))
	}
	return ids
}

func (p problem) shopWords() task.Note { return listing(p.chosenIDs(), len(p.base.shops)) }

func (w worked) Answer() string  { return w.result }
func (w worked) Form() task.Note { return w.say("form", nil) }

var fraction = regexp.MustCompile(`^(?i:ответ:?)?\s*([-−]?\d{1,18})[.,](\d{1,9})$`)

func (w worked) ReadAnswer(typed string) (string, bool) {
	if w.wantsKey && w.leader == byShop {
		id := plainID(strings.TrimSpace(typed))
		return id, slices.ContainsFunc(w.base.shops, func(s shop) bool { return plainID(s.id) == id })
	}
	if parts := fraction.FindStringSubmatch(strings.TrimSpace(typed)); parts != nil {
		n, ok := new(big.Rat).SetString(strings.Replace(parts[1], "−", "-", 1) + "." + parts[2])
		return rounding("").spell(n), ok
	}
	if numbers := exam.Integers(typed, 1); len(numbers) == 1 {
		return numbers[0].String(), true
	}
	return "", false
}

func (w worked) shopsStep() task.Note {
	return w.say("shops", task.Args{"Found": w.shopWords(), "All": len(w.chosenShops) == len(w.base.shops)})
}

func (w worked) goodsStep() task.Note {
	return w.say("goods", task.Args{"Found": w.goodsWords(), "All": len(w.chosenGoods) == len(w.base.goods)})
}

func (w worked) Checkpoints() []task.Note {
	return []task.Note{w.say("rows-left", task.Args{"Count": len(w.kept)}), w.shopsStep(), w.goodsStep()}
}

// Sample is nil: the checkpoints follow a filter better than another file would.
func (worked) Sample() *task.Sample { return nil }

func (w worked) Hints() []task.Hint {
	return []task.Hint{
		{Note: w.say("idea", nil)},
		{Note: w.say("hint-shops", nil), Expect: []int64{int64(len(w.chosenShops))}, Because: w.shopsStep()},
		{Note: w.say("hint-goods", nil), Expect: []int64{int64(len(w.chosenGoods))}, Because: w.goodsStep()},
		{Note: w.say("hint-rows", nil), Expect: []int64{int64(len(w.kept))}, Because: w.filterStep()},
		{Note: w.answer()},
	}
}

// filterStep has the rows left after each filter that drops some.
func (w worked) filterStep() task.Note {
	var lines []task.Note
	moves := w.base.moves
	for _, f := range w.filters() {
		if kept := f.apply(moves); len(kept) < len(moves) {
			lines, moves = append(lines, w.say("filter-"+f.name, task.Args{"Count": len(kept)})), kept
		}
	}
	return w.say("filters", task.Args{"Count": len(w.base.moves), "Lines": lines})
}

// totals has a line for each article: its packs, times the size or price of one if that is constant.
func (w worked) totals() []task.Note {
	var lines []task.Note
	for _, i := range w.chosenGoods {
		rows := rowFilter{passes: func(m move) bool { return m.item == i }}.apply(w.kept)
		if len(rows) == 0 {
			continue
		}
		counts, each := map[int64]int64{}, decimal(w.perPack(rows[0]))
		for _, m := range rows {
			if counts[w.flow.sign(m.flow)] += m.packs; decimal(w.perPack(m)) != each {
				each = ""
			}
		}
		lines = append(lines, w.say("item-total", task.Args{
			"Name": exam.Quote(w.base.goods[i].name), "Plus": counts[1], "Minus": counts[-1], "Each": each, "Total": decimal(w.total(rows)),
		}))
	}
	return lines
}

func (w worked) Steps() []task.Step {
	var sums task.Note
	if w.leader != "" {
		sums = w.groupsStep()
	} else {
		totals := w.totals()
		sums = w.say("totals", task.Args{"Lines": totals[:min(len(totals), maxListed)], "More": max(0, len(totals)-maxListed)})
	}
	return []task.Step{
		{Note: w.shopsStep(), Simpler: w.say("keys-simpler", nil)},
		{Note: w.goodsStep(), Simpler: w.say("keys-simpler", nil)},
		{Note: w.filterStep(), Simpler: w.say("filters-simpler", nil)},
		{Note: sums, Simpler: w.say("totals-simpler", nil)},
		{Note: w.answer()},
	}
}

func (w worked) answer() task.Note {
	return w.say("answer", task.Args{"Sum": decimal(w.sum), "Answer": w.Answer()})
}

func (w worked) Slips() []exam.Slip {
	if w.wantsKey {
		return nil // among a few keys, any slip gives a wrong one by chance
	}
	var all []exam.Slip
	add := func(name string, answer func() string) {
		all = append(all, exam.Slip{Mistake: "3-" + name, Why: w.say("slip-"+name, nil), Answer: answer})
	}
	spoil := func(name string, change func(p *problem)) {
		add(name, func() string {
			p := w.problem
			change(&p)
			if rows := p.rows(); len(rows) > 0 {
				return p.answerFrom(rows)
			}
			return ""
		})
	}
	add("both", func() string {
		p := w.problem
		p.flow = grown
		rows := p.rows()
		for i := range rows {
			rows[i].flow = received
		}
		return p.answerFrom(rows)
	})
	for _, f := range []flow{received, sold, grown, shrunk} {
		spoil("flow", func(p *problem) { p.flow = f })
	}
	spoil("packs", func(p *problem) { p.measure = packs })
	if base := units[w.measure].base; base != "" {
		spoil("units", func(p *problem) { p.measure = base })
	}
	if w.period.From != w.period.To {
		spoil("days", func(p *problem) { p.period.To.Day-- })
		spoil("days", func(p *problem) { p.period.From.Day++ })
	}
	spoil("days", func(p *problem) { p.period = period{} })
	for _, some := range partsOf(w.chosenGoods) {
		spoil("goods", func(p *problem) { p.chosenGoods = some })
	}
	for _, some := range partsOf(w.chosenShops) {
		spoil("shops", func(p *problem) { p.chosenShops = some })
	}
	return all
}

// partsOf a short list are each item alone, and the list without each.
func partsOf(list []int) [][]int {
	var parts [][]int
	for i := range min(len(list), maxListed) {
		parts = append(parts, list[i:i+1], slices.Delete(slices.Clone(list), i, i+1))
	}
	return parts
}
