package camp

import (
	"context"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/camp"
	"campref/rules/gamelog"
	"campref/views"
	"campref/views/desk"
)

// The answers to a tie for first place, besides the number of the team that won a play-off.
const tieShared, tieByWins = "share", "wins"

// wallForms are the forms that decide what the children see.
func (p pages) wallForms() views.Forms {
	return views.Forms{
		"assembly": views.AboutGame(p.assemblyForm),
		"names":    views.AboutAny(p.namesForm),
		"unfreeze": views.AboutGame(p.unfreezeForm),
		"end":      views.AboutAny(p.endForm),
		"final":    views.AboutAny(p.endForm),
	}
}

// endForm ends the camp and declares its ranks. After the end it declares them anew. With the subject "ceremony"
// it may be on the projector, so it keeps the ranks folded away and leads back to the ceremony.
func (p pages) endForm(ctx context.Context, subject string) views.Form {
	title, onStage := t(ctx, "camp.end"), subject == "ceremony"
	if p.Stage() == rules.Ended {
		title = t(ctx, "ending.declare")
	}
	form := views.Form{
		Title: title, Button: title, Next: views.TabResults.Path(p.ID), ReviewsAtOnce: p.state.Table.TiedForFirst() == nil,
		Fields: p.endFields, Values: url.Values{"tie": {p.tieAnswerInForce()}},
		Records: func(values url.Values) ([]rules.Draft, error) {
			tiebreak, reason, err := p.readTiebreak(ctx, values.Get("tie"))
			return p.state.Declare(tiebreak, reason), err
		},
		Review: views.ReviewWith(newPages, func(_, will pages) views.Review {
			ranks := will.ranksToDeclare()
			if onStage {
				ranks = foldedRanks(ranks)
			}
			return views.Review{Needed: true, Content: ranks, Confirm: desk.Text(title), Outcome: fmt.Sprint(will.Ranking().Ranks())}
		}),
	}
	if onStage {
		form.Next, form.Back = p.Path()+"/stage/ceremony", p.Path()+"/stage/ceremony"
	}
	return form
}

// tieAnswerInForce is the answer that the organiser has already given about this same tie, or blank.
func (p pages) tieAnswerInForce() string {
	tiebreak := p.state.TiebreakInForce()
	switch wins, _, _ := p.state.Table.ByWins(); {
	case tiebreak == nil:
		return ""
	case maps.Equal(tiebreak, wins):
		return tieByWins
	default:
		return strconv.Itoa(int(p.state.Table.Teams[0].ID))
	}
}

func (p pages) readTiebreak(ctx context.Context, answer string) (_ game.Tiebreak, reason string, _ error) {
	tied := p.state.Table.TiedForFirst()
	wins, _, winsDecide := p.state.Table.ByWins()
	winner, _ := p.FindTeam(answer)
	switch {
	case tied == nil || answer == tieShared:
		return nil, t(ctx, "ending.tie.share"), nil
	case answer == tieByWins && winsDecide:
		return wins, t(ctx, "ending.tie.wins"), nil
	case slices.ContainsFunc(tied, func(team game.Standing) bool { return team.ID == winner }):
		return game.Tiebreak{winner: 1}, t(ctx, "ending.tie.playoff"), nil
	default:
		return nil, "", rules.Errorf(rules.Invalid, "the tie for first place is not settled").Because("tie")
	}
}

func idsOf(teams []game.Standing) (ids []rules.TeamID) {
	for _, team := range teams {
		ids = append(ids, team.ID)
	}
	return ids
}

func (p pages) unfreezeForm(ctx context.Context) views.Form {
	form := views.Action(t(ctx, "desk.do.unfreeze"), rules.Draft{Type: gamelog.TypeUnfreeze})
	form.Fields = func(url.Values) templ.Component { return unfreezeQuestion() }
	return form
}

// awaitedLeader is a leader whose phone may hold scores that would count.
type awaitedLeader struct {
	views.Station
	// Since is when the phone last had nothing to send, or 0 if that is not known.
	Since rules.Stamp
}

// awaitedLeaders goes by every phone that a leader has used, since a spare one can hold scores too. An imported camp
// knows of no phones, so there a leader's own records show that they have one.
func (p pages) awaitedLeaders() (leaders []awaitedLeader) {
	wrote := map[rules.Station]bool{}
	for _, entry := range p.state.Stored {
		wrote[entry.Sender] = true
	}
	for _, station := range p.Stations {
		since, awaited := rules.Forever, false
		if len(station.Devices) == 0 && wrote[station.Station] && p.Stage() != rules.Ended {
			since, awaited = 0, true
		}
		for _, device := range station.Devices {
			if upToDate := device.InContact && device.Waiting == 0 && !device.Elsewhere; !upToDate && device.Reported < p.state.End {
				since, awaited = min(since, device.Reported), true
			}
		}
		if awaited {
			leaders = append(leaders, awaitedLeader{station, since})
		}
	}
	return leaders
}

// unenteredGames lists the camp's games whose present results the table lacks, the oldest first.
func (p pages) unenteredGames() (games []game.ListedGame) {
	if p.CampOverview == nil {
		return nil
	}
	for _, played := range slices.Backward(p.CampOverview.Games) {
		if played.Entered == nil || played.Changed() {
			games = append(games, played)
		}
	}
	return games
}

// openNotices counts what the desk still asks about, and declaring the ranks does not answer.
func (p pages) openNotices() int {
	twins, _ := p.state.SplitNewContests(p.Calendar)
	count := len(twins)
	for _, notice := range p.state.Problems(p.Now) {
		if notice.Code != game.ChangedAfterFinal {
			count++
		}
	}
	return count
}
