package media

import (
	"egebot/solvers/exam/measure"
	"egebot/solvers/grammar"
)

var stories = measure.Table(measure.Sentence,
	says(`Aside`, "в центр обработки информации"),
	says(`при (кодировании | сохранении | оцифровке) f:One | где | в (кажд~ из которых | нем | ней | них | котор~) &Detail`,
		"При кодировании растрового изображения"),
	says(`[Agent] {Aside} [Was | решил~ | хочет | планирует | собирается] (Make | Send) {Aside} [f:Thing [Topic] [Address]]`,
		"Камера делает цветные фотографии", "оцифрован"),
	says(`f:Described {Aside} [Was] (Make | Send) (как | в виде) One`, "Каждая страница сохранена как изображение"),
	says(`f:Described {Aside} [Was] (Make | Send)`, "Музыкальный фрагмент был записан"),
	says(`[f:Described] {Aside} [Was] Send Address | Agent (фотографирует | снимает) Topic`, "передаются его одноклассникам"),
	says(`[интернет] сервис предоставляет возможность скачать One в 2 вариантах а высокое качество и (б | в) (среднее | низкое) качество
		| оба варианта Make`, "Оба варианта записаны"),
	says(`[в] f:Variant`, "В варианте A"),
	says(`f:One (представляет собой | - [это]) [отдельно отрисованная] f:One | (f:One | f:Lot | Agent) {Aside} (имеет | имеют | поддерживает) &Detail
		| f:One &Detail | Start f:One &(размером | объемом)
		| [с] (такими | следующими) (параметрами | характеристиками)
		| (в | для) f:One &(Can | использ*) &Detail | результат~ [записи] [Was] Make | имеется f:Thing | (его | ее) результаты Make
		| в качестве звукового сопровождения выбран формат`, "Каждая фотография представляет собой растровое изображение"),
	says(`Start Person [Person] Deals Person [Person] End`, "Петя увлекается астрономией"),
	gives(count, `[Thing] (группир* | объедин* | собира* | упаков*) в Pack по v:Count [штук~ | шт | Medium]
		| (пакетами | сериями) по v:Count [штук~ | шт | Medium]
		| (в [кажд~ | 1] {Quality} Pack [содержится | входит | всего] | {Quality} Pack (содержит | состоит из | включает [в себя]) | всего)
		v:Count {Quality} Medium
		| (число | количество) Media [Is] v:Count`, "Снимки группируются в пакеты по 39 штук", "В альбоме 13 треков"),
	says(`[Thing] (группир* | объедин* | собира*) в Pack [по (несколько | нескольку) (штук | Medium)]`,
		"группируются в пакеты по нескольку штук"),
	gives(duration, `!кажд~ (One | котор~) (длится | длилась | длился | длилось | звучит | продолжалась | продолжается | идет | шла
		| Make [в течение]) v:Time`, "Запись длится 2 минуты"),
	gives(eachDuration, `&кажд~ One (длится | звучит) v:Time`, "Каждый трек длится 2 минуты"),
	gives(interval, `[Agent] (каждые | каждую | каждый | раз в) v:Time [Agent] Make [черно бел~] One [Topic]
		| интервал между снимками [Is] v:Time`,
		"Камера каждые 10 с создаёт чёрно-белое изображение"),
	gives(period, `(полученн~ | сделанн~ | снят~) (за | в течение) v:Time | время съемки [Is] v:Time`, "полученных за сутки"),
)

var codings = grammar.Join(grammar.Synonyms(map[string]string{
	"Even": `(Tightest | Same Quantity | несколько) бит~`,
	"ForPixel": `(для | при | на) (кодировани~ | хранени~ | запис~ | представлени~) [цвета | кода | информации о [цвете]] Pixel
		| (на | для | под) [цвет] Pixel`,
	"ForColour": `для (указания | кодирования | хранения) [его] цвета`,
	"ForAlpha":  `[для (определения | кодирования | хранения | указания) | на | для] [степени | уровня | степень] прозрачност~`,
}), measure.Table("Alpha",
	gives(alphaBits, `v:Bits ForAlpha`, "7 бит для определения степени прозрачности"),
	gives(alphaLevels, `v:Count [различных] (уровень | уровн~ | степен~ | градаци~) прозрачности`, "64 уровня прозрачности"),
), measure.Table("Spare",
	gives(alphaBits, `v:Bits из (них | которых) Allot (под прозрачность | ForAlpha)`, "2 бита из них отводятся под прозрачность"),
), measure.Table("Share",
	says(`f:Alpha | Even [ForColour] | палитра из неизвестного количества цветов`, "одинаковое количество бит для указания его цвета"),
	gives(colourDepth, `v:Bits (ForColour | !ForAlpha)`, "24 бита"),
	gives(colours, `палитра из v:Colours`, "палитра из 16 цветов"),
), measure.Table(measure.Sentence,
	says(`ForPixel (Allot | Needed) [по] f:Share {(и | а также) [еще] f:Share}`,
		"Для кодирования цвета каждого пикселя используется одинаковое количество бит"),
	says(`([цвет | код] Pixel | каждый из которых | цвет)
		(кодир* | закодир* | занимает | задается | описывается | хранится в | записывается)
		[с помощью | при помощи | с использованием] f:Share | [использ* | по] f:Share на Pixel`, "цвет каждого пикселя кодируется 3 байтами"),
	says(`(и | а также | кроме того [Allot] | Allot | с | поддержива*) [еще] f:Alpha`, "а также 256 уровней прозрачности"),
	gives(among, `из (них | которых) [Allot] f:Alpha | f:Spare`, "из них 2 бита на прозрачность"),
	gives(translucent, `[для Pixel] (сохраняется | хранится | записывается) [значение] (уровн~ | уровень | степен~) прозрачности`,
		"сохраняется значение уровня прозрачности"),
	says(`в каждом байте закодировано максимально возможное число пикселей`,
		"в каждом байте закодировано максимально возможное число пикселей"),
	gives(colours, `Pixel Can (быть окрашен~ в | иметь | принимать) (1 | любой) из v:Colours`,
		"каждый пиксель может быть окрашен в один из 4096 цветов"),
	says(`([все] {Quality} Medium [и коды пикселей внутри 1 Medium] | коды пикселей) {Aside} (запис* | записан~ | хран* | следуют) {Aside}
		(1 за (другим | другой) | друг за другом | подряд) [без (промежутков | разделителей | пропусков)]`,
		"коды пикселей записываются в файл один за другим без промежутков"),
	says(`кажд~ (измерение | отсчет) (запис* | кодир*) [с использованием | с помощью] Even`,
		"каждый отсчёт кодируется одинаковым числом бит"),
	says(`One кодируется как набор пикселей | для каждого пикселя записывается информация о его цвете и уровне прозрачности
		| все цвета представлены с помощью битовых последовательностей одинаковой длины [при этом длина этих последовательностей минимальна]
		| количество бит выделяемое для хранения информации о цвете и [информации] об уровне прозрачности одинаково для всех пикселей`,
		"изображение кодируется как набор пикселей"),
	gives(headless, `(никакая | никакие) Header не (сохран* | запис*)
		| [Volume] Header [Medium] [и [другую | другая | прочую] Header] [Can] (не учитыва* | учитывать не (нужно | надо) | отсутству*)
		| (размером | объемом) Header [Medium] [Can] (пренебречь | пренебрегите) | искомый объем не учитывает размер~ заголовка [файла]
		| и заголовков [файла]`, "Заголовки и другую служебную информацию не учитывать"),
	says(`каждому цвету соответствует [своя | уникальная] (битовая последовательность | двоичный код | код)
		| (для | на) кажд~ цвет~ Allot Even`, "для каждого цвета выделяется одинаковое количество бит"),
	measure.Rule(measure.Fact{Role: cell, Amount: measure.Whole(8, "")},
		`(ForPixel Allot | [цвет] Pixel (кодир* | занимает)) Tightest байт~`, "На каждый пиксель отводится целое число байт"),
	gives(cell, `(ForPixel Allot Even | число бит на пиксель) (кратное | кратно) v:Count`,
		"На каждый пиксель отводится одинаковое число бит, кратное 5"),
	gives(parity, `для каждых f:Payload бит~ цвета (дописыва* | добавля*) [v:Count] дополнительн~ бит~ контроля четности
		[для повышения надежности передачи данных]`, "для каждых двух бит цвета дописывается дополнительный бит контроля чётности"),
), measure.Table("Payload", gives(payload, `v:Count`, "двух")))

var compressions = grammar.Join(grammar.Synonyms(map[string]string{
	"Squeeze":   `сжима* | сжал~ | сжат~ | сжать | упаков* | архивир* | заархивир*`,
	"Shrink":    `уменьш* | сокращ* | сократ*`,
	"Squeezed":  `[Volume] (сжат~ [Volume] {Quality} [Medium] | [{Quality} Medium] после сжатия) | после сжатия [Volume] One`,
	"Unchanged": `[чем] [Volume] Original [Volume] [Medium] [Original] [Medium] | Volume Medium Original Medium | Medium Original Medium`,
	"Percent":   `% | процент~`,
	"Roughly":   `в среднем | примерно | ровно`,
}), amounts("ByPercent").Rules([]grammar.Rule[measure.Amount]{{
	Pattern: `[Roughly] на v:Value Percent`, Build: measure.Value.From("v"), Examples: []string{"на 15%"},
}}), amounts("Times").Rules([]grammar.Rule[measure.Amount]{{
	Pattern: `[Roughly] в v:Value раз~`, Build: measure.Value.From("v"), Examples: []string{"в полтора раза", "вдвое"},
}}), measure.Table("Less",
	gives(cutBy, `v:ByPercent [(по сравнению с | относительно) Unchanged]`, "на 20%"),
	gives(cutTimes, `v:Times [(по сравнению с | относительно) Unchanged]`, "в 4 раза"),
), measure.Table("More",
	gives(grownBy, `v:ByPercent`, "на 35%"), gives(cutTimes, `v:Times`, "в 4 раза"),
), measure.Table(measure.Sentence,
	gives(plain, `[никакое | дополнительное] (сжатие | упаковка | (методы | алгоритмы) сжатия) [данных | Medium] [при этом]
		(не (производ* | использ* | примен* | выполн* | осуществл*) | отсутствует) | сжатия нет
		| (данные | Thing) не сжима*`, "Сжатие данных не производилось"),
	gives(squeezed, `(данные | Thing | Agent | который) {Aside} [Was] Squeeze [Thing] !Less
		| (производ* | использ* | примен*) сжатие [данных] [без потерь | с потерями]`,
		"изображение сжимается"),
	says(`[данные | f:Described | Agent] {Aside} [Was] Squeeze [Thing] f:Less
		| ([при кодировании] (использ* | примен*) (алгоритм~ | метод~) сжатия [Medium] [позволяющ~ | котор~ [позволя*]]
		| сжатие [данных] [позволя* | позволил~])
		Shrink Volume [памяти Storing] [Thing | [передаваем~] (информации | данных)] f:Less
		[по сравнению с независимым кодированием каждого пикселя]
		| Squeezed (Shrink f:Less | [становится | стал~ | оказыва* | Was] (f:Less меньше Unchanged | меньше Unchanged f:Less))
		| (при сжатии | в результате сжатия | после сжатия | благодаря сжатию) [его | их] [Volume] [Thing]
		(Shrink f:Less | (стал~ | становится) (меньше f:Less | f:Less меньше))
		| со сжатием f:Less | [данные | Thing] [Was] Squeeze [так что | при этом | и | в результате чего] [его | их | ее] Volume [Thing]
		Shrink f:Less
		| (использ* | примен*) сжатие [данных] [без потерь | с потерями] (при этом Volume Thing Shrink | [котор~] Shrink Volume Thing) f:Less`,
		"изображение сжимается на 20%", "сжатое изображение меньше исходного на 20%"),
	says(`Unchanged (больше [чем] Squeezed f:More | f:More больше [чем] Squeezed)`, "Исходный файл больше, чем сжатый, на 35%"),
	gives(cutTo, `(Squeezed (Is | Occupy) | после сжатия (его | ее | их) Volume Is
		| [данные | Thing] [Was] Squeeze [и | так что | после чего] (его | ее | их) Volume (Is | становится равн~) | [данные | Thing] [Was] Squeeze до
		| при сжатии [данных] [Volume] One [[полученн~] при повторной записи] Is)
		v:Value Percent [от] (Unchanged | Volume)`, "размер сжатого файла составляет 40% от исходного"),
	gives(header, `(кажд~ [из них] | Thing) (содержит | имеет | включает | дополняется | снабжается) Header (Volume | котор~ Occupy) [в]
		v:Memory
		| [Volume] Header [!Media One] (Occupy | Is | имеет Volume) v:Memory
		| (к | в) [кажд~] [сжат~] Medium (дописыва* | добавля* | запис*) [информация о] Header [и Header]
		(Volume | котор~ [суммарно] Occupy) v:Memory
		| (Storing | на | под) Header [One] Allot v:Memory | (с | плюс) Header [Volume] [в] v:Memory
		| к [кажд~] [сжат~] Medium (дописыва* | добавля*) v:Memory Header`,
		"Каждый трек содержит заголовок размером 110 Кбайт", "Заголовок файла занимает 4 Кбайта"),
	says(`кажд~ Medium (содержит | имеет) заголовок [Same Volume] !Volume | Volume заголовк~ [всех Media] одинаков~`,
		"Каждый трек содержит заголовок"),
	gives(squeezedHeader, `заголовок сжимается вместе с файлом`, "Заголовок сжимается вместе с файлом"),
))

var sizes = grammar.Join(grammar.Synonyms(map[string]string{
	"Room": `[свободной] памяти | [свободного] места | данных | видеопамяти`,
}), measure.Table(measure.Sentence,
	gives(size, `((Storing | под | на | для) h:Holder | для &(его | ее | их) h:Holder хранения) {Aside} [Was]
		(Allot | Needed | доступно) v:Memory [Room]
		| [Was] Allot v:Memory [Room] Storing h:Holder`, "Для хранения растрового изображения отведено 210 Кбайт памяти"),
	gives(size, `Volume h:Holder [Is | Occupy] v:Memory
		| h:Holder [котор~] [должен | должно | должна] (Occupy [в памяти | на диске] | (имеет | иметь) Volume) v:Memory [Room]
		| (его | ее) Volume [Is] v:Memory | h:Holder [должен | должно | должна] (Fit | уместиться | поместиться) в v:Memory
		| h:Holder Can [было] Store (использ* | в) [отведенные для хранения] v:Memory [Room]`, "Размер полученного файла – 54 Мбайт"),
	gives(size, `[[Agent] {Aside} [Was] (Make | Send) {Aside}] h:Holder (размером | объемом) [в] v:Memory`,
		"получился файл размером 8 Мбайт"),
	gives(size, `(которое | который | которая | и | он | оно | она) Occupy [в памяти | на диске] v:Memory [Room]
		| Volume котор~ [Is] v:Memory`,
		"которое занимает 64 Кбайт"),
	gives(memory, `(на | в) (Card | диске | памяти) (есть | имеется | свободно | осталось | доступно) v:Memory [Room]
		| Volume памяти [Is] v:Memory
		| на (Card | диск~) (объемом | емкостью) v:Memory`,
		"На карте памяти есть ровно 3123 Мбайта"),
	gives(saved, `[при Sending f:Lot] ((удалось | удается | получилось | было) сэконом* | экономится | экономия [трафика] Is) v:Memory
		[трафика | Room]`,
		"При отправке 120 фотографий удалось сэкономить не менее 2000 Кбайт трафика"),
))

var transfers = grammar.Join(amounts("Million").Rules([]grammar.Rule[measure.Amount]{{
	Pattern: `v:Value`,
	Build: func(p grammar.Parts) (measure.Amount, error) {
		if measure.Value.Of(p, "v") != measure.Whole(1e6, "") {
			return measure.Amount{}, grammar.ErrNoSense
		}
		return measure.Amount{}, nil
	},
	Examples: []string{"10⁶"}, NearMisses: []string{"10⁷"},
}}), measure.Table("Town",
	gives(toFirst, `в (город | пункт) а`, "в город А"), gives(again, `в (город | пункт) б`, "в город Б"),
), measure.Table("Way",
	says(`Aside | f:Town | f:Detail | (приемником | адресату) | целиком | полностью`, "по каналу связи"),
), measure.Table(measure.Sentence,
	gives(time, `(на | для) Sending f:Sent {f:Way} [Was] (Allot | Needed | уходит | ушло) v:Time
		| Sending [f:Sent] {f:Way} (длилась | длится | заняла | заняло | занимает | продолжалась
		| [должна | должно] (занимать | длиться | занять)) v:Time
		| время Sending [f:Sent] {f:Way} [Is] v:Time | сеанс связи (длится | продолжается) v:Time`,
		"на передачу одного пакета отводится не более 300 секунд"),
	gives(time, `[!(кажд~ Medium) f:Described] {Aside} [Was] Send [f:Sent] {f:Way} (за | в течение | &Bound) v:Time`,
		"Получившийся файл был передан в город А по каналу связи за 15 секунд"),
	gives(again, `[Thing] [Was] Send {Aside} в (город | пункт) б !({Way} (за | в течение))`, "Полученный файл был передан в город Б"),
	says(`[Thing] [Was] Send {Aside} в (город | пункт) а !({Way} (за | в течение))`, "Файл был передан в город А"),
	gives(decimalBits, `1 (мбит [/ с] (= | -) (1000000 | 106 | &10 Million) | кбит [/ с] (= | -) 1000) бит~ [/ с]`,
		"1 Мбит/с = 10^6 бит/с"),
))

var cards = grammar.Join(measure.Table(measure.Sentence,
	says(`[Storing Media] [Agent] использ* Card`, "Для сохранения снимков фотограф использует сменные карты памяти"),
	gives(card, `(кажд~ из которых | кажд~ Card | котор~) (вмещает | вмещают | имеет Volume) [не более] v:Memory [Room]
		| (Volume | емкость) (кажд~ | 1) Card [Is] v:Memory | на (кажд~ | 1) Card Fit [не более] v:Memory [Room]
		| [Storing Media] [Agent] использ* Card (объемом | емкостью) [по] v:Memory [кажд~]`,
		"каждая из которых вмещает не более 16 Гбайт данных"),
	says(`(когда | если | как только) (на Card ((остается недостаточно | недостаточно | не хватает | не остается) места
		| (заканчивается | кончается) место)
		[для [записи | сохранения] (нов~ | очередн~ | следующ~) Medium] | Card заполн* | (очередн~ | нов~) Medium не Fit на Card)
		[Agent] ((заменя* | меня*) [Card | ее] на | ее (заменя* | меня*) на | берет | вставляет) (следующую | новую | другую)
		[свободную | пустую] [Card]`,
		"Если на карте не хватает места для очередного снимка, фотограф берёт новую"),
	gives(cardsUsed, `[Agent | было] (использовал~ | использовано | потратил~ | израсходовал~ | потребовалось | понадобилось) v:Count
		Card`, "фотограф использовал 35 карт"),
	gives(onLast, `на последней [Card] (было | оказалось | записано) v:Count Medium [а остальные были заполнены]`,
		"на последней было 307 снимков"),
))

// factors say by how many times a quantity has changed.
var factors = grammar.Join(amounts("Factor").Rules([]grammar.Rule[measure.Amount]{{
	Pattern: `v:Times (больш~ | выше | Raised) | (больше | выше | Raised) v:Times`,
	Build:   measure.Value.From("v"), Examples: []string{"в 2 раза выше", "увеличили втрое"},
}, {
	Pattern: `v:Times (меньш~ | ниже | Lowered) | (меньше | ниже | Lowered) v:Times`,
	Build: func(p grammar.Parts) (measure.Amount, error) {
		return measure.Whole(1, "").Scaled(measure.Value.Of(p, "v").Den, measure.Value.Of(p, "v").Num)
	},
	Examples: []string{"в 1,5 раза меньше"},
}}), grammar.Synonyms(map[string]string{
	"Raised":  `увелич* | повыс* | повышен~ | возрос~ | вырос~`,
	"Lowered": `уменьш* | пониз* | пониж* | понижен~ | сниз* | снижен~`,
	"Than": `чем (в %1 раз | при %1 (записи | оцифровке) | раньше | прежде | изначально | первоначально | в %1 случае)
		| по сравнению с (первоначальн~ | исходн~) [параметрами | значением | записью]`,
}), measure.Table("Changing",
	gives(resolution, `разрешени~`, "разрешением"), gives(rate, `Rate`, "частотой дискретизации"),
	gives(depth, `Depth [цвета]`, "глубиной кодирования цвета"), gives(speed, `Bandwidth`, "пропускная способность канала"),
	gives(duration, `Length`, "длительность"), gives(channels, `(число | количество) каналов`, "число каналов"),
))

func factor(role measure.Role, pattern string, examples ...string) grammar.Rule[measure.Facts] {
	return measure.Rule(measure.Fact{Role: role, Trait: isFactor}, pattern, examples...)
}

// changes begin a second version of the file, and compare it with the first.
var changes = measure.Table(measure.Sentence,
	gives(again, `повторно | заново | (во | на) %2 раз | [Make] (повторная | повторную) (запис~ | оцифровк~) [Thing]
		| &((тот | ту | то | этот | эту | это) же) One {Aside} [Was] Make
		| [было] (решено | решили) перейти на | перешли на
		| (Agent | который) (Squeeze | Shrink) (Thing до &(размера | разрешения | Width) | (размер | разрешение) Thing до &Width)
		| [Thing] [Was] (перезапис* | перекодир* | преобразова*) [Thing] | после (преобразования | оптимизации | изменения параметров)`,
		"тот же фрагмент был записан", "решено перейти на"),
	gives(colourDepth, `Lowered глубину (цвета | кодирования) до v:Bits [на Pixel]`, "понижает глубину цвета до 6 бит на пиксель"),
	gives(colours, `(Lowered | Shrink) (палитру | (количество | число) цветов [в палитре]) до (v:Colours | v:Count !Hues)`,
		"уменьшает палитру до 16 цветов"),
	says(`уменьша* (количество цветов [в палитре] | глубину цвета) !Factor !Times | в том же цветовом режиме`,
		"уменьшает количество цветов в палитре"),
	factor(depth, `[с | его | ее] h:Changing [Is | Was | стал~] v:Factor [Than]`, "с разрешением в 2 раза выше, чем в первый раз"),
	factor(depth, `[с] v:Factor h:Changing [Than]`, "с увеличенной вдвое частотой дискретизации"),
	factor(speed, `Bandwidth (с городом | в город) б [Is | Was] v:Factor чем [Bandwidth | [у] Channel] (с городом | в город) а`,
		"скорость передачи в город Б втрое ниже, чем в город А"),
)
