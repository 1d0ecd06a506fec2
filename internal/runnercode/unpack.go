package runnercode

import (
	"encoding/json"
	"strconv"
	"strings"

	"campref/rules"
)

// Contents is what one code holds. The codes that a station shows together are a code set.
type Contents struct {
	Game rules.GameID
	// Station is the station whose page the phone shows.
	Station rules.Station
	Device  string
	// Epoch and Made are the phone's camp time when it made the code set.
	Epoch string
	Made  rules.Stamp
	// Part numbers the code from 0. Parts is 0 if the code set leaves out a record that waits.
	Part, Parts int
	Records     []json.RawMessage
}

// IsLast reports whether the code is the last of its code set. The last code is of the game that the phone shows.
func (c Contents) IsLast() bool { return c.Part == c.Parts-1 }

// The forms of a value. Each is told by three bits.
const (
	asBefore     = iota // the last value of the same field
	asEarlier           // a place in the table of earlier values
	asDifference        // an integer, from the field's last integer
	asID                // 14 digits in base 36, and perhaps a hyphen and a number
	asText
	asJSON
	asList // small integers and nulls
)

const (
	idHalfDigits = 7
	idHalfBits   = 37
	// maxNumberBits is enough for every integer that JavaScript holds exactly.
	maxNumberBits = 54
)

var errMalformed = rules.Errorf(rules.Invalid, "the code is sealed, but its contents are malformed")

// unpacker reads values from a string of bits. After a fault it returns zeros, and failed stays set.
type unpacker struct {
	data     []byte
	position int // in bits
	failed   bool

	earlier  []json.RawMessage
	last     map[string]json.RawMessage
	integers map[string]int64
	shapes   [][]string
}

func unpack(data []byte) (Contents, error) {
	u := unpacker{data: data, last: map[string]json.RawMessage{}, integers: map[string]int64{}}
	var contents Contents
	u.into(&contents.Game, "")
	u.into(&contents.Station, "")
	u.into(&contents.Device, "")
	u.into(&contents.Epoch, "")
	u.into(&contents.Made, "at")
	contents.Part, contents.Parts = u.count(), u.count()
	for left := u.count(); left > 0 && !u.failed; left-- {
		contents.Records = append(contents.Records, u.record())
	}
	misnumbered := contents.Parts > 0 && contents.Part >= contents.Parts
	if u.failed || misnumbered || len(data)*8-u.position >= 8 || !rules.RecordID(contents.Device).Valid() {
		return Contents{}, errMalformed
	}
	return contents, nil
}

func (u *unpacker) record() json.RawMessage {
	shape := u.count()
	if shape == len(u.shapes) {
		var names []string
		for left := u.count(); left > 0 && !u.failed; left-- {
			var name string
			u.into(&name, "")
			names = append(names, name)
		}
		u.shapes = append(u.shapes, names)
	}
	if !u.expect(shape < len(u.shapes)) {
		return nil
	}
	record := map[string]json.RawMessage{}
	for _, name := range u.shapes[shape] {
		record[name] = u.value(name)
	}
	encoded, err := json.Marshal(record)
	u.expect(err == nil)
	return encoded
}

func (u *unpacker) into(target any, field string) {
	u.expect(json.Unmarshal(u.value(field), target) == nil)
}

func (u *unpacker) value(field string) (value json.RawMessage) {
	switch form := u.bits(3); form {
	case asBefore:
		value = u.last[field]
	case asEarlier:
		if place := u.count(); place < len(u.earlier) {
			value = u.earlier[place]
		}
	case asDifference:
		u.integers[field] += signed(u.number())
		value = strconv.AppendInt(nil, u.integers[field], 10)
	case asID, asText, asJSON, asList:
		value = u.literal(form)
		u.earlier = append(u.earlier, value)
	}
	u.expect(json.Valid(value))
	u.last[field] = value
	return value
}

func (u *unpacker) literal(form int64) json.RawMessage {
	switch form {
	case asID:
		id := u.idHalf() + u.idHalf()
		if suffix := u.number(); suffix > 0 {
			id += "-" + strconv.FormatInt(suffix-1, 10)
		}
		return rules.Encode(id)
	case asText:
		return rules.Encode(string(u.bytes()))
	case asList:
		return rules.Encode(u.list())
	default:
		return u.bytes()
	}
}

// list reads each item as 0 for null, or else as one more than its difference from the last integer.
func (u *unpacker) list() []rules.Optional[int64] {
	items, last := []rules.Optional[int64]{}, int64(0)
	for left := u.count(); left > 0 && !u.failed; left-- {
		var item rules.Optional[int64]
		if number := u.count(); number > 0 {
			last += signed(int64(number - 1))
			item = rules.Some(last)
		}
		items = append(items, item)
	}
	return items
}

// signed reads the numbers 0, 1, 2, 3 as 0, −1, 1, −2.
func signed(number int64) int64 { return number>>1 ^ -(number & 1) }

func (u *unpacker) idHalf() string {
	digits := strconv.FormatInt(u.bits(idHalfBits), 36)
	if !u.expect(len(digits) <= idHalfDigits) {
		return ""
	}
	return strings.Repeat("0", idHalfDigits-len(digits)) + digits
}

func (u *unpacker) bytes() (read []byte) {
	for left := u.count(); left > 0 && !u.failed; left-- {
		read = append(read, byte(u.bits(8)))
	}
	return read
}

// count reads a number that fits an int on every platform.
func (u *unpacker) count() int {
	if number := u.number(); u.expect(number < 1<<16) {
		return int(number)
	}
	return 0
}

// number reads groups of four bits, lowest first: one bit says whether more groups follow, and three bits belong to the
// number.
func (u *unpacker) number() (number int64) {
	for shift := 0; u.expect(shift < maxNumberBits); shift += 3 {
		group := u.bits(4)
		if number |= group & 7 << shift; group < 8 {
			return number
		}
	}
	return 0
}

func (u *unpacker) bits(count int) (value int64) {
	if !u.expect(u.position+count <= len(u.data)*8) {
		return 0
	}
	for range count {
		value = value<<1 | int64(u.data[u.position/8]>>(7-u.position%8)&1)
		u.position++
	}
	return value
}

// expect reports whether all is still well.
func (u *unpacker) expect(holds bool) bool {
	u.failed = u.failed || !holds
	return !u.failed
}
