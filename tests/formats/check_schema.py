"""check_schema.py SCHEMA FILE...: fails unless every file fits the schema and has no member that it omits."""
import json
import sys

import jsonschema


def load(path):
    with open(path, encoding="utf-8") as file:
        return json.load(file)


def close(node):
    """The published schema allows members of a user's own. What Undercroft writes must all be described."""
    if isinstance(node, dict):
        for child in node.values():
            close(child)
        if "properties" in node:
            node["additionalProperties"] = False


schema = load(sys.argv[1])
jsonschema.Draft202012Validator.check_schema(schema)
close(schema)
validator = jsonschema.Draft202012Validator(schema)
for path in sys.argv[2:]:
    for error in validator.iter_errors(load(path)):
        sys.exit(f"{path}: {list(error.absolute_path)}: {error.message[:200]}")
