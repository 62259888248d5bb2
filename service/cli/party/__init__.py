"""What the commands do with a party, which is a small document and ordinary games."""


def title_of(label: str | None) -> str:
    return "Playoff" if label is None else f"Table {label}"
