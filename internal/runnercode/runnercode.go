// Package runnercode reads the sealed codes in which a runner carries a station's records to the server.
// docs/api.md describes the format, and static/js/runner writes it.
package runnercode

import (
	"crypto/hkdf"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"

	"golang.org/x/crypto/chacha20poly1305"

	"campref/rules"
)

const (
	// version is the latest. It only adds a form of value, so a code of version 1 is read in the same way.
	version   = 2
	maxLength = 1000
	keyIDSize = 5
	// The header is the version, the length, the key's id and a check byte, in every version.
	headerSize   = 1 + 2 + keyIDSize + 1
	headerLength = headerSize / 3 * 4
)

var encoding = base64.RawURLEncoding.Strict()

// The reasons for which a code is refused.
var (
	ErrCutShort = rules.Errorf(rules.CutShort, "the code is cut short; scan it again")
	ErrAltered  = rules.Errorf(rules.Altered, "the code is not as the station made it")
	ErrVersion  = rules.Errorf(rules.UnknownVersion, "the code is from a later release of campref")
	ErrKey      = rules.Errorf(rules.ReplacedKey, "the code is sealed under a key that was replaced, or that is another server's")
)

// Key is what a station seals its codes with.
type Key struct {
	// ID is the start of the SHA-256 digest of the station's key. A code carries the ID unencrypted.
	ID     []byte `json:"id"`
	Secret []byte `json:"secret"`
}

// KeyOf derives the sealing key from a station's key.
func KeyOf(stationKey string) Key {
	digest := sha256.Sum256([]byte(stationKey))
	// hkdf.Key fails only for a length that HKDF cannot give.
	secret, _ := hkdf.Key(sha256.New, []byte(stationKey), nil, "campref runner 1", chacha20poly1305.KeySize)
	return Key{ID: digest[:keyIDSize], Secret: secret}
}

// Sealed is a code that is whole, and has not been opened.
type Sealed struct{ header, nonce, box []byte }

// Parse reads the fragment of a code's link.
func Parse(text string) (Sealed, error) {
	if len(text) < headerLength {
		return Sealed{}, ErrCutShort
	}
	header, err := encoding.DecodeString(text[:headerLength])
	if err != nil || len(header) != headerSize || xor(header) != 0 {
		return Sealed{}, ErrAltered
	}
	length := int(binary.BigEndian.Uint16(header[1:]))
	switch {
	case header[0] < 1 || header[0] > version:
		return Sealed{}, ErrVersion
	case length > maxLength || len(text) > length:
		return Sealed{}, ErrAltered
	case len(text) < length:
		return Sealed{}, ErrCutShort
	}
	body, err := encoding.DecodeString(text[headerLength:])
	if err != nil || len(body) < chacha20poly1305.NonceSize {
		return Sealed{}, ErrAltered
	}
	return Sealed{header: header, nonce: body[:chacha20poly1305.NonceSize], box: body[chacha20poly1305.NonceSize:]}, nil
}

func xor(bytes []byte) (sum byte) {
	for _, b := range bytes {
		sum ^= b
	}
	return sum
}

// KeyID is the ID of the Key that the code claims to be sealed with.
func (s Sealed) KeyID() []byte { return s.header[3 : 3+keyIDSize] }

// Open checks the seal and unpacks the sealed records.
func (s Sealed) Open(key Key) (Contents, error) {
	cipher, err := chacha20poly1305.New(key.Secret)
	if err != nil {
		return Contents{}, err
	}
	packed, err := cipher.Open(nil, s.nonce, s.box, s.header)
	if err != nil {
		return Contents{}, ErrAltered
	}
	return unpack(packed)
}
