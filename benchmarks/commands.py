"""Times whole commands against a loopback server of prepared replies: `python -m benchmarks.commands`."""

import base64
import json
import os
import random
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

from tests import loopback

_random = random.Random(0)
VECTOR = base64.b64encode(struct.pack("<1536f", *(_random.gauss(0, 0.025) for _ in range(1536))))
TOKEN = {"token": "word", "logprob": -0.25, "bytes": [119, 111, 114, 100]}
MESSAGE = "<messages>\n<role>user</role>\n<content>Name three rivers &amp; a lake.</content>\n</messages>\n"
# A child's peak memory starts at its parent's, so a small process stands between.
MEASURE = """import resource, subprocess, sys
subprocess.run([sys.executable, "-m", "azoai", *sys.argv[1:]], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)"""


def vectors(peer):
    items = (b'{"index":%d,"embedding":"%s"}' % (n, VECTOR) for n in range(len(peer.request.json["input"])))
    peer.reply(b'{"model":"m","data":[%s]}' % b",".join(items))


def answer(tokens):
    choice = {
        "finish_reason": "stop",
        "message": {"role": "assistant", "content": "word" * tokens},
        "logprobs": {"content": [TOKEN | {"top_logprobs": [TOKEN]}] * tokens},
    }
    return loopback.reply(json.dumps({"choices": [choice]}).encode())


def cases(file):
    yield "one short chat reply", answer(1), ["chat", "Hello", "--no-stream"]
    for count in (2_000, 20_000):
        file.write_text("".join(f"This is text number {number}.\n" for number in range(count)))
        for output in ("text", "json", "xml"):
            yield f"{count:,} texts, {output}", vectors, ["embed", "--file", file, "--output", output]
    for count in (10_000, 100_000):
        file.write_text(f"<root>\n{MESSAGE * count}</root>")
        yield f"XML body of {count:,} messages", answer(1), ["chat", "--body", file, "--no-stream"]
    for count in (5_000, 50_000):
        for output in ("json", "xml"):
            yield f"reply of {count:,} logprobs, {output}", answer(count), ["chat", "Hi", "--output", output]


def main():
    with loopback.Server() as server, tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"AZURE_OPENAI_ENDPOINT": server.url, "AZURE_OPENAI_API_KEY": "a-key"}
        environment.pop("AZURE_OPENAI_AD_TOKEN", None)
        for name, script, arguments in cases(Path(folder, "input")):
            server.script(script)
            command = [sys.executable, "-c", MEASURE, *arguments, "--deployment", "d"]
            seconds, memory = map(float, subprocess.check_output(command, env=environment).split())
            server.requests.clear()
            print(f"{name:36}{seconds:6.2f} s of CPU {memory:6.0f} MiB", flush=True)


if __name__ == "__main__":
    main()
