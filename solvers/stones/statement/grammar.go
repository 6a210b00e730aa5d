package statement

import (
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

var grammar = sync.OnceValues(buildGrammar)

// The order of the tables breaks ties between phrases of one length.
func buildGrammar() (*russian.Grammar[meaning], error) {
	var classes []russian.Class
	for _, c := range slices.Concat(commonClasses, testClasses, moveClasses, endClasses, startClasses, questionClasses) {
		classes = append(classes, russian.Class(c))
	}
	var phrases []russian.Phrase[meaning]
	for _, p := range slices.Concat(movePhrases, startPhrases, endPhrases, questionPhrases, commonPhrases) {
		phrases = append(phrases, russian.Phrase[meaning](p))
	}
	return russian.NewGrammar(classes, phrases)
}

// Every player's name is read as one of these two; see findCast.
var commonClasses = []class{
	{"name", `петя | ваня`},
	{"names", `пети | пете | петю | петей | вани | ване | ваню | ваней`},
	{"who", `[игрок] who=@name | who=(%1 | %2) (игрок | участник) | игрок who=(#1 | #2) !ход~`},
	{"whom", `whom=@names | whom=(%1 | %2) (игрока | игроку | игроком) | whom=(первого | второго) !(ход~ | @poor | @or) | whom=(п | в) @apart`},
	{"rival", `противник~ | соперник~ | оппонент~ | друг~ игрок~`},
	{"player", `игрок~ | играющ~ | участник~ | ходящ~ | из игроков`},
	{"stones", `камень | камн~ | камешек | камешк~ | камушек | камушк~ | конфет~ | подарок | подарк~ | монет~ | спичек | спичк~
		| фишек | фишк~ | орех~ | шар~ | шарик~ | яблок~ | снежок | снежк~ | предмет~ | жетон~ | штук~ | шт | единиц~ | очк~`},
	{"pile", `куч~ | кучк~ | кучек | горк~ | стопк~ | коробк~ | корзин~`},
	{"count", `количеств~ | числ~ | чисел | кол [во | ва] | колво | размер~`},
	{"letter", `s | n | k | m | x | y`},
	{"ordinal", `%1 | %2 | %3`},
	{"in", `в | во`},
	{"or", `или | либо`},
	{"that", `то есть | т е | те | а именно | иначе говоря | другими словами`},
	{"which", `котор~ | к (ром | рых | рой)`},
	{"game", `игр~ | парти~`},
	{"can", `:may (может | могут | можно | можем | можешь | разрешается | разрешено | разрешены | вправе | имеет право | имеет возможность &@verb)
		| :must (должен | обязан | (нужно | надо | необходимо) &(@verb | замен*))`},
	{"cannot", `нельзя | не (может | могут | разреш* | допуска* | должен | имеет права) | запрещ* | невозможн~ | недопустим~`},
	// turns follows a number of moves, as in «за 2 хода» and not in «до 64, ходы +1».
	{"turns", `!, ход~ !@moveNext`},
	// apart ends a phrase that would mean something else if its clause went on.
	{"apart", `@end | &(, | ; | ')' | '(' | и | @or | а)`},
	// close stops a phrase from running on into the next clause.
	{"close", `!(, | ; | @line (@in | из))`},
}

var commonPhrases = []phrase{
	{`@or | / &(+ | - | * | / | x | @verb)`, or},
	{`и | а также`, and},
	{`но | а | :then после (чего | этого | которого) | однако | зато | хотя | причем | при этом | и при этом | но при этом | притом | тогда как | в то время как | @that`, but},
	{`‹item›`, item},

	{`[игру] (начина* | начн*) [игру] [всегда] [%1] @who | @who (начина* | начн*) [игру] [%1]`, opener},
	{`%1 ход~ [в игре] [всегда] (дела* | соверша* | выполня* | за | у | принадлежит) (@who | @whom) | @who (дела* | соверша*) %1 ход`, opener},
	{`(первым | первый | первой | первая | сначала) [всегда] ходит @who | [ходит] (первый | первая) @who | ходит первым @who | первый ход (@who | @whom) @end`, opener},
	{`(@who ходит %1 | %1 ходит @who) [а] @name %2 @apart | [сначала] @who [а] (за (ним | ней) | затем | потом) @name !(может | не | @winning) | право %1 хода (у | принадлежит | имеет) (@who | @whom) | начиная с @whom | первым @who @end`, opener},
	{`@who (ходит %1 | %1 ходит | (первый | первая | &1 %1) !ход~) !(@or | -)`, opener},
	{`[а] (@who :second ([ходит] (второй | вторая) !ход~ | ходит %2) | :second (%2 ходит | второй | (затем | потом) [ходит]) @who @apart)`, opener},

	{`[есть | имеется | имеются | дан~ | леж* | наход*] [всего] piles=# @pile [[с] @stones]`, pileCount},
	{`(с | из) piles=# @pile [@stones] | (куч | кучи | куча) piles=(одна | две | три) @apart`, pileCount},
	{`[дан~ | записан~ | написан~] (:pair пар~ | piles=(#2 | #3)) {неотрицательн~ | цел~ | натуральн~ | положительн~} (чисел | числа)`, pileCount},
	{`[есть | имеется | дан~ | леж* | наход* | с] (куча | кучка | кучей | кучкой | горка) [@stones]`, filler},

	{`[#2] (игрок~ | друг~ | участник~ | школьник~) &@name | #2 (игрок~ | друг~ | участник~) | @name и @name | и @name @end | перед @names и @names | первый и второй [игрок~] | @who против @whom | игроки | двое`, filler},
	{`(игра* | сыгра* | решили (сыграть | поиграть) | придумали) [друг с другом] [[в] [следующ~ | так~ | эт~ | #1] игру | в @stones] | в игре участвуют`, filler},
	{`[@player | они] [(ход* | дела* ходы | ходы дела* | игра*)] (по очереди | поочередно | попеременно) [ход* | дела* ходы] [#1 за другим]`, filler},
	{`[по очереди] (берут | убирают | забирают | добавляют | кладут | подкладывают) [(из | в) @pile] (камни | конфеты | монеты | спички | фишки | орехи) [(из | в) @pile | со стола]`, filler},
	{`перед (ними | игроками | ребятами) [леж*] | на (столе | доске) | у (них | игроков) &(есть | #) | @count @which известно`, filler},
	{`(будем называть | назовем) (эту | такую) пару [чисел] позицией | (эту | такую) пару [чисел] (будем называть | назовем) позицией
		| (есть | лежит) табличка (в | на) @which | @in каждой [из] (них | @which | @pile) (не менее | хотя бы) #1 @stones`, filler},
	{`[для того] чтобы (дела* | соверша* | сдела*) ход~ | для [совершения | выполнения] ходов`, filler},
	{`у (кажд~ [игрока | из игроков] | игроков | них | обоих игроков) [[для того] чтобы дела* ход~] [есть | имеется]
		((неограниченн~ | бесконечн~ | достаточн~) (@count | запас) | (неограниченно | бесконечно) много | сколько угодно) @stones | (запас | @count) @stones [у игроков] (не ограничен~ | неограничен~)`, filler},
	{`(будем (говорить | считать) | говорят | считается) что игрок имеет выигрышную стратегию если он может выиграть @anyPlay`, filler},
	{`описать стратегию игрока (значит | означает) описать какой ход он должен сделать в любой ситуации
		@which ему может встретиться при (различной | любой) игре @rival`, filler},
	{`в описани~ выигрышной стратегии не (следует | нужно) включать ходы (играющего по (этой стратегии | ней) | следующего (этой | ей) стратегии) игрока
		{(не (являющиеся | гарантирующие) | @which не являются) [для него] [безусловно] (выигрышными | выигрыш~) [@anyPlay] [@that]}`, filler},
	{`[игроки | оба] [игра*] (рационально | оптимально | безошибочно) [@that без ошибок] | (в | при) (правильной | оптимальной | безошибочной) игре [обоих [игроков]]`, filler},
	{`(ответьте на | выполните) [следующ~] [#] (вопрос~ | задани~) | (впишите | введите | запишите) [правильный] ответ @apart | ответ | …`, filler},
	{`(прочитайте | прочтите) текст [и выполните задания] | [задани~ | задач~ | номер~ | №] #19 (- #21 | #20 [и] #21) | № # [i] | # балл~ | ответ : !@line # [!@line #] @end | ответ (нужен | дайте) числом | стр # [из #]
		| показать (ответ | решение) [и решение] | ваш ответ | (введите | впишите) [ваш] ответ`, filler},
	{`егэ [[-] #] [по информатике] | информатика | теори~ игр | выигрышная стратегия @end | (услови~ | правила) [задачи | игры | такое | такие] | дано | вопрос~ | задани~ | задач~`, filler},
	{`что [тут | здесь] не так | какой [будет | тут] ответ | сколько будет @end | (про | на) (@stones | кучи) @apart`, filler},
}
