//go:build !linux

package program

// limitMemory does nothing: only Linux can limit another process.
func limitMemory(int) {}
