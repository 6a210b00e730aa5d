package program

import "golang.org/x/sys/unix"

// maxMemory is several times what the largest page needs. A small PDF can hold a vast picture.
const maxMemory = 1 << 30

func limitMemory(pid int) {
	// This fails only if the program has ended, or already has a lower limit.
	_ = unix.Prlimit(pid, unix.RLIMIT_AS, &unix.Rlimit{Cur: maxMemory, Max: maxMemory}, nil)
}
