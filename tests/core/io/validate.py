"""validate.py SCHEMA FILE...: prints each way in which a file breaks the JSON Schema."""
import json
import pathlib
import sys

from jsonschema import Draft202012Validator

schema, *documents = (json.loads(pathlib.Path(name).read_bytes()) for name in sys.argv[1:])
Draft202012Validator.check_schema(schema)
for name, document in zip(sys.argv[2:], documents):
    for error in Draft202012Validator(schema).iter_errors(document):
        print(name, list(error.absolute_path), error.message)
