package evenings

import (
	"fmt"
	"slices"

	"campref/rules"
	"campref/rules/breach/evening"
)

// CheckExported refuses a table of an exported evening that the evening does not plan, or that the file has earlier.
func CheckExported(table rules.Exported, host *evening.State, earlier []rules.Exported) error {
	plans := host.TablePlans()
	if err := rules.CheckRange("table", table.Table, 1, len(plans)); err != nil {
		return err
	}
	planned := plans[table.Table-1].Setup
	switch {
	case slices.ContainsFunc(earlier, func(other rules.Exported) bool { return other.Table == table.Table }):
		return fmt.Errorf("table %d is there twice", table.Table)
	case table.Setup.Kind != planned.Kind || len(table.Setup.Teams) != len(planned.Teams):
		return fmt.Errorf("table %d needs a game of %s for %d players", table.Table, planned.Kind, len(planned.Teams))
	}
	return nil
}
