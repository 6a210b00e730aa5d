package statement

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"egebot/solvers/stones/game"
	"egebot/solvers/task"
)

// writer words a random game in random ways, and keeps what it meant in the tests' notation.
type writer struct {
	*rand.Rand
	piles      int
	shrinks    bool
	bound      int
	moves, end string
	start      string
	questions  []string
}

// pick chooses among the alternatives of each {a|b}.
func (w *writer) pick(format string, args ...any) string {
	text := fmt.Sprintf(format, args...)
	for {
		from := strings.LastIndex(text, "{")
		if from < 0 {
			return text
		}
		to := from + strings.Index(text[from:], "}")
		options := strings.Split(text[from+1:to], "|")
		text = text[:from] + options[w.IntN(len(options))] + text[to+1:]
	}
}

func (w *writer) number(n int) string {
	if words := strings.Fields("один два три четыре пять шесть семь"); w.IntN(2) == 0 {
		return words[n-1]
	}
	return fmt.Sprint(n)
}

func (w *writer) writeMoves() string {
	step, factor := 1+w.IntN(7), 2+w.IntN(3)
	into, from, in := "{в кучу |}", "{из кучи |}", "{ в куче|}"
	if w.piles == 2 {
		into, from, in = "{в одну из куч|в любую кучу} ", "{из одной из куч|из любой кучи} ", "{ в куче| в любой куче|}"
	}
	lead := "{За один ход игрок может|Своим ходом можно|За ход разрешается|Игрок может}"
	if !w.shrinks {
		w.moves = fmt.Sprintf("+%d *%d", step, factor)
		return w.pick(lead+" {{добавить|положить} "+into+"%[1]s {камня|камней}|увеличить число камней на %[1]s} {или|либо} "+
			"{увеличить {количество|число} камней"+in+" в %[2]s раза|умножить число камней на %[2]s}.",
			w.number(step), w.number(factor))
	}
	way := w.IntN(2)
	w.moves = fmt.Sprintf("-%d /%d%s", step, factor, []string{"down", "up"}[way])
	return w.pick(lead+" {убрать|взять|забрать} "+from+"%s {камня|камней} {или|либо} уменьшить {количество|число} "+
		"камней"+in+" в %s раза "+
		"{(результат округляется %[3]s)|с округлением %[3]s}.",
		w.number(step), w.number(factor), []string{"{вниз|до меньшего}", "{вверх|в большую сторону}"}[way])
}

func (w *writer) writeEnd() string {
	measure := "{количество|число} камней{ в куче|}"
	if w.piles == 2 {
		measure = "{суммарное|общее} {количество|число} камней{ в кучах| в двух кучах|}"
	}
	state := w.pick("{не менее %[1]d|не меньше %[1]d|больше %[2]d|%[1]d или больше|больше или равно %[1]d}",
		w.bound, w.bound-1)
	w.end = fmt.Sprint("total>=", w.bound)
	if w.shrinks {
		state = w.pick("{не более %[1]d|не больше %[1]d|меньше %[2]d|%[1]d или меньше}", w.bound, w.bound+1)
		w.end = fmt.Sprint("total<=", w.bound)
	}
	return w.pick("{Игра|Партия} {завершается|заканчивается}{, когда| в тот момент, когда|, как "+
		"только} "+measure+" {становится|станет|окажется} %s. "+
		"{Победителем считается|Побеждает|Выигрывает} {игрок, сделавший последний ход|тот, кто сделал последний "+
		"ход|тот, кто ходил последним}.", state)
}

func (w *writer) writeStart() string {
	if w.start = "S"; w.piles == 1 {
		return w.pick("{В начальный момент|Вначале|В начале игры} в куче {было |}S камней.")
	}
	fixed := 2 + w.IntN(9)
	w.start = fmt.Sprintf("(%d, S)", fixed)
	return w.pick("{В начальный момент|Изначально} в {первой куче {было |}%[1]d камней, {а |}во второй{ куче|} {— "+
		"|}|одной куче %[1]d камней, а в другой }S камней.", fixed)
}

func (w *writer) writeQuestion(number int) string {
	forms := []struct{ want, text string }{
		{"mayV1", "Ваня {выигрывает|может выиграть|выиграл} {своим |}первым ходом после неудачного {первого |}хода Пети"},
		{"V1", "{Петя не может победить одним ходом, однако |}{при {любом|каждом} ходе Пети Ваня может " +
			"{выиграть|победить} {своим |}первым ходом|Ваня выигрывает первым ходом после любого хода Пети}"},
		{"P2 !P1", "Петя не {может выиграть|выигрывает} {за один ход|первым ходом}, {но|однако} {может " +
			"выиграть|выигрывает} {своим |}вторым ходом {при любой игре Вани|независимо от ходов Вани}"},
		{"V2 !V1", "{у Вани есть стратегия, позволяющая ему выиграть|Ваня выигрывает} первым или вторым ходом при любой игре Пети, но " +
			"{у Вани нет стратегии, которая позволит ему|он не может} гарантированно выиграть первым ходом"},
	}
	reports := []struct{ want, text string }{
		{"least", "{Найдите|Укажите} {наименьшее|минимальное} {значение |}S, при котором"}, {"greatest",
			"{Найдите|Назовите} {наибольшее|максимальное} {значение |}S, {когда|при котором}"},
		{"least2", "Найдите два {наименьших|минимальных} значения S, при которых"}, {"extremes",
			"Определите {наименьшее и наибольшее|минимальное и максимальное} значения S, при которых"},
		{"all count", "{Сколько существует|Найдите количество} значений S, при которых"}, {"all sum",
			"Найдите сумму {всех |}значений S, при которых"},
	}
	form, report := forms[max(number-18, 1)-w.IntN(2)*(21-number)/2], reports[w.IntN(len(reports))]
	w.questions = append(w.questions, form.want+" "+report.want)
	return w.pick("{Задание %[1]d. |%[1]d) |}%[2]s %[3]s.", number, report.text, form.text)
}

// randomStatement returns a statement's sentences, and what must be read from them.
func randomStatement(seed uint64) (sentences []string, want string) {
	w := writer{Rand: rand.New(rand.NewPCG(seed, 0))}
	w.piles, w.shrinks, w.bound = 1+w.IntN(2), w.IntN(3) == 0, 30+w.IntN(100)
	sentences = []string{
		w.pick("{Два игрока, Петя и Ваня, играют в игру.|Играют Петя и Ваня.} {Перед ними|На столе} %s камней.",
			[]string{"лежит куча", "лежат две кучи"}[w.piles-1]),
		w.pick("{Игроки ходят|Ходят} по очереди, {первый ход делает|начинает|первым ходит} Петя."),
		w.writeMoves(), w.writeEnd(), w.writeStart(),
	}
	w.Shuffle(3, func(i, j int) { sentences[2+i], sentences[2+j] = sentences[2+j], sentences[2+i] })
	for number := 19; number <= 21; number++ {
		sentences = append(sentences, w.writeQuestion(number))
	}
	return sentences, strings.Join([]string{w.moves, w.end, w.start, strings.Join(w.questions, ", ")}, "; ")
}

// damage does to a text what copying from a page or a PDF does.
func damage(text string, random *rand.Rand) string {
	words := strings.Split(text, " ")
	paged := random.IntN(len(words))
	for i, word := range words {
		letters := []rune(word)
		switch n := random.IntN(25); {
		case i == paged:
			words[i] += "\n7\nhttps://example.org\n\f© Издательство, 2025\n"
		case n == 0 && len(letters) > 7 && letters[5] >= 'а':
			words[i] = string(letters[:5]) + "-\n" + string(letters[5:])
		case n == 1 && len(letters) > 5:
			words[i] = string(letters[:3]) + "\u00ad" + string(letters[3:])
		case n == 2:
			words[i] = strings.NewReplacer("о", "o", "е", "e", "а", "a", "р", "p").Replace(word)
		case n == 3 && word != "":
			words[i] += "\n"
		case n == 4 && len(letters) > 3:
			words[i] = "**" + word + "**"
		}
	}
	return strings.Join(words, " ")
}

func TestRandomGamesAreReadBack(t *testing.T) {
	for seed := range uint64(60) {
		sentences, want := randomStatement(seed)
		clean := strings.Join(sentences, " ")
		for _, text := range []string{clean, strings.ToLower(clean), damage(clean, rand.New(rand.NewPCG(seed, 1)))} {
			s, err := readOne(text)
			if refusal, ok := errors.AsType[*task.Refusal](err); ok {
				t.Errorf("%q: %v", text, refusal.Reason)
			} else if got := describe(s); got != want {
				t.Errorf("%q:\ngot  %s\nwant %s", text, got, want)
			}
		}
	}
}

// twists each change the rules, in a way that is read or in one that is not.
var twists = []string{
	"Петя не может удваивать кучу.", "Ваня может только добавлять камни.", "Умножать можно только один раз.",
	"Первым ходом делить нельзя.",
	"Нельзя делать один и тот же ход два раза подряд.", "Повторять ход соперника нельзя.",
	"После каждого хода из кучи убирается один камень.",
	"Петя делает два хода.", "Ваня пропускает первый ход.", "Игрок может также добавить 11 камней.",
	"Ваня может добавить 11 камней.", "У Вани есть ход +11.",
	"В куче не может быть больше 140 камней.", "Получить ровно 20 камней нельзя.",
	"Если в куче ровно 20 камней, игра заканчивается.", "Игра длится не более 2 ходов.",
	"Ваня повторяет ход Пети.", "Петя всегда ошибается.", "Всё наоборот.", "Но это не так.",
	"У каждого игрока есть только 5 камней.", "Игроки ходят не по очереди.",
	"Есть ещё одна куча.", "За ход можно сделать два действия.", "Например, можно добавить 11 камней.",
	"Последний ход не считается.",
	"Сделавший последний ход проигрывает.", "Победителем считается его противник.",
	"Если число камней чётно, игрок должен добавить 11 камней.",
}

func TestATwistIsNeverPassedOver(t *testing.T) {
	for seed := range uint64(2) {
		sentences, _ := randomStatement(seed)
		plain, _ := readOne(strings.Join(sentences, " "))
		for _, twist := range twists {
			for at := range len(sentences) + 1 {
				text := strings.Join(slices.Insert(slices.Clone(sentences), at, twist), " ")
				if s, err := readOne(text); err == nil && s.refused() == 0 && reflect.DeepEqual(s.Rules, plain.Rules) {
					t.Errorf("%q is passed over in %q", twist, text)
				}
			}
		}
	}
}

func TestALostNegationIsNeverPassedOver(t *testing.T) {
	for seed := range uint64(15) {
		sentences, _ := randomStatement(seed)
		words := strings.Fields(strings.Join(sentences, " "))
		plain, _ := readOne(strings.Join(words, " "))
		for i, word := range words {
			changed := slices.Clone(words)
			if changed[i] = strings.TrimPrefix(word, "не"); changed[i] == word || word == "нет" {
				continue
			}
			if s, err := readOne(strings.Join(changed, " ")); err == nil && reflect.DeepEqual(s, plain) {
				t.Errorf("nothing changes without the «не» of %q", strings.Join(words[i:], " "))
			}
		}
	}
}

// Words dropped, doubled and swapped at random make every kind of half-sense.
func TestScrambledStatementsNeverCrash(t *testing.T) {
	for seed := range uint64(100) {
		random := rand.New(rand.NewPCG(seed, 2))
		sentences, _ := randomStatement(seed)
		words := strings.Fields(strings.Join(append(sentences, twists[random.IntN(len(twists))]), " "))
		for range 1 + random.IntN(4) {
			from, to := random.IntN(len(words)), random.IntN(len(words))
			run := slices.Clone(words[from:min(from+1+random.IntN(5), len(words))])
			if words = slices.Insert(words, to, run...); random.IntN(2) == 0 {
				words = slices.Delete(words, from, from+len(run))
			}
		}
		if _, err := Read(strings.Join(words, " ")); err != nil {
			if _, ok := errors.AsType[*task.Refusal](err); !ok {
				t.Errorf("seed %d: %v", seed, err)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	for seed := range uint64(4) {
		sentences, _ := randomStatement(seed)
		f.Add(strings.Join(sentences, "\n"))
	}
	f.Add("кучи (7, $), +1 *2 //3 до 77. Например, (1, 2). 1 < 5 = 9\n19) П2 мин\nБ. если чётно, иначе")
	f.Add("Маша и Дед Мороз: а) убрать от 1 до 3; б) убрать две трети, если делится. Ответ:\n22\n")
	f.Fuzz(func(t *testing.T, text string) {
		if score := Likelihood(text); score < 0 || score > 1 {
			t.Fatalf("score %v", score)
		}
		s, err := readOne(text)
		refusal, refused := errors.AsType[*task.Refusal](err)
		switch {
		case refused:
			last := 0
			for _, span := range refusal.Unread {
				if span.Start < last || span.End <= span.Start || span.End > len(text) {
					t.Fatalf("spans %v are out of place", refusal.Unread)
				}
				last = span.End
			}
		case err != nil, len(s.Questions) == 0, s.Rules.Piles < 1 || s.Rules.Piles > game.MaxPiles:
			t.Fatalf("read %+v, %v", s, err)
		}
	})
}
