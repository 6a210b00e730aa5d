package sorting

import (
	"math/rand/v2"
	"slices"

	"egebot/solvers/grammar"
)

const (
	grinding term = "grinding"
	painting term = "painting"
	// The three rules of the belt: the times go up, grinding goes to the front and painting to the back.
	rising   term = "rising"
	toFront  term = "front"
	toBack   term = "back"
	lastPart term = "part"
	before   term = "before"
)

var conveyor = family{
	texts: "exam/26-conveyor.", cues: "детал шлифов окрашив транспортер конвейер",
	needs: []term{rising, toFront, toBack}, header: []term{total}, columns: []term{grinding, painting}, quantities: []term{lastPart, before},
	solve: placeParts, slips: []slip{{"itself", inclusive, flipped}, forgotSort},
	level: 2, usual: func(*rand.Rand) rules { return rules{rising: 1, toFront: 1, toBack: 1} },
	draft: func(dice *rand.Rand, _ rules, n int) []record {
		distinct := dice.Perm(8 * n)
		return rolled(n, func(i int64) record { return record{int64(distinct[2*i] + 1), int64(distinct[2*i+1] + 1)} })
	},
	wording: grammar.Join(grammar.Synonyms(map[string]string{
		"Things": `детал~`,
		"Known":  `деталях`,
		"Belt":   `лент~ [транспортера | конвейера]`,
		"Times":  `время [ее] (шлифовки (и | или) [время] окрашивания | окрашивания (и | или) [время] шлифовки)`,
		"If":     `если (Least | очередное) число [в этом [упорядоченном] списке] [это] время`,
		"Placed": `[конкретной детали] [то] деталь (размещают | ставят) [на Belt] на %1 свободное место от`,
	}), story.Rules([]wording{
		states(`[на производстве [штучных изделий]] n деталей должны быть отшлифованы и окрашены | для каждой детали известн~ Times
			| детали пронумерованы начиная с (единицы | 1) | параллельная обработка деталей не предусмотрена
			| на Belt имеется n мест [для каждой из n деталей] | на Belt детали располагают по следующему алгоритму
			| если число обозначает Times уже рассмотренной детали [то] его (не принимают во внимание | пропускают)
			| этот алгоритм применяется последовательно для размещения всех n деталей`, "Детали пронумерованы начиная с 1"),
		states(`все [2 n] (чисел | числа) обозначающ~ Times [для n деталей] (упорядочивают | сортируют) по возрастанию`,
			"Все числа, обозначающие время шлифовки и окрашивания, сортируют по возрастанию", yes(rising)),
		states(`If шлифовки Placed [ее] начала [Belt]`, "Если очередное число — время шлифовки, деталь ставят на первое свободное место от начала", yes(toFront)),
		states(`If окрашивания Placed [ее] конца [Belt]`, "Если очередное число — время окрашивания, деталь ставят на первое свободное место от конца", yes(toBack)),
	}), field.Rules([]wording{
		names(total, `Count деталей`, "число деталей"),
		names(grinding, `время шлифовки [[конкретной] детали]`, "время шлифовки"),
		names(painting, `время окрашивания [[конкретной] детали]`, "время окрашивания"),
	}), quantity.Rules([]wording{
		names(lastPart, `номер последней (детали для которой будет определено [ее] место на Belt | размещенной детали)`, "номер последней размещённой детали"),
		names(before, `(Count | сколько) деталей [которые] (будут отшлифованы | стоят на Belt) (до нее | перед ней)`, "сколько деталей стоят на ленте перед ней"),
	}), remark.Rules([]wording{
		states(`порядок расположения деталей на Belt следующий List | последней займет свое место на Belt деталь part:Number
			| до нее будут отшлифованы before:Number детал~`, "до неё будут отшлифованы две детали"),
	})),
}

// placeParts needs only each part's smaller time: the other comes up when it is already placed.
func placeParts(r rules, all []record) (outcome, error) {
	parts := make([]record, len(all))
	for i, part := range all {
		if part[0] == part[1] {
			return outcome{}, errUndefined
		}
		parts[i] = record{min(part[0], part[1]), int64(i + 1)}
	}
	parts = r.sorted(parts)
	last := len(parts) - 1
	if slices.ContainsFunc(parts[:last], func(part record) bool { return part[0] == parts[last][0] }) {
		return outcome{}, errUndefined
	}
	o := outcome{values: map[term]int64{lastPart: parts[last][1], before: 0}}
	for i, part := range parts {
		isInFront := all[part[1]-1][0] == part[0]
		if o.working = append(o.working, line{part, isInFront}); isInFront && (i < last || r.is(inclusive)) {
			o.values[before]++
		}
	}
	return o, nil
}
