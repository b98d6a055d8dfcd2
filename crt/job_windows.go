package crt

// Windows has no job control, and no SIGQUIT.

func hasShell() bool { return false }

func awaitForeground() error { return nil }

func stopJob() error { return nil }

func (*terminal) watchSignals(<-chan struct{}) {}
