"""Each ratio is the median of many short rounds, and a round measures both of its sides in turn."""

from statistics import median

ROUNDS = 21


def compared(
    name: str, ours: list[float], base: list[float], unit: str, least: float = 0, most: float = 0
) -> str:
    ratios = [our / their for our, their in zip(ours, base, strict=True)]
    met = median(ratios) <= most if most else median(ratios) >= least
    return (
        f"{name}: {median(ratios):.2f} (rounds {min(ratios):.2f} to {max(ratios):.2f}; "
        f"{median(ours):,.0f} / {median(base):,.0f} {unit}), target {most or least} {verdict(met)}"
    )


def verdict(met: bool) -> str:
    return "[met]" if met else "[MISSED]"
