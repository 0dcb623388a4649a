"""Runs cruciverba's own generator under Node."""

import json
from pathlib import Path

from benchmarks.harness import run

# Its page chooses the options for each size, so they are taken from there.
_DRIVER = """
const [folder, width, height, seed] = process.argv.slice(1).map((each, n) => (n ? +each : each));
const fs = require("fs"), page = fs.readFileSync(folder + "/index.html", "utf8");
const source = page.match(/function makeOptions[^]*?\\n    \\}/)[0];
const options = new Function("SIZES", source + "; return makeOptions(0)")([{ width, height }]);
const { generateDenseCrossword } = require(folder + "/gen_dense.js");
const made = generateDenseCrossword(require(folder + "/cruciverba_db.json"), { ...options, seed });
const lengths = [...made.across, ...made.down].map((each) => each.len);
fs.writeFileSync("peer.json", JSON.stringify([made.cells.flat().map((cell) => !cell), lengths]));
"""


def generated(checkout: str, size: str, seed: int) -> tuple[float, list[bool], list[int]]:
    """The seconds that it took, whether each cell is a block, and the words' lengths."""
    took = run("node", "-e", _DRIVER, checkout, *size.split("x"), str(seed))
    blocks, lengths = json.loads(Path("peer.json").read_text())
    return took.seconds, blocks, lengths
