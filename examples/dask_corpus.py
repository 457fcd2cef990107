"""Embeds a corpus on Dask's distributed scheduler.

    python examples/dask_corpus.py SCHEDULER_ADDRESS DEPLOYMENT texts.txt vectors.npy

The client travels as its settings, without its key. Each worker needs azoai, NumPy, and AZURE_OPENAI_API_KEY
or AZURE_OPENAI_AD_TOKEN in its own environment.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import distributed
import numpy as np
from numpy.typing import NDArray

import azoai


def embed_part(texts: Sequence[str], client: azoai.Client, deployment: str) -> NDArray[np.float32]:
    # The workers share one quota, so each keeps few requests in flight.
    return client.embeddings.create_many(model=deployment, input=texts, concurrency=2).to_numpy()


def embed_corpus(
    cluster: distributed.Client,
    client: azoai.Client,
    deployment: str,
    texts: Sequence[str],
    part_size: int = 1_000,
) -> NDArray[np.float32]:
    """One row for each text, in order."""
    parts = cluster.scatter(
        [texts[start : start + part_size] for start in range(0, len(texts), part_size)], hash=False
    )
    futures = cluster.map(embed_part, parts, client=client, deployment=deployment, pure=False)
    return np.concatenate(cluster.gather(futures))


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Embeds each line of a file on a Dask cluster.")
    for name in ("scheduler", "deployment", "texts", "vectors"):
        parser.add_argument(name)
    options = parser.parse_args(argv)
    texts = Path(options.texts).read_text("utf-8-sig").rstrip("\n").split("\n")
    if "" in texts:
        parser.error(f"line {texts.index('') + 1} of {options.texts} is empty")
    with distributed.Client(options.scheduler) as cluster, azoai.Client() as client:
        np.save(options.vectors, embed_corpus(cluster, client, options.deployment, texts))


if __name__ == "__main__":
    main()
