package handlers

import (
	"crypto/sha256"
	"fmt"
	"net/http"

	"github.com/labstack/echo/v4"

	"campref/static"
	"campref/views/phone"
)

func (s *server) certificateGuide(c echo.Context) error {
	if s.Authority == nil {
		return errNoPage
	}
	authority := s.Authority()
	return render(c, http.StatusOK, phone.CertificatePage(phone.Certificate{
		Name:        authority.Subject.CommonName,
		Fingerprint: fmt.Sprintf("% X", sha256.Sum256(authority.Raw)),
		Address:     s.Links.Base(),
	}))
}

// certificateFile serves the certificate inline. Safari does not offer to install a certificate that comes as an
// attachment.
func (s *server) certificateFile(c echo.Context) error {
	if s.Authority == nil {
		return errNoPage
	}
	return c.Blob(http.StatusOK, "application/x-x509-ca-cert", s.Authority().Raw)
}

func (s *server) certificateCode(c echo.Context) error {
	if s.Authority == nil {
		return errNoPage
	}
	return sendQR(c, s.Links.Certificate())
}

// serviceWorker has a fixed address at the root, so that it covers every page and can be replaced.
func serviceWorker(c echo.Context) error {
	script, err := static.Read("js/worker/worker.js")
	if err != nil {
		return err
	}
	return c.Blob(http.StatusOK, contentTypes[".js"], script)
}
