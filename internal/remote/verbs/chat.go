package verbs

import "hhr/internal/office/presence"

// Say adds a line to the chat, where it is its own confirmation.
func (u User) Say(text string) error {
	if u.Grant == nil {
		return errOnlyWatching
	}
	return u.Grant.Visit.Say(text)
}

// Chat returns the latest lines, the newest last. They are for the players, so a watcher gets none.
func (u User) Chat() []presence.Line {
	if u.Grant == nil {
		return nil
	}
	return u.Grant.Visit.Lines()
}
