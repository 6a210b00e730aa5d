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
		срочно понима пойму понял понятн запутал застрял туплю сходится сошл сошел совпада реша решить решени решил прошу проверь провери
		получаю получается получилось выходит вышло разобра разбер учител препод репетитор домашк пробник контрольн готовлюсь задали задачк
		спасите выруч умоля жесть капец блин здорово салют туплю сложн трудн мучаю голову сдаю сдават сдать готовл подготов встретил попал наткну
		глянь посмотри извини простите сижу бьюсь пробовал пытал думаю кажется знаю завтра сегодня вчера заранее народ
		училк спрашива скинь скину кинь смотри сфотк перепис списа забыл помню поним шарю шарит врубаю втыка догоня тупой тупая горит дедлайн кода кодом рекурси питон python эксел excel
		рассуди спорим поспорил пересказыва пожалуста пожалста признател уважаем уверен сверит свери норм принес здраствуй дарова здаров приветик хелоу сорри сорян препод одноклассн подруг ботаю прорешива тренирую задолба надоел`
	personalWords = `я мне меня мой моя мое мои нам нас хай ку бот слушай спс пж пжл пжлст плиз плз плс хелп реши решите дз кароч короче мы йо хей эй бро братан пасиб пасибо сенкс пжлста пожалуйста ааа лол жду пишу могу хочу считал считала буду прав hi hello pls plz help solve`
	// idleStems and idleWords cannot change a rule by themselves.
	idleStems = `задач задани номер вариант сборник сайт урок экзамен информатик учебник услови вечер времени суток огромн подробн быстр
		такая такую такое такой этой эту этот этим этого школ стандартн обычн типов классическ книжк поляков статград решу тема теме теори`
	idleWords = `вот тут здесь там ну же ли очень день утро всем еще это эта так ладно окей итак да егэ с со по про из на к у как можешь можете надо нужна нужен большое ок`
	// doubtStems and doubtWords are passed over only beside a personal word.
	doubtStems = `разбор пошаг шаг способ метод смог никто объяс минут целый весь утра вечера попыт откуда зачем получ результат ключ конце
		ответ правильн неправильн верн неверн ошиб почему должн друг никак вообще совсем ничего часа полчаса делать делаю написано стоит код программ питон`
	doubtWords = `не нет а но и или в что где чем так уже час могу получил получила был было будет какой какая сам сама то игры игру игра если можно
		его ее их он она от за для до все ни бы уж вроде может хочу хотел хотела без только просто число`
)

// How the answer is to be typed does not change it.
const (
	formMarks = `ответ запиш запис введ ввод ввес впиш пробел раздел запят`
	formStems = `задани задач формат поле поля таблиц ячейк бланк строк строч отдельн целог целое целых целым натуральн найденн полученн символ знак препинан
		цифрам внес отдел нов кажд вопрос точк упорядоч располож числ десятичн значени укаж дайте других другом лишн дополнительн каких пояснен единиц измерен следует должн являет необходим`
	formWords = `к в во виде через без и или с их его число числа чисел числом каждое одно одного одним два двух оба обоих точку только подряд слитно нужно надо быть s либо за это эти на три две от друг друга`
)

// onForm reports a sentence that says only how to type the answer, and in what order.
func onForm(facts []fact) bool {
	marked := false
	for _, f := range facts {
		marked = marked || slices.ContainsFunc(f.tokens, func(t russian.Token) bool { return startsWithAny(t.Text, formMarks) })
		plain := every(f.tokens, func(t russian.Token) bool {
			return t.Punctuation() || startsWithAny(t.Text, formMarks+" "+formStems) || among(t.Text, formWords)
		})
		if !plain && !f.is(filler, format, label, item) || f.is(ask) && f.Has("count") || f.says("их") && f.says("число") && !f.is(format) {
			return false
		}
	}
	return marked
}

// neutral reports a word that only colours a phrase. A sentence that cannot be
// read with such words is tried again without them.
func neutral(t russian.Token) bool {
	return t.Kind == russian.Word && (startsWithAny(t.Text, `игров текущ данн указанн имеющ лежащ находящ соответственн очередн итогов образовавш получивше
		получивша описанн рассматрива заданн вышеописанн вышеуказанн соответствующ собственн своем своей своег`) ||
		among(t.Text, `же уже именно просто тоже также сам сама сейчас вообще ведь конечно разумеется итак далее напомним заметим отметим
		свой свою свои своим себе действительно реально там тут здесь ли пожалуйста пж плиз
		ну вот типа короче кароч кстати вроде значит получается наверное пожалуй плз пжл пжлст`))
}

// glue reports a word that joins phrases and says nothing by itself.
func glue(t russian.Token) bool {
	return t.Punctuation() || among(t.Text, `что это то тогда где есть имеется лежит лежат было была были будет является столе доске камней камня камни
		игре игра игру куча кучу куче ход ходы количество число кол во в на к с у перед тот тем ее их`)
}

func among(word, words string) bool            { return russian.Among(word, words) }
func startsWithAny(word, prefixes string) bool { return russian.StartsWithAny(word, prefixes) }

func endsWithAny(word, endings string) bool {
	return slices.ContainsFunc(strings.Fields(endings), func(ending string) bool { return strings.HasSuffix(word, ending) })
}

func personal(t russian.Token) bool {
	return startsWithAny(t.Text, personalStems) || among(t.Text, personalWords)
}

func idle(t russian.Token) bool {
	return t.Punctuation() || personal(t) || startsWithAny(t.Text, idleStems) || among(t.Text, idleWords)
}

func doubting(t russian.Token) bool {
	return idle(t) || t.Kind == russian.Number || examNumber(t.Value) || startsWithAny(t.Text, doubtStems) || among(t.Text, doubtWords)
}

func every[T any](all []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(all, func(each T) bool { return !holds(each) })
}

// mend repairs damaged words, but leaves chatter as it was written.
func mend(g *russian.Grammar[meaning], tokens []russian.Token) []russian.Token {
	mended := g.Mend(tokens)
	if slices.Equal(mended, tokens) {
		return tokens
	}
	kept := make([]russian.Token, 0, len(mended))
	for _, t := range mended {
		for len(tokens) > 1 && tokens[1].Start <= t.Start {
			tokens = tokens[1:]
		}
		switch written := tokens[0]; {
		case written.Text == t.Text || written.End != t.End || written.Kind != russian.Word || !doubting(written) && !neutral(written):
			kept = append(kept, t)
		case len(kept) == 0 || kept[len(kept)-1].Start != t.Start:
			kept = append(kept, written)
		}
	}
	for i := 1; i < len(kept); i++ {
		// The dash of «во второй –пятькамней» has lost a space, and is no minus.
		kept[i].Spaced = kept[i].Spaced || kept[i].Kind == russian.Number && kept[i].Text[0] > '9' && kept[i-1].Is("-")
	}
	return kept
}

func isNumber(t russian.Token) bool { return t.Kind != russian.Word && t.Kind != russian.Sign }

// remark reports words in which the student speaks, and says nothing of the task.
func remark(tokens []russian.Token) bool {
	return slices.ContainsFunc(tokens, personal) && !touchesTask(tokens) &&
		!slices.ContainsFunc(tokens, func(t russian.Token) bool { return isNumber(t) || among(t.Text, "не нет ни без") })
}

// dropChatter turns a sentence's greetings, requests for help and stray joining words into filler.
func dropChatter(tokens []russian.Token, facts []fact) {
	speaking := slices.ContainsFunc(tokens, personal)
	aside := speaking || !has(facts, move, guard, ending, outcome, claim)
	allTalk := speaking && every(tokens, doubting) && !has(facts, move, ending, outcome, start)
	form, asks := onForm(facts), has(facts, ask, claim) && !hasRules(facts)
	var clause task.Span
	talk := false
	for i, f := range facts {
		if f.clause != clause {
			clause = f.clause
			words := only(tokens, func(t russian.Token) bool { return clause.Start <= t.Start && t.End <= clause.End })
			asking := tokens[len(tokens)-1].Is("?") && every(words, func(t russian.Token) bool { return t.Kind != russian.Number })
			talk = allTalk || slices.ContainsFunc(words, personal) && !touchesTask(words) && !slices.ContainsFunc(words, isNumber) || every(words, doubting) && (asking || slices.ContainsFunc(words, personal) || talk && !slices.ContainsFunc(words, touchesRules))
		}
		// After «вторым ходом» or «наименьшее» even «в игре» and «ход» have a meaning.
		joins := len(facts) > 1 && (i == 0 || f.pause > lineBreak || !facts[i-1].Has("depth") && !facts[i-1].is(ask, format))
		// So have «есть ход» and «количество» anywhere in a question.
		joins = joins && (!asks || !f.says("количество число кол есть ход ходы"))
		if talk && f.is(unread, claim, format, ask, movesFollow) || f.is(unread) && (joins && every(f.tokens, glue) || aside && every(f.tokens, idle) || remark(f.tokens)) || form && !f.is(format, label, item) {
			facts[i].Meaning, facts[i].passed = filler, true
		}
	}
}
