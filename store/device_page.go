package store

import (
	"context"
	"database/sql"
	"errors"
	"math"
	"slices"
)

// DevicePage is the station's page at which a browser last used a key. It outlasts a change of station.
type DevicePage struct {
	Device string `json:"device"`
	Label  string `json:"label"`
	Page   string `json:"page"`
	// Secret makes that page hand over its records. Without one, Page is only the server's address.
	Secret string `json:"secret"`
	// HandedOver is how often the page had done so when it last joined.
	HandedOver int `json:"handedOver"`
}

// DevicePages returns where a key has been used, the latest change first.
func (s *Store) DevicePages(ctx context.Context, keyName string) ([]DevicePage, error) {
	scan := func(rows *sql.Rows) (p DevicePage, err error) {
		err = rows.Scan(&p.Device, &p.Label, &p.Page, &p.Secret, &p.HandedOver)
		return p, err
	}
	return query(ctx, s, scan, `
		SELECT device, label, page, secret, handed_over FROM device_pages WHERE key_name = ? ORDER BY number DESC`, keyName)
}

// PutDevicePage stores a device's page, and keeps only the latest pages of its key.
func (s *Store) PutDevicePage(ctx context.Context, keyName string, p DevicePage, kept int) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `
			REPLACE INTO device_pages (key_name, device, label, page, secret, handed_over) VALUES (?1, ?2, ?3, ?4, ?5, ?6);
			DELETE FROM device_pages WHERE number IN
				(SELECT number FROM device_pages WHERE key_name = ?1 ORDER BY number DESC LIMIT -1 OFFSET ?7);
			DELETE FROM device_pages WHERE key_name NOT IN (SELECT crew || ':' || station FROM keys)`,
			keyName, p.Device, p.Label, p.Page, p.Secret, p.HandedOver, kept)
		return err
	})
}

// KeepDevicePages adds to a backup where the keys have been used since.
func (s Staged) KeepDevicePages(ctx context.Context, present *Store) error {
	scan := func(rows *sql.Rows) (name string, err error) {
		err = rows.Scan(&name)
		return name, err
	}
	keyNames, err := query(ctx, present, scan, `SELECT DISTINCT key_name FROM device_pages`)
	for _, name := range keyNames {
		pages, errRead := present.DevicePages(ctx, name)
		err = errors.Join(err, errRead)
		for _, page := range slices.Backward(pages) {
			err = errors.Join(err, s.PutDevicePage(ctx, name, page, math.MaxInt32))
		}
	}
	return err
}

// ForgetDevice removes all that is known of one device's use of a key.
func (s *Store) ForgetDevice(ctx context.Context, keyName, device string) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `
			DELETE FROM device_pages WHERE key_name = ?1 AND device = ?2;
			DELETE FROM devices WHERE key_name = ?1 AND id = ?2`, keyName, device)
		return err
	})
}
