package simulation_test

import (
	"bytes"
	"encoding/csv"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/PuerkitoBio/goquery"
	"github.com/xuri/excelize/v2"
)

// checkEveryResult holds the ceremony, and then reads the ranking from everything that shows it.
func (g *game) checkEveryResult() {
	want := g.trueRanking()
	check := func(where string, got, want []place) {
		if got = sortedPlaces(got); !slices.Equal(got, want) {
			g.fail(agreement, "%s has %v, and the result is %v", where, got, want)
		}
	}
	check("the ceremony", g.holdCeremony(), want)
	check("the board", g.placesOn("/board/"+g.id, ".ranking .place", ".rank", ".name"), want)
	check("the result sheet", g.placesOn(g.path()+"/print/result", ".result > ol > li", ".rank", "h2"), want)
	check("the debrief", g.placesOn(g.path()+"/debrief/chart", ".plots h2", ".rank", ".name"), want)
	check("the CSV file", placesInRows(g.rowsOfCSV()), want)
	check("the workbook", placesInRows(g.rowsOfWorkbook()), want)
	honoured := slices.DeleteFunc(want, func(p place) bool {
		return slices.ContainsFunc(g.bases, func(b *base) bool { return b.dropped && b.name == p.name })
	})
	check("the diplomas", g.placesOn(g.path()+"/print/diplomas", ".diploma", ".diploma-place b", "h2"), honoured)
}

func placeOf(rank, name *goquery.Selection) place {
	number, _ := strconv.Atoi(numberOnCard.FindString(rank.Text()))
	return place{number, wordsOf(name)}
}

func (g *game) placesOn(path, line, rank, name string) (places []place) {
	g.desk.open(path)
	for _, found := range g.desk.page.Find(line).EachIter() {
		places = append(places, placeOf(found.Find(rank), found.Find(name)))
	}
	return places
}

// holdCeremony returns the places as they are called. The last step is the podium.
func (g *game) holdCeremony() (called []place) {
	d := g.desk
	d.open(g.path() + "/results")
	d.press(action("ceremony"), nil)
	for d.has("%s", action("next")) {
		if d.press(action("next"), nil); d.has(".called") {
			called = append(called, placeOf(d.find(".called-place b"), d.find(".called .name")))
		}
	}
	for _, step := range d.find(".podium > li").EachIter() {
		for _, name := range step.Find("h2 .name").EachIter() {
			if shown := placeOf(step.Find(".tower b"), name); !slices.Contains(called, shown) {
				called = append(called, shown)
			}
		}
	}
	d.press(action("finish"), nil)
	return called
}

func (g *game) download(file string) []byte {
	return g.laptop.answer(request{
		Method: http.MethodGet, URL: "/api/games/" + g.id + "/" + file, Headers: map[string]string{"Authorization": "Bearer " + organiserKey},
	}).Body.Bytes()
}

func (g *game) rowsOfCSV() [][]string {
	rows, err := csv.NewReader(bytes.NewReader(g.download("export.csv"))).ReadAll()
	if err != nil {
		g.fail(agreement, "the CSV file cannot be read: %v", err)
	}
	return rows
}

func (g *game) rowsOfWorkbook() [][]string {
	workbook, err := excelize.OpenReader(bytes.NewReader(g.download("export.xlsx")))
	var rows [][]string
	if err == nil {
		rows, err = workbook.GetRows(workbook.GetSheetName(0))
	}
	if err != nil {
		g.fail(agreement, "the workbook cannot be read: %v", err)
	}
	return rows
}

func placesInRows(rows [][]string) (places []place) {
	for _, row := range rows[1:] {
		rank, _ := strconv.Atoi(row[0])
		places = append(places, place{rank, strings.TrimSpace(row[1])})
	}
	return places
}
