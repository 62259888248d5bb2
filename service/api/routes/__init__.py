"""The routes. Each is declared once, for both Flask and the OpenAPI document."""

from service.api.routes import events, games, moves, reference, site
from service.api.routes.route import Route

ROUTES: list[Route] = [
    value
    for module in (games, moves, events, reference, site)
    for value in vars(module).values()
    if isinstance(value, Route)
]
