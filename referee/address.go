package referee

import (
	"context"
	"errors"

	"campref/store"
)

// Address is the organiser's choice of the address in links.
type Address struct {
	URL string `json:"url"`
	// OfAdapter is set for one of this machine's own addresses, which holds only while the machine has it.
	OfAdapter bool `json:"ofAdapter"`
}

// LinkAddresses are the stored addresses of links.
type LinkAddresses struct {
	// Chosen has no URL if the organiser made no choice.
	Chosen *Setting[Address]
	// Issued is the address in the links that stations were given, or "" if none were.
	Issued *Setting[string]
	// Served is the address that links have now, for the link command.
	Served *Setting[string]
}

func openLinkAddresses(ctx context.Context, r *Referee) (LinkAddresses, error) {
	chosen, errChosen := OpenSetting[Address](ctx, r, store.ChosenURL)
	issued, errIssued := OpenSetting[string](ctx, r, store.IssuedURL)
	served, errServed := OpenSetting[string](ctx, r, store.ServedURL)
	served.unsaved = true // every start sets it, and so finds out whether the disk is full
	return LinkAddresses{Chosen: chosen, Issued: issued, Served: served}, errors.Join(errChosen, errIssued, errServed)
}
