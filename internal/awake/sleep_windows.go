package awake

import (
	"runtime"

	"golang.org/x/sys/windows"
)

var setThreadExecutionState = windows.NewLazySystemDLL("kernel32.dll").NewProc("SetThreadExecutionState")

// The flags of SetThreadExecutionState.
const (
	systemRequired  = 0x1
	displayRequired = 0x2 // a laptop with Modern Standby sleeps as soon as its screen is off
	continuous      = 0x80000000
)

// preventSleep must be released by the goroutine that called it, because Windows keeps the request for each thread.
func preventSleep() (release func()) {
	runtime.LockOSThread()
	_, _, _ = setThreadExecutionState.Call(continuous | systemRequired | displayRequired)
	return func() {
		_, _, _ = setThreadExecutionState.Call(continuous)
		runtime.UnlockOSThread()
	}
}
