package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

func ordinaryTask(number int) string {
	return fmt.Sprintf("/solve Петя и Ваня ходят по очереди, начинает Петя. За ход можно добавить в кучу 1 камень "+
		"или удвоить кучу. Игра заканчивается, когда в куче не менее %d камней. Побеждает сделавший последний ход. "+
		"Вначале в куче S камней. Найдите минимальное S, при котором Ваня выигрывает первым ходом при любой игре Пети.", 101+2*number)
}

// heaviestTask is searched until the limit on work is reached.
func heaviestTask(number int) string {
	return fmt.Sprintf("/solve Петя и Ваня ходят по очереди, начинает Петя. Есть две кучи камней. За ход можно добавить в одну из куч "+
		"от 1 до 400 камней или удвоить одну из куч. Игра заканчивается, когда в сумме в кучах не менее %d камней. "+
		"Побеждает сделавший последний ход. Вначале в первой куче 7 камней, во второй S камней, 1 ≤ S ≤ 80000. "+
		"Найдите минимальное S, при котором Ваня побеждает первым или вторым ходом при любых ходах Пети, "+
		"но не может гарантированно выиграть первым ходом.", 90000+number)
}

// BenchmarkFlood times other students' answers, from the update to the send, while
// some users keep the real program busy. Rate limits are off, so all of a flood is taken.
func BenchmarkFlood(b *testing.B) {
	for _, flooders := range []int64{0, 1, 4} {
		b.Run(fmt.Sprint("flooders=", flooders), func(b *testing.B) {
			s := newSite(b)
			s.start("serve")
			for number := range 200 {
				for user := range flooders {
					s.Say(1+user, heaviestTask(number*int(flooders)+int(user)))
				}
			}
			s.Say(100, ordinaryTask(0))
			s.Texts(100, 1)
			if flooders > 0 && !strings.Contains(s.Texts(1, 1)[0], "Перебор") {
				b.Fatalf("the flood is not heavy: %s", s.Texts(1, 1)[0])
			}
			var waits []time.Duration
			for number := 1; b.Loop(); number++ {
				student, began := int64(100+number), time.Now()
				s.Say(student, ordinaryTask(number))
				reply := s.Texts(student, 1)[0]
				waits = append(waits, time.Since(began))
				if !strings.Contains(reply, fmt.Sprint(50+number)) {
					b.Fatalf("no answer in %q", reply)
				}
			}
			slices.Sort(waits)
			b.ReportMetric(waits[len(waits)/2].Seconds()*1000, "p50-ms")
			b.ReportMetric(waits[len(waits)*99/100].Seconds()*1000, "p99-ms")
		})
	}
}
