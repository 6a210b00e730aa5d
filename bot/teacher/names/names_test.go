package names

import (
	"slices"
	"strings"
	"testing"
)

func TestAListIsReadHoweverItWasPasted(t *testing.T) {
	want := []string{"Орлова Анна", "Ким Олег"}
	for _, text := range []string{
		"Орлова Анна\nКим Олег",
		"Список 11А класса\r\n\r\n№\tФ.И.О.\r\n1\tОрлова\tАнна\t03.04.2009\r\n2\tКим\tОлег\tkim@example.org\r\n",
		"1. Орлова Анна 2) Ким Олег",
		"Орлова Анна, Ким Олег",
		"Фамилия;Имя\nОрлова;Анна\nКим;Олег",
		"• Орлова, Анна\n• Ким, Олег",
		"1.Орлова Анна,\n2.Ким Олег;",
	} {
		if got := Split(text); !slices.Equal(got, want) {
			t.Errorf("%q gives %q", text, got)
		}
	}
}

func TestPeopleAreSortedBySurname(t *testing.T) {
	want := strings.Split("Полина Агеева|Ёлкин Яков|Ефимов А. Б.|Олег Ким|Ким Юлия|Лев Орлов|Орлова Анна Ивановна|Саша|Азамат Юсупов", "|")
	got := slices.Clone(want)
	slices.Reverse(got)
	want[3], want[4] = want[4], want[3] // namesakes go by the name as written
	if Sort(got, func(name string) string { return name }); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestLookAlike(t *testing.T) {
	for other, want := range map[string]bool{"11A": true, "11 а": true, "11-«a»": true, "11Б": false, "1А": false} {
		if LookAlike("11А", other) != want {
			t.Errorf("%q: want %t", other, want)
		}
	}
}
