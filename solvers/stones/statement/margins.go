package statement

import (
	"slices"

	"egebot/solvers/russian"
)

// What a site, a printed page or a student puts round a task cannot be listed.
// It is told by having a word of its own kind, and none of the task's.
const (
	pageStems = `источник автор уровен сложност балл кодификатор аналог урок заняти домашн курс модул вебинар каталог канал подпис подпиш реклам
		егэ егкр фипи кэс статград информатик экзамен тренир диагност пробн демо досроч волна апробац класс школ учебник сборник банк сайт
		страниц коммент сохран избранн поделить сообщить подсказ видео разбор публикац копирован издат федеральн статус спрятать скрыть наверх пересла`
	// headingStems are at home in a task too, so they tell only a line that is not a sentence of it.
	headingStems = `вариант задани задач номер тип раздел тем ким работ стр часть блок тест ответ реш провер отправ назад дальше далее показ
		смотреть помощь вопрос упражнен попыт время следующ предыдущ текст id`
	// taskStems and taskWords may bear on the rules or on what is asked.
	taskStems = `камн камен камеш камуш куч конфет монет спич фиш орех ход игра игру игре игро выигр выйгр побед побежд проигр стратеги позици ничь
		добав прибав полож убра убир забра забир взят увелич уменьш умнож делит делен делят делим раздели удво удва утро утра вычит вычес отним плюс минус
		повтор нельзя запрет разреш пропус правило правила заверш заканч начина начал теперь четн нечетн кратн подряд округл вниз вверх половин
		наим наиб миним максимальн больш меньш более менее равн ровно значени сумм произвед разност количеств числ цифр возраст убыв порядк
		сначала прост двузнач только кроме вместо наоборот опечат исправ поправ измен друга другой иначе сразу всегда любо кажд соперник противник последн
		дважды трижды однократн однажды двоичн систем квадрат степен остат модулю должн обязан счита учитыв учти исключ`
	taskWords = `s n k х у мин макс min мах до если сколько оба все раз раза можно может`
)

// ofTask reports a token that a sentence of the task itself would be likely to hold.
func ofTask(tokens []russian.Token, i int) bool {
	t := tokens[i]
	next := tokens[min(i+1, len(tokens)-1)]
	switch t.Kind {
	case russian.Sign:
		return among(t.Text, "≥ ≤ < > = * // →") && next.Kind == russian.Number || among(t.Text, "+ - /") && t.Spaced && !next.Spaced && next.Kind == russian.Number
	case russian.Ordinal:
		return t.Value <= 3 && !startsWithAny(next.Text, "вариант волн день част полугод вопрос задани задач")
	case russian.Word:
		minutes := t.Is("мин") && i > 0 && tokens[i-1].Kind == russian.Number && tokens[i-1].Value > 2 && (next == t || next.Punctuation())
		button := t.Capital && (next == t || t.Is("добавить") && i+2 < len(tokens) && startsWithAny(tokens[i+2].Text, "вариант избранн подборк")) && among(t.Text, "все пропустить добавить")
		if t.Is("у") && !t.Latin || minutes || button || inCode(tokens, i) {
			return false
		}
		return isName(t) || among(t.Text, taskWords) || startsWithAny(t.Text, taskStems) ||
			among(t.Text, "не п в w l") && next.Kind == russian.Number && (t.Is("не") || !next.Spaced && next.Value <= 3)
	}
	return false
}

// inCode reports a letter of an identifier such as 4B7E2A.
func inCode(tokens []russian.Token, i int) bool {
	from, to := i, i+1
	for from > 0 && !tokens[from].Spaced && tokens[from-1].Kind != russian.Sign {
		from--
	}
	for to < len(tokens) && !tokens[to].Spaced && tokens[to].Kind != russian.Sign {
		to++
	}
	return to-from > 1 && tokens[to-1].End-tokens[from].Start >= len("4B7E2A") && tokens[i].Latin
}

// ofTopic reports a word of «Тема: выигрышная стратегия в игре с кучей камней».
func ofTopic(t russian.Token) bool {
	return startsWithAny(t.Text, "игр выигрышн стратеги куч камн раздел")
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

func touchesTask(tokens []russian.Token) bool {
	for i := range tokens {
		if ofTask(tokens, i) {
			return true
		}
	}
	return false
}

// pieces splits a text into lines, and those into sentences. The dots of a date split nothing.
func pieces(tokens []russian.Token) [][]russian.Token {
	var all [][]russian.Token
	from := 0
	for i, t := range tokens {
		if i > from && (t.Line || tokens[i-1].Stop() && !t.Stop() && (t.Spaced || t.Capital)) {
			all, from = append(all, tokens[from:i]), i
		}
	}
	if from < len(tokens) {
		all = append(all, tokens[from:])
	}
	return all
}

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
	speaking := above && slices.ContainsFunc(piece, personal)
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

// The tasks of old papers ask for a proof too, which does not change the answer.
const (
	proofVerbs = `обоснов обоснуй опиши построй поясни объясни докажи изобрази нарисуй представь ребр узлах`
	proofStems = `ответ случа выигр стратег указ укаж значени найден нужн кажд дерев парти возможн вид рисун таблиц ребр узл количеств камн куч позиц
		ход дела игрок сво соответств почему решени схем должн содерж реализ полн`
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
