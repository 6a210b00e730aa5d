package attachment

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/charmap"

	"egebot/lessons/lessontest"
	"egebot/solvers/attachment/layout"
	"egebot/solvers/task"
)

// run is Word's, with its properties.
func run(format, text string) string { return "<r><rPr>" + format + "</rPr><t>" + text + "</t></r>" }

func cell(text string) string { return "<tc><p>" + run("", text) + "</p></tc>" }

func TestWord(t *testing.T) {
	const styles = `<styles><style styleId="up"><rPr><vertAlign val="superscript"/></rPr></style>` +
		`<style styleId="power"><basedOn val="up"/></style><style styleId="loop"><basedOn val="loop"/></style>` +
		`<style styleId="key"><rPr><vanish/></rPr></style></styles>`
	long := strings.Repeat("слово ", 20) + "конец"
	const power = `<oMath><sSup><e><r><t>6</t></r></e><sup><r><del><t>4</t></del></r><r><ins><t>5</t></ins></r>` +
		`<r><rPr/><rPr><strike/></rPr><t>1</t></r></sup></sSup><r><t>x</t></r></oMath>`
	for body, want := range map[string]string{
		run("", "3") + run(`<rStyle val="power"/>`, "40") + run(`<rStyle val="loop"/>`, "!"):        "3^40!",
		run("", "3") + run(`<rStyle val="up"/><vertAlign val="baseline"/>`, "4"):                    "34",
		run("<vanish/>", "не ") + run("<strike/>", "не ") + run(`<strike val="0"/>`, "более"):       "более",
		run("<dstrike/>", "1") + run(`<rStyle val="key"/>`, "2") + run("", "3"):                     "3",
		`<pPr><pStyle val="key"/></pPr>` + run("", "ответ") + "</p><p>" + run("", "условие"):        "условие",
		`<pPr><rPr><del/></rPr></pPr>` + run("", "1") + "</p><p>" + run("", "2"):                    "12",
		run(`<rFonts ascii="Symbol"/>`, "Ø1Ù³") + `<r><sym font="Symbol" char="F0CE"/></r>`:         "¬1∧≥∈",
		run("", "S ") + run(`<u val="single"/>`, "&gt;") + run("", " 9"):                            "S ≥ 9",
		run("", "равно ") + `<r><drawing><inline><extent cy="200000"/></inline></drawing></r>`:      "равно " + layout.Lost,
		`<oMath><bar><e><r><t>x</t></r></e></bar><r><t>+1</t></r></oMath>`:                          layout.Lost + "+1",
		"</p><tbl><tr>" + cell("") + cell("1") + cell("") + "</tr></tbl><p>":                        "\t1\t",
		`</p><tbl><tr><trPr><del/></trPr>` + cell("7") + "</tr><tr>" + cell("8") + "</tr></tbl><p>": "8",
		`</p><tbl><tr><tc><tcPr><gridSpan val="2"/></tcPr><p/></tc>` + cell("F") + "</tr></tbl><p>": "\t\tF",
		"</p><tbl><tr>" + cell("12") + cell(long) + "</tr></tbl><p>":                                "12 " + long,

		power: "6^5 x",
	} {
		data := zipped(t, "_rels/.rels", `<all><Relationship Type="x/officeDocument" Target="/word/document2.xml"/></all>`,
			"word/document2.xml", "<document><p>"+body+"</p></document>", "word/styles.xml", styles)
		if got := textOf(t, data); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWriter(t *testing.T) {
	const head = `<content><automatic-styles><style name="up"><text-properties text-position="super"/></style>` +
		`<style name="power" parent-style-name="up"/><style name="out"><text-properties text-line-through-style="solid"/></style>` +
		`<style name="key"><text-properties display="none"/></style><style name="sign"><text-properties font-name="Symbol"/></style>` +
		`</automatic-styles><body><tracked-changes><changed-region id="a"><deletion><p>давнее</p></deletion></changed-region>` +
		`<changed-region id="b"><insertion/></changed-region></tracked-changes>`
	for body, want := range map[string]string{
		`<p>3<span style-name="power">40</span><span style-name="sign">£</span></p>`:                                "3^40≤",
		`<p><span style-name="out">не </span>более</p><p style-name="key">ответ</p>`:                                "более",
		`<section display="none"><p>ответ</p></section><p>условие</p>`:                                              "условие",
		`<p><change-start change-id="a"/>4<change-end change-id="a"/>5</p>`:                                         "5",
		`<p><change-start change-id="b"/>4<change-end change-id="b"/>5</p>`:                                         "45",
		`<table><table-row><table-cell/><covered-table-cell/><table-cell><p>1</p></table-cell></table-row></table>`: "\t\t1",
	} {
		if got := textOf(t, writerFile(t, head+body+"</body></content>", "")); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWebPages(t *testing.T) {
	old, _ := charmap.Windows1251.NewEncoder().String(`<meta charset="windows-1251"><p>Куча</p>`)
	for body, want := range map[string]string{
		"<title>Сайт</title><nav>Меню</nav><p>1 &le;\n  <i>S</i></p><script>x</script><p>7<sup>12</sup> и 11<sub>3</sub>": "1 ≤ S\n7^12 и 11_3",

		`<p>2<sup>2<sup>n</sup></sup></p>`:                                    "2^(2^n)",
		`<p><s>не</s> более<span style="display: none">28</span><p hidden>28`: "более",
		`<table><tr><td></td><td colspan=2>1</td><td>0</td></tr></table>`:     "\t1\t\t0",
		`<ol type=A><li>Прибавь 1</li> <li><p>Умножь на 3</p></li></ol>`:      "A. Прибавь 1\nB. Умножь на 3",
		"<pre>ПОКА\n  шаг</pre>":                                              "ПОКА\n  шаг",
		`<p>равно <img class="tex" alt="5 в кубе"> или <img src="a.png"></p>`: "равно 5 в кубе или " + layout.Lost,

		`<span class="katex"><math><semantics><msup><mn>4</mn><mn>17</mn></msup><annotation>4^{17}</annotation></semantics></math>` +
			`<span class="katex-html">417</span></span>`: "4^17",
		old:                           "Куча",
		"<p> </p>":                    "!no-text",
		strings.Repeat("<div>", 1000): "!too-complex",

		strings.Repeat("a", maxToken+1): "!too-much-text",

		"<p>" + strings.Repeat("<b>", 100) + strings.Repeat("<p>a", maxElements/100): "!too-complex",
	} {
		if got := textOf(t, []byte("<!DOCTYPE html>"+body)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestUnreadFormatsAreNamed(t *testing.T) {
	const compound = "\xd0\xcf\x11\xe0"
	for data, want := range map[string]string{
		compound + strings.Join(strings.Split("WordDocument ", ""), "\x00"): "!doc",

		compound: "!password", `{\rtf1 a}`: "!rtf", "\x00\x00\x00\x18ftypheic\x00": "!heic", "GIF89a": "!other-picture",
	} {
		if got := textOf(t, []byte(data)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestBook(t *testing.T) {
	want := []Paragraph{{Text: "II"}, {Text: "Дождь шёл всю ночь.", Footnotes: []string{"Так в рукописи."}}}
	word := zipped(t, "word/document.xml", "<d><p>"+run("", "II")+"</p><p/><p>"+run("", "До\u00adждь")+
		`<r><footnoteReference id="2"/></r>`+run("", " шёл вс")+run(`<vertAlign val="superscript"/>`, "ю")+run("", " ночь.")+"</p></d>",
		"word/footnotes.xml", `<footnotes><footnote id="2"><p>`+run("", "Так в рукописи.")+"</p></footnote></footnotes>")
	writer := writerFile(t, `<d><h>II</h><p>Дождь<note><note-citation>1</note-citation>`+
		`<note-body><p>Так в рукописи.</p></note-body></note><s/>шёл всю ночь.</p></d>`, "")
	for _, data := range [][]byte{word, writer} {
		if got, err := Book(task.File{Data: data}); err != nil || !cmp.Equal(got, want) {
			t.Errorf("got %q, %v", got, err)
		}
	}
	for over, want := range []string{"", "too-much-text"} {
		if _, err := Book(task.File{Data: []byte(strings.Repeat("a", maxBook+over))}); refusalKey(t, err) != want {
			t.Errorf("%d past the limit: %v", over, err)
		}
	}
}

func TestDoubtsAreAskedAbout(t *testing.T) {
	if refusal := Doubts("Фишек в коробке S > 40."); refusal != nil {
		t.Errorf("with no mark: %v", refusal)
	}
	rest := " 40, а ходов " + layout.Doubt("17") + "."
	refusal := Doubts("Фишек в коробке S " + layout.Doubt(">", "≥") + rest)
	if refusal == nil || len(refusal.Offers) != 2 || len(refusal.Unread) != 2 {
		t.Fatalf("got %+v", refusal)
	}
	if reason := lessontest.Text(t, refusal.Reason); !strings.Contains(reason, "«>» или «≥»") {
		t.Errorf("the reason is %q", reason)
	}
	lessontest.Text(t, refusal.Offers[1].Label)
	if offer := refusal.Offers[1]; !offer.Replaces || lessontest.Text(t, offer.Text) != "Фишек в коробке S ≥"+rest {
		t.Errorf("got %+v", offer)
	}
}
