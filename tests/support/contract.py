"""What a later OpenAPI document takes away from an earlier one."""

import json
import re

_FLOORS, _CEILINGS = ("minimum", "minLength", "minItems"), ("maximum", "maxLength", "maxItems")


class Contracts:
    def __init__(self, old, new):
        self.old, self.new = old, new

    def losses(self):
        for part, named in self.old["components"].items():
            for name in named.keys() - self.new["components"][part].keys():
                yield f"{part}/{name} is gone"
        for path, operations in self.old["paths"].items():
            for method, old in operations.items():
                new = self.new["paths"].get(path, {}).get(method)
                found = self._of_operation(old, new) if new else ["is gone"]
                yield from (f"{method} {path}: {loss}" for loss in found)

    def _of_operation(self, old, new):
        yield from (f"{key} changed" for key in ("operationId", "tags") if old[key] != new[key])
        if any(way not in _ways_in(self.new, new) for way in _ways_in(self.old, old)):
            yield "a way in is gone"
        yield from self._requests(_parameters(self.old, old), _parameters(self.new, new), "param")
        body, new_body = old.get("requestBody", {}), new.get("requestBody", {})
        if new_body.get("required") and not body.get("required"):
            yield "the body is now required"
        yield from self._contents(body, new_body, self._requests, "body")
        for status, reply in old["responses"].items():
            if status not in new["responses"]:
                yield f"{status} is gone"
                continue
            replies = _resolved(self.old, reply), _resolved(self.new, new["responses"][status])
            yield from self._contents(*replies, self._replies, status)

    def _contents(self, old, new, compare, at):
        for media, content in old.get("content", {}).items():
            if media in new.get("content", {}):
                yield from compare(content["schema"], new["content"][media]["schema"], at)
            else:
                yield f"{at} as {media} is gone"

    def _requests(self, old, new, at):
        """All that the old schema accepted, the new one must."""
        for before in _forms(self.old, old):
            tried = [list(self._request(before, now, at)) for now in _forms(self.new, new)]
            yield from min(tried, key=len)

    def _request(self, old, new, at):
        if new.get("type") not in (None, old.get("type")):
            yield from [f"{at} no longer takes {old.get('type')}"] * 9
        if "enum" in new and not set(old.get("enum", [object()])) <= set(new["enum"]):
            yield f"{at} has lost a value"
        for bounds, sign in ((_FLOORS, 1), (_CEILINGS, -1)):
            for bound in (each for each in bounds if each in new):
                if bound not in old or sign * new[bound] > sign * old[bound]:
                    yield f"{at} has a narrower {bound}"
        if new.get("pattern") not in (None, old.get("pattern")):
            yield f"{at} has a new pattern"
        if _default(old) not in (None, _default(new)):
            yield f"{at} has another default"
        for name in set(new.get("required", ())) - set(old.get("required", ())):
            yield f"{at}/{name} is now required"
        yield from self._parts(old, new, self._requests, at)

    def _replies(self, old, new, at):
        """All that the old schema promised, the new one must."""
        if old.get("$ref") not in (None, new.get("$ref")):
            yield f"{at} has another name"
        for now in _forms(self.new, new):
            tried = [list(self._reply(before, now, at)) for before in _forms(self.old, old)]
            yield from min(tried, key=len)

    def _reply(self, old, new, at):
        if old.get("type") not in (None, new.get("type")):
            yield from [f"{at} may now be {new.get('type')}"] * 9
        for name in set(old.get("required", ())) - set(new.get("required", ())):
            yield f"{at}/{name} may now be missing"
        yield from self._parts(old, new, self._replies, at)

    def _parts(self, old, new, compare, at):
        for name, schema in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from compare(schema, new["properties"][name], f"{at}/{name}")
            else:
                yield f"{at}/{name} is gone"
        for part in ("items", "additionalProperties"):
            if old.get(part) or new.get(part):
                yield from compare(old.get(part) or {}, new.get(part) or {}, f"{at}/*")


def _ways_in(document, operation):
    return operation.get("security", document.get("security", [{}]))


def _default(schema):
    """Since release 3, a request's defaults are given in words."""
    said = re.search("By default, `(.*)`", schema.get("description", ""))
    return json.loads(said[1]) if said else schema.get("default")


def _resolved(document, item):
    if "$ref" not in item:
        return item
    *_, part, name = item["$ref"].split("/")
    return document["components"][part][name]


def _forms(document, schema):
    """A schema as alternatives of one type each."""
    schema = _resolved(document, schema)
    if alternatives := schema.get("anyOf") or schema.get("oneOf"):
        return [form for each in alternatives for form in _forms(document, each)]
    types = schema.get("type")
    return [schema | {"type": each} for each in (types if isinstance(types, list) else [types])]


def _parameters(document, operation):
    """As if they were the fields of an object."""
    listed = [_resolved(document, each) for each in operation.get("parameters", ())]
    named = {f"{each['in']} {each['name']}": each for each in listed}
    return {
        "properties": {name: each["schema"] for name, each in named.items()},
        "required": [name for name, each in named.items() if each.get("required")],
    }
