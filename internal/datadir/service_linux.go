package datadir

import (
	"errors"
	"fmt"
	"os"
	"syscall"
)

// ServiceDir returns the folder of the Debian package's service, or "" if this machine has none.
func ServiceDir() string {
	if _, err := os.Stat(serviceFolder); err != nil {
		return ""
	}
	return serviceFolder
}

// serviceFolder is also named in packaging/debian.
var serviceFolder = "/var/lib/campref"

// actAsService permanently switches root to the service's user, if dir is the service's folder. The service could
// not open files that root created there.
func actAsService(dir string) error {
	given, errGiven := os.Stat(dir)
	service, errService := os.Stat(serviceFolder)
	if isService := errGiven == nil && errService == nil && os.SameFile(given, service); !isService || os.Geteuid() != 0 {
		return nil
	}
	owner := service.Sys().(*syscall.Stat_t)
	if err := errors.Join(syscall.Setgroups(nil), syscall.Setgid(int(owner.Gid)), syscall.Setuid(int(owner.Uid))); err != nil {
		return fmt.Errorf("cannot act as the owner of %s: %w", dir, err)
	}
	return nil
}
