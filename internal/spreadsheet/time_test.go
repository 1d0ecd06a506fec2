package spreadsheet_test

import (
	"bytes"
	"math"
	"strconv"
	"testing"

	"github.com/xuri/excelize/v2"

	"campref/internal/spreadsheet"
	"campref/rules"
)

func TestTimeIsNeverTakenForHoursOrForAFormula(t *testing.T) {
	for time, want := range map[string]struct {
		csv, shown string
		seconds    float64 // 0 for text
	}{
		"25:10":      {"0:25:10", "0:25:10", 1510},
		"7:05.04":    {"0:07:05,04", "0:07:05.04", 425.04},
		"25:02:09":   {"25:02:09", "25:02:09", 90129},
		"0:05–25:10": {"0:00:05–0:25:10", "0:00:05–0:25:10", 0},
		"≈25:10":     {"≈0:25:10", "≈0:25:10", 0},
		"+0:30":      {"'+0:00:30", "+0:00:30", 0},
		"−0:30":      {"'−0:00:30", "−0:00:30", 0},
		"10:00+1:30": {"0:10:00+0:01:30", "0:10:00+0:01:30", 0},
	} {
		table := spreadsheet.Table{Title: "T", Headings: []string{"At"}, Rows: [][]rules.Cell{{rules.TimeCell(time)}}}
		if file, err := spreadsheet.CSV(table, ';'); err != nil || string(file) != "\ufeffAt\r\n"+want.csv+"\r\n" {
			t.Errorf("%s gives %q and %v, want %s", time, file, err, want.csv)
		}
		file, err := spreadsheet.XLSX([]spreadsheet.Table{table})
		if err != nil {
			t.Fatal(err)
		}
		book, err := excelize.OpenReader(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		shown, _ := book.GetCellValue("T", "A2")
		raw, _ := book.GetCellValue("T", "A2", excelize.Options{RawCellValue: true})
		days, _ := strconv.ParseFloat(raw, 64)
		if shown != want.shown || math.Abs(days*86400-want.seconds) > 1e-6 {
			t.Errorf("%s is stored as %s and shown as %s, want %+v", time, raw, shown, want)
		}
	}
}
