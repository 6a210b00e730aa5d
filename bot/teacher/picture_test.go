package teacher

import "testing"

func TestWhichStatementsNeedAPicture(t *testing.T) {
	for statement, want := range map[string]bool{
		"На рисунке — дороги между сёлами.":                true,
		"Дороги показаны на приведённой схеме.":            true,
		"Сколько путей ведёт из А в К (см. рис.)?":         true,
		"Ниже изображён граф.":                             true,
		"Рисунок справа показывает поле Робота.":           true,
		"Функция задана выражением \uFFFC. Найдите F(5).":  true,
		"Рисунок размером 64 на 32 пикселя занимает 1 КБ.": false,
		"Изображение сжали вдвое.":                         false,
		"Сколько точек внутри нарисованной фигуры?":        false,
	} {
		if needsPicture(statement) != want {
			t.Errorf("%s: want %v", statement, want)
		}
	}
}
