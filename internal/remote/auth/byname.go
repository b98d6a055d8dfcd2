package auth

import (
	"fmt"
	"slices"
	"strings"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/text/cp437"
)

// JoinByName opens an account for a caller with a key, and chooses its tag. Asked twice, it opens one.
func (s *Service) JoinByName(c Caller, word, name string) (game.Player, error) {
	s.naming.Lock() // so that no two are given one tag
	defer s.naming.Unlock()
	if p, ok := s.ByKey(c); ok {
		return p, nil
	}
	if err := s.CheckWord(c, word); err != nil {
		return game.Player{}, err
	}
	name = cp437.Tidy(name)
	tag, err := office.Try(s.Office.Client(game.Office), func(q game.Query) (engine.Tag, error) {
		return q.SuggestTag(name), checkNewName(q, name)
	})
	if err != nil {
		return game.Player{}, s.Refuse(c, err)
	}
	return s.Join(c, Form{Word: word, Tag: string(tag), Name: name})
}

// checkNewName keeps a guest whom the Marshall has listed from joining a second time.
func checkNewName(q game.Query, name string) error {
	if err := game.CheckGuestName(name); err != nil {
		return err
	}
	same := func(p game.Player) bool { return strings.EqualFold(p.Name, name) }
	if slices.ContainsFunc(q.Players(0, game.MaxPlayers).Items, same) {
		return fmt.Errorf("%s is on the list already. If that is you, ask for your seat; if not, add an initial", name)
	}
	return nil
}
