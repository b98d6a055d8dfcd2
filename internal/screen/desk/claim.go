package desk

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
)

// Claim takes a secret claim below the tote board, and returns a line of news.
// On the Marshall's screen, which the room can see, only stars show.
func (d *Desk) Claim() (news string, err error) {
	price := d.View().Conditions().Claiming
	if price == 0 {
		return "", d.Refuse(errors.New("this is not a claiming race"))
	}
	if !d.Marshall() {
		runner, err := d.AskPost(fmt.Sprintf("Claim which post, for %v?", price))
		if err != nil {
			return "", crt.SkipEsc(err)
		}
		question := fmt.Sprintf("Claim %s, worth %v, for %v? It is yours after the race, unless it wins. Nobody else is told, and a claim cannot be taken back.", runner.Horse.Name, runner.Horse.Value(), price)
		if sure, err := d.C.Confirm(question); !sure {
			return "", err
		}
		return d.lodge(game.Claim{For: d.Me(), Post: runner.Post, Horse: runner.Horse.ID})
	}
	d.ClearBelow()
	d.Keys("Enter Lodge the claim", "Esc Cancel")
	d.C.Print(1, NoteRow, Note, "Type the slip's tag and post, such as JH 4. Only stars will show.")
	var claim game.Claim
	text, err := d.C.Ask(crt.Prompt{X: 1, Y: PromptRow, Label: fmt.Sprintf("Claim for %v:", price), Limit: 12, Secret: true,
		Check: func(text string) (err error) {
			if text == "" {
				return nil
			}
			claim, err = d.parseClaim(text)
			return err
		}})
	if err != nil || text == "" {
		return "", crt.SkipEsc(err)
	}
	return d.lodge(claim)
}

func (d *Desk) lodge(claim game.Claim) (news string, err error) {
	if done, err := d.Do(claim); !done {
		return "", err
	}
	return "The claim is lodged. It stays secret until the race is over.", nil
}

// parseClaim reads TAG POST. Its errors repeat nothing that was typed.
func (d *Desk) parseClaim(text string) (game.Claim, error) {
	tagText, postText, _ := strings.Cut(strings.TrimSpace(text), " ")
	tag, tagErr := engine.ParseTag(tagText)
	post, postErr := strconv.Atoi(strings.TrimLeft(postText, " #"))
	if tagErr != nil || postErr != nil {
		return game.Claim{}, errors.New("type a tag, a space and a post, such as JH 4")
	}
	if p := d.player(tag); p.Tag == "" || p.Computer() {
		return game.Claim{}, errors.New("nobody at the track has that tag")
	}
	return game.Claim{For: tag, Post: post}, nil
}
