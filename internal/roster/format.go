package roster

import (
	"bytes"
	"net/http"
	"strings"
)

var errForeign = invalid("this is not a list of teams; save the list as XLSX or CSV").Because("roster.foreign")

func isZip(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// rejectUnsupported names the formats that people are likely to try, and that cannot be read.
func rejectUnsupported(data []byte) error {
	start := string(data[:min(len(data), 128)])
	kind := http.DetectContentType(data)
	switch {
	case strings.HasPrefix(start, "\xd0\xcf\x11\xe0"):
		return invalid("this is an old Excel file (.xls), or one with a password; save it as XLSX or CSV, without a password").
			Because("roster.xls")
	case isZip(data) && bytes.Contains(data, []byte("META-INF/manifest.xml")), isZip(data) && strings.Contains(start, "opendocument"):
		return invalid("this is an OpenDocument file (.ods); save it as XLSX or CSV").Because("roster.ods")
	case strings.HasPrefix(start, `{\rtf`), kind == "application/pdf", strings.HasPrefix(kind, "text/xml"),
		strings.HasPrefix(kind, "text/html") && bytes.Contains(bytes.ToLower(data), []byte("</td>")):
		return errForeign
	}
	return nil
}
