package words

import (
	"slices"
	"strings"

	"egebot/solvers/exam/condition"
	"egebot/solvers/grammar"
)

const (
	sentence grammar.Category[facts] = "Sentence"
	// things is «пятибуквенные слова». An epithet goes before its noun, and a tail of details after it.
	things  grammar.Category[facts] = "Things"
	epithet grammar.Category[facts] = "Epithet"
	detail  grammar.Category[facts] = "Detail"
	tail    grammar.Category[facts] = "Tail"
	// listing is what is said of the order and the numbers of the list.
	listing  grammar.Category[facts] = "Listing"
	alphabet grammar.Category[facts] = "Alphabet"
	size     grammar.Category[int64] = "Size"
)

type factRule = grammar.Rule[facts]

var sentenceWords = grammar.Synonyms(map[string]string{
	"Wording": `слов~ | код~ | последовательност~ | цепоч* | цепочк~ | цепочек | шифр~ | парол~ | комбинаци~ | строк~`,
	"Numeral": `числ~ | чисел`,
	"Thing":   `Wording | Numeral`,
	"Person":  `Capital | он | она | ученик | ученица`,
	"Makes": `составля* | состав* | выписыва* | записыва* | записать | использу* | использовать | выбира* | перебира* | написать
		| получить | задать | образова* | придумыва* | стро*`,
	"Made": `[котор~] (составлен~ | составленн~ | состо* | состоящ~ | записанн~ | образованн~ | построенн~ | можно составить | составля*)`,
	"Which": `[в | у | для] котор~ | в (записи | составе) котор~ | запис~ котор~ | где | если [известно что] | [так | так~] (что | чтобы)
		| при условии что | известно что`,
	"And":    `(и | а | но | а также | однако) [при этом] | при этом | причем | кроме того | также`,
	"InList": `в [эт~ | данн~ | так~ | полученн~] списке | [от начала | из] списка`,
	"IsAt":   `сто* | идет | наход* | окаж* | записан~ | расположен~ | будет [стоять | записано | идти]`,
	"Written": `запис* | записан~ | выпис* | выписан~ | располож* | расположен~ | упорядоч* | упорядочен~ | упорядочива*
		| записыва* | отсортирован~ | перечислен~ | идут`,
	"WhatNumber": `[Find] (под каким [порядковым] номером | на каком [по счету] месте | на какой позиции
		| каким по счету) [InList] IsAt [InList]
		| (Find | каков | чему равен) [InList] [порядковый] номер [InList] [под которым [InList] IsAt] | какой номер [InList] (имеет | у)`,
	"Mirrored":  `[одинаково] (чита* | читающ*) [одинаково] (слева направо и справа налево | в обе стороны) [одинаково]`,
	"Senseless": `[и] не обязательно (осмысленн~ | имеющ~ смысл) [в русском языке]`,
})

func merged(p grammar.Parts) (facts, error) { return grammar.Merge(detail.All(p, "part")...) }

func length(p grammar.Parts) (facts, error) {
	if p.Number("n") < 1 {
		return facts{}, grammar.ErrNoSense
	}
	return facts{Length: p.Number("n")}, nil
}

func base(p grammar.Parts) (facts, error) { return facts{Base: p.Number("n")}, nil }

var sizes = size.Rules(slices.Concat(
	condition.Lengths("значн"), condition.Lengths("буквенн"), condition.Lengths("символьн"), condition.Lengths("разрядн"),
))

var alphabets = alphabet.Rules([]factRule{{
	Pattern: `[n:Number] [следующ~ | заглавн~ | различн~] [русск~ | латинск~]
		(Sign [[русского | латинского] алфавита | набора | своего имени | своей фамилии] | набора [Sign] | алфавит~)
		listed:Listed
		| n:Size алфавит~ listed:Listed`,
	Build: func(p grammar.Parts) (facts, error) {
		letters := strings.ToUpper(listed.Of(p, "listed").Listed)
		if n := int64(len([]rune(letters))); n < 2 || p.Has("n") && p.Number("n") != n {
			return facts{}, grammar.ErrNoSense
		}
		return facts{Alphabet: letters}, nil
	},
	Examples: []string{"русские буквы Я, Н, В", "трёх цифр 5, 6 и 7"}, NearMisses: []string{"трёх букв А, Б"},
}, {
	Pattern: `букв~ [входящ~ в | из] (слов~ | [своего] имени | [своей] фамилии | набора) text:Spelling`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Alphabet: strings.ToUpper(spelling.Of(p, "text"))}, nil
	},
	Examples: []string{"букв слова ПАРУС"},
}, {
	Pattern: `[всех] [26] [заглавн~ | прописн~] (латинск~ букв~ | букв~ латинского алфавита) !Symbol`,
	Build:   grammar.Is(facts{Alphabet: digits[10:]}), Examples: []string{"заглавных латинских букв"},
}, {
	Pattern: `цифр~ от low:Number до high:Number`,
	Build: func(p grammar.Parts) (facts, error) {
		if p.Number("low") >= p.Number("high") || p.Number("high") > 9 {
			return facts{}, grammar.ErrNoSense
		}
		return facts{Alphabet: digits[p.Number("low") : p.Number("high")+1]}, nil
	},
	Examples: []string{"цифрой от 1 до 4"},
}})

var epithets = epithet.Rules([]factRule{
	{Pattern: `n:Size`, Build: length, Examples: []string{"пятибуквенные", "6-значных"}},
	{Pattern: `n:Base`, Build: base, Examples: []string{"восьмеричных"}},
	{
		Pattern: `multiple:Multiple`,
		Build: func(p grammar.Parts) (facts, error) {
			rules, err := dividedAs(valued)(p)
			return facts{Rules: rules}, err
		},
		Examples: []string{"нечётных"},
	}, {
		Pattern: `все | всех | всевозможн~ | возможн~ | различн~ | разн~ | так~ | эт~ | кодов~ | буквенн~ | символьн~ | натуральн~
			| подходящ~ | полученн~ | вариантов`,
		Examples: []string{"различных"},
	},
})

var details = detail.Rules([]factRule{{
	Pattern: `(длин~ | длиной) [в] n:Number [Sign]
		| [And] [Which | Record] ([Must] Made из | из | Contains | [Must] содержать) [ровно] n:Number Sign | Which [ровно] n:Number Sign`,
	Build:    length,
	Examples: []string{"длиной 4 символа", "в которых 6 букв", "содержит ровно 7 знаков"},
}, {
	Pattern:  `[[котор~] записан~ | записанн~ | записыва*] n:System | n:Base (запис~ | код~) котор~ | в n:Base записи [котор~]`,
	Build:    base,
	Examples: []string{"записанных в девятеричной системе счисления", "восьмеричная запись которых"},
}, {
	Pattern: `[Made] [только | лишь] (из | в | над) [только] letters:Alphabet | используя [только] letters:Alphabet
		| (Which | And) ((есть | [May] (быть | Occurs) [Inside]) (только | лишь) [из] | May (быть | Occurs)) letters:Alphabet
		| [котор~] Contains (только | лишь) letters:Alphabet
		| кажд~ из котор~ (явля* | May быть | это) [1 из] letters:Alphabet`,
	Build:    alphabet.From("letters"),
	Examples: []string{"составленные из букв А, Б", "в которых могут быть только буквы П, Р"},
}, {
	Pattern: `Shuffling (text:Spelling | listed:Listed)`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Alphabet: strings.ToUpper(spelling.Of(p, "text") + listed.Of(p, "listed").Listed), Shuffles: true}, nil
	},
	Examples: []string{"путём перестановки букв слова ТИМОФЕЙ"},
}, {
	Pattern: `[And] кажд~ Sign [Inside] [Must] Occurs [Inside] [ровно] столько же раз сколько [и] в (заданном | исходном | данном) слове
		| (путем | с помощью) их перестановки | переставляя их`,
	Build:    grammar.Is(facts{Shuffles: true}),
	Examples: []string{"каждая буква должна встречаться столько же раз, сколько в исходном слове"},
}, {
	Pattern:  `[And] [Which | Inside] [Subject] rules:Clause`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Rules: clause.Of(p, "rules")}, nil },
	Examples: []string{"причём буква А встречается ровно 1 раз", "и при этом не содержит букв С"},
}, {
	// With no verb, a count needs a word that opens its clause.
	Pattern: `([And] (Which | Inside) | с) &Bounds held:Holding {[и | а также] &(Bounds (Symbols | пар~)) held:Holding}
		| с !Bounds &(Symbols (на | в)) held:Holding`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Rules: slices.Concat(holding.All(p, "held")...)}, nil
	},
	Examples: []string{"в записи которых ровно одна цифра 6 и не менее двух цифр больше 9"},
}, {
	Pattern:  `InList | Senseless | (включая | считая) исходное [слово] | котор~ [Person] (May | сможет) Makes [Person] End`,
	Examples: []string{"в этом списке"},
}})

var tails = tail.Rules([]factRule{{
	Pattern: `part:Detail [part:Tail]`, Build: merged, Examples: []string{"длины 5 из букв А, Б"},
}})

var thingRules = things.Rules([]factRule{{
	Pattern: `{part:Epithet} (Wording | numerals:Numeral) [part:Tail]`,
	Build: func(p grammar.Parts) (facts, error) {
		f, err := merged(p)
		f.Numerals = p.Has("numerals")
		return f, err
	},
	Examples: []string{"все 5-буквенные слова из букв А, Б", "троичных шестизначных чисел"},
}})

var listings = listing.Rules([]factRule{{
	Pattern: `[Written [их | его] [в список]] (в (алфавитном | лексикографическом) порядке | по алфавиту | в порядке возрастания
		| по возрастанию) [в список]`,
	Build:    grammar.Is(facts{IsList: true, Order: ascending}),
	Examples: []string{"записывает их в алфавитном порядке в список"},
}, {
	Pattern:  `[Written [их | его]] в (обратном алфавитном порядке | порядке обратном алфавитному)`,
	Build:    grammar.Is(facts{IsList: true, Order: descending}),
	Examples: []string{"упорядочены в обратном алфавитном порядке"},
}, {
	Pattern: `(пронумерован~ | пронумерова* | нумеру* | занумерован~) [их | его] | Written [их | его] в (список | (определенном
		| некотором) порядке)`,
	Build:    grammar.Is(facts{IsList: true}),
	Examples: []string{"пронумерованы"},
}, {
	Pattern: `((пронумерован~ | пронумерова* | нумеру*) [их | его] [начиная] | нумерация [слов] (начинается | идет)) с (n:Number
		| one:единицы)`,
	Build: func(p grammar.Parts) (facts, error) {
		first := p.Number("n")
		if p.Has("one") {
			first = 1
		}
		return facts{IsList: true, First: &first}, nil
	},
	Examples: []string{"пронумерованы начиная с 1"},
}})

// asking makes the rules of a question's own phrase those that it wants.
func asking(what question) func(grammar.Parts) (facts, error) {
	return func(p grammar.Parts) (facts, error) {
		f, err := merged(p)
		f.Asks, f.Wanted, f.Rules = what, f.Rules, nil
		return f, err
	}
}

// extremeNumber is «последний чётный номер слова».
func extremeNumber(what question) func(grammar.Parts) (facts, error) {
	return func(p grammar.Parts) (facts, error) {
		f, err := asking(what)(p)
		if p.Has("multiple") {
			rules, _ := dividedAs(numbered)(p)
			f.Wanted = append(rules, f.Wanted...)
		}
		return f, err
	}
}

func naming(what question) func(grammar.Parts) (facts, error) {
	return func(p grammar.Parts) (facts, error) { return facts{Asks: what, Named: spelling.All(p, "text")}, nil }
}

var questions = sentence.Rules([]factRule{{
	Pattern: `([Find] (сколько | какое (количество | число)) [всего] [InList | среди них] [существует | есть | имеется | найдется
		| получится] | (Find | каково
		| чему равно) [InList] (количество | число))
		[всего] [InList | среди них] part:Things
		[(существует | есть | имеется | получится | будет | [Person] (May | сможет) [Person] Makes [Person]
		| [Person] (составит | запишет | получит | выпишет) [Person]) [part:Tail]] End
		| [Find] сколько [всего] [Person] (May | сможет) [Person] Makes [Person] part:Things End`,
	Build: asking(howMany),
	Examples: []string{
		"Сколько слов длины 5, начинающихся с гласной, можно составить из букв Е, Г, Э", "Сколько таких слов может составить Вася",
	},
	NearMisses: []string{"Сколько слов не может составить Вася"},
}, {
	Pattern:  `(WhatNumber [самое] %1 [по счету] [InList] | Find (%1 | наименьший | минимальный) [multiple:Multiple] номер) part:Things End`,
	Build:    extremeNumber(firstNumber),
	Examples: []string{"Укажите номер первого слова в списке, начинающегося на У"},
}, {
	Pattern: `(WhatNumber [самое] последн~ [InList] | Find (последний | наибольший
		| максимальный) [multiple:Multiple] номер) part:Things End`,
	Build:    extremeNumber(lastNumber),
	Examples: []string{"Определите последний чётный номер слова, которое начинается с буквы О"},
}, {
	Pattern:  `WhatNumber [Wording] text:Spelling [InList] End`,
	Build:    naming(numberOf),
	Examples: []string{"Под каким номером в списке стоит слово АРИЯ"},
}, {
	Pattern: `(сколько
		| Find количество) слов [InList] [IsAt] [InList] между [словами] text:Spelling и text:Spelling [не (включая | считая) (их
		| эти слова)] End`,
	Build:    naming(howFar),
	Examples: []string{"Сколько слов стоит между словами АБА и ББА"},
}, {
	Pattern: `([Find] какое слово | (Find | Put) слово [которое]) [InList] (IsAt | стоящее) [InList]
		(под номером n:Number | на n:(Ordinal | Number) Place) [InList] End`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Asks: wordAt, Number: p.Number("n")}, nil },
	Examples: []string{"Запишите слово, которое стоит на 210-м месте от начала списка"},
}})

var statements = sentence.Rules([]factRule{{
	Pattern: `Start [And] ([в качестве [кодовых] Wording | из них | среди них] Person Makes [список | только] [part:Listing]
		| [из part:Alphabet [Person]] (составля*
		| состав*) | рассм* | рассматрива*
		| Wording [кодового замка | для сейфа] (представляет собой | это)) part:Things {[и] part:Listing} End
		| Start [And] [известно что] part:Things {[Person] [и] part:Listing} End | Start [[все] они
		| Person] part:Listing {[и] part:Listing} (End | &:)`,
	Build: merged,
	Examples: []string{
		"Петя составляет слова из букв слова ПАРУС и записывает их в алфавитном порядке",
		"Все слова из букв А, Б записаны в алфавитном порядке и пронумерованы", "Слово не должно начинаться с гласной",
	},
}, {
	Pattern: `Start Person (переставля* | меняет местами) буквы (в слове | слова) text:Spelling
		[[и] (получа* | составля*) [новые] part:Things | part:Tail] End`,
	Build: func(p grammar.Parts) (facts, error) {
		shuffling := facts{Alphabet: strings.ToUpper(spelling.Of(p, "text")), Shuffles: true}
		return grammar.Merge(append(detail.All(p, "part"), shuffling)...)
	},
	Examples: []string{"Оля переставляет буквы в слове ЛИМОН"},
}, {
	Pattern: `Start !Things part:Tail End`, Build: merged, Examples: []string{"Каждую букву нужно использовать ровно один раз"},
}, {
	Pattern: `Start [And] Person (избегает | не использует) Wording (с | содержащ~ | в которых есть) held:Holding End`,
	Build: func(p grammar.Parts) (facts, error) {
		rules, err := negated(holding.Of(p, "held"))
		return facts{Rules: rules}, err
	},
	Examples: []string{"Он избегает слов с двумя одинаковыми буквами подряд"},
}, {
	Pattern: `Start в список входят только part:Things End`,
	Build: func(p grammar.Parts) (facts, error) {
		f, err := merged(p)
		f.Filters = true
		return f, err
	},
	Examples: []string{"В список входят только слова, в которых нет букв А"},
}, {
	Pattern: `[вот | пример | [ниже] (приведено | представлено | показано | дано | записано)] начал~ [этого]
		 списка [выглядит (так | следующим образом) | таково | приведено ниже]
		| список начинается так | '…' | и (т д | так далее)`,
	Examples: []string{"Ниже приведено начало списка"},
}, {
	Pattern: `n:Number [.] text:Spelling | Line n:Number . text:Digits End | Line text:Spelling End`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Shown: []entry{{p.Number("n"), p.Raw("text")}}}, nil
	},
	Examples: []string{"1. ААААА"},
}, {
	Pattern: `Person составляет таблицу кодовых слов для передачи сообщений | каждому сообщению соответствует свое кодовое слово
		| (словом (считается | называется) | под словом (понимается | понимают | будем понимать) | слово [это]) [люб~] [допустим~] [буквенн~]
		(последовательность | набор | комбинация) [идущих подряд | подряд идущих] [Sign] [Senseless]
		| слова не обязательно (должны быть осмысленными [словами русского языка] | осмысленные)
		| Write [только | его | этот | искомый] номер End
		| [буква] й (считается | является | это) согласной [буквой]`,
	Examples: []string{"Словом считается любая допустимая последовательность букв, не обязательно осмысленная"},
}})

var sentences = grammar.Join(sentenceWords, grammar.Synonyms(map[string]string{
	"Subject": `[кажд~ | люб~ | сам~] [кодов~] Thing | оно | они | он | запись [числа]`,
	"Record":  `[их | его] запись`,
}), sizes, alphabets, epithets, details, tails, thingRules, listings, questions, statements)
