package main

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"maps"
	"slices"
)

// The sizes of the header, and of a table's entry after it, in WOFF and in TrueType.
const (
	woffHeader, woffEntry   = 44, 20
	plainHeader, plainEntry = 12, 16
)

// woff packs a font's tables as WOFF 1.0.
func woff(tables map[string][]byte) []byte {
	var entries, body []byte
	start := woffHeader + woffEntry*len(tables)
	unpacked := plainHeader + plainEntry*len(tables)
	for _, name := range slices.Sorted(maps.Keys(tables)) {
		table := tables[name]
		packed := deflate(table)
		entries = slices.Concat(entries, []byte(name), longs(start+len(body), len(packed), len(table), checksum(table)))
		body = append(body, pad(packed)...)
		unpacked += len(pad(table))
	}
	return slices.Concat([]byte("wOFF"), words(1, 0), longs(start+len(body)), words(len(tables), 0), longs(unpacked),
		words(1, 0), zeros(10), entries, body)
}

func longs(values ...int) (data []byte) {
	for _, v := range values {
		data = binary.BigEndian.AppendUint32(data, uint32(v))
	}
	return data
}

func pad(table []byte) []byte { return slices.Concat(table, make([]byte, -len(table)&3)) }

func checksum(table []byte) int {
	var sum uint32
	for long := range slices.Chunk(pad(table), 4) {
		sum += binary.BigEndian.Uint32(long)
	}
	return int(sum)
}

// deflate returns a table compressed, unless that is no shorter.
func deflate(table []byte) []byte {
	var packed bytes.Buffer // which cannot fail
	w, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression)
	_, _ = w.Write(table)
	_ = w.Close()
	if packed.Len() >= len(table) {
		return table
	}
	return packed.Bytes()
}
