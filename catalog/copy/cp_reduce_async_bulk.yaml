# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: cp_reduce_async_bulk
doc: >-
  Asynchronous reductions of contiguous shared memory into global or another CTA's shared memory, each started by
  one thread. Each element is updated atomically, with relaxed order.
isa: 9.7.10.28.4.2
equivalents: {shared: shared::cta, relaxed: "", sys: ""}

entries:
  - ptx: cp.reduce.async.bulk.global.shared::cta.bulk_group.<hint>.<op>.<type> [$dst], [$src], $size, $policy
    doc: >-
      Starts combining `size` bytes of shared memory into global memory. `size` must be a multiple of 16. Put
      `fence.proxy.async` after the writes to `src`. `cp.async.bulk.commit_group` and `wait_group` complete it.
      On an H100 `add.f32` keeps subnormals, though the manual of PTX 9.1 says that it flushes them.
    operands: {dst: global align 16, src: const shared align 16, size: u32, policy: b64 if <hint>}
    effects: read_write
    variants:
      - {op: add, type: [u32, s32, u64, f32, f64], hint: &hints ["", L2::cache_hint]}
      - {op: add.noftz, type: [f16, bf16], hint: *hints}
      - {op: [min, max], type: [u32, s32, u64, s64, f16, bf16], hint: *hints}
      - {op: [inc, dec], type: u32, hint: *hints}
      - {op: [and, or, xor], type: [b32, b64], hint: *hints}
    rejects:
      - where: {op: add, type: [f16, bf16], hint: ""}
        because: Half-precision sums must say `noftz`.

  - ptx: >-
      cp.reduce.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.<op>.<type>
      [$dst], [$src], $size, [$barrier]
    doc: >-
      Starts combining `size` bytes of this CTA's shared memory into another CTA's. `size` must be a multiple of 16.
      It counts its bytes on `barrier`, in the same CTA as `dst`. Put `fence.proxy.async` after the writes to `src`.
    operands: {dst: cluster align 16, src: const shared align 16, size: u32, barrier: cluster align 8}
    effects: read_write
    variants:
      - {op: add, type: [u32, s32, u64]}
      - {op: [min, max], type: [u32, s32]}
      - {op: [inc, dec], type: u32}
      - {op: [and, or, xor], type: b32}
