package lesson

// Reader gives parameters their values: a *Job, or Settings.
type Reader interface{ Get(*Param) Value }

// Settings holds the values that were set, by name. The rest have their defaults.
// Treat it as immutable: With returns a changed copy.
type Settings map[string]Value

// Get returns p's value, with its default and cap applied.
func (s Settings) Get(p *Param) Value {
	v, set := s[p.Name]
	switch {
	case set:
	case p.DefaultFrom != nil:
		v = Number(p.DefaultFrom(s))
	default:
		v = p.initial
	}
	if p.Cap != nil {
		v.Numbers[0] = min(v.Numbers[0], p.Cap(s))
	}
	return v
}

// With returns a copy in which a parameter has a value.
func (s Settings) With(name string, v Value) Settings {
	changed := s.Without(name)
	changed[name] = v
	return changed
}

// Without returns a copy in which a parameter has its default.
func (s Settings) Without(name string) Settings {
	changed := make(Settings, len(s)+1)
	for other, v := range s {
		if other != name {
			changed[other] = v
		}
	}
	return changed
}
