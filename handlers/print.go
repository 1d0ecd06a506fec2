package handlers

import (
	"cmp"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"campref/referee/evenings"
	"campref/rules"
	"campref/views"
	"campref/views/printouts"
)

func printOf(c echo.Context, game views.Game) views.Print {
	printout := views.Print{
		Game: game, Paper: views.Papers[0], Options: c.QueryParams(),
	}
	if paper := c.QueryParam("paper"); slices.Contains(views.Papers, paper) {
		printout.Paper = paper
	}
	return printout
}

// kitOf is printOf with what the camp or the series has already.
func (s *server) kitOf(c echo.Context, game views.Game) (views.Print, error) {
	ctx, printout := c.Request().Context(), printOf(c, game)
	played, errPlayed := s.Played(ctx, game.Snapshot)
	withCodes, errCodes := s.WithCodes(ctx, game.Snapshot)
	printout.Stock = views.Stock{Played: played, WithCodes: withCodes}
	return printout, cmp.Or(errPlayed, errCodes)
}

func (s *server) kitShow(c echo.Context, game views.Game) error {
	printout, err := s.kitOf(c, game)
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, printouts.KitPage(printout, s.open(game), s.alerts(), nil))
}

// sheetShow takes the Wi-Fi network only from a posted form, which keeps its password out of addresses.
func (s *server) sheetShow(c echo.Context, game views.Game) error {
	game = s.withNames(game)
	ctx, name, printout := c.Request().Context(), c.Param("sheet"), printOf(c, game)
	if name == views.JoinSheets || name == views.Everything {
		values, err := readForm(c)
		if err == nil {
			printout, err = s.kitOf(c, game)
		}
		if err != nil {
			return err
		}
		network := views.Network{Name: values.Get("network"), Password: values.Get("password")}
		printout.Invitations.Network = network
		if err := network.Check(); err != nil {
			return s.renderFailure(c, err, printouts.KitPage(printout, s.open(game), s.alerts(), err))
		}
		if network.Name != "" {
			s.network.Store(&network)
		}
		if printout.Invitations, err = s.invitations(c, game, network); err != nil {
			return err
		}
	}
	sheet, exists := printouts.FindSheet(ctx, s.open(game), name, printout)
	if !exists {
		return errNoPage
	}
	return render(c, http.StatusOK, printouts.PrintPage(printout, sheet))
}

func (s *server) sheetSave(c echo.Context, game views.Game) error {
	printout := printOf(c, game)
	sheet, _ := printouts.FindSheet(c.Request().Context(), s.open(game), c.Param("sheet"), printout)
	if !sheet.Savable {
		return errNoPage
	}
	offerFile(c, game.Setup.Name+".html")
	return render(c, http.StatusOK, printouts.SavedPage(printout, sheet))
}

func (s *server) invitations(c echo.Context, game views.Game, network views.Network) (views.Invitations, error) {
	ctx := c.Request().Context()
	keys, err := s.Referee.Keys(ctx, game.Game)
	if err != nil {
		return views.Invitations{}, err
	}
	invitations := views.Invitations{Network: network, Address: s.Links.Base()}
	if s.Authority != nil {
		invitations.Certificate = s.Links.Certificate()
	}
	for i, key := range keys {
		if !game.Stations[i].Dropped {
			invitations.Stations = append(invitations.Stations,
				views.Invitation{Station: game.Stations[i].StationInfo, Key: key.Secret, Link: s.Links.issue(ctx, key.Secret)})
		}
	}
	for _, table := range evenings.TableIDs(game.ID, game.State) {
		ofTable, err := s.tableInvitations(c, table)
		if err != nil {
			return invitations, err
		}
		invitations.Tables = append(invitations.Tables, ofTable)
	}
	return invitations, nil
}

func (s *server) tableInvitations(c echo.Context, id rules.GameID) (views.TableInvitations, error) {
	table, err := s.snapshotOf(c, id)
	if err != nil {
		return views.TableInvitations{}, err
	}
	seats, err := s.invitations(c, table, views.Network{})
	shared, sharedErr := s.sharedLink(c, table)
	return views.TableInvitations{Seats: seats.Stations, Shared: s.Links.Base() + shared}, cmp.Or(err, sharedErr)
}
