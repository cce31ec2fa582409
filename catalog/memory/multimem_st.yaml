# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: multimem_st
doc: Stores to every GPU behind a multicast address.
isa: 9.7.10.15
omits: >-
  Generic addresses, and floats at scopes below `sys`, but for the usual stores of 16 bytes. A store only moves bits,
  so the 8-bit floats are there in their widest packing alone.
equivalents: {weak: ""}

tables:
  type:
    b8: {bytes: 1}
    b16: {bytes: 2}
    b32: {bytes: 4}
    b64: {bytes: 8}
    u32: {bytes: 4}
    s32: {bytes: 4}
    u64: {bytes: 8}
    s64: {bytes: 8}
  vec:
    "": {n: 1, list: ""}
    v2: {n: 2, list: x 2}
    v4: {n: 4, list: x 4}
    v8: {n: 8, list: x 8}
  float:
    f32: {reg: f32, bytes: 4}
    f64: {reg: f64, bytes: 8}
    f16: {reg: f16, bytes: 2}
    bf16: {reg: bf16, bytes: 2}
    f16x2: {reg: f16x2, bytes: 4}
    bf16x2: {reg: bf16x2, bytes: 4}
    e4m3x4: {reg: e4m3x4, bytes: 4}
    e5m2x4: {reg: e5m2x4, bytes: 4}

entries:
  - ptx: multimem.st.<order>.<scope>.global.<type> [$addr], $value
    doc: >-
      Stores an integer to every GPU behind a multicast address. With no order the store is weak. `addr` must be a
      multicast address, aligned to the whole access.
    operands: {addr: global align <type.bytes>, value: <type>}
    effects: write
    variants:
      - {order: "", scope: "", type: [b32, b64, u32, s32, u64, s64]}
      - {order: [relaxed, release], scope: [cta, cluster, gpu, sys], type: [b32, b64]}
      - {order: [relaxed, release], scope: sys, type: [u32, s32, u64]}

  - ptx: multimem.st.<order>.global.<vec>.<float> [$addr], $value
    doc: >-
      Stores floats to every GPU behind a multicast address. The bits are unchanged, so `v4.f32` serves for any 16
      bytes. With no order the store is weak. `addr` must be a multicast address, aligned to the whole access.
    operands:
      addr: global align <float.bytes * vec.n>
      value: <float.reg> <vec.list>
    effects: write
    variants:
      - {order: ["", relaxed.sys, release.sys], vec: ["", v2, v4], float: [f32, f16x2, bf16x2]}
      - {order: ["", relaxed.sys, release.sys], vec: "", float: f64}
      - {order: "", vec: [v2, v4, v8], float: [f16, bf16]}
      - {order: ["", relaxed.sys], vec: ["", v2, v4], float: [e4m3x4, e5m2x4]}
      - {order: relaxed.gpu, vec: v4, float: [f32, f16x2, bf16x2]}

  - ptx: multimem.st.<order>.v4.<float> [$addr], $value
    doc: >-
      Stores 16 bytes to every GPU behind a generic pointer. With no order the store is weak. `addr` must be a
      multicast address, aligned to the whole access.
    operands: {addr: generic align 16, value: <float.reg> x 4}
    effects: write
    variants:
      - {order: ["", relaxed.sys], float: [f32, f16x2, bf16x2]}

  - ptx: multimem.st.async.release.<scope>.global.<type> [$addr], $value
    isa: 9.7.10.13
    doc: >-
      Starts a release store to every GPU behind a multicast address, without waiting for it. It publishes this
      thread's earlier accesses to whoever acquires the value. `addr` must be a multicast address, aligned to the
      whole access.
    operands: {addr: global align <type.bytes>, value: <type>}
    effects: write
    equivalents: {u8: b8, s8: b8, u16: b16, s16: b16, u32: b32, s32: b32, f32: b32, u64: b64, s64: b64, f64: b64}
    variants:
      - {scope: [gpu, sys], type: [b8, b16, b32, b64]}
