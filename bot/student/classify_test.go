package student

import (
	"slices"
	"testing"

	"egebot/bot/speech"
)

func TestClassify(t *testing.T) {
	var (
		thanks  = speech.Said{Intent: speech.Thanks}
		whyNot  = speech.Said{Intent: speech.Why, Value: "21"}
		puzzled = speech.Said{Intent: speech.Confused, Guessed: true}
		wrong   = evidence{form: shortSigns, numbers: true, answer: plainAnswer}
		right   = evidence{form: shortSigns, numbers: true, answer: rightAnswer}
	)
	for _, test := range []struct {
		name  string
		phase phase
		evidence
		want kind
	}{
		{"a statement", idle, evidence{statement: true, readable: true}, aStatement},
		{"a statement in place of an answer", answering, evidence{statement: true, readable: true}, aStatement},
		{"a statement that is not understood", solving, evidence{statement: true}, aStatement},
		{"a statement with a plea before it", idle, evidence{statement: true, readable: true, said: puzzled}, aStatement},
		{"a question in a task's words", solving, evidence{statement: true, said: puzzled}, aRequest},
		{"long words of no known task", solving, evidence{taskLike: true}, anUnclearTask},
		{"a remark", solving, evidence{}, aRemark},
		{"a number with no task", idle, evidence{form: shortSigns, numbers: true}, aRemark},

		{"an answer", solving, wrong, anAnswer},
		{"an answer that looks like a contest's input", solving, evidence{form: signs, answer: plainAnswer, taskLike: true}, anAnswer},
		{"an answer that is also a word of talk", solving, evidence{said: thanks, answer: rightAnswer}, anAnswer},
		{"anything, once asked for the answer", answering, evidence{}, anAnswer},
		{"but not a new input", answering, evidence{form: dataFiles, role: input, taskLike: true}, anUnclearTask},
		{"nor thanks", answering, evidence{said: thanks}, aRequest},
		{"a question about the right value", solving, evidence{said: whyNot, answer: rightAnswer}, aRequest},
		{"a word that may be an answer", solving, evidence{answer: alike}, anUnsureAnswer},
		{"an answer after a refusal", mending, evidence{form: shortSigns, answer: rightAnswer, twoTasks: true}, anUnsureAnswer},
		{"an answer to a finished task", finished, evidence{form: shortSigns, answer: plainAnswer, ended: true}, anUnsureAnswer},

		{"a reply to a warm-up", warmingUp, wrong, aWarmUpReply},
		{"the task's answer in a warm-up", warmingUp, right, anAnswer},
		{"a question in a warm-up", warmingUp, evidence{said: whyNot, numbers: true}, aRequest},
		{"a number in a match", playing, right, aMove},

		{"rows of a table", awaitingEnd, evidence{form: shortSigns, continues: true, answer: plainAnswer, twoTasks: true}, aPart},
		{"a further question", solving, evidence{statement: true, continues: true}, aPart},
		{"new words", retyping, evidence{statement: true}, aRewording},
		{"thanks for new words", retyping, evidence{said: thanks}, aRequest},
		{"a whole statement for new words", retyping, evidence{statement: true, readable: true}, aStatement},

		{"awaited data", awaitingFile, evidence{form: dataFiles, wanted: true, taskLike: true}, someData},
		{"data for a statement being mended", retyping, evidence{form: dataFiles, wanted: true, taskLike: true}, someData},
		{"an output is no data", awaitingFile, evidence{form: dataFiles, role: output, wanted: true, answer: plainAnswer}, anAnswer},
		{"nor is a program", awaitingFile, evidence{form: program, wanted: true, taskLike: true}, aProgram},
		{"a program for an answer", answering, evidence{form: program}, aProgram},
	} {
		if got := classify(test.phase, test.evidence); got != test.want {
			t.Errorf("%s: got kind %d, want %d", test.name, got, test.want)
		}
	}
}

func TestIsProgram(t *testing.T) {
	for text, want := range map[string]bool{
		"print(2**10)": true,
		"def f(s, m):\n    # камни в куче, ход Пети или Вани\n    return s":                true,
		"не работает(( from itertools import *\nfor p in product('АБВ', repeat=3): k += 1": true,
		"Traceback (most recent call last):\n  File \"1.py\"":                              true,
		"1 2\n3 4":        false,
		"что делает any?": false,
		"Петя и Ваня ходят по очереди, начинает Петя. За ход можно положить в кучу один камень или удвоить число камней. " +
			"Игра завершается, когда в куче не менее 26 камней. Я пробовал print(13)": false,
	} {
		if got := isProgram(text); got != want {
			t.Errorf("%q: got %t", text, got)
		}
	}
}

func TestIntegers(t *testing.T) {
	for text, want := range map[string][]int64{
		"S ≥ 17": {17}, "32, 29": {29, 32}, "17–32": {17, 32}, "−5": {-5}, "не знаю": nil, "99999999999999999999": nil,
	} {
		if got := integers(text); !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}
