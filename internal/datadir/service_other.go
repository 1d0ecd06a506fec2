//go:build !linux

package datadir

// ServiceDir returns the folder of the Debian package's service, which only Linux has.
func ServiceDir() string { return "" }

func actAsService(string) error { return nil }
