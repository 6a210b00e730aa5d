package statement

import (
	"egebot/solvers/grammar"
	"egebot/solvers/stones/game"
)

// rounding says what becomes of a pile that does not divide.
type rounding struct {
	ofRules
	Way game.Rounding
	// Divisor is the one that the words assume, or 0.
	Divisor int64
	// Remains is set if the words are plainly about what stays in the pile.
	Remains bool
	// MayBeExact is «нацело», which may also forbid the move.
	MayBeExact bool
	// Trails is «с округлением», which may follow a condition on the move.
	Trails bool
}

const (
	wayPhrase grammar.Category[game.Rounding] = "Way"
	// unevenPhrase is «если не делится на 3», and means the divisor, or 0.
	unevenPhrase grammar.Category[int64] = "Uneven"
)

// rounds builds a rounding whose way is fixed.
func rounds(r rounding) func(parts) (fact, error) {
	return func(p parts) (fact, error) {
		made, divisor := r, p.Number("uneven")
		if divisor != 0 && r.Divisor != 0 && divisor != r.Divisor {
			return nil, grammar.ErrNoSense
		}
		made.Divisor = max(r.Divisor, divisor)
		return made, nil
	}
}

func roundsTheWay(p parts) (fact, error) {
	return rounding{
		Way: wayPhrase.Of(p, "way"), Divisor: p.Number("uneven"), Remains: p.Has("remains"),
		Trails: p.Tokens("")[0].Is("с"),
	}, nil
}

var roundingPhrases = grammar.Join(grammar.Synonyms(map[string]string{
	// Quotient is a word on the number that is rounded.
	"Quotient": `Count | Stones | в куче | получ* | полученн~ | (при | после | в результате | от) делени~ | деления
		| результат~ | частн~ | дробн~ | нецел~ | значение | при (необходимости | этом) | всегда | оно | его | он | их
		| если (нужно | надо) | до [ближайш~] цел~ [числ~] | производится | выполняется | в случае &нецел~`,
	"Dropped":   `отбрасыва* | отброс* | не учитыва* | игнорир* | откид* | отсека*`,
	"Remainder": `остат~ | остаток | дробн~ част~`,
	"Stays":     `[в (куче | ней)] (оста* | остан*) [в куче]`,
	"Firstly":   `сначала | предварительно | сперва | вначале | перед делением`,
	"ThenHalve": `[а | и] (затем | потом) {Object} (Shrink | Divide) {Object} (в 2 раза | на 2 | пополам) | Pause !Then`,
}), wayPhrase.Rules([]grammar.Rule[game.Rounding]{
	grammar.Means(game.Down, `вниз | (до | в | к) [ближайш~] (меньш~ | наименьш~) [сторону | цел~ [числ~]] | с недостатком`,
		"до меньшего целого"),
	grammar.Means(game.Up, `вверх | (до | в | к) [ближайш~] больш~ [сторону | цел~ [числ~]] | с избытком`, "в большую сторону"),
}), unevenPhrase.Rules([]grammar.Rule[int64]{
	grammar.Means[int64](2, `(!при If {About} нечетн~ {Tail} | (при | в случае | для) нечетн~ {Tail}
		| If Shrink (в 2 раза | пополам) нечетн~ {Tail}) [то]`, "если количество камней нечётно",
		"при нечётном числе камней"),
	{
		Pattern:  `!при If {About} (не (делится | кратн~) | некратн~) [Evenly] [[на] n:Number] [Evenly] [то]`,
		Build:    func(p parts) (int64, error) { return p.Number("n"), nil },
		Examples: []string{"если не делится", "если число камней не кратно 3, то"},
	},
	grammar.Means[int64](0, `If
		([Divide] Evenly [Divide] (нельзя | не (делится | получается)) | {Quotient} (нецел~ | не цел~ | дробн~) [числ~])
		[то]`,
		"если разделить нацело нельзя", "если результат нецелый"),
}), factPhrase.Rules([]factRule{{
	Pattern: `[uneven:Uneven] {Quotient | remains:(оставш~ | оставшихся | оставшееся)} [с] округл* {Quotient} way:Way
		[до [ближайш~] цел~ [числ~]] [uneven:Uneven]`,
	Build:      roundsTheWay,
	Examples:   []string{"с округлением вниз", "количество камней, полученное при делении, округляется до меньшего"},
	NearMisses: []string{"округление до ближайшего"},
}, {
	Pattern: `[remains:остаток] &(в (меньшую | большую) ')' | вниз | вверх | в (меньшую | большую) сторону) way:Way
		[округл*] [uneven:Uneven]`,
	Build:    roundsTheWay,
	Examples: []string{"вниз"},
}, {
	Pattern: `[uneven:Uneven | при делении]
		(Remainder [от деления | при делении] [при этом] Dropped | (Dropped | с отбрасыванием | без учета) Remainder
		| [используется | выполняется | деление] целочисленн~ [деление]
		| (берется | берем | взяв) [Only] цел~ част~ [от] [деления | результата | частного])`,
	Build:    rounds(rounding{Way: game.Down}),
	Examples: []string{"дробная часть отбрасывается", "деление целочисленное"},
}, {
	Pattern:  `[uneven:Uneven] [деление] нацело !(с | Remainder)`,
	Build:    rounds(rounding{Way: game.Down, MayBeExact: true}),
	Examples: []string{"нацело"},
}, {
	Pattern: `[uneven:Uneven] [при (уменьшении | делении) {Object} [в Number раз~ | на Number]] Stays [Count Stones Equal]
		(результат~ целочисленного деления | целая часть [от деления | частного] | неполное частное)
		[{Object} на uneven:Number]`,
	Build:    rounds(rounding{Way: game.Down, Remains: true}),
	Examples: []string{"в куче остаётся целая часть частного"},
}, {
	Pattern: `uneven:Uneven
		(Stays (на 1 [Stones] меньше чем [было] Take | меньш~ (часть | половина)) | Take больш~ (часть | половин~)
		| Take на 1 [Stones] больше чем оста* | Firstly Take 1 [лишний] Stones ThenHalve
		| [1] [лишний] Stones [Firstly | тоже] Take Pause)`,
	Build:    rounds(rounding{Way: game.Down, Divisor: 2, Remains: true}),
	Examples: []string{"если число камней нечётно, остаётся на один камень меньше, чем убирается"},
}, {
	Pattern: `uneven:Uneven
		(Stays (на 1 [Stones] больше чем [было] Take | больш~ (часть | половина)) | Take меньш~ (часть | половин~)
		| Take на 1 [Stones] меньше чем оста* | Firstly Add 1 Stones ThenHalve | лишний Stones Stays Pause)`,
	Build:    rounds(rounding{Way: game.Up, Divisor: 2, Remains: true}),
	Examples: []string{"при нечётном числе камней остаётся на 1 камень больше, чем убирается"},
},
	grammar.Means[fact](rounding{}, `(делить | деление) [Allowed] Only Evenly | без остатка !(с | Remainder | Way)
		| [Only] If результат [деления] цел~ [числ~]`,
		"делить можно только нацело"),
	filler(`Evenly &(с округл* | Remainder Dropped | Way) | Stones не дробятся`, "камни не дробятся"),
}))
