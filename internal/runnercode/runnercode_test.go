package runnercode

import (
	"encoding/json"
	"errors"
	"testing"

	"golang.org/x/crypto/chacha20poly1305"
)

// code is five records that static/js/runner sealed under stationKey.
const (
	stationKey = "X0MMB0NC54P0XG4T"
	code       = "AQFukV2ntKgZ95GaDQZY7ZiD3mbIgKFyo6qIcyPDvv7PFXY76qo4gz35Vik0owQLtz2TFbZeIdHPhojN1po4eT0lyE5FQF39Jr-xRZAP7P09kzDlAegVV_qIpGG7DrH8OGNnFtOhXPGSuTF4i1Ai6Z1EIeEj-OIrpr4hL3O7AMFqX-G6-gxOr7vLtuE2fY1FjifSgC38DEVqdZTb3ACtO5x1oQnjNn4QHYzDYGSAtukiD0kpr6CCweBS5UDqmbJiCSoobrj4Mfu4G3UVdJ7YErlXcku8wWaMzjxpzTLqf86NwHLxcsAhi5s0hnECYWTPR6hsrhtR5zaPinqz_rEclO0-L-dickSA2w77LoNUVJQ-Lg"
)

func read(text, stationKey string) (Contents, error) {
	sealed, err := Parse(text)
	if err != nil {
		return Contents{}, err
	}
	return sealed.Open(KeyOf(stationKey))
}

func TestACodeOpensOnlyWithItsStationsKey(t *testing.T) {
	contents, err := read(code, stationKey)
	const void = `{"at":1798200363855,"id":"undo_az0djrkgv8liac-0","record":"yfpb8j465o40nl-0","type":"void"}`
	if err != nil || contents.Game != "bv8cnfz2" || len(contents.Records) != 5 || string(contents.Records[3]) != void {
		t.Errorf("it holds %s of game %q: %v", contents.Records, contents.Game, err)
	}
	if _, err := read(code, "5490TTE5BSN4AQP1"); !errors.Is(err, ErrAltered) {
		t.Errorf("with another key: %v", err)
	}
}

func TestACodeCutAnywhereIsRefusedAsCutShort(t *testing.T) {
	for length := range len(code) {
		if _, err := read(code[:length], stationKey); !errors.Is(err, ErrCutShort) {
			t.Errorf("cut to %d characters: %v", length, err)
		}
	}
}

func TestACodeWithAnyCharacterChangedOrAddedIsRefusedAsAltered(t *testing.T) {
	for i := range len(code) {
		for _, other := range "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_=%\n" {
			for _, text := range []string{code[:i] + string(other) + code[i+1:], code + string(other)} {
				if _, err := read(text, stationKey); text != code && !errors.Is(err, ErrAltered) {
					t.Fatalf("with %q at %d: %v", other, i, err)
				}
			}
		}
	}
}

func TestACodeOfALaterVersionIsRefusedAsSuch(t *testing.T) {
	header := []byte{3, 0, 12, 0, 0, 0, 0, 0, 3 ^ 12}
	if _, err := Parse(encoding.EncodeToString(header)); !errors.Is(err, ErrVersion) {
		t.Error(err)
	}
}

func FuzzCode(f *testing.F) {
	f.Add(code[1:])
	f.Add(code)
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := read(text, stationKey); (err == nil) != (text == code) {
			t.Errorf("%q: %v", text, err)
		}
	})
}

// FuzzUnpack tries what the holder of a station's key could seal.
func FuzzUnpack(f *testing.F) {
	sealed, _ := Parse(code)
	cipher, _ := chacha20poly1305.New(KeyOf(stationKey).Secret)
	packed, err := cipher.Open(nil, sealed.nonce, sealed.box, sealed.header)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(packed)
	f.Fuzz(func(t *testing.T, data []byte) {
		contents, err := unpack(data)
		if err != nil {
			return
		}
		for _, record := range contents.Records {
			if err := json.Unmarshal(record, new(map[string]json.RawMessage)); err != nil {
				t.Errorf("%q is no record: %v", record, err)
			}
		}
		if _, err := unpack(data[:len(data)-1]); err == nil {
			t.Error("it also unpacks without its last byte")
		}
	})
}
