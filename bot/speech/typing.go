package speech

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hbollon/go-edlib"
)

// workedSum is arithmetic with its result, which may be the answer or only a step to it.
var workedSum = regexp.MustCompile(`^[\d (]+[-−+*×·/^][-−+*×·/^\d ()]+= *(-?\d+)[ ?.]*$`)

// timesMove is «x2», which is likelier the move «×2» than a value of x.
var timesMove = regexp.MustCompile(`^[xх](\d)[ ?.]*$`)

// readSigns reads a message with no letters: «???», «)))», «+» or an emoji.
func readSigns(text string) Said {
	if sum := workedSum.FindStringSubmatch(text); sum != nil {
		return Said{Intent: Answer, Value: sum[1], Guessed: true}
	}
	switch {
	case strings.ContainsFunc(text, unicode.IsDigit):
		return Said{}
	case strings.ContainsAny(text, "?🤔🤯😕"):
		return Said{Intent: Confused}
	case strings.ContainsAny(text, "😭😢😡😤😩😫👎") || strings.Trim(text, ":(") == "":
		return Said{Intent: Upset}
	case strings.Trim(text, ":)+!") == "" || text == "..." || strings.ContainsFunc(text, isEmoji):
		return Said{Intent: Okay}
	}
	return Said{}
}

func isEmoji(r rune) bool {
	return unicode.In(r, unicode.So, unicode.Sk, unicode.Variation_Selector) && r > '⇿'
}

// tidy drops emoji and a leading slash, and shortens a drawn-out letter, as in «спасибооо».
func tidy(text string) string {
	letters := []rune(strings.TrimLeft(text, "/"))
	var kept []rune
	for at := 0; at < len(letters); {
		r, end := letters[at], at+1
		for end < len(letters) && letters[end] == r {
			end++
		}
		switch {
		case isEmoji(r) || r == '…':
			kept = append(kept, ' ')
		case end-at > 2 && unicode.IsLower(r) && unicode.Is(unicode.Cyrillic, r):
			kept = append(kept, r)
		default:
			kept = append(kept, letters[at:end]...)
		}
		at = end
	}
	return string(kept)
}

// inRussianLayout retypes what was typed with the keyboard left in English. It
// leaves any other text alone, and one so short that it may be an answer.
func inRussianLayout(text string) string {
	const english, shortest = "qwertyuiop[]asdfghjkl;'zxcvbnm,.&", 6
	russian := []rune("йцукенгшщзхъфывапролджэячсмитьбю?")
	if len(text) < shortest || len(text) != utf8.RuneCountInString(text) {
		return text
	}
	return strings.Map(func(r rune) rune {
		if at := strings.IndexRune(english, unicode.ToLower(r)); at >= 0 {
			return russian[at]
		}
		return r
	}, text)
}

// keywords are mended after a slip of one letter, or if spelt by ear. The grammar
// mends only longer words, since in a statement a wrong guess would change the answer.
var keywords = strings.Fields(`покажи скажи ответ дальше далее помоги задачу задача почему понял поняла непонял понятно
	привет такое значит намек решить решать реши урок теория проще хватит отмена можно давай будет если подскажи спасибо
	вышло думаю вроде наверное объясни можешь сложно другую назад знаю непонятно понимаю помогите подсказка подсказку
	решение пожалуйста короче попроще`)

// byEar spells alike the vowels that sound alike, as in «памаги».
var byEar = strings.NewReplacer("о", "а", "е", "и", "ъ", "ь")

func respell(text string) string {
	words := strings.Fields(text)
	for i, word := range words {
		bare := strings.ToLower(strings.TrimRight(word, ",.?!)("))
		at := slices.IndexFunc(keywords, func(key string) bool {
			return edlib.OSADamerauLevenshteinDistance(bare, key) == 1 || byEar.Replace(bare) == byEar.Replace(key)
		})
		if at >= 0 && utf8.RuneCountInString(bare) > 3 && !slices.Contains(keywords, bare) && read(bare).Intent == None {
			words[i] = keywords[at]
		}
	}
	return strings.Join(words, " ")
}
