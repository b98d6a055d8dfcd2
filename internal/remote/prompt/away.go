package prompt

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/remote/bulletin"
	"hhr/internal/remote/textcmd"
	"hhr/internal/report/recap"
)

// callPace is the time for each line of a replay's call.
const callPace = 1200 * time.Millisecond

// catchUp opens a visit to a league on the news, unless a race is at hand. Elsewhere it only mentions it.
func (p *prompt) catchUp() error {
	r, err := p.user().Recap()
	if err != nil || !r.Any() {
		return nil //nolint:nilerr // a watcher has no news, and a finish on show comes first
	}
	switch {
	case r.View.League == nil:
		p.mention(r)
		return nil
	case r.View.Phase != game.Entering:
		p.out.print("A race is at hand. Afterwards, 'news' says what happened while you were away.")
		return nil
	}
	p.news = nil // which would give results away, and cut a long answer short
	defer func() { p.news = bulletin.NewReader(p.user()) }()
	err = p.tellRecap(r)
	if errors.Is(err, errBack) {
		p.out.print("'news' says what happened while you were away.")
		return nil
	}
	return err
}

// mention says that there is news, and gives no result away.
func (p *prompt) mention(r recap.Recap) {
	words, races := recap.Headline(r.Items), r.Races()
	if len(races) > 0 {
		words += fmt.Sprintf(" '%s' calls race %d unspoilt.", replayOf(races[0]), races[0].Race)
	}
	if words != "" {
		p.out.print(fmt.Sprintf("%s: %s 'news' has it all.", recap.Title, words))
	}
}

func replayOf(race recap.Race) string {
	return fmt.Sprintf("replay %d --meet %d", race.Race, race.Meet)
}

// tellRecap offers the races that the player has missed, and then pages through the news.
// It returns errBack if they would rather do something else.
func (p *prompt) tellRecap(r recap.Recap) error {
	races := r.Races()
	if len(races) > 0 {
		p.out.print("\n" + recap.Missed(races))
	}
	listens := false
	for _, race := range races {
		p.out.print(fmt.Sprintf("\n%s: %s.", r.Name(race.RaceID), race.Part()))
		var err error
		listens, err = p.agrees("Hear it unspoilt? (Enter, or n for the results)")
		if err != nil {
			return err
		}
		if !listens {
			break
		}
		p.call(replayOf(race))
	}
	if listens {
		if goesOn, err := p.agrees("The rest of the news? (Enter, or n)"); !goesOn {
			return cmp.Or(err, errBack)
		}
	}
	p.out.print("\n")
	p.call("news")
	for len(p.unread) > 0 {
		typed, err := p.readLine(question{command: true})
		if err != nil {
			return err
		}
		if !p.answerMore(strings.TrimSpace(typed)) {
			p.typedAhead = typed
		}
	}
	p.out.print("\n")
	return nil
}

// agrees asks a question to which Enter is a yes. What is no answer is kept as the next command, and gives errBack.
func (p *prompt) agrees(label string) (bool, error) {
	answer, err := p.ask(question{label: label}, nil)
	if err != nil {
		return false, err
	}
	switch strings.ToLower(answer) {
	case "", "y", "yes":
		return true, nil
	case "n", "no":
		return false, nil
	}
	p.typedAhead = answer
	return false, errBack
}

// recite prints a replay with its call at a caller's pace, until a key hurries it.
func (p *prompt) recite(replay string) {
	call, finish, _ := strings.Cut(replay, textcmd.FinishHeading)
	paced := p.out.Echo
	for line := range strings.Lines(call) {
		p.out.print(line)
		paced = paced && p.out.flush() == nil && p.pause()
	}
	p.out.print(textcmd.FinishHeading + finish)
}

// pause reports whether the time for a line has passed with no key. One that begins a command is kept.
func (p *prompt) pause() bool {
	ev, err := p.Terminal.Read(nil, time.After(callPace))
	if err != nil { // which the next Read gives again
		return false
	}
	if ev.Key.Printable() && ev.Key != crt.Space {
		p.editor.edit(ev)
	}
	return !ev.Key.Pressed()
}

// markShown marks the news as read, once the last of its pages has been sent.
func (p *prompt) markShown() {
	if p.whenSent != nil {
		_ = p.whenSent() // if it fails, they are only told the same again
		p.whenSent = nil
	}
}

// attend is for when a line has been typed, which shows that the results that were lately told have been seen.
func (p *prompt) attend() {
	_ = p.user().SawRaces(p.live.Confirm(p.Call.Auth.Office.Now())...) // or else they are only told again
}
