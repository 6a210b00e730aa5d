package database

import (
	"maps"
	"math/big"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

// grouping is what competes for the greatest total. It is named as its lesson texts are.
type grouping string

const (
	byDistrict grouping = "district"
	byShop     grouping = "shop"
	byArticle  grouping = "article"
)

const (
	rival grammar.Category[facts] = "Rival"
	most  grammar.Category[facts] = "Most"
)

var leaders = grammar.Join(rival.Rules([]grammar.Rule[facts]{{
	Pattern:  `[в] Shops какого района | [в] как~ район~ | район ([в] Shops которого | [в] котор~)`,
	Build:    grammar.Is(facts{Leader: byDistrict}),
	Examples: []string{"магазины какого района"},
}, {
	Pattern: `([в] как~ магазин~ | магазин) [part:Place] [[в] котор~]`, Build: gathering(facts{Leader: byShop}),
	Examples: []string{"в каком магазине", "магазин Южного района, который"},
}, {
	Pattern: `ID магазина [part:Place] [[в] котор~]`, Build: gathering(facts{Leader: byShop, WantsKey: true}),
	Examples: []string{"ID магазина, в котором"},
}, {
	Pattern: `артикул [Wares] [котор~]`, Build: grammar.Is(facts{Leader: byArticle, AllKinds: true, WantsKey: true}),
	Examples: []string{"артикул товара, которого"},
}, {
	Pattern: `какого (наименования | вида | сорта | артикула) | как~ товар~`, Build: grammar.Is(facts{Leader: byArticle, AllKinds: true}),
	Examples: []string{"какого сорта"},
}}), most.Rules([]grammar.Rule[facts]{
	{Pattern: `больше (всего | всех)`, Examples: []string{"больше всего"}},
	{
		Pattern: `[(получ* | принес*) &(Greatest [Total] выручк~) | с] Greatest part:Amount`, Build: amount.From("part"),
		Examples: []string{"наибольшее количество упаковок", "получил наибольшую выручку"},
	},
	{Pattern: `на Greatest [Total] сумму`, Build: grammar.Is(facts{Measure: roubles}), Examples: []string{"на наибольшую сумму"}},
}), sentence.Rules([]grammar.Rule[facts]{{
	Pattern:    `[Ask] {part:Filter} part:Rival {part:Filter} part:Most {part:Filter} End`,
	Build:      gathering(facts{Questions: []question{ofLeader}}),
	Examples:   []string{"Какой магазин продал больше всего упаковок чая в мае"},
	NearMisses: []string{"Какой магазин продал меньше всего упаковок чая"},
}, {
	Pattern: `Write OneNumber [This] [значение] (Greatest (значение | part:Amount) [part:InUnit]
		| part:Amount [part:InUnit] {&(Which (Get | Sell)) part:Filter} [в] (эт~ | найденн~) (магазин~ | район~ | товар~) [part:InUnit]) End`,
	Build:    gathering(facts{WantsTotal: true, NeedsLeader: true}),
	Examples: []string{"В ответе укажите найденную наибольшую массу в килограммах", "В ответе укажите выручку этого магазина"},
}, {
	Pattern: `Write [только] [его] артикул [[This] товара] End`, Build: grammar.Is(facts{Leader: byArticle, WantsKey: true}),
	Examples: []string{"В ответе укажите артикул этого товара"},
}, {
	Pattern: `Write [только] (его id | id [This] магазина) [так как он указан в базе [данных]] End`,
	Build:   grammar.Is(facts{Leader: byShop, WantsKey: true}), Examples: []string{"В ответе укажите ID этого магазина"},
}}))

// group is one of the rivals and its total.
type group struct {
	key   string
	total *big.Rat
}

// groups lists the rivals from the greatest total down. It is empty if some row cannot be measured.
func (p problem) groups(rows []move) []group {
	byKey := map[string][]move{}
	for _, m := range rows {
		key := p.base.goods[m.item].article
		switch p.leader {
		case byDistrict:
			key = p.base.shops[m.shop].district
		case byShop:
			key = p.base.shops[m.shop].id
		}
		byKey[key] = append(byKey[key], m)
	}
	var all []group
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		total := p.total(byKey[key])
		if total == nil {
			return nil
		}
		all = append(all, group{key, total})
	}
	slices.SortStableFunc(all, func(a, b group) int { return b.total.Cmp(a.total) })
	return all
}

// answerFrom is empty if the rows cannot be measured, or have no one leader.
func (p problem) answerFrom(rows []move) string {
	if p.leader == "" {
		return p.rounding.spell(p.total(rows))
	}
	switch groups := p.groups(rows); {
	case len(groups) == 0 || groups[0].key == "":
		return ""
	case !p.wantsKey:
		return p.rounding.spell(groups[0].total)
	case len(groups) > 1 && groups[0].total.Cmp(groups[1].total) == 0:
		return ""
	default:
		return plainID(groups[0].key)
	}
}

func (w worked) groupsStep() task.Note {
	var lines []string
	for _, g := range w.groups(w.kept) {
		lines = append(lines, exam.Quote(g.key)+" — "+decimal(g.total))
	}
	return w.say("groups", task.Args{"Lines": lines[:min(len(lines), maxListed)], "More": len(lines) > maxListed})
}
