package rules

// Freezable is the State of a game whose standings can be hidden from the public.
type Freezable interface {
	// FreezeRecord returns an organiser's record, without an id, that hides what this state hides. Its stamp is the
	// start of the freeze, or Forever if there is none.
	FreezeRecord() Draft
	// UnfreezeVoids returns a void, without an id, for each unfreeze that the organiser has taken back.
	UnfreezeVoids() []Draft
	// PublicSetup is Setup without the drops of teams that the freeze hides.
	PublicSetup(now Stamp) Setup
}

// FrozenSince returns the moment after which a game's play is hidden, or Forever.
func FrozenSince(state State) Stamp {
	if game, freezable := state.(Freezable); freezable {
		return game.FreezeRecord().At.Value
	}
	return Forever
}
