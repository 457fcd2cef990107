"""`client.embeddings`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Unpack

from azoai._resources import AsyncResource, CallOptions, Resource, with_body
from azoai._results import PACKED
from azoai_api.endpoints import embeddings

if TYPE_CHECKING:
    from azoai_api import params
    from azoai_api.models import EmbeddingList

    class EmbeddingKeywords(params.EmbeddingsFields, CallOptions): ...


def _arguments(model: str, keywords: EmbeddingKeywords) -> dict[str, Any]:
    arguments = with_body(embeddings.OPERATION, keywords, model=model)
    arguments["body"]["encoding_format"] = keywords.get("encoding_format") or PACKED
    return arguments | {"deployment_id": model}


class Embeddings(Resource):
    def create(self, *, model: str, **keywords: Unpack[EmbeddingKeywords]) -> EmbeddingList:
        """Asks the deployment `model` for one vector for each input, in input order."""
        return embeddings.sync(client=self._client, **_arguments(model, keywords))


class AsyncEmbeddings(AsyncResource):
    async def create(self, *, model: str, **keywords: Unpack[EmbeddingKeywords]) -> EmbeddingList:
        """Asks the deployment `model` for one vector for each input, in input order."""
        return await embeddings.asyncio(client=self._client, **_arguments(model, keywords))
