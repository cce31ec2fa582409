# yaml-language-server: $schema=../../generated/shared.schema.json
format: 1

# `bulk_` is for copies of contiguous bytes and of tensors alike, and `tma_` for tensors alone.
axes:
  bulk_report: ["", mbarrier::report::disabled, $bulk_checks]
  bulk_multicast: ["", "multicast::cluster{,::16b,::32b}"]
  bulk_cache: ["", L2::cache_hint, L2::evict_last]
  bulk_mask: ["", cp_mask]
  tma_base: ["", override::global_address]
  tma_shape: ["", override::global_dim, override::global_dim_stride]

lists:
  bulk_checks: ["mbarrier::report::validity::{per_16bytes::{80000000,8000,80,8},per_element::ff}"]
  bulk_ops: [and, or, xor, add, inc, dec, min, max]
  bulk_multicast_rules:
    - {when: {space: shared::cta}, only: {bulk_multicast: ""}, because: A multicast writes to `.shared::cluster`.}
  bulk_order_rules:
    - only: [{order: "", scope: ""}, {order: weak, scope: "", type: ""}, {order: relaxed, scope: $scopes, type: b128}]
      because: "`.relaxed` needs a scope and `.b128`, a scope needs `.relaxed`, and `.weak` takes neither."
  bulk_reduce_rules:
    - only: [{order: "", scope: ""}, {order: relaxed, scope: {not: ""}}]
      because: "`.relaxed` and a scope come together or not at all."
    - when: {op: add}
      only: {type: [u32, s32, u64, f16, bf16, f32, f64]}
      because: A sum takes `.u32`, `.s32`, `.u64` or a float.
    - when: {op: [min, max]}
      only: {type: [u32, s32, u64, s64, f16, bf16]}
      because: A minimum or maximum takes a signed or unsigned integer, `.f16` or `.bf16`.
    - {when: {op: [inc, dec]}, only: {type: u32}, because: "`.inc` and `.dec` take `.u32`."}
    - {when: {op: [and, or, xor]}, only: {type: [b32, b64]}, because: Logic takes `.b32` or `.b64`.}
    - {when: {op: add, type: [f16, bf16]}, only: {noftz: noftz}, because: Half-precision sums must say `.noftz`.}
    - when: {noftz: noftz}
      only: {op: add, type: [f16, bf16, f32]}
      because: "`.noftz` is for sums of `.f16`, `.bf16` or `.f32`."
  tma_rules:
    - {when: {tma_mode.layout: rows}, only: {dim: 2}, because: Gathers and scatters are for `.2d` tensors.}
    - {when: {tma_mode.layout: pixels}, only: {dim: 3..5}, because: The im2col modes need three dimensions or more.}
    - when: {tma_shape: {not: ""}}
      only: {tma_base: override::global_address, tma_mode.layout: box}
      because: Overriding the shape needs `.override::global_address` too, and the `.tile` mode.
    - never: [{dim: 1, tma_shape: override::global_dim_stride}, {dim: 2..5, tma_shape: override::global_dim}]
      because: "`.override::global_dim` is for `.1d` tensors, and `.override::global_dim_stride` for the others."

prose:
  bulk_size: "`size` must be a multiple of 16."
  bulk_fence: It runs in the async proxy, so put `fence.proxy.async` between ordinary writes and its reads of them.
  bulk_group: "`cp.async.bulk.commit_group` and `wait_group` complete it."
  bulk_barrier: It counts its bytes on `barrier`, which must expect them; wait for that phase.
  bulk_beside: "`barrier` is in the same CTA as `dst`."
  bulk_each: It writes at the offset of `dst`, and signals at that of `barrier`, for each CTA ranked in `cta_mask`.
  bulk_report: >-
    It also checks the data, and reports a match on `barrier`, which must have `layout::v1`: `per_16bytes` looks for
    negative zero in one element of every 16 bytes, and `per_element` for 0xff in any byte.
  bulk_atomic: Each element is updated atomically and with relaxed order, within the scope, which is `sys` by default.
  tma_map: >-
    `tensor_map` is in global, constant or `__grid_constant__` parameter memory. Coordinates count elements, innermost
    dimension first.
  tma_swizzle: A swizzled box needs shared memory aligned to its pattern, up to 1024 bytes.
  tma_rows: "`coords` is the first column, then the rows. The map's box is one row high, and the rows lie end to end."
  tma_tap: The map must be an im2col one, and `offsets` is the filter tap's place in W, H and D.
  tma_wide: The map must be a wide im2col one.
  tma_inside: The map must be an im2col one, whose bounding box stays inside the tensor.
  tma_wide_inside: <prose.tma_wide> Its bounding box must stay inside the tensor.
  tma_halo: <prose.tma_wide> The halo is below 512, or 32 for `w::128`, and the offset below 32.
  tma_shape: >-
    `sizes`, of 8 bits each, replace the map's, and `coords` must be zero. The stride of any dimension i + 1 is 16 times
    the number whose low 32 bits are `strides[i]` and whose next four are nibble i of `strides_high`. Its other nibbles
    must be zero.

tables:
  bulk_report:
    "": {doc: ""}
    mbarrier::report::disabled: {doc: ""}
    mbarrier::report::validity::per_16bytes::80000000: {doc: <prose.bulk_report>}
    mbarrier::report::validity::per_16bytes::8000: {doc: <prose.bulk_report>}
    mbarrier::report::validity::per_16bytes::80: {doc: <prose.bulk_report>}
    mbarrier::report::validity::per_16bytes::8: {doc: <prose.bulk_report>}
    mbarrier::report::validity::per_element::ff: {doc: <prose.bulk_report>}
  bulk_multicast:
    "": {mask: "", doc: <prose.bulk_beside>}
    multicast::cluster: {mask: b16, doc: <prose.bulk_each>}
    multicast::cluster::16b: {mask: b16, doc: <prose.bulk_each>}
    multicast::cluster::32b: {mask: b32, doc: <prose.bulk_each>}
  bulk_cache:
    "": {policy: "", then: ""}
    L2::cache_hint: {policy: policy, then: ""}
    L2::evict_last: {policy: "", then: " and evicted last"}
  bulk_mask:
    "": {doc: ""}
    cp_mask: {doc: "Of every 16 bytes, it writes only those that `byte_mask` selects."}
  # `more` counts the coordinates beyond one a dimension. `offsets` and `halo` say which operand a read adds.
  tma_mode:
    "": &box {layout: box, more: 0, offsets: "", halo: "", what: the box at `coords`, doc: ""}
    tile: *box
    tile::gather4: &rows {layout: rows, more: 3, offsets: "", halo: "", what: four chosen rows, doc: <prose.tma_rows>}
    tile::scatter4: *rows
    im2col: {layout: pixels, more: 0, offsets: yes, halo: "", what: a column of pixels, doc: <prose.tma_tap>}
    im2col::w: &halo
      {layout: pixels, more: 0, offsets: "", halo: yes, what: pixels along W and their halo, doc: <prose.tma_halo>}
    im2col::w::128: *halo
    im2col_no_offs: {layout: pixels, more: 0, what: a column of pixels, doc: <prose.tma_inside>}
    im2col_no_offs::w: {layout: pixels, more: 0, what: pixels along W with no halo, doc: <prose.tma_wide_inside>}
  tma_base:
    "": {doc: ""}
    override::global_address: {doc: "`base` replaces the map's address, and 128 KiB from it must be accessible."}
  tma_shape:
    "": {strides: "", doc: ""}
    override::global_dim: {strides: "", doc: <prose.tma_shape>}
    override::global_dim_stride: {strides: yes, doc: <prose.tma_shape>}
