//go:build !unix

package disk

import "io/fs"

// writable has nothing to find out: on Windows, a folder is made read-only through its files.
func writable(string) error { return nil }

// ownerOf gives every file the user that os.Geteuid gives here.
func ownerOf(fs.FileInfo) owner { return owner{-1, -1} }

func hasOtherNames(fs.FileInfo) bool { return false }
