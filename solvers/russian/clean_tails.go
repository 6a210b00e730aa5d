package russian

import (
	"regexp"
	"strings"
)

// maxRemark is the length in bytes of the longest sentence of a student's that is cut from inside a task.
const maxRemark = 300

var (
	// answerMark is «Ответ:» with the blank after it.
	answerMark = newShape(`((ваш|правильный|верный) )?(ответы?|ключи?)( (к|на) (задани|вопрос)\pL+( \d+)?| в (ключе|учебнике))?`+
		`( *[:=]| -|\.? *$| *_)[ \t]*(\s*_[_ ]*\.?)?`, ``)
	// keyValue is a line or a sentence with no Russian words: «28», «14 и 24», «S ≥ 24», «xwzy», «ГБАВ».
	keyValue = newShape(`((?-i:[^а-я\n.?!])|\.\d| (и|или) )+`, `$|[.?!]`)
	// keyRow is a line of a key that stands under its mark.
	keyRow = newShape(`((задание|№) ?)?-?\d[-\d \t.,;:)]*|[a-z]{2,8}|(№ ?)?(задани[яе])?\s+ответы?`, ` *$`)
	// keyInSolution finds the answer with which a solution ends.
	keyInSolution = regexp.MustCompile(`Ответ: *([^а-я\n]*[^а-я\n. ])`)

	// dataExample heads a sample of data, which may end in an answer of its own.
	dataExample = newShape(`(типовой )?пример( (входн|исходн|организаци|файла)|[.:]| *$)|(для|при) (указанн|приведенн)\pL\pL`, ``)
	// afterExample tells that the sample is over.
	afterExample = regexp.MustCompile(`\?|прилагаем|[Оо]твете|^[^\pL.]*$`)

	solutionMark = newShape(`((авторское|подробное|приведем) )?(решение|разбор)( (задани[яй]|задачи)( \d+)?| на \pL+)?( *[.:]| *$)`, ``)
	// resultMark opens a student's result, even in the middle of a sentence.
	resultMark = newShape(`(а |но )?(у меня (в ответе )?(вышл|выход|получ|ответ)|мой ответ|я (получил|ответил|насчитал))`, ``)
	// lastGuess is a bare result, which only the end of the text tells from a rule.
	lastGuess = newShape(`(у меня -?\d+( (и )?-?\d+)?(( \pL+)? (вышло|выходит|получилось|получается))?|`+
		`проверь(те)?(,? (вышло|получилось)|[,:]) -?\d+|(вышло|получилось) -?\d+,? (верно|правильно|так|да)|`+
		`ответ -?\d+ (правильный|верный)|-?\d+ же)(,? (верно|правильно|так|да))?`, `[\s.?!()]*\z`)
	// attemptMark opens a student's working or guess.
	attemptMark = newShape(`(а |но |вот )?(мо[еяйи] (решение|попытка|код|программа|рассуждени[ея]|вариант)|`+
		`я (так |уже )?(думаю|считаю|полагаю|(думал|считал|решал|решил|делал|пробовал|написал|посчитал|перебрал)а?|нашел|нашла)|`+
		`(мне )?кажется|думаю|наверное?|по-?моему|скорее всего|вроде( бы)?|получаю|`+
		`в (ответах|ключах|ключе)( стоит| написано)? \d+|не сходится[^.?!\n]*получаю)`, `[^\pL]|$`)

	// asking finds a question or an order, which only the task gives.
	asking = regexp.MustCompile(`(?i)(найд|определ|укаж|запиш|вычисл|назов)ите|(надо|нужно) найти|сколько (существует|[^.?]*содерж)`)
	// amending finds a student's correction of the task, or a rule by its name. Neither is ever cut.
	amending = regexp.MustCompile(`(?i)забыл|услови|опечат|поправ|уточн|учти|учесть|в виду|на самом деле|нельзя|запрещ|` +
		`при этом|примечани|поддав|мизер`)
	// laterQuestion finds the label or the first words of a game's next question.
	laterQuestion = regexp.MustCompile(`(?m)(?:^ *|[.?!] +)((?:(?:Задание|Задача|Тип|Вопрос|№) *№? *(?:19|2[01]|[23])\b)|` +
		`(?:Для игры|В игре), описанной)|^ *((?:19|2[01])(?:[.)]| *$)|[Б-Гб-г]\))`)
)

// cutKey cuts a place for the answer, with the answer if it is filled in.
func (c *cleaner) cutKey(at int, where position) int {
	mark := answerMark.find(c.text[at:])
	if mark == "" {
		return 0
	}
	end := at + len(mark)
	var keys []string
	if value := keyValue.find(c.text[end:]); strings.ContainsFunc(value, isKeySign) && !strings.Contains(mark, "_") {
		keys, end = append(keys, strings.TrimSpace(value)), end+len(value)
		end += len(c.text[end:]) - len(strings.TrimLeft(c.text[end:], ".?!"))
	} else if rest, _, _ := strings.Cut(c.text[end:], "\n"); strings.TrimSpace(rest) != "" && !strings.Contains(mark, "_") {
		return 0 // «Ответ: в байтах»
	}
	for {
		next := c.skipSpace(end)
		row := keyRow.find(c.text[next:])
		if row == "" || questionLabel.find(row) == row && c.skipSpace(next+len(row)) < len(c.text) && len(keys)+len(row) <= len("19.") {
			break
		}
		if end = next + len(row); !strings.Contains(mark, "_") && !strings.HasSuffix(strings.ToLower(row), "ответ") {
			keys = append(keys, strings.TrimSpace(row))
		}
	}
	endsExample := len(keys) > 0 && c.example && !afterExample.MatchString(c.last)
	if endsExample || where == opensLine && (len(keys) == 0 || c.skipSpace(end) < len(c.text)) {
		return 0
	}
	c.Keys = append(c.Keys, keys...)
	return c.blank(at, end)
}

func isKeySign(r rune) bool { return isDigit(r) || isLetter(r) }

// cutSolution cuts a printed solution, up to the next question of a game.
func (c *cleaner) cutSolution(at int) int {
	end := c.nextQuestion(at)
	if keys := keyInSolution.FindAllStringSubmatch(c.text[at:end], -1); keys != nil {
		c.Keys = append(c.Keys, keys[len(keys)-1][1])
	}
	if c.Solution < 0 {
		c.Solution = c.offsets[at]
	}
	return c.blank(at, end)
}

// cutAttempt cuts the student's words. Under the task they run on to its next
// question or to a correction. Above it or inside it they are one sentence.
func (c *cleaner) cutAttempt(at int) int {
	end := c.nextQuestion(at)
	if !c.begun || asking.MatchString(c.text[at:end]) {
		end = c.sentenceEnd(at)
		if end-at > maxRemark || asking.MatchString(c.text[at:end]) {
			return 0
		}
	}
	if found := amending.FindStringIndex(c.text[at:end]); found != nil {
		correction := at + found[0]
		for end = at; c.sentenceEnd(end) <= correction; {
			end = c.sentenceEnd(end)
		}
	}
	if end > at && c.Attempt < 0 {
		c.Attempt = c.offsets[at]
	}
	return c.blank(at, end)
}

// sentenceEnd gives the end of a typed sentence, which a line's end ends too.
func (c *cleaner) sentenceEnd(at int) int {
	for ; at < len(c.text); at++ {
		if c.text[at] == '\n' || c.stopAt(at) {
			return at + 1
		}
	}
	return at
}

// nextQuestion finds where the task goes on, or gives the end of the text.
// A solution has labels too, but only of questions that have been asked.
func (c *cleaner) nextQuestion(at int) int {
	for _, found := range laterQuestion.FindAllStringSubmatchIndex(c.text[at:], -1) {
		from, to := at+max(found[2], found[4]), at+max(found[3], found[5])
		if rest := c.text[from:]; from > at && !c.labels[digitsOf(c.text[from:to])] && (asking.MatchString(rest) || strings.Contains(rest, "?")) {
			return from
		}
	}
	return len(c.text)
}
