package betting

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

var errNotClaiming = errors.New("this is not a claiming race")

const claimLodged = "The claim is lodged. It stays secret until the race is over."

// Claim takes a secret claim below the tote board, and returns a line of news if one was lodged.
func Claim(s *session.Session) (News, error) {
	if s.View().Conditions().Claiming == 0 {
		return News{}, s.Refuse(errNotClaiming)
	}
	return ClaimUnder(s, func() {
		if v := s.View(); v.Field != nil {
			drawPrices(s.C, v, boardStatus(s, v))
		}
	})
}

// ClaimUnder is Claim below some other picture, which draw keeps up to date.
func ClaimUnder(s *session.Session, draw func()) (news News, err error) {
	news.Attr = widgets.Good
	askClaim := askOwnClaim
	if s.IsMarshall() {
		askClaim = askHiddenClaim
	}
	defer s.C.Live(draw)()
	claim, err := askClaim(s)
	if err != nil {
		return news, crt.SkipEsc(err)
	}
	done, err := s.Do(claim)
	if done {
		news.Text = claimLodged
	}
	return news, err
}

// drawPrices draws the tote board with the price of every runner, so that it shows nothing of the one chosen.
func drawPrices(c *crt.Console, v *game.View, status string) {
	t := board(v, status)
	t.ClaimPrices = map[int]money.Cents{}
	for _, starter := range v.Field.Starters {
		t.ClaimPrices[starter.Post] = starter.ClaimPrice(v.Conditions())
	}
	t.Draw(&c.Screen, c.Look())
	note := ""
	switch {
	case t.Starred.Size() == 0:
	case v.Time != nil:
		note = "* Dearer: the Track asks more for its horse, or an owner's is still growing."
	default:
		note = "* A Track horse that is worth more than the claiming price costs its value."
	}
	c.Line(NewsRow, widgets.Note, note)
}

func askOwnClaim(s *session.Session) (game.Claim, error) {
	terms := s.View().Conditions()
	runner, err := askRunner(s, s.View, "Claim which post?")
	if err != nil {
		return game.Claim{}, err
	}
	if sure, err := s.C.Confirm(describe.Claim(runner, terms)); !sure {
		return game.Claim{}, cmp.Or(err, crt.ErrEsc)
	}
	return game.Claim{For: s.Me(), Post: runner.Post, Horse: runner.Horse.ID}, nil
}

// askHiddenClaim shows only stars, because the room can see the Marshall's screen.
func askHiddenClaim(s *session.Session) (claim game.Claim, err error) {
	ClearBelow(s.C)
	s.Keys("Enter Lodge the claim", "Esc Cancel")
	s.C.Print(1, NoteRow, widgets.Note, "Type the slip's tag and post, such as JH 4. Only stars will show.")
	prompt := crt.Prompt{X: 1, Y: PromptRow, Label: "Claim:", Limit: 12, Secret: true}
	prompt.Check = func(text string) (err error) {
		if text != "" {
			claim, err = parseClaim(s, text)
		}
		return err
	}
	text, err := s.C.Ask(prompt)
	if err == nil && text == "" {
		err = crt.ErrEsc
	}
	return claim, err
}

// parseClaim reads TAG POST. Its errors repeat nothing that was typed.
func parseClaim(s *session.Session, text string) (game.Claim, error) {
	tagText, postText, _ := strings.Cut(strings.TrimSpace(text), " ")
	tag, tagErr := engine.ParseTag(tagText)
	post, postErr := strconv.Atoi(strings.TrimLeft(postText, " #"))
	if tagErr != nil || postErr != nil {
		return game.Claim{}, errors.New("type a tag, a space and a post, such as JH 4")
	}
	if p := s.Player(tag); p.Tag == "" || p.Computer() {
		return game.Claim{}, errors.New("nobody at the track has that tag")
	}
	return game.Claim{For: tag, Post: post}, nil
}
