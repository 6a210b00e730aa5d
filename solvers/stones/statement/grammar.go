package statement

import (
	_ "embed"
	"slices"
	"sync"

	"egebot/solvers/russian"
)

// meaning is the kind of fact that a phrase states. Its captures hold the details.
type meaning uint8

const (
	// filler says nothing that the answer depends on.
	filler meaning = iota
	// unread stands for words that no phrase covers.
	unread
	// example stands for a worked example, which is checked and not obeyed.
	example

	// Connectives, whose sense depends on their neighbours.
	or
	and
	but
	item

	// Facts of the rules.
	opener
	pileCount
	movesFollow
	move
	guard
	otherwise
	rounding
	proviso
	ending
	outcome

	start
	legend

	// Facts of a question.
	label
	sameGame
	given
	ask
	format
	conditions
	claim
)

func (m meaning) ofRules() bool    { return opener <= m && m <= outcome }
func (m meaning) ofQuestion() bool { return m >= label }

type (
	class   russian.Class
	phrase  russian.Phrase[meaning]
	capture = russian.Capture
)

// grammarImage spares each process the compiling, which outlasts reading a task. After
// a phrase is changed it is ignored, until "go generate" has made it anew.
//
//go:generate go test -run TestGrammarImage -update
//go:embed grammar.bin
var grammarImage []byte

var grammar = sync.OnceValues(func() (*russian.Grammar[meaning], error) {
	classes, phrases := tables()
	return russian.LoadGrammar(grammarImage, classes, phrases)
})

// tables joins the tables, whose order breaks ties between phrases of one length.
func tables() ([]russian.Class, []russian.Phrase[meaning]) {
	ownClasses := slices.Concat(commonClasses, sceneClasses, testClasses, moveClasses, provisoClasses, roundingClasses, banClasses, formulaClasses, endClasses, winnerClasses, startClasses, questionClasses)
	classes := make([]russian.Class, len(ownClasses))
	for i, c := range ownClasses {
		classes[i] = russian.Class(c)
	}
	ownPhrases := slices.Concat(movePhrases, provisoPhrases, roundingPhrases, banPhrases, formulaPhrases, startPhrases, endPhrases, winnerPhrases, questionPhrases, commonPhrases, scenePhrases, remarkPhrases)
	phrases := make([]russian.Phrase[meaning], len(ownPhrases))
	for i, p := range ownPhrases {
		phrases[i] = russian.Phrase[meaning](p)
	}
	return classes, phrases
}

// Every player's name is read as one of these two; see findCast.
var commonClasses = []class{
	{"name", `петя | ваня`},
	{"names", `пети | пете | петю | петей | вани | ване | ваню | ваней`},
	{"who", `[игрок] who=@name | who=(%1 | %2) (игрок | участник) | игрок who=(#1 | #2) !ход~`},
	{"whom", `whom=@names | whom=(%1 | %2) (игрока | игроку | игроком) | whom=(первого | второго) !(ход~ | @poor | @or) | whom=(п | в) @apart`},
	{"rival", `противник~ | соперник~ | оппонент~ | друг~ игрок~`},
	{"player", `игрок~ | играющ~ | участник~ | участниц~ | ходящ~ | из (игроков | них | участников | ребят)`},
	{"players", `игроки | они | участники | участницы | соперники | противники | ребята | друзья | подруги | девочки | мальчики | дети | братья | сестры | школьники | оба | обе | двое`},
	{"stones", `камень | камн~ | камешек | камешк~ | камушек | камушк~ | конфет~ | подарок | подарк~ | монет~ | спичек | спичк~
		| фишек | фишк~ | орех~ | шар~ | шарик~ | яблок~ | снежок | снежк~ | предмет~ | жетон~ | штук~ | шт | единиц~ | очк~`},
	{"pile", `куч~ | кучк~ | кучек | горк~ | стопк~ | коробк~ | корзин~ | груд~ | сундук~ | копилк~ | ваз~`},
	{"count", `количеств~ | числ~ | чисел | кол [во | ва] | колво | размер~`},
	{"letter", `s | n | k | m | x | y`},
	{"ordinal", `%1 | %2 | %3`},
	{"in", `в | во`},
	{"or", `или | либо`},
	{"that", `то есть | т е | те | а именно | иначе говоря | другими словами`},
	{"which", `котор~ | к (ром | рых | рой)`},
	{"game", `игр~ | парти~`},
	{"can", `:may (может | могут | можно | можем | можешь | разрешается | разрешено | разрешены | вправе | допускается | позволено | позволяется | можно вместо него | вместо (этого | него) [он | игрок] (может | можно | разрешается | разрешено) | разрешает | разрешают | (может | могут) быть &@verb | разрешен | имеет право | имеет возможность &@verb)
		| :must (должен | обязан | обязана | должна | (нужно | надо | необходимо | требуется) &([@or] @verb | замен*))`},
	{"cannot", `нельзя | не (может | могут | разреш* | допуска* | должен | должны | вправе | позвол* | (имеет | имеют) права) | запрещ* | запрещен~ | запрет [на] | невозможн~ | недопустим~`},
	{"surface", `(на | со | с) (стол~ | доск~ | карточке | листке | экране | полу | листе [бумаги]) | под (елку | елкой)`},
	// turns follows a number of moves, as in «за 2 хода» and not in «до 64, ходы +1».
	{"turns", `!, ход~ !@moveNext`},
	// apart ends a phrase that would mean something else if its clause went on.
	{"apart", `@end | &(, | ; | ')' | '(' | и | @or | а)`},
	// close stops a phrase from running on into the next clause.
	{"close", `!(, | ; | @line (@in | из))`},
}

var commonPhrases = []phrase{
	{`@or [же] | / &(+ | - | * | / | x | @verb | в @factor раз~)`, or},
	{`и | :also а также`, and},
	{`но | а | :then после (чего | этого | которого) | однако | зато | хотя | причем | при этом | и при этом | но при этом | притом | тогда как | в то время как | :restates @that`, but},
	{`‹item›`, item},

	{`(ответьте на | выполните) [следующ~] [#] (вопрос~ | задани~) | (впишите | введите | запишите) [правильный] ответ @apart | ответ | … !(@close !@line (# | @sign | @or | @stones | раз~ | (в | на | и | до) #))`, filler},
	{`(прочитайте | прочтите) текст [и выполните задания] | [задани~ | задач~ | номер~ | №] #19 (- #21 | #20 [и] #21) | № # [i] | # балл~ | ответ : !@line # [!@line #] @end | ответ (нужен | дайте) числом | стр # [из #]
		| показать (ответ | решение) [и решение] | ваш ответ | (введите | впишите) [ваш] ответ`, filler},
	{`егэ [[-] #] [по информатике] | информатика | теори~ игр | выигрышная стратегия @end | (услови~ | правила) [задачи | игры | такое | такие] | дано | вопрос~ | задани~ | задач~`, filler},
	{`что [тут | здесь] не так | какой [будет | тут] ответ | сколько будет @end | (про | на) (@stones | кучи) @apart`, filler},
}
