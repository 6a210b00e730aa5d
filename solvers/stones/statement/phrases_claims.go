package statement

import (
	"strings"

	"egebot/solvers/grammar"
)

// claim says that a player wins or does not, or is some words of that.
type claim struct {
	ofQuestion
	// Who is nobody if the subject is left out.
	Who who
	// OfLoser is set if Who is the one who loses.
	OfLoser bool
	Depth   depth
	Not     bool
	// Can is «может», Past «выиграл», and Chance «есть шанс».
	Can, Past, Chance bool
	// Strategy is «есть стратегия», and Sure «гарантированно».
	Strategy, Sure bool
	// Ends is «закончить игру», which is a win only where the last move wins.
	Ends bool
	// Elliptic has no verb of winning: «но не первым», «а Ваня может».
	Elliptic bool
	// Short is the letter of «П2».
	Short string
	// Play is how the loser plays, if that is said inside the claim.
	Play play
}

// depth counts the winner's own moves. The zero depth is one that is not said.
type depth struct {
	Said bool
	// The win comes with a move from the From-th to the To-th. From is 0 in «не позже».
	From, To int64
	// Exactly is «ровно вторым», Sooner «быстрее», and Reply «в ответ».
	Exactly, Sooner, Reply bool
}

const (
	claimPhrase grammar.Category[claim] = "Claim"
	// predicatePhrase is a claim's verbs, and detailPhrase anything else in it.
	predicatePhrase grammar.Category[claim] = "Predicate"
	detailPhrase    grammar.Category[claim] = "Detail"
	subjectPhrase   grammar.Category[claim] = "Subject"
	winsPhrase      grammar.Category[claim] = "Wins"
	toWinPhrase     grammar.Category[claim] = "ToWin"
	modalPhrase     grammar.Category[claim] = "Modal"
	therePhrase     grammar.Category[claim] = "There"
	aimsPhrase      grammar.Category[claim] = "Aims"
	depthPhrase     grammar.Category[depth] = "Depth"
)

type (
	claimRule = grammar.Rule[claim]
	depthRule = grammar.Rule[depth]
)

// with builds a claim from fixed words and from those captured as c.
func with(fixed claim) func(parts) (claim, error) { return claimPhrase.With("c", fixed) }

// denied is with for a rule that may capture a «не» as not.
func denied(fixed claim) func(parts) (claim, error) {
	return func(p parts) (claim, error) {
		made := fixed
		made.Not = p.Has("not")
		return with(made)(p)
	}
}

var claimPhrases = grammar.Join(grammar.Synonyms(map[string]string{
	"Victory": `побед~ | выигрыш~`,
	"Sure": `гарантированно | с гарантией | наверняка | всегда | обязательно | заведомо | непременно | неизбежно
		| безусловно | точно | в любом случае | при любом раскладе | во всех случаях | однозначно | форсированно
		| в любой партии | гарантировано`,
	"Own":    `сво~ | его | ее | же | уже | именно | самым | всего [лишь] | одним &(сво~ | %1)`,
	"Having": `сделав | совершив`,
	"Allowing": `[Which [бы]]
		(позвол* | да* возможность | дающ~ возможность | обеспеч* | гарантир* | (привод* | ведущ~ | ведет) [его | игрока] к) [бы]
		| (при | по | следуя | благодаря | с помощью | используя | придерживаясь) Which [бы]`,
	// Going is what goes on with a claim that has no depth yet.
	"Going": `[Play] (Unbroken | &(Having | не Having | по крайней мере)) Depth | Allowing
		| Unbroken (Sure | ToWin | Victory)`,
}), depthPhrases, verbPhrases, predicatePhrases, wholeClaimPhrases)

func nth(p parts) (depth, error) {
	n := p.Number("n")
	if n < 1 {
		return depth{}, grammar.ErrNoSense
	}
	return depth{Said: true, From: n, To: n, Exactly: p.Has("exactly")}, nil
}

func within(less int64) func(parts) (depth, error) {
	return func(p parts) (depth, error) {
		if p.Number("n") < 1 {
			return depth{}, grammar.ErrNoSense
		}
		return depth{Said: true, To: p.Number("n") - less}, nil
	}
}

var depthPhrases = depthPhrase.Rules([]depthRule{{
	Pattern: `{Own | сразу | exactly:(ровно | Only | строго)}
		(n:(Ordinal | Number) {Own} (ходом | ходами)
		| (на | в | с | со | за) {Own | exactly:ровно} n:(Ordinal | Number) {Own} ход~
		| Having {Own | Only | exactly:ровно} n:Number {Own} ход~)
		!(Or (раньше | быстрее | ранее | меньше) | Unbroken (Game | в игре))`,
	Build:      nth,
	Examples:   []string{"своим вторым ходом", "за один ход", "со второго хода", "совершив всего лишь один ход"},
	NearMisses: []string{"на втором ходу игры", "первый ход"},
}, {
	Pattern: `{Own | exactly:(ровно | Only)} (n:Ordinal | (на | с | со) n:Ordinal | (за | в) n:Number)
		!({Own} ход~ | игрок~ | Pile | Stones | раз~ | Or | - Number | Poor)`,
	Build: func(p parts) (depth, error) {
		isInstrumental := strings.HasSuffix(p.Raw("n"), "м") && !strings.HasSuffix(p.Raw("n"), "ом")
		if p.Raw("n") == p.Raw("") && !isInstrumental && !strings.HasSuffix(p.Raw("n"), "М") || p.Number("n") > 3 {
			return depth{}, grammar.ErrNoSense
		}
		return nth(p)
	},
	Examples:   []string{"вторым", "за два", "1-м"},
	NearMisses: []string{"второй"},
}, {
	Pattern: `{Own | на | за | в | со | с | ни | Or} n:(Ordinal | Number) [ход~] [[ни] n:(Ordinal | Number) [ход~]]
		(Or | - | / | ни) {Own | на | за | со} n:(Ordinal | Number) [{Own} ход~] !(Stones | раз~ | Unbroken ход~)`,
	Build: func(p parts) (depth, error) {
		all := p.Numbers("n")
		for i, n := range all {
			if n != all[0]+int64(i) || n < 1 {
				return depth{}, grammar.ErrNoSense
			}
		}
		return depth{Said: true, From: all[0], To: all[len(all)-1]}, nil
	},
	Examples:   []string{"первым или вторым ходом", "за 1-2 хода", "ни первым, ни вторым ходом"},
	NearMisses: []string{"первым или третьим ходом"},
}, {
	Pattern: `[за | Having] (не (более | больше | позднее | позже) [чем] | максимум | самое (большее | позднее))
		{за | на | в | со | Own} n:(Number | Ordinal) ({Own} ход~ | Pause)
		| по крайней мере {Own | на} n:Ordinal (ходом | ходу)
		| {Own | за | на} n:(Number | Ordinal) ход~ Or (раньше | быстрее | ранее | меньше)
		| (в пределах | в течение) n:Number ходов`,
	Build:      within(0),
	Examples:   []string{"не более чем за два хода", "сделав не более 2 ходов", "по крайней мере своим третьим ходом"},
	NearMisses: []string{"по крайней мере за три хода"},
}, {
	Pattern: `((за | Having) (менее | меньше) [чем] | (менее | меньше | быстрее | раньше) чем за) n:Number {Own} ход~
		| раньше {Own} n:Ordinal хода`,
	Build:    within(1),
	Examples: []string{"сделав менее 2 ходов"},
},
	grammar.Means(depth{Said: true, From: 1, To: 1}, `сразу [же] | тут же | немедленно | моментально | с ходу | за ход`, "сразу"),
	grammar.Means(depth{Said: true, From: 1, To: 1, Reply: true}, `[сво~] (следующим | ответным) [же] ходом
		| [сразу] в ответ Pause`, "ответным ходом"),
	grammar.Means(depth{Said: true}, `не (Having | делая | совершая) ни 1 [своего] [хода]`, "не сделав ни одного хода"),
	grammar.Means(depth{Said: true, Sooner: true}, `(быстрее | раньше) !(чем | Number | Ordinal) | за меньшее Count ходов`,
		"быстрее"),
})

func bySubject(p parts) (claim, error) { return claim{Who: playerOf(p)}, nil }

var verbPhrases = grammar.Join(subjectPhrase.Rules([]claimRule{
	{Pattern: `who:Who | у who:Whom | who:Whom (для [гарантированн~] Victory | &(нужн~ | требуется | достаточно))`,
		Build: bySubject, Examples: []string{"Петя", "у второго игрока"}},
	grammar.Means(claim{}, `(он | она) [при этом &(не | может)] | у (него | нее)`, "он"),
}), detailPhrase.Rules([]claimRule{
	{Pattern: `c:Subject`, Build: with(claim{}), Examples: []string{"Ваня"}},
	{
		Pattern:  `d:Depth`,
		Build:    func(p parts) (claim, error) { return claim{Depth: depthPhrase.Of(p, "d")}, nil },
		Examples: []string{"первым ходом"},
	}, {
		Pattern:  `p:Play`,
		Build:    func(p parts) (claim, error) { return claim{Play: playPhrase.Of(p, "p")}, nil },
		Examples: []string{"при любой игре Пети"},
	},
	grammar.Means(claim{Sure: true}, `Sure`, "гарантированно"),
	grammar.Means(claim{Sure: true}, `при [своей] правильной игре &(выигрывает | выиграет | побеждает | победит) | при своей правильной игре`,
		"при своей правильной игре"),
	grammar.Means(claim{}, `бы | тоже | все равно | вообще &(выигрывает | побеждает)`, "тоже"),
}), winsPhrase.Rules([]claimRule{
	grammar.Means(claim{}, `выигрывает | выиграет | побеждает | победит | (одерживает | одержит) победу
		| (становится | станет) победителем | добивается Victory`, "выигрывает", "одержит победу"),
	grammar.Means(claim{Past: true}, `выиграл~ | победил~ | одержал~ победу | (стал~ | оказался) победителем`, "выиграл"),
	grammar.Means(claim{Ends: true}, `(заканчивает | закончит | завершает | завершит) (игру | партию)`, "заканчивает игру"),
}), toWinPhrase.Rules([]claimRule{
	grammar.Means(claim{}, `выиграть | победить | выигрывать | побеждать | (одержать | добиться | достичь | прийти к) Victory
		| стать победителем`, "выиграть", "добиться победы"),
	grammar.Means(claim{Sure: true}, `(гарантировать | обеспечить) [себе] (Victory | ее &Depth)`, "обеспечить себе победу"),
	grammar.Means(claim{Ends: true}, `(закончить | завершить) (игру | партию | ее &Depth) [[своей] победой]`, "закончить игру"),
}), modalPhrase.Rules([]claimRule{
	grammar.Means(claim{Can: true}, `может | сможет | способен | способна | сумеет | успевает | в состоянии | имеет возможность
		| должен | должна`,
		"может"),
	grammar.Means(claim{Can: true, Chance: true}, `мог | могла`, "мог"),
	grammar.Means(claim{Past: true}, `смог | смогла | сумел | сумела`, "смог"),
}), therePhrase.Rules([]claimRule{
	grammar.Means(claim{}, `есть | имеет | имеется | существует | был | была | имел~ | будет | обладает | найдется | располагает`, "есть"),
	grammar.Means(claim{Not: true}, `нет | отсутствует | не (существует | имеет | имея | было | будет | найдется | обладает)`,
		"нет"),
}), aimsPhrase.Rules([]claimRule{{
	Pattern: `[Allowing [who:Whom | ему | ей | ее] | чтобы | на] {c:Detail} (c:ToWin | Victory)
		| Allowing [c:Subject] [Modal] {c:Detail} (c:ToWin | c:Wins)`,
	Build:    func(p parts) (claim, error) { return with(claim{Who: playerOf(p)})(p) },
	Examples: []string{"позволяющая ему выиграть", "которая позволит Ване гарантированно выиграть", "выигрыша"},
}}))

var predicatePhrases = grammar.Join(grammar.Synonyms(map[string]string{
	"Strategy": `{выигрышн~ | гарантированн~ | победн~ | так~ | никак~} стратеги~ [игры]`,
}), predicatePhrase.Rules([]claimRule{{
	Pattern:  `[not:не [c:Detail]] c:Wins`,
	Build:    denied(claim{}),
	Examples: []string{"не выигрывает", "не всегда побеждает"},
}, {
	Pattern: `([[никак] not:не [&всегда c:Detail]] c:Modal | not:нельзя) {c:Detail} c:ToWin
		| c:ToWin {c:Detail} ([not:не] c:Modal | not:нельзя)`,
	Build:    denied(claim{}),
	Examples: []string{"не может гарантированно выиграть", "выиграть первым ходом не может", "не всегда может победить"},
}, {
	Pattern:  `c:There [c:Subject] Strategy [c:Aims] | Strategy [c:Aims] {c:Detail} c:There`,
	Build:    with(claim{Strategy: true}),
	Examples: []string{"есть выигрышная стратегия, позволяющая ему выиграть", "стратегии выиграть первым ходом у него нет"},
}, {
	Pattern: `c:There гаранти~ (c:Aims | [того] что [c:Subject] c:Wins)
		| Victory {c:Detail} [not:не] (гарантирован~ | обеспечен~)`,
	Build:    denied(claim{Sure: true}),
	Examples: []string{"нет гарантии, что он выиграет", "выигрыш не гарантирован"},
}, {
	Pattern:  `не (позвол* | гарантир*) [ему | ей] {c:Detail} (c:ToWin | Victory)`,
	Build:    with(claim{Not: true, Strategy: true}),
	Examples: []string{"не позволяющая победить"},
}, {
	Pattern:  `(нужн~ | требуется | достаточно | хватает | хватит) &(максимум | не (более | больше)) c:Detail`,
	Build:    with(claim{Sure: true}),
	Examples: []string{"нужно не более двух ходов"},
}, {
	Pattern: `(нужн~ | требуется | потребуется | понадобится) exactly:ровно n:Number ход~ [чтобы [Sure] ToWin | для Victory]`,
	Build: func(p parts) (claim, error) {
		d, err := nth(p)
		return claim{Sure: true, Depth: d}, err
	},
	Examples: []string{"нужно ровно два хода"},
}, {
	Pattern: `(достаточно | хватает | хватит) n:Number ход~`,
	Build: func(p parts) (claim, error) {
		d, err := within(0)(p)
		return claim{Sure: true, Depth: d}, err
	},
	Examples: []string{"хватает двух ходов"},
}, {
	Pattern:  `c:There Victory &Depth c:Detail`,
	Build:    with(claim{Strategy: true}),
	Examples: []string{"нет выигрыша в один ход", "есть победа вторым ходом"},
}, {
	Pattern: `Game (закончилась | завершилась | окончилась) (победой | выигрышем) who:Whom [после его first:%1 хода]`,
	Build: func(p parts) (claim, error) {
		won := claim{Who: playerOf(p), Past: true}
		if p.Has("first") {
			won.Depth = depth{Said: true, From: 1, To: 1}
		}
		return won, nil
	},
	Examples: []string{"игра закончилась победой Вани", "партия завершилась победой Вани после его первого хода"},
}, {
	Pattern:  `c:There возможност~ c:Aims`,
	Build:    with(claim{Can: true}),
	Examples: []string{"нет возможности выиграть"},
}, {
	Pattern:  `c:There шанс~ c:Aims`,
	Build:    with(claim{Chance: true}),
	Examples: []string{"есть шанс выиграть"},
}, {
	Pattern: `[для | приводит к | ведет к] Victory who:Whom
		| who:Whom ((гарантирован~ | обеспечен~) Victory | (удается | удастся) c:ToWin)
		| &у c:Subject (Victory | Strategy &Depth)`,
	Build:    func(p parts) (claim, error) { return with(claim{Who: playerOf(p)})(p) },
	Examples: []string{"для победы Пети", "Ване обеспечен выигрыш", "у Пети победа"},
}, {
	Pattern:  `(позволяет | позволяют | позволит | позволяющ~) who:Whom {c:Detail} c:ToWin | (дает | дают) who:Whom Victory`,
	Build:    func(p parts) (claim, error) { return with(claim{Who: playerOf(p), Can: true})(p) },
	Examples: []string{"позволяет Ване выиграть"},
}, {
	Pattern:  `возможн~ Victory who:Whom`,
	Build:    func(p parts) (claim, error) { return claim{Who: playerOf(p), Chance: true}, nil },
	Examples: []string{"возможна победа Вани"},
}, {
	Pattern:  `(упустил~ | не использовал~) (возможность | шанс) c:Aims`,
	Build:    with(claim{Can: true}),
	Examples: []string{"упустил шанс победить"},
}}))

func claims(p parts) (fact, error) { return claimPhrase.Of(p, "c"), nil }

var wholeClaimPhrases = grammar.Join(claimPhrase.Rules([]claimRule{{
	Pattern: `!Play {c:Detail} c:Predicate
		{[&Play c:Detail &Depth] (Unbroken | &(Having | не Having | по крайней мере)) !Play c:Detail}`,
	Build: with(claim{}),
	Examples: []string{
		"Петя не может выиграть за один ход", "у Вани есть стратегия, позволяющая ему выиграть первым или вторым ходом",
		"Петя может выиграть, совершив не более двух ходов", "выигрывает второй игрок",
	},
}}), factPhrase.Rules([]factRule{{
	Pattern: `c:Claim`,
	Build: func(p parts) (fact, error) {
		if !claimPhrase.Of(p, "c").Depth.Said {
			return nil, grammar.ErrNoSense
		}
		return claims(p)
	},
	Examples: []string{"Ваня выигрывает первым ходом"},
}, {
	Pattern:  `c:Claim !Going`,
	Build:    claims,
	Examples: []string{"у Вани есть выигрышная стратегия"},
}, {
	Pattern: `!(Turn ({Lead} (Can | Action | Sign) | Player)) [c:Subject [&Play c:Detail]] [not:не]
		[c:Modal | &Sure c:Detail] [&Sure c:Detail] &Depth c:Detail
		[Unbroken ([not:не] &Sure c:Detail | [c:Subject] (not:(не (может | мог | могла) | нет | нельзя) | может))]
		!(Unbroken {Detail} Predicate | ходит)`,
	Build: func(p parts) (fact, error) {
		if len(p.Raws("not")) > 1 {
			return nil, grammar.ErrNoSense
		}
		return denied(claim{Elliptic: true})(p)
	},
	Examples: []string{"Петя вторым ходом", "не гарантированно первым", "первым не может"},
}, {
	Pattern: `не [может] Sure 1 Pause | нет гарантии (первым [ходом] | за 1 [ход]) Pause
		| (хотя бы в 1 случае | иногда | в некоторых случаях) [ему | ей] (нужен | требуется | потребуется | понадобится) %2 ход`,
	Build:    states(claim{Not: true, Sure: true, Elliptic: true, Depth: depth{Said: true, From: 1, To: 1}}),
	Examples: []string{"не всегда 1", "иногда ему нужен второй ход", "нет гарантии первым"},
}, {
	Pattern:  `&(Who | у) c:Subject ([not:не] c:Modal | c:There) Pause !(Action | Play {Detail} ToWin)`,
	Build:    func(p parts) (fact, error) { return denied(claim{Elliptic: true})(p) },
	Examples: []string{"Ваня может", "у Вани есть"},
}, {
	Pattern: `loser:Who [Sure] проигрывает после n:Ordinal [же] хода who:Whom`,
	Build: func(p parts) (fact, error) {
		if whoPhrase.Of(p, "loser") == playerOf(p) {
			return nil, grammar.ErrNoSense
		}
		return claim{Who: playerOf(p), Depth: depth{Said: true, From: p.Number("n"), To: p.Number("n")}}, nil
	},
	Examples: []string{"Петя проигрывает после второго хода Вани"},
}, {
	Pattern:  `who:Who [Sure] (проигрывает | проиграет) [при любой своей игре] Pause !(после | Depth)`,
	Build:    func(p parts) (fact, error) { return claim{Who: playerOf(p), OfLoser: true, Strategy: true}, nil },
	Examples: []string{"Петя проигрывает"},
}, {
	Pattern: `loser:Who [sure:не] может помешать who:Whom ToWin (d:Depth | !Going)`,
	Build: func(p parts) (fact, error) {
		if whoPhrase.Of(p, "loser") == playerOf(p) {
			return nil, grammar.ErrNoSense
		}
		return claim{Who: playerOf(p), Depth: depthPhrase.Of(p, "d"), Sure: true, Not: !p.Has("sure")}, nil
	},
	Examples: []string{"Петя не может помешать Ване победить сразу"},
}, {
	Pattern: `Game (могла | может) Finishes (первым ходом | после первого хода) who:Whom`,
	Build: func(p parts) (fact, error) {
		return claim{Who: playerOf(p), Depth: depth{Said: true, From: 1, To: 1}, Ends: true, Play: play{Kind: poorPlay}},
			nil
	},
	Examples: []string{"игра могла закончиться первым ходом Вани"},
}, {
	Pattern: `[для | это] letter:(п | в | w | l) Glued n:(1 | 2 | 3)`,
	Build: func(p parts) (fact, error) {
		return claim{Short: p.Text("letter"), Depth: depth{Said: true, From: p.Number("n"), To: p.Number("n")}}, nil
	},
	Examples: []string{"П2", "W1"},
}}))
