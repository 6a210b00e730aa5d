package database

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"egebot/solvers/attachment/xlsx"
	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// practiceGoods are things in several kinds. Asked is the genitive.
var practiceGoods = []struct {
	asked, department, unit string
	names                   []string
}{
	{"чая", "Напитки", "грамм", []string{"Чай с бергамотом", "Чай травяной", "Зелёный чай"}},
	{"сока", "Напитки", "мл", []string{"Сок томатный", "Сок вишнёвый", "Берёзовый сок"}},
	{"морса", "Напитки", "мл", []string{"Морс брусничный", "Морс облепиховый"}},
	{"варенья", "Сладости", "грамм", []string{"Варенье из малины", "Варенье сливовое"}},
	{"халвы", "Сладости", "грамм", []string{"Халва кунжутная", "Халва с изюмом", "Халва арахисовая"}},
	{"изюма", "Сухофрукты", "грамм", []string{"Изюм светлый", "Изюм тёмный"}},
}

var (
	practiceDistricts = []string{"Озёрный", "Вокзальный", "Нагорный"}
	practiceStreets   = []string{"Садовая", "Речная", "Парковая", "Школьная"}
)

// Generate asks for packs in a district at level 1, for a mass, a volume or a change
// of stock at level 2, and at level 3 for money or a change of mass on a street.
func (Solver) Generate(_ context.Context, order task.Order) (task.Exercise, error) {
	dice := exam.Dice(order)
	thing, start := exam.Pick(dice, practiceGoods...), date{2026, exam.Between(dice, 3, 11), 1}
	lastDay := 6 * order.Level
	q := query{measure: packs, flow: exam.Pick(dice, received, sold), goods: thing.asked, allKinds: true}
	q.districts = []string{exam.Pick(dice, practiceDistricts...)}
	q.period.From = date{0, start.Month, exam.Between(dice, 2, lastDay/2)}
	q.period.To = date{0, start.Month, exam.Between(dice, lastDay/2+1, lastDay-1)}
	large := kilograms
	if unitOf(thing.unit) == millilitres {
		large = litres
	}
	switch other := dice.IntN(3) == 0; {
	case order.Level == 2 && other:
		q.flow = grown
	case order.Level == 2:
		q.measure, q.rounding = large, down
	case order.Level > 2:
		q.districts, q.measure = nil, roubles
		q.streets = streets{Kind: "улица", Names: []string{exam.Pick(dice, practiceStreets...)}}
		if other {
			q.measure, q.flow, q.rounding = large, grown, down
		}
	}
	goods, shops := goodsSheet(dice), shopsSheet(dice, 2+3*order.Level)
	data, err := xlsx.Write(movesSheet(dice, start, lastDay, len(goods.Rows)-1, len(shops.Rows)-1), goods, shops)
	name := exam.FileName(dice, "3", "xlsx")
	statement := task.Say("exam/3-read.practice", task.Args{"Name": name, "Asks": q.Asks()})
	return task.Exercise{Statement: statement, Files: []task.File{{Name: name, Data: data}}}, err
}

func sheet(name string, titles ...string) xlsx.Sheet {
	s := xlsx.Sheet{Name: name, Rows: make([][]xlsx.Cell, 1)}
	for _, title := range titles {
		s.Rows[0], s.Widths = append(s.Rows[0], xlsx.Heading(title)), append(s.Widths, 20)
	}
	return s
}

func goodsSheet(dice *rand.Rand) xlsx.Sheet {
	s := sheet("Товар", "Артикул", "Отдел", "Наименование товара", "Ед. изм.", "Количество в упаковке", "Цена за упаковку")
	for _, thing := range practiceGoods {
		for _, name := range thing.names {
			s.Rows = append(s.Rows, []xlsx.Cell{
				xlsx.Number(len(s.Rows)), xlsx.Text(thing.department), xlsx.Text(name), xlsx.Text(thing.unit),
				xlsx.Number(exam.Pick(dice, 200, 250, 400, 500, 750)), xlsx.Number(exam.Between(dice, 60, 390)),
			})
		}
	}
	return s
}

func shopsSheet(dice *rand.Rand, count int) xlsx.Sheet {
	s := sheet("Магазин", "ID магазина", "Район", "Адрес")
	for i, n := range dice.Perm(count) {
		address := fmt.Sprintf("ул. %s, %d", practiceStreets[n%len(practiceStreets)], exam.Between(dice, 1, 60))
		district := practiceDistricts[n%len(practiceDistricts)]
		s.Rows = append(s.Rows, []xlsx.Cell{xlsx.Text(fmt.Sprint("M", i+1)), xlsx.Text(district), xlsx.Text(address)})
	}
	return s
}

// movesSheet sells less than was delivered on the same day, so that every stock grows.
func movesSheet(dice *rand.Rand, start date, days, goods, shops int) xlsx.Sheet {
	s := sheet("Движение товаров", "ID операции", "Дата", "ID магазина", "Артикул", "Количество упаковок, шт.", "Тип операции")
	for d := range days {
		on := xlsx.Day(time.Date(start.Year, time.Month(start.Month), start.Day+d, 0, 0, 0, 0, time.UTC))
		for _, n := range dice.Perm(goods * shops)[:goods*shops/2] {
			shop, article, delivered := xlsx.Text(fmt.Sprint("M", n%shops+1)), xlsx.Number(n/shops+1), 10*exam.Between(dice, 5, 30)
			for _, last := range [][]xlsx.Cell{
				{xlsx.Number(delivered), xlsx.Text("Поступление")},
				{xlsx.Number(exam.Between(dice, 5, delivered-1)), xlsx.Text("Продажа")},
			} {
				s.Rows = append(s.Rows, append([]xlsx.Cell{xlsx.Number(len(s.Rows)), on, shop, article}, last...))
			}
		}
	}
	return s
}
