package statement

import (
	"slices"

	"egebot/solvers/russian"
)

// Words are passed over for several reasons, each of which looks only for what
// is known to matter. Whatever was passed over is therefore heard once more, and
// where it could direct the answer it must be known not to.
const (
	// twistStems and twistWords change the game or the answer wherever they stand.
	twistStems = `наоборот перепутал втроем вчетвером возвед возвес перевед перевес поддав мизер антиигр инверс инверт обратн противоположн перемнож
		просуммир разниц арифметическ геометрическ медиан порогом лимитом пределом границей`
	twistWords = `нок нод сложи сложить сложите misere upd`
	// wishStems and wishWords open a request, whose every word must then be known.
	wishStems = demandStems + ` хочу хотел интересу покажи перечисл посчитай режим`
	wishWords = `реши решите решай решайте но только`
	// everydayStems and everydayWords are the harmless words that no other list holds.
	everydayStems = `сказа решен сдела понят знае знал знать дума наход хорош плох удач свидан попро проще коротк кратк медленн подроб человеч язык
		слов пример остал остае перепровер принима приня пишет писал напис выво пуст спис завис запус прог скрипт функци руками вручн
		бумаг листоч формул идея идеи идею логик принцип алгоритм учил брат сестр мам пап сосед ребят дома утр ноч месяц часов врем начать
		начин поздн долг давн скор срочн сперва потом наконец почти точн вроде наверн честн сбил сбива пута запута застр сомнева сомнен
		увер спор сход совпа отлича правд фот скрин картин скопир копир перепечат памят опечат пункт оценк любы большо должен ничег какой
		какая какое каки каком котор тако таки почем сможе може мог буд был хват жду ждат доступ регистр перей переход разбир направлен
		совет намек общем глуп важн`
	everydayWords = `они оно ему ей им ним ней него нее ты тебе тебя вы вам вас себя сами моего моей моем моим моих наш наша наше нашем о об после
		перед над под чего чему кого чтобы когда тогда тоже даже лишь хотя хоть поэтому пока ваш ваша ваше ниже разу есть дал дала дали
		один одна одну пару много мало более менее именно всего вся всю том той тот те ага угу эх ох ой увы`
	// A number is a result, a time or a place in a book only beside one of these.
	beforeNumberStems = `получ выш выход выда вывод печата решил говор дума счита насчита нашел нашла написа писал пишет ввел ввод отвеча ответил ответах
		ключ правильн верн перебир пробовал умнож делил подели раздели прибавл вычита отнима почему откуда сказа став постав оказ должн
		стоит показ`
	beforeNumberWords = `ответ ответе ответом меня него нее них друга подруги учителя я он она мой это вариант варианта номер номера номером задание
		задания задача задачу задачи стр страница урок тест`
	afterNumberStems = `час минут дня дней день недел месяц лет год класс балл вариант номер задани задач раз попыт`
)

// unheard refuses a statement in which words that may matter were passed over.
func unheard(written []russian.Token, facts []fact) *fault {
	heard := without(facts, func(f fact) bool { return f.passed })
	begins := slices.IndexFunc(heard, func(f fact) bool { return f.Meaning.ofRules() || f.is(start, ask, claim) })
	for _, piece := range pieces(written) {
		passed := make([]bool, len(piece))
		for i, t := range piece {
			passed[i] = !t.Punctuation() && !overlaps(piece[i:i+1], heard)
		}
		if !slices.Contains(passed, true) {
			continue
		}
		within := begins >= 0 && piece[0].Start > heard[begins].span.Start
		talking := holdsPersonal(piece) || endsInQuestion(piece)
		requesting := holdsStem(piece, wishStems+" ответ")
		// What a page prints cannot be listed, but it neither speaks nor asks.
		page := !talking && !requesting && holdsStem(piece, pageStems)
		wished := false
		for i, t := range piece {
			wished = !t.Punctuation() && (wished || startsWithAny(t.Text, wishStems) || among(t.Text, wishWords))
			strict := !page && (within || wished)
			var matters bool
			switch {
			case !passed[i]:
				// The «оба» of «мне нужны оба» was taken for the players.
				matters = t.Is("оба") && i > 0 && passed[i-1] && pleads(piece, i)
			case pleads(piece, i):
				matters = true
			case t.Kind == russian.Word:
				matters = strict && !everyday(t) && !properName(piece, i) && !aboutOneself(piece, i)
			case t.Kind == russian.Number:
				matters = (talking || strict && len(piece) > 2 && requesting) && !accounted(piece, i)
			}
			if matters {
				return misread(fact{clause: clauseAround(piece, russian.Range{From: i, To: i + 1})})
			}
		}
	}
	return nil
}

// pleads reports a word with which a student changes the task, as in «а мне надо все».
func pleads(piece []russian.Token, i int) bool {
	t, before, next := piece[i], piece[max(i-1, 0)], piece[min(i+1, len(piece)-1)]
	demanded := i > 0 && startsWithAny(before.Text, "нужн нужен надо хочу")
	switch {
	case startsWithAny(t.Text, twistStems) && !startsWithAny(next.Text, "связ"), among(t.Text, twistWords):
		return true
	case i > 0 && before.Is("число") && endsWithAny(t.Text, "ых их ий ов ел"): // «число ответов» is a count
		return true
	case among(t.Text, "все всех оба обе остальные другие полный весь"):
		values := startsWithAny(next.Text, "ответ значени вариант числ чисел решения подходящ возможн спис")
		return values && !holdsStem(piece[:i], "перебр перебир пробовал провер") || demanded && (next == t || next.Punctuation())
	case t.Is("каждое"):
		return !holdsStem(piece, "отдельн отдел раздел сво нов строк строч пол ячейк пробел запят задани")
	case t.Is("еще"):
		return among(before.Text, "какие какое какой")
	case t.Is("никто"):
		return holdsStem(piece[i:], "ошибал ошибс ошибае")
	case isName(t):
		return among(before.Text, "для за")
	}
	return demanded && (t.Kind == russian.Ordinal && t.Value <= 3 || startsWithAny(t.Text, "предыдущ следующ друго средн больш меньш остальн"))
}

// everyday reports a word that is known to say nothing of a game by itself.
func everyday(t russian.Token) bool {
	return t.Latin || len(t.Text) <= len("я") || doubting(t) || neutral(t) || glue(t) || isName(t) ||
		among(t.Text, everydayWords) || among(t.Text, formWords) || among(t.Text, proofWords) || among(t.Text, smallWords) ||
		slices.ContainsFunc([]string{everydayStems, pageStems, headingStems, formMarks, formStems, proofVerbs, proofStems, workStems, triedStems, moodStems, voiceStems, smallStems, topicStems, wishStems},
			func(stems string) bool { return formOf(t.Text, stems) })
}

// aboutOneself reports a word of a clause such as «я уже всю голову сломал»: the student
// or the tutor is its subject, and it neither asks for anything nor retells the task.
func aboutOneself(piece []russian.Token, i int) bool {
	words := tokensIn(piece, clauseAround(piece, russian.Range{From: i, To: i + 1}))
	own := slices.ContainsFunc(words, func(t russian.Token) bool { return among(t.Text, "я ты меня") }) || holdsStem(words, "объясн извин прости спасиб благодар поня понима")
	return own && !holdsStem(words, wishStems+" ответ") && !holdsStem(piece, "забыл сказа услови вариант верси игра")
}

// properName reports a word with a capital letter in a piece that is not about the answer.
func properName(piece []russian.Token, i int) bool {
	opens := i == 0 && len(piece) > 1 && piece[1].Kind == russian.Word && !piece[1].Capital
	return piece[i].Capital && !opens && !holdsStem(piece, demandStems+" ответ")
}

// accounted reports a number whose neighbours show that it is not one of the game's.
func accounted(piece []russian.Token, i int) bool {
	if i+1 < len(piece) && startsWithAny(piece[i+1].Text, afterNumberStems+" правильн верн неверн") || inCode(piece, i) || isYear(piece[i].Value) {
		return true
	}
	for _, t := range slices.Backward(piece[:i]) {
		switch {
		case t.Is("№"), startsWithAny(t.Text, beforeNumberStems), among(t.Text, beforeNumberWords):
			return true
		case among(t.Text, "для при если число числом"):
			return false
		case t.Kind == russian.Word && !among(t.Text, "и или а то не на до от что потом сначала сперва теперь снова опять уже тоже вообще всегда почему только вроде быть будет был было там s"):
			return examNumber(piece[i].Value)
		}
	}
	return examNumber(piece[i].Value)
}

func isYear(n int64) bool { return 2000 <= n && n < 2040 }
