package betting

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// Claim takes a secret claim below the tote board, and returns a line of news if one was lodged.
func Claim(s *session.Session) (news News, err error) {
	news.Attr = widgets.Good
	price := s.View().Conditions().Claiming
	if price == 0 {
		return news, s.Refuse(errors.New("this is not a claiming race"))
	}
	askClaim := askOwnClaim
	if s.IsMarshall() {
		askClaim = askHiddenClaim
	}
	claim, err := askClaim(s, price)
	if err != nil {
		return news, crt.SkipEsc(err)
	}
	done, err := s.Do(claim)
	if done {
		news.Text = "The claim is lodged. It stays secret until the race is over."
	}
	return news, err
}

func askOwnClaim(s *session.Session, price money.Cents) (game.Claim, error) {
	runner, err := askRunner(s, fmt.Sprintf("Claim which post, for %v?", price))
	if err != nil {
		return game.Claim{}, err
	}
	question := fmt.Sprintf("Claim %s, worth %v, for %v? ", runner.Horse.Name, runner.Horse.Value(), price) +
		"It is yours after the race, unless it wins. Nobody else is told, and a claim cannot be taken back."
	if sure, err := s.C.Confirm(question); !sure {
		return game.Claim{}, cmp.Or(err, crt.ErrEsc)
	}
	return game.Claim{For: s.Me(), Post: runner.Post, Horse: runner.Horse.ID}, nil
}

// askHiddenClaim shows only stars, because the room can see the Marshall's screen.
func askHiddenClaim(s *session.Session, price money.Cents) (claim game.Claim, err error) {
	ClearBelow(s.C)
	s.Keys("Enter Lodge the claim", "Esc Cancel")
	s.C.Print(1, NoteRow, widgets.Note, "Type the slip's tag and post, such as JH 4. Only stars will show.")
	prompt := crt.Prompt{X: 1, Y: PromptRow, Label: fmt.Sprintf("Claim for %v:", price), Limit: 12, Secret: true}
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
