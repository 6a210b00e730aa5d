package textsearch

import "egebot/solvers/grammar"

const (
	sentence grammar.Category[facts] = "Sentence"
	// work is «повести А. Куприна «Поединок»».
	work grammar.Category[facts] = "Work"
	// section is «глав II и IV первой части».
	section grammar.Category[facts] = "Section"
	// option may stand anywhere in the question, or in a sentence of its own.
	option grammar.Category[facts] = "Option"
	// detail is an option, or any other phrase that narrows the question.
	detail grammar.Category[facts]    = "Detail"
	target grammar.Category[facts]    = "Target"
	listed grammar.Category[[]string] = "Strings"
	sought grammar.Category[[]string] = "Sought"
	index  grammar.Category[int64]    = "Index"
)

var words = grammar.Synonyms(map[string]string{
	"File":    `[прилагаем~ | приложенн~ | текстов~ | данн~] (файл~ | документ~) [FileName] | FileName`,
	"Genre":   `произведени~ | роман~ [- эпопе~ | в стихах] | повест~ | рассказ~ | поэм~ | комеди~ | пьес~ | сказк~ | книг~ | драм~ | трагеди~`,
	"Initial": `&Capital Letter [.]`,
	"Author":  `[братьев | писателя] ([Initial [Initial]] Name [Name [Name]] | Name Initial [Initial])`,
	"Editor": `(с помощью | при помощи | средствами | используя) 
		[поиск~ [средствами | в] | (средств~ | функци~ | инструмент~) поиска [в]] текстов~ (редактор~ | процессор~) | в текстовом редакторе`,
	"Ask": `Find | выясните | узнайте | установите`,
	"Occurs": `встреча* | встрет* | употребля* | употреблен~ | использу* | использован~ | упомина* | появля*
		| (автор | писатель | поэт) (использует | употребляет | использовал | употребил)`,
	"Letters": `(сочетани~ | последовательност~ | комбинаци~) (букв | символов) | буквосочетани~ | сочетани~ | подстрок~ | букв~`,
	"OneWord": `слов~ | фамили~ | имя | имени | предлог~ | союз~ | частиц~ | местоимени~ | наречи~ | междомети~ | словоформ~`,
	"Apart":   `отдельн~ | самостоятельн~ | цел~`,
	"Skip": `(учитывать | считать | подсчитывать) не (следует | нужно | надо | требуется)
		| не [следует | нужно | надо] (учитыва* | счита*)`,
	"Count":    `[также | тоже] ([следует | нужно | надо | необходимо] [также] учитыва* | (учитывать | считать) (следует | нужно | надо))`,
	"Without":  `не (считая | учитывая | включая) | без [учета] | исключая | за исключением | кроме`,
	"With":     `считая | учитывая | включая | с учетом | вместе со | в том числе [и] [в]`,
	"Notes":    `[текст~] (сноск~ | сносок)`,
	"Case":     `регистр~ [букв | символов | написания] [слова]`,
	"Small":    `строчн~ | маленьк~`,
	"Big":      `прописн~ | заглавн~ | больш~`,
	"Begun":    `[начина* | написанн~ | записанн~ | которое (начинается | написано)] (с | со)`,
	"SuchAs":   `такие как | например | к примеру`,
	"Etc":      `и (т [.] (д | п) [.] | так далее | другие | др [.] | прочие)`,
	"InTask":   `в (этом | данном) задании | в (этой | данной) задаче | при (поиске | подсчете)`,
	"Hyphened": `(соединенн~ | разделенн~ | написанн~ | записанн~) (дефисом | через дефис) | с дефисом | через дефис`,
})

var works = work.Rules([]grammar.Rule[facts]{{
	Pattern:  `[эт~ | данн~] Genre [Author] [title:Title [Author]] | [Author] title:Title`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Title: title.Of(p, "title")}, nil },
	Examples: []string{"повести Н. В. Гоголя «Нос»", "романа «Обломов» Ивана Гончарова"}, NearMisses: []string{"романа Глава"},
}})

// maxChapter bounds a range of chapters.
const maxChapter = 500

func chapters(p grammar.Parts) (facts, error) {
	var f facts
	for _, n := range p.Numbers("n") {
		f.Chapters = append(f.Chapters, int(n))
	}
	return f, nil
}

func chapterRange(p grammar.Parts) (facts, error) {
	return chaptersFrom(p.Number("from"), p.Number("to"))
}

func chaptersFrom(first, last int64) (facts, error) {
	var f facts
	for n := first; n <= last; n++ {
		f.Chapters = append(f.Chapters, int(n))
	}
	if len(f.Chapters) < 2 {
		return f, grammar.ErrNoSense
	}
	return f, nil
}

var scopes = grammar.Join(index.Rules([]grammar.Rule[int64]{{
	Pattern: `n:(Roman | Number | Ordinal)`,
	Build: func(p grammar.Parts) (int64, error) {
		if n := p.Number("n"); n >= 1 && n <= maxChapter {
			return n, nil
		}
		return 0, grammar.ErrNoSense
	},
	Examples: []string{"XIV", "ХI", "7", "третьей"}, NearMisses: []string{"IIX", "0"},
}}), section.Rules([]grammar.Rule[facts]{{
	Pattern:  `глав~ n:Index {(, | и) [глав~] n:Index} | n:Index {(, | и) n:Index} глав~`,
	Build:    chapters,
	Examples: []string{"глав II, V и IX", "второй и пятой главах"}, NearMisses: []string{"глав II–V"},
}, {
	Pattern: `глав~ (from:Index - to:Index | (с | со) from:Index по to:Index) [включительно]
		| (с | со) from:Index по to:Index глав~ [включительно]`,
	Build:    chapterRange,
	Examples: []string{"глав II–V", "главах с 3 по 6 включительно"},
}, {
	Pattern:  `первых n:Number глав~ | n:Number первых глав~`,
	Build:    func(p grammar.Parts) (facts, error) { return chaptersFrom(1, min(p.Number("n"), maxChapter)) },
	Examples: []string{"первых трёх главах"},
}, {
	Pattern:  `част~ n:Index | n:Index част~`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Part: int(p.Number("n"))}, nil },
	Examples: []string{"второй части"},
}, {
	Pattern:  `том~ n:Index | n:Index том~`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Volume: int(p.Number("n"))}, nil },
	Examples: []string{"тома 3"},
}}))

var options = grammar.Join(option.Rules([]grammar.Rule[facts]{{
	Pattern:  `Without Notes | [слова в] Notes Skip | Skip Notes`,
	Build:    grammar.Is(facts{Footnotes: excluded}),
	Examples: []string{"не считая сносок", "сноски учитывать не нужно"},
}, {
	Pattern:  `With Notes | [слова в] Notes Count`,
	Build:    grammar.Is(facts{Footnotes: included}),
	Examples: []string{"включая сноски", "сноски тоже учитываются"},
}, {
	Pattern: `(Without | независимо от | вне зависимости от | в любом) Case | Case [InTask] (Skip | не (важен | имеет значения) | любой
			| значения не имеет | роли не играет | не играет роли | может быть любым)
		| (Small и Big | Big и Small) буквы [InTask] не различа*
		| Begun (Small (или | и) [с] Big | Big (или | и) [со | с] Small) букв~
		| [начина* | написанн~] как Begun (Small [буквы] так и с Big | Big [буквы] так и (со | с) Small) [буквы]`,
	Build:    grammar.Is(facts{Case: ignored}),
	Examples: []string{"без учёта регистра", "со строчной или заглавной буквы", "строчные и прописные буквы не различаются"},
}, {
	Pattern:  `With Case | Case (Count | важен | имеет значение) | (Small и Big | Big и Small) буквы [InTask] различа*`,
	Build:    grammar.Is(facts{Case: exact}),
	Examples: []string{"с учётом регистра", "регистр учитывать"},
}, {
	Pattern: `With [сложн~ | составн~] слов~ Hyphened
		| [сложн~] слов~ Hyphened (счита* | явля*) (1 | одним | целым) словом
		| части [сложн~] слов~ Hyphened (не (счита* | явля*) Apart слов~ | Apart слов~ не (счита* | явля*))`,
	Build:    grammar.Is(facts{Hyphens: joined}),
	Examples: []string{"включая сложные слова, соединённые дефисом", "слово с дефисом считается одним словом"},
}, {
	Pattern:  `части [сложн~] слов~ Hyphened (счита* | рассматрива* | учитыва*) [как] Apart слов~`,
	Build:    grammar.Is(facts{Hyphens: split}),
	Examples: []string{"части слова, разделённые дефисом, рассматриваются как отдельные слова"},
}}), detail.Rules([]grammar.Rule[facts]{{
	Pattern: `part:Option | (в | во) ([всем] тексте [File] | File) {part:Section} [part:Work] | (в | во) part:Section {part:Section} [part:Work]
		| в part:Work [(в | во) part:Section {part:Section}]`,
	Build:    mergeScope,
	Examples: []string{"в тексте глав I и III второй части романа «Идиот»", "в пятой главе", "в повести"},
}, {
	Pattern: `[только] Begun Small буквы`, Build: grammar.Is(facts{Case: small}), Examples: []string{"начинающееся со строчной буквы"},
}, {
	Pattern: `[только] Begun Big буквы`, Build: grammar.Is(facts{Case: capital}), Examples: []string{"с заглавной буквы"},
}, {
	Pattern: `[только] (в составе | внутри | как часть) (других | другого | более длинных) слов~
		| [[только] (в составе | внутри) слов] (но | а) не (как | в качестве | в виде) Apart слов~`,
	Build:    grammar.Is(facts{Place: inside}),
	Examples: []string{"только в составе других слов", "внутри слов, но не как отдельное слово"},
}, {
	Pattern: `[как | и] в составе [других] слов (так и | и) ((как | в качестве | в виде) Apart слов~ | отдельно) | в любом месте слова
		| как ([в качестве | в виде] Apart слов~ | отдельно) (так и | и | или) в составе [других] слов`,
	Build:    grammar.Is(facts{Place: anywhere}),
	Examples: []string{"как отдельное слово, так и в составе других слов"},
}, {
	Pattern: `[только] (как | в качестве | в виде) Apart слов~`, Build: grammar.Is(facts{Place: alone}), Examples: []string{"как отдельное слово"},
}, {
	Pattern:  `не (явля* началом | [стоящ~] в начале) слов~`,
	Build:    grammar.Is(facts{Place: notFirst}),
	Examples: []string{"не являющееся началом слова", "не в начале слова"},
}, {
	Pattern: `SuchAs words:Strings [Etc]`,
	Build:   func(p grammar.Parts) (facts, error) { return facts{Counted: listed.Of(p, "words")}, nil }, Examples: []string{"например, «лесник»"},
}}))

// mergeScope takes one list of chapters only: two would belong to different parts.
func mergeScope(p grammar.Parts) (facts, error) {
	parts, lists := section.All(p, "part"), 0
	for _, part := range parts {
		if part.Chapters != nil {
			lists++
		}
	}
	if lists > 1 {
		return facts{}, grammar.ErrNoSense
	}
	return grammar.Merge(parts...)
}

func seeking(f facts) func(grammar.Parts) (facts, error) {
	return func(p grammar.Parts) (facts, error) {
		return grammar.Merge(f, facts{Sought: listed.All(p, "sought")})
	}
}

func mentioning(f facts) func(grammar.Parts) (facts, error) {
	return func(p grammar.Parts) (facts, error) {
		return grammar.Merge(f, facts{Mentioned: listed.Of(p, "sought"), Skipped: listed.Of(p, "skipped")})
	}
}

func asking(f facts) func(grammar.Parts) (facts, error) {
	return func(p grammar.Parts) (facts, error) { return grammar.Merge(append(detail.All(p, "part"), f)...) }
}

var targets = grammar.Join(listed.Rules([]grammar.Rule[[]string]{{
	Pattern:  `word:Quoted {(, | или | и | либо) word:Quoted}`,
	Build:    func(p grammar.Parts) ([]string, error) { return quotedWord.All(p, "word"), nil },
	Examples: []string{"«сад» или «Сад»", `"не"`}, NearMisses: []string{"«старый сад»", "сад"},
}}), sought.Rules([]grammar.Rule[[]string]{{
	Pattern: `words:Strings`, Build: listed.From("words"), Examples: []string{"«сад»"},
}, {
	Pattern:  `!(Occurs | букв | символов) word:Bare [или word:Bare]`,
	Build:    func(p grammar.Parts) ([]string, error) { return bareWord.All(p, "word"), nil },
	Examples: []string{"Чичиков", "сад или Сад"}, NearMisses: []string{"в", "встречается"},
}}), target.Rules([]grammar.Rule[facts]{{
	Pattern:  `[Apart] OneWord sought:Sought [[именно | только] в (этой | такой | данной | указанной) форме]`,
	Build:    seeking(facts{Place: alone, Unit: occurrences}),
	Examples: []string{"отдельное слово «сад»"},
}, {
	// A name that is asked for in its first form is given in it.
	Pattern:  `(фамили~ | имя | слово) &Capital sought:Sought [только] в (начальной форме | именительном падеже) [единственного числа]`,
	Build:    seeking(facts{Place: alone, Unit: occurrences}),
	Examples: []string{"фамилия Чичиков в начальной форме"}, NearMisses: []string{"слово «окно» в именительном падеже"},
}, {
	Pattern: `Letters sought:Sought`, Build: seeking(facts{Letters: true, Unit: occurrences}), Examples: []string{"сочетание букв «ад»"},
}, {
	// The unit is left open: a word may hold the letters twice.
	Pattern:  `(слова | слов) (с | со | содержащ~ | в которых есть | которые содержат) Letters sought:Strings`,
	Build:    seeking(facts{Letters: true}),
	Examples: []string{"слова, содержащие сочетание букв «ад»"},
}}))

var sentences = sentence.Rules([]grammar.Rule[facts]{{
	Pattern: `(в File (приведен~ | содерж* | записан~ | дан~ | представлен~ | наход*) | File содержит | дан~)
			([полный] текст {part:Section} [part:Work] | part:Work)
		| (текст {part:Section} part:Work | part:Work) (представлен~ | приведен~ | записан~ | содерж* | наход*)
			(в File | в (виде файлов | файлах) (различных | разных) форматов)`,
	Build:    mergeScope,
	Examples: []string{"В файле 10.docx приведён текст первого тома поэмы Н. Гоголя «Мёртвые души»"},
}, {
	Pattern: `Editor | откройте (1 из [этих | прилагаемых] файлов | [этот] File [(с текстом | содержащий текст) {part:Section} part:Work])
		[в текстовом редакторе] [и]`,
	Build:    mergeScope,
	Examples: []string{"Откройте один из файлов и", "Используя текстовый редактор"},
}, {
	Pattern: `[Ask] [Editor] {part:Detail} (сколько [всего] раз {part:Detail} [Occurs {part:Detail}] part:Target {part:Detail} [Occurs]
		| (количество | число) (вхождений | употреблений) {part:Detail} part:Target) {part:Detail}`,
	Build:      asking(facts{}),
	Examples:   []string{"Сколько раз в главе II слово «сад» встречается с прописной буквы", "Найдите число вхождений слова «сад» в повести"},
	NearMisses: []string{"Сколько раз встречается слово «сад» во всех формах", "Сколько раз встречается слово «сад» в репликах Ани"},
}, {
	Pattern:  `[Ask] {part:Detail} (количество | число | сколько) {part:Detail} &слов part:Target {part:Detail}`,
	Build:    asking(facts{Unit: holders}),
	Examples: []string{"Найдите количество слов, содержащих сочетание букв «ад»"},
}, {
	Pattern: `Start [InTask] part:Option {[и | а] part:Option} End`, Build: option.Merged("part"), Examples: []string{"Регистр не важен"},
}, {
	Pattern:  `Start SuchAs words:Strings [Etc] End`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Counted: listed.Of(p, "words")}, nil },
	Examples: []string{"Например, «посадка», «садовник»"},
}, {
	Pattern: `(другие | иные | остальные) (формы | словоформы) [[эт~ | данн~] OneWord [sought:Strings]] [SuchAs skipped:Strings [Etc]] Skip
		| [другие] слова (содержащие | в которые входит) [это] Letters [sought:Strings] [SuchAs skipped:Strings [Etc]] Skip
		| слова в которых sought:Strings (является | составляет) [лишь | только] част~ [слова] [SuchAs skipped:Strings [Etc]] Skip
		| (однокоренные | производные) слова [и другие формы [этого] слова] [SuchAs skipped:Strings [Etc]] Skip`,
	Build:    mentioning(facts{Place: alone}),
	Examples: []string{"Другие формы слова «сад», такие как «сады» и т. д., учитывать не следует"},
}, {
	Pattern: `((учитывать | считать) (нужно | надо | следует) | (нужно | надо | следует) (учитывать | считать) | учитывайте | учитывается)
		(только | лишь) [это] слово в (этой | такой | данной | указанной) форме [part:Option]`,
	Build:    asking(facts{Place: alone}),
	Examples: []string{"Учитывайте только слово в этой форме"},
}, {
	Pattern:  `(Apart | само) слов~ [sought:Strings] [SuchAs skipped:Strings] Skip`,
	Build:    mentioning(facts{Place: inside}),
	Examples: []string{"Отдельные слова «сад» и «Сад» не учитываются"},
}})
