package roster

import (
	"regexp"
	"sync"
)

// lazyRegexp compiles a pattern at its first use. Together they take half a megabyte, which an idle server is spared.
func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
