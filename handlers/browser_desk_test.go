package handlers_test

import (
	"fmt"
	"slices"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

// This file has the steps and the readings that the organiser's pages and the scoreboard share.

func openAsOrganiser(t *testing.T, server *rig.Server, path string) *browser {
	t.Helper()
	return openBrowser(t, fixture.DeskClient(t, server), path)
}

func openDesk(g *fixture.GameServer) *browser {
	g.T.Helper()
	return openAsOrganiser(g.T, g.Server, "/games/"+g.Game.ID)
}

func openBoard(g *fixture.GameServer) *browser {
	g.T.Helper()
	return openBrowser(g.T, g.Server.Public(), "/board")
}

// GoTo opens a tab of the game's desk, such as "prepare".
func (b *browser) GoTo(tab string) {
	b.t.Helper()
	b.Tap(fmt.Sprintf("[data-tab=%q]", tab))
}

// Do taps a button or link by the name of its action, such as "start".
func (b *browser) Do(action string) {
	b.t.Helper()
	b.Tap(fmt.Sprintf("[data-action=%q]", action))
}

// DoFor taps an action in the menu of a station, such as "base-2".
func (b *browser) DoFor(station, action string) {
	b.t.Helper()
	b.Tap(fmt.Sprintf("[data-station=%q] summary", station))
	b.Tap(fmt.Sprintf("[data-station=%q] [data-action=%q]", station, action))
}

func (b *browser) Fill(field, text string) {
	b.t.Helper()
	b.Type(fmt.Sprintf("form [name=%q]", field), text)
}

// Answer taps one of the buttons of a form that is a single question.
func (b *browser) Answer(value string) {
	b.t.Helper()
	b.Tap(fmt.Sprintf(".answer[value=%q]", value))
}

// Save sends the open form, which must lead back to the desk.
func (b *browser) Save() {
	b.t.Helper()
	b.Tap("#save, #create")
	b.Expect(".desk")
}

// Confirm agrees to the effect that the page shows, which must lead back to the desk.
func (b *browser) Confirm() {
	b.t.Helper()
	b.Tap("#confirm")
	b.Expect(".desk")
}

// SaveAndConfirm is Save for a form that changes the result, and so asks first.
func (b *browser) SaveAndConfirm() {
	b.t.Helper()
	b.Tap("#save")
	b.Confirm()
}

func (b *browser) End() {
	b.t.Helper()
	b.Do("end")
	b.Save()
}

// DeclareWithoutCounts declares the result final although closing counts are missing.
func (b *browser) DeclareWithoutCounts() {
	b.t.Helper()
	b.Do("settle")
	b.Tap("[name=without]")
	b.Save()
}

// ExpectEffect checks the standings of a review, as lines such as "Foxes: 2 → 1".
func (b *browser) ExpectEffect(want ...string) {
	b.t.Helper()
	var lines []string
	for _, after := range b.shown("#effect .after li").EachIter() {
		before := b.page.Find(fmt.Sprintf("#effect .before [data-moves=%q] .rank", after.AttrOr("data-moves", "")))
		lines = append(lines, fmt.Sprintf("%s: %s → %s", textOf(after.Find(".name")), textOf(before), textOf(after.Find(".rank"))))
	}
	expect.Equal(b.t, "the effect", lines, want)
}

// ExpectRanking checks the desk's or the scoreboard's lines of rank, team and unrevealed count, such as "1 Foxes 3".
func (b *browser) ExpectRanking(want ...string) {
	b.t.Helper()
	b.expectLines(".teams > li, .ranking > li", ".count", want)
}

// ExpectTotals checks a camp's table, as lines such as "1 Owls 5.5".
func (b *browser) ExpectTotals(want ...string) {
	b.t.Helper()
	b.expectLines(".camp-table tbody tr", ".total", want)
}

// SaveCells types into an activity's cells, given as a name and a text each, and presses Save.
func (b *browser) SaveCells(activity string, namesAndTexts ...string) {
	b.t.Helper()
	for pair := range slices.Chunk(namesAndTexts, 2) {
		b.Type(pages.Cell(pair[0], activity), pair[1])
	}
	b.Tap("#save-cells, #save")
}

func (b *browser) expectLines(selector, figure string, want []string) {
	b.t.Helper()
	var lines []string
	for _, line := range b.shown(selector).EachIter() {
		part := func(selector string) string { return textOf(line.Find(selector).First()) }
		lines = append(lines, part(".rank")+" "+part(".name")+" "+part(figure))
	}
	expect.Equal(b.t, "the standings at "+b.at.Path, lines, want)
}

func (b *browser) ExpectStage(stage string) {
	b.t.Helper()
	b.Expect(fmt.Sprintf(".tag[data-stage=%q]", stage))
}
