"""`python -m bench` measures the service against a baseline, in one run, on loopback."""
