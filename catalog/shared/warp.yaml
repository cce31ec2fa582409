# yaml-language-server: $schema=../../generated/shared.schema.json
format: 1
prose:
  warp_members: The lanes in `membermask`, the caller among them, must all call it with that mask.
