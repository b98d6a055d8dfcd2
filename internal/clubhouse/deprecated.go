package clubhouse

import "hhr/crt"

type (
	// Deprecated: use Launcher.
	House = Launcher
	// Deprecated: use Player.
	Guest = Player
	// Deprecated: use Env.
	Visit = Env
	// Deprecated: use Storage.
	Shelf = Storage
	// Deprecated: use Autosave.
	Slot = Autosave
)

// Deprecated: use MemoryStorage.
func MemoryShelf(limits Limits) *Storage { return MemoryStorage(limits) }

// Deprecated: use MemoryEnv.
func MemoryVisit(c *crt.Console) *Env { return MemoryEnv(c) }

// Deprecated: use OpenAutosave.
func (e *Env) OpenSlot(name string, load func([]byte) error) (*Autosave, error) {
	return e.OpenAutosave(name, load)
}

// Deprecated: use FindAutosave.
func (e *Env) FindSlot(first string, load func(name string) error) (*Autosave, error) {
	return e.FindAutosave(first, load)
}
