# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: ld_param
doc: Loads from a kernel's parameters.
isa: 9.7.10.8
omits: >-
  `ld.param::func`, which belongs to the calling convention.
equivalents:
  {weak: "", param: param::entry, u8: b8, u16: b16, u32: b32, s32: b32, f32: b32, u64: b64, s64: b64, f64: b64}

tables:
  width:
    b8: {reg: b8, bytes: 1}
    b16: {reg: b16, bytes: 2}
    b32: {reg: b32, bytes: 4}
    b64: {reg: b64, bytes: 8}
    v2.b32: {reg: b32 x 2, bytes: 8}
    v4.b32: {reg: b32 x 4, bytes: 16}
    v2.b64: {reg: b64 x 2, bytes: 16}

entries:
  - ptx: ld.param::entry.<width> $value, [$addr]
    doc: >-
      Loads from the kernel's parameters. `addr` must be aligned to the whole access and point into a parameter
      itself, not a copy: in CUDA C++, one declared `__grid_constant__`.
    body: |
      .reg .u64 in_param;
      cvta.to.param.u64 in_param, $addr;
      ld.param::entry.<width> $value, [in_param];
    operands:
      value: out <width.reg>
      addr: const generic align <width.bytes>
    effects: read
    variants:
      - {width: [b8, b16, b32, b64, v2.b32, v4.b32, v2.b64]}
