package projector

import "unicode/utf8"

// NameSize lets a long name take smaller letters.
func NameSize(name string) string {
	switch length := utf8.RuneCountInString(name); {
	case length > 30:
		return "longest"
	case length > 14:
		return "long"
	case length > 8:
		return "medium"
	default:
		return "short"
	}
}
