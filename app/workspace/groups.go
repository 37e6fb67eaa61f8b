package workspace

import (
	"cmp"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"peel/app/experiment"
	"peel/app/lesson"
)

func init() { register(SelectGroup{}, AskGroupName{}) }

// The names of the groups that are no folder.
const (
	looseName   = "your photos"
	builtinName = "built-in photos"
)

// group is a folder that was dropped, and some of the strip's photos. A photo is in the
// innermost such folder that holds it.
type group struct {
	// folder is "" for the photos that came on their own.
	folder string
	name   string
	photos []lesson.Input
}

// folderOf returns the folder of a photo's group, or "".
func (l *library) folderOf(in lesson.Input) string {
	for path := string(in.Ref); len(l.folders) > 0 && path != filepath.Dir(path); {
		path = filepath.Dir(path)
		if _, dropped := l.folders[path]; dropped {
			return path
		}
	}
	return ""
}

// groups sorts the user's photos into groups, in the order of the strip.
func (l *library) groups() (groups []group) {
	places := map[string]int{}
	var paths []string
	for _, in := range l.own {
		folder := l.folderOf(in)
		at, known := places[folder]
		if !known {
			at = len(groups)
			places[folder] = at
			groups = append(groups, group{folder: folder})
			paths = append(paths, cmp.Or(folder, looseName))
		}
		groups[at].photos = append(groups[at].photos, in)
	}
	for i, name := range experiment.DistinctNames(paths) {
		groups[i].name = cmp.Or(l.folders[groups[i].folder], name)
	}
	return groups
}

// regroup makes groups of some more folders, and forgets any that has no photo in the strip.
func (l *library) regroup(folders ...string) {
	for _, folder := range folders {
		if _, known := l.folders[folder]; !known {
			l.folders[folder] = ""
		}
	}
	kept := map[string]string{}
	for _, g := range l.groups() {
		if g.folder != "" {
			kept[g.folder] = l.folders[g.folder]
		}
	}
	l.folders = kept
	l.changed()
}

// recallGroups brings back any of some earlier folders that have photos in the strip again.
func (l *library) recallGroups(earlier map[string]string) {
	all := maps.Clone(earlier)
	maps.Copy(all, l.folders)
	if len(all) > len(l.folders) {
		l.folders = all
		l.regroup()
	}
}

// labelGroups names each thumbnail's group. The user's photos come first in the view.
func (l *library) labelGroups() {
	if len(l.folders) == 0 {
		return
	}
	names := map[string]string{}
	for _, g := range l.groups() {
		if g.folder != "" {
			names[g.folder] = g.name
		}
	}
	for i, in := range l.own {
		l.view.Photos[i].Group = names[l.folderOf(in)]
	}
}

// groupWith returns the dropped folder that holds a thumbnail.
func (l *library) groupWith(photo string) (group, bool) {
	for _, g := range l.groups() {
		if g.folder != "" && indexOfPhoto(g.photos, photo) >= 0 {
			return g, true
		}
	}
	return group{}, false
}

func (l *library) groupItems(photo string) []MenuItem {
	g, found := l.groupWith(photo)
	if !found {
		return nil
	}
	return []MenuItem{
		{},
		menuItem("Select All of “"+g.name+"”", SelectGroup{Photo: photo}),
		menuItem("Rename the Group…", AskGroupName{Photo: photo}),
	}
}

// SelectGroup selects the group that a thumbnail is in.
type SelectGroup struct{ Photo string }

func (i SelectGroup) apply(w *Workspace) {
	if g, found := w.library.groupWith(i.Photo); found {
		w.selectForLesson(g.photos)
	}
}

// AskGroupName asks for a new name for the group that a thumbnail is in. None gives it its folder's.
type AskGroupName struct{ Photo string }

func (i AskGroupName) apply(w *Workspace) {
	l := &w.library
	g, found := l.groupWith(i.Photo)
	if !found {
		return
	}
	check := func(text string) error {
		name := strings.TrimSpace(text)
		taken := func(other group) bool { return other.name == name && other.folder != g.folder }
		if name == builtinName || slices.ContainsFunc(l.groups(), taken) {
			return errors.New("another group has this name")
		}
		return nil
	}
	question := Question{Kind: TextEntry, Title: "Rename the group", Text: "Name", Initial: g.name}
	w.askChecked(question, check, func(text string) {
		l.folders[g.folder] = strings.TrimSpace(text)
		l.regroup()
	})
}
