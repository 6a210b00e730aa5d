package paper

import (
	"strings"
	"testing"
)

func TestAKeyIsCutOffOneStatement(t *testing.T) {
	const statement = "Сколько единиц в двоичной записи числа 77?"
	for _, each := range []struct{ tail, labels, want string }{
		{"", "14", ""},
		{" Ответ: 28", "14", "28"},
		{"\nОтвет: 19 28", "19", "19 28"},
		{"\nРешение. Переведём число.\nОтвет: 4", "14", "4"},
		{"\nОтветы: 19) 28, 20) 10 12, 21) 9", "19 20 21", "28|10 12|9"},
		{"\nОтветы\n19. 28\n20. 10 12\n21. 9", "19 20 21", "28|10 12|9"},
		{"\nКлюч\n19\t28\n20\t10 12\n21\t9", "19 20 21", "28|10 12|9"},
		{"\nТаблица ответов\n19\t20\t21\n28\t10 12\t9", "19 20 21", "28|10 12|9"},
		{"\nОтветы\n20) 10 12", "19 20", "|10 12"},
		{"\nОтветы\n13) 5\n14) 4\n15) 60", "14", "4"},
	} {
		cut, keys := CutKey(statement + each.tail)
		if got := strings.Join(MatchKeys(keys, strings.Fields(each.labels)), "|"); cut != statement || got != each.want {
			t.Errorf("%q leaves %q, with the keys %q read as %q", each.tail, cut, keys, got)
		}
	}
}
