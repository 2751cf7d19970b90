"""Prints the JSON Schema of the server's and each game's wire types, for `web/wire-types.js`."""

import json
from typing import Any

from pydantic import TypeAdapter, create_model
from pydantic.json_schema import GenerateJsonSchema

from tabletime.core import AnyGame
from tabletime.games import GAME_IDS, load_game
from tabletime.server import wire
from tabletime.store.rows import ChatLine


class PageSchema(GenerateJsonSchema):
    """What the server sends has every field, and TypeScript needs no name for each of them."""

    def field_is_required(self, field: Any, total: bool) -> bool:
        return True

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def tuple_schema(self, schema: Any) -> dict[str, Any]:
        result = super().tuple_schema(schema)
        # The TypeScript generator knows fixed tuples only by their older spelling.
        if "prefixItems" in result:
            result["items"] = result.pop("prefixItems")
        return result


def _bundle(name: str, **fields: Any) -> Any:
    required: Any = {key: (kind, ...) for key, kind in fields.items()}
    return create_model(name, **required)


def _game_wire(game: AnyGame) -> Any:
    queries = {
        name: _bundle(f"Query_{name}", params=query.params, result=query.result)
        for name, query in game.queries.items()
    }
    parts = ("options", "catalogue", "view", "action", "event", "document")
    types = {part: getattr(game.types, part) for part in parts}
    return _bundle("Wire", queries=_bundle("Queries", **queries), **types)


def main() -> None:
    shell = _bundle(
        "Wire",
        client_frame=wire.ClientFrame,
        server_frame=wire.ServerFrame,
        replies=wire.ServerInfo
        | wire.Ticket
        | wire.TableCode
        | wire.TableOptions
        | wire.TableState
        | wire.ReplayFrame
        | wire.Notes
        | wire.CoverReply
        | wire.SeatSummary
        | wire.Standing
        | ChatLine
        | wire.Refusal,
    )
    bundles = {"shell": shell} | {f"games/{id}": _game_wire(load_game(id)) for id in GAME_IDS}
    schemas = {
        folder: TypeAdapter(bundle).json_schema(schema_generator=PageSchema, mode="serialization")
        for folder, bundle in bundles.items()
    }
    print(json.dumps(schemas))


if __name__ == "__main__":
    main()
