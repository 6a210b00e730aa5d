package sorting

import (
	"math/rand/v2"
	"slices"

	"egebot/solvers/grammar"
)

// The families in which all the goods are bought, and their order decides the discount.

const (
	// stingy is the rule that the shop orders the goods to its own gain, and splits that the buyer may take several bills.
	stingy   term = "stingy"
	splits   term = "splits"
	roundsUp term = "up"
	planned  term = "planned"
	paid     term = "paid"
	oneBill  term = "single"
)

func rollPrices(dice *rand.Rand, _ rules, n int) []record {
	return rolled(n, func(int64) record { return record{10 * roll(dice, 1, 12+int64(n))} })
}

var checkoutWording = grammar.Join(grammar.Synonyms(map[string]string{
	"Things": `товар~ | предмет~`,
	"Known":  `ценах товаров`,
	"Price":  `цен~ | стоимост~ | сумм~`,
	"Rub":    `рубл~ | руб [.]`,
	"Figure": `(Number | Fraction) {(+ | - | '*' | · | × | / | =) (Number | Fraction)}`,
}), field.Rules([]wording{
	names(total, `Count [купленных] товаров [которые (планирует | хочет) (приобрести | купить | оплатить) покупатель | в покупке]`,
		"число товаров"),
	names(size, `Price [1 | каждого] товар~ [которые выбрал покупатель] [в рублях]`, "цена товара"),
}))

const reduction grammar.Category[int64] = "Reduction"

var till = family{
	texts: "exam/26-till.", cues: "бесплатн кассов ленте чек",
	needs: []term{every, percent, stingy, splits}, header: []term{total}, columns: []term{size}, quantities: []term{planned, paid, oneBill},
	solve: ringUp, slips: []slip{forgotSort}, draft: rollPrices,
	level: 2, usual: func(dice *rand.Rand) rules {
		return rules{every: roll(dice, 3, 4), percent: 50 * roll(dice, 1, 2), stingy: 1, splits: roll(dice, 0, 1)}
	},
	wording: grammar.Join(checkoutWording, grammar.Synonyms(map[string]string{
		"Cheaply": `как можно меньше [с учетом [проходящей] акции]`,
		"Laid": `покупатель (расположил | разложил | разместил | располагает) товары на ленте (так | таким образом) чтобы заплатить
			[за покупку]`,
	}), reduction.Rules([]grammar.Rule[int64]{
		grammar.Means[int64](100, `бесплатн~ | в подарок`, "бесплатно"),
		{Pattern: `за (полцены | половину (цены | стоимости)) | со скидкой 50 '%'`,
			Build: grammar.Is[int64](50), Examples: []string{"за полцены"}},
	}), story.Rules([]wording{
		states(`[в (супермаркете | магазине)] (проводится | идет | действует | проходит | объявлена) акция каждый every:Ordinal товар
			[в чеке] percent:Reduction`,
			"Действует акция: каждый третий товар бесплатно"),
		states(`покупатель чтобы максимально использовать условие акции разделил на ленте товары группами по every:Number Things
				собираясь заплатить за каждую группу отдельным чеком
			| в каждой группе из every:Number товаров самый дорогой он поместил на every:Ordinal место
			| цены товаров указаны в произвольном порядке`, "Цены товаров указаны в произвольном порядке"),
		states(`[(выяснилось | оказалось) что] (программа для кассового аппарата | кассовый аппарат | касса)
			[не учитывает расположени~ товаров на ленте и] сортирует (цены [товаров] | товары | покупки) [в чеке] (таким образом | так) чтобы
			[условие акции соблюдалось и при этом] [итоговая] стоимость покупки [в рублях] была Most`,
			"Касса сортирует цены в чеке так, чтобы стоимость покупки была наибольшей", yes(stingy)),
		states(`Laid 1 чеком Cheaply | покупатель платит 1 чеком`, "Покупатель платит одним чеком", no(splits)),
		states(`Laid несколькими чеками Cheaply | покупатель делит товары на (группы | чеки) наиболее выгодным для себя (способом | образом)`,
			"Покупатель делит товары на чеки наиболее выгодным для себя способом", yes(splits)),
		states(`тогда покупатель (разместил | расположил) товары по - другому`, "Тогда покупатель расположил товары по-другому"),
	}), quantity.Rules([]wording{
		names(planned, `[Least] Price которую (планировал | предполагал | рассчитывал) заплатить покупатель [изначально]
			[если бы бесплатным был every:Ordinal товар в любой покупке состоящей из every:Number Things]`,
			"сумма, которую рассчитывал заплатить покупатель"),
		names(planned, `(предполагаем~ | ожидаем~) Price [покупки]`, "предполагаемая сумма"),
		names(paid, `(действительн~ | фактическ~) Price [покупки]`, "фактическая стоимость покупки"),
		names(paid, `Price которую ((он | покупатель) [в итоге | фактически] (заплатил | заплатит) | (заплатил | заплатит) покупатель)
			[за (товары | покупку)] [на самом деле]`,
			"сумма, которую он заплатил"),
		names(oneBill, `Price которую он заплатит если купит все товары 1 чеком | Price покупки 1 чеком`, "стоимость покупки одним чеком"),
	}), remark.Rules([]wording{
		states(`(если | пусть) [(идет | проводится) акция] каждый every:Ordinal товар [в чеке] percent:Reduction`,
			"если каждый второй товар бесплатно"),
		states(`предполагаемая и действительная суммы равны [Figure =] planned:Number и [Figure =] paid:Number`,
			"предполагаемая и действительная суммы равны 30 и 50"),
	})),
}

// ringUp gives the discounts to the dearest goods, to the cheapest, or to the last of each group from the dearest down.
func ringUp(r rules, all []record) (outcome, error) {
	if r[every] < 2 {
		return outcome{}, errUndefined
	}
	all = r.sorted(all)
	slices.Reverse(all)
	o := outcome{values: map[term]int64{}}
	prices, offers := slices.Concat(all...), len(all)/int(r[every])
	reduced := map[term]int64{planned: sum(prices[:offers]), paid: 0, oneBill: sum(prices[len(all)-offers:])}
	for i, item := range all {
		isCheapest, endsGroup := i >= len(all)-offers, int64(i+1)%r[every] == 0
		isReduced := r.is(splits) && endsGroup || !r.is(splits) && isCheapest
		if o.working = append(o.working, line{item, isReduced}); isReduced {
			reduced[paid] += item[0]
		}
	}
	// No statement says how to round half a rouble.
	divisor := 100 / r[percent]
	for name, price := range reduced {
		if price%divisor == 0 {
			o.values[name] = sum(prices) - price/divisor
		}
	}
	return o, nil
}

var markdown = family{
	texts: "exam/26-markdown.", cues: "скидк продавец закупк округля",
	needs: []term{every, threshold, percent, stingy, roundsUp}, header: []term{total}, columns: []term{size}, quantities: []term{paid,
		largest},
	solve: markDown, slips: []slip{{"boundary", threshold, oneLess}, forgotSort},
	level: 1, usual: func(dice *rand.Rand) rules {
		return rules{every: roll(dice, 2, 3), threshold: 10 * roll(dice, 4, 8), percent: 5 * roll(dice, 2, 7), stingy: 1, roundsUp: 1}
	},
	draft: func(dice *rand.Rand, r rules, n int) []record {
		above := rolled(n-2, func(int64) record { return record{r[threshold] + roll(dice, 1, 20*int64(n))} })
		return append(above, record{r[threshold]}, record{r[threshold] / 2})
	},
	wording: grammar.Join(checkoutWording, grammar.Synonyms(map[string]string{
		"Reduced": `на который ([будет] (предоставлена | получена) | предоставляется | дается) скидка | со скидкой`,
	}), story.Rules([]wording{
		states(`(продавец | магазин) предоставляет [оптовому] покупателю [делающему большую закупку] скидку по следующим правилам
			| по известной Price каждого товара [в покупке]`, "Магазин предоставляет покупателю скидку по следующим правилам"),
		states(`на каждый every:Ordinal товар ((стоимостью | ценой) (больше | более | выше) | дороже) threshold:Number Rub
			(предоставляется | дается | действует) скидка [в] percent:Share`, "На каждый второй товар дороже 70 рублей даётся скидка 15%"),
		states(`общая Price покупки [со скидкой] округляется (вверх | в большую сторону) до целого [числа рублей]`,
			"Общая стоимость покупки округляется вверх до целого", yes(roundsUp)),
		states(`порядок товаров [в (списке | чеке)] определяет (продавец | магазин) [и делает это] так чтобы [общая] [сумма] скидк~ была Least`,
			"Порядок товаров определяет продавец так, чтобы скидка была наименьшей", yes(stingy)),
	}), quantity.Rules([]wording{
		names(paid, `(общ~ | итогов~) Price (покупки | закупки) (с учетом скидки | со скидкой)`, "общая стоимость покупки со скидкой"),
		names(largest, `Price самого дорогого товара Reduced`, "цена самого дорогого товара со скидкой"),
	}), remark.Rules([]wording{
		states(`товар~ [с] (стоимостью | ценой) List не участву* в определении скидки
			| остальные товары продавцу выгодно расположить в таком порядке цен List
			| скидка предоставляется на товар~ [с] (стоимостью | ценой) List
			| Price этих [Number] товаров со скидкой составит Figure Rub [после округления [Dash] Number Rub]
			| общая Price покупки составит [Figure =] paid:Number [Rub] | самый дорогой товар Reduced стоит largest:Number [Rub]`,
			"общая стоимость покупки составит 70 + 20 = 90 рублей"),
	})),
}

// markDown gives the discounts to the cheapest of the goods that are dear enough.
func markDown(r rules, all []record) (outcome, error) {
	if r[every] < 1 || r[percent] > 100 {
		return outcome{}, errUndefined
	}
	all = r.sorted(all)
	isCheap := func(item record) bool { return item[0] <= r[threshold] }
	offers := int64(len(slices.DeleteFunc(slices.Clone(all), isCheap))) / r[every]
	o := outcome{values: map[term]int64{}}
	var reduced int64
	for _, item := range all {
		isReduced := offers > 0 && !isCheap(item)
		if o.working = append(o.working, line{item, isReduced}); isReduced {
			offers, reduced, o.values[largest] = offers-1, reduced+item[0], item[0]
		}
	}
	// The hundreds go first, so that the product fits.
	o.values[paid] = sum(slices.Concat(all...)) - reduced/100*r[percent] - reduced%100*r[percent]/100
	return o, nil
}
