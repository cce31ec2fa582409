# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: cp_async_bulk_tensor_report
doc: >-
  Tensor loads that look for a bit pattern in the data and report it on their mbarrier: negative zero in one element
  of every 16 bytes, or 0xff in any byte. The rules of `cp_async_bulk_tensor` hold. For `gather4`, `coords` is the
  first column, then four rows.
isa: 9.7.10.28.5.3
omits: Reports in the im2col modes, with a cache hint, or into `shared::cluster` without a wide multicast.
equivalents: {shared: shared::cta, tile: "", cta_group::1: ""}

tables:
  ctas:
    1: {signals: shared}
    2: {signals: cluster}
  mode:
    "": {more_rows: 0}
    tile::gather4: {more_rows: 3}

entries:
  - ptx: >-
      cp.async.bulk.tensor.<dim>d.shared::cta.global.<mode>.mbarrier::complete_tx::bytes.mbarrier::report::<report>.cta_group::<ctas>
      [$dst], [$tensor_map, $coords], [$barrier]
    doc: >-
      Starts loading the box at `coords`, and reports on `barrier` if it meets the named bit pattern. It counts its
      bytes on `barrier`, which must have `layout::v1` unless the report is `disabled`.
    operands:
      dst: shared align 128
      tensor_map: const generic align 64
      coords: s32 x <dim + mode.more_rows>
      barrier: <ctas.signals> align 8
    effects: read_write
    variants: &variants
      - dim: 1..5
        mode: ""
        report: &reports
          - disabled
          - validity::per_16bytes::80000000
          - validity::per_16bytes::8000
          - validity::per_16bytes::80
          - validity::per_16bytes::8
          - validity::per_element::ff
        ctas: [1, 2]
      - {dim: 2, mode: tile::gather4, report: *reports, ctas: [1, 2]}

  - ptx: >-
      cp.async.bulk.tensor.<dim>d.shared::cluster.global.<mode>.mbarrier::complete_tx::bytes.mbarrier::report::<report>.multicast::cluster::32b.cta_group::<ctas>
      [$dst], [$tensor_map, $coords], [$barrier], $cta_mask
    doc: >-
      Starts loading a box into each CTA of `cta_mask`, and reports if it meets the named bit pattern. It counts its
      bytes and reports at the offset of `barrier`, which must have `layout::v1` unless the report is `disabled`.
    operands:
      dst: cluster align 128
      tensor_map: const generic align 64
      coords: s32 x <dim + mode.more_rows>
      barrier: cluster align 8
      cta_mask: b32
    effects: read_write
    variants: *variants
