package lessons

import (
	"fmt"
	"strconv"

	"egebot/solvers/task"
)

// plural picks the form that follows a number: 1 ход, 2 хода, 5 ходов.
func plural(number any, one, few, many string) (string, error) {
	digits := fmt.Sprint(number)
	// Only the last two digits matter, so a number of any size will do.
	n, err := strconv.Atoi(digits[max(len(digits)-2, 0):])
	if err != nil {
		return "", fmt.Errorf("%q is not a number", digits)
	}
	switch n = max(n, -n); {
	case n/10 == 1:
		return many, nil
	case n%10 == 1:
		return one, nil
	case n%10 >= 2 && n%10 <= 4:
		return few, nil
	}
	return many, nil
}

// count gives a number with its noun: "21 спичка".
func count(number, noun any) (string, error) {
	forms := asNoun(noun)
	word, err := plural(number, forms.Nom, forms.Gen, forms.Many)
	return fmt.Sprint(number, " ", word), err
}

// countAcc is count for the object of a verb: "21 спичку".
func countAcc(number, noun any) (string, error) {
	forms := asNoun(noun)
	forms.Nom = forms.Acc
	return count(number, forms)
}

// gender picks the word that agrees with a noun.
func gender(noun any, masculine, feminine string) string {
	if asNoun(noun).Feminine {
		return feminine
	}
	return masculine
}

// asNoun takes anything else for a word that does not decline.
func asNoun(value any) task.Noun {
	if noun, ok := value.(task.Noun); ok {
		return noun
	}
	word := fmt.Sprint(value)
	return task.Noun{Nom: word, Gen: word, Dat: word, Acc: word, Ins: word, Many: word}
}

// pick gives the form with a number, counted from 0: a word's cases, say.
func pick(number any, forms ...string) (string, error) {
	i, err := strconv.Atoi(fmt.Sprint(number))
	if err != nil || i < 0 || i >= len(forms) {
		return "", fmt.Errorf("there is no form %v among %q", number, forms)
	}
	return forms[i], nil
}
