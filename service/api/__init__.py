"""The HTTP API: routes, schemas, views, problems and wording."""
