"""`npm run safari` finds what Safari 15 lacks. `npm run check` runs it on the clients."""

import subprocess
from pathlib import Path

from tests.support.programs import node, node_tool

SCRIPT = """\
AbortSignal.any([]);
[1].findLast(Boolean);
document.body.inert = true;
await fetch("/");
/(?<=a)b/.test("");
new BroadcastChannel("news");
document.body.togglePopover?.();
// Safari 15: only a newer browser gets here.
structuredClone({});
export const own = { at: () => [1].includes(1) }.at();
"""
STYLES = """\
a:has(b) { color: red }
a { b { color: red } }
a { height: 1dvh }
@media (width < 1px) {}
a { height: 1vh; height: calc(var(--n) * 1dvh) }
a { color: color-mix(in srgb, red, blue) }
a { height: 1vh; height: 1dvh }
@supports (height: 1dvh) { a { height: 1dvh } }
a:focus-visible { color: red }
"""


def test_the_first_six_lines_are_found_and_the_guarded_ones_pass(tmp_path):
    node_tool("tsc")
    (tmp_path / "a.js").write_text(SCRIPT)
    (tmp_path / "a.css").write_text(STYLES)
    command = [node(), "tests/web/safari/check.js", tmp_path]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    found = {Path(line.partition(": ")[0]).name for line in run.stderr.splitlines()}
    assert found == {f"a.{kind}:{line}" for kind in ("js", "css") for line in range(1, 7)}
    assert run.returncode == 1
