package lessons

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"egebot/solvers/task"
)

func renderSource(t *testing.T, source string, args task.Args) Markup {
	t.Helper()
	markup, err := Builtin().parseFile("test.txt", "== test\n"+source)[0].render(args)
	if err != nil {
		t.Fatal(err)
	}
	return markup
}

func TestRender(t *testing.T) {
	match := task.Noun{Nom: "спичка", Gen: "спички", Acc: "спичку", Many: "спичек", Feminine: true}
	tests := []struct {
		source string
		args   task.Args
		want   Markup
	}{
		{`<b>S < 5</b> & <s>`, nil, `<b>S &lt; 5</b> &amp; &lt;s&gt;`},
		{`<b>{{.Name}}</b> < 5`, task.Args{"Name": "<b>=1+1"}, `<b>&lt;b&gt;=1+1</b> &lt; 5`},
		{`{{range .All}}{{.}};{{end}}`, task.Args{"All": []string{"<i>", "&"}}, `&lt;i&gt;;&amp;;`},
		{`{{series .All ", " " или "}}`, task.Args{"All": []int{1, 2, 3}}, `1, 2 или 3`},
		{`{{.Inner}}!`, task.Args{"Inner": task.Say("kinds.18", nil)}, `18: робот!`},
		{`[{{.Inner}}]`, task.Args{"Inner": task.Note{}}, `[]`},
		{`{{capital .Thing}}`, task.Args{"Thing": match}, `Спичка`},
		{`{{range .All}}{{count . $.Thing}}, {{end}}`, task.Args{"All": []int{1, 3, 11, 22, 112, -1}, "Thing": match},
			`1 спичка, 3 спички, 11 спичек, 22 спички, 112 спичек, -1 спичка, `},
		{`{{countAcc 21 .Thing}} {{gender .Thing "взят" "взята"}}`, task.Args{"Thing": match}, `21 спичку взята`},
	}
	for _, test := range tests {
		if got := renderSource(t, test.source, test.args); got != test.want {
			t.Errorf("%s\n got %s\nwant %s", test.source, got, test.want)
		}
	}
}

func TestPlainUndoesEscaping(t *testing.T) {
	const text = `a < b && "c" <b>`
	if got := ("<i>" + Escape(text) + "</i>").Plain(); got != text {
		t.Errorf("got %q", got)
	}
}

func folderWith(t *testing.T, name, content string) string {
	t.Helper()
	folder := t.TempDir()
	path := filepath.Join(folder, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestOverrideReplacesOnlyItsSections(t *testing.T) {
	const clean = "Наши тексты\n\n== id\nНомер:\n{{.ID}}\n\n## конец\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	saved := map[string]string{
		"clean": clean, "CRLF": strings.ReplaceAll(clean, "\n", "\r\n"), "BOM": "\uFEFF" + clean, "UTF-16": utf16,
	}
	for how, content := range saved {
		store, err := Load(folderWith(t, "General.TXT", content))
		if err != nil {
			t.Fatalf("%s: %v", how, err)
		}
		if got, _ := store.Plain(task.Say("general.id", task.Args{"ID": 7})); got != "Номер:\n7" {
			t.Errorf("%s: got %q", how, got)
		}
		if !store.Has("general.help") {
			t.Errorf("%s: the other sections are gone", how)
		}
	}
}

func TestOverrideMayAddALessonStep(t *testing.T) {
	store, err := Load(folderWith(t, "topics/5.txt", "== lesson-ours\nЕщё один пример."))
	if err != nil {
		t.Fatal(err)
	}
	topic, _ := store.Topic("5")
	if got, _ := store.Plain(topic.Lesson[len(topic.Lesson)-1]); got != "Ещё один пример." {
		t.Errorf("the last step is %q", got)
	}
}

func TestFaultsNameTheFileAndLine(t *testing.T) {
	tests := []struct{ name, content, want string }{
		{"general.txt", "\n== id\nраз\n{{if .ID}", "general.txt:4"},
		{"general.txt", "== id\n{{shout .ID}}", `general.txt:2: function "shout" not defined`},
		{"general.txt", "\n== id\n{{.Name}}", `general.txt:2: section "id": unknown argument .Name: it is misspelt or outdated. Delete`},
		{"general.txt", "== id\n\n{{plural .ID}}", "general.txt:3"},
		{"general.txt", "== id\n<b>раз", `general.txt:1: section "id": <b> is not closed`},
		{"general.txt", "== id\n\n== edited\nраз", `general.txt:1: section "id": it has no text`},
		{"general.txt", "== id\nраз\n== id\nдва", `general.txt:3: section "id": the name is used twice`},
		{"general.txt", "== idd\nраз", `general.txt:1: section "idd": the built-in file has no such section`},
		{"general.txt", "== gone\nраз", "outdated. Delete it, or give it the name of a section in this version's lessons/text/general.txt"},
		{"general.txt", "== id\n\xcf\xf0\xe8", "general.txt:2: unreadable text; save the file as UTF-8"},
		{"general.txt", "просто текст", "general.txt:1: no section"},
		{"generall.txt", "== id\nраз", "generall.txt:1: there is no lesson file"},
	}
	for _, test := range tests {
		_, err := Load(folderWith(t, test.name, test.content))
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%q: got %v, want %s", test.content, err, test.want)
		}
	}
	if _, err := Load(filepath.Join(t.TempDir(), "absent")); err == nil {
		t.Error("a missing folder was accepted")
	}
}

func FuzzSection(f *testing.F) {
	f.Add("== a\n<b>{{.X}}</b> < 5\n## note\n== b\n{{range .Y}}{{.}}{{end}}")
	f.Add("== a\n{{define \"x\"}}{{end}}<b><i></b>")
	f.Fuzz(func(t *testing.T, source string) {
		for _, each := range Builtin().parseFile("fuzz.txt", source) {
			// A loop over a number that the author wrote may be as long as they like.
			if strings.Contains(each.source, "range") && strings.ContainsAny(each.source, "0123456789'") {
				continue
			}
			if err := each.rehearse(); err != nil && !strings.Contains(err.Error(), "fuzz.txt:") {
				t.Errorf("the fault has no place: %v", err)
			}
		}
	})
}
