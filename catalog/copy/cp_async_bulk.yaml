# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: cp_async_bulk
doc: >-
  Asynchronous copies of contiguous bytes, each started by one thread. Addresses and sizes are multiples of 16.
  They run in the async proxy: put `fence.proxy.async` between ordinary writes and a copy that reads them.
isa: 9.7.10.28.4.1
equivalents: {shared: shared::cta, weak: "", multicast::cluster::16b: multicast::cluster}

entries:
  - ptx: cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes.<hint> [$dst], [$src], $size, [$barrier], $policy
    doc: >-
      Starts a copy of `size` bytes from global to this CTA's shared memory. `size` must be a multiple of 16.
      It counts its bytes on `barrier`, which must expect them; wait for that phase.
    operands: {dst: shared align 16, src: const global align 16, size: u32, barrier: shared align 8, policy: b64 if <hint>}
    effects: read_write
    variants: &hints
      - {hint: ["", L2::cache_hint]}

  - ptx: >-
      cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.<multicast>.<hint>
      [$dst], [$src], $size, [$barrier], $cta_mask, $policy
    doc: >-
      Starts a copy of `size` bytes from global to shared memory in the cluster. `size` must be a multiple of 16.
      It counts its bytes on `barrier`, in the same CTA as `dst`, which must expect them. A multicast does both at
      the same offsets in each CTA whose rank is set in `cta_mask`.
    operands:
      dst: cluster align 16
      src: const global align 16
      size: u32
      barrier: cluster align 8
      cta_mask: b16 if <multicast>
      policy: b64 if <hint>
    effects: read_write
    variants:
      - {multicast: ["", multicast::cluster], hint: ["", L2::cache_hint]}

  - ptx: cp.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes [$dst], [$src], $size, [$barrier]
    doc: >-
      Starts a copy of `size` bytes from this CTA's shared memory to another CTA's. `size` must be a multiple of 16.
      It counts its bytes on `barrier`, in the same CTA as `dst`. Put `fence.proxy.async` after the writes to `src`.
    operands: {dst: cluster align 16, src: const shared align 16, size: u32, barrier: cluster align 8}
    effects: read_write

  - ptx: cp.async.bulk.global.shared::cta.bulk_group.<hint> [$dst], [$src], $size, $policy
    doc: >-
      Starts a copy of `size` bytes from shared to global memory. `size` must be a multiple of 16. Put
      `fence.proxy.async` after the writes to `src`. `cp.async.bulk.commit_group` and `wait_group` complete it.
    operands: {dst: global align 16, src: const shared align 16, size: u32, policy: b64 if <hint>}
    effects: read_write
    variants: *hints

  - ptx: cp.async.bulk.prefetch.L2.global.<hint> [$src], $size, $policy
    isa: 9.7.10.28.4.3
    doc: Asks for `size` bytes of global memory to be brought into L2. `size` must be a multiple of 16.
    operands: {src: const global align 16, size: u32, policy: b64 if <hint>}
    effects: read
    variants: *hints

  - ptx: cp.async.bulk.commit_group
    isa: 9.7.10.28.6.1
    doc: Closes a group of this thread's `bulk_group` operations since the last commit. A group has no inner order.
    effects: read_write

  - ptx: cp.async.bulk.wait_group.<read> $pending
    isa: 9.7.10.28.6.2
    doc: >-
      Waits until at most the `pending` newest bulk groups of this thread are unfinished. With `read` it waits only
      until their sources may be overwritten. No clobber protects `__restrict__` data: such reads may move above
      the wait or become `ld.global.nc`.
    operands: {pending: imm 0..63}
    effects: read_write
    variants:
      - {read: ["", read]}
