// Package migrations embeds the SQL that builds the database, one numbered file for each step. A file
// that has been released never changes: camps' databases have already run it.
package migrations

import "embed"

// Files holds the steps, in the form that goose reads.
//
//go:embed *.sql
var Files embed.FS
