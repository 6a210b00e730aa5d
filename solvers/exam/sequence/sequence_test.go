package sequence

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"egebot/solvers/exam/examtest"
	"egebot/solvers/task"
)

// sample is short and dense, so that every small change of a rule shows.
var sample = func() []int64 {
	dice := rand.New(rand.NewPCG(1, 7))
	numbers := make([]int64, 600)
	for i := range numbers {
		if numbers[i] = 3 + dice.Int64N(int64(math.Pow10(2+int(dice.Int64N(3))))); dice.IntN(3) == 0 {
			numbers[i] = -numbers[i]
		}
	}
	return numbers
}()

func fileOf(numbers []int64) task.File { return task.File{Name: "17.txt", Data: column(numbers)} }

func abs(x int64) int64 { return max(x, -x) }

func pairs(condition string) string {
	return "Найдите количество пар, в которых " + condition + ". В ответе запишите количество пар и наибольшую сумму пары."
}

func triples(condition string) string {
	return strings.NewReplacer("количество пар", "количество троек", "сумму пары", "сумму тройки").Replace(pairs(condition))
}

func reporting(report string) string {
	return "Сколько троек, в которых все числа отрицательны? В ответе запишите " + report + "."
}

type (
	list []int64
	test func(int64) bool
)

func (l list) where(t test) list {
	return slices.DeleteFunc(slices.Clone(l), func(x int64) bool { return !t(x) })
}
func (l list) count(t test) int { return len(l.where(t)) }
func (l list) max() int64       { return slices.Max(l) }
func (l list) min() int64       { return slices.Min(l) }

func (l list) sum() (total int64) {
	for _, x := range l {
		total += x
	}
	return total
}

func ends(digits string) test {
	return func(x int64) bool { return strings.HasSuffix(fmt.Sprint(x), digits) }
}
func wide(n int) test       { return func(x int64) bool { return len(fmt.Sprint(abs(x))) == n } }
func by(n int64) test       { return func(x int64) bool { return x%n == 0 } }
func negative(x int64) bool { return x < 0 }
func positive(x int64) bool { return x > 0 }

// figures gives the sums of the sample's windows that pass.
func figures(width int, passes func(list) bool, figure func(list) int64) (found list) {
	for i := range len(sample) - width + 1 {
		if w := list(sample[i : i+width]); passes(w) {
			found = append(found, figure(w))
		}
	}
	return found
}

func meaning(width int, passes func(w list) bool, texts ...string) examtest.Case {
	for i, text := range texts {
		if texts[i] = pairs(text); width == 3 {
			texts[i] = triples(text)
		}
	}
	sums := figures(width, passes, list.sum)
	return examtest.Case{Answer: fmt.Sprint(len(sums), sums.max()), Texts: texts}
}

// wordings pair each wording with its meaning, written out by itself.
func wordings() []examtest.Case {
	all := list(sample)
	sevens, short := all.where(ends("7")), all.where(wide(2))
	least := all.where(positive).min()
	negatives := func(w list) bool { return w.max() < 0 }
	sums, products := figures(3, negatives, list.sum), figures(3, negatives, func(w list) int64 { return w.max() * w.min() })
	return []examtest.Case{
		meaning(2, func(w list) bool { return abs(w[0]-w[1]) <= 40 }, "числа отличаются не более чем на 40"),
		meaning(2, func(w list) bool { return (w[0]%4 == 0) != (w[1]%4 == 0) }, "одно число делится на 4, а второе не делится"),
		meaning(3, func(w list) bool { return w.count(ends("7")) == 2 },
			"два числа оканчиваются на 7, а третье — нет", "ровно два значения оканчиваются на 7, а оставшееся не оканчивается на 7"),
		meaning(3, func(w list) bool { return w.count(ends("7")) == 1 }, "одно число оканчивается на 7 в десятичной записи, а остальные — нет"),
		meaning(2, func(w list) bool { return w.sum() > all.where(ends("7")).max() },
			"значение суммы больше максимума среди чисел файла, последняя цифра которых 7"),
		meaning(2, func(w list) bool { return w.min()%3 == 0 }, "меньшее число делится на 3"),
		meaning(2, func(w list) bool { return w[0] > w[1] }, "первое число больше второго"),
		meaning(3, func(w list) bool { return w[1] > max(w[0], w[2]) }, "средний элемент больше обоих соседних"),
		meaning(3, func(w list) bool { return w[0]+w[2] < w[1] }, "сумма крайних элементов меньше центрального элемента"),
		meaning(2, func(w list) bool { return w[0]%w[1] == 0 || w[1]%w[0] == 0 }, "одно из чисел делится на другое"),
		meaning(2, func(w list) bool { return w.sum() >= 10 && fmt.Sprint(w.sum())[0] == '1' }, "сумма удовлетворяет маске «1?*»"),
		meaning(2, func(w list) bool { return w.sum() < all.where(ends("05")).max() },
			"сумма меньше наибольшего элемента файла, две последние цифры которого равны 05"),
		meaning(2, func(w list) bool { return w.count(ends("7")) == 1 },
			"только одно число оканчивается на 7", "запись ровно одного из двух элементов заканчивается цифрой 7",
			"ровно у одного числа последняя цифра равна семи", "есть лишь одно число, оканчивающееся на 7",
			"один из элементов кончается на 7, а другой не оканчивается на 7", "одно из чисел оканчивается на 7, а второе — нет"),
		meaning(2, func(w list) bool { return w.count(ends("3"))+w.count(ends("18")) > 0 }, "хотя бы одно число оканчивается на 3 или 18"),
		meaning(2, func(w list) bool { return w.count(by(15)) > 0 }, "хотя бы одно число делится на 3 и на 5"),
		meaning(2, func(w list) bool { return max(abs(w[0]), abs(w[1])) < 50 },
			"модуль каждого числа меньше 50", "квадраты обоих чисел меньше 2500", "оба числа по модулю меньше 50"),
		meaning(2, func(w list) bool { return abs(w[0]*w[0]-w[1]*w[1]) < 900 }, "модуль разности квадратов чисел меньше 900"),
		meaning(3, func(w list) bool { return w.count(wide(3)) >= 2 },
			"хотя бы два из трёх чисел трёхзначные", "более одного трёхзначного числа", "не менее 2 элементов состоят из трёх цифр",
			"количество 3-значных чисел в тройке больше 1", "не более одного числа имеет отличное от 3 количество разрядов"),
		meaning(3, func(w list) bool { return w.count(by(3)) == 0 },
			"нет чисел, кратных трём", "ни одно из чисел не делится на 3", "каждый элемент некратен 3", "все три числа не делятся нацело на 3"),
		meaning(2, func(w list) bool { return w.count(ends("05")) > 0 }, "хотя бы одно число оканчивается на 05"),
		meaning(2, func(w list) bool { return w.count(func(x int64) bool { return wide(2)(x) && x%5 == 0 }) > 0 },
			"хотя бы одно двузначное число делится на 5", "хотя бы один элемент кратен 5 и является двузначным", "есть двузначное число, которое делится на 5"),
		meaning(2, func(w list) bool { return w.count(wide(2)) > 0 && w.count(by(5)) > 0 },
			"хотя бы одно число двузначное и хотя бы одно кратно 5", "выполнены условия:\n1) есть двузначное число;\n2) есть число, кратное 5"),
		meaning(2, func(w list) bool { return w.count(func(x int64) bool { return x%5 == 0 || x%7 == 0 }) == 2 },
			"оба числа делятся на 5 или делятся на 7", "оба числа делятся на 5 или на 7"),
		meaning(3, func(w list) bool {
			return w.count(wide(4)) > 0 && w.count(wide(4)) < 3 && w.count(by(5)) > w.count(by(7))
		},
			"есть четырёхзначные числа, но не все числа четырёхзначные, и больше чисел, кратных 5, чем чисел, кратных 7"),
		meaning(2, func(w list) bool { return w.sum() <= sevens.max() },
			"сумма не превосходит наибольший элемент файла, оканчивающийся на 7",
			"сумма элементов пары не больше, чем максимальное из чисел последовательности, запись которых заканчивается цифрой 7"),
		meaning(2, func(w list) bool { return w[0]*w[0]+w[1]*w[1] < short.min()*short.min() },
			"сумма квадратов чисел меньше квадрата наименьшего двузначного элемента"),
		meaning(2, func(w list) bool { return w.sum() > sevens.where(wide(3)).max() && w.sum()%2 == 0 },
			"их сумма больше наибольшего трёхзначного числа в файле, оканчивающегося на 7, и делится на 2",
			"сумма чётна, а сумма пары больше наибольшего элемента файла, который оканчивается на 7 и является трёхзначным"),
		meaning(2, func(w list) bool { return (w[0]-w[1])%least == 0 },
			"разность элементов кратна наименьшему положительному числу в файле",
			"числа отличаются на величину, кратную минимальному натуральному элементу"),
		meaning(2, func(w list) bool { return abs(w.sum()) < short.max()-short.min() },
			"модуль суммы меньше разности наибольшего и наименьшего двузначных чисел в файле",
			"абсолютная величина суммы меньше разности максимального двузначного и минимального двузначного элементов последовательности"),
		meaning(2, func(w list) bool { return w.min() > 0 && w[0]%9+w[1]%9 == least },
			"оба числа положительны, а сумма остатков от деления чисел на 9 равна наименьшему положительному элементу"),
		meaning(2, func(w list) bool { return w.min() > 0 && (w[0]%9 == least || w[1]%9 == least) },
			"оба числа положительны, а остаток от деления хотя бы одного из них на 9 равен наименьшему положительному элементу"),
		meaning(2, func(w list) bool { return w.min()*int64(len(sevens)) > sevens.sum() },
			"оба числа больше среднего арифметического всех чисел файла, оканчивающихся на 7"),
		meaning(2, func(w list) bool { return w.min() > short.max() }, "оба числа больше любого двузначного числа в файле"),
		meaning(2, func(w list) bool { return w.max() < int64(all.count(by(4))) }, "большее из двух чисел меньше количества чисел в файле, кратных 4"),
		meaning(3, func(w list) bool { return (w.min() > 0 || w.max() < 0) && w.sum()-w.min() > 50 },
			"все числа одного знака, причём сумма двух наибольших чисел больше 50"),
		meaning(2, func(w list) bool { return (w[0]+w[1])%2 != 0 && w[0]*w[1] < 0 }, "числа разной чётности, и элементы имеют разные знаки"),
		meaning(2, func(w list) bool { return w.count(negative) > 0 && abs(w[0])%10 == abs(w[1])%10 },
			"есть отрицательное число, а числа оканчиваются одинаковой цифрой"),
		meaning(2, func(w list) bool {
			return w.count(func(x int64) bool { return strings.TrimLeft(fmt.Sprint(x), "-")[0] == '6' }) > 0
		},
			"хотя бы одно число начинается с цифры 6"),
		meaning(2, func(w list) bool {
			return w.count(func(x int64) bool { return wide(2)(x) && abs(x)/10+abs(x)%10 == 9 }) > 0
		},
			"есть двузначное число, у которого сумма цифр равна 9"),
		meaning(2, func(w list) bool { return w.min() >= 20 && w.max() <= 400 },
			"оба числа принадлежат отрезку [20; 400]", "каждое число лежит в диапазоне от 20 до 400 включительно"),
		meaning(2, func(w list) bool { return w.count(func(x int64) bool { return x < -50 || x > 50 }) == 1 },
			"одно и только одно число не принадлежит отрезку [-50; 50]"),
		meaning(2, func(w list) bool { return w.count(by(3))+w.count(by(4)) == 0 }, "оба числа не делятся ни на 3, ни на 4"),
		meaning(2, func(w list) bool { return w[0]*w[1] < 0 },
			"есть и положительное, и отрицательное число", "одно число положительное, а другое отрицательное"),
		meaning(2, func(w list) bool { return abs(w[0])%10 == abs(w[1])%10 }, "последние цифры чисел совпадают"),
		meaning(3, func(w list) bool { return w.count(by(2)) > 1 },
			"количество чётных чисел больше количества нечётных", "чётных чисел больше, чем нечётных", "минимум два числа чётные",
			"среди трёх чисел максимум одно нечётное"),
		meaning(3, func(w list) bool { return w.count(by(3)) > w.count(by(4)) }, "больше чисел, кратных 3, чем кратных 4"),
		meaning(2, func(w list) bool { return abs(w.sum()) < 3*short.max() }, "сумма по модулю меньше утроенного наибольшего двузначного элемента"),
		meaning(2, func(w list) bool { return w.sum() < least*least*least }, "сумма меньше куба наименьшего положительного элемента"),
		meaning(2, func(w list) bool { return w.max() < sevens.where(wide(2)).max() },
			"оба числа меньше наибольшего из двузначных оканчивающихся на 7 чисел файла",
			"оба числа меньше наибольшего двузначного числа в файле с последней цифрой 7",
			"оба числа меньше наибольшего двузначного числа в файле, модуль которого оканчивается на 7",
			"оба числа меньше наибольшего оканчивающегося на 7 элемента файла, у которого две цифры"),
		meaning(2, func(w list) bool { return w.count(func(x int64) bool { return wide(3)(x) && x%least == 0 }) > 0 },
			"хотя бы один элемент является трёхзначным числом, кратным наименьшему положительному элементу"),
		meaning(2, func(w list) bool { return w.min() > 0 && (w[0]%7 == least%7 || w[1]%7 == least%7) },
			"оба числа положительны, и хотя бы одно даёт тот же остаток при делении на 7, что и наименьший положительный элемент",
			fmt.Sprint("оба числа положительны, и хотя бы один из остатков от деления чисел на 7 равен ", least%7),
			fmt.Sprint("оба числа положительны, и хотя бы для одного числа остаток от деления на 7 равен ", least%7)),
		{Answer: meaning(2, func(w list) bool { return w.sum() > short.max() }).Answer, Texts: []string{
			pairs("сумма больше наибольшего двузначного элемента. Найдите также максимальную из сумм таких пар"),
			"Пусть M — наибольшее двузначное число в файле. " + pairs("сумма больше M"),
			"Обозначим через K наибольший двузначный элемент. " + pairs("сумма превышает число K"),
			"В файле хранятся целые числа, по одному числу в строке, значения которых лежат в пределах от -10^4 до 10^4. " +
				"Пара — это два числа, которые стоят друг за другом. Найдите все пары, в которых сумма больше наибольшего двузначного элемента. " +
				"Запишите два целых числа, разделив их пробелом: их количество и наибольшее значение среди сумм.",
		}},

		{Answer: fmt.Sprint(len(sums), figures(3, negatives, list.max).max()), Texts: []string{
			reporting("количество троек, удовлетворяющих условию, и наибольшее из чисел, входящих в эти тройки"),
		}},
		meaning(2, func(w list) bool { return w.min() > 0 && (w[0]%50 == least || w[1]%50 == least) },
			"оба числа положительны, и хотя бы одно при делении на 50 даёт остаток, равный наименьшему положительному элементу"),
		meaning(2, func(w list) bool { return w.count(ends(fmt.Sprint(all.max()%10))) == 1 },
			"ровно одно число имеет такую же последнюю цифру, как и наибольший элемент файла"),
		{Answer: fmt.Sprint(len(sums), sums.min()), Texts: []string{
			reporting("два числа: первое — количество троек, второе — наименьшая сумма"),
			reporting("количество троек. Затем укажите наименьшую сумму в десятичной системе"),
			"В файле записано N целых чисел. Найдите количество таких троек, что все числа отрицательны. " +
				"Запишите количество троек, а также наименьшую сумму.",
		}},
		{Answer: fmt.Sprint(len(sums), abs(sums.max())), Texts: []string{reporting("количество троек, затем модуль наибольшей из сумм")}},
		{Answer: fmt.Sprint(sums.min(), len(sums)), Texts: []string{reporting("сначала наименьшую сумму, а затем количество троек")}},
		{Answer: fmt.Sprint(len(sums), products.min()), Texts: []string{reporting("число троек и наименьшее из произведений наибольшего и " +
			"наименьшего элементов тройки")}},
		{Answer: fmt.Sprint(len(sums), figures(3, negatives, list.max).sum()), Texts: []string{reporting("число троек и сумму наибольших элементов этих троек")}},

		{Refusal: "unread", Texts: []string{
			pairs("чётные числа больше, чем нечётные числа по вторникам"),
			pairs("оба числа лежат в интервале (20; 400)"),
			pairs("оба числа чётные") + " Пара — это два числа, которые стоят через одно.",
			pairs("оба числа чётные") + " Каждое число не превышает 100.",
			pairs("оба числа чётные") + " Под парой понимаются два различных элемента.",
			"В первой строке файла записано количество чисел. " + pairs("оба числа чётные"),
			reporting("два числа: второе — количество троек, первое — наименьшая сумма"),
			reporting("количество всех троек последовательности и наибольшую сумму"),
			reporting("количество троек и наибольшую сумму среди всех троек"),
		}},
		{Refusal: "senseless", Texts: []string{
			pairs("сумма больше M"),
			triples("ровно два числа чётные, а их сумма больше 100"),
			triples("разность элементов больше 5"),
			"Пусть M — наибольшее число в файле. Пусть M — наименьшее число в файле. " + pairs("сумма больше M"),
			pairs("оба числа чётные. Найдите также наименьшую из сумм"),
		}},
		{Refusal: "readings", Texts: []string{
			pairs("хотя бы одно число не делится на 3 и на 5"),
			pairs("разность элементов больше 5"),
			pairs("один из элементов кратен 3"),
		}},
		{Refusal: "conflict", Texts: []string{pairs("оба числа чётные") + " Под тройкой понимаются три соседних числа."}},
		{Refusal: "no-question", Texts: []string{"В файле 17.txt записана последовательность целых чисел."}},
		{Refusal: "no-report", Texts: []string{"Найдите количество пар, в которых оба числа чётные."}},
		{Refusal: "no-constant", Texts: []string{pairs("сумма больше наименьшего шестизначного элемента")}},
		{Refusal: "nothing", Texts: []string{pairs("оба числа шестизначные")}},
		{Refusal: "undefined", Texts: []string{pairs("сумма кратна количеству шестизначных чисел в файле")}},
	}
}

func TestRules(t *testing.T) {
	if err := New().CheckRules(); err != nil {
		t.Error(err)
	}
}

func TestBothSensesOfABareNumberAreOffered(t *testing.T) {
	in := task.Input{Text: pairs("один из элементов кратен 3"), Files: []task.File{fileOf([]int64{1, 3, 6, 2})}}
	examtest.OffersFor(t, New(), in, "2 8", "3 9")
	examtest.Wordings(t, New(), []examtest.Case{{Answer: "2 5", Texts: []string{in.Text}}}, fileOf([]int64{1, 3, 2}))
}

func TestWordings(t *testing.T) { examtest.Wordings(t, New(), wordings(), fileOf(sample)) }
func TestPractice(t *testing.T) { examtest.Generator(t, New(), 12) }

func TestPrograms(t *testing.T) {
	examtest.Programs(t, New(), wordings(), fileOf(sample))
	for _, in := range examtest.Practice(t, New(), 3) {
		examtest.RunProgram(t, New(), in)
	}
}

func TestMistakes(t *testing.T) {
	for _, c := range []struct {
		condition string
		numbers   []int64
		named     map[string]string
	}{
		{"ровно одно число оканчивается на 3", []int64{13, 5, -3, 8, 23, 33, 1}, map[string]string{
			"3 34": "17-sign", "5 2": "exam-extreme", "6 56": "exam-amount", "2 18": "17-overlap", "4 31": "17-edge", "4 34": "17-edge", "5 0": "",
		}},
		{"оба числа двузначные", []int64{-5, 10, 11, -20, -30}, map[string]string{"2 21": "17-sign", "1 21": "17-sign"}},
		{"сумма больше 9", []int64{4, 5, 6, 7}, map[string]string{"3 13": "exam-strict"}},
	} {
		examtest.Mistakes(t, New(), task.Input{Text: pairs(c.condition), Files: []task.File{fileOf(c.numbers)}}, c.named)
	}
}

func FuzzRead(f *testing.F) {
	examtest.Seed(f, wordings())
	files := []task.File{fileOf(sample[:60])}
	f.Fuzz(func(t *testing.T, text string) { examtest.Survive(t, New(), task.Input{Text: text, Files: files}) })
}
