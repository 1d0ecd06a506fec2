package e2e

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"campref/e2e/rig"
)

// fieldPhone is a station's phone with a Wi-Fi of its own.
type fieldPhone struct {
	leaderPage
	device *rig.Device
	wifi   *rig.Proxy
	link   string
}

// InField scans a station's code with a new phone, and waits until it would work out of range.
func (p *playground) InField(station rig.Station, options ...rig.DeviceOption) *fieldPhone {
	p.t.Helper()
	wifi := rig.NewProxy(p.t, p.server.Addr)
	phone := &fieldPhone{device: rig.NewDevice(p.t, rig.Phone, options...), wifi: wifi, link: wifi.Link(station.Link)}
	phone.t = p.t
	phone.Scan()
	phone.WaitSaved()
	return phone
}

// Scan opens the station's link in a new tab, which becomes the phone's page.
func (f *fieldPhone) Scan() leaderPage {
	f.t.Helper()
	f.Tab = f.device.Open(f.link)
	f.WaitVisible(".joined")
	return f.leaderPage
}

func (f *fieldPhone) LeaveRange() {
	f.t.Helper()
	f.wifi.Refuse()
	f.WaitVisible(`#link[data-state="lost"]`)
}

func (f *fieldPhone) ComeBack() {
	f.t.Helper()
	f.wifi.Heal()
	f.WaitSaved()
}

func (s stationPage) WaitWaiting(count int) {
	s.t.Helper()
	s.WaitVisible(fmt.Sprintf(`#link[data-waiting="%d"]`, count))
}

// settableClock makes a device's wall clock wrong by this much, and lets MoveClock move it.
func settableClock(wrongBy time.Duration) rig.DeviceOption {
	return rig.InitScript(fmt.Sprintf(`{
		const trueNow = Date.now;
		Date.now = () => trueNow() + %d + Number(localStorage.clockMoved ?? 0);
	}`, wrongBy.Milliseconds()))
}

// MoveClock moves the wall clock alone, as both setting it and a sleep do.
func (s stationPage) MoveClock(by time.Duration) {
	s.t.Helper()
	s.Eval(fmt.Sprintf(`localStorage.clockMoved = Number(localStorage.clockMoved ?? 0) + %d`, by.Milliseconds()), nil)
}

// Stamps are those of the game's records of one type, in order of arrival.
func (p *playground) Stamps(kind string) (stamps []int64) {
	p.t.Helper()
	var export struct {
		Records []struct {
			Type string
			At   int64
		}
	}
	p.server.Organiser().Get(p.game.Path("export.json")).Expect(http.StatusOK).Decode(&export)
	for _, record := range export.Records {
		if record.Type == kind {
			stamps = append(stamps, record.At)
		}
	}
	return stamps
}

func (p *playground) ExpectCount(kind string, want int) {
	p.t.Helper()
	if got := len(p.Stamps(kind)); got != want {
		p.t.Errorf("the server has %d %s records, want %d", got, kind, want)
	}
}

// span is a stretch of camp time.
type span struct{ from, to int64 }

// During returns the stretch of the server's time in which something was done.
func (p *playground) During(do func()) span {
	p.t.Helper()
	from := p.server.Organiser().Now()
	do()
	return span{from, p.server.Organiser().Now()}
}

// expectStamps allows each stamp the error of a phone's measuring on a busy machine.
func expectStamps(t *testing.T, stamps []int64, want ...span) {
	t.Helper()
	const slack = 2000
	if len(stamps) != len(want) {
		t.Fatalf("got %d stamps, want %d", len(stamps), len(want))
	}
	for i, stamp := range stamps {
		if stamp < want[i].from-slack || stamp > want[i].to+slack {
			t.Errorf("stamp %d lies %d ms from its tap", i+1, stamp-want[i].from)
		}
	}
}
