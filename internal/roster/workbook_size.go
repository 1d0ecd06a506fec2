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
	// excelize reads a row whole, with a copy of a shared text for each cell that has it.
	if largest.row*largest.text > 2*MaxUnpacked {
		return errUnpacked
	}
	return nil
}

// extremes are the most values in one row of a workbook, and the most bytes in one of its shared texts.
type largestParts struct{ row, text int64 }

// measure stops where a part is not XML. Whether that matters is for excelize to say.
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

// allowance is how many more bytes a workbook's cells may take. The size of its XML does not bound them:
// that leaves out blank rows and cells, and holds a text once for all the cells that have it.
type byteBudget int

// covers takes one row off the allowance, and reports whether there was enough.
func (b *byteBudget) spend(cells []string) bool {
	const emptyRow, emptyCell = 1, 16
	*b -= emptyRow
	for _, cell := range cells {
		*b -= byteBudget(emptyCell + len(cell))
	}
	return *b >= 0
}
