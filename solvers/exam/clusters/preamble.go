package clusters

import (
	"egebot/solvers/grammar"
)

const (
	sentence   grammar.Category[facts]  = "Sentence"
	fileLetter grammar.Category[files]  = "AB"
	someFiles  grammar.Category[files]  = "Files"
	metricName grammar.Category[metric] = "Metric"
	// distanceSum is «сумма расстояний до остальных точек», with the metric if it names one.
	distanceSum grammar.Category[metric] = "Total"
	count       grammar.Category[int64]  = "Count"
)

type rule = grammar.Rule[facts]

// A statement speaks either of centres or of anticentres, so each has a reader of its own.
var (
	centreWords     = grammar.Synonyms(map[string]string{"Centre": `[истинн~] центр~ | центроид~ | медоид~`})
	anticentreWords = grammar.Synonyms(map[string]string{"Centre": `антицентр~ | край | края | краем | краев`})
)

var words = grammar.Synonyms(map[string]string{
	"Point": `звезд~ [точек] | точк~ | точек | источник~ [излучения | точек] | объект~ | частиц~
		| дом~ | планет~ | астероид~ | метеорит~ | дерев~ | деревьев | датчик~
		| абонент~ | муравейник~ | светил~ | галактик~ | магазин~ | клиент~ | заказ~ | гнезд~ | скважин~ | дрон~ | населенн~ пункт~
		| [затонувш~] предмет~ | находк~ | находок | корабл~ | растени~ | кратер~ | месторождени~ | здани~ | сигнал~`,
	"Cluster": `кластер~ | скоплени~ | поселк~ | поселок | созвезди~ | (групп~ | скоплени~) '(' кластер~`,
	"Called": `(будем (называть | считать) | назовем | называется | называют | считается | является)
		| будем именовать | называются | принято (называть | считать)`,
	"Scholar": `[групп~] (учен~ | астроном~ | исследовател~ | биолог~ | аналитик~ | геолог~ | эколог~)`,
	"Device":  `гидролокатор | эхолот | радар | локатор | телескоп | спутник | зонд | прибор | беспилотник`,
	"Area":    `[участк~ | участок | фрагмент~] ([морского] дна | [звездного] неба | леса | местности | поверхности [планеты] | района)`,
	"Station": `[базов~] станци~ | вышк~ [связи] | антенн~ | склад~ | ретранслятор~ | пункт~ выдачи`,
	"Known":   `(известно | гарантируется) [также] что | при этом | причем`,
	"Each":    `кажд~ | всех | все | любого`,
	"Least":   `минимальн~ | наименьш~`,
	"Most":    `максимальн~ | наибольш~`,
	"HowMany": `количеств~ | числ~`,
	"OnMap": `на (графике | плоскости | карте [звездного неба] | звездной карте)
		| на (экране | чертеже | координатной плоскости | небе)`,
	"Stored": `хранятся | хранится | записан~ | содержатся | содержится | приведен~ | находятся | находится | даны | дано
		| имеются | имеется | есть | присутству* | встреча*
		| представлен~ | указан~ | задан~ | описан~`,
	"Anomaly": `аномали~ | выброс~ | (лишн~ | аномальн~ | шумов~) Point`,
	"Units":   `условн~ единиц~ | единиц~ | км | километр~ | метр~`,
	"Side":    `(h | н | w | r) [= Decimal]`,
	"Sizes":   `[где | для которых | размером | размерами | с] Side {[и | =] Side} [для (каждого | всех) Cluster]`,
	"Shape":   `(прямоугольник~ | квадрат~ | круг~ | окружност~) [некоторого радиуса | Measures]`,
	"Measures": `(высотой | шириной | радиуса | радиусом | со (стороной | сторонами) [длиной | длины] | размером) (Side | Decimal)
		[(и | × | на) [шириной | высотой] (Side | Decimal)] [Units]`,
	"Ignored": `(учитывать | рассматривать) не (нужно | надо | следует) | не (нужно | надо | следует) учитывать
		| не (учитываются | учитывается | учитывайте | учитывать) | (следует | нужно | необходимо | надо) (исключить | отбросить)
		| исключите | отбросьте
		| не (рассматриваются | рассматривайте | принимаются во внимание) | (исключаются | отбрасываются | игнорируются)
		| (следует | нужно | необходимо | надо) (игнорировать | удалить | не учитывать)
		| не (участвуют | используются) | игнорируйте`,
	"Alike": `(той же | такой же | аналогичной) структуры
		| который имеет (ту же | такую же | аналогичную) структуру [(что | как) и Files]`,
	"InWorking": `(при | в | из) [проведении] (расчет~ | вычислени~ | кластеризации | рассмотрения)`,
	"InNone": `не (относ* | относящ~ | принадлеж* | принадлежащ~ | вход* | входящ~) ни [к | в] (1 из Cluster | 1 Cluster
		| какому Cluster)`,
})

// story has the sentences that set the scene, and change nothing.
var story = sentence.Rules([]rule{{
	Pattern: `[чтобы изучить (данное | это) явление] [Scholar] (решил~ | хочет | необходимо | требуется | нужно)
		(провести | выполнить) кластеризацию [некоторого] [множества | набора] [полученных] Point [являющихся изображениями звезд]
		[по их (расположению | положению | координатам) [OnMap]]
		| [Scholar] (разбил~ | разделил~) Point на Cluster | Point [OnMap] (разбиты | разделены | сгруппированы | объединены) (на | в)
			[несколько] Cluster
		| Scholar (изучает | исследует | анализирует | изучают | исследуют)
			((расположение | положение | распределение) Point [OnMap] | (участок | фрагмент) [звездного] неба)
		| (Each Point | (положение | расположение) Each Point) (задан~ | задается | описывается) [2 | парой] [декартов~] координат~
			[x и y] [OnMap]
		| OnMap (задан~ | отмечен~ | дан~ | расположен~) [множество | набор] Point [котор~ (нужно | необходимо | требуется) разбить на Cluster]
		| [координаты] Point нанесены на карту
		| расстояни~ между (Cluster | которыми) [значительно | намного | существенно] больше [чем] расстояни~ [между Point] внутри
			(Cluster | групп~ | них)`,
	Examples: []string{"Астроном решил выполнить кластеризацию звёзд по их положению на карте"},
}, {
	Pattern: `[то есть] разбить (их множество | их | множество Point) на [n] [непересекающ~
		| непересекающихся] [непустых] (подмножеств [Cluster] | Cluster)
		[(таких | так) (что | чтобы) Point каждого (подмножества | Cluster) (лежат | лежали) внутри Shape]`,
	Examples: []string{"то есть разбить их на N кластеров так, чтобы точки каждого кластера лежали внутри квадрата со стороной H"},
}, {
	Pattern: `(фрагмент | участок) звездного неба спроецирован на плоскость [с (декартовой | прямоугольной) системой координат]
		| в ходе эксперимента были зафиксированы очаги радиации`,
	Examples: []string{"Участок звёздного неба спроецирован на плоскость"},
}, {
	Pattern: `[(при | в ходе | во время) (обследовани~ | исследовани~ | изучени~ | съемк~) Area] (Device | Scholar)
		(зафиксировал~ | определил~ | записал~ | отметил~) (положени~ | координаты | расположение) Point [OnMap]`,
	Examples: []string{"В ходе съёмки поверхности планеты зонд записал координаты кратеров"},
}, {
	Pattern: `(оператор [[сотовой] связи] | компания | провайдер | администрация) (планирует | хочет | решил~ | собирается)
		(установить | поставить | построить | разместить | открыть) [по] [1] Station в Each Cluster [района | области]`,
	Examples: []string{"Провайдер хочет поставить по одной вышке в каждом посёлке"},
}, {
	Pattern: `при проведении эксперимента заряженные частицы попадают на чувствительный экран [размером Decimal (на | ×) Decimal [Units]]
		| при попадании каждой частицы на экран в протоколе фиксируются координаты попадания [в Units]
		| Each Point (отмечен~ | изображен~ | обозначен~) [OnMap] точкой | Point [1 Cluster] образуют [несколько] Cluster
		| (даны | вам даны | имеются | имеется) 2 [входных] файла [файл [27] а и [файл] [27] (б | b | в) | а и (б | b | в)]
			[каждый из которых имеет описанную выше структуру]
		| размер каждого Cluster не более Side [Units] в (ширину | высоту) и не более Side [Units] в (ширину | высоту)`,
	Examples: []string{"Даны два файла: А и Б", "Звёзды образуют несколько скоплений"},
}, {
	Pattern: `([Called] Cluster [Point] [это | Called] | при анализе результатов выделяют Cluster) (набор | множество | групп~)
		[не менее чем из Number] [соседних] Point [OnMap]
		[в которые попали частицы]
		[(лежащ~ | расположенн~ | находящ~ | находящихся | котор~ (лежит | лежат)) внутри Shape
		| каждая из которых находится от хотя бы 1 другой Point на расстоянии не более Side Units]`,
	Examples: []string{"Кластер — это группа точек, лежащих внутри круга радиуса R"},
}, {
	Pattern: `([так что] [Each] Cluster | [кажд~ из] котор~ | кажд~ из них) [целиком] ((имеет | имеют) (форму | вид)
		(Shape | рогалика | полумесяца | эллипса | овала | дуги | запятой | кольца) | можно (вписать | поместить) в Shape
		| (лежит | лежат | помеща* | умеща* | укладыва*) (внутри | в) Shape)`,
	Examples: []string{"Каждый кластер помещается в квадрат со стороной H"},
}, {
	Pattern: `[Known | а] [эти] (Shape | Cluster) ([между собой] не пересекаются [между собой])
		| стороны Shape не обязательно параллельны (координатным осям | осям [координат])`,
	Examples: []string{"Кластеры не пересекаются"},
}, {
	Pattern: `[Known] Each Point [обязательно] (принадлежит | относится | входит | попадает) [к | в] [только | ровно | лишь | строго]
		[к | в] 1 (из Cluster | Cluster)`,
	Examples: []string{"Каждая точка принадлежит ровно одному кластеру"},
}, {
	Pattern: `[Known] ([такое] разбиение существует и единственно [для заданных размеров Shape]
		| [для Each Cluster] гарантируется единственность [его] Centre | (Centre Each Cluster | у Each Cluster Centre) единственн~
		| (все Cluster (содержат | имеют) (разное | различное) HowMany Point)
		| (во всех Cluster HowMany Point | HowMany Point (во всех | в) Cluster) (различн~ | разное)
		| [для Each Cluster гарантируется что] диаметр образует единственная пара Point | Centre [Each Cluster] определяется однозначно)`,
	Examples: []string{"Гарантируется, что число точек во всех кластерах различно"},
}, {
	Pattern: `[ближайшие | любые 2] Point [из] (разных | различных) Cluster (отстоят | удалены) друг от друга
		(не (менее | меньше) | более | больше) чем на (единичное расстояние | Decimal [Units])`,
	Examples: []string{"Ближайшие точки разных кластеров удалены друг от друга не менее чем на 2"},
}, {
	Pattern: `(в каждой строке [файл~] Stored | каждая строка [файл~] содержит) [через пробел] [2 [вещественных | действительных] числа]
		(информация о (расположении | положении) [OnMap] | [2 | пар~] координат~ [x и y] | абсцисс~ [x] и ординат~ [y]) [1 | очередн~]
			Point [OnMap] [в Units]
		[[сначала] ([координат~ | абсцисс~] x | абсцисс~) ([а] затем | потом | и) ([координат~ | ординат~] y | ординат~)] [в Units]
		[разделенн~ (пробел~ | табуляци~)]`,
	Examples:   []string{"Каждая строка содержит координаты точки: x и y"},
	NearMisses: []string{"Каждая строка содержит координаты точки: сначала y, затем x"},
}, {
	Pattern: `(значения | координаты) (даны | заданы | указаны) в Units [которые представлены вещественными числами]
		| файлы имеют одинаковую структуру | числа [в строке] разделены (пробел~ | табуляци~)
		| структура [хранения] [информации | данных] [о Point] [в] Files (аналогична | такая же как [и]) [структуре] [в] Files`,
	Examples: []string{"Структура файла Б такая же, как в файле А"},
}, {
	Pattern:  `в Files Stored (данные о | координаты) Point Sizes`,
	Examples: []string{"В файле А записаны координаты точек, где H = 5 для каждого кластера"},
}, {
	Pattern: `[Known] [общее] HowMany Point [в (Files | нем | каждом Cluster)] не (превышает | превосходит | больше | более) Number
			[[а] в Files [не (превышает | более)] [Dash] Number]
		| [Known] (в Files | всего | '(') не (более | больше) Number Point`,
	Examples: []string{"Число точек в файле не больше 500"},
}, {
	Pattern: `возможные данные 1 из файлов (иллюстрированы | проиллюстрированы) графиком | Start внимание ['!']
		| график приведен в иллюстративных целях [для произвольных значений не имеющих отношения к заданию]
		| для выполнения задания используйте данные из прилагаемых файлов`,
	Examples: []string{"График приведён в иллюстративных целях"},
}, {
	Pattern:  `[исходные | входные] данные Stored в файлах (FileName и FileName | AB и AB) | Start Files [FileName] {Files [FileName]} End`,
	Examples: []string{"Данные записаны в файлах 27a.txt и 27b.txt"},
}})

func ofMetric(p grammar.Parts) (facts, error) {
	var said []facts
	for _, each := range append(metricName.All(p, "name"), formula.All(p, "formula")...) {
		said = append(said, facts{Metric: each})
	}
	if len(said) == 0 && p.Has("lost") {
		return facts{LostFormula: true}, nil
	} else if len(said) == 0 {
		return facts{}, grammar.ErrNoSense
	}
	return grammar.Merge(said...)
}

func centreBy(p grammar.Parts) centreKind {
	if p.Has("most") {
		return anticentre
	}
	return medoid
}

func bySum(p grammar.Parts) (facts, error) {
	return facts{Centre: centreBy(p), Metric: distanceSum.Of(p, "total")}, nil
}

func meeting(n need) func(grammar.Parts) (facts, error) { return grammar.Is(facts{Met: []need{n}}) }

var definitions = grammar.Join(metricName.Rules([]grammar.Rule[metric]{
	grammar.Means(euclid, `евклид~ | евклидов~`, "евклидово"),
	grammar.Means(manhattan, `манхэттенск~ | манхеттенск~`, "манхэттенское"),
	grammar.Means(chebyshev, `чебышев~`, "Чебышёва"),
}), distanceSum.Rules([]grammar.Rule[metric]{{
	Pattern: `(сумма [name:Metric] расстояний | (среднее | суммарное) [name:Metric] расстояние) [от (которой | которого | нее | него)]
		до [всех] [остальных | других | прочих] [его] (Point | остальных) [[этого | того же | данного] [же] Cluster] [является]`,
	Build: metricName.From("name"), Examples: []string{"сумма евклидовых расстояний до остальных точек"},
}}), sentence.Rules([]rule{{
	Pattern: `(расстояни~ [между Point] (измеря* | счита*) | расстояние [между Point] берется) по прямой`,
	Build:   grammar.Is(facts{Metric: euclid}), Examples: []string{"Расстояние между домами измеряется по прямой"},
}, {
	Pattern: `[при этом] [под расстоянием (понимается | понимают) | используется] [обычное] [name:Metric] расстояние [name:Metric]
		[между [2] Point [OnMap] [TwoPoints] [OnMap]] [name:Metric]
		[[которое | оно] (вычисляется | определяется | находится | рассчитывается | считается | равно)
		([по формуле [name:Metric]] formula:Formula | lost:(по формуле) [name:Metric] !Formula)]`,
	Build:      ofMetric,
	Examples:   []string{"Расстояние евклидово", "Расстояние между точками вычисляется по формуле d = |x1 - x2| + |y1 - y2|"},
	NearMisses: []string{"Расстояние Евклида вычисляется по формуле d = |x1 - x2| + |y1 - y2|"},
}, {
	Pattern: `[Called | под] Centre [Cluster] [или Centre] [это | Called | понимается | понимают]
		 [так~ | та | ту | тот] [его] (1 из [его] Point | Point | из [входящих в него | его] Point)
		[OnMap | [этого | данного] Cluster] [(для | у) (которой | которого) | что]
		(total:Total (Least | most:Most) | (Least | most:Most) total:Total)`,
	Build:      bySum,
	Examples:   []string{"Центром кластера называется его точка, сумма расстояний от которой до остальных минимальна"},
	NearMisses: []string{"Центром кластера называется его точка, сумма расстояний от которой до остальных чётна"},
}, {
	Pattern: `(Station (ставят | размещают | строят | устанавливают | ставится | размещается | строится | устанавливается)
		(на | в) [том | той | таком | такой] | выберем [в Cluster]) Point
		[(для | у) (которой | которого)] total:Total (Least | most:Most) [.] (так~ | эт~) Point [и] Called Centre [Cluster]`,
	Build:    bySum,
	Examples: []string{"Склад строят в той точке, сумма расстояний от которой до остальных минимальна. Эту точку назовём центром"},
}, {
	Pattern: `[Called] Centre [Cluster] [это | Called] [его] Point [Cluster] с (Least | most:Most) суммой расстояний до [всех] (остальных
		| других) [Point] [Cluster]`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Centre: centreBy(p)}, nil },
	Examples: []string{"Центр — точка кластера с наименьшей суммой расстояний до остальных"},
}, {
	Pattern: `[Called] Centre [Cluster] [это | Called] Point (абсцисса и ордината | координаты) которой [это | равны] средн~ арифметическ~
		(абсцисс и ординат | координат) [всех] [его] Point [Cluster] [соответственно]`,
	Build:    grammar.Is(facts{Centre: meanPoint}),
	Examples: []string{"Центр кластера — точка, координаты которой равны средним арифметическим координат его точек"},
}, {
	Pattern: `[Called] радиус~ Cluster [это | Called] Most (расстояние | из расстояний)
		от (какой - либо Point [входящей в Cluster] до Centre [этого] Cluster | [его] Centre [Cluster] до OwnPoint)`,
	Examples: []string{"Радиус кластера — наибольшее расстояние от центра до его точки"},
}, {
	Pattern:  `[Called] диаметр~ Cluster [это | Called] Most расстояние между [2] [его] Point [[в] [этого | этом | 1] Cluster]`,
	Examples: []string{"Диаметр кластера — наибольшее расстояние между его точками"},
}, {
	Pattern: `средн~ расстояни~ [Name | Cluster] [это | Called] среднее [арифметическое] расстояни~ между всеми парами [различных]
		[его] Point [[в] Cluster]`,
	Build:    meeting(needsScatter),
	Examples: []string{"Среднее расстояние кластера — среднее расстояний между всеми парами его точек"},
}, {
	Pattern: `плотност~ Cluster [это | Called] среднее [арифметическое] HowMany Point в единичной окрестности каждой [его] Point [Cluster]
		включая саму [эту] Point`,
	Build:    meeting(needsDensity),
	Examples: []string{"Плотность кластера — среднее число точек в единичной окрестности каждой его точки, включая саму точку"},
}, {
	Pattern:  `[нулевое] расстояние от Centre [Cluster] до (самого себя | него самого) Ignored`,
	Build:    meeting(needsOthers),
	Examples: []string{"Расстояние от центра до самого себя учитывать не нужно"},
}, {
	Pattern: `Least [Most] расстояние между Cluster [это | Called] Least [Most] расстояние между 2 Point
		1 из которых принадлежит 1 Cluster а (%2 | другая) другому`,
	Build: meeting(needsGaps),
	Examples: []string{
		"Наименьшее расстояние между кластерами — это наименьшее расстояние между двумя точками, " +
			"одна из которых принадлежит одному кластеру, а другая — другому",
	},
}}))

func claiming(c claim) (facts, error) { return facts{Claims: []claim{c}}, nil }

var fileSentences = grammar.Join(fileLetter.Rules([]grammar.Rule[files]{
	grammar.Means(fileA, `а`, "A"),
	grammar.Means(fileB, `б | &Capital (b | в)`, "Б", "B"),
}), someFiles.Rules([]grammar.Rule[files]{
	{Pattern: `[входн~] файл~ [27] it:AB`, Build: fileLetter.From("it"), Examples: []string{"файле А"}},
	{Pattern: `(кажд~ [из] [2 | представленных | прилагаемых] | обоих) [входн~] файл~ | файл~ а и (б | b | в)`,
		Build: grammar.Is(bothFiles), Examples: []string{"каждого файла"}},
	{Pattern: `[входн~] (файл | файле | файла)`, Examples: []string{"файле"}},
}), count.Rules([]grammar.Rule[int64]{{
	Pattern: `[ровно] n:(Number | Ordinal) [- Tight (х | ех | ух | ти | ми)]`,
	Build: func(p grammar.Parts) (int64, error) {
		if n := p.Number("n"); n > 0 && n <= maxPoints {
			return n, nil
		}
		return 0, grammar.ErrNoSense
	},
	Examples: []string{"трёх", "2-х"}, NearMisses: []string{"0"},
}}), sentence.Rules([]rule{{
	Pattern: `[Known | а] (в in:Files [Alike] [Stored] | in:Files (содержит | описывает) | [а] в in:AB [Stored] | [а] in:Files Dash)
		[[данные | информация | информацию | сведения] о [Point] | координаты Point | Point]
		[образующих | образуют | (разбитых | разбиты | разделенных) на | принадлежащих] n:Count Cluster [Point] [Sizes]
		[каждый из которых имеет (вид | форму) Shape]`,
	Build: func(p grammar.Parts) (facts, error) {
		return claiming(claim{Files: someFiles.Of(p, "in"), Clusters: int(p.Number("n"))})
	},
	Examples: []string{"В файле Б записаны координаты точек пяти кластеров, где H = 4, W = 2,5", "В файле А 2 кластера"},
}, {
	Pattern: `[Known] ([кроме того] в in:Files [также] [Stored] | in:Files содержит | и | а также) [координаты] n:Count Anomaly
		[[явля* | представля* [собой] | котор~ явля*] Anomaly] [[которые] InNone]
		[(возникш~ | которые возникли) (в результате | из - за) помех [при передаче данных]]`,
	Build: func(p grammar.Parts) (facts, error) {
		return claiming(claim{Files: someFiles.Of(p, "in"), Anomalies: int(p.Number("n")), HasAnomalies: true})
	},
	Examples: []string{"В файле Б есть ровно четыре лишние точки"},
}, {
	Pattern: `(эти [n:Count] (Point | Anomaly) | они | эта (Point | Anomaly) | она) InNone [[и] [поэтому] [их | ее] Ignored]
		| [и] [InWorking] (их | ее | они | эти [n:Count] Point) [InWorking] Ignored [InWorking]`,
	Build: func(p grammar.Parts) (facts, error) {
		return claiming(claim{Anomalies: int(p.Number("n")), HasAnomalies: true})
	},
	Examples: []string{"Эти две точки не принадлежат ни одному кластеру, их не нужно учитывать"},
}, {
	Pattern: `[InWorking] [в in:Files] Anomaly [InWorking] Ignored [InWorking]
		| [Known] в in:Files [также] (Stored | могут (быть | встречаться)) Anomaly [Point InNone]`,
	Build: func(p grammar.Parts) (facts, error) {
		return claiming(claim{Files: someFiles.Of(p, "in"), HasAnomalies: true})
	},
	Examples: []string{"Аномалии нужно отбросить", "В файле Б есть выбросы"}, NearMisses: []string{"Аномалии нужно учитывать"},
}, {
	Pattern: `[Called | в in:Files Stored] Anomaly [это | Called | считаются | называются] [(совокупности | группы) из не более чем 10] Point
		[каждая из которых находится | находящиеся | находящуюся | расположенн~
		| удаленн~ | котор~ наход*]
		(на [расстоянии | расстояние] (более | больше | большем) [чем] gap:Decimal [Units] от [Each] [Point] Cluster
			| от [Each] [Point] Cluster (более | больше) чем на gap:Decimal [Units])`,
	Build: func(p grammar.Parts) (facts, error) {
		if decimal.Of(p, "gap") == 0 {
			return facts{}, grammar.ErrNoSense
		}
		return facts{Gap: decimal.Of(p, "gap"), Claims: []claim{{Files: someFiles.Of(p, "in"), HasAnomalies: true}}}, nil
	},
	Examples: []string{"Аномалии — точки на расстоянии более 1,5 от всех кластеров"},
}}))
