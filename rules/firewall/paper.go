package firewall

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"campref/rules"
	"campref/rules/gamelog"
)

// A station has at most one paper log. A log is stored as a record with its text, and a record for each
// line that the station did not have already. The lines' records are known by the beginning of their ids.
const (
	paperPrefix = "paperlog-"
	// earlierPaperPrefix marks the lines of a log whose text was not kept, as in format version 1.
	earlierPaperPrefix = "paper-"

	maxPaperLines = 1000
	maxPaperBytes = 100_000
)

// PaperOverlap is the code of the notice that a station has sent play from the time that its paper log
// covers, or corrected such play, after the log was typed in.
const PaperOverlap = "paper_overlap"

// PaperLog is a station's sheet as the organiser typed it.
type PaperLog struct {
	Station    rules.Station
	Text       string
	Unrevealed rules.Optional[int] // the closing count

	// Minutes and End give a game that was played wholly on paper its clock. See ClockIsOnPaper.
	Minutes int
	End     rules.Stamp
	// Key differs for each saving of a log. The ids of new records are derived from Key.
	Key string
}

func (l PaperLog) id(name any) rules.RecordID {
	digest := sha256.Sum256([]byte(l.Station.String() + l.Key))
	return rules.RecordID(fmt.Sprintf("%s%x-%v", paperPrefix, digest[:10], name))
}

// PaperPlan is what saving or withdrawing a paper log comes to.
type PaperPlan struct {
	Drafts []rules.Draft
	Lines  []PlannedLine
	// Retained has the cards that the log no longer gives, but that the station's own records name.
	Retained []*Entry
}

// PlannedLine says which record a line stands for.
type PlannedLine struct {
	TypedLine
	Record rules.RecordID
	Status LineStatus
}

// matched reports whether the line stands for a record of the station's own.
func (l PlannedLine) matched() bool { return l.Status == LineMatches || l.Status == LineDiffers }

// LineStatus is what saving does with a line.
type LineStatus string

// The statuses of a line.
const (
	LineNew     LineStatus = "new"
	LineKept    LineStatus = "kept"    // as it was in the log that this log replaces
	LineMended  LineStatus = "mended"  // a card of that log gets new values
	LineMatches LineStatus = "matches" // the station has recorded the line
	LineDiffers LineStatus = "differs" // the station has, with another verdict or payout, and that stands
)

// paperText is the record that keeps a log's text. The vendor's has no team.
func paperText(log PaperLog) rules.Draft {
	team := rules.Optional[rules.TeamID]{Value: log.Station.Team(), Set: log.Station != Vendor}
	return rules.Draft{Type: TypePaperLog, Fields: Fields{Team: team, Paper: rules.Some(log.Text)}}
}

// PaperStation returns the station whose paper log an entry has the text of, if the entry has such a text.
func (e *Entry) PaperStation() (rules.Station, bool) {
	if e.Team.Set {
		return Base(e.Team.Value), e.Type == TypePaperLog
	}
	return Vendor, e.Type == TypePaperLog
}

func (e *Entry) hasPrefix(prefix string) bool {
	return e.Sender == rules.Organiser && strings.HasPrefix(string(e.ID), prefix)
}

func (e *Entry) onPaper() bool { return e.hasPrefix(paperPrefix) }

func (s *State) paperTexts(station rules.Station) []*Entry {
	return s.Where(func(entry *Entry) bool {
		of, isText := entry.PaperStation()
		return isText && of == station
	})
}

// PaperSavings counts how often a station's log has been saved.
func (s *State) PaperSavings(station rules.Station) (count int) {
	for _, entry := range s.Stored {
		if of, isText := entry.PaperStation(); isText && of == station {
			count++
		}
	}
	return count
}

// paperAndOwn splits a station's play and counts into the records of its paper log and the other records, each in the
// order of their stamps.
func (s *State) paperAndOwn(station rules.Station, onPaper func(*Entry) bool) (paper, own []*Entry) {
	for _, entry := range s.InForce {
		switch {
		case entry.Owner != station:
		case onPaper(entry):
			paper = append(paper, entry)
		default:
			own = append(own, entry)
		}
	}
	return paper, own
}

func onAnyPaper(entry *Entry) bool { return entry.onPaper() || entry.hasPrefix(earlierPaperPrefix) }

// PaperLogOf returns a station's log as it was typed, and whether there is a log to withdraw. A log whose
// text was not kept is blank.
func (s *State) PaperLogOf(station rules.Station) (log PaperLog, exists bool) {
	log.Station = station
	texts := s.paperTexts(station)
	for _, text := range texts {
		log.Text = text.Paper.Value
	}
	paper, own := s.paperAndOwn(station, onAnyPaper)
	for _, entry := range paper {
		log.Unrevealed.Update(entry.Unrevealed)
	}
	removable := func(entry *Entry) bool { return len(attemptsAt(entry, own)) == 0 }
	return log, len(texts) > 0 || slices.ContainsFunc(paper, removable)
}

// SavePaperLog types in a log, in place of the station's present log.
func (s *State) SavePaperLog(log PaperLog, words Vocabulary, now rules.Stamp) (PaperPlan, error) {
	switch text := strings.TrimSpace(log.Text); {
	case text == "" && !log.Unrevealed.Set:
		return PaperPlan{}, rules.Errorf(rules.Invalid, "nothing was typed").Because("log.empty")
	case strings.Count(text, "\n") >= maxPaperLines || len(log.Text) > maxPaperBytes:
		return PaperPlan{}, rules.Errorf(rules.Limit, "the log is over %d lines", maxPaperLines).Because("log.long", "High", maxPaperLines)
	}
	clock, err := s.paperClock(log, now)
	if err != nil {
		return PaperPlan{}, err
	}
	timed, err := s.With(clock, now)
	if err != nil {
		return PaperPlan{}, err
	}
	lines, err := timed.lineReader(log.Station, words, now).readAll(log.Text)
	if err != nil {
		return PaperPlan{}, err
	}
	plan, err := timed.transcribe(log, lines)
	plan.Drafts = slices.Concat([]rules.Draft{paperText(log)}, gamelog.Void(s.paperTexts(log.Station)...), clock, plan.Drafts, timed.writeCount(log))
	return plan, err
}

// writeCount replaces the closing count of a station's log, unless the count is the same and from after the end.
func (s *State) writeCount(log PaperLog) (drafts []rules.Draft) {
	old, _ := s.paperAndOwn(log.Station, func(entry *Entry) bool { return entry.onPaper() && entry.Type == TypeCount })
	repeats := func(count *Entry) bool { return count.Unrevealed == log.Unrevealed && s.closes(count) }
	if log.Unrevealed.Set && takeFirst(&old, repeats) == nil {
		fields := Fields{Team: rules.Some(log.Station.Team()), Unrevealed: log.Unrevealed}
		drafts = append(drafts, rules.Draft{ID: log.id("count"), Type: TypeCount, Fields: fields})
	}
	return append(drafts, gamelog.Void(old...)...)
}

// WithdrawPaperLog takes back all that a station's log added. The last log of a game that was played wholly
// on paper takes the clock with it.
func (s *State) WithdrawPaperLog(station rules.Station) PaperPlan {
	paper, own := s.paperAndOwn(station, onAnyPaper)
	plan := s.removePaper(paper, own)
	plan.Drafts = slices.Concat(gamelog.Void(s.paperTexts(station)...), plan.Drafts, s.eraseRemoved(station), s.eraseOwnPlayCorrections(station))
	elsewhere := func(entry *Entry) bool {
		of, isText := entry.PaperStation()
		return isText && of != station || entry.IsPlay() && entry.Owner != station
	}
	if s.ClockIsOnPaper() && !slices.ContainsFunc(s.InForce, elsewhere) {
		clock, _ := s.paperAndOwn(rules.Organiser, (*Entry).onPaper)
		plan.Drafts = append(plan.Drafts, gamelog.Void(clock...)...)
	}
	return plan
}

// removePaper voids records of a paper log, and leaves none of the station's own attempts without its card.
// The attempts move to the station's own record of that card, and without such a record the card is retained.
func (s *State) removePaper(paper, own []*Entry) (plan PaperPlan) {
	for _, entry := range paper {
		attempts := attemptsAt(entry, own)
		twin := slices.IndexFunc(own, func(other *Entry) bool { return other.Type == TypeCard && other.Face() == entry.Face() })
		if len(attempts) > 0 && twin < 0 {
			plan.Retained = append(plan.Retained, entry)
			continue
		}
		for _, attempt := range attempts {
			plan.Drafts = append(plan.Drafts, s.moveAttempt(attempt, own[twin].ID))
		}
		plan.Drafts = append(plan.Drafts, s.erase(entry)...)
	}
	return plan
}

func attemptsAt(card *Entry, entries []*Entry) []*Entry {
	return slices.DeleteFunc(slices.Clone(entries), func(entry *Entry) bool { return entry.Card != rules.Some(card.ID) })
}

// checkPaperLogs finds a phone that came back after its log was typed in. Its records may repeat lines, and
// its cards shift the positions that the lines give. The check also finds a phone that has corrected the log's records.
func (r *review) checkPaperLogs() {
	for _, text := range r.InForce {
		station, isText := text.PaperStation()
		if !isText {
			continue
		}
		if changes := r.PaperChanges(station); len(changes) > 0 {
			r.raise(PaperChanged, append([]*Entry{text}, changes...))
		}
		if since := slices.Concat(r.playSince(text, station), r.correctionsSince(text, station)); len(since) > 0 {
			r.raise(PaperOverlap, append([]*Entry{text}, since...))
		}
	}
}

// playSince lists the play from the time of a log that its station has sent since the log was saved.
func (s *State) playSince(text *Entry, station rules.Station) []*Entry {
	paper, own := s.paperAndOwn(station, (*Entry).onPaper)
	paper = slices.DeleteFunc(paper, func(entry *Entry) bool { return !entry.IsPlay() })
	if len(paper) == 0 {
		return nil
	}
	last := paper[len(paper)-1].At
	return slices.DeleteFunc(own, func(entry *Entry) bool {
		// Play that was recorded after the typing cannot be on the sheet.
		from := entry.Span().From
		covered := from <= last || from < text.At && s.Clock.near(entry.Span(), last)
		return !entry.IsPlay() || entry.Position < text.Position || !covered
	})
}

// correctionsSince lists a station's corrections of the play that its log was read against.
func (s *State) correctionsSince(text *Entry, station rules.Station) []*Entry {
	return s.Where(func(entry *Entry) bool {
		return entry.Position > text.Position && entry.Root < text.Position && entry.Sender == station &&
			s.isOwnPlayCorrection(entry, station) && strings.TrimSpace(text.Paper.Value) != ""
	})
}
