package referee_test

// waitUntil lets time pass, with a beat of faults and contacts every few seconds.
func (c *simulatedCamp) waitUntil(moment int64) {
	for c.server.truth < moment {
		next := noon + (c.beat+1)*beatEvery
		if step := min(next, moment) - c.server.truth; c.asleep {
			c.server.sleep(step)
		} else {
			c.server.run(step)
		}
		if c.server.truth == next {
			c.beat++
			c.troubleServer()
			for _, phone := range c.phones {
				c.troublePhone(phone)
			}
			if c.serving() {
				c.checkNotices()
			}
		}
	}
}

// befalls throws the dice for a fault that comes once in so many times.
func (c *simulatedCamp) befalls(fault string, onceIn int) bool {
	if c.dice.IntN(onceIn) != 0 {
		return false
	}
	c.befell[fault]++
	return true
}

func (c *simulatedCamp) serving() bool { return c.server.server != nil && !c.asleep }

func (c *simulatedCamp) wake() {
	c.asleep = false
	if c.server.server == nil {
		c.server.shiftClock((c.dice.Int64N(3) - 1) * day)
		c.server.boot()
	}
}

func (c *simulatedCamp) troubleServer() {
	if c.server.truth < c.downTill {
		return
	}
	c.wake()
	if c.beat%2 == 0 {
		c.server.Save(c.t.Context())
	}
	if c.beat%100 == 0 {
		c.server.app.Backups.BackUpChanges(c.t.Context())
	}
	outage := 5*second + c.dice.Int64N(3*minute)
	switch {
	case c.misled != nil:
		// When a phone and the server both lose count, nothing tells which of them is right.
	case c.befalls("power cuts", 100):
		c.server.cutPower()
		c.downTill = c.server.truth + outage
	case c.befalls("closed lids", 200):
		c.asleep, c.downTill = true, c.server.truth+outage
	case c.befalls("jumps of the server's clock", 100):
		c.server.shiftClock((c.dice.Int64N(2)*2 - 1) * day)
	case c.befalls("restored backups", 200):
		c.server.restoreLatest()
	}
}

func (c *simulatedCamp) troublePhone(p *phone) {
	switch {
	case c.befalls("drop-outs", 80):
		c.awayTill[p] = c.server.truth + c.dice.Int64N(8*minute)
	case c.befalls("phones set back", 400):
		p.shiftClock(-3 * hour)
	case c.misled == nil && c.serving() && p.epoch == c.server.Time().Epoch && c.befalls("phones set ahead", 1500):
		p.shiftClock(3 * hour)
		c.misled = p
	}
	if !c.serving() || c.server.truth < c.awayTill[p] {
		return
	}
	if p.join(c.mishap()) {
		if c.misled == p {
			c.misled = nil
		}
		if len(p.waiting()) > 0 {
			p.send(p.waiting(), c.mishap())
		}
		if c.befalls("repeats", 30) {
			p.send(p.slips, c.mishap())
		}
	}
}

func (c *simulatedCamp) mishap() mishap {
	switch {
	case c.befalls("lost requests", 6):
		return requestLost
	case c.befalls("lost answers", 6):
		return answerLost
	}
	return delivered
}
