"""Between the API and the rules: loading, authorising, committing and watching games."""
