package prompt

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"hhr/internal/remote/textcmd"
	"hhr/internal/text/english"
)

// ownCommands are those that the prompt answers itself.
var ownCommands = []string{"screen", "quit"}

const (
	playersKeys = `w 10 4   $10 to win on #4 (p, s too)
x 2 7+4  a $2 exacta: 7, then 4
go  ready      o  odds
f  form        t  tickets
b  balance     r  results
s  standings   c  card
m  my stable   a  auction
say TEXT       mail
q  quit`

	leagueKeys = `w 10 4   $10 to win on #4 (p, s too)
x 2 7+4  a $2 exacta: 7, then 4
Add --race 3 to a bet, o or f.
cal  calendar  o  odds
f  form        l  lodged
b  balance     r  results
s  standings   c  card
m  my stable   a  auction
bid  enter  orders  withdraw
news  mail     q  quit`

	watchersKeys = `o  odds        f  form
r  results     s  standings
c  card        q  quit`

	farmKeys = `farm  sires  yearlings  trainer`

	marshallsKeys = `who   gate   code TAG   say TEXT
seats   seat N   lastcall SECONDS
mute, unmute, remove, ban, pardon TAG`

	moreKeys = "'help' lists every command, and any beginning of one will do."
)

// obey carries out a line. It returns only an error that ends the prompt.
func (p *prompt) obey(typed string) error {
	typed = strings.TrimSpace(typed)
	if p.answerMore(typed) {
		return nil
	}
	tactic, isLetter := tacticOf(typed)
	switch {
	case typed == "":
		p.news.Repeat()
		clear(p.hinted)
		return nil
	case isLetter && p.riding.hasLetters(time.Now()):
		p.ride(tactic)
		return nil
	case typed == "?":
		p.listKeys()
		return nil
	}
	p.editor.remember(typed)
	if topic, ok := strings.CutPrefix(typed, "?"); ok {
		typed = "help " + topic
	}
	names := append(p.Call.Names(), ownCommands...)
	o, err := expand(typed, names)
	if err != nil {
		p.refuse(err)
		return nil
	}
	stale := p.begunAt.changesMeaning(o, p.situation())
	if stale {
		p.out.print("Things have moved on since you began that line.")
	}
	if (o.doubtful || stale) && slices.Contains(names, o.name) {
		p.out.print(fmt.Sprintf("Do you mean '%v'?", o))
		if sure, err := p.makeSure(); !sure {
			return err
		}
	}
	return p.carryOut(o, names)
}

func (p *prompt) carryOut(o order, names []string) error {
	switch {
	case o.name == "quit":
		return errQuit
	case o.name == "screen":
		return p.toScreen()
	case o.name == "watch", o.name == "ride" && strings.Contains(strings.ToLower(o.rest), "wait"):
		p.out.print("The call and your rides come here by themselves.")
		if p.user().Now().League != nil {
			p.news.Repeat() // which says when
		}
	case p.Call.BelongsElsewhere(o.name):
		p.call(o.String())
	case p.Call.Grant == nil && o.name == "join":
		return p.enterLate(p.join)
	case p.Call.Grant == nil && o.name == "link":
		return p.enterLate(p.linking(o.rest))
	case o.name == "join", o.name == "link":
		p.out.print(fmt.Sprintf("You are here as %s already.", p.user().Tag()))
	case !slices.Contains(names, o.name) && p.Call.Grant == nil:
		p.out.print("? lists what you can do, and 'join' lets you play.")
	case !slices.Contains(names, o.name):
		p.out.print(fmt.Sprintf("There is no command '%.20s'. ? lists them.", o.name))
	default:
		return p.run(o)
	}
	return nil
}

// run gives a command, and gives it again if it brings a caution that the user overrules.
func (p *prompt) run(o order) error {
	p.call(o.String())
	if !p.Call.Cautioned() {
		return nil
	}
	sure, err := p.makeSure()
	if sure {
		p.call(o.name + " --yes " + o.rest)
	}
	return err
}

func (p *prompt) call(line string) {
	var answer, complaint strings.Builder
	p.Call.Stdout, p.Call.Stderr = &answer, &complaint
	p.Call.Run(line) // the words say how it went
	if line == "help" {
		answer.WriteString("Here: screen, quit\n")
	}
	text := answer.String() + english.Capital(complaint.String())
	p.whenPaged = p.Call.WhenRead()
	switch {
	case p.Call.Cautioned(): // a question follows
		p.out.print(text)
	case strings.HasPrefix(line, "replay ") && strings.Contains(text, textcmd.FinishHeading):
		p.recite(text)
	default:
		p.page(text)
	}
}

func (p *prompt) listKeys() {
	inLeague := p.user().Now().League != nil
	switch {
	case p.Call.Grant == nil && inLeague:
		p.out.print(watchersKeys + "\ncal  calendar")
	case p.Call.Grant == nil:
		p.out.print(watchersKeys)
	case inLeague:
		p.out.print(leagueKeys)
	default:
		p.out.print(playersKeys)
	}
	if p.Call.Grant != nil && p.user().Now().Time != nil {
		p.out.print(farmKeys)
	}
	if p.Call.Marshall {
		p.out.print(marshallsKeys)
	}
	p.out.print(moreKeys)
}

func (p *prompt) toScreen() error {
	switch {
	case p.fits:
		return ErrScreen
	case p.HasScreen:
		cols, rows := p.Terminal.Window()
		p.out.print(fmt.Sprintf("The full screen needs 80x24, and this window is %dx%d.", cols, rows))
	default:
		p.out.print("The full screen needs a terminal that can move its cursor.")
	}
	return nil
}
