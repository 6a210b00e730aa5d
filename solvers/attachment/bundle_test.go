package attachment

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"

	"egebot/solvers/task"
)

func TestTaskNumber(t *testing.T) {
	for name, want := range map[string]int{
		"3.ods": 3, "demo_2027_9.xlsx": 9, "27_A.txt": 27, "17-345.txt": 17, "Вариант 3 задание 17.txt": 17, "v2_22.xls": 22,
		"Задание 18/поле.xls": 18, "12.03.2027 24.txt": 24, "4 вариант/файл.txt": 0, "data (1).txt": 0, "28.txt": 0, "song.mp3": 0,
	} {
		if got := TaskNumber(name); got != want {
			t.Errorf("%s: got %d, want %d", name, got, want)
		}
	}
}

func TestUnpackFor(t *testing.T) {
	const inDOS = "\x87\xa0\xa4\xa0\xad\xa8\xa5 17.txt"
	for want, names := range map[string][]string{
		"Задание 17.txt":    {"9.xls", inDOS, "__MACOSX/._17.txt", "17/"},
		"17_A.txt 17_B.txt": {`файлы\17_B.txt`, `файлы\17_A.txt`, "22_17.xls"},
		"2_17.txt":          {"2_17.txt", "2_18.xls"},
		"a/17.txt b/17.txt": {"a/17.txt", "b/17.txt"},
		"data.txt note.txt": {"1/data.txt", "1/note.txt"},
		"5.txt":             {"5.txt"},
		"":                  {"18.xls", "ответы.txt"},
	} {
		var parts, got []string
		for _, name := range names {
			if strings.HasSuffix(name, "/") {
				parts = append(parts, name, "")
			} else {
				parts = append(parts, name, "1 2")
			}
		}
		files, err := UnpackFor(17, []task.File{{Data: zipped(t, parts...)}})
		for _, file := range files {
			if got = append(got, file.Name); string(file.Data) != "1 2" {
				t.Errorf("%s holds %q", file.Name, file.Data)
			}
		}
		if err != nil || strings.Join(got, " ") != want {
			t.Errorf("%q: got %q, %v", names, got, err)
		}
	}
}

func TestOfficeFilesAreNotUnpacked(t *testing.T) {
	given := []task.File{{Data: odsFile(t, odsContent)}, {Data: excelFile(t)}, {Data: []byte("1")}}
	if files, err := Unpack(given); err != nil || len(files) != len(given) {
		t.Errorf("%d files, %v", len(files), err)
	}
}

func TestZipsThatAreRefused(t *testing.T) {
	claiming := func(size uint64) []byte {
		var out bytes.Buffer
		writer := zip.NewWriter(&out)
		if _, err := writer.CreateRaw(&zip.FileHeader{Name: "17.txt", UncompressedSize64: size}); err != nil || writer.Close() != nil {
			t.Fatal(err)
		}
		return out.Bytes()
	}
	// At the limit the file is opened, and found to be shorter than it claims.
	for want, data := range map[string][]byte{"damaged": claiming(maxBundle), "unpacks-too-big": claiming(maxBundle + 1)} {
		if _, err := Unpack([]task.File{{Data: data}}); refusalKey(t, err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
