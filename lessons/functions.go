package lessons

import (
	"fmt"
	"reflect"
	"strings"
	"text/template"
	"unicode"
	"unicode/utf8"

	"egebot/solvers/task"
)

func (s *Store) ownFunctions() template.FuncMap {
	return template.FuncMap{
		"text":     s.text,
		"join":     s.join,
		"series":   s.series,
		"capital":  s.capital,
		"eq":       func(a, b any) bool { return fmt.Sprint(a) == fmt.Sprint(b) },
		"ne":       func(a, b any) bool { return fmt.Sprint(a) != fmt.Sprint(b) },
		"len":      func(list any) int { return len(items(list)) },
		"plural":   plural,
		"pick":     pick,
		"sub":      lowered,
		"count":    count,
		"countAcc": countAcc,
		"gen":      func(noun any) string { return asNoun(noun).Gen },
		"dat":      func(noun any) string { return asNoun(noun).Dat },
		"acc":      func(noun any) string { return asNoun(noun).Acc },
		"ins":      func(noun any) string { return asNoun(noun).Ins },
		"many":     func(noun any) string { return asNoun(noun).Many },
		"gender":   gender,
	}
}

// text is the last step of every action.
func (s *Store) text(value any) (Markup, error) {
	switch value := value.(type) {
	case Markup:
		return value, nil
	case task.Note:
		if value.Key == "" {
			return "", nil
		}
		return s.Render(value)
	}
	return Escape(fmt.Sprint(value)), nil
}

// join puts a separator between the items of a list.
func (s *Store) join(list any, separator string) (Markup, error) {
	return s.series(list, separator, separator)
}

// series is join with another separator before the last item: "1, 2 или 3".
func (s *Store) series(list any, separator, last string) (Markup, error) {
	var out strings.Builder
	all := items(list)
	for i, item := range all {
		switch {
		case i == 0:
		case i == len(all)-1:
			out.WriteString(string(Escape(last)))
		default:
			out.WriteString(string(Escape(separator)))
		}
		markup, err := s.text(item)
		if err != nil {
			return "", err
		}
		out.WriteString(string(markup))
	}
	return Markup(out.String()), nil
}

func (s *Store) capital(value any) (Markup, error) {
	markup, err := s.text(value)
	if markup == "" {
		return "", err
	}
	first, size := utf8.DecodeRuneInString(string(markup))
	return Markup(unicode.ToUpper(first)) + markup[size:], nil
}

// items takes a single value for a list of one.
func items(list any) []any {
	value := reflect.ValueOf(list)
	if value.Kind() != reflect.Slice {
		return []any{list}
	}
	all := make([]any, value.Len())
	for i := range all {
		all[i] = value.Index(i).Interface()
	}
	return all
}

// lowered writes a base as it stands under a numeral.
func lowered(base any) string {
	return strings.Map(func(r rune) rune {
		if '0' <= r && r <= '9' {
			return '₀' + r - '0'
		}
		return r
	}, fmt.Sprint(base))
}
