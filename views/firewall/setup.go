package firewall

import (
	"bytes"
	"context"
	"net/url"
	"slices"
	"strconv"

	"campref/rules"
	"campref/views/firewall/cards"

	game "campref/rules/firewall"
	"campref/views"
	"campref/views/i18n"
)

func defaultValues(ctx context.Context) url.Values { return valuesOf(ctx, game.DefaultSettings()) }

// settingsValues returns a game's settings as the form holds them.
func settingsValues(ctx context.Context, setup rules.Setup) (url.Values, error) {
	settings, err := game.ReadSettings(setup)
	return valuesOf(ctx, settings), err
}

func valuesOf(ctx context.Context, settings game.Settings) url.Values {
	values := url.Values{
		"maxNumber":       {strconv.Itoa(settings.MaxNumber)},
		"credits":         {strconv.Itoa(settings.Credits)},
		"shortCircuiters": {strconv.Itoa(settings.ShortCircuiters)},
		"bonusAttempts":   {strconv.Itoa(settings.BonusAttempts)},
		"shade":           slices.Clone(settings.Shades),
	}
	for name, minutes := range map[string]int{"minutes": settings.Minutes, "freezeMinutes": settings.FreezeMinutes} {
		if minutes > 0 {
			values.Set(name, strconv.Itoa(minutes))
		}
	}
	if settings.HideStandings {
		values.Set("hideStandings", "on")
	}
	for _, colour := range settings.Colours {
		values.Add("colour", cards.ColourName(ctx, colour))
	}
	for _, swatch := range game.Palette {
		if len(values["shade"]) < game.MaxColours && !slices.Contains(settings.Shades, swatch.Shade) {
			values.Add("shade", swatch.Shade)
		}
	}
	return values
}

// changed reports whether the form's settings differ from the defaults, so should be in view.
func changed(ctx context.Context, values url.Values) bool {
	settings, err := settingsOf(values)
	defaults, _ := settingsOf(defaultValues(ctx)) // they are sound
	return err != nil || values.Has(views.SettingsInView) || !bytes.Equal(rules.Encode(settings), rules.Encode(defaults))
}

func readSettings(_ context.Context, values url.Values, setup rules.Setup) (rules.Setup, error) {
	settings, err := settingsOf(values)
	setup.Settings = rules.Encode(settings)
	length, _ := views.ReadNumber(values, "minutes") // settingsOf has reported any fault of these two
	freeze, _ := views.ReadNumber(values, "freezeMinutes")
	if err == nil && freeze.Value > 0 && length.Value == 0 {
		err = rules.Errorf(rules.Invalid, "a game without a length has no last minutes").Because("freeze.noLength")
	}
	return setup, err
}

func settingsOf(values url.Values) (rules.Object, error) {
	settings := rules.Object{"hideStandings": rules.Encode(values.Has("hideStandings"))}
	for _, name := range []string{"minutes", "maxNumber", "credits", "shortCircuiters", "bonusAttempts", "freezeMinutes"} {
		number, err := views.ReadNumber(values, name)
		if err != nil {
			return nil, err
		}
		settings[name] = rules.Encode(number)
	}
	if !values.Has("colour") {
		return settings, nil
	}
	colours, shades := []game.Colour{}, []string{}
	for i, name := range values["colour"] {
		if rules.NameKey(name) != "" {
			colours = append(colours, colourOf(name))
			shades = append(shades, shadeOf(name, nthValue(values, "shade", i)))
		}
	}
	settings["colours"], settings["shades"] = rules.Encode(colours), rules.Encode(shades)
	return settings, nil
}

// symbolAt returns the symbol that the colour in a field will be printed with. An empty field has no symbol, and the
// symbols of later fields move up.
func symbolAt(values url.Values, field int) string {
	if rules.NameKey(nthValue(values, "colour", field)) == "" {
		return ""
	}
	place := 0
	for _, name := range values["colour"][:field] {
		if rules.NameKey(name) != "" {
			place++
		}
	}
	return cards.Symbols[place]
}

// colourOf recognises a known colour by its name in any language, so that each leader then sees it in
// their own.
func colourOf(name string) game.Colour {
	for _, swatch := range game.Palette {
		for _, language := range i18n.Languages {
			if rules.NameKey(name) == language.T("colour."+string(swatch.Colour)) {
				return swatch.Colour
			}
		}
	}
	return game.Colour(name)
}

func nthValue(values url.Values, name string, index int) string {
	if index < len(values[name]) {
		return values[name][index]
	}
	return ""
}
