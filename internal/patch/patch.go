// Package patch describes a message by what it shares with the one before. Unlike a diff it can move text, as when
// teams change places, and it takes time in proportion to the message, however much has changed.
//
// A patch is a series of steps. Each has a length and so many new bytes, and then the start and the length of a stretch
// of the old message. Numbers are unsigned varints. static/js/patch.js applies them.
package patch

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math/bits"
)

// block is the shortest stretch that is sure to be found in the old message, if it starts at a multiple of this.
const block = 16

// Make returns the patch that turns old into present.
func Make(old, present []byte) (patch []byte) {
	step := func(fresh []byte, from, length int) {
		patch = append(binary.AppendUvarint(patch, uint64(len(fresh))), fresh...)
		patch = binary.AppendUvarint(binary.AppendUvarint(patch, uint64(from)), uint64(length)) //nolint:gosec // neither is negative
	}
	done := sameAtStart(old, present)
	step(nil, 0, done)
	end := sameAtEnd(old[done:], present[done:])
	blocks, changed := indexOf(old, done, len(old)-end), present[:len(present)-end]

	// shift is how far the last stretch had moved. The next has mostly moved as far.
	for at, shift := done, 0; at+block <= len(changed); {
		from := at - shift
		if !holds(old, from, changed[at:at+block]) {
			from = blocks.find(changed[at:])
		}
		if !holds(old, from, changed[at:at+block]) {
			at++
			continue
		}
		back := sameAtEnd(old[:from], changed[done:at])
		length := sameAtStart(old[from:], changed[at:])
		step(changed[done:at-back], from-back, back+length)
		shift, done, at = at-from, at+length, at+length
	}
	step(changed[done:], len(old)-end, end)
	return patch
}

func holds(text []byte, at int, part []byte) bool {
	return at >= 0 && at <= len(text) && bytes.HasPrefix(text[at:], part)
}

// stride is how many bytes are compared at once, which is many times quicker than one by one.
const stride = 256

func sameAtStart(a, b []byte) (same int) {
	most := min(len(a), len(b))
	for same+stride <= most && bytes.Equal(a[same:same+stride], b[same:same+stride]) {
		same += stride
	}
	for same < most && a[same] == b[same] {
		same++
	}
	return same
}

func sameAtEnd(a, b []byte) (same int) {
	most := min(len(a), len(b))
	for same+stride <= most && bytes.Equal(a[len(a)-same-stride:len(a)-same], b[len(b)-same-stride:len(b)-same]) {
		same += stride
	}
	for same < most && a[len(a)-same-1] == b[len(b)-same-1] {
		same++
	}
	return same
}

// index has the positions of blocks by their hashes. Of blocks with one hash it keeps the first.
type index []int

func indexOf(text []byte, from, to int) index {
	positions := make(index, 2<<bits.Len(uint((to-from)/block))) //nolint:gosec // to is not before from
	for at := to - block; at >= from; at -= block {
		positions[positions.slot(text[at:])] = at
	}
	return positions
}

// find returns a position at which the text's first block may stand.
func (x index) find(text []byte) int { return x[x.slot(text)] }

func (x index) slot(text []byte) uint64 {
	const goldenRatio = 0x9e3779b97f4a7c15
	hash := (binary.LittleEndian.Uint64(text)*goldenRatio + binary.LittleEndian.Uint64(text[8:])) * goldenRatio
	slot, _ := bits.Mul64(hash, uint64(len(x)))
	return slot
}

var errMalformed = errors.New("the patch does not fit the message")

// Apply returns the message that a patch makes of the old one.
func Apply(old, patch []byte) (present []byte, err error) {
	steps := bytes.NewBuffer(patch)
	number := func(most int) int {
		value, failure := binary.ReadUvarint(steps)
		if failure != nil || value > uint64(most) { //nolint:gosec // most is a length
			value, err = 0, errMalformed
		}
		return int(value)
	}
	for steps.Len() > 0 && err == nil {
		present = append(present, steps.Next(number(steps.Len()))...)
		rest := old[number(len(old)):]
		present = append(present, rest[:number(len(rest))]...)
	}
	return present, err
}
