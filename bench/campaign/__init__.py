"""The benchmark of one large campaign."""
