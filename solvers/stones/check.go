package stones

import "egebot/solvers/task"

func (s *solution) Check(int, string) task.Verdict { return task.Verdict{} }

func (s *solution) Hints(int) []task.Hint { return nil }
