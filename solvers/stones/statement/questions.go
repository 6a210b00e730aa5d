package statement

import (
	"cmp"
	"slices"
	"strconv"

	"egebot/solvers/russian"
	"egebot/solvers/stones/game"
	"egebot/solvers/stones/wording"
	"egebot/solvers/task"
)

func (a *assembly) readQuestion(s section, rules ruleSet, from setup, isFollowed bool) (game.Question, error) {
	if err := a.checkClaimed(s, isFollowed); err != nil {
		return game.Question{}, err
	}
	conditions, err := a.readClaims(s, rules.Rules)
	if err != nil {
		return game.Question{}, err
	}
	asked, err := readRequest(s, isFollowed)
	if err != nil {
		return game.Question{}, err
	}
	report, err := a.report(asked, s.phrases)
	if err != nil {
		return game.Question{}, err
	}
	// Two colours lie in one pile, so «количество камней в куче» is their total.
	if asked.Of == ofStones && slices.ContainsFunc(from.about, func(p phrase) bool { return p.fact.(opening).OfColours }) {
		asked.Of = ofTotal
	}
	start, err := a.start(from, rules, asked)
	if err != nil {
		return game.Question{}, err
	}
	if len(start.Unknowns) == 2 && (asked.Of == ofPairs) != (report.Fold == game.Count) {
		return game.Question{}, misread(only(s.phrases, is[request])...)
	}
	return game.Question{Start: start, Conditions: conditions, Report: report}, nil
}

// checkClaimed finds a question that says less than it has set out to.
func (a *assembly) checkClaimed(s section, isFollowed bool) error {
	claims := only(s.phrases, isClaim)
	promised := int64(1)
	if at := slices.IndexFunc(s.phrases, is[listed]); at >= 0 {
		promised, claims = s.phrases[at].fact.(listed).Count, only(s.phrases[at:], isClaim)
	}
	// A denial with no full stop after it still waits for its «но».
	onlyDenies := !slices.ContainsFunc(claims, func(p phrase) bool { c, _ := p.fact.(claim); return !c.Not })
	isOpen := !isFollowed && !a.tokens[len(a.tokens)-1].Stop() && isClaim(s.phrases[len(s.phrases)-1])
	switch {
	case int64(len(claims)) >= promised && (!onlyDenies || !isOpen):
		return nil
	case isFollowed:
		return misread(only(s.phrases, isQuestionBody)...)
	}
	return lacking("stones/reading.cut-short")
}

// readRequest joins a question's request with those that refine it.
func readRequest(s section, isFollowed bool) (request, error) {
	requests := only(s.phrases, is[request])
	switch {
	case len(requests) == 0 && isFollowed && s.label != "":
		return request{}, nil // «19) Ваня выигрывает первым ходом» asks for the only value
	case len(requests) == 0:
		return request{}, lacking("stones/reading.no-ask", pickOffers()...)
	}
	whole := requests[0].fact.(request)
	if whole.Refines && whole.Fold != game.List && !whole.Picks && s.label == "" && len(requests) == 1 &&
		whole.Letter == "" {
		return whole, misread(requests...) // «их сумму» may join the answers before it
	}
	for _, p := range requests[1:] {
		more := p.fact.(request)
		isOpen := whole.Pick == game.All || whole.Pick == game.Sole && max(whole.N, 1) == more.wanted()
		isSame := more.Pick == whole.Pick && more.wanted() == whole.wanted()
		switch {
		case more.Letter != "" && whole.Letter != "" && more.Letter != whole.Letter, len(more.Narrow) > 0,
			more.Of != ofValue && more.Of != whole.Of, whole.Fold != game.List && more.Fold != whole.Fold,
			more.Picks && more.Pick != game.All && more.Pick != game.Sole && !isOpen && !isSame,
			more.Pick == game.Sole && more.wanted() != whole.wanted():
			return whole, conflict(requests...)
		case more.Picks && more.Pick != game.All && more.Pick != game.Sole:
			whole.Pick, whole.N, whole.Picks, whole.GreatestFirst = more.Pick, more.N, true, more.GreatestFirst
		}
		whole.Fold, whole.Letter = more.Fold, cmp.Or(whole.Letter, more.Letter)
	}
	return whole, nil
}

func (r request) wanted() int64 { return int64(game.Report{Pick: r.Pick, N: int(r.N)}.Wanted()) }

// report adds the order and the form to a request.
func (a *assembly) report(asked request, phrases []phrase) (game.Report, error) {
	report := game.Report{Pick: asked.Pick, Fold: asked.Fold}
	if asked.N > 1 {
		report.N = int(min(asked.N, game.MaxListed+1))
	}
	if !asked.Picks && !asked.Plural && asked.Fold == game.List {
		report.Pick = game.Sole
	}
	form, layouts := layout{Descending: asked.Descending}, only(phrases, is[layout])
	for _, p := range layouts {
		f := p.fact.(layout)
		form.Ascending, form.Descending = form.Ascending || f.Ascending, form.Descending || f.Descending
		form.Unspaced, form.AsNamed = form.Unspaced || f.Unspaced, form.AsNamed || f.AsNamed
		if f.Extremes && report.Pick == game.All {
			report.Pick = game.Extremes
		}
	}
	switch {
	case form.Ascending && form.Descending, report.Fold == game.Count && report.Pick != game.All,
		report.Fold != game.List && report.Wanted() == 1:
		return report, conflict(append(layouts, only(phrases, is[request])...)...)
	case report.Fold != game.List || report.Wanted() == 1:
		return report, nil
	}
	report.Unspaced = form.Unspaced
	report.Descending = form.Descending || asked.GreatestFirst && !form.Ascending && (form.AsNamed || a.either())
	return report, nil
}

// giveLabels numbers the questions that have no heading, and makes all labels distinct.
func giveLabels(questions []Question) {
	isTaken := func(label string, before int) bool {
		return slices.ContainsFunc(questions[:before], func(q Question) bool { return q.Label == label })
	}
	for i := range questions {
		q := &questions[i]
		if q.Label == "" {
			q.Label = usualNumber(q.Question)
			// Three questions are the exam's three, whatever their forms.
			isOdd := q.Refusal != nil || isTaken(q.Label, len(questions)-1) && q.Form() == game.OtherForm
			if byOrder := strconv.Itoa(19 + i); i < 3 && !isTaken(byOrder, len(questions)) &&
				(len(questions) == 3 || isOdd) {
				q.Label = byOrder
			}
		}
		base := q.Label
		for n := 2; isTaken(q.Label, i); n++ {
			q.Label = base + "." + strconv.Itoa(n)
		}
	}
}

func usualNumber(q game.Question) string {
	switch {
	case len(q.Conditions) == 0 || q.Conditions[0].Moves == 1:
		return "19"
	case q.Conditions[0].Claim.Player() == 0:
		return "20"
	}
	return "21"
}

// questionOffers are the exam's usual questions: all three, and then each form.
// Given the number 20 or 21, or a 19 after the rules, only its forms are offered.
func questionOffers(cast wording.Cast, number string) []task.Offer {
	args := task.Args{"First": cast.Players[0], "Second": cast.Players[1]}
	var offers []task.Offer
	for _, form := range []struct{ number, label, text string }{
		{"", "stones/offers.all-label", "stones/offers.all"},
		{"19", "stones/offers.every-label", "stones/offers.every"},
		{"19", "stones/offers.some-label", "stones/offers.some"},
		{"20", "stones/offers.two-least-label", "stones/offers.two-least"},
		{"20", "stones/offers.extremes-label", "stones/offers.extremes"},
		{"21", "stones/offers.second-label", "stones/offers.second"},
	} {
		if !russian.Among(number, "19 20 21") || number == form.number {
			offers = append(offers, offer(form.label, form.text, args))
		}
	}
	return offers
}

// pickOffers complete a question that does not say which values to write down.
func pickOffers() []task.Offer {
	return []task.Offer{
		offer("stones/offers.least-label", "stones/offers.least", nil),
		offer("stones/offers.greatest-label", "stones/offers.greatest", nil),
		offer("stones/offers.values-label", "stones/offers.values", nil),
	}
}
