package gamelog

import "campref/rules"

// NearLimit is the code of the notice that a log is four fifths full.
const NearLimit = "near_limit"

// NearLimit returns the notice near_limit if it is due. The notice names no record, so a dismissal holds as the log
// grows.
func (r *Records[E]) NearLimit(limit int) []rules.Notice {
	if len(r.Stored)*5 < limit*4 {
		return nil
	}
	return []rules.Notice{NewNotice[E](NearLimit, nil, nil)}
}
