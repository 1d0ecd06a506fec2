package rig

import "net/http"

// Result is what became of one record.
type Result struct {
	ID, Status string
	Hit        bool
	Paid       int
	Error      Problem
}

// Standings are a game's state and its teams in rank order.
type Standings struct {
	State               string
	Clock               int64
	Frozen, Provisional bool
	Teams               []Standing
}

// Standing is one team's line, with the fields of both games.
type Standing struct {
	Team
	Rank                 int
	Unrevealed, Revealed int
	OutAt, OutClock      *int64
	Organisation         string
	Money                int
	Out                  bool
}

// Notice is something that the organiser should check.
type Notice struct {
	Code    string
	Records []string
}

// Send posts records as one batch and returns a result for each, refusals included.
func (c *Client) Send(game Game, records ...Fields) []Result {
	c.t.Helper()
	var body struct{ Results []Result }
	c.Post(game.Path("records"), Fields{"records": records}).Expect(http.StatusOK).Decode(&body)
	if len(body.Results) != len(records) {
		c.t.Fatalf("%d records got the results %+v", len(records), body.Results)
	}
	return body.Results
}

// Store is Send that fails unless every record is stored.
func (c *Client) Store(game Game, records ...Fields) []Result {
	c.t.Helper()
	results := c.Send(game, records...)
	for i, result := range results {
		if result.Status != "stored" {
			c.t.Fatalf("%v was not stored: %+v", records[i], result)
		}
	}
	return results
}

// Standings fetches the standings as this key sees them.
func (c *Client) Standings(game Game) Standings {
	c.t.Helper()
	return fetch[Standings](c, game.Path("standings"))
}

// View fetches all that this key may see. To read it into a type, use Get and Decode.
func (c *Client) View(game Game) Fields {
	c.t.Helper()
	return fetch[Fields](c, game.Path("view"))
}

// Notices fetches the organiser's notices.
func (c *Client) Notices(game Game) []Notice {
	c.t.Helper()
	return fetch[struct{ Notices []Notice }](c, game.Path("notices")).Notices
}

// Now fetches camp time.
func (c *Client) Now() int64 {
	c.t.Helper()
	return fetch[struct{ Now int64 }](c, "/api/time").Now
}

func fetch[Body any](c *Client, path string) Body {
	c.t.Helper()
	var body Body
	c.Get(path).Expect(http.StatusOK).Decode(&body)
	return body
}
