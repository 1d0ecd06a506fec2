package network

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// ownCertificate writes a self-signed certificate for the rig's host, and its key.
func ownCertificate(t *testing.T) (certificate *x509.Certificate, certificateFile, keyFile string) {
	t.Helper()
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		t.Fatal(err)
	}
	template := &x509.Certificate{DNSNames: []string{rig.Host}, NotAfter: time.Now().Add(time.Hour)}
	signed, signErr := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	certificate, parseErr := x509.ParseCertificate(signed)
	secret, keyErr := x509.MarshalPKCS8PrivateKey(key)
	if err := errors.Join(signErr, parseErr, keyErr); err != nil {
		t.Fatal(err)
	}
	return certificate, fixture.WriteFile(t, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: signed})),
		fixture.WriteFile(t, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: secret}))
}

func TestTheLocalAuthorityVouchesForTheServersNameAndItsAddress(t *testing.T) {
	t.Parallel()
	server := rig.Start(t, rig.Flags("--https"))
	for _, host := range []string{rig.Host, "127.0.0.1"} {
		if err := fixture.Handshake(server, fixture.Authority(t, server), host); err != nil {
			t.Errorf("%s: %v", host, err)
		}
	}
}

func TestAGivenCertificateIsServedAndNoAuthorityIsOffered(t *testing.T) {
	t.Parallel()
	certificate, certificateFile, keyFile := ownCertificate(t)
	server := rig.Start(t, rig.Flags("--tls-cert", certificateFile, "--tls-key", keyFile))
	if err := fixture.Handshake(server, certificate, rig.Host); err != nil {
		t.Error(err)
	}
	server.Public().Get("/certificate").Expect(http.StatusNotFound)
}

func TestACertificateThatCannotServeIsRefusedWithItsRemedy(t *testing.T) {
	t.Parallel()
	_, certificate, key := ownCertificate(t)
	_, _, otherKey := ownCertificate(t)
	for _, refusal := range []struct {
		flags []string
		want  string
	}{
		{[]string{"--tls-cert", certificate}, "give both --tls-cert and --tls-key"},
		{[]string{"--tls-key", key}, "give both --tls-cert and --tls-key"},
		{[]string{"--tls-cert", filepath.Join(t.TempDir(), "missing.pem"), "--tls-key", key}, "missing.pem"},
		{[]string{"--tls-cert", key, "--tls-key", certificate}, "check --tls-cert and --tls-key"},
		{[]string{"--tls-cert", certificate, "--tls-key", otherKey}, "does not match"},
		{[]string{"--https", "--url", "https://camp.example"}, "not camp.example"},
	} {
		serve := []string{"serve", "--addr", rig.FreeAddr(t), "--no-open", "--data", t.TempDir()}
		outcome := rig.Run(t, append(serve, refusal.flags...)...)
		if outcome.ExitCode == 0 || !strings.Contains(outcome.Stderr, refusal.want) {
			t.Errorf("%q ends with %d and %q, want a refusal with %q", refusal.flags, outcome.ExitCode, outcome.Stderr, refusal.want)
		}
	}
}
