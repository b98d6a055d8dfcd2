// Package data holds what the game starts from: horses, programs, courses,
// phrases and boards, each kind in a folder of its own.
package data

import (
	"embed"
	"io/fs"
)

// The pattern takes in every sub-folder, and leaves out this package's source.
//
//go:embed */*
var files embed.FS

// FS is the starting data, with paths such as "horses/register.csv".
var FS fs.FS = files
