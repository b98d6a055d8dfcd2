// Package layers has no code. Its tests hold the project's imports to their
// one-way order, keep the rules pure, and keep tcell inside crt.
package layers
