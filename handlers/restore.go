package handlers

import (
	"io"
	"net/http"

	"github.com/labstack/echo/v4"

	"campref/referee"
	"campref/referee/backups"
	"campref/views/admin"
	"campref/views/home"
)

const (
	maxBackup    = 256 * megabyte
	restoredPath = "/server/restored"
)

func (s *server) backupUpload(c echo.Context) error {
	backup, err := uploadedFile(c, maxBackup)
	if err != nil {
		return s.restoreFailed(c, err)
	}
	return s.restore(c, backup)
}

func (s *server) backupAsk(c echo.Context) error {
	file, backup, err := s.Backups.OpenFile(c.Param("name"))
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it was only read
	effect, err := s.Backups.PreviewRestore(c.Request().Context(), file)
	if err != nil {
		return s.restoreFailed(c, err)
	}
	return render(c, http.StatusOK, admin.RestorePage(backup.At, restoreOf(effect, callerOf(c))))
}

func (s *server) backupRestore(c echo.Context) error {
	file, _, err := s.Backups.OpenFile(c.Param("name"))
	if err != nil {
		return s.restoreFailed(c, err)
	}
	defer func() { _ = file.Close() }() // it was only read
	return s.restore(c, file)
}

// restore restores a backup. The browser stays signed in as the organiser, even if the backup has another key.
func (s *server) restore(c echo.Context, backup io.Reader) error {
	releaseSharedLock(c)
	effect, err := s.Backups.Restore(c.Request().Context(), backup)
	if err != nil {
		return s.restoreFailed(c, err)
	}
	s.restored.Store(new(restoreOf(effect, callerOf(c))))
	rememberOrganiser(c, effect.OrganiserKey)
	return seeOther(c, restoredPath)
}

func (s *server) restoreFailed(c echo.Context, err error) error {
	s.Log.Error("cannot restore a backup", "error", err)
	return s.renderServer(c, err)
}

func (s *server) restoredShow(c echo.Context) error {
	restored := s.restored.Load()
	if restored == nil {
		return seeOther(c, "/")
	}
	return render(c, http.StatusOK, admin.RestoredPage(*restored, s.Links.Join(callerOf(c).Secret)))
}

func restoreOf(effect backups.RestoreEffect, organiser referee.Caller) admin.Restore {
	return admin.Restore{
		Gone:       listed(effect.Gone),
		SetBack:    listed(effect.SetBack),
		Unreadable: effect.Unreadable,
		NewLink:    effect.OrganiserKey != organiser.Secret,
		Kept:       effect.Kept,
	}
}

func listed(games []referee.Game) []home.Listed {
	var list []home.Listed
	for _, game := range games {
		list = append(list, home.Listed{Game: game})
	}
	return list
}
