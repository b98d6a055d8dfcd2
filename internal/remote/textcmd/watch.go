package textcmd

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/remote/bulletin"
)

var errStoppedWatching = errors.New("you have stopped watching")

// watched are the kinds of news that watch prints.
var watched = []bulletin.Kind{
	bulletin.Status, bulletin.Draw, bulletin.Betting, bulletin.LastCall, bulletin.Debt,
	bulletin.Call, bulletin.Ride, bulletin.Result,
}

func (c *Call) watchCommand() command {
	return command{
		use: "watch", short: "the race call as it comes, and then the result", who: watcher, atOnce: true,
		more: func() {
			c.paragraph("If no race is being run, it waits for the next. " +
				"A rider is told the choices, and answers with 'ride' from another connection.")
		},
		run: c.watch,
	}
}

func (c *Call) watch([]string) error {
	if !c.mayGive(either) && c.AdmitWatcher != nil {
		if err := c.AdmitWatcher(c.GateWord); err != nil {
			return err
		}
	}
	ctx, stop := context.WithCancelCause(c.context())
	defer stop(nil)
	if c.PTY {
		go stopAtInterrupt(c.Stdin, stop)
	}
	if c.Grant != nil {
		c.Grant.Visit.SetListening(true)
		defer c.Grant.Visit.SetListening(false)
	}
	news := bulletin.NewReader(c.user())
	phase := c.now().Phase
	if phase != game.Running && phase != game.Slips {
		c.printf("No race is being run. Waiting for the next.%s", c.byTrack("", " Ctrl-C stops."))
	}
	for range c.Auth.Shown.Follow(ctx) {
		over := c.printNews(news.Next(c.width()))
		if over && c.inLeague() {
			c.tellNextRace()
		}
		if err := c.flush(); err != nil || over {
			return err
		}
	}
	return cmp.Or(context.Cause(ctx), office.ErrClosed)
}

// printNews stops after a result, and reports whether there was one.
func (c *Call) printNews(items []bulletin.Item) (over bool) {
	for _, item := range items {
		if !slices.Contains(watched, item.Kind) {
			continue
		}
		c.printf("%s", item.Text)
		switch item.Kind {
		case bulletin.Result:
			c.answer.whenRead = func() error { return c.user().SawRaces(item.Race) }
			return true
		case bulletin.Ride:
			c.tellChoices(item.Mount)
			c.printf("%s", item.Mount.Next.Sentence(c.Auth.Office.Now()))
		}
	}
	return false
}

// stopAtInterrupt calls stop at Ctrl-C, which a client with a terminal passes on as a key.
func stopAtInterrupt(keys io.Reader, stop context.CancelCauseFunc) {
	const interrupt = "\x03"
	var buf [64]byte
	for {
		n, err := keys.Read(buf[:])
		if strings.Contains(string(buf[:n]), interrupt) {
			stop(errStoppedWatching)
			return
		}
		if err != nil {
			return
		}
	}
}
