package textsearch

import (
	"strings"

	"egebot/solvers/grammar"
)

const (
	sentence grammar.Category[facts] = "Sentence"
	// option may stand anywhere in the question, or in a sentence of its own.
	option grammar.Category[facts] = "Option"
	// position is where in a word the letters stand.
	position grammar.Category[facts] = "Position"
	// detail is any phrase that narrows the question.
	detail grammar.Category[facts] = "Detail"
	target grammar.Category[facts] = "Target"
	// unwanted names what is not counted, and wanted what is counted too.
	unwanted grammar.Category[facts]    = "Unwanted"
	wanted   grammar.Category[facts]    = "Wanted"
	listed   grammar.Category[[]string] = "Strings"
	sought   grammar.Category[[]string] = "Sought"
	examples grammar.Category[[]string] = "Instances"
)

var words = grammar.Synonyms(map[string]string{
	"Editor": `(с помощью | при помощи | средствами | используя | воспользовавшись | пользуясь)
			[поиск~ [средствами | в] | (средств~ | функци~ | инструмент~ | возможност~) [поиска] [в]] текстов~ (редактор~ | процессор~)
		| в текстовом (редакторе | процессоре) | (используя | с помощью | при помощи) [функци~ | средств~] поиск~`,
	"Ask":   `Find | узнайте | установите`,
	"Shown": `приведен~ | содерж* | записан~ | дан~ | представлен~ | наход* | хран*`,
	"Occurs": `встреча* | встрет* | употребля* | употреблен~ | использу* | использован~ | упомина* | упомянут~ | появля* | повторя* | вход*
		| (автор | писатель | поэт) (использует | употребляет | использовал | употребил)`,
	"Letters": `(сочетани~ | последовательност~ | комбинаци~) (букв | символов) | буквосочетани~ | сочетани~ | подстрок~ | букв~ | символ~`,
	"OneWord": `слов~ | фамили~ | имя | имени | предлог~ | союз~ | частиц~ | [личн~] местоимени~ | наречи~ | междомети~ | словоформ~
		| существительн~ | глагол~ | прилагательн~ | названи~`,
	"Apart":  `отдельн~ [стоящ~] | отдельно стоящ~ | самостоятельн~ | цел~`,
	"AsWord": `(как | в качестве | в виде) Apart слов~`,
	"InWords": `(в составе | внутри | как част~ | в качестве части) [других | другого | более длинных | более длинного] слов~
		!(Begun (Small | Big) буквы)`,
	"Holding":  `с | со | [котор~] (содерж* | включа* | име*) [в (себе | своем составе)] | в (котор~ | состав~ которых) (есть | Occurs)`,
	"Should":   `следует | нужно | надо | необходимо | требуется`,
	"Tally":    `учитыва* | счита* | подсчитыва*`,
	"Skip":     `[InTask] (Tally не Should | не [Should | должн~] Tally | не (в счет | подходят | подходит)) [InTask]`,
	"Count":    `[InTask] [также | тоже] ([Should] [также] учитыва* | Tally Should) [InTask]`,
	"Without":  `не (считая | учитывая | включая) | без [учета] | исключая | за исключением | кроме`,
	"With":     `считая | учитывая | включая | с учетом | вместе (с | со) | в том числе [и] [в]`,
	"Notes":    `[текст~] (сноск~ | сносок)`,
	"Headings": `заголовк~ [глав] | эпиграф~ | названи~ [глав | Genre]`,
	"Case":     `регистр~ [букв | символов | написания] [слов~]`,
	"Small":    `строчн~ | маленьк~`,
	"Big":      `прописн~ | заглавн~ | больш~`,
	"Written":  `[котор~] [должн~ | мож* | мог*] [быть] (начина* | написан~ | написанн~ | записан~ | записанн~ | пиш*)`,
	"Begun":    `[Written] (с | со)`,
	"SuchAs":   `так~ как | например | к примеру | типа`,
	"Etc":      `и (т [.] (д | п) [.] | так далее | другие | др [.] | прочие | пр [.])`,
	"InTask":   `в (этом | данном) задании | в (этой | данной) задаче | при (поиске | подсчете | этом)`,
	"Compound": `[сложн~ | составн~] слов~ ([котор~] (соединенн~ | разделенн~ | Written) (дефисом | через дефис) | с дефисом | через дефис)`,
	"EitherCase": `[[слов~] Begun] (Small [букв~] (или | и | либо) [с] Big | Big [букв~] (или | и | либо) [со | с] Small) [букв~]
			!(букв~ | [не] различа*)
		| [слов~] Begun любой буквы [Small или Big | Big или Small]
		| [слов~] [Written] (как | и) Begun (Small [буквы] [так] и с Big | Big [буквы] [так] и (со | с) Small) [буквы]`,
	"It":       `оно | они | эт~ (Letters | OneWord) | (данн~ | иском~ | указанн~) (Letters | OneWord)`,
	"Stands":   `стоит | стоят | наход* | располож* | Occurs`,
	"ThisForm": `[именно | только] в [именно] (этой | такой | данной | указанной) форме`,
})

// saying merges what the captured parts say with some more facts.
func saying(f facts) func(grammar.Parts) (facts, error) {
	return detail.With("part", f)
}

func seeking(f facts) func(grammar.Parts) (facts, error) {
	return func(p grammar.Parts) (facts, error) { return grammar.Merge(f, facts{Sought: listed.All(p, "sought")}) }
}

func mentioning(f facts) func(grammar.Parts) (facts, error) {
	return func(p grammar.Parts) (facts, error) {
		return grammar.Merge(f, facts{Mentioned: listed.Of(p, "sought"), Skipped: listed.Of(p, "skipped")})
	}
}

var literalLists = grammar.Join(listed.Rules([]grammar.Rule[[]string]{{
	Pattern:  `word:Quoted {(, | или | и | либо | / | '(') word:Quoted}`,
	Build:    func(p grammar.Parts) ([]string, error) { return quotedWord.All(p, "word"), nil },
	Examples: []string{"«сад» или «Сад»", `"не"`}, NearMisses: []string{"«старый сад»", "сад"},
}}), sought.Rules([]grammar.Rule[[]string]{{
	Pattern: `words:Strings`, Build: listed.From("words"), Examples: []string{"«сад»"},
}, {
	Pattern:  `!(Occurs | Letters | Written | Holding) word:Bare [или word:Bare]`,
	Build:    func(p grammar.Parts) ([]string, error) { return bareWord.All(p, "word"), nil },
	Examples: []string{"Чичиков", "сад или Сад"}, NearMisses: []string{"в", "встречается"},
}}), examples.Rules([]grammar.Rule[[]string]{{
	Pattern: `(SuchAs [слова] | '(') words:Strings [Etc]`, Build: listed.From("words"), Examples: []string{"такие как «сады» и т. д."},
}}))

var extras = grammar.Join(unwanted.Rules([]grammar.Rule[facts]{{
	Pattern: `[(слов~ | вхождени~) в] Notes`, Build: grammar.Is(facts{Footnotes: excluded}), Examples: []string{"сносок"},
}, {
	Pattern: `колонтитул~`, Examples: []string{"колонтитулов"},
}, {
	Pattern: `(друг~ | ин~ | остальн~ | проч~) (форм~ | словоформ~) [[эт~ | данн~] OneWord [sought:Strings]] [skipped:Instances]
		| (однокоренн~ | производн~) слов~ [skipped:Instances]`,
	Build:    mentioning(facts{Place: alone}),
	Examples: []string{"другие формы слова «сад», такие как «сады» и т. д."},
}, {
	Pattern: `[друг~] слов~ Holding ([эт~] Letters [sought:Strings] | sought:Strings | его | это слово)
			[в своем составе | как част~] [skipped:Instances]
		| [друг~] слов~ в котор~ (sought:Strings | It [sought:Strings])
			((явля* | составля*) [лишь | только] | вход* [лишь | только] (как | в качестве)) [составн~] част~ [[другого] слова] [skipped:Instances]
		| (вхождени~ | случаи) [sought:Strings] InWords [skipped:Instances]`,
	Build:    mentioning(facts{Place: alone}),
	Examples: []string{"слова, в которые «сад» входит как часть, например «садик»"},
}, {
	Pattern:  `слов~ в котор~ (sought:Strings | It [sought:Strings]) (Stands не | не Stands) в начале [слова] [skipped:Instances]`,
	Build:    mentioning(facts{Place: atStart}),
	Examples: []string{"слова, в которых эти буквы стоят не в начале, например «досада»"},
}, {
	Pattern:  `слов~ в котор~ (sought:Strings | It [sought:Strings]) (Stands не | не Stands) (в | на) конце [слова] [skipped:Instances]`,
	Build:    mentioning(facts{Place: atEnd}),
	Examples: []string{"слова, в которых «сад» не стоит в конце"},
}, {
	Pattern:  `(Apart | сам~) OneWord [sought:Strings] [skipped:Instances] | OneWord sought:Strings`,
	Build:    mentioning(facts{Longer: true}),
	Examples: []string{"отдельные слова «сад» и «Сад»", "местоимения «я»"},
}, {
	Pattern: `[части] Compound [Instances]`,
	Build:   grammar.Is(facts{Place: alone, Hyphens: joined}), Examples: []string{"слова с дефисом, например «кто-то»"},
}, {
	Pattern: `слов~ [sought:Strings] Begun Small буквы [skipped:Instances]`, Build: mentioning(facts{Place: alone, Case: capital}),
	Examples: []string{"слова со строчной буквы"},
}, {
	Pattern: `слов~ [sought:Strings] Begun Big буквы [skipped:Instances]`, Build: mentioning(facts{Place: alone, Case: small}),
	Examples: []string{"слова с заглавной буквы"},
}}), wanted.Rules([]grammar.Rule[facts]{
	{Pattern: `[(слов~ | вхождени~) в] Notes`, Build: grammar.Is(facts{Footnotes: included}), Examples: []string{"сноски"}},
	{Pattern: `[(слов~ | вхождени~) в] Headings`, Examples: []string{"эпиграфы"}},
	{
		Pattern: `&(слов~ | вхождени~ | написани~ | оба) [вхождени~ | написани~ | оба варианта [написания]] EitherCase`,
		Build:   grammar.Is(facts{Case: ignored}), Examples: []string{"слова и с прописной, и со строчной буквы"},
	},
	{Pattern: `[части] Compound`, Build: grammar.Is(facts{Compounds: true}), Examples: []string{"сложные слова, соединённые дефисом"}},
}))

const (
	allUnwanted = ` part:Unwanted {(, | и | а также) part:Unwanted} `
	allWanted   = ` part:Wanted {(, | и | а также) part:Wanted} `
)

// begun builds the case of a first letter. That of a word says nothing of the letters inside it.
func begun(c letterCase) func(grammar.Parts) (facts, error) {
	return func(p grammar.Parts) (facts, error) {
		if p.Has("word") {
			return facts{Case: c, Place: alone}, nil
		}
		return facts{Case: c}, nil
	}
}

var options = option.Rules([]grammar.Rule[facts]{{
	Pattern:  `[но | и] Without` + allUnwanted + `| '('` + allUnwanted + `Skip`,
	Build:    saying(facts{}),
	Examples: []string{"не считая сносок и колонтитулов", "кроме самого слова «сад»"}, NearMisses: []string{"не считая эпиграфов"},
}, {
	Pattern: `[но | и] With` + allWanted, Build: saying(facts{}), Examples: []string{"включая заголовки, эпиграфы и сноски"},
}, {
	Pattern: `(Without | независимо от | вне зависимости от | [Written] в любом) Case | Case Skip | Skip Case
		| Case [InTask] (не (важен | имеет значения | играет роли) | значения не имеет | роли не играет | любой | может быть любым)
		| [букв~] (Small и Big | Big и Small) [букв~] [InTask] (не различа* | различать не Should | счита* одинаковыми)
		| EitherCase`,
	Build:    grammar.Is(facts{Case: ignored}),
	Examples: []string{"без учёта регистра", "со строчной или заглавной буквы", "строчные и прописные буквы не различаются"},
}, {
	Pattern: `Without (Case и Notes | Notes и Case)`, Build: grammar.Is(facts{Case: ignored, Footnotes: excluded}),
	Examples: []string{"без учёта регистра и сносок"},
}, {
	Pattern: `With Case | Case (Count | важен | имеет значение) | Count Case | (Small и Big | Big и Small) буквы [InTask] различа*`,
	Build:   grammar.Is(facts{Case: exact}), Examples: []string{"с учётом регистра", "регистр учитывать"},
}, {
	Pattern: `[только] [word:слов~] (Begun Small буквы | Written Small буквами)`, Build: begun(small),
	Examples: []string{"начинающееся со строчной буквы"},
}, {
	Pattern: `[только] [word:слов~] Begun Big буквы`, Build: begun(capital), Examples: []string{"с заглавной буквы"},
}, {
	Pattern: `Compound (счита* | явля* | рассматрива* | учитыва*) [как | за] (1 | целым | единым) слов~
		| части Compound (не (счита* | явля*) Apart слов~ | Apart слов~ не (счита* | явля*))`,
	Build: grammar.Is(facts{Hyphens: joined}), Examples: []string{"слово с дефисом считается одним словом"},
}, {
	Pattern:  `части Compound (счита* | рассматрива* | учитыва*) [как] Apart слов~ | дефис (счита* | явля*) разделителем слов`,
	Build:    grammar.Is(facts{Hyphens: split}),
	Examples: []string{"части слова, разделённые дефисом, рассматриваются как отдельные слова"},
}})

var details = grammar.Join(position.Rules([]grammar.Rule[facts]{{
	Pattern: `[только] InWords | [но | а] не AsWord | [но | а] не явля* Apart слов~`, Build: grammar.Is(facts{Longer: true}),
	Examples: []string{"только в составе других слов", "но не как отдельное слово"},
}, {
	Pattern: `[как | и] InWords (так и | и | или) (AsWord | отдельно) | в любом месте слова
		| (как [AsWord | Apart слов~] | [и] AsWord | [как | и] отдельно) (так и | и | или) InWords`,
	Build: grammar.Is(facts{Place: anywhere}), Examples: []string{"как отдельное слово, так и в составе других слов"},
}, {
	Pattern: `[только] AsWord [(но | а) не InWords]`, Build: grammar.Is(facts{Place: alone, AsWord: true}),
	Examples: []string{"как отдельное слово"},
}, {
	Pattern: `ThisForm`, Build: grammar.Is(facts{Place: alone}), Examples: []string{"именно в этой форме"},
}, {
	Pattern: `[но] не (явля* началом | [стоящ~] в начале) слов~`, Build: grammar.Is(facts{Place: notFirst}),
	Examples: []string{"не являющееся началом слова", "не в начале слова"},
}, {
	Pattern: `[только] ([стоящ~] в начале | явля* началом) слов~`, Build: grammar.Is(facts{Place: atStart}),
	Examples: []string{"в начале слова"},
}, {
	Pattern: `[только] [стоящ~] (в | на) конце слов~`, Build: grammar.Is(facts{Place: atEnd}), Examples: []string{"в конце слов"},
}}), detail.Rules([]grammar.Rule[facts]{{
	Pattern: `part:Option | part:Position | (в | во) (part:Where | нем | ней) | '(' part:Where`, Build: saying(facts{}),
	Examples: []string{"в пятой главе", "(файл 10.odt"},
}, {
	Pattern:  `SuchAs [слова | в словах] words:Strings [Etc]`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Counted: listed.Of(p, "words")}, nil },
	Examples: []string{"например, «лесник»"},
}}))

var targets = target.Rules([]grammar.Rule[facts]{{
	Pattern: `[Apart] OneWord sought:Sought`, Build: seeking(facts{Place: alone}), Examples: []string{"отдельное слово «сад»"},
}, {
	// A name that is asked for in its first form is given in it.
	Pattern:  `(фамили~ | имя | слово) &Capital sought:Sought [только] в (начальной форме | именительном падеже) [единственного числа]`,
	Build:    seeking(facts{Place: alone}),
	Examples: []string{"фамилия Чичиков в начальной форме"}, NearMisses: []string{"слово «окно» в именительном падеже"},
}, {
	Pattern: `Letters sought:Sought`, Build: seeking(facts{Letters: true, Unit: occurrences}), Examples: []string{"сочетание букв «ад»"},
}, {
	// The unit is left open: a word may hold the letters twice.
	Pattern: `(слова | слов) Holding [Letters] sought:Strings`, Build: seeking(facts{Letters: true}),
	Examples: []string{"слова, содержащие сочетание букв «ад»"},
}, {
	Pattern: `(слова | слов) [котор~] начина* (с | со | на) [Letters] sought:Strings`,
	Build:   seeking(facts{Letters: true, Place: atStart}), Examples: []string{"слова, которые начинаются на букву «а»"},
}, {
	Pattern: `(слова | слов) [котор~] (заканчива* | оканчива* | конча*) [на] [Letters] sought:Strings`,
	Build:   seeking(facts{Letters: true, Place: atEnd}), Examples: []string{"слова, оканчивающиеся на «ик»"},
}})

var sentences = sentence.Rules([]grammar.Rule[facts]{{
	Pattern: `(в File Shown | File содержит | дан~ | перед вами) part:Where [котор~ состоит из Number (истори~ | част~ | глав~ | том~)]
		| part:Where (Shown (в File | в (виде файлов | файлах) (различных | разных) форматов) | состоит из Number (истори~ | част~ | глав~))`,
	Build:    saying(facts{}),
	Examples: []string{"В файле 10.docx приведён текст первого тома поэмы Н. Гоголя «Мёртвые души»", "Повесть состоит из трёх историй"},
}, {
	Pattern: `Editor | откройте (1 из [этих | прилагаемых] файлов | любой из (них | файлов) | его | [этот] File [(с | содержащий) part:Where])
		[Editor] [и]`,
	Build:    saying(facts{}),
	Examples: []string{"Откройте один из файлов и", "Используя текстовый редактор"},
}, {
	Pattern: `{part:Detail} [Ask] [Editor] {part:Detail}
		((сколько [всего] | какое (количество | число)) раз {part:Detail} [Occurs {part:Detail}] part:Target {part:Detail} [Occurs]
		| [общее] (количество | число) (вхождений | употреблений | упоминаний) {part:Detail} part:Target) {part:Detail}`,
	Build:      saying(facts{}),
	Examples:   []string{"Сколько раз в главе II слово «сад» встречается с прописной буквы", "Найдите число вхождений слова «сад» в повести"},
	NearMisses: []string{"Сколько раз встречается слово «сад» во всех формах", "Сколько раз встречается слово «сад» в репликах Ани"},
}, {
	Pattern: `[Ask] [Editor] {part:Detail} ([общее] (количество | число) | сколько [всего]) {part:Detail} [Occurs {part:Detail}]
		&слов part:Target {part:Detail} [(Occurs | содержится) {part:Detail}]`,
	Build:      saying(facts{Unit: holders}),
	Examples:   []string{"Найдите количество слов, содержащих сочетание букв «ад»", "Сколько в повести слов, начинающихся с «пере»"},
	NearMisses: []string{"Сколько различных слов содержат «ад»"},
}, {
	Pattern: `Start [InTask] (part:Option {[и | а] part:Option} |` + allUnwanted + `Skip | Skip` + allUnwanted +
		`|` + allWanted + `Count | Count` + allWanted + `) End`,
	Build: saying(facts{}),
	Examples: []string{"Регистр не важен", "Не учитывайте другие формы этого слова", "Сноски тоже учитываются",
		"Слово пишется с заглавной буквы"},
}, {
	Pattern: `Start (Count | Tally | Should Tally | (ищите | искать) [Should]) (только | лишь) [[это] слов~ &ThisForm | вхождени~]
		part:Detail {part:Detail} End`,
	Build:    saying(facts{}),
	Examples: []string{"Учитывайте только слово в этой форме", "Ищите только в главе 5"},
}, {
	Pattern: `Start &SuchAs part:Detail [(учитыва* | подход*) [Should]] End`, Build: saying(facts{}),
	Examples: []string{"Например, «посадка», «садовник»"},
}, {
	Pattern: `Start SuchAs слово word:Quoted (учитыва* | счита*) [как | за] n:Number [Apart] слов~ End`,
	Build: func(p grammar.Parts) (facts, error) {
		switch parts := int64(strings.Count(quotedWord.Of(p, "word"), "-")) + 1; {
		case parts > 1 && p.Number("n") == parts:
			return facts{Hyphens: split}, nil
		case parts > 1 && p.Number("n") == 1:
			return facts{Hyphens: joined}, nil
		}
		return facts{}, grammar.ErrNoSense
	},
	Examples:   []string{"Например, слово «кто-то» считается как два слова"},
	NearMisses: []string{"Например, слово «кто» считается как два слова"},
}, {
	Pattern:  `Write [только] [[1] [целое] число] [This] количество [вхождений | совпадений | [This] слов] End`,
	Examples: []string{"В ответе запишите только найденное количество"},
}})
