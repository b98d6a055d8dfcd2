// Package atomicfile forwards to package disk.
package atomicfile

import "hhr/internal/disk"

// Write replaces a private file.
//
// Deprecated: use disk.WriteFile or disk.Folder.Replace.
func Write(path string, data []byte) error { return disk.WriteFile(path, data, disk.Private) }
