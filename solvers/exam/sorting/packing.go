package sorting

import (
	"math/rand/v2"
	"slices"

	"egebot/solvers/grammar"
)

// The families whose record is one number: a size or a price.

const (
	size     term = "size"
	gap      term = "gap"
	budget   term = "budget"
	every    term = "every"
	count    term = "count"
	smallest term = "smallest"
	largest  term = "largest"
	blocks   term = "blocks"
	change   term = "change"
)

// margin is the least difference of two sizes.
const margin grammar.Category[int64] = "Margin"

var boxes = family{
	texts: "exam/26-boxes.", cues: "коробк коробок матрешк контейнер корж ящик вложен кольц колец",
	needs: []term{gap}, header: []term{total}, columns: []term{size}, quantities: []term{count, smallest, blocks},
	solve: nest, slips: []slip{{"boundary", gap, oneMore}, {"key", otherKey, flipped}, forgotSort},
	level: 1, usual: func(dice *rand.Rand) rules { return rules{gap: roll(dice, 3, 12)} },
	draft: func(dice *rand.Rand, r rules, n int) []record {
		if r[gap] == fromFile {
			r[gap] = roll(dice, 3, 9)
		}
		return rolled(n, func(int64) record { return record{roll(dice, 10, 10+int64(n)*min(r[gap], 10_000))} })
	},
	wording: grammar.Join(grammar.Synonyms(map[string]string{
		"Things": `[кубическ~ | кругл~ | квадратн~ | подарочн~ | пуст~ | картонн~ | деревянн~ | цилиндрическ~]
			(коробк~ | коробок | контейнер~ | ящик~ | корж~
			| форм~ [для коржей] | ярус~ | кольц~ | колец | диск~ | матрешк~ | матрешек | кубик~ | шкатулк~ | шкатулок | блин~
			| банк~ | банок | кастрюл~ | труб~ | тарелк~ | тарелок | стакан~ | конверт~ | чемодан~ | бочк~ | бочек | горшк~ | горшок)`,
		"Known": `размерах Things`,
		"Size":  `(длин~ | размер~) [ее | его] [сторон~ | ребр~ | ребер] | сторон~ | диаметр~ | радиус~ | ребр~`,
		"Units": `[условн~] (единиц~ | см | мм | сантиметр~ | миллиметр~)`,
		"Insert": `поместить | вложить | положить | упаковать | поставить | уложить | установить | надеть | убрать | вставить | спрятать
			| помеща* | вкладыва* | поместится | входит | кладут | ставят | может быть (вложен~ | помещен~ | упакован~ | установлен~)`,
		"Nest":     `Insert (в | во | на | внутрь | поверх) (Outer [Things] | Things)`,
		"Together": `друг (в | на) друга | 1 (в | на) друг~`,
		"Nested":   `(вложенн~ | упакованн~ | поставленн~) Together`,
		"Tiny": `(сам~ (маленьк~ | верхн~ | внутренн~ | мал~) | наименьш~ | верхн~)
			(Things | из (них | [этих | выбранных | использованных] Things))`,
		"AtLeast":   `хотя бы | не (менее | меньше) чем | [как] минимум | по (крайней | меньшей) мере`,
		"Outer":     `друг~ | внешн~ | нижн~ | больш~ | предыдущ~`,
		"Inner":     `внутренн~ | верхн~ | меньш~ | вкладываем~`,
		"Than":      `[чем] (Size [Outer] [Things] | [у] Outer [Things])`,
		"ThanInner": `[чем] (Size Inner | ее Size | его Size | [у] Inner) [Things]`,
		"Chain": `блок~ | набор~ | цепочк~ | [многоярусн~] торт~ | [детск~] (пирамидк~ | пирамид~) | башн~ | стопк~ | упаковк~
			| матрешк~ | комплект~ | последовательност~`,
		"Within": `(в | из) ([так~ | эт~ | 1 | полученн~] Chain | нем | ней)`,
		"Store":  `(в | на) (магазине | складе | кондитерской | мастерской | пекарне | фабрике | почте)`,
		"Maker":  `мастер~ | кондитер~ | продавец | продавца | кладовщик~ | упаковщик~ | ребенок | ребенка`,
		"Build":  `собира* | собрать | получить | составить | построить | сделать | изготовить | испечь | сложить`,
	}), margin.Rules([]grammar.Rule[int64]{{
		Pattern: `(AtLeast на | на AtLeast) n:Value [Units] | на n:Value [Units] (и | или) (более | больше) [Units]`,
		Build:   captured, Examples: []string{"хотя бы на 5 см", "на 7 и более единиц"}, NearMisses: []string{"на 5 см", "более чем на 5"},
	}, {
		Pattern:  `(более | больше) чем на n:Number [Units]`,
		Build:    func(p grammar.Parts) (int64, error) { return p.Number("n") + 1, nil },
		Examples: []string{"более чем на 5"},
	}}), story.Rules([]wording{
		states(`[Store | у Maker] [для упаковки подарков] (есть | имеется | имеются | хранятся | хранится | лежат | лежит | требуется разместить)
				[набор из] [n] Things [(различн~ | разн~) (размер~ | диаметр~)] [кажд~ из которых имеет форму куба]
			| Maker Build Chain из Things | для кажд~ Things (известен | известн~) [ее | его] Size`, "На складе имеется N ящиков"),
		names(count, `[Maker] Wants (Build Chain из Possibly [Nested] Things | Insert Together Possibly Things)`,
			"Нужно собрать башню из как можно большего числа кубиков"),
		states(`самой интересной считается упаковка подарка по принципу матрешки
			| подарок упаковывается в 1 из коробок та в свою очередь в другую коробку и (т [.] д | так далее)
			| размер подарка позволяет поместить его в (Tiny | любую [из] Things)
			| [чтобы (сэкономить | сократить занимаемое [при хранении]) место | для экономии места]
				(Things | их) [можно] Insert Together
			| диаметр формы равен диаметру коржа [который выпекается в этой [в] форме]
			| специализация кондитерской многоярусные торты в которых диаметр каждого верхнего коржа меньше диаметра предыдущего`,
			"Ящики вкладывают друг в друга"),
		states(`группу вложенных друг в друга Things называют блоком | Count Things в блоке может быть любым
			| каждый блок [независимо от количества и размера входящих в него Things] [а также каждый одиночный Things не входящий в блоки]
				занимает [при хранении] 1 [складскую] ячейку`, "Каждый блок занимает одну ячейку"),
		states(`[1] Things [можно | разрешается | разрешено] Nest [только | лишь] [тогда | в том случае] (если | когда | при условии что)
			(([ее | его] Size | Size Inner [Things] | Inner [Things] | он | она) (gap:Margin меньше [Than] | меньше [Than] gap:Margin)
			| (Size Outer [Things] | Outer Things) ((превышает | больше) [ThanInner] gap:Margin | gap:Margin (превышает | больше) [ThanInner])
			| (разница | разность) [между] [их] Size [Things] [составляет] не (менее | меньше) [чем] gap:Value [Units])`,
			"Ящик помещается в другой, если его сторона меньше хотя бы на 5 см"),
	}), field.Rules([]wording{
		names(total, `Count Things [Store]`, "число ящиков"),
		names(gap, `Least [допустим~] (разниц~ | разност~) [[между] Size] [вложенных] [соседних] [Things] [в Chain]`,
			"наименьшая разница сторон"),
		names(size, `[значени~] Size [очередн~ | 1 | кажд~] [Things] [в Units]`, "сторона ящика"),
	}), quantity.Rules([]wording{
		names(count, `Most Count [Nested] Things [Within | [Which | из Which] Can (Insert Together | Build Chain
			| использовать (для (упаковки [1] подарка | (создания | изготовления | сборки | построения) [1] Chain) | Within))]`,
			"наибольшее число ящиков в одной цепочке"),
		echoes(count, `(Count | сколько) [использованных | Nested] Things [будет | окажется | войдет] [Within]`, "число ящиков в ней"),
		echoes(smallest, `Size Tiny [Within]`, "сторона самого маленького ящика"),
		names(smallest, `Most [AtBest] Size Tiny [(где | в котор~) [при этом] будет (находиться | лежать) подарок | Within]`,
			"наибольшая сторона самого маленького ящика"),
		names(blocks, `Least Count ([складских] ячеек | блоков)
			[[которые потребуются | которое потребуется | необходим~] для хранения всех Things]`, "наименьшее число блоков"),
	}), remark.Rules([]wording{
		states(`(условию [задачи] удовлетворя* | подход* | можно (Build | взять | выбрать | использовать)) [Chain [из]] [count:Number] Things
			[[с | со] Size] List [соответственно]`, "можно собрать башню из кубиков 9 и 2"),
		states(`Most Count Things в Ordinal блоке Equals count:Number`, "наибольшее число ящиков в первом блоке равно 2"),
		states(`можно составить blocks:Number блок~ [удовлетворяющих условию] List`,
			"можно составить два блока: (9, 2) и (8)"),
		states(`[для] случая когда Least допустимая разница между Size Things
			[подходящих для (упаковки матрешкой | [изготовления | создания] [многоярусного] торта)] составляет gap:Number [Units]`,
			"для случая, когда наименьшая допустимая разница между диаметрами ящиков составляет 2"),
	})),
}

// nest goes from the largest box, which leaves the most room at every step.
func nest(r rules, all []record) (outcome, error) {
	if r[gap] < 1 {
		return outcome{}, errUndefined
	}
	all = r.sorted(all)
	// Boxes that differ by less than the gap need a block each.
	crowd, from := 0, 0
	for i, box := range all {
		for box[0]-all[from][0] >= r[gap] {
			from++
		}
		crowd = max(crowd, i-from+1)
	}
	if !r.is(otherKey) && !r.is(unsorted) {
		slices.Reverse(all)
	}
	var o outcome
	var chain []int64
	for _, box := range all {
		fits := chain == nil || chain[len(chain)-1]-box[0] >= r[gap] || r.is(otherKey) && box[0]-chain[len(chain)-1] >= r[gap]
		if o.working = append(o.working, line{box, fits}); fits {
			chain = append(chain, box[0])
		}
	}
	o.values = map[term]int64{count: int64(len(chain)), smallest: slices.Min(chain), blocks: int64(crowd)}
	return o, nil
}

var archive = family{
	texts: "exam/26-archive.", cues: "архив диск пользовател грузоподъемн грузов",
	needs: []term{budget}, header: []term{budget, total}, columns: []term{size}, quantities: []term{count, largest},
	solve: fill, slips: []slip{{"second", firstFit, flipped}, {"boundary", budget, oneLess}, forgotSort},
	level: 1, usual: func(*rand.Rand) rules { return rules{} },
	draft: func(dice *rand.Rand, r rules, n int) []record {
		r[budget] = roll(dice, 15, 25) * int64(n)
		return rolled(n, func(int64) record { return record{roll(dice, 5, 99)} })
	},
	wording: grammar.Join(grammar.Synonyms(map[string]string{
		"Things": `пользовател~ | файл~ | груз~ | контейнер~ | посылк~ | посылок | ящик~`,
		"Known":  `объеме файлов пользователей и свободном объеме на [архивном] диске | массе Things и Room`,
		"Save": `(сохранить | записать | поместить | быть (сохранен~ | записан~ | помещен~)) (в архиве | в архив | на диск~)
			| (перевезти | вывезти | погрузить | загрузить | увезти | транспортировать | взять | отправить
			| быть (перевезен~ | вывезен~ | погружен~)) [(в | на) Truck] [за 1 (рейс | раз)]`,
		"Truck": `грузовик~ | автомобил~ | машин~ | судн~ | паром~ | фургон~ | самолет~ | барж~ | лифт~`,
		"Room": `(объем~ | размер~ | емкост~) [свободного места на] [архивн~] диск~ | свободн~ (мест~ | объем~) на диске
			| грузоподъемност~ [Truck] [в (кг | килограммах | тоннах)]`,
		"Size":     `объем~ | размер~ | масс~ | вес~`,
		"Taken":    `вывезенн~ | перевезенн~ | выбранн~ | погруженн~ | сохраненн~ | записанн~`,
		"Heaviest": `(сам~ | наиболее) (тяжел~ | больш~) ([из] [Taken] Things | из них)`,
	}), story.Rules([]wording{
		states(`системный администратор раз в неделю создает архив пользовательских файлов
			| объем диска куда он помещает архив может быть меньше чем суммарный объем архивируемых файлов
			| известно какой объем занимает файл каждого пользователя`, "Известно, какой объём занимает файл каждого пользователя"),
		states(`для перевозки [партии] Things [(различной | разной) массы] выделен~ Truck | (его | ее) грузоподъемность ограничена
			| на [грузовом] Truck Wants перевезти Things [имеющие одинаковый габарит и разные массы]
			| (общ~ | суммарн~) Size [всех] Things превышает Room
			| Count грузовых мест на Truck не меньше количества Things [назначенных к перевозке]
			| перевезти сразу все Things не удастся | известны Count Things Size каждого из них и Room`, "Перевезти сразу все грузы не удастся"),
		names(count, `(на диск Wants записать | [администратор | водитель] Wants Save | Things Wants выбрать так чтобы Save) как можно
			больше Things`,
			"На диск нужно записать как можно больше файлов"),
		names(largest, `если это можно сделать несколькими способами (Choose | выбира*) (тот | такой) [способ | вариант] при котором
			(Heaviest имеет Most Size | Size Heaviest Most)`,
			"Если это можно сделать несколькими способами, выбирают тот, при котором самый тяжёлый груз имеет наибольшую массу"),
		states(`Room Equals budget:Value`, "Объём диска равен 500"),
	}), field.Rules([]wording{
		names(total, `Count Things`, "число файлов"),
		names(budget, `Room`, "объём диска"),
		names(size, `[значения] Size [1 | каждого | очередного] Things [каждого пользователя | требующих транспортировки]
			[в (кг | килограммах | тоннах)]`, "объём файла"),
	}), quantity.Rules([]wording{
		names(count, `Most Count [Taken] Things [[чьи файлы | Which] Can Save]`, "наибольшее число файлов"),
		names(largest, `Most Size [имеющегося] (файла | груза | контейнера | Heaviest) [Which Can Save]
			[при условии что (сохранены файлы | перевезено | вывезено) Most Count Things | в таком наборе]`,
			"наибольший объём файла в таком наборе"),
		names(largest, `Size Heaviest среди всех Things Which Can Save`,
			"масса самого тяжёлого груза среди всех грузов, которые можно перевезти"),
		echoes(count, `Count Taken Things`, "число вывезенных грузов"),
		echoes(largest, `Size Heaviest`, "масса самого тяжёлого из них"),
	}), remark.Rules([]wording{
		states(`можно (сохранить [файлы] | Save) максимум count:Number Things | возможные Size этих count:Number Things List
			| Most (объем | размер) файла из перечисленных пар Equals largest:Number`, "можно сохранить максимум 3 файла"),
	})),
}

// fill takes the smallest files, and then swaps the last for the largest that fits.
func fill(r rules, all []record) (outcome, error) {
	all = r.sorted(all)
	o := outcome{values: map[term]int64{}}
	free, taken := r[budget], 0
	for i, file := range all {
		fits := taken == i && file[0] <= free
		if o.working = append(o.working, line{file, fits}); fits {
			free, taken = free-file[0], taken+1
		}
	}
	if taken == 0 {
		return o, errUndefined
	}
	last := all[taken-1][0]
	o.values[count], o.values[largest] = int64(taken), last
	for _, file := range all {
		if file[0] <= free+last && !r.is(firstFit) {
			o.values[largest] = max(o.values[largest], file[0])
		}
	}
	return o, nil
}

var discount = family{
	texts: "exam/26-discount.", cues: "акци полцены чек скидк покупател",
	needs: []term{budget, every}, header: []term{total, budget}, columns: []term{size}, quantities: []term{count, change},
	solve: shop, slips: []slip{{"discount", otherKey, flipped}, forgotSort},
	level: 3, usual: func(dice *rand.Rand) rules { return rules{every: roll(dice, 2, 5)} },
	draft: func(dice *rand.Rand, r rules, n int) []record {
		r[budget] = roll(dice, 25, 60) * int64(n)
		return rolled(n, func(int64) record { return record{2 * roll(dice, 5, 99)} })
	},
	wording: grammar.Join(grammar.Synonyms(map[string]string{
		"Things": `товар~`,
		"Known":  `ценах товаров`,
		"Offer":  `(проводится | идет | действует | проходит | объявлена) акция каждый`,
		"Half":   `товар [в чеке] (за (полцены | половину цены) | со скидкой 50 '%')`,
	}), story.Rules([]wording{
		states(`[в (супермаркете | магазине | гипермаркете)] Offer every:Ordinal Half`, "Действует акция: каждый третий товар за полцены"),
		states(`(у покупателя [с собой] [есть | имеется] | покупатель (располагает | может потратить)) budget:Value рубл~`,
			"У покупателя 900 рублей"),
		states(`цены товаров указаны в произвольном порядке | покупатель сам выбирает (порядок | расположение) товаров в чеке`,
			"Покупатель сам выбирает порядок товаров в чеке"),
	}), field.Rules([]wording{
		names(total, `Count товаров [в (магазине | супермаркете)]`, "число товаров"),
		names(budget, `сумм~ денег [у] покупателя`, "сумма денег у покупателя"),
		names(size, `(цен~ | стоимост~) [1 | каждого | очередного] товар~ [в рублях]`, "цена товара"),
	}), quantity.Rules([]wording{
		names(count, `Most Count товаров [[Which] [он | покупатель] Can (купить | приобрести) [покупатель]]
			[если он сам выберет (расположение | порядок) товаров в чеке]`,
			"наибольшее число товаров"),
		names(change, `Most (количество денег | сумм~) Which [у (него | покупателя)] Can [у (него | покупателя)] остаться
			после (покупки (Most | этого | такого) Count товаров | такой покупки)`,
			"наибольшая сумма, которая может остаться после такой покупки"),
	}), remark.Rules([]wording{
		states(`пусть (у | и) покупателя [есть] budget:Number рубл~ | Offer every:Ordinal Half`, "пусть у покупателя 90 рублей"),
		states(`[ответом] на %1 вопрос [будет] [число] count:Number [расположение товаров в чеке List] [сумма покупки Sum]
			| [ответом] на %2 вопрос [будет] [число] change:Number ['(' Sum]`, "ответом на первый вопрос будет 3"),
	})),
}

// shop tries every number of the cheapest goods, with the dearest of them at half price.
// One more item may bring one more discount, so the cost does not always grow.
func shop(r rules, all []record) (outcome, error) {
	all = r.sorted(all)
	o := outcome{values: map[term]int64{}}
	sums := make([]int64, len(all)+1)
	for i, item := range all {
		if item[0]%2 != 0 || r[every] < 1 {
			return o, badRecord(item)
		}
		n := i + 1
		sums[n] = sums[i] + item[0]
		halved := n / int(r[every])
		saved := (sums[n] - sums[n-halved]) / 2
		if r.is(otherKey) {
			saved = sums[halved] / 2
		}
		price := sums[n] - saved
		if o.working = append(o.working, line{record{item[0], sums[n], saved, price}, price <= r[budget]}); price <= r[budget] {
			o.values[count], o.values[change] = int64(n), r[budget]-price
		}
	}
	return o, nil
}
