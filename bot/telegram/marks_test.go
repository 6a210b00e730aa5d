package telegram

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"
)

var typedPair = regexp.MustCompile("\\*\\*(.+?)\\*\\*|__(.+?)__|~~(.+?)~~|\\|\\|(.+?)\\|\\||`(.+?)`")

// eat does to a text what a phone does.
func eat(typed string) (text string, entities []tgbotapi.MessageEntity) {
	copied := 0
	for _, match := range typedPair.FindAllStringSubmatchIndex(typed, -1) {
		for i, kind := range []string{"bold", "italic", "strikethrough", "spoiler", "code"} {
			if from, to := match[2*i+2], match[2*i+3]; from >= 0 {
				text += typed[copied:match[0]]
				entities = append(entities, tgbotapi.MessageEntity{Type: kind, Offset: utf16Length(text), Length: utf16Length(typed[from:to])})
				text, copied = text+typed[from:to], match[1]
			}
		}
	}
	return text + typed[copied:], entities
}

var typedMarks = []string{
	"2**10 + 3**5",
	"🙂 значение 7 ** 12 - 49 ** 3 + 5",
	"(x+1)**2 и ещё y**(-1)",
	"10**-3 * 5**-2",
	"4**7 записали в системе с основанием 2**3",
	"a || b || c",
	"2**3**4 и 2**x + 3**y",
	"x__1 + x__2",
	"маска ****7* и 1**",
	"/solve olymp-a\n+==+==+\n|**|**|\n|X*|**|*O|**|\n|**O**|",
	"..~~..~~\n.`..`.\n||..||\n__X.__",
}

func TestMarksInFormulasAndMapsComeBack(t *testing.T) {
	for _, typed := range typedMarks {
		if got := restoreMarks(eat(typed)); got != typed {
			t.Errorf("%q became %q", typed, got)
		}
	}
}

func TestRealFormattingStaysOut(t *testing.T) {
	for _, typed := range []string{
		"**Задание 19.** Не менее **129** камней",
		"**19** S камней, 1 ≤ **S** ≤ __128__",
		"**17**", "**S**", "**19.**\nУкажите",
		"в `1,5` раза, пока `s <= 44`",
		"/solve `+1 *2 >=129`",
		"в куче (**5**, S), ход **Пети**",
		"`|X*|`\n`+==+`",
		"ответ ||17||",
		"12__x__34 + 5**x**67", "**x**123 + __y__45__x__", "7**xy**1", "3*__x__ + 2**х**5", "2__x + y__ при 1__5__7",
	} {
		if text, entities := eat(typed); restoreMarks(text, entities) != text {
			t.Errorf("%q became %q", typed, restoreMarks(text, entities))
		}
	}
}

func TestASpanCutInTwoGetsOnePairOfMarks(t *testing.T) {
	pieces := []tgbotapi.MessageEntity{
		{Type: "bold", Offset: 1, Length: 3}, {Type: "bot_command", Offset: 4, Length: 2},
		{Type: "bold", Offset: 4, Length: 2}, {Type: "bold", Offset: 6, Length: 4},
	}
	if got := restoreMarks("210 /x + 35", pieces); got != "2**10 /x + 3**5" {
		t.Errorf("got %q", got)
	}
}

func FuzzRestoreMarks(f *testing.F) {
	for _, typed := range typedMarks {
		f.Add(typed, 1, 3)
	}
	f.Add("1🙂1", 2, -1)
	bare := strings.NewReplacer("*", "", "_", "", "~", "", "|", "", "`", "")
	f.Fuzz(func(t *testing.T, typed string, offset, length int) {
		if !utf8.ValidString(typed) {
			t.Skip("JSON gives only valid text")
		}
		text, entities := eat(typed)
		got := restoreMarks(text, append(entities, tgbotapi.MessageEntity{Type: "bold", Offset: offset, Length: length}))
		if !utf8.ValidString(got) || bare.Replace(got) != bare.Replace(typed) || len(got) > len(typed)+4 {
			t.Errorf("%q became %q", typed, got)
		}
	})
}
