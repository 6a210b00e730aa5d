package statement

import "egebot/solvers/task"

func (r reader) readScanned(part task.Span) (Statement, *fault) { return r.read(part) }
