"""`azoai embed`."""

import os
from typing import IO, Any

import click

from azoai.cli import _options as options
from azoai.cli._output import emit
from azoai.cli._terminal import note
from azoai.cli._vectors import embed_lines, read_lines, say_vector


@click.command()
@click.argument("texts", nargs=-1, metavar="[TEXT]...")
@options.deployment_option()
@click.option(
    "-f",
    "--file",
    type=click.File("rb"),
    metavar="TEXTS",
    help="A file of any length with one text a line; - is standard input. Blank lines are skipped.",
)
@click.option("--dimensions", type=click.IntRange(1), metavar="N", help="The length of each vector.")
@options.body_option
@options.common_options
def embed(
    texts: tuple[str, ...],
    deployment: str | None,
    file: IO[bytes] | None,
    dimensions: int | None,
    body_file: IO[bytes] | None,
    output: str,
    connection: options.Connection,
) -> None:
    """Turn texts into vectors.

    Text output has a row for each vector: the number of its text or line, counted from 1, then its
    values, with commas between them.

    \b
    Examples:
      azoai embed -d my-embeddings --dimensions 256 "First text" "Second text"
      azoai embed -d my-embeddings --file texts.txt > vectors.csv
      azoai embed --body embeddings.xml --output xml
    """
    from azoai_api.endpoints import embeddings

    body: Any = options.build_body(body_file, "EmbeddingRequest", dimensions=dimensions)
    deployment = options.deployment_for(deployment, body)
    if [bool(texts), bool(file), "input" in body].count(True) != 1:
        raise click.UsageError("Give exactly one of: TEXT arguments, --file, or a --body with input.")
    if "-" in texts:
        raise click.UsageError("To read texts from standard input, use --file -.")
    if file:
        lines = read_lines(file)
        embed_lines(connection.open(), deployment, lines, body, output)
        return
    if len(texts) == 1 and os.path.isfile(texts[0]):
        note("The text is also a file's name. To embed the file's lines, use --file.")
    if texts:
        body["input"] = list(texts)
    result = embeddings.sync(client=connection.open(), deployment_id=deployment, body=body)
    if output == "text":
        for number, item in enumerate(result.data, 1):
            say_vector(number, item.embedding)
    else:
        emit(result.to_dict(), output)
