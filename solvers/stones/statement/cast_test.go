package statement

import "testing"

func TestNamesAndThings(t *testing.T) {
	const question = " Найдите наименьшее S, при котором "
	whole := func(s Statement) string {
		return s.Cast.Players[0].Nom + " " + s.Cast.Players[1].Gen + " " + describe(s)
	}
	check(t, "…", whole, []wordings{
		{"Жан-Поль Мышонка +2 *3; total>=70; S; V1 least", []string{
			"Жан-Поль и Мышонок играют, начинает Жан-Поль. Ходы +2, *3, до 70." + question + "Мышонок выигрывает первым ходом при любой игре Жан-Поля.",
		}},
		{"Рома Глеба +2 *3; total>=70; S; V1 least", []string{
			"Перед Ромой и Глебом куча пуговиц, начинает Рома. Можно добавить 2 пуговицы или утроить число пуговиц, до 70." + question + "Глеб выигрывает первым ходом при любой игре Ромы.",
		}},
		{"Петя Вани +2 *3; total>=70; S; V1 least", []string{
			"Сначала ракушек S. Можно добавить 2 ракушки или утроить кучу. Выигрывает тот, кто получит не менее 70 ракушек." + firstQuestion,
		}},
		{refused, []string{
			"Сначала ракушек S. Можно добавить 2 жемчужины или утроить кучу, до 70 ракушек." + firstQuestion,
			"Можно добавить в кучу 50 процентов или утроить число процентов, до 70." + firstQuestion,
		}},
	})
}
