package referee

import (
	"context"
	"crypto/rand"
	"encoding/base32"
	"errors"
	"strings"
	"sync"

	"campref/rules"
	"campref/store"
)

// MinOrganiserKey is the least length of an organiser's key that is chosen by hand.
const MinOrganiserKey = 16

// Caller is whoever presented a key. The zero Caller has none.
type Caller = store.Key

// keyCache remembers the keys that are in use, so that a station never waits behind a flood of wrong
// keys.
type keyCache struct {
	// replacing is held for writing while a key changes, so that no look-up can put the old key back.
	replacing sync.RWMutex
	known     sync.Map // secret → Caller
}

// forget drops keys that no longer stand for anything.
func (k *keyCache) forget(gone func(Caller) bool) {
	k.replacing.Lock()
	defer k.replacing.Unlock()
	for secret, caller := range k.known.Range {
		if gone(caller.(Caller)) {
			k.known.Delete(secret)
		}
	}
}

// keyEncoding is Crockford's: no letter in it can be mistaken for a digit.
var keyEncoding = base32.NewEncoding("0123456789ABCDEFGHJKMNPQRSTVWXYZ").WithPadding(base32.NoPadding)

// NewSecret returns 80 random bits as 16 characters.
func NewSecret() string { return keyEncoding.EncodeToString(randomBytes(10)) }

func randomBytes(count int) []byte {
	bits := make([]byte, count)
	_, _ = rand.Read(bits) // it never fails
	return bits
}

// asTyped normalises a key that was copied from paper by hand.
var asTyped = strings.NewReplacer("-", "", " ", "", "O", "0", "I", "1", "L", "1")

// Identify returns the station that a key stands for.
func (r *Referee) Identify(ctx context.Context, secret string) (Caller, error) {
	r.keys.replacing.RLock()
	defer r.keys.replacing.RUnlock()
	if caller, known := r.keys.known.Load(secret); known {
		return caller.(Caller), nil
	}
	caller, err := r.store.FindKey(ctx, secret)
	if tidy := asTyped.Replace(strings.ToUpper(secret)); errors.Is(err, store.ErrNotFound) && tidy != secret {
		caller, err = r.store.FindKey(ctx, tidy)
	}
	if errors.Is(err, store.ErrNotFound) {
		return Caller{}, errWrongKey
	}
	if err == nil {
		r.keys.known.Store(caller.Secret, caller)
	}
	return caller, err
}

var errWrongKey = rules.Errorf(rules.Unauthorised, "this key is wrong or was replaced; ask the organiser for the current one").
	Because("key.wrong")

// stillValid reports whether a caller's key has not been replaced since it was identified.
func (r *Referee) stillValid(caller Caller) bool {
	_, known := r.keys.known.Load(caller.Secret)
	return known || caller.Secret == ""
}

// Organiser returns the organiser's key.
func (r *Referee) Organiser(ctx context.Context) (Caller, error) {
	key, err := r.store.OrganiserKey(ctx)
	if err != nil {
		return key, err
	}
	return r.Identify(ctx, key.Secret)
}

// setOrganiserKey stores the given key, or makes one at the first start.
func (r *Referee) setOrganiserKey(ctx context.Context) error {
	secret := r.organiserKey
	stored, err := r.store.OrganiserKey(ctx)
	switch {
	case err != nil && !errors.Is(err, store.ErrNotFound):
		return err
	case err == nil && (secret == "" || secret == stored.Secret):
		return nil
	case secret == "":
		secret = NewSecret()
	}
	return r.store.PutKey(ctx, store.Key{Station: rules.Organiser, Secret: secret})
}

// ReplaceKey gives a station a new key. The old key stops at once, on open connections too.
func (r *Referee) ReplaceKey(ctx context.Context, old Caller) (Caller, error) {
	key := Caller{SeriesID: old.SeriesID, Station: old.Station, Secret: NewSecret()}
	if err := r.trackSaveError(r.store.PutKey(ctx, key)); err != nil {
		return Caller{}, err
	}
	replaced := func(caller Caller) bool { return caller.SeriesID == old.SeriesID && caller.Station == old.Station }
	r.keys.forget(replaced)
	for _, g := range r.loadedGames() {
		g.mu.Lock()
		g.audience.disconnect(replaced)
		g.mu.Unlock()
	}
	r.announce(ctx, Event{Type: KeyReplaced})
	return key, nil
}
