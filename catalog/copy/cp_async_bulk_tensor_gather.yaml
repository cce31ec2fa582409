# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: cp_async_bulk_tensor_gather
doc: >-
  Tensor copies of four chosen rows of a matrix. `coords` is the first column, then the four rows, and the tensor
  map's box is one row high. The rules of `cp_async_bulk_tensor` hold.
isa: 9.7.10.28.5.3
equivalents: {shared: shared::cta, multicast::cluster::16b: multicast::cluster}

tables:
  space:
    shared::cta: {kind: shared}
    shared::cluster: {kind: cluster}

entries:
  - ptx: >-
      cp.async.bulk.tensor.2d.<space>.global.tile::gather4.mbarrier::complete_tx::bytes.<multicast>.<group>.<hint>
      [$dst], [$tensor_map, $coords], [$barrier], $cta_mask, $policy
    doc: >-
      Starts loading four rows of a matrix, one after another, into shared memory. `coords` is the first column,
      then the rows. It counts its bytes on `barrier`, in the CTA of `dst` or, for `cta_group::2`, its peer.
      A multicast writes to each CTA of `cta_mask`.
    operands:
      dst: <space.kind> align 128
      tensor_map: const generic align 64
      coords: s32 x 5
      barrier: <signals> align 8
      cta_mask: b16 if <multicast>
      policy: b64 if <hint>
    effects: read_write
    variants:
      - {space: shared::cta, multicast: "", group: ["", cta_group::1], hint: &hints ["", L2::cache_hint], signals: shared}
      - {space: shared::cta, multicast: "", group: cta_group::2, hint: *hints, signals: cluster}
      - space: shared::cluster
        multicast: ["", multicast::cluster]
        group: ["", cta_group::1, cta_group::2]
        hint: *hints
        signals: cluster

  - ptx: cp.async.bulk.tensor.2d.global.shared::cta.tile::scatter4.bulk_group.<hint> [$tensor_map, $coords], [$src], $policy
    doc: >-
      Starts storing shared memory to four rows of a matrix. `coords` is the first column, then the rows. Put
      `fence.proxy.async` after the writes to `src`. `cp.async.bulk.commit_group` and `wait_group` complete it.
    operands: {tensor_map: const generic align 64, coords: s32 x 5, src: const shared align 128, policy: b64 if <hint>}
    effects: read_write
    variants:
      - {hint: *hints}

  - ptx: cp.async.bulk.prefetch.tensor.2d.L2.global.tile::gather4.<hint> [$tensor_map, $coords], $policy
    isa: 9.7.10.28.5.5
    doc: Asks for four rows of a matrix to be brought into L2. `coords` is the first column, then the rows.
    operands: {tensor_map: const generic align 64, coords: s32 x 5, policy: b64 if <hint>}
    effects: read
    variants:
      - {hint: *hints}
