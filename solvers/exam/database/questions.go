package database

import (
	"strconv"

	"egebot/solvers/grammar"
)

const (
	sentence grammar.Category[facts] = "Sentence"
	// head says what is added up, and a filter over which rows. Filters follow in any order.
	head   grammar.Category[facts] = "Head"
	filter grammar.Category[facts] = "Filter"
	// amount is «общая масса», and change a whole question on how one has changed.
	amount grammar.Category[facts] = "Amount"
	change grammar.Category[facts] = "Change"
	// place is a filter on shops.
	place  grammar.Category[facts]   = "Place"
	unit   grammar.Category[measure] = "Unit"
	shopID grammar.Category[string]  = "ShopID"
)

var filters = grammar.Join(unit.Rules([]grammar.Rule[measure]{
	{Pattern: `упаковк~ | упаковок | пачк~ | пачек`, Build: grammar.Is(packs), Examples: []string{"упаковок"}},
	{Pattern: `рубл~ | руб [.]`, Build: grammar.Is(roubles), Examples: []string{"рублях"}},
	{Pattern: `килограмм~ | кг`, Build: grammar.Is(kilograms), Examples: []string{"кг"}},
	{Pattern: `грамм~ | г`, Build: grammar.Is(grams), Examples: []string{"граммов"}},
	{Pattern: `литр~ | л`, Build: grammar.Is(litres), Examples: []string{"литрах"}},
	{Pattern: `миллилитр~ | мл`, Build: grammar.Is(millilitres), Examples: []string{"мл"}},
	{Pattern: `штук~`, Build: grammar.Is(pieces), Examples: []string{"штук"}},
}), shopID.Rules([]grammar.Rule[string]{{
	Pattern:  `letter:Letter Tight n:Digits`,
	Build:    func(p grammar.Parts) (string, error) { return plainID(p.Text("letter") + p.Text("n")), nil },
	Examples: []string{"M12"},
}}), place.Rules([]grammar.Rule[facts]{{
	Pattern:  `name:Proper {(, | и) name:Proper} район~ [города] | район~ &Capital name:Proper`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Districts: new(proper.All(p, "name"))}, nil },
	Examples: []string{"Северного и Южного районов", "района «Северный»"},
}, {
	Pattern: `kind:(улиц~ | ул [.] | проспект~ | просп [.] | площад~ | пл [.] | бульвар~ | переулк~) name:Proper
		| name:Proper kind:(улиц~ | проспект~ | площад~ | бульвар~ | переулк~)`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Street: street{Kind: streetKind(p.Tokens("kind")[0].Text), Name: proper.Of(p, "name")}}, nil
	},
	Examples: []string{"улице Садовой", "Садовой улице", "просп. Мира"}, NearMisses: []string{"улице Садовой, 5"},
}}), filter.Rules([]grammar.Rule[facts]{{
	Pattern:  `[в | во | из | для] Shops [[Lying] [в | на | по] place:Place] | (в | на | по) place:Place`,
	Build:    place.From("place"),
	Examples: []string{"магазинами, расположенными на улице Мира", "в Южном районе", "во всех магазинах"},
}, {
	Pattern:  `[в | из] магазин~ [[с] ID] id:ShopID {(, | и) id:ShopID}`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{ShopIDs: new(shopID.All(p, "id"))}, nil },
	Examples: []string{"в магазин с ID M7"},
}, {
	Pattern:  `when:Period`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Period: days.Of(p, "when")}, nil },
	Examples: []string{"за период с 2 по 5 мая"},
}, {
	Pattern: `[котор~] [всего] [было | были | был | была] [от | на | для] Get`, Build: grammar.Is(facts{Flow: received}),
	Examples: []string{"было получено", "поступивших", "на закупку"},
}, {
	Pattern: `[котор~] [всего] [было | были | был | была] [от | с] Sell`, Build: grammar.Is(facts{Flow: sold}),
	Examples: []string{"проданного", "от продажи"},
}, {
	Pattern:  `[в] unit:Unit`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Measure: unit.Of(p, "unit")}, nil },
	Examples: []string{"в кг"},
}, {
	Pattern: `all:Kinds name:Goods | (name:Goods | [Wares] quoted:Quoted) [all:Kinds]`,
	Build: func(p grammar.Parts) (facts, error) {
		name := goodsName.Of(p, "name") + quoted.Of(p, "quoted")
		return facts{Goods: name, GoodsQuoted: p.Has("quoted"), AllKinds: p.Has("all")}, nil
	},
	Examples: []string{"всех видов овсяного печенья", "кефира 3,2%", "товара «Чай зелёный»"}, NearMisses: []string{"чая, кроме зелёного"},
}, {
	Pattern: `[Wares] с артикул~ n:Digits {(, | и) n:Digits}`,
	Build: func(p grammar.Parts) (facts, error) {
		var articles []string
		for _, n := range p.Numbers("n") {
			articles = append(articles, strconv.FormatInt(n, 10))
		}
		return facts{Articles: &articles}, nil
	},
	Examples: []string{"товаров с артикулами 4 и 5"},
}, {
	Pattern:  `[из] отдел~ name:(Quoted | Goods)`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Department: goodsName.Of(p, "name")}, nil },
	Examples: []string{"из отдела «Бакалея»"},
}, {
	Pattern: `[от] (поставщик~ | производител~ | производств~) name:(Quoted | Maker) | (от | произведенн~ [на]) name:(Quoted | Maker)
		| (с | со) name:Maker`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Supplier: goodsName.Of(p, "name")}, nil },
	Examples: []string{"производителя «Хлебозавод»", "с Чайной фабрики", "от Молокозавода №2"},
}, {
	Pattern: `[всех | Kinds] Wares [Kinds] | всего | суммарно | в (сумме | общей сложности)`, Examples: []string{"всех товаров"},
}}))

func heading(f facts) func(grammar.Parts) (facts, error) {
	return func(p grammar.Parts) (facts, error) { return grammar.Merge(f, facts{Measure: unit.Of(p, "unit")}) }
}

func asking(q question) func(grammar.Parts) (facts, error) {
	return func(p grammar.Parts) (facts, error) {
		return grammar.Merge(append(filter.All(p, "part"), facts{Questions: []question{q}})...)
	}
}

func changing(f flow) func(grammar.Parts) (facts, error) {
	return func(p grammar.Parts) (facts, error) {
		return grammar.Merge(append(filter.All(p, "part"), facts{Flow: f})...)
	}
}

// stock is what follows «на сколько» when a stock changes in the way of a verb.
func stock(verb string) string {
	return `(на сколько | насколько) {part:Filter} ` + verb + ` {part:Filter} (part:Amount | запас~ | остаток) {part:Filter | InStock}`
}

var questions = grammar.Join(amount.Rules([]grammar.Rule[facts]{
	{Pattern: `[Total] (количеств~ | числ~) [unit:Unit]`, Build: heading(facts{}), Examples: []string{"общее количество упаковок"}},
	{Pattern: `[Total] (масс~ | вес)`, Build: grammar.Is(facts{Weighed: true}), Examples: []string{"общую массу"}},
	{Pattern: `[Total] объем`, Build: grammar.Is(facts{Poured: true}), Examples: []string{"объём"}},
	{Pattern: `[Total] стоимост~`, Build: grammar.Is(facts{Measure: roubles}), Examples: []string{"суммарную стоимость"}},
}), head.Rules([]grammar.Rule[facts]{{
	Pattern: `[чему (равн~ | равен) | каков~] part:Amount`, Build: amount.From("part"), Examples: []string{"чему равна общая масса"},
}, {
	Pattern: `(сколько [всего] | какое количество) unit:Unit`, Build: heading(facts{}), Examples: []string{"сколько литров"},
}, {
	Pattern: `на какую [Total] сумму`, Build: grammar.Is(facts{Measure: roubles}), Examples: []string{"на какую сумму"},
}, {
	// What is «получено» here is money, and not goods.
	Pattern: `[каков~ | какую] [Total] [сумму] выручк~ [в (рублях | руб [.])] [получ*] | (сколько (рублей | денег) | какую сумму) выруч*`,
	Build:   grammar.Is(facts{Measure: roubles, Flow: sold}), Examples: []string{"общую выручку, полученную", "сколько рублей выручили"},
}, {
	Pattern: `(сколько (рублей | денег) | какую сумму) (потребова* | потрат* | заплат* | затрат* | израсходова*)`,
	Build:   grammar.Is(facts{Measure: roubles, Flow: received}), Examples: []string{"сколько рублей потратили"},
}}), change.Rules([]grammar.Rule[facts]{
	{Pattern: stock(`(увелич* | вырос~ | выросл~ | возросл~)`), Build: changing(grown), Examples: []string{"на сколько кг вырос запас чая"}},
	{Pattern: stock(`(уменьш* | сократ*)`), Build: changing(shrunk), Examples: []string{"на сколько уменьшилось число пачек чая в наличии"}},
	{Pattern: stock(`измен*`), Build: changing(changed), Examples: []string{"на сколько изменилась масса чая (в кг)"}},
}), sentence.Rules([]grammar.Rule[facts]{{
	Pattern:  `[Ask] (part:Head part:Filter {part:Filter} | part:Change) End`,
	Build:    asking(ofTotal),
	Examples: []string{"Сколько упаковок чая продано в Южном районе 3 мая"},
	NearMisses: []string{
		"Сколько упаковок чая не продано в Южном районе", "Сколько упаковок чая поступило и продано", "Сколько пачек чая дороже 100 рублей продано",
	},
}, {
	Pattern: `(Write [только] [1] [целое] число [This] [Total] (сумму | стоимость | выручку | массу | объем | количество | значение)
		| ответ (Put | выразите)) [в] unit:Unit End`,
	Build:    heading(facts{}),
	Examples: []string{"В ответе запишите целое число — найденную массу в килограммах", "Ответ дайте в литрах"},
}, {
	Pattern:  `Write [только] [1] [целое] число This [Total] (сумму | стоимость | выручку | массу | объем | количество | значение) End`,
	Examples: []string{"В ответе запишите число — найденное количество"},
}, {
	Pattern: `[Write (только | лишь) число] единиц~ измерения (указывать | писать | записывать) не (нужно | надо | следует) End
		| Write [только | лишь] [1] [целое] число без [указания] единиц~ измерения End`,
	Examples: []string{"Единицы измерения писать не нужно"},
}, {
	Pattern:  `Write [только] целую часть [This] [числа | результата | значения | ответа] End | дробную часть отбросьте`,
	Build:    grammar.Is(facts{Rounding: down}),
	Examples: []string{"Запишите только целую часть полученного числа"},
}, {
	Pattern:  `((ответ | результат) округлите | округлите (ответ | результат)) до (целого | целых | ближайшего целого) [числа] End`,
	Build:    grammar.Is(facts{Rounding: nearest}),
	Examples: []string{"Ответ округлите до целого"},
}}))
