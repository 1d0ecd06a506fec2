package referee

import (
	"context"

	"campref/rules"
	"campref/store"
)

// outcomeOf returns how a game ends if nothing more is written, since a clock runs out without a write.
func outcomeOf(state rules.State, now rules.Stamp) *store.Outcome {
	startsAt := state.PlayedAt().Value
	if state.Stage(now) != rules.Ready {
		startsAt = 0
	}
	if until := state.RunsUntil(); until < rules.Forever {
		now = max(now, until)
	}
	ranking := state.Ranking(now)
	outcome := &store.Outcome{Entered: ranking.Entered, StartsAt: startsAt}
	if scheduled, has := state.(rules.Scheduled); has {
		outcome.Times = scheduled.PlayTimes()
	}
	if state.Stage(now) != rules.Ended {
		return outcome
	}
	outcome.Winners, outcome.Final, outcome.Public = ranking.Winners(), ranking.Final, ranking.Public
	outcome.Ranks = make([]rules.Optional[int], len(ranking.Places))
	for _, place := range ranking.Places {
		if !place.Dropped && !place.Absent {
			outcome.Ranks[place.ID.Index()] = rules.Some(place.Rank)
		}
	}
	return outcome
}

// GamesWithOutcomes is Games, and reads the log of each game that was stored without its outcome, once. A game
// whose log cannot be read is listed without one.
func (r *Referee) GamesWithOutcomes(ctx context.Context) ([]Game, error) {
	games, err := r.store.Games(ctx)
	r.fillOutcomes(ctx, games)
	return games, err
}

func (r *Referee) fillOutcomes(ctx context.Context, games []Game) {
	for i, game := range games {
		if game.Outcome != nil {
			continue
		}
		if state, err := r.readState(ctx, game); err == nil {
			games[i].Outcome = outcomeOf(state, r.Now())
			_ = r.store.FillOutcome(ctx, game.ID, games[i].Outcome) // the next listing tries again
		}
	}
}

// readState folds a game's log without keeping the game in memory.
func (r *Referee) readState(ctx context.Context, game Game) (rules.State, error) {
	kind, err := rules.FindKind(r.kinds, game.Setup.Kind)
	if err != nil {
		return nil, err
	}
	log, err := r.store.Records(ctx, game.ID)
	if err != nil {
		return nil, err
	}
	gameLog, err := kind.Open(game.First, log)
	if err != nil {
		return nil, err
	}
	return gameLog.State(), nil
}
