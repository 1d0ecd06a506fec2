package firewall

import (
	"slices"

	"campref/rules"
)

// PaperChanged is the code of the notice that a station has corrected or removed a record of its paper log,
// whose text then says something else.
const PaperChanged = "paper_changed"

// PaperSource is the place in a paper log that a record comes from, which is where it is corrected.
type PaperSource struct {
	Station rules.Station
	// Text is the log's text. If the log was withdrawn, Text is what would bring the log back.
	Text string
	// Line is zero for the text itself, for the count, and where no line is left at the record's time.
	Line TypedLine
}

// PaperSourceOf finds the log of a record, or of the record that a correction is about. A card that was
// retained without its line is no longer the log's.
func (s *State) PaperSourceOf(entry *Entry, words Vocabulary, now rules.Stamp) (source PaperSource, onPaper bool) {
	entry = s.Subject(entry)
	station, isText := entry.PaperStation()
	if !isText {
		station = entry.Owner
	}
	if !isText && (!entry.onPaper() || station == rules.Organiser) {
		return source, false
	}
	source = PaperSource{Station: station, Text: s.PaperText(station, words)}
	if len(s.paperTexts(station)) == 0 {
		if !entry.Void {
			return source, false
		}
		source.Text = s.withdrawnText(station, entry, words)
	}
	lines, err := s.lineReader(station, words, now).readAll(source.Text)
	if err != nil || !entry.IsPlay() {
		return source, true
	}
	plan, _ := s.transcribe(PaperLog{Station: station}, lines) // a log that no longer fits has no planned lines
	i := slices.IndexFunc(plan.Lines, func(line PlannedLine) bool { return line.Record == entry.ID })
	if i < 0 {
		i = slices.IndexFunc(lines, func(line paperLine) bool {
			return line.kind == entry.Type && line.at == s.Stored[entry.Position].At
		})
	}
	if i >= 0 {
		source.Line = lines[i].TypedLine
	}
	return source, !slices.Contains(plan.Retained, entry)
}

// withdrawnText returns the text that a record of a withdrawn log was last written from.
func (s *State) withdrawnText(station rules.Station, entry *Entry, words Vocabulary) string {
	for _, text := range slices.Backward(s.Corrected[:entry.Position+1]) {
		if of, isText := text.PaperStation(); isText && of == station {
			return s.withPresentNames(text, words)
		}
	}
	return ""
}

// PaperChanges lists the corrections that a station's page has made to its log's play since the log was saved.
func (s *State) PaperChanges(station rules.Station) []*Entry {
	texts := s.paperTexts(station)
	if len(texts) == 0 {
		return nil
	}
	return s.Where(func(entry *Entry) bool {
		subject, byStation := s.Subject(entry), entry.Sender == station || entry.Device != ""
		return entry.Position > texts[len(texts)-1].Position && byStation && entry.Record.Value == subject.ID &&
			subject.Owner == station && subject.onPaper() && subject.IsPlay()
	})
}
