package handlers

import (
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"campref/rules"
	"campref/views"
)

const maxBackup = 256 * megabyte

func (s *server) backupDownload(c echo.Context) error {
	return s.Referee.WriteBackup(c.Request().Context(), func(backup io.ReadSeeker) {
		offerFile(c, "campref-"+time.UnixMilli(int64(s.Referee.Now())).Format("2006-01-02-1504")+".db")
		c.Response().Header().Set(echo.HeaderContentType, "application/vnd.sqlite3")
		http.ServeContent(c.Response(), c.Request(), "", time.Time{}, backup)
	})
}

func (s *server) backupUpload(c echo.Context) error {
	backup, err := uploadedFile(c, maxBackup)
	if err != nil {
		return s.renderServer(c, err)
	}
	return s.restore(c, backup)
}

func (s *server) backupAsk(c echo.Context) error {
	file, backup, err := s.Referee.OpenBackup(c.Param("name"))
	if err != nil {
		return err
	}
	return errors.Join(file.Close(), render(c, http.StatusOK, views.RestorePage(backup.At)))
}

func (s *server) backupRestore(c echo.Context) error {
	file, _, err := s.Referee.OpenBackup(c.Param("name"))
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it was only read
	return s.restore(c, file)
}

// restore leaves this browser the organiser's, though the backup may have another key.
func (s *server) restore(c echo.Context, backup io.Reader) error {
	ctx := c.Request().Context()
	if err := s.Referee.Restore(ctx, backup); err != nil {
		return s.renderServer(c, err)
	}
	organiser, err := s.Referee.Organiser(ctx)
	if err != nil {
		return err
	}
	rememberOrganiser(c, organiser.Secret)
	return seeOther(c, "/")
}

func (s *server) gameRecover(c echo.Context) error {
	id, err := s.Referee.Recover(c.Request().Context(), c.Param("name"))
	if err != nil {
		return s.renderServer(c, err)
	}
	return seeOther(c, views.GamePath(id))
}

func (s *server) deleteAsk(c echo.Context) error {
	game, err := s.look(c)
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.DeletePage(game.Scene.Game))
}

func (s *server) gameDelete(c echo.Context) error {
	if err := s.Referee.Delete(c.Request().Context(), gameID(c)); err != nil {
		return err
	}
	return seeOther(c, "/")
}

func (s *server) exportJSON(c echo.Context) error {
	game, err := s.look(c)
	if err != nil {
		return err
	}
	file, err := s.Referee.Export(c.Request().Context(), game.Game.ID)
	if err != nil {
		return err
	}
	offerFile(c, game.Game.Setup.Name+".json")
	return c.JSONBlob(http.StatusOK, file)
}

func (s *server) gameImport(c echo.Context) error {
	file, err := readBody(c, rules.MaxExport)
	if err != nil {
		return err
	}
	game, err := s.Referee.Import(c.Request().Context(), file)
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
	game, err := s.Referee.Import(c.Request().Context(), file)
	if err != nil {
		return s.renderServer(c, err)
	}
	return seeOther(c, views.GamePath(game.ID))
}
