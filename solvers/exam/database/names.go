package database

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"egebot/solvers/grammar"
	"egebot/solvers/russian"
)

// A name may be any words. None is lost: each must later be found in the file.
const (
	goodsName grammar.Category[string] = "Goods"
	maker     grammar.Category[string] = "Maker"
	quoted    grammar.Category[string] = "Quoted"
	// proper is the name of a district or a street.
	proper grammar.Category[string] = "Proper"
)

var names = grammar.Join(goodsName.Custom(readGoods), maker.Custom(readMaker), quoted.Custom(readQuoted), proper.Custom(readProper))

const (
	quotes       = `«»"“”„`
	prepositions = "в во с со к для из на от по за без и"
	// The words of a question itself end a name.
	stopWords = "не ни кроме или либо а но все всех всеми всего любых любого разных различных было были был была " +
		"кг г л мл руб шт ул пл просп любой весь вес до после какой какого каком какие чем у при всей между денег"
	stopRoots = "магазин район улиц проспект площад бульвар переул период прода поступ получ постав привез завез достав закуп реализ " +
		"имеющ имел наличи находящ располож отдел производ произвед артикул товар продукт упаков пачк пачек рубл килограмм грамм литр " +
		"миллилитр штук включительно котор вид сорт наименован количеств числ масса массу объем стоимост общ суммарн сумм увелич уменьш " +
		"измен вырос возрос сократ запас остат склад течени указан месяц исключ больш меньш наибольш наименьш дороже дешевле " +
		"максимальн минимальн выруч принес определ найд найти укаж " +
		"выясн узнай установи декад отгруж приобрет пришл потребова потрат потрач затрат затрач заплат израсход появил прибавил " +
		"возврат заработ категори относящ изготов выпущ распрода куплен округл отброс выражен хранящ торгов промежут начиная сниз компани"
	longestName = 10
)

var (
	// A maker has a capital letter, or else is plainly a plant.
	plant      = regexp.MustCompile(`^(?i:(?:[а-яё]+(?:ой|ая|ого|ом)\s+)?[а-яё]*(?:фабрик|завод|комбинат|ферм|баз)(?:ой|ом|[аеиуы])?)`)
	makerWords = regexp.MustCompile(`(?:` + plant.String() + `|^[А-ЯЁ][а-яё]+)(?:\s*№\s*\d+)?`)
	// inName is a figure that belongs to a name: «3,2%», «№1», «с 8 месяцев», «4 злака», «в/с».
	inName = regexp.MustCompile(`^(?:\d+(?:[.,]\d+)?\s*%|№\s*\d+|\d+\s+(?:месяцев|злак[а-я]+)|в[\\/]с)`)
	// nameWord is a word or a number of a name.
	nameWord = regexp.MustCompile(`[а-яa-z]+|\d+(?:[.,]\d+)?`)
)

func endsName(token russian.Token) bool {
	if russian.StartsWithAny(token.Text, "большо") { // «заяц шоколадный большой»
		return false
	}
	return token.Kind != russian.Word || russian.Among(token.Text, stopWords) || russian.StartsWithAny(token.Text, stopRoots) ||
		monthOf(token.Text) != 0
}

func afterQuote(text *grammar.Text, at int) bool {
	before, _ := utf8.DecodeLastRuneInString(text.Source[:text.Tokens[at].Start])
	return strings.ContainsRune(quotes, before) && text.Tokens[at].Kind != russian.Sign
}

// readGoods takes the longest run of words that can be a name.
func readGoods(text *grammar.Text, at int) []grammar.Match[string] {
	tokens := text.Tokens
	if endsName(tokens[at]) || russian.Among(tokens[at].Text, prepositions) || afterQuote(text, at) {
		return nil
	}
	last := 0
	for i, end := at, 0; i < min(len(tokens), at+longestName); i++ {
		token := tokens[i]
		if token.Start < end || token.Is("-") && !token.Spaced {
			continue
		}
		end = token.End
		if figure := inName.FindString(text.Source[token.Start:]); figure != "" {
			end = token.Start + len(figure)
		} else if endsName(token) || i > at && startsPlace(text, i) {
			break
		}
		if end > token.End || !russian.Among(token.Text, prepositions) {
			last = end
		}
	}
	return []grammar.Match[string]{{Value: asTyped(text.Source[tokens[at].Start:last]), End: last}}
}

// asTyped spells a name with its capitals, hyphens and quotation marks. It scans the
// words anew, since the grammar mends those that it does not know: «гороха» into «города».
func asTyped(source string) string {
	var name, closing string
	text := &grammar.Text{Source: source, Tokens: russian.Scan(source)}
	for i, token := range text.Tokens {
		word := token.Raw(source)
		if token.Kind == russian.Word && strings.ReplaceAll(strings.ToLower(word), "ё", "е") != token.Text {
			word = token.Text
		}
		if token.Spaced {
			name += " "
		}
		if closing == "" && afterQuote(text, i) {
			name, closing = name+"«", "»"
		}
		name += word
	}
	return strings.TrimSpace(name) + closing
}

// startsPlace tells the name of a district, a street or a maker from a word of a product's name.
func startsPlace(text *grammar.Text, at int) bool {
	return text.Tokens[at].Capital && !afterQuote(text, at) && russian.Among(text.Tokens[at-1].Text, prepositions) ||
		at+1 < len(text.Tokens) && russian.StartsWithAny(text.Tokens[at+1].Text, "район декад") ||
		russian.Among(text.Tokens[at-1].Text, "от с со") && plant.MatchString(text.Source[text.Tokens[at].Start:])
}

func readMaker(text *grammar.Text, at int) []grammar.Match[string] {
	start := text.Tokens[at].Start
	name := makerWords.FindString(text.Source[start:])
	if name == "" || afterQuote(text, at) {
		return nil
	}
	return []grammar.Match[string]{{Value: nominative(name), End: start + len(name)}}
}

// makerEndings put the usual words of a maker's name into the nominative.
var makerEndings = []struct {
	declined *regexp.Regexp
	plain    string
}{
	{regexp.MustCompile(`(?i)(завод|комбинат)(?:ом|[аеу])( |№|$)`), "$1$2"},
	{regexp.MustCompile(`(?i)(фабрик|ферм|баз)(?:ой|[еиуы])( |№|$)`), "${1}а$2"},
	{regexp.MustCompile(`ой (фабрика|ферма|база)`), "ая $1"},
	{regexp.MustCompile(`(?:ого|ом) (завод|комбинат)`), "ый $1"},
}

func nominative(maker string) string {
	maker = strings.Join(strings.Fields(maker), " ")
	for _, ending := range makerEndings {
		maker = ending.declined.ReplaceAllString(maker, ending.plain)
	}
	return capitalised(maker)
}

func capitalised(word string) string { return withInitial(strings.ToUpper, word) }

func withInitial(change func(string) string, word string) string {
	_, size := utf8.DecodeRuneInString(word)
	return change(word[:size]) + word[size:]
}

func readQuoted(text *grammar.Text, at int) []grammar.Match[string] {
	const longest = 200
	start := text.Tokens[at].Start
	length := strings.IndexAny(text.Source[start:], quotes)
	if !afterQuote(text, at) || length <= 0 || length > longest {
		return nil
	}
	return []grammar.Match[string]{{Value: strings.Join(strings.Fields(text.Source[start:start+length]), " "), End: start + length}}
}

func readProper(text *grammar.Text, at int) []grammar.Match[string] {
	token := text.Tokens[at]
	if endsName(token) || russian.Among(token.Text, prepositions) {
		return nil
	}
	return []grammar.Match[string]{{Value: capitalised(asTyped(token.Raw(text.Source))), End: token.End}}
}

// wordsOf leaves out «жирности», which a name has or lacks by chance.
func wordsOf(name string) []string {
	name = strings.NewReplacer("ё", "е", ",", ".").Replace(strings.ToLower(name))
	return slices.DeleteFunc(nameWord.FindAllString(name, -1), func(word string) bool { return strings.HasPrefix(word, "жирност") })
}

// fleeting spells alike the stems that a vowel comes and goes in: «сливок» and «сливки», «яиц» and «яйцо».
var fleeting = strings.NewReplacer("ь", "", "ок$", "к$", "ек$", "к$", "ец$", "ц$", "яиц$", "яйц$", "заяц$", "зайц$")

func stems(word string) []string {
	all := []string{fleeting.Replace(word + "$")}
	for cut := range word {
		if cut >= len("ча") && russian.NominalEndings.Allow(word[:cut], word[cut:]) {
			all = append(all, fleeting.Replace(word[:cut]+"$"))
		}
	}
	return all
}

func sameWord(a, b string) bool {
	others := stems(b)
	return slices.ContainsFunc(stems(a), func(stem string) bool { return slices.Contains(others, stem) })
}

func hasWord(name []string, word string) bool {
	return slices.ContainsFunc(name, func(own string) bool { return sameWord(own, word) })
}

// hasAll reports whether a name has each of the words, in any form and order.
func hasAll(name, words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return !hasWord(name, word) })
}

func sameName(a, b string) bool {
	return hasAll(wordsOf(a), wordsOf(b)) && hasAll(wordsOf(b), wordsOf(a))
}

// subject is a name up to its first preposition: «клюква в сахаре» is no sugar.
func subject(name []string) []string {
	if i := slices.IndexFunc(name, func(word string) bool { return russian.Among(word, prepositions) }); i > 0 {
		return name[:i]
	}
	return name
}

var adjective = regexp.MustCompile(`(ый|ий|ой|ая|яя|ое|ее|ые|ие)$`)

// headOf is the first noun of a name in the nominative.
func headOf(name []string) string {
	for _, word := range name {
		if !adjective.MatchString(word) {
			return word
		}
	}
	return ""
}

var adjectiveEnding = regexp.MustCompile(`(ый|ий|ой|ом|ем|ому|ему)$`)

// genitive declines a district's name, in whatever case it came.
func genitive(district string) string {
	ending := adjectiveEnding.FindString(district)
	stem := strings.TrimSuffix(district, ending)
	switch {
	case ending == "":
		return district
	case strings.HasPrefix(ending, "е") || ending == "ий" && !strings.HasSuffix(stem, "к"):
		return stem + "его"
	}
	return stem + "ого"
}

// streets have one kind, such as «улица». A house is that of the only street.
type streets struct {
	Kind  string
	Names []string
	House int
}

func streetKind(word string) string {
	for kind, spellings := range map[string]string{
		"улица": "ул", "проспект": "пр просп", "площадь": "пл", "бульвар": "бул", "переулок": "пер",
	} {
		if russian.Among(word, spellings) || sameWord(word, kind) {
			return kind
		}
	}
	return ""
}

// street is a shop's address. Its kind may be missing.
type street struct {
	kind, name string
	house      int
}

func streetOf(address string) street {
	var s street
	for _, word := range wordsOf(address) {
		if kind := streetKind(word); kind != "" {
			s.kind = kind
		} else if word[0] <= '9' {
			s.house = digitsValue(word)
		} else if utf8.RuneCountInString(word) > 1 {
			s.name += " " + word
		}
	}
	return s
}

// plainID spells a key alike in both alphabets.
func plainID(id string) string { return strings.ReplaceAll(strings.ToUpper(id), "М", "M") }
