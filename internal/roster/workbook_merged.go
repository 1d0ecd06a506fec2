package roster

import (
	"bytes"
	"encoding/xml"
	"path"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

// mergedRanges lists a sheet's merged cells, such as "B3:B6". GetMergeCells would build every cell up to the last
// that the sheet mentions, which a small file can make millions.
func mergedRanges(book *excelize.File, name string) []string {
	var links struct {
		Links []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:",attr"`
		} `xml:"Relationship"`
	}
	var content struct {
		Merged []struct {
			Range string `xml:"ref,attr"`
		} `xml:"mergeCells>mergeCell"`
	}
	readPart(book, "xl/_rels/workbook.xml.rels", "Relationship", &links)
	for _, sheet := range book.WorkBook.Sheets.Sheet {
		for _, link := range links.Links {
			if sheet.Name == name && sheet.ID == link.ID {
				readPart(book, path.Join("xl", strings.TrimPrefix(link.Target, "/xl/")), "mergeCell", &content)
			}
		}
	}
	var ranges []string
	for _, merged := range content.Merged {
		ranges = append(ranges, merged.Range)
	}
	return ranges
}

// readPart leaves a part that is missing or damaged unread. The sheet is then read as a CSV of it would be.
// A part without the wanted element is not parsed, which for the largest sheet would take seconds.
func readPart(book *excelize.File, name, wanted string, into any) {
	part, _ := book.Pkg.Load(name)
	if content, _ := part.([]byte); bytes.Contains(content, []byte(wanted)) {
		_ = xml.Unmarshal(content, into)
	}
}

// markMerged tells each row in which columns it shares a cell with the row above.
func markMerged(rows []row, ranges []string, left *byteBudget) error {
	for _, merged := range ranges {
		from, to, _ := strings.Cut(merged, ":")
		column, first, errFrom := excelize.CellNameToCoordinates(from)
		_, last, errTo := excelize.CellNameToCoordinates(to)
		if errFrom != nil || errTo != nil {
			continue
		}
		i, _ := slices.BinarySearchFunc(rows, first+1, func(r row, number int) int { return r.number - number })
		for ; i < len(rows) && rows[i].number <= last; i++ {
			if rows[i].merged = append(rows[i].merged, column-1); !left.spend([]string{""}) {
				return errUnpacked
			}
		}
	}
	return nil
}
