# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: applypriority
doc: Returns data in L2 to the normal eviction priority, once it need no longer stay.
isa: 9.7.10.17

tables:
  space:
    "": {kind: generic}
    global: {kind: global}
  mode:
    "": {extra_coords: 0}
    tile::gather4: {extra_coords: 3}

entries:
  - ptx: applypriority.<space>.L2::evict_normal [$addr], 128
    doc: >-
      Gives the 128 bytes at `addr` the normal eviction priority in L2. `addr` must lie in global memory and be
      aligned to 128 bytes.
    operands: {addr: const <space.kind> align 128}
    effects: read
    variants:
      - {space: [global, ""]}

  - ptx: applypriority.async.bulk.<space>.bulk_group.L2::evict_normal [$addr], $size
    isa: 9.7.10.18
    doc: >-
      Starts giving `size` bytes at `addr` the normal eviction priority in L2. `addr` must lie in global memory and be
      aligned to 128 bytes, and `size` must be a multiple of 16. `cp.async.bulk.commit_group` and then
      `cp.async.bulk.wait_group` complete it.
    operands: {addr: const <space.kind> align 128, size: u32}
    effects: read
    variants:
      - {space: [global, ""]}

  - ptx: applypriority.async.bulk.tensor.<dim>d.global.bulk_group.<mode>.L2::evict_normal [$tensor_map, $coords]
    isa: 9.7.10.19
    omits: Generic addressing, and the `override` qualifiers.
    equivalents: {tile: ""}
    doc: >-
      Starts giving a tile of a tensor the normal eviction priority in L2. `coords` run from the innermost dimension
      outward; for `tile::gather4` they are a column and four rows. `cp.async.bulk.commit_group` and then
      `cp.async.bulk.wait_group` complete it.
    operands:
      tensor_map: const generic align 64
      coords: s32 x <dim + mode.extra_coords>
    effects: read
    variants:
      - {dim: [1, 2, 3, 4, 5], mode: ""}
      - {dim: 2, mode: tile::gather4}

  - ptx: applypriority.async.bulk.tensor.<dim>d.global.bulk_group.im2col.L2::evict_normal [$tensor_map, $coords], $offsets
    isa: 9.7.10.19
    doc: >-
      Starts giving what an im2col copy would read the normal eviction priority in L2. `coords` and `offsets` are
      those of the copy. `cp.async.bulk.commit_group` and then `cp.async.bulk.wait_group` complete it.
    operands:
      tensor_map: const generic align 64
      coords: s32 x <dim>
      offsets: u16 x <dim - 2>
    effects: read
    variants:
      - {dim: [3, 4, 5]}

  - ptx: >-
      applypriority.async.bulk.tensor.<dim>d.global.bulk_group.<wide>.L2::evict_normal
      [$tensor_map, $coords], $halo_and_offset
    isa: 9.7.10.19
    doc: >-
      Starts giving what a wide im2col copy would read the normal eviction priority in L2. `coords` and
      `halo_and_offset` are those of the copy. `cp.async.bulk.commit_group` and then `cp.async.bulk.wait_group`
      complete it.
    operands:
      tensor_map: const generic align 64
      coords: s32 x <dim>
      halo_and_offset: u16 x 2
    effects: read
    variants:
      - {dim: [3, 4, 5], wide: [im2col::w, im2col::w::128]}
