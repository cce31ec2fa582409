# yaml-language-server: $schema=../../generated/shared.schema.json
format: 1

prose:
  restrict_moves: "No clobber protects `__restrict__` data: such reads may move above this or become `ld.global.nc`."
