# yaml-language-server: $schema=../../generated/shared.schema.json
format: 1
prose:
  texture_object: "`texture` is a `cudaTextureObject_t`."
  surface_object: "`surface` is a `cudaSurfaceObject_t`."
  texel_stale: What this kernel has written to the same memory, by any path, reads as undefined.
  texture_cube: "`x`, `y` and `z` are a direction from the centre of the cube."
  texture_sample: "`sample` picks one of the texel's samples."
  texture_options: <texel_offset.doc> <depth_test.doc> <residency.doc>
  texture_table: It comes from a table of `.texref` or `.surfref` variables, and may mean nothing for a CUDA object.
axes:
  texel_offset: ["", offset]
  depth_test: ["", compare]
  residency: ["", resident]
  out_of_range: [trap, clamp, zero]
tables:
  # Each coordinate is an operand of its own, since an index is `u32` whatever the others are. `coords` is their
  # vector, in which the last one also fills an ignored fourth place. `n` is the length of an offset or a gradient.
  geom:
    1d: {coords: "{$x}", n: 1, y: "", z: "", layer: "", sample: "", doc: ""}
    2d: {coords: "{$x, $y}", n: 2, y: y, z: "", layer: "", sample: "", doc: ""}
    3d: {coords: "{$x, $y, $z, $z}", n: 4, y: y, z: z, layer: "", sample: "", doc: ""}
    a1d: {coords: "{$layer, $x}", n: 1, y: "", z: "", layer: layer, sample: "", doc: ""}
    a2d: {coords: "{$layer, $x, $y, $y}", n: 2, y: y, z: "", layer: layer, sample: "", doc: ""}
    cube: {coords: "{$x, $y, $z, $z}", n: 4, y: y, z: z, layer: "", sample: "", doc: <prose.texture_cube>}
    acube: {coords: "{$layer, $x, $y, $z}", n: 4, y: y, z: z, layer: layer, sample: "", doc: <prose.texture_cube>}
    2dms: {coords: "{$sample, $x, $y, $y}", n: 2, y: y, z: "", layer: "", sample: sample, doc: <prose.texture_sample>}
    # The manual gives both orders of the two indices. ptxas takes the second as the layer.
    a2dms:
      {coords: "{$sample, $layer, $x, $y}", n: 2, y: y, z: "", layer: layer, sample: sample,
       doc: <prose.texture_sample>}
  texel_offset:
    "": {doc: ""}
    offset: {doc: "`offset` moves the lookup by -8 to 7 texels along each axis; a fourth element is ignored."}
  depth_test:
    "": {doc: ""}
    compare: {doc: "Each texel of a depth texture counts as 1.0 where it passes the test against `depth`, or as 0.0."}
  residency:
    "": {doc: ""}
    resident: {doc: "Where a sparse texture has no memory, `resident` is false and `d` is zeros."}
  out_of_range:
    trap: {load: traps, store: traps}
    clamp: {load: moves to the nearest element, store: moves to the nearest element}
    zero: {load: gives zeros, store: does nothing}
  addressing:
    b: {doc: "`x` counts bytes, and must be a multiple of the size of the access."}
    p: {doc: "`x` counts elements."}
lists:
  surface_width:
    - {never: {vec: v4, type: b64}, because: One access moves at most 128 bits.}
  texture_offsets:
    - {never: {geom: [cube, acube], texel_offset: offset}, because: A cubemap takes no offset.}
