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

	"campref/internal/localca"
	"campref/store"
)

// tlsFlags turn HTTPS on. Plain HTTP is still answered on the same port.
type tlsFlags struct {
	HTTPS   bool   `help:"Serve HTTPS too, with a local certificate authority." env:"CAMPREF_HTTPS" name:"https"`
	TLSCert string `help:"Serve HTTPS too, with this certificate (PEM)."        env:"CAMPREF_TLS_CERT" placeholder:"FILE"`
	TLSKey  string `help:"The key of that certificate (PEM)."                   env:"CAMPREF_TLS_KEY"  placeholder:"FILE"`
}

// secure returns the TLS configuration, if there is one, and the authority for phones to install, if
// it is a local one. fixed is the address given with --url.
func (f tlsFlags) secure(ctx context.Context, data *store.Store, fixed string) (*tls.Config, *x509.Certificate, error) {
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
	if address, _ := url.Parse(fixed); fixed != "" {
		if named = []string{address.Hostname()}; !localca.Permits(named[0]) {
			return nil, nil, fmt.Errorf("--https signs only for private addresses and local names, not %s; "+
				"change --url, or give --tls-cert and --tls-key", named[0])
		}
	}
	authority, err := openAuthority(ctx, data)
	if err != nil {
		return nil, nil, fmt.Errorf("cannot set up the certificate authority (%w); check the data folder", err)
	}
	return &tls.Config{GetCertificate: func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
		if hello.ServerName != "" {
			return authority.Sign(hello.ServerName)
		}
		// A client that asks for an address names none. Behind a container's port it is the one in links.
		hosts := slices.Clone(named)
		if local := hello.Conn.LocalAddr().(*net.TCPAddr).IP.String(); localca.Permits(local) || hosts == nil {
			hosts = append(hosts, local)
		}
		return authority.Sign(hosts...)
	}}, authority.Certificate(), nil
}

// openAuthority keeps the authority in the database, so that phones still trust a server that was
// restored from a backup.
func openAuthority(ctx context.Context, data *store.Store) (*localca.Authority, error) {
	var saved localca.Saved
	err := data.ReadSetting(ctx, store.Authority, &saved)
	if err == nil && saved.Key == nil {
		if saved, err = localca.Create(); err == nil {
			err = data.WriteSetting(ctx, store.Authority, saved)
		}
	}
	if err != nil {
		return nil, err
	}
	return localca.Open(saved)
}
