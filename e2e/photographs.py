"""Pictures as a phone would save them, with a place in their metadata."""

import io

from PIL import Image

PLACE = b"zqelmroad"
SIDEWAYS = 6


def photograph(kind="JPEG", colour="teal"):
    """Wider than tall, and taken with the camera turned."""
    picture = Image.new("RGB", (48, 32), colour)
    picture.paste("orange", (0, 0, 16, 16))
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = SIDEWAYS, PLACE.decode()
    exif[0x8825] = {1: "N", 2: (53.0, 48.0, 3.0), 3: "W", 4: (1.0, 32.0, 57.0), 27: PLACE}
    file = io.BytesIO()
    picture.save(file, kind, exif=exif, xmp=b"<x:xmpmeta>" + PLACE + b"</x:xmpmeta>", comment=PLACE)
    return file.getvalue()


def expect_stripped(served, original):
    """It shows just as the original does, and says nothing else."""
    new, old = Image.open(io.BytesIO(served)), Image.open(io.BytesIO(original))
    assert PLACE in original and PLACE not in served, old.format
    assert not new.getexif().get_ifd(0x8825), old.format
    assert (new.format, new.tobytes()) == (old.format, old.tobytes())
    if old.format in ("JPEG", "PNG"):
        assert dict(new.getexif()) == {0x0112: SIDEWAYS}
