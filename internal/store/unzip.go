package store

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"hhr/internal/disk"
	"hhr/internal/disk/upgrade"
	"hhr/internal/text/savefile"
	"hhr/internal/text/textfile"
)

// A zipFolder is the track in a backup.
type zipFolder struct {
	name  string
	files map[string]*zip.File
}

// openZip finds a track's files in a zip, even one that has been unpacked and
// packed again inside a folder. It takes nothing else, so a name in the zip can
// never choose where a file goes.
func openZip(name string, backup disk.File) (*zipFolder, error) {
	r, err := zip.NewReader(backup, backup.Size())
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, fmt.Errorf("%s is not a backup, or has been cut short (%w)", name, err)
	}
	if _, _, err := backupFormat.Parse(r.Comment); savefile.IsNewer(err) {
		return nil, fmt.Errorf("%s: %s", name, writtenByNewer)
	}
	root, err := zipRoot(r.File)
	if err != nil {
		return nil, fmt.Errorf("%s is not a backup of a track: %w", name, err)
	}
	z := &zipFolder{name: name, files: map[string]*zip.File{}}
	var unpacked int64
	for _, file := range r.File {
		inner, inside := strings.CutPrefix(zipName(file), root)
		k, limit := kindOf(inner)
		switch {
		case !inside || k == foreignKind || file.Mode().IsDir():
			continue
		case !file.Mode().IsRegular():
			return nil, fmt.Errorf("%s is not an ordinary file", z.Path(inner))
		case z.files[inner] != nil:
			return nil, fmt.Errorf("%s is there twice", z.Path(inner))
		case file.UncompressedSize64 > uint64(limit):
			return nil, textfile.TooLarge(z.Path(inner), limit)
		}
		z.files[inner] = file
		unpacked += int64(file.UncompressedSize64)
	}
	for inner := range z.files {
		for dir := path.Dir(inner); dir != "."; dir = path.Dir(dir) {
			if z.files[dir] != nil {
				return nil, fmt.Errorf("%s is both a file and a folder", z.Path(dir))
			}
		}
	}
	return z, withinLimits(len(z.files), unpacked)
}

func zipName(file *zip.File) string {
	return strings.TrimPrefix(strings.ToUpper(strings.ReplaceAll(file.Name, `\`, "/")), "./")
}

// zipRoot returns the folder of the zip that has the STATE, ending in a slash if it is not the top.
func zipRoot(files []*zip.File) (string, error) {
	var roots []string
	for _, file := range files {
		name := strings.TrimSuffix(zipName(file), "/")
		if name != "" && !staysInside(name) {
			return "", fmt.Errorf("it holds %.60q, which could lead outside the track's folder", file.Name)
		}
		dir, base := path.Split(name)
		keptByUpgrade := strings.Contains("/"+dir, "/"+upgrade.Dir+"/FORMAT")
		if base == stateFile && !keptByUpgrade {
			roots = append(roots, dir)
		}
	}
	switch {
	case slices.Contains(roots, ""):
		return "", nil
	case len(roots) == 1:
		return roots[0], nil
	}
	return "", fmt.Errorf("it should hold one %s file, and has %d", stateFile, len(roots))
}

func (z *zipFolder) names() []string { return slices.Sorted(maps.Keys(z.files)) }

func (z *zipFolder) Path(name string) string { return name + " in " + z.name }

// Open unpacks a file whole, since a zip cannot be read from just anywhere.
func (z *zipFolder) Open(name string, limit int64) (disk.File, error) {
	data, err := z.Read(name, limit)
	return disk.FileOf(data), err
}

func (z *zipFolder) Read(name string, limit int64) ([]byte, error) {
	file := z.files[name]
	switch {
	case file == nil:
		return nil, fs.ErrNotExist
	case file.UncompressedSize64 > uint64(limit):
		return nil, textfile.TooLarge(z.Path(name), limit)
	}
	data := bytes.NewBuffer(make([]byte, 0, file.UncompressedSize64+bytes.MinRead))
	err := z.contents(name)(data)
	return data.Bytes(), err
}
