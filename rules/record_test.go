package rules_test

import (
	"reflect"
	"strings"
	"testing"

	"campref/rules"
)

func TestSubmissionKeepsTheGamesFieldsAndTellsAStampOfZeroFromNone(t *testing.T) {
	for data, at := range map[string]rules.Optional[rules.Stamp]{
		`{"id":"a-_1","type":"sale","team":1,"at":0}`:    rules.Some[rules.Stamp](0),
		`{"id":"a-_1","type":"sale","team":1,"at":null}`: {},
		`{"id":"a-_1","type":"sale","team":1,"by":null}`: {},
	} {
		fields := rules.Object{"team": []byte("1")}
		want := rules.Submission{Draft: rules.Draft{ID: "a-_1", Type: "sale", At: at, Fields: fields}, Sender: rules.Organiser}
		if got, err := rules.ParseSubmission([]byte(data), rules.Organiser); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", data, got, err)
		}
	}
}

func TestMalformedSubmissionIsRefusedUnderItsID(t *testing.T) {
	for data, id := range map[string]rules.RecordID{
		`7`:                                             "",
		`{"type":"end"}`:                                "",
		`{"id":7,"type":"end"}`:                         "",
		`{"id":"a b","type":"end"}`:                     "a b",
		`{"id":"a"}`:                                    "a",
		`{"id":"a","type":7}`:                           "a",
		`{"id":"a","type":"end","at":"now"}`:            "a",
		`{"id":"a","type":"end","at":1.5}`:              "a",
		`{"id":"a","type":"end","at":-1}`:               "a",
		`{"id":"a","type":"end","at":9007199254740991}`: "a",
	} {
		sent, err := rules.ParseSubmission([]byte(data), rules.Organiser)
		if rules.CodeOf(err) != rules.Invalid || sent.ID != id {
			t.Errorf("%s: got the id %q and %v", data, sent.ID, err)
		}
	}
}

func TestIDHasOneToSixtyFourPlainCharacters(t *testing.T) {
	longest := rules.RecordID(strings.Repeat("x", 64))
	for id, want := range map[rules.RecordID]bool{
		"-": true, longest: true,
		longest + "x": false, "": false, "ař": false, "a/b": false,
	} {
		if id.Valid() != want {
			t.Errorf("%q: valid is %v", id, !want)
		}
	}
}
