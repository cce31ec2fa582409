# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: cp_async_bulk_tensor_report_override
doc: Loads into this CTA that join `cp_async_bulk_tensor_report` and `cp_async_bulk_tensor_override`, under the rules of both.
isa: 9.7.10.28.5.3
equivalents: {shared: shared::cta, tile: "", cta_group::1: ""}

tables:
  ctas:
    1: {signals: shared}
    2: {signals: cluster}
  mode:
    "": {more_rows: 0}
    tile::gather4: {more_rows: 3}
  attribute:
    "": {strides: ""}
    override::global_dim: {strides: ""}
    override::global_dim_stride: {strides: strides}

entries:
  - ptx: >-
      cp.async.bulk.tensor.<dim>d.shared::cta.global.<mode>.mbarrier::complete_tx::bytes.mbarrier::report::<report>.cta_group::<ctas>.override::global_address.<attribute>
      [$dst], [$tensor_map, $base, $sizes, $strides, $strides_high, $coords], [$barrier]
    doc: >-
      Starts loading a box of the tensor at `base`, and reports if it meets the named bit pattern. 128 KiB from
      `base` must be accessible. With `sizes`, `coords` must be zero. It counts its bytes on `barrier`, which needs
      `layout::v1` to take a report.
    operands:
      dst: shared align 128
      tensor_map: const generic align 64
      base: const global align 16
      sizes: u16 x <dim> if <attribute>
      strides: u32 x <dim - 1> if <attribute.strides>
      strides_high: b16 if <attribute.strides>
      coords: s32 x <dim + mode.more_rows>
      barrier: <ctas.signals> align 8
    effects: read_write
    variants:
      - dim: 1..5
        mode: ""
        attribute: ""
        report: &reports
          - disabled
          - validity::per_16bytes::80000000
          - validity::per_16bytes::8000
          - validity::per_16bytes::80
          - validity::per_16bytes::8
          - validity::per_element::ff
        ctas: [1, 2]
      - {dim: 2, mode: tile::gather4, attribute: "", report: *reports, ctas: [1, 2]}
      - {dim: 1, mode: "", attribute: override::global_dim, report: *reports, ctas: [1, 2]}
      - {dim: 2..5, mode: "", attribute: override::global_dim_stride, report: *reports, ctas: [1, 2]}
