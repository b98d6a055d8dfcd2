// Webfont makes the phone page's font from the dots in glyphs.txt. From the top of the project:
//
//	go run ./internal/dev/webfont > internal/remote/web/page/static/cga.woff
//
// Each dot is twice as high as it is wide, as on a CGA at 80 columns. NOTICE says where the letters are from.
package main

import (
	"log"
	"os"
)

func main() {
	if _, err := os.Stdout.Write(woff(tables(parseSheet(sheet)))); err != nil {
		log.Fatal(err)
	}
}
