# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: cp_async_bulk_ext
doc: >-
  The bulk copy options that came after Hopper: byte masks, ragged ends, atomic 16-byte pieces, wide multicasts and
  checks of the data. The rules of `cp_async_bulk` hold.
isa: 9.7.10.28.4.1
equivalents: {shared: shared::cta, weak: "", mbarrier::report::disabled: "", multicast::cluster::16b: multicast::cluster}

tables:
  space:
    shared::cta: {kind: shared}
    shared::cluster: {kind: cluster}

entries:
  - ptx: cp.async.bulk.global.shared::cta.bulk_group.<hint>.cp_mask [$dst], [$src], $size, $policy, $byte_mask
    doc: >-
      Starts a copy from shared to global memory of those bytes in every 16 that `byte_mask` selects. `size` must be
      a multiple of 16. `cp.async.bulk.commit_group` and `wait_group` complete it.
    operands: {dst: global align 16, src: const shared align 16, size: u32, policy: b64 if <hint>, byte_mask: b16}
    effects: read_write
    variants: &hinted
      - {hint: &hints ["", L2::cache_hint]}

  - ptx: >-
      cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes.<hint>.ignore_oob
      [$dst], [$src], $size, $ignore_left, $ignore_right, [$barrier], $policy
    doc: >-
      Starts a copy to shared memory whose ends may lie outside the source's allocation. Up to 15 bytes at each end
      may, and arrive as garbage. `size` must be a multiple of 16, and is counted on `barrier`.
    operands:
      dst: shared align 16
      src: const global align 16
      size: u32
      ignore_left: u32
      ignore_right: u32
      barrier: shared align 8
      policy: b64 if <hint>
    effects: read_write
    variants: *hinted

  - ptx: >-
      cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.<hint>
      [$dst], [$src], $size, [$barrier], $cta_mask, $policy
    doc: >-
      Starts a copy from global memory to each of up to 32 CTAs whose rank is set in `cta_mask`. `size` must be a
      multiple of 16. In each, it writes at the offset of `dst` and counts its bytes at that of `barrier`.
    operands:
      dst: cluster align 16
      src: const global align 16
      size: u32
      barrier: cluster align 8
      cta_mask: b32
      policy: b64 if <hint>
    effects: read_write
    variants: *hinted

  - ptx: >-
      cp.async.bulk.<space>.global.mbarrier::complete_tx::bytes.mbarrier::report::<report>.<multicast>
      [$dst], [$src], $size, [$barrier], $cta_mask
    doc: >-
      Starts a copy to shared memory that reports on `barrier` if it meets the named bit pattern. `per_16bytes`
      samples one element in every 16 bytes. Give a `size` that is a multiple of 16. It is counted on `barrier`, which
      must have `layout::v1`.
    operands:
      dst: <space.kind> align 16
      src: const global align 16
      size: u32
      barrier: <space.kind> align 8
      cta_mask: b32 if <multicast>
    effects: read_write
    omits: >-
      Mixtures of `relaxed`, reports, `ignore_oob` and wide multicasts, other than a report with a wide multicast.
      Cache hints on reports.
    variants:
      - space: [shared::cta, shared::cluster]
        report: &reports
          - validity::per_16bytes::80000000
          - validity::per_16bytes::8000
          - validity::per_16bytes::80
          - validity::per_16bytes::8
          - validity::per_element::ff
        multicast: ""
      - {space: shared::cluster, report: *reports, multicast: multicast::cluster::32b}

  - ptx: >-
      cp.async.bulk.relaxed.<scope>.<space>.global.mbarrier::complete_tx::bytes.<multicast>.<hint>.b128
      [$dst], [$src], $size, [$barrier], $cta_mask, $policy
    doc: >-
      Starts a copy from global to shared memory in which every 16 bytes move atomically. `size` must be a multiple
      of 16. It counts its bytes on `barrier`, in the same CTA as `dst`, or in each CTA of `cta_mask`.
    operands:
      dst: <space.kind> align 16
      src: const global align 16
      size: u32
      barrier: <space.kind> align 8
      cta_mask: b16 if <multicast>
      policy: b64 if <hint>
    effects: read_write
    variants:
      - {scope: &scopes [cta, cluster, gpu, sys], space: shared::cta, multicast: "", hint: *hints}
      - {scope: *scopes, space: shared::cluster, multicast: ["", multicast::cluster], hint: *hints}

  - ptx: >-
      cp.async.bulk.relaxed.<scope>.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.b128
      [$dst], [$src], $size, [$barrier]
    doc: >-
      Starts a copy to another CTA's shared memory in which every 16 bytes move atomically. `size` must be a
      multiple of 16. It counts its bytes on `barrier`, in the same CTA as `dst`.
    operands: {dst: cluster align 16, src: const shared align 16, size: u32, barrier: cluster align 8}
    effects: read_write
    variants:
      - {scope: [cta, cluster]}

  - ptx: >-
      cp.async.bulk.relaxed.<scope>.global.shared::cta.bulk_group.<hint>.<mask>.b128
      [$dst], [$src], $size, $policy, $byte_mask
    doc: >-
      Starts a copy from shared to global memory in which every 16 bytes move atomically. `size` must be a multiple
      of 16, and `byte_mask` selects within each 16. `cp.async.bulk.commit_group` and `wait_group` complete it.
    operands:
      dst: global align 16
      src: const shared align 16
      size: u32
      policy: b64 if <hint>
      byte_mask: b16 if <mask>
    effects: read_write
    variants:
      - {scope: *scopes, hint: *hints, mask: ["", cp_mask]}

  - ptx: cp.async.bulk.prefetch.L2.global.L2::evict_last [$src], $size
    isa: 9.7.10.28.4.3
    doc: Asks for `size` bytes to be brought into L2 and evicted last. `size` must be a multiple of 16.
    operands: {src: const global align 16, size: u32}
    effects: read

  - ptx: cp.async.bulk.wait_group.sync_restrict::proxy::async $pending
    isa: 9.7.10.28.6.2
    doc: >-
      Orders all but the `pending` newest bulk groups before later asynchronous operations. Ordinary reads and
      writes, `__restrict__` or not, are not ordered after them.
    operands: {pending: imm 0..63}
    effects: read_write
