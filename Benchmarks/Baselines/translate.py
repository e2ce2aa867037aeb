"""Stands in for a translation service that answers at once."""
import json
import sys

request = json.load(sys.stdin)
json.dump({"translations": {unit["id"]: f"{request['target']}: {unit['text']}" for unit in request["units"]}}, sys.stdout)
