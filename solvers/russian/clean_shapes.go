package russian

import (
	"regexp"
	"strings"
	"unicode"
)

// shape matches at the start of a folded text.
type shape struct {
	expression *regexp.Regexp
	openings   *openings
}

// newShape ignores letter case in the body. What must come next is not part of the match.
func newShape(body, next string) shape {
	expression := regexp.MustCompile(`(?m)\A((?i:` + body + `))(?:` + next + `)`)
	return shape{expression, openingsOf(expression)}
}

func (s shape) opens(text string) bool {
	// On a reader the matcher prepares nothing for the length of the text.
	return s.openings.fit(text) && s.expression.MatchReader(strings.NewReader(text))
}

// find gives the match, or "".
func (s shape) find(text string) string {
	if !s.opens(text) {
		return ""
	}
	return text[:s.expression.FindStringSubmatchIndex(text)[3]]
}

// Parts of shapes.
const (
	phraseEnd = ` *([.,:!?)]+|\(\(+|\(*$)`
	year      = `(\d\d?\.\d\d\.(20)?\d\d|20\d\d([-/](20)?\d\d)?)( ?(уч\. ?)?(года?|г\.?))?`
	taskWord  = `(задани(ем|е|я|ю)|задачк?(ей|ой|а|у|и)|номер(ом|а)?|пример(ом)?)`
	fileName  = `[\pL\d_-]+?\.(txt|xlsx?|ods|csv|docx?|odt|zip)`
	please    = `(пожалуйста|пожалуста|пж|пжл|пжлст|плиз|плз)`
)

var (
	// questionLabel is «Задание 20.», «Тип 19» or «21)», which the games' reader needs.
	questionLabel = newShape(`(#+ )?((задание|задача|тип|вопрос|номер|№) *№? *(19(-21)?|2[01])[.):]?|(19|2[01])([.)]| *$))`, `[^\d]|$`)
	// taskHeading is «Задание 14.», «Тип 14» or «Вариант 7».
	taskHeading = newShape(`(#+ )?((задание|задача|тип|вопрос|номер|вариант|прототип|упражнение) *№?|№) *\d+(\.\d+)*( *[.):])?`, `\s|$|[А-Я(]`)
	// typedHeading is «13 номер:». The games' reader needs its own numbers.
	typedHeading = newShape(`(1[0-8]|2[2-7]|[4-9])(-?[ей])? (задание|задача|номер)[.,:]?`, `\s|$`)
	// printedNumber is the bare number above or before a task's first sentence.
	printedNumber = newShape(`\d{1,4}[.)]|1[0-8]|2[2-7]|[1-9]`, `\s+\*?\(?[А-Я][а-я. Г]`)
	secondItem    = regexp.MustCompile(`(?m)^ *(\pL+ )?2[.)]`)
	// siteCode is a task's number in a site's bank.
	siteCode = newShape(`(№|#|id:?|номер:) *[\da-f]{3,8}( *i)?\.?`, `\s|$|[А-Я(]`)
	// origin is «ЕГЭ-2024» or «Демоверсия 2025 по информатике».
	origin = newShape(`(из )?(к?егэ|решу егэ|демо(версия)?|статград|егкр|фипи|апробация|пересдача|открытый банк( заданий)?|`+
		`(досрочн|основн|резервн)\pL\pL (волна|период|день|егэ)|`+
		`(демонстрационн|открыт|пробн|тренировочн|диагностическ|досрочн)\pL\pL (вариант|версия|работа))`+
		`( егэ| фипи| по информатике( и икт)?|[ -]+(от )?`+year+`)*[.,:]?`, ` *(?:$|[А-Я(№])`)
	// stamp heads a forwarded message: «[21:14] Лена:», «Лена, [03.05.2026 21:14]».
	stamp = newShape(`\[[\d., ]*\d:\d\d(:\d\d)?[\d., ]*\]( [\pL ]{2,30}:)?|[\pL ]{2,30}, \[[\d., ]+:\d\d\]|переслано от [\pL ]{2,30}$`, ``)

	button = newShape(`((показать|посмотреть|смотреть|спрятать|скрыть|открыть) (ответ|решение|разбор|подсказку|критерии|видеоразбор)`+
		`( и (ответ|решение|разбор))?|добавить в (вариант|избранное|подборку)|в избранное|сообщить об ошибке|`+
		`(впишите|введите) (правильный|ваш) ответ|(проверить|сохранить|отправить) ответ|ответить|поделиться|наверх|`+
		`(следующ|предыдущ)\pL\pL (задание|задача)|статус задания:? (не )?решено|видеоразбор|`+
		`решение *[·|] *(помощь|видеокурс|критерии|поделиться)|`+
		`аналоги к заданию № ?\d+:[\d ]*(\.\.\.)?( ?все)?)[ .·|]*`, `$|[А-Я]`)
	// banner tells of the attached files.
	banner = newShape(`(это\s+)?задание\s+выполняется\s+с\s+(использованием|помощью)\s+(прилагаем|приложенн)\pL+\s+`+
		`(к\s+(заданию|нему)\s+)?файл(ов|а)\.?|`+
		`(скачать( файлы?)?|((прилагаем|прикрепленн)\pL\pL )?файлы? (к заданию|к задаче|для выполнения задания)|вложени[ея])`+
		`:?((\s*`+fileName+`,?)+|\.? *$)|файлы? (прилага[ею]тся|приложены?|во вложении)\.? *$`, ``)

	// courtesy means nothing wherever it stands.
	courtesy = newShape(`(привет(ик|ствую)?|здравствуй(те)?|здрасьте|добр(ый|ое|ого) (день|вечер|утро|времени суток)|`+
		`(заранее |большое )?(спасибо|благодарю|спс)( большое| заранее)?|`+please+`|слушай|крч|кароче?|короче говоря)`+
		`(,? (бот|всем))?[.,:!?)]*`, `[^а-я]|$`)
	// plea is a whole phrase that asks for help, and may name the task.
	plea = newShape(`(бот,? )?(`+please+` )?((помоги|подскажи|объясни|реши|разбери|проверь|спаси)(те)?|`+
		`можешь (помочь|решить|объяснить|проверить)|дай(те)? подсказку|`+
		`нужна помощь|как (кодом |программой |на питоне )?(решить|решать|решается|делать)|я (совсем )?запутал(ся|ась)|`+
		`(я )?(никак |вообще |совсем )?не (могу|получается|понимаю|знаю|пойму))`+
		`( мне)?(,? `+please+`,?)?(,? как)?( (решить|решать|делать|разобраться|понять))?( тему)?( со?)?( эт(о|у|от|им|ой))?`+
		`(( \d\d?(-?[еюм])?)? `+taskWord+`( №? ?\d\d?)?| 19| 2[01])?( (из |по )?(егэ|информатике))?(,? `+please+`)?`+phraseEnd+`|`+
		`(срочно|хелп|вот (задача|задание|условие)|(что|где) (у меня |я делаю )?(не так|ошибка)|`+
		`(завтра|скоро) (пробник|экзамен|егэ|контрольная)(,? (спасите|помогите))?|(дз|домашка)( на завтра| по инф(е|орматике))?|`+
		`учитель(ница)? (за)?дала?|(задача|задание) (с|из) (решу егэ|фипи|пробника|демоверсии)|`+
		`сижу (уже )?(час|полчаса|весь (день|вечер))|файл (вот|(с?кинул|прикрепил|приложил|отправил)а?)|вот файл|`+
		`(почему )?(у меня )?(ответ )?не сходится( с ответом| ответ)?|это (верно|правильно)\?+ *$|я (не )?права?)`+phraseEnd, ``)

	// closingPlea ends a line with no comma before it.
	closingPlea = newShape(` (`+please+`|помоги(те)?|спасите|хелп)`, `\z`)

	bracket = newShape(`\*?\([^()]{2,120}\)\.?`, ``)
	// signed finds what only a credit has: initials, a code or an exam's name.
	signed = regexp.MustCompile(`[А-Я]\. *[А-Я][а-я]{2}|№ ?\d|` +
		`(?i:егэ|егкр|фипи|демо|статград|апробац|автор|уровень|источник|волна|вариант|пересдача|резервный день|досрочный)`)
	// signature is a nickname, or a name with a surname.
	signature = regexp.MustCompile(`^\*?\((\pL{4,}|[А-Я][а-я]+ [А-Я][а-я]+(ов|ев|ин|ова|ева|ина|ий|ая|ко|ян))\)`)

	sourceField = newShape(`(источники?|авторы?|уровень( сложности)?|сложность)(:| -) *[^\n]+`, ``)
	topicField  = newShape(`(тема|раздел( кодификатора( фипи)?)?|кэс|тип ответа): *[^\n]{1,120}`, `$`)
)

// The words in small letters that the name of a source may hold.
const (
	sourceStems = `вариант волн резерв основн досрочн пересдач экзамен демо уровен базов средн сложн легк автор источник тренировочн
		диагностическ работ пробн мотив сборник верси период открыт апробац повышенн высок неизвест балл государственн информатик
		класс контрольн измерительн материал задани учебн`
	sourceWords = `г год года уч и по для от из день вар егэ икт фипи банк сайт простой гроб kompege ru com dev inf`
)

// namesSource reports a text that has only names, numbers and the words of sources.
func namesSource(text string) bool {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if first := []rune(word)[0]; unicode.IsLower(first) && !StartsWithAny(word, sourceStems) && !Among(word, sourceWords) {
			return false
		}
	}
	return !strings.ContainsAny(text, "+*=<>≤≥^") && !amending.MatchString(text)
}

// credit finds a bracket that names an author or a source. A bare name is one only in a heading.
func credit(text string, heading bool) string {
	found := bracket.find(text)
	if found != "" && namesSource(strings.TrimPrefix(found, "*")) && (signed.MatchString(found) || heading && signature.MatchString(found)) {
		return found
	}
	return ""
}

// field finds a line such as «Источник: …» or «Тема: …».
func field(text string) string {
	if found := sourceField.find(text); found != "" && namesSource(found) {
		return found
	}
	if found := topicField.find(text); found != "" && !amending.MatchString(found) && !asking.MatchString(found) {
		return found
	}
	return ""
}
