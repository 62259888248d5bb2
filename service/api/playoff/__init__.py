"""The playoff in the API: its schemas, views and wording."""
