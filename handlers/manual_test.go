package handlers_test

import (
	"net/http"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
	"campref/views"
	"campref/views/help"
	"campref/views/i18n"
)

func readIn(t *testing.T, server *rig.Server, language *i18n.Language, address string) *browser {
	t.Helper()
	return openBrowser(t, server.Public().WithHeader("Accept-Language", language.Code), address)
}

// manualSection is what must agree between the languages of one section.
type manualSection struct {
	Anchor       string
	Items, Links []string
	bold         []string
}

func sectionsOf(page *browser) (sections []manualSection) {
	for _, heading := range page.shown(".manual h1, .manual h2, .manual h3").EachIter() {
		content := heading.NextUntil("h2, h3").Not("nav")
		sections = append(sections, manualSection{
			Anchor: goquery.NodeName(heading) + "#" + heading.AttrOr("id", ""),
			Items:  content.AddSelection(content.Find("li")).Map(func(_ int, block *goquery.Selection) string { return goquery.NodeName(block) }),
			Links:  content.Find("a").Map(func(_ int, link *goquery.Selection) string { return link.AttrOr("href", "") }),
			bold:   content.Find("strong").Map(func(_ int, bold *goquery.Selection) string { return textOf(bold) }),
		})
	}
	return sections
}

// messagesByText maps each label of a language to the messages that read so. A button may add a plus before its label.
func messagesByText(language *i18n.Language) map[string][]string {
	ids := map[string][]string{}
	for id, forms := range language.Messages("") {
		label := strings.ReplaceAll(forms.Other, "{{.Count}}", "5")
		ids[label] = append(ids[label], id)
		ids["+ "+label] = ids[label]
	}
	return ids
}

func TestEveryLanguageOfTheManualHasTheSameSectionsAndQuotesTheSameButtonsByTheirRealNames(t *testing.T) {
	t.Parallel()
	server, english := rig.Start(t), i18n.Languages[0]
	englishIDs := messagesByText(english)
	for _, name := range help.ManualNames {
		original := sectionsOf(readIn(t, server, english, help.Path(name)))
		if len(original) < 10 {
			t.Fatalf("%s has only %d sections", name, len(original))
		}
		for _, language := range i18n.Languages {
			page, ids := readIn(t, server, language, help.Path(name)), messagesByText(language)
			page.ExpectTexts("h1", language.T("help."+name))
			page.ExpectTexts(".contents a", page.Texts(".manual h2, .manual h3")...)
			page.ExpectNo(".manual img")
			sections := sectionsOf(page)
			expect.Equal(t, language.Code+" sections of "+name, len(sections), len(original))
			for i, section := range sections {
				where := language.Code + " " + section.Anchor
				var quoted []string
				for _, label := range section.bold {
					if quoted = append(quoted, ids[label]...); ids[label] == nil {
						t.Errorf("%s quotes %q, which no page says", where, label)
					}
				}
				for _, label := range original[i].bold {
					if !slices.ContainsFunc(englishIDs[label], func(id string) bool { return slices.Contains(quoted, id) }) {
						t.Errorf("%s does not quote its word for %q", where, label)
					}
				}
				section.bold = original[i].bold
				expect.Equal(t, where, section, original[i])
			}
		}
	}
}

func TestEveryLinkToTheManualOrInItReachesItsSection(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	source, err := os.ReadFile(rig.RepoPath(t, "views/manual.go"))
	expect.NoError(t, err)
	fromPages := regexp.MustCompile(`/help/[^"]+`).FindAllString(string(source), -1)
	for _, language := range i18n.Languages {
		links := map[string]bool{}
		for _, link := range fromPages {
			links[link] = true
		}
		for _, name := range help.ManualNames {
			page := readIn(t, server, language, help.Path(name))
			for _, link := range page.shown("main a").EachIter() {
				target, err := page.at.Parse(link.AttrOr("href", ""))
				expect.NoError(t, err)
				links[target.String()] = true
			}
		}
		opened := map[string]*browser{}
		for link := range links {
			target, _ := url.Parse(link)
			if opened[target.Path] == nil {
				opened[target.Path] = readIn(t, server, language, target.Path)
			}
			if opened[target.Path].Expect(".help"); target.Fragment != "" {
				expect.Equal(t, language.Code+" places with the id of "+link, len(opened[target.Path].Texts("#"+target.Fragment)), 1)
			}
		}
	}
}

func TestPagesLeadToThePartOfTheManualThatTheyNeed(t *testing.T) {
	t.Parallel()
	camp := fixture.NewGame(t, rig.Fields{"kind": "camp"}, "Foxes", "Owls")
	game := "/games/" + camp.FirewallInCamp("Monday").Game.ID
	for page, heading := range map[string]string{
		"/games/" + camp.Game.ID:  "Points at the desk",
		game + "/prepare":         "Prepare a game",
		game + "/results":         "Finish a game",
		game + "/stations/base-1": "A phone cannot connect",
		game + "/forms/plan":      "Out of range",
		"/server":                 "A game was deleted, or the data is damaged",
	} {
		desk := openAsOrganiser(t, camp.Server, page)
		if links := desk.shown("main .help-link"); links.Length() > 0 {
			desk.Open(links.Last().AttrOr("href", ""))
		} else {
			desk.Tap("#menu summary")
			desk.Tap("#guide")
		}
		desk.ExpectTexts("#"+desk.at.Fragment, heading)
	}
	visitor := openBrowser(t, camp.Server.Public(), "/server")
	visitor.Tap(".help-link")
	visitor.ExpectTexts("#"+visitor.at.Fragment, "The organiser's page asks for a key")
}

func TestTheManualsLinesOfAPaperLogAreReadInEveryLanguage(t *testing.T) {
	t.Parallel()
	for _, language := range i18n.Languages {
		g := fixture.NewGame(t, nil, "Foxes", strings.Split(language.T("practice.teams"), ", ")[1])
		lines := readIn(t, g.Server, language, views.PaperLog).Texts(".manual li:has(code) > code:first-child")
		lines = slices.DeleteFunc(lines, func(line string) bool { return !strings.Contains(line, " ") })
		expect.Equal(t, language.Code+" lines", len(lines), 6)
		fixture.TypeIn(g, "base-1", "base", strings.Join(lines[:5], "\n"), "minutes", "5").Expect(http.StatusSeeOther)
		fixture.TypeIn(g, "vendor", "vendor", lines[5], "minutes", "5").Expect(http.StatusSeeOther)
		expect.Equal(t, language.Code+" guesses", recordsOfType(g, "guess"), []paperRecord{{"guess", 1, 1}, {"guess", 1, 2}})
		expect.Equal(t, language.Code+" sales", recordsOfType(g, "sale"), []paperRecord{{"sale", 2, 0}})
		expect.Equal(t, language.Code+" hits by nobody", len(recordsOfType(g, "reveal")), 1)
	}
}
