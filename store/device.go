package store

import (
	"context"
	"database/sql"

	"campref/rules"
)

// DeviceReport is what a browser that has joined a station last reported.
type DeviceReport struct {
	Station rules.Station
	ID      string
	Label   string       // what kind of device it is: "Android"
	Game    rules.GameID // the game that it shows
	Waiting int          // records that it has yet to send
	Refused int          // records that were refused, and that its user has yet to read
	Stored  bool         // it keeps its page and records without the server
	Timed   bool         // it has measured camp time
	Plan    rules.Stamp  // the planned start that it holds, or 0
	// KeyName is "series:station" of the key that it uses, and Address the server's when it last reported.
	KeyName, Address string
	Rehearsed        bool // it has opened its page without the server
	Elsewhere        bool // records may wait at another address; not saved, because only a device in contact needs it
	SeenAt           rules.Stamp
	Reported         rules.Stamp // the last moment at which nothing was waiting
}

// PutDevices replaces the devices of a series.
func (s *Store) PutDevices(ctx context.Context, series rules.GameID, devices []DeviceReport) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `DELETE FROM devices WHERE crew = ?`, series); err != nil {
			return err
		}
		for _, d := range devices {
			_, err := tx.ExecContext(ctx, `
				INSERT INTO devices (crew, station, id, label, game, waiting, stored, timed, seen_at, reported, plan,
					key_name, address, rehearsed, refused)
				VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
				series, d.Station.String(), d.ID, d.Label, d.Game, d.Waiting, d.Stored, d.Timed, d.SeenAt, d.Reported, d.Plan,
				d.KeyName, d.Address, d.Rehearsed, d.Refused)
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// Devices returns the devices of a series.
func (s *Store) Devices(ctx context.Context, series rules.GameID) ([]DeviceReport, error) {
	return query(ctx, s, scanDevice, `
		SELECT station, id, label, game, waiting, stored, timed, seen_at, reported, plan, key_name, address, rehearsed, refused
		FROM devices WHERE crew = ?`, series)
}

func scanDevice(rows *sql.Rows) (DeviceReport, error) {
	var d DeviceReport
	var station []byte
	err := rows.Scan(&station, &d.ID, &d.Label, &d.Game, &d.Waiting, &d.Stored, &d.Timed, &d.SeenAt, &d.Reported, &d.Plan,
		&d.KeyName, &d.Address, &d.Rehearsed, &d.Refused)
	if err != nil {
		return d, err
	}
	return d, d.Station.UnmarshalText(station)
}
