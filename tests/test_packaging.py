import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
PROGRAM = """
import sys
import nlgpipe
assert nlgpipe.__file__.startswith(sys.argv[1]), nlgpipe.__file__
print(nlgpipe.Generator.load(domain="travel", realizer="template").say("inform(price=$9) request(depart-time)", style="rare-word").text)
print(sorted({"torch", "sklearn", "numpy", "lemminflect"} & set(sys.modules)))
"""  # noqa: E501


def test_a_wheel_holds_everything_and_says_a_turn_from_another_folder(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "build", "*.egg-info", "__pycache__"))
    install = ["install", "--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--target", site, source]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True, capture_output=True)

    for folder, installed in (("nlgpipe", site / "nlgpipe"), ("grammars", site / "nlgpipe" / "grammars")):
        files = [path.relative_to(source / folder) for path in (source / folder).rglob("*.*")]
        assert [name for name in files if not (installed / name).exists()] == []

    env = os.environ | {"PYTHONPATH": str(site)}
    output = subprocess.check_output([sys.executable, "-c", PROGRAM, site], cwd=tmp_path, env=env, text=True)
    text, heavy_imports = output.splitlines()
    assert "$9" in text
    assert heavy_imports == "[]"
