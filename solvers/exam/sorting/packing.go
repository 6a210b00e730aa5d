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

var boxes = family{
	texts: "exam/26-boxes.", cues: "коробк коробок матрешк контейнер корж ящик вложен",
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
		"Things": `[кубическ~ | кругл~] (коробк~ | коробок | контейнер~ | ящик~ | корж~ | форм~ [для коржей] | ярус~)`,
		"Known":  `размерах Things`,
		"Size":   `(длин~ | размер~) [ее | его] [сторон~ | ребр~ | ребер] | сторон~ | диаметр~ | ребро`,
		"Units":  `[условн~] (единиц~ | см | мм | сантиметр~ | миллиметр~)`,
		"Nest":   `(поместить | вложить | положить | упаковать | поставить | помещается | вкладывается) (в | на) друг~ [Things]`,
		"Tiny":   `(сам~ (маленьк~ | верхн~ | внутренн~) | наименьш~) Things`,
	}), story.Rules([]wording{
		states(`[(в | на) (магазине | складе | кондитерской | мастерской)] [для упаковки подарков] (есть | имеется | требуется разместить) n Things
			[различного размера] [каждый из которых имеет форму куба]`, "На складе имеется N ящиков"),
		states(`самой интересной считается упаковка подарка по принципу матрешки
			| подарок упаковывается в 1 из коробок та в свою очередь в другую коробку и (т [.] д | так далее)
			| размер подарка позволяет поместить его в Tiny | [чтобы сэкономить место] Things (вкладывают | вкладываются) друг в друга
			| диаметр формы равен диаметру коржа [который выпекается в этой форме]
			| специализация кондитерской многоярусные торты в которых диаметр каждого верхнего коржа меньше диаметра предыдущего`,
			"Ящики вкладывают друг в друга"),
		states(`группу вложенных друг в друга Things называют блоком | Count Things в блоке может быть любым
			| каждый блок [независимо от количества и размера входящих в него Things] [а также каждый одиночный Things не входящий в блоки]
				занимает [при хранении] 1 [складскую] ячейку`, "Каждый блок занимает одну ячейку"),
		states(`[1] Things [можно] Nest [только] если ([ее | его] Size ((хотя бы | не менее чем | как минимум | минимум) на gap:Value [Units] меньше
				[Size [друг~ | внешн~] [Things]] | меньше [Size друг~ [Things]] (хотя бы | не менее чем | как минимум) на gap:Value [Units])
			| Size внешн~ Things (превышает | больше) Size внутренн~ [Things] (на gap:Value (и | или) более | (хотя бы | не менее чем) на gap:Value) [Units])`,
			"Ящик помещается в другой, если его сторона меньше хотя бы на 5 см"),
	}), field.Rules([]wording{
		names(total, `Count Things [(в | на) (магазине | складе | кондитерской)]`, "число ящиков"),
		names(gap, `Least [допустим~] разниц~ [размеров | сторон] [вложенных] [соседних] [Things]`, "наименьшая разница сторон"),
		names(size, `[значени~] Size [очередн~ | 1] [Things]`, "сторона ящика"),
	}), quantity.Rules([]wording{
		names(count, `Most Count Things [в 1 (блоке | наборе | цепочке) | Which Can (использовать для (упаковки 1 подарка
			| создания [1] [многоярусного] торта) | вложить друг в друга)]`, "наибольшее число ящиков в одной цепочке"),
		names(smallest, `Most Size Tiny [где будет находиться подарок | в (таком | этом) (наборе | торте) | в такой цепочке]`,
			"наибольшая сторона самого маленького ящика"),
		names(blocks, `Least Count (ячеек | блоков) [которые потребуются для хранения всех Things]`, "наименьшее число блоков"),
	}), remark.Rules([]wording{
		states(`условию [задачи] удовлетворя* набор~ Things с (длинами сторон | диаметрами | размерами) List [соответственно]`,
			"условию удовлетворяет набор ящиков с размерами 2 и 9"),
		states(`[Most] Count Things [в Ordinal блоке] Equals count:Number | [Most] Size Tiny Equals smallest:Number`, "число ящиков равно 2"),
		states(`для такого набора Things можно составить blocks:Number блок~ [удовлетворяющих условию] List`,
			"для такого набора ящиков можно составить два блока: (9, 2) и (8)"),
		states(`пример [File] приведен для n:Number Things и случая когда Least допустимая разница между (длинами сторон | диаметрами) Things
			[подходящих для (упаковки матрешкой | [изготовления | создания] [многоярусного] торта)] составляет gap:Number [Units]`,
			"пример приведён для трёх ящиков и случая, когда наименьшая допустимая разница между диаметрами ящиков составляет 2"),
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
		"Things": `пользовател~ | файл~`,
		"Known":  `объеме файлов пользователей и свободном объеме на [архивном] диске`,
		"Save":   `(сохранить | записать | поместить | быть (сохранен~ | записан~ | помещен~)) (в архиве | в архив | на диск~)`,
	}), story.Rules([]wording{
		states(`системный администратор раз в неделю создает архив пользовательских файлов
			| [однако] объем диска куда он помещает архив может быть меньше чем суммарный объем архивируемых файлов
			| известно какой объем занимает файл каждого пользователя | на диск нужно записать как можно больше файлов`,
			"На диск нужно записать как можно больше файлов"),
		states(`(объем | размер) [свободного места на] диск~ Equals budget:Value`, "Объём диска равен 500"),
	}), field.Rules([]wording{
		names(total, `Count Things`, "число файлов"),
		names(budget, `(объем | размер) [свободного места на] диск~`, "объём диска"),
		names(size, `[значения] (объем~ | размер~) файл~ [каждого пользователя]`, "объём файла"),
	}), quantity.Rules([]wording{
		names(count, `Most Count Things [(чьи файлы | Which) Can Save]`, "наибольшее число файлов"),
		names(largest, `Most (размер | объем) [имеющегося] файла [Which Can Save]
			[при условии что сохранены файлы Most Count пользователей | в таком наборе]`, "наибольший объём файла в таком наборе"),
	}), remark.Rules([]wording{
		states(`можно сохранить [файлы] максимум count:Number Things | возможные объемы этих count:Number файлов List
			| Most (объем | размер) файла [из перечисленных пар] Equals largest:Number`, "можно сохранить максимум 3 файла"),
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
		"Offer":  `(проводится | идет | действует | проходит) акция каждый`,
		"Half":   `товар [в чеке] (за (полцены | половину цены) | со скидкой 50 '%')`,
	}), story.Rules([]wording{
		states(`[в (супермаркете | магазине)] Offer every:Ordinal Half`, "Действует акция: каждый третий товар за полцены"),
		states(`у покупателя [есть | имеется] budget:Value рубл~`, "У покупателя 900 рублей"),
		states(`цены товаров указаны в произвольном порядке | покупатель сам выбирает (порядок | расположение) товаров в чеке`,
			"Покупатель сам выбирает порядок товаров в чеке"),
	}), field.Rules([]wording{
		names(total, `Count товаров [в (магазине | супермаркете)]`, "число товаров"),
		names(budget, `сумм~ денег [у] покупателя`, "сумма денег у покупателя"),
		names(size, `(цен~ | стоимост~) товар~ [в рублях]`, "цена товара"),
	}), quantity.Rules([]wording{
		names(count, `Most Count товаров [[Which] Can купить [покупатель]] [если он сам выберет (расположение | порядок) товаров в чеке]`,
			"наибольшее число товаров"),
		names(change, `Most (количество денег | сумм~) Which Can [у него] остаться после (покупки Most количества товаров | такой покупки)`,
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
