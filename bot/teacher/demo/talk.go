package demo

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"egebot/bot/chat"
	"egebot/solvers"
	"egebot/solvers/task"
)

func (p *play) fail(err error) { p.fault = cmp.Or(p.fault, err) }

func (p *play) say(key string, args task.Args) string {
	text, err := p.Texts.Plain(task.Say(key, args))
	p.fail(err)
	return text
}

func (p *play) send(user int64, text string) {
	p.handle(user, chat.Message{Kind: chat.Sent, Text: text})
}

// press presses the latest button with a label.
func (p *play) press(user int64, label string) {
	for _, button := range slices.Backward(p.buttons[user]) {
		if button.Label == label {
			p.handle(user, chat.Message{Kind: chat.Pressed, Data: button.Data, Label: label})
			return
		}
	}
	p.fail(fmt.Errorf("the bot offered no button %q", label))
}

func (p *play) handle(user int64, message chat.Message) {
	if p.fault != nil {
		return
	}
	p.now = p.now.Add(time.Duration(20+p.random.IntN(150)) * time.Second)
	message.Time, message.UserID, message.ChatID = p.now, user, user
	message.Name = p.say("teacher/demo.person", task.Args{"Number": user - p.Teacher})
	p.commit(p.Bot.Handle(p.ctx, message))
}

func (p *play) tick(now time.Time) {
	p.now = now
	outcome, err := p.Bot.Tick(p.ctx, now)
	p.fail(err)
	p.commit(outcome)
}

func (p *play) commit(outcome chat.Outcome) {
	p.fail(p.DB.Commit(p.ctx, outcome.Changes...))
	for _, reply := range outcome.Replies {
		p.buttons[reply.ChatID] = append(p.buttons[reply.ChatID], slices.Concat(reply.Buttons...)...)
	}
}

// openTask solves what a pupil has open, since a made-up pupil cannot.
func (p *play) openTask(userID int64) (solution task.Solution, question int, err error) {
	user, err := p.DB.User(p.ctx, userID)
	if err != nil {
		return nil, 0, err
	}
	session, _, err := p.DB.OwnSession(p.ctx, userID, user.SessionID)
	if err != nil {
		return nil, 0, err
	}
	read, err := solvers.Read(session.Topic, task.Input{Text: session.Statement})
	if err != nil {
		return nil, 0, err
	}
	solution, err = solvers.Solve(p.ctx, read)
	return solution, session.Question, err
}

// slip finds a wrong answer near the right one, by choice one that the bot can name.
func (p *play) slip(solution task.Solution, question int) string {
	words := strings.Fields(solution.Answers()[question].Value)
	right, _ := strconv.Atoi(words[0]) // if it is too long, any small number is a slip
	var given string
	for range 6 {
		words[0] = strconv.Itoa(max(right+[]int{-3, -2, -1, 1, 2, 3}[p.random.IntN(6)], 0))
		if given = strings.Join(words, " "); solution.Check(question, given).Mistake != "" {
			break
		}
	}
	return given
}
