package lesson

import (
	"fmt"
	"image"
	"math"
	"strings"

	"peel/app/input/photo"
	"peel/models/signal/inspect"
	"peel/models/signal/plane"
)

// treatment is what is done to a photo before a model sees it.
type treatment struct {
	sceneOnly bool
	// leastSide is 0, or allows the photo to be reduced until it is sharp, and
	// is the short side that must remain.
	leastSide int
	// gridless reduces it only if a JPEG's blocks show, and not for softness.
	gridless bool
	// everyPixel trims a frame, and masks nothing.
	everyPixel bool
}

var untreated treatment

func (t treatment) sharpens() bool { return t.leastSide > 0 && !t.gridless }

func (j *Job) treatment() treatment {
	l := j.request.Lesson
	switch {
	case l == nil || !SceneOnly.Of(j.request.Settings):
		return untreated
	case l.Sharp:
		return treatment{sceneOnly: true, leastSide: max(l.MinSide, 1)}
	case l.Gridless:
		return treatment{sceneOnly: true, leastSide: max(l.MinSide, 1), gridless: true}
	}
	return treatment{sceneOnly: true, everyPixel: l.EveryPixel}
}

// changes is what a treatment did to a photo, or found in it.
type changes struct {
	trimmed bool
	masked  bool
	graphic bool
	reduced bool
	// note is how the user is told, if the photo is the only one.
	note string
}

func (img Image) changed() changes { return img.changes }

// cutting is a photo on its way to a model. This is the one place that decides
// which pixels are scene, and at what size to learn.
type cutting struct {
	Image
	// whole is all of the photo in linear light.
	whole plane.Plane
	// small is the part within Bounds in linear light, if it has been reduced.
	small plane.Plane
	// display is that part in display values, if it has been needed and not reduced.
	display plane.Plane
	// jpegScale is the size over that of the JPEG it came from, or 0 for another format.
	jpegScale float64
	// done tells the user each thing that was done.
	done []string
}

func newCutting(decoded *photo.Photo, linear plane.Plane, key ImageKey) *cutting {
	c := &cutting{whole: linear}
	c.Key = key
	c.Bounds = key.region.Pixels(linear.W, linear.H)
	if decoded.Format == "jpeg" {
		c.jpegScale = float64(linear.W) / float64(decoded.Width)
	}
	return c
}

// linear returns what is left of the photo, in linear light.
func (c *cutting) linear() plane.Plane {
	if c.changes.reduced {
		return c.small
	}
	return cropped(c.whole, c.Bounds)
}

func (c *cutting) longSide() int { return max(c.Bounds.Dx(), c.Bounds.Dy()) }

// cropped is Crop, without a copy if r is all of p.
func cropped(p plane.Plane, r image.Rectangle) plane.Plane {
	if r.Dx() == p.W && r.Dy() == p.H {
		return p
	}
	return p.Crop(r)
}

// keepScene trims a frame, and masks what is clipped or blank. display is all of the photo.
func (c *cutting) keepScene(display plane.Plane) {
	inside := inspect.Frame(display).Intersect(c.Bounds)
	if inside != c.Bounds && !inside.Empty() {
		c.done = append(
			c.done, fmt.Sprintf("trimmed a plain frame, which leaves %d×%d pixels", inside.Dx(), inside.Dy()),
		)
		c.changes.trimmed = true
		c.Bounds = inside
	}
	c.display = cropped(display, c.Bounds)

	const leastShare = 0.1
	kept := inspect.Blank(c.display)
	leftOut := 100 * (1 - kept.Share())
	switch {
	case kept.Whole():
	case kept.Share() < leastShare:
		c.changes.graphic = true
		c.done = append(
			c.done,
			fmt.Sprintf("%.0f%% of it is blank, so these are the statistics of a graphic, not of a scene", leftOut),
		)
	case c.Key.treatment.everyPixel:
		c.done = append(c.done, fmt.Sprintf("the %.0f%% that is clipped or blank counts too", leftOut))
	default:
		c.done = append(c.done, fmt.Sprintf("left out the %.0f%% that is clipped or blank", leftOut))
		c.changes.masked = true
		c.Mask = kept
	}
}

// sharpen reduces the photo until its finest detail is the scene's, and neither
// noise nor a JPEG's blocks.
func (c *cutting) sharpen(leastSide int) {
	long := inspect.SharpSide(c.display, c.Mask)
	reason := "where it is sharp"
	unblocked := c.unblockedSide(long)
	if unblocked < long {
		long = unblocked
		reason = "which hides its JPEG blocks"
	}
	c.reduce(long, leastSide, reason)
}

// hideGrid reduces a JPEG whose blocks show, until they are finer than what is measured.
func (c *cutting) hideGrid(leastSide int) {
	const block, shows, dominates = 8, 1.5, 4
	if c.jpegScale <= 0.5 {
		return
	}
	blockiness := inspect.Blockiness(c.display, block*c.jpegScale)
	if blockiness < shows {
		return
	}
	scale := 0.5
	if blockiness > dominates {
		scale = 0.25
	}
	full := float64(c.longSide())
	c.reduce(int(math.Round(full*scale/c.jpegScale)), leastSide, "which hides its JPEG blocks")
}

// reduce brings the long side down to long, as far as the short side allows.
func (c *cutting) reduce(long, leastSide int, reason string) {
	full := c.longSide()
	aspect := float64(full) / float64(min(c.Bounds.Dx(), c.Bounds.Dy()))
	long = max(long, int(math.Ceil(float64(leastSide)*aspect)))
	if long >= full {
		return
	}
	c.done = append(c.done, fmt.Sprintf("reduced to %d pixels, %s", long, reason))
	c.small = reduced(c.linear(), long)
	c.changes.reduced = true
	c.display = plane.Plane{}
	c.jpegScale = 0
	c.Mask = c.Mask.Resize(c.small.W, c.small.H)
}

// unblockedSide lowers a long side until a JPEG's blocks no longer show: by √2
// from the file's own size at least, and further for a file that is much compressed.
func (c *cutting) unblockedSide(long int) int {
	const (
		block = 8
		// The periods of the blocks, in pixels, between which they are looked for.
		widest    = block / math.Sqrt2
		narrowest = 2.4
		// least is the long side under which there is too little left to learn from.
		least = 128
		// faint is as much as a scene without blocks reaches. Learning finds any more.
		faint = 1.12
	)
	perPixel := block * c.jpegScale / float64(c.longSide())
	period := func() float64 { return perPixel * float64(long) }
	if period() > widest+0.1 {
		long = int(math.Round(widest / perPixel))
	}
	for period() > narrowest && float64(long) >= least*math.Sqrt2 {
		if inspect.Blockiness(c.display.Fit(long), period()) <= faint {
			break
		}
		long = int(math.Round(float64(long) / math.Sqrt2))
	}
	return long
}

// note tells the user what was done, or is empty.
func (c *cutting) note() string {
	if c.done == nil {
		return ""
	}
	return fmt.Sprintf("%s: %s.", c.Key.input.Name(), strings.Join(c.done, "; "))
}

func (c *cutting) image() Image {
	c.JPEGBlocks = c.jpegScale == 1
	c.changes.note = c.note()
	c.uncut = !c.changes.reduced && c.Bounds.Size() == image.Pt(c.whole.W, c.whole.H)
	switch {
	case c.display.Pix == nil:
		c.Plane = c.Key.encoding.Encode(c.linear())
	case c.Key.encoding == plane.Display:
		c.Plane = c.display
	default: // Fresh memory would cost more than the encoding.
		c.Plane = c.Key.encoding.EncodeInto(c.display, c.linear())
	}
	return c.Image
}
