package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fogleman/gg"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"

	api "egebot/bot/telegram/telegramtest"
)

// heavyLesson is a game with two thousand moves from each position, and all the help with it.
func heavyLesson(number int) []string {
	return []string{
		fmt.Sprintf("Петя и Ваня ходят по очереди, начинает Петя. За ход можно добавить в кучу от 1 до 1999 камней. "+
			"Игра заканчивается, когда в куче не менее %d камней. Побеждает сделавший последний ход. Вначале в куче S камней. "+
			"Найдите минимальное S, при котором Петя не может выиграть первым ходом, но выигрывает вторым при любой игре Вани.", 9000+number),
		"/hint", "/hint", "/hint", "/explain", heaviestTask(number),
	}
}

func photoOf(b *testing.B, text string) []byte {
	b.Helper()
	font, err := opentype.Parse(goregular.TTF)
	if err != nil {
		b.Fatal(err)
	}
	face, err := opentype.NewFace(font, &opentype.FaceOptions{Size: 28, DPI: 72})
	if err != nil {
		b.Fatal(err)
	}
	page := gg.NewContext(1280, 720)
	page.SetRGB(1, 1, 1)
	page.Clear()
	page.SetRGB(0, 0, 0)
	page.SetFontFace(face)
	page.DrawStringWrapped(text, 40, 40, 0, 0, 1200, 1.8, gg.AlignLeft)
	var encoded bytes.Buffer
	if err := page.EncodePNG(&encoded); err != nil {
		b.Fatal(err)
	}
	return encoded.Bytes()
}

// BenchmarkBystander times other students' answers, from the update to the send,
// while twelve users ask for the heaviest help and thirty send photos, all at once
// and again every second. A student comes four times a second, with /help, a game
// or a small table in turn.
func BenchmarkBystander(b *testing.B) {
	if _, err := exec.LookPath("tesseract"); err != nil {
		b.Skip("photos need Tesseract")
	}
	s := newSite(b)
	s.start("serve", "PATH="+os.Getenv("PATH"))
	s.Say(99, ordinaryTask(0))
	s.Texts(99, 1)
	attach := func(name string, data []byte) api.Object {
		file := s.Document(name, data)
		file["file_size"] = len(data)
		return file
	}
	photo := attach("", photoOf(b, strings.TrimPrefix(ordinaryTask(0), "/solve ")))
	table := attach("17.txt", []byte(strings.Repeat("4\n5\n", 2000)))
	crowd := func(round int) {
		for user := range 12 {
			s.Say(int64(1+user), heavyLesson(12*round+user)...)
		}
		for user := range int64(30) {
			s.Push("message", api.Message(20+user, api.Object{"photo": []api.Object{photo}}))
		}
	}

	var waits []time.Duration
	for number := 0; b.Loop(); number++ {
		if number%4 == 0 {
			crowd(number / 4)
		}
		each := []struct {
			sent api.Object
			want string
		}{
			{api.Object{"text": "/help"}, "/hint"},
			{api.Object{"text": ordinaryTask(number)}, fmt.Sprint(50 + number)},
			{api.Object{"document": table, "caption": "/solve В файле содержится последовательность целых чисел. " +
				"Определите количество пар соседних элементов, в которых хотя бы одно число делится на 5, " +
				"затем максимальную из сумм элементов таких пар."}, "3999 9"},
		}[number%3]
		student, began := int64(100+number), time.Now()
		s.Push("message", api.Message(student, each.sent))
		reply := s.Texts(student, 1)[0]
		waits = append(waits, time.Since(began))
		if !strings.Contains(reply, each.want) {
			b.Fatalf("no %q in %q", each.want, reply)
		}
		time.Sleep(250*time.Millisecond - time.Since(began))
	}
	slices.Sort(waits)
	b.ReportMetric(waits[len(waits)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(waits[len(waits)-1].Seconds()*1000, "max-ms")
	if reply := s.Texts(20, 1)[0]; !strings.Contains(reply, "101") {
		b.Fatalf("the photo was not read: %q", reply)
	}
}
