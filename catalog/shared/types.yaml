# yaml-language-server: $schema=../../generated/shared.schema.json
format: 1

axes:
  ftz: ["", ftz]
  sat: ["", sat]
  hint: ["", L2::cache_hint]

lists:
  bits: [b16, b32, b64]
  integers: [u16, u32, u64, s16, s32, s64]
  widenable: ["{b,u,s}{8,16,32}", f16, f16x2, f32]
  roundings: [rn, rz, rm, rp]
  scopes: [cta, cluster, gpu, sys]

prose:
  aligned: "`addr` must be aligned to the whole access."
  policy: "`policy` comes from `createpolicy`, and is only a hint."
  restrict: >-
    No clobber protects `__restrict__` data: a read through such a pointer after an acquire can become `ld.global.nc`
    and return stale data.

tables:
  type, dtype, atype, btype, ctype:
    b8: {bits: 8, bytes: 1}
    b16: {bits: 16, bytes: 2}
    b32: {bits: 32, bytes: 4}
    b64: {bits: 64, bytes: 8}
    u8: {bits: 8, bytes: 1}
    u16: {bits: 16, bytes: 2}
    u32: {bits: 32, bytes: 4}
    u64: {bits: 64, bytes: 8}
    s8: {bits: 8, bytes: 1}
    s16: {bits: 16, bytes: 2}
    s32: {bits: 32, bytes: 4}
    s64: {bits: 64, bytes: 8}
    b128: {bits: 128, bytes: 16}
    f16: {bits: 16, bytes: 2}
    bf16: {bits: 16, bytes: 2}
    tf32: {bits: 32, bytes: 4}
    f32: {bits: 32, bytes: 4}
    f64: {bits: 64, bytes: 8}
    f16x2: {bits: 32, bytes: 4}
    bf16x2: {bits: 32, bytes: 4}
    f32x2: {bits: 64, bytes: 8}
  # The kind of address that each state space takes.
  space:
    "": {kind: generic}
    global: {kind: global}
    local: {kind: local}
    const: {kind: constant}
    param: {kind: param}
    param::entry: {kind: param}
    shared: {kind: shared}
    shared::cta: {kind: shared}
    shared::cluster: {kind: cluster}
  vec:
    "": {count: 1, list: ""}
    v2: {count: 2, list: x 2}
    v4: {count: 4, list: x 4}
    v8: {count: 8, list: x 8}
