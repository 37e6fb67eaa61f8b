package workspace

import "slices"

// withNames returns the session with every text that can name a file converted.
func (s savedSession) withNames(convert func(string) string) savedSession {
	list := func(words []string) (converted []string) {
		for _, word := range words {
			converted = append(converted, convert(word))
		}
		return converted
	}
	values := func(spelled map[string]string) map[string]string { return convertMap(spelled, unchanged, convert) }

	s.Values = convertMap(s.Values, unchanged, values)
	s.Photos = list(s.Photos)
	s.Groups = convertMap(s.Groups, convert, convert)
	s.Selected = list(s.Selected)
	s.Sounds = list(s.Sounds)
	s.Pins = slices.Clone(s.Pins)
	for i, pin := range s.Pins {
		s.Pins[i].Inputs = list(pin.Inputs)
		s.Pins[i].Values = values(pin.Values)
	}
	s.Tour.File = convert(s.Tour.File)
	s.Recent = list(s.Recent)
	s.Compare.Shown = convertMap(s.Compare.Shown, convert, unchanged)
	s.Compare.Columns = slices.Clone(s.Compare.Columns)
	for i, column := range s.Compare.Columns {
		s.Compare.Columns[i].Values = values(column.Values)
	}
	return s
}

func unchanged[T any](v T) T { return v }

func convertMap[V any](m map[string]V, key func(string) string, value func(V) V) map[string]V {
	converted := make(map[string]V, len(m))
	for k, v := range m {
		converted[key(k)] = value(v)
	}
	return converted
}
