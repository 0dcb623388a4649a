"""The ICC profile of the press that a PDF/X is for: the printer's own, or a general one of ours.

The profiles of real presses are not ours to ship, so ours is worked out, for ideal inks.
"""

import io
import struct
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops, ImageCms, ImageMath

from gridpress.model.notes import SetupError

_NAME = "gridpress general CMYK"
_STEPS_OF_AN_INK, _STEPS_OF_LAB = 6, 17
_D50 = struct.pack(">3i", 63190, 65536, 54061)
_HEADER_LENGTH = 128


class Profile(NamedTuple):
    name: str
    data: bytes
    from_screen: ImageCms.ImageCmsTransform | None = None

    def separated(self, image: Image.Image) -> Image.Image:
        return self.from_screen.apply(image) if self.from_screen else _ideal_inks(image)


def press_profile(path: str) -> Profile:
    if not path:
        return Profile(_NAME, _general_profile())
    try:
        data = Path(path).read_bytes()
        press = ImageCms.ImageCmsProfile(io.BytesIO(data))
        if (press.profile.device_class, press.profile.xcolor_space) != ("prtr", "CMYK"):
            raise SetupError(f"{path}: this profile is not that of a CMYK press")
        transform = ImageCms.buildTransform(ImageCms.createProfile("sRGB"), press, "RGB", "CMYK")
    except (OSError, ImageCms.PyCMSError):
        raise SetupError(f"{path}: this cannot be read as an ICC colour profile") from None
    return Profile(press.profile.profile_description or Path(path).stem, data, transform)


def _ideal_inks(image: Image.Image) -> Image.Image:
    """Black takes the place of whatever the other three have in common."""
    red, green, blue = image.split()
    brightest = ImageChops.lighter(ImageChops.lighter(red, green), blue)

    def ink_against(light: Image.Image) -> Image.Image:
        ink: Image.Image = ImageMath.lambda_eval(
            lambda each: (each["most"] - each["light"]) * 255 / each["most"],
            most=brightest,
            light=light,
        )
        return ink.convert("L")

    return Image.merge(
        "CMYK", [*map(ink_against, (red, green, blue)), ImageChops.invert(brightest)]
    )


@cache
def _general_profile() -> bytes:
    """An output profile of version 2, with the tags that ICC.1 requires of one."""
    lab_of_inks = _lattice("CMYK", _STEPS_OF_AN_INK).convert("RGB").convert("LAB")
    inks_of_lab = _ideal_inks(_lattice("LAB", _STEPS_OF_LAB).convert("RGB"))
    to_lab = _table(4, 3, _STEPS_OF_AN_INK, _interleaved(lab_of_inks))
    to_inks = _table(3, 4, _STEPS_OF_LAB, inks_of_lab.tobytes())
    name = _NAME.encode() + b"\0"
    return _profile(
        {
            (b"desc",): b"desc" + struct.pack(">II", 0, len(name)) + name + bytes(78),
            (b"cprt",): b"text" + bytes(4) + b"No copyright\0",
            (b"wtpt",): b"XYZ " + bytes(4) + _D50,
            (b"A2B0", b"A2B1", b"A2B2"): to_lab,
            (b"B2A0", b"B2A1", b"B2A2"): to_inks,
            (b"gamt",): _table(3, 1, 2, bytes(8)),
        }
    )


def _lattice(mode: str, steps: int) -> Image.Image:
    """A pixel for each point of a colour space, in the order of a profile's tables."""
    levels = [round(255 * step / (steps - 1)) for step in range(steps)]
    bands = zip(*product(levels, repeat=len(mode)), strict=True)
    return Image.merge(mode, [Image.frombytes("L", (len(each), 1), bytes(each)) for each in bands])


def _interleaved(image: Image.Image) -> bytes:
    """`tobytes` would make Lab's a and b signed."""
    return Image.merge("RGB", image.split()).tobytes()


def _table(inputs: int, outputs: int, steps: int, values: bytes) -> bytes:
    """A lut8Type, whose matrix and curves change nothing."""
    identity = struct.pack(">9i", *(65536 * (n % 4 == 0) for n in range(9)))
    curve, sizes = bytes(range(256)), bytes([inputs, outputs, steps, 0])
    return b"mft1" + bytes(4) + sizes + identity + curve * inputs + values + curve * outputs


def _profile(tags: dict[tuple[bytes, ...], bytes]) -> bytes:
    count = sum(map(len, tags))
    start, index, body = _HEADER_LENGTH + 4 + 12 * count, b"", b""
    for names, data in tags.items():
        index += b"".join(name + struct.pack(">II", start + len(body), len(data)) for name in names)
        body += data + bytes(-len(data) % 4)
    version, date = 0x02100000, (2026, 1, 1, 0, 0, 0)
    header = struct.pack(
        ">I4xI12s6H4s28x12s", start + len(body), version, b"prtrCMYKLab ", *date, b"acsp", _D50
    )
    return header.ljust(_HEADER_LENGTH, b"\0") + struct.pack(">I", count) + index + body
