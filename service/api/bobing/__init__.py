"""Bo Bing in the API: its schemas, views and wording."""
