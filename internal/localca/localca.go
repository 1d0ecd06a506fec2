// Package localca is a certificate authority for one camp. Its certificate is constrained to private
// addresses and local names, so that installing it on a phone lets nobody, even with its key, pose as a
// site on the internet. The package does no I/O: its user keeps the Saved form.
package localca

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"errors"
	"fmt"
	"net"
	"slices"
	"strings"
	"sync"
	"time"
)

var (
	localDomains    = []string{"localhost", "local", "lan", "internal", "home.arpa", "test"}
	privateNetworks = parseNetworks(
		"10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "169.254.0.0/16", "127.0.0.0/8", "fc00::/7", "fe80::/10", "::1/128")
)

// A Pi has no battery clock, so certificates must hold when the server's date is months behind.
// Apple accepts a server's certificate for 825 days at most.
const (
	backdating      = 30 * 24 * time.Hour
	leafLifetime    = 820 * 24 * time.Hour
	maxCachedLeaves = 64
)

// earliest replaces the date on a machine whose clock is unset, such as 1970.
var earliest = time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)

// Saved is an authority's certificate and key, both in DER.
type Saved struct {
	Certificate []byte `json:"certificate"`
	Key         []byte `json:"key"`
}

// Authority signs a certificate for each address at which the server is reached.
type Authority struct {
	certificate *x509.Certificate
	key         *ecdsa.PrivateKey

	mu     sync.Mutex
	leaves map[string]*tls.Certificate
}

// Create makes a new authority.
func Create() (Saved, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return Saved{}, err
	}
	template := &x509.Certificate{
		// The suffix tells two camps' authorities apart in a phone's settings.
		Subject:                     pkix.Name{CommonName: "campref " + rand.Text()[:4]},
		NotBefore:                   earliest.Add(-backdating),
		NotAfter:                    today().AddDate(20, 0, 0),
		IsCA:                        true,
		BasicConstraintsValid:       true,
		MaxPathLenZero:              true,
		KeyUsage:                    x509.KeyUsageCertSign,
		ExtKeyUsage:                 []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
		PermittedDNSDomainsCritical: true,
		PermittedDNSDomains:         localDomains,
		PermittedIPRanges:           privateNetworks,
	}
	var saved Saved
	if saved.Certificate, err = x509.CreateCertificate(rand.Reader, template, template, key.Public(), key); err != nil {
		return Saved{}, err
	}
	saved.Key, err = x509.MarshalECPrivateKey(key)
	return saved, err
}

// Open parses a saved authority.
func Open(saved Saved) (*Authority, error) {
	certificate, certificateErr := x509.ParseCertificate(saved.Certificate)
	key, keyErr := x509.ParseECPrivateKey(saved.Key)
	return &Authority{certificate: certificate, key: key, leaves: map[string]*tls.Certificate{}}, errors.Join(certificateErr, keyErr)
}

// Certificate returns what a phone installs.
func (a *Authority) Certificate() *x509.Certificate { return a.certificate }

// Permits reports whether an authority may sign for a name or address.
func Permits(host string) bool {
	if ip := net.ParseIP(host); ip != nil {
		return slices.ContainsFunc(privateNetworks, func(network *net.IPNet) bool { return network.Contains(ip) })
	}
	return slices.ContainsFunc(localDomains, func(domain string) bool {
		return strings.HasSuffix("."+strings.ToLower(host), "."+domain)
	})
}

// Sign returns a server's certificate for some names and addresses.
func (a *Authority) Sign(hosts ...string) (*tls.Certificate, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	name := strings.Join(hosts, " ")
	if leaf := a.leaves[name]; leaf != nil && today().Before(leaf.Leaf.NotAfter) {
		return leaf, nil
	}

	from := today().Add(-backdating)
	template := &x509.Certificate{
		Subject:     pkix.Name{Organization: []string{"campref"}},
		NotBefore:   from,
		NotAfter:    from.Add(leafLifetime),
		KeyUsage:    x509.KeyUsageDigitalSignature,
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
	}
	for _, host := range hosts {
		if !Permits(host) {
			return nil, fmt.Errorf("%s is neither a private address nor a local name", host)
		}
		if ip := net.ParseIP(host); ip != nil {
			template.IPAddresses = append(template.IPAddresses, ip)
		} else {
			template.DNSNames = append(template.DNSNames, host)
		}
	}
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, err
	}
	signed, err := x509.CreateCertificate(rand.Reader, template, a.certificate, key.Public(), a.key)
	if err != nil {
		return nil, err
	}
	if len(a.leaves) >= maxCachedLeaves {
		clear(a.leaves)
	}
	leaf := &tls.Certificate{Certificate: [][]byte{signed, a.certificate.Raw}, PrivateKey: key}
	if leaf.Leaf, err = x509.ParseCertificate(signed); err != nil {
		return nil, err
	}
	a.leaves[name] = leaf
	return leaf, nil
}

func today() time.Time {
	if now := time.Now(); now.After(earliest) {
		return now
	}
	return earliest
}

func parseNetworks(ranges ...string) []*net.IPNet {
	networks := make([]*net.IPNet, len(ranges))
	for i, text := range ranges {
		_, networks[i], _ = net.ParseCIDR(text) // they are constants
	}
	return networks
}
