package statement

// loosePhrases are tried only inside a question; see reread. Each is a word or
// two, so that they may come in any order.
var loosePhrases = []phrase{
	{`:depth (:first за ход | (за | на | в | с | со) [сво~] moves=(#1 | #2 | #3) (ход~ | @apart | !(@stones | @value | @pick | раз~)) | moves=(#1 | #2 | #3) ход~ | moves=#1 (@apart | &(не | нельзя | @find | @pick | количество | сколько)))`, claim},
	{`:depth [за | на | в | с | со] from=(#1 | #2) (@or | - | /) [за | на | в | с | со] moves=(#2 | #3) [ход~]`, claim},
	{`:depth {@own | за | на | в | с | со} from=(%1 | %2) (@or | - | /) moves=(%2 | %3) | :depth (за | на | в | с | со) [сво~] moves=(%1 | %2 | %3)`, claim},
	{`:strategy :bare @there | :can (можно | :not невозможно) | :sure (гарантированн~ | гарантировать) | :not :sure не так чтобы [всегда]`, claim},
	{`:strategy @there @plan стратеги~ :subject @whom @toWin`, claim},
	{`:strategy @there @plan стратеги~ [@which] [:sure @sure] (привод* | ведущ~ | ведет) :subject @whom к @winning`, claim},
	{`:plan :win :sure @plan стратегия [:subject @whom] @toWin`, claim},
	{`:not :sure без гаранти~ [@winning :win]`, claim},
	{`:win (обеспеч* | гарантир* | добиться | одержать) (ее | его | это | этого) :sure`, claim},
	{`:subject @whom &(@winning | @depth | [для этого] @depth | чтобы)`, claim},
	{`:anyPlay (все | любые) [%1] ходы @whom | :not :sure :depth :first (иногда | бывает | может [быть]) [и] %1 [ходом] но не всегда`, claim},
	{`:poor :errs (не (подумав | глядя) | воспользова* (ошибк~ | промах~ | неудачн~ ход~) @whom | whom=@name (может | мог | могла) (ошиб* | подда* | подстави* | @doing @badly))`, claim},
	{`:poor [%1 | #1] ход @whom @poor | :sure (любой | каждый) ход проигрышный`, claim},
	{`:win :subject :depth :past moves=(%1 | #1) ход @whom (победный | выигрышный)`, claim},
	{`:poor (про | на | с) @poor ход~`, claim},
	{`:win :rival :can :sure не в (состоянии | силах) @stop @winning | :win :rival :can :poor [сво~ [%1] ходом] (может | мог | могла) @let @winning`, claim},
	{`:win :can :missed упус* (побед~ | выигрыш~) :depth @depth`, claim},
	{`:choice после (одних | некоторых) ходов @whom [owner=@name | он] [может] @winning (сразу | [своим] %1 ходом) а после (других | остальных) [только | лишь] %2 [ходом]`, claim},
	{`:never (ни (при | после) как~ [%1] ход~ @whom | ни в (каком | коем) случае | никогда)`, claim},

	{`(каждый [игрок] | оба | игроки) (сходил~ | походил~) по [#1] разу &([после чего | и] [@who] (выиграл~ | победил~))`, given},
	{`пусть`, given},
	{`(возможн~ | имеет место) следующ~ ситуаци~ :some`, claim},
	{`[одновременно] (верно | выполнено | выполняется | справедливо) следующее`, conditions},

	{`(какое | какие | чему равно) @unknown @choice | :count (количество | кол во | колво | число) @unknown`, ask},
	{`(при | для) (каком | какого) @choice кол (ве | ва) @stones :stones`, ask},
	{`:sum [все] {@such} [@value] [@unknown] (сложить | сложи | сложите | просуммировать)`, ask},
	{`если | то | теперь | перед этим | до этого | для этого | при этом | одновременно | (может | могло) быть (@apart | &@where) | будет | надо | нужно | :wish чтобы | (ведут | ведет | приводят) к`, filler},
	{`ходов (сколько угодно | не ограничено)`, filler},
}
