"""Runs the two libraries in turns against one loopback server, each in its own process."""

import argparse
import multiprocessing
import os
import platform
import sys
import tempfile
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

import certifi

from benchmarks.speed import report, server, worker
from benchmarks.speed.workloads import OTHERS, SCALED, TARGETS

LEAST_MEAN = 3.5


@contextmanager
def process(function, *arguments):
    spawn = multiprocessing.get_context("spawn")
    pipe, far_end = spawn.Pipe()
    running = spawn.Process(target=function, args=(far_end, *arguments))
    running.start()
    far_end.close()
    try:
        yield pipe
        pipe.send(None)
        running.join(10)
    finally:
        running.kill()


def ask(pipe, message):
    pipe.send(message)
    return pipe.recv()


def run(workload, ours, peer, rounds):
    figures = {ours: [], peer: []}
    for pipe in figures:
        ask(pipe, workload)
    for turn in range(1 if workload.measure == "memory" else rounds):
        read = []
        for pipe in (ours, peer) if turn % 2 else (peer, ours):
            figure, result = ask(pipe, workload.measure)
            figures[pipe].append(figure)
            read.append(result)
        if read[0] != read[1]:
            raise SystemExit(f"{workload.name}: the libraries read different results")
    peak = ask(ours, "peak")[0] if workload in SCALED or workload in SCALED.values() else None
    for pipe in figures:
        pipe.send(None)
    return report.Row(workload, figures[ours], figures[peer], peak)


def compare(options, ours, peer):
    rows = {}
    print(report.HEADER)
    for workload in [*TARGETS, *OTHERS]:
        if options.only in workload.name:
            rows[workload] = run(workload, ours, peer, options.rounds)
            print(report.line(rows[workload]), flush=True)
    if rows.keys() & SCALED:
        print(f"\n{report.SCALING_HEADER}")
    for small, large in SCALED.items():
        if small in rows:
            print(report.scaling_line(rows[small], run(large, ours, peer, options.rounds)), flush=True)
    return [row for row in rows.values() if row.workload.target]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", metavar="TEXT", help="run only the rows whose name has this")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--chart", type=Path, metavar="FILE", help="draw the rows that have a target")
    options = parser.parse_args()
    libraries = ", ".join(f"{name} {version(name)}" for name in ("openai", "httpx"))
    print(f"Python {platform.python_version()}, {libraries}, {os.cpu_count()} cores\n")

    with tempfile.TemporaryDirectory() as folder, process(server.serve, Path(folder, "ca.pem")) as serving:
        origins, authorities = serving.recv(), Path(folder, "ca.pem")
        # Both libraries load a full bundle, as they would for Azure, with the server's authority added.
        authorities.write_bytes(authorities.read_bytes() + Path(certifi.where()).read_bytes())
        os.environ |= {"SSL_CERT_FILE": str(authorities), "no_proxy": "127.0.0.1"}
        with process(worker.work, "azoai", origins) as ours, process(worker.work, "openai", origins) as peer:
            rows = compare(options, ours, peer)
    if not rows:
        return 0
    mean = report.mean(rows)
    print(f"\nGeometric mean of the {len(rows)} rows that have a target: {mean:.1f}")
    if options.chart:
        report.draw(rows, f"Against openai {version('openai')}: geometric mean {mean:.1f}", options.chart)
    return int(any(row.is_short for row in rows) or (mean < LEAST_MEAN and not options.only))


if __name__ == "__main__":
    sys.exit(main())
