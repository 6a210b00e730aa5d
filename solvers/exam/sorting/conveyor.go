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
	after    term = "after"
)

var conveyor = family{
	texts: "exam/26-conveyor.", cues: "детал шлифов окрашив транспортер конвейер годност ожидания",
	needs: []term{rising, toFront, toBack}, header: []term{total}, columns: []term{grinding, painting}, quantities: []term{lastPart,
		before, after},
	solve: placeParts, slips: []slip{{"itself", inclusive, flipped}, forgotSort},
	level: 2, usual: func(*rand.Rand) rules { return rules{rising: 1, toFront: 1, toBack: 1} },
	draft: func(dice *rand.Rand, _ rules, n int) []record {
		distinct := dice.Perm(8 * n)
		return rolled(n, func(i int64) record { return record{int64(distinct[2*i] + 1), int64(distinct[2*i+1] + 1)} })
	},
	wording: grammar.Join(grammar.Synonyms(map[string]string{
		"Things": `детал~ | продукт~ | смартфон~ | устройств~ | издели~`,
		"Known":  `деталях`,
		"Belt":   `лент~ [транспортера | конвейера] | транспортер~ | конвейер~ | рейтинг~`,
		"Of":     `[[для] [конкретн~ | кажд~ | эт~] Things]`,
		// The first of a thing's two numbers sends it to the front, and the second to the back.
		"First": `[время | времени] [ее] (шлифовки | шлифования) | [срок~] [его] хранения [Things] [с момента изготовления]
			| Working в режиме ожидания`,
		"Second": `[время | времени] [ее] (окрашивания | окраски | покраски) | [срок~] годности [к употреблению] [после вскрытия [упаковки]]
			| Working в (активном режиме [использования] | режиме активного использования)`,
		"Working": `[время | времени | продолжительност~] [его] [автономной] [работы] [Things]`,
		"Take":    `(займут | заняли | занявших | занимают) [в Belt]`,
		"Times":   `First (и | или) Second | Second (и | или) First`,
		"Figure":  `числ~ | чисел | показател~ | значени~`,
		"If": `если (Least | очередн~ | текущ~) Figure [(в | из) [этом | этого] [упорядоченн~] списк~] [это | соответствует
			| относится к | обозначает]`,
		"Placed": `Of [то] ([эт~] Things | ее | его | он | она) [в Belt] (размеща* | ставят | ставится | помеща* | располага* | занимает)
			[(на | в) Belt] [на] %1 (свободное | незанятое) место (от | с)`,
	}), story.Rules([]wording{
		states(`[на производстве [штучных изделий]] n деталей должны быть отшлифованы и окрашены | для кажд~ Things известн~ Times
			| (в магазине | на складе) (продается | имеется | есть | хранится) n [видов | моделей] Things
			| [места для] Things Numbered | места [(на | в) Belt] Numbered | параллельная обработка деталей не предусмотрена
			| (на | в) Belt имеется n мест [(для | по 1 для) кажд~ из n Things]
			| ((на | в) Belt Things (располагают | размещают) | Things (располагают | размещают) (на | в) Belt
				| Belt [Things] (составляют | составляется | строится | формируется)) (по следующему алгоритму | следующим образом)
			| если число обозначает Times уже (рассмотренн~ | размещенн~) Things [то] его (не принимают во внимание | пропускают | не учитывают)
			| Figure Things (ранее | уже) (включенных в рейтинговый список | размещенных | рассмотренных) (игнорируются | пропускаются
			| не учитываются)
			| File содержит About Times [для] [кажд~] [n] Things | этот алгоритм применяется последовательно для размещения всех [n]
				Things`, "Детали пронумерованы начиная с 1"),
		states(`все [2 n] Figure (обозначающ~ | характеризующ~) Times [для [всех] n Things] (упорядочива* | сортиру* | располага*)
			(по возрастанию | в порядке возрастания)`, "Все числа, обозначающие время шлифовки и окрашивания, сортируют по возрастанию",
			yes(rising)),
		states(`If First Placed [ее | его] начала [Belt]`,
			"Если очередное число — время шлифовки, деталь ставят на первое свободное место от начала", yes(toFront)),
		states(`If Second Placed [ее | его] конца [Belt]`,
			"Если очередное число — время окрашивания, деталь ставят на первое свободное место от конца", yes(toBack)),
	}), field.Rules([]wording{
		names(total, `Count Things`, "число деталей"),
		names(grinding, `First Of`, "время шлифовки"),
		names(painting, `Second Of`, "время окрашивания"),
	}), quantity.Rules([]wording{
		names(lastPart, `[порядковый] номер (Things (чей | чье) (рейтинг | место) будет определен~ последн~
			| последн~ (Things для Which будет определено [ее | его] место [(на | в) Belt] | размещенн~ Things)
			| Things Which (займет [свое] место | будет размещен~) [(на | в) Belt] последн~)`, "номер последней размещённой детали"),
		names(before, `(Count | сколько) Things [которые] (((будут | будет) отшлифован~ | (стоят | окажутся) на Belt)
				(до нее | перед ней | (до | перед) последн~ размещенн~ Things)
			| Take (более высокие места | (места | позиции) выше (него | нее)))`, "сколько деталей стоят на ленте перед ней"),
		names(after, `(Count | сколько) Things [которые] ((стоят | окажутся) на Belt после нее
			| Take (более низкие места | (места | позиции) ниже (него | нее)))`,
			"сколько деталей стоят на ленте после неё"),
	}), remark.Rules([]wording{
		states(`порядок [расположения] Things (на | в) Belt [будет] (следующий | такой) List
			| последн~ (займет [свое] место | будет размещен~) [(на | в) Belt] Things [с номером] part:Number
			| до нее будут отшлифованы before:Number детал~ | after:Number Things (займут | займет) [в Belt] более низк~ мест~`,
			"до неё будут отшлифованы две детали"),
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
	o.values[after] = int64(last) - o.values[before]
	return o, nil
}
