package textsearch

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"html"
	"math/rand/v2"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// A sentence of a practice text takes one phrase from each row. Between them they hold
// every sought string alone, inside words, beside a hyphen and with a capital.
var sentenceParts = [][]string{{
	"по утрам", "потом", "как-то раз", "в тот день", "по-прежнему", "под вечер", "за поворотом", "когда-то", "на рассвете",
	"как всегда", "не сразу", "наконец", "то и дело", "из-за непогоды", "за день до того", "на этот раз", "не раз",
}, {
	"старый лесник", "почтальон", "наш попутчик", "кто-то из местных", "он", "сторож", "знакомый капитан", "какой-то незнакомец",
}, {
	"шёл по тропе на станцию", "поглядывал на небо", "говорил о чём-то по-своему", "заходил за почтой", "никак не мог найти дорогу",
	"стоял на мосту, как заворожённый", "напевал что-то негромко", "выглядывал из-за забора", "разбирал старые записи",
	"спускался по склону к затону", "не торопился назад", "вспоминал то лето", "брался за работу по-настоящему",
}, {
	".", ".", ".", ", а потом надолго замолкал.", ", но никто этого не замечал.", ", как будто кого-то ждал.", ", пока не темнело.",
}}

// Generate asks for a word in a whole story at level 1, for a word or letters in two
// chapters at level 2, and at level 3 adds parts, whose chapters are numbered anew, and hyphens.
func (Solver) Generate(_ context.Context, order task.Order) (task.Exercise, error) {
	dice := exam.Dice(order)
	word := exam.Pick(dice, "по", "то", "за", "на", "не", "как")
	q := query{sought: []string{exam.Pick(dice, word, capitalised(word))}, place: alone, unit: occurrences, letterCase: exact, hyphens: split}
	parts, chapters := 1, 4
	if order.Level > 1 {
		chapters = 9
		first := exam.Between(dice, 1, 5)
		q.scope.chapters = []int{first, first + exam.Between(dice, 2, 4)}
		q.sought, q.letterCase, q.place = []string{word}, ignored, exam.Pick(dice, alone, inside, inside)
	}
	if order.Level > 2 {
		word = exam.Pick(dice, "по", "то", "за", "как")
		parts, q.scope.part, q.sought, q.hyphens = 3, exam.Between(dice, 2, 3), []string{word}, joined
	}
	data, err := document(story(dice, parts, chapters))
	name := exam.FileName(dice, "10", "docx")
	statement := task.Say("exam/10-read.practice", task.Args{"Name": name, "Rules": q.Restate(), "Asks": q.Asks()})
	return task.Exercise{Statement: statement, Files: []task.File{{Name: name, Data: data}}}, err
}

func story(dice *rand.Rand, parts, chapters int) []string {
	var paragraphs []string
	for part := range parts {
		if parts > 1 {
			paragraphs = append(paragraphs, "Часть "+[]string{"первая", "вторая", "третья"}[part])
		}
		for chapter := range chapters {
			paragraphs = append(paragraphs, "Глава "+romanNumeral(chapter+1))
			for range exam.Between(dice, 8, 14) {
				paragraphs = append(paragraphs, randomParagraph(dice))
			}
		}
	}
	return paragraphs
}

func randomParagraph(dice *rand.Rand) string {
	all := make([]string, exam.Between(dice, 3, 6))
	for i := range all {
		roll := func(row int) string { return exam.Pick(dice, sentenceParts[row]...) }
		all[i] = capitalised(roll(0)) + " " + roll(1) + " " + roll(2) + roll(3)
	}
	return strings.Join(all, " ")
}

// document writes the least .docx that editors open.
func document(paragraphs []string) ([]byte, error) {
	const schemas = "http://schemas.openxmlformats.org/"
	var body strings.Builder
	for _, text := range paragraphs {
		look := ""
		if rank, _ := headingOf(text); rank != notHeading {
			look = "<w:rPr><w:b/></w:rPr>"
		}
		fmt.Fprintf(&body, "<w:p><w:r>%s<w:t>%s</w:t></w:r></w:p>", look, html.EscapeString(text))
	}
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, part := range [][2]string{
		{"[Content_Types].xml", `<Types xmlns="` + schemas + `package/2006/content-types">` +
			`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>` +
			`<Override PartName="/word/document.xml"` +
			` ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>`},
		{"_rels/.rels", `<Relationships xmlns="` + schemas + `package/2006/relationships"><Relationship Id="rId1"` +
			` Type="` + schemas + `officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/></Relationships>`},
		{"word/document.xml", `<w:document xmlns:w="` + schemas + `wordprocessingml/2006/main"><w:body>` +
			body.String() + `</w:body></w:document>`},
	} {
		file, err := archive.Create(part[0])
		if err == nil {
			_, err = fmt.Fprint(file, `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>`, part[1])
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}
