package student

import (
	"cmp"
	"slices"
	"strings"

	"egebot/bot/dialog"
	"egebot/solvers"
	"egebot/solvers/task"
)

// showRefusal says what was understood and what was not, and offers each way forward.
func (s *study) showRefusal() {
	t := s.turn
	rows := s.repairRows()
	if s.session.Topic == "" && s.session.Statement != "" {
		for _, id := range solvers.Recognise(s.input()).Candidates {
			if topic, known := t.Texts.Topic(id); known {
				rows = append(rows, dialog.Row{t.NoteButton(topicLabel(topic), s.amendment(verbTopic).With(id))})
			}
		}
	}
	if len(s.offers()) == 0 {
		rows = append(rows, topicRow(t, s.session.Topic))
	}
	if s.openHasFiles {
		rows = append(rows, dialog.Row{t.Button("buttons.swap-data", dialog.Do(verbData, s.session.ID))})
	}
	keepsOpen := t.User.SessionID != s.session.ID
	if keepsOpen {
		rows = append(rows, dialog.Row{t.Button("buttons.back-to-open", dialog.Do(verbResume, t.User.SessionID))})
	} else if !slices.ContainsFunc(rows, func(row dialog.Row) bool { return len(row) > 0 }) && s.session.Statement != "" {
		rows = Welcome(t)
	}
	t.Say(task.Say("student.refused", task.Args{
		"Understood": s.understood(), "Editable": !s.lacks(task.MissingFile), "Reason": s.refusal.Reason,
		"Dropped": s.warning(), "Files": s.fileNames(), "Unread": len(s.unread()) > 0, "MayDrop": s.mayDrop(),
		"Scanned": s.session.Scanned, "KeepsOpen": keepsOpen,
	}), rows...)
}

// understood is plain text, since a tap copies it only if it holds no other markup.
func (s *study) understood() string {
	lines := make([]string, len(s.refusal.Understood))
	for i, note := range s.refusal.Understood {
		lines[i] = s.turn.Plain(note)
	}
	return strings.Join(lines, "\n")
}

// showUnsolved replies to a command that needs a solved task.
func (s *study) showUnsolved() {
	if s.refusal == nil {
		s.askToConfirm()
		return
	}
	s.turn.Say(task.Say("student.unsolved", task.Args{"Reason": s.refusal.Reason}),
		append(s.repairRows(), topicRow(s.turn, s.session.Topic))...)
}

// returnToDraft says that an answer to a statement that was not solved cannot be checked.
func (s *study) returnToDraft() error {
	if s.solved() {
		return staleOr(nil)
	}
	s.showUnsolved()
	return nil
}

func (s *study) askToConfirm() {
	t := s.turn
	t.Say(task.Say("student.confirm-scan", task.Args{"Rules": s.read.Restate(), "Questions": s.questionLines(), "Dropped": s.warning()}),
		s.confirmRows()...)
}

func (s *study) confirmRows() []dialog.Row {
	t := s.turn
	return []dialog.Row{{t.Button("buttons.confirm", s.amendment(verbConfirm)), t.Button("buttons.reject", s.amendment(verbReject))}}
}

// repairRows has the buttons that mend a statement, refused whole or in part.
func (s *study) repairRows() []dialog.Row {
	t := s.turn
	var rows []dialog.Row
	for i, offer := range s.offers() {
		rows = append(rows, dialog.Row{t.NoteButton(offer.Label, s.amendment(verbOffer, int64(i)))})
	}
	if len(s.unread()) > 0 {
		row := dialog.Row{t.Button("buttons.retype", s.amendment(verbRetype))}
		if s.mayDrop() {
			row = append(row, t.Button("buttons.drop", s.amendment(verbDrop)))
		}
		rows = append(rows, row)
	}
	return rows
}

func (s *study) refusals() []*task.Refusal {
	if s.refusal != nil {
		return []*task.Refusal{s.refusal}
	}
	var all []*task.Refusal
	for question := range s.questions {
		if refusal := s.questionRefusal(question); refusal != nil {
			all = append(all, refusal)
		}
	}
	return all
}

// offers are those of the first refusal that has any.
func (s *study) offers() []task.Offer {
	for _, refusal := range s.refusals() {
		if len(refusal.Offers) > 0 {
			return refusal.Offers
		}
	}
	return nil
}

// unread lists the unread words in order. Several questions may quote the same ones.
func (s *study) unread() []task.Span {
	var spans []task.Span
	for _, refusal := range s.refusals() {
		spans = append(spans, refusal.Unread...)
	}
	slices.SortFunc(spans, func(a, b task.Span) int { return cmp.Compare(a.Start, b.Start) })
	var apart []task.Span
	for _, span := range spans {
		if last := len(apart) - 1; last >= 0 && span.Start < apart[last].End {
			apart[last].End = max(apart[last].End, span.End)
		} else {
			apart = append(apart, span)
		}
	}
	return apart
}

func (s *study) quote(span task.Span) string {
	const longest = 300
	return dialog.Clip(strings.Join(strings.Fields(s.session.Statement[span.Start:span.End]), " "), longest)
}
