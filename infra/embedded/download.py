"""A script that installs conda-forge packages: `download.py PREFIX CACHE SPEC...`.

It prints a line for each step, or one that starts with "error:".
"""

import asyncio
import os
import sys
from pathlib import Path

from rattler import Gateway, VirtualPackage, install, solve


async def download(prefix: Path, cache: Path, specs: list[str]) -> None:
    packages = await solve(
        ["conda-forge"],
        specs,
        gateway=Gateway(cache_dir=cache / "index"),
        virtual_packages=VirtualPackage.detect(),
    )
    megabytes = sum(package.size or 0 for package in packages) / 1e6
    print(f"Downloading {len(packages)} packages ({megabytes:.0f} MB)...", flush=True)
    await install(packages, prefix, cache_dir=cache / "packages", show_progress=os.isatty(2))


if __name__ == "__main__":
    try:
        asyncio.run(download(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:]))
    except Exception as error:  # rattler's errors have no narrower base
        print("error:", *str(error).rpartition("Caused by:")[2].split(), flush=True)
        sys.exit(1)
