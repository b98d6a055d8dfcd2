package office

import "hhr/internal/game"

// KeepTime returns the view once a deadline that has passed has taken effect, as it was about to.
// It is for a caller who must say what a league has made of an outage or a pause.
func (o *Office) KeepTime() *game.View {
	_, _ = o.Client(game.Office).Do(game.Tick{}) // the office's own tick will report a failure
	return o.View()
}
