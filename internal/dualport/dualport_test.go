package dualport

import (
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
)

func listen(t *testing.T, config *tls.Config) net.Listener {
	t.Helper()
	inner, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	return Listen(inner, config)
}

func TestOnePortAnswersBothSchemesWhileAnotherClientStaysSilent(t *testing.T) {
	// It lends its certificate, and a client that trusts it.
	lender := httptest.NewTLSServer(nil)
	defer lender.Close()
	listener := listen(t, lender.TLS)
	server := &http.Server{Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = fmt.Fprint(w, r.Method, " encrypted: ", r.TLS != nil)
	})}
	go func() { _ = server.Serve(listener) }()
	defer func() { _ = server.Close() }()

	silent, err := net.Dial("tcp", listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = silent.Close() }()
	client := lender.Client()
	client.Timeout = firstByteTimeout / 2

	for scheme, want := range map[string]string{"http": "GET encrypted: false", "https": "GET encrypted: true"} {
		answer, err := client.Get(scheme + "://" + listener.Addr().String())
		if err != nil {
			t.Fatal(err)
		}
		body, err := io.ReadAll(answer.Body)
		if err = errors.Join(err, answer.Body.Close()); err != nil || string(body) != want {
			t.Errorf("%s: got %q (%v), want %q", scheme, body, err, want)
		}
	}
}

func TestClosingEndsAnAcceptAndMayBeRepeated(t *testing.T) {
	listener := listen(t, nil)
	ended := make(chan error)
	go func() {
		_, err := listener.Accept()
		ended <- err
	}()
	if err := errors.Join(listener.Close(), listener.Close()); err != nil {
		t.Error(err)
	}
	if err := <-ended; !errors.Is(err, net.ErrClosed) {
		t.Errorf("Accept ended with %v", err)
	}
}
