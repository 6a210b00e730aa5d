package sorting

import (
	"math/rand/v2"

	"egebot/solvers/grammar"
)

const (
	// depth and breadth are the hall's rows and the places in each.
	depth   term = "depth"
	breadth term = "breadth"
	// clearAhead is the rule that two places side by side have nobody in front, and are as far back as can be.
	clearAhead term = "clear"
)

var view = family{
	texts: "exam/26-view.", cues: "сцены кресл билет",
	needs: []term{clearAhead}, open: []term{highest},
	header: []term{total, depth, breadth}, columns: []term{row, place}, quantities: []term{found, firstFree, lastFree},
	solve: findView, slips: []slip{{"tie", highest, flipped}},
	level: 2, usual: func(dice *rand.Rand) rules { return rules{clearAhead: 1, highest: roll(dice, 0, 1)} },
	draft: func(dice *rand.Rand, r rules, n int) []record {
		r[depth], r[breadth] = int64(n), 5+int64(n)/8
		cells := dice.Perm(int(r[depth] * r[breadth]))
		return rolled(n, func(i int64) record { return record{int64(cells[i])/r[breadth] + 1, int64(cells[i])%r[breadth] + 1} })
	},
	wording: grammar.Join(hallWords, grammar.Synonyms(map[string]string{
		"Things": `пар~ [мест | кресел]`,
		"Known":  `занятых местах`,
	}), story.Rules([]wording{
		states(`Hall | при [онлайн] покупке билет~ (на (концерт | спектакль) | в (театр | кино | кинотеатр))
			| гарантируется что (хотя бы 1 такая пара в зале есть | такая пара [мест] (есть | существует))`, "Гарантируется, что такая пара есть"),
		states(`(Wants (купить 2 билета на | выбрать 2) | Find 2) [так~] соседн~ [свободн~] места в 1 ряду [так] чтобы
			перед ними все (кресла | места) с (такими | теми) же номерами были свободны
			(а | и) ряд (находился | был) как можно дальше от (сцены | экрана)`,
			"Нужно выбрать два соседних места в одном ряду так, чтобы перед ними все места с теми же номерами были свободны, "+
				"а ряд был как можно дальше от сцены", yes(clearAhead)),
		states(`(Several | если в этом ряду таких Things несколько [то]) Choose (пару | ту) с highest:Extreme номер~ [мест]`,
			"Если таких пар несколько, выберите пару с наибольшими номерами"),
	}), field.Rules([]wording{
		names(total, `Count Taken мест [в зале]`, "число занятых мест"),
		names(depth, `Count рядов [в зале]`, "число рядов"),
		names(breadth, `Count мест в [каждом | 1] ряду`, "число мест в ряду"),
		names(row, `[номер] ряд~`, "номер ряда"),
		names(place, `HallPlace`, "номер места"),
	}), quantity.Rules([]wording{
		names(found, `[Most] номер [найденного | этого] ряда`, "номер ряда"),
		names(firstFree, `Least номер места InPair`, "наименьший номер места в паре"),
		names(lastFree, `Most номер места InPair`, "наибольший номер места в паре"),
	}), remark.Rules([]wording{
		states(`условию задачи удовлетворяют места first:Number и last:Number в ряду found:Number
			| перед креслами first:Number и last:Number нет занятых мест | это Ordinal из Number возможных пар в этом ряду
			| в ряд~ List [искомую | такую] пару найти нельзя`,
			"перед креслами 2 и 3 нет занятых мест"),
	})),
}

// findView needs only the nearest taken row for each number of a place.
func findView(r rules, all []record) (outcome, error) {
	if r[breadth] > maxRecords {
		return outcome{}, badRecord(record{r[depth], r[breadth]})
	}
	clearRows := make([]int64, r[breadth]+1)
	for i := range clearRows {
		clearRows[i] = r[depth]
	}
	for _, seat := range all {
		if min(seat[0], seat[1]) < 1 || seat[0] > r[depth] || seat[1] > r[breadth] {
			return outcome{}, badRecord(seat)
		}
		clearRows[seat[1]] = min(clearRows[seat[1]], seat[0]-1)
	}
	o := outcome{values: map[term]int64{}}
	for left := int64(1); left < r[breadth]; left++ {
		farthest := min(clearRows[left], clearRows[left+1])
		if farthest > o.values[found] || farthest > 0 && farthest == o.values[found] && r.is(highest) {
			o.values[found], o.values[firstFree], o.values[lastFree] = farthest, left, left+1
		}
		o.working = append(o.working, line{cells: record{left, left + 1, farthest}})
	}
	if left, ok := o.values[firstFree]; ok {
		o.working[left-1].chosen = true
	}
	return o, nil
}
