// Package demo fills a database with a made-up class. It talks to the real bot
// as a teacher and pupils would, so all that is stored is what the bot stores.
package demo

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"egebot/bot/chat"
	"egebot/bot/student"
	"egebot/lessons"
	"egebot/storage"
)

// days is how long the class has been at work.
const days = 12

// habits are a pupil's chances, in percent.
type habits struct{ works, hints, errs, givesUp int }

var pupils = []habits{
	{works: 90, errs: 10},
	{works: 80, hints: 20, errs: 25},
	{works: 70, hints: 60, errs: 40, givesUp: 10},
	{works: 70, hints: 30, errs: 70, givesUp: 60},
	{works: 50, hints: 10, errs: 40, givesUp: 20},
	{works: 60, hints: 50, errs: 85, givesUp: 80},
	{works: 30, hints: 20, errs: 30, givesUp: 20},
	{works: 85, hints: 10, errs: 30, givesUp: 5},
	{}, // never starts
}

// practised are exam tasks that need no data file.
var practised = []string{"19", "19", "20", "21", "14", "23"}

// School is the bot to talk to, and the database that it reads.
type School struct {
	Bot   chat.Handler
	DB    *storage.DB
	Texts *lessons.Store
	// Teacher must be one of the bot's admins. The pupils have the ids after it.
	Teacher int64
}

// play is one run. After a fault it does nothing more.
type play struct {
	School
	ctx     context.Context
	now     time.Time
	random  *rand.Rand
	buttons map[int64][]chat.Button
	fault   error
}

// Fill plays the days up to yesterday.
func (s School) Fill(ctx context.Context, today time.Time) error {
	p := &play{School: s, ctx: ctx, random: rand.New(rand.NewPCG(1, 1)), buttons: map[int64][]chat.Button{}}
	at := func(day, hour int) time.Time {
		return time.Date(today.Year(), today.Month(), today.Day()-days+day, hour, 0, 0, 0, today.Location())
	}
	p.now = at(0, 9)
	p.enrol()
	for day := range days {
		p.tick(at(day, 10))
		switch day {
		case 2:
			p.assign("20", 2, at(6, 20))
		case 9:
			p.assign("19-21", 1, at(days+3, 20))
		}
		p.tick(at(day, 15))
		for i, pupil := range pupils {
			if p.chance(pupil.works) {
				p.study(s.Teacher+1+int64(i), pupil)
			}
		}
	}
	p.tick(today)
	return p.fault
}

func (p *play) enrol() {
	p.send(p.Teacher, "/newclass "+p.say("teacher/demo.class", nil))
	classes, err := p.DB.ClassesTaught(p.ctx, p.Teacher)
	if len(classes) == 0 {
		p.fail(errors.Join(err, errors.New("the class was not made")))
		return
	}
	for i := range pupils {
		user := p.Teacher + 1 + int64(i)
		p.send(user, "/start "+classes[0].Code)
		p.press(user, p.say("teacher/buttons.join", nil))
	}
}

func (p *play) assign(kind string, tasks int, due time.Time) {
	p.send(p.Teacher, "/assign")
	for _, label := range student.PathTo(p.Texts, kind) {
		p.press(p.Teacher, p.say(label.Key, label.Args))
	}
	p.send(p.Teacher, fmt.Sprint(tasks))
	p.send(p.Teacher, due.Format("02.01.2006 15:04"))
	p.press(p.Teacher, p.say("teacher/buttons.issue", nil))
}

// study opens homework that the pupil has been told of, or else a practice task.
func (p *play) study(user int64, pupil habits) {
	tasks, err := p.DB.OwnHomework(p.ctx, user)
	p.fail(err)
	if slices.ContainsFunc(tasks, func(h storage.Homework) bool { return !h.Solved && !h.Shown }) && p.chance(pupil.works) {
		p.press(user, p.say("teacher/buttons.start", nil))
	} else {
		p.send(user, "/practice "+practised[p.random.IntN(len(practised))])
	}
	for range 3 { // no task has more questions
		if !p.tryQuestion(user, pupil) {
			return
		}
	}
}

// tryQuestion reports whether the pupil has solved the question and has another.
func (p *play) tryQuestion(user int64, pupil habits) bool {
	solution, question, err := p.openTask(user)
	if p.fail(err); p.fault != nil {
		return false
	}
	if p.chance(pupil.hints) {
		p.send(user, "/hint")
	}
	for attempt := 0; attempt < 3 && p.chance(pupil.errs); attempt++ {
		p.send(user, "/answer "+p.slip(solution, question))
		if attempt > 0 && p.chance(pupil.givesUp) {
			if p.chance(50) {
				p.send(user, "/solve")
			}
			return false
		}
	}
	p.send(user, "/answer "+solution.Answers()[question].Value)
	return question+1 < len(solution.Answers())
}

func (p *play) chance(percent int) bool { return p.random.IntN(100) < percent }
