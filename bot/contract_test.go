package bot

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/xuri/excelize/v2"

	"egebot/solvers"
)

// TestRiddles plays the transcripts that need the stand-in solver. It is not
// parallel, so no other test meets that solver.
func TestRiddles(t *testing.T) {
	t.Cleanup(solvers.StandIn(riddles{}, recogniseRiddle))
	paths, err := filepath.Glob("testdata/riddles/*.txt")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no transcripts: %v", err)
	}
	const sentence = "Шёл дождь, и дорога за окном совсем размокла. "
	made := []txtar.File{
		{Name: "letters.txt", Data: bytes.Repeat([]byte("ABCDE"), 2<<20)},
		{Name: "story.odt", Data: odt(t, sentence)},
		{Name: "novel.odt", Data: odt(t, strings.Repeat(sentence, 300))},
		{Name: "both.zip", Data: zipped(t, "A.txt", "1 2\n", "B.txt", "3 4\n")},
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			source, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			archive := txtar.Parse(source)
			archive.Files = append(archive.Files, made...)
			playTranscript(t, archive)
		})
	}
}

func TestTheTeachersFilesShowMastery(t *testing.T) {
	t.Cleanup(solvers.StandIn(riddles{}, recogniseRiddle))
	s := newSchool(t)
	s.newClass(adminID, "11А", studentID)
	for range 5 { // two easy tasks, and three at the exam's level
		s.send(studentID, "/practice 2")
		s.send(studentID, "20")
	}
	if page := string(s.send(adminID, "/report")[0].File.Data); !strings.Contains(page, "★</small>5/5") {
		t.Error("the report has no star")
	}
	book, err := excelize.OpenReader(bytes.NewReader(s.send(adminID, "/export")[0].File.Data))
	s.must(err)
	defer book.Close()
	rows, err := book.GetRows("Темы")
	s.must(err)
	if got := strings.Join(rows[1][2:], " "); got != "5 0 0 0 0 1" {
		t.Errorf("the gradebook has %s", got)
	}
}

func odt(t *testing.T, text string) []byte {
	t.Helper()
	const space = "urn:oasis:names:tc:opendocument:xmlns:"
	return zipped(t, "mimetype", "application/vnd.oasis.opendocument.text", "content.xml",
		`<office:document-content xmlns:office="`+space+`office:1.0" xmlns:text="`+space+`text:1.0">`+
			`<office:body><office:text><text:p>`+text+`</text:p></office:text></office:body></office:document-content>`)
}

// zipped takes names and contents in turn.
func zipped(t *testing.T, files ...string) []byte {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for i := 0; i < len(files); i += 2 {
		file, err := archive.Create(files[i])
		if err == nil {
			_, err = file.Write([]byte(files[i+1]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}
