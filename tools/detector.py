"""chardet as the page gets it: pure Python, with the models of only those encodings that Plywise detects."""

import ast
import sys
import tempfile
from pathlib import Path

import chardet
from chardet.models._format import parse_models_bin, write_model_artifacts

UNUSED = ("__main__.py", "cli.py")


def detector_files() -> dict[str, bytes]:
    """By their paths in the archive."""
    package = Path(chardet.__file__).parent
    sources = (path for path in package.rglob("*.py") if path.name not in UNUSED)
    files = {path.relative_to(package.parent).as_posix(): _without_prose(path) for path in sources}
    return files | {
        f"chardet/models/{name}": content for name, content in _models(package / "models").items()
    }


def _without_prose(source: Path) -> bytes:
    """Comments and docstrings are two thirds of it."""
    tree = ast.parse(source.read_bytes())
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return ast.unparse(tree).encode()


def _models(folder: Path) -> dict[str, bytes]:
    sys.path.insert(
        0, str(Path(__file__).resolve().parents[1] / "py")
    )  # A wheel's build installs no Plywise.
    from plywise.intake.encoding import DETECTED

    tables, _ = parse_models_bin((folder / "models.bin").read_bytes())
    kept = {
        name: {divmod(pair, 256): weight for pair, weight in enumerate(table) if weight}
        for name, table in tables.items()
        if name.partition("/")[2] in DETECTED
    }
    with tempfile.TemporaryDirectory() as scratch:
        write_model_artifacts(kept, Path(scratch, "models.bin"))
        written = {path.name: path.read_bytes() for path in Path(scratch).iterdir()}
    # The weights of byte pairs stay those of all the models, so that the page guesses as the command does.
    return written | {name: (folder / name).read_bytes() for name in ("idf.bin", "confusion.bin")}
