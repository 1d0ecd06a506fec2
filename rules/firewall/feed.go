package firewall

import (
	"slices"

	"campref/rules"
)

const feedLength = 6

// FeedItem is an attempt as those who stood by saw and heard it.
type FeedItem struct {
	Clock  rules.Millis                 `json:"clock"`
	Team   rules.TeamID                 `json:"team"`
	By     rules.Optional[rules.TeamID] `json:"by"`
	Colour Colour                       `json:"colour"`
	Number int                          `json:"number"`
	Hit    bool                         `json:"hit"`
}

// feed lists the latest attempts of a tally, newest first.
func (s *State) feed(tally *Tally) []FeedItem {
	feed := []FeedItem{}
	for _, play := range slices.Backward(tally.Play) {
		if !play.IsAttempt() || play.IsPenalty() {
			continue
		}
		base := tally.Team(play.Team.Value)
		place := base.Place(play.Card.Value)
		if place < 0 {
			continue
		}
		card := base.Row[place]
		feed = append(feed, FeedItem{
			Clock:  s.Clock.At(play.At),
			Team:   play.Team.Value,
			By:     play.By,
			Colour: card.Colour,
			Number: play.Number.Or(card.Number), // a reveal has none, but has turned the card
			Hit:    play.Hit.Value,
		})
		if len(feed) == feedLength {
			break
		}
	}
	return feed
}
