package statement

import (
	"egebot/solvers/stones/wording"
	"egebot/solvers/task"
)

// questionOffers are the exam's usual questions: all three, and then each form.
// Given a task's number, only its forms are offered.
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
		if number == "" || number == form.number {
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
