package recognise

import (
	"slices"
	"strings"
	"testing"

	"egebot/solvers/task"
)

var statements = []struct{ topic, text string }{
	{"1", "Дана схема дорог в виде графа и таблица их длин. Найдите длину дороги из пункта Б в пункт Д."},
	{"2", "Ученик не дописал таблицу истинности функции F. Какая переменная стоит в каждом столбце?"},
	{"3", "В файле дан фрагмент базы данных о складах. Найдите выручку за период с 3 по 9 мая."},
	{"4", "Пять букв закодированы так, что выполнено условие Фано. Найдите самый короткий код буквы Ю."},
	{"5", "Автомат получает число N и строит из него новое число R: справа дописывает две цифры."},
	{"6", "Черепаха выполнила: Повтори 5 [Вперёд 9 Направо 72]. Сколько целых точек внутри фигуры?"},
	{"7", "Снимок 800 на 600 пикселей занимает 300 Кбайт. Сколько цветов может быть в палитре?"},
	{"7", "Песню записали в стерео с частотой дискретизации 32 кГц. Найдите размер файла."},
	{"8", "Оля составляет пятибуквенные слова из букв С, О, Н. Сколько таких слов с одной гласной?"},
	{"8", "Найдите количество шестизначных чисел в девятеричной системе счисления, в записи которых нуль не стоит рядом с цифрой 4."},
	{"8", "Найдите количество 14-ричных четырёхзначных чисел, в записи которых ровно две цифры с числовым значением больше 9."},
	{"9", "В каждой строке электронной таблицы пять чисел. Найдите количество строк без повторов."},
	{"10", "Сколько раз в тексте повести встречается слово «сад»? Сноски не считайте."},
	{"11", "Пароль из 14 знаков кодируют посимвольно. Сколько байт нужно для хранения 70 паролей?"},
	{"11", "На знак тратят минимальное целое число бит, одинаковое для всех символов. Сколько байт займёт письмо?"},
	{"12", "Головка машины Тьюринга стоит слева от 300 единиц. Сколько нулей окажется на ленте?"},
	{"12", "ПОКА нашлось (55) заменить (55, 3) КОНЕЦ ПОКА. Что выйдет из сорока пятёрок?"},
	{"13", "Узел имеет IP-адрес 10.4.7.9 и маску 255.255.252.0. Сколько адресов в его сети?"},
	{"13", "По дорогам можно ехать только по стрелкам. Сколько есть путей из города А в город Л?"},
	{"14", "Сколько единиц в двоичной записи значения выражения 4^90 + 2^33 - 9?"},
	{"14", "Найдите количество цифр с чётным значением в 25-ричной записи числа, заданного выражением 5^90 - 7."},
	{"14", "Сколько единиц в двоичной записи числа 4^90 + 2^33 - 9?"},
	{"15", "Для какого наименьшего A формула (x > 7) ∨ (x < A) тождественно истинна?"},
	{"16", "Функция задана соотношениями: F(1) = 2, F(n) = F(n - 1) + n при n > 1. Найдите F(70)."},
	{"17", "В файле дана последовательность целых чисел. Найдите количество пар соседей с чётной суммой."},
	{"18", "Робот ходит по клеткам вправо и вниз и собирает монеты. Найдите наибольшую сумму."},
	{"19", "Петя и Ваня по очереди добавляют камни в кучу. У кого есть выигрышная стратегия?"},
	{"22", "Процессы идут параллельно, но процесс может зависеть от других. Найдите время работы всех процессов."},
	{"23", "Исполнитель умеет прибавить 2 и умножить на 3. Сколько есть программ, переводящих 1 в 41?"},
	{"24", "Текстовый файл состоит из букв X, Y, Z. Найдите длину самой длинной цепочки без Z."},
	{"25", "Найдите пять первых чисел больше 90000 с тремя простыми делителями и запишите в порядке возрастания."},
	{"26", "В первой строке входного файла дано число заявок, в следующих N строках их начала и концы."},
	{"27", "Частицы разбиты по энергии на три кластера. Найдите центр каждого кластера."},
	{"27", "Даны два входных файла с длинными рядами чисел. Найдите наибольшую сумму, кратную 43."},
}

func guess(text string) []task.Guess { return Guesses(task.Input{Text: text}) }

func TestStatementsAreSureDespiteDamage(t *testing.T) {
	damages := map[string]func(string) string{
		"none":         strings.Clone,
		"capitals":     strings.ToUpper,
		"Latin twins":  strings.NewReplacer("о", "o", "с", "c", "а", "a", "ё", "е").Replace,
		"soft hyphens": strings.NewReplacer("ро", "ро\u00ad", "ст", "с\u00adт").Replace,
		"line breaks":  strings.NewReplacer(" ", "\r\n", "сл", "с-\nл").Replace,
		"wrong number": func(text string) string { return "Задание 20. " + text },
	}
	for name, damage := range damages {
		for _, each := range statements {
			got := guess(damage(each.text))
			if len(got) == 0 || got[0].Topic != each.topic || got[0].Score < task.Sure || got[0].Score > maxScore ||
				len(got) > 1 && got[0].Score-got[1].Score < 0.1 {
				t.Errorf("%s: %q gave %v, want a sure %s", name, each.text, got, each.topic)
			}
		}
	}
}

func TestUnclearTextIsOnlyOffered(t *testing.T) {
	for text, want := range map[string][]string{
		"Там было что-то про электронную таблицу, точнее не помню":   {"9"},
		"Мне задали задачу про условие Фано или про машину Тьюринга": {"4", "12"},
	} {
		var topics []string
		for _, each := range guess(text) {
			topics = append(topics, each.Topic)
			if each.Score >= task.Sure {
				t.Errorf("%q is surely %s", text, each.Topic)
			}
		}
		if !slices.Equal(topics, want) {
			t.Errorf("%q gave %v, want %v", text, topics, want)
		}
	}
}

func TestOtherTextGetsNothing(t *testing.T) {
	for _, text := range []string{
		"", "17", "3 4 5 6 7 8 9 10", "Задание 13", "что такое условие Фано вообще",
		"Привет! Как дела, поможешь мне сегодня с домашней работой?",
	} {
		if got := guess(text); got != nil {
			t.Errorf("%q gave %v", text, got)
		}
	}
}

func TestOnlyTheStartIsRead(t *testing.T) {
	const text = "найдите код по известному условию фано"
	padding := strings.Repeat(" ", maxBytes-len(text))
	if guess(padding+text) == nil || guess(padding+" "+text) != nil {
		t.Errorf("the text is not cut at %d bytes", maxBytes)
	}
}

func TestEverySpellingCanMatch(t *testing.T) {
	for _, topic := range table {
		for _, clue := range topic.clues {
			for _, choice := range parsePhrase(clue.phrase) {
				for _, spelling := range choice.spellings {
					stem := strings.TrimSuffix(spelling, "*")
					if got := words(stem); !slices.Equal(got, []string{stem}) {
						t.Errorf("task %s: %q is read as %q", topic.name, spelling, got)
					}
				}
			}
		}
	}
}

func FuzzGuesses(f *testing.F) {
	for _, each := range statements {
		f.Add(each.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, each := range guess(text) {
			if each.Score <= 0 || each.Score > maxScore {
				t.Errorf("%q gave %v", text, each)
			}
		}
	})
}
