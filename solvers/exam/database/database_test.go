package database

import (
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
	{Answer: "M2", Texts: []string{"Какой магазин продал больше всего килограммов зелёного чая? В ответе запишите ID магазина."}},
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
