package statement

import "egebot/solvers/grammar"

// play says how the loser plays.
type play struct {
	ofQuestion
	Kind playKind
	// Loser is nobody if no name is given.
	Loser who
	// Pronoun is «его» or «он», and Acts a clause with the loser as its subject.
	Pronoun, Acts bool
	// Exists is «есть ход, после которого», which is no mistake if the mover then wins.
	Exists bool
}

type playKind int

const (
	noPlay playKind = iota
	// anyPlay is «при любой игре», and noMove «ни при каком ходе».
	anyPlay
	noMove
	// poorPlay is «после неудачного хода», and vaguePlay just «после хода».
	poorPlay
	vaguePlay
)

// choosesDepth is «Петя может выбрать, каким ходом выиграет Ваня».
type choosesDepth struct {
	ofQuestion
	Chooser, Winner who
}

// without bars some moves from the winner's first.
type without struct {
	ofQuestion
	Kinds []kind
}

// unfinished asks for nothing but a start at which the game is not over.
type unfinished struct{ ofQuestion }

const (
	playPhrase grammar.Category[play] = "Play"
	// anyPlayPhrase is one of them.
	anyPlayPhrase grammar.Category[play] = "AnyPlay"
	// whosePhrase is the loser in an oblique case, and opponentPhrase in the nominative.
	whosePhrase    grammar.Category[play] = "Whose"
	opponentPhrase grammar.Category[play] = "Opponent"
)

type playRule = grammar.Rule[play]

func plays(fixed play) func(parts) (play, error) { return playPhrase.With("by", fixed) }

func byName(p parts) (play, error) { return play{Loser: playerOf(p)}, nil }

var playPhrases = grammar.Join(grammar.Synonyms(map[string]string{
	"Playing": `игр~ | ход~ | ответ~ | действи~ | стратеги~ | вариант~ [игры | сопротивления | хода] | продолжени~
		| сопротивлени~`,
	"Further": `возможн~ | допустим~ | дальнейш~ | последующ~ | ответн~ | из`,
	"Acts": `ход* | игра* | сход* | поход* | сыгра* | сдела* | дела* | действова* | ответ* | отвеча* | пойдет | пошел
		| пошла | выбра* | выбер* | соверш* | поступ* | сопротивля*`,
	"Poor": `неудачн~ | ошибочн~ | плох~ | неверн~ | неправильн~ | слаб~ | неоптимальн~ | глуп~ | неосторожн~
		| необдуманн~ | опрометчив~ | не (лучш~ | удачн~)`,
	"Errs": `ошиб* | ошибся | тупанул~ | затупил~ | сглупил~ | зевнул~ | подда* | Acts (неудачно | плохо | неправильно | неверно)
		| (неудачно | плохо) Acts
		| (Make | допуст*) ([свой] [%1] Poor [%1] ход | ошибку)`,
	// AtOnce dates a mistake as the exam does.
	"AtOnce":    `[уже] (на [своем | его] %1 [же] (ходу | ходе) | [своим] %1 [же] ходом | в [своем] %1 ходе | в [свой] %1 ход | сразу)`,
	"Because":   `потому что | так как | поскольку | после того как`,
	"Whereupon": `[так~] (после | при | в результате) Which | что`,
}), whosePhrase.Rules([]playRule{
	{Pattern: `who:Whom`, Build: byName, Examples: []string{"Пети"}},
	grammar.Means(play{}, `Rival`, "соперника"),
	grammar.Means(play{Pronoun: true}, `(его | ее) !Rival`, "его"),
}), opponentPhrase.Rules([]playRule{
	{Pattern: `who:Who`, Build: byName, Examples: []string{"Ваня"}},
	grammar.Means(play{}, `Rival`, "его противник"),
	grammar.Means(play{Loser: firstPlayer}, `первый Pause`, "первый"),
	grammar.Means(play{Loser: secondPlayer}, `второй Pause`, "второй"),
	grammar.Means(play{Pronoun: true}, `он | она`, "он"),
}), anyPlayPhrase.Rules([]playRule{{
	Pattern: `[даже] (при | после | [в ответ] на | для | против)
		(люб~ | всех | кажд~ | всяк~ | произвольн~ | лучш~ | наилучш~) {first:%1 | Further | by:Whose} Playing [by:Whose]`,
	Build: func(p parts) (play, error) {
		// «При любом первом ходе» with no name may be the winner's own.
		return plays(play{Kind: anyPlay, Pronoun: p.Has("first") && !p.Has("by")})(p)
	},
	Examples:   []string{"при любой игре Пети", "после любого его хода"},
	NearMisses: []string{"при любом своём ходе"},
}, {
	Pattern: `(при | в) (правильной | оптимальной | безошибочной) игре by:Whose
		| (любой | каждый) [%1] [by:Whose] ход [by:Whose] &(приводит | ведет | позволяет)`,
	Build:    plays(play{Kind: anyPlay}),
	Examples: []string{"при правильной игре Пети"},
}, {
	Pattern: `(независимо | вне зависимости | не зависимо) от
		([того] (как | какой [%1] ход | какие ходы | что) [будет] (Acts by:Opponent | by:Opponent [будет] Acts)
		| {люб~ | %1 | Further} (by:Whose Playing | Playing by:Whose) | &Whom by:Whose Pause)`,
	Build:      plays(play{Kind: anyPlay}),
	Examples:   []string{"независимо от того, как будет ходить Ваня", "независимо от ходов Пети"},
	NearMisses: []string{"независимо от своего хода"},
}, {
	Pattern: `((как | что | куда) бы | как~ ([%1] ход~ бы | бы [%1] ход~)) (by:Opponent (ни | не) Acts | (ни | не) Acts by:Opponent)
		| как~ бы (ни | не) был~ [%1] Playing by:Whose | несмотря на люб~ Playing by:Whose`,
	Build:    plays(play{Kind: anyPlay}),
	Examples: []string{"как бы ни сходил Петя", "каким бы ни был ход Пети"},
}}), playPhrase.Rules([]playRule{{
	Pattern:  `by:AnyPlay`,
	Build:    plays(play{}),
	Examples: []string{"при любых ходах соперника"},
}, {
	Pattern:  `ни (при | после) как~ [%1] Playing by:Whose`,
	Build:    plays(play{Kind: noMove}),
	Examples: []string{"ни при каком ходе Пети"},
}, {
	Pattern: `[после | при | из за | в результате | в случае | благодаря | воспользовавшись] [by:Whose]
		([%1] Poor [%1] (ход~ | игр~) | ошибк~ | промах~) [by:Whose] [Unbroken AtOnce &Pause]`,
	Build:    plays(play{Kind: poorPlay}),
	Examples: []string{"после неудачного первого хода Пети", "из-за ошибки Пети"},
}, {
	Pattern:  `[хотя бы] (при | после) [хотя бы] (1 | некотор~ | Some) [из] [%1] ход~ by:Whose`,
	Build:    plays(play{Kind: poorPlay}),
	Examples: []string{"хотя бы при одном ходе Пети"},
}, {
	Pattern:  `после [%1] хода by:Whose`,
	Build:    plays(play{Kind: vaguePlay}),
	Examples: []string{"после первого хода Пети"},
}}), factPhrase.Rules([]factRule{{
	Pattern:  `by:Play`,
	Build:    func(p parts) (fact, error) { return playPhrase.Of(p, "by"), nil },
	Examples: []string{"при любой игре Вани"},
}, {
	Pattern: `[Because] [by:Opponent] {специально | намеренно | нарочно | случайно | нечаянно} Errs [Unbroken AtOnce &Pause]
		| [Because] [AtOnce] Errs Unbroken [AtOnce] by:Opponent [Unbroken AtOnce] &Pause | AtOnce by:Opponent Errs
		| [Because] by:Opponent (AtOnce Errs | (может | мог | могла) Errs [Unbroken AtOnce &Pause])`,
	Build: errs,
	Examples: []string{"Петя ошибся", "сделал неудачный ход", "Петя специально поддался", "Петя ошибся на первом ходу",
		"потому что ошибся Петя", "первым ходом Петя поддался"},
}, {
	Pattern: `(у by:Whose (есть | найдется | существует) [такой] [%1] ход
		| (есть | найдется | существует) [хотя бы 1] [такой] [%1] ход by:Whose) Whereupon
		| by:Opponent ((может | мог | могла) (Acts | Make [%1] ход) | Make [свой] [%1] ход) так что
		| by:Opponent (может | мог | могла) Make [такой] [%1] ход Whereupon`,
	Build:    func(p parts) (fact, error) { return plays(play{Kind: poorPlay, Acts: true, Exists: true})(p) },
	Examples: []string{"у Пети есть ход, после которого", "Петя может сходить так, что"},
}, {
	Pattern: `who:Who Make Only 1 ход после Which игра [сразу] закончилась и again:Who Wins`,
	Build: func(p parts) (fact, error) {
		if whoPhrase.Of(p, "again") != playerOf(p) {
			return nil, grammar.ErrNoSense
		}
		return claim{Who: playerOf(p), Past: true, Depth: depth{Said: true, From: 1, To: 1}}, nil
	},
	Examples: []string{"Ваня сделал только один ход, после которого игра закончилась и Ваня победил"},
}, {
	Pattern: `(who:Who (может (выбирать | выбрать | решить) | выбирает | решает) | от who:Whom зависит) (каким | %1 Or %2)
		ходом (Wins winner:Who | winner:Who Wins)`,
	Build: func(p parts) (fact, error) {
		return choosesDepth{Chooser: playerOf(p), Winner: whoPhrase.Of(p, "winner")}, nil
	},
	Examples: []string{"Петя может выбрать, каким ходом выиграет Ваня"},
}, {
	Pattern:  `(не (используя | применяя | делая | начиная с хода) | без [использования]) k:Kind {Or k:Kind}`,
	Build:    func(p parts) (fact, error) { return without{Kinds: kindPhrase.All(p, "k")}, nil },
	Examples: []string{"не используя умножение"},
},
	grammar.Means[fact](unfinished{}, `игра (еще не окончена | имеет смысл)`, "игра ещё не окончена"),
}))

func errs(p parts) (fact, error) { return plays(play{Kind: poorPlay, Acts: true})(p) }
