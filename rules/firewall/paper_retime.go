package firewall

import (
	"fmt"
	"slices"
	"strings"

	"campref/rules"
	"campref/rules/gamelog"
)

// transcribePaperLogs reads a log's text again if what it was read against has been corrected: the game clock, of which
// its times are readings, or the station's own play, which its lines match and its positions count.
func (c completion) transcribePaperLogs() (drafts []rules.Draft, _ error) {
	clockMoved := c.after.Clock.end != c.before.Clock.end || !slices.Equal(c.after.Clock.runs, c.before.Clock.runs)
	for _, station := range Kind.Stations(c.after.Setup()) {
		cause := "clock"
		if !clockMoved {
			if cause = "records"; !c.correctsOwnPlay(station) {
				continue
			}
		}
		again, err := c.after.transcribeAgain(station, c.before.Clock, c.words, c.now)
		if err != nil {
			return nil, c.after.refuseForLog(station, cause, err)
		}
		drafts = append(drafts, again...)
	}
	return drafts, nil
}

// correctsOwnPlay reports whether the action corrects a station's own play, other than by saving its log.
func (c completion) correctsOwnPlay(station rules.Station) bool {
	return c.after.PaperSavings(station) == c.before.PaperSavings(station) &&
		slices.ContainsFunc(c.after.Corrected[len(c.before.Corrected):], func(entry *Entry) bool {
			return c.after.isOwnPlayCorrection(entry, station)
		})
}

func (s *State) isOwnPlayCorrection(entry *Entry, station rules.Station) bool {
	subject := s.Subject(entry)
	return entry.IsCorrection() && subject.Owner == station && subject.IsPlay() && !subject.onPaper()
}

func (s *State) refuseForLog(station rules.Station, cause string, reason error) error {
	refusal := rules.Errorf(rules.Invalid, "the paper log of %s would not fit the %s: %v", station, cause, reason)
	if station == Vendor {
		return refusal.Because("log."+cause+".vendor", "Reason", reason)
	}
	return refusal.Because("log."+cause+".base", "Team", s.Teams[station.Team().Index()].Name, "Reason", reason)
}

// transcribeAgain brings the records of a station's log in line with a game that has just been corrected. The
// closing count is left alone, because its stamp says which end it followed.
func (s *State) transcribeAgain(station rules.Station, former Clock, words Vocabulary, now rules.Stamp) ([]rules.Draft, error) {
	saved := s.PaperText(station, words)
	text, runs := s.Clock.renameLostTimes(saved, former, now)
	if saved == "" || !runs {
		return nil, nil
	}
	lines, err := s.lineReader(station, words, now).readAll(text)
	if err != nil {
		return nil, err
	}
	log := PaperLog{Station: station, Text: text, Key: s.retimingKey(station)}
	plan, err := s.transcribe(log, lines)
	if err == nil && s.correctedOutside(station, lines, plan) {
		return nil, rules.Errorf(rules.Invalid, "its records were corrected outside its text").Because("log.corrected")
	}
	if text != saved {
		return slices.Concat(gamelog.Void(s.paperTexts(station)...), []rules.Draft{paperText(log)}, plan.Drafts), err
	}
	return plan.Drafts, err
}

// retimingKey is new for each re-timing, but the same in its preview, whatever play the phones send meanwhile.
// It also counts the ids that a phone has sent again as its own, after a backup was restored.
func (s *State) retimingKey(station rules.Station) string {
	written := slices.DeleteFunc(s.OfStation(station), func(entry *Entry) bool {
		return !strings.HasPrefix(string(entry.ID), paperPrefix)
	})
	return fmt.Sprint(len(written), s.Clock.Start())
}

// correctedOutside reports whether going back to a log's text would undo a correction, which another
// correction must not do unasked.
func (s *State) correctedOutside(station rules.Station, lines []paperLine, plan PaperPlan) bool {
	paper, _ := s.paperAndOwn(station, (*Entry).onPaper)
	return len(s.PaperChanges(station)) > 0 || slices.ContainsFunc(paper, func(card *Entry) bool {
		gives := func(line paperLine) bool { return Card{Colour: line.colour, Number: line.number} == card.Face() }
		return card.Type == TypeCard && card.Fixed && !slices.ContainsFunc(lines, gives) && !slices.Contains(plan.Retained, card)
	})
}

// renameLostTimes rewrites the times that counted from a pause or an end which the clock no longer has. Such a
// line keeps its moment. It reports false if the clock lacks the Start or Resume by which it would ever reach
// the log's times: the records then wait where they are, and the notice clock_stopped asks for the clock to be run.
func (c Clock) renameLostTimes(text string, former Clock, now rules.Stamp) (renamed string, runs bool) {
	lines := strings.Split(text, "\n")
	var previous rules.Stamp
	for i, line := range lines {
		words := strings.Fields(line)
		if len(words) == 0 || !looksLikeTime.MatchString(words[0]) {
			continue
		}
		moment, err := c.parse(words[0])
		was, formerErr := former.Parse(words[0], now)
		fromStop := formerErr == nil && (strings.Contains(words[0], "+") || was > former.end && moment > now)
		switch fits := err == nil && previous <= moment && moment <= now; {
		case !c.Start().Set, !fromStop && moment == rules.Forever:
			return text, false
		case fromStop && !fits:
			moment = max(was, previous)
			lines[i] = strings.Replace(line, words[0], c.exactName(moment), 1)
		}
		previous = moment
	}
	return strings.Join(lines, "\n"), true
}

// exactName is Format with as few digits as name the very moment.
func (c Clock) exactName(moment rules.Stamp) string {
	return strings.TrimSuffix(strings.TrimRight(c.Format(moment, 3), "0"), ".")
}
