#!/usr/bin/env python3
"""bundle.py LIBRARIES FILES adds to the installed FILES all that they need of the conda environment LIBRARIES."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

NEWEST_GLIBC = (2, 28)

# No program links these, but they are loaded at run time.
LOADED = [
    "lib/libsecret-1.so.0",
    "lib/qt6/plugins/iconengines/libqsvgicon.so",
    "lib/qt6/plugins/imageformats/libqsvg.so",
    "lib/qt6/plugins/platforminputcontexts/libcomposeplatforminputcontextplugin.so",
    "lib/qt6/plugins/platforminputcontexts/libibusplatforminputcontextplugin.so",
    "lib/qt6/plugins/platforms/libqoffscreen.so",
    "lib/qt6/plugins/platforms/libqxcb.so",
    "lib/qt6/plugins/sqldrivers/libqsqlite.so",
]
FONT = "fonts/DejaVuSans.ttf"
FONT_CONFIGURATION = '<fontconfig><dir prefix="relative">.</dir><cachedir prefix="xdg">fontconfig</cachedir></fontconfig>\n'
HEADER_ONLY_PACKAGES = {"cli11", "cpp-expected"}
OF_GLIBC = re.compile(r"(ld-linux-x86-64|lib(c|dl|m|pthread|resolv|rt|util))\.so\.\d")


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def copy_with_system_paths(source: Path, target: Path, libraries: Path) -> None:
    """conda writes its own folder into libraries, as the place of settings, fonts and keyboard layouts.

    The copy looks in the system's /etc, /var and /usr. Leading slashes keep each path as long as it was.
    """
    prefix = bytes(libraries)
    data = source.read_bytes()
    for folder in (b"/etc/", b"/var/"):
        data = data.replace(prefix + folder, folder.rjust(len(prefix + folder), b"/"))
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(data.replace(prefix, b"/usr".rjust(len(prefix), b"/")))


def check_glibc(file: Path) -> None:
    for major, minor in re.findall(r"Name: GLIBC_(\d+)\.(\d+)", output_of("readelf", "--version-info", file)):
        if (int(major), int(minor)) > NEWEST_GLIBC:
            sys.exit(f"{file} needs glibc {major}.{minor}.")


def add_libraries(libraries: Path, files: Path) -> set[str]:
    """Returns the paths that it took from the environment."""
    patchelf = libraries / "bin/patchelf"
    taken = set(LOADED)
    programs = [str(program.relative_to(files)) for program in (files / "bin").iterdir()]
    waiting = programs + LOADED
    while waiting:
        path = waiting.pop()
        copy_with_system_paths((files if path in programs else libraries) / path, files / path, libraries)
        check_glibc(files / path)
        # Unlike a RUNPATH, an RPATH wins against the LD_LIBRARY_PATH that a cluster's modules set.
        search_path = "$ORIGIN/" + "../" * path.count("/") + "lib"
        output_of(patchelf, "--force-rpath", "--set-rpath", search_path, files / path)
        for name in output_of(patchelf, "--print-needed", files / path).split():
            if not OF_GLIBC.fullmatch(name) and f"lib/{name}" not in taken:
                taken.add(f"lib/{name}")
                waiting.append(f"lib/{name}")
    return taken


def add_licences(libraries: Path, files: Path, taken: set[str]) -> None:
    folder = files / "share/licences"
    folder.mkdir()
    lines = ["The libraries are these packages of conda-forge. Their recipes, at https://github.com/conda-forge, name their sources."]
    for record in sorted((libraries / "conda-meta").glob("*.json")):
        package = json.loads(record.read_text())
        if package["name"] in HEADER_ONLY_PACKAGES or taken.intersection(package["files"]):
            lines.append(f"{package['name']} {package['version']}: {package['license']}")
            texts = Path(package["extracted_package_dir"]) / "info/licenses"
            if texts.is_dir():
                shutil.copytree(texts, folder / package["name"])
    (folder / "README").write_text("\n".join(lines) + "\n")


def main() -> None:
    libraries, files = (Path(argument).absolute() for argument in sys.argv[1:])
    taken = add_libraries(libraries, files)
    (files / "bin/qt.conf").write_text("[Paths]\nPrefix = ..\nPlugins = lib/qt6/plugins\n")

    fonts = files / "share/clusterdeck/fonts"
    fonts.mkdir(parents=True)
    shutil.copy(libraries / FONT, fonts)
    (fonts / "fonts.conf").write_text(FONT_CONFIGURATION)
    add_licences(libraries, files, taken | {FONT})


if __name__ == "__main__":
    main()
