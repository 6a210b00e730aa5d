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
		| подкаст~ | лекци~ | интервью | видео | видеозапис~ | видеоролик~ | видеофайл~ | ролик~ | фильм~ | мультфильм~
		| мелоди~ | концерт~ | аудиокниг~ | аудиотрек~ | аудиофрагмент~ | аудиоролик~ | видеоклип~ | клип~ | видеофрагмент~ | анимаци~
		| слайд~ | иконк~ | логотип~ | текстур~ | открытк~ | обложк~ | чертеж~ | фотокарточк~ | выступлени~ | аудиопоток~ | видеопоток~`,
	"Media": `изображений | фотографий | снимков | фотоснимков | картинок | рисунков | кадров | скриншотов | сканов | документов | страниц
		| иллюстраций | файлов | фрагментов | записей | аудиозаписей | аудиофайлов | сообщений | треков | песен | композиций | роликов
		| слайдов | иконок | текстур | открыток | лекций | подкастов | мелодий | видеороликов | аудиосообщений | звукозаписей`,
	"Pack": `пакет~ | альбом~ | сери~ | фотоальбом~ | плейлист~ | сборник~ | набор~ | парти~ | коллекци~`,
	"Quality": `сам~ | цветн~ | растров~ | произвольн~ | люб~ | цифров~ | графическ~ | музыкальн~ | звуков~ | голосов~ | оцифрованн~ | полученн~
		| получивш~ | получившийся | получившегося | отсканированн~ | закодированн~ | записанн~ | сохраненн~ | итогов~ | некотор~
		| так~ | эт~ | данн~ | сво~ | всю | весь | всего | (тот | та | то | те | ту | того | той | это | этот | этого) же | этот | коротк~
		| полн~
		| мультипликационн~ | полноцветн~ | спутников~ | одинаков~ | отдельн~ | сделанн~ | готов~ | отснят~ | студийн~ | созданн~`,
	"It":       `он | она | оно | они | его | ее | их | котор~`,
	"Original": `исходн~ | оригинальн~ | первоначальн~ | изначальн~ | несжат~`,
	"Agent": `[автоматическ~ | цифров~ | обычн~ | нов~ | уличн~ | дорожн~ | космическ~ | охранн~ | графическ~]
		(камер~ | фотокамер~ | видеокамер~ | фотоаппарат~ | прибор~ | устройств~ | датчик~
		| фотограф~ | модем~ | спутник~ | дрон~ | телефон~ | смартфон~ | компьютер~ | приложени~ | мессенджер~ | программ~ | сканер~
		| планшет~ | диктофон~ | регистратор~ | видеорегистратор~ | фотоловушк~ | студи~ | пользовател~ | телескоп~
		| зонд~ | марсоход~ | луноход~ | беспилотник~ | квадрокоптер~ | микроскоп~ | аппарат~ | станци~ | систем~ | веб камер~ | сервис~
		| звукорежиссер~ | музыкант~ | дизайнер~ | художник~ | блогер~ | оператор~ | редактор~ | робот~)
		[котор~ | автоматически | [дорожного] наблюдения | видеонаблюдения
		| автоматической фиксации нарушений [правил дорожного движения | пдд]]
		| &Capital Person [&Capital Person] | Start Person [Person] [Person] | он | она | ему | ей | который | которая`,
	"Person": `!Medium !Quality !Pack !Make !Send !Detail Plain`,
	// Topic is what a picture shows, and Address where a file goes.
	"Topic":   `Unbroken Person [[и] Unbroken Person] [и Person] | Unbroken Media | (поверхности | участка) [Unbroken Person] [Unbroken Person]`,
	"Address": `[в | на | по | для | к | из | через | с | с помощью] [его | ее | сво~] Person [Unbroken Person]`,
	"Make": `дела* | сдела* | производ* | произвед* | созда* | снима* | снял~ | сним* | фотографир* | сфотографир* | получ* | сохран*
		| хран*
		| запис* | записа* | оцифр* | оцифров* | сканир* | отсканир* | кодир* | закодир* | формир* | веде* | вести | велась | велся | провод* | осуществл*
		| выполн*
		| занос* | помеща* | фиксир* | рису* | нарисова* | подготов* | снят~ | отснял~ | представлен~`,
	"Send": `переда* | перед* | отправ* | пересыла* | пересл* | посыла* | скач* | загруж* | загруз* | принят~ | транслир* | выгруж*
		| отосла*`,
	"Was":     `был~ | будет | будут | Needed | Can`,
	"Sending": `передач~ | отправк~ | скачивани~ | загрузк~ | пересылк~`,
	"Channel": `[эт~ | данн~ | некотор~ | (тому | этому) же | его | ее] [цифров~ | беспроводн~ | интернет]
		(канал~ [связи | передачи данных] | радиоканал~ | лини~ связи | сет~ | [adsl] соединени~ | интернет~)`,
	// Aside says where or why a file goes.
	"Aside": `(в | на) [информационной | компьютерной] (памят~ [Agent] | систем~ | Agent | диск~ | сервер~ | сайт~ | облако
		| планшет~ | архив~ | хранилищ~ | землю | баз~ данных | жестк~ диск~ | облачн~ хранилищ~)
		| (в виде | как) [1] [Quality] (файл~ | Medium) !Detail | (как | в виде) &(One Detail) | в [отдельный | 1] файл | в отдельн~ (файле | файлах)
		| в центр [обработки [информации | данных]] | (по | через) Channel
		| ((с помощью | при помощи | через) [сво~] | [сво~] цифровой) Agent [[сво~] Agent] | друзьям | другу | подруге
		| для [своей | своего] (подруги | друга)
		| по [электронной] почте | автоматически | в конце дня | перед отправкой | для экономии (трафика | места | памяти)
		| в целях (экономии [памяти | места] | ускорения передачи)
		| для (передачи | хранения) &(Aside | Medium Make | Medium (группир* | сжима*)) | для проведения эксперимента
		| при (оцифровке | записи | сканировании | съемке) &(использ* | применя*)
		| после (сканирования | оцифровки | записи | съемки | сохранения [Medium] | кодирования [информации о цветах] [пикселей])
		| при сохранении | в результате | затем | потом | далее
		| после (этого | чего) | позже | сначала | предварительно | изначально | первоначально | при этом`,
	"Pixels": `пиксел~ | точек | точк~ | px | пикс | пк`,
	"Pixel":  `[кажд~ | 1] (пиксел~ | точк~) [[в] Medium]`,
	"Header": `заголовок | заголовк~ | (служебн~ | дополнительн~) (информаци~ | данн~) | метаданн~`,
	"Levels": `(уровень | уровн~) (квантования | дискретизации | громкости | сигнала | звука) [цифрового] [дискретного] [сигнала]`,
	"Rate":   `частот~ [дискретизации | оцифровки | сэмплирования] [звука | записи]`,
	"Depth": `[битов~] глубин~ [кодирования | квантования] [звука | звучания | записи] | разрядност~ [кодирования | квантования]
		| битност~`,
	"Bandwidth": `[средн~ | постоянн~] (скорост~ [Sending [данных | информации]] | пропускн~ способност~)
		[[по | через] Channel | которого | которой]`,
	"Length": `(длительност~ | продолжительност~) [звучания] | длин~ | врем~ (записи | звучания) | времени записи`,
	"Card":   `[сменн~] (карт~ [памяти] | флешк~ | флеш (карт~ | накопител~) | носител~ | накопител~)`,
})

// Nouns take their details only inside a clause: at its end, each detail is a phrase of its own.
var things = grammar.Join(
	measure.Table("Mark",
		says(`Quality`, "растровое"), gives(squeezed, `сжат~`, "сжатого"),
		gives(colours, `v:Hyphened`, "16-цветное"), gives(grey, `черно бел~`, "чёрно-белого"),
	),
	measure.Table("Format", gives(channels, `&Word v:Channels`, "стереозаписи")),
	measure.Table("One",
		says(`[1 | кажд~] {f:Mark} !Media Medium [[с] {f:Mark} !Media Medium]`, "одного сжатого файла с изображением"),
		says(`{f:Mark} &(моноаудиофайл~ | стереоаудиофайл~ | монозапис~ | стереозапис~) f:Format`, "цифровой стереозаписи"),
	),
	measure.Table("Lot",
		gives(count, `[[1] {Quality} Pack (из | содержащ~ | состоящ~ из) | всех] v:Count !Tight {f:Mark} Medium`,
			"20 изображений", "пакета из 5 снимков"),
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
		gives(size, `(!Still f:One | f:Part) [f:Details | Later | [для] f:Variant] | его | ее | него | f:Stretch`, "одного кадра"),
		gives(memory, `f:Lot [f:Details] | их`, "всех снимков"),
		gives(source, `Original {Quality} Medium [[Original] Medium] [f:Details] | {Quality} Medium (Original Medium | Earlier)`,
			"исходного файла"),
	),
	measure.Table("Part", gives(part, `&Still f:One`, "одного кадра")),
	measure.Table("Stretch", gives(duration, `v:Time [такого | такой] (видео | записи | звука | звучания | видеозаписи)`,
		"одной минуты видео")),
	// A time of sending is that of all the files, so it may not be said of one among several.
	measure.Table("Sent", gives(single, `f:One [f:Details]`, "файла"), says(`f:Lot [f:Details] | его | ее | их`, "пакета")),
	grammar.Synonyms(map[string]string{
		// Still may name only a part of a video.
		"Still": `[1 | кажд~] {Quality | сжат~} (кадр~ | изображени~ | картинк~ | дорожк~ | аудиодорожк~ | звук~)`,
		"Later": `[полученн~ | отсканированн~]
			(при повторной (записи | оцифровке) | с (измененными | новыми) параметрами | после (преобразования | оптимизации))`,
		"Earlier": `до (оптимизации | сжатия | преобразования | изменения [параметров])
			| [полученн~] при (%1 | первоначальной | начальной) (записи | оцифровке)`,
	}),
)

// details describe a picture or a sound, and tell their roles by themselves.
var details = grammar.Join(measure.Table(measure.Sentence, says(`f:Detail`, "в формате стерео")), measure.Table("Detail",
	gives(height, `[[с | в | со | использ*] [максимальн~] (размер~ | разрешени~ | формат~) [One | котор~ | экрана] [Is | в]] f:Width
		v:Count Pixels
		| [с | в | со | использ*] (размер~ | разрешени~) [One] [Is] f:Width v:Count
		!(Pixels | дюйм~ | см | мм | м | километр~ | сантиметр~ | метр~)`,
		"размером 1024 на 768 пикселей", "с разрешением 1280×720"),
	gives(width, `[имеет | с] ширин~ [One] [Is] v:Count Pixels | v:Count Pixels (в ширину | по (ширине | горизонтали))`,
		"шириной 800 пикселей"),
	gives(height, `[имеет | с] высот~ [One] [Is] v:Count Pixels | v:Count Pixels (в высоту | по (высоте | вертикали))`,
		"600 точек по вертикали"),
	gives(height, `f:Inches v:Value дюйм~`, "размером 3×4 дюйма"),
	gives(density, `[[с | в] разрешени~ [Is]] v:Count (dpi | ppi | (точек | пикселей) на дюйм)`, "с разрешением 300 ppi"),
	gives(colours, `[использ* | с использованием | использованием | при использовании | с | в | при этом использ*]
		([цветов~] палитр~ | цветов~ систем~) [One] [Is | из | в | на | содерж* | содержащ~ | (состоящ~ | состоит) из | включа* | размером]
		v:Colours
		| (использ* | с использованием | использованием | содерж* | содержащ~ | Can [быть] использ* | с | имеет) v:Colours [в палитре]
		| [с | в | использ*] v:Hyphened палитр~ | [с | использ*] v:Colours в палитре`,
		"используя палитру из 4096 цветов", "содержащее 256 оттенков"),
	gives(colours, `в v:Colours [на Pixel] | в v:Count цветн~ (формат~ | палитр~ | режим~)`, "в 16 цветов"),
	gives(colours, `[с] (количеств~ | числ~) Hues [в палитре] [One] [Is] v:Count`, "количество цветов в палитре равно 200"),
	gives(levels, `[с | использ*] v:Count Levels`, "с 256 уровнями квантования"),
	gives(colourDepth, `[с | при | использ*] [битов~] глубин~ [кодирования] цвета [One] [Is | в] v:Bits [на Pixel]
		| [с | использ*] v:Bitness (цвет~ | глубин~ цвета)
		| [с | использ*] (разрешени~ | Depth) [Is | в] v:Bits на Pixel`, "глубиной цвета 22 бита", "разрешением 5 бит на пиксель"),
	gives(depth, `[с | при | использ*] (разрешени~ | Depth) [Is | в] v:Bits !(на Pixel) [на (отсчет | измерение)]
		| [с] v:Bitness (разрешени~ | Depth | кодировани~)`,
		"с глубиной кодирования 24 бита", "32-битным разрешением"),
	gives(rate, `[[с | при | использ*] Rate [Is | в]] v:Frequency`, "с частотой дискретизации 48 кГц"),
	gives(rate, `(значение | уровень) сигнала (фиксируется | измеряется) v:Frequency`, "Значение сигнала фиксируется 48 000 раз в секунду"),
	gives(depth, `(Storing | на | для) (кажд~ | 1) (значени~ | измерени~ | отсчет~) Allot v:Bits
		| (кажд~ | 1) (измерение | отсчет) (кодируется | занимает) v:Bits | [по] v:Bits на [кажд~ | 1] (отсчет | измерение)`,
		"для записи каждого значения используется 32 бита"),
	gives(channels, `[в | с] [формат~ [записи] | режим~] v:Channels [формате | режиме]`, "в формате квадро (четырёхканальная запись)"),
	gives(frames, `([с] частот~ [смены] [кадров] [в {Quality} [конечном] Medium] [Is] | [со] скорост~ [съемки] [Is] | ',')
		v:Count (кадр~ (в | /) (секунд~ | с | сек) | fps)`,
		"частотой 20 кадров в секунду"),
	gives(duration, `[его | ее] Length [!кажд~ One] [Is | в] v:Time !кажд~`, "продолжительностью 90 с"),
	gives(eachDuration, `Length (&кажд~ (One | кажд~ из них) [Is] v:Time | [по] v:Time кажд~ | по v:Time)`,
		"длительностью 3 минуты каждый"),
	gives(wholeDuration, `[их] (общ~ | суммарн~) Length [Lot] [Is] v:Time | Length &(всех | Quality Pack | Pack) Lot [Is] v:Time`,
		"общей длительностью 40 минут"),
	gives(speed, `[с | со | при] Bandwidth [Is | в] v:Speed`, "со скоростью передачи данных 1 310 720 бит/с"),
	gives(plain, `без [использования | применения | учета] [какого либо | дополнительного | алгоритмов | методов] сжатия [данных]
		| в несжатом виде`, "без использования сжатия данных"),
	gives(silent, `без звука | без звуковой дорожки`, "без звука"),
	gives(headless, `(без учета | не (считая | учитывая)) [размер~ | объем~] Header [Medium] | без заголовк~`,
		"без учёта размера заголовка файла"),
), measure.Table("Width", gives(width, `v:Count ('*' | х | на)`, "1024 на")),
	measure.Table("Inches", measure.Rule(measure.Fact{Role: width, Trait: inInches}, `[размер~ [One] [Is]] v:Value ('*' | х | на)`,
		"3 на")),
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
	grammar.Synonyms(map[string]string{"Hues": `[различн~ | разн~ | возможн~]
		(цветов | цвета | цвет | (оттенк~ | градаци~) серого [цвета] | оттенк~)`}),
	amounts("Colours").Rules([]grammar.Rule[measure.Amount]{
		{Pattern: `[не более [чем] | до] v:Count Hues`, Build: measure.Value.From("v"), Examples: []string{"2²⁴ цветов"}},
		flattened(`[не более [чем] | до] v:Value Hues`, "224 цветов"),
	}),
	amounts("Hyphened").Rules([]grammar.Rule[measure.Amount]{
		{Pattern: `v:Count Tight [-] цветн~`, Build: measure.Value.From("v"), Examples: []string{"16-цветное"},
			NearMisses: []string{"16 цветных"}},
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
		channelCount(1, `(моно | одноканальн~) [Recording] [(моно | одноканальн~) [Recording]] | моноформат~ | монофоническ~ [Recording]
			| монозапис~ | моноаудиофайл~`, "моно"),
		channelCount(2, `(стерео | двухканальн~) [Recording] [(стерео | двухканальн~) [Recording]] | стереоформат~ | стереозапис~
			| стереофоническ~ [Recording] | стереозвук~ | стереоаудиофайл~ | стереорежим~`, "стерео"),
		channelCount(4, `(квадро | четырехканальн~) [Recording] [(квадро | четырехканальн~) [Recording]] | квадроформат~`, "квадро"),
		{Pattern: `v:Count канальн~ [Recording] | (число | количество) каналов [Is] v:Count
			| v:Count канал~ !связи`, Build: measure.Value.From("v"), Examples: []string{"6-канальном"}},
	}),
	grammar.Synonyms(map[string]string{"Recording": `[цифров~] (запис~ | звукозапис~) | звук~ | (звуков~ | аудио) (файл~ | запис~)`}),
)
