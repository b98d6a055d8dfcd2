package page

import (
	"errors"
	"strings"

	"hhr/internal/remote/verbs"
	"hhr/internal/text/english"
)

// secondPerson has the verbs with which the track speaks of a player, and what they become after "you".
var secondPerson = map[string]string{"does": "do", "has": "have", "is": "are", "must": "must"}

// addressed says "you" in a refusal that begins with the user's tag, which a guest may never have seen.
func addressed(u verbs.User, refusal string) string {
	subject, rest, _ := strings.Cut(refusal, " ")
	verb, rest, _ := strings.Cut(rest, " ")
	verb, known := secondPerson[verb]
	if !known || subject != string(u.Tag()) {
		return refusal
	}
	return "you " + verb + " " + rest
}

func refusal(u verbs.User, err error) Note {
	return Note{Text: english.Sentence(errors.New(addressed(u, err.Error()))), Refused: true}
}
