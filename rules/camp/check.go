package camp

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"campref/rules"
	"campref/rules/gamelog"
)

const (
	// maxRank bounds the ranks of a placing and the list of prizes. The bound leaves room for teams from other camps.
	maxRank    = 1000
	maxPlayoff = 1_000_000
)

// check refuses the values that no record may have. The kit has checked the changes of the teams.
func (l *campLog) check(entry *Entry) error {
	if gamelog.ChangesTeams(l.Subject(entry)) {
		return nil
	}
	err := cmp.Or(
		l.checkTeam(entry),
		l.checkChild(entry),
		l.checkRanks(entry),
		checkDay(entry),
		rules.CheckRange("leader", entry.Leader.Or(1), 1, l.leaderCount()),
		rules.CheckChoice("scoring", entry.Scoring.Or(AsGiven), []Scoring{AsGiven, HighestWins, LowestWins}),
		rules.CheckChoice("unit", entry.Unit.Or(Number), []Unit{Number, Seconds}),
		rules.CheckChoice("results", entry.Results.Or(Sum), []Results{Sum, Single, Best, Parts}),
		rules.CheckRange("prizes", len(entry.Prizes), 0, maxRank),
		rules.CheckRange("gameRanks", len(entry.GameRanks), 0, maxTeams),
		rules.CheckRange("game", len(entry.Game.Value), 0, gamelog.MaxText),
		rules.CheckRange("playoff", entry.Playoff.Value, -maxPlayoff, maxPlayoff),
		gamelog.CheckText("reason", entry.Reason),
	)
	switch {
	case err != nil:
		return err
	case utf8.RuneCountInString(entry.Note.Value) > gamelog.MaxText:
		return rules.Errorf(rules.Invalid, `"note" may have at most %d characters`, gamelog.MaxText).Because("note.long", "High", gamelog.MaxText)
	case (entry.Game.Set || entry.GameRanks != nil) && entry.byLeader():
		return rules.Errorf(rules.Forbidden, `only the organiser may give "game" or "gameRanks"`)
	case entry.Counted.Set && entry.Sender != rules.Organiser:
		return rules.Errorf(rules.Forbidden, `only the organiser may give "counted"`)
	case entry.Round.Set:
		_, err = l.findActivity(entry.Round.Value, entry.Sender)
		return err
	case entry.Name.Set:
		return l.checkName(entry)
	default:
		return l.checkPlay(entry)
	}
}

// checkPlay judges a record that names an activity, or a fix by what it makes of such a record.
func (l *campLog) checkPlay(entry *Entry) error {
	subject, fields := l.Subject(entry), entry.Fields
	if entry.Type == gamelog.TypeVoid || entry.FieldsOf == gamelog.TypeVoid || !subject.Activity.Set {
		return nil
	}
	if entry.Type == gamelog.TypeFix {
		changes := entry.Fields
		changes.outdate(l.Corrected(entry.Root))
		fields = l.Corrected(entry.Root).Fields
		rules.UpdateFields(&fields, &changes)
	}
	activity, err := l.findActivity(fields.Activity.Value, entry.Sender)
	if err != nil || subject.Type == TypePlacing {
		return err
	}
	if entry.Activity.Set || entry.Child.Set {
		err = checkEntrant(subject.Type, fields, activity)
	}
	switch {
	case err != nil || subject.Type != TypeScore:
		return err
	case fields.Unfinished.Value && (entry.Value.Set || fields.Adjustment.Value):
		return rules.Errorf(rules.Invalid, `an "unfinished" score has no "value", and is no "adjustment"`)
	case !fields.Unfinished.Value && !fields.Value.Set:
		return rules.Errorf(rules.Invalid, `the field "value" is missing`)
	}
	return nil
}

// findActivity returns an activity with its corrections applied. Every leader may know of the activities, whoever made them.
func (l *campLog) findActivity(id rules.RecordID, sender rules.Station) (*Entry, error) {
	if named, err := l.Find(id, rules.Organiser); err == nil && named.Type == TypeActivity {
		return l.Corrected(named.Position), nil
	}
	_, err := l.Find(id, sender)
	return nil, cmp.Or[error](err, rules.Errorf(rules.Invalid, "record %q is not an activity", id))
}

// checkEntrant lets a depart name no child, since a whole team or everyone can set off at once.
func checkEntrant(kind rules.Type, fields Fields, activity *Entry) error {
	switch hasChild := fields.Child.Value > 0; {
	case hasChild && !activity.PerChild.Value:
		return rules.Errorf(rules.Invalid, `this activity is for teams, so the field "child" does not belong here`).Because("score.forTeams")
	case hasChild && !fields.Team.Set:
		return rules.Errorf(rules.Invalid, `"child" needs a "team"`)
	case !hasChild && activity.PerChild.Value && kind != TypeDepart:
		return rules.Errorf(rules.Invalid, `this activity is for each child, so it needs a "child"`).Because("score.forChildren")
	}
	return nil
}

func (l *campLog) checkName(entry *Entry) (err error) {
	switch subject := l.Subject(entry); subject.Type {
	case TypeActivity:
		_, err = rules.CleanName(entry.Name.Value, "activity")
	case TypeAddLeader, TypeRenameLeader:
		names := l.leaders()
		if number := subject.Leader.Or(l.addedLeaders[subject.ID]); number == 0 {
			names = append(names, entry.Name.Value)
		} else {
			names[number-1] = entry.Name.Value
		}
		_, err = cleanLeaders(rules.Setup{}, names)
	}
	return err
}

// checkTeam lets a record name a team that the camp lacks, if the record says what the team was called.
func (l *campLog) checkTeam(entry *Entry) error {
	teams := len(l.Setup().Teams)
	if entry.AddedAs.Set && !entry.Team.Set {
		return rules.Errorf(rules.Invalid, `"addedAs" needs a "team"`)
	}
	if entry.AddedAs.Value != "" {
		if _, err := rules.CleanName(entry.AddedAs.Value, "team"); err != nil {
			return err
		}
		teams = maxTeams
	}
	return rules.CheckRange("team", entry.Team.Or(1), 1, rules.TeamID(teams))
}

// checkChild is checkTeam for a child. A fix takes the child away with 0.
func (l *campLog) checkChild(entry *Entry) error {
	lowest, highest := gamelog.ChildID(1), gamelog.ChildID(l.ChildCount())
	if entry.Type == gamelog.TypeFix {
		lowest = 0
	}
	if entry.ChildAddedAs.Value != "" {
		if _, err := rules.CleanName(entry.ChildAddedAs.Value, "member"); err != nil {
			return err
		}
		highest += rules.MaxMembers
	}
	switch {
	case entry.Child.Set:
		return rules.CheckRange("child", entry.Child.Value, lowest, highest)
	case entry.ChildAddedAs.Set:
		return rules.Errorf(rules.Invalid, `"childAddedAs" needs a "child"`)
	}
	return nil
}

// checkRanks lets a leader give fewer ranks than there are teams, because their phone may not know of a new team.
func (l *campLog) checkRanks(entry *Entry) error {
	if entry.Ranks == nil && entry.AddedTeams != nil {
		return rules.Errorf(rules.Invalid, `"addedTeams" needs "ranks"`)
	}
	teams := len(l.Setup().Teams)
	if len(entry.AddedTeams) > 0 {
		teams = min(maxTeams, len(l.FirstSetup().Teams)+len(entry.AddedTeams))
	}
	for _, name := range entry.AddedTeams {
		if _, err := rules.CleanName(name, "team"); err != nil {
			return err
		}
	}
	outOfRange := func(rank rules.Optional[int]) bool {
		return rank.Or(1) < 1 || rank.Value > maxRank || !rank.Set && entry.Type == TypeFinal
	}
	fits := len(entry.Ranks) == teams || len(entry.Ranks) < teams && entry.byLeader() && len(entry.AddedTeams) == 0
	if entry.Ranks != nil && (!fits || slices.ContainsFunc(entry.Ranks, outOfRange)) {
		return rules.Errorf(rules.Invalid, `"ranks" needs a rank from 1 to %d, or null, for each of the %d teams`, maxRank, teams).
			Because("range.rank", "Low", 1, "High", maxRank)
	}
	return nil
}

// checkDay lets a fix take the day away with "".
func checkDay(entry *Entry) error {
	day := entry.Day.Value
	if !entry.Day.Set || day.IsValid() || day == "" && entry.Type == gamelog.TypeFix {
		return nil
	}
	return rules.Errorf(rules.Invalid, `"day" needs a date such as "2027-07-14", not %s`, rules.Quote(string(day)))
}
