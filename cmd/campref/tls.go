package main

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"net/url"
	"slices"
	"sync/atomic"

	"campref/internal/localca"
	"campref/referee"
	"campref/store"
)

// tlsFlags turn HTTPS on. Plain HTTP is still answered on the same port.
type tlsFlags struct {
	HTTPS   bool   `help:"Serve HTTPS too, with a local certificate authority." env:"CAMPREF_HTTPS" name:"https"`
	TLSCert string `help:"Serve HTTPS too, with this certificate (PEM)."        env:"CAMPREF_TLS_CERT" placeholder:"FILE"`
	TLSKey  string `help:"The key of that certificate (PEM)."                   env:"CAMPREF_TLS_KEY"  placeholder:"FILE"`
}

// tlsConfig returns the TLS configuration, or nil for plain HTTP. With --https it also returns a function that
// gives the authority's certificate. fixedURL is the value of --url.
func (f tlsFlags) tlsConfig(
	ctx context.Context, data *store.Store, ref *referee.Referee, fixedURL string,
) (*tls.Config, func() *x509.Certificate, error) {
	switch {
	case (f.TLSCert == "") != (f.TLSKey == ""):
		return nil, nil, errors.New("a certificate needs its key; give both --tls-cert and --tls-key")
	case f.TLSCert != "":
		own, err := tls.LoadX509KeyPair(f.TLSCert, f.TLSKey)
		if err != nil {
			return nil, nil, fmt.Errorf("cannot load the certificate (%w); check --tls-cert and --tls-key", err)
		}
		return &tls.Config{Certificates: []tls.Certificate{own}}, nil, nil
	case !f.HTTPS:
		return nil, nil, nil
	}

	var named []string
	if address, _ := url.Parse(fixedURL); fixedURL != "" {
		if named = []string{address.Hostname()}; !localca.Permits(named[0]) {
			return nil, nil, fmt.Errorf("--https signs only for private addresses and local names, not %s; "+
				"change --url, or give --tls-cert and --tls-key", named[0])
		}
	}
	stored := &storedAuthority{data: data}
	if err := stored.load(ctx); err != nil {
		return nil, nil, fmt.Errorf("cannot set up the certificate authority (%w); check the data folder", err)
	}
	ref.OnRestore(stored.load)
	return &tls.Config{GetCertificate: func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
		authority := stored.current.Load()
		if hello.ServerName != "" {
			return authority.Sign(hello.ServerName)
		}
		// A client that connects by IP address sends no server name. In a container the local address is not the one that
		// the client used, so the host of --url is included too.
		hosts := slices.Clone(named)
		if local := hello.Conn.LocalAddr().(*net.TCPAddr).IP.String(); localca.Permits(local) || hosts == nil {
			hosts = append(hosts, local)
		}
		return authority.Sign(hosts...)
	}}, func() *x509.Certificate { return stored.current.Load().Certificate() }, nil
}

// storedAuthority keeps the authority in the database, so that phones still trust a server that was
// restored from a backup.
type storedAuthority struct {
	data    *store.Store
	saved   localca.Saved
	current atomic.Pointer[localca.Authority]
}

// load reads the authority from the database. If there is none, it stores the one in use, which phones may have
// installed, or else a new one.
func (a *storedAuthority) load(ctx context.Context) error {
	var saved localca.Saved
	err := a.data.ReadSetting(ctx, store.Authority, &saved)
	if err == nil && saved.Key == nil {
		if saved = a.saved; saved.Key == nil {
			saved, err = localca.Create()
		}
		if err == nil {
			err = a.data.WriteSetting(ctx, store.Authority, saved)
		}
	}
	if err != nil {
		return err
	}
	authority, err := localca.Open(saved)
	if err == nil {
		a.saved = saved
		a.current.Store(authority)
	}
	return err
}
