//go:build !windows

package console

// ClosesOnExit reports whether the terminal's window goes when this process ends, which only Windows tells.
func ClosesOnExit() bool { return false }
