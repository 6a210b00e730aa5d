package statement

import (
	"slices"

	"egebot/solvers/grammar"
	"egebot/solvers/stones/game"
)

// ending says when the game is over: when any of the conditions holds, or with
// none when no move is left.
type ending struct {
	ofRules
	Conditions []condition
	// While gives instead what holds for as long as the game goes on.
	While bool
}

// verdict says how the game turns out for the player who makes the last move.
type verdict struct {
	ofRules
	Loses bool
	// Stuck is about a player who cannot move.
	Stuck bool
	// NotLast is about the other player, until the verdict is made.
	NotLast bool
	// Attains has what that player brings about: any one of the conditions.
	Attains []condition
	// When has the conditions, all of them, under which the verdict holds.
	When []condition
	// Else is set after «иначе», and Only by «только если».
	Else, Only bool
}

// countsAsMove says that a losing last move counts as the winner's.
type countsAsMove struct{ ofRules }

const (
	// goalPhrase is one condition or several with «или».
	goalPhrase grammar.Category[[]condition] = "Goal"
	// featPhrase is what a player is known by: «сделал последний ход». personPhrase is that player.
	featPhrase      grammar.Category[verdict] = "Feat"
	personPhrase    grammar.Category[verdict] = "Person"
	judgementPhrase grammar.Category[verdict] = "Judgement"
)

type verdictRule = grammar.Rule[verdict]

var endPhrases = grammar.Join(grammar.Synonyms(map[string]string{
	"Finishes": `заверш* | заканч* | законч* | оканч* | оконч* | конча* | прекращ* | прекрат* | останавл* | окончен~
		| закончен~ | завершен~`,
	"GameEnds": `Game [сразу | считается | будет | немедленно] Finishes | Finishes Game | (игре | партии) конец
		| (конец | концом | окончание | финиш | стоп) [Game] [счита* | явля*]
		| услови~ (окончания | завершения | конца) [Game] [явля*]`,
	"When": `[в [тот [же]] момент | момент | тогда [и только тогда] | сразу | только | в [том] случае]
		(когда | как только | если)
		| [на том (ходу | ходе) | после [того] хода | тем ходом] ((на | в результате | после) Which) | после того хода когда
		| при [условии что]
		| [сразу] после того как`,
	"Attain": `получ* | сдела* | набер* | набра* | набира* | собер* | собра* | остав* | созда* | довест* | довед* | довел
		| довела | доведш~ | довод* | добь* | добил* | добился | добившийся | дойд* | дошел | дошедш~ | приход* в
		| придет в | напиш* | напис* | запиш* | запис* | накоп* | добер* | добрался | сформир* | привед* к | привел к
		| добьется | добивается | (уменьш* | увелич*) &({About} до)`,
	// Standing leads from «получивший» to the number: «такую позицию, при которой».
	"Standing": `[так~] [игров~] (позици~ | ситуаци~ | пару [чисел]) [(в | при | для) Which | что | где] | так~
		| [так | того] (что | чтобы) | его | [состоящ~] из | с | в &Number | содержащ~ | размером | где | числом`,
	"First": `%1 !(ход~ | Pile) | раньше | своим ходом | смог | сможет | сумел | сумеет | вынужден | удалось | удастся
		| удается | ему`,
	"AfterWhose": `у (кого | Which) | (после | в результате | на | при) ((чьего | чьем) ход~ | ход~ Which)
		| после (кого | Which)`,
	"LastStone": `[из OnePile] (Take | взя* | забравш~) [из OnePile] последн~ Stones [из OnePile]`,
	"Deemed":    `счита* | станов* | стан* | явля* | объявля* | будет | призна* | называ*`,
	"Winner": `выигр* | побед* | !(побежден~ | побежденн~) побежд*
		| (победител~ | победительниц~) [игры | в игре] [Deemed] | Deemed (победителем | победительницей | выигравш~)
		| выигравш~ Deemed | побед~ [присужда* | доста* | засчитыва* | за | у | одерж*] | (одерж* | приносит) победу
		| выигрыш`,
	"Loser": `проигр* | [Deemed] (проигравш~ | побежден~ | побежденн~) [Deemed]
		| (терпит | потерпит | засчитыва*) поражение | проигрыш | поражение`,
}), endingPhrases, personPhrases, verdictPhrases)

func ends(p parts) (fact, error) { return ending{Conditions: goalPhrase.Of(p, "g")}, nil }

var endingPhrases = grammar.Join(goalPhrase.Rules([]grammar.Rule[[]condition]{{
	Pattern: `c:Condition {Or [When | AfterWhose] c:Condition}`,
	Build: func(p parts) ([]condition, error) {
		goal := conditionPhrase.All(p, "c")
		for i := range goal {
			goal[i].Later, goal[i].MayBeLater = false, false // every end comes after a move
		}
		return goal, nil
	},
	Examples: []string{"в одной из куч не менее 20 камней или в сумме не менее 25"},
}, {
	Pattern: `{First} Attain {First} {Standing | a:About} g:Goal`,
	Build: func(p parts) ([]condition, error) {
		goal := goalPhrase.Of(p, "g")
		first, err := grammar.Merge(append(aboutPhrase.All(p, "a"), goal[0])...)
		first.Later, first.MayBeLater = false, false
		return append([]condition{first}, goal[1:]...), err
	},
	Examples: []string{"первым получивший кучу, в которой будет 50 или больше камней"},
},
	grammar.Means([]condition{tested(empty)}, `LastStone | (опустош* | обнул*) кучу`, "забравший последний камень"),
	grammar.Means([]condition{tested(game.EqualPiles())}, `[First] (сравня* | уравня* | выровня*) {About}`,
		"первым сравнявший число камней в кучах"),
}), factPhrase.Rules([]factRule{{
	Pattern: `GameEnds [When | на | наличие | Dash] [Player | 1 из игроков | кто (то | либо | нибудь)] g:Goal
		| When g:Goal [то] GameEnds | Finishes на &(Number [Stones] (Or | и) (More | Less)) g:Goal`,
	Build: ends,
	Examples: []string{
		"игра завершается в тот момент, когда в куче становится не менее 50 камней", "конец при s ≥ 91", "финиш — 60 и больше",
		"кончается на 60 или больше",
	},
	NearMisses: []string{"заканчивается на 5", "игра заканчивается на ходу 50", "игра заканчивается, когда куча увеличится на 50"},
}, {
	Pattern: `[Game | игра*] [ид* | продолжа* | ведется] (&до g:Goal | до (момента | того момента) когда g:Goal)
		| ((цель [игры | игрока] | задача [каждого] игрока) [состоит в том чтобы] | порог | граница | (надо | нужно) [чтобы])
		[Dash | =] &({First} Attain | About | Number | Comparison | не) g:Goal`,
	Build: func(p parts) (fact, error) {
		goal := slices.Clone(goalPhrase.Of(p, "g"))
		if first := goal[0].Tests[0]; first.Bare {
			first.Bare, first.Reached = false, true
			goal[0].Tests = []relation{first}
		}
		return ending{Conditions: goal}, nil
	},
	Examples: []string{"игра до 72 камней и больше", "цель: набрать не менее 50", "до 50 в сумме"},
}, {
	Pattern: `!(Var !(+ | '*') | s | k | n | Becomes | Attain | In кажд~ | при этом) [{About} (надо | нужно)]
		&({About} [не] (Comparison | до Number | Number (Glued + | {Tail} (Or | и) (More | Less)))) g:Goal Pause`,
	Build:      ends,
	Examples:   []string{"сумма ≥ 77", "в сумме 77+", "91 и больше"},
	NearMisses: []string{"в куче 50 камней", "s ≥ 5"},
}, {
	Pattern: `[Game | игра* | [игроки] ходят] [ид* | продолжа* | длится | ведется] [до тех пор] пока
		({a:About} не (&(станет | окажется | будет | наберется | останется) | &(Reaches | превысит | Moves)) c:Condition
		| !({About} не) while:Condition)`,
	Build: func(p parts) (fact, error) {
		if p.Has("while") {
			return ending{Conditions: conditionPhrase.All(p, "while"), While: true}, nil
		}
		c, err := grammar.Merge(append(aboutPhrase.All(p, "a"), conditionPhrase.Of(p, "c"))...)
		return ending{Conditions: []condition{c}}, err
	},
	Examples: []string{"игра идёт, пока в куче не станет 50 или больше камней",
		"игра продолжается, пока камней меньше 50"},
	NearMisses: []string{"игра идёт, пока в куче не более 49 камней"},
},
	grammar.Means[fact](ending{}, `GameEnds When ((нельзя | невозможно | [очередной] игрок не может) сделать ход
		| ходов [больше] нет)`,
		"игра кончается, когда ходов больше нет"),
	filler(`Game (на этом | при этом | тогда) Finishes Stop | на этом Game Finishes Stop
		| (и [на этом] | после этого) Game (заканчивается | завершается | оканчивается) Stop`, "на этом игра заканчивается"),
}))

var personPhrases = grammar.Join(featPhrase.Rules([]verdictRule{
	grammar.Means(verdict{}, `[Make] [этот] (последн~ | завершающ~ | заключительн~ | финальн~ | этот | такой) ход [в игре]
		| за (кем | Which) [остался | был] последн~ ход 
		| (чей ход | Make ход Which) (привел | приведет) к ((завершению | окончанию) игры | такой (ситуации | позиции) Pause)
		| (ход* | сход* | поход* | Make ход) последн~ | последн~ (ход* | сход* | Make ход) | ходивш~
		| чей ход [был | стал | оказался] последн~ | [Make ход] Finishes (игру | партию)`,
		"сделал последний ход", "ходил последним"),
	grammar.Means(verdict{}, `[First] (Attain | Reaches) [до | к] (так~ | эт~ | указанн~ | нужн~)
		(позици~ | Pile | Count [Stones] | значени~ | сумм~) Pause !((в | при | для) Which | что | где)
		| [First]
		(это (сделал | сделает) | (этого | цели) (добился | добьется | достиг)
		| (дошел | дойдет | набрал | получил | достиг) &(тот | Winner))`,
		"первым получивший такую кучу", "это сделал"),
	grammar.Means(verdict{NotLast: true}, `не (Make последн~ ход | ходил последним)`, "не сделал последний ход"),
	grammar.Means(verdict{Stuck: true}, `не (может | сможет | смог) (сделать [очередной] ход | ходить | сходить)
		| (кому | Which) некуда ходить`,
		"не может сделать ход"),
	{
		Pattern: `[Make ход] AfterWhose [%1] g:Goal
			| &({First} (Attain | LastStone | Reaches | Exceeds | сравня* | уравня* | опустош*)) [First] g:Goal`,
		Build:    func(p parts) (verdict, error) { return verdict{Attains: goalPhrase.Of(p, "g")}, nil },
		Examples: []string{"после хода которого в куче не менее 50 камней", "первым получит 50 или больше"},
	},
}), personPhrase.Rules([]verdictRule{{
	Pattern: `[тот | та | того | тому | тем] [Player | из игроков] [кто | который | которая | (кому | которому) &First] f:Feat [игрок]
		[(ThatIs [тот] [Player] [кто | который] | и | &после) f:Feat]`,
	Build: personPhrase.Merged("f"),
	Examples: []string{"игрок, сделавший последний ход, то есть первым получивший 50 или больше камней",
		"тот, кто ходил последним"},
}}))

func judged(p parts) (verdict, error) {
	v := personPhrase.Of(p, "person")
	v.Loses, v.NotLast = p.Has("loses") != v.NotLast, false
	return v, nil
}

var verdictPhrases = grammar.Join(judgementPhrase.Rules([]verdictRule{{
	Pattern: `[в этом случае | игру] (Winner | loses:Loser) [в игре | игру | партию] person:Person
		| person:Person [тот | он | та | она] [и] (Winner | loses:Loser) [игру | партию | в игре]
		| Game Finishes (победой | loses:поражением) person:Person`,
	Build:    judged,
	Examples: []string{"победителем считается игрок, сделавший последний ход", "кто получит 50 или больше, тот проиграл"},
}, {
	Pattern:  `loses:Winner Rival person:Person`,
	Build:    judged,
	Examples: []string{"побеждает противник игрока, сделавшего последний ход"},
}, {
	Pattern: `(Loser | loses:Winner) [тот | игрок] (перед ходом Which | перед чьим ходом | (кому | Which) (доста* | достанется))
		{Standing | OnePile} g:Goal`,
	Build: func(p parts) (verdict, error) {
		return verdict{Attains: goalPhrase.Of(p, "g"), Loses: p.Has("loses")}, nil
	},
	Examples: []string{"проигрывает тот, кому досталась куча из 50 или более камней"},
}}), grammar.Synonyms(map[string]string{
	"He":        `он | [этот] игрок | ходивший | ты`,
	"RivalWins": `Winner Rival | Rival Winner | победа (переход* | доста* | присужда*) [к] Rival`,
	"Else": `иначе | в противном случае | в остальных случаях
		| если [же] (нет | это не так | [их | Stones] больше !(Number | чем))`,
}), factPhrase.Rules([]factRule{{
	Pattern:  `v:Judgement`,
	Build:    func(p parts) (fact, error) { return judgementPhrase.Of(p, "v"), nil },
	Examples: []string{"побеждает тот, кто сделал последний ход"},
}, {
	Pattern: `(If | при &Parity) c:Conditions [то]
		(v:Judgement | [He] [сразу] (Winner | loses:Loser) [он] Pause | loses:RivalWins | loses:Rival Stop)
		| v:Judgement [но] [only:Only] If c:Conditions`,
	Build: func(p parts) (fact, error) {
		v := judgementPhrase.Of(p, "v")
		v.When, v.Only, v.Loses = conditionsPhrase.Of(p, "c"), p.Has("only"), v.Loses || p.Has("loses")
		return v, nil
	},
	Examples: []string{"если при этом в куче не более 60 камней, то побеждает сделавший последний ход"},
}, {
	Pattern: `He (Winner | loses:Loser) When &({First} Attain) g:Goal
		| When He &Attain g:Goal [то] [He] (Winner | loses:Loser) Pause`,
	Build: func(p parts) (fact, error) {
		return verdict{Attains: goalPhrase.Of(p, "g"), Loses: p.Has("loses")}, nil
	},
	Examples: []string{"игрок побеждает, когда ему удаётся получить 50 или больше камней"},
}, {
	Pattern: `(победа | выигрыш | чтобы ToWin | для Victory | услови~ Victory) [When | это] [Player] [Need | должен] g:Goal
		| &(Number | Comparison | не | About) g:Goal [= | → | это] (победа | выигрыш | loses:(проигрыш | поражение)) Pause`,
	Build: func(p parts) (fact, error) {
		return verdict{Attains: goalPhrase.Of(p, "g"), Loses: p.Has("loses")}, nil
	},
	Examples: []string{"победа при ≥ 70", "91 и больше = победа"},
}, {
	Pattern: `Else [то] (loses:RivalWins | [Dash] loses:Rival Pause | v:Judgement
		| [He] (Winner | loses:Loser) [он] Pause)`,
	Build: func(p parts) (fact, error) {
		v := judgementPhrase.Of(p, "v")
		v.Else, v.Loses = true, v.Loses || p.Has("loses")
		return v, nil
	},
	Examples: []string{"в противном случае победителем становится его противник", "иначе он проигрывает"},
},
	grammar.Means[fact](verdict{Stuck: true, Loses: true}, `If [очередной] игрок не может (сделать ход | ходить) [то] (он Loser
		| RivalWins)`,
		"если игрок не может сделать ход, он проигрывает"),
	grammar.Means[fact](verdict{}, `(Start | а) (его | ее) (соперник | противник) Loser Stop`, "его соперник считается проигравшим"),
	grammar.Means[fact](countsAsMove{}, `WeSay ((Rival | он) Make [свой] ход | (последний | победный) ход Make Rival)
		| (этот | проигрышный последний) ход засчитывается (победителю | как ход победителя)`,
		"считается, что противник сделал ход"),
}))
