"""Marshmallow's fields, made to forgive how a value is written and to refuse in both languages."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from functools import cached_property
from typing import Any

from marshmallow import Schema, ValidationError, fields, pre_load

from service.cooperative import cooperative
from service.engine.notation import check_one_line, normalize, quoted
from service.engine.refusals import InvalidInput
from service.phrase import Phrase

NAME_LENGTH = 64
TEXT_LENGTH = 200
MAX_ERRORS = 20

_DIGITS = re.compile(r"[+-]?[0-9]{1,18}(\.0*)?")


class RequestSchema(Schema):
    """A null counts as left out, and an unknown field is refused with the nearest known name."""

    @cached_property
    def defaults(self) -> Mapping[str, Any]:
        """Holds what an empty body loads as, since most rolls have one."""
        return dict(self.load({}))

    def canonical(self, key: str) -> str:
        return key

    def handle_error(self, error: ValidationError, data: Any, **_: Any) -> None:
        """Makes each error point at its key as the caller wrote it."""
        if isinstance(data, dict) and isinstance(error.messages, dict):
            renamed = error.messages.keys() - data.keys()
            written = {
                name: key for key in cooperative(data) if (name := self.canonical(key)) in renamed
            }
            error.messages = {written.get(key, key): text for key, text in error.messages.items()}

    @pre_load
    def _check_keys(self, data: object, **_: object) -> object:
        if not isinstance(data, dict):
            raise ValidationError([Phrase("Must be an object.", "必须是一个对象。")])
        known: dict[str, object] = {}
        errors: dict[str, list[Phrase]] = {}
        for key, value in cooperative(data.items()):
            if len(errors) == MAX_ERRORS:
                break
            name = self.canonical(key)
            if name in known:
                en, zh = (
                    f"This is {name}, given twice. Keep one.",
                    f"这就是 {name}，给了两次。请只留一个。",
                )
                errors[key] = [Phrase(en, zh)]
            elif name in self.fields:
                known[name] = value
            else:
                en, zh = suggestion(key, self.fields)
                errors[key] = [Phrase(f"Unknown field. {en}", f"没有这个字段。{zh}")]
        if errors:
            raise ValidationError(errors)
        return {name: value for name, value in known.items() if value is not None}


class Field(fields.Field[Any]):
    """A field whose `parse` may raise InvalidInput. Its metadata goes into openapi.yaml."""

    default_error_messages: dict[str, Any] = {
        "required": [Phrase("This field is required.", "此字段必填。")],
        "null": [Phrase("Must not be null.", "不能是 null。")],
    }
    is_scalar = True
    # If it takes values of several types, openapi.yaml describes it as any one of these fields.
    alternatives: Sequence[fields.Field[Any]] = ()

    def describe(self, about: str, **keywords: object) -> None:
        self.metadata = {**keywords, "description": about} if about else keywords

    def parse(self, value: Any) -> Any:
        raise NotImplementedError

    def _deserialize(self, value: Any, *_: object, **__: object) -> Any:
        with as_validation_error():
            # Quoting a large list or object, or reading it as text, would take much memory.
            if self.is_scalar and isinstance(value, list | dict):
                raise InvalidInput(
                    "Must be a single value, not a list or an object.",
                    "必须是单个值，不能是列表或对象。",
                )
            return self.parse(value)


class Integer(Field, fields.Integer):
    """Takes "4" and 4.0, but not 4.5, which marshmallow would cut down to 4."""

    def __init__(self, least: int, most: int, about: str = "", **options: Any) -> None:
        super().__init__(**options)
        self.least, self.most = least, most
        self.describe(about, minimum=least, maximum=most)

    def parse(self, value: object) -> int:
        number = _as_integer(value)
        if number is None or not self.least <= number <= self.most:
            raise InvalidInput(
                f"{quoted(value)} is not a whole number from {self.least} to {self.most}.",
                f"{quoted(value)} 不是 {self.least} 到 {self.most} 的整数。",
            )
        return number


class Boolean(Field, fields.Boolean):
    def __init__(self, about: str = "", **options: Any) -> None:
        super().__init__(**options)
        self.describe(about)

    def parse(self, value: object) -> bool:
        if (word := str(value).lower()) not in ("true", "false"):
            raise InvalidInput(
                f"{quoted(value)} is neither true nor false.",
                f"{quoted(value)} 既不是 true 也不是 false。",
            )
        return word == "true"


class Text(Field, fields.String):
    """Keeps the text exactly as it came."""

    def __init__(self, longest: int, about: str = "", **options: Any) -> None:
        super().__init__(**options)
        self.longest = longest
        self.describe(about, maxLength=longest)

    def parse(self, value: object) -> Any:
        # Chat platforms number their users, so a whole number will do for a ref, a salt or a seed.
        if not isinstance(value, str) and type(value) is not int:
            raise InvalidInput(f"{quoted(value)} is not text.", f"{quoted(value)} 不是文本。")
        if len(text := str(value)) > self.longest:
            raise InvalidInput(
                f"Must be at most {self.longest} characters, not {len(text)}.",
                f"最多 {self.longest} 个字符，而这里有 {len(text)} 个。",
            )
        return text


class Line(Text):
    """Takes one line for people to read, and trims it. With `blank`, an empty one loads as None."""

    def __init__(self, longest: int, about: str = "", blank: bool = False, **options: Any) -> None:
        super().__init__(longest, about, **options)
        self.blank = blank
        self.describe(about, minLength=int(not blank), maxLength=longest)

    def parse(self, value: object) -> Any:
        trimmed = super().parse(value.strip() if isinstance(value, str) else value)
        check_one_line(trimmed)
        if not trimmed and not self.blank:
            raise InvalidInput(
                "Must not be blank. Write something, or leave it out.",
                "不能为空。请填写内容，或去掉此字段。",
            )
        return trimmed or None


class Choice(Field):
    """Takes one of the values or their aliases, in any letter case."""

    def __init__(
        self,
        values: Iterable[str | int],
        about: str = "",
        aliases: Mapping[str, str] = {},
        **options: Any,
    ) -> None:
        super().__init__(**options)
        self._values = {str(value): value for value in values}
        self._spellings = {folded(name): each for name, each in {**self._values, **aliases}.items()}
        choices = list(self._values.values())
        self.describe(about, type="integer" if type(choices[0]) is int else "string", enum=choices)

    def parse(self, value: object) -> str | int:
        word = str(number if (number := _as_integer(value)) is not None else value)
        if folded(word) not in self._spellings:
            en, zh = suggestion(word, self._values)
            raise InvalidInput(
                f"{quoted(value)} is not known here. {en}", f"不认识 {quoted(value)}。{zh}"
            )
        return self._spellings[folded(word)]


class List(Field, fields.List[Any]):
    """Counts the items before it loads any, and gives up after a few errors."""

    is_scalar = False

    def __init__(
        self, item: Field, counts: range, about: str = "", distinct: bool = False, **options: Any
    ) -> None:
        super().__init__(item, **options)
        self.counts, self.distinct = counts, distinct
        self.describe(about, minItems=counts[0], maxItems=counts[-1])

    def parse(self, value: object) -> tuple[Any, ...]:
        if not isinstance(value, list):
            raise InvalidInput("Must be a list, in square brackets.", "必须是方括号括起的列表。")
        if len(value) not in self.counts:
            raise InvalidInput(
                f"Must list {self.counts[0]} to {self.counts[-1]} items, not {len(value)}.",
                f"应有 {self.counts[0]} 到 {self.counts[-1]} 项，而不是 {len(value)} 项。",
            )
        items, errors = [], {}
        for index, each in enumerate(cooperative(value)):
            try:
                items.append(self.inner.deserialize(each))
            except ValidationError as error:
                errors[index] = error.messages
                if len(errors) == MAX_ERRORS:
                    break
        if errors:
            raise ValidationError(errors)
        for index, each in enumerate(items if self.distinct else ()):
            if each in items[:index]:
                raise InvalidInput(
                    f"{each} is given twice. Keep one.", f"{each} 给了两次。请只留一个。", index
                )
        return tuple(items)


class Nested(Field):
    """Takes an object. Its field named by `short` may stand alone: "Ann" for {"name": "Ann"}."""

    is_scalar = False

    def __init__(
        self, schema: type[RequestSchema], about: str = "", short: str = "", **options: Any
    ) -> None:
        super().__init__(**options)
        self._schema, self._short = schema(), short
        self.alternatives = [
            *([self._schema.fields[short]] if short else []),
            fields.Nested(schema),
        ]
        self.describe(about)

    def parse(self, value: Any) -> Any:
        if self._short and not isinstance(value, dict):
            value = {self._short: self._schema.fields[self._short].deserialize(value)}
        return self._schema.load(value)


class Parsed(Field):
    """Loads a value with the given function."""

    def __init__(
        self,
        parse: Callable[[Any], Any],
        alternatives: Sequence[fields.Field[Any]],
        about: str = "",
        **options: Any,
    ) -> None:
        super().__init__(**options)
        self._parse, self.alternatives = parse, alternatives
        self.is_scalar = not any(isinstance(each, fields.List | Nested) for each in alternatives)
        self.describe(about)

    def parse(self, value: Any) -> Any:
        return self._parse(value)


@contextmanager
def as_validation_error() -> Iterator[None]:
    """Hands an InvalidInput to marshmallow, which adds the path to the field."""
    try:
        yield
    except InvalidInput as error:
        raise validation_error(error.phrase, *error.path) from None


def validation_error(phrase: Phrase, *path: str | int) -> ValidationError:
    return ValidationError(
        {path[0]: validation_error(phrase, *path[1:]).messages} if path else [phrase]
    )


def required(if_missing: Phrase) -> dict[str, Any]:
    return {"required": True, "error_messages": {"required": [if_missing]}}


def suggestion(given: str, known: Collection[str]) -> Phrase:
    en, zh = f"The choices are: {', '.join(known)}.", f"可选的有：{'、'.join(known)}。"
    for nearest in get_close_matches(given[:NAME_LENGTH].lower(), known, 1, 0.5):
        return Phrase(f'Did you mean "{nearest}"? {en}', f'是不是 "{nearest}"？{zh}')
    return Phrase(en, zh)


def folded(name: str) -> str:
    return re.sub("[ _-]", "", normalize(name).lower())


def _as_integer(value: object) -> int | None:
    if isinstance(value, str) and _DIGITS.fullmatch(digits := normalize(value)):
        return int(digits.partition(".")[0])
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if type(value) is int else None
