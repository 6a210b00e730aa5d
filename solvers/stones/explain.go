package stones

import "egebot/solvers/task"

func (s *solution) Methods(int) []task.Method { return nil }

func (s *solution) Explain(int, string) []task.Step { return nil }
