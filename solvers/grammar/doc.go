// Package grammar reads Russian text with typed, recursive rules.
//
// A [Category] names a kind of phrase and the type of its meaning. A [Rule]
// gives one meaning its wordings, and has its examples beside it:
//
//	const property grammar.Category[Property] = "Property"
//
//	var properties = property.Rules([]grammar.Rule[Property]{{
//		Pattern:    `(кратн~ | делится на) divisor:Number`,
//		Build:      func(p grammar.Parts) (Property, error) { return multipleOf(p.Number("divisor")), nil },
//		Examples:   []string{"кратно трём", "делится на 7"},
//		NearMisses: []string{"делится на 7 с остатком"},
//	}})
//
// [New] gathers tables of rules into a grammar, [Cover] reads a whole statement
// as a run of one category's phrases, and [Parse] reads a single phrase. Every
// parse with a distinct value is kept. Values are compared by reflect.DeepEqual,
// so they must be plain data: no functions, and no places in the text.
//
// # Patterns
//
//	ход        this word; ё, letter case and Latin look-alikes make no difference
//	куч~       the stem with any ending of a noun or an adjective, or with none
//	добав*     the root with any ending of a verb: добавить, добавляет, добавив, добавление
//	2  %2      the number 2, however it is spelt; «второй», «вторым», «2-м»
//	, - + =    this sign. Quote one that has a meaning here: '(' '*' '|' '!' '&' '['
//	Name       a category, the rule's own too, or a row of Synonyms
//	a b | c    either branch
//	( )        a group
//	[ ]  { }   an optional group; a group repeated any number of times, or none
//	name:x     captures the element x, for Build
//	&x  !x     x must, or must not, come next; it is not consumed
//
// These categories are built in:
//
//	Number     a whole number in digits or words, with no sign
//	Integer    a Number, or a minus and a Number
//	Digits     a Number or a longer numeral, in digits
//	Ordinal    «третьим», «3-м»
//	Fraction   «1,5», «полтора»
//	Super Sub  raised and lowered digits
//	Word       any word; Capital, one with a capital letter; Letter, one of one letter
//	Dash       a dash that does not touch digits after it
//	FileName   «17-3.txt»
//	Start End  no token: a sentence or a line begins; one ends
//	Line       no token: a line begins
//	Tight      no token: what follows touches what went before
//	Unbroken   no token: something follows, with no punctuation first
//
// Word never stands for filler: only a name, or text that is compared with
// something, may be any word.
//
// # Punctuation
//
// A pattern steps over , ; : ( ) and dashes, and needs them only where it names
// them. It never steps over a full stop, any other sign, or a dash that may be
// a minus: one before digits (unless it is a list's bullet) or touching a letter.
// Where a dash before a number is only a dash, write [Dash].
package grammar
