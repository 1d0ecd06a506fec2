package handlers

import (
	"io"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"campref/rules"
	"campref/views"
	"campref/views/admin"
	"campref/views/home"
)

// backupList names the game of each backup that was made before a deletion, if it can be read.
func (s *server) backupList(c echo.Context) []admin.Backup {
	var backups []admin.Backup
	for _, backup := range s.Backups.List() {
		shown := admin.Backup{Name: backup.Name, At: backup.At, BackupReason: string(backup.Reason)}
		if backup.Game != "" {
			if game, err := s.Backups.DeletedGame(c.Request().Context(), backup); err == nil {
				shown.Deleted = &home.Listed{Game: game}
			} else {
				s.Log.Error("cannot read a backup", "backup", backup.Name, "error", err)
			}
		}
		backups = append(backups, shown)
	}
	return backups
}

func (s *server) backupDownload(c echo.Context) error {
	return s.Backups.Download(c.Request().Context(), func(backup io.ReadSeeker) {
		offerFile(c, "campref-"+s.Referee.LocalTime(s.Referee.Now()).Format("2006-01-02-1504")+".db")
		c.Response().Header().Set(echo.HeaderContentType, "application/vnd.sqlite3")
		http.ServeContent(c.Response(), c.Request(), "", time.Time{}, backup)
	})
}

func (s *server) gameRecover(c echo.Context) error {
	id, err := s.Backups.Recover(c.Request().Context(), c.Param("name"))
	if err != nil {
		return s.restoreFailed(c, err)
	}
	return seeOther(c, views.GamePath(id))
}

func (s *server) deleteAsk(c echo.Context, game views.Game) error {
	return render(c, http.StatusOK, admin.DeletePage(game.Info))
}

func (s *server) gameDelete(c echo.Context) error {
	if err := s.Delete(c.Request().Context(), gameID(c)); err != nil {
		return err
	}
	return seeOther(c, "/")
}

func (s *server) exportJSON(c echo.Context, game views.Game) error {
	file, err := s.Export(c.Request().Context(), game.ID)
	if err != nil {
		return err
	}
	offerFile(c, game.Setup.Name+".json")
	return c.JSONBlob(http.StatusOK, file)
}

func (s *server) gameImport(c echo.Context) error {
	file, err := readBody(c, rules.MaxExport)
	if err != nil {
		return err
	}
	game, err := s.Import(c.Request().Context(), file)
	if err != nil {
		return err
	}
	return s.gameCreated(c, game)
}

func (s *server) gameUpload(c echo.Context) error {
	upload, err := uploadedFile(c, rules.MaxExport)
	if err != nil {
		return s.renderServer(c, err)
	}
	file, err := io.ReadAll(upload)
	if err != nil {
		return s.renderServer(c, err)
	}
	game, err := s.Import(c.Request().Context(), file)
	if err != nil {
		return s.renderServer(c, err)
	}
	return seeOther(c, views.GamePath(game.ID))
}
