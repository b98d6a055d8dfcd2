// Package layers has no code. Its tests hold the project's imports to their
// one-way order, keep the rules pure, keep tcell inside crt, and match the help
// topics that the code names to those in the files.
package layers
