package records

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"egebot/solvers/exam"
	"egebot/solvers/exam/measure"
	"egebot/solvers/grammar"
	"egebot/solvers/russian"
)

// How a set of letters treats case.
const (
	oneCase = "one"
	// cased letters are of both cases, and their number may count each once or twice.
	cased = "cased"
	// doubled letters are counted once and used in both cases.
	doubled = "doubled"
)

const (
	set      grammar.Category[measure.Facts]  = "Set"
	casing   grammar.Category[string]         = "Case"
	listing  grammar.Category[measure.Amount] = "Listing"
	numerals grammar.Category[measure.Amount] = "Radix"
)

var alphabetRules = grammar.Join(alphabetWords, letterCases, listing.Custom(readListing), radixes, sets)

var alphabetWords = grammar.Synonyms(map[string]string{
	"Symbol":   `символ~ | знак~ | спецсимвол~ | [прост~] элемент~`,
	"Alphabet": `алфавит~ | набор~`,
	"Sized":    `символьн~ | буквенн~ | значн~ | элементн~`,
	"Special": `специальн~ | особ~ | служебн~ | техническ~ | дополнительн~ | друг~ | некотор~ | местн~ | национальн~ | следующ~
		| заданн~ | греческ~ | расширенн~ | определенн~ | фирменн~ | собственн~ | внутренн~ | вспомогательн~ | математическ~`,
	"Different":   `различн~ | разн~ | Possible | уникальн~`,
	"Latin":       `латинск~ | английск~`,
	"Russian":     `русск~ | кириллическ~`,
	"Upper":       `заглавн~ | прописн~ | больш~ | верхн~`,
	"Lower":       `строчн~ | маленьк~ | мал~ | нижн~`,
	"CaseMatters": `регистр [букв~] (важен | учитывается | имеет значение)`,
	// Gloss goes on to say what a set is made of, and so adds nothing to it.
	"Gloss": `(содержащего | включающего | состоящего из | (который | в который | куда) Holds) Set`,
	// Some is how a symbol is taken from a set, or a rule of composition. Neither changes the alphabet.
	"Some": `(1 | люб~) из | все | всех | люб~ | (хотя бы | не менее [чем] | как минимум) Number [из]`,
})

var letterCases = casing.Rules([]grammar.Rule[string]{{
	Pattern: `[в] (Upper | Lower) [регистр~] | без (учета | различия) регистра | [в] 1 регистр~
		| регистр [букв~] не (важен | учитывается | имеет значения)`,
	Build: grammar.Is(oneCase), Examples: []string{"заглавные", "без учёта регистра"},
}, {
	Pattern: `[в] [как] [в] (Upper [букв~] (и | или | либо | так и) [в] Lower | Lower [букв~] (и | или | либо | так и) [в] Upper)
		[регистр~ | [букв~] различаются] | с учетом регистра | [в] (обоих | любом | любого | 2) регистр~
		| CaseMatters`,
	Build: grammar.Is(cased), Examples: []string{"как строчные, так и прописные", "с учётом регистра"},
}})

var (
	listOpening = regexp.MustCompile(`^[\s:–—-]*(?:[({\[]\s*)?`)
	listItem    = regexp.MustCompile(`^(?:[«"'“]\s?(\S)\s?[»"'”]|(\S))`)
	listGap     = regexp.MustCompile(`^(?:\s*[,;]\s*|,?\s+(?:и|или)\s+)`)
	listRun     = regexp.MustCompile(`^[@#$%^&*][@#$%^&*()_+=~!?/-]{2,}`)
	wordAhead   = regexp.MustCompile(`^[\s-]*\p{Ll}{2}`)
)

// readListing counts symbols that are listed. It reads the source, since the
// scanner drops some signs and takes others for punctuation.
func readListing(text *grammar.Text, at int) []grammar.Match[measure.Amount] {
	if at == 0 || text.Tokens[at-1].Kind != russian.Word {
		return nil
	}
	next := text.Tokens[at-1].End
	next += len(listOpening.FindString(text.Source[next:]))
	if run := listRun.FindString(text.Source[next:]); run != "" {
		return countRun(run, next)
	}
	var listed []string
	end := next
	for {
		item := listItem.FindStringSubmatch(text.Source[next:])
		if item == nil || item[2] != "" && !standsAlone(item[2], text.Source[next+len(item[0]):]) {
			break
		}
		if slices.Contains(listed, item[1]+item[2]) {
			return nil
		}
		listed, end = append(listed, item[1]+item[2]), next+len(item[0])
		gap := listGap.FindString(text.Source[end:])
		if next = end + len(gap); gap == "" {
			break
		}
	}
	if len(listed) < 2 {
		return nil
	}
	// The scanner takes a last «Т.» for an abbreviation.
	if strings.EqualFold(listed[len(listed)-1], "т") && strings.HasPrefix(text.Source[end:], ".") {
		end++
	}
	return []grammar.Match[measure.Amount]{{Value: measure.Whole(int64(len(listed)), ""), End: end}}
}

// countRun counts signs that are listed with nothing between them. A lone bracket may close the list instead.
func countRun(run string, start int) []grammar.Match[measure.Amount] {
	if len(exam.Distinct([]byte(run))) < len(run) || strings.Contains(run, "(") != strings.Contains(run, ")") {
		return nil
	}
	return []grammar.Match[measure.Amount]{{Value: measure.Whole(int64(len(run)), ""), End: start + len(run)}}
}

// standsAlone tells a listed symbol from the start of what follows the list.
func standsAlone(symbol, rest string) bool {
	first, _ := utf8.DecodeRuneInString(symbol)
	next, _ := utf8.DecodeRuneInString(rest)
	switch {
	case symbol == "…", symbol == "." && next == '.':
		return false
	case unicode.IsDigit(first), unicode.IsLower(first):
		return !unicode.IsLetter(next) && !unicode.IsDigit(next) && (!wordAhead.MatchString(rest) || listGap.MatchString(rest))
	}
	return !unicode.IsLetter(next) && !unicode.IsDigit(next)
}

var radixes = numerals.Rules([]grammar.Rule[measure.Amount]{{
	Pattern: `name:(двоичн~ | троичн~ | пятеричн~ | семеричн~ | восьмеричн~ | девятеричн~ | десятичн~ | арабск~ | двенадцатеричн~
		| шестнадцатеричн~ | шестнадцатиричн~)`,
	Build: func(p grammar.Parts) (measure.Amount, error) {
		for stem, radix := range map[string]int64{"дво": 2, "тро": 3, "пят": 5, "сем": 7, "вос": 8, "дев": 9, "две": 12, "шес": 16} {
			if strings.HasPrefix(p.Text("name"), stem) {
				return measure.Whole(radix, ""), nil
			}
		}
		return measure.Whole(10, ""), nil
	},
	Examples: []string{"десятичные", "двенадцатеричной"},
}})

// agreed gives the one size that all of a phrase's numbers name, or none.
func agreed(sizes []measure.Amount) (measure.Amount, error) {
	if sizes = slices.Compact(sizes); len(sizes) > 1 {
		return measure.Amount{}, grammar.ErrNoSense
	}
	return append(sizes, measure.Amount{})[0], nil
}

func buildDigits(p grammar.Parts) (measure.Facts, error) {
	sizes := measure.Value.All(p, "v")
	if p.Has("to") {
		sizes = append(sizes, measure.Whole(p.Number("to")-p.Number("from")+1, ""))
	}
	size, err := agreed(sizes)
	if size.Den == 0 {
		size = measure.Whole(10, "")
	}
	// «Содержит две цифры» tells how many there are in a record, not in its alphabet.
	isBare := p.Has("bare") && len(sizes) == 1 && size.Num != 10
	if size.Num < 1 || size.Num > 36 || isBare {
		err = grammar.ErrNoSense
	}
	return measure.Facts{List: []measure.Fact{{Role: digits, Amount: size}}}, err
}

func buildLetters(p grammar.Parts) (measure.Facts, error) {
	size, err := agreed(measure.Value.All(p, "v"))
	traits := slices.Compact(casing.All(p, "c"))
	if len(traits) > 1 || p.Has("latin") && p.Has("russian") && size.Den != 0 {
		return measure.Facts{}, grammar.ErrNoSense
	}
	fact := measure.Fact{Role: letters, Amount: size, Trait: strings.Join(traits, "")}
	var list []measure.Fact
	for _, script := range []measure.Role{latin, cyrillic} {
		if p.Has(string(script)) {
			list = append(list, measure.Fact{Role: script, Amount: size, Trait: fact.Trait})
		}
	}
	if list == nil {
		list = []measure.Fact{fact}
	}
	return measure.Facts{List: list}, err
}

func buildSymbols(p grammar.Parts) (measure.Facts, error) {
	size, err := agreed(measure.Value.All(p, "v"))
	return measure.Facts{List: []measure.Fact{{Role: symbols, Amount: size, Trait: casing.Of(p, "c")}}}, err
}

var sets = grammar.Join(set.Rules([]grammar.Rule[measure.Facts]{{
	Pattern: `[Some | Some v:Count | v:Count &Different | bare:(v:Count)] [Different] [v:Radix] цифр~ [v:Radix систем~ [счисления]]
		[[от] from:Number (до | - | …) to:Number | v:Listing | '(' [всего | их] v:Count [цифр~] &')']`,
	Build:      buildDigits,
	Examples:   []string{"одной из 10 цифр", "цифры от 1 до 9", "цифры двенадцатеричной системы счисления"},
	NearMisses: []string{"5 десятичных цифр", "две цифры"},
}, {
	Pattern: `[Some | [Some] v:Count] {Different | c:Case | latin:Latin | russian:Russian | (и | или) &(Latin | Russian)} букв~
		[[из] [v:Count Sized] (latin:Latin | russian:Russian | Special | latin:Latin и russian:Russian
		| russian:Russian и latin:Latin) Alphabet | [из] v:Count Sized Alphabet | russian:кириллицы | latin:латиницы]
		[v:Listing | latin:(от a до z) | ([всего] [Used] [только | всего] | их [всего]) v:Count [Different] [букв~ | Symbol] &(')' | ','
		| . | End)]
		[[Used] [только] c:Case [букв~]] !('(' [всего] Used [только | всего] Number)`,
	Build:    buildLetters,
	Examples: []string{"52 латинские буквы (с учётом регистра)", "прописные и строчные буквы латинского алфавита", "буквы Q, W, R"},
}, {
	Pattern: `v:Count (Upper и v:Count Lower | Lower и v:Count Upper) [Latin | Russian] букв~ [(Latin | Russian) Alphabet]
		| [Latin | Russian] букв~ [(Latin | Russian) Alphabet] '(' v:Count (Upper и v:Count Lower | Lower и v:Count Upper)`,
	Build: func(p grammar.Parts) (measure.Facts, error) {
		var said measure.Facts
		for _, size := range measure.Value.All(p, "v") {
			said.List = append(said.List, measure.Fact{Role: letters, Amount: size, Trait: oneCase})
		}
		return said, nil
	},
	Examples: []string{"26 строчных и 26 прописных латинских букв", "русские буквы (33 заглавные и 33 строчные)"},
}, {
	Pattern: `[Some | [Some] v:Count] [Upper] [Latin] букв~ [Latin Alphabet] от from:Letter до to:Letter`,
	Build: func(p grammar.Parts) (measure.Facts, error) {
		from, to := p.Raw("from"), p.Raw("to")
		size, err := agreed(append(measure.Value.All(p, "v"), measure.Whole(int64(to[0])-int64(from[0])+1, "")))
		if from < "A" || to <= from || to >= "Z" {
			err = grammar.ErrNoSense
		}
		return measure.Facts{List: []measure.Fact{{Role: letters, Amount: size, Trait: oneCase}}}, err
	},
	Examples: []string{"латинские буквы от A до F"}, NearMisses: []string{"7 букв от A до F"},
}, {
	Pattern:  `[символ | знак] (дефис | дефиса | пробел | пробела | точка | точку | точки | тире | [нижн~] подчеркивани~)`,
	Build:    grammar.Is(measure.Facts{List: []measure.Fact{{Role: symbols, Amount: measure.Whole(1, "")}}}),
	Examples: []string{"дефис", "знак подчёркивания"},
}, {
	Pattern: `[Some] Symbol из v:Count [-] Sized Alphabet {c:Case | latin:Latin | russian:Russian} букв`,
	Build:   buildLetters, Examples: []string{"символы из 26-символьного набора прописных латинских букв"},
}, {
	Pattern: `[Some | [Some] v:Count] {Different | c:Case} Symbol [из] [v:Count Sized] (latin:Latin | russian:Russian) Alphabet
		[c:Case]`,
	Build: buildLetters, Examples: []string{"символы латинского алфавита (заглавные и строчные)"},
}, {
	Pattern: `[Some | [Some] v:Count] {Different | Special} Symbol [из] {Special} [v:Count [-] Sized] {Special} Alphabet [Symbol]
		[(из | [котор~] Holds [из] | в котором | '(' [всего]) v:Count {Different} Symbol | (мощност~ | размером) [в] v:Count [Symbol]]
		[v:Listing] [c:Case] !Gloss !([Holds] [из] Number Symbol)`,
	Build:      buildSymbols,
	Examples:   []string{"символы из 963-символьного специального алфавита", "не менее 2 символов из набора $, #, @"},
	NearMisses: []string{"символы из 3-символьного набора: А, Б"},
}, {
	Pattern: `{Special} v:Count [-] Sized {Special} Alphabet [v:Listing] [c:Case] !Gloss`,
	Build:   buildSymbols, Examples: []string{"12-символьный набор"},
}, {
	Pattern: `[Some] v:Count [Different] (Special {Special} Symbol | спецсимвол~) [v:Listing] [c:Case]
		| [Some] (Special Symbol | спецсимвол~) [v:Listing] | (1 | люб~) из v:Count [Different] Symbol [v:Listing]
		| [Some] Symbol v:Listing | v:Count (Different Symbol [v:Listing] | Symbol v:Listing | знак~ препинания | иероглиф~ | смайлик~)`,
	Build: buildSymbols, Examples: []string{"6 специальных символов", "символы К, О, Т"}, NearMisses: []string{"6 символов"},
}}), measure.Table("Script",
	gives(scriptSize, `(в (нем | [Latin | Russian] алфавите) [всего] | (Latin | Russian) алфавит (содержит | состоит из)) v:Count
		(букв~ | Symbol)`,
		"в латинском алфавите 26 букв"),
), measure.Table("Sets",
	measure.Says(`[как | либо] f:Set {[f:Script] (и | или | либо | а также | плюс | так и | ',' | ';' | + | &Some) [еще] [из] f:Set}`,
		"десятичные цифры и 12 различных букв"),
	measure.Rule(measure.Fact{Role: symbols, Trait: entire}, `Symbol из v:Count [-] Sized Alphabet &Gloss [в] [который] Holds [из] f:Sets`,
		"символы из 36-символьного набора, включающего цифры и 26 букв"),
	measure.Says(`[только] (Symbol | букв~) из (Alphabet | Alphabet Symbol) (содержащ~ | включающ~ | состоящ~ из) f:Sets
		| (Alphabet | Alphabet Symbol) (содержащ~ | включающ~ | состоящ~ из) f:Sets`, "символы из набора, содержащего цифры"),
))
