"""The debrief as one page that loads nothing else."""

from collections.abc import Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined

from crisisbot.coaching import debrief_text
from crisisbot.coaching.debrief import Debrief

_TEMPLATES = Environment(loader=PackageLoader("crisisbot.coaching", "."), autoescape=True, undefined=StrictUndefined)


def as_html(reports: Sequence[tuple[str, Debrief]]) -> str:
    """`reports` pairs each chat's id with its debrief."""
    page = _TEMPLATES.get_template("debrief.html").render(reports=reports, words=debrief_text, points=_points)
    return page.encode(errors="replace").decode()


def _points(values: Sequence[int]) -> str:
    """A line in the chart's 600 by 200 plot."""
    step = 600 / max(1, len(values) - 1)
    return " ".join(f"{index * step:.1f},{200 - 2 * value}" for index, value in enumerate(values))
