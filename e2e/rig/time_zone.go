package rig

import (
	"fmt"
	"os"
	"runtime"
	"time"
)

// moveToNoon puts the tests, with their servers and browsers, in the time zone where it is now between 12:00 and 13:00.
// Neither midnight nor 4:00, when a camp's day changes, then comes in the middle of a test that has not asked for it.
func moveToNoon() error {
	if runtime.GOOS == "windows" {
		return nil // Its programs do not read TZ.
	}
	// These zones count westwards: Etc/GMT+1 is an hour behind UTC.
	zone, err := time.LoadLocation(fmt.Sprintf("Etc/GMT%+d", time.Now().UTC().Hour()-12))
	if err != nil {
		return err
	}
	time.Local = zone
	return os.Setenv("TZ", zone.String())
}
