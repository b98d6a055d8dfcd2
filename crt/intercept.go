package crt

// Intercept has any of the keys call run over whatever is on show, inner screens too, until stop
// is called. It applies only while when reports true, and a character is left to the help,
// and to a widget that takes it.
//
// The wait then reports News, or fails with run's error. A half-typed answer, or an open Aside, is kept.
func (c *Console) Intercept(when func() bool, run func(Key) error, keys ...Key) (stop func()) {
	before := c.interceptor
	c.interceptor = interceptor{keys: keys, when: when, run: run}
	return func() { c.interceptor = before }
}

type interceptor struct {
	keys []Key
	when func() bool
	run  func(Key) error

	noText bool // characters are left alone just now
}

func (i interceptor) wants(key Key) bool {
	return match(i.keys, key) >= 0 && (!i.noText || !key.Printable()) && i.when()
}

func (c *Console) intercept(key Key) error {
	aside := c.aside
	c.aside = nil
	defer func() { c.aside = aside }()
	return c.interceptor.run(key)
}
