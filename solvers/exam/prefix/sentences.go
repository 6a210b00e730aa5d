package prefix

import (
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/grammar"
)

const (
	sentence grammar.Category[facts]  = "Sentence"
	measured grammar.Category[target] = "Target"
	tally    grammar.Category[target] = "Tally"
	tieBreak grammar.Category[tie]    = "Tie"
)

type rule = grammar.Rule[facts]

var rules = grammar.Join(lists, words, stories, alphabets, conditions, givens, demands, targets, ties, questions)

var words = grammar.Synonyms(map[string]string{
	"Sign":     `букв~ | символ~ | знак~ | цвет~ | красок | краск~`,
	"Signs":    `[различн~ | разн~] [заглавн~ | прописн~] [латинск~ | русск~] [заглавн~ | прописн~] Sign`,
	"CodeWord": `[двоичн~] (кодов~ (слов~ | комбинаци~ | последовательност~) | код~)`,
	"Trait":    `неравномерн~ [по длине] | двоичн~ | так~ | эт~ | данн~ | следующ~ | некотор~ | используем~ | полученн~ | выбранн~ | весь`,
	"Code":     `{Trait} (код~ | кодировани~ | кодировк~) [переменной длины]`,
	"Message": `[кажд~ | все] [некотор~ | передаваем~ | шифрованн~ | зашифрованн~ | секретн~ | текстов~ | информационн~ | закодированн~
		| переданн~ | кодированн~]
		(сообщени~ | последовательност~ | текст~ | данн~ | информаци~)`,
	"Channel": `по (каналу | линии) [связи]`,
	"Who":     `!Letter !не !нельзя Capital [и !Letter Capital] | он | она | они | ребята | друзья | ученик | ученики`,
	"Used": `[был~ | [Who] (решил~ | договорились | хочет | хотят) | решено | было решено | будем | нужно | необходимо | требуется]
		(использ* | использован~ | примен* | выбра* | выбран~ | выбрали | взяли | назнач* | задан~ | задали | разработа* | постро*)`,
	"Coding": `(для | при) [его | их | ее] [двоичного] (кодировани~ | кодировк~ | передач~ | запис~ | шифровани~ | хранени~ | представлени~)`,
	"Coded":  `кодир* | закодир* | закодирован~ | запис* | записан~ | переда* | зашифрован~ | зашифр* | шифру* | представ*`,
	"Holds": `содерж* | содержащ~ | [котор~] (состо* | состоящ~ | составленн~ | составля* | записанн~) [только | лишь] из
		| включа* | включающ~
		| (в котор~ | в них | в нем) [могут] (встреча* | использ* | есть | быть | присутству*) 
		| [котор~] (могут | может) (содержать | включать | состоять [только] из) | котор~ содерж*`,
	"Only":  `только | лишь | исключительно | всего | ровно`,
	"Known": `[уже] (известн~ | известен | задан~ | даны | выбран~ | определен~ | назначен~) | таковы | следующие`,
	"InList": `[представлен~ | приведен~ | указан~ | показан~ | записан~ | представленн~ | приведенн~ | указанн~]
		 (в таблице [ниже] | ниже)`,
	"Rest": `оставш~ | оставшихся | оставшейся | оставшиеся | оставшимся | оставшегося | оставшуюся
		| остальн~ | прочих | недостающ~ | неизвестн~`,
	"Least": `(наименьш~ | минимальн~) [Possible] | сам~ (коротк~ | маленьк~) | кратчайш~ [Possible] | наиболее коротк~`,
	"Bits":  `двоичн~ (знак~ | разряд~ | символ~ | цифр~) | бит~ | разрядов | нулей и единиц`,
	"Needed": `уйдет | будет (затрачено | использовано | нужно | необходимо) | понадобится | достаточно
		| (потребу* | требу* | нужно | необходим~ | понадоб* | надо | придется | можно) [использовать | затратить | отвести]`,
	"What": `Find | Write | [Find] (каков~ [будет] | как~ [(может | будет) быть | будет] | чему [будет] (равн~ | равен))`,
	"Sum":  `суммарн~ длин~ | общ~ длин~ | сумм~ длин | (суммарн~ | общ~) (количеств~ | числ~) Bits [в]`,
	"Unique": `однозначн~ (декодировани~ | расшифровк~ | декодируемост~ | раскодировани~ | разбиени~ Message на буквы)
		| однозначност~ (декодирования | расшифровки)`,
	"Obeys": `[котор~] [будет | должен | должно | должны | по прежнему] (удовлетвор* | удовлетворяющ~ | соответств* | подчиня* | отвеча*)
		| (для которого | в котором) (выполня* | выполнен~ | соблюда*) | выполня* | выполнен~ | соблюда* | с соблюдением | с учетом | с | по`,
	"Allows": `[котор~] [будет | должен | должно]
		(допуска* | допускающ~ | обеспечива* | обеспечивающ~ | гарантир* | гарантирующ~ | сохран* | позволя*
		| позволяющ~ | дает | удовлетвор* | удовлетворяющ~ | облада*)`,
	"NoWord":  `(никак~ | ни 1 [из]) CodeWord [букв~] не [может | должно | должен]`,
	"Another": `[никакого | ни 1 | какого либо] друг~ [более длинного] [CodeWord | слова] [букв~]`,
})

var stories = sentence.Rules([]rule{{
	Pattern: `и | а | при этом | причем | также | [если] известно что | если | так [чтобы] | чтобы | при (котором | которой | которых)
		| при условии что | учитывая что | то есть | т е | это (нужно | необходимо) чтобы
		| при выборе кода учитывал* (Number | следующие) требовани~ | Start (а | б | 1 | 2) ')'
		| [Obeys] (услови~ | требовани~) [что | согласно которому] &(NoWord) | Obeys (указанн~ | эт~ | данн~) (услови~ | требовани~)
		| вот (этот | эти) (Code | CodeWord) | при (так~ | эт~) (кодировании | условиях) | известно также что | кроме того
		| друг~ (Sign | символов) [в Message] (нет | не (встреча* | использ*)) | кажд~ из которых &Holds`,
	Examples: []string{"известно, что", "при котором"},
}, {
	Pattern: `[Channel] (переда* | пересыла* | отправля*) [Channel] Message | Message (переда* | пересыла*) [Channel] | Channel
		| Who (обменива* | переда* | отправля* | пересыла* | кодиру*) [друг другу | другу | в (центр | штаб) | на (базу
		| землю)] [Channel] Message [Channel]
		| Coding [Message] [Channel | на этом языке] | [в] Message | алфавит [передаваемых] [Channel] [Message]
		| алфавит [некотор~] (языка | племени | шифра | исполнителя) [!Letter Capital]`,
	Examples: []string{"По каналу связи передаются шифрованные сообщения", "Для кодирования некоторой последовательности"},
}, {
	Pattern: `[Who &(использует | используют | использовал~ | выбрал~ | применя*)] Used Code | Code [Used]
		| [Message | они | оно | их | его | кажд~ Sign | Sign] [был~] (Coded | переводится в)
		[с помощью | при помощи | с использованием] (Code | [неравномерн~] двоичн~ (последовательност~ | словом) | CodeWord End)
		| кажд~ Sign (Gets | ставится в соответствие) [сво~] CodeWord | при выбранном (методе | способе) кодирования
		| Coding [растрового] (рисунка | изображения) [напечатанного]`,
	Examples: []string{"решили использовать неравномерный двоичный код"}, NearMisses: []string{"используется равномерный код"},
}, {
	Pattern: `[Coding | для] [некотор~ | нескольк~ | част~ | эт~] [Sign]
		(CodeWord (Known | InList) | Used [следующие | такие] CodeWord [InList])
		| (Known CodeWord | CodeWord) [для] [некотор~ | нескольк~ | част~ | перв~] [Sign [алфавита] | из них] [Known | InList]
		&(Pairs | Letters | Sign | End)
		| Known CodeWord (назначенн~ | выбранн~ | используем~ | присвоенн~ | соответствующ~) [для] (некотор~ | нескольк~) Sign
		| для (некотор~ | нескольк~) (Sign | из них) (Known CodeWord | CodeWord Known) | [и] InList
		| в таблице [ниже] (представлен~ | приведен~ | указан~ | показан~ | записан~ | даны) &(CodeWord | Known)`,
	Examples: []string{"Кодовые слова для некоторых букв известны",
		"Для кодирования букв используются кодовые слова, представленные в таблице"},
}, {
	Pattern: `Write [только] (CodeWord | последовательность (нулей и единиц | из 0 и 1)) End
		| Write [только] [1] [целое] [число] (количество | число) (Bits | знаков) End
		| (Rest | друг~) Sign можно (Used | сопоставить) (люб~ | произвольн~) CodeWord`,
	Examples: []string{"В ответе запишите только кодовое слово"},
}})

func named(p grammar.Parts) (facts, error) {
	return facts{Letters: letterList.Of(p, "l"), Size: p.Number("n")}, nil
}

const (
	russianLetters = "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"
	latinLetters   = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
)

func wholeAlphabet(letters string) func(grammar.Parts) (facts, error) {
	return func(p grammar.Parts) (facts, error) {
		said := facts{Size: p.Number("n")}
		for _, letter := range strings.Split(letters, "") {
			said.Letters = append(said.Letters, normal(letter))
		}
		return said, nil
	}
}

var alphabets = grammar.Join(grammar.Synonyms(map[string]string{
	"Of": `Holds [Only] | [Only] из | в (алфавите | сообщени~) [Only] | с использованием | (встреча* | использ* | Coded) [Only]`,
}), sentence.Rules([]rule{{
	Pattern: `Of [следующ~] ([n:Number] Signs [из] [набора | множества | алфавита | списка] | набора [Sign]) l:Letters
		!(Used CodeWord Codes)
		| Of n:Number Signs !Letters | Coding [n:Number] Signs l:Letters
		&([Used] {Trait} (неравномерн~ | двоичн~ | префиксн~) | Used код !Codes)
		| Holds [Only] l:Letters | алфавит [из n:Number Signs] l:Letters`,
	Build:    named,
	Examples: []string{"содержащие только пять букв: А, Б, В, Г и Д", "состоящей из букв K, L, M", "с использованием шести красок"},
}, {
	Pattern: `Of [n:Number] Signs ([из] слова | [котор~] (вход* | входящ~) в (слово | состав слова) | (встреча* | встречающ~) в слове
		| составляющ~ слово | из которых состоит слово) w:Spelling`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Letters: exam.Distinct(spelling.Of(p, "w")), Size: p.Number("n")}, nil
	},
	Examples: []string{"из букв слова КОЛОКОЛ"},
}, {
	// Only the remark that follows makes the word's letters the whole alphabet.
	Pattern: `[все] Signs слова w:Spelling Coded Code [Obeys условию fano:фано] [.]
		друг~ Sign [в Message] (нет | не (встреча* | использ*))`,
	Build: func(p grammar.Parts) (facts, error) {
		word := spelling.Of(p, "w")
		return facts{Letters: exam.Distinct(word), Word: word, Forward: p.Has("fano")}, nil
	},
	Examples: []string{"Буквы слова КОЛОКОЛ закодированы двоичным кодом, других букв нет"},
}, {
	Pattern: `[Of | Coding] [все | всех | люб~] [n:Number]
		(Signs (русского алфавита | кириллицы) | [заглавн~ | прописн~] русск~ [заглавн~] букв~)
		!Letters`,
	Build: wholeAlphabet(russianLetters), Examples: []string{"содержащие все заглавные буквы русского алфавита"},
}, {
	Pattern: `[Of | Coding] [все | всех | люб~] [n:Number] Signs (латинского | английского) алфавита !Letters`,
	Build:   wholeAlphabet(latinLetters), Examples: []string{"из букв латинского алфавита"},
}, {
	Pattern: `Of [n:Number] Signs (русского | латинского | английского) алфавита l:Letters`,
	Build:   named, Examples: []string{"содержащие три буквы латинского алфавита: F, G, H"},
}}))

var conditions = sentence.Rules([]rule{{
	Pattern: `[Obeys] [прям~] (услови~ | правил~) фано
		[означает что | согласно которому | состоит в том что | заключается в том что | гласит]
		| [Used] {Trait} (префиксн~ Code | код~ фано) | (является | был | остался) префиксным
		| [в котором] NoWord ((явля* | быть | служит) (началом | префиксом) | совпада* с началом) Another`,
	Build:      grammar.Is(facts{Forward: true}),
	Examples:   []string{"удовлетворяющий условию Фано", "никакое кодовое слово не является началом другого кодового слова"},
	NearMisses: []string{"не удовлетворяющий условию Фано"},
}, {
	Pattern: `[Obeys] обратн~ услови~ фано [означает что | согласно которому]
		| [в котором] NoWord ((явля* | быть | служит) (окончанием | концом | суффиксом) | совпада* с (окончанием | концом)) Another`,
	Build: grammar.Is(facts{Backward: true}), Examples: []string{"удовлетворяющий обратному условию Фано"},
}, {
	Pattern: `[это [условие | свойство] | оно | что | выполнение этого условия] Allows [возможность | свойств~ | услови~ | требовани~]
		Unique [Message]
		| [Allows | [по прежнему] можно [было]] однозначно (декодир* | расшифр* | раскодир*) [полученную] [двоичную] [Message]
		[на приемной стороне [канала связи]]
		| [Message] [[по прежнему] можно [было]] (декодир* | расшифр*) однозначно | (сохран* | [было] возможн~) [свойство] Unique
		| Obeys прямому или обратному условию фано`,
	Build:    grammar.Is(facts{Decodable: true}),
	Examples: []string{"Это обеспечивает возможность однозначной расшифровки закодированных сообщений"},
}})

func paired(p grammar.Parts) (facts, error) {
	letters, codes := letterList.Of(p, "l"), codeList.Of(p, "c")
	if len(letters) != len(codes) || p.Has("n") && p.Number("n") != int64(len(codes)) {
		return facts{}, grammar.ErrNoSense
	}
	var said facts
	for i, letter := range letters {
		said.Entries = append(said.Entries, entry{letter, codes[i]})
	}
	return said, nil
}

var givens = grammar.Join(grammar.Synonyms(map[string]string{
	"Gets": `[он | она | они] (Used | сопостав* | присво* | дали | поставили в соответствие | (поставлен~ | ставится) в соответствие)
		| Known | имеет | имеют | соответству* | присвоен~ | сопоставлен~ | получил~ | Coded [как] | равн~ | равен`,
}), sentence.Rules([]rule{{
	Pattern:  `t:Pairs`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Entries: codeTable.Of(p, "t")}, nil },
	Examples: []string{"А – 00, Б – 010", "Буква\tКод\nА\t01\nБ\nВ\t1"}, NearMisses: []string{"А – 02", "А Б\n01"},
}, {
	Pattern: `([Coding | для | у] [[n:Number] Signs] l:Letters [Sign] [соответственно] [Gets] [соответственно] [так~ | следующ~]
		[CodeWord | слов~ | [двоичн~] последовательност~] [Known]
		| [Known] CodeWord [для] [[n:Number] Signs] l:Letters [Known | Gets]) [соответственно] [Dash | - | =] [как] c:Codes [соответственно]
		| (Start | , | ; | а) CodeWord c:Codes [Gets | Dash] [Coding | для] Signs l:Letters [соответственно] (End | &(а | , | ;))`,
	Build: paired,
	Examples: []string{"Для букв А, Б использовали соответственно кодовые слова 0, 10", "Буквы Л и Н имеют коды 0 и 11",
		"для буквы Б – кодовое слово 10", "Код 01 назначен для буквы К"},
	NearMisses: []string{"Буквы Л и Н имеют коды 0, 10 и 11"},
}, {
	Pattern: `([Coding | для] Signs l:Letters (Gets [так~ | следующ~] CodeWord | CodeWord Known) | CodeWord [для] Signs l:Letters Known)
		t:Pairs`,
	Build: func(p grammar.Parts) (facts, error) {
		var letters []string
		for _, each := range codeTable.Of(p, "t") {
			letters = append(letters, each.Letter)
		}
		if !sameLetters(letters, letterList.Of(p, "l")) {
			return facts{}, grammar.ErrNoSense
		}
		return facts{Entries: codeTable.Of(p, "t")}, nil
	},
	Examples:   []string{"Для букв Т и О используются такие коды: Т: 11, О: 0"},
	NearMisses: []string{"Для букв Т и К заданы коды: Т: 11, О: 0"},
}, {
	Pattern: `для n:Number [из них | Sign] [Used] (CodeWord | слова) [Known | InList]
		| [Known] CodeWord [для] n:Number (Sign | из них) [Known | InList]
		| CodeWord Known для n:Number (Sign | из них)
		| для n:Number (Sign | из них) Known CodeWord | n:Number CodeWord Known | Known n:Number CodeWord`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Coded: p.Number("n")}, nil },
	Examples: []string{"Для девяти букв кодовые слова известны"},
}, {
	Pattern: `Known c:Codes`,
	Build: func(p grammar.Parts) (facts, error) {
		if codes := codeList.Of(p, "c"); !slices.Contains(codes, "") {
			return facts{Nameless: codes}, nil
		}
		return facts{}, grammar.ErrNoSense
	},
	Examples: []string{"известны: { 11; 010; 00 }"},
}, {
	Pattern: `(для t:Target [длин~] CodeWord | [длин~] CodeWord [для] t:Target) [пока]
		(неизвестн~ | неизвестен | не (известн~ | задан~ | указан~) | утерян~)`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Uncoded: []target{measured.Of(p, "t")}}, nil },
	Examples: []string{"Для двух оставшихся букв А и Н кодовые слова неизвестны"},
}, {
	Pattern: `[Message] (встреча* | Holds) t:Tally {[и] t:Tally} | &(Sign Letters встреча*) t:Tally {[и | а] t:Tally}`,
	Build: func(p grammar.Parts) (facts, error) {
		var said facts
		for _, each := range tally.All(p, "t") {
			said.Message = append(said.Message, each.Letters...)
		}
		return said, nil
	},
	Examples: []string{"встречается 6 букв А и 2 буквы Б", "буква А встречается 5 раз, Б – 3 раза"},
}}), tally.Rules([]grammar.Rule[target]{{
	Pattern: `n:Number Sign l:Letters | [Sign] l:Letters [встреча*] [Dash] n:Number раз~`,
	Build: func(p grammar.Parts) (target, error) {
		if len(letterList.Of(p, "l")) != 1 || p.Number("n") > maxRepeats {
			return target{}, grammar.ErrNoSense
		}
		return target{Letters: slices.Repeat(letterList.Of(p, "l"), int(p.Number("n")))}, nil
	},
	Examples: []string{"60 букв А"},
}}))

var demands = sentence.Rules([]rule{{
	Pattern: `(слову w:Spelling соответствует (CodeWord | Encoded) | слово w:Spelling [был~] Coded [как | CodeWord | Encoded]
		| CodeWord слова w:Spelling [равен | имеет вид | Dash]) c:Codes`,
	Build: func(p grammar.Parts) (facts, error) {
		if codes := codeList.Of(p, "c"); len(codes) == 1 && codes[0] != "" {
			return facts{Sample: &sample{spelling.Of(p, "w"), codes[0]}}, nil
		}
		return facts{}, grammar.ErrNoSense
	},
	Examples: []string{"слову КОТ соответствует код 0100111", "слово КОТ кодируется как 0100111"},
}, {
	Pattern:  `(все | кажд~) CodeWord (содерж* | состо* из | име*) (не (меньше | менее) | хотя бы) n:Number (Bits | знак~)`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Floor: p.Number("n")}, nil },
	Examples: []string{"все кодовые слова содержат не меньше двух двоичных знаков"},
}, {
	Pattern: `CodeWord [для] (t:Target | всех этих Sign) (име* | должны иметь) (одинаков~ | равн~) длину
		| длины CodeWord [для] t:Target (одинаковы | равны) End`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Alike: new(measured.Of(p, "t"))}, nil
	},
	Examples: []string{"кодовые слова оставшихся букв имеют одинаковую длину"},
}})
