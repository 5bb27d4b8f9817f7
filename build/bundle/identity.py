"""The icon, name and version, in the form that each system wants."""

import io
import struct
from typing import Any

from bundle import NAME
from game import __version__
from game.assets import SPRITES

DESKTOP_ENTRY = f"""[Desktop Entry]
Type=Application
Name={NAME}
GenericName=Card games
GenericName[it]=Giochi di carte
Comment=Tivitti, Peppa Tencia and Uomo nero
Comment[it]=Tivitti, Peppa Tencia e Uomo nero
Exec={NAME} %f
Icon=tivitti
Terminal=false
Categories=Game;CardGame;
StartupWMClass={NAME}
X-Tivitti-Version={__version__}
"""

INFO_PLIST = {
    "CFBundleVersion": __version__,
    "CFBundleDevelopmentRegion": "it",
    "CFBundleLocalizations": ["it", "en"],
    "LSApplicationCategoryType": "public.app-category.card-games",
    "LSMinimumSystemVersion": "14.0",  # that of the NumPy which pip chooses
    "NSHighResolutionCapable": True,
}

ICO_SIDES = (16, 24, 32, 48, 64, 128, 256)
ICNS_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png_icon(side: int) -> bytes:
    import pygame

    file = io.BytesIO()
    pygame.image.save(pygame.image.load_sized_svg(SPRITES / "icon.svg", (side, side)), file, "png")
    return file.getvalue()


def windows_icon() -> bytes:
    """An .ico file: a directory of sizes and offsets, then the pictures."""
    pictures = [png_icon(side) for side in ICO_SIDES]
    directory = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(directory) + 16 * len(pictures)
    for side, picture in zip(ICO_SIDES, pictures, strict=True):
        directory += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return directory + b"".join(pictures)


def macos_icon() -> bytes:
    """An .icns file: a chunk that holds a chunk for each size."""

    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    return chunk(b"icns", b"".join(chunk(kind, png_icon(side)) for kind, side in ICNS_SIDES.items()))


def windows_version() -> Any:
    """What Properties shows under Details."""
    from PyInstaller.utils.win32 import versioninfo as resource

    numbers = (*map(int, __version__.split(".")[:3]), 0)
    texts = {
        "ProductName": NAME,
        "FileDescription": NAME,  # the task manager shows this as the program's name
        "InternalName": NAME,
        "OriginalFilename": f"{NAME}.exe",
        "ProductVersion": __version__,
        "FileVersion": __version__,
    }
    english, unicode = 0x0409, 1200
    table = resource.StringTable(f"{english:04X}{unicode:04X}", [resource.StringStruct(*row) for row in texts.items()])
    translation = resource.VarFileInfo([resource.VarStruct("Translation", [english, unicode])])
    fixed = resource.FixedFileInfo(filevers=numbers, prodvers=numbers)
    return resource.VSVersionInfo(fixed, [resource.StringFileInfo([table]), translation])
