// Package layers has no code. Its test holds the project's imports to their
// one-way order, keeps the rules pure, and keeps tcell inside crt.
package layers
