package russian

import "strings"

// Endings says which endings a stem takes.
type Endings uint8

// A stem is a whole word, that of a noun or an adjective, or a verb's root.
const (
	NoEnding Endings = iota
	NominalEndings
	VerbalEndings
)

// LongestEnding is in bytes.
const LongestEnding = len("ывающимися")

// Allow reports whether an ending may follow a stem.
func (e Endings) Allow(stem, ending string) bool {
	switch e {
	case NominalEndings:
		if participle, isReflexive := strings.CutSuffix(ending, "ся"); isReflexive {
			return adjectiveEnding(participle)
		}
		isGlued := ending == "ев" && strings.HasSuffix(stem, "ч") // «кучев» is «куче в»
		return nominalEnding(ending) && !isGlued
	case VerbalEndings:
		return verbalEnding(stem, ending)
	default:
		return ending == ""
	}
}

// Forms is a set of grammatical forms: a bit for each case in each gender, and
// in the plural. Two words agree if their sets meet.
type Forms uint32

// The genders, the plural and the cases, each as all the forms that have it.
const (
	Masculine Forms = 0b111111 << (6 * iota)
	Neuter
	Feminine
	Plural
	AnyForm = Masculine | Neuter | Feminine | Plural

	Nominative    Forms = 1 | 1<<6 | 1<<12 | 1<<18
	Genitive            = Nominative << 1
	Dative              = Nominative << 2
	Accusative          = Nominative << 3
	Instrumental        = Nominative << 4
	Prepositional       = Nominative << 5

	direct      = Nominative | Accusative
	notFeminine = Masculine | Neuter
)

// adjectiveForms has the longer endings first.
var adjectiveForms = []struct {
	endings string
	forms   Forms
}{
	{"ого его", notFeminine & Genitive},
	{"ому ему", notFeminine & Dative},
	{"ыми ими", Plural & Instrumental},
	{"ый ий", Masculine & direct},
	{"ое ее", Neuter & direct},
	{"ая яя", Feminine & Nominative},
	{"ую юю", Feminine & Accusative},
	{"ой", Masculine&direct | Feminine&^direct},
	{"ей", Feminine &^ direct},
	{"ым им", notFeminine&Instrumental | Plural&Dative},
	{"ом ем", notFeminine & Prepositional},
	{"ые ие", Plural & direct},
	{"ых их", Plural & (Genitive | Prepositional)},
}

// AdjectiveForms gives the forms of a full adjective or participle, by its
// ending. A short adjective or a verb has none.
func AdjectiveForms(word string) Forms {
	word = strings.TrimSuffix(word, "ся")
	for _, row := range adjectiveForms {
		for ending := range strings.FieldsSeq(row.endings) {
			if strings.HasSuffix(word, ending) {
				return row.forms
			}
		}
	}
	return 0
}

// nounForms has the longer endings first. An ending fits several genders.
var nounForms = []struct {
	endings string
	forms   Forms
}{
	{"ами ями", Plural & Instrumental},
	{"ам ям", Plural & Dative},
	{"ах ях", Plural & Prepositional},
	{"ов ев ий", Plural & Genitive},
	{"ей ой", Plural&Genitive | Feminine&Instrumental},
	{"ом ем", notFeminine & Instrumental},
	// «Два числа, кратных трём» and «три цифры, равные нулю» are plural.
	{"а я", notFeminine&Genitive | Feminine&Nominative | Plural&(direct|Genitive)},
	{"ы и", Feminine&^direct | Plural&(direct|Genitive)},
	{"у ю", notFeminine&Dative | Feminine&Accusative},
	{"о", Neuter & direct},
	{"е", Neuter&direct | notFeminine&Prepositional | Feminine&(Dative|Prepositional)},
}

// NounForms gives the forms that a noun of a gender may be in, by its ending.
func NounForms(word string, gender Forms) Forms {
	for _, row := range nounForms {
		for ending := range strings.FieldsSeq(row.endings) {
			if strings.HasSuffix(word, ending) {
				return row.forms & (gender | Plural)
			}
		}
	}
	if gender == Masculine {
		return Masculine & direct
	}
	return Plural & Genitive
}
