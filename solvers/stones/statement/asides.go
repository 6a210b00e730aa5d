package statement

import (
	"slices"

	"egebot/solvers/russian"
)

// Before and after the task a student may say anything. Such a sentence can
// bear on the answer only if it names a part of the game, corrects the task or
// demands something; the small words of rules do none of that by themselves.
const (
	smallStems = `всегда любо кажд только сразу теперь сначала друга друго последн прост счита должн пропустил повторяю повторял начал`
	smallWords = `если все раз раза можно может до сколько больше большое`
	topicStems = `камн камеш камуш куч игры игру игра стратеги уменьшение увеличение`
	// triedStems are what a student did with the numbers in an attempt.
	triedStems = `делил делить поделил разделил умножал умножил умножать прибавлял вычитал отнимал числ значени`

	amendStems  = `забыл наоборот вместо иначе поправ исправ измен кроме точнее вернее перепутал неправд учти учиты услови`
	demandStems = `нужн нужен надо просят треб спрашива найд найти укаж запиш дай напиши выпиш выведи`
	// workStems show that a number is a result, a time or a place in a book.
	workStems = resultStems + ` думал написал ввел ввод отвеча перебир засчит печата вывод пробовал сошл сходит дней дня недел вариант стр уверен нашел нашла насчита`
	moodStems = `ненавиж понима путаю умею боюсь люблю бесят бесит надоел достал опять снова шарю`
	// voiceStems are heard only from a student, but only outside the task.
	voiceStems = `почему давай ладно рад думал уверен быстр быстре урок таблиц попроб рассуд дано перебир засчит объяснени подробн понятн странн сдаюсь устал печата`
)

// isAside reports a sentence that says nothing of the task. Its numbers must not
// be those of the task, which it might be putting right.
func isAside(piece, task []russian.Token) bool {
	asking := piece[len(piece)-1].Is("?") || holdsStem(piece, "почему")
	work, mood := asking || holdsStem(piece, workStems), holdsStem(piece, moodStems)
	small, numbers, echoed := 0, 0, false
	for i, t := range piece {
		next := piece[min(i+1, len(piece)-1)]
		switch {
		case startsWithAny(t.Text, amendStems) && (!startsWithAny(t.Text, "услови") || !holdsStem(piece, "все ничего")),
			startsWithAny(t.Text, "опечат") && !holdsStem(piece, "ответ ключ"),
			t.Is("не") && next.Is("так") && !holdsStem(piece, "что"),
			t.Is("больше") && !among(next.Text, "ничего не нет часа"),
			among(t.Text, "можно может") && (holdsStem(piece, "только раз") || slices.ContainsFunc(piece, isNumber)):
			return false
		case t.Kind == russian.Ordinal:
			if !startsWithAny(next.Text, "раз час день вариант попыт") {
				return false
			}
		case t.Is("не") && holdsStem(piece[:i], "почему"), t.Is("s") && i > 1 && piece[i-2].Is("р"):
		case mood && (isName(t) || startsWithAny(t.Text, topicStems) || isNumber(t) && startsWithAny(next.Text, "куч")):
		case isNumber(t):
			if !work && !examNumber(t.Value) || i > 0 && piece[i-1].Is("до") && !holdsStem(piece, "перебир") {
				return false
			}
			numbers++
			echoed = echoed || t.Value > 3 && !examNumber(t.Value) && slices.ContainsFunc(task, func(u russian.Token) bool { return u.Kind == t.Kind && u.Value == t.Value })
		case startsWithAny(t.Text, smallStems), among(t.Text, smallWords), work && startsWithAny(t.Text, triedStems):
			small++
		case ofTask(piece, i):
			return false
		}
	}
	return (small == 0 || !holdsStem(piece, demandStems)) && (!echoed || numbers == 1)
}

func voiced(piece []russian.Token) bool {
	return slices.ContainsFunc(piece, speaks) || holdsStem(piece, voiceStems+" "+moodStems) || piece[len(piece)-1].Is("?") || holdsStem(piece, "ничего")
}

// dropAsides removes the student's sentences before and after the task.
func dropAsides(tokens []russian.Token, unknown []fact) []russian.Token {
	all := pieces(tokens)
	from, to := 0, len(all)
	for from < to && isAside(all[from], slices.Concat(all[from+1:]...)) {
		from++
	}
	for to > from && isAside(all[to-1], slices.Concat(all[:to-1]...)) {
		to--
	}
	var kept []russian.Token
	for i, piece := range all {
		// A line in small letters over a task that has its capitals is not part of it.
		unprinted := i < from && from < len(all) && !all[0][0].Capital && all[from][0].Capital && all[from][0].Line
		// Below the task, such a line may be the rest of a sentence.
		whole := i < from || i >= to && (piece[0].Capital || i > to || all[i-1][len(all[i-1])-1].Stop() || slices.ContainsFunc(piece, personal))
		if whole && overlaps(piece, unknown) && (voiced(piece) || unprinted) {
			piece = headingIn(piece)
		}
		kept = append(kept, piece...)
	}
	return kept
}
