package statement

import (
	"egebot/solvers/grammar"
	"egebot/solvers/stones/game"
)

// kind picks some of a game's moves: «удваивать», «умножение», «второй ход».
type kind struct {
	Family family
	// Like, if not empty, has the only moves of the family that are meant.
	Like []move
	// Place counts the moves from 1, and -1 is the last.
	Place int64
	Aim   aim
}

type family int

const (
	anyFamily family = iota
	adding
	taking
	multiplying
	dividing
)

// restriction limits some moves, in a sentence of its own.
type restriction struct {
	ofRules
	Kind kind
	// Forbids says that the move is barred where Conditions hold, or on Kind.Aim, or for
	// Who. Without it the move is allowed only there.
	Forbids    bool
	Conditions []condition
	Who        who
}

// soleKind says that a player may make no other moves.
type soleKind struct {
	ofRules
	Kind kind
	Who  who
}

// outcomeRule says what must hold after any move, or with Forbids what must not.
type outcomeRule struct {
	ofRules
	Conditions []condition
	Forbids    bool
}

// ban forbids repeating a move, or with Lifted says that it is allowed.
type ban struct {
	ofRules
	Ban    game.Ban
	Lifted bool
}

type mustChange struct{ ofRules }

// freeTie lets either of two equal piles count as the bigger or the smaller.
type freeTie struct {
	ofRules
	// Kind has the moves that it speaks of.
	Kind kind
}

const (
	kindPhrase     grammar.Category[kind]     = "Kind"
	repeatedPhrase grammar.Category[game.Ban] = "Repeated"
)

var limitPhrases = grammar.Join(kindPhrases, restrictionPhrases, outcomePhrases, banPhrases)

func ofFamily(f family) func(parts) (kind, error) {
	return func(p parts) (kind, error) {
		moves, err := aimed([]move{{}}, objectPhrase.All(p, "o"))
		if err != nil {
			return kind{}, err
		}
		return kind{Family: f, Aim: moves[0].Aim}, nil
	}
}

var kindPhrases = kindPhrase.Rules([]grammar.Rule[kind]{
	{Pattern: `[операци~] (Add | сложени~) {Unbroken o:Object}`,
		Build: ofFamily(adding), Examples: []string{"добавлять камни"}},
	{Pattern: `[операци~] Take {Unbroken o:Object}`, Build: ofFamily(taking), Examples: []string{"брать из меньшей кучи"}},
	{Pattern: `[операци~] Multiply {Unbroken o:Object}`, Build: ofFamily(multiplying), Examples: []string{"умножение"}},
	{Pattern: `[операци~] (Divide | деления) {Unbroken o:Object}`,
		Build: ofFamily(dividing), Examples: []string{"делить кучу"}},
	{
		Pattern:  `(изменять | менять | трогать) {Unbroken o:Object}`,
		Build:    ofFamily(anyFamily),
		Examples: []string{"изменять количество камней в большей куче"},
	}, {
		Pattern: `[ход | операци~] (a:Action | m:Sign)`,
		Build: func(p parts) (kind, error) {
			like := append(signPhrase.All(p, "m"), actionPhrase.Of(p, "a").Moves...)
			return kind{Like: like, Aim: like[0].Aim}, nil
		},
		Examples: []string{"удваивать", "убирать 5 камней", "ход *2"},
	},
})

func restricts(forbids bool) func(parts) (fact, error) {
	return func(p parts) (fact, error) {
		conditions := conditionsPhrase.Of(p, "c")
		return restriction{Kind: kindPhrase.Of(p, "k"), Forbids: forbids, Conditions: conditions}, nil
	}
}

func restrictsPlayer(forbids bool) func(parts) (fact, error) {
	return func(p parts) (fact, error) {
		return restriction{Kind: kindPhrase.Of(p, "k"), Forbids: forbids, Who: playerOf(p)}, nil
	}
}

var restrictionPhrases = grammar.Join(grammar.Synonyms(map[string]string{
	"Use":  `делать | сделать | применять | выполнять | использовать | пользоваться`,
	"Case": `If | пока | (при | для | у) &Parity | [для] OnePile (с | из | в Which)`,
	"Tied": `(If {About | они} (равн~ | одинаков~ | поровну) | (при | в случае) равенств~) {Tail | Piles} [то]`,
}), factPhrase.Rules([]factRule{{
	Pattern:  `(k:Kind [Player] Allowed [Use] | Allowed k:Kind &Only) [Only] (Case | &Parity) c:Conditions`,
	Build:    restricts(false),
	Examples: []string{"удваивать можно только при чётном числе камней", "умножать можно только чётную кучу"},
}, {
	Pattern: `(k:Kind [Use] Cannot | [Player] Cannot [Use] k:Kind) (Case | Unbroken &Parity) c:Conditions
		| (Case | &Parity) c:Conditions [то] (k:Kind [Use] Cannot | [Player] Cannot k:Kind) Pause`,
	Build:    restricts(true),
	Examples: []string{"нечётную кучу делить нельзя", "удваивать нельзя, если в куче больше 20 камней"},
}, {
	Pattern:  `чтобы k:Kind &({About} (должн~ | должен)) c:Conditions`,
	Build:    restricts(false),
	Examples: []string{"чтобы удвоить кучу, в ней должно быть чётное число камней"},
}, {
	Pattern:  `k:Kind Unbroken (&Parity | с | при) c:Conditions Cannot`,
	Build:    restricts(true),
	Examples: []string{"удваивать нечётное число камней запрещено"},
}, {
	Pattern: `k:Kind [Use] Cannot Pause !Case | [Player] Cannot k:Kind Pause !Case
		| k:Kind (в (этой ситуации | этом случае) | тогда) tie:Cannot`,
	Build: func(p parts) (fact, error) {
		r := restriction{Kind: kindPhrase.Of(p, "k"), Forbids: true}
		if p.Has("tie") {
			r.Conditions = []condition{tested(game.EqualPiles())}
		}
		return r, nil
	},
	Examples: []string{"менять большую кучу нельзя", "удвоение в этой ситуации запрещено"},
}, {
	Pattern: `o:Aim (k:Kind Cannot | Cannot k:Kind) Pause | k:Kind Allowed only:Only o:Aim`,
	Build: func(p parts) (fact, error) {
		k := kindPhrase.Of(p, "k")
		k.Aim = aimPhrase.Of(p, "o")
		return restriction{Kind: k, Forbids: !p.Has("only")}, nil
	},
	Examples: []string{"большую кучу трогать нельзя", "удваивать можно только вторую кучу"},
}, {
	Pattern: `((этот | такой | данный | последний) ход | (это | такое | последнее) действие | последнее
		| n:Ordinal (ход | действие | вариант | операция)) Allowed [Use] [Only] Case c:Conditions`,
	Build: func(p parts) (fact, error) {
		k := kind{Place: -1}
		if p.Has("n") {
			k.Place = p.Number("n")
		}
		return restriction{Kind: k, Conditions: conditionsPhrase.Of(p, "c")}, nil
	},
	Examples: []string{"этот ход возможен, только если число камней чётно"},
}, {
	Pattern: `(who:Whom (k:Kind [Use] Cannot | Cannot [Use] k:Kind) | who:Who (Cannot [Use] k:Kind | k:Kind [Use] Cannot)
		| k:Kind (who:(Who | Whom) Cannot | Cannot who:Whom) | who:Who никогда не k:Kind) Pause !Case`,
	Build:      restrictsPlayer(true),
	Examples:   []string{"Ване удваивать нельзя", "Петя не может использовать умножение"},
	NearMisses: []string{"Ване удваивать нельзя дважды"},
}, {
	Pattern:  `(k:Kind Allowed [Use] Only who:(Who | Whom) | Only who:(Who | Whom) Allowed k:Kind) Pause !Case`,
	Build:    restrictsPlayer(false),
	Examples: []string{"удваивать может только Петя"},
}, {
	Pattern:  `who:(Who | Whom) Allowed Only k:Kind Stop`,
	Build:    func(p parts) (fact, error) { return soleKind{Kind: kindPhrase.Of(p, "k"), Who: playerOf(p)}, nil },
	Examples: []string{"Ваня может только добавлять камни"},
},
	{
		Pattern: `Tied ((k:Kind | ходить) можно | [Player] Can (выбрать | ходить | менять) | ход Make) [In | из | с] люб~
			[OfThem] Pause`,
		Build:    func(p parts) (fact, error) { return freeTie{Kind: kindPhrase.Of(p, "k")}, nil },
		Examples: []string{"если кучи равны, добавлять камни можно в любую из них"},
	},
	grammar.Means[fact](freeTie{}, `Tied
		(Allowed (оба | все | любые) (хода | ходы | действия) | [In | из] люб~ [OfThem] &')'
		| люб~ [OfThem] [Can] счита* (и | как) больш~ (и | так и) меньш~)`, "при равенстве куч доступны оба хода"),
	filler(`[Player] Cannot Take [из OnePile] (больше [Stones] | Stones больше) чем {Now | в (ней | куче)}
		| Take [из OnePile] больше [Stones] чем {Now | в (ней | куче)} Cannot
		| Count Stones [в куче] не может (быть | стать) отрицательн~`,
		"нельзя убрать больше камней, чем есть в куче"),
	filler(`[(выполнять операци~ | ходить | [делать] ход) Allowed [Use] [Only]] If
		(в куче (хватает | достаточно) Stones [для изъятия] | (Stones | их) [в куче] (хватает | достаточно)
		| они (есть | имеются) Pause)`,
		"ход возможен, только если камней хватает"),
	filler(`(перекладывать | переносить) Stones (из 1 OnePile в другую | между кучами) Cannot
		| (менять | изменять) обе кучи [сразу] Cannot`,
		"перекладывать камни между кучами нельзя"),
}))

func afterMove(forbids bool) func(parts) (fact, error) {
	return func(p parts) (fact, error) {
		return outcomeRule{Conditions: conditionsPhrase.Of(p, "c"), Forbids: forbids}, nil
	}
}

func atMostAfterMove(where condition) func(parts) (fact, error) {
	return func(p parts) (fact, error) {
		c := where
		c.Tests = []relation{comparison(game.AtMost, p.Number("n"))}
		return outcomeRule{Conditions: []condition{c}}, nil
	}
}

var outcomePhrases = grammar.Join(grammar.Synonyms(map[string]string{
	"LeadsTo": `(после | в результате) Which | [Which] (привод* | ведущ~ | ведет) к [тому что | OnePile (из | с)]`,
}), factPhrase.Rules([]factRule{{
	Pattern: `!(при этом) &({About} после (каждого | любого) хода | {About} после хода {About} (должн~ | должен))
		c:Conditions
		| (Allowed [делать] Only (те | такие) ходы LeadsTo
		| (ход Allowed [Use] | ходить можно) Only (If | так чтобы) &после) c:Conditions`,
	Build:    afterMove(false),
	Examples: []string{"после каждого хода в куче должно быть нечётное количество камней"},
}, {
	Pattern: `[Player] Cannot ([Make] [так~] ход~ LeadsTo | получ* | оставля*) c:Conditions
		| [Make] ход~ LeadsTo c:Conditions [Use] Cannot | (получать | получить | оставлять) c:Conditions Cannot`,
	Build:    afterMove(true),
	Examples: []string{"запрещено делать ход, после которого число камней делится на 3"},
}, {
	Pattern: `([Count] Stones в куче | в куче [Stones]) не (может | должн~) (быть | стать | оказаться) (больше | более)
		n:Number [Stones] Pause | (в куче помеща* | куча вмеща*) не (более | больше) n:Number Stones`,
	Build:    atMostAfterMove(condition{Place: thePile}),
	Examples: []string{"в куче не может быть больше 70 камней"},
}, {
	Pattern: `[запас~ Stones ограничен~] [ToMove] {всего | их | Only | у игроков | в игре | есть | имеется} n:Number
		[Stones] (включая | считая | вместе с) [те | теми] [Stones] [Which | что] {уже | Initially | Lies} в [обеих] Pile
		[Initially]`,
	Build:    atMostAfterMove(condition{Fold: totalFold}),
	Examples: []string{"всего есть 60 камней, считая камни в обеих кучах"},
},
	grammar.Means[fact](mustChange{}, `в результате хода (изменя* | меня*) Count Stones
		| [каждый] ход (обязан | должен) (измен* | меня*) (позицию | Count Stones)
		| ход после Which ничего не меня* Cannot`, "каждый ход должен менять позицию"),
}))

var banPhrases = grammar.Join(grammar.Synonyms(map[string]string{
	"SameMove": `[(тот | то | ту | так~) [же] [сам~] | 1 и (тот | то | ту) же] [Previous]
		(ход | хода | ходом | действие | операци~)`,
	"Repeat":  `повтор* | копир* | дублир*`,
	"Made":    `дела* | сдела* | соверш* | выполн* | использова* | примен* | выбра*`,
	"JustNow": `только что | перед этим | (на | в) [сво~] Previous ход~ | [сво~] Previous ходом | в прошлый раз`,
	"Enemy":   `Rival | %2 игрок~`,
}), repeatedPhrase.Rules([]grammar.Rule[game.Ban]{
	grammar.Means(game.BanOpponents, `SameMove Enemy | чуж~ SameMove | за Rival | SameMove что и Rival
		| SameMove (Which | что | какой) [JustNow] (Made [JustNow] Enemy | Enemy [JustNow] Made) [JustNow]
		| SameMove [JustNow] (Made | сделанн~) Enemy [JustNow]`, "последний ход соперника",
		"ход, который только что сделал второй игрок"),
	grammar.Means(game.BanOwn, `сво~ [же | собственн~] SameMove
		| SameMove Which (этот же игрок | он [сам | же] | [сам] игрок [сам]) Made JustNow`,
		"свой предыдущий ход", "ход, который этот же игрок сделал на прошлом ходу"),
	grammar.Means(game.BanBoth, `сво~ Previous ход и SameMove Which только что Made Rival`,
		"свой предыдущий ход и ход, который только что сделал соперник"),
}), factPhrase.Rules([]factRule{{
	Pattern: `([Player] Cannot (Repeat | Use) b:Repeated | (Repeat | Use) b:Repeated [Player] Cannot
		| b:Repeated [Player] (Repeat Cannot | Cannot Repeat) | [каждый | очередной] ход [игрока] (должен отличаться от
		| не (должен | может) (совпадать с | повторять)) b:Repeated | (без повтор~ | не повторяя) b:Repeated) Pause`,
	Build:    func(p parts) (fact, error) { return ban{Ban: repeatedPhrase.Of(p, "b")}, nil },
	Examples: []string{"нельзя повторять ход соперника", "свой предыдущий ход повторять запрещено"},
	NearMisses: []string{"нельзя повторять ход", "нельзя повторять ходы соперника",
		"нельзя повторять ход соперника дважды"},
}, {
	Pattern:  `([Player] Can Repeat b:Repeated | (Repeat b:Repeated | b:Repeated Repeat) Can) Pause`,
	Build:    func(p parts) (fact, error) { return ban{Ban: repeatedPhrase.Of(p, "b"), Lifted: true}, nil },
	Examples: []string{"ход соперника повторять можно"},
},
	grammar.Means[fact](ban{Ban: game.BanOwn, Lifted: true}, `(свои ходы Repeat | Repeat свои ходы) Can`,
		"свои ходы повторять можно"),
	grammar.Means[fact](ban{Ban: game.BanOpponents, Lifted: true}, `Repeat (чужие ходы
		| ходы Rival) [и свои более (старые | ранние) ходы] Can`,
		"повторять чужие ходы и свои более старые ходы разрешается"),
	grammar.Means[fact](ban{Ban: game.BanOpponents}, `Cannot Make (одинаков~ ход | SameMove) (2 раза
		| дважды) подряд ThatIs [Cannot] Repeat SameMove Rival`,
		"нельзя делать одинаковый ход дважды подряд, то есть повторять ход противника"),
	grammar.Means[fact](ban{Ban: game.BanOwn}, `((1 и тот же | каждый) игрок Cannot | (никто из игроков | ни 1 игрок) не может)
		((2 раза | дважды) подряд Use SameMove | Use SameMove (2 раза | дважды) подряд | Make 2 одинаков~ хода подряд)`,
		"один и тот же игрок не может сделать один и тот же ход два раза подряд"),
	filler(`на [самый] %1 ход [игры] (это ограничение | этот запрет) не распространя*
		| [самый] %1 ход [игры | пети] может быть любым`,
		"на первый ход этот запрет не распространяется"),
	filler(`(есть | действует) [1 | следующ~ | дополнительн~] ограничение Pause
		| дополнительное (условие | правило) Pause`, "есть ограничение"),
}))
