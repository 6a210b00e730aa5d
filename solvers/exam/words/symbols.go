package words

import (
	"slices"
	"strings"
	"unicode"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

// class is some symbols as a statement names them. The zero class is all of them.
type class struct {
	Listed string
	// Joined is set for «А и Б», which may mean each of them, and not for «А или Б».
	Joined bool
	// Sound is vowels or consonants.
	Sound string
	// Test is of a digit's value.
	Test *expr.Expr
	// Same is «эта цифра», and Not turns the class into all the other symbols.
	Same, Not bool
	// Several is «эти цифры», which could take in those of more rules than one.
	Several bool
}

const (
	russianLetters     = "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"
	vowels, consonants = "АЕЁИОУЫЭЮЯAEIOU", "БВГДЖЗЙКЛМНПРСТФХЦЧШЩBCDFGHJKLMNPQRSTVWXZ"
	// The letters that look alike, in the same order.
	russianTwins, latinTwins = "АВЕКМНОРСТУХ", "ABEKMHOPCTYX"
)

func (c class) others() class {
	c.Not = !c.Not
	return c
}

// inScript spells letters that look alike in one script.
func inScript(text string, latin bool) string {
	from, to := []rune(latinTwins), []rune(russianTwins)
	if latin {
		from, to = to, from
	}
	return strings.Map(func(r rune) rune {
		if at := slices.Index(from, r); at >= 0 {
			return to[at]
		}
		return r
	}, strings.ToUpper(text))
}

func isRussian(r rune) bool { return unicode.Is(unicode.Cyrillic, r) }

func (p problem) parse(text string) (word, error) {
	var w word
	for _, letter := range inScript(text, !slices.ContainsFunc(p.alphabet, isRussian)) {
		if w = append(w, slices.Index(p.alphabet, letter)); w[len(w)-1] < 0 {
			return nil, task.Refuse("exam/8-read.stranger", task.Args{"Symbol": string(letter)})
		}
	}
	return w, nil
}

func (p problem) sounding(sound string) set {
	return p.setOf(func(symbol int) bool { return strings.ContainsRune(sound, p.alphabet[symbol]) })
}

// isClear reports a sound whose letters nobody argues about. Ь and Ъ are no vowels, but some call them consonants.
func (p problem) isClear(sound string) bool {
	return !p.hasDigits() && p.sounding("Y") == 0 && (sound == vowels || p.sounding("ЬЪ") == 0)
}

func (p problem) passing(test *expr.Expr) set {
	return p.setOf(func(symbol int) bool {
		return test.Replace(condition.It, expr.Num(int64(p.digit(symbol)))).Eval(nil).IsTrue()
	})
}

func (p problem) resolve(c class) (set, error) {
	s := p.everything()
	switch {
	case c.Listed != "":
		listed, err := p.parse(c.Listed)
		if err != nil {
			return 0, err
		}
		s = p.setOf(func(symbol int) bool { return slices.Contains(listed, symbol) })
	case c.Sound != "" && !p.hasDigits():
		if !p.isClear(c.Sound) {
			return 0, task.Refuse("exam/8-read.sound", nil)
		}
		s = p.sounding(c.Sound)
	case c.Sound != "", c.Test != nil && !p.hasDigits():
		return 0, grammar.ErrNoSense
	case c.Test != nil:
		s = p.passing(c.Test)
	}
	if c.Not {
		s ^= p.everything()
	}
	if s == 0 {
		return 0, task.Refuse("exam/8-read.no-symbols", nil)
	}
	return s, nil
}

const (
	// spelling is a word of the task, such as КОТ, and symbol one letter or digit.
	spelling grammar.Category[string] = "Spelling"
	symbol   grammar.Category[string] = "Symbol"
	// listed is «А, Б или В», sort is «гласная» or «кратная трём», and symbols a whole noun phrase.
	listed  grammar.Category[class] = "Listed"
	sort    grammar.Category[class] = "Sort"
	symbols grammar.Category[class] = "Symbols"
	// multiple is the divisor and the sign of «нечётный» or «кратный 5».
	multiple grammar.Category[rule] = "Multiple"
)

type classRule = grammar.Rule[class]

func readToken(fits func(raw, before string) bool) func(*grammar.Text, int) []grammar.Match[string] {
	return func(text *grammar.Text, at int) []grammar.Match[string] {
		token := text.Tokens[at]
		if raw := strings.TrimSuffix(token.Raw(text.Source), "."); fits(raw, text.Source[:token.Start]) {
			return []grammar.Match[string]{{Value: raw, End: token.End}}
		}
		return nil
	}
}

// isSpelling takes capitals, or any word in quotation marks.
func isSpelling(raw, before string) bool {
	isQuoted := strings.HasSuffix(before, "«") || strings.HasSuffix(before, ` "`)
	isLetters := !strings.ContainsFunc(raw, func(r rune) bool { return !unicode.IsLetter(r) })
	return isLetters && len([]rune(raw)) > 1 && (isQuoted || raw == strings.ToUpper(raw))
}

func isSymbol(raw, _ string) bool {
	letters := []rune(raw)
	return len(letters) == 1 && (unicode.IsLetter(letters[0]) || '0' <= letters[0] && letters[0] <= '9')
}

func isLower(text string) bool { return text != strings.ToUpper(text) }

// list keeps a small «и» or «в» out of a list of capitals or digits.
func list(p grammar.Parts) (class, error) {
	all := symbol.All(p, "symbol")
	if slices.ContainsFunc(all, func(each string) bool { return isLower(each) != isLower(all[0]) }) {
		return class{}, grammar.ErrNoSense
	}
	return class{Listed: strings.Join(all, ""), Joined: len(all) > 1 && !p.Has("or")}, nil
}

func (r rule) test() *expr.Expr {
	test := expr.Divisible.Of(condition.It, expr.Num(int64(r.Divisor)))
	if r.Not {
		return expr.Not.Of(test)
	}
	return test
}

var even, odd = rule{Divisor: 2}, rule{Divisor: 2, Not: true}

var multiples = multiple.Rules([]grammar.Rule[rule]{
	grammar.Means(even, `четн~ | четен`, "чётным"),
	grammar.Means(odd, `нечетн~ | нечетен`, "нечётные"),
	{
		Pattern: `(кратн~ | кратен | делится на | делятся на | делящ* на | not:(некратн~ | не (кратн~ | кратен | (делится | делятся
		| делящ*) на)))
			n:Number [без остатка | нацело]`,
		Build: func(p grammar.Parts) (rule, error) {
			if p.Number("n") < 2 || p.Number("n") > maxDivisor {
				return rule{}, grammar.ErrNoSense
			}
			return rule{Divisor: int(p.Number("n")), Not: p.Has("not")}, nil
		},
		Examples: []string{"кратный 5", "не делящиеся на 3 без остатка"}, NearMisses: []string{"кратный 0"},
	},
})

var sorts = sort.Rules([]classRule{
	grammar.Means(class{Sound: vowels}, `гласн~`, "гласных"),
	grammar.Means(class{Sound: consonants}, `согласн~`, "согласной"),
	{
		Pattern:  `multiple:Multiple`,
		Build:    func(p grammar.Parts) (class, error) { return class{Test: multiple.Of(p, "multiple").test()}, nil },
		Examples: []string{"нечётная"},
	},
})

// digitNames has the names of the digits, by their value.
var digitNames = []string{
	`нул~ | ноль | нолей | нуля | ноля | нулем`, `единиц~`, `двойк~ | двоек`, `тройк~ | троек`, `четверк~ | четверок`,
	`пятерк~ | пятерок`, `шестерк~ | шестерок`, `семерк~ | семерок`, `восьмерк~ | восьмерок`, `девятк~ | девяток`,
}

func namedDigits() []classRule {
	rules := make([]classRule, len(digitNames))
	for value, pattern := range digitNames {
		example := []string{"нулей", "единиц", "двоек", "троек", "четвёрок", "пятёрок", "шестёрок", "семёрок", "восьмёрок", "девяток"}[value]
		rules[value] = classRule{Pattern: pattern, Build: grammar.Is(class{Listed: digits[value : value+1]}), Examples: []string{example}}
	}
	return rules
}

var classes = grammar.Join(spelling.Custom(readToken(isSpelling)), symbol.Custom(readToken(isSymbol)), multiples, sorts,
	listed.Rules([]classRule{{
		Pattern: `symbol:Symbol {[!Capital и | or:(или | либо) | ни] symbol:Symbol} !(&Capital Letter)
			!((, | или | либо) &Digits Symbol !(Symbols | раз~))`,
		Build:    list,
		Examples: []string{"А, Б или В", "2 и 6"}, NearMisses: []string{"А, в"},
	}}), symbols.Rules(namedDigits()), symbols.Rules([]classRule{{
		Pattern: `[any:из] [русск~ | латинск~] noun:Sign listed:Listed | listed:Listed`,
		Build: func(p grammar.Parts) (class, error) {
			c := listed.Of(p, "listed")
			if !p.Has("noun") && isLower(c.Listed) {
				return c, grammar.ErrNoSense
			}
			c.Listed, c.Joined = strings.ToUpper(c.Listed), c.Joined && !p.Has("any")
			return c, nil
		},
		Examples: []string{"буквы К", "из цифр 1, 3 и 5", "У"}, NearMisses: []string{"у"},
	}, {
		Pattern:  `[из] sort:Sort [Sign] | Sign [котор~] sort:Sort`,
		Build:    sort.From("sort"),
		Examples: []string{"гласной буквы", "цифры, кратные трём"},
	}, {
		Pattern: `Sign [с [числов~] значени~ | [числов~] значени~ котор~ | котор~] relation:Relation [цифр~ | числ~] n:Number`,
		Build: func(p grammar.Parts) (class, error) {
			return class{Test: condition.Relation.Of(p, "relation").Of(condition.It, expr.Num(p.Number("n")))}, nil
		},
		Examples: []string{"цифр с числовым значением, не превышающим 5", "цифра больше 7"},
	}, {
		Pattern: `цифр~ (записанн~ | записыва* | обознача* | обозначенн~) [латинск~] букв~ | буквенн~ цифр~
			| цифр~ (для | в) (записи | обозначения) котор~ использу* [латинск~] букв~`,
		Build:    grammar.Is(class{Test: expr.Gt.Of(condition.It, expr.Num(9))}),
		Examples: []string{"цифр, записанных буквами"},
	}, {
		Pattern: `цифр~ от low:Number до high:Number [включительно]`,
		Build: func(p grammar.Parts) (class, error) {
			low, high := expr.Num(p.Number("low")), expr.Num(p.Number("high"))
			return class{Test: expr.And.Of(expr.Ge.Of(condition.It, low), expr.Le.Of(condition.It, high))}, nil
		},
		Examples: []string{"цифры от 3 до 6"},
	}, {
		Pattern: `мягк~ знак~`, Build: grammar.Is(class{Listed: "Ь"}), Examples: []string{"мягкого знака"},
	}, {
		Pattern: `тверд~ знак~`, Build: grammar.Is(class{Listed: "Ъ"}), Examples: []string{"твёрдым знаком"},
	}, {
		Pattern:  `(эта | эту | этой) Sign | она | ней | нее`,
		Build:    grammar.Is(class{Same: true}),
		Examples: []string{"этой цифрой"},
	}, {
		Pattern: `(эти | этими) Sign | они &(не Stands)`, Build: grammar.Is(class{Same: true, Several: true}), Examples: []string{"эти цифры"},
	}}))
