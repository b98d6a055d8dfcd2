package game_test

import (
	"strings"
	"testing"

	"hhr/internal/game"
)

func TestEveryFormatSoFarIsRead(t *testing.T) {
	const line = `announced {"race":3,"fee":20000}`
	for version := 0; version <= game.Format+1; version++ {
		e, err := game.ParseEvent([]byte(line), version)
		if known := version >= 1 && version <= game.Format; known != (err == nil) {
			t.Errorf("format %d: %v", version, err)
		}
		if err != nil {
			continue
		}
		if got, err := game.AppendEvent(nil, e); string(got) != line {
			t.Errorf("format %d is written back as %s, %v", version, got, err)
		}
	}
}

func TestNothingInARecordIsDropped(t *testing.T) {
	for line, want := range map[string]string{
		`announced {"race":3,"going":"muddy"}`:                 `unknown field "going"`,
		`entered {"race":3,"entry":{"horse":7,"weight":9}}`:    `unknown field "weight"`,
		`horses {"horses":[{"id":7,"name":"Dobbin","age":3}]}`: `unknown field "age"`,
		`announced {"race":3} {"race":4}`:                      "more text",
		`announced {"race":3}}`:                                "more text",
		`weather {}`:                                           "not a kind of record",
	} {
		for version := 1; version <= game.Format; version++ {
			_, err := game.ParseEvent([]byte(line), version)
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s in format %d: got %v, want %s", line, version, err, want)
			}
		}
	}
}
