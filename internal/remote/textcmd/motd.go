package textcmd

import (
	"strings"

	"hhr/internal/game"
)

func (c *Call) motdCommand() command {
	return command{
		use: "motd [TEXT|off]", short: "show or post the message of the day", most: many,
		more: func() {
			c.paragraph("Everyone sees the message when they come to the track. It stays until you post another, " +
				"or take it down with 'motd off'.")
			c.printf("It has at most %d characters.", game.MaxMessage)
		},
		run: c.motd,
	}
}

func (c *Call) motd(words []string) error {
	message := strings.Join(words, " ")
	switch {
	case message == "":
		c.showMessage("The message of the day: ")
		return nil
	case strings.EqualFold(message, "off"):
		message = ""
	}
	if _, err := c.asMarshall().Do(game.SetMessage{Text: message}); err != nil {
		return err
	}
	c.showMessage("Posted: ")
	return nil
}

func (c *Call) showMessage(lead string) {
	message := c.Auth.Office.View().Message
	if message == "" {
		c.printf("There is no message of the day. To post one: motd TEXT")
		return
	}
	c.paragraph(lead + message)
}
