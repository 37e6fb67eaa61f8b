package photo

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"io"
	"testing"

	"peel/models/signal/plane"

	"github.com/gen2brain/avif"
)

// hevc is a coded 64×64 picture and its hvcC box, from x265. Go has no encoder for it.
type hevc struct {
	configuration string
	data          string
}

var (
	// limitedHEVC is the test card in BT.709 at limited range, which only its bitstream says.
	limitedHEVC = hevc{
		"AQNwAAAAAAAAAAAAHvAA/P34+AAADwMgAAEAGEABDAH//wNwAAADAJAAAAMAAAMAHpWYCSEAAQAvQgEBA3AAAAMAkAAAAwAA" +
			"AwAeoCCBBZZWaSTlf/gAOAAtqBAQCCAAAH0AAAMAfQEiAAEABkQBwXGhEg==",
		"AAAAMygBrwV4UIo0/2af//+poe//o04de3+zWH//1GQ//8EULW4fmw9X/BL//9X++oV8X253kA==",
	}
	// deepHEVC is the test card in 10-bit 4:2:2, with the BT.2020 matrix at limited range.
	deepHEVC = hevc{
		"AQQIAAAAAAAAAAAAHvAA/P76+gAADwMgAAEAF0ABDAH//wQIAAADAJ04AAADAAAelZgJIQABAClCAQEECAAAAwCdOAAAAwAA" +
			"HrAggQTZZWaSTK5qBAQSCAAAH0AAAB9AQCIAAQAGRAHBcaES",
		"AAAANCgBrwV4ULyWl/tpsf/+Zf+h/d9rsrbf6Wb///K7v//wWH+KZX5SPPj1MH//WACYj+f2+qY=",
	}
	// rampHEVC is monochrome and lossless: the code x + 3y.
	rampHEVC = hevc{
		"AQQIAAAAAAAAAAAAHvAA/Pz4+AAADwMgAAEAF0ABDAH//wQIAAADAJ/4AAADAAD/lZgJIQABACVCAQEECAAAAwCf+AAAAwAA" +
			"/8CCBBZZWaSTK5sCAAAH0AAAB9AQIgABAAZEAcFxqRI=",
		"AAAF4SgBrgtwEUTyYp3//5efNHSTI51b5Rd1/rjmVb6Ab1/rkFp7OGkC2YulANAAAAMAIYmTDK9YqPwRg+i2RtEVHEOYJf7E" +
			"nojt2VfoEoD7MoBIKDaDD9TnKyDCEuogAAGKrAj9KXeJRPXdkeeAOAAAAwAtM9x1RWE8zjg+MYD3BvAADGL/jDpK1fsephVh" +
			"rmITswCwDc8ztOIHINuvz////ekAAAMAowPAAAADAl34zUr//9U8xoBEcCAEVbfmhJIAGUAAAGM81v6omMUIPpYf7VqAQQXG" +
			"gcSOCBAAAIBiE9wz+OLqwtvGZCAIq2/NCSQBlAAAH/uRkP2cDJAcbD4AAi/tw5whm7dmC5WSd9ClAAADAPP/KiDs3hPrNYHe" +
			"RKg+ie0Lx0YAN98JYjroDUAAAcbPibrHzbkfB8LgAGKrAj9KXeJRXypFZkQWQAAAPAbvFNlheKlRIFCIPBHCiSrmAAHtNUoC" +
			"CAAAAwAAEo3onICT+ofozD7gAAALEAAAnn//9fcVRKHR+k4AMKWBjLNKAAADAAFEvVZ5CbgAJolfS6ADR/7CC3WgAAADACRb" +
			"VVt88slG+FNG6ADhaVrS7agAAAMAEH3onYjoYUVTXJ4AAAMBlgAALz///adFSoEgZYAASLqbqcyuAAADAAKneqzyF9hP2E6j" +
			"gAAAiwAAIX///YiANkLc+TgBBvrp9hVEAAADAAqd6rPIZAE98hGOAAADA+wAAVX//+tEoqhZ2b0AIMCJ6iKIAAADAAFrvVZ5" +
			"DQrnmneYgABWNxCv2uYAAAMAB78lrrdOU/gCY2AAAtCL2h73sAAAAwBd96Juw3yEgDJ6gAAAvQAALT///azfzk6k+AAF1wmI" +
			"VihAAAADAFAvVZ5DlfSAVWLOAE87L4OTiQAAAwAIdtVXoHWikAxVfoAS55rmM+6AAAADAhu9E4UmJvwC5ogAAAlAAALn///e" +
			"j/1hxygAAMpK21rVSAAAAwAM3Rb7EPUZICZKxwAqQ8EHjI+AAAAEk2qrd60W/ASIqAAGl7JZPvNgAAADAOznxPFKAf8GF3FA" +
			"BHNMrDvn8GUrdoVWNqhehFwAdSNLz41AzF4mtK4UtYwZG4e6AFCtF3sVDwAAAwALDvRPxrmOYPc83kADHR7tlWGfdRdlRYsU" +
			"sGMEPAC1igH11Wzczky0Wfo+xkySO0AANm0harliAAADAAg29E60o5f7/48AAAMAJ4AAB0///8aWmssiXgABuTCrM9EoAAAD" +
			"AB86LfhSlU/AUdYAAG++EsR10AAAAwANxktfkQgtIDNFzgBbCBXo3/oAAAMAD158T9bBEmDv/3gBK6MZQcz/YXAITLaGZQzQ" +
			"gQAbgu+b4PIhzmehv1XT8PcYxldACpilFwssAAADAAG21onTlSv/jau+ABvgojGJHjj2Cz1WFrmxMwAAAwLxfB4oYo+Jc7hv" +
			"84oqH6MuVOgBVQHYK2eIAAADADba0T8bD9n0AjwAAAMBbAAAQX///MPKjSpBoAAc5h9WHngAAAMAAmF6rS8q6/8unCAAB0jx" +
			"f9euQAAAAwEA2qrg7GRnnN/Y4AXimMgSNHAAAAMA9OfE6crWvwFZ4gAABGwAAML///mHk2an3k4AXqTZ06PJAAADAAi96rS8" +
			"rf/wIPCAAAA+wAAMr///gNk3rZyQAAdgD/9PxqAAAAMAll6rVUrpPwIkOAAABFQAAUT//+1o/rAqVugBXqPinXGwAAADAB/3" +
			"qs8iLBpAv9gAAO3vNTP63AAAAwAiW1Vegi1CQMz5OAGAWwcslTwAAAMAQreicKWCf4FjZAAABWAAAWX//+9I/s89GAAB37jU" +
			"+/nIAAADAC03qtASwT/A1onoAWJ+TTF1wAAAAwAzWS13ezA5gcWkcAMGfa43MJAAAAMAlu9E8UsOPwNnmAAAC4AAAt///96R" +
			"/hfpIAADw0wUi/egAAADAGHot9iIzCkEX5OgBY3Tn1nbEAAAAwDpZLXd7MDmCDcwAA8NMFIv3oAAAAMDD60TxSw4/ENA",
	}
	// wideHEVC is the test card in 12-bit 4:4:4, at full range.
	wideHEVC = hevc{
		"AQQIAAAAAAAAAAAAHvAA/P/8/AAADwMgAAEAF0ABDAH//wQIAAADAJg4AAADAAAelZgJIQABACpCAQEECAAAAwCYOAAAAwAA" +
			"HpAEECCKUsrNJJlc3AgIGBAAAD6AAAA+gIAiAAEACEQBwXAwYhEg",
		"AAAANSgBrwZ4YWbVf4kf///7gy+h/tbYSeN/qhz//+AmP//q0HoOw/XJGPH20if/3pxEkfff1GNz",
	}
	// deepGreyHEVC is 10-bit monochrome: black and white above, grey and white below.
	deepGreyHEVC = hevc{
		"AQQIAAAAAAAAAAAAHvAA/Pz6+gAADwMgAAEAF0ABDAH//wQIAAADAJ34AAADAAAelZgJIQABACZCAQEECAAAAwCd+AAAAwAA" +
			"HsCCBBNllZpJMrmwIAAAfQAAAwB9ASIAAQAGRAHBcaES",
		"AAAAGygBrgzweirr/oUSKWX/r28ocP+/fwXfftAnMA==",
	}
	// maskHEVC is monochrome: white on the left and black on the right.
	maskHEVC = hevc{
		"AQQIAAAAAAAAAAAAHvAA/Pz4+AAADwMgAAEAF0ABDAH//wQIAAADAJ/4AAADAAAeugJAIQABACZCAQEECAAAAwCf+AAAAwAA" +
			"HsCCBBZbqSSmubAgAAADACAAAAMAISIAAQAHRAHBcrAiQA==",
		"AAAAGSgBrgnwZDyVtP73qF6g/+KiUz85f+3J34A=",
	}
)

// heif builds a file whose items are 1, the picture; 2, the mask; and 3, a grid of 1 and 2 side by side.
type heif struct {
	brand   string
	picture hevc
	// second, if set, stands in for the mask.
	second hevc
	// grid, if set, is the size of the grid, and makes it the primary image.
	grid  image.Point
	alpha bool
	// thumbnail makes the second picture a small copy of the first.
	thumbnail bool
	// properties are added to the primary image.
	properties [][]byte
}

func box(kind string, parts ...any) []byte {
	body := pack(parts...)
	return pack(uint32(8+len(body)), kind, body)
}

func (h heif) file() []byte {
	const (
		plain = uint32(0)
		one   = uint16(1)
		two   = uint16(2)
		three = uint16(3)
		none  = uint16(0)
	)
	second := cmp.Or(h.second, maskHEVC)
	primary := one
	links := []byte{}
	uses := map[uint16][]byte{one: {1, 3}, two: {2, 3, 5}, three: {4}}
	if h.grid.X > 0 {
		primary = three
		links = box("dimg", three, two, one, two)
	}
	if h.alpha {
		links = box("auxl", two, one, one)
	}
	if h.thumbnail {
		links = box("thmb", two, one, one)
	}
	properties := pack(box("hvcC", unpacked(h.picture.configuration)), box("hvcC", unpacked(second.configuration)),
		box("ispe", plain, uint32(64), uint32(64)), box("ispe", plain, uint32(h.grid.X), uint32(h.grid.Y)),
		box("auxC", plain, "urn:mpeg:hevc:2015:auxid:1\x00"))
	for i, property := range h.properties {
		properties = pack(properties, property)
		uses[primary] = append(uses[primary], byte(6+i))
	}
	var kinds, places, used, data []byte
	for i, item := range [][]byte{
		unpacked(h.picture.data),
		unpacked(second.data),
		pack("\x00\x00\x00\x01", uint16(h.grid.X), uint16(h.grid.Y)),
	} {
		id := uint16(i + 1)
		kinds = pack(kinds, box("infe", uint32(2<<24), id, none, []string{"hvc1", "hvc1", "grid"}[i], "\x00"))
		places = pack(places, id, one, none, one, uint32(len(data)), uint32(len(item)))
		used = pack(used, id, byte(len(uses[id])), uses[id])
		data = pack(data, item)
	}
	return pack(box("ftyp", cmp.Or(h.brand, "heic"), plain, "mif1"), box("meta", plain,
		box("pitm", plain, primary), box("iinf", plain, three, kinds), box("iref", plain, links),
		box("iloc", uint32(1<<24), "\x44\x00", three, places),
		box("iprp", box("ipco", properties), box("ipma", plain, uint32(3), used)), box("idat", data)))
}

func TestHEICOfEveryBrandOpens(t *testing.T) {
	for _, brand := range []string{"heic", "heix", "mif1", "msf1", "heis"} {
		photo := loaded(t, "a.hif", heif{brand: brand, picture: limitedHEVC}.file())
		upright.check(t, photo, lossy)
	}
}

// The library overwrites the start of every tile. No two neighbours in the ramp are
// alike, so a patch that is missing, too short, too long or from elsewhere shows.
func TestOnlyTheStartOfEachHEICTileIsPatchedFromBelow(t *testing.T) {
	const side, patched = 64, 24
	photo := loaded(t, "a.heic", heif{picture: rampHEVC, second: rampHEVC, grid: image.Pt(2*side, side)}.file())
	for y := range side {
		for column := range 2 * side {
			x := column % side
			code := x + 3*y
			if y == 0 && x < patched {
				code += 3
			}
			want := plane.SRGBToLinear(float64(code) / 255)
			near(t, fmt.Sprint("pixel ", column, y), float64(photo.Linear.At(column, y)), want, 1e-6)
		}
	}
}

func TestAHEICThumbnailIsReadOnlyWhenAskedFor(t *testing.T) {
	file := heif{picture: deepGreyHEVC, second: limitedHEVC, thumbnail: true}.file()
	small := Options{LongSide: 256, Thumbnail: true}
	upright.check(t, loadedInColour(t, file, small), lossy)
	quarters{0, white, grey, white}.check(t, loaded(t, "a.heic", file), lossy)
	for _, without := range [][]byte{heif{picture: limitedHEVC}.file(), cardJPEG(t)} {
		if _, err := Load(t.Context(), saved(t, "a", without), small); err == nil {
			t.Error("a file without a thumbnail gave one")
		}
	}
}

func TestATruncatedHEICGivesNoThumbnail(t *testing.T) {
	file := heif{picture: deepGreyHEVC, second: limitedHEVC, thumbnail: true}.file()
	length := uint32(len(unpacked(deepGreyHEVC.data)))
	file = bytes.Replace(file, pack(uint32(0), length), pack(uint32(0), uint32(len(file))), 1)
	path := saved(t, "cut.heic", file)
	refused(t, path, "truncated")
	if _, err := Load(t.Context(), path, Options{LongSide: 256, Thumbnail: true}); err == nil {
		t.Error("it would be listed as sound")
	}
}

func TestTenBitHEICOpensWithANote(t *testing.T) {
	photo := loaded(t, "a.hif", heif{picture: deepHEVC}.file())
	upright.check(t, photo, lossy)
	hasNote(t, photo, "10 bits")
}

func TestDeepHEICWithoutSubsamplingOpens(t *testing.T) {
	upright.check(t, loaded(t, "colour.heic", heif{picture: wideHEVC}.file()), lossy)
	quarters{0, white, grey, white}.check(t, loaded(t, "grey.heic", heif{picture: deepGreyHEVC}.file()), lossy)
	const opacity = 128. / 255
	const mean = (green + opacity*grey + white) / (2 + opacity)
	masked := loaded(t, "alpha.heic", heif{picture: deepHEVC, second: deepGreyHEVC, alpha: true}.file())
	quarters{mean, green, opacity*grey + (1-opacity)*mean, white}.check(t, masked, lossy)
}

func TestHEICIsCroppedAndTurnedAsItsContainerSays(t *testing.T) {
	quarter := box("irot", "\x01")
	leftRight := box("imir", "\x01")
	topBottom := box("imir", "\x00")
	bottomLeft := box("clap", []int32{20, 1, 10, 1, -16, 1, 16, 1})
	for _, c := range []struct {
		properties [][]byte
		want       quarters
		w          int
		h          int
	}{
		{[][]byte{quarter}, turned[8], 64, 64},
		{[][]byte{box("irot", "\x03")}, turned[6], 64, 64},
		{[][]byte{leftRight}, turned[2], 64, 64},
		{[][]byte{quarter, topBottom}, turned[5], 64, 64},
		{[][]byte{topBottom, quarter}, turned[7], 64, 64},
		{[][]byte{bottomLeft, quarter}, quarters{grey, grey, grey, grey}, 10, 20},
		{[][]byte{quarter, bottomLeft}, quarters{red, red, red, red}, 20, 10},
	} {
		photo := loaded(t, "a.heic", heif{picture: limitedHEVC, properties: c.properties}.file())
		c.want.check(t, photo, lossy)
		hasSize(t, photo, c.w, c.h)
	}
}

func TestHEICTilesAreJoinedAndTrimmed(t *testing.T) {
	photo := loaded(t, "a.heic", heif{picture: deepHEVC, grid: image.Pt(110, 60)}.file())
	hasSize(t, photo, 110, 60)
	for x, want := range map[int]float64{10: red, 50: green, 80: white, 105: 0} {
		near(t, "the top half", float64(photo.Linear.At(x, 10)), want, lossy)
	}
	refused(t, saved(t, "a.heic", heif{picture: deepHEVC, grid: image.Pt(200, 60)}.file()), "tiles")
}

func TestHEICAlphaIsUsed(t *testing.T) {
	const mean = (red + grey) / 2
	quarters{red, mean, grey, mean}.check(t, loaded(t, "a.heic", heif{picture: limitedHEVC, alpha: true}.file()), lossy)
}

func TestHEICColourIsTheContainers(t *testing.T) {
	with := func(colour ...any) []byte {
		return heif{picture: limitedHEVC, properties: [][]byte{box("colr", colour...)}}.file()
	}
	quarters{0.2627, 0.6780, 128. / 255, white}.check(
		t, loaded(t, "linear 2020", with("nclx", []uint16{9, 8, 1}, "\x00")), lossy,
	)
	profiled.check(t, loaded(t, "profiled", with("prof", matrixProfile())), lossy)
	refused(t, saved(t, "ICtCp", with("nclx", []uint16{9, 16, 14}, "\x00")), "matrix 14", "convert")
}

func TestAVIFIsTurnedAndItsDamageNoticed(t *testing.T) {
	data := encoded(t, card(64, 32), func(w io.Writer, img image.Image) error {
		return avif.Encode(w, img, avif.Options{Quality: 95})
	})
	// The colour box gives way to a quarter turn, which must be flagged as essential.
	rotated := bytes.Replace(data, []byte("colrn"), []byte("irot\x01"), 1)
	rotated = bytes.Replace(rotated, []byte{1, 2, 0x83, 4}, []byte{1, 2, 0x83, 0x84}, 1)
	photo := loaded(t, "a.avif", rotated)
	turned[8].check(t, photo, lossy)
	hasSize(t, photo, 32, 64)

	clear(data[bytes.Index(data, []byte("mdat"))+4:])
	refused(t, saved(t, "a.avif", data), "damaged")
}
