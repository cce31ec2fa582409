"""From YAML files to forms: parse, check against the schema, expand, then check what a schema cannot."""
