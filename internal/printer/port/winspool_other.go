//go:build !windows

package port

// systemSpooler is nil, since the queues here are those of CUPS.
var systemSpooler spooler
