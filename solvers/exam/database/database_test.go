package database

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"egebot/solvers/exam/examtest"
	"egebot/solvers/task"
)

const (
	movesText = `Учёт
Дата ID_магазина Артикул Тип_операции Количество_упаковок,_шт.
01.05.2025 M1 1 Поступление 100
02.05.2025 M1 1 Продажа 30
02.05.2025 М2 2 Поступление 50

03.05.2025 M2 2 продажа 7
03.05.2025 M3 1 Продажа 11
04.05.2025 M1 3 Поступление 20
04.05.2025 M1 4 Поступление 9
04.05.2025 M3 5 Продажа 3
04.05.2025 M3 6 Продажа 5
Итого . 25 . =235`
	goodsText = `Артикул Отдел Наименование Ед._изм Количество_в_упаковке Цена_за_упаковку Поставщик
1 Напитки Чай_чёрный грамм 250 100 Чайная_фабрика
2 Напитки Зелёный_чай кг 0,5 200 Восток
3 Сладости Печенье_к_чаю грамм 300 50 Восток
4 Молоко Сливки_10% мл 500 80 Ферма
5 Гигиена Мыло_детское грамм 100 40 Восток
6 Гигиена Крем-мыло грамм 200 60 Восток`
	shopsText = `ID_магазина Район Адрес
M1 Южный ул._Садовая,_1
M2 Южный просп._Мира,_2
M3 Северный Садовая._7`
)

func workbook(t *testing.T, moves string) task.File {
	return examtest.Workbook(t, examtest.Typed("", shopsText), examtest.Typed("", moves), examtest.Typed("", goodsText))
}

var cases = []examtest.Case{
	{Answer: "37", Texts: []string{
		"Сколько упаковок чая всех сортов продано в магазинах Южного района с 2 по 3 мая?",
		"Заголовок таблицы имеет такой вид.\nID Тип\nДата Артикул\nмагазина операции\nСколько пачек чая продано в Южном районе?",
		"Найдите общее количество проданных в Южном районе пачек товаров отдела «Напитки» за указанный период.",
	}},
	{Answer: "113", Texts: []string{"На сколько увеличилось количество упаковок чая, имеющихся в наличии в магазинах M1 и M2, за месяц?"}},
	{Answer: "11", Texts: []string{"Определите общую массу (в кг) всех видов чая, проданного в Южном районе с 01.05.2025 по 03.05.2025."}},
	{Answer: "10", Texts: []string{"Сколько кг чёрного чая продали магазины на Садовой улице? В ответе запишите целую часть числа."}},
	{Answer: "4100", Texts: []string{"Найдите выручку от продажи товаров поставщика «Чайная фабрика» в мае."}},
	{Answer: "29", Texts: []string{"Сколько упаковок сливок и печенья поступило 4 мая?"}},
	{Answer: "48", Texts: []string{"Таблица «Магазин» содержит адреса магазинов. Выясните, сколько упаковок чая продано в первой декаде мая."}},
	{Answer: "M2", Texts: []string{
		"Какой магазин продал больше всего килограммов зелёного чая? В ответе запишите ID магазина.",
		"Определите ID магазина Южного района, в который поступило чая на наибольшую сумму 2 мая.",
	}},
	{Answer: "3000", Texts: []string{
		"Какую сумму заработал на продаже чая магазин по адресу ул. Садовая, 1 за первые три дня мая?",
		"Найдите выручку, которую получили магазины Южного района на улице Садовой от продажи товаров с Чайной фабрики.",
	}},
	{Answer: "48", Texts: []string{"Сколько упаковок товаров отдела напитков продано на улицах Садовой и Мира?"}},
	{Answer: "102", Texts: []string{"На сколько больше упаковок чая поступило, чем было продано?"}},
	{Answer: "1", Texts: []string{"Упаковок чая какого сорта продано больше всего? В ответе запишите артикул."}},
	{Answer: "4400", Texts: []string{"Определите, магазины какого района получили наибольшую выручку? В ответе укажите наибольшую выручку в рублях."}},
	{Refusal: "no-report", Texts: []string{"Какой магазин продал больше всего упаковок чая?"}},
	{Refusal: "no-goods", Texts: []string{"Сколько упаковок белого чая продано?", "Сколько упаковок чая чёрного и зелёного продано?"}},
	{Refusal: "no-district", Texts: []string{"Сколько упаковок чая продано в Западном районе?"}},
	{Refusal: "no-days", Texts: []string{"Сколько упаковок чая продано 2 июня?"}},
	{Refusal: "no-flow", Texts: []string{"Найдите стоимость чая в Южном районе."}},
	{Refusal: "unmeasured", Texts: []string{"Сколько литров чая продано?"}},
	{Refusal: "which-sign", Texts: []string{"На сколько изменилось количество упаковок чая в Северном районе?"}},
}

func TestRules(t *testing.T) {
	if err := solver.CheckRules(); err != nil {
		t.Error(err)
	}
}

func TestWordings(t *testing.T) { examtest.Wordings(t, solver, cases, workbook(t, movesText)) }
func TestPrograms(t *testing.T) { examtest.Programs(t, solver, cases, workbook(t, movesText)) }
func TestPractice(t *testing.T) { examtest.Generator(t, solver, 1) }

func TestANameWithTwoSensesIsAskedAbout(t *testing.T) {
	in := task.Input{Text: "Сколько упаковок мыла всех видов продано?", Files: []task.File{workbook(t, movesText)}}
	examtest.OffersFor(t, solver, in, "3", "8")
}

func TestMistakes(t *testing.T) {
	in := task.Input{Text: "Сколько кг чая продано в Южном районе с 1 по 3 мая?", Files: []task.File{workbook(t, movesText)}}
	examtest.Mistakes(t, solver, in, map[string]string{
		"61": "3-both", "50": "3-flow", "37": "3-packs", "11000": "3-units", "7,5": "3-days", "3.5": "3-goods", "12": "",
	})
}

func TestThreeTextFilesAreOneBase(t *testing.T) {
	in := task.Input{Text: "Сколько литров сливок поступило?"}
	for _, text := range []string{goodsText, movesText, shopsText} {
		text = strings.NewReplacer("Итого . 25 . =235", "", " ", ";", "_", " ").Replace(text)
		in.Files = append(in.Files, task.File{Name: "sheet.csv", Data: []byte(text)})
	}
	// A Russian Excel saves text in Windows-1251.
	in.Files[2].Data, _ = charmap.Windows1251.NewEncoder().Bytes(in.Files[2].Data)
	if got := examtest.Solve(t, solver, in).Answers()[0].Value; got != "4,5" {
		t.Errorf("got %s", got)
	}
	in.Files = in.Files[:2]
	if refusal := examtest.Refused(t, solver, in); refusal.Missing != task.MissingFile {
		t.Errorf("two tables of three gave %v", refusal)
	}
}

func TestTextFilesAsOtherProgramsSaveThem(t *testing.T) {
	files := textFiles("1E+01", "03.05.2025;M1;1.0;Продажа;2.5E+01")
	files[0].Data = []byte("Артикул;Наименование;Цена\n1;Чаи\u0306;1E+01")
	files[1].Data = []byte("ID магазина;Район;Адрес\nM1;Южный;ул. 8 Марта 12\nM2;Южный;ул. Мира")
	in := task.Input{Text: "Найдите выручку от продажи чая.", Files: files}
	if got := examtest.Solve(t, solver, in).Answers()[0].Value; got != "250" {
		t.Errorf("got %s", got)
	}
}

func TestANameIsNotMendedIntoAKnownWord(t *testing.T) {
	files := textFiles("10", "03.05.2025;M1;1;Продажа;2")
	files[0].Data = []byte("Артикул;Наименование;Цена\n1;Горох белый в/с;10")
	in := task.Input{Text: "Найдите выручку от продажи гороха белого в/с.", Files: files}
	if got := examtest.Solve(t, solver, in).Answers()[0].Value; got != "20" {
		t.Errorf("got %s", got)
	}
}

func TestFaultyRowsAreNamed(t *testing.T) {
	for key, row := range map[string]string{
		"not-date": "вчера M1 1 Продажа 1", "no-key": "01.05.2025 M9 1 Продажа 1",
		"not-flow": "01.05.2025 M1 1 Возврат 1", "not-count": "01.05.2025 M1 1 Продажа много",
	} {
		in := task.Input{Text: cases[0].Texts[0], Files: []task.File{workbook(t, movesText+"\n"+row)}}
		if got := examtest.Refused(t, solver, in).Reason.Key; got != "exam/3-read."+key {
			t.Errorf("want %s, got %s", key, got)
		}
	}
}

// textFiles makes a base of one product, whose price is given, and of the rows of its movements.
func textFiles(price string, rows ...string) []task.File {
	var files []task.File
	for _, text := range []string{
		"Артикул;Наименование;Цена\n1;Чай;" + price, "ID магазина;Район\nM1;Южный",
		"Дата;ID магазина;Артикул;Тип операции;Количество упаковок\n" + strings.Join(rows, "\n"),
	} {
		files = append(files, task.File{Name: "sheet.csv", Data: []byte(text)})
	}
	return files
}

func TestCellsAsSpreadsheetsWriteThem(t *testing.T) {
	const text, sale = "Найдите выручку от продажи чая 3 мая.", ";M1;1;Продажа;"
	for _, c := range []struct{ third, later, packs, price string }{
		{"03/05/2025", "14/05/2025", "1250", "1 000"}, {"5/3/25", "5/14/25", "1 250", "1,000.00"}, {"45780", "45791", "1,250", "1000"},
		{"3 мая 2025 г.", "14.май.25", "1250", "1\u00a0000,00"}, {"3-May-25", "May 14, 2025", "1250", "1000"},
		{"2025/05/03", "2025.05.14", "1250", "1000"},
	} {
		in := task.Input{Text: text, Files: textFiles(c.price, "день;код;код;вид;шт.", c.third+sale+c.packs, c.later+sale+"7")}
		if got := examtest.Solve(t, solver, in).Answers()[0].Value; got != "1250000" {
			t.Errorf("%v gave %s", c, got)
		}
	}
	for key, files := range map[string][]task.File{
		"day-or-month": textFiles("10", "03/05/2025"+sale+"1"), "comma": textFiles("1,200", "03.05.2025"+sale+"1"),
	} {
		if got := examtest.Refused(t, solver, task.Input{Text: text, Files: files}).Reason.Key; got != "exam/3-read."+key {
			t.Errorf("want %s, got %s", key, got)
		}
	}
}

func TestAgainstAPlainLoop(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 3))
	prices, grams := [...]int{1: 100, 2: 200}, [...]int{1: 250, 2: 500}
	for range 15 {
		from, to := 1+dice.IntN(4), 5+dice.IntN(5)
		moves := "Дата ID_магазина Артикул Тип_операции Количество_упаковок"
		var revenue, weight, stock int
		for i := range 90 {
			day, shop, article, count, isSale := 1+i%9, 1+dice.IntN(3), 1+dice.IntN(4), dice.IntN(50), dice.IntN(2) == 0
			moves += fmt.Sprintf("\n%02d.05.2025 M%d %d %s %d", day, shop, article,
				map[bool]string{true: "Продажа", false: "Поступление"}[isSale], count)
			switch {
			case day < from || day > to || shop == 3 || article > 2:
			case isSale:
				revenue, stock = revenue+count*prices[article], stock-count
			default:
				weight, stock = weight+count*grams[article], stock+count
			}
		}
		for question, want := range map[string]int{
			"Найдите выручку от продажи": revenue, "Сколько граммов поступило": weight, "На сколько увеличилось количество упаковок": stock,
		} {
			text := fmt.Sprintf("%s чая всех сортов в Южном районе с %d по %d мая.", question, from, to)
			in := task.Input{Text: text, Files: []task.File{workbook(t, moves)}}
			if got := examtest.Solve(t, solver, in).Answers()[0].Value; got != strconv.Itoa(want) {
				t.Errorf("%s: got %s, want %d", text, got, want)
			}
		}
	}
}
