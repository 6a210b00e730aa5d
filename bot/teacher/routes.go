// Package teacher is the teacher's side of the conversation: classes, logs,
// assignments and files, and the admins' appointing of teachers. Every handler
// is behind one of the gates in access.go.
package teacher

import (
	"egebot/bot/dialog"
	"egebot/bot/student"
)

// The verbs of buttons, with their arguments.
const (
	verbPick         = "t-pick"          // page, the verb to follow
	verbNewClass     = "t-new"           // a held name
	verbPrintVariant = "t-print-variant" // the list of tasks, how many; either is asked for
	verbAssign       = "t-assign"        // a class to tick, or 0

	// These start with a class.
	verbClass       = "t-class"
	verbSettings    = "t-settings"
	verbRelink      = "t-relink"  // 1 once confirmed
	verbArchive     = "t-archive" // 1 once confirmed
	verbRestore     = "t-restore"
	verbRenameClass = "t-name"
	verbReport      = "t-report"
	verbExport      = "t-export"
	verbStudents    = "t-log"     // page
	verbStudent     = "t-pupil"   // member, page
	verbRename      = "t-rename"  // member
	verbExpel       = "t-expel"   // member, 1 once confirmed
	verbSession     = "t-replay"  // session, page
	verbAssignments = "t-works"   // page
	verbAssignment  = "t-work"    // assignment
	verbExtend      = "t-extend"  // assignment, the deadline in Unix seconds or 0 to ask
	verbCancel      = "t-cancel"  // assignment, 1 once confirmed
	verbPrint       = "t-print"   // assignment, how many versions or 0 to ask
	verbRemind      = "t-remind"  // assignment
	verbMarks       = "t-marks"   // assignment, page
	verbMark        = "t-mark"    // assignment, member
	verbCorrect     = "t-fix"     // assignment, member, 1 to undo
	verbTrust       = "t-trust"   // assignment, member
	verbExtendFor   = "t-for"     // assignment, member, the deadline in dueBase or none to ask
	verbUnextend    = "t-unfor"   // assignment, member
	verbComment     = "t-comment" // session
	verbTell        = "t-tell"    // a held text, or none to ask
	verbRoster      = "t-roster"
	verbNames       = "t-names"   // a held list, or none to ask
	verbMatches     = "t-matches" // their seal
	verbWho         = "t-who"     // member, page
	verbIs          = "t-is"      // member, listed name
	verbListed      = "t-listed"  // page, a listed name to drop
	verbUnlist      = "t-unlist"  // 1 once confirmed
	verbTeachers    = "t-teachers"
	verbOffer       = "t-offer"   // the way
	verbUnshare     = "t-unshare" // 1 once confirmed

	// These start with a draft.
	verbChoose     = "t-choose"      // page, member, 1 or 0
	verbPrintDraft = "t-print-draft" // how many versions, or 0 to ask
	verbKind       = "t-kind"        // kind
	verbOwn        = "t-own"         // 1 to take the open task, 0 to ask for one
	verbTasks      = "t-tasks"       // how many
	verbDue        = "t-due"         // the deadline in Unix seconds, or 0 to ask
	verbKinds      = "t-kinds"       // group
	verbLevel      = "t-level"       // level
	verbTick       = "t-tick"        // class, 1 or 0
	verbVariant    = "t-variant"     // the list of tasks, or none to ask
	verbPaper      = "t-paper"       // a variant from 1, or 0 to ask for the paper
	verbSettle     = "t-settle"      // task, the way
	verbPicture    = "t-picture"     // task, 1 to do without
	verbSupply     = "t-supply"      // task; only awaited
	verbDrop       = "t-drop"        // task
	verbSample     = "t-sample"      // place
	verbDraft      = "t-draft"
	verbTitle      = "t-title"
	verbMode       = "t-mode" // 1 for a test
	verbMinutes    = "t-minutes"
	verbTries      = "t-tries" // how many
	verbIssue      = "t-issue"
	verbDiscard    = "t-discard"

	verbReports = "a-reports" // page
	verbStaff   = "a-staff"   // page
	verbInvite  = "a-invite"
	verbRevoke  = "a-revoke"
	verbDismiss = "a-dismiss" // teacher, 1 once confirmed
	verbHeirs   = "a-heirs"   // class, page
	verbHandOn  = "a-hand-on" // class, teacher or 0 for the admin
)

// Routes lists the teachers' and admins' commands. The tutor reads a teacher's own task.
func Routes(tutor *student.Tutor) dialog.Routes {
	return dialog.Routes{
		Commands: []dialog.Command{
			command("newclass", isTeacher, newClass),
			command("class", isTeacher, chooseClass(verbClass)),
			command("log", isTeacher, chooseClass(verbStudents)),
			command("assign", isTeacher, func(t *dialog.Turn, _ string) error { return beginDraft(t, dialog.Data{}) }),
			command("report", isTeacher, chooseClass(verbReport)),
			command("export", isTeacher, chooseClass(verbExport)),
			command("teacher", isAdmin, func(t *dialog.Turn, _ string) error { return showStaff(t, dialog.Data{}) }),
			command("stats", isAdmin, showStats),
		},
		Presses: map[string]press{
			verbPick:     only(isTeacher, showClassList),
			verbAssign:   only(isTeacher, beginDraft),
			verbNewClass: only(isTeacher, insistOnClass),

			verbPrintVariant: only(isTeacher, printVariant),
			verbPrint:        onAssignment(printer{tutor}.assignment),
			verbPrintDraft:   onDraft(printer{tutor}.draft),

			verbRemind:    onAssignment(remindNow),
			verbMarks:     onAssignment(showWorks),
			verbMark:      onWork(showWork),
			verbCorrect:   onWork(correctPress),
			verbTrust:     onWork(trust),
			verbExtendFor: onWork(extendForPress),
			verbUnextend:  onWork(unextend),
			verbChoose:    onDraft(chooseMembers),
			verbComment:   inClass(askComment),
			verbTell:      inClass(tellClass),

			verbRoster:   inClass(showRoster),
			verbNames:    inClass(askNames),
			verbMatches:  inClass(confirmMatches),
			verbWho:      onPresentMember(askWho),
			verbIs:       onPresentMember(identify),
			verbListed:   inClass(dropNames),
			verbUnlist:   inClass(dropRoster),
			verbTeachers: inClass(showTeachers),
			verbOffer:    inClass(offerClass),
			verbUnshare:  inClass(endSharing),

			verbClass:       inClass(showOverview),
			verbSettings:    inClass(showSettings),
			verbRelink:      inClass(replaceLink),
			verbArchive:     inClass(archive),
			verbRestore:     inClass(restore),
			verbRenameClass: inClass(renamePress),
			verbReport:      inClass(sendReport),
			verbExport:      inClass(sendGradebook),
			verbStudents:    inClass(showStudents),
			verbStudent:     onMember(showStudent),
			verbRename:      onPresentMember(askStudentName),
			verbExpel:       onPresentMember(expel),
			verbSession:     inClass(showSession),
			verbAssignments: inClass(showAssignments),
			verbAssignment:  onAssignment(showAssignment),
			verbExtend:      onAssignment(extendPress),
			verbCancel:      onAssignment(cancelAssignment),

			verbKind:    onDraft(pickKind),
			verbOwn:     onDraft(pickOwnTask),
			verbTasks:   onDraft(pickTasks),
			verbDue:     onDraft(pickDue),
			verbKinds:   onDraft(askKind),
			verbLevel:   onDraft(pickLevel),
			verbTick:    onDraft(tickClass),
			verbVariant: onDraft(takeVariant),
			verbPaper:   onDraft(pickPaper),
			verbSettle:  onOwnTask(settle),
			verbPicture: onOwnTask(picturePress),
			verbDrop:    onDraft(dropTask),
			verbSample:  onDraft(showSample),
			verbDraft:   onDraft(returnToDraft),
			verbTitle:   onDraft(askTitle),
			verbMode:    onDraft(pickMode),
			verbMinutes: onDraft(askMinutes),
			verbTries:   onDraft(pickTries),
			verbIssue:   onDraft(issue),
			verbDiscard: onDraft(discard),

			verbReports: only(isAdmin, showReports),
			verbStaff:   only(isAdmin, showStaff),
			verbInvite:  only(isAdmin, invite),
			verbRevoke:  only(isAdmin, revokeInvitations),
			verbDismiss: only(isAdmin, dismiss),
			verbHeirs:   only(isAdmin, showHeirs),
			verbHandOn:  only(isAdmin, handOn),
		},
		Awaited: map[string]func(*dialog.Turn, dialog.Data) (bool, error){
			verbNewClass:    typed(only(isTeacher, func(t *dialog.Turn, _ dialog.Data) error { return newClass(t, t.Message.Text) })),
			verbCorrect:     typed(onWork(typePoints)),
			verbExtendFor:   typed(onWork(extendForTyped)),
			verbComment:     typed(inClass(typeComment)),
			verbTell:        typed(inClass(typeMessage)),
			verbNames:       typed(inClass(typeNames)),
			verbRenameClass: typed(inClass(renameClass)),
			verbRename:      typed(onPresentMember(renameStudent)),
			verbExtend:      typed(onAssignment(extendTyped)),
			verbTasks:       typed(onDraft(typeTasks)),
			verbDue:         typed(onDraft(typeDue)),
			verbPaper:       typed(onDraft(receivePaper)),
			verbSettle:      typed(onOwnTask(typeKey)),
			verbPicture:     typed(onOwnTask(receivePicture)),
			verbSupply:      typed(onOwnTask(supply)),
			verbTitle:       typed(onDraft(typeTitle)),
			verbMinutes:     typed(onDraft(typeMinutes)),
			verbOwn:         typed(onDraft(receiveOwnTask(tutor))),
		},
		Links: []func(*dialog.Turn, string) (bool, error){acceptInvitation, takeOffer},
		Jobs:  []func(*dialog.Turn) error{announceDeadlines},
	}
}

// Welcome is the choice offered to a teacher. It is nil for anyone else.
func Welcome(t *dialog.Turn) ([]dialog.Row, error) {
	if teaches, err := isTeacher(t); !teaches {
		return nil, err
	}
	return []dialog.Row{
		{
			t.Button("teacher/buttons.classes", dialog.Do(verbPick, 0).With(verbClass)),
			t.Button("teacher/buttons.assign", dialog.Do(verbAssign)),
		},
		{t.Button("teacher/buttons.print-variant", dialog.Do(verbPrintVariant))},
	}, nil
}
