package database

import (
	"math/big"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/attachment"
	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// base is the three tables.
type base struct {
	moves []move
	goods []item
	shops []shop
}

func (b base) Same(other base) bool { return reflect.DeepEqual(b, other) }

// move is a row of deliveries and sales. Its item and shop are indexes.
type move struct {
	date       date
	item, shop int
	flow       flow
	packs      int64
	// price is that of a pack, or nil.
	price *big.Rat
}

type item struct {
	article, name, department, supplier string
	unit                                measure
	// size is a pack's, in the unit. It and the price may be nil.
	size, price *big.Rat
}

type shop struct{ id, district, address string }

type column int

const (
	dateColumn column = iota
	shopColumn
	articleColumn
	packsColumn
	flowColumn
	priceColumn
	nameColumn
	departmentColumn
	supplierColumn
	unitColumn
	sizeColumn
	districtColumn
	addressColumn
)

// headers match a header's letters, run together in lower case.
var headers = map[column]*regexp.Regexp{
	dateColumn:       regexp.MustCompile(`^дата(операции)?$`),
	shopColumn:       regexp.MustCompile(`^((id|ид|код|номер)магазина|магазин)$`),
	articleColumn:    regexp.MustCompile(`^(артикул(товара)?|(id|код)товара)$`),
	packsColumn:      regexp.MustCompile(`^(количество|колво|число)упаковок(шт|штук)?$`),
	flowColumn:       regexp.MustCompile(`^((тип|вид)операции|операция)$`),
	priceColumn:      regexp.MustCompile(`^цена(в|руб|рублях|шт|за|одну|упаковк[уи])*$`),
	nameColumn:       regexp.MustCompile(`^((наименование|название)(товара)?|товар)$`),
	departmentColumn: regexp.MustCompile(`^(отдел|категория)(товара)?$`),
	supplierColumn:   regexp.MustCompile(`^(поставщик|производитель)$`),
	unitColumn:       regexp.MustCompile(`^ед(иниц[аы])?изм(ерения)?$`),
	sizeColumn:       regexp.MustCompile(`^(количество|колво)вупаковке$`),
	districtColumn:   regexp.MustCompile(`^район$`),
	addressColumn:    regexp.MustCompile(`^адрес$`),
}

// units say how many of its base unit a measure holds, and how files spell it.
var units = map[measure]struct {
	base      measure
	size      int64
	spellings []string
}{
	grams:       {grams, 1, []string{"г", "гр", "грамм"}},
	kilograms:   {grams, 1000, []string{"кг", "килограмм"}},
	millilitres: {millilitres, 1, []string{"мл", "миллилитр"}},
	litres:      {millilitres, 1000, []string{"л", "литр"}},
	pieces:      {pieces, 1, []string{"шт", "штука", "штук"}},
}

var flows = map[string]flow{"поступление": received, "поставка": received, "продажа": sold}

var notLetter = regexp.MustCompile(`\PL+`)

func letters(text string) string { return notLetter.ReplaceAllString(strings.ToLower(text), "") }

// role is one of the three tables, named as its lesson text is.
type role string

const (
	movesRole role = "moves"
	goodsRole role = "goods"
	shopsRole role = "shops"
)

// table is a sheet whose header is known.
type table struct {
	attachment.Table
	role    role
	header  int
	columns map[column]int
}

// tableOf looks for a header under any title. Of two columns with one name, the first is the file's own.
func tableOf(sheet attachment.Table) (table, bool) {
	const longestTitle = 20
	for row, cells := range sheet[:min(len(sheet), longestTitle)] {
		t := table{Table: sheet, header: row, columns: map[column]int{}}
		for at, cell := range slices.Backward(cells) {
			name := letters(cell.Text)
			for c, header := range headers {
				if header.MatchString(name) {
					t.columns[c] = at
				}
			}
		}
		switch {
		case t.has(dateColumn, shopColumn, articleColumn, packsColumn, flowColumn):
			t.role = movesRole
		case t.has(articleColumn, nameColumn):
			t.role = goodsRole
		case t.has(shopColumn, districtColumn), t.has(shopColumn, addressColumn):
			t.role = shopsRole
		default:
			continue
		}
		return t, true
	}
	return table{}, false
}

func (t table) has(columns ...column) bool {
	return !slices.ContainsFunc(columns, func(c column) bool {
		_, ok := t.columns[c]
		return !ok
	})
}

func (t table) cell(row int, c column) attachment.Cell {
	if at, ok := t.columns[c]; ok {
		return t.At(row, at)
	}
	return attachment.Cell{}
}

func (t table) text(row int, c column) string {
	return strings.Join(strings.Fields(t.cell(row, c).Text), " ")
}

// key spells a number plainly: «4.0» is article 4.
func (t table) key(row int, c column) string {
	if n, ok := t.cell(row, c).Int(); ok {
		return strconv.FormatInt(n, 10)
	}
	return t.text(row, c)
}

func (t table) bad(key string, row int, c column) error {
	return exam.BadTable("exam/3-read."+key, task.Args{
		"Table": t.role.words(), "Cell": attachment.Address(row, t.columns[c]), "Text": exam.Quote(t.text(row, c)),
	})
}

func (r role) words() task.Note { return task.Say("exam/3-read.table-"+string(r), nil) }

// keys calls add for each row that has a key, and gives each key its place among them.
func (t table) keys(key column, add func(row int)) (map[string]int, error) {
	const most = 5000
	places := map[string]int{}
	for row := t.header + 1; row < len(t.Table); row++ {
		id := plainID(t.key(row, key))
		if _, twice := places[id]; twice {
			return nil, t.bad("key-twice", row, key)
		}
		if len(places) == most {
			return nil, exam.BadTable("exam/3-read.too-long", task.Args{"Table": t.role.words(), "Limit": most})
		}
		if id != "" {
			places[id] = len(places)
			add(row)
		}
	}
	return places, nil
}

func unitOf(text string) measure {
	for m, unit := range units {
		if slices.Contains(unit.spellings, letters(text)) {
			return m
		}
	}
	return ""
}

func join(tables map[role]table) (base, error) {
	for _, r := range []role{movesRole, goodsRole, shopsRole} {
		if _, ok := tables[r]; !ok {
			return base{}, exam.BadTable("exam/3-read.no-table", task.Args{"Table": r.words()})
		}
		if err := tables[r].checkCommas(); err != nil {
			return base{}, err
		}
	}
	var b base
	goods, shops := tables[goodsRole], tables[shopsRole]
	articles, err := goods.keys(articleColumn, func(row int) {
		b.goods = append(b.goods, item{
			article: goods.key(row, articleColumn), name: goods.text(row, nameColumn),
			department: goods.text(row, departmentColumn), supplier: goods.text(row, supplierColumn),
			unit: unitOf(goods.text(row, unitColumn)), size: goods.decimal(row, sizeColumn), price: goods.decimal(row, priceColumn),
		})
	})
	if err != nil {
		return base{}, err
	}
	ids, err := shops.keys(shopColumn, func(row int) {
		b.shops = append(b.shops, shop{shops.key(row, shopColumn), shops.text(row, districtColumn), shops.text(row, addressColumn)})
	})
	if err != nil {
		return base{}, err
	}
	b.moves, err = tables[movesRole].moves(b.goods, articles, ids)
	return b, err
}

func (t table) moves(goods []item, articles, ids map[string]int) ([]move, error) {
	var moves []move
	order := t.slashOrder()
	for row := t.header + 1; row < len(t.Table); row++ {
		article, id, operation := t.key(row, articleColumn), t.key(row, shopColumn), t.text(row, flowColumn)
		on, isDay := t.date(row, order)
		if !isDay && id == "" && operation == "" || t.isUnitsRow(row) {
			continue // a blank row, or the student's total
		}
		count, isCount := t.number(row, packsColumn).Int()
		item, isItem := articles[plainID(article)]
		shop, isShop := ids[plainID(id)]
		m := move{date: on, item: item, shop: shop, flow: flows[strings.ToLower(operation)], packs: count}
		const mostPacks = 1_000_000_000
		switch {
		case order == unknownOrder && slashed.MatchString(t.text(row, dateColumn)):
			return nil, t.bad("day-or-month", row, dateColumn)
		case !isDay:
			return nil, t.bad("not-date", row, dateColumn)
		case !isCount || count < 0 || count > mostPacks:
			return nil, t.bad("not-count", row, packsColumn)
		case !isItem:
			return nil, t.bad("no-key", row, articleColumn)
		case !isShop:
			return nil, t.bad("no-key", row, shopColumn)
		case m.flow == "":
			return nil, t.bad("not-flow", row, flowColumn)
		}
		if m.price = goods[item].price; t.has(priceColumn) && (m.price == nil || !t.cell(row, priceColumn).Formula) {
			m.price = t.decimal(row, priceColumn)
		}
		moves = append(moves, m)
	}
	if moves == nil {
		return nil, exam.BadTable("exam/3-read.no-table", task.Args{"Table": t.role.words()})
	}
	return moves, nil
}

func tablesIn(file task.File) (map[role]table, error) {
	sheets, err := attachment.ReadSheets(file)
	tables := map[role]table{}
	for _, sheet := range sheets {
		if t, ok := tableOf(sheet.Table); ok {
			if _, twice := tables[t.role]; twice {
				return nil, exam.BadTable("exam/3-read.table-twice", task.Args{"Table": t.role.words()})
			}
			tables[t.role] = t
		}
	}
	return tables, err
}

// findBase reads a workbook, or three files of one table each, as .csv needs. Of those the latest count.
func findBase(in task.Input) (base, exam.Source, error) {
	loose := map[role]table{}
	if files, err := attachment.UnpackFor(3, in.Files); err == nil && len(files) > 1 {
		for _, file := range slices.Backward(files) {
			tables, _ := tablesIn(file) // FindData names the fault
			if len(tables) > 1 || len(loose) == 3 {
				break
			}
			for r, t := range tables {
				if _, later := loose[r]; !later {
					loose[r] = t
				}
			}
		}
	}
	if len(loose) > 1 {
		b, err := join(loose)
		return b, exam.Source{}, err
	}
	return exam.FindData(3, in, func(file task.File) []exam.Found[base] {
		tables, err := tablesIn(file)
		var b base
		if err == nil {
			b, err = join(tables)
		}
		return []exam.Found[base]{{Data: b, Err: err, Size: len(tables[movesRole].Table)}}
	})
}
