package layout

import "testing"

func TestALetterInDoubtIsToldByItsExplanation(t *testing.T) {
	got := mend([]Line{{Text: "Назад ⟦w?⟧ (где n – число), Назад ⟦15?⟧ (где n – число)"}})[0].Text
	if want := "Назад n (где n – число), Назад ⟦15?⟧ (где n – число)"; got != want {
		t.Errorf("got %s", got)
	}
}
