package layout

import (
	"context"

	"campref/rules"
	"campref/views"
)

// Alerts are what the organiser should know about the server itself.
type Alerts struct {
	// Damaged is set when the database in use is damaged.
	Damaged bool
	// Recovered is "lost" or "damaged" if the database was replaced at a start for that reason.
	Recovered string
	// RecoveredFrom is the time of the backup that replaced it, or zero if none was sound.
	RecoveredFrom rules.Stamp
	// SaveError says why the server cannot save.
	SaveError   error
	BackupError error
	// HeldStep is a step of camp time that waits for the organiser's word.
	HeldStep rules.Millis
	// RestoredTo is the time of the last record in a backup that was restored.
	RestoredTo rules.Stamp
	// MovedFrom is the address in the stations' QR codes, if the server is now at MovedTo instead.
	MovedFrom, MovedTo string
	// TakenPort is the server's own port, if another program has it and the server is at MovedTo meanwhile.
	TakenPort uint16
	// NotProjected is the desk's own game, if projectors follow another game.
	NotProjected rules.GameID
	// Next is the game that this game's stations have moved on to.
	Next rules.GameID
	// Unreachable is set when links carry an address that only this machine can open.
	Unreachable bool
}

func recoveryText(ctx context.Context, alerts Alerts) string {
	cause := t(ctx, "alert.recovered."+alerts.Recovered)
	if alerts.RecoveredFrom == 0 {
		return cause + " " + t(ctx, "alert.recovered.empty")
	}
	return cause + " " + t(ctx, "alert.recovered.backup", "Time", views.Moment(ctx, alerts.RecoveredFrom))
}
