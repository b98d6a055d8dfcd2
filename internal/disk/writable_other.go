//go:build !unix

package disk

// writable has nothing to find out: on Windows, a folder is made read-only through its files.
func writable(string) error { return nil }
