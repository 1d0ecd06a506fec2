package roster

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
)

// checkUnpackedSize refuses a workbook that would not fit in memory, before excelize opens it. It can trust
// the sizes that an archive declares, because archive/zip reads no further.
func checkUnpackedSize(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errDamaged
	}
	left := uint64(MaxUnpacked)
	var largest largestParts
	for _, file := range archive.File {
		if file.UncompressedSize64 > left {
			return errUnpacked
		}
		left -= file.UncompressedSize64
		largest.measure(file)
	}
	// excelize reads a row whole, with a copy of a shared text for each cell that has the text.
	if largest.row*largest.text > 2*MaxUnpacked {
		return errUnpacked
	}
	return nil
}

// largestParts holds the most values in any row of a workbook, and the most bytes in any shared string.
type largestParts struct{ row, text int64 }

// measure updates p from one file of the archive. It ignores invalid XML, which excelize reports later.
func (p *largestParts) measure(file *zip.File) {
	part, err := file.Open()
	if err != nil {
		return
	}
	defer part.Close()
	decoder := xml.NewDecoder(part)
	var values, textBegan int64
	for token, err := decoder.RawToken(); err == nil; token, err = decoder.RawToken() {
		switch element := token.(type) {
		case xml.StartElement:
			switch element.Name.Local {
			case "row":
				values = 0
			case "v":
				values++
				p.row = max(p.row, values)
			case "si":
				textBegan = decoder.InputOffset()
			}
		case xml.EndElement:
			if element.Name.Local == "si" {
				p.text = max(p.text, decoder.InputOffset()-textBegan)
			}
		}
	}
}

// byteBudget is how much more memory a workbook's cells may take. The size of the XML is no bound, because it omits
// blank rows and cells and stores a repeated string once.
type byteBudget int

// spend subtracts the size of one row, and reports whether the budget was enough.
func (b *byteBudget) spend(cells []string) bool {
	const emptyRow, emptyCell = 1, 16
	*b -= emptyRow
	for _, cell := range cells {
		*b -= byteBudget(emptyCell + len(cell))
	}
	return *b >= 0
}
