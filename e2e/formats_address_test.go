package e2e

import (
	"testing"

	"campref/e2e/rig"
)

// Before format 3 a page cannot hand its records over, so they come in a file.
func TestAKeyThatAnEarlierReleaseHeardAtAnotherAddressIsNotSaidToBeAllSaved(t *testing.T) {
	t.Parallel()
	inFormats(t, 1, 2, func(t *testing.T, f keptFormat) {
		server := f.serve()
		page := openStationPage(t, f.link(server, f.Delivered.Link))
		page.WaitVisible("#link[data-elsewhere]")
		page.Tap("#banner-elsewhere")
		page.Tap(`[data-option="load"]`)
		page.Upload("#records-file", f.path("records.json"))
		rig.Eventually(t, func() error { return f.check(server, f.Delivered) })
	})
}
