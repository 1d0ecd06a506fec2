package referee

import (
	"context"

	"campref/store"
)

// Address is the organiser's choice of the address in links.
type Address struct {
	URL string `json:"url"`
	// OfAdapter is set for one of this machine's own addresses, which holds only while it has it.
	OfAdapter bool `json:"ofAdapter"`
}

// Address returns the organiser's choice. Its URL is empty if they made none.
func (r *Referee) Address() Address { return *r.address.Load() }

// ChooseAddress keeps the organiser's choice.
func (r *Referee) ChooseAddress(ctx context.Context, address Address) error {
	if err := r.saved(r.store.WriteSetting(ctx, store.ChosenURL, address)); err != nil {
		return err
	}
	r.address.Store(&address)
	return r.NoteServed(ctx, address.URL)
}

// NoteServed keeps the address that links have now, for the link command.
func (r *Referee) NoteServed(ctx context.Context, url string) error {
	return r.saved(r.store.WriteSetting(ctx, store.ServedURL, url))
}
