package console

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

var getConsoleProcessList = windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleProcessList")

// ClosesOnExit reports whether the terminal's window goes when this process ends, as it does after a double click.
// A program that is started from a shell shares its console with that shell.
func ClosesOnExit() bool {
	var process uint32
	sharing, _, _ := getConsoleProcessList.Call(uintptr(unsafe.Pointer(&process)), 1)
	return sharing == 1
}
