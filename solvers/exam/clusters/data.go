package clusters

import (
	"math"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"egebot/solvers/attachment"
	"egebot/solvers/exam"
	"egebot/solvers/task"
)

const (
	maxPoints = 200_000
	// maxCoordinate leaves a scaled value its last digits.
	maxCoordinate = 1e6
	// maxTitles is how many lines of words may stand above the points.
	maxTitles = 5
)

type point = task.Place

// cloud is the points of a file or a sheet.
type cloud struct {
	name   string
	points []point
	// label is the file that the name says it is.
	label files
	// plain is set for a text with two numbers on every line and only spaces between them.
	plain bool
}

// Load finds each part's file by the letter in its name or, failing that, takes the smaller for A.
func (p problem) Load(in task.Input) (exam.Problem, error) {
	sent, err := attachment.UnpackFor(int(number), in.Files)
	if err != nil {
		return nil, err
	}
	var clouds []cloud
	// The latest files come first, since that is how a student corrects one.
	for _, file := range slices.Backward(sent) {
		if choose(clouds, len(p.parts)) != nil {
			break
		}
		found, err := readClouds(file)
		if err != nil {
			return nil, err
		}
		for _, each := range found {
			if !slices.ContainsFunc(clouds, func(c cloud) bool { return slices.Equal(c.points, each.points) }) {
				clouds = append(clouds, each)
			}
		}
	}
	chosen := choose(clouds, len(p.parts))
	if chosen == nil {
		return nil, exam.BadTable("exam/27-read.missing", task.Args{"Two": len(p.parts) == 2, "HasOne": len(clouds) > 0})
	}
	p.parts = slices.Clone(p.parts)
	for i := range p.parts {
		p.parts[i].data = chosen[i]
	}
	return p, nil
}

// choose gives a cloud for each part, or nil.
func choose(clouds []cloud, parts int) []cloud {
	if parts == 1 && len(clouds) > 0 {
		return clouds[:1]
	}
	for i, second := range clouds {
		for _, first := range clouds[:i] {
			switch {
			case first.label == second.label && first.label != 0:
			case first.label == fileA, second.label == fileB, first.label+second.label == 0 && len(first.points) < len(second.points):
				return []cloud{first, second}
			default:
				return []cloud{second, first}
			}
		}
	}
	return nil
}

var letterInName = regexp.MustCompile(`(?:^|[^\pL])(?:([aа])|[bбв])(?:[^\pL]|$)`)

func labelOf(name string) files {
	found := letterInName.FindAllStringSubmatch(strings.ToLower(strings.TrimSuffix(name, path.Ext(name))), -1)
	switch {
	case len(found) != 1:
		return 0
	case found[0][1] != "":
		return fileA
	}
	return fileB
}

func readClouds(file task.File) ([]cloud, error) {
	text, err := attachment.Plain(file)
	if err == nil {
		c, err := readCloud(file.Name, text)
		c.plain = c.plain && len(text) <= len(file.Data) && !slices.ContainsFunc(file.Data, func(b byte) bool { return b > unicode.MaxASCII })
		return []cloud{c}, err
	}
	if !attachment.IsTable(file) {
		return nil, err
	}
	sheets, err := attachment.ReadSheets(file)
	var clouds []cloud
	for _, sheet := range sheets {
		var lines strings.Builder
		for _, row := range sheet.Table {
			for _, cell := range row {
				if !cell.Formula {
					lines.WriteString(cell.Text + "\t")
				}
			}
			lines.WriteByte('\n')
		}
		c, err := readCloud(file.Name, lines.String())
		if err != nil {
			return nil, err
		}
		if c.plain = false; len(sheets) > 1 {
			c.label = labelOf(sheet.Name)
		}
		clouds = append(clouds, c)
	}
	return clouds, err
}

func readCloud(name, text string) (cloud, error) {
	c := cloud{name: name, label: labelOf(name), plain: !strings.ContainsAny(text, `;|"`) && !strings.Contains(text, ", ")}
	row, titles, isSwapped := 0, 0, false
	for line := range strings.Lines(text) {
		row++
		fields := fieldsOf(line)
		p, ok := pointOf(fields)
		switch {
		case ok && len(c.points) == maxPoints:
			return c, exam.BadTable("exam/27-read.too-big", task.Args{"Limit": maxPoints})
		case ok:
			if isSwapped {
				p.X, p.Y = p.Y, p.X
			}
			c.points = append(c.points, p)
		case len(fields) == 0:
		case len(c.points) == 0 && titles < maxTitles && isTitle(fields):
			titles++
			isSwapped = isSwapped || yFirst.MatchString(line)
		default:
			return c, exam.BadTable("exam/27-read.bad-line", task.Args{"File": exam.Quote(name), "Line": row, "Text": exam.Quote(line)})
		}
		c.plain = c.plain && ok && strings.ContainsAny(line, " \t")
	}
	if len(c.points) == 0 {
		return c, exam.BadTable("exam/27-read.no-points", task.Args{"File": exam.Quote(name)})
	}
	return c, nil
}

// fieldsOf parts a line. A comma parts it only beside a space or a quote, or if fractions have points.
func fieldsOf(line string) []string {
	hasPoints := strings.Contains(line, ".") && !strings.ContainsAny(strings.TrimSpace(line), " \t;|")
	fields := strings.FieldsFunc(line, func(r rune) bool {
		return r <= ' ' || r == ';' || r == '|' || r == '"' || r == ',' && hasPoints || r > unicode.MaxASCII && unicode.IsSpace(r)
	})
	for i, field := range fields {
		// A comma at the very end may be that of a fraction which was cut off.
		if i < len(fields)-1 || strings.Contains(field, ".") || strings.Trim(field, ",") == "" {
			fields[i] = strings.TrimRight(field, ",")
		}
	}
	return slices.DeleteFunc(fields, func(field string) bool { return field == "" })
}

func pointOf(fields []string) (point, bool) {
	if len(fields) != 2 {
		return point{}, false
	}
	x, isX := numberOf(fields[0])
	y, isY := numberOf(fields[1])
	return point{X: x, Y: y}, isX && isY
}

func numberOf(field string) (float64, bool) {
	value, err := strconv.ParseFloat(strings.Replace(strings.Replace(field, ",", ".", 1), "−", "-", 1), 64)
	return value, err == nil && math.Abs(value) <= maxCoordinate && !strings.ContainsAny(field, "xX_") && !strings.HasSuffix(field, ",")
}

var (
	// fraction does not find a date.
	fraction = regexp.MustCompile(`(^|[^\d.])\d+[.,]\d+($|[^\d.])`)
	// yFirst is a header whose columns are the other way round.
	yFirst = regexp.MustCompile(`(?i)(^|\PL)([yу]|ордината)\PL+(\pL+ )?([xх]|абсцисса)(\PL|$)`)
)

// isTitle tells words, or a lone count, from a point that is spoilt.
func isTitle(fields []string) bool {
	isWord := func(field string) bool { return unicode.IsLetter([]rune(field)[0]) }
	_, err := strconv.Atoi(fields[0])
	return !slices.ContainsFunc(fields, fraction.MatchString) && (slices.ContainsFunc(fields, isWord) || len(fields) == 1 && err == nil)
}

// textOf writes points as the exam's files do.
func textOf(points []point) []byte {
	var text []byte
	for _, p := range points {
		text = append(text, written(p.X, -1)+"\t"+written(p.Y, -1)+"\n"...)
	}
	return text
}

// written has a decimal comma, and so many digits after it, or all for -1.
func written(value float64, digits int) string {
	return strings.Replace(strconv.FormatFloat(value, 'f', digits, 64), ".", ",", 1)
}
