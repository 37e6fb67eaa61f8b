package workspace

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
)

// Intent is something that the user wants. Each is a struct of plain data, which
// its file registers. One that names something that has since gone does nothing.
type Intent interface{ apply(*Workspace) }

var intentTypes = map[string]reflect.Type{}

// register lets intents be read from JSON, by the names of their types.
func register(intents ...Intent) {
	for _, intent := range intents {
		kind := reflect.TypeOf(intent)
		intentTypes[kind.Name()] = kind
	}
}

// Intents returns the type of every intent, by its name in JSON.
func Intents() map[string]reflect.Type { return maps.Clone(intentTypes) }

// Envelope carries any intent, or none, as JSON: {"Intent": "Visit", "With": {"Lesson": "ica"}}.
type Envelope struct{ Intent Intent }

type envelopeJSON struct {
	Intent string
	With   json.RawMessage
}

// MarshalJSON implements json.Marshaler.
func (e Envelope) MarshalJSON() ([]byte, error) {
	if e.Intent == nil {
		return []byte("null"), nil
	}
	with, err := json.Marshal(e.Intent)
	if err != nil {
		return nil, err
	}
	return json.Marshal(envelopeJSON{Intent: reflect.TypeOf(e.Intent).Name(), With: with})
}

// UnmarshalJSON implements json.Unmarshaler. "With" may be left out.
func (e *Envelope) UnmarshalJSON(data []byte) error {
	sent := &envelopeJSON{With: json.RawMessage("{}")}
	if err := json.Unmarshal(data, &sent); err != nil || sent == nil {
		return err
	}
	kind, known := intentTypes[sent.Intent]
	if !known {
		return fmt.Errorf("there is no intent %q", sent.Intent)
	}
	intent := reflect.New(kind)
	if err := json.Unmarshal(sent.With, intent.Interface()); err != nil {
		return fmt.Errorf("intent %s: %w", sent.Intent, err)
	}
	e.Intent = intent.Elem().Interface().(Intent)
	return nil
}
