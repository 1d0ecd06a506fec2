package rules

// Limits on the length of a log.
const (
	MaxRecords = 20_000
	// Reserve is how many records each sender may write, however full the log is.
	Reserve = 500
)

// Quota decides who may still write to a log. Once it has MaxRecords, a station may go on until Reserve
// of them are its own, and the organiser may write Reserve more. The zero value is that of an empty log.
type Quota struct {
	length int
	used   map[Station]int // of each sender's reserve
}

// Check refuses one more record from a sender who has no room left.
func (q *Quota) Check(sender Station) error {
	if q.length >= MaxRecords && q.used[sender] >= Reserve {
		return Errorf(Limit, "the game is at the limit of %d records", MaxRecords).Because("records.many", "High", MaxRecords)
	}
	return nil
}

// Add counts a record.
func (q *Quota) Add(sender Station) {
	if q.used == nil {
		q.used = map[Station]int{}
	}
	if sender != Organiser || q.length >= MaxRecords {
		q.used[sender]++
	}
	q.length++
}
