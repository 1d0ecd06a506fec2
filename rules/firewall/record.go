package firewall

import (
	"slices"

	"campref/rules"
)

// The types of record.
const (
	TypeSale     rules.Type = "sale"
	TypeCard     rules.Type = "card"
	TypeGuess    rules.Type = "guess"
	TypeReveal   rules.Type = "reveal"
	TypeCount    rules.Type = "count"
	TypeVoid     rules.Type = "void"
	TypeFix      rules.Type = "fix"
	TypeStart    rules.Type = "start"
	TypePause    rules.Type = "pause"
	TypeResume   rules.Type = "resume"
	TypeEnd      rules.Type = "end"
	TypeLength   rules.Type = "length"
	TypeReopen   rules.Type = "reopen"
	TypeFreeze   rules.Type = "freeze"
	TypeUnfreeze rules.Type = "unfreeze"
	TypeRuling   rules.Type = "ruling"
	TypeFinal    rules.Type = "final"
	TypeDismiss  rules.Type = "dismiss"
	TypeShow     rules.Type = "show"
	TypeCeremony rules.Type = "ceremony"
	TypeRecheck  rules.Type = "recheck"
	TypePaperLog rules.Type = "paperLog"
)

// form says who writes a type of record, and which fields it has.
type form struct {
	writer   rules.Role
	required []string
	optional []string
}

// forms has every type but the corrections, whose writer and fields follow from what they name.
var forms = map[rules.Type]form{
	TypeSale:     {rules.RoleVendor, []string{"team", "colour"}, nil},
	TypeCard:     {rules.RoleBase, []string{"team", "colour", "number"}, nil},
	TypeGuess:    {rules.RoleBase, []string{"team", "by", "card", "number"}, []string{"hit", "paid", "earliest"}},
	TypeReveal:   {rules.RoleBase, []string{"team", "card"}, []string{"hit", "paid", "earliest", "penalty"}},
	TypeCount:    {rules.RoleBase, []string{"team", "unrevealed"}, nil},
	TypeStart:    {rules.RoleOrganiser, nil, nil},
	TypePause:    {rules.RoleOrganiser, nil, nil},
	TypeResume:   {rules.RoleOrganiser, nil, nil},
	TypeEnd:      {rules.RoleOrganiser, nil, nil},
	TypeLength:   {rules.RoleOrganiser, []string{"minutes"}, nil},
	TypeReopen:   {rules.RoleOrganiser, []string{"minutes"}, nil},
	TypeFreeze:   {rules.RoleOrganiser, nil, nil},
	TypeUnfreeze: {rules.RoleOrganiser, nil, nil},
	TypeRuling:   {rules.RoleOrganiser, []string{"team", "reason"}, []string{"unrevealed", "outAt", "earliest", "playoff"}},
	TypeFinal:    {rules.RoleOrganiser, nil, []string{"ranks"}},
	TypeDismiss:  {rules.RoleOrganiser, []string{"notice"}, []string{"longer"}},
	TypePaperLog: {rules.RoleOrganiser, []string{"paper"}, []string{"team"}},
	TypeShow:     {rules.RoleOrganiser, nil, []string{"rows", "feed"}},
	TypeCeremony: {rules.RoleOrganiser, []string{"step"}, nil},
	TypeRecheck:  {rules.RoleOrganiser, []string{"team"}, nil},
}

func (f form) fields() []string { return slices.Concat(f.required, f.optional) }

// fixable lists the fields that a fix may change. A base's record cannot move to another base.
func (f form) fixable() []string {
	return slices.DeleteFunc(f.fields(), func(name string) bool {
		return name == "team" && f.writer == rules.RoleBase || name == "penalty" || name == "ranks"
	})
}

// Fields holds the fields of any record. Each type uses a few of them.
type Fields struct {
	Team       rules.Optional[rules.TeamID]   `json:"team,omitzero"`
	By         rules.Optional[rules.TeamID]   `json:"by,omitzero"`
	Card       rules.Optional[rules.RecordID] `json:"card,omitzero"`
	Colour     rules.Optional[Colour]         `json:"colour,omitzero"`
	Number     rules.Optional[int]            `json:"number,omitzero"`
	Hit        rules.Optional[bool]           `json:"hit,omitzero"`
	Paid       rules.Optional[int]            `json:"paid,omitzero"`
	Earliest   rules.Optional[rules.Stamp]    `json:"earliest,omitzero"`
	Penalty    rules.Optional[bool]           `json:"penalty,omitzero"`
	Ranks      []int                          `json:"ranks,omitzero"`
	Unrevealed rules.Optional[int]            `json:"unrevealed,omitzero"`
	Minutes    rules.Optional[int]            `json:"minutes,omitzero"`
	Reason     rules.Optional[string]         `json:"reason,omitzero"`
	OutAt      rules.Optional[rules.Stamp]    `json:"outAt,omitzero"`
	Playoff    rules.Optional[int]            `json:"playoff,omitzero"`
	Notice     rules.Optional[string]         `json:"notice,omitzero"`
	Paper      rules.Optional[string]         `json:"paper,omitzero"`
	Longer     rules.Optional[rules.TeamID]   `json:"longer,omitzero"`
	Rows       rules.Optional[bool]           `json:"rows,omitzero"`
	Feed       rules.Optional[bool]           `json:"feed,omitzero"`
	Step       rules.Optional[int]            `json:"step,omitzero"`

	// A correction's own fields, which no fix changes.
	Record rules.Optional[rules.RecordID] `json:"record,omitzero"`
	NewAt  rules.Optional[rules.Stamp]    `json:"newAt,omitzero"`
}

// Draft is a record that is yet to be written. It has an id only if another draft names it, and a stamp
// only if it is not about the present.
type Draft struct {
	ID   rules.RecordID              `json:"id,omitempty"`
	Type rules.Type                  `json:"type"`
	At   rules.Optional[rules.Stamp] `json:"at,omitzero"`
	Fields
}

// update takes the new values that a fix names.
func (f *Fields) update(fix *Fields) {
	f.Team.Update(fix.Team)
	f.By.Update(fix.By)
	f.Card.Update(fix.Card)
	f.Colour.Update(fix.Colour)
	f.Number.Update(fix.Number)
	f.Hit.Update(fix.Hit)
	f.Paid.Update(fix.Paid)
	f.Earliest.Update(fix.Earliest)
	f.Unrevealed.Update(fix.Unrevealed)
	f.Minutes.Update(fix.Minutes)
	f.Reason.Update(fix.Reason)
	f.OutAt.Update(fix.OutAt)
	f.Playoff.Update(fix.Playoff)
	f.Notice.Update(fix.Notice)
	f.Paper.Update(fix.Paper)
	f.Longer.Update(fix.Longer)
	f.Rows.Update(fix.Rows)
	f.Feed.Update(fix.Feed)
	f.Step.Update(fix.Step)
}
