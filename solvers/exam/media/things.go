package media

import (
	"egebot/solvers/exam/measure"
	"egebot/solvers/grammar"
)

// Short names keep the tables readable.
var (
	gives = measure.Gives
	asks  = measure.Asks
	says  = measure.Says
)

var rules = grammar.Join(
	measure.Rules, words, things, details, detailAmounts, stories, codings, compressions, sizes, transfers, cards,
	factors, changes, questions,
)

var words = grammar.Synonyms(map[string]string{
	"Medium": `изображени~ | фотографи~ | фото | снимок | снимк~ | фотоснимок | фотоснимк~ | картинк~ | картинок | рисунок | рисунк~
		| кадр~ | скриншот~ | скан~ | документ~ | страниц~ | иллюстраци~ | файл~ | фрагмент~ | запис~ | звукозапис~ | аудиозапис~
		| аудиофайл~ | аудио | аудиосообщени~ | сообщени~ | трек~ | песн~ | песен | композици~ | звук~ | дорожк~ | аудиодорожк~
		| подкаст~ | лекци~ | интервью | видео | видеозапис~ | видеоролик~ | видеофайл~ | ролик~ | фильм~ | мультфильм~`,
	"Media": `изображений | фотографий | снимков | фотоснимков | картинок | рисунков | кадров | скриншотов | сканов | документов | страниц
		| иллюстраций | файлов | фрагментов | записей | аудиозаписей | аудиофайлов | сообщений | треков | песен | композиций | роликов`,
	"Pack": `пакет~ | альбом~ | сери~ | фотоальбом~ | плейлист~ | сборник~`,
	"Quality": `цветн~ | растров~ | произвольн~ | люб~ | цифров~ | графическ~ | музыкальн~ | звуков~ | голосов~ | оцифрованн~ | полученн~
		| получивш~ | получившийся | получившегося | отсканированн~ | закодированн~ | записанн~ | сохраненн~ | итогов~ | некотор~
		| так~ | эт~ | данн~ | сво~ | всю | весь | всего | (тот | та | то | те | ту | того | той | это | этот | этого) же | этот | коротк~ | полн~`,
	"It":       `он | она | оно | они | его | ее | их | котор~`,
	"Original": `исходн~ | оригинальн~ | первоначальн~ | изначальн~ | несжат~`,
	"Agent": `[автоматическ~ | цифров~ | обычн~ | нов~] (камер~ | фотокамер~ | видеокамер~ | фотоаппарат~ | прибор~ | устройств~ | датчик~
		| фотограф~ | модем~ | спутник~ | дрон~ | телефон~ | смартфон~ | компьютер~ | приложени~ | мессенджер~ | программ~ | сканер~
		| планшет~ | диктофон~ | регистратор~ | видеорегистратор~ | фотоловушк~ | студи~ | пользовател~ | телескоп~)
		[котор~ | автоматически | [дорожного] наблюдения | видеонаблюдения | автоматической фиксации нарушений [правил дорожного движения | пдд]]
		| &Capital Person [&Capital Person] | Start Person [Person] [Person] | он | она | который | которая`,
	"Person": `!Medium !Quality !Pack !Make !Send !Detail Plain`,
	// Topic is what a picture shows, and Address where a file goes.
	"Topic":   `Unbroken Person [[и] Unbroken Person] [и Person]`,
	"Address": `[в | на | по | для | к | из | через | с | с помощью] [его | ее | сво~] Person [Unbroken Person]`,
	"Make": `дела* | сдела* | производ* | произвед* | созда* | снима* | снял~ | сним* | фотографир* | сфотографир* | получ* | сохран* | хран*
		| запис* | записа* | оцифр* | оцифров* | сканир* | отсканир* | кодир* | закодир* | формир* | веде* | провод* | осуществл* | выполн*`,
	"Send":    `переда* | перед* | отправ* | пересыла* | пересл* | посыла* | скач* | загруж* | загруз* | принят~ | транслир*`,
	"Was":     `был~ | будет | будут | Needed | Can`,
	"Sending": `передач~ | отправк~ | скачивани~ | загрузк~ | пересылк~`,
	"Channel": `[эт~ | данн~ | некотор~ | (тому | этому) же] (канал~ [связи | передачи данных] | лини~ связи | сет~ | [adsl] соединени~ | интернет~)`,
	// Aside says where or why a file goes.
	"Aside": `(в | на) [информационной | компьютерной] (памят~ [Agent] | систем~ | Agent | диск~ | сервер~ | сайт~ | облако | планшет~)
		| в виде [1] [Quality] (файл~ | Medium) | в [отдельный | 1] файл | в центр [обработки [информации | данных]] | (по | через) Channel
		| ((с помощью | при помощи | через) [сво~] | [сво~] цифровой) Agent [[сво~] Agent] | друзьям | другу | подруге | для [своей | своего] (подруги | друга)
		| по [электронной] почте | автоматически | в конце дня | перед отправкой | для экономии (трафика | места | памяти) | в целях (экономии [памяти | места] | ускорения передачи)
		| для (передачи | хранения) &(Aside | Medium Make | Medium (группир* | сжима*)) | для проведения эксперимента
		| после (сохранения [Medium] | кодирования [информации о цветах] [пикселей]) | при сохранении | в результате | затем | потом | далее | после этого`,
	"Pixels": `пиксел~ | точек | точк~ | px | пикс | пк`,
	"Pixel":  `[кажд~ | 1] (пиксел~ | точк~) [[в] Medium]`,
	"Header": `заголовок | заголовк~ | (служебн~ | дополнительн~) (информаци~ | данн~) | метаданн~`,
	"Levels": `(уровень | уровн~) (квантования | дискретизации | громкости | сигнала | звука) [цифрового] [дискретного] [сигнала]`,
	"Rate":   `частот~ [дискретизации | оцифровки | сэмплирования]`,
	"Depth":  `[битов~] глубин~ [кодирования] [звука] | разрядност~ | битност~`,
	"Bandwidth": `[средн~ | постоянн~] (скорост~ [Sending [данных | информации]] | пропускн~ способност~)
		[[по | через] Channel | которого | которой]`,
	"Length": `длительност~ | продолжительност~ | длин~ | врем~ (записи | звучания) | времени записи`,
	"Card":   `[сменн~] (карт~ [памяти] | флешк~ | флеш карт~ | носител~)`,
})

// Nouns take their details only inside a clause: at its end, each detail is a phrase of its own.
var things = grammar.Join(
	measure.Table("Mark",
		says(`Quality`, "растровое"), gives(squeezed, `сжат~`, "сжатого"),
	),
	measure.Table("One", says(`[1 | кажд~] {f:Mark} !Media Medium [[с] {f:Mark} !Media Medium]`, "одного сжатого файла с изображением")),
	measure.Table("Lot",
		gives(count, `[{Quality} Pack (из | содержащ~ | состоящ~ из) | всех] v:Count {f:Mark} Medium`, "20 изображений", "пакета из 5 снимков"),
		says(`[все | всех] {f:Mark} Media | все {f:Mark} Medium | [1 | кажд~] {Quality} Pack [Media]`, "таких снимков", "одного пакета"),
	),
	measure.Table("Variant",
		gives(firstVariant, `вариант~ а`, "варианта A"), gives(secondVariant, `вариант~ (б | в)`, "вариант B"),
	),
	measure.Table("Thing", says(`f:One | f:Lot | It`, "фотографию")),
	measure.Table("Details", says(`[и | а также] f:Detail {[и | а также] f:Detail}`, "размером 8 на 8 пикселей и с палитрой из 4 цветов")),
	measure.Table("Described", says(`f:Thing [f:Details]`, "фотографию размером 8 на 8 пикселей")),
	// The last fact of a Holder is the role of the memory that it takes.
	measure.Table("Holder",
		gives(size, `f:One [f:Details | Later | [для] f:Variant] | его | ее | него`, "одного кадра"),
		gives(memory, `f:Lot [f:Details] | их`, "всех снимков"),
		gives(source, `Original {Quality} Medium [[Original] Medium] [f:Details] | {Quality} Medium (Original Medium | Earlier)`, "исходного файла"),
	),
	// A time of sending is that of all the files, so it may not be said of one among several.
	measure.Table("Sent", gives(single, `f:One [f:Details]`, "файла"), says(`f:Lot [f:Details] | его | ее | их`, "пакета")),
	grammar.Synonyms(map[string]string{
		"Later": `[полученн~ | отсканированн~]
			(при повторной (записи | оцифровке) | с (измененными | новыми) параметрами | после (преобразования | оптимизации))`,
		"Earlier": `до (оптимизации | сжатия | преобразования | изменения [параметров]) | [полученн~] при (%1 | первоначальной | начальной) (записи | оцифровке)`,
	}),
)

// details describe a picture or a sound, and tell their roles by themselves.
var details = grammar.Join(measure.Table(measure.Sentence, says(`f:Detail`, "в формате стерео")), measure.Table("Detail",
	gives(height, `[[с | в | со | использ*] [максимальн~] (размер~ | разрешени~) [One | котор~] [Is | в]] f:Width v:Count Pixels
		| [с | в | со | использ*] (размер~ | разрешени~) [One] [Is] f:Width v:Count !(Pixels | дюйм~ | см | мм | м | километр~ | сантиметр~ | метр~)`,
		"размером 1024 на 768 пикселей", "с разрешением 1280×720"),
	gives(height, `f:Inches v:Value дюйм~`, "размером 3×4 дюйма"),
	gives(density, `[[с | в] разрешени~ [Is]] v:Count (dpi | ppi | (точек | пикселей) на дюйм)`, "с разрешением 300 ppi"),
	gives(colours, `[использ* | с использованием | использованием | при использовании | с | в | при этом использ*]
		([цветов~] палитр~ | цветов~ систем~) [One] [Is | из | в | на | содерж* | содержащ~ | (состоящ~ | состоит) из | включа* | размером] v:Colours
		| (использ* | с использованием | использованием | содерж* | содержащ~ | Can [быть] использ*) v:Colours`,
		"используя палитру из 4096 цветов", "содержащее 256 оттенков"),
	gives(colours, `в v:Colours [на Pixel] | в v:Count цветн~ (формат~ | палитр~ | режим~)`, "в 16 цветов"),
	gives(levels, `[с | использ*] v:Count Levels`, "с 256 уровнями квантования"),
	gives(colourDepth, `[с | использ*] [битов~] глубин~ [кодирования] цвета [Is | в] v:Bits [на Pixel]
		| [с | использ*] (разрешени~ | Depth) [Is | в] v:Bits на Pixel`, "глубиной цвета 22 бита", "разрешением 5 бит на пиксель"),
	gives(depth, `[с | при | использ*] (разрешени~ | Depth) [Is | в] v:Bits !(на Pixel) [на (отсчет | измерение)] | [с] v:Bitness (разрешени~ | Depth | кодировани~)`,
		"с глубиной кодирования 24 бита", "32-битным разрешением"),
	gives(rate, `[с | при | использ*] Rate [Is | в] v:Frequency`, "с частотой дискретизации 48 кГц"),
	gives(rate, `(значение | уровень) сигнала (фиксируется | измеряется) v:Frequency`, "Значение сигнала фиксируется 48 000 раз в секунду"),
	gives(depth, `(Storing | на) кажд~ (значени~ | измерени~ | отсчет~) Allot v:Bits | кажд~ (измерение | отсчет) кодируется v:Bits`,
		"для записи каждого значения используется 32 бита"),
	gives(channels, `[в] [формат~ [записи] | режим~] v:Channels [формате | режиме]`, "в формате квадро (четырёхканальная запись)"),
	gives(frames, `[с] частот~ [смены] [кадров] [в {Quality} [конечном] Medium] [Is] v:Count кадр~ (в | /) (секунд~ | с | сек)`,
		"частотой 20 кадров в секунду"),
	gives(duration, `[его | ее] Length [!кажд~ One] [Is | в] v:Time !кажд~`, "продолжительностью 90 с"),
	gives(eachDuration, `Length (&кажд~ (One | кажд~ из них) [Is] v:Time | [по] v:Time кажд~ | по v:Time)`, "длительностью 3 минуты каждый"),
	gives(wholeDuration, `[их] (общ~ | суммарн~) Length [Lot] [Is] v:Time | Length &(всех | Quality Pack | Pack) Lot [Is] v:Time`,
		"общей длительностью 40 минут"),
	gives(speed, `[с | со | при] Bandwidth [Is | в] v:Speed`, "со скоростью передачи данных 1 310 720 бит/с"),
	gives(plain, `без [использования | применения | учета] сжатия [данных]`, "без использования сжатия данных"),
	gives(headless, `без учета [размер~ | объем~] Header [Medium] | без заголовк~`, "без учёта размера заголовка файла"),
), measure.Table("Width", gives(width, `v:Count ('*' | х | на)`, "1024 на")),
	measure.Table("Inches", measure.Rule(measure.Fact{Role: width, Trait: inInches}, `[размер~ [One] [Is]] v:Value ('*' | х | на)`, "3 на")),
)

// flattened reads an amount as it stands, and also as a power that has lost its shape.
func flattened(pattern string, example string) grammar.Rule[measure.Amount] {
	return grammar.Rule[measure.Amount]{Pattern: pattern, Examples: []string{example}, Build: func(p grammar.Parts) (measure.Amount, error) {
		amount, ok := measure.Unflattened(measure.Value.Of(p, "v"))
		if !ok {
			return amount, grammar.ErrNoSense
		}
		return amount, nil
	}}
}

func channelCount(n int64, pattern, example string) grammar.Rule[measure.Amount] {
	return grammar.Rule[measure.Amount]{Pattern: pattern, Build: grammar.Is(measure.Whole(n, "")), Examples: []string{example}}
}

type amounts = grammar.Category[measure.Amount]

var detailAmounts = grammar.Join(
	grammar.Synonyms(map[string]string{"Hues": `[различн~ | разн~ | возможн~] (цветов | цвета | цвет | оттенк~ [серого] | градаци~ серого)`}),
	amounts("Colours").Rules([]grammar.Rule[measure.Amount]{
		{Pattern: `[не более [чем] | до] v:Count Hues`, Build: measure.Value.From("v"), Examples: []string{"2²⁴ цветов"}},
		flattened(`[не более [чем] | до] v:Value Hues`, "224 цветов"),
	}),
	amounts("Bits").Rules([]grammar.Rule[measure.Amount]{{
		Pattern: `v:Count (бит~ | byte:байт~)`,
		Build: func(p grammar.Parts) (measure.Amount, error) {
			if p.Has("byte") {
				return measure.Whole(measure.Value.Of(p, "v").Num, measure.Bit).Scaled(8, 1)
			}
			return measure.Whole(measure.Value.Of(p, "v").Num, measure.Bit), nil
		},
		Examples: []string{"3 байтами"},
	}}),
	amounts("Bitness").Rules([]grammar.Rule[measure.Amount]{{
		Pattern: `v:Count (битн~ | битов~ | разрядн~)`,
		Build: func(p grammar.Parts) (measure.Amount, error) {
			return measure.Whole(measure.Value.Of(p, "v").Num, measure.Bit), nil
		},
		Examples: []string{"16-битным"},
	}}),
	amounts("Speed").Rules([]grammar.Rule[measure.Amount]{flattened(`&(Number (бит~ | байт~)) v:Speed`, "223 бит/с")}),
	amounts("Channels").Rules([]grammar.Rule[measure.Amount]{
		channelCount(1, `(моно | одноканальн~) [Recording] [(моно | одноканальн~) [Recording]] | моноформат~`, "моно"),
		channelCount(2, `(стерео | двухканальн~) [Recording] [(стерео | двухканальн~) [Recording]] | стереоформат~ | стереозапис~`, "стерео"),
		channelCount(4, `(квадро | четырехканальн~) [Recording] [(квадро | четырехканальн~) [Recording]] | квадроформат~`, "квадро"),
		{Pattern: `v:Count канальн~ [Recording] | (число | количество) каналов [Is] v:Count | v:Count канал~ !связи`, Build: measure.Value.From("v"), Examples: []string{"6-канальном"}},
	}),
	grammar.Synonyms(map[string]string{"Recording": `[цифров~] (запис~ | звукозапис~) | звук~ | (звуков~ | аудио) (файл~ | запис~)`}),
)
