package localca

import (
	"crypto/rand"
	"crypto/x509"
	"errors"
	"net"
	"testing"
	"time"
)

var (
	privateHosts = []string{"192.168.4.1", "10.0.0.7", "172.31.255.1", "127.0.0.1", "fd00::1", "camp.local", "Camp.LAN", "localhost"}
	publicHosts  = []string{"example.com", "local.example.com", "notlocal", "203.0.113.7", "172.32.0.1", "2001:db8::1"}
)

func newAuthority(t *testing.T) *Authority {
	t.Helper()
	saved, err := Create()
	if err != nil {
		t.Fatal(err)
	}
	authority, err := Open(saved)
	if err != nil {
		t.Fatal(err)
	}
	return authority
}

func verify(authority *Authority, leaf *x509.Certificate, host string, at time.Time) error {
	roots := x509.NewCertPool()
	roots.AddCert(authority.Certificate())
	_, err := leaf.Verify(x509.VerifyOptions{Roots: roots, DNSName: host, CurrentTime: at})
	return err
}

func TestALeafForAPrivateHostHoldsThoughTheServersDateIsAYearBehind(t *testing.T) {
	authority := newAuthority(t)
	for _, host := range privateHosts {
		signed, err := authority.Sign(host)
		if err != nil {
			t.Fatalf("%s: %v", host, err)
		}
		for _, at := range []time.Time{today(), today().AddDate(1, 0, 0)} {
			if err := verify(authority, signed.Leaf, host, at); err != nil {
				t.Errorf("%s on %v: %v", host, at, err)
			}
		}
		if lifetime := signed.Leaf.NotAfter.Sub(signed.Leaf.NotBefore); lifetime > 825*24*time.Hour {
			t.Errorf("%s: an iPhone refuses a lifetime of %v", host, lifetime)
		}
	}
}

func TestTheAuthorityRefusesToSignForAPublicHost(t *testing.T) {
	authority := newAuthority(t)
	for _, host := range publicHosts {
		if _, err := authority.Sign("camp.local", host); err == nil {
			t.Errorf("it signed for %s", host)
		}
	}
}

func TestALeafForgedWithTheAuthoritysKeyForAPublicHostIsRejected(t *testing.T) {
	authority := newAuthority(t)
	for _, host := range publicHosts {
		template := &x509.Certificate{NotBefore: today().Add(-time.Hour), NotAfter: today().Add(time.Hour)}
		if ip := net.ParseIP(host); ip != nil {
			template.IPAddresses = []net.IP{ip}
		} else {
			template.DNSNames = []string{host}
		}
		signed, err := x509.CreateCertificate(rand.Reader, template, authority.certificate, authority.key.Public(), authority.key)
		if err != nil {
			t.Fatal(err)
		}
		forged, err := x509.ParseCertificate(signed)
		if err != nil {
			t.Fatal(err)
		}
		err = verify(authority, forged, host, today())
		if invalid, _ := errors.AsType[x509.CertificateInvalidError](err); invalid.Reason != x509.CANotAuthorizedForThisName {
			t.Errorf("%s: got %v, want a breach of the name constraints", host, err)
		}
	}
}

func TestADamagedAuthorityDoesNotOpen(t *testing.T) {
	saved, err := Create()
	if err != nil {
		t.Fatal(err)
	}
	for _, damaged := range []Saved{{saved.Certificate[:50], saved.Key}, {saved.Certificate, nil}} {
		if _, err := Open(damaged); err == nil {
			t.Error("it opened")
		}
	}
}
