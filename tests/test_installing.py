"""Installs as users do: outside the checkout, with the newest dependencies, and no torch or Node."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from helpers import SAMPLES

ROOT = Path(__file__).parents[1]


def wheel(folder):
    subprocess.run([sys.executable, "-m", "build", "--wheel", "--outdir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


@pytest.mark.parametrize("source", [wheel, lambda _: f"git+{ROOT.as_uri()}"], ids=["wheel", "git"])
def test_setup_and_check_work_when_installed(source, tmp_path):
    programs = tmp_path / "env" / "bin"
    subprocess.run([sys.executable, "-m", "venv", programs.parent], check=True)
    subprocess.run([programs / "pip", "install", "--quiet", "--no-compile", source(tmp_path)], check=True)
    installed = {
        item["name"] for item in json.loads(subprocess.check_output([programs / "pip", "list", "--format=json"]))
    }
    assert "wellread" in installed
    assert not installed & {"torch", "transformers", "optimum"}

    def run(*arguments, stderr=None):
        cache = os.environ.get("HF_HOME", str(Path.home() / ".cache/huggingface"))
        user = {"PATH": str(programs), "HOME": str(tmp_path), "XDG_CONFIG_HOME": "", "HF_HOME": cache}
        environment = os.environ | user | {"WELLREAD_HOME": str(tmp_path / "home")}
        return subprocess.check_output(
            ["wellread", *arguments], cwd=tmp_path, env=environment, text=True, stderr=stderr
        )

    manifest = Path(next(line for line in run("setup").splitlines() if line.endswith("manifest.json")).strip())
    assert manifest.is_file()
    assert manifest.is_relative_to(tmp_path)
    output = run("check", "--json", SAMPLES, stderr=subprocess.STDOUT)  # A stray warning would break the JSON.
    verdicts = [json.loads(line)["verdict"] for line in output.splitlines()]
    assert verdicts == ["not_health", "unreliable", "reliable"]
    assert "PROBLEM" not in run("doctor")
    shutil.rmtree(tmp_path)
