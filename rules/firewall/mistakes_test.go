package firewall_test

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"campref/rules/firewall"
)

// The mistakes*_test.go files simulate games in which the referees make mistakes, and then do only what the
// pages tell them. The children's play, the leaders and the organiser each have a file.

var simulatedGames = flag.Int("games", 600, "how many games the simulation of mistakes plays")

// The mistakes and answers that the games must cover.
const (
	hitForgotten     = "forgotten hit"
	cardForgotten    = "forgotten card"
	mistypedCard     = "mistyped card"
	wrongVerdict     = "wrong verdict left on the phone"
	playAfterWhistle = "play after the whistle"
	plainEntry       = "forgotten play entered plainly after the end"
	differenceLeft   = "differing count left to the desk"
	lateEnd          = "late End"
	mistypedEnd      = "mistyped End"
	endMovedBack     = "end moved back to the counts"
	gamePaused       = "pause"
	lateResume       = "late Resume"
	extraWentOn      = "extra time, play went on"
	extraStopped     = "extra time, play had stopped"
	extraAfterFinal  = "extra time after final"
	penaltyInPlay    = "penalty in play"
	penaltyAfterEnd  = "penalty after the end"
	deadPhone        = "dead phone"
	rulingFromCards  = "ruling from the cards"
	backAfterFinal   = "base back in range after final"
	answerBetween    = "time given as between two entries"
	answerAbout      = "time given as about"
	answerUnknown    = "time not known"
	timeRanks        = "game in which a time decides a rank"
)

var requiredCases = []string{
	hitForgotten, cardForgotten, mistypedCard, wrongVerdict, playAfterWhistle, plainEntry, lateEnd, mistypedEnd,
	endMovedBack, gamePaused, lateResume, extraWentOn, extraStopped, extraAfterFinal, penaltyInPlay, penaltyAfterEnd,
	deadPhone, rulingFromCards, backAfterFinal, answerBetween, answerAbout, answerUnknown, timeRanks, differenceLeft,
	firewall.AfterEnd, firewall.CountMismatch, firewall.VerdictMismatch, firewall.DuplicateCard,
	firewall.ClockStopped, firewall.CloseCall, firewall.TimeDecides, firewall.RulingOverrides, firewall.ChangedAfterFinal,
}

func TestGamesWithMistakesEndAsFinalWithTheTrueRanking(t *testing.T) {
	seen, played := map[string]int{}, 0
	for seed := range uint64(*simulatedGames) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			played++
			g := newSimulation(t, seed, seen)
			defer func() {
				if t.Failed() {
					t.Log("\n" + strings.Join(g.trace, "\n"))
				}
			}()
			g.run()
		})
	}
	for _, what := range slices.Sorted(maps.Keys(seen)) {
		t.Logf("%6d %s", seen[what], what)
	}
	for _, what := range requiredCases {
		if seen[what] == 0 && played == *simulatedGames {
			t.Errorf("never happened in %d games: %s", played, what)
		}
	}
}
