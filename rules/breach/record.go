package breach

import (
	"cmp"
	"slices"

	"campref/rules"
)

// The types of the organiser's records.
const (
	TypeStart    rules.Type = "start" // always out of turn: the game begins when it is created
	TypePause    rules.Type = "pause"
	TypeResume   rules.Type = "resume"
	TypeEnd      rules.Type = "end"
	TypeTakeBack rules.Type = "takeBack"
	TypeBot      rules.Type = "bot"
)

// clockTypes are stored and ignored when they come out of turn, as in every game.
var clockTypes = []rules.Type{TypeStart, TypePause, TypeResume, TypeEnd}

// Fields holds the fields of any record.
type Fields struct {
	Move
	// Team is whose move it is. A sender may leave Team out.
	Team rules.TeamID `json:"team,omitempty" required:"bot" optional:"rename"`
	Name string       `json:"name,omitempty" required:"rename"`
	// Step is the step of the view in which the seat chose this move. A page gives Step, so that a tap
	// that arrives late or twice cannot land in another phase.
	Step  rules.Optional[int] `json:"step,omitzero"`
	Style Style               `json:"style,omitempty" required:"bot"`
}

// Draft returns the fields as a record to be written.
func (f Fields) Draft() rules.Draft {
	kind := f.Type
	f.Type = ""
	return rules.Draft{Type: kind, Fields: f}
}

// readFields refuses a submission that is malformed, or not its sender's to write.
func readFields(sent rules.Submission, seats int) (Fields, error) {
	var fields Fields
	shape := rules.ShapeOf(fields, sent.Type)
	switch {
	case isMove(sent.Type):
		shape.Optional = []string{"team", "step"}
	case !slices.Contains(clockTypes, sent.Type) && !slices.Contains([]rules.Type{TypeTakeBack, TypeBot, rules.TypeRename}, sent.Type):
		return fields, rules.Errorf(rules.Invalid, "Breach has no record of type %s", rules.Quote(string(sent.Type)))
	case sent.Sender != rules.Organiser:
		return fields, rules.Errorf(rules.Forbidden, "only the organiser may write a %s record", sent.Type)
	}
	if err := rules.ReadFields(sent.Fields, &fields, shape); err != nil {
		return fields, err
	}
	for _, name := range rules.FieldNames(sent.Fields) {
		if err := fields.check(name, seats); err != nil {
			return fields, err
		}
	}
	if seat := sent.Sender.Team(); seat != 0 {
		if fields.Team = cmp.Or(fields.Team, seat); fields.Team != seat {
			return fields, rules.Errorf(rules.Forbidden, "this move is another seat's to make")
		}
	}
	return fields, nil
}

// check refuses a value of the named field that no position could allow.
func (f Fields) check(name string, seats int) error {
	switch name {
	case "team":
		return rules.CheckRange(name, f.Team, 1, rules.TeamID(seats))
	case "target":
		return rules.CheckRange(name, f.Target, 1, rules.TeamID(seats))
	case "attackCards":
		return rules.CheckRange(name, f.AttackCards, 1, TurnDraw-1)
	case "organisation":
		return rules.CheckChoice(name, f.Organisation, Organisations)
	case "side":
		return rules.CheckChoice(name, f.Side, []Side{Attack, Defence})
	case "category":
		return rules.CheckChoice(name, f.Category, Categories)
	case "style":
		return rules.CheckChoice(name, f.Style, Styles)
	default:
		return nil
	}
}
