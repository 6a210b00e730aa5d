package lessons

import (
	_ "embed"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// imperatives are the verbs with which the texts tell a student what to do. They
// are listed, as nothing in a word's shape tells «пиши» from «камни».
//
//go:embed imperatives.txt
var imperatives string

// formalWords gives the words whose formal shape no ending tells.
var formalWords = sync.OnceValue(func() map[string]string {
	words := map[string]string{
		"ты": "вы", "тебя": "вас", "тебе": "вам", "тобой": "вами",
		"твой": "ваш", "твоя": "ваша", "твоё": "ваше", "твои": "ваши", "твою": "вашу", "твоей": "вашей", "твоего": "вашего",
		"твоему": "вашему", "твоём": "вашем", "твоим": "вашим", "твоих": "ваших", "твоими": "вашими",
		"хочешь": "хотите", "дашь": "дадите", "сдашь": "сдадите", "передашь": "передадите", "лишь": "лишь",
	}
	reflexive := regexp.MustCompile(`с[яь]$`)
	for verb := range strings.FieldsSeq(imperatives) {
		if words[verb] = verb + "те"; reflexive.MatchString(verb) {
			words[verb] = reflexive.ReplaceAllString(verb, "тесь")
		}
	}
	return words
})

var (
	// wordOrQuote takes whole what is not addressed to the reader: a quotation, code, and the Turtle's loop.
	wordOrQuote = regexp.MustCompile(`(?s)«[^«»]*»|<code>.*?</code>|<pre>.*?</pre>|Повтори [\d{]|\p{Cyrillic}+`)
	oneWord     = regexp.MustCompile(`^\p{Cyrillic}+$`)
	secondVerb  = regexp.MustCompile(`([еёи])шь(ся)?$`)
)

// Formal gives the same texts with «вы» for «ты», as a teacher is addressed. Only
// the files' own words change, and never an argument.
func (s *Store) Formal() *Store { return s.formal() }

func (s *Store) newFormal() *Store {
	formal := &Store{files: map[string]func() []*section{}}
	formal.functions, formal.formal = formal.ownFunctions(), func() *Store { return formal }
	for file := range s.files {
		formal.files[file] = sync.OnceValue(func() (sections []*section) {
			for _, each := range s.sections(file) {
				source := wordOrQuote.ReplaceAllStringFunc(each.source, formalWord)
				sections = append(sections, &section{name: each.name, file: each.file, line: each.line, source: source})
			}
			return formal.parseSections(file, sections)
		})
	}
	return formal
}

func formalWord(word string) string {
	formal, listed := formalWords()[strings.ToLower(word)]
	first, _ := utf8.DecodeRuneInString(word)
	switch {
	case listed && unicode.IsUpper(first):
		letter, size := utf8.DecodeRuneInString(formal)
		return string(unicode.ToUpper(letter)) + formal[size:]
	case listed:
		return formal
	case !oneWord.MatchString(word):
		return word
	case strings.HasSuffix(word, "ся"):
		return secondVerb.ReplaceAllString(word, "${1}тесь")
	}
	return secondVerb.ReplaceAllString(word, "${1}те")
}
