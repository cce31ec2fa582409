# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: cp_async_bulk_tensor_ext
doc: >-
  Tensor loads that multicast to up to 32 CTAs, and prefetches that L2 evicts last. The rules of
  `cp_async_bulk_tensor` hold. For `gather4`, `coords` is the first column, then four rows.
isa: 9.7.10.28.5.3
equivalents: {tile: "", cta_group::1: "", mbarrier::report::disabled: ""}

tables:
  mode:
    "": {more_rows: 0}
    tile::gather4: {more_rows: 3}

entries:
  - ptx: >-
      cp.async.bulk.tensor.<dim>d.shared::cluster.global.<mode>.mbarrier::complete_tx::bytes.multicast::cluster::32b.<group>.<hint>
      [$dst], [$tensor_map, $coords], [$barrier], $cta_mask, $policy
    doc: >-
      Starts loading the box at `coords` into each CTA whose rank is set in `cta_mask`. It counts its bytes at the
      offset of `barrier` in each, or for `cta_group::2` in the one of each pair whose rank has the parity of
      `barrier`'s.
    operands:
      dst: cluster align 128
      tensor_map: const generic align 64
      coords: s32 x <dim + mode.more_rows>
      barrier: cluster align 8
      cta_mask: b32
      policy: b64 if <hint>
    effects: read_write
    omits: Wide multicasts in the im2col modes.
    variants:
      - {dim: 1..5, mode: "", group: ["", cta_group::2], hint: ["", L2::cache_hint]}
      - {dim: 2, mode: tile::gather4, group: ["", cta_group::2], hint: ["", L2::cache_hint]}

  - ptx: cp.async.bulk.prefetch.tensor.<dim>d.L2.global.<mode>.L2::evict_last [$tensor_map, $coords]
    isa: 9.7.10.28.5.5
    doc: Asks for the box at `coords`, innermost first, to be brought into L2 and evicted last.
    operands: {tensor_map: const generic align 64, coords: s32 x <dim + mode.more_rows>}
    effects: read
    omits: Eviction priorities in the im2col modes.
    variants:
      - {dim: 1..5, mode: ""}
      - {dim: 2, mode: tile::gather4}
