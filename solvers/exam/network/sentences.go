package network

import (
	"regexp"
	"strings"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

const (
	sentence grammar.Category[facts] = "Sentence"
	// dotted is an address or a mask as it is written, with A for a letter.
	dotted grammar.Category[string] = "Dotted"
	// aMeasure is what is asked of a mask.
	aMeasure grammar.Category[question] = "OfMask"
)

// A page's layout may have put a space or a line break after a dot.
var dottedPattern = regexp.MustCompile(`^\d+(\.\s?(\d+|[AАXХ])){3}`)

func readDotted(text *grammar.Text, at int) []grammar.Match[string] {
	start := text.Tokens[at].Start
	written := dottedPattern.FindString(text.Source[start:])
	if written == "" {
		return nil
	}
	value := strings.NewReplacer("А", "A", "X", "A", "Х", "A").Replace(strings.Join(strings.Fields(written), ""))
	return []grammar.Match[string]{{Value: value, End: start + len(written)}}
}

var words = grammar.Synonyms(map[string]string{
	"Net":    `[эт~ | данн~ | так~ | той же | некотор~ | рассматриваем~ | заданн~] (сет~ | подсет~)`,
	"InNet":  `[в | принадлеж* | вход* в] Net | в ней`,
	"Host":   `узел | узл~ | компьютер~ | комп~ | хост~ | [сетев~] устройств~`,
	"Mask":   `[эт~ | его | ее] [сетев~] (маск~ | масок) [[в | для | обеих] Net]`,
	"Known":  `[и | а] [если] [известно что | известн~ | известен | дан~ | задан~]`,
	"Equals": `[равен | равн~ | = | Dash | это]`,
	"Joins":  `(наход* | вход* | располож* | леж*) в | принадлеж* [к] | (подключ* | относ*) к`,
	"Ends":   `[сам] Address [всей] Net и широковещательн~ [Address] | широковещательн~ [Address] и Address Net`,
	"Count":  `[тоже | также] [необходимо | нужно | следует] (учитыва* | счита*) [при подсчете]`,
	"Given":  `назнач* | присво* | присва* | выда* | выдел*`,
	"May":    `[котор~] ((мож* | могут) [быть] | можно | допустимо)`,
	"ForHost": `May (Given [любому] | (использован~ | использов*) (для [адресации] | в качестве Address)) Host
		| [котор~] (мож* | могут) (иметь | получить | принадлежать | быть у) Host
		| [(доступн~ | допустим~ | пригодн~) &для] [для [назначения | адресации]] Host`,
	"Ask":      `Find | подскаж* | нужен | нужна | [Find] (чему [может быть] (равен | равн~) | каков~ [может быть] | как~)`,
	"AskCount": `[Find] сколько [всего | существует] | (Find | каково | чему равно) HowMany | (посчита* | подсчита* | сосчита*) &адреса`,
	"CanBe": `может (быть | содержаться | находиться | оказаться | стоять) | содержится | возможно | существует | имеется | есть
		| найдется`,
	"CanHave": `может (содержать | иметь | принимать) | содержит | имеет`,
	"Various": `{различн~ | разн~ | возможн~ | таких}`,
	"InMask":  `(в [Binary] | в [двоичн~] разрядах | во всех [4] Bytes) Mask`,
	"Found":   `[This | этот] Address | его`,
	"Summed": `сумм~ [всех] [4] [числов~ | десятичных] [значений] [всех] [его] [4]
		(Bytes [[у] Found] | чисел (составляющих | образующих) Found)`,
	"Joined":   `Unspaced | (не используя | опустив | убрав) (точки | разделители) | без (точек | пробелов) разделителей`,
	"Addition": `Digits + Digits + Digits + Digits`,
	"Unknown":  `а | х`,
	"Divides": `[котор~] (показыва* | определя* | указыва*) какая часть Address Host [Net] относится к Address Net
		а какая [часть Address] ([относится] к | определяет) Address [самого | этого] Host [в Net]`,
	"MaskIs": `[в (терминологии | терминах) сетей tcp / ip] Mask (называ* | это | явля*) [32 (разрядн~ | битн~)] двоичное число`,
})

// givens builds whichever of a host, a network and a mask the rule has captured.
func givens(p grammar.Parts) (facts, error) {
	f := facts{Hosts: dotted.All(p, "host"), Network: dotted.Of(p, "net")}
	if p.Has("prefix") {
		if p.Number("prefix") > addressBits {
			return f, grammar.ErrNoSense
		}
		f.Mask = subnet{prefix: int(p.Number("prefix"))}.mask().String()
	}
	return f, nil
}

const whichNets = `(1 [и (той | ту) же] | apart:(разн~ | различн~)) (сет~ | подсет~) [same:(с (одинаков~ | 1 и той же) Mask)]`

var givenRules = sentence.Rules([]grammar.Rule[facts]{{
	Pattern: `Known (([Net (задан~ | зада* | определ*)] Address [1 из [вход* в нее | ее] | некоторого | вход* в нее | ее] Host
		[InNet | Net] | [у Host] Address) Equals
			| Start &(Dotted /) | для | Net котор~ принадлежит Host [с Address]
		| [Net в котор~ | в Net] [содерж* | наход* | вход* | есть | для | у] (1 из Host | Host) [Net] [(с | име*) Address]) host:Dotted
		[/ prefix:Digits]
		| Known ([Joins | в | для] Net [(с | задан~ | зада* | име* | определ*) Address [Net]] | (Address [его | у] Net | у Net Address) Equals)
		net:Dotted [/ prefix:Digits]`,
	Build: givens,
	Examples: []string{
		"Для узла с IP-адресом 10.1.2.3", "адрес сети — 10.1.0.0", "сеть 10.1.0.0/16", "10.1.2.0/24", "у узла адрес 10.1.2.3",
		"сеть, которой принадлежит узел 10.1.2.3"}, NearMisses: []string{"не входит в сеть 10.1.0.0"},
}, {
	Pattern:  `Known [[Joins | для | в | у] Net | ее] [с | задан~ | име* | использу* | при] Mask [которой] Equals mask:Dotted`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Mask: dotted.Of(p, "mask")}, nil },
	Examples: []string{"и сетевой маской 255.255.0.0", "входит в сеть с маской 255.255.A.0"},
}, {
	Pattern: `Known ((Address 2 Host [Joins | из | в] ` + whichNets + ` Equals | [2] Host [Joins | из | в] ` + whichNets + ` [име* Address]
			| в [1] Net (есть | име* | наход*) [2] Host с Address) host:Dotted и host:Dotted
		| [2] (Host [с Address] | Address) host:Dotted и host:Dotted
		([должны] Joins | [должны] (оказ* | быть) в | принадлеж* Host) ` + whichNets + `)`,
	Build: func(p grammar.Parts) (facts, error) {
		f := facts{Hosts: dotted.All(p, "host"), Clue: together, SameMask: p.Has("same")}
		if p.Has("apart") {
			f.Clue = apart
		}
		return f, nil
	},
	Examples: []string{"Узлы с IP-адресами 10.1.2.3 и 10.1.7.3 находятся в одной сети"},
}, {
	Pattern: `Known (в Mask Alike HowMany единиц | Mask (одинаковы | одинаковые | совпадают))`,
	Build:   grammar.Is(facts{SameMask: true}), Examples: []string{"В масках обеих сетей одинаковое количество единиц"},
}, {
	Pattern: `Known [известно что] ([Joins] Net в котор~ | в Net) [должно быть | содержится] (amount:Amount | n:Number)
		(hosts:Host | Address) [test:Test]`,
	Build: func(p grammar.Parts) (facts, error) {
		amount := tree(p, "amount")
		if amount == nil {
			amount = expr.Eq.Of(condition.Counted, expr.Num(p.Number("n")))
		}
		return facts{Size: size{amount, tree(p, "test"), p.Has("hosts")}}, nil
	},
	Examples: []string{"если известно, что в этой сети не менее 300 узлов"},
}, {
	Pattern: `Ends (не (могут | может) [быть] (использован~ | использоваться | Given) | не (использу* | Given)
		| нельзя (использовать | Given))
			(для (адресации | назначения) Host | [для] Host | в качестве Address Host)
		| Ends Host (не Given | Given нельзя) | [(учтите | помните) что]
		(2 Address [в (любой | каждой) Net] зарезервирован~ [это] Ends | Ends зарезервирован~)`,
	Build: grammar.Is(facts{Reserved: yes}), Examples: []string{"Адрес сети и широковещательный адрес узлам не назначаются"},
}, {
	Pattern: `[если | учитывая что] [2 Address] Ends не использу* End`,
	Build:   grammar.Is(facts{Reserved: yes}), Examples: []string{"если два адреса (адрес сети и широковещательный) не используются"},
}, {
	Pattern: `Ends можно Given Host`,
	Build:   grammar.Is(facts{Reserved: no}), Examples: []string{"Адрес сети и широковещательный можно назначать узлам"},
}, {
	Pattern: `Ends (не (учитыва* | счита*) [Address Host | Host] | (учитывать | считать) не (следует | нужно | надо))
		| (без учета | не считая | исключая | кроме) Ends`,
	Build: grammar.Is(facts{EndsCount: no}), Examples: []string{"не считая адреса сети и широковещательного"},
}, {
	Pattern: `Ends Count | включая Ends`,
	Build:   grammar.Is(facts{EndsCount: yes}), Examples: []string{"Адрес сети и широковещательный тоже учитываются"},
}, {
	Pattern: `Ends Count [но | хотя | однако] (Host [они | их] | (они | их) Host) (не Given | Given нельзя)
		| Ends Count [но | хотя | однако] [они] не Given Host`,
	Build:    grammar.Is(facts{EndsCount: yes, Reserved: yes}),
	Examples: []string{"Адрес сети и широковещательный учитываются, хотя компьютерам их не выдают"},
}, {
	Pattern: `[и] (Write (Found | [его] 4 (числа | Bytes) [адреса]) [в ответе] [InDecimal] | [ответ | Found [в ответе]] Put) Joined
		[InDecimal] | &(без точек End) Joined`,
	Build: grammar.Is(facts{Form: joined}), Examples: []string{"В ответе укажите найденный IP-адрес без разделителей",
		"записать без точек", "без точек"},
}, {
	Pattern:  `[и] (Write | в (ответ | ответе)) Summed`,
	Build:    grammar.Is(facts{Form: summed}),
	Examples: []string{"В ответе запишите сумму его октетов", "в ответ сумму байтов", "Укажите сумму всех его байтов"},
}, {
	// The example tells the form of the answer by itself, and so checks the words.
	Pattern: `например (если [бы] Found [был | будет] Equals shown:Dotted то | для Address shown:Dotted)
		(в ответе [следовало бы | (нужно | надо) было бы] Put | ответом (будет | было бы | является)) [число]
		[Addition =] written:Digits [[так как] Addition [= Digits]]`,
	Build: func(p grammar.Parts) (facts, error) {
		shown, err := parse(dotted.Of(p, "shown"))
		for _, f := range []form{joined, summed} {
			if f.write(subnet{member: shown}) == p.Text("written") {
				return facts{Form: f}, err
			}
		}
		return facts{}, grammar.ErrNoSense
	},
	Examples:   []string{"Например, для адреса 5.6.7.8 в ответе нужно записать 26 (5 + 6 + 7 + 8)"},
	NearMisses: []string{"Например, для адреса 5.6.7.8 в ответе нужно записать 27"},
}, {
	Pattern: `например (если | пусть) Address Host Equals host:Dotted (а | и) Mask Equals mask:Dotted [.] (то | тогда) Address Net [будет]
		Equals net:Dotted`,
	Build: func(p grammar.Parts) (facts, error) {
		s, err := subnetOf(dotted.Of(p, "host"), dotted.Of(p, "mask"))
		if s.first().String() != dotted.Of(p, "net") {
			err = grammar.ErrNoSense
		}
		return facts{}, err
	},
	Examples: []string{"Например, если адрес узла равен 9.8.7.6, а маска равна 255.255.0.0, то адрес сети равен 9.8.0.0"},
}, {
	Pattern: `MaskIs [меньшее (2 (^ 32 | Super) | 232)] | (MaskIs | Mask) Divides
		| MaskIs [котор~] (показыва* | определя*) какие [именно] (разряды | биты) Address Host явля* общими для всей Net в этих
		(разрядах | битах) маски стоит 1
		| [обычно] Mask [обычно] записыва* [в виде четверки десятичных чисел] по тем же правилам что и Address [в виде 4 (байт~ | чисел)]
		| в Mask старшие биты отведенные в Address Host для Address Net имеют значение 1
		| младшие биты отведенные в Address Host для Address Host в Net имеют значение 0
		| (причем | при этом) каждый байт записыва* в виде десятичного числа
		| [при этом] InMask сначала [в старших разрядах] (стоят | идут) единицы а затем [с некоторого (разряда | места)] нули`,
	Examples: []string{"Маска — это двоичное число", "В маске сначала идут единицы, а затем нули"},
}, {
	Pattern: `Address Net (получ* | вычисл*) (в результате | путем | с помощью) [применения] (поразрядн~ | побитов~) конъюнкци~
			[к] [заданн~] Address [Host] и [заданн~] Mask
		| широковещательн~ Address (называ* | это) [специализированн~ | специальн~] Address в котором
			(все [младшие] (биты | разряды) соответствующие нулям [в] Mask равны 1 | на месте нулей [в] Mask стоят единицы)`,
	Examples: []string{"Адрес сети вычисляется с помощью побитовой конъюнкции адреса узла и маски"},
}, {
	Pattern: `где Unknown [это] [некоторое] допустимое [для записи (Mask | Address)] (число | значение)
		| единицы и нули считаются в двоичной записи | Write [This] (десятичное число | количество) End
		| [и] Write (его | ее) InDecimal End | ответ Put в виде десятичного числа`,
	Examples: []string{"где A — некоторое допустимое для записи маски число", "Ответ запишите в виде десятичного числа"},
}})

func asking(q question) (facts, error) { return facts{Questions: []question{q}}, nil }

// askOfMask builds a question from the captured measure, or bit, with the captured extreme.
func askOfMask(howMany bool) func(grammar.Parts) (facts, error) {
	return func(p grammar.Parts) (facts, error) {
		q := aMeasure.Of(p, "measure")
		if !p.Has("measure") {
			q.Measure = maskOnes
		}
		if q.HowMany = howMany; !howMany {
			q.Extreme = condition.Extreme.Of(p, "extreme")
		}
		return asking(q)
	}
}

var questionRules = grammar.Join(aMeasure.Rules([]grammar.Rule[question]{{
	Pattern: `[значени~] [CanHave | может быть у] n:NthByte Mask`,
	Build: func(p grammar.Parts) (question, error) {
		return question{Measure: maskByte, Octet: int(p.Number("n"))}, nil
	},
	Examples: []string{"значение третьего байта маски"},
}, {
	Pattern: `[HowMany] Various bit:Bit ([CanBe] InMask | CanHave [Binary] Mask) | длин~ (префикса [Mask | Net] | Mask)`,
	Build: func(p grammar.Parts) (question, error) {
		return question{Measure: map[bool]measure{false: maskOnes, true: maskZeros}[p.Has("bit") && p.Number("bit") == 0]}, nil
	},
	Examples: []string{"количество нулей в двоичной записи маски", "длину префикса"},
}}), sentence.Rules([]grammar.Rule[facts]{{
	Pattern: `(AskCount | Ask extreme:Extreme [Possible] HowMany) [InNet] [CanBe] Various (Address [InNet] [hosts:ForHost] | hosts:Host)
		[CanBe] [InNet]
			[counted:(включая Ends)] [[и] test:Test]
			[CanBe InNet | CanHave Net | можно (подключить к | разместить в | адресовать в) Net | [теоретически] допускает Mask]
		| [Find] (у | для | в) скольких [из] (Address InNet | ее Address | них) [InBinary] said:Condition [InBinary]`,
	Build: func(p grammar.Parts) (f facts, err error) {
		q := question{Measure: addresses, Extreme: condition.Extreme.Of(p, "extreme"), Test: tree(p, "test"), Hosts: p.Has("hosts")}
		if p.Has("said") {
			q.Test, err = saidInBits(p, tree(p, "said"))
		}
		return facts{Questions: []question{q}, EndsCount: map[bool]answer{true: yes}[p.Has("counted")]}, err
	},
	Examples: []string{
		"Сколько в этой сети IP-адресов, у которых число нулей чётно", "Найдите наименьшее количество узлов в сети",
		"Сколько различных адресов компьютеров допускает эта маска", "У скольких её адресов в двоичном виде ровно 9 нулей",
	},
}, {
	Pattern: `Ask [sum:Summed] [InNet] (extreme:Extreme [Possible] [InNet | из] Address [InNet] [hosts:ForHost]
		| (least:%1 | последн~) [InNet] Address [InNet] hosts:ForHost) [InNet] [[и] test:Test]`,
	Build: func(p grammar.Parts) (facts, error) {
		q := question{Measure: anAddress, Extreme: expr.Max, Test: tree(p, "test"), Hosts: p.Has("hosts")}
		if p.Has("least") || condition.Extreme.Of(p, "extreme") == expr.Min {
			q.Extreme = expr.Min
		}
		return facts{Questions: []question{q}, Form: map[bool]form{true: summed}[p.Has("sum")]}, nil
	},
	Examples: []string{"Какой наибольший адрес можно назначить компьютеру"}, NearMisses: []string{"Найдите первый адрес этой сети"},
}, {
	Pattern: `какой Address (получит | будет у | будет иметь) (least:%1 | последн~) Host [InNet]`,
	Build: func(p grammar.Parts) (facts, error) {
		return asking(question{Measure: anAddress, Extreme: map[bool]*expr.Op{true: expr.Min, false: expr.Max}[p.Has("least")], Hosts: true})
	},
	Examples: []string{"Какой адрес получит первый компьютер этой сети"},
}, {
	Pattern: `[по заданным Address Host и Mask] Ask [sum:Summed] (own:(Address [у] Net | у Net Address) | широковещательн~ Address [InNet])
		| Start широковещательн~ Address &(для [Host] Dotted)`,
	Build: func(p grammar.Parts) (facts, error) {
		q := question{Measure: anAddress, Extreme: map[bool]*expr.Op{true: expr.Min, false: expr.Max}[p.Has("own")]}
		return facts{Questions: []question{q}, EndsCount: yes, Form: map[bool]form{true: summed}[p.Has("sum")]}, nil
	},
	Examples: []string{"Найдите широковещательный адрес этой сети", "Какой у этой сети адрес"},
}, {
	Pattern: `Ask extreme:Extreme [Possible] (HowMany | сумм~) bit:Bit [CanBe] (InBinary | в Address) InNet`,
	Build: func(p grammar.Parts) (facts, error) {
		// The last address has the most ones, and the first the most zeros.
		isLast := (condition.Extreme.Of(p, "extreme") == expr.Max) == (p.Number("bit") == 1)
		q := question{Measure: anAddress, Extreme: map[bool]*expr.Op{true: expr.Max, false: expr.Min}[isLast]}
		return facts{Questions: []question{q}, Form: []form{itsZeros, itsOnes}[p.Number("bit")]}, nil
	},
	Examples: []string{"Найдите наибольшее количество единиц в двоичной записи адреса этой сети"},
}, {
	Pattern: `Ask [порядковый] номер [эт~ | этого] Host [с Address host:Dotted] [InNet] | то [порядковый] номер Host InNet равен End`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Questions: []question{{Measure: anAddress}}, Form: hostNumber, Hosts: dotted.All(p, "host")}, nil
	},
	Examples: []string{"Определите номер компьютера в сети"},
}, {
	Pattern: `(Ask extreme:Extreme [Possible] [значение] | AskCount Various значений) Unknown (для | при) котор~
		(для | у) (всех | каждого | любого) Address InNet test:Condition`,
	Build: func(p grammar.Parts) (facts, error) {
		test, err := saidInBits(p, tree(p, "test"))
		return facts{Questions: []question{{Measure: letter, Extreme: condition.Extreme.Of(p, "extreme"), HowMany: !p.Has("extreme"), Test: test}}}, err
	},
	Examples: []string{"Найдите наименьшее A, при котором у всех адресов сети не более 13 единиц"},
}, {
	Pattern: `(Ask [extreme:Extreme] [Possible] [может быть] | [Find] сколько &Bit) measure:OfMask
		| extreme:Extreme [Possible] measure:OfMask End`,
	Build: askOfMask(false),
	Examples: []string{
		"Чему равно наибольшее возможное значение третьего байта маски", "Сколько единиц в маске", "максимум нулей в маске",
	},
}, {
	Pattern: `AskCount Various ([значений | вариантов] [CanHave] Mask | &значений measure:OfMask | значений CanHave measure:OfMask)
		[(при | для) котор~ это возможно | удовлетворя* This услови~ | подходит | подходят | возможно]
		| [Find] (для | при) скольких Various ([значени~] Mask | measure:OfMask) (это | такое) возможно`,
	Build: askOfMask(true), Examples: []string{"Сколько существует различных значений маски", "Сколько масок удовлетворяют этому условию"},
}}))
