package camp

import (
	"context"
	"net/url"
	"slices"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/camp"
	"campref/views"
)

func (p pages) assemblyPath() string { return p.Path() + "/stage/assembly" }

// topicQuery writes a topic for a form or an address, as topicOf reads it.
func topicQuery(topic game.Topic) string {
	query := url.Values{"round": {string(topic.Activity)}, "day": {string(topic.Day)}}
	if topic.Children {
		query.Set("children", "true")
	}
	return query.Encode()
}

func topicOf(query url.Values) game.Topic {
	return game.Topic{Activity: rules.RecordID(query.Get("round")), Day: game.Day(query.Get("day")), Children: query.Has("children")}
}

// assemblyForm lists what can be announced. It has no result, since the organiser's screen may be the projector's.
func (p pages) assemblyForm(ctx context.Context) views.Form {
	var chosen game.Topic
	return views.Form{
		Title: t(ctx, "assembly.title"), Next: p.assemblyPath(), Leave: t(ctx, "back"),
		Fields: func(url.Values) templ.Component { return p.programmeList(p.programmes()) },
		Records: func(values url.Values) ([]rules.Draft, error) {
			query, _ := url.ParseQuery(values.Get("topic")) // what cannot be read names no round
			if chosen = topicOf(query); p.state.ResultOf(chosen, p.state.Table, p.Calendar) == nil {
				return nil, views.ErrOvertaken
			}
			return []rules.Draft{p.state.Announce(chosen, p.ViewContext)}, nil
		},
		Review: func(_, _ views.Game) views.Review {
			return views.Review{
				Needed:  p.state.FreezeHides(chosen, p.ViewContext),
				Content: pastFreezeQuestion(p.topicName(ctx, chosen)), Confirm: pastFreezeAnswer(),
			}
		},
	}
}

// namesForm lets the public see the children's names, or with the subject "hide" hides them again.
func (p pages) namesForm(ctx context.Context, subject string) views.Form {
	form := views.Action(namesLabel(ctx, subject != "hide"), game.ShowNames(subject != "hide"))
	form.Next = p.FormPath("assembly", "")
	return form
}

func namesLabel(ctx context.Context, show bool) string {
	if show {
		return t(ctx, "wall.names.show")
	}
	return t(ctx, "wall.names.hide")
}

func (p pages) programmes() []game.Programme {
	return p.state.Table.Programmes(p.Calendar, p.state.NamesShown)
}

func (p pages) topicName(ctx context.Context, topic game.Topic) string {
	if activity := p.state.Table.Activity(topic.Activity); activity != nil {
		return topicTitle(ctx, topic, activity.Name)
	}
	return topicTitle(ctx, topic, "")
}

// assembly is the scoreboard with buttons that step through a day's rounds.
func (p pages) assembly(url.Values) []views.Region {
	view := p.state.PublicView(p.ViewContext)
	return []views.Region{{ID: "board", Content: p.board(view)}, {ID: "controls", Content: p.assemblyControls(view.Announcement)}}
}

// neighbours returns the topics before and after one in its day's programme, or the zero Topic where there is none.
// It passes over those that a freeze hides, so that no key press gives them away.
func (p pages) neighbours(topic game.Topic) (previous, next game.Topic) {
	for _, programme := range p.programmes() {
		topics := slices.DeleteFunc(programme.Topics, func(other game.Topic) bool {
			return other != topic && p.state.FreezeHides(other, p.ViewContext)
		})
		if i := slices.Index(topics, topic); i >= 0 {
			padded := slices.Concat([]game.Topic{{}}, topics, []game.Topic{{}})
			return padded[i], padded[i+2]
		}
	}
	return previous, next
}
