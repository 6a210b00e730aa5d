package speech

import (
	"strconv"

	"egebot/solvers/grammar"
)

const (
	// examTask is a task's number with a word that shows it to be one; subject is a task by its name.
	examTask grammar.Category[int64] = "ExamTask"
	subject  grammar.Category[int64] = "Subject"
	lastTask                         = 27
)

func isTask(number int64) bool { return number >= 1 && number <= lastTask }

func numbered(p grammar.Parts) (int64, error) {
	if !isTask(p.Number("n")) {
		return 0, grammar.ErrNoSense
	}
	return p.Number("n"), nil
}

// onTask builds a phrase about the task that is captured as n.
func onTask(intent Intent) func(grammar.Parts) (phrase, error) {
	return func(p grammar.Parts) (phrase, error) {
		n, err := numbered(p)
		return phrase{Said: Said{Intent: intent, Task: strconv.FormatInt(n, 10)}, Weak: intent == Question}, err
	}
}

var named = grammar.Means[int64]

var tasks = grammar.Join(
	grammar.Synonyms(map[string]string{
		"About":   `на | по | к | ко | для | про | из | о | об | с | со | в`,
		"Heading": `Problem | вопрос~ | тип~ | тем~ | пункт~ | №`,
	}),
	subject.Rules([]grammar.Rule[int64]{
		named(1, `граф~ | схем~ дорог`, "графы"),
		named(2, `таблиц~ истинности`, "таблицы истинности"),
		named(3, `баз~ данных`, "базам данных"),
		named(4, `[услови~] фано | кодировани~`, "условие Фано"),
		named(6, `черепах~ | черепашк~`, "черепаху"),
		named(8, `комбинаторик~`, "комбинаторике"),
		named(9, `эксел~ | excel | электронн~ таблиц~`, "эксель"),
		named(13, `(ip | айпи) [адрес~] | сет~ | маск~`, "ip-адреса"),
		named(14, `систем~ счисления | сс`, "системам счисления"),
		named(15, `логик~ | отрезк~`, "логику"),
		named(16, `рекурси~`, "рекурсию"),
		named(17, `последовательност~`, "последовательности"),
		named(18, `робот~`, "робота"),
		named(19, `игр~ [с камнями] | теори~ игр | камн~ | камушк~ | куч~ [камней]`, "теорию игр"),
		named(22, `процесс~`, "процессы"),
		named(23, `(числ~ | количеств~) программ`, "количество программ"),
		named(24, `строк~`, "строки"),
		named(25, `делител~`, "делители"),
		named(26, `сортировк~`, "сортировку"),
		named(27, `кластер~ | кластеризаци~`, "кластеры"),
	}),
	examTask.Rules([]grammar.Rule[int64]{{
		Pattern:    `[About] Heading [Heading] n:Digits [- 21] [[из] егэ]`,
		Build:      numbered,
		Examples:   []string{"задание 14", "по заданию номер 5", "к вопросу 20", "задачи 19-21", "№ 8 из егэ"},
		NearMisses: []string{"задание 28"},
	}, {
		Pattern:  `[About] n:(Digits | Ordinal) [- 21 | [-] (му | го | ое | е)] Heading [[из] егэ]`,
		Build:    numbered,
		Examples: []string{"14 задание", "по 17-му номеру", "второй вопрос"},
	}, {
		Pattern:  `(на | по | к | ко | для | про) n:(Number | Ordinal) [- 21]`,
		Build:    numbered,
		Examples: []string{"на 14", "к двадцатому", "по 19-21"},
	}, {
		Pattern:  `n:Digits Tight (е | ое | й | го) | n:Ordinal End`,
		Build:    numbered,
		Examples: []string{"14е", "семнадцатое"},
	}, {
		Pattern:  `(на | по | про | о | об | для) [тем~] n:Subject`,
		Build:    numbered,
		Examples: []string{"на системы счисления", "по теме рекурсия"},
	}}),
	anyPhrase.Rules([]rule{{
		Pattern:  `[перейдем | перейти | переходим | вернись | вернемся | вернуться] n:ExamTask`,
		Build:    onTask(Question),
		Examples: []string{"вопрос 20", "перейдём к 21", "на 14"},
	}}),
)
