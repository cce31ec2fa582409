# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: fabric_tensor
doc: >-
  Tensor copies to and from another GPU. A fabric endpoint and an offset take the place of the tensor map's address;
  sizes and strides are overridden as in `cp_async_bulk_tensor_override`. The rules of `fabric` hold.
equivalents: {shared: shared::cta, tile: ""}

tables:
  attribute:
    "": {strides: ""}
    override::global_dim: {strides: ""}
    override::global_dim_stride: {strides: strides}

entries:
  - ptx: >-
      fabric.try_get.async.tensor.<dim>d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.<hint>.override::global_address.<attribute>.relaxed.sys.b128
      [$dst], [$tensor_map, $endpoint, $offset, $sizes, $strides, $strides_high, $coords], [$barrier], $policy
    isa: 9.7.11.5.7
    doc: >-
      Starts loading a box of the tensor at `offset` in a fabric endpoint. `offset` is a multiple of 16. With
      `sizes`, `coords` must be zero. After `fabric.submit`, it counts its bytes on `barrier`, which has
      `layout::v1` and reports failure.
    operands:
      dst: shared align 128
      tensor_map: const generic align 64
      endpoint: u32
      offset: u64
      sizes: u16 x <dim> if <attribute>
      strides: u32 x <dim - 1> if <attribute.strides>
      strides_high: b16 if <attribute.strides>
      coords: s32 x <dim>
      barrier: shared align 8
      policy: b64 if <hint>
    effects: read_write
    variants:
      - {dim: 1..5, attribute: "", hint: &hints ["", L2::cache_hint]}
      - {dim: 1, attribute: override::global_dim, hint: *hints}
      - {dim: 2..5, attribute: override::global_dim_stride, hint: *hints}

  - ptx: >-
      fabric.try_put.async.tensor.<multimem>.<dim>d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.<counted>.<hint>.override::global_address.<attribute>.relaxed.sys.b128
      [$tensor_map, $endpoint, $offset, $counter, $sizes, $strides, $strides_high, $coords], [$src], $size, [$barrier], $policy
    isa: 9.7.11.5.8
    doc: >-
      Starts storing `size` bytes to a box of the tensor at `offset` in a fabric endpoint. Both are multiples of 16,
      and `counter` of 256. With `sizes`, `coords` must be zero. After `fabric.submit`, it counts `size / 16` on
      `barrier`, which has `layout::v1` and reports failure.
    operands:
      tensor_map: const generic align 64
      endpoint: u32
      offset: u64
      counter: u64 if <counted>
      sizes: u16 x <dim> if <attribute>
      strides: u32 x <dim - 1> if <attribute.strides>
      strides_high: b16 if <attribute.strides>
      coords: s32 x <dim>
      src: const shared align 128
      size: u32
      barrier: shared align 8
      policy: b64 if <hint>
    effects: read_write
    variants:
      - {dim: 1..5, attribute: "", multimem: &casts ["", multimem], counted: &counts ["", counted::bytes], hint: *hints}
      - {dim: 1, attribute: override::global_dim, multimem: *casts, counted: *counts, hint: *hints}
      - {dim: 2..5, attribute: override::global_dim_stride, multimem: *casts, counted: *counts, hint: *hints}

  - ptx: >-
      fabric.try_red.async.tensor.<multimem>.<dim>d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.<op>
      [$tensor_map, $endpoint, $offset, $coords], [$src], $size, [$barrier]
    isa: 9.7.11.5.9
    doc: >-
      Starts combining `size` bytes into a box of the tensor at `offset` in a fabric endpoint. Both are multiples of
      16. After `fabric.submit`, it counts `size / 16` on `barrier`, which has `layout::v1` and reports failure.
    operands:
      tensor_map: const generic align 64
      endpoint: u32
      offset: u64
      coords: s32 x <dim>
      src: const shared align 128
      size: u32
      barrier: shared align 8
    effects: read_write
    omits: Tensor reductions with a counter, a cache hint or an overridden shape, and multicast ones other than sums.
    variants:
      - {dim: 1..5, op: [add, min, max, and, or, xor], multimem: ""}
      - {dim: 1..5, op: add, multimem: multimem}
