package exam

import (
	"fmt"

	"egebot/solvers/grammar"
)

// Retelling has what a student says round a task that is retold from memory: its
// number, that a file is attached, and a plea. None of it changes the task.
func Retelling[Facts any](number Number, sentence grammar.Category[Facts]) grammar.Table {
	words := grammar.Synonyms(map[string]string{
		// Opening is where a clause begins, and Closing where one ends.
		"Opening": `Start | , | : | ')'`,
		"Closing": `End | &, | &: | &')'`,
		"Please":  `пж | пжл | плиз | пожалуйста`,
		"Plea": `(реши | решите | проверь | проверьте | объясни | помоги | помогите | подскажи | не (понимаю | могу решить | сходится))
			[Please] [с | со]`,
		"Exercise":  `задани~ | задач~ | задачк~ | номер~`,
		"OwnNumber": fmt.Sprintf(`[обычн~ | типов~ | стандартн~] ([Exercise] [№] %[1]d | (%[1]d | %%%[1]d) Exercise) [[из] егэ]`, int(number)),
		"Attached":  `прикрепил | прикрепила | приложил | приложила | скинул | скинула | кинул | кинула | прикреплен~ | приложен~ | прилагается`,
		"DataFile":  `файл | файлик | таблица | таблицу | табличка | табличку | данные`,
	})
	return grammar.Join(words, sentence.Rules([]grammar.Rule[Facts]{{
		Pattern: `Start (Plea OwnNumber [Please] | (&Exercise | &(Number Exercise) | это) OwnNumber) | Opening Plea [как] [Please] Closing
			| Start [№] ` + fmt.Sprint(int(number)) + ` &: | Opening (Plea | как | [нужно | надо] узнать) &(Find | сколько)
			| Start не (получается | выходит) &(с | со)`,
		Examples:   []string{fmt.Sprintf("реши пж обычную %d", int(number)), "объясни как"},
		NearMisses: []string{"реши для 100"},
	}, {
		Pattern: `Opening (DataFile [я] (Attached | в файле | во вложении | вот | ниже) | (Attached | вот | см [.]) DataFile
			| [в] (эксель | экселе | excel)) Closing`,
		Examples:   []string{"таблица в файле", "файл прикрепила"},
		NearMisses: []string{"таблица в файле неполная"},
	}, {
		Pattern: `Opening (дано &: | (не (выходит | получается | работает) (рекурсия | код | программа | формула)
			| [у меня] (минимум | максимум | количество | сумма) не сходится
			| не знаю (какую формулу (писать | написать) | с чего начать)) Closing)`,
		Examples: []string{"не знаю, с чего начать"},
	}}))
}
