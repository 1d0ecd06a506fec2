package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"campref/rules"
	"campref/views/admin"
	"campref/views/layout"
)

func (s *server) alerts() layout.Alerts {
	return layout.Alerts{
		Damaged:       s.Backups.Damaged(),
		Recovered:     string(s.Backups.Recovery().Cause),
		RecoveredFrom: s.Backups.Recovery().BackupAt,
		SaveError:     s.Referee.SaveError(),
		BackupError:   s.Backups.Error(),
		HeldStep:      rules.Millis(s.Referee.Time().Held),
		RestoredTo:    s.Backups.RestoredTo(),
		Unreachable:   isLocal(s.Links.Base()),
		TakenPort:     s.Links.unnotedTakenPort(),
		MovedFrom:     s.Links.moved(),
		MovedTo:       s.Links.Base(),
	}
}

func (s *server) alertAnswer(c echo.Context) (err error) {
	ctx := c.Request().Context()
	switch answer := c.Param("answer"); answer {
	case "take-step", "refuse-step":
		shown := s.Referee.Time().Held
		if err = echo.QueryParamsBinder(c).Int64("step", &shown).BindError(); err != nil {
			return errNoPage
		}
		s.Referee.DecideTime(ctx, rules.Millis(shown), answer == "take-step")
	case "restored":
		err = s.Backups.AcknowledgeRestore(ctx)
	case "port":
		s.Links.portNoted.Store(true)
	case "moved":
		err = s.Referee.Links.Issued.Set(ctx, s.Links.Base())
	default:
		err = errNoPage
	}
	if err != nil {
		return err
	}
	return seeOther(c, s.returnPath(c))
}

func (s *server) serverShow(c echo.Context) error { return s.renderServer(c, nil) }

func (s *server) renderServer(c echo.Context, problem error) error {
	status := http.StatusOK
	if problem != nil {
		s.logFailure(c, problem)
		status = statusOf(problem)
	}
	return render(c, status, admin.ServerPage(admin.Server{
		Backups:        s.backupList(c),
		HasCertificate: s.Authority != nil,
		Alerts:         s.alerts(),
		Address:        s.Links.Base(),
		Addresses:      s.Links.offer(c.Request().Host),
		Fixed:          s.Links.Fixed != "",
		Data:           s.Data,
		Version:        s.Version,
		Problem:        problem,
	}))
}

func (s *server) addressChoose(c echo.Context) error {
	values, err := readForm(c)
	if err != nil {
		return err
	}
	if err := s.Links.choose(c.Request().Context(), s.Links.offer(c.Request().Host), values.Get("url")); err != nil {
		return s.renderServer(c, err)
	}
	return seeOther(c, "/server")
}
