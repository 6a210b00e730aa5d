package statement

import (
	"slices"

	"egebot/solvers/russian"
)

// What stands round a task is known word by word. The lists are kept out of the
// grammar, since a usual statement never needs them.

// Words that may bear on the rules or on what is asked.
const (
	taskStems = `камн камен камеш камуш куч конфет монет спич фиш орех ход игра игру игре игро выигр выйгр побед побежд проигр стратеги позици ничь
		добав прибав полож убра убир забра забир взят увелич уменьш умнож делит делен делят делим раздели удво удва утро утра вычит вычес
		отним плюс минус повтор нельзя запрет разреш пропус правило правила заверш заканч начина начал теперь четн нечетн кратн подряд
		округл вниз вверх половин наим наиб миним максимальн больш меньш более менее равн ровно значени сумм произвед разност количеств
		числ цифр возраст убыв порядк сначала прост двузнач только кроме вместо наоборот опечат исправ поправ измен друга другой иначе
		сразу всегда любо кажд соперник противник последн дважды трижды однократн однажды двоичн систем квадрат степен остат модулю должн
		обязан счита учитыв учти исключ`
	taskWords = talkWords + ` s n k х у мин макс min мах сколько оба`
	// One of talkStems and talkWords says nothing of the rules, but two may: «Ваня первый», «другое число».
	talkStems = `ход игр числ значени друг сразу последн счита стратеги`
	talkWords = `можно может раз раза если до все`
	// smallStems and smallWords matter only in a sentence that demands something.
	smallStems = `всегда любо кажд только сразу теперь сначала друга друго последн прост счита должн пропустил повторяю повторял начал`
	smallWords = talkWords + ` сколько больше большое`
	// topicStems name what a student dislikes or cannot do.
	topicStems = `камн камеш камуш куч игры игру игра стратеги уменьшение увеличение`
	// amendStems put the task right.
	amendStems  = `забыл наоборот вместо иначе поправ исправ измен кроме точнее вернее перепутал неправд учти учиты услови`
	demandStems = `нужн нужен надо просят треб спрашива найд найти укаж запиш дай напиши выпиш выведи`
)

// A student's words.
const (
	// personalStems and personalWords show that the student is speaking, not the task.
	personalStems = `привет здравств здрасьте добрый доброе доброго спасиб благодар пожалуйст помог помоч помощ подскаж подсказ объясн срочно пойму
		понял понятн запутал застрял туплю сходится сошл сошел совпада реша решить решени решил прошу проверь провери получаю получается
		получилось выходит вышло разобра разбер учител препод репетитор домашк пробник контрольн задали задачк спасите выруч умоля жесть
		капец блин здорово салют сложн трудн мучаю голову сдаю сдават сдать готовл подготов встретил попал наткну глянь посмотри извини
		простите сижу бьюсь пробовал пытал думаю кажется знаю завтра сегодня вчера заранее народ училк спрашива скинь скину кинь смотри
		сфотк перепис списа забыл помню поним шарю шарит врубаю втыка догоня тупой тупая горит дедлайн кода кодом рекурси питон python
		эксел excel рассуди спорим поспорил пересказыва пожалуста пожалста признател уважаем уверен свери норм принес здраствуй дарова
		здаров хелоу сорри сорян одноклассн подруг ботаю прорешива тренирую задолба надоел`
	personalWords = `я мне меня мой моя мое мои нам нас хай ку бот слушай спс пж пжл пжлст плиз плз плс хелп реши решите дз кароч короче мы йо хей эй
		бро братан пасиб пасибо сенкс пжлста ааа лол жду пишу могу хочу считал считала буду прав hi hello pls plz help solve`
	// voiceStems and moodStems show it too, but only outside the task.
	voiceStems = `почему давай ладно рад думал быстр урок таблиц попроб рассуд дано перебир засчит подробн странн устал печата`
	moodStems  = `ненавиж понима путаю умею боюсь люблю бесят бесит надоел достал опять снова шарю`
	// idleStems and idleWords cannot change a rule by themselves.
	idleStems = `задач задани номер вариант сборник сайт урок экзамен информатик учебник услови вечер времени суток огромн подробн быстр такая
		такую такое такой этой эту этот этим этого школ стандартн обычн типов классическ книжк поляков статград решу тема теме теори`
	idleWords = `вот тут здесь там ну же ли очень день утро всем еще это эта так ладно окей итак да егэ с со по про из на к у как можешь можете
		надо нужна нужен большое ок`
	// doubtStems and doubtWords are passed over only beside a personal word.
	doubtStems = `разбор пошаг шаг способ метод смог никто объяс минут целый весь утра попыт откуда зачем получ результат ключ конце ответ правильн
		неправильн верн неверн ошиб почему должн друг никак вообще совсем ничего часа полчаса делать делаю написано стоит код программ`
	doubtWords = `не нет а но и или в что где чем уже час был было будет какой какая сам сама то игры игру игра если можно его ее их он она от за
		для до все ни бы уж вроде может хотел хотела без только просто число`
	// resultStems and workStems show that a number is a result, a time or a place in a book.
	resultStems = `ответ получ выш выход выда вариант минут час класс ключ говор думаю правильн верн`
	workStems   = resultStems + ` думал написал ввел ввод отвеча перебир засчит печата вывод пробовал сошл сходит дней дня недел вариант стр уверен нашел нашла
		насчита`
	// triedStems are what a student did with the numbers in an attempt.
	triedStems = `делил делить поделил разделил умножал умножил умножать прибавлял вычитал отнимал числ значени`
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

func touchesTask(tokens []russian.Token) bool {
	for i := range tokens {
		if ofTask(tokens, i) {
			return true
		}
	}
	return false
}

func personal(t russian.Token) bool {
	return startsWithAny(t.Text, personalStems) || among(t.Text, personalWords)
}

func holdsPersonal(tokens []russian.Token) bool { return slices.ContainsFunc(tokens, personal) }

// speaks reports a personal word, or a verb such as «решаю» or «готовлюсь».
func speaks(t russian.Token) bool {
	return personal(t) || endsWithAny(t.Text, "аю яю юсь усь")
}

func idle(t russian.Token) bool {
	return t.Punctuation() || personal(t) || startsWithAny(t.Text, idleStems) || among(t.Text, idleWords)
}

func doubting(t russian.Token) bool {
	return idle(t) || t.Kind == russian.Number || examNumber(t.Value) || startsWithAny(t.Text, doubtStems) || among(t.Text, doubtWords)
}
