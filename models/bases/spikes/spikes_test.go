package spikes

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"testing"

	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/signal/patches"
	"peel/models/signal/wave"
)

func noise(n int) []float32 {
	x := make([]float32, n)
	random.FillNormal(random.New(1, "sound"), x, 1)
	return x
}

func noiseKernels() matrix.Matrix { return Noise(random.New(1, "kernels")) }

// bestSpike searches every kernel and time directly.
func bestSpike(kernels matrix.Matrix, x []float32) (best Spike) {
	for time := range len(x) - kernels.Cols + 1 {
		for k := range kernels.Rows {
			a := vector.Dot(kernels.Row(k), x[time:])
			if math.Abs(a) > math.Abs(float64(best.Amplitude)) {
				best = Spike{Kernel: k, Time: time, Amplitude: float32(a)}
			}
		}
	}
	return best
}

func TestPursuitFindsTheSpikesOfADirectSearch(t *testing.T) {
	for _, kernels := range []matrix.Matrix{noiseKernels(), Gammatones(100, 6000).RowRange(10, 15)} {
		residual := noise(777)
		code, err := Encode(t.Context(), kernels, residual, 40)
		if err != nil || len(code) != 40 {
			t.Fatal(len(code), err)
		}
		for i, got := range code {
			want := bestSpike(kernels, residual)
			miss := math.Abs(float64(got.Amplitude - want.Amplitude))
			if got.Kernel != want.Kernel || got.Time != want.Time || miss > 1e-4 {
				t.Fatalf("spike %d is %+v, want %+v", i, got, want)
			}
			code[i:i+1].AddTo(residual, kernels, -1)
		}
	}
}

func TestSpikesAndResidualShareTheEnergy(t *testing.T) {
	x := noise(4000)
	kernels := noiseKernels()
	energy := vector.Dot(x, x)
	code, err := Encode(t.Context(), kernels, x, 2000)
	code.AddTo(x, kernels, -1)
	got := math.Pow(10, -code.SNR(energy)/10)
	want := vector.Dot(x, x) / energy
	if err != nil || math.Abs(got-want) > 1e-4 {
		t.Errorf("the amplitudes leave %g of the energy, and the residual has %g; %v", got, want, err)
	}
}

func TestSilenceOrNoRoomGivesNoSpikes(t *testing.T) {
	for _, x := range [][]float32{make([]float32, 1000), noise(Length - 1)} {
		code, err := Encode(t.Context(), noiseKernels(), x, 10)
		if len(code) != 0 || err != nil {
			t.Error(code, err)
		}
	}
}

// eventRate is how many kernels a second make the synthetic sound, and so how many spikes code it.
const eventRate = 100

func learn(ctx context.Context, sound []float32, options Options) (matrix.Matrix, error) {
	options.SpikeRate = cmp.Or(options.SpikeRate, eventRate)
	return Learn(ctx, random.New(1, "snippets"), sound, noiseKernels(), options)
}

func TestLearningRecoversTheKernelsThatMadeASound(t *testing.T) {
	rng := random.New(1, "sources")
	sound := noise(4 * wave.Rate)
	sources := matrix.New(2, Length)
	vector.Scale(sound, sound, 0.01)
	for k, hertz := range []float64{2000, 4500} {
		copy(sources.Row(k), wave.Gammatone(hertz, Length))
		patches.Normalize(sources.RowRange(k, k+1))
		for range 4 * eventRate / sources.Rows {
			event := Spike{
				Kernel:    k,
				Time:      rng.IntN(len(sound) - Length),
				Amplitude: float32(rng.NormFloat64()),
			}
			Code{event}.AddTo(sound, sources, 1)
		}
	}
	learned, err := learn(t.Context(), sound, Options{Steps: 80})
	if err != nil {
		t.Fatal(err)
	}
	for k := range sources.Rows {
		source := wave.Pad(sources.Row(k), Length, Length)
		match := bestSpike(learned, source).Amplitude
		if max(match, -match) < 0.98 {
			t.Errorf("source %d correlates at best %.3f with a learned kernel", k, match)
		}
	}
}

func TestLearningIsTheSameOnAnyNumberOfCores(t *testing.T) {
	cores := runtime.GOMAXPROCS(1)
	defer runtime.GOMAXPROCS(cores)
	one, _ := learn(t.Context(), noise(2000), Options{Steps: 6})
	runtime.GOMAXPROCS(3)
	three, err := learn(t.Context(), noise(2000), Options{Steps: 6})
	if err != nil || !slices.Equal(one.Data, three.Data) {
		t.Error("the kernels differ;", err)
	}
}

func TestEachOptionHasAnEffect(t *testing.T) {
	usual, _ := learn(t.Context(), noise(2000), Options{Steps: 2})
	for _, options := range []Options{
		{Steps: 3},
		{Steps: 2, Rate: 0.1},
		{Steps: 2, SpikeRate: 2 * eventRate},
	} {
		kernels, err := learn(t.Context(), noise(2000), options)
		if err != nil || slices.Equal(kernels.Data, usual.Data) {
			t.Errorf("%+v changes nothing; %v", options, err)
		}
	}
}

func TestLearningStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := learn(ctx, noise(2000), Options{Steps: 1})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func ExampleEncode() {
	kernels := Gammatones(100, 6000)
	events := Code{
		{Kernel: 20, Time: 300, Amplitude: 1},
		{Kernel: 5, Time: 900, Amplitude: -2},
	}
	sound := make([]float32, 2000)
	events.AddTo(sound, kernels, 1)
	code, _ := Encode(context.Background(), kernels, sound, 2)
	for _, s := range code {
		fmt.Printf("kernel %d at %d: %.2f\n", s.Kernel, s.Time, s.Amplitude)
	}
	// Output:
	// kernel 5 at 900: -2.00
	// kernel 20 at 300: 1.00
}
