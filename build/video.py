"""Writes the blank, silent video that keeps a phone's screen on. It needs ffmpeg, so the result is checked in."""

import subprocess
from pathlib import Path

PAGE = Path(__file__).resolve().parents[1] / "game" / "phones" / "page"
SECONDS = "4"
# Browsers keep the screen on for a video of any size only if it has a sound track.
SOURCES = ["-f", "lavfi", "-i", "color=black:size=16x16:rate=1", "-f", "lavfi", "-i", "anullsrc=r=8000:cl=mono"]
CODECS = {
    "mp4": "-c:v libx264 -profile:v baseline -pix_fmt yuv420p -c:a aac -b:a 8k -movflags +faststart",
    "webm": "-c:v libvpx -c:a libvorbis",
}


def main() -> None:
    for kind, codecs in CODECS.items():
        output = [*codecs.split(), "-t", SECONDS, "-bitexact", str(PAGE / f"awake.{kind}")]
        subprocess.run(["ffmpeg", "-y", "-loglevel", "error", *SOURCES, *output], check=True)


if __name__ == "__main__":
    main()
