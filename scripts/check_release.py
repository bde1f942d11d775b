"""Checks a folder of release files as a user without Rust would meet them.

    python3 scripts/check_release.py FOLDER

It verifies the checksums, installs this machine's wheel in an empty environment, unpacks its
archive, and lints the example with each, outside the checkout and with nothing else on the path.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

EXAMPLE = Path(__file__).resolve().parent.parent / "testdata" / "example"
PLATFORM = {"linux": "linux", "darwin": "apple", "win32": "windows"}[sys.platform]
PROGRAM = "em-items.exe" if PLATFORM == "windows" else "em-items"


def verify_checksums(release: Path) -> None:
    lines = (release / "SHA256SUMS").read_text().splitlines()
    listed = {line[66:]: line[:64] for line in lines}
    files = [file for file in release.iterdir() if file.name != "SHA256SUMS"]
    actual = {file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in files}
    if listed != actual:
        sys.exit(f"SHA256SUMS lists {listed}, and the folder has {actual}")


def install_wheel(release: Path, folder: Path) -> Path:
    venv.create(folder, with_pip=True)
    programs = folder / ("Scripts" if PLATFORM == "windows" else "bin")
    pip = [str(programs / "python"), "-m", "pip", "install", "--quiet", "--no-index"]
    subprocess.run([*pip, "--find-links", str(release), "em-items"], check=True, env=only(programs))
    return programs / PROGRAM


def unpack_archive(release: Path, folder: Path) -> Path:
    (archive,) = release.glob(f"em-items-v*-{PLATFORM}-*")
    shutil.unpack_archive(archive, folder)
    (program,) = folder.glob(f"*/{PROGRAM}")
    return program


def only(programs: Path) -> dict[str, str]:
    """An environment whose path is one folder."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("GITHUB")}
    return inherited | {"PATH": str(programs)}


def lint_example(program: Path, server: Path) -> None:
    result = subprocess.run(
        [program, "lint"], cwd=server, env=only(program.parent), capture_output=True, check=False
    )
    if result.returncode != 1 or b"a lucky ticket cannot have a tier" not in result.stdout:
        sys.exit(f"{program} did not find the example's mistake: {result}")


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    release = Path(sys.argv[1]).resolve()
    verify_checksums(release)
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        shutil.copytree(EXAMPLE, work / "my server" / "plugins" / "EliteMobs")
        lint_example(install_wheel(release, work / "environment"), work / "my server")
        lint_example(unpack_archive(release, work / "archive"), work / "my server")
    print("The checksums are right, and the wheel and the archive run without Rust.")


if __name__ == "__main__":
    main()
