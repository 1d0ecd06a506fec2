package camp

import (
	"encoding/json"

	"campref/rules"
)

// snapshotEncoder keeps the JSON of the snapshots' long lists from one state of a log to the next.
type snapshotEncoder struct {
	shared     rules.ListEncoder[SharedActivity]
	children   rules.ListEncoder[ListedChild]
	activities rules.ListEncoder[ListedActivity]
}

// EncodedSnapshot is StationSnapshot as JSON. What changes most comes last, which keeps a patch quick to make.
func (s *State) EncodedSnapshot(leader rules.Station, viewContext rules.ViewContext) json.RawMessage {
	const usualItem = 200 // bytes
	rest, encoder := s.StationSnapshot(leader, viewContext), s.encoder
	text := make([]byte, 0, usualItem*(len(rest.Shared)+len(rest.Children)+len(rest.Activities)+len(rest.Records)))
	text = encoder.shared.Append(append(text, `{"shared":`...), rest.Shared)
	if len(rest.Children) > 0 {
		text = encoder.children.Append(append(text, `,"children":`...), rest.Children)
	}
	text = encoder.activities.Append(append(text, `,"activities":`...), rest.Activities)
	text = s.AppendOfStation(append(text, `,"records":`...), leader, rest.Records)
	rest.Shared, rest.Children, rest.Activities, rest.Records = nil, nil, nil, nil
	return append(append(text, ','), rules.Encode(rest)[1:]...)
}
