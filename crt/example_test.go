package crt_test

import (
	"fmt"
	"io"
	"log"
	"strings"

	"hhr/crt"
)

// A console on a stream, whose user types a name and presses Enter.
func Example() {
	conn := struct {
		io.Reader
		io.Writer
	}{strings.NewReader("Omaha\r"), io.Discard}
	stream := crt.NewStream(conn, crt.StreamOptions{Term: "xterm-256color", Cols: 80, Rows: 25})
	c := crt.New(stream)

	inside := c.Box(crt.Area(0, 0, 24, 3), crt.White.On(crt.Blue), "THE WINDOW")
	horse, err := c.Ask(crt.Prompt{X: inside.X + 1, Y: inside.Y, Label: "Horse?", Limit: 12})
	if err != nil {
		log.Fatal(err)
	}
	c.Printf(0, 3, crt.Yellow, "Two dollars on %s.", horse)
	fmt.Print(c.String())
	if err := stream.Close(); err != nil {
		log.Fatal(err)
	}
	// Output:
	// ┌───── THE WINDOW ─────┐
	// │ Horse? Omaha         │
	// └──────────────────────┘
	// Two dollars on Omaha.
}

func ExampleRun() {
	err := crt.Run(crt.Options{}, func(c *crt.Console) error {
		return c.Alert("HELLO", "The horses are on the track.")
	})
	if err != nil && !crt.Ended(err) {
		log.Fatal(err)
	}
}
