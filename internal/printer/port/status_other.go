//go:build unix && !linux

package port

// askStatus learns nothing here: only Linux passes on a printer's status lines.
func askStatus(int) (t Trouble, known bool) { return Failed, false }
