# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: multimem_cp
doc: >-
  Bulk copies and reductions from shared memory to a multimem address, which stands for memory on several GPUs.
  Put `fence.proxy.async` between ordinary writes and an operation that reads them.
isa: 9.7.10.28.4.4
equivalents: {shared: shared::cta, weak: ""}

entries:
  - ptx: multimem.cp.async.bulk.global.shared::cta.bulk_group.<mask> [$dst], [$src], $size, $byte_mask
    doc: >-
      Starts a copy of `size` bytes to every GPU behind the multimem address `dst`. `size` must be a multiple of 16,
      and `byte_mask` selects within each 16. `cp.async.bulk.commit_group` and `wait_group` complete it.
    operands: &copy {dst: global align 16, src: const shared align 16, size: u32, byte_mask: b16 if <mask>}
    effects: read_write
    variants:
      - {mask: ["", cp_mask]}

  - ptx: multimem.cp.async.bulk.relaxed.<scope>.global.shared::cta.bulk_group.<mask>.b128 [$dst], [$src], $size, $byte_mask
    doc: >-
      Starts a copy to every GPU behind `dst` in which every 16 bytes move atomically. `size` must be a multiple of
      16, and `byte_mask` selects within each 16. `cp.async.bulk.commit_group` and `wait_group` complete it.
    operands: *copy
    effects: read_write
    variants:
      - {scope: [cta, cluster, gpu, sys], mask: ["", cp_mask]}

  - ptx: multimem.cp.reduce.async.bulk.<order>.global.shared::cta.bulk_group.<op>.<type> [$dst], [$src], $size
    isa: 9.7.10.28.4.5
    doc: >-
      Starts combining `size` bytes into every GPU behind the multimem address `dst`. Each element is updated
      atomically. `size` must be a multiple of 16. `cp.async.bulk.commit_group` and `wait_group` complete it.
    operands: {dst: global align 16, src: const shared align 16, size: u32}
    effects: read_write
    equivalents: {shared: shared::cta, relaxed: "", sys: ""}
    omits: Scopes narrower than the system, which don't span the GPUs, other than for sums.
    variants:
      - {order: &orders ["", relaxed.cta, relaxed.cluster, relaxed.gpu], op: add, type: [u32, s32, u64, f32, f64]}
      - {order: *orders, op: add.noftz, type: [f16, bf16]}
      - {order: "", op: add.noftz, type: f32}
      - {order: "", op: [min, max], type: [u32, s32, u64, s64, f16, bf16]}
      - {order: "", op: [inc, dec], type: u32}
      - {order: "", op: [and, or, xor], type: [b32, b64]}
