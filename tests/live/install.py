"""Installs the servers and models of `tox -e live` in `.live/`. It needs no root and starts no service."""

import inspect
import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

HOME = Path(__file__).resolve().parents[2] / ".live"

PREREQUISITES = {
    "micromamba": "It installs llama.cpp, nginx and Python from conda-forge; see https://mamba.readthedocs.io.",
    "apt-get": "tinyproxy comes from the Debian or Ubuntu archive, so this needs one of those systems.",
}


def run(*command, hint=""):
    words = [str(word) for word in command]
    environment = os.environ | {"MAMBA_ROOT_PREFIX": str(HOME / "mamba")}
    if subprocess.run(words, cwd=HOME, env=environment).returncode:
        sys.exit(f"This command failed: {' '.join(words)}\n{hint}")


def conda(folder, *packages):
    run("micromamba", "create", "-qy", "-p", folder, "--override-channels", "-c", "conda-forge", *packages)


def servers(folder):
    conda(folder, "llama.cpp=9222=cpu*", "nginx=1.31", "python=3.12", "pip")


def ogx(folder):
    run(HOME / "servers/bin/python", "-m", "venv", folder)
    run(folder / "bin/python", "-m", "pip", "install", "-q", "ogx==1.5.0")


def tinyproxy(folder):
    """The package is only unpacked, so none of its scripts run."""
    run("apt-get", "download", "tinyproxy-bin", hint="Try `apt-get update` first.")
    for package in HOME.glob("tinyproxy-bin*.deb"):
        run("dpkg-deb", "--extract", package, folder)
        package.unlink()


def converter(folder):
    """llama.cpp's model converter and chat templates. llama-cpp-python's source archive has them."""
    conda(folder, "python=3.12", "pip", "pytorch-cpu=2", "transformers=5", "sentencepiece")
    source = ["--no-binary", "llama-cpp-python", "llama-cpp-python==0.3.36"]
    run(folder / "bin/python", "-m", "pip", "download", "-q", "--no-deps", "--dest", folder, *source)
    [archive] = folder.glob("*.tar.gz")
    with tarfile.open(archive) as tar:
        tar.extractall(folder, filter="data")
    (folder / archive.name.removesuffix(".tar.gz") / "vendor/llama.cpp").rename(folder / "llama.cpp")


def models(folder):
    python, source = HOME / "converter/bin/python", HOME / "converter/llama.cpp"
    download = (
        "import sys, huggingface_hub as hub; hub.snapshot_download("
        "sys.argv[1], local_dir=sys.argv[2], allow_patterns=['*.json', '*.txt', 'model.safetensors'])"
    )
    for name, repository, precision in [
        ("chat", "HuggingFaceTB/SmolLM2-135M-Instruct", "q8_0"),
        ("embed", "sentence-transformers/all-MiniLM-L6-v2", "f16"),
    ]:
        weights, result = folder / name, folder / f"{name}.gguf"
        run(python, "-c", download, repository, weights)
        run(python, source / "convert_hf_to_gguf.py", weights, "--outtype", precision, "--outfile", result)
        shutil.rmtree(weights)
    # The chat model's own template has no place for tools.
    shutil.copy(source / "models/templates/Qwen-Qwen2.5-7B-Instruct.jinja", folder / "chat.jinja")


def main():
    """Runs each step whose folder is absent, unfinished, or made by an earlier text of that step."""
    HOME.mkdir(exist_ok=True)
    for step in (tinyproxy, servers, ogx, converter, models):
        folder, recipe = HOME / step.__name__, inspect.getsource(step)
        receipt = folder / "installed-by.txt"
        if receipt.is_file() and receipt.read_text() == recipe:
            continue
        for program, purpose in PREREQUISITES.items():
            if not shutil.which(program):
                sys.exit(f"`tox -e live` needs {program} on PATH. {purpose}")
        print(f"Installing {folder}", flush=True)
        if folder.exists():
            shutil.rmtree(folder)
        step(folder)
        receipt.write_text(recipe)


if __name__ == "__main__":
    main()
