package statement

import "egebot/solvers/grammar"

type (
	parts = grammar.Parts
	// factRule is a rule for a whole phrase of a statement.
	factRule = grammar.Rule[fact]
)

const (
	factPhrase grammar.Category[fact] = "Fact"
	// whoPhrase is a player in the nominative, and whomPhrase in any other case.
	whoPhrase  grammar.Category[who] = "Who"
	whomPhrase grammar.Category[who] = "Whom"
	// unknownPhrase is a letter for a number, in capitals.
	unknownPhrase grammar.Category[string] = "Unknown"
	// varPhrase is a letter for the size of a pile during the game.
	varPhrase grammar.Category[struct{}] = "Var"
)

// who is a player as the statement calls them.
type who int

const (
	nobody who = iota
	// petya and vanya stand for any names, in the order in which they are first given.
	petya
	vanya
	firstPlayer
	secondPlayer
	initialP
	initialV
)

// joint is a conjunction. Its sense depends on its neighbours.
type joint struct {
	ofAny
	Kind jointKind
}

type jointKind int

const (
	noJoint jointKind = iota
	orJoint
	andJoint
	butJoint
	// alsoJoint is «а также», thenJoint «а затем», and thatIsJoint «то есть».
	alsoJoint
	thenJoint
	thatIsJoint
)

// mark heads an item of a list.
type mark struct {
	ofAny
	Name  string
	Place int64
}

// states builds a rule whose fact does not depend on the words.
func states(f fact) func(parts) (fact, error) { return grammar.Is(f) }

// filler is a rule for words that have no meaning to lose.
func filler(pattern string, examples ...string) factRule {
	return factRule{Pattern: pattern, Examples: examples}
}

var wordPhrases = grammar.Join(grammar.Synonyms(map[string]string{
	"Stones": `камень | камн~ | камешек | камешк~ | камушек | камушк~ | предмет~ | штук~ | шт | единиц~ | очк~ | яблок~
		| конфет~ | монет~`,
	"Pile": `куч~ | кучк~ | кучек`,
	// Things takes the word for the stones, if it is there.
	"Things": `Stones | !(Unbroken Stones)`,
	// OnePile is a pile in the singular, and Piles in the plural. «Кучи» may be either.
	"OnePile": `куча | куче | кучу | кучи | кучей | кучка | кучке | кучку | кучки | кучкой`,
	"Piles":   `кучи | куч | кучах | кучам | кучами | кучки | кучек | кучках`,
	"Count":   `количеств~ | числ~ | чисел | размер~`,
	"In":      `в | во`,
	"Or":      `или | либо`,
	"Which":   `котор~`,
	"Game":    `игр~ | парти~`,
	"ThatIs":  `то есть | т е | те | а именно | иначе говоря | (другими | иными) словами`,
	"Player":  `игрок~ | играющ~ | участник~ | ходящ~ | (кажд~ | любой) (игрок~ | из (игроков | них))`,
	"Players": `игроки | они | участники | соперники | противники | ребята | друзья | подруги | оба [игрока] | играющие
		| братья | сестры | ученики | школьники | мальчики | девочки | приятели`,
	"Rival": `[его | ее | сво~] (противник~ | соперник~ | оппонент~) | друг~ игрок~`,
	"Can": `может | могут | можно | можем | можешь | разрешается | разрешено | разрешены | вправе | допускается
		| позволено | позволяется | (имеет | имеют) (право | возможность)`,
	"Cannot": `нельзя | не (может | могут | разреш* | допуска* | должен | должны | вправе | (имеет | имеют) права | умеет)
		| [правилами [игры]] (запрещ* | запрещен~ | запрещена) | невозможн~ | невозможен | недопустим~ | недоступ~ | недоступн~
		| недоступен`,
	"Only":    `только | лишь`,
	"Make":    `дела* | сдела* | соверш* | выполн* | провести | произвести | осуществ*`,
	"Some":    `как~ (либо | нибудь | то)`,
	"Surface": `(на | со | с) (стол~ | доск~ | карточке | листке | экране | полу) | под (елку | елкой) | (в | на) табличке`,
	"InTurn":  `[строго] (по очереди | поочередно | попеременно) | друг за другом | 1 за другим`,
	"Turn": `(за | в | на | во время) {1 | кажд~ | сво~ | очередн~ | любой} (ход | ходу | ходе | хода)
		| (своим | каждым | одним | очередным) [своим] ходом | за [1] раз | в свою очередь | (делая | совершая) [свой] ход
		| каждый ход &(игрок | игроки | Can) | (когда | как только) (наступает | приходит) его (очередь | ход)`,
	"If":       `[в [том] случае | тогда] (если | когда | при условии [что]) [же]`,
	"Previous": `предыдущ~ | последн~ | прошл~`,
	// Pause ends a phrase that would mean something else if its clause went on.
	"Pause": `End | &(, | ; | : | ')' | '(' | и | Or | а | но | '¶')`,
	// Glued is a place with no space or punctuation in it.
	"Glued": `Tight !(, | ; | : | '(' | ')')`,
	// Stop is the end of a sentence, and not just of a line.
	"Stop": `End !Line`,
	// Close stops a phrase from running on into the next clause.
	"Close": `!(, | ; | -)`,
}), whoPhrase.Rules([]grammar.Rule[who]{
	grammar.Means(petya, `[игрок] петя | петя при этом &(не | может)`, "Петя"),
	grammar.Means(vanya, `[игрок] ваня | ваня при этом &(не | может)`, "игрок Ваня"),
	grammar.Means(firstPlayer, `%1 (игрок | участник) | игрок 1 !ход~ | первый &(не | может | Wins)`, "первый игрок"),
	grammar.Means(secondPlayer, `%2 (игрок | участник) | игрок 2 !ход~ | второй &(не | может | Wins)`, "2-й игрок"),
	grammar.Means(initialP, `п !(Glued Number)`, "П"),
	grammar.Means(initialV, `в (End | &(не | может | Wins | первым | вторым))`, "В"),
}), whomPhrase.Rules([]grammar.Rule[who]{
	grammar.Means(petya, `пети | пете | петей`, "Пети"),
	grammar.Means(vanya, `вани | ване | ваней`, "Ване"),
	grammar.Means(firstPlayer, `%1 (игрока | игроку | игроком) | первого Pause`, "первого игрока"),
	grammar.Means(secondPlayer, `%2 (игрока | игроку | игроком) | второго Pause`, "второму игроку"),
	grammar.Means(initialP, `п Pause`, "П"),
	grammar.Means(initialV, `в Pause`, "В"),
}), unknownPhrase.Rules([]grammar.Rule[string]{{
	Pattern:    `s | n | k | m | x | y | t | p`,
	Build:      readUnknown,
	Examples:   []string{"S", "k", "М"},
	NearMisses: []string{"у", "к"},
}}), varPhrase.Rules([]grammar.Rule[struct{}]{{
	Pattern: `s | x | n | k | y | a | b`,
	Build: func(p parts) (struct{}, error) {
		if t := p.Tokens("")[0]; !t.Latin && !t.Is("s") && !t.Is("х") {
			return struct{}{}, grammar.ErrNoSense
		}
		return struct{}{}, nil
	},
	Examples:   []string{"s", "b"},
	NearMisses: []string{"в"},
}}), factPhrase.Rules([]factRule{
	grammar.Means[fact](joint{Kind: orJoint}, `Or [же | просто | в &(увеличении | уменьшении | удвоении | утроении)] | / &Sign`,
		"или", "либо же"),
	grammar.Means[fact](joint{Kind: andJoint}, `и !(при этом | затем | потом | тем же | сразу Action)`, "и"),
	grammar.Means[fact](joint{Kind: alsoJoint}, `а также`, "а также"),
	grammar.Means[fact](joint{Kind: thatIsJoint}, `ThatIs`, "то есть"),
	grammar.Means[fact](joint{Kind: butJoint}, `(но | а) !(при этом | затем | потом | также) | однако | зато | хотя !бы | причем
		| [и | но | а] при этом | притом | тогда как | в то время как | вместе с тем | тем не менее`, "но", "и при этом"),
	grammar.Means[fact](joint{Kind: thenJoint}, `[а | и] (затем | потом) | после (чего | этого)
		| и (тем же ходом | сразу &Action)`, "а затем"),
	{
		Pattern: `'¶'`,
		Build: func(p parts) (fact, error) {
			return mark{Name: p.Raw(""), Place: p.Tokens("")[0].Value}, nil
		},
		Examples: []string{"¶"},
	},
}))

// readUnknown does not take a Russian preposition for a letter.
func readUnknown(p parts) (string, error) {
	t := p.Tokens("")[0]
	if !t.Latin && (!t.Capital || t.Is("у")) && !t.Is("s") && !t.Is("х") {
		return "", grammar.ErrNoSense
	}
	// The scanner spells the letters that look Russian as Russian ones.
	return map[string]string{"s": "S", "n": "N", "к": "K", "м": "M", "х": "X", "у": "Y", "т": "T", "р": "P"}[t.Text], nil
}
