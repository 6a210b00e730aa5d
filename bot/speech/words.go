package speech

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"egebot/solvers/grammar"
	"egebot/solvers/russian"
)

type rule = grammar.Rule[phrase]

func means(intent Intent) func(grammar.Parts) (phrase, error) {
	return grammar.Is(phrase{Said: Said{Intent: intent}})
}

func weakly(intent Intent) func(grammar.Parts) (phrase, error) {
	return grammar.Is(phrase{Said: Said{Intent: intent}, Weak: true})
}

// withValue builds a phrase about the Value that is captured as v.
func withValue(intent Intent) func(grammar.Parts) (phrase, error) {
	return func(p grammar.Parts) (phrase, error) {
		return phrase{Said: Said{Intent: intent, Value: value.Of(p, "v")}}, nil
	}
}

var words = grammar.Synonyms(map[string]string{
	"Please": `пожалуйста | пожалуста | пожалста | пж | пжл | пжлст | пжста | пжалуйста | плиз | плз | плис | pls
		| plz | please`,
	// Aside is a word that changes nothing, wherever it stands.
	"Aside": `Please | а | и | но | ну | же | ж | бы | ли | то | ка | вот | там | тут | здесь | это | уже | уж | лучше
		| я | мне | меня | нам | мы | ты | у меня | тогда | теперь | сейчас | щас | ща | просто | только | сразу
		| быстро | срочно
		| вообще | ваще | вобще | совсем | реально | правда | честно | короче | кароче | типа | кстати | итак | значит
		| все таки | все равно
		| блин | слушай | скажи | смотри | бот | бро | брат | друг | чел | эй | эм | эмм | ээ | э | мм | м | нуу | упс | оу
		| а вот | для начала | хм | хмм | ммм | ой | ох | эх
		| извини | сорри | сорян | сори | слыш | слышь
		| немного | немножко | чуть | очень | опять | снова | пока что | что то | чет | чето | чот | как то
		| о | аа | ого | хоть | как нибудь | где то | примерно | изначально | сначала | вроде | кажется | наконец | заранее
		| бля | блять | блядь | сука | черт | емае | боже | господи | крч | кста | прям | прост | так то | пожалуй | братан | дружище
		| плиииз | извините | прости | простите | вы | слушайте | скажите | если честно | походу дела`,
	"Give": `дай | дайте | давай | давайте | дашь | дать | покажи | покажите | покажешь | показать | показывай | скинь | кинь
		| пришли | выдай | напиши | открой | подкинь | хочу | хочется | хотел~ | можно | можешь | мог бы | нуж~
		| нужен | нужн~ | надо
		| го | гони | есть | будет | посмотреть | глянуть | увидеть | узнать | получить | взять | предложи | запили | накинь
		| подбери | закинь`,
	"Some": `еще | одну | один | одно | какую нибудь | какое нибудь | любую | что нибудь | че нибудь | что нить | че нить | чо нить
		| ченить | чонить | какую нить
		| пару | несколько | небольшую | маленькую | мой | мои | мою | свой | свои`,
	"What":    `что | че | чо | чего | шо | што | чиво | чево | чаво | всм | wtf`,
	"WhyWord": `почему | почемуж | пачему | почму | поч | пчм | схуяли | с чего | отчего | с какой стати | why`,
	"Problem": `задач~ | задачк~ | задачек | задан~ | задани~ | упражнени~ | номер~`,
	"This":    `эт~ | этот | ее | его | их | так~ | данн~ | текущ~`,
	"Program": `код~ | программ~ | прог~ | скрипт~`,
	"Python":  `питон~ | пайтон~ | python`,
	"Wrong":   `неверн~ | неправильн~ | не верн~ | не правильн~ | не тот | не то | не так | ошибочн~`,
	"Follow": `понял~ | понимаю | пойму | понятн~ | понятен | понять | пон | ясно | ясн~ | врубаюсь | врубился | врубилась
		| догоняю | догнал~ | въезжаю | въехал~ | доходит | дошло | шарю | выкупаю | секу | втыкаю | вкуриваю
		| осознал~ | вдупляю | разобрался | разобралась | улавливаю | разбираюсь | соображаю | всекаю | допер | доперл~ | вкурил~`,
	"Explain": `объясни | объясните | объяснишь | объяснить | обьясни | обясни | поясни | растолкуй | разжуй | разъясни
		| поясните | пояснить | обьясните | обьяснить | обяснить`,
	"Tell": `Explain | расскажи | расскажите | рассказать | напомни`,
	"Simply": `проще | попроще | понятнее | попонятнее | нормально | по другому | иначе | по человечески | подробнее
		| поподробнее
		| (простыми | другими | своими) словами | на пальцах | на примере | [как] для (чайник~ | туп~ | ребенка | новичка)`,
	"Train": `тренироваться | тренировать | потренироваться | потренировать | потренируемся | потренируй | попрактиковаться
		| порешать | порешаем | отработать | прорешать`,
	"Drawing":  `дерев~ [игры] | схем~ | [числов~] прямую`,
	"Variable": `(Letter | эс | икс) (= | равн~ | равен | будет)`,
})

const (
	// value is an answer as typed, and number one that starts with a number.
	value  grammar.Category[string] = "Value"
	number grammar.Category[string] = "Numbers"
)

var values = grammar.Join(value.Custom(readValue), number.Custom(readNumbers))

// readValue takes the longest run of numbers, Latin words and words in capitals.
func readValue(text *grammar.Text, at int) []grammar.Match[string] {
	tokens, last := text.Tokens, -1
	if first := tokens[at]; isSpelt(text, first) {
		return []grammar.Match[string]{{Value: strconv.FormatInt(first.Value, 10), End: first.End}}
	}
	for i := at; i < len(tokens); i++ {
		token := tokens[i]
		isMinus := token.Is("-") && !token.Soft()
		isJoint := i > at && (token.Soft() || token.Is("и") || token.Is("."))
		if isValuePart(text, token) {
			last = i
		} else if !isJoint && !isMinus {
			break
		}
	}
	if last < 0 {
		return nil
	}
	return []grammar.Match[string]{{Value: text.Source[tokens[at].Start:tokens[last].End], End: tokens[last].End}}
}

func readNumbers(text *grammar.Text, at int) []grammar.Match[string] {
	if text.Tokens[at].Kind == russian.Word {
		return nil
	}
	return readValue(text, at)
}

func isSpelt(text *grammar.Text, token russian.Token) bool {
	return token.Kind == russian.Number && text.Source[token.Start] > '9'
}

// isValuePart leaves out a lone letter, which names a variable or is a Russian word.
func isValuePart(text *grammar.Text, token russian.Token) bool {
	raw := token.Raw(text.Source)
	switch token.Kind {
	case russian.Word:
		isLone := token.Spaced || token.Start == 0
		return (utf8.RuneCountInString(raw) > 1 || !isLone) && (token.Latin || isInCapitals(raw) && !isInCapitals(text.Source))
	case russian.Number, russian.Fraction, russian.Huge:
		return raw[0] <= '9'
	}
	return false
}

func isInCapitals(text string) bool { return text == strings.ToUpper(text) }
