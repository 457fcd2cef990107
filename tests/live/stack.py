"""Runs the installed servers on 127.0.0.1: tinyproxy, then nginx, then llama.cpp and ogx."""

import os
import secrets
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from string import Template

import httpx
import pytest
import trustme

from tests.live.install import HOME

FOLDER = HOME / "run"
"""The configuration, data and logs of the latest run."""

# Each server, in the order of starting, with the path that answers 200 once its models are loaded.
HEALTH = {"chat": "/health", "embed": "/health", "ogx": "/v1/health", "nginx": None, "tinyproxy": None}


def commands(ports, key):
    def llama(name, *more):
        model = ["--model", HOME / f"models/{name}.gguf", "--alias", name, "--threads", 1, "--offline"]
        address = ["--host", "127.0.0.1", "--port", ports[name], "--api-key", key, "--no-ui"]
        return [HOME / "servers/bin/llama-server", *model, *address, *more]

    return {
        "chat": llama("chat", "--ctx-size", 4096, "--chat-template-file", HOME / "models/chat.jinja"),
        "embed": llama("embed", "--embeddings"),
        "ogx": [HOME / "ogx/bin/ogx", "run", "ogx.yaml", "--insecure"],  # Plain HTTP: nginx has the TLS.
        "nginx": [HOME / "servers/sbin/nginx", "-p", FOLDER, "-c", "nginx.conf", "-e", "stderr"],
        "tinyproxy": [HOME / "tinyproxy/usr/bin/tinyproxy", "-d", "-c", "tinyproxy.conf"],
    }


def free_ports(names):
    with ExitStack() as held:
        return {
            name: held.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
            for name in names
        }


def configure(ports, key):
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir(mode=0o700)
    values = {"folder": FOLDER, "key": key, **{f"{name}_port": port for name, port in ports.items()}}
    for file in Path(__file__).with_name("config").iterdir():
        (FOLDER / file.name).write_text(Template(file.read_text()).safe_substitute(values))
    authority = trustme.CA()
    authority.cert_pem.write_to_path(FOLDER / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(FOLDER / "server.pem")


@contextmanager
def started(name, command):
    """With `--pdeathsig`, the server also ends if this process is killed."""
    words = ["setpriv", "--pdeathsig", "KILL", *map(str, command)]
    environment = {"PATH": os.environ["PATH"], "HOME": str(FOLDER), "HF_HUB_OFFLINE": "1"}
    with (
        (FOLDER / f"{name}.log").open("wb") as log,
        subprocess.Popen(words, cwd=FOLDER, env=environment, stdout=log, stderr=log) as process,
    ):
        try:
            yield process
        finally:
            process.kill()


def wait_until_ready(name, process, port):
    stop = time.monotonic() + 180
    while process.poll() is None and time.monotonic() < stop:
        with suppress(OSError, httpx.HTTPError):
            socket.create_connection(("127.0.0.1", port)).close()
            if HEALTH[name]:
                httpx.get(f"http://127.0.0.1:{port}{HEALTH[name]}", trust_env=False).raise_for_status()
            return
        time.sleep(0.1)
    log = FOLDER / f"{name}.log"
    pytest.exit(f"The {name} server did not start. {log} ends:\n{log.read_text()[-2000:]}", returncode=1)


@contextmanager
def running():
    """Yields the options of a client that reaches the stack through the proxy."""
    ports, key = free_ports(HEALTH), secrets.token_hex()
    configure(ports, key)
    with ExitStack() as servers:
        for name, command in commands(ports, key).items():
            wait_until_ready(name, servers.enter_context(started(name, command)), ports[name])
        yield {
            "endpoint": f"https://127.0.0.1:{ports['nginx']}",
            "api_key": key,
            "verify": FOLDER / "ca.pem",
            "proxy": f"http://azoai:{key}@127.0.0.1:{ports['tinyproxy']}",
        }
