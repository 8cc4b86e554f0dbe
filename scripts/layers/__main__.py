import sys
from pathlib import Path

from .index import Index
from .rules import Layers

root = Path(__file__).resolve().parents[2]
sources = {str(path.relative_to(root)): path.read_text() for path in (root / "Sources").rglob("*.swift")}
layers, uses = Layers(sources), Index(root).uses()
if not any(use.user in layers.sources for use in uses):
    sys.exit("The compiler's index has nothing of the server. Run swift build first.")
sys.exit("\n".join(layers.faults(uses)) or None)
