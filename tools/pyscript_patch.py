"""Takes two things that Plywise does not use out of PyScript.

- It waits for a cache of downloaded packages. Where a browser blocks storage, as many do inside an embed,
  that wait fails and Python never starts.
- It searches everything that the page draws for more Python, which slows every frame.
"""

import re
from pathlib import Path

EDITS = (
    # Pattern, replacement, and how often it is found: the bundle holds the worker's code too, as a string.
    (r"indexedDB\.open\(", "Object(", 2),  # a request that is never answered, and so never fails
    (r'await \w+\.sync\(\)(?=,[\w$]+\("Loaded Storage"\))', "0", 2),
    (r"await \w+\.close\(\)(?=,\w+\.lockFileURL)", "0", 2),
    (r"\w+\.observe\(\w+,\{childList:!0,subtree:!0,attributes:!0\}\)", "0", 1),
)


def patch_pyscript(folder: Path) -> None:
    (bundle,) = folder.glob("core-*.js")
    code = bundle.read_bytes()
    for pattern, replacement, expected in EDITS:
        code, edits = re.subn(pattern.encode(), replacement.encode(), code)
        if edits != expected:
            raise SystemExit(f"PyScript has changed: {pattern} was found {edits} times. See {__file__}.")
    bundle.write_bytes(code)
