package substring

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"egebot/solvers/grammar"
)

const (
	literal   grammar.Category[string] = "Literal"
	sampleOf  grammar.Category[string] = "Sample"
	signList  grammar.Category[class]  = "Signs"
	kind      grammar.Category[class]  = "Class"
	onePiece  grammar.Category[piece]  = "Piece"
	counted   grammar.Category[listed] = "Counted"
	howMany   grammar.Category[amount] = "Amount"
	direction grammar.Category[order]  = "Order"
)

// listed is pieces as a statement lists them.
type listed struct {
	Pieces pieces
	// Each is set by «каждая из», And by a list with «и» or commas, and Or by one with «или».
	Each, And, Or bool
}

var words = grammar.Synonyms(map[string]string{
	"InRow": `(идущ~ | стоящ~ | расположенн~ | следующ~ | записанн~) (подряд | друг за другом) | подряд (идущ~ | стоящ~ | расположенн~)
		| последовательн~ | подряд`,
	"Chars": `символ~ | букв~ | знак~`,
	"Stretch": `[Worthy] [непрерывн~ | сплошн~ | непуст~] [Worthy] (подстрок~ | цепочк~ | подцепочк~ | последовательност~
		| подпоследовательност~
		| фрагмент~ | участок | участк~ | строк~ | отрезок | отрезк~ | сери~ | част~ &Whole) [Whole]`,
	"Whole": `[эт~ | данн~ | исходн~] (файла | строки | текста)`,
	// Worthy is the name that a statement gives to the stretches that it wants.
	"Worthy": `хорош~ | красив~ | интересн~ | особ~ | допустим~ | подходящ~ | так~`,
	"InFile": `(в | во | из) [эт~ | входн~ | данн~ | прилагаем~ | приложенн~ | исходн~] ([текстов~] файл~ [FileName] | строке | тексте | нем)
		| в (ней | (этой | данной) последовательности)`,
	"Most":    `(максимальн~ | наибольш~) [возможн~]`,
	"Least":   `(минимальн~ | наименьш~) [возможн~]`,
	"Count":   `количеств~ | числ~`,
	"Latin":   `латинского алфавита | английского алфавита`,
	"Upper":   `заглавн~ | прописн~ | больш~`,
	"Letters": `[Upper] [латинск~ | английск~] [Upper] букв~ [Latin]`,
	"Group": `(пар~ | тройк~ | троек | четверк~ | четверок | сочетани~ | комбинаци~ | подстрок~ | последовательност~ | фрагмент~
		| групп~ | цепочк~
		| цепочек | строк~ | слов~ | блок~ | слог~) [соседних | InRow] [символов | букв | цифр]`,
	"Noun":   `символ~ | Letters | цифр~ | Group | (гласн~ | согласн~ | четн~ | нечетн~) [Letters | цифр~] &(Literal | '(' Chars)`,
	"Occurs": `встреча* | содерж* | вход* | присутству* | повторя* | появля* | есть | имеется | использу*`,
	"Holds":  `содерж* | включа* [в себя] | есть | имеется | встреча* | присутству* | быть`,
	"NotOne": `никакая | никакой | ни 1`,
	"Begins": `(начина* | начинающ~) [с | со | на]`,
	"Ends":   `(заканчива* | оканчива* | конча* | заверша*) [на]`,
	"Times":  `раз | раза | разу`,
	"Stand":  `стоят | стоит | стоять | идут | идти | записаны | следуют | расположены | находятся | встречаются`,
	"Beside": `рядом [друг с другом] | подряд | друг за другом | по соседству | на соседних (местах | позициях)`,
	"Inside": `внутри [себя] | в себе`,
	// Lead opens a clause about the stretch.
	"Lead": `[и | а | но | причем | при этом | а также | и при этом | при условии что | если]
		[среди (которых | них) | (в | на | внутри) (которой | котором | которых | которого | ней | нем | нее | него)
		| где | все | которая | который | которые | которую | (искомая | искомый | эта | этот | такая | сама | сам) Stretch
		| Stretch &(не | Begins | Ends | Must | содерж*)
		| в (искомой | этой | искомом | этом) Stretch
		| так~ (что | чтобы) [в (ней | нем) | среди них] | она | он] [при этом | также | одновременно] [Must]`,
	"Must":  `должна | должен | должно | должны`,
	"Lacks": `(нет | не [Must] Holds | без | отсутству* | ни разу не Occurs) [Inside]`,
	"Zeros": `(незначащ~ [ведущ~] | ведущ~ [незначащ~] | лидирующ~) (нулей | нули | нулями | 0)`,
})

var things = grammar.Join(
	literal.Custom(readLiteral), sampleOf.Custom(readSample), signList.Custom(readSigns),
	kind.Rules([]grammar.Rule[class]{
		grammar.Means(letters, `Letters`, "латинских букв"),
		grammar.Means(digits, `[десятичн~ | арабск~] цифр~`, "цифра"),
		grammar.Means(evenDigits, `четн~ [десятичн~] цифр~`, "чётной цифрой"),
		grammar.Means(oddDigits, `нечетн~ [десятичн~] цифр~`, "нечётных цифр"),
		grammar.Means(dot, `точк~ | точек`, "точек"),
		{
			Pattern: `b:Base цифр~ | цифр~ b:Base системы [счисления]`,
			Build: func(p grammar.Parts) (class, error) {
				return digitsOf(min(int(p.Number("b")), len(digits+letters))), nil
			},
			Examples: []string{"шестнадцатеричные цифры"},
		},
		grammar.Means(vowels, `гласн~ [Letters]`, "гласная"),
		grammar.Means(consonants, `согласн~ [Letters]`, "согласных букв"),
	}),
	onePiece.Rules([]grammar.Rule[piece]{{
		Pattern:  `text:Literal`,
		Build:    func(p grammar.Parts) (piece, error) { return spelt(literal.Of(p, "text")), nil },
		Examples: []string{"CD", "2025"}, NearMisses: []string{"ЖУК"},
	}, {
		Pattern:  `c:Class + c:Class {+ c:Class} | c:Class - c:Class {- c:Class}`,
		Build:    func(p grammar.Parts) (piece, error) { return kind.All(p, "c"), nil },
		Examples: []string{"согласная + гласная"},
	}}),
	counted.Rules([]grammar.Rule[listed]{{
		Pattern: `[each:(кажд~ [из])] [Noun ['(' Chars | вида | из (набора | множества) [Noun]]] p:Piece
			{(, | and:и | or:(или | либо) | ни) [Noun] p:Piece}
			[[именно] в (указанном | таком | этом | данном) порядке]`,
		Build: func(p grammar.Parts) (listed, error) {
			all := pieces(onePiece.All(p, "p"))
			if !all.isSound() || p.Has("and") && p.Has("or") {
				return listed{}, grammar.ErrNoSense
			}
			if p.Has("each") && len(all) == 1 && all[0].word() != "" { // «каждая из букв XYZ»
				all = pieces{{class(all[0].word())}}
			}
			if all.width() == 1 {
				all = pieces{{all.at(0)}}
			}
			return listed{Pieces: all, Each: p.Has("each"), Or: p.Has("or"), And: len(p.Raws("p")) > 1 && !p.Has("or")}, nil
		},
		Examples:   []string{"буквы X и Y", "пара символов DE (в указанном порядке)", "каждая из букв S, U"},
		NearMisses: []string{"буквы X и Y или Z", "пары AB и CDE"},
	}, {
		Pattern: `[each:(кажд~ [из])] c:Class !(Literal | '(' Literal)`,
		Build: func(p grammar.Parts) (listed, error) {
			return listed{Pieces: pieces{{kind.Of(p, "c")}}, Each: p.Has("each")}, nil
		},
		Examples: []string{"каждая из латинских букв", "нечётных цифр"},
	}}),
	howMany.Rules([]grammar.Rule[amount]{
		between(`n:Number [Times] (и | или) (более | больше)`, "5 и более", 0, unbounded),
		between(`[ровно | в точности | строго | точно | всего | только] [по] n:Number`, "ровно по пять", 0, 0),
		between(`(не [Must] (более | больше | чаще | превыша* | превосход*) [чем] | максимум | (не Holds | нет) (более | больше) [чем])
			[по] n:Number`, "не более чем 7", -unbounded, 0),
		between(`(не (менее | меньше | реже) [чем] | [как] минимум | хотя бы | по (крайней | меньшей) мере) [по] n:Number`,
			"хотя бы два", 0, unbounded),
		between(`[строго] (более | больше | свыше | чаще | превышает) [чем] n:Number`, "более 3", 1, unbounded),
		between(`[строго] (менее | меньше | реже) [чем] n:Number`, "меньше 9", -unbounded, -1),
		{
			Pattern: `от a:Number до b:Number [включительно] | не (менее | меньше) a:Number [Times] (и | но) не (более | больше) b:Number`,
			Build: func(p grammar.Parts) (amount, error) {
				return amount{int(p.Number("a")), int(p.Number("b"))}, nil
			},
			Examples: []string{"от 2 до 5"},
		},
	}),
	direction.Rules([]grammar.Rule[order]{
		grammar.Means(rising, `строго (возрастания | возрастающем)`, "строго возрастания"),
		grammar.Means(falling, `строго (убывания | убывающем)`, "строго убывающем"),
		grammar.Means(notFalling, `неубывания | неубывающем`, "неубывания"),
		grammar.Means(notRising, `невозрастания | невозрастающем`, "невозрастающем"),
	}),
)

// between makes a rule whose bounds are its number plus low and plus high.
func between(pattern, example string, low, high int) grammar.Rule[amount] {
	build := func(p grammar.Parts) (amount, error) {
		n := int(min(p.Number("n"), maxCount+2))
		return amount{max(n+low, 0), min(n+high, unbounded)}, nil
	}
	return grammar.Rule[amount]{Pattern: pattern, Build: build, Examples: []string{example}}
}

// latin mends the Russian letters with which statements spell Latin ones.
var latin = strings.NewReplacer(
	"А", "A", "В", "B", "С", "C", "Е", "E", "Н", "H", "К", "K", "М", "M", "О", "O", "Р", "P", "Т", "T", "Х", "X", "У", "Y",
)

func readLiteral(text *grammar.Text, at int) []grammar.Match[string] {
	return readRun(text, at, digits+letters)
}

func readSample(text *grammar.Text, at int) []grammar.Match[string] {
	return readRun(text, at, alphabet.without(dot))
}

// readRun reads a whole word that has only the given characters.
func readRun(text *grammar.Text, at int, allowed class) []grammar.Match[string] {
	start := text.Tokens[at].Start
	rest := text.Source[start:]
	if end := strings.IndexFunc(rest, func(r rune) bool {
		return !unicode.IsLetter(r) && (r >= utf8.RuneSelf || !allowed.has(byte(r)))
	}); end >= 0 {
		rest = rest[:end]
	}
	if word := latin.Replace(rest); word != "" && class(word).within(allowed) {
		return []grammar.Match[string]{{Value: word, End: start + len(rest)}}
	}
	return nil
}

// The tokens of a text lack a star in quotes, and a pattern would step over a minus.
var signsPattern = sync.OnceValue(func() *regexp.Regexp {
	const sign, name = `[«"“']?\s?[-+*–−—]\s?[»"”']?`, `(?:\s*\((?:сложени|вычитани|умножени|плюс|минус)[а-я]*\))?`
	return regexp.MustCompile(`^(?i:знак[а-я]*)(?:\s+арифметических)?(?:\s+(?:операций|действий))?:?\s+` +
		`(` + sign + name + `(?:\s*(?:,|или|и)\s*` + sign + name + `)*)`)
})

func readSigns(text *grammar.Text, at int) []grammar.Match[class] {
	if !strings.HasPrefix(text.Tokens[at].Text, "знак") {
		return nil
	}
	start := text.Tokens[at].Start
	found := signsPattern().FindStringSubmatch(text.Source[start:])
	if found == nil {
		return nil
	}
	written := class(strings.NewReplacer("–", "-", "−", "-", "—", "-").Replace(found[1]))
	named := slices.DeleteFunc([]byte(signs), func(sign byte) bool { return !written.has(sign) })
	return []grammar.Match[class]{{Value: class(named), End: start + len(found[0])}}
}
