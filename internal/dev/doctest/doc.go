// Package doctest keeps the documentation true: its tests check the commands,
// flags, keys and links in README.md, README.HRI and docs/ against the product.
package doctest
