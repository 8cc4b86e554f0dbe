import sys

from fuzz import api, parsers

chosen = sys.argv[1:] or ["parsers", "api"]
results = [{"parsers": parsers.run, "api": api.run}[name]() for name in chosen]
sys.exit(0 if all(results) else 1)
