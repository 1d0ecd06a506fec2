package store

import (
	"bytes"
	"context"
	"crypto/sha256"
	"database/sql"
	"slices"

	"campref/rules"
)

// Key lets a device act as one station of a series. The organiser's has no series.
type Key struct {
	SeriesID rules.GameID
	Station  rules.Station
	// Secret is stored as it is, because the organiser must be able to show its QR code again.
	Secret string
}

// PutKey stores a station's key, in place of any that it had.
func (s *Store) PutKey(ctx context.Context, key Key) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error { return putKey(ctx, tx, key) })
}

func putKey(ctx context.Context, tx *sql.Tx, key Key) error {
	_, err := tx.ExecContext(ctx, `
		INSERT INTO keys (crew, station, secret, digest) VALUES (?, ?, ?, ?)
		ON CONFLICT (crew, station) DO UPDATE SET secret = excluded.secret, digest = excluded.digest`,
		key.SeriesID, key.Station.String(), key.Secret, digest(key.Secret))
	return err
}

// FindKey returns the key with this secret, or ErrNotFound.
func (s *Store) FindKey(ctx context.Context, secret string) (Key, error) {
	return first(query(ctx, s, scanKey, `SELECT crew, station, secret FROM keys WHERE digest = ?`, digest(secret)))
}

// StationKeysByDigest returns the stations' keys whose SHA-256 digest begins with these bytes.
func (s *Store) StationKeysByDigest(ctx context.Context, start []byte) ([]Key, error) {
	last := slices.Concat(start, bytes.Repeat([]byte{0xff}, sha256.Size))
	return query(ctx, s, scanKey, `SELECT crew, station, secret FROM keys WHERE digest BETWEEN ? AND ? AND crew != ''`, start, last)
}

// Keys returns the keys of a series.
func (s *Store) Keys(ctx context.Context, series rules.GameID) ([]Key, error) {
	return query(ctx, s, scanKey, `SELECT crew, station, secret FROM keys WHERE crew = ?`, series)
}

// OrganiserKey returns the organiser's key, or ErrNotFound.
func (s *Store) OrganiserKey(ctx context.Context) (Key, error) { return first(s.Keys(ctx, "")) }

func scanKey(rows *sql.Rows) (Key, error) {
	var key Key
	var station []byte
	if err := rows.Scan(&key.SeriesID, &station, &key.Secret); err != nil {
		return key, err
	}
	return key, key.Station.UnmarshalText(station)
}

func digest(secret string) []byte {
	sum := sha256.Sum256([]byte(secret))
	return sum[:]
}
