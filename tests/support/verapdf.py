"""Finds and runs veraPDF. Free of other imports, so that scripts/need can ask too."""

import os
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

# Where scripts/need installs it, with its Java.
_PATH = f"{Path(__file__).parents[2] / '.venv/verapdf/bin'}{os.pathsep}{os.environ['PATH']}"


def find_verapdf():
    return shutil.which("verapdf", path=_PATH)


def validate(folder):
    """For each PDF, by its stem: the standard that it claims, and the rules that it breaks."""
    command = [find_verapdf(), "--format", "xml", str(folder)]
    done = subprocess.run(
        command, capture_output=True, check=False, env=os.environ | {"PATH": _PATH}
    )
    verdicts = {}
    for job in ElementTree.fromstring(done.stdout).iter("job"):
        report = job.find("validationReport")
        broken = [rule.findtext("description") for rule in report.iter("rule")]
        verdicts[Path(job.findtext("item/name")).stem] = report.get("profileName"), broken
    return verdicts
