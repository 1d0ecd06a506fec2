package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// untilStopped returns a context that ends with Ctrl+C, when the system asks the program to end, or when its window is
// closed. A closed window is SIGHUP, or on Windows SIGTERM, after which the program has five seconds.
func untilStopped() (context.Context, context.CancelFunc) {
	ending := []os.Signal{syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		ending = append(ending, syscall.SIGHUP)
	}
	// These stay caught, because a terminal and its shell each send SIGHUP, and the last backup must be finished.
	ctx, stop := signal.NotifyContext(context.Background(), ending...)
	ctx, stopInterrupts := signal.NotifyContext(ctx, os.Interrupt)
	// A second interrupt ends the program at once.
	context.AfterFunc(ctx, stopInterrupts)
	return ctx, stop
}
