package crt

const hasJobControl = false

func stopProcess() error { return nil }
