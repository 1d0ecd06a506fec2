package simulation_test

import (
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/PuerkitoBio/goquery"
)

// promise is what a check holds campref to.
type promise string

const (
	trueResult  promise = "a final result is the field's true ranking"
	previews    promise = "what a preview shows is what then happens"
	frozenBoard promise = "a frozen board shows only standings that really stood"
	agreement   promise = "board, ceremony, diplomas, result sheet, spreadsheets and debrief agree"
	allSaved    promise = `whenever a phone says "All saved", each of its taps counts or stands in a notice`
	followsPlay promise = "a leader's phone shows the station that play calls for"
	trueWinner  promise = "a camp's contest pays its true prizes, or has a notice"
	screens     promise = "the screens let people do what they have to"
)

func attribute(name string) func(int, *goquery.Selection) string {
	return func(_ int, element *goquery.Selection) string { return element.AttrOr(name, "") }
}

func (g *game) checkResult() {
	v := g.view()
	if !v.Final {
		g.fail(screens, "the result is declared, but is not final: %v", v.Notices)
	}
	if !slices.Equal(v.ranking(), g.trueRanking()) {
		g.fail(trueResult, "the final result is %v, and on the field it is %v", v.ranking(), g.trueRanking())
	}
	for _, team := range v.Teams {
		if b := g.bases[team.ID-1]; !b.dropped && team.Unrevealed != b.cards(isUnrevealed) {
			g.fail(trueResult, "the %s end with %d cards, and on the field with %d", b.name, team.Unrevealed, b.cards(isUnrevealed))
		}
	}
}

// checkPreview takes the preview that a form showed, which is empty if it showed none.
func (g *game) checkPreview(preview *goquery.Selection, before, after view) {
	ranks := func(v view) (ranks [5]int) {
		for _, team := range v.Teams {
			ranks[team.ID-1] = team.Rank
		}
		return ranks
	}
	if preview.Length() == 0 {
		if before.Clock.State != "ready" && ranks(before) != ranks(after) {
			g.fail(previews, "the ranks went from %v to %v with no preview", before.ranking(), after.ranking())
		}
		return
	}
	for _, team := range after.Teams {
		line := preview.Find(`.after [data-moves="` + strconv.Itoa(team.ID) + `"]`)
		rank, figure := wordsOf(line.Find(".rank")), line.AttrOr("data-value", "")
		if figure != "?" && (rank != strconv.Itoa(team.Rank) || figure != "" && figure != strconv.Itoa(team.Unrevealed)) {
			g.fail(previews, "the %s were to have rank %s with %s, and have rank %d with %d", team.Name, rank, figure, team.Rank, team.Unrevealed)
		}
	}
	wasOver, isOver := before.Clock.State == "ended", after.Clock.State == "ended"
	if says := func(effect string) bool { return preview.Find("[data-effect="+effect+"]").Length() > 0 }; says("ends") != (isOver && !wasOver) || says("reopens") != (wasOver && !isOver) {
		g.fail(previews, "the game went from %s to %s after the preview %q", before.Clock.State, after.Clock.State, wordsOf(preview))
	}
	lines := func(list string) []string {
		return preview.Find(`[data-effect="effect.` + list + `"] li`).Map(func(_ int, line *goquery.Selection) string { return wordsOf(line) })
	}
	for _, line := range lines("counted") {
		if line != "…" && slices.Contains(lines("uncounted"), line) {
			g.fail(previews, "%q is both to count and no longer to count", line)
		}
	}
}

// rowState is how many cards a row has, and how many of them have been hit.
type rowState struct{ cards, hit int }

// rowHistory is what a frozen board is compared with.
type rowHistory struct {
	states []rowState
	// slipped is set once the records may lack something, or have it late.
	slipped bool
	// falseRecords counts the slips by which the records have something that did not happen.
	falseRecords int
	// hadFalseRecords stays set when those are mended.
	hadFalseRecords bool
	ruled           bool
}

func (b *base) noteState() {
	b.states = append(b.states, rowState{len(b.row), b.cards(func(c *card) bool { return c.faceUp || c.hitAt != 0 })})
}

func (h *rowHistory) addFalseRecord() {
	h.slipped, h.hadFalseRecords = true, true
	h.falseRecords++
}

// freeze is how the field stood when the board was frozen.
type freeze struct {
	// states has each row's states up to then. It lacks a row whose records were false by that time, because a
	// freeze hides later corrections.
	states map[*base][]rowState
}

type publicStandings struct {
	Frozen bool
	Teams  []struct{ ID, Unrevealed, Revealed int }
}

func (g *game) publicStandings() (standings publicStandings) {
	answer := g.laptop.answer(request{Method: http.MethodGet, URL: "/api/games/" + g.id + "/standings"})
	if err := json.Unmarshal(answer.Body.Bytes(), &standings); err != nil {
		g.fail(screens, "the board cannot be read: %v", err)
	}
	return standings
}

func (g *game) noticeFreeze() {
	if !g.publicStandings().Frozen {
		g.freeze = nil
	} else if g.freeze == nil {
		g.tell("The board is frozen")
		g.freeze = &freeze{states: map[*base][]rowState{}}
		for _, b := range g.bases {
			if !b.hadFalseRecords && !b.paper.isWrong && !b.paper.misread {
				g.freeze.states[b] = slices.Clone(b.states)
			}
		}
	}
}

func (g *game) checkFrozenBoard() {
	if g.noticeFreeze(); g.freeze == nil {
		return
	}
	for _, team := range g.publicStandings().Teams {
		b := g.bases[team.ID-1]
		states, known := g.freeze.states[b]
		if !known || b.ruled || b.paper.isWrong || b.paper.misread {
			continue
		}
		shown, most := rowState{team.Unrevealed + team.Revealed, team.Revealed}, states[len(states)-1]
		if shown.cards > most.cards || shown.hit > most.hit || !b.slipped && !slices.Contains(states, shown) {
			g.fail(frozenBoard, "the board has %+v for the %s, who until the freeze had %+v", shown, b.name, states)
		}
	}
}

func (g *game) checkSavedTaps() {
	v := g.view()
	for _, p := range g.phones {
		if p.off || !strings.Contains(p.text("#link"), "All saved") {
			continue
		}
		for _, tap := range p.taps {
			if why := v.whyLost(tap.id, g.dismissed); why != "" {
				g.fail(allSaved, "%s says \"All saved\", but its record %+v %s", p.name, v.record(tap.id), why)
			}
		}
	}
}

// whyLost is "" for a tap that counts, stands in a notice, or was taken back by someone.
func (v view) whyLost(id string, dismissed map[string]bool) string {
	r := v.record(id)
	inNotice := dismissed[id] || slices.ContainsFunc(v.Notices, func(n notice) bool { return slices.Contains(n.Records, r.ID) })
	from := r.At
	if r.Earliest != 0 {
		from = min(from, r.Earliest)
	}
	switch {
	case r.ID == "":
		return id + " is not on the server"
	case r.Void || inNotice || !slices.Contains([]string{"sale", "card", "guess", "reveal", "score"}, r.Type):
		return ""
	case v.record(r.Card).Void:
		return "is at a card that was removed, and no notice says so"
	case r.Type == "score" && (v.record(r.Activity).ID == "" || v.record(r.Activity).Void):
		return "is in an activity that is gone, and no notice says so"
	}
	for _, end := range v.Clock.Ends {
		if end.At < from && (end.ReopenedAt == 0 || r.At < end.ReopenedAt) {
			return "came after the end, and no notice says so"
		}
	}
	return ""
}
