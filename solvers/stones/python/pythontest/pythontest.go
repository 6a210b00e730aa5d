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

// Run gives what each program prints. Without python3 it skips the test, or
// fails it if the variable CI is set.
func Run(t *testing.T, sources ...string) []string {
	t.Helper()
	if _, err := exec.LookPath("python3"); err != nil && os.Getenv("CI") == "" {
		t.Skip("python3 is not installed")
	}
	command := exec.CommandContext(t.Context(), "python3", "-X", "utf8", "-c", driver)
	command.Stdin = strings.NewReader(strings.Join(sources, "\x00"))
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("python3: %v\n%s", err, output)
	}
	return strings.Split(string(output), "\x00")[:len(sources)]
}
