# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: multimem_ld_reduce
doc: Loads that reduce the copies of a value on all the GPUs behind a multicast address.
isa: 9.7.10.15
omits: >-
  Generic addresses, but for sums of 16 bytes. Floats are weak or at `sys` scope, but for the commonest sums, and
  vectors of unpacked 8- and 16-bit floats are weak sums alone.
equivalents: {weak: ""}

tables:
  type:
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
    e4m3: {reg: b8, bytes: 1}
    e5m2: {reg: b8, bytes: 1}
    e4m3x2: {reg: e4m3x2, bytes: 2}
    e5m2x2: {reg: e5m2x2, bytes: 2}
    e4m3x4: {reg: e4m3x4, bytes: 4}
    e5m2x4: {reg: e5m2x4, bytes: 4}

entries:
  - ptx: multimem.ld_reduce.<order>.<scope>.global.<op>.<type> $value, [$addr]
    doc: >-
      Reduces the integer that each GPU holds at a multicast address, and returns the result. With no order the load
      is weak. `addr` must be a multicast address, aligned to the whole access. No clobber protects `__restrict__`
      data: a read through such a pointer after an acquire can become `ld.global.nc` and return stale data.
    operands: {value: out <type>, addr: const global align <type.bytes>}
    effects: read
    variants:
      - {order: "", scope: "", op: add, type: [u32, s32, u64]}
      - {order: "", scope: "", op: [min, max], type: [u32, s32, u64, s64]}
      - {order: "", scope: "", op: [and, or, xor], type: [b32, b64]}
      - {order: [relaxed, acquire], scope: [cta, cluster, gpu, sys], op: add, type: [u32, s32, u64]}
      - {order: [relaxed, acquire], scope: [cta, cluster, gpu, sys], op: [min, max], type: [u32, s32, u64, s64]}
      - {order: [relaxed, acquire], scope: [cta, cluster, gpu, sys], op: [and, or, xor], type: [b32, b64]}

  - ptx: multimem.ld_reduce.<order>.global.<op>.<acc>.<vec>.<float> $value, [$addr]
    doc: >-
      Reduces the floats that each GPU holds at a multicast address, element by element. Sums are formed in the
      element's own precision unless `acc` widens it. With no order the load is weak. `addr` must be a multicast
      address, aligned to the whole access. No clobber protects `__restrict__` data: a read through such a pointer
      after an acquire can become `ld.global.nc` and return stale data.
    operands:
      value: out <float.reg> <vec.list>
      addr: const global align <float.bytes * vec.n>
    effects: read
    variants:
      - {order: ["", relaxed.sys, acquire.sys], op: add, acc: "", vec: ["", v2, v4], float: f32}
      - {order: ["", relaxed.sys, acquire.sys], op: add, acc: "", vec: "", float: f64}
      - {order: ["", relaxed.sys, acquire.sys], op: add, acc: ["", acc::f32], vec: ["", v2, v4], float: [f16x2, bf16x2]}
      - {order: ["", relaxed.sys], op: [min, max], acc: "", vec: ["", v2, v4], float: [f16x2, bf16x2]}
      - {order: acquire.sys, op: [min, max], acc: "", vec: "", float: [f16x2, bf16x2]}
      - {order: relaxed.gpu, op: add, acc: "", vec: ["", v2, v4], float: f32}
      - {order: relaxed.gpu, op: add, acc: ["", acc::f32], vec: v4, float: [f16x2, bf16x2]}
      - {order: ["", relaxed.sys], op: add, acc: acc::f16, vec: ["", v2, v4], float: [e4m3x4, e5m2x4]}
      - {order: ["", relaxed.sys], op: [add, min, max], acc: "", vec: v4, float: [e4m3x4, e5m2x4]}
      - {order: relaxed.sys, op: [add, min, max], acc: "", vec: ["", v2], float: [e4m3x4, e5m2x4]}
      - {order: "", op: add, acc: ["", acc::f32], vec: [v2, v4, v8], float: [f16, bf16]}
      - {order: "", op: add, acc: acc::f16, vec: v8, float: [e4m3, e5m2, e4m3x2, e5m2x2]}

  - ptx: multimem.ld_reduce.<order>.add.<acc>.v4.<float> $value, [$addr]
    doc: >-
      Sums the 16 bytes of floats that each GPU holds behind a generic pointer, element by element. Sums are formed in
      the element's own precision unless `acc` widens it. With no order the load is weak. `addr` must be a multicast
      address, aligned to the whole access.
    operands: {value: out <float.reg> x 4, addr: const generic align 16}
    effects: read
    variants:
      - {order: ["", relaxed.sys], acc: "", float: f32}
      - {order: ["", relaxed.sys], acc: ["", acc::f32], float: [f16x2, bf16x2]}
