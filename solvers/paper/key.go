package paper

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/attachment/layout"
	"egebot/solvers/blueprint"
)

// key is one variant's printed answers.
type key struct {
	// after is the index of the variant that it is printed after.
	after  int
	values map[int]string
}

var (
	keyTitle = regexp.MustCompile(`^\s*((Правильные о|Верные о|О)тветы|ОТВЕТЫ|Ключи?|КЛЮЧИ?|Таблица ответов)` +
		`([\s:.]*$| (к|на|для|К) | ?\(?[Вв]ариант)|` +
		`^\s*Система оценивания|^\s*(№|Номер|Задание)[^\t]{0,20}\t(Правильный о|Верный о|О)твет`)
	keyRow = regexp.MustCompile(`^\s*(?:Задание |№ ?)?(\d{1,2})(?:[.):]\s*|\s+[-–—]\s+|\s+|$)(.*)`)
	// keyValue is numbers or letters, and no sentence.
	keyValue = regexp.MustCompile(`^([-–−\d\sA-Za-zА-ЯЁ,;./|&]|или)+$`)
	keyOr    = regexp.MustCompile(`\s*(?:ИЛИ|или|//)\s*`)
)

// fewestKeys is how many answers make a key.
const fewestKeys = 3

func tidyKey(value string) string {
	value = strings.NewReplacer("–", "-", "−", "-", ";", " ", ", ", " ", "|", " ", "&", " ").Replace(value)
	if value = strings.TrimRight(strings.Join(strings.Fields(value), " "), ".,"); layout.HasDoubt(value) || !keyValue.MatchString(value) {
		return ""
	}
	return value
}

// keysIn reads the keys among the lines that follow a variant.
func keysIn(lines []line, after int) []key {
	start := slices.IndexFunc(lines, func(l line) bool { return keyTitle.MatchString(l.Text) })
	if start < 0 {
		return nil
	}
	r := keyReader{columns: 1}
	for lines = lines[start:]; len(lines) > 0; lines = lines[1:] {
		cells := strings.Split(lines[0].Text, "\t")
		switch {
		case len(lines) > 1 && r.readAcross(cells, strings.Split(lines[1].Text, "\t")):
			lines = lines[1:]
		case len(cells) > 1:
			r.readCells(cells)
		default:
			r.readLine(lines[0].Text)
		}
	}
	var keys []key
	for _, values := range r.keys {
		if len(values) >= fewestKeys {
			keys = append(keys, key{after, values})
		}
	}
	return keys
}

// keyReader gathers keys row by row. A new one begins where task 1 comes again.
type keyReader struct {
	keys []map[int]string
	// columns is how many variants a row has answers for.
	columns int
	// open is the task whose answer the next line may continue, or 0.
	open int
}

func (r *keyReader) add(number int, values ...string) {
	if len(r.keys) < len(values) || number == 1 && len(r.keys[len(r.keys)-1]) > 0 {
		for range values {
			r.keys = append(r.keys, map[int]string{})
		}
	}
	for i, value := range values {
		key := r.keys[len(r.keys)-len(values)+i]
		key[number] += " " + value
	}
	r.open = number
}

// more adds a further row of the open answer.
func (r *keyReader) more(text string) {
	if r.open > 1 && r.columns == 1 && tidyKey(text) != "" {
		r.add(r.open, text)
	} else {
		r.open = 0
	}
}

func taskNumber(cell string) int {
	found := keyRow.FindStringSubmatch(cell)
	if found == nil || strings.TrimSpace(found[2]) != "" {
		return 0
	}
	number, _ := strconv.Atoi(found[1])
	if number > blueprint.TaskCount {
		return 0
	}
	return number
}

// readAcross reads a row of numbers with their answers under them.
func (r *keyReader) readAcross(numbers, values []string) bool {
	if len(numbers) != len(values) || len(numbers) <= fewestKeys {
		return false
	}
	if taskNumber(numbers[0]) == 0 { // the rows' titles
		numbers, values = numbers[1:], values[1:]
	}
	first := taskNumber(numbers[0])
	for i, cell := range numbers {
		if first == 0 || cell != "" && taskNumber(cell) != first+i {
			return false
		}
	}
	for i, cell := range numbers {
		if cell != "" {
			r.add(first+i, values[i])
		}
	}
	return true
}

// readCells reads a table's row. Its header tells a column for each variant from pairs side by side.
func (r *keyReader) readCells(cells []string) {
	row := strings.ToLower(strings.Join(cells, " "))
	switch number := taskNumber(cells[0]); {
	case number == 0 && strings.Contains(row, "вариант"):
		r.columns, r.open = max(1, strings.Count(row, "вариант")), 0
	case number == 0 && strings.Contains(row, "ответ"):
		r.columns, r.open = 1, 0
	case number == 0 && len(cells) < 4:
		r.more(strings.Join(cells, " "))
	case r.columns > 1:
		if number > 0 && len(cells) == r.columns+1 {
			r.add(number, cells[1:]...)
		}
	case len(cells) >= 4:
		for pair := range slices.Chunk(cells, 2) {
			if number := taskNumber(pair[0]); number > 0 && len(pair) == 2 {
				r.add(number, pair[1])
			}
		}
	default:
		r.add(number, strings.Join(cells[1:], " "))
	}
}

func (r *keyReader) readLine(text string) {
	if entries, err := ReadSheet(text, false); err == nil && len(entries) > 1 {
		for _, entry := range entries {
			r.add(entry.Number, entry.Given)
		}
		return
	}
	if found := keyRow.FindStringSubmatch(text); found != nil && !prose.MatchString(found[2]) {
		number, _ := strconv.Atoi(found[1])
		// Any other number starts a further row of a table of answers.
		if number == 1 || number > r.open && number <= blueprint.TaskCount {
			r.add(number, found[2])
			return
		}
	}
	r.more(text)
}

// addKeys gives each variant its key, where it is plain whose a key is.
func (p *Paper) addKeys(keys []key) {
	for i, each := range keys {
		isAlone := !slices.ContainsFunc(slices.Concat(keys[:i], keys[i+1:]), func(other key) bool { return other.after == each.after })
		switch {
		case len(keys) == len(p.Variants):
			p.Variants[i].addKey(each)
		case isAlone && each.after < len(p.Variants)-1:
			p.Variants[each.after].addKey(each)
		}
	}
}

func (v Variant) addKey(k key) {
	for number, printed := range k.values {
		examples := slices.DeleteFunc(slices.Clone(v.Items), func(item Item) bool { return item.Find(number) < 0 })
		values := keyOr.Split(tidyKey(printed), -1)
		if len(values) != len(examples) {
			continue
		}
		for i, item := range examples {
			if values[i] != "" {
				item.Tasks[item.Find(number)].Key = values[i]
			}
		}
	}
}
