# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: cp_reduce_async_bulk_tensor_override
doc: >-
  Tensor reductions that take the tensor's address, and perhaps its shape, from operands in place of the tensor map.
  The operands are those of `cp_async_bulk_tensor_override`, and the rules of `cp_reduce_async_bulk_tensor` hold.
isa: 9.7.10.28.5.4
omits: Overrides in the im2col modes, and with a cache hint for anything but sums.
equivalents: {shared: shared::cta, tile: ""}

tables:
  attribute:
    "": {strides: ""}
    override::global_dim: {strides: ""}
    override::global_dim_stride: {strides: strides}

entries:
  - ptx: >-
      cp.reduce.async.bulk.tensor.<dim>d.global.shared::cta.<op>.bulk_group.<hint>.override::global_address.<attribute>
      [$tensor_map, $base, $sizes, $strides, $strides_high, $coords], [$src], $policy
    doc: >-
      Starts combining shared memory into a box of the tensor at `base`. 128 KiB from `base` must be accessible.
      With `sizes`, `coords` must be zero; strides count 16 bytes. `cp.async.bulk.commit_group` and `wait_group`
      complete it.
    operands:
      tensor_map: const generic align 64
      base: global align 16
      sizes: u16 x <dim> if <attribute>
      strides: u32 x <dim - 1> if <attribute.strides>
      strides_high: b16 if <attribute.strides>
      coords: s32 x <dim>
      src: const shared align 128
      policy: b64 if <hint>
    effects: read_write
    variants:
      - {dim: 1..5, attribute: "", op: &ops [add, min, max, inc, dec, and, or, xor], hint: ""}
      - {dim: 1, attribute: override::global_dim, op: *ops, hint: ""}
      - {dim: 2..5, attribute: override::global_dim_stride, op: *ops, hint: ""}
      - {dim: 1..5, attribute: "", op: add, hint: L2::cache_hint}
      - {dim: 1, attribute: override::global_dim, op: add, hint: L2::cache_hint}
      - {dim: 2..5, attribute: override::global_dim_stride, op: add, hint: L2::cache_hint}
