package statement

import (
	"slices"
	"strconv"
	"unicode"
)

// section is the phrases of one question.
type section struct {
	label string
	// isHeaded is set if a heading stands between it and the rules.
	isHeaded bool
	phrases  []phrase
}

// isQuestionBody reports a phrase that only a question can have.
func isQuestionBody(p phrase) bool { return p.topic() == questionTopic }

// sections splits a statement into what comes before the questions, and each of them.
func (a *assembly) sections(phrases []phrase) (head []phrase, questions []section, err error) {
	pending, carried := "", []phrase(nil)
	if isExamNumber(int64(a.number)) {
		pending = strconv.Itoa(a.number)
	}
	for _, part := range shareRequests(splitAtHeadings(phrases)) {
		if part.label != "" {
			pending = part.label
		}
		first := slices.IndexFunc(part.phrases, isQuestionBody)
		isAsked := slices.ContainsFunc(part.phrases, func(p phrase) bool {
			return isClaim(p) || is[request](p) ||
				is[where](p) || is[listed](p)
		})
		isHeaded := part.label != "" && (has[action](head) || len(questions) > 0)
		switch isFirst := len(questions) == 0; {
		case isFirst && !isAsked && (!has[unread](part.phrases) || !isHeaded):
			head = append(head, part.phrases...)
			continue
		case !isAsked && !has[unread](part.phrases):
			carried = append(carried, part.phrases...)
			continue
		case isFirst && !isHeaded:
			head, part.phrases = append(head, part.phrases[:first]...), part.phrases[first:]
		}
		pieces, err := splitAtRequests(slices.Concat(carried, part.phrases))
		if err != nil {
			return head, nil, err
		}
		pieces[0].label, pieces[0].isHeaded = pending, isHeaded
		pending, carried = "", nil
		questions = append(questions, pieces...)
	}
	if last := len(questions) - 1; last >= 0 {
		questions[last].phrases = slices.Concat(questions[last].phrases, carried)
	}
	// A 19 over the rules heads all three tasks.
	if last := len(phrases) - 1; pending != "19" || last >= 0 && (is[heading](phrases[last]) || is[mark](phrases[last])) {
		a.askedNumber = pending
	}
	return head, questions, nil
}

// splitAtHeadings splits at «Задание 20», «21.» and «Б)».
func splitAtHeadings(phrases []phrase) []section {
	parts := []section{{}}
	// isListing is set among the conditions of one question, whose marks head nothing.
	isListing := false
	for i, p := range phrases {
		current := &parts[len(parts)-1]
		isAsked, isClaimed := has[request](current.phrases), slices.ContainsFunc(current.phrases, isClaim)
		name, heads := "", false
		switch f := p.fact.(type) {
		case heading:
			name, heads = f.Name, true
		case listed:
			isListing = true
		case sameGame:
			heads = isAsked && isClaimed && p.stop
		case mark:
			rest := phrases[i+1:]
			if end := slices.IndexFunc(rest, func(o phrase) bool { return is[mark](o) || is[heading](o) }); end >= 0 {
				rest = rest[:end]
			}
			isQuestion := slices.ContainsFunc(rest, isQuestionBody) && rest[0].topic() != rulesTopic
			isCapital := unicode.IsUpper([]rune(f.Name)[0])
			opensQuestion := isQuestion && (has[request](rest) && (!isListing || !isClaim(rest[0])) ||
				!isListing && isCapital)
			name, heads = f.Name, isExamNumber(f.Place) || opensQuestion
			isListing = isListing || !heads && isQuestion
		}
		if heads {
			parts, isListing = append(parts, section{label: name}), false
		}
		if !heads || name == "" {
			last := &parts[len(parts)-1]
			last.phrases = append(last.phrases, p)
		}
	}
	return parts
}

// shareRequests gives «Укажите все значения S, при которых» to each item after it that has no request of its own.
func shareRequests(parts []section) []section {
	var shared []phrase
	for i := range parts {
		part := &parts[i]
		isAsked, isClaimed := has[request](part.phrases), slices.ContainsFunc(part.phrases, isClaim)
		switch {
		case isAsked && !isClaimed && !has[unread](part.phrases) && i+1 < len(parts) && !has[request](parts[i+1].phrases):
			shared = only(part.phrases, isQuestionBody)
			part.phrases = only(part.phrases, func(p phrase) bool { return !isQuestionBody(p) })
		case !isAsked && isClaimed:
			part.phrases = slices.Concat(shared, part.phrases)
		}
	}
	return parts
}

// splitAtRequests parts questions that have no headings. It cuts at the plainest
// gaps that leave a request and a claim on both sides.
func splitAtRequests(phrases []phrase) ([]section, error) {
	var asks []int
	for i, p := range phrases {
		r, ok := p.fact.(request)
		if !ok || i > 0 && is[forAll](phrases[i-1]) {
			continue
		}
		if len(asks) == 0 || (!r.Refines || opensOwnQuestion(phrases, i)) && !isScrap(phrases, i) {
			asks = append(asks, i)
		}
	}
	if len(asks) > MaxQuestions {
		return nil, &fault{key: "stones/reading.too-many", limit: MaxQuestions}
	}
	s := splitter{phrases: phrases, asks: asks, best: map[int]split{}}
	best := s.from(0, 0)
	if best.isTied {
		return nil, blame("stones/reading.run-together", only(phrases, is[request])...)
	}
	var sections []section
	from := 0
	for _, cut := range append(best.cuts, len(phrases)) {
		sections, from = append(sections, section{phrases: phrases[from:cut]}), cut
	}
	return sections, nil
}

// isScrap reports a request that is only what is left of an unread sentence with no claim:
// «…, затем наибольшее, …». It opens no question, so the unread words spoil the one before.
func isScrap(phrases []phrase, i int) bool {
	sentence := only(phrases, func(p phrase) bool { return p.sentence == phrases[i].sentence })
	followsUnread := slices.ContainsFunc(sentence, func(p phrase) bool { return is[unread](p) && p.Start < phrases[i].End })
	return followsUnread && !slices.ContainsFunc(sentence, isClaim)
}

// opensOwnQuestion reports a bare «наибольшее» that has claims of its own after it.
func opensOwnQuestion(phrases []phrase, i int) bool {
	return i+1 < len(phrases) && is[where](phrases[i+1]) && slices.ContainsFunc(phrases[i+1:], isClaim)
}

type splitter struct {
	phrases []phrase
	// asks are the places of the requests, one for each question.
	asks []int
	best map[int]split
}

// split is the best way to cut the phrases from some place on.
type split struct {
	cuts            []int
	score           int
	isFound, isTied bool
}

// from cuts the phrases from start on, of which the first request is asks[ask].
func (s *splitter) from(start, ask int) split {
	isWhole := func(to int) bool {
		return slices.ContainsFunc(s.phrases[start:to], func(p phrase) bool { return isClaim(p) || is[unread](p) })
	}
	if ask+1 >= len(s.asks) {
		return split{isFound: isWhole(len(s.phrases))}
	}
	if known, ok := s.best[start]; ok {
		return known
	}
	var best split
	for cut := s.asks[ask] + 1; cut <= s.asks[ask+1]; cut++ {
		strength := s.strength(cut)
		if strength == 0 || !isWhole(cut) {
			continue
		}
		switch rest := s.from(cut, ask+1); {
		case !rest.isFound:
		case rest.score+strength > best.score:
			best = split{cuts: append([]int{cut}, rest.cuts...), score: rest.score + strength, isFound: true,
				isTied: rest.isTied}
		case rest.score+strength == best.score:
			best.isTied = best.isTied ||
				slices.ContainsFunc(s.phrases[best.cuts[0]:cut], func(p phrase) bool { return p.topic() >= startTopic })
		}
	}
	s.best[start] = best
	return best
}

// strength says how plainly a question begins at a phrase, or is 0 if none can.
func (s *splitter) strength(at int) int {
	p := s.phrases[at]
	r, isRequest := p.fact.(request)
	if isRequest && r.Refines && !slices.Contains(s.asks, at) || is[layout](p) || is[where](p) || is[listed](p) ||
		is[joint](p) && (at+1 == len(s.phrases) || !is[request](s.phrases[at+1])) ||
		is[joint](s.phrases[at-1]) && !isRequest {
		return 0
	}
	// Inside a sentence, a claim goes on with the question unless its request has just closed that.
	c, _ := p.fact.(claim)
	isAtRequest := isRequest || is[joint](p) || is[request](s.phrases[at-1]) || is[layout](s.phrases[at-1])
	opensLine := p.line && !p.comma && !p.semicolon && !p.colon && !p.bullet && !is[play](p) &&
		(!is[claim](p) || c.Who != nobody || c.Short != "")
	if !p.stop && !isAtRequest && !opensLine {
		return 0
	}
	strength := 1
	switch {
	case p.stop && p.line:
		strength = 40
	case p.stop:
		strength = 20
	case opensLine:
		strength = 24
	case p.semicolon:
		strength = 10
	case p.comma:
		strength = 5
	}
	switch {
	case !p.stop && !p.line:
	case p.topic() == rulesTopic || is[order](p) || is[pileCount](p):
		strength += 32 // the statement has been pasted again
	case is[given](p) || is[sameGame](p):
		strength += 30
	case is[opening](p) && p.stop:
		strength += 8
	case isRequest:
		strength += 6
	}
	return strength
}
