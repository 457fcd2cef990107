"""`client.models`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Unpack

from azoai._resources import AsyncResource, CallOptions, Listing, Resource
from azoai_api.endpoints import get_model, list_models

if TYPE_CHECKING:
    from azoai_api import params
    from azoai_api.models import Model, ModelList

    class GetKeywords(params.GetModelFields, CallOptions): ...

    class ListKeywords(params.ListModelsFields, CallOptions): ...


class Models(Resource):
    def retrieve(self, model: str, **keywords: Unpack[GetKeywords]) -> Model:
        """Describes a base model, such as `gpt-4o`."""
        return get_model.sync(client=self._client, model_id=model, **keywords)

    def list(self, **keywords: Unpack[ListKeywords]) -> ModelList:
        """Lists the base models that the resource can use. They are not its deployments."""
        return list_models.sync(client=self._client, **keywords)


class AsyncModels(AsyncResource):
    async def retrieve(self, model: str, **keywords: Unpack[GetKeywords]) -> Model:
        """Describes a base model, such as `gpt-4o`."""
        return await get_model.asyncio(client=self._client, model_id=model, **keywords)

    def list(self, **keywords: Unpack[ListKeywords]) -> Listing[ModelList, Model]:
        """Lists the base models that the resource can use. They are not its deployments."""
        return Listing(list_models.asyncio(client=self._client, **keywords))
