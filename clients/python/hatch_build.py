"""Builds the package with the server's `domain/` inside it, as `fero_client._domain`.

In the repository the client imports `domain` itself, so that the rules are written once.
"""

import re
import shutil
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_IMPORT = re.compile(rb"^( *from )domain\b", re.MULTILINE)
_CACHES = shutil.ignore_patterns("__pycache__")


class CarryTheRules(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            raise ValueError(
                "Install fero-client without -e, since it is rewritten as it is built."
            )
        root, self._scratch = Path(self.root), Path(mkdtemp())
        package = shutil.copytree(root / "fero_client", self._scratch / "built", ignore=_CACHES)
        if not (package / "_domain").exists():  # a source distribution has it already
            shutil.copytree(root.parents[1] / "domain", package / "_domain", ignore=_CACHES)
        for module in package.rglob("*.py"):
            module.write_bytes(_IMPORT.sub(rb"\1fero_client._domain", module.read_bytes()))
        build_data["force_include"][str(package)] = "fero_client"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self._scratch)
