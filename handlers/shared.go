package handlers

import (
	"cmp"
	"net/http"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"campref/views"
	"campref/views/desk"
)

// sharedLink returns the path and fragment at which one device plays every station of a game. It carries their
// keys and not the organiser's, because the device goes from hand to hand. It can be printed: a later release
// redirects the path, and a browser keeps the fragment.
func (s *server) sharedLink(c echo.Context, game views.Game) (string, error) {
	pages := s.kindPages(game)
	_, address, shellErr := s.shellOf(languageOf(c), game.Kind.Name, pages.SharedRole)
	keys, err := s.Referee.Keys(c.Request().Context(), game.Game)
	if err = cmp.Or(shellErr, err); err != nil {
		return "", err
	}
	secrets := make([]string, len(keys))
	for i, key := range keys {
		secrets[i] = key.Secret
	}
	pass := url.Values{"key": secrets[:1], "shared": {strings.Join(secrets, ",")}}
	return address + "#" + pass.Encode(), nil
}

func (s *server) sharedShow(c echo.Context, game views.Game) error {
	link, err := s.sharedLink(c, game)
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, desk.SharedPage(game.Info, link))
}

func (s *server) sharedImage(c echo.Context, game views.Game) error {
	link, err := s.sharedLink(c, game)
	if err != nil {
		return err
	}
	return sendQR(c, s.Links.Base()+link)
}

func (s *server) fileDownload(c echo.Context) error {
	pages, err := s.pagesOf(c.Param("kind"))
	if err != nil {
		return err
	}
	content, exists := pages.Files[c.Param("file")]
	if !exists {
		return errNoPage
	}
	offerFile(c, c.Param("file"))
	return c.JSONBlob(http.StatusOK, content)
}
