package printout

import (
	_ "embed"
	"encoding/base64"
	"html/template"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"egebot/bot/webpage"
	"egebot/lessons"
	"egebot/solvers/task"
)

//go:embed pages.html
var pagesSource string

var layout = webpage.New(pagesSource)

// pages is what the templates are filled from.
type pages struct {
	texts *lessons.Store

	Title, Code, Rules string
	Versions           []version
}

type version struct {
	Name  string
	Tasks []shownTask
}

type shownTask struct {
	Task
	Heading, FileNames string
	Image              template.URL
	Body               template.HTML
}

// Say gives the templates a text of the lesson file.
func (p pages) Say(name string) (string, error) {
	return p.texts.Plain(task.Say("printout."+name, nil))
}

// Pages writes the students' page and the key.
func (w Work) Pages(texts *lessons.Store) (tasks, key task.File, err error) {
	say := func(key string, args task.Args) (text string) {
		if err == nil {
			text, err = texts.Plain(task.Say(key, args))
		}
		return text
	}
	points := 0
	for _, each := range w.Versions[0] {
		for _, question := range each.Questions {
			points += question.Points
		}
	}
	p := pages{
		texts: texts, Title: say(w.Title.Key, w.Title.Args),
		Code:  say("printout.code", task.Args{"Code": strconv.FormatUint(w.Code, 10)}),
		Rules: say("printout.rules", task.Args{"Minutes": w.Minutes, "Points": points}),
	}
	for at, all := range w.Versions {
		one, paths := version{Name: say("printout.version", task.Args{"Number": at + 1})}, w.paths(at)
		for i, each := range all {
			shown := shownTask{Task: each, Body: layOut(each.Statement, !each.Shared)}
			shown.Heading = say("printout.task", task.Args{"Label": each.Label})
			if slices.ContainsFunc(paths[i], func(name string) bool { return !strings.Contains(each.Statement.Plain(), name) }) {
				shown.FileNames = say("printout.files", task.Args{"Names": paths[i], "Several": len(paths[i]) > 1})
			}
			if each.Picture != nil {
				shown.Image = template.URL("data:" + http.DetectContentType(each.Picture) + ";base64," +
					base64.StdEncoding.EncodeToString(each.Picture))
			}
			one.Tasks = append(one.Tasks, shown)
		}
		p.Versions = append(p.Versions, one)
	}
	if err == nil {
		tasks, err = p.write(TasksName)
	}
	if err == nil {
		key, err = p.write(KeyName)
	}
	return tasks, key, err
}

func (p pages) write(name string) (task.File, error) {
	data, err := layout.Write(name, p)
	return task.File{Name: name, Data: data}, err
}

var (
	preBlock = regexp.MustCompile(`(?s)<pre>(.*?)</pre>\n?`)
	// base is that of a numeral, as in 1A3_16.
	base     = regexp.MustCompile(`([0-9A-Za-z])_([0-9]+|[a-z])([ ,;)<\n]|\.\s|\.?$)`)
	power    = regexp.MustCompile(`([0-9])\^([0-9]+)`)
	cellEdge = regexp.MustCompile(`: | \| `)
)

// layOut turns markup, which is already escaped, into HTML. A block whose lines have equally many cells becomes a table.
func layOut(markup lessons.Markup, generated bool) template.HTML {
	if generated {
		markup = lessons.Markup(power.ReplaceAllString(string(markup), "$1<sup>$2</sup>"))
		markup = lessons.Markup(base.ReplaceAllString(string(markup), "$1<sub>$2</sub>$3"))
	}
	laid := preBlock.ReplaceAllStringFunc(strings.TrimSpace(string(markup)), func(block string) string {
		const leastCells = 3
		text := preBlock.FindStringSubmatch(block)[1]
		var table strings.Builder
		width := 0
		for line := range strings.SplitSeq(strings.TrimSpace(text), "\n") {
			cells := strings.Fields(line)
			if strings.Contains(text, " | ") {
				cells = cellEdge.Split(line, -1)
			}
			if len(cells) < leastCells || width != 0 && len(cells) != width || strings.Contains(line, "<") {
				return "<pre>" + text + "</pre>"
			}
			width = len(cells)
			table.WriteString("<tr><td>" + strings.Join(cells, "</td><td>") + "</td></tr>")
		}
		return "<table>" + table.String() + "</table>"
	})
	return template.HTML(strings.ReplaceAll(laid, "\n", "<br>"))
}

// Number names one of the task's questions in the key.
func (t Task) Number(of Question) string {
	if len(t.Questions) == 1 {
		return t.Label
	}
	return t.Label + " (" + of.Label + ")"
}
