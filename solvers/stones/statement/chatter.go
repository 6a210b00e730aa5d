package statement

import (
	"slices"
	"strings"

	"egebot/solvers/russian"
	"egebot/solvers/task"
)

// What students write round a task is known word by word. The lists are kept
// out of the grammar, since a usual statement never needs them.
const (
	// personalStems begin words that show the student is speaking, not the task.
	personalStems = `привет здравств здрасьте добрый доброе доброго спасиб благодар пожалуйст помог помоч помощ подскаж подсказ объясн
		срочно понима пойму понял понятн запутал застрял туплю сходится сошл сошел совпада решаю решал решить решени решил прошу проверь провери
		получаю получается получилось выходит вышло разобра разбер учител препод репетитор домашк пробник контрольн готовлюсь задали задачк
		глянь посмотри извини простите сижу бьюсь пробовал пытал думаю кажется знаю завтра сегодня вчера заранее ребят народ`
	personalWords = `я мне меня мой моя мое мои нам нас хай ку бот слушай спс пж пжл пжлст плиз плз плс хелп реши решите дз кароч короче`
	// idleStems and idleWords cannot change a rule by themselves.
	idleStems = `задач задани номер вариант сборник сайт урок экзамен информатик учебник услови вечер времени суток огромн подробн быстр
		такая такую такое такой этой эту этот этим этого школ книжк поляков статград решу тема теме теори`
	idleWords = `вот тут здесь там ну же ли очень день утро всем еще это эта егэ с со по про из на к у как можешь можете надо нужна нужен большое ок`
	// doubtStems and doubtWords are passed over only beside a personal word.
	doubtStems = `ответ правильн неправильн верн неверн ошиб почему должн друг никак вообще совсем ничего часа полчаса делать делаю написано стоит код программ питон`
	doubtWords = `не нет а но и или в что где чем так уже час могу получил получила был было будет какой какая сам сама то`
)

// neutral reports a word that only colours a phrase. A sentence that cannot be
// read with such words is tried again without them.
func neutral(t russian.Token) bool {
	return t.Kind == russian.Word && (startsWithAny(t.Text, `игров текущ данн указанн имеющ лежащ находящ соответственн очередн итогов образовавш получивше
		получивша описанн рассматрива соответствующ собственн своем своей своег`) ||
		among(t.Text, `же уже именно просто тоже также сам сама сейчас вообще ведь конечно разумеется итак далее напомним заметим отметим
		свой свою свои своим себе действительно реально там тут здесь ли пожалуйста пж плиз`))
}

// glue reports a word that joins phrases and says nothing by itself.
func glue(t russian.Token) bool {
	return t.Punctuation() || among(t.Text, `что это то тогда где есть имеется лежит лежат было была были будет является на столе доске камней камня камни игре в игра куча ходы`)
}

func among(word, words string) bool {
	for each := range strings.FieldsSeq(words) {
		if each == word {
			return true
		}
	}
	return false
}

func personal(t russian.Token) bool {
	return startsWithAny(t.Text, personalStems) || among(t.Text, personalWords)
}

func idle(t russian.Token) bool {
	return t.Punctuation() || personal(t) || startsWithAny(t.Text, idleStems) || among(t.Text, idleWords)
}

func doubting(t russian.Token) bool {
	return idle(t) || t.Kind == russian.Number || startsWithAny(t.Text, doubtStems) || among(t.Text, doubtWords)
}

func every[T any](all []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(all, func(each T) bool { return !holds(each) })
}

// dropChatter turns a sentence's greetings, requests for help and stray joining words into filler.
func dropChatter(tokens []russian.Token, facts []fact) {
	speaking := slices.ContainsFunc(tokens, personal)
	aside := speaking || !has(facts, move, guard, ending, outcome, claim)
	allTalk := speaking && every(tokens, doubting)
	var clause task.Span
	talk := false
	for i, f := range facts {
		if f.clause != clause {
			clause = f.clause
			words := only(tokens, func(t russian.Token) bool { return clause.Start <= t.Start && t.End <= clause.End })
			asking := tokens[len(tokens)-1].Is("?") && every(words, func(t russian.Token) bool { return t.Kind != russian.Number })
			talk = allTalk || every(words, doubting) && (asking || slices.ContainsFunc(words, personal))
		}
		// After «вторым ходом» even «в игре» has a meaning.
		joins := len(facts) > 1 && (i == 0 || !facts[i-1].Has("depth"))
		if talk && f.is(unread, claim, format, ask) || f.is(unread) && (joins && every(f.tokens, glue) || aside && every(f.tokens, idle)) {
			facts[i].Meaning = filler
		}
	}
}
