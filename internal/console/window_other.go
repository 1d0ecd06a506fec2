//go:build !windows

package console

// ClosesOnExit reports whether the terminal's window closes with this process. It is detected only on Windows.
func ClosesOnExit() bool { return false }
