"""The steerable pyramid by pyrtools, spectral slopes by Pillow and SciPy, and JPEG 2000 by OpenJPEG."""

import io
import warnings
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from PIL import Image
from pyrtools.pyramids import SteerablePyramidFreq
from scipy import fft

from .common import PHOTOS, Outcome, luminance, share, timed


def pyramid(folder: Path, width: int, height: int, repeats: int) -> Outcome:
    """The quality is the largest error of the rebuilt image."""
    warnings.filterwarnings("ignore", "Reconstruction will not be perfect")
    image = np.tile(luminance(PHOTOS / "mountain.png"), (2, 2))[:height, :width].copy()
    share(folder, data=image)
    seconds, built = timed(lambda: SteerablePyramidFreq(image, height=4, order=3), repeats)
    return Outcome(seconds, float(np.abs(built.recon_pyr() - image).max()))


def slope(path: Path) -> float:
    """Reduce a photo in linear light, encode it for display, and fit its windowed spectrum's rings."""
    reduced = Image.fromarray(luminance(path))
    reduced.thumbnail((1024, 1024), Image.Resampling.LANCZOS, reducing_gap=None)
    linear = np.clip(np.asarray(reduced), 0, 1)
    image = np.where(linear <= 0.0031308, 12.92 * linear, 1.055 * linear ** (1 / 2.4) - 0.055)
    height, width = image.shape
    window = np.outer(np.hanning(height), np.hanning(width)).astype(np.float32)
    power = np.abs(fft.rfft2((image - np.average(image, weights=window)) * window)) ** 2
    f = np.hypot(fft.fftfreq(height)[:, None], fft.rfftfreq(width))
    fitted = (f >= 1 / 64) & (f < 1 / 4)
    ring = (4 * np.log2(64 * f[fitted])).astype(int)
    weights = np.where(fitted.nonzero()[1] == 0, 1, 2)  # The other columns stand for their mirror images too.
    frequency, mean = (
        np.bincount(ring, weights * v[fitted]) / np.bincount(ring, weights) for v in (f, power)
    )
    return -float(np.polyfit(np.log(frequency), np.log(mean), 1)[0])


def spectrum(paths: list[Path], threads: int) -> Outcome:
    """The quality is the mean slope."""
    with ThreadPoolExecutor(threads) as pool:
        seconds, slopes = timed(lambda: list(pool.map(slope, paths)))
    return Outcome(seconds, float(np.mean(slopes)))


def jpeg2000(folder: Path, rate: float, repeats: int, paths: list[Path]) -> Outcome:
    """Time one encoding of a photo at a rate, through Pillow. The quality is the mean PSNR."""
    seconds, psnrs, lengths = [], [], []
    for i, path in enumerate(paths or sorted(PHOTOS.glob("*.png"))):
        with Image.open(path) as photo:
            grey = photo.convert("L")
        grey.thumbnail((1024, 1024), Image.Resampling.LANCZOS)

        def encode(grey: Image.Image = grey) -> bytes:
            file = io.BytesIO()
            grey.save(file, "JPEG2000", irreversible=True, no_jp2=True, quality_layers=[8 / rate])
            return file.getvalue()

        best, data = timed(encode, repeats)
        pixels = np.asarray(grey, np.float32) / np.float32(255)
        decoded = np.asarray(Image.open(io.BytesIO(data))) / 255
        share(folder, **{f"photo{i}": pixels})
        seconds.append(best)
        lengths.append(len(data))
        psnrs.append(-10 * np.log10(np.mean((decoded - pixels) ** 2)))
    share(folder, lengths=np.array([lengths], np.float32))
    return Outcome(float(np.mean(seconds)), float(np.mean(psnrs)))
