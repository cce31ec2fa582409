# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: cp_async_bulk_tensor_override
doc: >-
  Tensor copies that take the tensor's address, and perhaps its shape, from operands in place of the tensor map.
  `base` must have 128 KiB of accessible memory after it. Each of `sizes` has 8 bits. The stride of dimension i + 1
  is 16 times the number whose low 32 bits are `strides[i]` and whose next four are nibble i of `strides_high`.
  With `sizes`, the coordinates must be zero. The rules of `cp_async_bulk_tensor` hold.
isa: 9.7.10.28.5.3
equivalents: {shared: shared::cta, tile: "", cta_group::1: "", mbarrier::report::disabled: ""}

tables:
  space:
    shared::cta: {kind: shared}
    shared::cluster: {kind: cluster}
  mode:
    "": {more_rows: 0}
    tile::gather4: {more_rows: 3}
    tile::scatter4: {more_rows: 3}
  attribute:
    "": {strides: ""}
    override::global_dim: {strides: ""}
    override::global_dim_stride: {strides: strides}
  cache:
    "": {policy: ""}
    L2::cache_hint: {policy: policy}
    L2::evict_last: {policy: ""}

entries:
  - ptx: >-
      cp.async.bulk.tensor.<dim>d.<space>.global.<mode>.mbarrier::complete_tx::bytes.<multicast>.<group>.<hint>.override::global_address.<attribute>
      [$dst], [$tensor_map, $base, $sizes, $strides, $strides_high, $coords], [$barrier], $cta_mask, $policy
    doc: >-
      Starts loading a box of the tensor at `base` into shared memory. 128 KiB from `base` must be accessible. With
      `sizes`, `coords` must be zero; strides count 16 bytes. It counts its bytes on `barrier`.
    operands:
      dst: <space.kind> align 128
      tensor_map: const generic align 64
      base: const global align 16
      sizes: u16 x <dim> if <attribute>
      strides: u32 x <dim - 1> if <attribute.strides>
      strides_high: b16 if <attribute.strides>
      coords: s32 x <dim + mode.more_rows>
      barrier: <space.kind> align 8
      cta_mask: b32 if <multicast>
      policy: b64 if <hint>
    effects: read_write
    omits: Overrides in the im2col modes or with a 16-bit multicast, and CTA pairs with an overridden shape.
    variants:
      - dim: 1..5
        mode: ""
        attribute: ""
        space: &spaces [shared::cta, shared::cluster]
        multicast: ""
        group: ""
        hint: &hints ["", L2::cache_hint]
      - {dim: 2, mode: tile::gather4, attribute: "", space: *spaces, multicast: "", group: "", hint: *hints}
      - {dim: 1, mode: "", attribute: override::global_dim, space: *spaces, multicast: "", group: "", hint: *hints}
      - {dim: 2..5, mode: "", attribute: override::global_dim_stride, space: *spaces, multicast: "", group: "", hint: *hints}
      - {dim: 1..5, mode: "", attribute: "", space: shared::cluster, multicast: "", group: cta_group::2, hint: *hints}
      - dim: 1..5
        mode: ""
        attribute: ""
        space: shared::cluster
        multicast: multicast::cluster::32b
        group: ["", cta_group::2]
        hint: *hints

  - ptx: >-
      cp.async.bulk.tensor.<dim>d.global.shared::cta.<mode>.bulk_group.<hint>.override::global_address.<attribute>
      [$tensor_map, $base, $sizes, $strides, $strides_high, $coords], [$src], $policy
    doc: >-
      Starts storing shared memory to a box of the tensor at `base`. 128 KiB from `base` must be accessible. With
      `sizes`, `coords` must be zero; strides count 16 bytes. `cp.async.bulk.commit_group` and `wait_group`
      complete it.
    operands:
      tensor_map: const generic align 64
      base: global align 16
      sizes: u16 x <dim> if <attribute>
      strides: u32 x <dim - 1> if <attribute.strides>
      strides_high: b16 if <attribute.strides>
      coords: s32 x <dim + mode.more_rows>
      src: const shared align 128
      policy: b64 if <hint>
    effects: read_write
    variants:
      - {dim: 1..5, mode: "", attribute: "", hint: *hints}
      - {dim: 2, mode: tile::scatter4, attribute: "", hint: *hints}
      - {dim: 1, mode: "", attribute: override::global_dim, hint: *hints}
      - {dim: 2..5, mode: "", attribute: override::global_dim_stride, hint: *hints}

  - ptx: >-
      cp.async.bulk.prefetch.tensor.<dim>d.L2.global.<mode>.<cache>.override::global_address.<attribute>
      [$tensor_map, $base, $sizes, $strides, $strides_high, $coords], $policy
    isa: 9.7.10.28.5.5
    doc: >-
      Asks for a box of the tensor at `base` to be brought into L2. 128 KiB from `base` must be accessible. With
      `sizes`, `coords` must be zero; strides count 16 bytes.
    operands:
      tensor_map: const generic align 64
      base: const global align 16
      sizes: u16 x <dim> if <attribute>
      strides: u32 x <dim - 1> if <attribute.strides>
      strides_high: b16 if <attribute.strides>
      coords: s32 x <dim + mode.more_rows>
      policy: b64 if <cache.policy>
    effects: read
    omits: Overrides in the im2col modes.
    variants:
      - {dim: 1..5, mode: "", attribute: "", cache: &caches ["", L2::cache_hint, L2::evict_last]}
      - {dim: 2, mode: tile::gather4, attribute: "", cache: *caches}
      - {dim: 1, mode: "", attribute: override::global_dim, cache: *caches}
      - {dim: 2..5, mode: "", attribute: override::global_dim_stride, cache: *caches}
