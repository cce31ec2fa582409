# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: cp_async_bulk_tensor
doc: >-
  Tensor memory accelerator (TMA) copies of a box of a tensor, each started by one thread. A tensor map in global,
  constant or `__grid_constant__` parameter memory describes the tensor and the box. Coordinates count elements,
  innermost dimension first. A swizzled box needs shared memory aligned to its pattern, up to 1024 bytes.
isa: 9.7.10.28.5.3
equivalents: {shared: shared::cta, tile: "", multicast::cluster::16b: multicast::cluster}

tables:
  space:
    shared::cta: {kind: shared}
    shared::cluster: {kind: cluster}

entries:
  - ptx: >-
      cp.async.bulk.tensor.<dim>d.<space>.global.mbarrier::complete_tx::bytes.<multicast>.<hint>
      [$dst], [$tensor_map, $coords], [$barrier], $cta_mask, $policy
    doc: >-
      Starts loading the box at `coords`, innermost first, into shared memory. It counts the whole box's bytes on
      `barrier`, in the same CTA as `dst`, which must expect them. A multicast does both at the same offsets in
      each CTA whose rank is set in `cta_mask`.
    operands:
      dst: <space.kind> align 128
      tensor_map: const generic align 64
      coords: s32 x <dim>
      barrier: <space.kind> align 8
      cta_mask: b16 if <multicast>
      policy: b64 if <hint>
    effects: read_write
    selector: cp_async_bulk_tensor_load
    variants:
      - {dim: 1..5, space: shared::cta, multicast: "", hint: &hints ["", L2::cache_hint]}
      - {dim: 1..5, space: shared::cluster, multicast: ["", multicast::cluster], hint: *hints}

  - ptx: >-
      cp.async.bulk.tensor.<dim>d.<space>.global.im2col.mbarrier::complete_tx::bytes.<multicast>.<hint>
      [$dst], [$tensor_map, $coords], [$barrier], $offsets, $cta_mask, $policy
    doc: >-
      Starts loading a column of pixels for one filter tap into shared memory. `offsets` is the tap's place in W, H
      and D, and the map must be an im2col one. It counts its bytes on `barrier`, in the same CTA as `dst`, or in
      each CTA of `cta_mask`.
    operands:
      dst: <space.kind> align 128
      tensor_map: const generic align 64
      coords: s32 x <dim>
      barrier: <space.kind> align 8
      offsets: u16 x <dim - 2>
      cta_mask: b16 if <multicast>
      policy: b64 if <hint>
    effects: read_write
    selector: cp_async_bulk_tensor_load_im2col
    variants:
      - {dim: 3..5, space: shared::cta, multicast: "", hint: *hints}
      - {dim: 3..5, space: shared::cluster, multicast: ["", multicast::cluster], hint: *hints}

  - ptx: cp.async.bulk.tensor.<dim>d.global.shared::cta.bulk_group.<hint> [$tensor_map, $coords], [$src], $policy
    doc: >-
      Starts storing shared memory to the box at `coords`, innermost first. No coordinate may be negative. Put
      `fence.proxy.async` after the writes to `src`. `cp.async.bulk.commit_group` and `wait_group` complete it.
    operands: &store
      tensor_map: const generic align 64
      coords: s32 x <dim>
      src: const shared align 128
      policy: b64 if <hint>
    effects: read_write
    selector: cp_async_bulk_tensor_store
    variants:
      - {dim: 1..5, hint: *hints}

  - ptx: >-
      cp.async.bulk.tensor.<dim>d.global.shared::cta.im2col_no_offs.bulk_group.<hint>
      [$tensor_map, $coords], [$src], $policy
    doc: >-
      Starts storing a column of pixels through an im2col map. No coordinate may be negative. Put
      `fence.proxy.async` after the writes to `src`. `cp.async.bulk.commit_group` and `wait_group` complete it.
    operands: *store
    effects: read_write
    selector: cp_async_bulk_tensor_store_im2col
    variants:
      - {dim: 3..5, hint: *hints}

  - ptx: cp.async.bulk.prefetch.tensor.<dim>d.L2.global.<hint> [$tensor_map, $coords], $policy
    isa: 9.7.10.28.5.5
    doc: Asks for the box at `coords`, innermost first, to be brought into L2.
    operands: {tensor_map: const generic align 64, coords: s32 x <dim>, policy: b64 if <hint>}
    effects: read
    selector: cp_async_bulk_tensor_prefetch
    variants:
      - {dim: 1..5, hint: *hints}

  - ptx: cp.async.bulk.prefetch.tensor.<dim>d.L2.global.im2col.<hint> [$tensor_map, $coords], $offsets, $policy
    isa: 9.7.10.28.5.5
    doc: Asks for a column of pixels to be brought into L2. `offsets` is the filter tap's place in W, H and D.
    operands: {tensor_map: const generic align 64, coords: s32 x <dim>, offsets: u16 x <dim - 2>, policy: b64 if <hint>}
    effects: read
    selector: cp_async_bulk_tensor_prefetch_im2col
    variants:
      - {dim: 3..5, hint: *hints}
