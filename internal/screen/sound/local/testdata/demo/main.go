// Demo is the program that the tests drive on a pseudo-terminal. It runs one screen in each folder that it is given.
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"hhr/crt"
	"hhr/internal/cli"
	"hhr/internal/screen/sound"
	"hhr/internal/screen/sound/local"
)

func main() {
	var call cli.Call
	flag.BoolVar(&call.Silent, "silent", false, "")
	flag.Parse()
	var terminal local.Terminal
	for _, dir := range flag.Args() {
		if err := terminal.Run(&call, dir, func(c *crt.Console) error { return screen(c, dir) }); err != nil {
			fmt.Println(err)
			os.Exit(1)
		}
	}
}

func screen(c *crt.Console, dir string) error {
	for {
		c.Line(2, crt.White, fmt.Sprintf("%s: silent %v, card %v.", filepath.Base(dir), c.Silent, c.Speaker != nil))
		key, err := c.Key()
		if err != nil || key == 'q' {
			return err
		}
		sound.Play(c, sound.Gate)
	}
}
