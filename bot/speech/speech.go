// Package speech reads what a student says in their own words: a question, a
// wish, an answer in a sentence, or small talk. It knows nothing of the task.
package speech

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"egebot/solvers/grammar"
)

// A longer text is a statement or data, whatever words it starts with.
const (
	longest   = 250
	mostLines = 3
)

// Said is the meaning of a message.
type Said struct {
	Intent Intent
	// Value is an answer, a value asked about, a game's start, or a term.
	Value string
	// Task is the number of an exam task or of a question, if one was named.
	Task string
	// Guessed is set if only some of the words were understood.
	Guessed bool
}

// phrase is a part of a message. A weak one, such as a bare noun, gives way to any other.
type phrase struct {
	Said
	Weak bool
}

const anyPhrase grammar.Category[phrase] = "Phrase"

var rules = grammar.New(words, values, tasks, questions, wishes, answers, smallTalk)

// Read gives the zero Said for a text that it does not understand.
func Read(text string) Said {
	text = strings.TrimSpace(text)
	if text == "" || utf8.RuneCountInString(text) > longest {
		return Said{}
	}
	if strings.Count(text, "\n") >= mostLines {
		return readBurst(text)
	}
	if fault := pythonFault.FindString(text); fault != "" {
		return Said{Intent: Define, Value: fault}
	}
	if factor := timesMove.FindStringSubmatch(text); factor != nil {
		return Said{Intent: Answer, Value: factor[1], Guessed: true}
	}
	if !strings.ContainsFunc(text, unicode.IsLetter) {
		return readSigns(text)
	}
	said := readWords(tidy(text))
	if said.Intent == None {
		return readLoosely(text)
	}
	return said
}

// readWords tries the text as typed, and then with its slips mended.
func readWords(text string) Said {
	said := read(text)
	if said.Intent != None && !said.Guessed {
		return said
	}
	respelt := respell(text)
	for _, mended := range []string{respelt, inRussianLayout(text)} {
		if mended == text {
			continue
		}
		switch other := read(mended); {
		case other.Intent == None || other.Guessed:
		case other.Intent != Answer:
			return other
		case mended == respelt && said.Intent == None:
			other.Guessed = true
			return other
		}
	}
	return said
}

// readLoosely guesses at a message by its last clause, where the point mostly
// is, or by the way it opens.
func readLoosely(text string) Said {
	if parts := lastClause.FindStringSubmatch(text); parts != nil {
		said := read(tidy(parts[1]))
		isHarmless := said.Intent.isSafe() && !said.Intent.fitsStatement() || said.Intent == Okay || said.Intent == Decline
		if isHarmless && !said.Guessed || said.Intent == Answer || said.Intent == WillAnswer || said.Intent == Next && IsChat(text) {
			said.Guessed = true
			return said
		}
	}
	if musing.MatchString(strings.ToLower(text)) {
		return Said{Intent: Okay, Guessed: true}
	}
	return Said{}
}

var (
	lastClause = regexp.MustCompile(`\pL, +([^,.!]+)[.!]*$`)
	// musing is a student at work, or one who has seen the point, and asks for nothing.
	musing = regexp.MustCompile(`^(ща|щас|сейчас|а{2,}|а,? (понял|точно)\pL*|точно)[ ,][^\d?]*$`)
)

// readBurst reads many lines, which may be short messages that arrived together.
// They may as well be data, so nothing is guessed and no answer is found in them.
func readBurst(text string) Said {
	said := read(tidy(strings.Join(slices.Compact(strings.Split(text, "\n")), "\n")))
	if said.Guessed || said.Intent == Answer {
		return Said{}
	}
	return said
}

// pythonFault finds the words of an error message by which the glossary knows it.
var pythonFault = regexp.MustCompile(`(?i)` +
	`\b(index|value|type|name|syntax|indentation|recursion|filenotfound|zerodivision|key|memory) ?error\b` +
	`|out of range|invalid (syntax|literal)|not defined|no such file|recursion depth|unexpected indent|exceeds the limit`)

func read(text string) Said {
	// The grammar's own faults are found by its test, so an error is a tangled text.
	covered, err := grammar.Cover(rules, anyPhrase, text)
	if err != nil {
		return Said{}
	}
	best := combine(slices.MinFunc(covered.Readings, func(a, b []grammar.Phrase[phrase]) int {
		return cmp.Or(cmp.Compare(wholeness(b), wholeness(a)), byRank(combine(a), combine(b)))
	}))
	if len(covered.Unread) == 0 {
		return best.Said
	}
	for _, span := range covered.Unread {
		isDenial := slices.Contains(strings.Fields(strings.ToLower(text[span.Start:span.End])), "не")
		if isDenial && (best.Intent.isWish() || best.Intent == Answer) {
			return Said{}
		}
	}
	// No statement speaks of hints, so that word is enough by itself.
	if best.Intent == Hint || best.Intent == Question && namesTask.MatchString(strings.ToLower(text)) {
		best.Weak = false
	}
	if best.Intent == Stuck && !namesTask.MatchString(strings.ToLower(text)) && !strings.Contains(text, "реш") {
		best.Task = "" // «забыл умножить на 2» is not about task 2
	}
	// A sentence of a statement may have the same words: «Если в куче 13 камней, …».
	if best.Intent.fitsStatement() && !IsChat(text) && !strings.Contains(text, "?") {
		return Said{}
	}
	return guess(best)
}

// wholeness is greater for a reading in fewer and longer phrases: «не говори
// ответ» is one wish, and not two.
func wholeness(reading []grammar.Phrase[phrase]) (sum int) {
	for _, each := range reading {
		sum += (each.End - each.Start) * (each.End - each.Start)
	}
	return sum
}

// guess keeps of a message that was read in part only what is safe to act on.
// An answer is kept too, since a guessed one is not graded until the student agrees.
func guess(best phrase) Said {
	best.Guessed = true
	switch {
	case best.Weak:
		return Said{}
	case best.Intent == Solution || best.Intent == ShowAnswer:
		best.Intent = Confused
	case best.Intent == Practice && best.Task != "", best.Intent == Answer:
	case !best.Intent.isSafe():
		return Said{}
	}
	if best.Intent == Confused || best.Intent == Reason || best.Intent == Why {
		best.Task = "" // «почему делим на 2» is not about task 2
	}
	return best.Said
}

// IsChat reports whether a text is addressed to the bot, as a part of a statement never is.
func IsChat(text string) bool { return chatWords.MatchString(strings.ToLower(text)) }

// MayBeRule reports whether words that were not understood could belong to a
// statement: they are written as a sentence, or speak of what tasks speak of.
func MayBeRule(text string) bool {
	return !IsChat(text) && (sentence.MatchString(text) || ruleWords.MatchString(strings.ToLower(text)))
}

var (
	sentence  = regexp.MustCompile(`(?s)^\s*\p{Lu}.*[.;:]\s*$`)
	ruleWords = regexp.MustCompile(`(^|\PL)(если|нельзя|должн|запрещ|разреш|кроме|известно|найд|найти|укаж|определ|запиш|учит[ыь]|учт` +
		`|ход|игрок|камн|камен|куч|выигр|проигр|побе[дж]|числ|цифр|сумм|значени|наибол|наимен|максим|миним|кратн|дел[иея]|(не)?ч[её]тн` +
		`|команд|траектор|символ|букв|строк|столб|клет|процесс|адрес|маск|отрез|дорог|пункт|бит|байт)`)
)

// IsQuestion reports whether a text asks something: the question mark is often left out.
func IsQuestion(text string) bool { return questionWords.MatchString(strings.ToLower(text)) }

var questionWords = regexp.MustCompile(`\?[\s!()]*$|\sли\s|\sэто\s.*\sили\s` +
	`|^\s*((а|и|ну|так)[\s,]+)*(как|как(ой|ая|ое|ие|ую)|что|ч[её]|чем|кто|где|куда|зачем|почему|сколько|разве)\s`)

// namesTask tells «решишь 26 задание?» and «что есть по графам?» from «умножить на 2».
var namesTask = regexp.MustCompile(`задани|задач|номер|^(\D* )?(на|по|про|об?|для) \D*$`)

var chatWords = regexp.MustCompile(`^\s*(а|ну|ой|как|кто|где|зачем|почему|что|можно ли|давай|расскажи|напиши|помоги)[\s,]` +
	`|(^|\PL)(бл[яи]н?|опять|щас|ч[её]|ладно|ваще|вообще|короче|я|мне|меня|мо[йяеиюё]|ты|тебе|тебя|тво[йяеиюё]|пожалуйста)(\PL|$)|\d же `)

// byRank puts a weak request after every strong one, and no meaning last.
func byRank(a, b phrase) int {
	tier := func(p phrase) int {
		switch {
		case p.Intent == None:
			return 3
		case p.Intent > Answer:
			return 2
		case p.Weak:
			return 1
		}
		return 0
	}
	return cmp.Or(cmp.Compare(tier(a), tier(b)), cmp.Compare(a.Intent, b.Intent))
}

// combine finds what a run of phrases means. A value beside a request is what
// the request is about, and is an answer only if nothing else is asked.
func combine(reading []grammar.Phrase[phrase]) phrase {
	var others, given []phrase
	var named string
	for _, each := range reading {
		named = cmp.Or(each.Value.Task, named)
		if each.Value.Intent == Answer {
			given = append(given, each.Value)
		} else {
			others = append(others, each.Value)
		}
	}
	if slices.ContainsFunc(others, func(p phrase) bool { return p.Intent == Decline }) {
		others = slices.DeleteFunc(others, func(p phrase) bool { return p.Intent.reveals() })
	}
	asks := slices.ContainsFunc(others, func(p phrase) bool { return !p.Intent.isCourtesy() })
	switch {
	case !asks && len(given) == 1:
		// A bare number among small talk may be anything: «спасибо, 5», «топ 1».
		given[0].Guessed = given[0].Guessed || given[0].Weak && slices.ContainsFunc(others, isTalk)
		return given[0]
	case !asks && len(given) > 1, len(others) == 0:
		return phrase{}
	}
	best := slices.MinFunc(others, byRank)
	best.Task = cmp.Or(best.Task, named)
	isSupposed := slices.ContainsFunc(others, func(p phrase) bool { return p.Intent == supposing })
	if isSupposed && len(given) == 1 && best.Intent > Answer {
		return phrase{Said: Said{Intent: Why, Value: given[0].Value}}
	}
	if len(given) > 0 {
		return about(best, given[0].Value)
	}
	switch best.Intent {
	case wanting:
		best.Intent = Yes
	case object, supposing:
		return phrase{}
	}
	return best
}

func isTalk(p phrase) bool { return p.Intent != None }

// about gives a request the value that stood beside it.
func about(request phrase, value string) phrase {
	number, _ := strconv.ParseInt(value, 10, 64) // 0 is no task
	switch {
	case request.Intent == Play:
		request.Value = value
	case request.Intent == Question, request.Intent == WillAnswer, request.Intent == ShowAnswer && request.Weak:
		request.Intent, request.Value = Answer, value
	case request.Intent == Doubt, request.Intent == Why, request.Intent == Reason, request.Intent == Upset:
		// The number is a value, and names no task.
	case request.Intent == wanting && isTask(number):
		request.Intent, request.Task = Question, value
	case request.Intent > Okay, request.Intent == ShowAnswer && !isTask(number), request.Intent.isCourtesy():
		return phrase{}
	case isTask(number):
		request.Task = cmp.Or(request.Task, value)
	}
	return request
}
