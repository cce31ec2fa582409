# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: fabric
doc: >-
  Copies between shared memory and another GPU, named by a logical endpoint and an offset into it. An operation
  signals an mbarrier of `layout::v1` in this CTA, and reports there if it failed. The thread must submit it before
  that phase completes, and it must finish before the grid ends. `multimem` takes a multicast endpoint that this
  GPU belongs to; the other forms take a unicast one.
equivalents: {shared: shared::cta}

entries:
  - ptx: >-
      fabric.try_get.async.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.<hint>.relaxed.sys.b128
      [$dst], [$endpoint, $offset], $size, [$barrier], $policy
    isa: 9.7.11.5.1
    doc: >-
      Starts a copy of `size` bytes from a fabric endpoint to shared memory. `size` and `offset` are multiples of
      16. After `fabric.submit`, it counts `size` on `barrier`, which has `layout::v1` and reports failure.
    operands: {dst: shared align 16, endpoint: u32, offset: u64, size: u32, barrier: shared align 8, policy: b64 if <hint>}
    effects: read_write
    variants:
      - {hint: &hints ["", L2::cache_hint]}

  - ptx: >-
      fabric.try_put.async.<multimem>.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.<counted>.<hint>.relaxed.sys.b128
      [$endpoint, $offset, $counter], [$src], $size, [$barrier], $policy
    isa: 9.7.11.5.2
    doc: >-
      Starts a copy of `size` bytes from shared memory to a fabric endpoint. `size` and `offset` are multiples of
      16. After `fabric.submit`, it counts `size / 16` on `barrier`, which has `layout::v1` and reports failure.
      `counter` is the offset, a multiple of 256, of the receiver's 64-bit count of bytes.
    operands:
      endpoint: u32
      offset: u64
      counter: u64 if <counted>
      src: const shared align 16
      size: u32
      barrier: shared align 8
      policy: b64 if <hint>
    effects: read_write
    variants:
      - {multimem: ["", multimem], counted: ["", counted::bytes], hint: *hints}

  - ptx: >-
      fabric.try_put.async.<multimem>.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.cp_mask.relaxed.sys.b128
      [$endpoint, $offset], [$src], $size, [$barrier], $byte_mask
    isa: 9.7.11.5.2
    doc: >-
      Starts a copy to a fabric endpoint of those bytes in every 16 that `byte_mask` selects. `size` and `offset`
      are multiples of 16. After `fabric.submit`, it counts `size / 16` on `barrier`, which has `layout::v1` and
      reports failure.
    operands: {endpoint: u32, offset: u64, src: const shared align 16, size: u32, barrier: shared align 8, byte_mask: b16}
    effects: read_write
    omits: A cache hint together with a byte mask.
    variants:
      - {multimem: ["", multimem]}

  - ptx: fabric.submit.<only>
    isa: 9.7.11.5.5
    doc: >-
      Sends this thread's fabric operations on their way, or only its gets and pulled reductions. It must come
      before the phase that tracks them completes.
    effects: read_write
    variants:
      - {only: ["", op_restrict::fetching]}

  - ptx: fabric.submit.commit_group
    isa: 9.7.11.5.5
    doc: Sends this thread's fabric operations on their way, as one group for `fabric.wait.sync_restrict::read`.
    effects: read_write

  - ptx: fabric.wait.sync_restrict::read $pending
    isa: 9.7.11.5.6
    doc: >-
      Waits until all but the `pending` newest fabric groups have read their shared memory. It may then be
      overwritten, though the data may not have arrived. No clobber protects `__restrict__` data: such accesses may
      move across the wait.
    operands: {pending: imm 0..63}
    effects: read_write

  - ptx: fabric.wait.sync_restrict::reads
    isa: 9.7.11.5.6
    doc: >-
      Waits until the submitted fabric operations have read their shared memory. PTX 9.5 deprecates it for
      `sync_restrict::read`. No clobber protects `__restrict__` data: such accesses may move across the wait.
    effects: read_write
