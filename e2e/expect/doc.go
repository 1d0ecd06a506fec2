// Package expect holds the assertions that the end-to-end tests share. It starts nothing.
package expect
