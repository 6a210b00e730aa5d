package speech

var wishes = anyPhrase.Rules([]rule{{
	Pattern:  `Give | Some`,
	Build:    weakly(wanting),
	Examples: []string{"дай", "одну"},
}, {
	Pattern:  `[This] (Problem | вопрос~) !Digits | This | по егэ | из егэ | по информатике`,
	Build:    weakly(wanting),
	Examples: []string{"эту задачу"},
}, {
	Pattern:  `подсказк~ | подсказок | подсказочк~ | намек~ | наводк~ | hint | хинт~`,
	Build:    weakly(Hint),
	Examples: []string{"подсказку", "hint"},
}, {
	Pattern: `подскажи | подскажите | подскажешь | подсказать | намекни | натолкни [на мысль]
		| (Give | еще | следующ~ | друг~) {Aside | Some | Ordinal | следующ~} (подсказк~ | подсказочк~ | намек~ | наводк~ | идею)`,
	Build:    means(Hint),
	Examples: []string{"подскажи", "дай мне ещё одну подсказку", "следующая подсказка"},
}, {
	Pattern:  `решени~ | разбор~ | объяснени~ | explain`,
	Build:    weakly(Solution),
	Examples: []string{"решение", "разбор"},
}, {
	Pattern: `Give {Aside} (решени~ | разбор~ | объяснени~ | как [This | Aside] (реша* | решить)) [по шагам]
		| (Explain | разбери | разберем | распиши) [решени~ | как (реша* | решить)] [по шагам] | по шагам`,
	Build:    means(Solution),
	Examples: []string{"покажи решение", "объясни", "разбери по шагам", "покажи как решать"},
}, {
	Pattern:  `(все | полн~ | целое) (решени~ | шаги) | весь разбор | (решени~ | разбор | все) (целиком | полностью) | [покажи] все сразу`,
	Build:    means(WholeSolution),
	Examples: []string{"всё решение", "решение целиком"},
}, {
	Pattern: `(Give | скажи | назови | говори | какой | каков | какие | просто | сразу | только) {Aside} [правильн~ | верн~ | готов~] ответ~
		| ответ какой | (сколько | What) {Aside} (будет | получится | получается | должно (быть | получиться)) [в ответе] End`,
	Build:    means(ShowAnswer),
	Examples: []string{"скажи ответ", "какой правильный ответ", "просто ответ", "сколько должно получиться"},
}, {
	Pattern:  `(реши | решите | решай) [за меня | сам] | solve | [правильн~] (ответ | ответы)`,
	Build:    weakly(ShowAnswer),
	Examples: []string{"реши за меня", "ответ"},
}, {
	Pattern:  `Program [на Python] | Python | code`,
	Build:    weakly(Code),
	Examples: []string{"код на питоне"},
}, {
	Pattern: `Give {Aside} Program [на Python] | (решени~ | реши | как [This | Aside] (решить | написать | сделать)) (на Python | Program)
		| как {Aside} запрограммировать`,
	Build:    means(Code),
	Examples: []string{"напиши программу", "как решить на питоне", "решение кодом"},
}, {
	Pattern:  `(сыгра* | поигра* | играть | играем) [с тобой | со мной] [в This игру | партию] [с | из | от | при] [Variable] | play`,
	Build:    means(Play),
	Examples: []string{"сыграем", "поиграть с тобой", "сыграем при S ="},
}, {
	Pattern: `(Give | составь | придумай | сгенерируй | задай) {Aside | Some} [нов~ | друг~ | случайн~] (Problem | пример~ на)
		| тренировк~ | Train [Problem] | практик~ | practice`,
	Build:    means(Practice),
	Examples: []string{"дай задачу", "хочу потренироваться", "придумай мне новую задачку", "порешать задачи"},
}, {
	Pattern:  `Give {Aside | Some} [Problem] n:(Digits | Ordinal) [- 21] Problem | Give {Aside | Some} Problem n:Digits [- 21]`,
	Build:    onTask(Practice),
	Examples: []string{"дай 14 задание", "хочу задачу 17"},
}, {
	Pattern:  `(Problem | пример~) &About n:ExamTask | Train n:Subject`,
	Build:    onTask(Practice),
	Examples: []string{"задачу на 14", "задачку про робота", "порешать игры"},
}, {
	Pattern: `(еще [одну | одно] | похож~ | аналогичн~ | подобн~ | так~ же | нов~ | следующ~ | друг~) (Problem | пример~)
		| еще (одну | одно | такую [же]) End | похож~ | аналогичн~ | такую же | другую | новую`,
	Build:    means(Similar),
	Examples: []string{"ещё задачу", "похожую", "следующее задание", "ещё одну"},
}, {
	Pattern:  `(Problem | уровень | What нибудь | дай | давай) (проще | попроще) | легче | полегче | (прост~ | легк~) Problem | легкую`,
	Build:    means(Easier),
	Examples: []string{"задачу попроще", "полегче", "лёгкую задачу"},
}, {
	Pattern:  `сложнее | посложнее | труднее | потруднее | (сложную | трудную) [Problem] | слишком (легко | просто | легк~) | повысь уровень`,
	Build:    means(Harder),
	Examples: []string{"посложнее", "слишком легко"},
}, {
	Pattern:  `урок~ | теори~ | конспект~ | lesson | научи [решать] | (Tell | Give) тему`,
	Build:    means(Lesson),
	Examples: []string{"урок", "теорию", "научи решать"},
}, {
	Pattern:  `Tell {Aside} (n:Subject | &(про | о | об) n:ExamTask)`,
	Build:    onTask(Lesson),
	Examples: []string{"расскажи про системы счисления", "объясни рекурсию"},
}, {
	Pattern:  `дальше | далее | дальш | продолжай | продолжи | продолжаем | продолжим | вперед | следующ~ [шаг | вопрос] | next | What дальше | пропусти*`,
	Build:    means(Next),
	Examples: []string{"дальше", "следующий шаг", "что дальше"},
}, {
	Pattern:  `еще`,
	Build:    weakly(Next),
	Examples: []string{"ещё"},
}, {
	Pattern: `(повтори | напомни | покажи | какое [было] | какой [был]) {Aside} (услови~ | вопрос) [Problem] | (повтори | напомни) Problem
		| What {Aside | надо | нужно} (найти | спрашивают | спрашивается | требуется) | условие`,
	Build:    means(Restate),
	Examples: []string{"повтори условие", "какой был вопрос", "что надо найти"},
}, {
	Pattern: `прогресс~ | статистик~ | стат~ | успех~ | (мои | мой) (результат~ | уровень) | как (у меня | мои) дела | progress
		| сколько {Aside | Problem} (решил~ | решено) [Problem]`,
	Build:    means(Progress),
	Examples: []string{"прогресс", "мои результаты", "сколько я решил задач"},
}, {
	Pattern:  `повторени~ | (повторить | повторим) [ошибки | пройденное] | работ~ над ошибками`,
	Build:    weakly(Review),
	Examples: []string{"повторим пройденное"},
}, {
	Pattern:  `домашк~ | дз | домашн~ (задани~ | работ~) | What {Aside} (задали | задано)`,
	Build:    means(Homework),
	Examples: []string{"домашка", "что нам задали"},
}, {
	Pattern: `What {Aside} (умеешь | можешь) [делать] | как (тобой | этим | ботом) пользоваться | как ты работаешь | [список | какие [есть]] команд~
		| меню | справк~ | инструкци~ | help | какие Problem {Aside} (решаешь | умеешь [решать] | знаешь)`,
	Build:    means(Help),
	Examples: []string{"что ты умеешь", "список команд", "какие задания ты решаешь"},
}, {
	Pattern:  `помощь | старт | start | начать | начнем`,
	Build:    weakly(Help),
	Examples: []string{"помощь"},
}, {
	Pattern:  `отмен~ | отмени | отменить | стоп | хватит | закрой | закрыть | сброс | сбрось | закончим | заканчиваем | выход | cancel | stop`,
	Build:    means(Cancel),
	Examples: []string{"отмена", "стоп", "закрой"},
}, {
	Pattern: `[не ,] (не (надо | нужн~ | нужен | хочу | показывай | говори | давай | подсказывай) | без) {Aside | пока}
		[подсказок | подсказк~ | ответ~ | решени~]
		| (подсказк~ | ответ~ | решени~) {Aside | пока} не (надо | нужн~ | нужен | показывай | говори)`,
	Build:    weakly(Decline),
	Examples: []string{"не надо", "не говори ответ", "без подсказок", "ответ не показывай"},
}, {
	Pattern: `[не ,] [Aside] [Give] (сам | сама) [решу | решить | попробую | попробовать | подумаю] | (подумаю | подумать | попробую) [сам | сама | еще]
		| подожди | погоди | секунду | минутку`,
	Build:    weakly(Decline),
	Examples: []string{"хочу сам", "попробую ещё", "погоди"},
}})
