package statement

import (
	"slices"

	"egebot/solvers/russian"
)

// What a site or a printed page puts round a task cannot be listed. It is told
// by having a word of its own kind, and none of the task's.
const (
	pageStems = `источник автор уровен сложност балл кодификатор аналог урок заняти домашн курс модул вебинар каталог канал подпис подпиш реклам
		егэ егкр фипи кэс статград информатик экзамен тренир диагност пробн демо досроч волна апробац класс школ учебник сборник банк сайт
		страниц коммент сохран избранн поделить сообщить подсказ видео разбор публикац копирован издат федеральн статус спрятать скрыть
		наверх пересла`
	// headingStems are at home in a task too, so they tell only a line that is not a sentence of it.
	headingStems = `вариант задани задач номер тип раздел тем ким работ стр часть блок тест ответ реш провер отправ назад дальше далее показ смотреть
		помощь вопрос упражнен попыт время следующ предыдущ текст id`
)

// dropMargins removes the headers, footers and asides that hold some of the unread facts.
func dropMargins(tokens []russian.Token, unknown []fact) []russian.Token {
	all := pieces(tokens)
	first := slices.IndexFunc(all, touchesTask)
	last := len(all) - 1
	for last > first && !touchesTask(all[last]) {
		last--
	}
	var kept []russian.Token
	dropped := false
	for i, piece := range all {
		// A line that only goes on with the one before shares its fate.
		goesOn := i > 0 && !all[i-1][len(all[i-1])-1].Stop() && !piece[0].Capital && piece[0].Kind != russian.Sign
		outside := i < first || i > last
		aside := marginal(piece, i < first, outside) && (!goesOn || i < first)
		if dropped = overlaps(piece, unknown) && !touchesTask(piece) && (aside || dropped && (goesOn || outside || !piece[0].Line && piece[0].Kind != russian.Word)); dropped {
			piece = headingIn(piece)
		}
		kept = append(kept, piece...)
	}
	return kept
}

// marginal reports a piece with a word of a page or of a student. Before and
// after the task, a name or a code will do.
func marginal(piece []russian.Token, above, outside bool) bool {
	speaking := above && holdsPersonal(piece)
	title := above || piece[0].Capital && !piece[len(piece)-1].Is(".")
	words := only(piece, func(t russian.Token) bool { return t.Kind == russian.Word })
	return speaking || holdsStem(piece, pageStems) || title && holdsStem(piece, headingStems+" №") ||
		outside && (len(words) > 0 || piece[0].Is("-")) && every(words, func(t russian.Token) bool { return t.Capital || t.Latin })
}

// headingIn returns the «Задание 20» of a dropped piece, as a sentence.
func headingIn(piece []russian.Token) []russian.Token {
	for i, t := range piece {
		ranged := i+2 < len(piece) && piece[i+2].Kind == russian.Number && examNumber(piece[i+2].Value)
		switch {
		case i == 0 && (t.Is(itemMark) || len(piece) <= 2 && examNumber(t.Value)):
			return piece[:1]
		case t.Kind == russian.Number && examNumber(t.Value) && !ranged && i > 0 && among(piece[i-1].Text, "задание задача тип № вопрос"):
			return []russian.Token{piece[i-1], t, {Kind: russian.Sign, Text: ".", Start: t.End, End: t.End}}
		}
	}
	return nil
}

// isField reports a line such as «Источник: …» or «Тема: …» that states nothing.
func isField(line []russian.Token) bool {
	for i, t := range line {
		if ofTask(line, i) && !ofTopic(t) {
			return false
		}
	}
	return true
}

// ofTopic reports a word of «Тема: выигрышная стратегия в игре с кучей камней».
func ofTopic(t russian.Token) bool {
	return startsWithAny(t.Text, "игр выигрышн стратеги куч камн раздел")
}

// dropStamps removes the «[21:14] Лена:» of forwarded messages, and a textbook's «Пример 4.».
func dropStamps(tokens []russian.Token) []russian.Token {
	if len(tokens) > 3 && tokens[0].Is("пример") && tokens[1].Kind == russian.Number && (tokens[2].Stop() || tokens[2].Line) {
		tokens = tokens[2:]
	}
	for i := 0; i < len(tokens); i++ {
		if !tokens[i].Is("[") {
			continue
		}
		end := i + slices.IndexFunc(tokens[i:min(i+maxCredit, len(tokens))], func(t russian.Token) bool { return t.Is("]") })
		if end < i+4 || !tokens[end-2].Is(":") || len(tokens[end-1].Text) != len("00") {
			continue
		}
		from := i
		for from > 0 && i-from < 3 && !tokens[from].Line && (tokens[from-1].Capital || tokens[from-1].Is(",")) {
			from--
		}
		if !tokens[from].Line {
			continue
		}
		if name := slices.IndexFunc(tokens[end:min(end+4, len(tokens))], func(t russian.Token) bool { return t.Is(":") }); name > 1 && from == i {
			end += name
		}
		stop := russian.Token{Kind: russian.Sign, Text: ".", Start: tokens[from].Start, End: tokens[end].End}
		tokens, i = slices.Concat(tokens[:from], []russian.Token{stop}, tokens[end+1:]), from
	}
	return tokens
}

// How the answer is to be typed does not change it.
const (
	formMarks = `ответ запиш запис введ ввод ввес впиш пробел раздел запят`
	formStems = `задани задач формат поле поля таблиц ячейк бланк строк строч целог целое целых целым натуральн найденн полученн символ знак
		препинан цифрам внес отдел нов кажд вопрос точк упорядоч располож числ десятичн значени укаж дайте других другом лишн дополнительн
		каких пояснен единиц измерен следует должн являет необходим`
	formWords = `к в во виде через без и или с их его чисел одно одного одним два двух оба обоих только подряд слитно нужно надо быть s либо за это
		эти на три две от друг друга`
)

// onForm reports a sentence that says only how to type the answer, and in what order.
func onForm(facts []fact) bool {
	marked := false
	for _, f := range facts {
		marked = marked || f.says(formMarks)
		plain := every(f.tokens, func(t russian.Token) bool {
			return t.Punctuation() || startsWithAny(t.Text, formMarks+" "+formStems) || among(t.Text, formWords)
		})
		if !plain && !f.is(filler, format, label, item) || f.is(ask) && f.Has("count") || f.says("их") && f.says("число") && !f.is(format) {
			return false
		}
	}
	return marked
}

// The tasks of old papers ask for a proof too, which does not change the answer.
const (
	proofVerbs = `обоснов обоснуй опиши построй поясни объясни докажи изобрази нарисуй представь ребр узлах`
	proofStems = `ответ случа выигр стратег указ укаж значени найден нужн кажд дерев парти возможн вид рисун таблиц ребр узл количеств камн куч
		позиц ход дела игрок сво соответств почему решени схем должн содерж реализ полн`
	proofWords = `для во в на и или а его ее их все всех при этой этого этих это из них что кто как s также`
)

// dropProofs removes «Опишите выигрышную стратегию Вани» from a sentence's end, or all of it.
func dropProofs(tokens []russian.Token) []russian.Token {
	asksProof := func(t russian.Token) bool { return startsWithAny(t.Text, proofVerbs) }
	ofProof := func(t russian.Token) bool {
		return t.Punctuation() || isName(t) || asksProof(t) || startsWithAny(t.Text, proofStems) || among(t.Text, proofWords)
	}
	var kept []russian.Token
	for _, sentence := range sentences(tokens) {
		switch at := slices.IndexFunc(sentence, asksProof); {
		case at < 0 || !every(sentence[at:], ofProof):
		case every(sentence, ofProof) && !opensQuestion(sentence[0]):
			continue
		case at > 0 && sentence[at-1].Is("и"):
			kept = append(kept, sentence[:at-1]...)
			sentence = only(sentence[at:], russian.Token.Stop)
		}
		kept = append(kept, sentence...)
	}
	return kept
}
