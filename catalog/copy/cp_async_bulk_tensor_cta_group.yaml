# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: cp_async_bulk_tensor_cta_group
doc: >-
  Tensor loads for CTAs that work in pairs. With `cta_group::2` the barrier may be in the destination's peer, so
  that one CTA waits for both halves of a tile. The rules of `cp_async_bulk_tensor` hold.
isa: 9.7.10.28.5.3
equivalents: {shared: shared::cta, tile: "", multicast::cluster::16b: multicast::cluster}

tables:
  space:
    shared::cta: {kind: shared}
    shared::cluster: {kind: cluster}

entries:
  - ptx: >-
      cp.async.bulk.tensor.<dim>d.<space>.global.mbarrier::complete_tx::bytes.<multicast>.cta_group::<ctas>.<hint>
      [$dst], [$tensor_map, $coords], [$barrier], $cta_mask, $policy
    doc: >-
      Starts loading the box at `coords`, innermost first, into shared memory. It counts its bytes on `barrier`, in
      the CTA of `dst` or, for a group of 2, its peer. A multicast writes to each CTA of
      `cta_mask`, and a group of 2 signals the one of each pair whose rank has the parity of `barrier`'s.
    operands:
      dst: <space.kind> align 128
      tensor_map: const generic align 64
      coords: s32 x <dim>
      barrier: <signals> align 8
      cta_mask: b16 if <multicast>
      policy: b64 if <hint>
    effects: read_write
    selector: {name: cp_async_bulk_tensor_load_cta_group, over: [dim, space, multicast, ctas, hint]}
    variants:
      - {dim: 1..5, space: shared::cta, multicast: "", ctas: 1, hint: &hints ["", L2::cache_hint], signals: shared}
      - {dim: 1..5, space: shared::cta, multicast: "", ctas: 2, hint: *hints, signals: cluster}
      - {dim: 1..5, space: shared::cluster, multicast: ["", multicast::cluster], ctas: [1, 2], hint: *hints, signals: cluster}

  - ptx: >-
      cp.async.bulk.tensor.<dim>d.<space>.global.im2col.mbarrier::complete_tx::bytes.<multicast>.cta_group::<ctas>.<hint>
      [$dst], [$tensor_map, $coords], [$barrier], $offsets, $cta_mask, $policy
    doc: >-
      Starts loading a column of pixels for one filter tap into shared memory. `offsets` is the tap's place in W, H
      and D. It counts its bytes on `barrier`, in the CTA of `dst` or, for a group of 2, its peer.
    operands:
      dst: <space.kind> align 128
      tensor_map: const generic align 64
      coords: s32 x <dim>
      barrier: <signals> align 8
      offsets: u16 x <dim - 2>
      cta_mask: b16 if <multicast>
      policy: b64 if <hint>
    effects: read_write
    variants:
      - {dim: 3..5, space: shared::cta, multicast: "", ctas: 1, hint: *hints, signals: shared}
      - {dim: 3..5, space: shared::cta, multicast: "", ctas: 2, hint: *hints, signals: cluster}
      - {dim: 3..5, space: shared::cluster, multicast: ["", multicast::cluster], ctas: [1, 2], hint: *hints, signals: cluster}
