# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: fabric_pullred
doc: Reductions across the GPUs of a multicast endpoint, delivered to shared memory. The rules of `fabric` hold.
isa: 9.7.11.5.4
equivalents: {shared: shared::cta}

entries:
  - ptx: >-
      fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.<op>.<type>.sync
      [$dst], [$endpoint, $offset], $size, [$barrier], 0xffffffff
    doc: >-
      Starts reading `size` bytes from each GPU of an endpoint, combined into shared memory. All 32 lanes run it
      with the same operands. `size` and `offset` are multiples of 16. After `fabric.submit`, it counts `size` on
      `barrier`, which has `layout::v1` and reports failure.
    operands: {dst: shared align 16, endpoint: u32, offset: u64, size: u32, barrier: shared align 8}
    effects: read_write
    converges: warp
    variants:
      - {op: [and, or, xor], type: [b32, b64]}
      - {op: [min, max], type: [u32, s32, u64, s64, f16, bf16, e4m3, e5m2]}
      - {op: add, type: [u32, u64, f16, bf16, f32]}
      - {op: add.acc::f16, type: [e4m3, e5m2]}
      - {op: add.acc::f32, type: [f16, bf16]}
