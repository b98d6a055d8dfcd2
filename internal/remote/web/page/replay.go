package page

import (
	"net/url"
	"strconv"

	"hhr/internal/game"
	"hhr/internal/remote/bulletin"
	"hhr/internal/report/recap"
)

// An Archive reads a race that is over, with its frames.
type Archive func(meet, race int) (game.Result, error)

// replay is the call of a race that is over: a page of it to read, or its latest lines as the user follows it.
type replay struct {
	Title  string
	Lines  []string
	Next   string // the address of the next line, while there is one to follow
	Turns  []link
	Finish button
}

func (replay) name() string { return "replay" }

func inReplay(id game.RaceID, pairs ...string) url.Values {
	return fields(replayPairs(id, pairs...)...)
}

func replayPairs(id game.RaceID, pairs ...string) []string {
	return append(pairs, "tab", newsTab, "replay", writeRace(id))
}

// replay hides the user's cash even at the finish, since they may have other races still to see.
func (v *visit) replay(news recap.Recap) view {
	const size, followed = 30, 6
	v.unspoilt = true
	var id game.RaceID
	id.Meet, id.Race = readRace(v.place.Get("replay"))
	r, items := v.pastRace(id), recap.About(news.All(), id)
	if v.place.Has("finish") {
		return v.finish(news.Name(id), id, r, items)
	}
	call := bulletin.Replay(v.now.View, r, recap.Posts(r, items))
	p := replay{Title: news.Name(id), Finish: button{
		ID: "finish", Text: "Show me the result", Verb: "saw-race", Fields: fields("race", writeRace(id)),
	}}
	line, _ := strconv.Atoi(v.place.Get("line"))
	if line < 1 {
		from := v.turnTo()
		p.Lines, p.Turns = partOf(call, from, size), v.turnsBy(size, from, len(call), replayPairs(id)...)
		p.Finish.Main = from+size >= len(call)
		return p
	}
	line = min(line, len(call))
	p.Lines, p.Finish.Main = call[max(line-followed, 0):line], line == len(call)
	v.place = inReplay(id, "line", itoa(line))
	if line < len(call) {
		p.Next = address(inReplay(id, "line", itoa(line+1)))
	}
	return p
}

// pastRace returns the zero Result if the race is not on file.
func (v *visit) pastRace(id game.RaceID) game.Result {
	switch {
	case v.now.Last != nil && id == v.now.LastRun():
		return *v.now.Last
	case v.archive == nil:
		return game.Result{}
	}
	r, _ := v.archive(id.Meet, id.Race) // its error may name the server's files
	return r
}

// finish is how a race that has been replayed ended, and what it did for the user.
type finish struct {
	Title  string
	Placed []runner
	Items  []game.Item
}

func (finish) name() string { return "replayed" }

func (v *visit) finish(title string, id game.RaceID, r game.Result, items []game.Item) view {
	const most = 20
	v.place = inReplay(id, "finish", "1")
	return finish{title, placed(r, v.finishers(r)), partOf(items, 0, most)}
}

func formsRaceID(f sent) (id game.RaceID) {
	id.Meet, id.Race = f.race()
	return id
}

func sawRace(f sent) (string, error) {
	id := formsRaceID(f)
	if id.Race < 1 {
		return "", errNoSuchForm
	}
	return "", f.user.SawRaces(id)
}

func toFinish(f sent, _ bool) url.Values { return inReplay(formsRaceID(f), "finish", "1") }
