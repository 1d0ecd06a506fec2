package simulation_test

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// tab shows a phone's page, into which it has put page.js.
type tab interface {
	// open shows the page at a URL, or with "reload" the same page again.
	open(url, html string, now moment) stepResult
	step(values map[string]any) stepResult
	close()
}

type stepResult struct {
	Elements  []element
	Outbox    []string // the storage keys of the records that the phone holds
	Requests  []request
	Errors    []string
	LeavesFor string
}

// element is something in sight on a phone.
type element struct {
	Text, Class string
	Disabled    bool
	Data        map[string]string
}

func (e element) is(class string) bool { return slices.Contains(strings.Fields(e.Class), class) }

func (e element) number(name string) int {
	number, _ := strconv.Atoi(e.Data[name])
	return number
}

// tapTakes is the time from one tap to the next.
const tapTakes = 10 * millisecond

// phone is a leader's phone with one open page.
type phone struct {
	*world
	tab  tab
	name string
	link string
	// offset is how wrong its clock is.
	offset moment
	// away is set while it is out of range, and off while its battery is flat.
	away, off bool
	// losesAnswer makes the answer to the next batch of records go missing.
	losesAnswer bool
	// knowsRestores is how many restores the server had made when it last answered.
	knowsRestores int
	// page is the open one, and before is the one that Back leads to.
	page, before string
	cache        map[string][]byte // what the browser keeps for good, by address
	taps         []tappedRecord
}

type tappedRecord struct{ game, id string }

// newPhone scans a code with a phone that has never seen the server.
func (w *world) newPhone(name, link string) *phone {
	p := &phone{world: w, tab: w.browsers.newTab(), name: name, link: link, cache: map[string][]byte{}}
	p.offset = moment(w.dice.Int64N(int64(2*hour))) - hour
	w.phones = append(w.phones, p)
	p.scan()
	return p
}

func (p *phone) scan() { p.open(p.link) }

func (p *phone) open(address string) {
	switch address {
	case "reload":
	case "back":
		address, p.page = p.before, p.before
	default:
		p.page = address
	}
	page := p.fetch(request{Method: http.MethodGet, URL: p.page})
	status, html := page.Status, string(page.Content)
	if status == 0 && strings.Contains(p.page, "#hand-over=") {
		p.tell("  The old page does not open, and the leader presses Back")
		p.open("back")
		return
	}
	if status != http.StatusOK {
		p.fail(screens, "%s cannot open %.100s", p.name, p.page)
	}
	p.checkErrors(p.tab.open(address, html, p.now()+p.offset))
	p.do(nil)
}

// response has status 0 if the server cannot be reached.
type response struct {
	Status  int         `json:"status"`
	Headers http.Header `json:"headers"`
	Content []byte      `json:"content,omitempty"`
}

func (p *phone) fetch(r request) response {
	address, _, _ := strings.Cut(r.URL, "#")
	if cached, has := p.cache[address]; has {
		return response{Status: http.StatusOK, Content: cached}
	}
	if p.away || !strings.HasPrefix(address, p.laptop.origin+"/") {
		return response{}
	}
	answer := p.laptop.answer(r)
	if *tellsRequests && r.Method == http.MethodPost && !strings.Contains(address, "/live") {
		p.tell("    %s: %s %.400s → %d %.300s", p.name, address, r.Body, answer.Code, answer.Body)
	}
	if strings.Contains(answer.Header().Get("Cache-Control"), "immutable") {
		p.cache[address] = answer.Body.Bytes()
	}
	if p.losesAnswer && strings.HasSuffix(address, "/records") {
		p.losesAnswer = false
		return response{}
	}
	if strings.Contains(address, "/api/join") || strings.Contains(address, "/live") {
		p.knowsRestores = p.laptop.restores
	}
	return response{answer.Code, answer.Header(), answer.Body.Bytes()}
}

// do lets the page take an action, if there is one, and then run until it has nothing left to do at this moment.
func (p *phone) do(action map[string]any) []element {
	first := p.tab.step(map[string]any{"now": p.now() + p.offset, "action": action})
	p.noteTaps(first.Outbox)
	for result := first; ; {
		p.checkErrors(result)
		if result.LeavesFor != "" {
			if strings.Contains(result.LeavesFor, "#hand-over=") && !strings.Contains(p.page, "#hand") {
				p.before = p.page
			}
			p.open(result.LeavesFor)
			return first.Elements
		}
		if len(result.Requests) == 0 {
			return first.Elements
		}
		var answers []response
		for _, r := range result.Requests {
			answers = append(answers, p.fetch(r))
		}
		result = p.tab.step(map[string]any{"now": p.now() + p.offset, "answers": answers})
	}
}

func (p *phone) checkErrors(result stepResult) {
	if len(result.Errors) > 0 {
		page, _ := url.Parse(p.page)
		shown := p.tab.step(map[string]any{"now": p.now() + p.offset, "action": reading("#answer, #sheet")})
		p.fail(screens, "%s at %s: %.400s\nIt shows %v", p.name, page.Path, result.Errors[0], shown.Elements)
	}
}

// noteTaps reads the game and the id from the end of each record's storage key.
func (p *phone) noteTaps(outbox []string) {
	for _, key := range outbox {
		parts := strings.Split(key, ":")
		if tap := (tappedRecord{parts[len(parts)-2], parts[len(parts)-1]}); !slices.Contains(p.taps, tap) {
			p.taps = append(p.taps, tap)
		}
	}
}

func reading(selector string) map[string]any {
	return map[string]any{"name": "read", "selector": selector}
}

func (p *phone) read(selector string) []element { return p.do(reading(selector)) }

func (p *phone) shows(selector string) bool { return len(p.read(selector)) > 0 }

func (p *phone) text(selector string) string {
	var texts []string
	for _, element := range p.read(selector) {
		texts = append(texts, element.Text)
	}
	return strings.Join(texts, " ")
}

func (p *phone) tap(selector string, values ...any) { p.tapNth(fmt.Sprintf(selector, values...), 0) }

func (p *phone) tapNth(selector string, index int) {
	p.pass(tapTakes)
	p.do(map[string]any{"name": "tap", "selector": selector, "index": index})
}

// enter types a number into a question's field, and sends it.
func (p *phone) enter(field string, number int) {
	p.do(map[string]any{"name": "type", "selector": field, "text": strconv.Itoa(number)})
	p.tap("%s-done", field)
}

// offers lists the options of the open question.
func (p *phone) offers() (names []string) {
	for _, option := range p.read("#choices [data-option]") {
		name, _, _ := strings.Cut(option.Data["option"], "-") // gaps are numbered
		names = append(names, name)
		p.usage.offer("phone: " + name)
	}
	return names
}

// pick answers the open question, and any that follow it.
func (p *phone) pick(options ...string) {
	for _, option := range options {
		p.offers()
		name, _, _ := strings.Cut(option, "-")
		p.usage.use("phone: " + name)
		p.tap("#choices [data-option=%q]", option)
	}
}

// pickIfOffered reports whether the open question had the option.
func (p *phone) pickIfOffered(option string) bool {
	offered := slices.Contains(p.offers(), option)
	if offered {
		p.pick(option)
	}
	return offered
}

func (p *phone) menu(option string) {
	p.tap("#menu")
	p.tap("#choices [data-option=%q]", option)
}

func (p *phone) backOut() {
	for p.shows("#sheet") {
		p.tap("#sheet-back")
	}
}

// openEntry opens the history's latest entry that has a text and is removed or not, if there is such an entry.
func (p *phone) openEntry(text string, removed bool) bool {
	p.menu("history")
	return p.tapEntry(text, removed)
}

// tapEntry is openEntry for a list of entries that is open already.
func (p *phone) tapEntry(text string, removed bool) bool {
	i := slices.IndexFunc(p.read("#choices .entry"), func(entry element) bool {
		return strings.Contains(entry.Text, text) && entry.is("void") == removed
	})
	if i < 0 {
		p.backOut()
		return false
	}
	p.tapNth("#choices .entry", i)
	return true
}
