// Package names reads and compares the names of people and classes as teachers and students write them.
package names

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// lookalikes turns Latin letters into the Cyrillic ones that they pass for.
var lookalikes = strings.NewReplacer(
	"A", "А", "B", "В", "C", "С", "E", "Е", "H", "Н", "K", "К", "M", "М", "O", "О", "P", "Р", "T", "Т", "X", "Х", "Y", "У")

// LookAlike reports whether two classes' names differ only in alphabet, letter case, spaces and signs.
func LookAlike(a, b string) bool {
	bare := func(name string) string {
		return strings.Join(strings.FieldsFunc(lookalikes.Replace(strings.ToUpper(name)), func(r rune) bool {
			return !unicode.IsLetter(r) && !unicode.IsDigit(r)
		}), "")
	}
	return bare(a) == bare(b) && bare(a) != ""
}

func fold(name string) string { return strings.ReplaceAll(strings.ToLower(name), "ё", "е") }

// Same reports whether two names differ at most in letter case and «ё».
func Same(a, b string) bool { return fold(a) == fold(b) }

var wordPattern = regexp.MustCompile(`\pL+(?:-\pL+)*`)

func words(name string) []string { return wordPattern.FindAllString(fold(name), -1) }

var (
	surnameEnding = regexp.MustCompile(`..([ое]ва?|[иы]на?|[сц]к(ий|ая|ой)|ко|[ую]к|ян|дзе|швили|[иы]х|[oe]va?|ina?|sk(y|iy|aya)|ko)$`)
	// givenNames are those that end as surnames do, and the commonest, which tell a surname with no such ending.
	givenNames = strings.Fields(`
		аделина алевтина алина альбина амина ангелина антонина арина валентин валентина василина вениамин галина дарина зарина
		ирина карина каролина константин кристина мадина марина екатерина полина регина сабина христина эвелина элина ульян демьян
		alina angelina arina ekaterina irina karina konstantin kristina marina polina valentin valentina
		александр александра алексей алена алиса анастасия андрей анна антон артем артур вадим валерия варвара вера вероника виктор
		виктория владимир владислав георгий глеб григорий даниил данил дарья денис диана дмитрий ева евгений евгения егор елена
		елизавета иван игорь илья кирилл ксения лев максим маргарита мария марк матвей михаил наталья никита николай олег ольга
		павел петр роман руслан семен сергей софия софья степан татьяна тимофей тимур ульяна федор юлия юрий яна ярослав
		аня ваня вика даша дима катя коля лена лиза маша миша настя оля паша петя саша соня таня юля`)
)

// surname guesses which word it is: lists put it first, and Telegram last.
func surname(name string) string {
	rest := slices.DeleteFunc(words(name), func(word string) bool { return len([]rune(word)) == 1 || slices.Contains(givenNames, word) })
	switch at := slices.IndexFunc(rest, surnameEnding.MatchString); {
	case at >= 0:
		return rest[at]
	case len(rest) > 0:
		return rest[0]
	}
	return fold(name)
}

// Sort puts people in the order of their surnames.
func Sort[T any](people []T, nameOf func(T) string) {
	keys := map[string]string{}
	for _, each := range people {
		keys[nameOf(each)] = surname(nameOf(each)) + " " + fold(nameOf(each))
	}
	slices.SortStableFunc(people, func(a, b T) int { return cmp.Compare(keys[nameOf(a)], keys[nameOf(b)]) })
}

// Likeness is 0 for names with no word in common. The surname counts twice.
func Likeness(listed, joined string) (score int) {
	has, family := words(joined), surname(listed)
	for _, word := range words(listed) {
		if len([]rune(word)) > 1 && slices.Contains(has, word) {
			if score++; word == family {
				score++
			}
		}
	}
	return score
}

// Likely is the Likeness from which a match is worth proposing.
const Likely = 2
