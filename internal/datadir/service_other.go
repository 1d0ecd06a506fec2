//go:build !linux

package datadir

// Service returns the folder of the Debian package's service, which only Linux has.
func Service() string { return "" }

func actAsService(string) error { return nil }
