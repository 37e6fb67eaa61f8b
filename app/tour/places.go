package tour

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// place is where a key or a table stands in a file, with the places below it.
type place struct {
	line  int
	depth int
	keys  map[string]*place
	// items are the tables of a list, which keep their own comments.
	items    []*place
	comments []string
}

// key returns a key's place, or else just this line.
func (p *place) key(name string) *place {
	if below, found := p.keys[name]; found {
		return below
	}
	return &place{line: p.line}
}

// item returns the place of a list's table, or else just this line.
func (p *place) item(index int) *place {
	if index < len(p.items) {
		return p.items[index]
	}
	return &place{line: p.line}
}

// survey walks a file once, before anything is built from it: it finds each
// key's line, keeps the comments, and refuses what is past the limits.
type survey struct {
	content []byte
	// line is that of offset, which only moves forwards.
	offset int
	line   int
	keys   int
	// waiting holds the comments that belong with the next line of substance.
	waiting []string
	err     error
}

func surveyFile(content []byte) (*place, error) {
	marks := 0
	for _, mark := range ",.[{#" {
		marks += bytes.Count(content, []byte{byte(mark)})
	}
	if marks > mostMarks {
		return nil, fmt.Errorf("a tour can have at most %d commas, dots and brackets", mostMarks)
	}
	s := &survey{content: content, line: 1}
	root := &place{line: 1}
	current, owner := root, root
	parser := unstable.Parser{KeepComments: true}
	parser.Reset(content)
	for s.err == nil && parser.NextExpression() {
		node := parser.Expression()
		switch node.Kind {
		case unstable.Table:
			current = s.follow(root, node)
		case unstable.ArrayTable:
			list := s.follow(root, node)
			current = &place{line: s.line, depth: list.depth}
			list.items = append(list.items, current)
			if list == root.keys[keyStep] {
				owner = current
			}
		default:
			s.walk(current, node)
		}
		s.walk(current, node.Next()) // A comment at the end of the line.
		if node.Kind != unstable.Comment {
			owner.comments = append(owner.comments, s.waiting...)
			s.waiting = nil
		}
	}
	owner.comments = append(owner.comments, s.waiting...)
	return root, s.err // The decoder words errors of syntax.
}

func (s *survey) walk(at *place, node *unstable.Node) {
	if !node.Valid() || s.err != nil {
		return
	}
	switch node.Kind {
	case unstable.Comment:
		s.waiting = append(s.waiting, strings.TrimSpace(string(node.Data)))
	case unstable.KeyValue:
		s.walk(s.follow(at, node), node.Value())
		return
	case unstable.Array:
		at = &place{line: at.line, depth: at.depth + 1}
		s.check(at)
	}
	for children := node.Children(); children.Next(); {
		s.walk(at, children.Node())
	}
}

// follow returns the place of a node's dotted key.
func (s *survey) follow(at *place, node *unstable.Node) *place {
	for key := node.Key(); s.err == nil && key.Next(); {
		offset := max(int(key.Node().Raw.Offset), s.offset)
		s.line += bytes.Count(s.content[s.offset:offset], []byte("\n"))
		s.offset = offset
		s.keys++
		if len(at.items) > 0 {
			at = at.items[len(at.items)-1]
		}
		if at.keys == nil {
			at.keys = map[string]*place{}
		}
		name := string(key.Node().Data)
		if at.keys[name] == nil {
			at.keys[name] = &place{line: s.line, depth: at.depth + 1}
		}
		s.check(at) // It has one more key.
		at = at.keys[name]
		s.check(at)
	}
	return at
}

func (s *survey) check(at *place) {
	switch {
	case at.depth > mostDepth:
		s.refuse("nest keys and lists at most %d deep", mostDepth)
	case len(at.keys) > mostKeysInTable:
		s.refuse("have at most %d keys in one table", mostKeysInTable)
	case s.keys > mostKeys:
		s.refuse("have at most %d keys", mostKeys)
	}
}

func (s *survey) refuse(limit string, most int) {
	s.err = lineError{line: s.line, cause: fmt.Errorf("a tour can "+limit, most)}
}
