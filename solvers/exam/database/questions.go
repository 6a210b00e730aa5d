package database

import (
	"strconv"
	"strings"

	"egebot/solvers/grammar"
)

const (
	sentence grammar.Category[facts] = "Sentence"
	// head says what is added up, and a filter over which rows. Filters follow in any order.
	head   grammar.Category[facts] = "Head"
	filter grammar.Category[facts] = "Filter"
	// scope is a filter on shops or days, which may also stand before the question or apart from it.
	scope grammar.Category[facts] = "Scope"
	// amount is «общая масса», and change a whole question on how one has changed.
	amount  grammar.Category[facts]   = "Amount"
	change  grammar.Category[facts]   = "Change"
	place   grammar.Category[facts]   = "Place"
	rounded grammar.Category[facts]   = "Rounded"
	inUnit  grammar.Category[facts]   = "InUnit"
	unit    grammar.Category[measure] = "Unit"
	shopID  grammar.Category[string]  = "ShopID"
)

const streetWord = `kind:(улиц~ | ул [.] | проспект~ | просп [.] | пр [.] | площад~ | пл [.] | бульвар~ | переулк~ | переулок)`

func onStreets(p grammar.Parts) (facts, error) {
	streets := streets{Kind: streetKind(p.Tokens("kind")[0].Text), Names: proper.All(p, "name"), House: int(p.Number("house"))}
	return facts{Streets: &streets}, nil
}

var scopes = grammar.Join(shopID.Rules([]grammar.Rule[string]{{
	Pattern:  `letter:Letter Tight n:Digits`,
	Build:    func(p grammar.Parts) (string, error) { return plainID(p.Text("letter") + p.Text("n")), nil },
	Examples: []string{"M12"},
}}), place.Rules([]grammar.Rule[facts]{{
	Pattern:  `name:Proper {[район~] (, | и | или) name:Proper} район~ [города] | район~ &Capital name:Proper {(, | и) &Capital name:Proper}`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Districts: new(proper.All(p, "name"))}, nil },
	Examples: []string{"Северного и Южного районов", "района «Северный»"},
}, {
	Pattern: streetWord + ` name:Proper {(, | и | или) &Capital name:Proper} | name:Proper {(, | и | или) name:Proper} ` + streetWord +
		` | адресу (` + streetWord + ` name:Proper | name:Proper ` + streetWord + `) [д [.] | дом] house:Digits !(Month | -)`,
	Build:      onStreets,
	Examples:   []string{"улице Садовой", "Садовой и Речной улицах", "просп. Мира", "адресу ул. Садовая, д. 5"},
	NearMisses: []string{"улице Садовой, 5"},
}}), scope.Rules([]grammar.Rule[facts]{{
	Pattern: `[в | во | из | для | у | по] Shops [[Lying] [в | на | по | из | на территории] place:Place]
		| [Lying] (в | на | по | для | на территории) place:Place`,
	Build:    place.From("place"),
	Examples: []string{"магазинами, расположенными на улице Мира", "в Южном районе", "во всех магазинах"},
}, {
	Pattern:  `[в | из | для] магазин~ [[с] (id | код~ | номер~ | идентификатор~)] id:ShopID {(, | и) id:ShopID}`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{ShopIDs: new(shopID.All(p, "id"))}, nil },
	Examples: []string{"в магазин с ID M7"},
}, {
	Pattern:  `when:Period`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Period: days.Of(p, "when")}, nil },
	Examples: []string{"за период с 2 по 5 мая"},
}}))

var filters = grammar.Join(unit.Rules([]grammar.Rule[measure]{
	{Pattern: `упаковк~ | упаковок | пачк~ | пачек`, Build: grammar.Is(packs), Examples: []string{"упаковок"}},
	{Pattern: `рубл~ | руб [.]`, Build: grammar.Is(roubles), Examples: []string{"рублях"}},
	{Pattern: `килограмм~ | кг [.]`, Build: grammar.Is(kilograms), Examples: []string{"кг"}},
	{Pattern: `грамм~ | г | гр [.]`, Build: grammar.Is(grams), Examples: []string{"граммов"}},
	{Pattern: `литр~ | л`, Build: grammar.Is(litres), Examples: []string{"литрах"}},
	{Pattern: `миллилитр~ | мл`, Build: grammar.Is(millilitres), Examples: []string{"мл"}},
	{Pattern: `штук~ | шт [.]`, Build: grammar.Is(pieces), Examples: []string{"штук"}},
}), inUnit.Rules([]grammar.Rule[facts]{
	{Pattern: `[выраженн~] [в] unit:Unit`, Build: heading(facts{}), Examples: []string{"выраженную в литрах"}},
}), filter.Rules([]grammar.Rule[facts]{{
	Pattern: `part:Scope`, Build: scope.From("part"), Examples: []string{"3 мая"},
}, {
	Pattern: `Which [от | на | для | за] Get`, Build: grammar.Is(facts{Flow: received}),
	Examples: []string{"было получено", "поступивших", "на закупку"},
}, {
	Pattern: `Which [от | с | на | за | при | в результате | за счет] Sell | купленн~ покупателями`, Build: grammar.Is(facts{Flow: sold}),
	Examples: []string{"проданного", "от продажи"},
}, {
	// «Появилось» is either what was delivered, or that less what was sold.
	Pattern: `появил*`, Build: grammar.Is(facts{Flow: received}), Examples: []string{"появилось"},
}, {
	Pattern: `появил* | прибавил*`, Build: grammar.Is(facts{Flow: grown}), Examples: []string{"прибавилось"},
}, {
	Pattern: `Which (получил~ | получена | получено | полученная | полученную)`, Build: grammar.Is(facts{Earned: true}),
	Examples: []string{"которую получили"}, NearMisses: []string{"полученных"},
}, {
	Pattern: `Which (выруч* | заработа*)`, Build: grammar.Is(facts{Earned: true, Flow: sold}), Examples: []string{"заработали"},
}, {
	Pattern: `Which (потребова* | потрат* | потрач* | заплат* | затрат* | затрач* | израсходова*)`,
	Build:   grammar.Is(facts{Measure: roubles, Flow: received}), Examples: []string{"было потрачено"},
}, {
	Pattern: `part:InUnit`, Build: inUnit.From("part"), Examples: []string{"в кг"},
}, {
	Pattern: `all:Kinds name:Goods | ([Wares] name:Goods | [Wares] [с (названием | наименованием)] quoted:Quoted) [all:Kinds]
		| all:(всего | всей | всех) name:Goods`,
	Build: func(p grammar.Parts) (facts, error) {
		name := withInitial(strings.ToLower, goodsName.Of(p, "name")) + quoted.Of(p, "quoted")
		return facts{Goods: name, GoodsQuoted: p.Has("quoted"), AllKinds: p.Has("all")}, nil
	},
	Examples: []string{"всех видов овсяного печенья", "кефира 3,2%", "товара «Чай зелёный»"}, NearMisses: []string{"чая, кроме зелёного"},
}, {
	Pattern: `(с артикул~ | артикул~) n:Digits {(, | и) n:Digits}`,
	Build: func(p grammar.Parts) (facts, error) {
		var articles []string
		for _, n := range p.Numbers("n") {
			articles = append(articles, strconv.FormatInt(n, 10))
		}
		return facts{Articles: &articles}, nil
	},
	Examples: []string{"с артикулами 4 и 5"},
}, {
	Pattern:  `[из | в | [котор~] относ* к] (отдел~ | категори~) name:(Quoted | Goods)`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Department: goodsName.Of(p, "name")}, nil },
	Examples: []string{"из отдела «Бакалея»", "относящихся к категории Напитки"},
}, {
	Pattern: `([от | у] (поставщик~ | производител~ | производств~ | компани~ | фирм~) | от | у | Which (произвед* | изготовл* | выпущ*) [на])
			name:(Quoted | Maker)
		| (с | со) name:Maker`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Supplier: goodsName.Of(p, "name")}, nil },
	Examples: []string{"производителя «Хлебозавод»", "с Чайной фабрики", "от Молокозавода №2"},
}, {
	Pattern: `[всех] упаковок`, Build: grammar.Is(facts{InPacks: true}), Examples: []string{"всех упаковок"},
}, {
	Pattern:  `[всех | всей | всего | Kinds] Wares [Kinds] | всего | суммарно | в (сумме | общей сложности) | котор~ &(Shops | Period)`,
	Examples: []string{"всех товаров"},
}}))

func heading(f facts) func(grammar.Parts) (facts, error) {
	return func(p grammar.Parts) (facts, error) { return grammar.Merge(f, facts{Measure: unit.Of(p, "unit")}) }
}

// gathering merges what the captured parts say with some more facts.
func gathering(f facts) func(grammar.Parts) (facts, error) {
	return filter.With("part", f)
}

const ofStock = ` (part:Amount | [Total] (запас~ | остаток | остатк~)) {part:Filter | InStock}`

// stock is the question of how much a stock has changed in the way of a verb.
func stock(verb string) string {
	return `(на сколько | насколько) {part:Filter} ` + verb + ` {part:Filter}` + ofStock
}

var amounts = grammar.Join(amount.Rules([]grammar.Rule[facts]{{
	Pattern: `[Total] (количеств~ | числ~) (unit:Unit | !Countable)`, Build: heading(facts{}),
	Examples: []string{"общее количество упаковок"},
}, {
	Pattern: `[Total] (масс~ | вес~)`, Build: grammar.Is(facts{Weighed: true}), Examples: []string{"общую массу"},
}, {
	Pattern: `[Total] объем~`, Build: grammar.Is(facts{Poured: true}), Examples: []string{"объём"},
}, {
	Pattern: `[Total] (стоимост~ | сумм~ (денег | &(в рублях | в руб | Supplies | на которую | котор~ | потраченн~ | вырученн~))
		[на которую])`,
	Build: grammar.Is(facts{Measure: roubles}), Examples: []string{"суммарную стоимость", "сумму, на которую"},
}, {
	Pattern: `[Total] [сумм~ | размер~ | объем~] выручк~`, Build: grammar.Is(facts{Measure: roubles, Flow: sold}),
	Examples: []string{"общую выручку"},
}, {
	Pattern: `[Total] [сумм~] (затрат~ | расход~)`, Build: grammar.Is(facts{Measure: roubles, Flow: received}), Examples: []string{"затраты"},
}}), head.Rules([]grammar.Rule[facts]{{
	Pattern: `[чему (равн~ | равен) | каков~ [был~] | как~ [был~] | (Money | сколько [part:Filter]) состав*] part:Amount`,
	Build:   gathering(facts{}), Examples: []string{"чему равна общая масса", "какую сумму составила выручка"},
}, {
	Pattern: `сколько [всего] {&(в | за | с | со) part:Scope}
		(part:InUnit | &(Which (Get | Sell) Unit | [Kinds] Goods [Kinds] в Unit | потребова* | потрат*))`,
	Build: gathering(facts{}), Examples: []string{"сколько всего литров"}, NearMisses: []string{"сколько в Южном районе магазинов"},
}, {
	Pattern: `[на] какую [Total] сумму [денег] | сколько [всего] денег`, Build: grammar.Is(facts{Measure: roubles}),
	Examples: []string{"на какую сумму"},
}}), change.Rules([]grammar.Rule[facts]{{
	Pattern: stock(`(увелич* | вырос~ | выросл~ | возрос~ | возросл~)`) + ` | (прирост | увеличение)` + ofStock + `
		| на сколько [part:Filter] больше {part:Filter} Which Get {part:Filter} чем [было] Sell {part:Filter}`,
	Build:    gathering(facts{Flow: grown}),
	Examples: []string{"на сколько кг вырос запас чая", "на сколько больше пачек чая поступило, чем было продано"},
}, {
	Pattern: stock(`(уменьш* | сократ* | сниз*)`), Build: gathering(facts{Flow: shrunk}),
	Examples: []string{"на сколько уменьшилось число пачек чая в наличии"},
}, {
	Pattern: stock(`измен*`) + ` | изменение` + ofStock + `
		| (разниц~ | разност~) между part:Amount {part:Filter} Get и [part:Amount] Sell {part:Filter}`,
	Build:    gathering(facts{Flow: changed}),
	Examples: []string{"на сколько изменилась масса чая (в кг)", "разницу между числом поступивших и проданных пачек"},
}}))

var questions = grammar.Join(rounded.Rules([]grammar.Rule[facts]{{
	Pattern: `Write [только | лишь] [его | ее] целую часть [Result | [This] part:Amount] | (дробную часть отбросьте | отбросьте дробную часть)
		| отбросив дробную часть | Round (вниз | в меньшую сторону) [ToWhole] | Round ToWhole (вниз | в меньшую сторону)`,
	Build:    gathering(facts{Rounding: down}),
	Examples: []string{"Запишите только целую часть полученного числа", "Ответ округлите до целого в меньшую сторону"},
}, {
	Pattern:  `Round ToWhole [по правилам (математики | округления)]`,
	Build:    grammar.Is(facts{Rounding: nearest}),
	Examples: []string{"Ответ округлите до целого", "округлив его до целых"}, NearMisses: []string{"Ответ округлите до десятых"},
}}), sentence.Rules([]grammar.Rule[facts]{{
	Pattern:  `{part:Scope} [Ask] {part:Scope} (part:Head part:Filter {part:Filter} | part:Change) [part:Rounded] End`,
	Build:    gathering(facts{Questions: []question{ofTotal}}),
	Examples: []string{"Сколько упаковок чая продано в Южном районе 3 мая", "Для магазинов Южного района найдите выручку за май"},
	NearMisses: []string{
		"Сколько упаковок чая не продано в Южном районе", "Сколько упаковок чая поступило и продано",
		"Сколько пачек чая дороже 100 рублей продано", "Найдите количество магазинов, продавших упаковки чая",
	},
}, {
	Pattern:  `Start (учитывайте | рассматривайте | учитываются | рассматриваются) [только] [операции] part:Scope {part:Scope} End`,
	Build:    gathering(facts{}),
	Examples: []string{"Учитывайте только магазины Южного района"},
}, {
	Pattern:  `Write OneNumber [This] [значение] part:Amount [part:InUnit] [part:Rounded] End`,
	Build:    gathering(facts{WantsTotal: true}),
	Examples: []string{"В ответе запишите целое число — найденную массу в килограммах"},
}, {
	Pattern:  `(Write OneNumber [Result | [This] сумму] | Result (Put | выразите)) (part:InUnit [part:Rounded] | part:Rounded) End`,
	Build:    gathering(facts{}),
	Examples: []string{"Ответ дайте в литрах", "В ответе запишите число, округлив его до целого"},
}, {
	Pattern:  `Start [при необходимости | если Result (дробн~ | нецел~ | не цел~ | получ* (дробн~ | нецел~)) [то]] part:Rounded End`,
	Build:    gathering(facts{}),
	Examples: []string{"Если результат получится дробным, запишите его целую часть"},
}, {
	Pattern: `[Write OneNumber] единиц~ измерения (указывать | писать | записывать) не (нужно | надо | следует) End
		| Write OneNumber ([Result] без [указания] единиц~ измерения | This (значение | число | сумму)) End`,
	Examples: []string{"Единицы измерения писать не нужно", "В ответе запишите число — найденное значение"},
}}))
