package session

import (
	"hhr/crt"
	"hhr/internal/screen/widgets"
)

// MailKey opens the mail.
const MailKey crt.Key = '@'

// Mail is the box of letters of whoever is at a session.
type Mail interface {
	// Show is its screen.
	Show() error
	// Notice says in a sentence what waits there, or returns nothing.
	Notice() string
}

// HasMail reports whether there is a box to show. There is one wherever there is a chat.
func (s *Session) HasMail() bool { return s.Mail != nil && s.Chat != nil }

// ShowMail shows the box, if there is one.
func (s *Session) ShowMail() error {
	if !s.HasMail() {
		return nil
	}
	return s.Mail.Show()
}

// MailNotice says what waits in the box, or returns nothing.
func (s *Session) MailNotice() string {
	if !s.HasMail() {
		return ""
	}
	return s.Mail.Notice()
}

// DrawMailSign draws the MailNotice on a rule or a frame, from column x.
func (s *Session) DrawMailSign(x, y int) {
	notice := s.MailNotice()
	if notice != "" {
		end := s.C.Print(x, y, widgets.Head, " "+notice+" ")
		s.C.Hot(crt.Area(x, y, end-x, 1), MailKey)
	}
}

// WithMail adds the MailKey to some keys on show, if there is a box.
func (s *Session) WithMail(keys ...string) []string {
	if !s.HasMail() {
		return keys
	}
	return append(keys, "@ Mail")
}
