package camp

import "campref/rules"

// StationSnapshot is all that a leader's page needs to work alone. The snapshot has no points but the leader's own
// scores, and so gives nothing away through a freeze.
type StationSnapshot struct {
	Game       rules.GameInfo `json:"game"`
	Station    rules.Station  `json:"station"`
	Leader     string         `json:"leader"`
	State      rules.Stage    `json:"state"`
	Teams      []rules.Team   `json:"teams"`
	Activities []ActivityInfo `json:"activities"`
	Records    []*Entry       `json:"records"`
	// Added has the teams that joined later, under the names that their scores give as AddedAs.
	Added []rules.Team `json:"added"`
	// Shared has every activity's record, which the phone sends again if a restore loses the record.
	Shared []SharedActivity `json:"shared"`
}

// SharedActivity is an activity's record with its corrections applied, in the form in which a leader sends it.
type SharedActivity struct {
	ID   rules.RecordID `json:"id"`
	Type rules.Type     `json:"type"`
	At   rules.Stamp    `json:"at"`
	Fields
	// OnlyIfNamed marks a removed activity, which is sent again only for the sake of the leader's scores in it.
	OnlyIfNamed bool `json:"onlyIfNamed,omitempty"`
}

// StationSnapshot returns what a leader's page works from.
func (s *State) StationSnapshot(leader rules.Station, viewContext rules.ViewContext) StationSnapshot {
	snapshot := StationSnapshot{
		Game: viewContext.Info, Station: leader, Leader: s.Leaders[leader.Number-1], State: s.Stage(viewContext.Now),
		Teams: s.public.inSetupOrder, Activities: []ActivityInfo{}, Records: s.OfStation(leader),
		Added: s.added, Shared: []SharedActivity{},
	}
	for _, activity := range s.Table.Activities {
		snapshot.Activities = append(snapshot.Activities, activity.ActivityInfo)
	}
	for _, entry := range s.Corrected {
		if entry.Type != TypeActivity {
			continue
		}
		snapshot.Shared = append(snapshot.Shared, SharedActivity{ID: entry.ID, Type: entry.Type, At: entry.At, Fields: entry.Fields, OnlyIfNamed: entry.Void})
		if !entry.Void && s.isLate(entry) {
			snapshot.Activities = append(snapshot.Activities, infoOf(entry))
		}
	}
	return snapshot
}
