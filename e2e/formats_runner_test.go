package e2e

import (
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func TestARunnersCodeOfVersion1DeliversUntilItsKeyIsReplaced(t *testing.T) {
	t.Parallel()
	f := keptFormat{t: t, dir: filepath.Join("testdata", "formats", "1")}
	f.decode("expected.json", &f)
	f.decode("links.json", &f.links)
	server := f.serve()
	_, code, _ := strings.Cut(strings.TrimSpace(string(dataRead(t, f.path("../runner-1/link.txt")))), "#")
	deliver := func(code string) rig.Answer { return server.Public().Post("/api/runner", rig.Fields{"code": code}) }

	expect.Refused(t, deliver(code[:100]), http.StatusBadRequest, "cut_short")
	expect.Refused(t, deliver(code[:100]+strings.ToUpper(code[100:])), http.StatusBadRequest, "altered")
	for range 2 {
		expect.SameJSON(t, deliver(code).Expect(http.StatusOK).Body, `{"station":"base-1","name":"Base: Lišky","records":5}`)
		dataMust(t, f.check(server, f.Delivered))
	}

	_, organiserKey, _ := strings.Cut(f.links["organiser"], "#")
	fixture.CookieClient(t, server, organiserKey).Post("/games/bv8cnfz2/stations/base-1/replace", nil)
	expect.Refused(t, deliver(code), http.StatusBadRequest, "replaced_key")
}
