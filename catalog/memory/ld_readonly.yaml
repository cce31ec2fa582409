# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: ld_readonly
doc: Loads through the read-only proxy.
isa: 9.7.10.8
omits: >-
  `b128`, which ptxas refuses here, and the signed types.
equivalents: {u8: b8, u16: b16, u32: b32, s32: b32, f32: b32, u64: b64, s64: b64, f64: b64}

tables:
  width:
    b8: {reg: b8, bytes: 1}
    b16: {reg: b16, bytes: 2}
    b32: {reg: b32, bytes: 4}
    b64: {reg: b64, bytes: 8}
  space:
    "": {kind: generic}
    global: {kind: global}

entries:
  - ptx: ld.proxy::readonly.<space>.<width> $value, [$addr]
    doc: >-
      Loads data that stays unchanged for the whole kernel, through the read-only proxy. `addr` must be aligned to the
      access, and lie in global memory or, if generic, in global or constant memory.
    operands:
      value: out <width.reg>
      addr: const <space.kind> align <width.bytes>
    effects: read
    variants:
      - {space: [global, ""], width: [b8, b16, b32, b64]}
