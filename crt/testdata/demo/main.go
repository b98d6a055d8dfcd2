// Demo is the program that the tests of Run drive on a pseudo-terminal.
package main

import (
	"fmt"
	"os"
	"slices"

	"hhr/crt"
)

func main() {
	o := crt.Options{Mono: slices.Contains(os.Args, "mono"), ASCII: slices.Contains(os.Args, "ascii")}
	if err := crt.Run(o, echo); err != nil {
		fmt.Println("ended:", err)
		os.Exit(1)
	}
}

func echo(c *crt.Console) error {
	c.DoubleBox(crt.Rows(0, 24), crt.White, "DEMO")
	c.Print(1, 1, crt.Brown|crt.Blink, "brown ♣ ½")
	c.Print(1, 2, crt.Black.On(crt.Cyan), "bar")
	c.Print(1, 3, crt.DarkGray, "dim \x1b[2J")
	c.Print(1, 7, crt.White, fmt.Sprintf("process %d.", os.Getpid()))
	c.Strip("F2 Strip")
	for n := 1; ; n++ {
		ev, err := c.Wait()
		switch {
		case err != nil, ev.Key == 'q':
			return err
		case ev.Key == '!':
			panic("in the screen")
		case ev.Key == '@':
			crt.Go(func() { panic("in another goroutine") })
		case ev.Key == 'P':
			if err := c.Passthrough([]byte("to the printer")); err != nil {
				return err
			}
		}
		c.Print(1, 5, crt.White, crt.Fit(fmt.Sprintf("%d: %v %d,%d %s", n, ev.Key, ev.X, ev.Y, ev.Text), 78))
	}
}
