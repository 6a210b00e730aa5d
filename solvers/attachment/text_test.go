package attachment

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"egebot/lessons/lessontest"
	"egebot/solvers/task"
)

// refusalKey renders a refusal and returns its section, or "" for no error.
func refusalKey(t testing.TB, err error) string {
	t.Helper()
	if err == nil {
		return ""
	}
	refusal, ok := errors.AsType[*task.Refusal](err)
	if !ok {
		t.Fatalf("want a refusal, got %v", err)
	}
	lessontest.Text(t, refusal.Reason)
	return strings.TrimPrefix(refusal.Reason.Key, "files.")
}

// textOf gives a file's text, or else "!" and its refusal's section.
func textOf(t testing.TB, data []byte) string {
	t.Helper()
	in, err := Text(t.Context(), task.File{Data: data})
	if err != nil {
		return "!" + refusalKey(t, err)
	}
	return in.Text
}

func zipped(t testing.TB, parts ...string) []byte {
	t.Helper()
	data, err := zipParts(parts...)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestPlainText(t *testing.T) {
	const text = "Куча ≥ 7\nконец"
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
	old, _ := charmap.Windows1251.NewEncoder().String("Куча")
	for data, want := range map[string]string{
		text: text, "\uFEFF" + text: text, little: text, big: text, "Куча ≥ 7\r\nконец": text, "Куча ≥ 7\rконец": text,
		old: "!encoding", "": "!empty", "\uFEFF \n": "!empty", "\x7fELF\x00": "!binary",
		`{\rtf1 a}`: "!rtf", "PK\x03\x04 cut short": "!damaged", "\x89PNG cut short": "!damaged",
	} {
		if got := textOf(t, []byte(data)); got != want {
			t.Errorf("%q: got %q, want %q", data, got, want)
		}
	}
	if _, err := Plain(task.File{Data: []byte("%PDF-1.4")}); refusalKey(t, err) != "binary" {
		t.Errorf("a PDF was taken for plain text: %v", err)
	}
}

const (
	wordBody = `<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>Чис</w:t></w:r><w:r><w:t>ло 7</w:t></w:r>` +
		`<w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>1</w:t></w:r><w:r><w:rPr><w:position w:val="8"/></w:rPr><w:t>2 </w:t></w:r>` +
		`<w:del><w:r><w:delText>не</w:delText></w:r></w:del><w:r><w:sym w:char="F0A3"/><w:tab/><w:t>11</w:t></w:r>` +
		`<w:r><w:rPr><w:vertAlign w:val="subscript"/></w:rPr><w:t>x+1</w:t></w:r></w:p>` +
		`<w:p><w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr></w:pPr><m:oMath><m:sSup><m:sSupPr/><m:e><m:d><m:e><m:r><m:t>a+b</m:t></m:r></m:e></m:d></m:e>` +
		`<m:sup><m:r><m:t>3</m:t></m:r></m:sup></m:sSup></m:oMath></w:p>` +
		`<w:p><w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr></w:pPr><w:r><w:object/></w:r></w:p>` +
		`<w:p><w:pPr><w:numPr><w:numId w:val="2"/></w:numPr></w:pPr><w:r><w:t>пункт</w:t></w:r></w:p>` +
		`<w:tbl><w:tr><w:tc><w:p><w:r><w:t>1</w:t></w:r></w:p></w:tc><w:tc><w:p><w:r><w:t>2</w:t></w:r></w:p></w:tc></w:tr></w:tbl>`
	wordNumbering = `<w:numbering><w:abstractNum w:abstractNumId="4"><w:lvl w:ilvl="0"><w:start w:val="19"/><w:numFmt w:val="decimal"/>` +
		`<w:lvlText w:val="Задание %1."/></w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="4"/></w:num></w:numbering>`

	writerContent = `<document-content><automatic-styles><style name="up"><text-properties text-position="super 58%"/></style>` +
		`<style name="down"><text-properties text-position="-33% 58%"/></style>` +
		`<list-style name="L"><list-level-style-number level="1" num-format="A" num-suffix=")"/></list-style></automatic-styles><body>` + "\n" +
		`<p>7<span style-name="up">12</span><s/>и<tab/>11<span style-name="down">3</span><annotation><p>заметка</p></annotation></p>` +
		`<list style-name="L"><list-item><p><frame><object href="./Object 1"/></frame></p></list-item><list-item><p>ещё</p>` +
		`<list><list-item><p>пункт</p></list-item></list></list-item></list></body></document-content>`
	writerFormula = `<math><semantics><mrow><msub><mi>x</mi><mn>2</mn></msub><mo>+</mo><mfrac><mn>1</mn><mrow><mi>y</mi><mo>-</mo><mn>3</mn></mrow></mfrac></mrow>` +
		`<annotation>x_2</annotation></semantics></math>`
)

func wordFile(t testing.TB, body, numbering string) []byte {
	return zipped(t, "word/document.xml", "<w:document>"+body+"</w:document>", "word/numbering.xml", numbering)
}

func writerFile(t testing.TB, content, formula string) []byte {
	return zipped(t, "mimetype", "application/vnd.oasis.opendocument.text", "content.xml", content, "Object 1/content.xml", formula)
}

func TestDocuments(t *testing.T) {
	for want, data := range map[string][]byte{
		"Число 7^12 ≤\t11_(x+1)\nЗадание 19. (a+b)^3\nЗадание 20. \uFFFC\n• пункт\n1\t2": wordFile(t, wordBody, wordNumbering),
		"7^12 и\t11_3\nA) x_2+(1/(y-3))\nB) ещё\n• пункт":                                writerFile(t, writerContent, writerFormula),

		"!no-text":             wordFile(t, "<w:p/>", "<a/>"),
		"!damaged":             wordFile(t, "<w:p>", "<a/>"),
		"!archive":             zipped(t, "17.txt", "1"),
		"!table-for-statement": zipped(t, "xl/workbook.xml", "<workbook/>"),
	} {
		if got := textOf(t, data); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestLimitsOfDocuments(t *testing.T) {
	const word = "<t>a</t>"
	document := func(body string) []byte { return zipped(t, "word/document.xml", "<d><p>"+body+"</p></d>") }
	for refusal, sized := range map[string]func(over int) []byte{
		"!too-big":       func(over int) []byte { return bytes.Repeat([]byte("7"), MaxSize+over) },
		"!too-much-text": func(over int) []byte { return document("<t>" + strings.Repeat("a", maxText+over) + "</t>") },
		"!unpacks-too-big": func(over int) []byte {
			return zipped(t, "word/document.xml", "<d><p>"+word+"</p>"+strings.Repeat(" ", maxHeld-len("<d></d>")+over)+"</d>")
		},
		"!too-many-lines": func(over int) []byte { return document(word + strings.Repeat("<br/>", maxLines-1+over)) },
		"!too-complex":    func(over int) []byte { return document(word + strings.Repeat("<b/>", maxElements-4+over)) },
		"!too-complex in depth": func(over int) []byte {
			return document(strings.Repeat("<b>", maxDepth-3+over) + word + strings.Repeat("</b>", maxDepth-3+over))
		},
		"!too-many-parts": func(over int) []byte {
			parts := []string{"word/document.xml", "<d><p>" + word + "</p></d>"}
			for i := range maxEntries - 1 + over {
				parts = append(parts, fmt.Sprint(i), "")
			}
			return zipped(t, parts...)
		},
	} {
		if got := textOf(t, sized(0)); got[0] == '!' {
			t.Errorf("at the limit of %s: %s", refusal, got)
		}
		if got := textOf(t, sized(1)); got != strings.Fields(refusal)[0] {
			t.Errorf("past the limit of %s: %.20s", refusal, got)
		}
	}
}

// The fuzz targets call the readers under Text and ReadTable, which would hide a panic.

func FuzzDocuments(f *testing.F) {
	f.Add(wordBody, wordNumbering)
	f.Add(writerContent, writerFormula)
	f.Fuzz(func(t *testing.T, main, second string) {
		for _, data := range [][]byte{wordFile(t, main, second), writerFile(t, main, second)} {
			out := writer{limit: maxText}
			if err := out.writeFile(task.File{Data: data}); refusalKey(t, err) == "" && len(out.lines) == 0 {
				t.Error("no text and no refusal")
			}
		}
	})
}

func FuzzPlain(f *testing.F) {
	f.Add([]byte("\xff\xfe1\x00\r\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		text, err := Plain(task.File{Data: data})
		if refusalKey(t, err); strings.ContainsAny(text, "\r\x00") || strings.ToValidUTF8(text, "") != text {
			t.Errorf("%q", text)
		}
	})
}
