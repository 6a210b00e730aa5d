package statement

import (
	"errors"
	"reflect"
	"slices"
	"strconv"

	"egebot/solvers/russian"
	"egebot/solvers/stones/game"
	"egebot/solvers/task"
)

// assembly makes one reading of a page, by one set of choices.
type assembly struct {
	*page
	*chooser
	piles int
	// swapped is set if the second name moves first, and flawless if neither player errs.
	swapped, flawless bool
	// lettersAreNames says how «П1» and «В1» are read, once that has been chosen.
	lettersAreNames *bool
	// taken is a phrase about S that has turned out to be the end of the game.
	taken task.Span
	// askedNumber is a task's number with no question after it.
	askedNumber string
}

// statement assembles a reading. With an error it gives as much as it has read.
func (a *assembly) statement(sentences [][]parse) (Statement, error) {
	phrases := a.choosePhrases(sentences)
	s := Statement{Cast: a.cast}
	if !slices.ContainsFunc(phrases, isRule) && slices.ContainsFunc(phrases, opensQuestion) {
		return s, &fault{key: "stones/reading.no-rules", missing: task.MissingBeginning}
	}
	a.flawless = has[flawless](phrases)
	orderErr := a.readOrder(phrases)
	if a.swapped {
		s.Cast.Players[0], s.Cast.Players[1] = s.Cast.Players[1], s.Cast.Players[0]
	}
	var pilesErr error
	a.piles, pilesErr = countPiles(phrases)
	head, sections, sectionsErr := a.sections(phrases)
	rules, rulesErr := a.gameRules(head, sections)
	s.Rules = rules.Rules
	common, startErr := a.readSetup(head)
	var questionsErr error
	if rulesErr == nil && startErr == nil {
		s.Start, _ = a.start(common, rules, request{})
		s.Questions, questionsErr = a.readQuestions(sections, rules, common)
	}
	if len(sections) == 0 {
		questionsErr = lacking("stones/reading.no-question", questionOffers(s.Cast, a.askedNumber)...)
	}
	if left := only(phrases, isUnread); rulesErr != nil && len(left) > 0 {
		rulesErr = misread(left...) // the missing rule may be among them
	}
	for _, err := range []error{
		a.checkWhole(phrases), a.checkRead(head, sections), pilesErr, sectionsErr, rulesErr, orderErr, startErr,
		a.checkLimits(phrases),
	} {
		if err != nil {
			return s, err
		}
	}
	if err := a.checkExamples(phrases, rules.Rules); err != nil {
		return s, err
	}
	if questionsErr == nil {
		s.Start = game.Start{}
	}
	return s, questionsErr
}

func opensQuestion(p phrase) bool { return isQuestionBody(p) || is[heading](p) || is[mark](p) }

// choosePhrases takes one parse of each sentence, and notes the gaps between the phrases.
func (a *assembly) choosePhrases(sentences [][]parse) []phrase {
	var phrases []phrase
	end := 0
	for _, parses := range sentences {
		for _, p := range parses[a.choose(len(parses))] {
			p.gap = a.gapBetween(end, p.Start)
			phrases, end = append(phrases, p), p.End
		}
	}
	return phrases
}

// readOrder finds who moves first. Only Петя does so without saying.
func (a *assembly) readOrder(phrases []phrase) error {
	said := only(phrases, is[order])
	for i, p := range said {
		o := p.fact.(order)
		swapped := (o.Who == vanya || o.Who == initialV || o.Who == secondPlayer) != o.Second
		if i > 0 && swapped != a.swapped || swapped && (o.Who == firstPlayer || o.Who == secondPlayer) {
			return conflict(said...)
		}
		a.swapped = swapped
	}
	if len(said) == 0 && (a.renamed || has[namedInReverse](phrases)) {
		return lacking("stones/reading.no-opener")
	}
	return nil
}

// player gives 0 for the one who moves first, and 1 for the other.
func (a *assembly) player(about phrase, w who) (int, error) {
	switch {
	case w == nobody, w >= initialP && a.renamed:
		return -1, misread(about)
	case w == firstPlayer || w == secondPlayer:
		return int(w - firstPlayer), nil
	case (w == petya || w == initialP) == a.swapped:
		return 1, nil
	}
	return 0, nil
}

// gameRules reads the rules from the head. Rules among the questions either
// complete it or must repeat it.
func (a *assembly) gameRules(head []phrase, sections []section) (ruleSet, error) {
	all := slices.Clone(head)
	var more [][]phrase
	for _, s := range sections {
		if slices.ContainsFunc(s.phrases, isRule) {
			more, all = append(more, s.phrases), append(all, s.phrases...)
		}
	}
	isOpen := !has[action](head) || !has[ending](head) && !has[verdict](head)
	if len(more) == 0 || isOpen || len(sections) == 1 && !has[action](more[0]) {
		return a.readRules(rulesOnly(all))
	}
	rules, err := a.readRules(rulesOnly(head))
	for _, phrases := range more {
		if err != nil {
			break
		}
		differing := only(phrases, isRule)
		if !has[action](phrases) {
			phrases = slices.Concat(head, phrases)
		}
		if again, err := a.readRules(rulesOnly(phrases)); err != nil || !reflect.DeepEqual(again, rules) {
			return rules, blame("stones/reading.other-rules", differing...)
		}
	}
	return rules, err
}

// rulesOnly drops the conjunctions between a question's claims.
func rulesOnly(phrases []phrase) []phrase {
	var kept []phrase
	for i, p := range phrases {
		if !is[joint](p) || i == 0 || !isQuestionBody(phrases[i-1]) {
			kept = append(kept, p)
		}
	}
	return kept
}

// checkWhole finds a statement that breaks off in the middle of a sentence.
func (a *assembly) checkWhole(phrases []phrase) error {
	if len(phrases) == 0 || a.tokens[len(a.tokens)-1].Stop() {
		return nil
	}
	last, end := phrases[len(phrases)-1], a.tokens[len(a.tokens)-1]
	c, isClaim := last.fact.(claim)
	hasDepths := slices.ContainsFunc(phrases, func(p phrase) bool { other, _ := p.fact.(claim); return other.Depth.Said })
	const fewWords = 20
	switch {
	case last.End < end.Start && !end.Soft():
		return nil
	case is[joint](last), is[intro](last), is[otherwise](last), is[listed](last), is[given](last), is[where](last),
		isClaim && (end.Is(",") || !c.Depth.Said && !c.Elliptic && hasDepths),
		is[action](last) && end.Soft() && !end.Is(")"),
		is[unread](last) && len(only(phrases, is[unread])) == 1 && !has[request](phrases) && len(a.tokens) > fewWords:
		return lacking("stones/reading.cut-short")
	}
	return nil
}

// checkRead finds the unread words that spoil every question: those in the rules,
// in an example or in a closing remark.
func (a *assembly) checkRead(head []phrase, sections []section) error {
	spoilers := only(head, func(p phrase) bool {
		return isUnread(p) || isQuestionBody(p) && !is[given](p) &&
			!is[sameGame](p)
	})
	for i, s := range sections {
		for j, p := range s.phrases[1:] {
			// «Первым ходом делить нельзя» is one rule, and not a claim and a rule.
			if act, _ := p.fact.(action); isClaim(s.phrases[j]) && p.topic() == rulesTopic && p.gap == (gap{}) &&
				!act.Signs {
				spoilers = append(spoilers, s.phrases[j], p)
			}
		}
		lastAsked := -1
		for _, p := range only(s.phrases, func(p phrase) bool { return isClaim(p) || is[request](p) }) {
			lastAsked = p.sentence
		}
		for _, p := range only(s.phrases, isUnread) {
			sentence := only(s.phrases, func(other phrase) bool { return other.sentence == p.sentence })
			isApart := !has[request](sentence) && !has[given](sentence) && !has[where](sentence)
			isAfter := p.sentence > lastAsked && lastAsked >= 0
			// Nothing marks where the rules end and a first question with no heading begins.
			mayBeRule := i == 0 && !s.isHeaded && !isAfter || isAfter && (i == len(sections)-1 || a.speaksOfRules(p))
			if is[example](p) || has[forAll](sentence) ||
				isApart && (mayBeRule || slices.ContainsFunc(s.phrases, isRule)) ||
				isAfter && i == len(sections)-1 {
				spoilers = append(spoilers, p)
			}
		}
	}
	if len(spoilers) > 0 {
		return misread(spoilers...)
	}
	return nil
}

func (a *assembly) speaksOfRules(p phrase) bool {
	return slices.ContainsFunc(a.tokens, func(t russian.Token) bool {
		return p.Start <= t.Start && t.End <= p.End &&
			russian.StartsWithAny(t.Text, "можно нельзя запрещ разреш игрок правил наоборот")
	})
}

func isUnread(p phrase) bool {
	e, _ := p.fact.(example)
	return is[unread](p) || e.Unread
}

// readQuestions reads each question. Its error says that none could be read, or that the last can be completed.
func (a *assembly) readQuestions(sections []section, rules ruleSet, common setup) ([]Question, error) {
	sections = spreadClosing(sections)
	var questions []Question
	var firstErr error
	setups := make([]setup, len(sections))
	for i, s := range sections {
		var q game.Question
		var err error
		if setups[i], err = a.setupOf(sections[:i+1], setups, common); err == nil {
			q, err = a.readQuestion(s, rules, setups[i], i+1 < len(sections))
		}
		if left := spoiling(sections, i); len(left) > 0 {
			q, err = game.Question{}, misread(left...)
		}
		// The student can still complete the last question, and words of the rules may only look like one.
		isPartial := !has[request](s.phrases) || i == 0 && !slices.ContainsFunc(s.phrases, isClaim)
		mayBeRules := slices.ContainsFunc(s.phrases, isRule) || !s.isHeaded && isPartial
		if err != nil && (mayBeRules || isLacking(err) && i == len(sections)-1) {
			return questions, err
		}
		read := Question{Question: q, Label: s.label}
		if f, ok := errors.AsType[*fault](err); ok {
			if read.Refusal = f.refusal(a.text); firstErr == nil {
				firstErr = err
			}
		}
		isRepeat := slices.ContainsFunc(questions, func(known Question) bool {
			return err == nil && reflect.DeepEqual(known.Question, q) && (s.label == "" || s.label == known.Label)
		})
		if !isRepeat {
			questions = append(questions, read)
		}
	}
	giveLabels(questions)
	switch {
	case len(questions) > MaxQuestions:
		return nil, &fault{key: "stones/reading.too-many", limit: MaxQuestions}
	case (Statement{Questions: questions}).refused() == len(questions):
		return nil, firstErr
	}
	return questions, nil
}

// spoiling gives the unread words that may belong to a question: its own, and
// those just over a border that no heading marks.
func spoiling(sections []section, i int) []phrase {
	left := only(sections[i].phrases, is[unread])
	if i+1 < len(sections) && sections[i+1].label == "" {
		next := sections[i+1].phrases
		if begins := slices.IndexFunc(next, isQuestionBody); begins >= 0 {
			left = append(left, only(next[:begins], is[unread])...)
		}
	}
	if before := sections[max(i-1, 0)].phrases; i > 0 && sections[i].label == "" && !has[sameGame](sections[i].phrases) {
		if last := before[len(before)-1]; is[unread](last) && (last.stop || !sections[i].phrases[0].stop) {
			left = append(left, last)
		}
	}
	return left
}

// spreadClosing gives «во всех ответах …» to every question.
func spreadClosing(sections []section) []section {
	var closing []phrase
	sections = slices.Clone(sections)
	for i, s := range sections {
		if at := slices.IndexFunc(s.phrases, is[forAll]); at >= 0 {
			isClosing := func(p phrase) bool {
				return p.sentence == s.phrases[at].sentence &&
					(is[request](p) || is[layout](p))
			}
			closing = append(closing, only(s.phrases[at:], isClosing)...)
			sections[i].phrases = slices.Concat(s.phrases[:at],
				only(s.phrases[at:], func(p phrase) bool { return !isClosing(p) }))
		}
	}
	for i := range sections {
		sections[i].phrases = slices.Concat(sections[i].phrases, closing)
	}
	return sections
}

// setupOf gives the start of the last of the sections.
func (a *assembly) setupOf(sections []section, earlier []setup, common setup) (setup, error) {
	i := len(sections) - 1
	own, err := a.readSetup(sections[i].phrases)
	if err != nil || own.hasSizes() || i == 0 {
		return a.within(own, common), err
	}
	// A start that only the first question gives holds for those that give none.
	base := common
	if !common.hasSizes() && earlier[0].hasSizes() {
		base = earlier[0]
	}
	for _, p := range only(sections[i].phrases, is[sameGame]) {
		cited := i - 1
		if number := p.fact.(sameGame).Number; number != 0 {
			cited = slices.IndexFunc(sections[:i], func(s section) bool { return s.label == strconv.FormatInt(number, 10) })
		}
		if cited >= 0 && earlier[cited].piles != base.piles && earlier[cited].hasSizes() && a.either() {
			base = earlier[cited]
		}
	}
	return a.within(own, base), nil
}
