package browsertest

import (
	"math"
	"time"
)

// aim brings an element into view and returns its middle, unless it is missing, disabled or covered.
// It then notes whether the next click lands on it.
const aim = `const selector = arguments[0], el = document.querySelector(selector);
	if (!el || el.disabled) return null;
	el.scrollIntoView({ block: "nearest" });
	const box = el.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
	if (!el.contains(document.elementFromPoint(x, y))) return null;
	window.landed = null;
	addEventListener("click", e => window.landed = !!e.target.closest(selector), { capture: true, once: true });
	return { x, y }`

type point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Tap waits for an element, and touches it. It tries again if the page changes under the finger.
// The tap must not load a new document.
func (p *Phone) Tap(selector string) {
	p.t.Helper()
	p.tap(selector, 1)
}

// DoubleTap is Tap, with a second touch straight after on whatever is then in the same place.
func (p *Phone) DoubleTap(selector string) {
	p.t.Helper()
	p.tap(selector, 2)
}

func (p *Phone) tap(selector string, times int) {
	p.t.Helper()
	p.Until("a tap on "+selector, func() bool {
		at := run[*point](p, aim, selector)
		if at == nil || p.wouldRepeat(*at) {
			return false
		}
		for range times {
			p.devTools("Input.dispatchTouchEvent", object{"type": "touchStart", "touchPoints": []point{*at}})
			p.devTools("Input.dispatchTouchEvent", object{"type": "touchEnd", "touchPoints": []point{}})
		}
		landed := p.landed()
		p.tapped, p.tappedAt = *at, time.Now()
		return landed
	})
}

// wouldRepeat reports whether a touch would be so soon and so near after the last that the page takes it for a slip.
func (p *Phone) wouldRepeat(at point) bool {
	const soon, near = 500 * time.Millisecond, 20
	return time.Since(p.tappedAt) < soon && math.Hypot(at.X-p.tapped.X, at.Y-p.tapped.Y) <= near
}

// landed waits a moment for the click that a touch makes. A long touch, as on a busy machine, makes none.
func (p *Phone) landed() bool {
	p.t.Helper()
	const wait = `return window.landed ?? new Promise(done => {
		addEventListener("click", () => done(window.landed), { capture: true, once: true });
		setTimeout(done, 2000, false);
	})`
	return run[bool](p, wait)
}

// Type taps a field, and types in it.
func (p *Phone) Type(selector, text string) {
	p.t.Helper()
	p.Tap(selector)
	p.Keys(text)
}

// Keys types in whichever field has the keyboard.
func (p *Phone) Keys(text string) {
	p.t.Helper()
	for _, r := range text {
		p.devTools("Input.insertText", object{"text": string(r)})
	}
}

// Choose picks one of a list's options. A phone shows them in a window of its own, which cannot be touched here.
func (p *Phone) Choose(selector, value string) {
	p.t.Helper()
	const choose = `const list = document.querySelector(arguments[0]);
		if (!list?.checkVisibility()) return false;
		list.value = arguments[1];
		list.dispatchEvent(new Event("input", { bubbles: true }));
		return list.value == arguments[1]`
	p.Until(value+" in "+selector, func() bool { return run[bool](p, choose, selector, value) })
}

// TravelTo sets the phone's time zone, by a name such as Asia/Tokyo.
func (p *Phone) TravelTo(zone string) {
	p.t.Helper()
	p.devTools("Emulation.setTimezoneOverride", object{"timezoneId": zone})
}
