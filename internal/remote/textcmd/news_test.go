package textcmd

import (
	"errors"
	"strings"
	"testing"
	"time"

	"hhr/internal/dev/meettest"
	"hhr/internal/game"
)

type droppedLine struct{}

func (droppedLine) Write([]byte) (int, error) { return 0, errors.New("the line has dropped") }

func TestNewsIsMarkedOnlyOnceItIsWritten(t *testing.T) {
	c := callAt(t, meettest.Missed(t, time.Now()), game.Mode{}).as("AMY")
	unspoilt := c.get("news --unspoilt")
	if !strings.Contains(unspoilt, "2 races") || strings.Contains(unspoilt, "$") {
		t.Errorf("--unspoilt gives\n%s", unspoilt)
	}
	c.Stdout = droppedLine{}
	if c.Run("news") == 0 {
		t.Error("news succeeds on a line that has dropped")
	}
	c.says("news", 0, "You bought")
	c.says("news", 0, "There is no news.")
	c.says("news --format json", 0, "[]")
	c.says("news --all --format csv", 0, "no,time,topic,words,meet,race,horse,gain,new")
	c.says("news --all --format json", 0, `"meet":1,"race":2,"horse":null`)
	c.says("news --all --unspoilt", 2, "not both")
}

func TestAReplayEndsWithTheFinish(t *testing.T) {
	k := meettest.Missed(t, time.Now())
	c := callAt(t, k, game.Mode{}).as("AMY")
	call, finish, _ := strings.Cut(c.get("replay 1"), FinishHeading)
	if !strings.Contains(call, "ORDER: ") || !strings.Contains(call, " Your #") || strings.Contains(call, "$") {
		t.Errorf("the call is\n%s", call)
	}
	if !strings.Contains(finish, k.Results[0].Finishers[0].Horse.Name) || !strings.Contains(finish, "FOR YOU") {
		t.Errorf("the finish is\n%s", finish)
	}
	c.says("news --unspoilt", 0, "race 1")
	c.says("replay 3", 1, "has not been run")
	c.says("replay x", 2, "RACE is its number")
	k.Results = nil
	c.says("replay 1 --meet 1", 0, "no longer on file")
}
