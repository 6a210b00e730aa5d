// Package statement reads the Russian statement of a stone game into rules and
// questions. Small phrases cover every word and give facts; the facts are then
// assembled, and checked against what the statement repeats. Whatever is left
// over, or said in two ways, is a refusal.
package statement

import (
	"reflect"
	"slices"
	"unicode/utf8"

	"egebot/solvers/russian"
	"egebot/solvers/stones/game"
	"egebot/solvers/stones/wording"
	"egebot/solvers/task"
)

const (
	// MaxLength is the most characters that a game's statement may have.
	MaxLength = 12_000
	// MaxSentence is the most words and signs in one sentence.
	MaxSentence = 500
	// MaxQuestions is the most questions that it may ask.
	MaxQuestions = 12
)

// Statement is a game and what is asked about it.
type Statement struct {
	Rules     game.Rules
	Cast      wording.Cast
	Questions []Question
	// Doubts are other readings of a picture. An answer holds only if they all give it.
	Doubts []Statement
}

// Question is a question, or the reason why it could not be read.
type Question struct {
	game.Question
	Label   string
	Refusal *task.Refusal
}

// Read reads a statement, or the game in a whole exam paper. With a refusal it
// returns as much of the rules as it understood.
func Read(in task.Input) (Statement, error) {
	g, err := grammar()
	if err != nil {
		return Statement{}, err
	}
	part := gamePart(in.Text)
	if utf8.RuneCountInString(in.Text[part.Start:part.End]) > MaxLength {
		return Statement{}, task.Refuse("stones/reading.too-long", task.Args{"Limit": MaxLength})
	}
	r := reader{grammar: g, text: in.Text}
	read := r.read
	if in.Scanned {
		read = r.readScanned
	}
	s, f := read(part)
	if f != nil {
		return s, f.refusal(in.Text)
	}
	return s, nil
}

type reader struct {
	grammar *russian.Grammar[meaning]
	text    string
}

func (r reader) read(part task.Span) (Statement, *fault) {
	return r.readTokens(scan(r.text, part))
}

// scan gives tokens whose places are in the whole text.
func scan(text string, part task.Span) []russian.Token {
	tokens := russian.Scan(text[part.Start:part.End])
	for i := range tokens {
		tokens[i].Start += part.Start
		tokens[i].End += part.Start
	}
	return tokens
}

func (r reader) readTokens(tokens []russian.Token) (Statement, *fault) {
	written := markItems(markHeadings(spellOut(dropStamps(tokens))))
	tokens, cast, usual := findCast(r.grammar, dropCredits(written))
	facts, f := r.facts(mend(r.grammar, tokens))
	if unknown := only(facts, func(f fact) bool { return f.is(unread) || f.passed }); len(unknown) > 0 {
		if bare := dropProofs(dropTalk(dropMargins(dropAsides(dropCredits(written), unknown), unknown), unknown)); len(bare) < len(tokens) && len(bare) > 0 {
			tokens, cast, usual = findCast(r.grammar, bare)
			facts, f = r.facts(mend(r.grammar, tokens))
		}
	}
	s := Statement{Cast: cast}
	if f != nil {
		return s, f
	}
	boundFromRange(facts)
	head, questions := sections(r.text, facts)
	if !slices.ContainsFunc(facts, func(f fact) bool { return f.is(move, ending, outcome) }) && (len(questions) > 0 || has(facts, label, item)) {
		return s, &fault{key: "stones/reading.no-rules", missing: task.MissingBeginning}
	}
	piles, pilesFault := countPiles(facts)
	rules, rulesFault := gameRules(&head, questions, piles)
	s.Rules = rules.Rules
	order, orderFault := readOrder(facts, usual)
	order.flawless = clause(head).has("flawless")
	if order.swapped {
		s.Cast.Players[0], s.Cast.Players[1] = cast.Players[1], cast.Players[0]
	}
	common, startFault := readSetup(head, piles)
	for _, f := range []*fault{stopsShort(tokens, facts), strays(facts, head, questions), unheard(written, facts), ownPile(facts, piles), pilesFault, rulesFault, orderFault, startFault} {
		if f != nil {
			return s, f
		}
	}
	if f := checkExamples(facts, s.Rules); f != nil {
		return s, f
	}
	if len(questions) == 0 {
		return s, lacking("stones/reading.no-question", questionOffers(s.Cast, askedNumber(facts))...)
	}
	return s, r.readQuestions(&s, questions, rules, common, order)
}

func (r reader) facts(tokens []russian.Token) ([]fact, *fault) {
	all := liftExamples(sentences(tokens))
	facts := make([][]fact, len(all))
	for i, sentence := range all {
		if len(sentence) > MaxSentence {
			return nil, &fault{key: "stones/reading.long-sentence", limit: MaxSentence}
		}
		if !opensExample(sentence) || slices.ContainsFunc(sentence, isName) {
			facts[i] = factsOf(r.grammar, sentence, i)
		}
	}
	markExamples(all, facts)
	for i, sentence := range all {
		if facts[i] = reread(sentence, facts[i]); has(facts[i], unread) {
			dropChatter(sentence, facts[i])
		}
	}
	return slices.Concat(facts...), nil
}

func (r reader) readQuestions(s *Statement, questions []section, rules rules, common setup, order players) *fault {
	// A start that only the first question gives holds for those that give none.
	fallback := common
	if own, f := readSetup(questions[0].facts, rules.Piles); f == nil && own.count > 0 && common.count == 0 {
		fallback = own.within(common)
	}
	var first *fault
	// starts are what a later question may mean by citing each one.
	starts := make([]setup, len(questions))
	for i, section := range questions {
		if runTogether(section) {
			return conflict(only(section.facts, func(f fact) bool { return f.is(ask) })...)
		}
		base := fallback
		if clause(section.facts).has("size") {
			base = common
		}
		q, f := readQuestion(section, rules, base, order)
		if at, words, ok := cited(questions[:i+1]); ok && !clause(section.facts).has("size") {
			base = starts[at]
			if other, _ := readQuestion(section, rules, base, order); f == nil && !reflect.DeepEqual(other, q) {
				q, f = game.Question{}, misread(words)
			}
		}
		if words, ok := amongFound(section); ok && i > 0 && f == nil {
			q, f = game.Question{}, misread(words)
		}
		own, _ := readSetup(section.facts, rules.Piles)
		starts[i] = own.within(base)
		if f != nil && (runsOn(questions, i) || runsOn(questions, i+1)) {
			return f // the cut between the two may be in the wrong place
		}
		if f != nil && (f.missing == task.MissingEnd || len(f.offers) > 0) && section.facts[0].span == questions[len(questions)-1].facts[0].span {
			return f // the student can still complete it
		}
		if f != nil && section.label == "" && slices.ContainsFunc(section.facts, func(f fact) bool { return f.says("их") && f.says("сумму произведение") }) {
			return f // «их сумму» may join the answers before it
		}
		if f != nil && section.label == "" && (hasRules(section.facts) || i+1 < len(questions) && questions[i+1].label == "19") {
			return f // words of the rules may only look like a question
		}
		if first == nil {
			first = f
		}
		repeated := slices.ContainsFunc(s.Questions, func(e Question) bool {
			return f == nil && reflect.DeepEqual(e.Question, q) && (section.label == "" || section.label == e.Label)
		})
		if !repeated {
			s.Questions = append(s.Questions, Question{Question: q, Label: section.label, Refusal: f.refusal(r.text)})
		}
	}
	if len(s.Questions) > MaxQuestions {
		return &fault{key: "stones/reading.too-many", limit: MaxQuestions}
	}
	if !slices.ContainsFunc(s.Questions, func(q Question) bool { return q.Refusal == nil }) {
		return first
	}
	giveLabels(s.Questions)
	return nil
}

// runsOn reports a question with no heading that begins inside a line and a sentence of the one before.
func runsOn(questions []section, i int) bool {
	if i == 0 || i == len(questions) || questions[i].label != "" {
		return false
	}
	f := questions[i].facts[0]
	return f.pause < semicolon && !f.tokens[0].Line
}

func readQuestion(s section, r rules, common setup, order players) (game.Question, *fault) {
	if left := only(s.facts, isUnread); len(left) > 0 {
		return game.Question{}, misread(left...)
	}
	if f, ok := clause(s.facts).find("ends"); ok && !r.LastAlwaysWins() {
		return game.Question{}, misread(f)
	}
	conditions, f := readClaims(s, order, r.Moves)
	if f != nil {
		return game.Question{}, f
	}
	request, f := readRequest(s.facts, r.Piles)
	if f != nil {
		return game.Question{}, f
	}
	own, f := readSetup(s.facts, r.Piles)
	if f != nil {
		return game.Question{}, f
	}
	own = own.within(common)
	// «Наименьшее чётное S» narrows the starts.
	for _, asked := range only(s.facts, func(f fact) bool { return f.is(ask, format) && f.Has("test") }) {
		if request.joint || !own.addLimits(asked, request.letter) {
			return game.Question{}, misread(asked)
		}
	}
	start, f := own.start(r, request.letter, request.joint)
	if f != nil {
		return game.Question{}, f
	}
	if request.pile > 0 && slices.Index(start.Piles, game.Free(0)) != request.pile-1 {
		return game.Question{}, &fault{key: "stones/reading.no-unknown"}
	}
	return game.Question{Start: start, Conditions: conditions, Report: request.Report}, nil
}

// gameRules reads the rules from the head. Rules among the questions either
// complete it, and join it, or must repeat it.
func gameRules(head *[]fact, questions []section, piles int) (rules, *fault) {
	r, f := readRules(meaningful(*head), piles)
	if f != nil && f.missing == task.MissingEnd {
		all := slices.Clone(*head)
		for i, q := range questions {
			all = append(all, q.facts...)
			if at := slices.IndexFunc(q.facts, func(f fact) bool { return f.is(move) }); at >= 0 && !has(*head, start) {
				*head = append(*head, only(q.facts, func(f fact) bool { return f.is(start) })...)
				questions[i].facts = only(q.facts, func(f fact) bool { return !f.is(start) })
			}
		}
		return readRules(meaningful(all), piles)
	}
	for _, q := range questions {
		more := only(q.facts, func(f fact) bool { return f.Meaning.ofRules() && !f.is(opener, pileCount) || f.is(or) })
		if f != nil || len(more) == 0 {
			continue
		}
		again, fault := readRules(meaningful(q.facts), piles)
		if fault != nil {
			again, fault = readRules(meaningful(slices.Concat(*head, q.facts)), piles)
		}
		if fault != nil {
			return r, fault
		}
		if !reflect.DeepEqual(again, r) {
			return r, blame("stones/reading.other-rules", more...)
		}
	}
	return r, f
}

// readOrder finds who moves first. Only Петя does so without saying.
func readOrder(facts []fact, usual bool) (players, *fault) {
	var order players
	var said fact
	for _, f := range facts {
		if f.is(legend) {
			order.legend = f
		}
		if !f.is(opener) {
			continue
		}
		swapped := (max(players{}.of(f, "who"), players{}.of(f, "whom")) == 1) != f.Has("second")
		if c, _ := f.Get("who"); c.Token.Value > 0 && swapped {
			return order, misread(f)
		}
		if said.tokens != nil && swapped != order.swapped {
			return order, conflict(said, f)
		}
		order.swapped, said = swapped, f
	}
	if said.tokens == nil && !usual {
		return order, lacking("stones/reading.no-opener")
	}
	return order, nil
}

// stopsShort finds a statement that breaks off in the middle of a sentence.
func stopsShort(tokens []russian.Token, facts []fact) *fault {
	if len(facts) == 0 || !has(facts, move, movesFollow, pileCount, opener) {
		return nil
	}
	last, end := facts[len(facts)-1], tokens[len(tokens)-1]
	if end.Stop() || last.is(filler, label, example) {
		return nil
	}
	all, _ := clauses(facts)
	hangs := last.is(claim) && !all[len(all)-1].has("depth", "short", "anyPlay", "poor", "past", "choice", "without") && clause(facts).has("depth")
	if hangs || last.is(or, and, but, movesFollow, otherwise, conditions, given) || last.is(claim) && end.Is(",") || last.is(move) && end.Soft() && !end.Is(")") ||
		last.is(unread) && !has(facts[:len(facts)-1], unread) && !has(facts, ask) && len(tokens) > 20 {
		return lacking("stones/reading.cut-short")
	}
	return nil
}
