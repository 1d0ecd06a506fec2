package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
)

// Setting is the name of a row in the settings table.
type Setting string

// The settings.
const (
	CampTime    Setting = "camp_time"
	CurrentGame Setting = "current_game"
	NextGame    Setting = "next_game"   // the game to project once the current game ends
	ChosenURL   Setting = "chosen_url"  // the address for links that the organiser picked
	IssuedURL   Setting = "issued_url"  // the address in the links that stations were given
	RestoredTo  Setting = "restored_to" // time of the last write in a restored backup, until acknowledged
	Recovered   Setting = "recovered"   // a Recovery, until acknowledged
	Authority   Setting = "authority"   // the local certificate authority
	ServedURL   Setting = "served_url"  // the address at the last start, for "campref link"
)

// ReadSetting reads a setting into target, which it leaves alone if the setting was never written.
func (s *Store) ReadSetting(ctx context.Context, name Setting, target any) error {
	value, err := first(query(ctx, s, scanValue[[]byte], `SELECT value FROM settings WHERE name = ?`, name))
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	if err != nil {
		return err
	}
	return json.Unmarshal(value, target)
}

// WriteSetting stores a setting as JSON.
func (s *Store) WriteSetting(ctx context.Context, name Setting, value any) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `REPLACE INTO settings (name, value) VALUES (?, ?)`, name, string(text))
		return err
	})
}
