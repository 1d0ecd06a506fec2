package firewall

import (
	"fmt"
	"slices"
	"strings"

	"campref/rules"
	"campref/rules/gamelog"
)

// FollowClock completes any action of the organiser's. Records have stamps, but a paper log's times are readings
// of the game clock, so if the drafts correct the clock every log is transcribed again. A penalty that was
// placed at the end stays at the end.
func (s *State) FollowClock(drafts []rules.Draft, words Vocabulary, now rules.Stamp) ([]rules.Draft, error) {
	after, err := s.With(drafts, now)
	if err != nil {
		return nil, err
	}
	if after.Clock.end == s.Clock.end && slices.Equal(after.Clock.runs, s.Clock.runs) {
		return drafts, nil
	}
	if after.Stage(now) == rules.Ended && after.Clock.reopenedAt() < s.Clock.end {
		drafts = slices.Concat(drafts, after.movePenalties(s.Clock.end, after.Clock.end))
	}
	for _, station := range Kind.Stations(after.Setup()) {
		retimed, err := after.retimePaperLog(station, s.Clock, words, now)
		if err != nil {
			return nil, after.refuseClockFor(station, err)
		}
		drafts = slices.Concat(drafts, retimed)
	}
	return drafts, nil
}

func (s *State) refuseClockFor(station rules.Station, reason error) error {
	refusal := rules.Errorf(rules.Invalid, "the paper log of %s would not fit the clock: %v", station, reason)
	if station == Vendor {
		return refusal.Because("log.clock.vendor", "Reason", reason)
	}
	return refusal.Because("log.clock.base", "Team", s.Teams[station.Team().Index()].Name, "Reason", reason)
}

// retimePaperLog brings the records of a station's log in line with a clock that has just been corrected. The
// closing count is left alone, because its stamp says which end it followed.
func (s *State) retimePaperLog(station rules.Station, former Clock, words Vocabulary, now rules.Stamp) ([]rules.Draft, error) {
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

// correctedOutside reports whether going back to a log's text would undo a correction, which a change of the
// clock must not do unasked.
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
