package media

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"egebot/solvers/exam/examtest"
	"egebot/solvers/task"
)

const (
	icon   = "Рисунок размером 64 на 96 пикселей "
	speech = "Лекцию записали в формате стерео с частотой дискретизации 16 кГц и глубиной кодирования 16 бит. "
)

var cases = []examtest.Case{
	{Answer: "256", Texts: []string{
		icon + "занимает не более 6 Кбайт. Найдите наибольшее число цветов в палитре.",
		"Под картинку 96×64 пикселя выделили 6 Кб. Сколько цветов можно использовать?",
	}},
	{Answer: "3", Texts: []string{icon + "использует палитру из 10 цветов. Сколько Кбайт занимает рисунок?"}},
	{Answer: "64", Texts: []string{
		icon + "занимает не более 6 Кбайт. Ещё 2 бита на пиксель отводится на прозрачность. Найдите наибольшее число цветов в палитре.",
	}},
	{Answer: "4", Texts: []string{
		icon + "использует 256 цветов. Его сжали на 50%, а затем к нему добавили заголовок размером 1 Кбайт. Сколько Кбайт занимает файл?",
	}},
	{Answer: "3750", Texts: []string{
		speech + "Запись длится 1 минуту. Найдите размер файла в Кбайтах.",
		speech + "Длительность — 60 с. Сколько килобайт занимает запись?",
	}},
	{Answer: "16", Texts: []string{speech + "Размер файла равен 1 Мбайт. Найдите длительность записи в секундах. Ответ округлите вниз."}},
	{Answer: "32", Texts: []string{
		icon + "использует 16 цветов. Скорость передачи 8192 бит/с. Время передачи не более 98 секунд. Найдите наибольшее число рисунков.",
	}},
	{Answer: "1024", Texts: []string{
		icon + "сжали на 20%. На один файл отведено 6 Кбайт. Найдите наибольшее число цветов в палитре.",
		"Размер изображения 64×96 пикселей. Исходный файл на 25% больше сжатого. Сжатый файл занимает 6 Кбайт. Найдите наибольшее число цветов.",
	}},
	{Answer: "45", Texts: []string{
		"Песню записали в формате моно. Размер файла 30 Мбайт. Затем её записали повторно в формате стерео с разрешением в 3 раза выше " +
			"и частотой дискретизации в 4 раза меньше. Найдите размер файла в Мбайт.",
	}},
	{Answer: "15", Texts: []string{
		"Лена вернулась из похода. Она прислала 5 снимков размером 64 на 96 точек, в каждом из которых 16 цветов. " +
			"Сколько Кбайт занимают все снимки?",
	}},
	{Answer: "8", Texts: []string{
		"Аудиопоток в формате моно с частотой 8 кГц передают со скоростью 70000 бит/с. Какова наибольшая глубина кодирования?",
	}},
	{Answer: "24", Texts: []string{
		"Оба варианта записаны в формате моно. Вариант А имеет частоту 32 кГц, вариант Б — частоту 16 кГц. В варианте Б применили сжатие, " +
			"уменьшающее размер файла в 3 раза. Объём файла варианта Б равен 4 Мбайт. Найдите объём файла для варианта А в Мбайтах.",
	}},
	{Answer: "3", Texts: []string{icon + "использует 64 цвета. Палитру сократили до 4 цветов. Во сколько раз уменьшился объём рисунка?"}},
	{Answer: "64", Texts: []string{"После преобразования рисунка в 4 цвета его объём уменьшился втрое. Сколько цветов было сначала?"}},
	{Answer: "6", Texts: []string{
		"Камера передаёт 10 снимков в секунду с глубиной цвета 8 бит. Новая камера делает снимки с глубиной цвета 12 бит. " +
			"Сколько снимков в секунду она сможет передать?",
	}},
	{Refusal: "unclear", Texts: []string{
		icon + "использует 16 цветов. В пакете 5 рисунков. Пакет имеет заголовок размером 1 Кбайт. Сколько Кбайт занимает пакет?",
		icon + "использует 16 цветов. Данные не сжимаются. Сжатый файл на 25% меньше исходного. Сколько Кбайт занимает файл?",
		icon + "использует 16 цветов. Его сжали на 25%. Сколько Кбайт занимает рисунок без сжатия?",
	}},
	{Refusal: "unused", Texts: []string{icon + "использует 16 цветов. Время съёмки 5 минут. Сколько Кбайт занимает рисунок?"}},
	{Refusal: "unclear", Texts: []string{
		"Видео имеет разрешение 64×48 пикселей, глубину цвета 8 бит и частоту 5 кадров в секунду. Длительность 9 с. Сколько байт занимает кадр?",
	}},
	{Refusal: "unread", Texts: []string{icon + "использует 16 цветов, при этом применяется шифрование. Сколько Кбайт занимает рисунок?"}},
	{Refusal: "lacks", Texts: []string{speech + "Найдите размер файла в Кбайтах."}},
	{Refusal: "fraction", Texts: []string{speech + "Запись длится 1 минуту. Найдите размер файла в Мбайтах."}},
	{Refusal: "unbounded", Texts: []string{icon + "занимает более 6 Кбайт. Найдите наибольшее число цветов в палитре."}},
	{Refusal: "huge", Texts: []string{icon + "занимает не более 6 Мбайт. Найдите наибольшее число цветов в палитре."}},
	{Refusal: "readings", Texts: []string{icon + "использует палитру из 224 цветов. Сколько Кбайт занимает рисунок?"}},
	{Refusal: "unread", Texts: []string{icon + "и две его копии занимают 6 Кбайт. Найдите наибольшее число цветов в палитре."}},
	{Refusal: "unclear", Texts: []string{
		icon + "сохранили без сжатия. На каждый пиксель отводится 16 бит, 4 бита отводится на прозрачность. " +
			"Сколько Кбайт занимает рисунок?",
	}},
}

// No number tells that these words change the size.
func TestUnknownConditions(t *testing.T) {
	const text = "%s Камера делает %s снимки %s размером 64 на 96 точек с палитрой из 16 цветов. Сколько Кбайт занимает снимок?"
	solver := New()
	story := task.Input{Text: fmt.Sprintf(text, "Олег поехал на Байкал.", "цифровые", "в парке")}
	if got := examtest.Solve(t, solver, story).Answers()[0].Value; got != "3" {
		t.Errorf("a harmless story gave %s", got)
	}
	refused := func(opening, adjective, attribute string) {
		t.Run(opening+adjective+attribute, func(t *testing.T) {
			_ = examtest.Refused(t, solver, task.Input{Text: fmt.Sprintf(text, opening, adjective, attribute)})
		})
	}
	for opening := range strings.SplitSeq("Применяется шифрование.|Работает архиватор.|Включён контроль чётности.|Поля обрезаются.|"+
		"Редактор убирает фон.|Сервер дублирует содержимое.|Диск разбит на кластеры.|Модем работает вполсилы.", "|") {
		refused(opening, "", "")
	}
	for adjective := range strings.FieldsSeq(`архивированные упакованные шифрованные монохромные двусторонние полупрозрачные уполовиненные
		стереоскопические чересстрочные двуцветные многослойные парные объёмные половинные однобитные полутоновые`) {
		refused("", adjective, "")
	}
	for attribute := range strings.SplitSeq("с маркером конца|с битом чётности|с выравниванием|"+
		"в негативе|в архиве|на зеркальные диски", "|") {
		refused("", "", attribute)
	}
}

func TestRules(t *testing.T) {
	if err := New().CheckRules(); err != nil {
		t.Fatal(err)
	}
}

func TestWordings(t *testing.T) { examtest.Wordings(t, New(), cases) }

func TestPrograms(t *testing.T) { examtest.Programs(t, New(), cases) }

func TestPractice(t *testing.T) { examtest.Generator(t, New(), 12) }

func TestMistakes(t *testing.T) {
	examtest.Mistakes(t, New(), task.Input{Text: cases[0].Texts[0]}, map[string]string{"8": "size-bits", "2": "size-eight"})
	examtest.Mistakes(t, New(), task.Input{Text: cases[4].Texts[0]}, map[string]string{"1875": slipChannels})
}

func TestPaletteAgainstTrial(t *testing.T) {
	dice, solver := rand.New(rand.NewPCG(7, 7)), New()
	for range 30 {
		side, files, cut := 50+dice.IntN(50), 2+dice.IntN(9), 1+dice.IntN(60)
		pixels := side * side * files
		room := pixels*(100-cut)/100*(2+dice.IntN(8))/8 + dice.IntN(50)
		want := 0
		for palette := 2; palette < 1<<14; palette++ {
			if pixels*bits.Len(uint(palette-1))*(100-cut) <= room*8*100 {
				want = palette
			}
		}
		text := fmt.Sprintf("Размер снимка %d на %d точек. Снимки сжимают на %d%%. Для хранения %d снимков выделено %d байт. "+
			"Найдите наибольшее число цветов.", side, side, cut, files, room)
		if got := examtest.Solve(t, solver, task.Input{Text: text}).Answers()[0].Value; got != strconv.Itoa(want) {
			t.Errorf("%s\ngave %s, want %d", text, got, want)
		}
	}
}
