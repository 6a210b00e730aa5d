package statement

import (
	"slices"

	"egebot/solvers/russian"
	"egebot/solvers/task"
)

// A student's words are passed over at three sizes: whole sentences round the task
// (dropAsides), clauses at the ends of a sentence (dropTalk), and single unread
// facts (dropChatter). See unheard for the check on all three.

// dropAsides removes the student's sentences before and after the task.
func dropAsides(tokens []russian.Token, unknown []fact) []russian.Token {
	all := pieces(tokens)
	from, to := core(len(all),
		func(i int) bool { return isAside(all[i], slices.Concat(all[i+1:]...)) },
		func(i int) bool { return isAside(all[i], slices.Concat(all[:i]...)) })
	var kept []russian.Token
	for i, piece := range all {
		// A line in small letters over a task that has its capitals is not part of it.
		unprinted := i < from && from < len(all) && !all[0][0].Capital && all[from][0].Capital && all[from][0].Line
		// Below the task, such a line may be the rest of a sentence.
		whole := i < from || i >= to && (piece[0].Capital || i > to || all[i-1][len(all[i-1])-1].Stop() || holdsPersonal(piece))
		if whole && overlaps(piece, unknown) && (voiced(piece) || unprinted) {
			piece = headingIn(piece)
		}
		kept = append(kept, piece...)
	}
	return kept
}

// isAside reports a sentence that says nothing of the task. Its numbers must not
// be those of the rest, which it might be putting right.
func isAside(piece, rest []russian.Token) bool {
	asking := endsInQuestion(piece) || holdsStem(piece, "почему")
	work, mood := asking || holdsStem(piece, workStems), holdsStem(piece, moodStems)
	small, numbers, echoed := 0, 0, false
	for i, t := range piece {
		next := piece[min(i+1, len(piece)-1)]
		switch {
		case startsWithAny(t.Text, amendStems) && (!startsWithAny(t.Text, "услови") || !holdsStem(piece, "все ничего")),
			startsWithAny(t.Text, "опечат") && !holdsStem(piece, "ответ ключ"),
			t.Is("не") && next.Is("так") && !holdsStem(piece, "что"),
			t.Is("больше") && !among(next.Text, "ничего не нет часа"),
			among(t.Text, "можно может") && (holdsStem(piece, "только раз") || slices.ContainsFunc(piece, isNumber)):
			return false
		case t.Kind == russian.Ordinal:
			if !startsWithAny(next.Text, "раз час день вариант попыт") {
				return false
			}
		case t.Is("не") && holdsStem(piece[:i], "почему"), t.Is("s") && i > 1 && piece[i-2].Is("р"):
		case mood && (isName(t) || startsWithAny(t.Text, topicStems) || isNumber(t) && startsWithAny(next.Text, "куч")):
		case isNumber(t):
			if !work && !examNumber(t.Value) || i > 0 && piece[i-1].Is("до") && !holdsStem(piece, "перебир") {
				return false
			}
			numbers++
			echoed = echoed || t.Value > 3 && !examNumber(t.Value) && slices.ContainsFunc(rest, func(u russian.Token) bool { return u.Kind == t.Kind && u.Value == t.Value })
		case startsWithAny(t.Text, smallStems), among(t.Text, smallWords), work && startsWithAny(t.Text, triedStems):
			small++
		case ofTask(piece, i):
			return false
		}
	}
	return (small == 0 || !holdsStem(piece, demandStems)) && (!echoed || numbers == 1)
}

// voiced reports a sentence that only a student would write.
func voiced(piece []russian.Token) bool {
	return slices.ContainsFunc(piece, speaks) || holdsStem(piece, voiceStems+" "+moodStems+" ничего") || endsInQuestion(piece)
}

// dropTalk removes the clauses with which a student opens or closes a sentence.
// Only sentences that hold some of the unknown facts are looked at.
func dropTalk(tokens []russian.Token, unknown []fact) []russian.Token {
	var kept []russian.Token
	for _, sentence := range pieces(tokens) {
		if !overlaps(sentence, unknown) {
			kept = append(kept, sentence...)
			continue
		}
		parts := splitAfter(sentence, func(t russian.Token) bool { return among(t.Text, ", ; : ( )") })
		idly := func(i int) bool { return mayBeTalk(parts[i], sentence) }
		from, to := core(len(parts), idly, idly)
		talks := func(part []russian.Token) bool { return slices.ContainsFunc(part, speaks) }
		if from == len(parts) && (talks(sentence) || endsInQuestion(sentence) && holdsStem(sentence, resultStems)) {
			continue
		}
		// Talk reaches only as far towards the task as its last personal word.
		for from > 0 && !talks(parts[from-1]) {
			from--
		}
		for to < len(parts) && !talks(parts[to]) {
			to++
		}
		kept = append(kept, slices.Concat(parts[from:to]...)...)
		if to < len(parts) {
			if from < to && kept[len(kept)-1].Is(",") {
				kept = kept[:len(kept)-1] // or the task would seem cut short
			}
			kept = append(kept, only(parts[len(parts)-1], russian.Token.Stop)...)
		}
	}
	return kept
}

// mayBeTalk reports a clause of the sentence that cannot be stating a rule or a question.
func mayBeTalk(clause, sentence []russian.Token) bool {
	if holdsStem(clause, moodStems) && isAside(clause, nil) {
		return true
	}
	weight := 0
	for i, t := range clause {
		about := slices.ContainsFunc(clause[:i], func(u russian.Token) bool { return u.Is("про") })
		ends := i+1 == len(clause) || clause[i+1].Punctuation()
		switch {
		case isNumber(t) && t.Kind != russian.Ordinal:
			if !examNumber(t.Value) && !holdsStem(sentence, resultStems) || i > 0 && among(clause[i-1].Text, "до от") || holdsStem(clause, "камн куч ход") && !examNumber(t.Value) {
				return false
			}
		case !ofTask(clause, i), about && isName(t), startsWithAny(t.Text, "камн куч") && i > 0 && (about || startsWithAny(clause[i-1].Text, "с на куч")):
		case isName(t), t.Kind == russian.Ordinal, startsWithAny(t.Text, talkStems), among(t.Text, talkWords) && (!t.Is("все") || !ends):
			weight++
		default:
			return false
		}
	}
	return weight <= 1 || weight == 2 && holdsStem(clause, "ответ ключ") && !holdsStem(clause, "запиш укаж нуж надо")
}

// core finds what is left of n parts, once those that are talk are taken off both ends.
func core(n int, opens, closes func(i int) bool) (from, to int) {
	for from < n && opens(from) {
		from++
	}
	for to = n; to > from && closes(to-1); {
		to--
	}
	return from, to
}

// dropChatter turns a sentence's greetings, requests for help and stray joining words into filler.
func dropChatter(tokens []russian.Token, facts []fact) {
	speaking := holdsPersonal(tokens)
	aside := speaking || !has(facts, move, guard, ending, outcome, claim)
	allTalk := speaking && every(tokens, doubting) && !has(facts, move, ending, outcome, start)
	form, asks := onForm(facts), has(facts, ask, claim) && !hasRules(facts)
	var clause task.Span
	talk := false
	for i, f := range facts {
		if f.clause != clause {
			clause = f.clause
			words := tokensIn(tokens, clause)
			asking := endsInQuestion(tokens) && every(words, func(t russian.Token) bool { return t.Kind != russian.Number })
			talk = allTalk || holdsPersonal(words) && !touchesTask(words) && !slices.ContainsFunc(words, isNumber) || every(words, doubting) && (asking || holdsPersonal(words) || talk && !slices.ContainsFunc(words, touchesRules))
		}
		// After «вторым ходом» or «наименьшее» even «в игре» and «ход» have a meaning.
		joins := len(facts) > 1 && (i == 0 || f.pause > lineBreak || !facts[i-1].Has("depth") && !facts[i-1].is(ask, format))
		// So have «есть ход» and «количество» anywhere in a question.
		joins = joins && (!asks || !f.says("количество число кол есть ход ходы"))
		if talk && f.is(unread, claim, format, ask, movesFollow) || f.is(unread) && (joins && every(f.tokens, glue) || aside && every(f.tokens, idle) || remark(f.tokens)) || form && !f.is(format, label, item) {
			facts[i].Meaning, facts[i].passed = filler, true
		}
	}
}

// remark reports words in which the student speaks, and says nothing of the task.
func remark(tokens []russian.Token) bool {
	return holdsPersonal(tokens) && !touchesTask(tokens) &&
		!slices.ContainsFunc(tokens, func(t russian.Token) bool { return isNumber(t) || among(t.Text, "не нет ни без") })
}
