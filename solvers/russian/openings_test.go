package russian

import (
	"regexp"
	"testing"
)

func TestOpenings(t *testing.T) {
	found := openingsOf(regexp.MustCompile(`\A(?i:(ну )?привет|\d+ же|да|ок\pL+)`))
	for text, want := range map[string]bool{
		"Привет": true, "ну привет": true, "17 же": true, "да": true, "дамба": true, "Окей": true,
		"приз": true, "пока": false, "ну": false, "1а": false, "д": false, "": false,
	} {
		if got := found.fit(text); got != want {
			t.Errorf("%q fits: %v, want %v", text, got, want)
		}
	}
}
