"""The endpoints' types as TypeScript, for the browser. A test fails when the written copy is out of date."""

import json
from typing import Any, get_origin

import msgspec.inspect as types

from svm_ui.server.endpoints import Ask, Endpoint, Refusal, all_endpoints
from svm_ui.server.files import CANVAS, PACKAGE

FILE = PACKAGE / CANVAS / "endpoints.d.ts"
HEADING = "// Written by `python -m svm_ui.server.declarations`. An infinity arrives as null.\n"
_PLAIN = {
    types.AnyType: "any",
    types.NoneType: "null",
    types.BoolType: "boolean",
    types.IntType: "number",
    types.FloatType: "number",
    types.StrType: "string",
    types.BytesType: "string",  # In Base64.
}


class _Writer:
    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}
        self._classes: dict[str, type] = {}

    def of(self, annotation: object) -> str:
        return self._type(types.type_info(annotation))

    def _type(self, info: types.Type) -> str:
        match info:
            case types.Metadata():
                return self._type(info.type)
            case types.StructType():
                return self._struct(info)
            case types.UnionType():
                return " | ".join(dict.fromkeys(map(self._type, info.types)))
            case types.LiteralType(values=values):
                words = [json.dumps(value) if isinstance(value, str) else "number" for value in values]
                return " | ".join(sorted(set(words)))
            case types.TupleType():
                return f"[{', '.join(map(self._type, info.item_types))}]"
            case types.NamedTupleType():
                return f"[{', '.join(f'{field.name}: {self._type(field.type)}' for field in info.fields)}]"
            case types.CollectionType():
                item = self._type(info.item_type)
                return f"({item})[]" if "|" in item else f"{item}[]"
            case types.DictType():
                return f"Record<{self._type(info.key_type)}, {self._type(info.value_type)}>"
        return _PLAIN[type(info)]

    def _struct(self, info: types.StructType) -> str:
        name = info.cls.__name__
        if info.cls.__module__.startswith("svm_ui.view.") and not name.endswith(("View", "Marks")):
            # Their short names would clash with the DOM's.
            name = f"View{name}"
        if self._classes.get(name) is info.cls:
            return name
        fields = [f"{info.tag_field}: {json.dumps(info.tag)}"] if info.tag_field else []
        generic = get_origin(info.cls) is not None
        if (
            not generic
            and (fields or info.fields)
            and self._classes.setdefault(name, info.cls) is not info.cls
        ):
            raise ValueError(f"two messages are named {name}")
        for field in info.fields:
            # Python fills in a request's defaults. Of anything else it sends every field, unless told not to.
            sparse = not generic and (issubclass(info.cls, Ask) or info.cls.__struct_config__.omit_defaults)
            optional = sparse and not field.required
            fields.append(f"{field.encode_name}{'?' if optional else ''}: {self._type(field.type)}")
        if generic or not fields:
            return f"{{ {'; '.join(fields)} }}" if fields else "Record<string, never>"
        self.interfaces[name] = _interface(name, fields)
        return name


def _interface(name: str, fields: list[str]) -> str:
    return f"interface {name} {{\n" + "".join(f"  {field};\n" for field in fields) + "}\n"


def declarations(endpoints: dict[str, Endpoint[Any, Any]]) -> str:
    writer = _Writer()
    writer.of(Refusal)
    entries = [
        f"{json.dumps(name)}: {{ ask: {writer.of(entry.ask)}; reply: {writer.of(entry.reply)} }}"
        for name, entry in endpoints.items()
    ]
    interfaces = [text for _, text in sorted(writer.interfaces.items())]
    return "\n".join([HEADING, _interface("Endpoints", entries), *interfaces])


if __name__ == "__main__":
    FILE.write_text(declarations(all_endpoints()), encoding="utf-8", newline="\n")
