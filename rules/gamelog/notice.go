package gamelog

import (
	"fmt"
	"hash/fnv"
	"slices"

	"campref/rules"
)

// NewNotice makes a notice with its key. Stored dismissals name keys, so the way of making a key is fixed.
func NewNotice[E Entry](code string, entries []E, teams []rules.TeamID) rules.Notice {
	records := make([]rules.RecordID, len(entries))
	for i, entry := range entries {
		records[i] = entry.Head().ID
	}
	key := code + ":" + Digest(fmt.Sprint(slices.Sorted(slices.Values(records)), teams))
	return rules.Notice{Key: key, Code: code, Records: records, Teams: teams}
}

// Digest shortens a text for the key of a notice.
func Digest(text string) string {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(text)) // a hash never fails
	return fmt.Sprintf("%x", hash.Sum64())
}

// Stands reports whether a notice is still to be shown: neither the notice nor its code has been dismissed.
func (r *Records[E]) Stands(notice rules.Notice) bool {
	return !r.dismissed[notice.Code] && !r.dismissed[notice.Key]
}

// Dismiss answers notices without changing what they are about.
func Dismiss(notices ...rules.Notice) []rules.Draft {
	drafts := make([]rules.Draft, len(notices))
	for i, notice := range notices {
		drafts[i] = DismissKind(notice.Key)
	}
	return drafts
}

// DismissKind hides every notice with a code, later notices too.
func DismissKind(code string) rules.Draft {
	return rules.Draft{Type: TypeDismiss, Fields: CommonFields{Notice: rules.Some(code)}}
}
