package store

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"campref/internal/camptime"
	"campref/rules"
)

// Date is when a backup is made. Which backup is newest never depends on it.
type Date struct {
	At    rules.Stamp
	Local time.Time // the organiser's date and time of day
}

// presentDate dates a backup that is made without the referee, by the camp time that is saved in a database.
func presentDate(ctx context.Context, db *sql.DB) Date {
	var saved camptime.Saved
	var value []byte
	now := time.Now().UnixMilli()
	err := db.QueryRowContext(ctx, `SELECT value FROM settings WHERE name = ?`, CampTime).Scan(&value)
	if err == nil && json.Unmarshal(value, &saved) == nil {
		now = saved.Camp + max(0, now-saved.Wall)
	}
	return Date{At: rules.Stamp(now), Local: saved.Calendar.Local(now)}
}

// A name has the backup's number, the organiser's date for people to read, and camp time in base 36. Names from
// earlier releases have only camp time, as a date in UTC.
var backupName = regexp.MustCompile(
	`^campref-(?:no(\d+)-\d{8}-\d{4}-([0-9a-z]+)|(\d{8}-\d{6}\.\d{3}))-([a-z]+)(?:-([a-z0-9]+))?\.db$`)

func newBackup(number int, date Date, reason BackupReason, game rules.GameID) Backup {
	backup := Backup{Number: number, At: max(0, date.At), Reason: reason, Game: game}
	backup.Name = fmt.Sprintf("campref-no%06d-%s-%s%s",
		number, date.Local.Format("20060102-1504"), strconv.FormatInt(int64(backup.At), 36), backup.nameEnding())
	return backup
}

func (b Backup) nameEnding() string {
	if b.Game == "" {
		return fmt.Sprintf("-%s.db", b.Reason)
	}
	return fmt.Sprintf("-%s-%s.db", b.Reason, b.Game)
}

// asFound returns the same backup with the reason Found.
func (b Backup) asFound() Backup {
	found := Backup{Number: b.Number, At: b.At, Reason: Found}
	found.Name = strings.TrimSuffix(b.Name, b.nameEnding()) + found.nameEnding()
	return found
}

func parseBackup(name string) (Backup, bool) {
	parts := backupName.FindStringSubmatch(name)
	if parts == nil {
		return Backup{}, false
	}
	backup := Backup{Name: name, Reason: BackupReason(parts[4]), Game: rules.GameID(parts[5])}
	if parts[1] == "" {
		at, err := time.Parse("20060102-150405.000", parts[3])
		backup.At = rules.Stamp(at.UnixMilli())
		return backup, err == nil
	}
	number, errNumber := strconv.Atoi(parts[1])
	at, errAt := strconv.ParseInt(parts[2], 36, 64)
	backup.Number, backup.At = number, rules.Stamp(at)
	return backup, errNumber == nil && errAt == nil
}

// nextBackup names a backup that is newer than all in the store's folders.
func (s *Store) nextBackup(date Date, reason BackupReason, game rules.GameID) Backup {
	highest := 0
	for _, backupDir := range s.backupDirs() {
		if backups := backupDir.List(); len(backups) > 0 {
			highest = max(highest, backups[0].Number)
		}
	}
	return newBackup(highest+1, date, reason, game)
}

// newerFirst orders backups by their numbers, which no clock can upset. Those without a number have only their
// times. The time of such a backup from before a restore or an upgrade may be the wall clock's, so it comes last.
func newerFirst(a, b Backup) int {
	byCampTime := func(backup Backup) int {
		if backup.Reason == BeforeRestore || backup.Reason == BeforeUpgrade {
			return 0
		}
		return 1
	}
	return cmp.Or(cmp.Compare(b.Number, a.Number), cmp.Compare(byCampTime(b), byCampTime(a)), cmp.Compare(b.At, a.At))
}
