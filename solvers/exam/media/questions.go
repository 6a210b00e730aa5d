package media

import (
	"egebot/solvers/exam/measure"
	"egebot/solvers/grammar"
)

var questions = grammar.Join(grammar.Synonyms(map[string]string{
	"InPalette": `[котор~] [Can [быть] (использ* | содерж* | быть) | [было] использ* | было | Can]
		[(в | у | для | при кодировании) (палитре [Thing] | [сжат~] Thing | его палитре | нем)]`,
}), measure.Name.Rules([]grammar.Rule[string]{{
	Pattern: `Earlier | в Original Medium | Original Medium`, Build: grammar.Is(first), Examples: []string{"до оптимизации"},
}}), measure.Table("MemoryAsked",
	says(`Which (Volume | Quantity) [памяти] [f:InUnit]`, "Определите объём памяти (в Кбайт)"),
	measure.Rule(measure.Fact{Role: measure.AnswerUnit}, `HowMany [целых] u:MemoryUnit [памяти]`, "Сколько Мбайт"),
), measure.Table(measure.Sentence,
	asks(size, `Which [e:Extreme] Volume [памяти] [f:InUnit] [Occupy [в памяти] | будет иметь | имеет | будет у | Can иметь] h:Holder
		[f:InUnit [Later]]
		| HowMany u:MemoryUnit [памяти] (Occupy [в памяти | на диске] | Is Volume) h:Holder | HowMany u:MemoryUnit h:Holder Occupy
		| сколько (места | памяти) [f:InUnit] Occupy h:Holder [f:InUnit]`, "Укажите размер в Мбайт файла, полученного при повторной записи"),
	measure.AsksFor(measure.Least, size, `(f:MemoryAsked
		| Which &(минимальн~ | наименьш~) Extreme (Volume [памяти] [f:InUnit] | Quantity u:MemoryUnit [памяти]))
		[видеобуфера памяти] [котор~] [Needed] [Allot] (Storing | чтобы [Can] Store) h:Holder [в памяти] [f:InUnit]`,
		"Какой минимальный объём памяти (в Кбайт) нужно зарезервировать, чтобы можно было сохранить любое изображение"),
	measure.Rule(measure.Fact{Role: measure.RoundUp}, `Write [число] минимальное целое [количество f:Counted] [достаточное Storing One]
		| Write минимальное целое подходящее число`, "В качестве ответа укажите минимальное целое количество Мбайт"),
	asks(colours, `(Which [e:Extreme] Quantity | HowMany) Hues [без учета [степени | уровня] прозрачности] InPalette [n:Name] [чтобы]
		| Which [e:Extreme] (размер | мощность) палитры
		| Which [e:Extreme] Quantity Hues [котор~] Can (содержать | иметь) (палитра [One] | One)`,
		"Какое максимальное количество цветов можно использовать в изображении", "Определите количество цветов в палитре до оптимизации"),
	asks(alphaLevels, `(Which [e:Extreme] Quantity | HowMany) [различных] (уровней | степеней) прозрачности InPalette`,
		"Какое максимальное количество уровней прозрачности может быть"),
	asks(levels, `Which [e:Extreme] Quantity Levels [[котор~] Can использ* [при кодировании One]]`,
		"Определите наибольшее количество уровней квантования"),
	asks(colourDepth, `Which [e:Extreme] ([битов~] глубин~ [кодирования] цвета [One] [в битах] | Quantity бит~ на Pixel) [InPalette]
		| (HowMany | Which e:Extreme Quantity) бит~ [Can] Allot ForPixel`, "Найдите глубину цвета"),
	asks(depth, `[с] Which [e:Extreme] Depth [в битах] [котор~] [Can быть | Can [быть] (использ* | Make) | [Was] использ*] [[в] One]
		[в битах]`, "Найдите битовую глубину кодирования"),
	asks(rate, `[с] Which [e:Extreme] Rate [f:InUnit] [[котор~ | с которой] [Was] [быть] (использ* | Make) [One]]`,
		"Определите максимальную частоту дискретизации (в кГц)"),
	asks(channels, `(Which [e:Extreme] Quantity | HowMany) каналов [записи] [[Was] [быть] использ*]`, "Определите количество каналов"),
	asks(duration, `Which [e:Extreme] Length [!Media One] [f:InUnit]
		| HowMany u:TimeUnit (длилась | длится | длился | длилось | Make | продолжалась) One
		| (Which [e:Extreme] время | [Find [приблизительно | примерно]] сколько времени) [f:InUnit] [в течение которого]
		(Make | длилась | длится) One`, "Определите приблизительно время записи (в минутах)"),
	measure.AsksFor(measure.Greatest, duration, `HowMany [полных | целых] u:TimeUnit [Medium] Can Store [Agent]`,
		"Сколько полных секунд видео удастся записать"),
	asks(wholeDuration, `Which [e:Extreme] ((общ~ | суммарн~) Length [Lot] | Length &(всех | Pack) Lot) [f:InUnit]`,
		"Найдите общую длительность всех треков в минутах"),
	asks(count, `(Which e:Extreme Quantity | Which Quantity | HowMany) {Quality} Media [f:Details]
		[[Can [быть] | было | содержится | Can содержать] (в | на) [1 | кажд~] {Quality} Pack | Can (сделать | снять) [Agent]
		| сделал~ [Agent]]
		!Can !(Fit | оказалось | было | будет | на последней)`, "Каково максимально возможное количество снимков в одном пакете"),
	measure.AsksFor(measure.Greatest, count, `(Which &(максимальн~ | наибольш~) Extreme Quantity | HowMany) [полных | целых] {Quality}
		Media [f:Details]
		([Agent] (Can | успеет) [полностью] (Store | Send) [Agent] | [Can] Fit) {Aside}
		[f:Space | за ([1] сеанс | это время) | (на | в) [This] Card | f:Within]`, "Сколько изображений удастся сохранить"),
	asks(time, `(HowMany [целых] u:TimeUnit | Which e:Extreme Quantity u:TimeUnit | (сколько времени | Which [e:Extreme] время) [f:InUnit])
		((длилась | длится | займет | заняла | занимает | будет (длиться | идти) | продлится) Sending [f:Sent] | Sending [f:Sent]
		| будет Send f:Sent
		| Needed [Agent [передающему (сообщения | данные | информацию) f:Detail]] ((для | на) Sending | чтобы Send) f:Sent
		| (уйдет | ушло) на Sending [f:Sent]) {f:Place} [f:InUnit]
		| [Find] за (сколько u:TimeUnit | какое [e:Extreme] (время [f:InUnit] | Quantity u:TimeUnit)) [Was] Send f:Sent {f:Place}`,
		"Сколько секунд длилась передача файла в город Б"),
	asks(speed, `[с] Which [e:Extreme] [должна быть] Bandwidth [в u:MemoryUnit (/ | в) (с | сек | секунду)]
		[чтобы]`,
		"Найдите минимальную скорость передачи (в бит/с)"),
	asks(header, `Which [e:Extreme] Volume [кажд~ | 1] заголовка [One] [f:InUnit]
		| HowMany u:MemoryUnit Occupy [1 | кажд~] заголовок [One]`,
		"Определите минимальный размер заголовка трека в Кбайтах"),
	asks(saved, `(HowMany u:MemoryUnit | Which Volume [памяти] [f:InUnit]) [трафика | памяти] [f:InUnit]
		(экономится | сэкономится | Can сэкономить | [Was] сэконом* | удалось сэкономить) [Agent] [таким образом]
		[(при | на) (Sending | хранении) f:Lot]`,
		"Сколько Кбайт трафика экономится таким образом при передаче 100 фотографий"),
	asks(cardsUsed, `(Which [&(минимальн~ | наименьш~) Extreme] Quantity | HowMany) Card [Agent] (Needed | использовал~ | потратил~ | [было] использовано)
		[Agent] [Storing f:Lot]`, "Какое минимальное количество карт понадобится фотографу"),
	asks(onLast, `(HowMany | Which Quantity) Media [оказалось | окажется | будет | было | (будет | было) (записано | сохранено)] на
		последней [использованной] Card [из использованных]`,
		"Сколько снимков оказалось на последней карте памяти из использованных"),
	asks(cutBy, `на (сколько | какое e:Extreme Quantity) процентов Needed (сжать | уменьшить) Thing [чтобы]`,
		"На сколько процентов необходимо сжать изображения"),
	says(`Write [только] [целое] число - (размер [One] f:InUnit | процент сжатия | [Extreme] Quantity (Hues | Media))`,
		"В ответе запишите число – процент сжатия"),
	asks(depth, `Write [только] [целое] число - [e:Extreme] Depth [в битах]`, "В ответе укажите число – глубину кодирования в битах"),
	gives(measure.RoundNearest, `Write [только] число - округленный до целого процент сжатия`,
		"Запишите число – округлённый до целого процент сжатия"),
), measure.Table("Place", says(`(по | через) Channel | f:Town`, "в город А")),
	measure.Table("Within", gives(time, `за v:Time`, "за 5 минут")),
	measure.Table("Space", gives(memory, `(на | в) [Card | диск~ | памят~] [объемом | емкостью | размером] v:Memory [Room]`,
		"на карте объёмом 2 Гбайт")),
)
