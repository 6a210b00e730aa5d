package sorting

import (
	"math/rand/v2"

	"egebot/solvers/grammar"
)

// The families whose record is a place in a row.

const (
	row   term = "row"
	place term = "place"
	// highest prefers the row with the greater number.
	highest term = "highest"
	// bounded is the rule that the free places have taken ones on both sides.
	bounded term = "bounded"
	// widest asks for the most free places in a row, and not for a given number.
	widest    term = "widest"
	found     term = "found"
	firstFree term = "first"
	lastFree  term = "last"
)

var hallWords = grammar.Synonyms(map[string]string{
	"Taken": `[уже] (занят~ | распределен~ | распределенн~ | выкупленн~ | прижились | прижившихся | прижившемся
		| продан~ | проданн~ | забронирован~ | забронированн~ | выкуплен~) [занят~]`,
	"Hall": `организация купила для своих сотрудников все места в нескольких InRow рядах на концертной площадке
		| известно какие места Taken [между сотрудниками]
		| известно какие места в [зрительном | концертном] зале Taken | нумерация рядов и мест (ведется | начинается) с (1 | единицы)
		| ряды и места Numbered | в (кинотеатре | театре) ведется учет Taken билетов
		| для каждого Taken (билета | места) (известн~ | указан~ | записан~) номер ряда и [номер] места
		| в лесополосе осуществляется посадка деревьев | [причем] саженцы высаживают рядами на одинаковом расстоянии
		| (спустя | через) (некоторое | какое то) время (с помощью аэросъемки выясняют
		| осуществляется аэросъемка в результате которой определяется)
			какие саженцы прижились`,
	"HallRow": `[About 1 Taken (саженце | месте) 2 Numbers] [номер] ряд~`,
	"InPair":  `(в | из) [найденн~ | эт~ | выбранн~ | так~] (пар~ | групп~) [[свободных] (кресел | мест)]`,
	"HallPlace": `[номер~] (мест~ | саженц~ | позици~) [в [этом | этой] (ряду | строке) | выкупленного билета | Taken кресла]
			[на котором прижился саженец] | номер Taken (места | саженца | кресла) [в [этом] ряду]`,
})

var seats = family{
	texts: "exam/26-seats.", cues: "свободн соседн саженц слева справа",
	needs: []term{gap, highest, bounded}, optional: []term{widest},
	header: []term{total}, columns: []term{row, place}, quantities: []term{found, firstFree, lastFree, length},
	solve: findFree, slips: []slip{{"distance", gap, oneLess}, {"tie", highest, flipped}, forgotSort},
	level: 1, usual: func(dice *rand.Rand) rules {
		return rules{gap: roll(dice, 2, 6), highest: roll(dice, 0, 1), bounded: 1}
	},
	draft: func(dice *rand.Rand, r rules, n int) []record {
		if r[gap] == fromFile {
			r[gap] = roll(dice, 2, 4)
		}
		step, at, first := min(r[gap], 10_000), roll(dice, 1, 30), roll(dice, 1, 50)
		return rolled(n, func(i int64) record {
			at += roll(dice, max(step-1, 1), step+2)
			return record{first + i/4*3, at}
		})
	},
	wording: grammar.Join(hallWords, grammar.Synonyms(map[string]string{
		"Things": `ряд~ | мест~ | саженц~`,
		"Known":  `занятых местах`,
		"Free":   `свободн~ | незанят~ | неприживш~ | неприжившихся | неприжившегося`,
		"Spots":  `{InRow | соседн~ | Free} (мест~ | саженц~ | кресл~ | кресел) [подряд]`,
		"Sides": `(таких что | таких чтобы | так что | при условии что | причем | у которых | а | и)
			[непосредственно] (слева и справа | справа и слева | с обеих сторон) от них
			[в (том | этом) же ряду] [места | саженцы | кресла] [были] Taken
			| ([расположенн~ | находящихся] между [2] | (ограниченн~ | окруженн~) (с обеих сторон | слева и справа)) Taken
				(местами | саженцами | креслами)`,
		"Among": `[из найденных [в этом ряду] [подходящих] ((пар | троек | четверок | пятерок | групп) [свободных мест] | мест)
			| среди (найденных | них) | в этом ряду
			| из (них | этих [свободных] мест) | InPair]`,
	}), story.Rules([]wording{
		states(`Hall`, "Известно, какие места заняты"),
		states(`гарантируется что (есть хотя бы 1 ряд удовлетворяющий [этому] условию | [хотя бы 1] такой ряд (есть | существует | найдется))`,
			"Гарантируется, что такой ряд есть"),
		states(`Find (ряд с highest:Extreme номером | highest:Extreme номер ряда) в котором (есть | имеется | имеются | найдется
			| найдутся | находится)
			[подряд] [ровно] gap:Value Spots Sides`,
			"Найдите наименьший номер ряда, в котором есть три свободных места подряд, причём с обеих сторон от них места заняты",
			yes(bounded), no(widest)),
		names(length, `Find ряд с highest:Extreme номером в котором [есть | находится] Most Count &(InRow Free | Free) Spots Sides`,
			"Найдите ряд с наибольшим номером, в котором наибольшее число свободных мест подряд между занятыми местами",
			yes(bounded), yes(widest), no(gap)),
	}), field.Rules([]wording{
		names(total, `Count Taken (мест | саженцев | билетов | кресел) [в зале]`, "число занятых мест"),
		names(gap, `(длина цепочки | Count) Spots [Which нужно найти]`, "число свободных мест подряд"),
		names(row, `HallRow`, "номер ряда"),
		names(place, `HallPlace`, "номер места"),
	}), quantity.Rules([]wording{
		names(found, `[highest:Extreme] номер [этого | найденного] ряда
			[(где | в котором) (нашлись | есть) (обозначенные в задаче | такие) места]`,
			"номер ряда"),
		names(firstFree, `Least номер [из] [подходящ~ | найденн~ | так~] Spots Among`, "наименьший номер свободного места"),
		names(lastFree, `Most номер [из] [подходящ~ | найденн~ | так~] Spots Among`, "наибольший номер свободного места"),
		echoes(length, `[Most] Count [таких | этих] &(InRow Free | Free) Spots`, "число свободных мест подряд"),
	}), remark.Rules([]wording{
		states(`есть следующие Spots удовлетворяющие условию List в ряду Number {[а также | и] List в ряду Number}`,
			"есть следующие места, удовлетворяющие условию: 2 и 3 в ряду 1"),
		states(`((требуется | нужно | необходимо) найти | при поиске) gap:Number Spots`, "нужно найти 2 свободных места"),
	})),
}

// findFree looks for neighbours in one row that have the wanted number of places between them.
func findFree(r rules, all []record) (outcome, error) {
	all = r.sorted(all)
	o := outcome{values: map[term]int64{}, working: []line{{cells: all[0]}}}
	wanted := r[gap]
	for i, seat := range all[1:] {
		if r.is(widest) && seat[0] == all[i][0] {
			wanted = max(wanted, seat[1]-all[i][1]-1)
		}
	}
	for i, seat := range all[1:] {
		before := all[i]
		fits := wanted > 0 && seat[0] == before[0] && seat[1]-before[1] == wanted+1
		if o.working = append(o.working, line{seat, fits}); !fits {
			continue
		}
		if best, ok := o.values[found]; !ok || seat[0] != best && r.is(highest) {
			o.values[found], o.values[firstFree], o.values[length] = seat[0], before[1]+1, wanted
		}
		if seat[0] == o.values[found] {
			o.values[lastFree] = seat[1] - 1
		}
	}
	return o, nil
}
