package rig

import (
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"testing"
	"time"
)

// StartBehindProxy runs campref behind a reverse proxy, which its URL and its --url name. The proxy does
// as nginx does with a plain proxy_pass: it puts the server's address in Host, and passes no Upgrade on.
func StartBehindProxy(t testing.TB) *Server {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	must(t, err)
	server := Start(t, func(s *Server) { s.URL = "http://" + named(listener.Addr().String()) })
	proxy := &http.Server{ReadHeaderTimeout: time.Minute, Handler: &httputil.ReverseProxy{
		Rewrite: func(request *httputil.ProxyRequest) {
			request.SetURL(&url.URL{Scheme: "http", Host: server.Addr})
			request.Out.Header.Del("Upgrade")
			request.Out.Header.Set("Connection", "close")
		},
		ErrorLog: log.New(io.Discard, "", 0),
	}}
	go proxy.Serve(listener) //nolint:errcheck // it ends by being closed
	t.Cleanup(func() { _ = proxy.Close() })
	return server
}
