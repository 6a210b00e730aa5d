package sorting

import (
	"math/rand/v2"
	"slices"

	"egebot/solvers/grammar"
)

// The families that total a shop's goods by kind.

const (
	article term = "article"
	price   term = "price"
	status  term = "status"
	// soldAs is the status of an item that is sold, and dear the rule that says which goods are.
	soldAs    term = "sold"
	dear      term = "dear"
	threshold term = "threshold"
	bestKind  term = "leader"
	revenue   term = "revenue"
	inStock   term = "left"
	stockCost term = "worth"
)

var shopWording = grammar.Join(grammar.Synonyms(map[string]string{
	"Things": `товар~`,
	"Known":  `товарах`,
	"Base":   `в (базе [данных] [магазина] | магазине)`,
	"Sold":   `[если] [товар] [уже] продан`,
	"Unsold": `[если] [товар] [еще] не продан`,
}), story.Rules([]wording{
	states(`в магазине (имеется | продается | есть | продаются | представлено) n товаров [нескольких артикулов]
		| (отдел маркетинга | маркетолог | аналитик | менеджер) [сети магазинов | магазина] (составляет | строит) рейтинг (товаров | продуктов)
			[по информации об их продажах]
		| для кажд~ [единицы] товара [Base] (хранятся | известны | указаны | записаны) [его | ее] [артикул] цена и [текущий] статус
			[продан~ или (нет | не продан~)]
		| товары разделены на 2 категории дорогие и дешевые
		| известны цена каждого из товаров и его текущий статус продан или не продан
		| учет товаров ведется поштучно для каждой единицы товара известен ее текущий статус продана или нет
		| остальные [товары] [соответственно] (считаются | являются) дешевыми [цена на них не превышает Var]`, "Остальные считаются дешёвыми"),
}), field.Rules([]wording{
	names(total, `Count [единиц] (товаров | товара) [Base] | товаров в базе данных магазина`, "число товаров"),
	names(price, `[его] цена [товара] [она же вид товара]`, "цена товара"),
	names(status, `статус [товара] (1 Sold [и] 0 Unsold | 0 Unsold [и] 1 Sold)`, "статус: 1 — продан, 0 — не продан", yes(soldAs)),
	names(status, `статус [товара] (0 Sold [и] 1 Unsold | 1 Unsold [и] 0 Sold)`, "статус: 0 — продан, 1 — не продан", no(soldAs)),
}))

// goods is the total for one kind.
type goods struct{ kind, price, sold, left int64 }

// totals takes records that begin with the kind and end with the price and the status.
func totals(r rules, all []record) ([]goods, error) {
	var kinds []goods
	for _, item := range r.sorted(all) {
		cost, state := item[len(item)-2], item[len(item)-1]
		if len(kinds) == 0 || kinds[len(kinds)-1].kind != item[0] {
			kinds = append(kinds, goods{kind: item[0], price: cost})
		}
		switch last := &kinds[len(kinds)-1]; {
		case state > 1 || cost != last.price:
			return nil, badRecord(item)
		case state == r[soldAs]:
			last.sold++
		default:
			last.left++
		}
	}
	return kinds, nil
}

var leader = family{
	texts: "exam/26-leader.", cues: "артикул лидер дорог",
	needs: []term{soldAs, dear, ranked}, header: []term{total}, columns: []term{article, price, status},
	quantities: []term{revenue, inStock, stockCost, bestKind},
	solve:      findLeader, slips: []slip{{"status", soldAs, flipped}, {"tie", highest, flipped}},
	level: 2, usual: func(dice *rand.Rand) rules { return rules{soldAs: roll(dice, 0, 1), dear: 1, ranked: 1} },
	draft: func(dice *rand.Rand, _ rules, n int) []record {
		kinds := rolled(3+n/20, func(i int64) record { return record{10*i + roll(dice, 1, 10), 10 * roll(dice, 1, 50)} })
		return rolled(n, func(int64) record { return append(slices.Clone(kinds[dice.IntN(len(kinds))]), roll(dice, 0, 1)) })
	},
	wording: grammar.Join(shopWording, grammar.Synonyms(map[string]string{
		"Leader": `[товара] лидера [продаж] | этого (товара | артикула) | товара этого артикула`,
		"AboveMean": `(превышает | выше | больше) средн~ (цен~ [среднее арифметическое] | арифметическ~ цен)
			всех (товаров | единиц товара) [Base] [(без учета | независимо от | вне зависимости от) [их] [текущего] статуса]`,
		// A leader is chosen by these three keys, in this order.
		"BySales": `лидером продаж называется товар с таким артикулом Most Count единиц которого продано .
				лидер продаж выбирается среди дорогих товаров
			| лидер~ продаж [это | называют | называется | считается | является | назовем] дорогой товар
				(которого продано больше всего | Most Count единиц которого продано | с Most Count (продаж | проданных единиц)
					| (который [был] продан | проданный) Most Count раз)`,
		"ByPrice": `(если (продано одинаковое Count дорогих товаров с разными артикулами | таких (товаров | артикулов) несколько) [то]
				| при равенстве [Count продаж]) [лидером] [выбирается | выбирают | считается | становится]
			((товар | тот) с (Most | большей) ценой | (самый | более) дорогой [из них | товар])`,
		"ByStock": `(если и (таких (товаров | артикулов) несколько | цены (равны | совпадают | одинаковы)) [то] | затем
				| при (равенстве цен | равных ценах)) [лидер продаж | выбирается | выбирают]
			(тот [из них] | товар) (которого осталось меньше [всего] | с (Least | меньшим) остатком)`,
	}), story.Rules([]wording{
		states(`[все] товары (1 артикула | с одинаковым артикулом) (имеют одинаковую цену | стоят одинаково)`,
			"Товары одного артикула имеют одинаковую цену"),
		states(`(дорог~ (считаются | считается | называются | называется | назовем) товар~ цена (на Which | Which)
			| товар (считается | называется) дорогим если его цена) AboveMean`,
			"Дорогими считаются товары, цена которых выше средней цены всех товаров", yes(dear)),
		states(`BySales [.] [а] ByPrice [.] [а] ByStock`,
			"Лидер продаж — дорогой товар, которого продано больше всего, при равенстве выбирается товар с наибольшей ценой, "+
				"затем тот, которого осталось меньше всего", yes(ranked)),
	}), field.Rules([]wording{names(article, `артикул [товара]`, "артикул")}), quantity.Rules([]wording{
		names(revenue, `[суммарн~ | сумм~ | общ~] выручк~ [магазина] от (реализации | продажи) Leader`, "выручка от продажи лидера"),
		names(inStock, `(оставшееся Count | Count оставшихся [единиц]) Leader
			| Count [единиц] Leader (оставшееся | оставшихся) [в наличии | в магазине]`, "число оставшихся единиц лидера"),
		names(stockCost, `[суммарн~ | общ~] стоимость (оставшихся | непроданных) [единиц] Leader`, "стоимость оставшихся единиц лидера"),
		names(bestKind, `артикул Leader`, "артикул лидера"),
	}), remark.Rules([]wording{
		states(`дорогими являются товары (с ценой | стоимостью) List рублей
			| больше всего [Number шт .] было продано товар~ (артикула | вида | с артикулом) leader:Number
			| лидер~ продаж [является] товар [с] артикул~ leader:Number | (было продано | продано) Number (единиц~ | шт [.])
			| в продаже (остался | осталась | осталось) left:Number [единиц~] так~ товар~ [стоимостью worth:Number]`,
			"больше всего было продано товара артикула 7"),
	})),
}

func findLeader(r rules, all []record) (outcome, error) {
	kinds, err := totals(r, all)
	var prices int64
	for _, item := range all {
		prices += item[1]
	}
	kinds = slices.DeleteFunc(kinds, func(g goods) bool { return g.price*int64(len(all)) <= prices })
	rank := func(g goods) record { return record{-g.sold, -g.price * (1 - 2*r[highest]), g.left} }
	slices.SortStableFunc(kinds, func(a, b goods) int { return slices.Compare(rank(a), rank(b)) })
	if err != nil || len(kinds) == 0 {
		return outcome{}, err
	}
	best := kinds[0]
	o := outcome{values: map[term]int64{revenue: best.sold * best.price, inStock: best.left, stockCost: best.left * best.price}}
	if len(kinds) == 1 || !slices.Equal(rank(best), rank(kinds[1])) {
		o.values[bestKind] = best.kind
	}
	for i, g := range kinds {
		o.working = append(o.working, line{record{g.kind, g.sold, g.price, g.left}, i == 0})
	}
	return o, nil
}

var popular = family{
	texts: "exam/26-popular.", cues: "популярн дорог дешев",
	needs: []term{soldAs, dear, threshold}, header: []term{total, threshold}, columns: []term{price, status},
	quantities: []term{revenue, inStock},
	solve:      findPopular, slips: []slip{{"status", soldAs, flipped}, {"boundary", threshold, oneLess}},
	level: 3, usual: func(dice *rand.Rand) rules { return rules{soldAs: roll(dice, 0, 1), dear: 1} },
	draft: func(dice *rand.Rand, r rules, n int) []record {
		kinds := 3 + int64(n)/50
		r[threshold] = 10 * roll(dice, kinds/3, kinds*2/3)
		return rolled(n, func(int64) record { return record{10 * roll(dice, 1, kinds), roll(dice, 0, 1)} })
	},
	wording: grammar.Join(shopWording, story.Rules([]wording{
		states(`дорогими считаются товары цена (на которые | которых) (превышает | выше) [средний чек] threshold:Value`,
			"Дорогими считаются товары, цена которых выше 50", yes(dear)),
		states(`популярность товара тем выше чем больше раз он был продан`, "Популярность товара тем выше, чем больше раз он был продан"),
	}), field.Rules([]wording{names(threshold, `средний чек`, "средний чек")}), quantity.Rules([]wording{
		names(revenue, `(сумм~ выручки | выручк~) [магазина] (за продажу | от продажи) самого популярного товара среди дорогих
			и самого популярного [товара] среди дешевых [если известно что популярность товара тем выше чем больше раз он был продан]`,
			"выручка от продажи самого популярного товара среди дорогих и самого популярного среди дешёвых"),
		names(inStock, `(сколько | Count) товаров этих 2 видов (остались | осталось | оставшихся) [в наличии]`,
			"сколько товаров этих двух видов осталось"),
	}), remark.Rules([]wording{
		states(`[цена] самого популярного (дорогого товара | из дешевых) Equals Number продан (Number раз~ | дважды | трижды)
			| их сумма = [Sum =] revenue:Number | продано товаров = Number всего их в наличии было Number | осталось = [Sum =] left:Number`,
			"осталось = 7 - 4 = 3"),
	})),
}

func findPopular(r rules, all []record) (outcome, error) {
	kinds, err := totals(r, all)
	if err != nil {
		return outcome{}, err
	}
	o := outcome{values: map[term]int64{}}
	for _, isDear := range []bool{false, true} {
		group := slices.DeleteFunc(slices.Clone(kinds), func(g goods) bool { return g.price > r[threshold] != isDear })
		slices.SortStableFunc(group, func(a, b goods) int { return int(b.sold - a.sold) })
		if len(group) == 0 || len(group) > 1 && group[0].sold == group[1].sold {
			return outcome{}, errUndefined
		}
		o.values[revenue] += group[0].sold * group[0].price
		o.values[inStock] += group[0].left
		for i, g := range group {
			o.working = append(o.working, line{record{g.price, g.sold, g.left}, i == 0})
		}
	}
	return o, nil
}
