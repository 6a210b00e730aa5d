package records

import (
	"egebot/solvers/exam/measure"
	"egebot/solvers/grammar"
)

// Short names keep the tables readable. See [measure.Rule] for the parts that « · » sets apart.
var (
	gives = measure.Gives
	asks  = measure.Asks
	says  = measure.Says
)

var rules = grammar.Join(measure.Rules(tidy), nameRules, alphabetRules, verbs, stories, lengths, alphabets, structures, coding, storage)

var verbs = grammar.Synonyms(map[string]string{
	"Assign": `созда* | формир* | присваива* | присво* | выда* | выдают | назнача* | сопоставля* | став* в соответствие | генерир*
		| придум* | ввести | вводит | задать | задает | получа* | получит | име* | маркир* | снабжа* | обознача* | помеча* | идентифицир*
		| есть | нанос* | вживля* | нумер* | соответств* | закрепля* | выбира* | выбрать | Used | !Storage Store`,
	"Holds": `содерж* | содержат | содержащ~ | включа* [в себя] | состо* | состоят | состоящ~ | составл* | формир* | собира* | строится
		| строятся | выбира* | берется | берутся | входит | входят | входить | име* | представля* собой | запис* | описыва* | явля*
		| (Can | Must) быть`,
	"Used": `использ* | примен* | употребл* | задейств* | встреча* | допуска* | допустим~ | разреш* | доступн~ | присутств* | стоят
		| стоять | стоит`,
	"Several":  `[For] ({Kind} Plural | (все | всех) Name)`,
	"Together": `всего | в сумме | суммарно | вместе | в совокупности | в общей сложности`,
	"Keeper":   `[эт~ | данн~] [Adjective] (систем~ | программ~ | сервер~ | компьютер~) | Start Head Attributes | &Dative Head`,
	"With":     `с помощью | при помощи | с использованием | в виде`,
	// Gains gives a record itself something more: «пароль имеет хвост».
	"Gains": `Start Name (име* | получа* | получит | снабжа*) !Each Plain`,
	// Making says what some symbols are for.
	"Making": `(для | при | в) [его | ее | их] (Storage | составлени~ | формировани~ | создани~) | в качестве Symbol | в | во | у | для`,
})

// stories say who gets a record, and change nothing.
var stories = measure.Table(measure.Clause,
	says(`(при | для | после | во время) (регистрации | участия | работы | входа | доступа | авторизации | подключения) Attributes
		[(в | на | к) NounPhrase]`, "При регистрации в компьютерной системе"),
	says(`(в целях | из соображений | для) [повышения | обеспечения] [информационной] безопасности | при (хранении | записи | кодировании)`,
		"Из соображений информационной безопасности"),
	says(`[с] &({Kind} [Long] Record) !Gains f:Name [и f:Name] · Assign · [Assign] · {Party | Occasion}`,
		"каждой изготовленной детали присваивают серийный номер", "Завод маркирует каждый станок уникальным кодом",
		"Разработчик игры решил присвоить каждому персонажу идентификатор"),
	says(`({Party {Aside}} Assign [Party] | Scene) f:Name &(',' | - | End | из | длиной)`, "Каждому персонажу выдают тег"),
	says(`Card [с f:Name] · Assign · {Party}`, "Каждый сотрудник получает электронный пропуск"),
	says(`Kept · Store | занос* | ведется | есть | имеется · [в NounPhrase]`,
		"хранится информация об объектах определённой структуры", "хранится список всех уже использованных кодов"),
	says(`[котор~] Holds &(все | всех) Name | Holds [Data] About &({Kind} Plural) Owner`, "содержащая все выданные коды"),
	says(`котор~ [Can] Used &(в любом порядке | End)`, "которые могут стоять"),
	says(`[Name] [имеют | имеет] Same длин~ | длина Name (одинакова | фиксирована | неизвестна) | в любом порядке`,
		"Все коды имеют одинаковую длину", "фиксированной длины"),
	says(`Bare - [Extreme] (Quantity !MemoryUnit Word | длин~ [Name] | мощность Alphabet)`,
		"В ответе запишите целое число – количество пользователей"),
)

var lengths = grammar.Join(grammar.Synonyms(map[string]string{
	"Kept":   `Data About (Owner [Unbroken Plain] | NounPhrase структуры) | (список | таблица | реестр | каталог) [Owner] | Whole | Name`,
	"Party":  `[для | на | за | к | у] [Each] (NounPhrase | Card Attributes) [',' Participle] | решил~ | принято`,
	"String": `[как | в виде] (строк~ | последовательност~ | набор~ | комбинаци~ | цепочк~)`,
}), measure.Table(measure.Clause,
	about(length, `[[ровно] из] f:Many Symbol !Listing !([из] {Special} Alphabet) · [[в] f:Subject] · {!Gloss Holds | Is | String}
		· [длиной]`,
		"состоящий из 15 символов", "Сколько символов в пароле", "Из какого наибольшего числа символов может состоять код"),
	about(length, `[фиксированн~] длин~ · [в | Is] v:Count [Symbol] · [f:Subject] · {Is | име* | в Symbol}`,
		"длиной ровно 11 символов", "Длина пароля – 11", "Код имеет длину 9 знаков"),
	about(length, `[при] f:What длин~ · [[у] f:Subject] · {Is | име* | в Symbol | это}`,
		"Определите максимально возможную длину серийного номера", "Какую наибольшую длину может иметь код"),
	about("", `[ровно] из f:Row · [f:Subject] · Holds | Store | String · {Is | String}`, "Код состоит из 15 заглавных латинских букв"),
	gives(length, `достаточн~ For [кодов] v:Count Symbol`, "достаточное для записи 70 простых элементов"),
	about("", `(f:Subject (включает | содержит | - | это) | из) f:Row`, "Первая часть включает 5 заглавных латинских букв"),
	says(`[f:Subject] Holds из (некоторого | неизвестного | Same) Quantity Symbol`, "состоящий из некоторого количества символов"),
	measure.Rule(measure.Fact{Role: lettered, Trait: string(length)}, `[Name] (Holds [из] | из | длиной) n Symbol !Alphabet`,
		"состоящий из N символов"),
	asks(lettered, `f:What [значение] n`, "Найдите наибольшее возможное значение N"),
), measure.Table("Row",
	gives(length, `v:Count &(Case | Latin | Russian | Radix | цифр~ | Symbol [из] {Special} (Alphabet | Number | Latin)) f:Set {(и
		| или) !Number f:Set}`, "15 заглавных латинских букв"),
))

var alphabets = grammar.Join(grammar.Synonyms(map[string]string{
	"TheAlphabet": `{эт~ | так~ | данн~ | используем~ | использованн~ | исходн~ | некотор~} Alphabet`,
	// Drawn joins an alphabet to the records that are written in it.
	"Drawn": `Used | Holds | Is | [из [символов] | With | символами] котор~ | (из | With) Symbol`,
}), measure.Table("Written",
	says(`[Making] (f:Subject | f:Name и f:Name) | (для | при) (его | ее | их) Word | в качестве Symbol`, "для записи серийных номеров"),
), measure.Table(measure.Clause,
	about("", `[из | With] [только | лишь] [из | следующие Symbol] f:Sets · Holds | Used · {Holds | использование}
		· [f:Written | f:OfSymbol]`,
		"содержащий только десятичные цифры", "В качестве символов используют заглавные латинские буквы",
		"каждый из которых может быть буквой А, Б, В или цифрой"),
	about("", `f:OfSymbol (- | это) f:Sets | '(' только f:Sets`, "Каждый символ — цифра или заглавная латинская буква"),
	about(length, `[f:Subject] [Holds] [из | длиной] v:Count Symbol (- | : | '(' | &(из Set)) [из] !Number f:Sets`,
		"Код состоит из 15 символов – заглавных латинских букв и цифр"),
	about("", `TheAlphabet [f:Subject] [Holds] [из] f:Sets`, "Алфавит состоит из 10 цифр и 52 букв"),
	about(alphabet, `[в | из | With] TheAlphabet · [из | мощностью | размером] f:Many [Different] Symbol · {Drawn}
		· [f:Written | f:OfSymbol]`,
		"Каждый символ берётся из алфавита, состоящего из 32 символов", "Сколько символов может быть в алфавите"),
	about(alphabet, `(мощност~ | размер~) TheAlphabet | [из | в] TheAlphabet (мощност~ | размером) · [Is] v:Count [Symbol] · {Drawn}
		· [f:Written | f:OfSymbol]`, "Мощность алфавита равна 300"),
	about(alphabet, `[при] f:What (мощност~ | размер~) · TheAlphabet · {Drawn} · [f:Written]`,
		"Определите минимально возможную мощность алфавита, из которого составляются серийные номера"),
	about(alphabet, `f:Many [Different] Symbol · Used | существует | из которых {Aside} Holds · [котор~]
		· [f:Written] · ['(' мощность алфавита]`,
		"используется 33 различных символа", "Сколько символов можно использовать для составления пароля"),
	about(special, `f:HowMany [Different] (Special Symbol | спецсимволов) · (в | во) {Special} Alphabet [f:Subject] · {Drawn}`,
		"Какое наибольшее количество специальных символов может входить в особый набор"),
	about(special, `(в | Start) Special {Special} Alphabet · [из] f:Many [Different] Symbol · {Drawn}`,
		"Специальный алфавит содержит 500 символов"),
	about(special, `f:What ((мощност~ | размер~) Special {Special} Alphabet | Quantity (Special Symbol | спецсимволов)) · {Drawn}
		· [f:Written]`,
		"Найдите наибольшую мощность специального алфавита"),
	gives(total, `(т е | то есть | итого | '(' всего) [всего] v:Count [Different] Symbol`, "т.е. всего 52 различных символа"),
	measure.Rule(measure.Fact{Role: lettered, Trait: string(alphabet)},
		`[из | в] TheAlphabet [Holds] [из | мощностью] n [Symbol] · {Drawn} · [Written]`,
		"Для записи кодов используется алфавит из N символов"),
	says(`f:Script`, "в нём 26 букв"),
	measure.Rule(measure.Fact{Role: letterCase, Trait: doubled},
		`([все] буквы | каждая буква) [Can] Used в 2 (начертаниях | регистрах) [&(как | Upper | Lower) Case] [CaseMatters]`,
		"все буквы используются в двух начертаниях – строчные и прописные"),
	measure.Rule(measure.Fact{Role: letterCase, Trait: cased},
		`(Upper и Lower | Lower и Upper) [буквы] (различаются | считаются Different) | Start CaseMatters
		| буквы (Can быть | [Can] Used) [как] (Upper (и | или | так и) Lower | Lower (и | или | так и) Upper)`,
		"заглавные и строчные буквы различаются"),
), measure.Table("OfSymbol", says(`[кажд~ | все] Symbol [из] [f:Name | котор~] | среди (которых | них)`, "Каждый символ кода")))

// coding says how symbols and records are rounded.
var coding = grammar.Join(grammar.Synonyms(map[string]string{
	"EachSymbol": `[For | код~] ([Each | кажд~ из] [его | эт~] (Symbol | букв~ | цифр~) [Name | Alphabet] | кажд~ из (которых | них))`,
	"TightBits":  `[With | в | с] Tightest бит~ [Alike]`,
	"TightBytes": `[With | в] Tightest байт~ [Alike]`,
	"Coded": `Takes | содерж* | соответств* | отдельно | как двоичн~ числ~ [и] | как целое число | в двоичном виде
		| упакован~ [так чтобы] | и &Occupy`,
}), measure.Table("EverySymbol", says(`[For] [Each] Symbol [f:Name]`, "каждый символ кода")), measure.Table(measure.Clause,
	says(`[при | With | с] [равномерн~] посимвольн~ [двоичн~] [кодировани~] | равномерн~ [двоичн~] (код | кодировани~)
		· {Used | Store | выполн* | осуществл* | производ*} · [[For] Name | кодирование]`,
		"используется посимвольное кодирование паролей", "Коды записываются посимвольно"),
	says(`EachSymbol · TightBits · {Coded}`,
		"все символы кодируются одинаковым и минимально возможным количеством бит", "с минимальным числом бит на символ"),
	about(width, `f:EverySymbol · [With] f:Memory · {Coded}`, "Каждый символ кодируется 6 битами", "Сколько бит отводится на один символ"),
	about(byteWide, `f:EverySymbol · TightBytes · {Coded}`, "все символы кодируются минимальным целым количеством байт"),
	about(unrounded, `f:Stored | и &Takes · TightBits · {Coded}`, "для его кодирования используется минимальное число бит"),
	about(rounded, `f:Stored | и &Takes | занимающ~ | '(' также · TightBytes [кратн~ v:Count] · {Coded | PerOne | Besides &Extra}`,
		"для хранения каждого номера отведено одинаковое и минимально возможное целое число байт",
		"каждый пароль – наименьшим целым числом байт", "для чего выделено целое число байт, одно и то же для всех кодов"),
	says(`Subject Store (как (двоичн~ | цел~) числ~ | отдельно)`, "Номер записан как двоичное число"),
	gives(packed, `Name Store подряд без округления до [целого числа] байт~`, "Записи хранятся подряд, без округления до байта"),
))

// storage tells or asks how much memory something takes.
var storage = measure.Table(measure.Clause,
	gives(memory, `[For] f:Lot · [в | на] [Volume] [в] f:Memory · {Takes | Together | Keeper} · [[в] Volume [памяти] | памят~] · [котор~]`,
		"для хранения 862 серийных номеров отведено не более 276 Кбайт памяти", "Данные о 52 клиентах занимают 936 байт",
		"Определите объём памяти (в Кбайт), необходимый для хранения 512 идентификаторов"),
	gives(memory, `Volume памяти | [в | на] (памят~ | диск~ | файл~ | носител~ | хранилищ~) (объемом | размером) · [в] f:Memory · {Takes}`,
		"Объём памяти равен 1 Кбайт", "на диске объёмом 2 Мбайт"),
	measure.Rule(measure.Fact{Role: memory, Trait: tooLittle}, `[For] f:Lot · не (Fit | хват*) | недостаточно · [в] f:Memory`,
		"700 кодов не помещаются в 20 Кбайт"),
	about(size, `!Several f:Stored | занимающ~ | объемом | размером · [With | по] f:Memory · {Takes | PerOne | Together} · [Volume]`,
		"На каждый код отведено 12 байт", "для чего выделено 12 байт на одного пользователя", "Сколько байт занимают дополнительные сведения"),
	measure.Rule(measure.Fact{Role: size, Of: whole}, `на [кажд~ | 1] Card · Takes · [Together] · v:Count u:MemoryUnit [Room]`,
		"На пропуске хранится всего 30 байт данных"),
	about(size, `[For] f:Addition · [по] f:Memory · Besides · {Besides | Takes | PerOne | добавля*}`,
		"Вместе с кодом хранится 8 байт служебной информации"),
	measure.Rule(measure.Fact{Role: size, Of: string(extra)},
		`дополнительно | (кроме | помимо) Name · PerOne · [еще] [по] f:Memory · {Takes}`,
		"Дополнительно о каждой книге хранится 30 байт"),
	says(`[For] f:Addition · {Besides | PerOne | Takes | Holds}
		· [Same [ForAll] Volume [памяти] | (остальн~ | оставш*) (память | место | байты)]`,
		"Кроме собственно пароля, для каждого пользователя в системе хранятся дополнительные сведения"),
	says(`[For] [Data] [About] f:CountedLot · Takes | зарегистрир* | содерж* | Together | быть | [в] эт~ памят~
		· {Takes | Data [About котор~] | котор~ | в (нем | ней)}`,
		"хранятся 500 паролей", "О каком наибольшем количестве пользователей может быть сохранена информация"),
	says(`OtherVerb [участие] · &Number f:CountedLot · [Start NounPhrase | Name]`, "приняли участие 120 школьников"),
	says(`Place &Number f:CountedLot End`, "В городе 250 самокатов"),
	gives(count, `Quantity (Record | Holder) · [Is] v:Count`, "Число записей: 50"),
)
