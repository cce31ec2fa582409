# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: cp_reduce_async_bulk_ext
doc: Bulk reductions that are atomic within a narrower scope than the system. The rules of `cp_reduce_async_bulk` hold.
isa: 9.7.10.28.4.2
omits: Cache hints together with a scope.
equivalents: {shared: shared::cta}

entries:
  - ptx: cp.reduce.async.bulk.relaxed.<scope>.global.shared::cta.bulk_group.<op>.<type> [$dst], [$src], $size
    doc: >-
      Starts combining `size` bytes of shared memory into global memory, atomically within the scope. `size` must be
      a multiple of 16. `cp.async.bulk.commit_group` and `wait_group` complete it.
    operands: {dst: global align 16, src: const shared align 16, size: u32}
    effects: read_write
    variants:
      - {scope: &scopes [cta, cluster, gpu], op: add, type: [u32, s32, u64, f32, f64]}
      - {scope: *scopes, op: add.noftz, type: [f16, bf16]}
      - {scope: *scopes, op: [min, max], type: [u32, s32, u64, s64, f16, bf16]}
      - {scope: *scopes, op: [inc, dec], type: u32}
      - {scope: *scopes, op: [and, or, xor], type: [b32, b64]}

  - ptx: >-
      cp.reduce.async.bulk.relaxed.<scope>.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.<op>.<type>
      [$dst], [$src], $size, [$barrier]
    doc: >-
      Starts combining `size` bytes into another CTA's shared memory, atomically within the scope. `size` must be a
      multiple of 16. It counts its bytes on `barrier`, in the same CTA as `dst`.
    operands: {dst: cluster align 16, src: const shared align 16, size: u32, barrier: cluster align 8}
    effects: read_write
    variants:
      - {scope: [cta, cluster], op: add, type: [u32, s32, u64]}
      - {scope: [cta, cluster], op: [min, max], type: [u32, s32]}
      - {scope: [cta, cluster], op: [inc, dec], type: u32}
      - {scope: [cta, cluster], op: [and, or, xor], type: b32}

  - ptx: cp.reduce.async.bulk.global.shared::cta.bulk_group.<hint>.add.noftz.f32 [$dst], [$src], $size, $policy
    doc: >-
      Starts adding `size` bytes of floats to global memory, and says outright that subnormals are kept. `size` must
      be a multiple of 16. `cp.async.bulk.commit_group` and `wait_group` complete it.
    operands: {dst: global align 16, src: const shared align 16, size: u32, policy: b64 if <hint>}
    effects: read_write
    variants:
      - {hint: ["", L2::cache_hint]}
