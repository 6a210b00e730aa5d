package media

import (
	"slices"

	"egebot/solvers/exam/measure"
	"egebot/solvers/grammar"
)

// codings say what a pixel or a sample takes.
var codings = grammar.Join(grammar.Synonyms(map[string]string{
	"Even":      `[с помощью | при помощи | с использованием] (Tightest | несколько) бит~ [Alike]`,
	"Coded":     `Takes | задается | описывается | с помощью | при помощи | с использованием | по`,
	"ForPixel":  `[For] [код~ | информаци~ о] Pixel | кажд~ из которых`,
	"ForColour": `[For | для определения] [его | кажд~ | информаци~ о | код~] (цвет | цвета | цвете) [Pixel]`,
	"ForAlpha":  `[For | для определения] [степен~ | уровн~ | уровень | информаци~ о] прозрачност~ [Pixel] | [For] альфа канал~`,
}), measure.Table("SomeBits",
	says(`v:Bits`, "24 бита"), says(`f:HowMany &бит~ u:MemoryUnit`, "сколько бит"),
), measure.Table("Payload", gives(payload, `v:Count`, "двух")), measure.Table(measure.Clause,
	measure.Rule(measure.Fact{Role: colourDepth, Trait: wholePixel}, `ForPixel · f:SomeBits · {Coded}`,
		"каждый пиксель кодируется 3 байтами"),
	gives(colourDepth, `ForColour · f:SomeBits · {Coded} · [ForPixel]`, "Для цвета каждого пикселя отводится 12 бит"),
	gives(alphaBits, `ForAlpha · f:SomeBits · {Coded} · [ForPixel]`, "На каждый пиксель отводится 7 бит для указания степени прозрачности"),
	measure.Rule(measure.Fact{Role: alphaBits, Trait: added}, `ForAlpha · f:SomeBits · еще | дополнительно · {Coded} · [ForPixel]`,
		"ещё 8 бит на прозрачность"),
	gives(colours, `ForColour выбирается из v:Count возможных !Hues`, "цвет каждой точки выбирается из 512 возможных"),
	gives(depth, `[For] Sample · f:SomeBits · {Coded}`, "для записи каждого значения используется 32 бита"),
	says(`ForPixel | ForColour | [For] Sample · Even · {Coded | ForColour}`,
		"Для кодирования цвета каждого пикселя используется одинаковое количество бит", "одинаковое количество бит для указания его цвета"),
	says(`(значение | уровень) сигнала (фиксируется | измеряется)`, "Значение сигнала фиксируется"),
	says(`[ForPixel Allot] палитра из неизвестного количества цветов`, "палитра из неизвестного количества цветов"),
	says(`ForColour выбирается из f:Detail | ForColour выбирается &из`, "Цвет пикселя выбирается из палитры в 8 цветов"),
	says(`ForPixel Store [его] (код цвета | цвет) (&и | End)`, "Для каждого пикселя хранится его цвет"),
	gives(translucent, `[для Pixel] Store [значение] (уровн~ | уровень | степен~) прозрачности
		| для Pixel Store информация о его цвете и уровне прозрачности`, "сохраняется значение уровня прозрачности"),
	says(`(1 за (другим | другой) | друг за другом | подряд | без (промежутков | разделителей | пропусков) | покадрово)
		· [[Thing и] [все] коды пикселей [внутри One] {Aside} (Store | следуют) [в Medium]]`,
		"коды пикселей записываются в файл один за другим", "без промежутков"),
	says(`в каждом байте закодировано максимально возможное число пикселей`,
		"в каждом байте закодировано максимально возможное число пикселей"),
	says(`(One Store как | содержащ~) {Adjective} набор~ [цветных] пикселей`, "изображение кодируется как набор пикселей"),
	says(`(все цвета Store с помощью | каждому цвету соответствует) {Adjective} (битов~ последовательност~ | код) [Same длины]
		[при этом длина этих последовательностей минимальна]`, "каждому цвету соответствует свой двоичный код"),
	says(`Quantity бит [Allot] ForColour [и [информации] об уровне прозрачности] Alike`, "число бит для цвета одинаково для всех точек"),
	measure.Rule(measure.Fact{Role: cell, Amount: measure.Whole(8, "")}, `ForPixel | ForColour · Tightest байт~ · {Coded}`,
		"На каждый пиксель отводится целое число байт"),
	gives(cell, `ForPixel | ForColour · (Even | число бит) {Aside} [на Pixel] кратн~ v:Count · {Coded}`,
		"На каждый пиксель отводится одинаковое число бит, кратное 5"),
	gives(cell, `число бит на пиксель кратно v:Count`, "Число бит на пиксель кратно 3"),
	gives(parity, `для каждых f:Payload бит~ цвета (дописыва* | добавля*) [v:Count] дополнительн~ бит~ контроля четности
		[для повышения надежности передачи данных]`, "для каждых двух бит цвета дописывается дополнительный бит контроля чётности"),
))

var compressions = grammar.Join(grammar.Synonyms(map[string]string{
	"Squeeze":     `сжима* | сжал~ | сжат | сжата | сжато | сжаты | сжать | сжав | упаков* | архивир* | заархивир*`,
	"Compression": `[со | с] [(алгоритм~ | метод~ | технологи~)] (сжати~ | упаковк~) [данных | Medium] [без потерь | с потерями]`,
	"Shrink":      `уменьш* | сокращ* | сократ*`,
	"Bulk":        `[его | ее | их] Volume [памяти For] [Thing | [передаваем~] (информации | данных)]`,
	"Squeezed":    `[Volume] (сжат~ [Volume] {Quality} [Medium] | [{Quality} Medium] после сжатия)`,
	"Unchanged":   `[чем] [Volume] [Medium] Original [Volume] [Medium] [Medium]`,
	"Compared":    `(по сравнению с | относительно) (Unchanged | независимым кодированием каждого пикселя)`,
	"Percent":     `% | процент~`,
}), measure.Table("Cut",
	gives(cutBy, `на !Bound f:Much Percent`, "на 15%", "на сколько процентов"),
	gives(cutTimes, `в [среднем в] v:Value раз~`, "в полтора раза", "вдвое"),
), measure.Table("Growth", gives(grownBy, `на v:Value Percent`, "на 35%"), gives(cutTimes, `в v:Value раз~`, "в 4 раза")),
	// These words tell of compression only where one has been named.
	measure.Table("Lessened", gives(shrunk, `Shrink`, "уменьшается")),
	measure.Table("Less", gives(shrunk, `меньше [Unchanged]`, "меньше исходного")),
	measure.Table("Left", gives(cutTo, `v:Value Percent [от] (Unchanged | Volume)`, "40% от исходного")),
	measure.Table(measure.Clause,
		gives(plain, `[никак~ | дополнительн~ | [другие преобразования и] иные] Compression
			· не (производ* | использ* | примен* | выполн* | осуществл*) | отсутствует | нет`, "Сжатие данных не производилось"),
		gives(neverCut, `Thing не сжима*`, "данные не сжимаются"),
		gives(squeezed, `Compression · {производ* | использ* | примен* | выполн* | котор~}`, "используется алгоритм сжатия изображений"),
		says(`Squeeze | Compression · f:Cut · {f:Thing | Agent | Compared}`, "изображение сжимается на 20%", "со сжатием в 4 раза"),
		says(`f:Lessened · f:Cut · Bulk | &(полученн~ файл) One · [Compared]`, "уменьшить объём данных на 68%"),
		says(`!Unchanged ([Volume] f:Thing | [его | ее | их] Volume | f:Pressed) {!Version f:Aside | Is} (f:Cut f:Less | f:Less f:Cut)`,
			"сжатое изображение меньше исходного на 20%", "его размер становится на 15% меньше"),
		says(`Unchanged {Aside | Is} (больше [чем] Squeezed f:Growth | f:Growth больше [чем] Squeezed)`,
			"Исходный файл больше, чем сжатый, на 35%"),
		says(`Squeezed | Bulk | Squeeze [Thing] до · f:Left · {Is | Occupy}`, "размер сжатого файла составляет 40% от исходного"),
		gives(measure.RoundNearest, `Write [только] число - округленный до целого процент сжатия`,
			"Запишите число – округлённый до целого процент сжатия"),
	),
	measure.Table("Pressed", gives(squeezed, `Squeezed`, "сжатый размер фрагмента")),
)

// sizes tell or ask how much memory something takes.
var sizes = grammar.Join(grammar.Synonyms(map[string]string{
	"Weighs":  `Takes | име* | котор~ | видеобуфера [памяти] | Agent &Takes`,
	"Sized":   `[его | ее] Volume [памяти] | размером | объемом`,
	"Headers": `[информация о] Header [и [друг~ | проч~] Header] [котор~] [суммарно]`,
	"Attach":  `содерж* | име* | включа* | дополня* | снабжа* | дописыва* | дописа* | добавля* | добав* | с | плюс`,
}), measure.Table("Amount", says(`[в | по | использ* | в отведенные для хранения] f:Memory`, "в 180 Кбайт")), measure.Table(measure.Clause,
	gives(size, `[For | у | в [виде] | как] (!Still f:One | f:Part | f:Stretch) · f:Amount · {Weighs | &Participle Make} · [Sized]`,
		"Для хранения растрового изображения отведено 210 Кбайт памяти", "Размер файла – 54 Мбайт", "Сколько Кбайт занимает рисунок"),
	gives(source, `[For] (Original {Quality} Medium [Medium] | {Quality} Medium (Original Medium | до сжатия)) · f:Amount · {Weighs}
		· [Sized]`,
		"Размер исходного файла равен 8 Мбайт"),
	measure.Rule(measure.Fact{Role: size, Trait: unowned}, `[For] It | для (его | ее) Storage | и &Occupy · f:Amount · {Weighs} · [Sized]`,
		"которое занимает 64 Кбайт", "для его хранения отведено 12 Кбайт"),
	gives(memory, `[For] f:Lot | для их Storage · !по f:Amount · {Weighs | на Card | вместе | суммарно | в сумме} · [Sized]`,
		"Для хранения 32 изображений выделено 16 Мбайт"),
	gives(memory, `Volume памяти | (в | на) памят~ [объемом | размером] · [в] !HowMany f:Memory · {Is | есть | свободно | доступно}`,
		"Объём памяти: 3 Гбайт"),
	gives(saved, `сэконом* | эконом* | экономия [Room] · f:Memory · {Is | Agent | [на | при] [Sending | хранении] f:Sent}`,
		"сэкономили не менее 2000 Кбайт трафика", "Сколько Кбайт экономится при передаче 100 фотографий"),

	gives(header, `[For] Headers · f:Amount · [к | в | у] [f:Mark] (!Pack One | кажд~ [из них]) · {Weighs | Attach} · [Sized]`,
		"Каждый трек содержит заголовок размером 110 Кбайт", "Заголовок каждого файла занимает 4 Кбайта"),
	measure.Rule(measure.Fact{Role: header, Trait: unowned}, `[For] Headers · f:Amount · {Weighs | Attach} · [Sized]
		· [к (нему | ней | ним)]`,
		"40 Кбайт необходимо выделить для служебной информации"),
	gives(header, `f:What Volume (кажд~ | 1) заголовка`, "Каков размер одного заголовка"),
	says(`&кажд~ One Attach заголовок [Same Volume] !Volume | Volume заголовк~ [всех Media] одинаков~`, "Каждый трек содержит заголовок"),
	gives(squeezedHeader, `заголовок сжимается вместе с файлом`, "Заголовок сжимается вместе с файлом"),
	gives(headless, `[никакая | никакие] Header не (Store | использ* | добавля*) | и заголовков [файла]
		| искомый объем не учитывает размер~ заголовка [файла]
		| [Volume] Headers [Medium] [Can] (не учитыва* | учитывать не (нужно | надо) | отсутству* | пренебречь | пренебрегите)`,
		"Заголовки и другую служебную информацию не учитывать", "Размером заголовка можно пренебречь"),
), measure.Table("Part", gives(part, `&({1 | кажд~ | Mark} Still) f:One`, "одного кадра")))

// times tell or ask how long a file plays, or is sent.
var times = grammar.Join(grammar.Synonyms(map[string]string{
	"Lasts":  `длится | длилась | длился | длилось | длиться | продлится | продолжа* | идет | шла | идти`,
	"During": `за | в течение | в течении | на`,
}), amounts("Million").Rules([]grammar.Rule[measure.Amount]{{
	Pattern: `v:Value`,
	Build: func(p grammar.Parts) (measure.Amount, error) {
		// 106 is 10⁶ that has lost its shape.
		if v := measure.Value.Of(p, "v"); v != measure.Whole(1e6, "") && v != measure.Whole(106, "") {
			return v, grammar.ErrNoSense
		}
		return measure.Amount{}, nil
	},
	Examples: []string{"10⁶"}, NearMisses: []string{"10⁷"},
}}), measure.Table("Town",
	gives(toFirst, `в (город | пункт) а`, "в город А"), gives(again, `в (город | пункт) б`, "в город Б"),
), measure.Table(measure.Clause,
	gives(time, `[на | для | время | Length] Sending | Send | сеанс связи · [During] f:Time · [f:Sent] · [f:Town]
		· {Lasts | Allot | Occupy | Is | Agent | Address | Recipient | передающ~ (сообщения | данные | информацию)}`,
		"на передачу одного пакета отводится не более 300 секунд", "Файл был передан в город А за 15 секунд",
		"Сколько секунд длилась передача"),
	gives(time, `f:What (время | Length) Sending · [f:Sent] · [f:Town]`, "Определите время передачи файла"),
	gives(time, `f:Time · {Agent | Recipient | передающ~ (сообщения | данные | информацию)} · чтобы Send [f:Sent] · [f:Town]`,
		"Сколько секунд потребуется модему, чтобы передать файл"),
	says(`Send · f:Town !({Aside} During) · [Thing]`, "Файл был передан в город Б"),
	gives(flow, `f:Many Medium · Send · (в | за) [1] секунду · {Agent | Bandwidth | он | она}`, "передаёт 25 фотографий в секунду"),
	says(`за ([1] сеанс | это время)`, "за один сеанс"),
	gives(duration, `!кажд~ f:One | котор~ | он | она · [в течение] f:Time [в течение которого] · Lasts | звуч* | велась | производилась
		| проводилась | записыва*`, "Запись длится 2 минуты", "сколько времени производилась запись"),
	gives(eachDuration, `&кажд~ (f:One | It) · f:Time · Lasts | звуч*`, "Каждый трек длится 2 минуты"),
	gives(period, `(полученн~ | сделанн~ | снят~ | накопленн~) (за | в течение) f:Time | время съемки [Is] f:Time`, "полученных за сутки"),
	gives(decimalBits, `1 (мбит [/ с] (= | -) Million | кбит [/ с] (= | -) 1000) бит~ [/ с]`,
		"1 Мбит/с = 10^6 бит/с"),
))

var cards = measure.Table(measure.Clause,
	gives(card, `[на | в] [кажд~ | 1] Card | кажд~ из которых · [не более [чем] | ровно] [по | в] v:Value u:MemoryUnit [Room] [кажд~]
		· {вмеща* | Takes | име* | свободно | осталось | котор~ | Volume | емкост~}`,
		"каждая из которых вмещает не более 16 Гбайт данных", "На карте памяти есть 3123 Мбайта", "на диске объёмом 2 Гбайт"),
	gives(swapped, `(когда | если | как только) (на Card ((остается недостаточно | недостаточно | не хватает | не остается) места
		| (заканчивается | кончается) место)
		[для [записи | сохранения] (нов~ | очередн~ | следующ~) Medium] | Card заполн* | (очередн~ | нов~) Medium не Fit на Card)
		[Agent | Doer | он | она] ((заменя* | меня*) [Card | ее] на | ее (заменя* | меня*) на | берет | вставляет) (следующую | новую | другую)
		[свободную | пустую] [Card]`,
		"Если на карте не хватает места для очередного снимка, фотограф берёт новую"),
	gives(cardsUsed, `f:Many Card · {Allot | Agent | &(Dative End) Recipient | он | она | For f:Lot}`,
		"фотограф использовал 35 карт", "Какое минимальное количество карт понадобится фотографу"),
	gives(onLast, `на последн~ [использованн~] [Card] [из (них | [всех] использованных [Card])] · f:Many Medium · {Takes}
		· [а остальные были заполнены]`,
		"на последней было 307 снимков", "Сколько снимков оказалось на последней карте"),
)

// changes begin a second version of the file, and compare it with the first.
var changes = grammar.Join(grammar.Synonyms(map[string]string{
	"Raised":  `увелич* | повыс* | повыш* | возрос~ | вырос~`,
	"Lowered": `Shrink | пониз* | пониж* | сниз* | сниж*`,
	"Changed": `Raised | Lowered | перезапис* | перекодир* | преобраз* | конвертир* | измен* | поменя* | перейти | перешл~ | перешел`,
	// What is not said of the second version is as in the first anyway.
	"Setting": `Frame | Rate | Depth | ColourDepth | Palette | Length | FrameRate | Bandwidth | Quantity (цветов | каналов)
		| (коэффициент~ | степен~ | алгоритм~) сжатия | [все] (остальн~ | проч~ | друг~) параметр~`,
	"TheSame": `(тот | та | то | те | ту | того | той | тем | том | теми) же`,
	"Than": `чем (в %1 раз | при %1 (записи | оцифровке) | раньше | прежде | изначально | первоначально | в %1 случае)
		| (по сравнению с | чем у) Original [параметрами | значением | Medium] | Original [Medium] | [чем] Volume Original [Medium]
		| [чем] [Bandwidth | [у] Channel] (с городом | в город) а`,
}), measure.Table("Change", gives(again, `Changed`, "преобразуют")), measure.Table("Version",
	gives(again, `повторно | заново | (во | на) %2 раз | при (повторной | %2) (записи | оцифровке) | с (измененными | новыми) параметрами
		| [в | для] вариант~ (б | в)		| после (преобразования | оптимизации | изменения параметров) [{Quality} Medium]`, "повторно",
		"после оптимизации"),
	gives(earlier, `сначала | изначально | первоначально | в %1 раз | при (%1 | первоначальной | начальной) (записи | оцифровке)
		| до (оптимизации | сжатия | преобразования | изменения [параметров]) | [в | для] вариант~ а`, "до оптимизации"),
), measure.Table("Changing",
	changing(resolution, `разрешени~`, "разрешением"), changing(rate, `Rate`, "частотой дискретизации"),
	changing(depth, `Depth | ColourDepth`, "глубиной кодирования цвета"), changing(speed, `Bandwidth [(с городом | в город) б]`,
		"пропускная способность канала"),
	changing(duration, `Length`, "длительность"), changing(channels, `Quantity каналов`, "число каналов"),
	changing(frames, `FrameRate`, "частота кадров"), changing(size, `Volume`, "объём"),
), measure.Table(measure.Clause,
	factor(false, `[с | его | ее] f:Changing [!Original One] · [с] в v:Value раз~ · больш~ | выше | более высок~ | [с] Raised · {Is}
		· [Than]`,
		"с разрешением в 2 раза выше, чем в первый раз", "с увеличенной вдвое частотой дискретизации"),
	factor(true, `[с | его | ее] f:Changing [!Original One] · [с] в v:Value раз~ · меньш~ | ниже | более низк~ | [с] Lowered · {Is}
		· [Than]`,
		"частоту дискретизации уменьшили в 1,5 раза"),
	askedFactor(growth, `во сколько раз · f:Changing [!Original One] · больше | выше | Raised · {Is} · [Than]`,
		"Во сколько раз скорость передачи в город Б больше, чем в город А"),
	askedFactor(fall, `во сколько раз · f:Changing [!Original One] · меньше | ниже | Lowered · {Is} · [Than]`,
		"Во сколько раз уменьшился объём файла"),
	says(`[интернет] сервис предоставляет возможность скачать One в 2 вариантах а высокое качество и (б | в) (среднее | низкое) качество
		| оба варианта Make`, "Оба варианта записаны"),
	gives(again, `[Device] заменили [Device] на (новую | новый | другую | другой)`, "Камеру заменили на новую"),
	says(`Setting {и Setting} [One | Media] {Aside} (не (измен* | меня*) | (остал* | оста* | остав*) (прежн~ | без изменений | неизменн~
		| TheSame | так~ же))`,
		"коэффициент сжатия изображений не изменился", "частота дискретизации осталась прежней"),
	says(`[With] (TheSame | так~ же | прежн~) Setting {и Setting}`, "того же разрешения", "с той же палитрой"),
	says(`Shrink (Quantity цветов [в палитре] | ColourDepth | палитру) !(до | в Value)`, "уменьшает количество цветов в палитре"),
))

func changing(role measure.Role, pattern, example string) grammar.Rule[measure.Facts] {
	return measure.Rule(measure.Fact{Role: role, Trait: isFactor}, pattern, example)
}

// askedFactor makes a rule that asks by how many times the size or the speed has changed. The trait says which.
func askedFactor(role measure.Role, pattern string, examples ...string) grammar.Rule[measure.Facts] {
	return measure.Then(says(pattern, examples...), func(facts []measure.Fact) ([]measure.Fact, error) {
		fact := &facts[slices.IndexFunc(facts, func(f measure.Fact) bool { return f.Trait == isFactor })]
		if fact.Role != size && fact.Role != speed {
			return nil, grammar.ErrNoSense
		}
		*fact = measure.Fact{Role: role, Trait: string(fact.Role), Asked: true}
		return facts, nil
	})
}

// factor makes a rule that says by how many times a quantity has grown, or fallen.
func factor(falls bool, pattern string, examples ...string) grammar.Rule[measure.Facts] {
	return measure.Then(says(pattern, examples...), func(facts []measure.Fact) ([]measure.Fact, error) {
		times := facts[measure.Index(facts, "")].Amount
		if falls {
			times.Num, times.Den = times.Den, times.Num
		}
		facts[slices.IndexFunc(facts, func(f measure.Fact) bool { return f.Trait == isFactor })].Amount = times
		return measure.Without(facts, ""), nil
	})
}
