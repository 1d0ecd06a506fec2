package main

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"time"
)

// serveHTTP serves requests until ctx ends, and then gives those under way two seconds to finish.
func serveHTTP(ctx context.Context, listener net.Listener, log *slog.Logger, handler http.Handler) error {
	server := &http.Server{
		Handler: handler,
		// The timeouts close the connections of stalled clients. Handlers extend them for uploads and downloads.
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      time.Minute,
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    16 << 10,
		// Phones that lack the certificate would fill the console with failed handshakes.
		ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelDebug),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
	defer cancel()
	if server.Shutdown(ctx) != nil {
		return server.Close()
	}
	return nil
}
