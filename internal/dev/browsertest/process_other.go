//go:build !linux

package browsertest

import "os/exec"

// tieToTest does nothing, as only Linux can end a process with its parent.
func tieToTest(*exec.Cmd) {}

func kill(cmd *exec.Cmd) error { return cmd.Process.Kill() }
