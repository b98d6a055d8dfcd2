package office

import (
	"context"

	"hhr/internal/game"
)

// A Client gives one actor's commands to the office. It is safe for use by several goroutines.
type Client struct {
	office *Office
	by     game.Actor
	allow  func() error // may be nil
}

// Client returns the client of an actor. The caller vouches for who that is.
func (o *Office) Client(by game.Actor) Client { return Client{office: o, by: by} }

// Limited returns a client that asks allow before each command, and gives up on its error.
func (c Client) Limited(allow func() error) Client {
	c.allow = allow
	return c
}

// A request is a command or a look, on its way to the office and back.
type request struct {
	by      game.Actor
	command game.Command
	look    func(game.Query)

	receipt game.Receipt
	err     error
	done    chan struct{}
}

// own is a command that the office gives itself.
func own(c game.Command) *request {
	return &request{by: game.Office, command: c, done: make(chan struct{})}
}

// Actor says whose client this is.
func (c Client) Actor() game.Actor { return c.by }

// View returns what everyone may know, in the actor's time zone. It has every command that has been confirmed.
func (c Client) View() *game.View { return c.office.zoned.get(c.office.View(), c.by) }

// Subscribe is the office's Subscribe.
func (c Client) Subscribe() (news <-chan struct{}, cancel func()) { return c.office.Subscribe() }

// Trouble is the office's Trouble.
func (c Client) Trouble() error { return c.office.Trouble() }

// Holdup is the office's Holdup.
func (c Client) Holdup() error { return c.office.Holdup() }

// Do gives a command, and returns once it is on disk. Any error means that it was not
// carried out, and can be shown to the actor. One from the rules is a game.Refusal.
func (c Client) Do(command game.Command) (game.Receipt, error) {
	if c.allow != nil {
		if err := c.allow(); err != nil {
			return game.Receipt{}, err
		}
	}
	r := c.send(c.office.commands, &request{command: command})
	return r.receipt, r.err
}

// Look calls look with what the actor may know. It runs on the office's goroutine,
// so it must be quick, and must neither use a Client nor keep the Query.
func (c Client) Look(look func(game.Query)) error {
	var fault any
	r := c.send(c.office.looks, &request{look: func(q game.Query) {
		defer func() { fault = recover() }()
		look(q)
	}})
	if fault != nil {
		panic(fault) // here it ends one screen, and not the whole track
	}
	return r.err
}

// Ask is Look for one value, which is zero if the office has closed.
func Ask[T any](c Client, look func(game.Query) T) (answer T) {
	_ = c.Look(func(q game.Query) { answer = look(q) }) // the caller's next Do will say why
	return answer
}

// Try is Ask for a look-up that can fail. It also fails if the office has closed.
func Try[T any](c Client, look func(game.Query) (T, error)) (answer T, err error) {
	if closed := c.Look(func(q game.Query) { answer, err = look(q) }); closed != nil {
		return answer, closed
	}
	return answer, err
}

// Quote says what a command would pay and to whom, or why it would be refused.
func (c Client) Quote(command game.Command) (game.Receipt, error) {
	return Try(c, func(q game.Query) (game.Receipt, error) { return q.Quote(command) })
}

// Await returns the first view, starting with the present one, that is ready.
func (c Client) Await(ctx context.Context, ready func(*game.View) bool) (*game.View, error) {
	if v := c.View(); ready(v) {
		return v, nil
	}
	news, cancel := c.Subscribe()
	defer cancel()
	for {
		if v := c.View(); ready(v) {
			return v, nil
		}
		select {
		case <-news:
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-c.office.done:
			return nil, ErrClosed
		}
	}
}

func (c Client) send(queue chan<- *request, r *request) *request {
	if c.by == game.Marshall {
		queue = c.office.marshall
	}
	r.by, r.done = c.by, make(chan struct{})
	select {
	case queue <- r:
		<-r.done
	case <-c.office.done:
		r.err = ErrClosed
	}
	if c.by != game.Marshall {
		r.err = Public(r.err)
	}
	return r
}
