# yaml-language-server: $schema=../../generated/instruction.schema.json
format: 1
instruction: cp_async_bulk
isa: 9.7.10.28.4.1
effects: read_write
equivalents:
  {weak: "", mbarrier::report::disabled: "", multicast::cluster::16b: multicast::cluster}
axes: {order: ["", weak, relaxed], scope: ["", $scopes], type: ["", b128]}
constraints: [$bulk_order_rules, $bulk_multicast_rules]
tables:
  type:
    "": {how: ""}
    b128: {how: ", in which every 16 bytes move atomically if it is `relaxed`"}
  space:
    shared::cta: {memory: this CTA's shared memory}
    shared::cluster: {memory: shared memory in the cluster}
  ragged:
    "": {doc: ""}
    ignore_oob:
      doc: >-
        The first `ignore_left` and last `ignore_right` bytes, up to 15 each, may lie outside the source's allocation,
        and arrive as garbage.

entries:
  - ptx: "cp.async.bulk.<order>.<scope>.<space>.global.mbarrier::complete_tx::bytes.<bulk_report>.<bulk_multicast>.\
      <hint>.<ragged>.<type> [$dst], [$src], $size, $ignore_left, $ignore_right, [$barrier], $cta_mask, $policy"
    doc: >-
      Starts a copy of `size` bytes from global to <space.memory><type.how>. <prose.bulk_size> <ragged.doc>
      <prose.bulk_barrier> <bulk_multicast.doc> <bulk_report.doc> <prose.bulk_fence>
    operands:
      dst: <space.kind> align 16
      src: const global align 16
      size: u32
      ignore_left: u32 if <ragged>
      ignore_right: u32 if <ragged>
      barrier: <space.kind> align 8
      cta_mask: <bulk_multicast.mask> if <bulk_multicast>
      policy: b64 if <hint>
    axes: {space: [shared::cta, shared::cluster], ragged: ["", ignore_oob]}
    constraints:
      - {when: {ragged: ignore_oob}, only: {space: shared::cta}, because: "`.ignore_oob` writes to `.shared::cta`."}
      - {when: {ragged: ignore_oob}, never: {bulk_report: $bulk_checks}, because: "`.ignore_oob` can't check its data."}

  - ptx: >-
      cp.async.bulk.<order>.<scope>.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.<type>
      [$dst], [$src], $size, [$barrier]
    doc: >-
      Starts a copy of `size` bytes from this CTA's shared memory to another CTA's<type.how>. <prose.bulk_size>
      <prose.bulk_barrier> <prose.bulk_beside> <prose.bulk_fence>
    operands: {dst: cluster align 16, src: const shared align 16, size: u32, barrier: cluster align 8}
    constraints:
      - {never: {scope: [gpu, sys]}, because: A copy between CTAs has the scope `.cta` or `.cluster`.}

  - ptx: >-
      cp.async.bulk.<order>.<scope>.global.shared::cta.bulk_group.<hint>.<bulk_mask>.<type>
      [$dst], [$src], $size, $policy, $byte_mask
    doc: >-
      Starts a copy of `size` bytes from shared to global memory<type.how>. <prose.bulk_size> <bulk_mask.doc>
      <prose.bulk_fence> <prose.bulk_group>
    operands: {dst: global align 16, src: const shared align 16, size: u32, policy: b64 if <hint>,
      byte_mask: b16 if <bulk_mask>}

  - ptx: cp.async.bulk.prefetch.L2.global.<bulk_cache> [$src], $size, $policy
    isa: 9.7.10.28.4.3
    doc: Asks for `size` bytes of global memory to be brought into L2<bulk_cache.then>. <prose.bulk_size>
    operands: {src: const global align 16, size: u32, policy: b64 if <bulk_cache.policy>}
    effects: read

  - ptx: cp.async.bulk.commit_group
    isa: 9.7.10.28.6.1
    doc: Closes a group of this thread's `bulk_group` operations since the last commit. A group has no inner order.

  - ptx: cp.async.bulk.wait_group.<read> $pending
    isa: 9.7.10.28.6.2
    doc: >-
      Waits until at most the `pending` newest bulk groups of this thread are unfinished. With `read` it waits only
      until their sources may be overwritten. No clobber protects `__restrict__` data: such reads may move above
      the wait or become `ld.global.nc`.
    operands: {pending: imm 0..63}
    axes: {read: ["", read]}
    orders: true

  - ptx: cp.async.bulk.wait_group.sync_restrict::proxy::async $pending
    isa: 9.7.10.28.6.2
    doc: >-
      Orders all but the `pending` newest bulk groups before later asynchronous operations. Ordinary reads and
      writes, `__restrict__` or not, are not ordered after them.
    operands: {pending: imm 0..63}
    orders: true

search:
  words:
    cp.async.bulk.{mbarrier::complete_tx,bulk_group}: [1d tma, bulk copy, bulk async copy, memcpy, dma, UBLKCP]
    cp.async.bulk.global.mbarrier::complete_tx: [1d tma load, bulk load, global to shared]
    cp.async.bulk.global.shared::cta.bulk_group: [1d tma store, bulk store, shared to global]
    cp.async.bulk.shared::cluster.shared::cta: [shared to shared, copy between blocks]
    cp.async.bulk.prefetch: [1d tma prefetch, bulk prefetch]
    cp.async.bulk.commit_group: [tma commit, tma store commit, bulk commit]
    cp.async.bulk.wait_group: [tma wait, tma store wait, wait for tma store, bulk wait, until finished, done]
  intrinsics:
    cuda::memcpy_async: cp.async.bulk.global.mbarrier::complete_tx
    cuda::device::memcpy_async_tx: cp.async.bulk.global.mbarrier::complete_tx
  usual:
    - cp.async.bulk.shared::{cluster,cta}.global.mbarrier::complete_tx::bytes
    - cp.async.bulk.global.shared::cta.bulk_group
