package measure

import (
	"slices"
	"strings"

	"egebot/solvers/grammar"
	"egebot/solvers/russian"
)

var words = grammar.Synonyms(map[string]string{
	"Is":    `- | = | это | равен | равн~ | равня* | составля* | составил~ | составит | является | являются | стал~ | становится | оказ*`,
	"Which": `Find [приблизительно | примерно] | оцените | !как как~ | каков~ | чему [будет | был~] (равен | равн~)`,
	"Must":  `может | могут | должен | должн~`,
	"Can":   `можно | мож* | могут | мог | могл~ | сможет | смогут | удастся | удалось | получится | возможно | успе* | позвол*`,
	"Needed": `необходим~ | нужн~ | нужен | надо | требу* | потребу* | потребова* | понадоб* | придется | пришлось | следует | достаточн~
		| хватит | хватает | хватило`,

	"Allot": `отвед* | отведен~ | отвод* | отводим~ | отвел | отвела | отвели | отвести | выдел* | зарезервир* | резервир* | использ*
		| задейств*
		| предусмотр* | затрач* | затрат* | потрач* | потрат* | трат* | расход* | израсход* | ушло | уходит | уйдет | приходится | дается
		| предостав* | доступн~ | доступен | имеется | есть`,
	"Occupy": `занима* | занял~ | занять | займет | займут | занят~ | весит | весят | весить`,
	"Store": `хран* | хранят | хранятся | хранящ~ | хранящиеся | храним~ | сохран* | запис* | размест* | размещ* | кодир* | закодир*
		| представл*`,
	"Fit": `помест* | поместятся | помещ* | умест* | уместятся | умещ* | войдет | влезет | улож*`,
	// Takes is any verb that joins a thing to its memory.
	"Takes": `!Storage (Allot | Occupy | Store | Is)`,
	// For stands before what is stored.
	"For": `(для | на | под | при) [его | ее | их] Storage | для | на | под
		| [для того] чтобы [(в | на) (нем | ней | него | нее)] [Can [было]] (Store | Fit) | хранение`,
	"Storage": `хранени~ | сохранени~ | запис~ | размещени~ | кодировани~ | представлени~ | описани~ | указани~`,

	"Quantity":  `количеств~ | числ~ | кол во`,
	"Volume":    `{информационн~ | общ~ | суммарн~ | средн~ | итогов~} (объем~ | размер~ | вес~)`,
	"Room":      `[свободн~ | оперативн~ | дисков~] (памяти | места | пространства | видеопамяти) | данных | информации | трафика`,
	"PerSecond": `(/ | в | за) (с | сек [. !Capital] | секунд~)`,

	"Same": `одинаков~ | 1 и (то | тот | та | тем | того | ту) же | фиксированн~ | равн~ | постоянн~`,
	// Tightest is «одинаковое и минимально возможное целое число», and Alike is what may follow its unit.
	"Tightest":   `TightTrait {[и] [при этом] TightTrait} Quantity`,
	"TightTrait": `Same | минимальн~ | наименьш~ | Possible | цел~ | необходим~ | достаточн~ | ForAll`,
	"Alike":      `[это (число | количество)] Same ForAll [и Alike]`,
	"ForAll":     `(для | у) (всех | кажд~) {Adjective} !(Extreme | Bound | не) Word | (для | у) всех &(End | ',' | ')')`,
})

// A story may have any nouns but technical ones, and only the verbs that the rules name: an unknown condition is then left unread.
var storyWords = grammar.Join(grammar.Synonyms(map[string]string{
	// Loaded words say something of amounts or of coding. Each task adds its own terms.
	"Loaded": `хотя | бы | около | почти | ровно | свыше | сверх | выше | ниже | дольше | плюс | минус | крайней
		| Preposition | не | ни | нет | без | кроме | помимо | только | лишь | или | либо | если | но | чем | что | чтобы | как~
		| котор~
		| где | когда | также | тоже | же | еще | уже | его | ее | их | он | она | оно | они | это | этом | того | сколько | скольких
		| кажд~ | весь | все | вся | всю | всех | всей | всем | всего | люб~ | нескольк~ | более | менее | больш~ | меньш~ | половин~ | пополам
		| част~ | треть | четверть | дважды | трижды | раз~ | пар~ | десятк~ | сотен | сотн~ | дюжин~ | тыс | млн | млрд | оба | обе | обоих
		| четн~ | последн~ | остальн~ | друг~ | копи~ | дубл~ | дубликат~ | экземпляр~ | резерв~ | резервн~ | запас~ | запасн~ | лишн~
		| сжат~ | сжати~ | контрольн~ | проверочн~ | избыточн~ | дополнительн~ | служебн~ | заголовок | заголовк~ | разделител~
		| повторно | повторная | повторной | повторную | повторным | повторные | снова | заново | обратн~ | порядк~ | вид~ | случа~ | правил
		| правило | правилу | ответ~ | результат~ | значени~ | сумм~
		| общ~ | суммарн~ | процент~ | день | дня | дней | недел~ | месяц~ | счислени~ | кодировани~ | кодировк~ | памят~ | длин~ | мощност~
		| разряд~ | нул~ | парн~ | объемн~
		| вместе | причем | них | нем | ним | ней | чего | собой | среди | сам~ | цел~ | целиком | был~ | быть | будет | будут | Must | Takes
		| Quantity | Volume
		| Extreme | MemoryUnit | TimeUnit | Can | Needed | Find | одинаков~ | равн~`,
	"Preposition": `в | во | на | с | со | о | об | обо | к | у | из | по | до | от | при | за | для | под | через | после | перед`,

	"NounPhrase": `{Adjective Unbroken} Plain Attributes`,
	"Attributes": `[Attribute [Attribute [Attribute [Attribute]]]]`,
	"Attribute":  `Unbroken Noun | Tight - Tight Plain`,
	"Place":      `(в | во | на) [эт~ | так~] {Adjective Unbroken} [Plain Tight - Tight] (базе [данных] | памяти | Locative) Attributes`,
	// OtherVerb is allowed only before a told quantity that a task can have but once: had it changed one, there would be two.
	"OtherVerb": `!Noun Plain`,
	"Occasion":  `(при | после | перед | (во | за) время | в (ходе | процессе | рамках) | по окончании) NounPhrase`,
	// Scene opens a statement, and ends before the first word of the task. Its verbs are those of a story.
	"Scene": `!Notice &SceneWord First {[. !Notice] SceneWord}`,
	// Notice is a whole sentence that has no story verb, or tells how a machine works: «Защита от ошибок», «Модем работает с простоями».
	"Notice": `!StoryVerb SceneWord {!StoryVerb SceneWord} End
		| {Adjective} (систем~ | сервер~ | программ~ | модем~ | диск~ | компьютер~ | алгоритм~ | процессор~) {SceneWord} End`,
	"SceneWord": `&Plain StoryVerb | SceneNoun | !Start &Capital Plain
		| Preposition | и | кажд~ | всем | котор~ | он | она | его | ее | их | где | был~ | в 1 &Plain`,
}),
	grammar.Category[bool]("First").Custom(func(text *grammar.Text, at int) []grammar.Match[bool] {
		if at > 0 {
			return nil
		}
		return []grammar.Match[bool]{{End: text.Tokens[0].End}}
	}),
	grammar.Category[bool]("Mended").Custom(readMended),
	shaped("Plain", `!Loaded !Letter Word | Mended`, "склад", func(word string) bool {
		isNegated := strings.HasPrefix(word, "не") && endsIn(word, adjectiveEndings) && !russian.StartsWithAny(word, "некотор небольш")
		return !isNegated && !isTechnical(word) &&
			!russian.StartsWithAny(word, "двух трех четырех пяти шести восьми двойн тройн удво утроен")
	}),
	shaped("Adjective", `Plain`, "городской", func(word string) bool { return endsIn(word, adjectiveEndings) }),
	shaped("Noun", `Plain`, "отеля", func(word string) bool {
		return !endsIn(word, verbEndings) || russian.StartsWithAny(word, verbLikeNouns)
	}),
	// A short participle («включён») tells of a setting.
	shaped("SceneNoun", `Noun`, "лесничество", func(word string) bool {
		return !endsIn(word, "чен чена щен щена лен влена ован ована")
	}),
	shaped("Epithet", `Word`, "усиленные", func(word string) bool {
		return endsIn(word, "ый ая ое ые ых ыми ую кий кие ких щий щие щих")
	}),
	shaped("Instrumental", `Word`, "рамками", func(word string) bool { return endsIn(word, "ом ем ым им ми") }),
	shaped("Head", `Noun`, "тег", func(word string) bool {
		return !endsIn(word, "ый ая ое ые ых ым ыми их ими ого ому ую ной кой кий щие но")
	}),
	// «На складе» is a place, but «на изделие» and «на книгу» may mean «for each».
	shaped("Locative", `Plain`, "складе", func(word string) bool { return endsIn(word, "е и ах ях") && !endsIn(word, "ие") }),
	shaped("Genitive", `Noun`, "спутника", func(word string) bool { return endsIn(word, "а я ы и ов ев") && !endsIn(word, "ми") }),
	shaped("Dative", `Plain`, "друзьям", func(word string) bool { return endsIn(word, "ам ям у е") }),
	shaped("Plural", `Word`, "паролей", func(word string) bool { return endsIn(word, "ов ев ей ах ях ы") }),
	shaped("Participle", `Word`, "обрезанный", func(word string) bool {
		return slices.ContainsFunc([]string{"анн", "енн", "ющ", "вш", "ем"}, func(suffix string) bool {
			at := strings.LastIndex(word, suffix)
			return at > 0 && slices.Contains(strings.Fields(adjectiveEndings), word[at+len(suffix):])
		})
	}),
)

const (
	adjectiveEndings = "ый ий ой ей ая яя ое ее ую юю ого его ому ему ым им ом ем ые ие ых их ыми ими"
	verbLikeNouns    = "детал автомобил билет пакет планшет предмет университет самолет " +
		"зал журнал филиал вокзал отдел портал терминал персонал институт маршрут комитет кабинет михаил даниил"
	verbEndings = "тся ться лся ась ось лись ясь ать ять ить еть ет ют ит ят ут " +
		"ал ял ил ыл ала яла ила ела али яли или ели ало ило ено ены ано ованы йте ите"
)

// readMended offers a word as it was written, where its repair may have been a mistake: «детали» is no slip for «делали».
// Repair into a long word is trusted.
func readMended(text *grammar.Text, at int) []grammar.Match[bool] {
	const long = len("посылки")
	token := text.Tokens[at]
	raw := token.Raw(text.Source)
	if token.Kind != russian.Word || strings.EqualFold(raw, token.Text) || at > 0 && text.Tokens[at-1].Start == token.Start {
		return nil
	}
	written := russian.Scan(raw)
	isTrusted := slices.ContainsFunc(text.Tokens[at:], func(t russian.Token) bool { return t.Start == token.Start && len(t.Text) > long })
	if isTrusted || len(written) != 1 || written[0].Text == token.Text {
		return nil
	}
	return []grammar.Match[bool]{{End: token.End}}
}

// spelling gives a word in its normal spelling, without any repair.
func spelling(p grammar.Parts) string {
	if raw := p.Raw(""); !strings.EqualFold(raw, p.Text("")) {
		return russian.Scan(raw)[0].Text
	}
	return p.Text("")
}

func endsIn(word, endings string) bool {
	for ending := range strings.FieldsSeq(endings) {
		if strings.HasSuffix(word, ending) {
			return true
		}
	}
	return false
}

// shaped makes a category of the words that are spelt in some way.
func shaped(name grammar.Category[bool], pattern, example string, fits func(word string) bool) grammar.Table {
	return name.Rules([]grammar.Rule[bool]{{
		Pattern: pattern, Examples: []string{example},
		Build: func(p grammar.Parts) (bool, error) {
			if !fits(spelling(p)) {
				return false, grammar.ErrNoSense
			}
			return true, nil
		},
	}})
}
