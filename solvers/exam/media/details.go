package media

import (
	"egebot/solvers/exam/measure"
	"egebot/solvers/grammar"
)

var attributes = grammar.Join(grammar.Synonyms(map[string]string{
	"With":   `с | со | в | при | до | на | с использованием | использованием | при использовании | с котор~`,
	"Frame":  `[максимальн~] (размер~ | разрешени~ | формат~)`,
	"Hues":   `{различн~ | разн~ | возможн~} (цветов [и оттенков] | цвета | цвет | цветах | (оттенк~ | градаци~) серого [цвета] | оттенк~)`,
	"Levels": `(уровень | уровн~) (квантования | дискретизации | громкости | сигнала | звука) [цифрового] [дискретного] [сигнала]`,
	"Rate":   `частот~ [дискретизации | оцифровки | сэмплирования] [звука | записи]`,
	"Depth": `[битов~] глубин~ [кодирования | квантования] [звука | звучания | записи] | разрядност~ [кодирования | квантования]
		| битност~`,
	"ColourDepth": `[битов~] глубин~ [кодирования] цвета | цветов~ глубин~`,
	"Palette":     `[цветов~] палитр~ | цветов~ систем~`,
	"FrameRate":   `частот~ [смены] кадров | кадров~ частот~`,
	"Bandwidth":   `[средн~ | постоянн~] (скорост~ [Sending [данных | информации]] | пропускн~ способност~) [[по | через | у] Channel]`,
	"Length":      `(длительност~ | продолжительност~) [звучания] | длин~ | (врем~ | времени) (записи | звучания)`,
	"Recording":   `[цифров~] (запис~ | звукозапис~) | звук~`,
}),
	// Link joins an attribute to its value.
	measure.Table("Link",
		says(`[[в] f:One | {Quality} Media | котор~ | экрана] [был~ | будет | Must] [Is | в | [f:Change] до]`, "изображения составляет",
			"понижают до"),
	),
)

// details describe a picture or a sound. Their units or names tell their roles, wherever they stand.
var details = grammar.Join(attributes, detailAmounts, measure.Table("Detail",
	gives(height, `[[With] Frame f:Link] f:Width v:Count Pixels | [With] Frame f:Link f:Width v:Count !(Pixels | Distance)
		| [With] Frame (ultra | full) hd f:Width v:Count [Pixels]`, "размером 1024 на 768 пикселей", "с разрешением 1280×720"),
	gives(width, `[с] ширин~ f:Link v:Count (Pixels | &([и] высот~)) | v:Count Pixels (в ширину | по (ширине | горизонтали))`,
		"шириной 800 пикселей"),
	gives(height, `[с] высот~ f:Link v:Count (Pixels | &([и] ширин~)) | v:Count [Pixels] (в высоту | по (высоте | вертикали))`,
		"600 точек по вертикали"),
	gives(height, `f:Inches v:Value дюйм~`, "размером 3×4 дюйма"),
	gives(density, `[[With] разрешени~ f:Link] v:Count Dots`, "с разрешением 300 ppi"),

	gives(colours, `[With] Palette f:Link [из | на | размером | содерж* | содержащ~ | (состоящ~ | состоит) из | включа*] v:Colours
		| [с | в | из | 1 из | любой из | в 1 из | с использованием] v:Colours
		| [With] (v:Hyphened | v:Count цветн~) (Palette | формат~ | режим~)
		| [с] Quantity Hues [в палитре] f:Link v:Count !Hues`,
		"с палитрой из 4096 цветов", "256 оттенков", "в 16-цветной палитре", "количество цветов в палитре равно 200"),
	gives(colours, `f:HowMany Hues [без учета [степени | уровня] прозрачности] | f:What (размер | мощность) палитры`,
		"Какое максимальное количество цветов"),
	gives(alphaLevels, `[с | 1 из] f:Many [различных] (уровень | уровн~ | степен~ | градаци~) прозрачности`, "64 уровня прозрачности"),
	gives(colourDepth, `[With] ColourDepth f:Link v:Bits [на Pixel] | [With] v:Bitness (цвет~ | ColourDepth)
		| [с] f:What ColourDepth [f:One]`,
		"глубиной цвета 22 бита", "Найдите глубину цвета"),
	measure.Rule(measure.Fact{Role: colourDepth, Trait: wholePixel}, `[With] (разрешени~ | Depth | режим~ | формат~) f:Link v:Bits на Pixel`,
		"разрешением 5 бит на пиксель"),

	gives(depth, `[With] (разрешени~ | Depth) f:Link v:Bits !(на Pixel) [на Sample] | [With] v:Bitness (разрешени~ | Depth | кодировани~)
		| [с] f:What Depth [f:One]`, "с глубиной кодирования 24 бита", "32-битным разрешением", "С какой наибольшей глубиной кодирования"),
	gives(levels, `[с] f:Many Levels`, "с 256 уровнями квантования"),
	gives(rate, `[[With] Rate f:Link] f:Frequency | [с] f:What Rate [f:One]`, "с частотой дискретизации 48 кГц", "Найдите частоту"),
	says(`[With] [формат~ [записи] | режим~] f:Channels [f:Channels] [формат~ | режим~]`, "в формате квадро (четырёхканальная запись)"),
	gives(frames, `[[With] (частот~ | FrameRate | скорост~ [съемки]) f:Link] v:Count (кадр~ PerSecond | fps)
		| FrameRate f:Link v:Count !кадр~`,
		"частотой 20 кадров в секунду", "частота кадров снижается до 20"),

	gives(duration, `[его | ее] Length !кажд~ f:Link f:Time !кажд~ | f:What Length !кажд~ !Lot [f:One]`,
		"продолжительностью 90 с", "Какова длительность записи"),
	gives(eachDuration, `Length (&кажд~ (f:Link | кажд~ из них [Is]) f:Time | [по] f:Time кажд~ | по f:Time) | f:What Length &кажд~ f:One`,
		"длительностью 3 минуты каждый"),
	gives(wholeDuration, `[их] WholeLength [Is | в] f:Time | f:What WholeLength`, "общей длительностью 40 минут"),
	gives(interval, `(каждые | каждую | каждый | раз в | с интервалом [в] | интервал между Medium [Is]) f:Time`, "каждые 10 с"),
	gives(speed, `[With] Bandwidth [котор~] [Is | в] f:Speed | [с] f:What [Must быть] Bandwidth`, "со скоростью 1 310 720 бит/с"),
	gives(measure.AnswerUnit, `в u:MemoryUnit PerSecond`, "в бит/с"),

	gives(plain, `без [использования | применения | учета] [какого либо | дополнительного | алгоритмов | методов
		| технологий] сжатия [данных]
		| в несжатом виде`, "без использования сжатия данных"),
	gives(silent, `без звука | без звуковой дорожки`, "без звука"),
	gives(headless, `(без учета | не (считая | учитывая)) [размер~ | объем~] Header [Medium] | без заголовк~`,
		"без учёта размера заголовка файла"),
	gives(live, `в [режиме] реальном времени | в режиме реального времени | аудиопоток~ | видеопоток~ | потоков~ (аудио | видео)`,
		"в реальном времени"),
))

type amounts = grammar.Category[measure.Amount]

// flattened reads an amount as a power that has lost its shape.
func flattened(pattern string, example string) grammar.Rule[measure.Amount] {
	return grammar.Rule[measure.Amount]{Pattern: pattern, Examples: []string{example}, Build: func(p grammar.Parts) (measure.Amount, error) {
		amount, ok := measure.Unflattened(measure.Value.Of(p, "v"))
		if !ok {
			return amount, grammar.ErrNoSense
		}
		return amount, nil
	}}
}

// counted reads a count of units, each of which is so many of another.
func counted(times int64, unit measure.Unit, pattern string, examples ...string) grammar.Rule[measure.Amount] {
	return grammar.Rule[measure.Amount]{Pattern: pattern, Examples: examples, Build: func(p grammar.Parts) (measure.Amount, error) {
		return measure.Whole(measure.Value.Of(p, "v").Num, unit).Scaled(times, 1)
	}}
}

func channelCount(n int64, pattern, example string) grammar.Rule[measure.Facts] {
	return measure.Rule(measure.Fact{Role: channels, Amount: measure.Whole(n, "")}, pattern, example)
}

var detailAmounts = grammar.Join(
	grammar.Synonyms(map[string]string{
		"Distance":    `дюйм~ | см | мм | м | километр~ | сантиметр~ | метр~`,
		"Dots":        `dpi | ppi | Pixels на дюйм`,
		"Sample":      `[кажд~ | 1] (отсчет~ | измерени~ | значени~ | сигнал~ | сэмпл~)`,
		"WholeLength": `(общ~ | суммарн~) Length [!Files Lot] | Length &(всех | {Quality} Pack) !Files Lot`,
	}),
	measure.Table("Width", gives(width, `v:Count ('*' | х | на)`, "1024 на")),
	measure.Table("Inches", measure.Rule(measure.Fact{Role: width, Trait: inInches}, `[размер~ f:Link] v:Value ('*' | х | на)`, "3 на")),
	amounts("Colours").Rules([]grammar.Rule[measure.Amount]{
		counted(1, "", `[не более [чем] | до] v:Count Hues`, "2²⁴ цветов"),
		flattened(`[не более [чем] | до] v:Value Hues`, "224 цветов"),
	}),
	amounts("Hyphened").Rules([]grammar.Rule[measure.Amount]{counted(1, "", `v:Count Tight [-] цветн~`, "16-цветное")}),
	amounts("Lasting").Rules([]grammar.Rule[measure.Amount]{
		counted(1, measure.Second, `v:Count Tight [-] секундн~`, "30-секундный"),
		counted(1, measure.Minute, `v:Count Tight [-] минутн~`, "5-минутная"),
	}),
	amounts("Bits").Rules([]grammar.Rule[measure.Amount]{
		counted(1, measure.Bit, `v:Count бит~ !PerSecond`, "24 бита"), counted(8, measure.Bit, `v:Count байт~ !PerSecond`, "3 байтами"),
	}),
	amounts("Bitness").Rules([]grammar.Rule[measure.Amount]{counted(1, measure.Bit, `v:Count (битн~ | битов~ | разрядн~)`, "16-битным")}),
	amounts("Flat").Rules([]grammar.Rule[measure.Amount]{flattened(`&Number v:Value`, "223")}),
	measure.Table("Speed", says(`v:Flat &(бит~ | байт~) u:MemoryUnit PerSecond`, "223 бит/с")),
	measure.Table("Channels",
		channelCount(1, `(моно | одноканальн~ | монофоническ~) [Recording] | моноформат~ | монорежим~ | монозапис~ | моноаудиофайл~`, "моно"),
		channelCount(2, `(стерео | двухканальн~ | стереофоническ~) [Recording] | стереоформат~ | стереорежим~ | стереозапис~ | стереозвук~
			| стереоаудиофайл~`, "стерео"),
		channelCount(4, `(квадро | четырехканальн~ | квадрофоническ~) [Recording] | квадроформат~`, "квадро"),
		channelCount(6, `шестиканальн~ [Recording]`, "шестиканальная запись"),
		channelCount(8, `восьмиканальн~ [Recording]`, "восьмиканальная запись"),
		gives(channels, `v:Count канальн~ [Recording] | Quantity каналов [Is] v:Count
			| !(по | через) f:Many канал~ !(связи | передачи) [записи]`,
			"6-канальном", "число каналов равно 2", "сколько каналов"),
	),
)
