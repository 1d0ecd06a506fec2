package firewall

import "campref/rules"

// PublicSetup implements rules.Freezable.
func (s *State) PublicSetup(now rules.Stamp) rules.Setup {
	setup := s.Setup()
	if !s.Ranking(now).Public {
		setup.Dropped = s.DroppedAtFreeze(s.frozenSince)
	}
	return setup
}
