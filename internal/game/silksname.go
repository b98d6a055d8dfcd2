package game

// Name words the colours, the jacket's first: "red and white".
func (s Silks) Name() string { return s.Body.Name() + " and " + s.Trim.Name() }
