"""What the tests of the installed programs need: Wine, the lab, and the console's windows."""
import json
import os
import re
import subprocess
import time
from pathlib import Path

import pexpect

SOURCE = Path(__file__).resolve().parents[2]
LAB = Path("/var/tmp/clusterdeck-lab-wine/client")
PROFILE = Path(os.environ["WINEPREFIX"], "drive_c/users/root")
PROGRAMS = PROFILE / "AppData/Local/Programs/ClusterDeck"
DATA = PROFILE / "AppData/Local/clusterdeck"
PATIENCE = 180


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def run(*command, status=0):
    """Returns the output. `status` is what the command must exit with, or None for any."""
    done = subprocess.run([str(word) for word in command], stdin=subprocess.DEVNULL, capture_output=True, text=True,
                          timeout=PATIENCE)
    assert status in (None, done.returncode), f"{command}: status {done.returncode}\n{done.stdout}{done.stderr}"
    return done.stdout


def cli(*arguments, status=0):
    return json.loads(run("wine", PROGRAMS / "clusterdeck-cli.exe", "--json", *arguments, status=status))


def cli_on_console(*arguments):
    return pexpect.spawn("wine", [str(PROGRAMS / "clusterdeck-cli.exe"), *arguments], encoding="utf-8",
                         timeout=PATIENCE, dimensions=(50, 250))


def on_lab(line):
    return run("ssh", "-F", LAB / "ssh_config", "lab", line)


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "Gave up waiting."
        time.sleep(0.3)
    return value


def focus(title):
    """Waits for the window whose title matches, and gives it the keyboard."""
    window = eventually(lambda: run("xdotool", "search", "--onlyvisible", "--name", title, status=None)).split()[0]
    run("xdotool", "windowactivate", "--sync", window)


def width_of_active_window():
    return int(re.search(r"WIDTH=(\d+)", run("xdotool", "getactivewindow", "getwindowgeometry", "--shell"))[1])


def press(*keys, text=None):
    """The text comes after the keys, and ends with Enter."""
    run("xdotool", "key", "--delay", 300, *keys)
    if text:
        run("xdotool", "type", "--delay", 40, text + "\r")


def set_scale(percent):
    run("wine", "reg", "add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD",
        "/d", 96 * percent // 100, "/f")
    # Wine reads it only as it starts. Its services would keep a pipe open.
    subprocess.run("wineserver --kill; wineserver --wait; wineserver --persistent && wine wineboot", shell=True,
                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)


def screenshot(name):
    """Waits until two pictures in a row are the same."""
    file = SOURCE / f"build/windows/screens/{name}.png"
    file.parent.mkdir(exist_ok=True)
    pictures = []

    def is_still():
        run("import", "-window", "root", "-trim", "-strip", file)
        pictures.append(file.read_bytes())
        return pictures[-2:] == pictures[-1:] * 2

    eventually(is_still)
