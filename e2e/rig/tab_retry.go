package rig

import (
	"slices"
	"strings"
)

// Chromium's errors for a command that meets a change of page. It has no codes that tell them apart.
var (
	// betweenPages means that no page has got the command.
	betweenPages = []string{"Not attached to an active page", "Cannot find context with specified id", "Cannot find default execution context"}
	// leftBeforeAnswering means that the page got the command, and was gone before its answer.
	leftBeforeAnswering = []string{"Inspected target navigated or closed", "Execution context was destroyed"}
)

func says(err error, messages []string) bool {
	return err != nil && slices.ContainsFunc(messages, func(message string) bool { return strings.Contains(err.Error(), message) })
}

// retryOn repeats a command for as long as it fails with one of the messages.
func retryOn[Reply any](messages []string, command func() (Reply, error)) (reply Reply, err error) {
	_ = poll(func() error { // err has the outcome either way
		if reply, err = command(); says(err, messages) {
			return err
		}
		return nil
	})
	return reply, err
}
