package store

import (
	"context"
	"database/sql"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"

	"campref/migrations"
)

// applicationID marks a database as campref's. The first migration sets it.
const applicationID = 0x43414d50

// migrationFiles is a variable so that a test can add a migration.
var migrationFiles fs.FS = migrations.Files

func (s *Store) migrate(ctx context.Context) error {
	found, err := version(ctx, s.readers)
	if err != nil || found == latestVersion() {
		return err
	}
	backup, err := s.Backup(ctx, presentDate(ctx, s.readers), BeforeUpgrade, "")
	if s.Damaged() {
		return ErrDamaged
	} else if err != nil {
		return fmt.Errorf("make a backup before upgrading the database: %w", err)
	}
	if err = migrateUp(ctx, s.writer); err != nil {
		// Otherwise each attempt on a nearly full disk would leave another copy of the same data.
		if reached, _ := version(ctx, s.readers); reached == found {
			removeDatabase(s.BackupDir().Path(backup))
		}
	}
	return err
}

func migrateUp(ctx context.Context, db *sql.DB) error {
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, migrationFiles)
	if err != nil {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return fmt.Errorf("bring the database up to date: %w", err)
	}
	return nil
}

func latestVersion() int {
	files, _ := fs.Glob(migrationFiles, "*.sql")             // fails only on a malformed pattern
	latest, _ := goose.NumericComponent(files[len(files)-1]) // a test migrates with every file
	return int(latest)
}

// version returns the number of the last migration applied, which is 0 for a new database. It refuses another
// program's database, and a newer one, which goose would accept.
func version(ctx context.Context, db *sql.DB) (int, error) {
	var id, tables, found int
	err := db.QueryRowContext(ctx, `
		SELECT application_id, (SELECT count(*) FROM sqlite_schema WHERE tbl_name NOT IN (?, 'sqlite_sequence'))
		FROM pragma_application_id`, goose.DefaultTablename).Scan(&id, &tables)
	switch {
	case err != nil:
		return 0, classifyError(err)
	case id == 0 && tables == 0:
		return 0, nil
	case id != applicationID:
		return 0, ErrForeign
	}
	if err := db.QueryRowContext(ctx, `SELECT max(version_id) FROM goose_db_version`).Scan(&found); err != nil {
		return 0, classifyError(err)
	}
	if found > latestVersion() {
		return found, ErrNewer
	}
	return found, nil
}
