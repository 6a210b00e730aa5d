package records

import (
	"fmt"
	"strings"

	"egebot/solvers/exam/measure"
	"egebot/solvers/grammar"
)

// Short names keep the tables readable.
var (
	gives = measure.Gives
	asks  = measure.Asks
	says  = measure.Says
)

var rules = grammar.Join(measure.Rules, alphabetRules, words, names, lots, stories, contents, coding, storage, questions, rooms)

var words = grammar.Synonyms(map[string]string{
	"Record": `идентификатор~ | парол~ | номер~ | код~ | ключ~ | логин~ | шифр~ | артикул~ | токен~ | штрихкод~ | id | запис~ | метк~
		| сообщени~ | никнейм~ | структур~ | маркер~ | маркировк~ | псевдоним~ | пин код~ | штрих код~ | имя | имен~
		| трек (номер~ | код~) | промокод~ | индекс~ | сигнатур~ | хеш~ | позывн~ | uid | ник | ника | ников`,
	"Kind": `серийн~ | уникальн~ | автомобильн~ | инвентарн~ | регистрационн~ | идентификационн~ | индивидуальн~ | персональн~
		| секретн~ | специальн~ | заводск~ | учетн~ | так~ | эт~ | этот | сво~ | полн~ | сам~ | собственно | буквенно цифров~
		| электронн~ | временн~ | одноразов~ | лицензионн~ | табельн~ | символьн~ | данн~ | различн~ | случайн~ | собственн~ | внутренн~`,
	"Element":  `[прост~] элемент~`,
	"Each":     `кажд~ | 1 | все | всех | весь | всего | люб~`,
	"Owner":    `[Plain] [Plain] Plain`,
	"Data":     `сведени~ | данн~ | информаци~`,
	"Extra":    `[некотор~] (дополнительн~ | содержательн~ | служебн~ | доп [.] | проч~) Data`,
	"Together": `всего | в сумме | суммарно | вместе | в совокупности | в общей сложности`,
	"Besides":  `(кроме | помимо) (того | этого | него | Name) | вместе с (Name | ним) | дополнительно`,
	// PerOne says that an amount is that of one record.
	"PerOne": `[в (записи | карточке)] (на | для | о | об | у) [кажд~ | 1] [Plain] Plain | (кажд~ | 1) Plain`,
	"Place": `(в | на) (базе [данных] | [компьютерной | информационной | этой] (системе | программе) | памяти [компьютера] | компьютере
		| сервере | диске | пропуске | карте | карточке | файле | реестре | каталоге | хранилище | чипе | носителе)`,
	"Used": `встреча* | задейств* | задействован~ | использ* | примен* | употребл* | допуска* | разрешен~ | доступн~
		| (Can | разрешается | разрешено) (использ* | встреча* | быть)`,
	"Coded": `кодир* | закодир* | запис* | записан~ | представл* | хран* | сохран* | Occupy`,
	"With":  `с помощью | при помощи | с использованием | использ* | в`,
	"Spent": `[было | будет | оказалось] (Allot | Needed | Occupy | доступн~ | имеется | есть) | (Needed | Can) Allot`,
	"Holds": `содерж* | содержащ~ | включа* [в себя] | включающ~ [в себя] | (состо* | состоящ~) [только | ровно] из
		| составля* [только] из | составленн~ из
		| формир* из | запис* (с помощью | при помощи)
		| (Can | должен | должна | должны) (содержать | включать [в себя] | состоять [только | ровно] из | быть)
		| (является | являются | есть) | [Can] (составля* | составл* | собира* | строится | выбира* | берется | берутся) из
		| (Can | должен) (входить | встречаться)
		| (представляет собой | [-] это) (строку | строка | последовательность | набор | комбинаци~ | цепочк~) [из | длиной]
		| записанн~ (с помощью | при помощи)`,
	"Composed": `[котор~] (Used | Needed) (для | при | в) (записи | составлени~ | формировани~ | кодировани~ | создани~) Name | Used в Name
		| из [символов] (которого | которых) [Can [быть]] (составл* | составля* | формир* | состо* | строятся | строится) Name
		| [Kind] Record | из (которого | которых) (выбира* | берутся) Symbol [Name]
		| (с помощью | при помощи | символами) которого (Coded | составля*) Name`,
})

// whole is the name of a record with all its fields.
const whole = "whole"

// qualifiers tell apart the fields that one noun names.
const qualifiers = `подразделения | отдела | партии | доступа | категории | региона | цеха | модели`

var names = measure.Name.Rules([]grammar.Rule[string]{{
	Pattern: `[Each] {Kind} [personal:личн~] {Kind} head:Record [qualifier:(` + qualifiers + `) | !(` + qualifiers + `) [Each] Holder]
		[для (входа | доступа | авторизации | регистрации) (в | к | на) [Plain] Plain]`,
	Build: func(p grammar.Parts) (string, error) {
		head := []rune(p.Text("head"))
		name := string(head[:min(len(head), 3)]) + " " + p.Text("qualifier")
		if p.Has("personal") {
			name += "личный"
		}
		return strings.TrimSpace(name), nil
	},
	Examples: []string{"каждый серийный номер", "личный код сотрудника", "код подразделения"},
}, {
	Pattern:  `n:Ordinal (част~ | пол~) [Record] | (часть | поле | поля | поле) n:Number`,
	Build:    func(p grammar.Parts) (string, error) { return fmt.Sprint(p.Number("n")), nil },
	Examples: []string{"вторая часть", "поле 2"},
}})

var lots = grammar.Join(grammar.Synonyms(map[string]string{
	"Holder": `пользовател~ | объект~ | сотрудник~ | издели~ | детал~ | товар~ | клиент~ | устройств~ | участник~ | книг~ | ученик~
		| датчик~ | прибор~ | студент~ | абонент~ | игрок~ | билет~ | заказ~ | документ~ | читател~ | пациент~ | автомобил~ | посылк~
		| экспонат~ | пропуск~ | упаковк~ | партнер~ | работник~ | школьник~ | пассажир~ | станк~ | груз~`,
}), measure.Table("Lot",
	gives(count, `[Data (о | об) | Data | (списка | списк~) [из] | (записей | записи) (о | об)] v:Count
		(n:Name | [Kind] !Record [Plain] !Record Plain)`,
		"сведений о 50 пользователях", "2000 серийных номеров"),
	gives(count, `v:Count описаний (построенных | составленных) по (такой | этой) схеме`, "40 описаний, составленных по этой схеме"),
	gives(count, `n:Name [для | о | об] v:Count !Record Plain`, "идентификаторов 2048 пользователей"),
	gives(count, `Data '(' Name и Extra (о | об) v:Count Plain`, "данных (код и дополнительная информация) о 30 объектах"),
))

var stories = measure.Table(measure.Sentence,
	says(`(при | для | после) регистрации [Plain] [(в | на) Owner [некотор~ Plain]]
		| Start (в | на | для) Owner [Plain] &(Each | Name | Used)
		| Start (для | при) (участия | работы | входа | доступа | авторизации | подключения) (в | на | к | с) Owner
		| Start Owner Deals Owner End | [все] Name (имеют | имеет) (одинаковую | фиксированную | одну и ту же) длину
		| длина (всех Name | Name) (одинакова | фиксирована | неизвестна) | (в целях | из соображений) [информационной] безопасности
		| Start Owner &хранит | [Name (хранятся | хранится | заносится | заносятся)] Place [Unbroken Owner &(хранятся | хранится)]
		| при (хранении | записи | этом кодировании) | в любом порядке
		| для входа в систему | (фиксированной | одинаковой) длины`,
		"При регистрации в компьютерной системе", "в базе данных"),
	gives(field, `[[для] кажд~ | всем] [Owner [(в | на | при) Owner]] [Place] [автоматически]
		(созда* | формир* | присваива* | присво* | выда* | назнача* | сопоставля* | ставится в соответствие | генерир*
		| (Needed | должен) (придумать | создать | ввести | задать)) n:Name`, "каждой изготовленной детали присваивают серийный номер"),
	gives(field, `Start Owner (выдает | присваивает | назначает | генерирует) [[для] кажд~ | всем] Owner n:Name
		| для (идентификации | учета | маркировки | обозначения) Owner [Owner] Used n:Name
		| [кажд~] Owner выда* (пропуск~ | карт~ | карточк~ | бейдж~) с n:Name
		| [Start Owner [Deals Owner и]] (маркирует | снабжает | обозначает | помечает) кажд~ [Plain] n:Name
		| (Used | хранятся | хранится | хранит) n:Name &(Holds | длиной | из | Same длины | End)`,
		"Завод присваивает каждому станку серийный номер"),
	gives(field, `([также] кажд~ | Start) Owner [(в | на) Owner]
		(получает | получают | выдает | присваивает | генерирует | имеет | придумывает | создает | маркируется | снабжается | обозначается
		| идентифицируется) n:Name`,
		"Каждое изделие, изготовленное на предприятии, получает уникальный код"),
	says(`(кажд~ Owner получает | [кажд~] Owner выда*) [электронн~] (пропуск~ | карт~ | карточк~ | бейдж~)
		на котор~ (записан~ | хранятся | записываются) [его | их] Name {[и] (Name | Extra)}`,
		"Каждый сотрудник получает электронный пропуск, на котором записаны личный код и дополнительная информация"),
	says(`хранится информация (о | об) [некотор~] Plain [определенной структуры]
		| описание кажд~ Plain (включает [в себя] | состоит из) Name {[и] ([описани~] Name | Extra)}`,
		"Описание каждого объекта включает идентификатор, описание структуры и дополнительную информацию"),
	says(`Place [Plain] [Data] PerOne (хранится | хранятся) Name {[и] (Name | Extra)}`,
		"В базе данных о каждом клиенте хранятся логин и пароль"),
	says(`и Extra [PerOne] End | [Place] [сервера] (формир* | созда*) запись содержащая Name и Extra [PerOne]
		| (остальн~ | оставш*) (память | место | объем | байты) [Plain] Occupy Extra`,
		"в базе данных создаётся запись, содержащая этот код и дополнительную информацию о клиенте"),
	says(`(хранится | хранятся) список всех [уже] [Plain] Record`, "хранится список всех уже использованных кодов"),
	gives(parts, `[Name | который] (состоит | состоящ~) из v:Count (частей | полей)`, "состоящий из двух частей"),
)

var contents = measure.Table(measure.Sentence,
	gives(length, `[n:Name | котор~ | он] ([Holds | из | в виде (строки | последовательности) из] v:Count
		| [имеет | имеющ~] [фиксированн~] длин~ [в | Is] v:Count) Symbol !Listing !(Unbroken [из] {Special} Alphabet)
		| n:Name v:Count Symbol &(',' | End) | длин~ (n:Name | которого | его) [в символах] [Is] v:Count [Symbol]
		| его длина [Is] v:Count Symbol | в n:Name v:Count Symbol !Listing`, "состоящий из 15 символов", "Длина пароля – ровно 11 символов"),
	says(`(f:Subject | котор~ | состоящ~ &из) [состо* | состоящ~] из f:Run | f:Subject включает f:Run`,
		"Код состоит из 15 заглавных латинских букв"),
	says(`[f:Subject | котор~] (состо* | состоящ~) из некоторого Quantity Symbol`, "состоящий из некоторого количества символов"),
	says(`([f:Subject {и f:Subject} | котор~ | он] [при этом] Holds
		| (кажд~ (из которых | из них | Symbol [f:Subject]) | Symbol [f:Subject]) (Holds | - | это)
		| (в качестве Symbol [f:Subject] | (в | для | при) [записи | составлени~ | формировани~ | создани~]
		(f:Subject | нем | него | котор~) | среди (которых | них)
		| (для | при) (его | ее | их) (записи | составлени~ | формировани~)) (Used | входят | Can входить)
		| Start Used | '(' Used | Symbol - | &(из Alphabet) из) [только | лишь] f:Sets`,
		"содержащий только десятичные цифры", "В качестве символов используют заглавные латинские буквы"),
	says(`Alphabet [f:Subject] (: | - | Holds) f:Sets`, "Алфавит состоит из 10 цифр и 52 букв"),
	measure.Rule(measure.Fact{Role: symbols, Trait: entire}, `(мощность Alphabet [Composed] [Is] | Alphabet [Composed] Holds | в Alphabet
		| [[кажд~] Symbol Holds | из | в | [Storing Name] Used | [f:Subject] Holds] Alphabet (из | мощностью | размером | мощности)
		| Start Alphabet | ',' Alphabet)
		v:Count [[Different] Symbol]`, "Мощность алфавита равна 300"),
	gives(total, `(т е | то есть | итого) [всего] v:Count [Different] Symbol | '(' всего v:Count [Different] Symbol`,
		"т.е. всего 52 различных символа"),
	measure.Rule(measure.Fact{Role: lettered, Trait: string(alphabet)},
		`[[Storing Name] Used | из | в] Alphabet (из | мощностью | содержащ~ | состоящ~ из) n [Symbol]`,
		"Для записи кодов используется алфавит из N символов"),
	measure.Rule(measure.Fact{Role: lettered, Trait: string(length)}, `[Name] (Holds | из | длиной) n Symbol !Alphabet`,
		"состоящий из N символов"),
	says(`f:Script`, "в нём 26 букв"),
	measure.Rule(measure.Fact{Role: letterCase, Trait: doubled},
		`([все] буквы | каждая буква) Used в 2 (начертаниях | регистрах) [&(как | Upper | Lower) Case] [регистр буквы имеет значение]`,
		"все буквы используются в двух начертаниях – строчные и прописные"),
	measure.Rule(measure.Fact{Role: letterCase, Trait: cased},
		`(Upper и Lower | Lower и Upper) буквы (различаются | считаются Different)
			| Start регистр [букв] (важен | учитывается | имеет значение)`,
		"заглавные и строчные буквы различаются"),
	gives(values, `n:Name [Is | является] ((цел~ | натуральн~) числ~ от 1 до | натуральн~ числ~ не превышающ~) v:Count
		[для его кодирования Used Tightest бит~]`,
		"Код подразделения – целое число от 1 до 1200"),
	gives(length, `n:Name описывается как последовательность из v:Count Element`,
		"Структура объекта описывается как последовательность из 9 элементов"),
	gives(length, `кажд~ Holder описывается как последовательность из v:Count Element`,
		"Каждое изделие описывается как последовательность из 9 элементов"),
	gives(symbols, `[при этом] всего (существует | Used) v:Count Different Element`, "Всего существует 300 различных элементов"),
	says(`[кажд~] описание [кажд~] [Holder] Coded как последовательность кодов Element`,
		"Описание изделия хранится как последовательность кодов элементов"),
)

var coding = grammar.Join(measure.Table("Subject", gives(field, `n:Name`, "пароль")),
	measure.Table("Run", gives(length, `v:Count &(Case | Latin | Russian | Radix | цифр~) !Some f:Set {(и | или) !Number f:Set}`,
		"15 заглавных латинских букв")),
	measure.Table(measure.Sentence,
		says(`([Storing Name] Used | при | с помощью) посимвольн~ кодировани~ [Name] [(с | где) Tightest бит~ (на | для) [Each] Symbol]
			| (Name | кодирование) [Coded | выполняется] посимвольн~ | Used равномерн~ (код | кодирование)`,
			"используется посимвольное кодирование паролей"),
		says(`([Each | каждый из] [его] (Symbol | букв~ | цифр~) [Name | Alphabet | в пределах (1 | кажд~) части [Record]]
			| каждый из которых | кажд~ Element) [при этом] (Coded [отдельно] [With] | -) Tightest бит~ [PerSymbol]
			| (Storing | на | для | под) [Each] (Symbol | букв~) [Name | Alphabet] [Spent] Tightest бит~ [PerSymbol]`,
			"все символы кодируются одинаковым и минимально возможным количеством бит"),
		says(`[при этом] код кажд~ Element (содержит | Occupy) [Same для всех Element] Tightest бит~`,
			"код каждого элемента занимает минимально возможное число бит"),
		gives(rounded, `(для | на) описани~ в целом Spent Tightest байт~`, "на описание в целом отведено минимально возможное целое число байт"),
		measure.Rule(measure.Fact{Role: rounded, Of: whole}, `((Storing | на | для | под) Whole [Place] Spent | Whole [Place] Coded [With])
			Tightest байт~ [SameForAll]`,
			"для хранения сведений о каждом пользователе отведено минимально возможное целое число байт"),
		gives(rounded, `((Storing | на | для [описания] | под) n:Name [в целом | целиком] | (для | на) (его | ее | их) (хранени~ | запис~)) [Place]
			[Spent] [Place] Tightest байт~ [SameForAll]
			| (n:Name [же | в целом | целиком] | он | оно | которое | который) [Place]
			[Coded [([Place] как двоичное число | отдельно) и Occupy] [Place] [With | в виде] | -] Tightest байт~ [SameForAll]`,
			"для хранения каждого номера отведено одинаковое и минимально возможное целое число байт"),
		gives(rounded, `Storing как n:Name так и f:Rounded Spent Tightest байт~ [SameForAll]`,
			"для хранения как логина, так и пароля отведено минимально возможное целое число байт"),
		gives(packed, `Name (хранятся | записываются) подряд без округления до [целого числа] байт~`,
			"Записи хранятся подряд, без округления до байта"),
	), measure.Table("Rounded", gives(rounded, `n:Name`, "пароля")),
	grammar.Synonyms(map[string]string{
		"PerSymbol":  `Same для (всех | кажд~) Symbol`,
		"Whole":      `(Data (о | об) | описания) Each [Plain] (Plain | Record)`,
		"SameForAll": `[это число] Same для (всех | кажд~) Plain [и SameForAll]`,
	}))

var storage = measure.Table(measure.Sentence,
	says(`[Besides] [PerOne] [Place] [также] (хранятся | хранится | сохраняются) [также]
		Extra [PerOne] [Same (размера | объема)]`,
		"Кроме собственно пароля, для каждого пользователя в системе хранятся дополнительные сведения"),
	says(`(для чего | на которые | для которых | (Storing | на | для) Extra [PerOne]) Spent
		([Same] [PerOne] (цел~ Quantity байт~ | объем [памяти]) | Tightest байт~) [SameForAll]
		| (занимающ~ | котор~ Occupy | '(' также) Tightest байт~ [SameForAll]`,
		"для чего выделено целое число байт, одно и то же для всех пользователей"),
	gives(extra, `[Besides] [PerOne] [Place] [также] (хранятся | хранится | есть | имеются | содержатся) [также] [его | ее]
		(Extra | описание) [PerOne]
		((для чего | (на | для | под) котор~ | котор~) Spent | [котор~] Occupy | занимающ~ | объемом | размером) [по] v:Memory [PerOne]
		| ((Storing | на | для | под) Extra [PerOne] Spent | Extra [PerOne] Occupy) [по] v:Memory [PerOne]
		| [Besides] PerOne [Place] (Spent | хранится | хранятся) [еще] [по] v:Memory [Storing | на | для] Extra
		| (вместе с (Name | ним) | (кроме | помимо) Name | к Name) [Place] (хранится | хранятся | добавля* | записыва*) [еще] [по] v:Memory
		Extra`,
		"На дополнительные сведения отведено 12 байт на одного пользователя"),
	gives(memory, `(Storing | на | для | под) f:Lot [Place] Spent [Place] v:Memory [памяти] 
		| [Together] f:Lot [Place] [Together] Occupy [Place] [Together] v:Memory [памяти]
		| Spent v:Memory [памяти] Storing (f:Lot | Data (о | об) Plain)
		| f:Lot (Fit | (должны | должен | удалось) (Store | поместиться | уместиться)) в v:Memory [памяти]
		| чтобы Store f:Lot Spent v:Memory [памяти] | Storing (Data (о | об) Plain | &всех Name | (всех | всей) Data) Spent v:Memory [памяти]
		| (под | на | для) [всю | всей] баз~ [данных] Spent v:Memory [памяти]
		| Volume ([памяти | Data] [котор~] [Spent] (Storing | для | под) f:Lot | памяти | [памяти Occupy] f:Lot) [Is] v:Memory`,
		"для хранения 862 серийных номеров отведено не более 276 Кбайт памяти"),
	measure.Rule(measure.Fact{Role: memory, Trait: tooLittle},
		`f:Lot не Fit в v:Memory [памяти] | (Storing | для) f:Lot (не хват* | недостаточно) v:Memory [памяти]
		| v:Memory [памяти] (не хват* | недостаточно) (Storing | для) f:Lot`, "700 кодов не помещаются в 20 Кбайт"),
	gives(size, `(всего Place | Place) (хранится | записано) v:Memory [Data] | [вся] запись (о | об) Each Plain Occupy v:Memory`,
		"Всего на пропуске хранится 30 байт данных"),
	gives(count, `Quantity Record [Place] [Is] v:Count | всего v:Count Record`, "Число записей: 50"),
)

var questions = measure.Table(measure.Sentence,
	asks(memory, `(Which [e:Extreme] (Volume | количество) [памяти | информации] [f:InUnit] [памяти] | HowMany u:MemoryUnit [памяти]
		| Which e:Extreme Quantity u:MemoryUnit [памяти] | сколько памяти [f:InUnit]) [котор~]
		(Spent [этой программой] [Place] (Storing | для | на | под | чтобы [Can] Store) | Occupy [Place | хранение] | Storing)
		(f:Lot | &всех Name) [f:InUnit]
		| Which [e:Extreme] Volume [памяти] [f:InUnit] [для | на | под] f:Lot [f:InUnit]`,
		"Определите объём памяти (в Кбайт), необходимый для хранения 512 идентификаторов"),
	asks(extra, `(HowMany u:MemoryUnit | Which e:Extreme Quantity u:MemoryUnit | Which [e:Extreme] Volume [памяти] [f:InUnit])
		[котор~] [[может быть] Spent (Storing | на | для | под) | [Can] Occupy] Extra [PerOne] [f:InUnit]`,
		"Сколько байт выделено для хранения дополнительных сведений об одном пользователе"),
	asks(length, `Which [e:Extreme] [может быть] длин~ [в символах] [Can иметь | Can быть у] n:Name [в символах]
		| (Which e:Extreme Quantity | HowMany) Symbol [котор~] (в | Holds | (Can | должно) (быть | содержаться) в | из которых Can состоять) n:Name
		| из (какого e:Extreme Quantity | скольких) Symbol ((Can | должен) состоять | состоит) n:Name
		| при какой e:Extreme длине n:Name это возможно`,
		"Определите максимально возможную длину серийного номера"),
	asks(alphabet, `Which [e:Extreme] [может быть] (мощност~ | размер~) [Can иметь] [This | используемого] Alphabet
		[Composed | &поля f:Subject]
		| Which e:Extreme Quantity [Different] Symbol
		([котор~] [Can (быть | входить | содержаться)] в [This | используемом] Alphabet [Composed] 
		| (Can | должен) (содержать | иметь | включать) Alphabet [Composed] | (должно | должен) (быть | входить) в Alphabet [Composed]
		| [котор~] [Can [быть]] использ* (для | при) (записи | составлени~ | формировани~) Name) [мощность алфавита]
		| из какого e:Extreme Quantity [Different] Symbol (Can | должен) состоять Alphabet [Composed]`,
		"Определите минимально возможную мощность алфавита, используемого для записи серийных номеров"),
	asks(special, `Which e:Extreme (Quantity (Special Symbol | спецсимволов) [Can (быть | входить) (в | во)]
		[{Special} Alphabet [f:Subject]]
		| (мощност~ | Quantity Symbol [Can (быть | входить)] в) Special {Special} Alphabet)`,
		"Какое наибольшее количество специальных символов может входить в особый набор"),
	asks(count, `[[Data] (о | для)] Which e:Extreme Quantity (n:Name | Plain)
		[[котор~ | Data о которых] (Can [быть] (Store | зарегистрир*) [Data] | Fit) [Place | в этой памяти | f:Room]]`,
		"О каком наибольшем количестве пользователей может быть сохранена информация в системе"),
	measure.AsksFor(measure.Greatest, count, `([Data] (о | для) скольких | HowMany) (n:Name | Plain)
		(Can (Store | зарегистрир*) [Data] | Fit) [Place | в этой памяти | f:Room]`,
		"Сколько паролей можно сохранить"),
	asks(lettered, `Which e:Extreme [значение] n`, "Найдите наибольшее возможное значение N"),
	says(`Write [только] [целое] число - [Extreme] (Quantity (Symbol | Plain) | длин~ [Name] | мощность Alphabet)`,
		"В ответе запишите только целое число – количество пользователей"),
)

var rooms = measure.Table("Room",
	gives(memory, `(в | на | использ* | имея) [[област~] памят~ | диск~ | файл~ | хранилищ~] [объемом | размером] v:Memory [памяти]`, "в 64 Кбайт памяти"),
)
