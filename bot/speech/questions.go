package speech

import "egebot/solvers/grammar"

// term keeps the words asked about as they were typed: the glossary knows their forms.
func term(p grammar.Parts) (phrase, error) {
	return phrase{Said: Said{Intent: Define, Value: p.Raw("term")}}, nil
}

var questions = grammar.Join(
	grammar.Synonyms(map[string]string{
		"Term": `TermPart [TermPart [TermPart [TermPart [TermPart]]]]`,
		"Fits": `подходит | подходят | подойдет | подошл~ | подошел | годится | катит | работает | верн~ | правильн~
			| ответ | засчитал~`,
		"Given": `[ответ | значение | числ~ | взять | брать | будет] [Variable | Letter]`,
	}),
	termPart.Custom(readTermPart),
	anyPhrase.Rules([]rule{{
		Pattern: `WhyWord {Aside} [не [Fits | может быть] | нельзя | Wrong | именно | Fits | получ* | при] {Aside} 
			Given v:Value [{Aside} ([не] Fits | нельзя | Wrong) [ответ]]`,
		Build: withValue(Why),
		Examples: []string{
			"почему не 21", "почему 21 не подходит", "почему не подходит S = 15", "почему ответ 20", "поч не wzyx",
		},
		NearMisses: []string{"почему нет"},
	}, {
		Pattern: `[What [будет | получится | выйдет | происходит | произойдет]] (если | при | когда) {Aside | в куче
			| в начале | было | начать с} Given v:Value
			[камн~ | камень] [[то] What [будет | получится]]`,
		Build:    withValue(Why),
		Examples: []string{"если S = 15", "что будет при s=12", "если взять 7", "если в куче 15 камней"},
	}, {
		Pattern: `(чем (плох~ | не Fits) | What не так с | как насчет | What насчет | разве не | вдруг | Fits ли
			| разбери (случай | значение)) Given v:Value`,
		Build:    withValue(Why),
		Examples: []string{"чем плохо 21", "что не так с 21", "как насчёт S = 9", "разве не 18"},
	}, {
		Pattern: `Given v:Numbers {Aside} ((WhyWord | чем) (не Fits | Wrong | нет | плох~)
			| [же | тоже | разве не] (подходит | подойдет | годится))`,
		Build:    withValue(Why),
		Examples: []string{"21 почему не подходит", "21 же подходит"},
	}, {
		Pattern:  `(допустим | предположим | возьмем) [что] Given v:Numbers | [What] Given v:Numbers {Aside} (нельзя | не Fits) ?`,
		Build:    withValue(Why),
		Examples: []string{"допустим S = 6", "чё 25 нельзя?"},
	}, {
		Pattern:  `не (Follow | знаю) (слово | термин | слова) term:Term`,
		Build:    term,
		Examples: []string{"не понимаю слово кандидат"},
	}, {
		Pattern:  `(ты | бот) {Aside} точно [правильно | верно] (решил | посчитал | понял)`,
		Build:    means(Doubt),
		Examples: []string{"ты точно правильно решил"},
	}, {
		Pattern:  `сколько {Aside | есть | осталось | дается} попыток | можно {Aside} (ошибиться | ошибаться)`,
		Build:    means(AnswerForm),
		Examples: []string{"сколько у меня попыток"},
	}, {
		Pattern:  `Start а [Variable] v:Numbers ? | (разбери | посмотри | рассмотри | проанализируй) Variable v:Value`,
		Build:    withValue(Why),
		Examples: []string{"а 21?", "разбери S = 15"},
	}, {
		Pattern:  `[ответ] не v:Numbers {Aside} (случайно | случаем | разве)`,
		Build:    withValue(Why),
		Examples: []string{"ответ не 20 случайно"},
	}, {
		Pattern:  `Start а (если | вдруг | разве | при) | разве | WhyWord {Aside} (если | при)`,
		Build:    weakly(supposing),
		Examples: []string{"а если", "разве"},
	}, {
		Pattern: `(зачем {Aside} (нужен | нужн~) | для чего [нужен | нужн~] | чем отлича*
			| (в чем | какая) разница между) term:Term`,
		Build:    term,
		Examples: []string{"зачем нужна числовая прямая", "чем отличается W1 от W2"},
	}, {
		Pattern: `кто {Aside | %1} (ходит | начинает) [%1] | какие {Aside | есть} (ходы | правила | команды у исполнителя)
			| когда {Aside | игра} (заканчивается | кончается) | What от меня (хотят | требуется | надо | нужно)
			| как ты понял
			| как~ {Aside} (задание | номер) End`,
		Build:    means(Restate),
		Examples: []string{"кто первый ходит", "какие тут ходы", "что от меня хотят"},
	}, {
		Pattern: `сколько {Aside} (балл~ | заданий | времени | длится) [дают | дается] [за This Problem]
			| когда (егэ | экзамен) | (на | в) [реальном | настоящем] (егэ | экзамене)
			(можно | будет | есть | бывает) | (есть | будет | бывает | можно [Python]) на [реальном | настоящем] (егэ
			| экзамене)`,
		Build:    means(Exam),
		Examples: []string{"сколько баллов дают", "когда егэ", "будет на экзамене"},
	}, {
		Pattern: `What {Aside | обо мне | про меня} (хранишь | сохраняешь | знаешь обо мне)
			| (кто | учитель) {Aside} (видит | увидит)`,
		Build:    means(Privacy),
		Examples: []string{"что ты хранишь", "учитель увидит"},
	}, {
		Pattern:  `откуда {Aside} [взял~ | взялся | взялось | взялась | берется | получ*] {Aside} [числ~] v:Numbers`,
		Build:    means(Confused),
		Examples: []string{"откуда взялось 17"},
	}, {
		Pattern: `(What {Aside} (так~ | значит | значат | означает | означают | обозначает | за | делает)
			| кто так~) {Aside} [слово | термин | функция] term:Term`,
		Build: term,
		Examples: []string{
			"что такое выигрышная позиция", "чё значит W1", "что за L2", "что делает функция any", "что означает →",
		},
	}, {
		Pattern: `(как (понять | понимать) | What (называют | называется) | определение | Tell термин
			| значение слова) term:Term`,
		Build:    term,
		Examples: []string{"как понять неудачный ход", "определение маски сети"},
	}, {
		Pattern:    `Start [а] !Aside !What term:Term (это What [такое] | это как | What (это [такое] | такое | значит)) End`,
		Build:      term,
		Examples:   []string{"маска это что", "а W2 что значит"},
		NearMisses: []string{"а это что такое"},
	}, {
		Pattern: `(не | ни) [очень | особо | совсем | до конца | могу] Follow | непонятн~ | непон | непонял~ | неясно
			| не дошло`,
		Build:    means(Confused),
		Examples: []string{"не понял", "не очень понятно", "не могу понять", "непонятно", "не врубаюсь"},
	}, {
		Pattern: `(ничего | ниче | ничо | нифига | ни фига | нихрена | ни черта) не Follow | запутал~ | запутался
			| запуталась | туплю
			| [слишком] (сложно | сложновато | трудно) [для меня] | медленнее | помедленнее | еще разок`,
		Build:    means(Confused),
		Examples: []string{"ничего не понятно", "запуталась"},
	}, {
		Pattern: `(Tell | скажи | можно | можешь) {Aside} (Simply | еще раз | заново) | Simply Tell
			| (приведи | покажи) пример | например`,
		Build:    means(Confused),
		Examples: []string{"объясни попроще", "можно на пальцах", "объясни ещё раз", "приведи пример"},
	}, {
		Pattern: `WhyWord | зачем | откуда | в смысле | всмысле | как так | (как это | это как)
			| What это [значит | такое] | в чем (моя ошибка | ошибка)`,
		Build:    means(Confused),
		Examples: []string{"почему", "в смысле", "это как", "что это значит", "в чём ошибка"},
	}, {
		Pattern: `где {Aside} [моя] (ошибка | ошибся | ошиблась) | What {Aside} [делаю] не так
			| WhyWord [не Fits | Wrong | нет | так]`,
		Build:    means(Confused),
		Examples: []string{"где я ошибся", "что не так", "почему неверно"},
	}, {
		Pattern:  `What | как | Simply | еще раз | повтори | пример`,
		Build:    weakly(Confused),
		Examples: []string{"чего", "попроще"},
	}, {
		Pattern: `не знаю | незнаю | хз | без понятия | понятия не имею | (нет | никаких) идей | идей нет | застрял~
			| в тупике | сдаюсь
			| не (получается | получилось | выходит | вышло | сходится | умею | могу [решить] | решается | справляюсь
			| помню) | забыл~`,
		Build:    means(Stuck),
		Examples: []string{"не знаю", "хз", "застрял", "не получается", "сдаюсь"},
	}, {
		Pattern: `как {Aside | This} (реша* | решить | делать | делается | сделать | начать | быть | найти | считать
			| посчитать) [This] [Problem]
			| с чего {Aside} (начать | начинать) | как {Aside} (подступиться | рассуждать)
			| What {Aside} (делать | надо делать | нужно делать | дальше делать)`,
		Build:    means(Stuck),
		Examples: []string{"как это решать", "как решить эту задачу", "с чего начать", "что тут делать"},
	}, {
		Pattern:  `помоги | помогите | поможешь | помочь | хелп | хэлп | спаси | выручай | (нужна | прошу) помощ~`,
		Build:    means(Stuck),
		Examples: []string{"помоги", "нужна помощь"},
	}, {
		Pattern: `(как | куда | в каком (виде | формате | порядке)) {Aside | надо | нужно} (писать | написать
			| записать | записывать | вводить
			| ввести | отправить | отвечать | ответить) [ответ~] | формат ответа | {Perhaps} Number или Number End
			| What (писать | записать | записывать) в ответ~`,
		Build:    means(AnswerForm),
		Examples: []string{"как записать ответ", "в каком виде писать", "что писать в ответе"},
	}, {
		Pattern: `[мой | моя | в моем | в моей] Program {Aside} (не (работает | запускается | сходится) | падает
			| виснет | зависает | врет
			| (выдает | выводит | дает | печатает) (Wrong | другое | ошибку | Numbers а не Numbers))
			 | (ошибк~ | баг~) в [моем | моей] Program
			| What не так (с | в) [моим | моей | моем] Program`,
		Build:    means(Debug),
		Examples: []string{"моя программа не работает", "код выдаёт не то", "ошибку в моём коде"},
	}, {
		Pattern: `(проверь | проверить | проверишь | запусти | посмотри | отладь) [мой | мою] Program
			| (найди | найти) [мою] ошибку
			| промежуточн~ (значени~ | результат~) | тестов~ (пример~ | данные) | маленьк~ (пример~ | тест~)`,
		Build:    means(Debug),
		Examples: []string{"проверь мой код", "найди ошибку", "промежуточные значения", "маленький пример"},
	}, {
		Pattern: `(ты | бот) {Aside} (ошибся | ошибаешься | ошибается | не прав | неправ | врешь | врет
			| Wrong (понял | решил | посчитал))
			| у тебя {Aside} (ошибка | Wrong [ответ]) | (тут | здесь) ошибка | [твой] ответ Wrong | Wrong ответ 
			| не согласен | не согласна | (ты | бот) (пишешь | говоришь | пишет) Wrong | {Aside} (уверен | уверена)
			| должно быть Value`,
		Build:    means(Doubt),
		Examples: []string{"ты ошибся", "у тебя ошибка", "твой ответ неправильный", "ты неправильно понял"},
	}, {
		Pattern: `(в (ответах | ключах | ключе | сборнике | учебнике | книге | книжке) | на сайте
			| (в | на) (решу егэ | решуегэ | фипи | кегэ) | у (учителя | полякова) | учитель (сказал | говорит))
			{Aside | ответ | написано | стоит} (друг~ | по другому | иначе | не так | Value)`,
		Build:    means(Doubt),
		Examples: []string{"в ответах 21", "на сайте другой", "в сборнике ответ 18"},
	}}),
)

const termPart grammar.Category[string] = "TermPart"

// readTermPart takes any token but punctuation: a term may be «W1» or a sign.
func readTermPart(text *grammar.Text, at int) []grammar.Match[string] {
	token := text.Tokens[at]
	if token.Punctuation() {
		return nil
	}
	return []grammar.Match[string]{{End: token.End}}
}
