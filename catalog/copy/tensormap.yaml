# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: tensormap
doc: >-
  Editing a tiled tensor map on the device. An edit counts as a write of all 128 bytes, and a tensor copy sees it
  only after a releasing and an acquiring `fence.proxy.tensormap::generic`.
isa: 9.7.10.29
equivalents: {shared: shared::cta}

tables:
  space:
    global: {kind: global}
    shared::cta: {kind: shared}
    "": {kind: generic}

entries:
  - ptx: tensormap.replace.tile.global_address.<space>.b1024.b64 [$tensor_map], $address
    doc: Points a tensor map at another tensor, aligned to 16 bytes. Tensor map fences must follow.
    operands: {tensor_map: <space.kind> align 64, address: const global align 16}
    effects: read_write
    variants: &spaces
      - {space: [global, shared::cta, ""]}

  - ptx: tensormap.replace.tile.rank.<space>.b1024.b32 [$tensor_map], $last_dim
    doc: Sets a tensor map's number of dimensions to `last_dim + 1`. Tensor map fences must follow.
    operands: {tensor_map: <space.kind> align 64, last_dim: u32}
    effects: read_write
    variants: *spaces

  - ptx: tensormap.replace.tile.<field>.<space>.b1024.b32 [$tensor_map], $dim, $elements
    doc: >-
      Sets the box's size, the tensor's size or the step between elements in dimension `dim`. Dimension 0 is the
      innermost. Tensor map fences must follow.
    operands: {tensor_map: <space.kind> align 64, dim: imm 0..4, elements: u32}
    effects: read_write
    variants:
      - {field: [box_dim, global_dim, element_stride], space: [global, shared::cta, ""]}

  - ptx: tensormap.replace.tile.global_stride.<space>.b1024.b64 [$tensor_map], $index, $bytes
    doc: >-
      Sets the tensor's stride in dimension `index + 1`, as the innermost has none. `bytes` is a multiple of 16.
      A map has four strides: ptxas also takes an `index` of 4, and then overwrites the high bits of the others.
      Tensor map fences must follow.
    operands: {tensor_map: <space.kind> align 64, index: imm 0..3, bytes: u64}
    effects: read_write
    variants: *spaces

  - ptx: tensormap.replace.tile.elemtype.<space>.b1024.b32 [$tensor_map], $element
    doc: >-
      Sets a tensor map's element type. From 0 they are u8, u16, u32, s32, u64, s64, f16, f32, f32.ftz, f64, bf16,
      tf32 and tf32.ftz, which is not the driver's numbering. Tensor map fences must follow.
    operands: {tensor_map: <space.kind> align 64, element: imm 0..12}
    effects: read_write
    variants: *spaces

  - ptx: tensormap.replace.tile.interleave_layout.<space>.b1024.b32 [$tensor_map], $layout
    doc: Sets a tensor map's interleave to none (0), 16 bytes (1) or 32 bytes (2). Tensor map fences must follow.
    operands: {tensor_map: <space.kind> align 64, layout: imm 0..2}
    effects: read_write
    variants: *spaces

  - ptx: tensormap.replace.tile.swizzle_mode.<space>.b1024.b32 [$tensor_map], $mode
    doc: Sets a tensor map's swizzle to none (0), or 32, 64 or 128 bytes (1 to 3). Tensor map fences must follow.
    operands: {tensor_map: <space.kind> align 64, mode: imm 0..3}
    effects: read_write
    variants: *spaces

  - ptx: tensormap.replace.tile.fill_mode.<space>.b1024.b32 [$tensor_map], $mode
    doc: Makes elements outside the tensor load as zero (0) or NaN (1). Tensor map fences must follow.
    operands: {tensor_map: <space.kind> align 64, mode: imm 0|1}
    effects: read_write
    variants: *spaces

  - ptx: tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.<scope>.sync.aligned [$dst], [$src], 128
    isa: 9.7.15.17
    doc: >-
      Copies a tensor map from shared to global memory, and releases it to tensor copies. The whole warp runs it.
      Each user of the map then runs `fence.proxy.tensormap::generic.acquire` on `dst`.
    operands: {dst: global align 64, src: const shared align 64}
    effects: read_write
    converges: warp
    variants:
      - {scope: [cta, cluster, gpu, sys]}
