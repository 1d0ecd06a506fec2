package breach

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"campref/rules"
)

// gameLog is the log of one game, open for writing.
type gameLog struct {
	state State
	// earlier has the positions that a take-back can return to: the positions since anything hidden was last shown.
	earlier []*table
}

func open(setup rules.Setup, records []rules.Record) (rules.GameLog, error) {
	settings := &Settings{}
	if err := json.Unmarshal(setup.Settings, settings); err != nil {
		return nil, fmt.Errorf("read the settings: %w", err)
	}
	l := &gameLog{state: State{
		Teams:  setup.TeamList(),
		setup:  setup,
		seed:   setup.Seed.Value,
		table:  newTable(settings, len(setup.Teams), setup.Seed.Value),
		styles: settings.Bots,
	}}
	for _, record := range records {
		var fields Fields
		err := json.Unmarshal(record.Fields, &fields)
		// An illegal move could not be applied, so unlike Firewall's records these are judged again.
		if err = cmp.Or(err, l.judge(record.Type, fields)); err != nil {
			return nil, fmt.Errorf("replay record %s: %w", record.ID, err)
		}
		l.apply(record.Type, fields, record.At)
	}
	return l, nil
}

// Append implements rules.GameLog.
func (l *gameLog) Append(sent rules.Submission, at rules.Stamp) (rules.Record, rules.Outcome, error) {
	fields, err := readFields(sent, len(l.state.Teams))
	if isMove(sent.Type) {
		// The organiser stands in for whoever is to move.
		fields.Team = cmp.Or(fields.Team, l.state.table.toMove())
	}
	if err == nil {
		err = l.judge(sent.Type, fields)
	}
	if err != nil {
		return rules.Record{}, nil, err
	}
	l.apply(sent.Type, fields, at)
	return sent.Record(at, fields), nil, nil
}

// Repeats implements rules.GameLog. A seat's own team is part of what is compared, so the seat learns nothing of
// another seat's moves.
func (l *gameLog) Repeats(sent rules.Submission, earlier rules.Record) (rules.Outcome, bool) {
	var stored Fields
	again, err := readFields(sent, len(l.state.Teams))
	if err != nil || json.Unmarshal(earlier.Fields, &stored) != nil {
		return nil, false
	}
	again.Team = cmp.Or(again.Team, stored.Team)
	return nil, sent.Type == earlier.Type && again == stored
}

// State implements rules.GameLog.
func (l *gameLog) State() rules.State {
	state := l.state
	state.canTakeBack = len(l.earlier) > 0 && state.table.phase != PhaseOver
	return &state
}

func (l *gameLog) judge(kind rules.Type, fields Fields) error {
	s, move := &l.state, fields.Move
	move.Type = kind
	switch {
	case kind == rules.TypeRename:
		_, err := s.setup.CheckRename(fields.Team, fields.Name)
		return err
	case slices.Contains(clockTypes, kind):
		return nil
	case s.table.phase == PhaseOver:
		return illegal("over", "the game is over")
	case s.paused && isMove(kind):
		return illegal("paused", "the game is paused")
	case kind == TypeTakeBack && len(l.earlier) == 0:
		return illegal("revealed", "the last move rolled, drew or showed cards, so it cannot be taken back")
	case !isMove(kind):
		return nil
	case fields.Team != s.table.toMove():
		return illegal("turn", "it is another seat's move")
	case fields.Step.Or(s.steps[fields.Team.Index()]) != s.steps[fields.Team.Index()]:
		return illegal("stale", "the game has moved on since this move was chosen")
	case !slices.Contains(s.table.legalMoves(), move):
		return s.table.refusalFor(move)
	}
	return nil
}

func (l *gameLog) apply(kind rules.Type, fields Fields, at rules.Stamp) {
	s := &l.state
	if kind == rules.TypeRename {
		s.setup = s.setup.Renamed(fields.Team, strings.TrimSpace(fields.Name))
		s.Teams = s.setup.TeamList()
		return
	}
	if kind == TypeStart || s.table.phase == PhaseOver {
		return
	}
	s.clock, s.lastAt = s.clockAt(at), rules.Some(max(at, s.lastAt.Value))
	before := s.table
	s.table = before.clone()
	switch kind {
	case TypePause, TypeResume:
		s.paused = kind == TypePause
	case TypeBot:
		s.styles = slices.Clone(s.styles)
		s.styles[fields.Team.Index()] = fields.Style
	case TypeEnd:
		s.table.endEarly()
	case TypeTakeBack:
		last := len(l.earlier) - 1
		s.table, l.earlier = l.earlier[last].clone(), l.earlier[:last]
		// The story keeps the move, and says that it was taken back.
		s.table.story = before.story
		s.table.explainTakeBack(before, s.table.addToStory(StoryEntry{What: TakenBack, Team: s.table.toMove()}))
		// A move that was chosen before the take-back must now be refused as stale.
		for i := range s.steps {
			s.steps[i]++
		}
	default:
		s.steps[fields.Team.Index()]++
		fields.Type = kind
		if l.earlier = append(l.earlier, before); s.table.apply(fields.Move) {
			l.earlier = nil
		}
	}
}
