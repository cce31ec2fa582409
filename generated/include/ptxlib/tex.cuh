// Written by `catalog gen` as include/ptxlib/tex.cuh. Do not edit.
// Lookups, gathers and queries of texture objects.
#ifndef PTXLIB_FAMILY_TEX_CUH
#define PTXLIB_FAMILY_TEX_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_75_348112
#define PTXLIB_NEEDS_sm_75_348112 "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_348112,
    unprobed | since_sm_50 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_75_492a3a
#define PTXLIB_NEEDS_sm_75_492a3a "sm_75 and later, PTX 7.1"
PTXLIB_GATE(sm_75_492a3a,
    unprobed | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a |
    sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 |
    sm_121a | sm_121f | from_ptx<71, since_sm_60 | sm_75 | sm_80>)
#endif

// ----------------------------------------------------------------------------------------------------
// Tells whether `handle` refers to a PTX variable of this opaque type. It tests only tag bits of the value, so it
// is no check that a CUDA texture or surface object is valid.

// istypep.texref p, handle;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool istypep_texref(arg::u64 handle) {
  uint32_t p{};
  PTXLIB_REQUIRE(istypep_texref, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "istypep.texref _p, %1;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(handle.bits));
  return p != 0;
}

// istypep.samplerref p, handle;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool istypep_samplerref(arg::u64 handle) {
  uint32_t p{};
  PTXLIB_REQUIRE(istypep_samplerref, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "istypep.samplerref _p, %1;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(handle.bits));
  return p != 0;
}

// istypep.surfref p, handle;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool istypep_surfref(arg::u64 handle) {
  uint32_t p{};
  PTXLIB_REQUIRE(istypep_surfref, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "istypep.surfref _p, %1;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(handle.bits));
  return p != 0;
}

// ----------------------------------------------------------------------------------------------------
// Reads the four components of a texture at one place, from level 0. `texture` is a `cudaTextureObject_t`. Its
// shape, and the type that it returns, must be those named here. In an array, `layer` picks the texture. The
// coordinates count texels, and nothing is filtered. What this kernel has written to the same memory, by any path,
// reads as undefined.

// tex.1d.v4.u32.s32 d, [texture, {x}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tex_1d_v4_u32_s32(arg::u64 texture, arg::s32 x) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(tex_1d_v4_u32_s32, sm_75_348112)
  asm volatile(
    "tex.1d.v4.u32.s32 {%0, %1, %2, %3}, [%4, {%5}];"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "r"(x.bits)
    : "memory");
  return d;
}

// tex.1d.v4.s32.s32 d, [texture, {x}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> tex_1d_v4_s32_s32(arg::u64 texture, arg::s32 x) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(tex_1d_v4_s32_s32, sm_75_348112)
  asm volatile(
    "tex.1d.v4.s32.s32 {%0, %1, %2, %3}, [%4, {%5}];"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "r"(x.bits)
    : "memory");
  return d;
}

// tex.1d.v4.f32.s32 d, [texture, {x}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 4> tex_1d_v4_f32_s32(arg::u64 texture, arg::s32 x) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(tex_1d_v4_f32_s32, sm_75_348112)
  asm volatile(
    "tex.1d.v4.f32.s32 {%0, %1, %2, %3}, [%4, {%5}];"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "l"(texture.bits), "r"(x.bits)
    : "memory");
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Reads the four components of a texture at one place, from level 0. `texture` is a `cudaTextureObject_t`. Its
// shape, and the type that it returns, must be those named here. In an array, `layer` picks the texture. The
// texture's own settings say how coordinates are scaled, wrapped and filtered. What this kernel has written to the
// same memory, by any path, reads as undefined.

// tex.1d.v4.u32.f32 d, [texture, {x}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tex_1d_v4_u32_f32(arg::u64 texture, arg::f32 x) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(tex_1d_v4_u32_f32, sm_75_348112)
  asm volatile(
    "tex.1d.v4.u32.f32 {%0, %1, %2, %3}, [%4, {%5}];"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "f"(x.bits)
    : "memory");
  return d;
}

// tex.1d.v4.s32.f32 d, [texture, {x}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> tex_1d_v4_s32_f32(arg::u64 texture, arg::f32 x) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(tex_1d_v4_s32_f32, sm_75_348112)
  asm volatile(
    "tex.1d.v4.s32.f32 {%0, %1, %2, %3}, [%4, {%5}];"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "f"(x.bits)
    : "memory");
  return d;
}

// tex.1d.v4.f32.f32 d, [texture, {x}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 4> tex_1d_v4_f32_f32(arg::u64 texture, arg::f32 x) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(tex_1d_v4_f32_f32, sm_75_348112)
  asm volatile(
    "tex.1d.v4.f32.f32 {%0, %1, %2, %3}, [%4, {%5}];"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "l"(texture.bits), "f"(x.bits)
    : "memory");
  return d;
}

// tex.2d.v4.u32.f32 d, [texture, {x, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tex_2d_v4_u32_f32(arg::u64 texture, arg::f32 x, arg::f32 y) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(tex_2d_v4_u32_f32, sm_75_348112)
  asm volatile(
    "tex.2d.v4.u32.f32 {%0, %1, %2, %3}, [%4, {%5, %6}];"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits)
    : "memory");
  return d;
}

// tex.2d.v4.s32.f32 d, [texture, {x, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> tex_2d_v4_s32_f32(arg::u64 texture, arg::f32 x, arg::f32 y) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(tex_2d_v4_s32_f32, sm_75_348112)
  asm volatile(
    "tex.2d.v4.s32.f32 {%0, %1, %2, %3}, [%4, {%5, %6}];"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits)
    : "memory");
  return d;
}

// tex.2d.v4.f32.f32 d, [texture, {x, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 4> tex_2d_v4_f32_f32(arg::u64 texture, arg::f32 x, arg::f32 y) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(tex_2d_v4_f32_f32, sm_75_348112)
  asm volatile(
    "tex.2d.v4.f32.f32 {%0, %1, %2, %3}, [%4, {%5, %6}];"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits)
    : "memory");
  return d;
}

// tex.3d.v4.u32.f32 d, [texture, {x, y, z, z}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tex_3d_v4_u32_f32(arg::u64 texture, arg::f32 x, arg::f32 y, arg::f32 z) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(tex_3d_v4_u32_f32, sm_75_348112)
  asm volatile(
    "tex.3d.v4.u32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}];"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits), "f"(z.bits)
    : "memory");
  return d;
}

// tex.3d.v4.s32.f32 d, [texture, {x, y, z, z}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> tex_3d_v4_s32_f32(arg::u64 texture, arg::f32 x, arg::f32 y, arg::f32 z) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(tex_3d_v4_s32_f32, sm_75_348112)
  asm volatile(
    "tex.3d.v4.s32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}];"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits), "f"(z.bits)
    : "memory");
  return d;
}

// tex.3d.v4.f32.f32 d, [texture, {x, y, z, z}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 4> tex_3d_v4_f32_f32(arg::u64 texture, arg::f32 x, arg::f32 y, arg::f32 z) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(tex_3d_v4_f32_f32, sm_75_348112)
  asm volatile(
    "tex.3d.v4.f32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}];"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits), "f"(z.bits)
    : "memory");
  return d;
}

// tex.a1d.v4.u32.f32 d, [texture, {layer, x}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tex_a1d_v4_u32_f32(arg::u64 texture, arg::u32 layer, arg::f32 x) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(tex_a1d_v4_u32_f32, sm_75_348112)
  asm volatile(
    "tex.a1d.v4.u32.f32 {%0, %1, %2, %3}, [%4, {%5, %6}];"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "r"(layer.bits), "f"(x.bits)
    : "memory");
  return d;
}

// tex.a1d.v4.s32.f32 d, [texture, {layer, x}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> tex_a1d_v4_s32_f32(arg::u64 texture, arg::u32 layer, arg::f32 x) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(tex_a1d_v4_s32_f32, sm_75_348112)
  asm volatile(
    "tex.a1d.v4.s32.f32 {%0, %1, %2, %3}, [%4, {%5, %6}];"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "r"(layer.bits), "f"(x.bits)
    : "memory");
  return d;
}

// tex.a1d.v4.f32.f32 d, [texture, {layer, x}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 4> tex_a1d_v4_f32_f32(arg::u64 texture, arg::u32 layer, arg::f32 x) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(tex_a1d_v4_f32_f32, sm_75_348112)
  asm volatile(
    "tex.a1d.v4.f32.f32 {%0, %1, %2, %3}, [%4, {%5, %6}];"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "l"(texture.bits), "r"(layer.bits), "f"(x.bits)
    : "memory");
  return d;
}

// tex.a2d.v4.u32.f32 d, [texture, {layer, x, y, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tex_a2d_v4_u32_f32(arg::u64 texture, arg::u32 layer, arg::f32 x, arg::f32 y) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(tex_a2d_v4_u32_f32, sm_75_348112)
  asm volatile(
    "tex.a2d.v4.u32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}];"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "r"(layer.bits), "f"(x.bits), "f"(y.bits)
    : "memory");
  return d;
}

// tex.a2d.v4.s32.f32 d, [texture, {layer, x, y, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> tex_a2d_v4_s32_f32(arg::u64 texture, arg::u32 layer, arg::f32 x, arg::f32 y) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(tex_a2d_v4_s32_f32, sm_75_348112)
  asm volatile(
    "tex.a2d.v4.s32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}];"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "r"(layer.bits), "f"(x.bits), "f"(y.bits)
    : "memory");
  return d;
}

// tex.a2d.v4.f32.f32 d, [texture, {layer, x, y, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 4> tex_a2d_v4_f32_f32(arg::u64 texture, arg::u32 layer, arg::f32 x, arg::f32 y) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(tex_a2d_v4_f32_f32, sm_75_348112)
  asm volatile(
    "tex.a2d.v4.f32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}];"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "l"(texture.bits), "r"(layer.bits), "f"(x.bits), "f"(y.bits)
    : "memory");
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Reads the four components of a texture at one place, from level 0. `texture` is a `cudaTextureObject_t`. Its
// shape, and the type that it returns, must be those named here. In an array, `layer` picks the texture. `x`, `y`
// and `z` are a direction from the centre of the cube. The texture's own settings say how coordinates are scaled,
// wrapped and filtered. What this kernel has written to the same memory, by any path, reads as undefined.

// tex.cube.v4.u32.f32 d, [texture, {x, y, z, z}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tex_cube_v4_u32_f32(arg::u64 texture, arg::f32 x, arg::f32 y, arg::f32 z) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(tex_cube_v4_u32_f32, sm_75_348112)
  asm volatile(
    "tex.cube.v4.u32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}];"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits), "f"(z.bits)
    : "memory");
  return d;
}

// tex.cube.v4.s32.f32 d, [texture, {x, y, z, z}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> tex_cube_v4_s32_f32(arg::u64 texture, arg::f32 x, arg::f32 y, arg::f32 z) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(tex_cube_v4_s32_f32, sm_75_348112)
  asm volatile(
    "tex.cube.v4.s32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}];"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits), "f"(z.bits)
    : "memory");
  return d;
}

// tex.cube.v4.f32.f32 d, [texture, {x, y, z, z}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 4> tex_cube_v4_f32_f32(arg::u64 texture, arg::f32 x, arg::f32 y, arg::f32 z) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(tex_cube_v4_f32_f32, sm_75_348112)
  asm volatile(
    "tex.cube.v4.f32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}];"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits), "f"(z.bits)
    : "memory");
  return d;
}

// tex.acube.v4.u32.f32 d, [texture, {layer, x, y, z}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tex_acube_v4_u32_f32(
    arg::u64 texture, arg::u32 layer, arg::f32 x, arg::f32 y, arg::f32 z) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(tex_acube_v4_u32_f32, sm_75_348112)
  asm volatile(
    "tex.acube.v4.u32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %8}];"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "r"(layer.bits), "f"(x.bits), "f"(y.bits), "f"(z.bits)
    : "memory");
  return d;
}

// tex.acube.v4.s32.f32 d, [texture, {layer, x, y, z}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> tex_acube_v4_s32_f32(
    arg::u64 texture, arg::u32 layer, arg::f32 x, arg::f32 y, arg::f32 z) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(tex_acube_v4_s32_f32, sm_75_348112)
  asm volatile(
    "tex.acube.v4.s32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %8}];"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "r"(layer.bits), "f"(x.bits), "f"(y.bits), "f"(z.bits)
    : "memory");
  return d;
}

// tex.acube.v4.f32.f32 d, [texture, {layer, x, y, z}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 4> tex_acube_v4_f32_f32(arg::u64 texture, arg::u32 layer, arg::f32 x, arg::f32 y, arg::f32 z) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(tex_acube_v4_f32_f32, sm_75_348112)
  asm volatile(
    "tex.acube.v4.f32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %8}];"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "l"(texture.bits), "r"(layer.bits), "f"(x.bits), "f"(y.bits), "f"(z.bits)
    : "memory");
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Reads the four components of a texture at one place, from the mipmap level `lod`. `texture` is a
// `cudaTextureObject_t`. Its shape, and the type that it returns, must be those named here. In an array, `layer`
// picks the texture. The texture's own settings say how coordinates are scaled, wrapped and filtered. What this
// kernel has written to the same memory, by any path, reads as undefined.

// tex.level.1d.v4.u32.f32 d, [texture, {x}], lod;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tex_level_1d_v4_u32_f32(arg::u64 texture, arg::f32 x, arg::f32 lod) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(tex_level_1d_v4_u32_f32, sm_75_348112)
  asm volatile(
    "tex.level.1d.v4.u32.f32 {%0, %1, %2, %3}, [%4, {%5}], %6;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(lod.bits)
    : "memory");
  return d;
}

// tex.level.1d.v4.s32.f32 d, [texture, {x}], lod;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> tex_level_1d_v4_s32_f32(arg::u64 texture, arg::f32 x, arg::f32 lod) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(tex_level_1d_v4_s32_f32, sm_75_348112)
  asm volatile(
    "tex.level.1d.v4.s32.f32 {%0, %1, %2, %3}, [%4, {%5}], %6;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(lod.bits)
    : "memory");
  return d;
}

// tex.level.1d.v4.f32.f32 d, [texture, {x}], lod;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 4> tex_level_1d_v4_f32_f32(arg::u64 texture, arg::f32 x, arg::f32 lod) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(tex_level_1d_v4_f32_f32, sm_75_348112)
  asm volatile(
    "tex.level.1d.v4.f32.f32 {%0, %1, %2, %3}, [%4, {%5}], %6;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(lod.bits)
    : "memory");
  return d;
}

// tex.level.2d.v4.u32.f32 d, [texture, {x, y}], lod;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tex_level_2d_v4_u32_f32(arg::u64 texture, arg::f32 x, arg::f32 y, arg::f32 lod) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(tex_level_2d_v4_u32_f32, sm_75_348112)
  asm volatile(
    "tex.level.2d.v4.u32.f32 {%0, %1, %2, %3}, [%4, {%5, %6}], %7;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits), "f"(lod.bits)
    : "memory");
  return d;
}

// tex.level.2d.v4.s32.f32 d, [texture, {x, y}], lod;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> tex_level_2d_v4_s32_f32(arg::u64 texture, arg::f32 x, arg::f32 y, arg::f32 lod) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(tex_level_2d_v4_s32_f32, sm_75_348112)
  asm volatile(
    "tex.level.2d.v4.s32.f32 {%0, %1, %2, %3}, [%4, {%5, %6}], %7;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits), "f"(lod.bits)
    : "memory");
  return d;
}

// tex.level.2d.v4.f32.f32 d, [texture, {x, y}], lod;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 4> tex_level_2d_v4_f32_f32(arg::u64 texture, arg::f32 x, arg::f32 y, arg::f32 lod) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(tex_level_2d_v4_f32_f32, sm_75_348112)
  asm volatile(
    "tex.level.2d.v4.f32.f32 {%0, %1, %2, %3}, [%4, {%5, %6}], %7;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits), "f"(lod.bits)
    : "memory");
  return d;
}

// tex.level.3d.v4.u32.f32 d, [texture, {x, y, z, z}], lod;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tex_level_3d_v4_u32_f32(
    arg::u64 texture, arg::f32 x, arg::f32 y, arg::f32 z, arg::f32 lod) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(tex_level_3d_v4_u32_f32, sm_75_348112)
  asm volatile(
    "tex.level.3d.v4.u32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}], %8;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits), "f"(z.bits), "f"(lod.bits)
    : "memory");
  return d;
}

// tex.level.3d.v4.s32.f32 d, [texture, {x, y, z, z}], lod;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> tex_level_3d_v4_s32_f32(
    arg::u64 texture, arg::f32 x, arg::f32 y, arg::f32 z, arg::f32 lod) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(tex_level_3d_v4_s32_f32, sm_75_348112)
  asm volatile(
    "tex.level.3d.v4.s32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}], %8;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits), "f"(z.bits), "f"(lod.bits)
    : "memory");
  return d;
}

// tex.level.3d.v4.f32.f32 d, [texture, {x, y, z, z}], lod;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 4> tex_level_3d_v4_f32_f32(arg::u64 texture, arg::f32 x, arg::f32 y, arg::f32 z, arg::f32 lod) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(tex_level_3d_v4_f32_f32, sm_75_348112)
  asm volatile(
    "tex.level.3d.v4.f32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}], %8;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits), "f"(z.bits), "f"(lod.bits)
    : "memory");
  return d;
}

// tex.level.a1d.v4.u32.f32 d, [texture, {layer, x}], lod;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tex_level_a1d_v4_u32_f32(arg::u64 texture, arg::u32 layer, arg::f32 x, arg::f32 lod) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(tex_level_a1d_v4_u32_f32, sm_75_348112)
  asm volatile(
    "tex.level.a1d.v4.u32.f32 {%0, %1, %2, %3}, [%4, {%5, %6}], %7;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "r"(layer.bits), "f"(x.bits), "f"(lod.bits)
    : "memory");
  return d;
}

// tex.level.a1d.v4.s32.f32 d, [texture, {layer, x}], lod;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> tex_level_a1d_v4_s32_f32(arg::u64 texture, arg::u32 layer, arg::f32 x, arg::f32 lod) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(tex_level_a1d_v4_s32_f32, sm_75_348112)
  asm volatile(
    "tex.level.a1d.v4.s32.f32 {%0, %1, %2, %3}, [%4, {%5, %6}], %7;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "r"(layer.bits), "f"(x.bits), "f"(lod.bits)
    : "memory");
  return d;
}

// tex.level.a1d.v4.f32.f32 d, [texture, {layer, x}], lod;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 4> tex_level_a1d_v4_f32_f32(arg::u64 texture, arg::u32 layer, arg::f32 x, arg::f32 lod) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(tex_level_a1d_v4_f32_f32, sm_75_348112)
  asm volatile(
    "tex.level.a1d.v4.f32.f32 {%0, %1, %2, %3}, [%4, {%5, %6}], %7;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "l"(texture.bits), "r"(layer.bits), "f"(x.bits), "f"(lod.bits)
    : "memory");
  return d;
}

// tex.level.a2d.v4.u32.f32 d, [texture, {layer, x, y, y}], lod;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tex_level_a2d_v4_u32_f32(
    arg::u64 texture, arg::u32 layer, arg::f32 x, arg::f32 y, arg::f32 lod) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(tex_level_a2d_v4_u32_f32, sm_75_348112)
  asm volatile(
    "tex.level.a2d.v4.u32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}], %8;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "r"(layer.bits), "f"(x.bits), "f"(y.bits), "f"(lod.bits)
    : "memory");
  return d;
}

// tex.level.a2d.v4.s32.f32 d, [texture, {layer, x, y, y}], lod;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> tex_level_a2d_v4_s32_f32(
    arg::u64 texture, arg::u32 layer, arg::f32 x, arg::f32 y, arg::f32 lod) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(tex_level_a2d_v4_s32_f32, sm_75_348112)
  asm volatile(
    "tex.level.a2d.v4.s32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}], %8;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "r"(layer.bits), "f"(x.bits), "f"(y.bits), "f"(lod.bits)
    : "memory");
  return d;
}

// tex.level.a2d.v4.f32.f32 d, [texture, {layer, x, y, y}], lod;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 4> tex_level_a2d_v4_f32_f32(
    arg::u64 texture, arg::u32 layer, arg::f32 x, arg::f32 y, arg::f32 lod) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(tex_level_a2d_v4_f32_f32, sm_75_348112)
  asm volatile(
    "tex.level.a2d.v4.f32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}], %8;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "l"(texture.bits), "r"(layer.bits), "f"(x.bits), "f"(y.bits), "f"(lod.bits)
    : "memory");
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Reads the four components of a texture at one place, from the mipmap level `lod`. `texture` is a
// `cudaTextureObject_t`. Its shape, and the type that it returns, must be those named here. In an array, `layer`
// picks the texture. `x`, `y` and `z` are a direction from the centre of the cube. The texture's own settings say
// how coordinates are scaled, wrapped and filtered. What this kernel has written to the same memory, by any path,
// reads as undefined.

// tex.level.cube.v4.u32.f32 d, [texture, {x, y, z, z}], lod;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tex_level_cube_v4_u32_f32(
    arg::u64 texture, arg::f32 x, arg::f32 y, arg::f32 z, arg::f32 lod) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(tex_level_cube_v4_u32_f32, sm_75_348112)
  asm volatile(
    "tex.level.cube.v4.u32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}], %8;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits), "f"(z.bits), "f"(lod.bits)
    : "memory");
  return d;
}

// tex.level.cube.v4.s32.f32 d, [texture, {x, y, z, z}], lod;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> tex_level_cube_v4_s32_f32(
    arg::u64 texture, arg::f32 x, arg::f32 y, arg::f32 z, arg::f32 lod) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(tex_level_cube_v4_s32_f32, sm_75_348112)
  asm volatile(
    "tex.level.cube.v4.s32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}], %8;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits), "f"(z.bits), "f"(lod.bits)
    : "memory");
  return d;
}

// tex.level.cube.v4.f32.f32 d, [texture, {x, y, z, z}], lod;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 4> tex_level_cube_v4_f32_f32(
    arg::u64 texture, arg::f32 x, arg::f32 y, arg::f32 z, arg::f32 lod) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(tex_level_cube_v4_f32_f32, sm_75_348112)
  asm volatile(
    "tex.level.cube.v4.f32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}], %8;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits), "f"(z.bits), "f"(lod.bits)
    : "memory");
  return d;
}

// tex.level.acube.v4.u32.f32 d, [texture, {layer, x, y, z}], lod;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tex_level_acube_v4_u32_f32(
    arg::u64 texture, arg::u32 layer, arg::f32 x, arg::f32 y, arg::f32 z, arg::f32 lod) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(tex_level_acube_v4_u32_f32, sm_75_348112)
  asm volatile(
    "tex.level.acube.v4.u32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %8}], %9;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "r"(layer.bits), "f"(x.bits), "f"(y.bits), "f"(z.bits), "f"(lod.bits)
    : "memory");
  return d;
}

// tex.level.acube.v4.s32.f32 d, [texture, {layer, x, y, z}], lod;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> tex_level_acube_v4_s32_f32(
    arg::u64 texture, arg::u32 layer, arg::f32 x, arg::f32 y, arg::f32 z, arg::f32 lod) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(tex_level_acube_v4_s32_f32, sm_75_348112)
  asm volatile(
    "tex.level.acube.v4.s32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %8}], %9;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "r"(layer.bits), "f"(x.bits), "f"(y.bits), "f"(z.bits), "f"(lod.bits)
    : "memory");
  return d;
}

// tex.level.acube.v4.f32.f32 d, [texture, {layer, x, y, z}], lod;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 4> tex_level_acube_v4_f32_f32(
    arg::u64 texture, arg::u32 layer, arg::f32 x, arg::f32 y, arg::f32 z, arg::f32 lod) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(tex_level_acube_v4_f32_f32, sm_75_348112)
  asm volatile(
    "tex.level.acube.v4.f32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %8}], %9;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "l"(texture.bits), "r"(layer.bits), "f"(x.bits), "f"(y.bits), "f"(z.bits), "f"(lod.bits)
    : "memory");
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Reads the four components of a texture at one place, from the mipmap level that the gradients `dpdx` and `dpdy`
// imply. `texture` is a `cudaTextureObject_t`. Its shape, and the type that it returns, must be those named here.
// In an array, `layer` picks the texture. The texture's own settings say how coordinates are scaled, wrapped and
// filtered. What this kernel has written to the same memory, by any path, reads as undefined.

// tex.grad.1d.v4.u32.f32 d, [texture, {x}], dpdx, dpdy;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tex_grad_1d_v4_u32_f32(
    arg::u64 texture, arg::f32 x, arg::list<arg::f32, 1> dpdx, arg::list<arg::f32, 1> dpdy) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(tex_grad_1d_v4_u32_f32, sm_75_348112)
  asm volatile(
    "tex.grad.1d.v4.u32.f32 {%0, %1, %2, %3}, [%4, {%5}], {%6}, {%7};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(dpdx.bits[0]), "f"(dpdy.bits[0])
    : "memory");
  return d;
}

// tex.grad.1d.v4.s32.f32 d, [texture, {x}], dpdx, dpdy;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> tex_grad_1d_v4_s32_f32(
    arg::u64 texture, arg::f32 x, arg::list<arg::f32, 1> dpdx, arg::list<arg::f32, 1> dpdy) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(tex_grad_1d_v4_s32_f32, sm_75_348112)
  asm volatile(
    "tex.grad.1d.v4.s32.f32 {%0, %1, %2, %3}, [%4, {%5}], {%6}, {%7};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(dpdx.bits[0]), "f"(dpdy.bits[0])
    : "memory");
  return d;
}

// tex.grad.1d.v4.f32.f32 d, [texture, {x}], dpdx, dpdy;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 4> tex_grad_1d_v4_f32_f32(
    arg::u64 texture, arg::f32 x, arg::list<arg::f32, 1> dpdx, arg::list<arg::f32, 1> dpdy) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(tex_grad_1d_v4_f32_f32, sm_75_348112)
  asm volatile(
    "tex.grad.1d.v4.f32.f32 {%0, %1, %2, %3}, [%4, {%5}], {%6}, {%7};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(dpdx.bits[0]), "f"(dpdy.bits[0])
    : "memory");
  return d;
}

// tex.grad.2d.v4.u32.f32 d, [texture, {x, y}], dpdx, dpdy;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tex_grad_2d_v4_u32_f32(
    arg::u64 texture, arg::f32 x, arg::f32 y, arg::list<arg::f32, 2> dpdx, arg::list<arg::f32, 2> dpdy) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(tex_grad_2d_v4_u32_f32, sm_75_348112)
  asm volatile(
    "tex.grad.2d.v4.u32.f32 {%0, %1, %2, %3}, [%4, {%5, %6}], {%7, %8}, {%9, %10};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits), "f"(dpdx.bits[0]), "f"(dpdx.bits[1]), "f"(dpdy.bits[0]),
      "f"(dpdy.bits[1])
    : "memory");
  return d;
}

// tex.grad.2d.v4.s32.f32 d, [texture, {x, y}], dpdx, dpdy;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> tex_grad_2d_v4_s32_f32(
    arg::u64 texture, arg::f32 x, arg::f32 y, arg::list<arg::f32, 2> dpdx, arg::list<arg::f32, 2> dpdy) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(tex_grad_2d_v4_s32_f32, sm_75_348112)
  asm volatile(
    "tex.grad.2d.v4.s32.f32 {%0, %1, %2, %3}, [%4, {%5, %6}], {%7, %8}, {%9, %10};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits), "f"(dpdx.bits[0]), "f"(dpdx.bits[1]), "f"(dpdy.bits[0]),
      "f"(dpdy.bits[1])
    : "memory");
  return d;
}

// tex.grad.2d.v4.f32.f32 d, [texture, {x, y}], dpdx, dpdy;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 4> tex_grad_2d_v4_f32_f32(
    arg::u64 texture, arg::f32 x, arg::f32 y, arg::list<arg::f32, 2> dpdx, arg::list<arg::f32, 2> dpdy) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(tex_grad_2d_v4_f32_f32, sm_75_348112)
  asm volatile(
    "tex.grad.2d.v4.f32.f32 {%0, %1, %2, %3}, [%4, {%5, %6}], {%7, %8}, {%9, %10};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits), "f"(dpdx.bits[0]), "f"(dpdx.bits[1]), "f"(dpdy.bits[0]),
      "f"(dpdy.bits[1])
    : "memory");
  return d;
}

// tex.grad.3d.v4.u32.f32 d, [texture, {x, y, z, z}], dpdx, dpdy;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tex_grad_3d_v4_u32_f32(
    arg::u64 texture, arg::f32 x, arg::f32 y, arg::f32 z, arg::list<arg::f32, 4> dpdx, arg::list<arg::f32, 4> dpdy) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(tex_grad_3d_v4_u32_f32, sm_75_348112)
  asm volatile(
    "tex.grad.3d.v4.u32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}], {%8, %9, %10, %11}, {%12, %13, %14, %15};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits), "f"(z.bits), "f"(dpdx.bits[0]), "f"(dpdx.bits[1]),
      "f"(dpdx.bits[2]), "f"(dpdx.bits[3]), "f"(dpdy.bits[0]), "f"(dpdy.bits[1]), "f"(dpdy.bits[2]),
      "f"(dpdy.bits[3])
    : "memory");
  return d;
}

// tex.grad.3d.v4.s32.f32 d, [texture, {x, y, z, z}], dpdx, dpdy;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> tex_grad_3d_v4_s32_f32(
    arg::u64 texture, arg::f32 x, arg::f32 y, arg::f32 z, arg::list<arg::f32, 4> dpdx, arg::list<arg::f32, 4> dpdy) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(tex_grad_3d_v4_s32_f32, sm_75_348112)
  asm volatile(
    "tex.grad.3d.v4.s32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}], {%8, %9, %10, %11}, {%12, %13, %14, %15};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits), "f"(z.bits), "f"(dpdx.bits[0]), "f"(dpdx.bits[1]),
      "f"(dpdx.bits[2]), "f"(dpdx.bits[3]), "f"(dpdy.bits[0]), "f"(dpdy.bits[1]), "f"(dpdy.bits[2]),
      "f"(dpdy.bits[3])
    : "memory");
  return d;
}

// tex.grad.3d.v4.f32.f32 d, [texture, {x, y, z, z}], dpdx, dpdy;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 4> tex_grad_3d_v4_f32_f32(
    arg::u64 texture, arg::f32 x, arg::f32 y, arg::f32 z, arg::list<arg::f32, 4> dpdx, arg::list<arg::f32, 4> dpdy) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(tex_grad_3d_v4_f32_f32, sm_75_348112)
  asm volatile(
    "tex.grad.3d.v4.f32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}], {%8, %9, %10, %11}, {%12, %13, %14, %15};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits), "f"(z.bits), "f"(dpdx.bits[0]), "f"(dpdx.bits[1]),
      "f"(dpdx.bits[2]), "f"(dpdx.bits[3]), "f"(dpdy.bits[0]), "f"(dpdy.bits[1]), "f"(dpdy.bits[2]),
      "f"(dpdy.bits[3])
    : "memory");
  return d;
}

// tex.grad.a1d.v4.u32.f32 d, [texture, {layer, x}], dpdx, dpdy;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tex_grad_a1d_v4_u32_f32(
    arg::u64 texture, arg::u32 layer, arg::f32 x, arg::list<arg::f32, 1> dpdx, arg::list<arg::f32, 1> dpdy) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(tex_grad_a1d_v4_u32_f32, sm_75_348112)
  asm volatile(
    "tex.grad.a1d.v4.u32.f32 {%0, %1, %2, %3}, [%4, {%5, %6}], {%7}, {%8};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "r"(layer.bits), "f"(x.bits), "f"(dpdx.bits[0]), "f"(dpdy.bits[0])
    : "memory");
  return d;
}

// tex.grad.a1d.v4.s32.f32 d, [texture, {layer, x}], dpdx, dpdy;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> tex_grad_a1d_v4_s32_f32(
    arg::u64 texture, arg::u32 layer, arg::f32 x, arg::list<arg::f32, 1> dpdx, arg::list<arg::f32, 1> dpdy) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(tex_grad_a1d_v4_s32_f32, sm_75_348112)
  asm volatile(
    "tex.grad.a1d.v4.s32.f32 {%0, %1, %2, %3}, [%4, {%5, %6}], {%7}, {%8};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "r"(layer.bits), "f"(x.bits), "f"(dpdx.bits[0]), "f"(dpdy.bits[0])
    : "memory");
  return d;
}

// tex.grad.a1d.v4.f32.f32 d, [texture, {layer, x}], dpdx, dpdy;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 4> tex_grad_a1d_v4_f32_f32(
    arg::u64 texture, arg::u32 layer, arg::f32 x, arg::list<arg::f32, 1> dpdx, arg::list<arg::f32, 1> dpdy) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(tex_grad_a1d_v4_f32_f32, sm_75_348112)
  asm volatile(
    "tex.grad.a1d.v4.f32.f32 {%0, %1, %2, %3}, [%4, {%5, %6}], {%7}, {%8};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "l"(texture.bits), "r"(layer.bits), "f"(x.bits), "f"(dpdx.bits[0]), "f"(dpdy.bits[0])
    : "memory");
  return d;
}

// tex.grad.a2d.v4.u32.f32 d, [texture, {layer, x, y, y}], dpdx, dpdy;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tex_grad_a2d_v4_u32_f32(
    arg::u64 texture, arg::u32 layer, arg::f32 x, arg::f32 y, arg::list<arg::f32, 2> dpdx,
    arg::list<arg::f32, 2> dpdy) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(tex_grad_a2d_v4_u32_f32, sm_75_348112)
  asm volatile(
    "tex.grad.a2d.v4.u32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}], {%8, %9}, {%10, %11};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "r"(layer.bits), "f"(x.bits), "f"(y.bits), "f"(dpdx.bits[0]), "f"(dpdx.bits[1]),
      "f"(dpdy.bits[0]), "f"(dpdy.bits[1])
    : "memory");
  return d;
}

// tex.grad.a2d.v4.s32.f32 d, [texture, {layer, x, y, y}], dpdx, dpdy;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> tex_grad_a2d_v4_s32_f32(
    arg::u64 texture, arg::u32 layer, arg::f32 x, arg::f32 y, arg::list<arg::f32, 2> dpdx,
    arg::list<arg::f32, 2> dpdy) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(tex_grad_a2d_v4_s32_f32, sm_75_348112)
  asm volatile(
    "tex.grad.a2d.v4.s32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}], {%8, %9}, {%10, %11};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "r"(layer.bits), "f"(x.bits), "f"(y.bits), "f"(dpdx.bits[0]), "f"(dpdx.bits[1]),
      "f"(dpdy.bits[0]), "f"(dpdy.bits[1])
    : "memory");
  return d;
}

// tex.grad.a2d.v4.f32.f32 d, [texture, {layer, x, y, y}], dpdx, dpdy;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 4> tex_grad_a2d_v4_f32_f32(
    arg::u64 texture, arg::u32 layer, arg::f32 x, arg::f32 y, arg::list<arg::f32, 2> dpdx,
    arg::list<arg::f32, 2> dpdy) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(tex_grad_a2d_v4_f32_f32, sm_75_348112)
  asm volatile(
    "tex.grad.a2d.v4.f32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}], {%8, %9}, {%10, %11};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "l"(texture.bits), "r"(layer.bits), "f"(x.bits), "f"(y.bits), "f"(dpdx.bits[0]), "f"(dpdx.bits[1]),
      "f"(dpdy.bits[0]), "f"(dpdy.bits[1])
    : "memory");
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Reads the four components of a texture at one place, from the mipmap level that the gradients `dpdx` and `dpdy`
// imply. `texture` is a `cudaTextureObject_t`. Its shape, and the type that it returns, must be those named here.
// In an array, `layer` picks the texture. `x`, `y` and `z` are a direction from the centre of the cube. The
// texture's own settings say how coordinates are scaled, wrapped and filtered. What this kernel has written to the
// same memory, by any path, reads as undefined.

// tex.grad.cube.v4.u32.f32 d, [texture, {x, y, z, z}], dpdx, dpdy;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tex_grad_cube_v4_u32_f32(
    arg::u64 texture, arg::f32 x, arg::f32 y, arg::f32 z, arg::list<arg::f32, 4> dpdx, arg::list<arg::f32, 4> dpdy) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(tex_grad_cube_v4_u32_f32, sm_75_348112)
  asm volatile(
    "tex.grad.cube.v4.u32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}], {%8, %9, %10, %11}, {%12, %13, %14, %15};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits), "f"(z.bits), "f"(dpdx.bits[0]), "f"(dpdx.bits[1]),
      "f"(dpdx.bits[2]), "f"(dpdx.bits[3]), "f"(dpdy.bits[0]), "f"(dpdy.bits[1]), "f"(dpdy.bits[2]),
      "f"(dpdy.bits[3])
    : "memory");
  return d;
}

// tex.grad.cube.v4.s32.f32 d, [texture, {x, y, z, z}], dpdx, dpdy;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> tex_grad_cube_v4_s32_f32(
    arg::u64 texture, arg::f32 x, arg::f32 y, arg::f32 z, arg::list<arg::f32, 4> dpdx, arg::list<arg::f32, 4> dpdy) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(tex_grad_cube_v4_s32_f32, sm_75_348112)
  asm volatile(
    "tex.grad.cube.v4.s32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}], {%8, %9, %10, %11}, {%12, %13, %14, %15};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits), "f"(z.bits), "f"(dpdx.bits[0]), "f"(dpdx.bits[1]),
      "f"(dpdx.bits[2]), "f"(dpdx.bits[3]), "f"(dpdy.bits[0]), "f"(dpdy.bits[1]), "f"(dpdy.bits[2]),
      "f"(dpdy.bits[3])
    : "memory");
  return d;
}

// tex.grad.cube.v4.f32.f32 d, [texture, {x, y, z, z}], dpdx, dpdy;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 4> tex_grad_cube_v4_f32_f32(
    arg::u64 texture, arg::f32 x, arg::f32 y, arg::f32 z, arg::list<arg::f32, 4> dpdx, arg::list<arg::f32, 4> dpdy) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(tex_grad_cube_v4_f32_f32, sm_75_348112)
  asm volatile(
    "tex.grad.cube.v4.f32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}], {%8, %9, %10, %11}, {%12, %13, %14, %15};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits), "f"(z.bits), "f"(dpdx.bits[0]), "f"(dpdx.bits[1]),
      "f"(dpdx.bits[2]), "f"(dpdx.bits[3]), "f"(dpdy.bits[0]), "f"(dpdy.bits[1]), "f"(dpdy.bits[2]),
      "f"(dpdy.bits[3])
    : "memory");
  return d;
}

// tex.grad.acube.v4.u32.f32 d, [texture, {layer, x, y, z}], dpdx, dpdy;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tex_grad_acube_v4_u32_f32(
    arg::u64 texture, arg::u32 layer, arg::f32 x, arg::f32 y, arg::f32 z, arg::list<arg::f32, 4> dpdx,
    arg::list<arg::f32, 4> dpdy) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(tex_grad_acube_v4_u32_f32, sm_75_348112)
  asm volatile(
    "tex.grad.acube.v4.u32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %8}], {%9, %10, %11, %12}, {%13, %14, %15, %16};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "r"(layer.bits), "f"(x.bits), "f"(y.bits), "f"(z.bits), "f"(dpdx.bits[0]),
      "f"(dpdx.bits[1]), "f"(dpdx.bits[2]), "f"(dpdx.bits[3]), "f"(dpdy.bits[0]), "f"(dpdy.bits[1]),
      "f"(dpdy.bits[2]), "f"(dpdy.bits[3])
    : "memory");
  return d;
}

// tex.grad.acube.v4.s32.f32 d, [texture, {layer, x, y, z}], dpdx, dpdy;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> tex_grad_acube_v4_s32_f32(
    arg::u64 texture, arg::u32 layer, arg::f32 x, arg::f32 y, arg::f32 z, arg::list<arg::f32, 4> dpdx,
    arg::list<arg::f32, 4> dpdy) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(tex_grad_acube_v4_s32_f32, sm_75_348112)
  asm volatile(
    "tex.grad.acube.v4.s32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %8}], {%9, %10, %11, %12}, {%13, %14, %15, %16};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "r"(layer.bits), "f"(x.bits), "f"(y.bits), "f"(z.bits), "f"(dpdx.bits[0]),
      "f"(dpdx.bits[1]), "f"(dpdx.bits[2]), "f"(dpdx.bits[3]), "f"(dpdy.bits[0]), "f"(dpdy.bits[1]),
      "f"(dpdy.bits[2]), "f"(dpdy.bits[3])
    : "memory");
  return d;
}

// tex.grad.acube.v4.f32.f32 d, [texture, {layer, x, y, z}], dpdx, dpdy;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 4> tex_grad_acube_v4_f32_f32(
    arg::u64 texture, arg::u32 layer, arg::f32 x, arg::f32 y, arg::f32 z, arg::list<arg::f32, 4> dpdx,
    arg::list<arg::f32, 4> dpdy) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(tex_grad_acube_v4_f32_f32, sm_75_348112)
  asm volatile(
    "tex.grad.acube.v4.f32.f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %8}], {%9, %10, %11, %12}, {%13, %14, %15, %16};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "l"(texture.bits), "r"(layer.bits), "f"(x.bits), "f"(y.bits), "f"(z.bits), "f"(dpdx.bits[0]),
      "f"(dpdx.bits[1]), "f"(dpdx.bits[2]), "f"(dpdx.bits[3]), "f"(dpdy.bits[0]), "f"(dpdy.bits[1]),
      "f"(dpdy.bits[2]), "f"(dpdy.bits[3])
    : "memory");
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Reads the four components of a texture at one place, from level 0. `texture` is a `cudaTextureObject_t`. Its
// shape, and the type that it returns, must be those named here. In an array, `layer` picks the texture. The
// texture's own settings say how coordinates are scaled, wrapped and filtered. Where a sparse texture has no
// memory, `resident` is false and `d` is zeros. What this kernel has written to the same memory, by any path, reads
// as undefined.

// tex.2d.v4.f32.f32 d|resident, [texture, {x, y}];  [sm_75 and later, PTX 7.1]
template <class Late = void>
PTXLIB_FN results<vec<float, 4>, bool> tex_2d_v4_f32_f32_resident(arg::u64 texture, arg::f32 x, arg::f32 y) {
  vec<float, 4> d{};
  uint32_t resident{};
  PTXLIB_REQUIRE(tex_2d_v4_f32_f32_resident, sm_75_492a3a)
  asm volatile(
    "{\n"
    ".reg .pred _resident;\n"
    "tex.2d.v4.f32.f32 {%0, %1, %2, %3}|_resident, [%5, {%6, %7}];\n"
    "selp.u32 %4, 1, 0, _resident;\n"
    "}"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=r"(resident)
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits)
    : "memory");
  return {d, resident != 0};
}

// tex.3d.v4.f32.f32 d|resident, [texture, {x, y, z, z}];  [sm_75 and later, PTX 7.1]
template <class Late = void>
PTXLIB_FN results<vec<float, 4>, bool> tex_3d_v4_f32_f32_resident(
    arg::u64 texture, arg::f32 x, arg::f32 y, arg::f32 z) {
  vec<float, 4> d{};
  uint32_t resident{};
  PTXLIB_REQUIRE(tex_3d_v4_f32_f32_resident, sm_75_492a3a)
  asm volatile(
    "{\n"
    ".reg .pred _resident;\n"
    "tex.3d.v4.f32.f32 {%0, %1, %2, %3}|_resident, [%5, {%6, %7, %8, %8}];\n"
    "selp.u32 %4, 1, 0, _resident;\n"
    "}"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=r"(resident)
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits), "f"(z.bits)
    : "memory");
  return {d, resident != 0};
}

// tex.a2d.v4.f32.f32 d|resident, [texture, {layer, x, y, y}];  [sm_75 and later, PTX 7.1]
template <class Late = void>
PTXLIB_FN results<vec<float, 4>, bool> tex_a2d_v4_f32_f32_resident(
    arg::u64 texture, arg::u32 layer, arg::f32 x, arg::f32 y) {
  vec<float, 4> d{};
  uint32_t resident{};
  PTXLIB_REQUIRE(tex_a2d_v4_f32_f32_resident, sm_75_492a3a)
  asm volatile(
    "{\n"
    ".reg .pred _resident;\n"
    "tex.a2d.v4.f32.f32 {%0, %1, %2, %3}|_resident, [%5, {%6, %7, %8, %8}];\n"
    "selp.u32 %4, 1, 0, _resident;\n"
    "}"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=r"(resident)
    : "l"(texture.bits), "r"(layer.bits), "f"(x.bits), "f"(y.bits)
    : "memory");
  return {d, resident != 0};
}

// ----------------------------------------------------------------------------------------------------
// Gathers one component of the four texels that bilinear filtering would blend. They come counter-clockwise from
// the lower left. `texture` is a `cudaTextureObject_t`. In an array, `layer` picks the texture. What this kernel
// has written to the same memory, by any path, reads as undefined.

// tld4.r.2d.v4.u32.f32 d, [texture, {x, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tld4_r_2d_v4_u32_f32(arg::u64 texture, arg::f32 x, arg::f32 y) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(tld4_r_2d_v4_u32_f32, sm_75_348112)
  asm volatile(
    "tld4.r.2d.v4.u32.f32 {%0, %1, %2, %3}, [%4, {%5, %6}];"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits)
    : "memory");
  return d;
}

// tld4.r.2d.v4.s32.f32 d, [texture, {x, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> tld4_r_2d_v4_s32_f32(arg::u64 texture, arg::f32 x, arg::f32 y) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(tld4_r_2d_v4_s32_f32, sm_75_348112)
  asm volatile(
    "tld4.r.2d.v4.s32.f32 {%0, %1, %2, %3}, [%4, {%5, %6}];"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits)
    : "memory");
  return d;
}

// tld4.r.2d.v4.f32.f32 d, [texture, {x, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 4> tld4_r_2d_v4_f32_f32(arg::u64 texture, arg::f32 x, arg::f32 y) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(tld4_r_2d_v4_f32_f32, sm_75_348112)
  asm volatile(
    "tld4.r.2d.v4.f32.f32 {%0, %1, %2, %3}, [%4, {%5, %6}];"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits)
    : "memory");
  return d;
}

// tld4.g.2d.v4.u32.f32 d, [texture, {x, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tld4_g_2d_v4_u32_f32(arg::u64 texture, arg::f32 x, arg::f32 y) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(tld4_g_2d_v4_u32_f32, sm_75_348112)
  asm volatile(
    "tld4.g.2d.v4.u32.f32 {%0, %1, %2, %3}, [%4, {%5, %6}];"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits)
    : "memory");
  return d;
}

// tld4.g.2d.v4.s32.f32 d, [texture, {x, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> tld4_g_2d_v4_s32_f32(arg::u64 texture, arg::f32 x, arg::f32 y) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(tld4_g_2d_v4_s32_f32, sm_75_348112)
  asm volatile(
    "tld4.g.2d.v4.s32.f32 {%0, %1, %2, %3}, [%4, {%5, %6}];"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits)
    : "memory");
  return d;
}

// tld4.g.2d.v4.f32.f32 d, [texture, {x, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 4> tld4_g_2d_v4_f32_f32(arg::u64 texture, arg::f32 x, arg::f32 y) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(tld4_g_2d_v4_f32_f32, sm_75_348112)
  asm volatile(
    "tld4.g.2d.v4.f32.f32 {%0, %1, %2, %3}, [%4, {%5, %6}];"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits)
    : "memory");
  return d;
}

// tld4.b.2d.v4.u32.f32 d, [texture, {x, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tld4_b_2d_v4_u32_f32(arg::u64 texture, arg::f32 x, arg::f32 y) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(tld4_b_2d_v4_u32_f32, sm_75_348112)
  asm volatile(
    "tld4.b.2d.v4.u32.f32 {%0, %1, %2, %3}, [%4, {%5, %6}];"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits)
    : "memory");
  return d;
}

// tld4.b.2d.v4.s32.f32 d, [texture, {x, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> tld4_b_2d_v4_s32_f32(arg::u64 texture, arg::f32 x, arg::f32 y) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(tld4_b_2d_v4_s32_f32, sm_75_348112)
  asm volatile(
    "tld4.b.2d.v4.s32.f32 {%0, %1, %2, %3}, [%4, {%5, %6}];"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits)
    : "memory");
  return d;
}

// tld4.b.2d.v4.f32.f32 d, [texture, {x, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 4> tld4_b_2d_v4_f32_f32(arg::u64 texture, arg::f32 x, arg::f32 y) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(tld4_b_2d_v4_f32_f32, sm_75_348112)
  asm volatile(
    "tld4.b.2d.v4.f32.f32 {%0, %1, %2, %3}, [%4, {%5, %6}];"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits)
    : "memory");
  return d;
}

// tld4.a.2d.v4.u32.f32 d, [texture, {x, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tld4_a_2d_v4_u32_f32(arg::u64 texture, arg::f32 x, arg::f32 y) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(tld4_a_2d_v4_u32_f32, sm_75_348112)
  asm volatile(
    "tld4.a.2d.v4.u32.f32 {%0, %1, %2, %3}, [%4, {%5, %6}];"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits)
    : "memory");
  return d;
}

// tld4.a.2d.v4.s32.f32 d, [texture, {x, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> tld4_a_2d_v4_s32_f32(arg::u64 texture, arg::f32 x, arg::f32 y) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(tld4_a_2d_v4_s32_f32, sm_75_348112)
  asm volatile(
    "tld4.a.2d.v4.s32.f32 {%0, %1, %2, %3}, [%4, {%5, %6}];"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits)
    : "memory");
  return d;
}

// tld4.a.2d.v4.f32.f32 d, [texture, {x, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 4> tld4_a_2d_v4_f32_f32(arg::u64 texture, arg::f32 x, arg::f32 y) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(tld4_a_2d_v4_f32_f32, sm_75_348112)
  asm volatile(
    "tld4.a.2d.v4.f32.f32 {%0, %1, %2, %3}, [%4, {%5, %6}];"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "l"(texture.bits), "f"(x.bits), "f"(y.bits)
    : "memory");
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Returns one size of a texture in texels; with `level`, that of the mipmap level `lod`. `texture` is a
// `cudaTextureObject_t`.

// txq.width.b32 d, [texture];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t txq_width_b32(arg::u64 texture) {
  uint32_t d{};
  PTXLIB_REQUIRE(txq_width_b32, sm_75_348112)
  asm volatile("txq.width.b32 %0, [%1];" : "=r"(d) : "l"(texture.bits) : "memory");
  return d;
}

// txq.height.b32 d, [texture];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t txq_height_b32(arg::u64 texture) {
  uint32_t d{};
  PTXLIB_REQUIRE(txq_height_b32, sm_75_348112)
  asm volatile("txq.height.b32 %0, [%1];" : "=r"(d) : "l"(texture.bits) : "memory");
  return d;
}

// txq.depth.b32 d, [texture];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t txq_depth_b32(arg::u64 texture) {
  uint32_t d{};
  PTXLIB_REQUIRE(txq_depth_b32, sm_75_348112)
  asm volatile("txq.depth.b32 %0, [%1];" : "=r"(d) : "l"(texture.bits) : "memory");
  return d;
}

// txq.level.width.b32 d, [texture], lod;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t txq_level_width_b32(arg::u64 texture, arg::s32 lod) {
  uint32_t d{};
  PTXLIB_REQUIRE(txq_level_width_b32, sm_75_348112)
  asm volatile("txq.level.width.b32 %0, [%1], %2;" : "=r"(d) : "l"(texture.bits), "r"(lod.bits) : "memory");
  return d;
}

// txq.level.height.b32 d, [texture], lod;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t txq_level_height_b32(arg::u64 texture, arg::s32 lod) {
  uint32_t d{};
  PTXLIB_REQUIRE(txq_level_height_b32, sm_75_348112)
  asm volatile("txq.level.height.b32 %0, [%1], %2;" : "=r"(d) : "l"(texture.bits), "r"(lod.bits) : "memory");
  return d;
}

// txq.level.depth.b32 d, [texture], lod;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t txq_level_depth_b32(arg::u64 texture, arg::s32 lod) {
  uint32_t d{};
  PTXLIB_REQUIRE(txq_level_depth_b32, sm_75_348112)
  asm volatile("txq.level.depth.b32 %0, [%1], %2;" : "=r"(d) : "l"(texture.bits), "r"(lod.bits) : "memory");
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(istypep_texref, sm_75_348112)
PTXLIB_HAS(istypep_samplerref, sm_75_348112)
PTXLIB_HAS(istypep_surfref, sm_75_348112)
PTXLIB_HAS(tex_1d_v4_u32_s32, sm_75_348112)
PTXLIB_HAS(tex_1d_v4_s32_s32, sm_75_348112)
PTXLIB_HAS(tex_1d_v4_f32_s32, sm_75_348112)
PTXLIB_HAS(tex_1d_v4_u32_f32, sm_75_348112)
PTXLIB_HAS(tex_1d_v4_s32_f32, sm_75_348112)
PTXLIB_HAS(tex_1d_v4_f32_f32, sm_75_348112)
PTXLIB_HAS(tex_2d_v4_u32_f32, sm_75_348112)
PTXLIB_HAS(tex_2d_v4_s32_f32, sm_75_348112)
PTXLIB_HAS(tex_2d_v4_f32_f32, sm_75_348112)
PTXLIB_HAS(tex_3d_v4_u32_f32, sm_75_348112)
PTXLIB_HAS(tex_3d_v4_s32_f32, sm_75_348112)
PTXLIB_HAS(tex_3d_v4_f32_f32, sm_75_348112)
PTXLIB_HAS(tex_a1d_v4_u32_f32, sm_75_348112)
PTXLIB_HAS(tex_a1d_v4_s32_f32, sm_75_348112)
PTXLIB_HAS(tex_a1d_v4_f32_f32, sm_75_348112)
PTXLIB_HAS(tex_a2d_v4_u32_f32, sm_75_348112)
PTXLIB_HAS(tex_a2d_v4_s32_f32, sm_75_348112)
PTXLIB_HAS(tex_a2d_v4_f32_f32, sm_75_348112)
PTXLIB_HAS(tex_cube_v4_u32_f32, sm_75_348112)
PTXLIB_HAS(tex_cube_v4_s32_f32, sm_75_348112)
PTXLIB_HAS(tex_cube_v4_f32_f32, sm_75_348112)
PTXLIB_HAS(tex_acube_v4_u32_f32, sm_75_348112)
PTXLIB_HAS(tex_acube_v4_s32_f32, sm_75_348112)
PTXLIB_HAS(tex_acube_v4_f32_f32, sm_75_348112)
PTXLIB_HAS(tex_level_1d_v4_u32_f32, sm_75_348112)
PTXLIB_HAS(tex_level_1d_v4_s32_f32, sm_75_348112)
PTXLIB_HAS(tex_level_1d_v4_f32_f32, sm_75_348112)
PTXLIB_HAS(tex_level_2d_v4_u32_f32, sm_75_348112)
PTXLIB_HAS(tex_level_2d_v4_s32_f32, sm_75_348112)
PTXLIB_HAS(tex_level_2d_v4_f32_f32, sm_75_348112)
PTXLIB_HAS(tex_level_3d_v4_u32_f32, sm_75_348112)
PTXLIB_HAS(tex_level_3d_v4_s32_f32, sm_75_348112)
PTXLIB_HAS(tex_level_3d_v4_f32_f32, sm_75_348112)
PTXLIB_HAS(tex_level_a1d_v4_u32_f32, sm_75_348112)
PTXLIB_HAS(tex_level_a1d_v4_s32_f32, sm_75_348112)
PTXLIB_HAS(tex_level_a1d_v4_f32_f32, sm_75_348112)
PTXLIB_HAS(tex_level_a2d_v4_u32_f32, sm_75_348112)
PTXLIB_HAS(tex_level_a2d_v4_s32_f32, sm_75_348112)
PTXLIB_HAS(tex_level_a2d_v4_f32_f32, sm_75_348112)
PTXLIB_HAS(tex_level_cube_v4_u32_f32, sm_75_348112)
PTXLIB_HAS(tex_level_cube_v4_s32_f32, sm_75_348112)
PTXLIB_HAS(tex_level_cube_v4_f32_f32, sm_75_348112)
PTXLIB_HAS(tex_level_acube_v4_u32_f32, sm_75_348112)
PTXLIB_HAS(tex_level_acube_v4_s32_f32, sm_75_348112)
PTXLIB_HAS(tex_level_acube_v4_f32_f32, sm_75_348112)
PTXLIB_HAS(tex_grad_1d_v4_u32_f32, sm_75_348112)
PTXLIB_HAS(tex_grad_1d_v4_s32_f32, sm_75_348112)
PTXLIB_HAS(tex_grad_1d_v4_f32_f32, sm_75_348112)
PTXLIB_HAS(tex_grad_2d_v4_u32_f32, sm_75_348112)
PTXLIB_HAS(tex_grad_2d_v4_s32_f32, sm_75_348112)
PTXLIB_HAS(tex_grad_2d_v4_f32_f32, sm_75_348112)
PTXLIB_HAS(tex_grad_3d_v4_u32_f32, sm_75_348112)
PTXLIB_HAS(tex_grad_3d_v4_s32_f32, sm_75_348112)
PTXLIB_HAS(tex_grad_3d_v4_f32_f32, sm_75_348112)
PTXLIB_HAS(tex_grad_a1d_v4_u32_f32, sm_75_348112)
PTXLIB_HAS(tex_grad_a1d_v4_s32_f32, sm_75_348112)
PTXLIB_HAS(tex_grad_a1d_v4_f32_f32, sm_75_348112)
PTXLIB_HAS(tex_grad_a2d_v4_u32_f32, sm_75_348112)
PTXLIB_HAS(tex_grad_a2d_v4_s32_f32, sm_75_348112)
PTXLIB_HAS(tex_grad_a2d_v4_f32_f32, sm_75_348112)
PTXLIB_HAS(tex_grad_cube_v4_u32_f32, sm_75_348112)
PTXLIB_HAS(tex_grad_cube_v4_s32_f32, sm_75_348112)
PTXLIB_HAS(tex_grad_cube_v4_f32_f32, sm_75_348112)
PTXLIB_HAS(tex_grad_acube_v4_u32_f32, sm_75_348112)
PTXLIB_HAS(tex_grad_acube_v4_s32_f32, sm_75_348112)
PTXLIB_HAS(tex_grad_acube_v4_f32_f32, sm_75_348112)
PTXLIB_HAS(tex_2d_v4_f32_f32_resident, sm_75_492a3a)
PTXLIB_HAS(tex_3d_v4_f32_f32_resident, sm_75_492a3a)
PTXLIB_HAS(tex_a2d_v4_f32_f32_resident, sm_75_492a3a)
PTXLIB_HAS(tld4_r_2d_v4_u32_f32, sm_75_348112)
PTXLIB_HAS(tld4_r_2d_v4_s32_f32, sm_75_348112)
PTXLIB_HAS(tld4_r_2d_v4_f32_f32, sm_75_348112)
PTXLIB_HAS(tld4_g_2d_v4_u32_f32, sm_75_348112)
PTXLIB_HAS(tld4_g_2d_v4_s32_f32, sm_75_348112)
PTXLIB_HAS(tld4_g_2d_v4_f32_f32, sm_75_348112)
PTXLIB_HAS(tld4_b_2d_v4_u32_f32, sm_75_348112)
PTXLIB_HAS(tld4_b_2d_v4_s32_f32, sm_75_348112)
PTXLIB_HAS(tld4_b_2d_v4_f32_f32, sm_75_348112)
PTXLIB_HAS(tld4_a_2d_v4_u32_f32, sm_75_348112)
PTXLIB_HAS(tld4_a_2d_v4_s32_f32, sm_75_348112)
PTXLIB_HAS(tld4_a_2d_v4_f32_f32, sm_75_348112)
PTXLIB_HAS(txq_width_b32, sm_75_348112)
PTXLIB_HAS(txq_height_b32, sm_75_348112)
PTXLIB_HAS(txq_depth_b32, sm_75_348112)
PTXLIB_HAS(txq_level_width_b32, sm_75_348112)
PTXLIB_HAS(txq_level_height_b32, sm_75_348112)
PTXLIB_HAS(txq_level_depth_b32, sm_75_348112)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
