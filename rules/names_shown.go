package rules

// ShowsNames is the State of a game in which the organiser can let the public see the children's names.
type ShowsNames interface {
	// HideNames returns an organiser's record, without an id, that hides the names, and whether they are shown now.
	HideNames() (hide Draft, shown bool)
}
