// Package pythontest runs Python programs for tests.
package pythontest

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// One interpreter runs all the programs, which is far quicker than one each.
const driver = `
import sys
for source in sys.stdin.buffer.read().decode().split("\0"):
    try:
        exec(source, {})
    except Exception as fault:
        print(repr(fault))
    print(end="\0")
`

// Need skips the test where there is no python3, unless the variable CI is set.
func Need(t testing.TB) {
	t.Helper()
	if _, err := exec.LookPath("python3"); err != nil && os.Getenv("CI") == "" {
		t.Skip("python3 is not installed")
	}
}

// Run gives what each program prints.
func Run(t *testing.T, sources ...string) []string {
	t.Helper()
	Need(t)
	command := exec.CommandContext(t.Context(), "python3", "-X", "utf8", "-c", driver)
	command.Stdin = strings.NewReader(strings.Join(sources, "\x00"))
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("python3: %v\n%s", err, output)
	}
	return strings.Split(string(output), "\x00")[:len(sources)]
}
