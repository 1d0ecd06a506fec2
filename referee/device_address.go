package referee

import (
	"context"
	"net/url"
	"slices"

	"campref/rules"
	"campref/store"
)

// maxPageAddress bounds the address of a page in a report.
const maxPageAddress = 300

// DevicePage is the station's page at which a browser last used a key.
type DevicePage = store.DevicePage

// Addresses knows at which addresses phones reach the server.
type Addresses interface {
	// Base returns the address in the stations' links.
	Base() string
	LeadsHere(address string) bool
}

// WatchAddresses lets the referee tell which devices were last heard at an address that the server no longer has.
func (r *Referee) WatchAddresses(addresses Addresses) { r.devices.addresses.Store(&addresses) }

// addressOf returns the server's address that a page depends on. Behind a proxy that is not the page's own.
func (p *deviceTracker) addressOf(page string) string {
	addresses := p.addresses.Load()
	switch origin := originOf(page); {
	case addresses == nil:
		return ""
	case (*addresses).LeadsHere(origin):
		return origin
	default:
		return (*addresses).Base()
	}
}

func (p *deviceTracker) isOld(address string) bool {
	addresses := p.addresses.Load()
	return addresses != nil && address != "" && !(*addresses).LeadsHere(address)
}

// NotePage stores at which page a device uses the caller's key, and returns the key's devices at other addresses.
// Records may wait there that the server has never heard of. It forgets those whose records the device has fetched.
func (r *Referee) NotePage(ctx context.Context, caller Caller, report Report) ([]DevicePage, error) {
	origin, key := originOf(report.Page), keyNameOf(caller)
	valid := origin != "" && rules.RecordID(report.Device).Valid() && rules.RecordID(report.Secret).Valid()
	if caller.Station == rules.Organiser || !valid {
		return nil, nil
	}
	pages, err := r.store.DevicePages(ctx, key)
	if err != nil {
		return nil, err
	}
	// A phone must be able to join while the disk is full, and the next join tries these writes again.
	own := DevicePage{Device: report.Device, Label: report.Label, Page: report.Page, Secret: report.Secret, HandedOver: report.HandedOver}
	if !slices.Contains(pages, own) {
		_ = r.trackSaveError(r.store.PutDevicePage(ctx, key, own, maxDevices))
	}
	var elsewhere []DevicePage
	for _, page := range pages {
		switch other := originOf(page.Page); {
		case page.Device == own.Device || other == origin:
		case report.Fetched[page.Device] > page.HandedOver:
			r.devices.forgetDevice(key, page.Device)
			_ = r.trackSaveError(r.store.ForgetDevice(ctx, key, page.Device))
		case isLocalhost(other) && !isLocalhost(origin):
			// The server's own browser is no phone.
		default:
			elsewhere = append(elsewhere, page)
		}
	}
	return elsewhere, nil
}

func (p *deviceTracker) forgetDevice(key, id string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for series, devices := range p.bySeries {
		p.bySeries[series] = slices.DeleteFunc(devices, func(d store.DeviceReport) bool { return d.KeyName == key && d.ID == id })
		if len(p.bySeries[series]) < len(devices) {
			p.unsaved[series]++
		}
	}
}

func keyNameOf(caller Caller) string { return string(caller.SeriesID) + ":" + caller.Station.String() }

// originOf returns the scheme and host of a web page's address, or "" if it is none.
func originOf(page string) string {
	address, err := url.Parse(page)
	if err != nil || len(page) > maxPageAddress || address.Host == "" || address.Scheme != "http" && address.Scheme != "https" {
		return ""
	}
	return address.Scheme + "://" + address.Host
}

func isLocalhost(origin string) bool {
	address, err := url.Parse(origin)
	return err == nil && address.Hostname() == "localhost"
}
