package rules

import (
	"errors"
	"fmt"
	"strconv"
)

// Code says what kind of refusal an Error is. Other programs rely on these words.
type Code string

// The codes.
const (
	Invalid       Code = "invalid"
	Unauthorised  Code = "unauthorised"
	Forbidden     Code = "forbidden"
	NotFound      Code = "not_found"
	UnknownRecord Code = "unknown_record"
	IDInUse       Code = "id_in_use"
	IllegalMove   Code = "illegal_move"
	Limit         Code = "limit"
	Unavailable   Code = "unavailable"

	// These refuse a runner's code.
	CutShort       Code = "cut_short"
	Altered        Code = "altered"
	UnknownVersion Code = "unknown_version"
	ReplacedKey    Code = "replaced_key"
	TimeHeld       Code = "time_held"
)

// Error is a refusal that may be shown to whoever asked.
type Error struct {
	Code    Code   `json:"code"`
	Message string `json:"message"`

	// Reason and Values let a page say the same in its own language. Only errors that a form can
	// cause have them.
	Reason string `json:"-"`
	Values []any  `json:"-"`
}

// Errorf makes an Error with a message in English.
func Errorf(code Code, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

func (e *Error) Error() string { return e.Message }

// Because names the translation of the message, with its values as pairs of name and value.
func (e *Error) Because(reason string, values ...any) *Error {
	e.Reason = reason
	e.Values = values
	return e
}

// CodeOf returns the code of the Error in err's chain, or "" if there is none.
func CodeOf(err error) Code {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.Code
	}
	return ""
}

// Quote prepares a sender's text for a message, so that a long one is not echoed whole.
func Quote(text string) string {
	const longest = 70
	if letters := []rune(text); len(letters) > longest {
		text = string(letters[:longest]) + "…"
	}
	return strconv.Quote(text)
}
