// Written by `catalog gen` as include/ptxlib/surface.cuh. Do not edit.
// Loads, stores, reductions and queries of surface objects.
#ifndef PTXLIB_FAMILY_SURFACE_CUH
#define PTXLIB_FAMILY_SURFACE_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_75_348112
#define PTXLIB_NEEDS_sm_75_348112 "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_348112,
    unprobed | since_sm_50 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

// ----------------------------------------------------------------------------------------------------
// Loads raw bits from a surface. `surface` is a `cudaSurfaceObject_t`. `x` counts bytes, and must be a multiple of
// the size of the access. In an array, `layer` picks the surface. Out of range, it traps. What this kernel has
// written to the same memory, by any path, reads as undefined.

// suld.b.1d.b8.trap d, [surface, {x}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t suld_b_1d_b8_trap(arg::u64 surface, arg::s32 x) {
  uint16_t d{};
  PTXLIB_REQUIRE(suld_b_1d_b8_trap, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _d;\n"
    "suld.b.1d.b8.trap _d, [%1, {%2}];\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "l"(surface.bits), "r"(x.bits)
    : "memory");
  return static_cast<uint8_t>(d);
}

// suld.b.1d.b16.trap d, [surface, {x}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t suld_b_1d_b16_trap(arg::u64 surface, arg::s32 x) {
  uint16_t d{};
  PTXLIB_REQUIRE(suld_b_1d_b16_trap, sm_75_348112)
  asm volatile("suld.b.1d.b16.trap %0, [%1, {%2}];" : "=h"(d) : "l"(surface.bits), "r"(x.bits) : "memory");
  return d;
}

// suld.b.1d.b32.trap d, [surface, {x}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t suld_b_1d_b32_trap(arg::u64 surface, arg::s32 x) {
  uint32_t d{};
  PTXLIB_REQUIRE(suld_b_1d_b32_trap, sm_75_348112)
  asm volatile("suld.b.1d.b32.trap %0, [%1, {%2}];" : "=r"(d) : "l"(surface.bits), "r"(x.bits) : "memory");
  return d;
}

// suld.b.1d.v2.b32.trap d, [surface, {x}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> suld_b_1d_v2_b32_trap(arg::u64 surface, arg::s32 x) {
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(suld_b_1d_v2_b32_trap, sm_75_348112)
  asm volatile(
    "suld.b.1d.v2.b32.trap {%0, %1}, [%2, {%3}];"
    : "=r"(d[0]), "=r"(d[1])
    : "l"(surface.bits), "r"(x.bits)
    : "memory");
  return d;
}

// suld.b.1d.v4.b8.trap d, [surface, {x}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint8_t, 4> suld_b_1d_v4_b8_trap(arg::u64 surface, arg::s32 x) {
  vec<uint16_t, 4> d{};
  PTXLIB_REQUIRE(suld_b_1d_v4_b8_trap, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _d_0, _d_1, _d_2, _d_3;\n"
    "suld.b.1d.v4.b8.trap {_d_0, _d_1, _d_2, _d_3}, [%4, {%5}];\n"
    "mov.b16 %0, {_d_0, 0};\n"
    "mov.b16 %1, {_d_1, 0};\n"
    "mov.b16 %2, {_d_2, 0};\n"
    "mov.b16 %3, {_d_3, 0};\n"
    "}"
    : "=h"(d[0]), "=h"(d[1]), "=h"(d[2]), "=h"(d[3])
    : "l"(surface.bits), "r"(x.bits)
    : "memory");
  return detail::narrow<uint8_t>(d);
}

// suld.b.1d.v4.b16.trap d, [surface, {x}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> suld_b_1d_v4_b16_trap(arg::u64 surface, arg::s32 x) {
  vec<uint16_t, 4> d{};
  PTXLIB_REQUIRE(suld_b_1d_v4_b16_trap, sm_75_348112)
  asm volatile(
    "suld.b.1d.v4.b16.trap {%0, %1, %2, %3}, [%4, {%5}];"
    : "=h"(d[0]), "=h"(d[1]), "=h"(d[2]), "=h"(d[3])
    : "l"(surface.bits), "r"(x.bits)
    : "memory");
  return d;
}

// suld.b.1d.v4.b32.trap d, [surface, {x}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> suld_b_1d_v4_b32_trap(arg::u64 surface, arg::s32 x) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(suld_b_1d_v4_b32_trap, sm_75_348112)
  asm volatile(
    "suld.b.1d.v4.b32.trap {%0, %1, %2, %3}, [%4, {%5}];"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(surface.bits), "r"(x.bits)
    : "memory");
  return d;
}

// suld.b.2d.b8.trap d, [surface, {x, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t suld_b_2d_b8_trap(arg::u64 surface, arg::s32 x, arg::s32 y) {
  uint16_t d{};
  PTXLIB_REQUIRE(suld_b_2d_b8_trap, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _d;\n"
    "suld.b.2d.b8.trap _d, [%1, {%2, %3}];\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits)
    : "memory");
  return static_cast<uint8_t>(d);
}

// suld.b.2d.b16.trap d, [surface, {x, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t suld_b_2d_b16_trap(arg::u64 surface, arg::s32 x, arg::s32 y) {
  uint16_t d{};
  PTXLIB_REQUIRE(suld_b_2d_b16_trap, sm_75_348112)
  asm volatile(
    "suld.b.2d.b16.trap %0, [%1, {%2, %3}];"
    : "=h"(d)
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits)
    : "memory");
  return d;
}

// suld.b.2d.b32.trap d, [surface, {x, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t suld_b_2d_b32_trap(arg::u64 surface, arg::s32 x, arg::s32 y) {
  uint32_t d{};
  PTXLIB_REQUIRE(suld_b_2d_b32_trap, sm_75_348112)
  asm volatile(
    "suld.b.2d.b32.trap %0, [%1, {%2, %3}];"
    : "=r"(d)
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits)
    : "memory");
  return d;
}

// suld.b.2d.v2.b32.trap d, [surface, {x, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> suld_b_2d_v2_b32_trap(arg::u64 surface, arg::s32 x, arg::s32 y) {
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(suld_b_2d_v2_b32_trap, sm_75_348112)
  asm volatile(
    "suld.b.2d.v2.b32.trap {%0, %1}, [%2, {%3, %4}];"
    : "=r"(d[0]), "=r"(d[1])
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits)
    : "memory");
  return d;
}

// suld.b.2d.v4.b8.trap d, [surface, {x, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint8_t, 4> suld_b_2d_v4_b8_trap(arg::u64 surface, arg::s32 x, arg::s32 y) {
  vec<uint16_t, 4> d{};
  PTXLIB_REQUIRE(suld_b_2d_v4_b8_trap, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _d_0, _d_1, _d_2, _d_3;\n"
    "suld.b.2d.v4.b8.trap {_d_0, _d_1, _d_2, _d_3}, [%4, {%5, %6}];\n"
    "mov.b16 %0, {_d_0, 0};\n"
    "mov.b16 %1, {_d_1, 0};\n"
    "mov.b16 %2, {_d_2, 0};\n"
    "mov.b16 %3, {_d_3, 0};\n"
    "}"
    : "=h"(d[0]), "=h"(d[1]), "=h"(d[2]), "=h"(d[3])
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits)
    : "memory");
  return detail::narrow<uint8_t>(d);
}

// suld.b.2d.v4.b16.trap d, [surface, {x, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> suld_b_2d_v4_b16_trap(arg::u64 surface, arg::s32 x, arg::s32 y) {
  vec<uint16_t, 4> d{};
  PTXLIB_REQUIRE(suld_b_2d_v4_b16_trap, sm_75_348112)
  asm volatile(
    "suld.b.2d.v4.b16.trap {%0, %1, %2, %3}, [%4, {%5, %6}];"
    : "=h"(d[0]), "=h"(d[1]), "=h"(d[2]), "=h"(d[3])
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits)
    : "memory");
  return d;
}

// suld.b.2d.v4.b32.trap d, [surface, {x, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> suld_b_2d_v4_b32_trap(arg::u64 surface, arg::s32 x, arg::s32 y) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(suld_b_2d_v4_b32_trap, sm_75_348112)
  asm volatile(
    "suld.b.2d.v4.b32.trap {%0, %1, %2, %3}, [%4, {%5, %6}];"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits)
    : "memory");
  return d;
}

// suld.b.3d.b8.trap d, [surface, {x, y, z, z}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t suld_b_3d_b8_trap(arg::u64 surface, arg::s32 x, arg::s32 y, arg::s32 z) {
  uint16_t d{};
  PTXLIB_REQUIRE(suld_b_3d_b8_trap, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _d;\n"
    "suld.b.3d.b8.trap _d, [%1, {%2, %3, %4, %4}];\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "r"(z.bits)
    : "memory");
  return static_cast<uint8_t>(d);
}

// suld.b.3d.b16.trap d, [surface, {x, y, z, z}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t suld_b_3d_b16_trap(arg::u64 surface, arg::s32 x, arg::s32 y, arg::s32 z) {
  uint16_t d{};
  PTXLIB_REQUIRE(suld_b_3d_b16_trap, sm_75_348112)
  asm volatile(
    "suld.b.3d.b16.trap %0, [%1, {%2, %3, %4, %4}];"
    : "=h"(d)
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "r"(z.bits)
    : "memory");
  return d;
}

// suld.b.3d.b32.trap d, [surface, {x, y, z, z}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t suld_b_3d_b32_trap(arg::u64 surface, arg::s32 x, arg::s32 y, arg::s32 z) {
  uint32_t d{};
  PTXLIB_REQUIRE(suld_b_3d_b32_trap, sm_75_348112)
  asm volatile(
    "suld.b.3d.b32.trap %0, [%1, {%2, %3, %4, %4}];"
    : "=r"(d)
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "r"(z.bits)
    : "memory");
  return d;
}

// suld.b.3d.v2.b32.trap d, [surface, {x, y, z, z}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> suld_b_3d_v2_b32_trap(arg::u64 surface, arg::s32 x, arg::s32 y, arg::s32 z) {
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(suld_b_3d_v2_b32_trap, sm_75_348112)
  asm volatile(
    "suld.b.3d.v2.b32.trap {%0, %1}, [%2, {%3, %4, %5, %5}];"
    : "=r"(d[0]), "=r"(d[1])
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "r"(z.bits)
    : "memory");
  return d;
}

// suld.b.3d.v4.b8.trap d, [surface, {x, y, z, z}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint8_t, 4> suld_b_3d_v4_b8_trap(arg::u64 surface, arg::s32 x, arg::s32 y, arg::s32 z) {
  vec<uint16_t, 4> d{};
  PTXLIB_REQUIRE(suld_b_3d_v4_b8_trap, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _d_0, _d_1, _d_2, _d_3;\n"
    "suld.b.3d.v4.b8.trap {_d_0, _d_1, _d_2, _d_3}, [%4, {%5, %6, %7, %7}];\n"
    "mov.b16 %0, {_d_0, 0};\n"
    "mov.b16 %1, {_d_1, 0};\n"
    "mov.b16 %2, {_d_2, 0};\n"
    "mov.b16 %3, {_d_3, 0};\n"
    "}"
    : "=h"(d[0]), "=h"(d[1]), "=h"(d[2]), "=h"(d[3])
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "r"(z.bits)
    : "memory");
  return detail::narrow<uint8_t>(d);
}

// suld.b.3d.v4.b16.trap d, [surface, {x, y, z, z}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> suld_b_3d_v4_b16_trap(arg::u64 surface, arg::s32 x, arg::s32 y, arg::s32 z) {
  vec<uint16_t, 4> d{};
  PTXLIB_REQUIRE(suld_b_3d_v4_b16_trap, sm_75_348112)
  asm volatile(
    "suld.b.3d.v4.b16.trap {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}];"
    : "=h"(d[0]), "=h"(d[1]), "=h"(d[2]), "=h"(d[3])
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "r"(z.bits)
    : "memory");
  return d;
}

// suld.b.3d.v4.b32.trap d, [surface, {x, y, z, z}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> suld_b_3d_v4_b32_trap(arg::u64 surface, arg::s32 x, arg::s32 y, arg::s32 z) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(suld_b_3d_v4_b32_trap, sm_75_348112)
  asm volatile(
    "suld.b.3d.v4.b32.trap {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}];"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "r"(z.bits)
    : "memory");
  return d;
}

// suld.b.a1d.b8.trap d, [surface, {layer, x}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t suld_b_a1d_b8_trap(arg::u64 surface, arg::u32 layer, arg::s32 x) {
  uint16_t d{};
  PTXLIB_REQUIRE(suld_b_a1d_b8_trap, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _d;\n"
    "suld.b.a1d.b8.trap _d, [%1, {%2, %3}];\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "l"(surface.bits), "r"(layer.bits), "r"(x.bits)
    : "memory");
  return static_cast<uint8_t>(d);
}

// suld.b.a1d.b16.trap d, [surface, {layer, x}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t suld_b_a1d_b16_trap(arg::u64 surface, arg::u32 layer, arg::s32 x) {
  uint16_t d{};
  PTXLIB_REQUIRE(suld_b_a1d_b16_trap, sm_75_348112)
  asm volatile(
    "suld.b.a1d.b16.trap %0, [%1, {%2, %3}];"
    : "=h"(d)
    : "l"(surface.bits), "r"(layer.bits), "r"(x.bits)
    : "memory");
  return d;
}

// suld.b.a1d.b32.trap d, [surface, {layer, x}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t suld_b_a1d_b32_trap(arg::u64 surface, arg::u32 layer, arg::s32 x) {
  uint32_t d{};
  PTXLIB_REQUIRE(suld_b_a1d_b32_trap, sm_75_348112)
  asm volatile(
    "suld.b.a1d.b32.trap %0, [%1, {%2, %3}];"
    : "=r"(d)
    : "l"(surface.bits), "r"(layer.bits), "r"(x.bits)
    : "memory");
  return d;
}

// suld.b.a1d.v2.b32.trap d, [surface, {layer, x}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> suld_b_a1d_v2_b32_trap(arg::u64 surface, arg::u32 layer, arg::s32 x) {
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(suld_b_a1d_v2_b32_trap, sm_75_348112)
  asm volatile(
    "suld.b.a1d.v2.b32.trap {%0, %1}, [%2, {%3, %4}];"
    : "=r"(d[0]), "=r"(d[1])
    : "l"(surface.bits), "r"(layer.bits), "r"(x.bits)
    : "memory");
  return d;
}

// suld.b.a1d.v4.b8.trap d, [surface, {layer, x}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint8_t, 4> suld_b_a1d_v4_b8_trap(arg::u64 surface, arg::u32 layer, arg::s32 x) {
  vec<uint16_t, 4> d{};
  PTXLIB_REQUIRE(suld_b_a1d_v4_b8_trap, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _d_0, _d_1, _d_2, _d_3;\n"
    "suld.b.a1d.v4.b8.trap {_d_0, _d_1, _d_2, _d_3}, [%4, {%5, %6}];\n"
    "mov.b16 %0, {_d_0, 0};\n"
    "mov.b16 %1, {_d_1, 0};\n"
    "mov.b16 %2, {_d_2, 0};\n"
    "mov.b16 %3, {_d_3, 0};\n"
    "}"
    : "=h"(d[0]), "=h"(d[1]), "=h"(d[2]), "=h"(d[3])
    : "l"(surface.bits), "r"(layer.bits), "r"(x.bits)
    : "memory");
  return detail::narrow<uint8_t>(d);
}

// suld.b.a1d.v4.b16.trap d, [surface, {layer, x}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> suld_b_a1d_v4_b16_trap(arg::u64 surface, arg::u32 layer, arg::s32 x) {
  vec<uint16_t, 4> d{};
  PTXLIB_REQUIRE(suld_b_a1d_v4_b16_trap, sm_75_348112)
  asm volatile(
    "suld.b.a1d.v4.b16.trap {%0, %1, %2, %3}, [%4, {%5, %6}];"
    : "=h"(d[0]), "=h"(d[1]), "=h"(d[2]), "=h"(d[3])
    : "l"(surface.bits), "r"(layer.bits), "r"(x.bits)
    : "memory");
  return d;
}

// suld.b.a1d.v4.b32.trap d, [surface, {layer, x}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> suld_b_a1d_v4_b32_trap(arg::u64 surface, arg::u32 layer, arg::s32 x) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(suld_b_a1d_v4_b32_trap, sm_75_348112)
  asm volatile(
    "suld.b.a1d.v4.b32.trap {%0, %1, %2, %3}, [%4, {%5, %6}];"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(surface.bits), "r"(layer.bits), "r"(x.bits)
    : "memory");
  return d;
}

// suld.b.a2d.b8.trap d, [surface, {layer, x, y, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t suld_b_a2d_b8_trap(arg::u64 surface, arg::u32 layer, arg::s32 x, arg::s32 y) {
  uint16_t d{};
  PTXLIB_REQUIRE(suld_b_a2d_b8_trap, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _d;\n"
    "suld.b.a2d.b8.trap _d, [%1, {%2, %3, %4, %4}];\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "l"(surface.bits), "r"(layer.bits), "r"(x.bits), "r"(y.bits)
    : "memory");
  return static_cast<uint8_t>(d);
}

// suld.b.a2d.b16.trap d, [surface, {layer, x, y, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t suld_b_a2d_b16_trap(arg::u64 surface, arg::u32 layer, arg::s32 x, arg::s32 y) {
  uint16_t d{};
  PTXLIB_REQUIRE(suld_b_a2d_b16_trap, sm_75_348112)
  asm volatile(
    "suld.b.a2d.b16.trap %0, [%1, {%2, %3, %4, %4}];"
    : "=h"(d)
    : "l"(surface.bits), "r"(layer.bits), "r"(x.bits), "r"(y.bits)
    : "memory");
  return d;
}

// suld.b.a2d.b32.trap d, [surface, {layer, x, y, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t suld_b_a2d_b32_trap(arg::u64 surface, arg::u32 layer, arg::s32 x, arg::s32 y) {
  uint32_t d{};
  PTXLIB_REQUIRE(suld_b_a2d_b32_trap, sm_75_348112)
  asm volatile(
    "suld.b.a2d.b32.trap %0, [%1, {%2, %3, %4, %4}];"
    : "=r"(d)
    : "l"(surface.bits), "r"(layer.bits), "r"(x.bits), "r"(y.bits)
    : "memory");
  return d;
}

// suld.b.a2d.v2.b32.trap d, [surface, {layer, x, y, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> suld_b_a2d_v2_b32_trap(arg::u64 surface, arg::u32 layer, arg::s32 x, arg::s32 y) {
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(suld_b_a2d_v2_b32_trap, sm_75_348112)
  asm volatile(
    "suld.b.a2d.v2.b32.trap {%0, %1}, [%2, {%3, %4, %5, %5}];"
    : "=r"(d[0]), "=r"(d[1])
    : "l"(surface.bits), "r"(layer.bits), "r"(x.bits), "r"(y.bits)
    : "memory");
  return d;
}

// suld.b.a2d.v4.b8.trap d, [surface, {layer, x, y, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint8_t, 4> suld_b_a2d_v4_b8_trap(arg::u64 surface, arg::u32 layer, arg::s32 x, arg::s32 y) {
  vec<uint16_t, 4> d{};
  PTXLIB_REQUIRE(suld_b_a2d_v4_b8_trap, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _d_0, _d_1, _d_2, _d_3;\n"
    "suld.b.a2d.v4.b8.trap {_d_0, _d_1, _d_2, _d_3}, [%4, {%5, %6, %7, %7}];\n"
    "mov.b16 %0, {_d_0, 0};\n"
    "mov.b16 %1, {_d_1, 0};\n"
    "mov.b16 %2, {_d_2, 0};\n"
    "mov.b16 %3, {_d_3, 0};\n"
    "}"
    : "=h"(d[0]), "=h"(d[1]), "=h"(d[2]), "=h"(d[3])
    : "l"(surface.bits), "r"(layer.bits), "r"(x.bits), "r"(y.bits)
    : "memory");
  return detail::narrow<uint8_t>(d);
}

// suld.b.a2d.v4.b16.trap d, [surface, {layer, x, y, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> suld_b_a2d_v4_b16_trap(arg::u64 surface, arg::u32 layer, arg::s32 x, arg::s32 y) {
  vec<uint16_t, 4> d{};
  PTXLIB_REQUIRE(suld_b_a2d_v4_b16_trap, sm_75_348112)
  asm volatile(
    "suld.b.a2d.v4.b16.trap {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}];"
    : "=h"(d[0]), "=h"(d[1]), "=h"(d[2]), "=h"(d[3])
    : "l"(surface.bits), "r"(layer.bits), "r"(x.bits), "r"(y.bits)
    : "memory");
  return d;
}

// suld.b.a2d.v4.b32.trap d, [surface, {layer, x, y, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> suld_b_a2d_v4_b32_trap(arg::u64 surface, arg::u32 layer, arg::s32 x, arg::s32 y) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(suld_b_a2d_v4_b32_trap, sm_75_348112)
  asm volatile(
    "suld.b.a2d.v4.b32.trap {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}];"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(surface.bits), "r"(layer.bits), "r"(x.bits), "r"(y.bits)
    : "memory");
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Loads raw bits from a surface. `surface` is a `cudaSurfaceObject_t`. `x` counts bytes, and must be a multiple of
// the size of the access. In an array, `layer` picks the surface. Out of range, it moves to the nearest element.
// What this kernel has written to the same memory, by any path, reads as undefined.

// suld.b.2d.b32.clamp d, [surface, {x, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t suld_b_2d_b32_clamp(arg::u64 surface, arg::s32 x, arg::s32 y) {
  uint32_t d{};
  PTXLIB_REQUIRE(suld_b_2d_b32_clamp, sm_75_348112)
  asm volatile(
    "suld.b.2d.b32.clamp %0, [%1, {%2, %3}];"
    : "=r"(d)
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits)
    : "memory");
  return d;
}

// suld.b.2d.v4.b8.clamp d, [surface, {x, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint8_t, 4> suld_b_2d_v4_b8_clamp(arg::u64 surface, arg::s32 x, arg::s32 y) {
  vec<uint16_t, 4> d{};
  PTXLIB_REQUIRE(suld_b_2d_v4_b8_clamp, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _d_0, _d_1, _d_2, _d_3;\n"
    "suld.b.2d.v4.b8.clamp {_d_0, _d_1, _d_2, _d_3}, [%4, {%5, %6}];\n"
    "mov.b16 %0, {_d_0, 0};\n"
    "mov.b16 %1, {_d_1, 0};\n"
    "mov.b16 %2, {_d_2, 0};\n"
    "mov.b16 %3, {_d_3, 0};\n"
    "}"
    : "=h"(d[0]), "=h"(d[1]), "=h"(d[2]), "=h"(d[3])
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits)
    : "memory");
  return detail::narrow<uint8_t>(d);
}

// suld.b.2d.v4.b32.clamp d, [surface, {x, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> suld_b_2d_v4_b32_clamp(arg::u64 surface, arg::s32 x, arg::s32 y) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(suld_b_2d_v4_b32_clamp, sm_75_348112)
  asm volatile(
    "suld.b.2d.v4.b32.clamp {%0, %1, %2, %3}, [%4, {%5, %6}];"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits)
    : "memory");
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Loads raw bits from a surface. `surface` is a `cudaSurfaceObject_t`. `x` counts bytes, and must be a multiple of
// the size of the access. In an array, `layer` picks the surface. Out of range, it gives zeros. What this kernel
// has written to the same memory, by any path, reads as undefined.

// suld.b.2d.b32.zero d, [surface, {x, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t suld_b_2d_b32_zero(arg::u64 surface, arg::s32 x, arg::s32 y) {
  uint32_t d{};
  PTXLIB_REQUIRE(suld_b_2d_b32_zero, sm_75_348112)
  asm volatile(
    "suld.b.2d.b32.zero %0, [%1, {%2, %3}];"
    : "=r"(d)
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits)
    : "memory");
  return d;
}

// suld.b.2d.v4.b8.zero d, [surface, {x, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint8_t, 4> suld_b_2d_v4_b8_zero(arg::u64 surface, arg::s32 x, arg::s32 y) {
  vec<uint16_t, 4> d{};
  PTXLIB_REQUIRE(suld_b_2d_v4_b8_zero, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _d_0, _d_1, _d_2, _d_3;\n"
    "suld.b.2d.v4.b8.zero {_d_0, _d_1, _d_2, _d_3}, [%4, {%5, %6}];\n"
    "mov.b16 %0, {_d_0, 0};\n"
    "mov.b16 %1, {_d_1, 0};\n"
    "mov.b16 %2, {_d_2, 0};\n"
    "mov.b16 %3, {_d_3, 0};\n"
    "}"
    : "=h"(d[0]), "=h"(d[1]), "=h"(d[2]), "=h"(d[3])
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits)
    : "memory");
  return detail::narrow<uint8_t>(d);
}

// suld.b.2d.v4.b32.zero d, [surface, {x, y}];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> suld_b_2d_v4_b32_zero(arg::u64 surface, arg::s32 x, arg::s32 y) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(suld_b_2d_v4_b32_zero, sm_75_348112)
  asm volatile(
    "suld.b.2d.v4.b32.zero {%0, %1, %2, %3}, [%4, {%5, %6}];"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits)
    : "memory");
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Returns one size of a surface in elements. `surface` is a `cudaSurfaceObject_t`.

// suq.width.b32 d, [surface];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t suq_width_b32(arg::u64 surface) {
  uint32_t d{};
  PTXLIB_REQUIRE(suq_width_b32, sm_75_348112)
  asm volatile("suq.width.b32 %0, [%1];" : "=r"(d) : "l"(surface.bits) : "memory");
  return d;
}

// suq.height.b32 d, [surface];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t suq_height_b32(arg::u64 surface) {
  uint32_t d{};
  PTXLIB_REQUIRE(suq_height_b32, sm_75_348112)
  asm volatile("suq.height.b32 %0, [%1];" : "=r"(d) : "l"(surface.bits) : "memory");
  return d;
}

// suq.depth.b32 d, [surface];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t suq_depth_b32(arg::u64 surface) {
  uint32_t d{};
  PTXLIB_REQUIRE(suq_depth_b32, sm_75_348112)
  asm volatile("suq.depth.b32 %0, [%1];" : "=r"(d) : "l"(surface.bits) : "memory");
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Combines `value` atomically with an element of a surface. `surface` is a `cudaSurfaceObject_t`. `x` counts bytes,
// and must be a multiple of the size of the access. Out of range, it traps. Only a later kernel is sure to read the
// result.

// sured.b.add.1d.u32.trap [surface, {x}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sured_b_add_1d_u32_trap(arg::u64 surface, arg::s32 x, arg::u32 value) {
  PTXLIB_REQUIRE(sured_b_add_1d_u32_trap, sm_75_348112)
  asm volatile(
    "sured.b.add.1d.u32.trap [%0, {%1}], %2;"
    :
    : "l"(surface.bits), "r"(x.bits), "r"(value.bits)
    : "memory");
}

// sured.b.add.2d.u32.trap [surface, {x, y}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sured_b_add_2d_u32_trap(arg::u64 surface, arg::s32 x, arg::s32 y, arg::u32 value) {
  PTXLIB_REQUIRE(sured_b_add_2d_u32_trap, sm_75_348112)
  asm volatile(
    "sured.b.add.2d.u32.trap [%0, {%1, %2}], %3;"
    :
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "r"(value.bits)
    : "memory");
}

// sured.b.add.3d.u32.trap [surface, {x, y, z, z}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sured_b_add_3d_u32_trap(arg::u64 surface, arg::s32 x, arg::s32 y, arg::s32 z, arg::u32 value) {
  PTXLIB_REQUIRE(sured_b_add_3d_u32_trap, sm_75_348112)
  asm volatile(
    "sured.b.add.3d.u32.trap [%0, {%1, %2, %3, %3}], %4;"
    :
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "r"(z.bits), "r"(value.bits)
    : "memory");
}

// sured.b.min.2d.u32.trap [surface, {x, y}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sured_b_min_2d_u32_trap(arg::u64 surface, arg::s32 x, arg::s32 y, arg::u32 value) {
  PTXLIB_REQUIRE(sured_b_min_2d_u32_trap, sm_75_348112)
  asm volatile(
    "sured.b.min.2d.u32.trap [%0, {%1, %2}], %3;"
    :
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "r"(value.bits)
    : "memory");
}

// sured.b.min.2d.s32.trap [surface, {x, y}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sured_b_min_2d_s32_trap(arg::u64 surface, arg::s32 x, arg::s32 y, arg::s32 value) {
  PTXLIB_REQUIRE(sured_b_min_2d_s32_trap, sm_75_348112)
  asm volatile(
    "sured.b.min.2d.s32.trap [%0, {%1, %2}], %3;"
    :
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "r"(value.bits)
    : "memory");
}

// sured.b.max.2d.u32.trap [surface, {x, y}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sured_b_max_2d_u32_trap(arg::u64 surface, arg::s32 x, arg::s32 y, arg::u32 value) {
  PTXLIB_REQUIRE(sured_b_max_2d_u32_trap, sm_75_348112)
  asm volatile(
    "sured.b.max.2d.u32.trap [%0, {%1, %2}], %3;"
    :
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "r"(value.bits)
    : "memory");
}

// sured.b.max.2d.s32.trap [surface, {x, y}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sured_b_max_2d_s32_trap(arg::u64 surface, arg::s32 x, arg::s32 y, arg::s32 value) {
  PTXLIB_REQUIRE(sured_b_max_2d_s32_trap, sm_75_348112)
  asm volatile(
    "sured.b.max.2d.s32.trap [%0, {%1, %2}], %3;"
    :
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "r"(value.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Stores raw bits to a surface. `surface` is a `cudaSurfaceObject_t`. `x` counts bytes, and must be a multiple of
// the size of the access. In an array, `layer` picks the surface. Out of range, it traps. Only a later kernel is
// sure to read what it wrote.

// sust.b.1d.b8.trap [surface, {x}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_1d_b8_trap(arg::u64 surface, arg::s32 x, arg::b8 value) {
  PTXLIB_REQUIRE(sust_b_1d_b8_trap, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %2;\n"
    "sust.b.1d.b8.trap [%0, {%1}], _value;\n"
    "}"
    :
    : "l"(surface.bits), "r"(x.bits), "h"(value.bits)
    : "memory");
}

// sust.b.1d.b16.trap [surface, {x}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_1d_b16_trap(arg::u64 surface, arg::s32 x, arg::b16 value) {
  PTXLIB_REQUIRE(sust_b_1d_b16_trap, sm_75_348112)
  asm volatile("sust.b.1d.b16.trap [%0, {%1}], %2;" : : "l"(surface.bits), "r"(x.bits), "h"(value.bits) : "memory");
}

// sust.b.1d.b32.trap [surface, {x}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_1d_b32_trap(arg::u64 surface, arg::s32 x, arg::b32 value) {
  PTXLIB_REQUIRE(sust_b_1d_b32_trap, sm_75_348112)
  asm volatile("sust.b.1d.b32.trap [%0, {%1}], %2;" : : "l"(surface.bits), "r"(x.bits), "r"(value.bits) : "memory");
}

// sust.b.1d.v2.b32.trap [surface, {x}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_1d_v2_b32_trap(arg::u64 surface, arg::s32 x, arg::list<arg::b32, 2> value) {
  PTXLIB_REQUIRE(sust_b_1d_v2_b32_trap, sm_75_348112)
  asm volatile(
    "sust.b.1d.v2.b32.trap [%0, {%1}], {%2, %3};"
    :
    : "l"(surface.bits), "r"(x.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// sust.b.1d.v4.b8.trap [surface, {x}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_1d_v4_b8_trap(arg::u64 surface, arg::s32 x, arg::list<arg::b8, 4> value) {
  PTXLIB_REQUIRE(sust_b_1d_v4_b8_trap, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value_0, _value_1, _value_2, _value_3;\n"
    "mov.b16 {_value_0, _}, %2;\n"
    "mov.b16 {_value_1, _}, %3;\n"
    "mov.b16 {_value_2, _}, %4;\n"
    "mov.b16 {_value_3, _}, %5;\n"
    "sust.b.1d.v4.b8.trap [%0, {%1}], {_value_0, _value_1, _value_2, _value_3};\n"
    "}"
    :
    : "l"(surface.bits), "r"(x.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// sust.b.1d.v4.b16.trap [surface, {x}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_1d_v4_b16_trap(arg::u64 surface, arg::s32 x, arg::list<arg::b16, 4> value) {
  PTXLIB_REQUIRE(sust_b_1d_v4_b16_trap, sm_75_348112)
  asm volatile(
    "sust.b.1d.v4.b16.trap [%0, {%1}], {%2, %3, %4, %5};"
    :
    : "l"(surface.bits), "r"(x.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// sust.b.1d.v4.b32.trap [surface, {x}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_1d_v4_b32_trap(arg::u64 surface, arg::s32 x, arg::list<arg::b32, 4> value) {
  PTXLIB_REQUIRE(sust_b_1d_v4_b32_trap, sm_75_348112)
  asm volatile(
    "sust.b.1d.v4.b32.trap [%0, {%1}], {%2, %3, %4, %5};"
    :
    : "l"(surface.bits), "r"(x.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// sust.b.2d.b8.trap [surface, {x, y}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_2d_b8_trap(arg::u64 surface, arg::s32 x, arg::s32 y, arg::b8 value) {
  PTXLIB_REQUIRE(sust_b_2d_b8_trap, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %3;\n"
    "sust.b.2d.b8.trap [%0, {%1, %2}], _value;\n"
    "}"
    :
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "h"(value.bits)
    : "memory");
}

// sust.b.2d.b16.trap [surface, {x, y}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_2d_b16_trap(arg::u64 surface, arg::s32 x, arg::s32 y, arg::b16 value) {
  PTXLIB_REQUIRE(sust_b_2d_b16_trap, sm_75_348112)
  asm volatile(
    "sust.b.2d.b16.trap [%0, {%1, %2}], %3;"
    :
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "h"(value.bits)
    : "memory");
}

// sust.b.2d.b32.trap [surface, {x, y}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_2d_b32_trap(arg::u64 surface, arg::s32 x, arg::s32 y, arg::b32 value) {
  PTXLIB_REQUIRE(sust_b_2d_b32_trap, sm_75_348112)
  asm volatile(
    "sust.b.2d.b32.trap [%0, {%1, %2}], %3;"
    :
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "r"(value.bits)
    : "memory");
}

// sust.b.2d.v2.b32.trap [surface, {x, y}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_2d_v2_b32_trap(arg::u64 surface, arg::s32 x, arg::s32 y, arg::list<arg::b32, 2> value) {
  PTXLIB_REQUIRE(sust_b_2d_v2_b32_trap, sm_75_348112)
  asm volatile(
    "sust.b.2d.v2.b32.trap [%0, {%1, %2}], {%3, %4};"
    :
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// sust.b.2d.v4.b8.trap [surface, {x, y}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_2d_v4_b8_trap(arg::u64 surface, arg::s32 x, arg::s32 y, arg::list<arg::b8, 4> value) {
  PTXLIB_REQUIRE(sust_b_2d_v4_b8_trap, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value_0, _value_1, _value_2, _value_3;\n"
    "mov.b16 {_value_0, _}, %3;\n"
    "mov.b16 {_value_1, _}, %4;\n"
    "mov.b16 {_value_2, _}, %5;\n"
    "mov.b16 {_value_3, _}, %6;\n"
    "sust.b.2d.v4.b8.trap [%0, {%1, %2}], {_value_0, _value_1, _value_2, _value_3};\n"
    "}"
    :
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]),
      "h"(value.bits[3])
    : "memory");
}

// sust.b.2d.v4.b16.trap [surface, {x, y}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_2d_v4_b16_trap(arg::u64 surface, arg::s32 x, arg::s32 y, arg::list<arg::b16, 4> value) {
  PTXLIB_REQUIRE(sust_b_2d_v4_b16_trap, sm_75_348112)
  asm volatile(
    "sust.b.2d.v4.b16.trap [%0, {%1, %2}], {%3, %4, %5, %6};"
    :
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]),
      "h"(value.bits[3])
    : "memory");
}

// sust.b.2d.v4.b32.trap [surface, {x, y}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_2d_v4_b32_trap(arg::u64 surface, arg::s32 x, arg::s32 y, arg::list<arg::b32, 4> value) {
  PTXLIB_REQUIRE(sust_b_2d_v4_b32_trap, sm_75_348112)
  asm volatile(
    "sust.b.2d.v4.b32.trap [%0, {%1, %2}], {%3, %4, %5, %6};"
    :
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]),
      "r"(value.bits[3])
    : "memory");
}

// sust.b.3d.b8.trap [surface, {x, y, z, z}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_3d_b8_trap(arg::u64 surface, arg::s32 x, arg::s32 y, arg::s32 z, arg::b8 value) {
  PTXLIB_REQUIRE(sust_b_3d_b8_trap, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %4;\n"
    "sust.b.3d.b8.trap [%0, {%1, %2, %3, %3}], _value;\n"
    "}"
    :
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "r"(z.bits), "h"(value.bits)
    : "memory");
}

// sust.b.3d.b16.trap [surface, {x, y, z, z}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_3d_b16_trap(arg::u64 surface, arg::s32 x, arg::s32 y, arg::s32 z, arg::b16 value) {
  PTXLIB_REQUIRE(sust_b_3d_b16_trap, sm_75_348112)
  asm volatile(
    "sust.b.3d.b16.trap [%0, {%1, %2, %3, %3}], %4;"
    :
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "r"(z.bits), "h"(value.bits)
    : "memory");
}

// sust.b.3d.b32.trap [surface, {x, y, z, z}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_3d_b32_trap(arg::u64 surface, arg::s32 x, arg::s32 y, arg::s32 z, arg::b32 value) {
  PTXLIB_REQUIRE(sust_b_3d_b32_trap, sm_75_348112)
  asm volatile(
    "sust.b.3d.b32.trap [%0, {%1, %2, %3, %3}], %4;"
    :
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "r"(z.bits), "r"(value.bits)
    : "memory");
}

// sust.b.3d.v2.b32.trap [surface, {x, y, z, z}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_3d_v2_b32_trap(
    arg::u64 surface, arg::s32 x, arg::s32 y, arg::s32 z, arg::list<arg::b32, 2> value) {
  PTXLIB_REQUIRE(sust_b_3d_v2_b32_trap, sm_75_348112)
  asm volatile(
    "sust.b.3d.v2.b32.trap [%0, {%1, %2, %3, %3}], {%4, %5};"
    :
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "r"(z.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// sust.b.3d.v4.b8.trap [surface, {x, y, z, z}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_3d_v4_b8_trap(
    arg::u64 surface, arg::s32 x, arg::s32 y, arg::s32 z, arg::list<arg::b8, 4> value) {
  PTXLIB_REQUIRE(sust_b_3d_v4_b8_trap, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value_0, _value_1, _value_2, _value_3;\n"
    "mov.b16 {_value_0, _}, %4;\n"
    "mov.b16 {_value_1, _}, %5;\n"
    "mov.b16 {_value_2, _}, %6;\n"
    "mov.b16 {_value_3, _}, %7;\n"
    "sust.b.3d.v4.b8.trap [%0, {%1, %2, %3, %3}], {_value_0, _value_1, _value_2, _value_3};\n"
    "}"
    :
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "r"(z.bits), "h"(value.bits[0]), "h"(value.bits[1]),
      "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// sust.b.3d.v4.b16.trap [surface, {x, y, z, z}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_3d_v4_b16_trap(
    arg::u64 surface, arg::s32 x, arg::s32 y, arg::s32 z, arg::list<arg::b16, 4> value) {
  PTXLIB_REQUIRE(sust_b_3d_v4_b16_trap, sm_75_348112)
  asm volatile(
    "sust.b.3d.v4.b16.trap [%0, {%1, %2, %3, %3}], {%4, %5, %6, %7};"
    :
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "r"(z.bits), "h"(value.bits[0]), "h"(value.bits[1]),
      "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// sust.b.3d.v4.b32.trap [surface, {x, y, z, z}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_3d_v4_b32_trap(
    arg::u64 surface, arg::s32 x, arg::s32 y, arg::s32 z, arg::list<arg::b32, 4> value) {
  PTXLIB_REQUIRE(sust_b_3d_v4_b32_trap, sm_75_348112)
  asm volatile(
    "sust.b.3d.v4.b32.trap [%0, {%1, %2, %3, %3}], {%4, %5, %6, %7};"
    :
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "r"(z.bits), "r"(value.bits[0]), "r"(value.bits[1]),
      "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// sust.b.a1d.b8.trap [surface, {layer, x}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_a1d_b8_trap(arg::u64 surface, arg::u32 layer, arg::s32 x, arg::b8 value) {
  PTXLIB_REQUIRE(sust_b_a1d_b8_trap, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %3;\n"
    "sust.b.a1d.b8.trap [%0, {%1, %2}], _value;\n"
    "}"
    :
    : "l"(surface.bits), "r"(layer.bits), "r"(x.bits), "h"(value.bits)
    : "memory");
}

// sust.b.a1d.b16.trap [surface, {layer, x}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_a1d_b16_trap(arg::u64 surface, arg::u32 layer, arg::s32 x, arg::b16 value) {
  PTXLIB_REQUIRE(sust_b_a1d_b16_trap, sm_75_348112)
  asm volatile(
    "sust.b.a1d.b16.trap [%0, {%1, %2}], %3;"
    :
    : "l"(surface.bits), "r"(layer.bits), "r"(x.bits), "h"(value.bits)
    : "memory");
}

// sust.b.a1d.b32.trap [surface, {layer, x}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_a1d_b32_trap(arg::u64 surface, arg::u32 layer, arg::s32 x, arg::b32 value) {
  PTXLIB_REQUIRE(sust_b_a1d_b32_trap, sm_75_348112)
  asm volatile(
    "sust.b.a1d.b32.trap [%0, {%1, %2}], %3;"
    :
    : "l"(surface.bits), "r"(layer.bits), "r"(x.bits), "r"(value.bits)
    : "memory");
}

// sust.b.a1d.v2.b32.trap [surface, {layer, x}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_a1d_v2_b32_trap(arg::u64 surface, arg::u32 layer, arg::s32 x, arg::list<arg::b32, 2> value) {
  PTXLIB_REQUIRE(sust_b_a1d_v2_b32_trap, sm_75_348112)
  asm volatile(
    "sust.b.a1d.v2.b32.trap [%0, {%1, %2}], {%3, %4};"
    :
    : "l"(surface.bits), "r"(layer.bits), "r"(x.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// sust.b.a1d.v4.b8.trap [surface, {layer, x}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_a1d_v4_b8_trap(arg::u64 surface, arg::u32 layer, arg::s32 x, arg::list<arg::b8, 4> value) {
  PTXLIB_REQUIRE(sust_b_a1d_v4_b8_trap, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value_0, _value_1, _value_2, _value_3;\n"
    "mov.b16 {_value_0, _}, %3;\n"
    "mov.b16 {_value_1, _}, %4;\n"
    "mov.b16 {_value_2, _}, %5;\n"
    "mov.b16 {_value_3, _}, %6;\n"
    "sust.b.a1d.v4.b8.trap [%0, {%1, %2}], {_value_0, _value_1, _value_2, _value_3};\n"
    "}"
    :
    : "l"(surface.bits), "r"(layer.bits), "r"(x.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]),
      "h"(value.bits[3])
    : "memory");
}

// sust.b.a1d.v4.b16.trap [surface, {layer, x}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_a1d_v4_b16_trap(arg::u64 surface, arg::u32 layer, arg::s32 x, arg::list<arg::b16, 4> value) {
  PTXLIB_REQUIRE(sust_b_a1d_v4_b16_trap, sm_75_348112)
  asm volatile(
    "sust.b.a1d.v4.b16.trap [%0, {%1, %2}], {%3, %4, %5, %6};"
    :
    : "l"(surface.bits), "r"(layer.bits), "r"(x.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]),
      "h"(value.bits[3])
    : "memory");
}

// sust.b.a1d.v4.b32.trap [surface, {layer, x}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_a1d_v4_b32_trap(arg::u64 surface, arg::u32 layer, arg::s32 x, arg::list<arg::b32, 4> value) {
  PTXLIB_REQUIRE(sust_b_a1d_v4_b32_trap, sm_75_348112)
  asm volatile(
    "sust.b.a1d.v4.b32.trap [%0, {%1, %2}], {%3, %4, %5, %6};"
    :
    : "l"(surface.bits), "r"(layer.bits), "r"(x.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]),
      "r"(value.bits[3])
    : "memory");
}

// sust.b.a2d.b8.trap [surface, {layer, x, y, y}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_a2d_b8_trap(arg::u64 surface, arg::u32 layer, arg::s32 x, arg::s32 y, arg::b8 value) {
  PTXLIB_REQUIRE(sust_b_a2d_b8_trap, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %4;\n"
    "sust.b.a2d.b8.trap [%0, {%1, %2, %3, %3}], _value;\n"
    "}"
    :
    : "l"(surface.bits), "r"(layer.bits), "r"(x.bits), "r"(y.bits), "h"(value.bits)
    : "memory");
}

// sust.b.a2d.b16.trap [surface, {layer, x, y, y}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_a2d_b16_trap(arg::u64 surface, arg::u32 layer, arg::s32 x, arg::s32 y, arg::b16 value) {
  PTXLIB_REQUIRE(sust_b_a2d_b16_trap, sm_75_348112)
  asm volatile(
    "sust.b.a2d.b16.trap [%0, {%1, %2, %3, %3}], %4;"
    :
    : "l"(surface.bits), "r"(layer.bits), "r"(x.bits), "r"(y.bits), "h"(value.bits)
    : "memory");
}

// sust.b.a2d.b32.trap [surface, {layer, x, y, y}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_a2d_b32_trap(arg::u64 surface, arg::u32 layer, arg::s32 x, arg::s32 y, arg::b32 value) {
  PTXLIB_REQUIRE(sust_b_a2d_b32_trap, sm_75_348112)
  asm volatile(
    "sust.b.a2d.b32.trap [%0, {%1, %2, %3, %3}], %4;"
    :
    : "l"(surface.bits), "r"(layer.bits), "r"(x.bits), "r"(y.bits), "r"(value.bits)
    : "memory");
}

// sust.b.a2d.v2.b32.trap [surface, {layer, x, y, y}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_a2d_v2_b32_trap(
    arg::u64 surface, arg::u32 layer, arg::s32 x, arg::s32 y, arg::list<arg::b32, 2> value) {
  PTXLIB_REQUIRE(sust_b_a2d_v2_b32_trap, sm_75_348112)
  asm volatile(
    "sust.b.a2d.v2.b32.trap [%0, {%1, %2, %3, %3}], {%4, %5};"
    :
    : "l"(surface.bits), "r"(layer.bits), "r"(x.bits), "r"(y.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// sust.b.a2d.v4.b8.trap [surface, {layer, x, y, y}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_a2d_v4_b8_trap(
    arg::u64 surface, arg::u32 layer, arg::s32 x, arg::s32 y, arg::list<arg::b8, 4> value) {
  PTXLIB_REQUIRE(sust_b_a2d_v4_b8_trap, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value_0, _value_1, _value_2, _value_3;\n"
    "mov.b16 {_value_0, _}, %4;\n"
    "mov.b16 {_value_1, _}, %5;\n"
    "mov.b16 {_value_2, _}, %6;\n"
    "mov.b16 {_value_3, _}, %7;\n"
    "sust.b.a2d.v4.b8.trap [%0, {%1, %2, %3, %3}], {_value_0, _value_1, _value_2, _value_3};\n"
    "}"
    :
    : "l"(surface.bits), "r"(layer.bits), "r"(x.bits), "r"(y.bits), "h"(value.bits[0]), "h"(value.bits[1]),
      "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// sust.b.a2d.v4.b16.trap [surface, {layer, x, y, y}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_a2d_v4_b16_trap(
    arg::u64 surface, arg::u32 layer, arg::s32 x, arg::s32 y, arg::list<arg::b16, 4> value) {
  PTXLIB_REQUIRE(sust_b_a2d_v4_b16_trap, sm_75_348112)
  asm volatile(
    "sust.b.a2d.v4.b16.trap [%0, {%1, %2, %3, %3}], {%4, %5, %6, %7};"
    :
    : "l"(surface.bits), "r"(layer.bits), "r"(x.bits), "r"(y.bits), "h"(value.bits[0]), "h"(value.bits[1]),
      "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// sust.b.a2d.v4.b32.trap [surface, {layer, x, y, y}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_a2d_v4_b32_trap(
    arg::u64 surface, arg::u32 layer, arg::s32 x, arg::s32 y, arg::list<arg::b32, 4> value) {
  PTXLIB_REQUIRE(sust_b_a2d_v4_b32_trap, sm_75_348112)
  asm volatile(
    "sust.b.a2d.v4.b32.trap [%0, {%1, %2, %3, %3}], {%4, %5, %6, %7};"
    :
    : "l"(surface.bits), "r"(layer.bits), "r"(x.bits), "r"(y.bits), "r"(value.bits[0]), "r"(value.bits[1]),
      "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Stores raw bits to a surface. `surface` is a `cudaSurfaceObject_t`. `x` counts bytes, and must be a multiple of
// the size of the access. In an array, `layer` picks the surface. Out of range, it moves to the nearest element.
// Only a later kernel is sure to read what it wrote.

// sust.b.2d.b32.clamp [surface, {x, y}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_2d_b32_clamp(arg::u64 surface, arg::s32 x, arg::s32 y, arg::b32 value) {
  PTXLIB_REQUIRE(sust_b_2d_b32_clamp, sm_75_348112)
  asm volatile(
    "sust.b.2d.b32.clamp [%0, {%1, %2}], %3;"
    :
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "r"(value.bits)
    : "memory");
}

// sust.b.2d.v4.b8.clamp [surface, {x, y}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_2d_v4_b8_clamp(arg::u64 surface, arg::s32 x, arg::s32 y, arg::list<arg::b8, 4> value) {
  PTXLIB_REQUIRE(sust_b_2d_v4_b8_clamp, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value_0, _value_1, _value_2, _value_3;\n"
    "mov.b16 {_value_0, _}, %3;\n"
    "mov.b16 {_value_1, _}, %4;\n"
    "mov.b16 {_value_2, _}, %5;\n"
    "mov.b16 {_value_3, _}, %6;\n"
    "sust.b.2d.v4.b8.clamp [%0, {%1, %2}], {_value_0, _value_1, _value_2, _value_3};\n"
    "}"
    :
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]),
      "h"(value.bits[3])
    : "memory");
}

// sust.b.2d.v4.b32.clamp [surface, {x, y}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_2d_v4_b32_clamp(arg::u64 surface, arg::s32 x, arg::s32 y, arg::list<arg::b32, 4> value) {
  PTXLIB_REQUIRE(sust_b_2d_v4_b32_clamp, sm_75_348112)
  asm volatile(
    "sust.b.2d.v4.b32.clamp [%0, {%1, %2}], {%3, %4, %5, %6};"
    :
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]),
      "r"(value.bits[3])
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Stores raw bits to a surface. `surface` is a `cudaSurfaceObject_t`. `x` counts bytes, and must be a multiple of
// the size of the access. In an array, `layer` picks the surface. Out of range, it does nothing. Only a later
// kernel is sure to read what it wrote.

// sust.b.2d.b32.zero [surface, {x, y}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_2d_b32_zero(arg::u64 surface, arg::s32 x, arg::s32 y, arg::b32 value) {
  PTXLIB_REQUIRE(sust_b_2d_b32_zero, sm_75_348112)
  asm volatile(
    "sust.b.2d.b32.zero [%0, {%1, %2}], %3;"
    :
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "r"(value.bits)
    : "memory");
}

// sust.b.2d.v4.b8.zero [surface, {x, y}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_2d_v4_b8_zero(arg::u64 surface, arg::s32 x, arg::s32 y, arg::list<arg::b8, 4> value) {
  PTXLIB_REQUIRE(sust_b_2d_v4_b8_zero, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value_0, _value_1, _value_2, _value_3;\n"
    "mov.b16 {_value_0, _}, %3;\n"
    "mov.b16 {_value_1, _}, %4;\n"
    "mov.b16 {_value_2, _}, %5;\n"
    "mov.b16 {_value_3, _}, %6;\n"
    "sust.b.2d.v4.b8.zero [%0, {%1, %2}], {_value_0, _value_1, _value_2, _value_3};\n"
    "}"
    :
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]),
      "h"(value.bits[3])
    : "memory");
}

// sust.b.2d.v4.b32.zero [surface, {x, y}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_b_2d_v4_b32_zero(arg::u64 surface, arg::s32 x, arg::s32 y, arg::list<arg::b32, 4> value) {
  PTXLIB_REQUIRE(sust_b_2d_v4_b32_zero, sm_75_348112)
  asm volatile(
    "sust.b.2d.v4.b32.zero [%0, {%1, %2}], {%3, %4, %5, %6};"
    :
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]),
      "r"(value.bits[3])
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Stores the components R, G, B and A to a surface, converted to its format. They are read as `u32` or `s32` for a
// UINT or SINT format, and otherwise as `f32`. A component that `value` lacks becomes undefined. `surface` is a
// `cudaSurfaceObject_t`. `x` counts elements. In an array, `layer` picks the surface. Out of range, it traps. Only
// a later kernel is sure to read what it wrote.

// sust.p.2d.v4.b32.trap [surface, {x, y}], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void sust_p_2d_v4_b32_trap(arg::u64 surface, arg::s32 x, arg::s32 y, arg::list<arg::b32, 4> value) {
  PTXLIB_REQUIRE(sust_p_2d_v4_b32_trap, sm_75_348112)
  asm volatile(
    "sust.p.2d.v4.b32.trap [%0, {%1, %2}], {%3, %4, %5, %6};"
    :
    : "l"(surface.bits), "r"(x.bits), "r"(y.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]),
      "r"(value.bits[3])
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(suld_b_1d_b8_trap, sm_75_348112)
PTXLIB_HAS(suld_b_1d_b16_trap, sm_75_348112)
PTXLIB_HAS(suld_b_1d_b32_trap, sm_75_348112)
PTXLIB_HAS(suld_b_1d_v2_b32_trap, sm_75_348112)
PTXLIB_HAS(suld_b_1d_v4_b8_trap, sm_75_348112)
PTXLIB_HAS(suld_b_1d_v4_b16_trap, sm_75_348112)
PTXLIB_HAS(suld_b_1d_v4_b32_trap, sm_75_348112)
PTXLIB_HAS(suld_b_2d_b8_trap, sm_75_348112)
PTXLIB_HAS(suld_b_2d_b16_trap, sm_75_348112)
PTXLIB_HAS(suld_b_2d_b32_trap, sm_75_348112)
PTXLIB_HAS(suld_b_2d_v2_b32_trap, sm_75_348112)
PTXLIB_HAS(suld_b_2d_v4_b8_trap, sm_75_348112)
PTXLIB_HAS(suld_b_2d_v4_b16_trap, sm_75_348112)
PTXLIB_HAS(suld_b_2d_v4_b32_trap, sm_75_348112)
PTXLIB_HAS(suld_b_3d_b8_trap, sm_75_348112)
PTXLIB_HAS(suld_b_3d_b16_trap, sm_75_348112)
PTXLIB_HAS(suld_b_3d_b32_trap, sm_75_348112)
PTXLIB_HAS(suld_b_3d_v2_b32_trap, sm_75_348112)
PTXLIB_HAS(suld_b_3d_v4_b8_trap, sm_75_348112)
PTXLIB_HAS(suld_b_3d_v4_b16_trap, sm_75_348112)
PTXLIB_HAS(suld_b_3d_v4_b32_trap, sm_75_348112)
PTXLIB_HAS(suld_b_a1d_b8_trap, sm_75_348112)
PTXLIB_HAS(suld_b_a1d_b16_trap, sm_75_348112)
PTXLIB_HAS(suld_b_a1d_b32_trap, sm_75_348112)
PTXLIB_HAS(suld_b_a1d_v2_b32_trap, sm_75_348112)
PTXLIB_HAS(suld_b_a1d_v4_b8_trap, sm_75_348112)
PTXLIB_HAS(suld_b_a1d_v4_b16_trap, sm_75_348112)
PTXLIB_HAS(suld_b_a1d_v4_b32_trap, sm_75_348112)
PTXLIB_HAS(suld_b_a2d_b8_trap, sm_75_348112)
PTXLIB_HAS(suld_b_a2d_b16_trap, sm_75_348112)
PTXLIB_HAS(suld_b_a2d_b32_trap, sm_75_348112)
PTXLIB_HAS(suld_b_a2d_v2_b32_trap, sm_75_348112)
PTXLIB_HAS(suld_b_a2d_v4_b8_trap, sm_75_348112)
PTXLIB_HAS(suld_b_a2d_v4_b16_trap, sm_75_348112)
PTXLIB_HAS(suld_b_a2d_v4_b32_trap, sm_75_348112)
PTXLIB_HAS(suld_b_2d_b32_clamp, sm_75_348112)
PTXLIB_HAS(suld_b_2d_v4_b8_clamp, sm_75_348112)
PTXLIB_HAS(suld_b_2d_v4_b32_clamp, sm_75_348112)
PTXLIB_HAS(suld_b_2d_b32_zero, sm_75_348112)
PTXLIB_HAS(suld_b_2d_v4_b8_zero, sm_75_348112)
PTXLIB_HAS(suld_b_2d_v4_b32_zero, sm_75_348112)
PTXLIB_HAS(suq_width_b32, sm_75_348112)
PTXLIB_HAS(suq_height_b32, sm_75_348112)
PTXLIB_HAS(suq_depth_b32, sm_75_348112)
PTXLIB_HAS(sured_b_add_1d_u32_trap, sm_75_348112)
PTXLIB_HAS(sured_b_add_2d_u32_trap, sm_75_348112)
PTXLIB_HAS(sured_b_add_3d_u32_trap, sm_75_348112)
PTXLIB_HAS(sured_b_min_2d_u32_trap, sm_75_348112)
PTXLIB_HAS(sured_b_min_2d_s32_trap, sm_75_348112)
PTXLIB_HAS(sured_b_max_2d_u32_trap, sm_75_348112)
PTXLIB_HAS(sured_b_max_2d_s32_trap, sm_75_348112)
PTXLIB_HAS(sust_b_1d_b8_trap, sm_75_348112)
PTXLIB_HAS(sust_b_1d_b16_trap, sm_75_348112)
PTXLIB_HAS(sust_b_1d_b32_trap, sm_75_348112)
PTXLIB_HAS(sust_b_1d_v2_b32_trap, sm_75_348112)
PTXLIB_HAS(sust_b_1d_v4_b8_trap, sm_75_348112)
PTXLIB_HAS(sust_b_1d_v4_b16_trap, sm_75_348112)
PTXLIB_HAS(sust_b_1d_v4_b32_trap, sm_75_348112)
PTXLIB_HAS(sust_b_2d_b8_trap, sm_75_348112)
PTXLIB_HAS(sust_b_2d_b16_trap, sm_75_348112)
PTXLIB_HAS(sust_b_2d_b32_trap, sm_75_348112)
PTXLIB_HAS(sust_b_2d_v2_b32_trap, sm_75_348112)
PTXLIB_HAS(sust_b_2d_v4_b8_trap, sm_75_348112)
PTXLIB_HAS(sust_b_2d_v4_b16_trap, sm_75_348112)
PTXLIB_HAS(sust_b_2d_v4_b32_trap, sm_75_348112)
PTXLIB_HAS(sust_b_3d_b8_trap, sm_75_348112)
PTXLIB_HAS(sust_b_3d_b16_trap, sm_75_348112)
PTXLIB_HAS(sust_b_3d_b32_trap, sm_75_348112)
PTXLIB_HAS(sust_b_3d_v2_b32_trap, sm_75_348112)
PTXLIB_HAS(sust_b_3d_v4_b8_trap, sm_75_348112)
PTXLIB_HAS(sust_b_3d_v4_b16_trap, sm_75_348112)
PTXLIB_HAS(sust_b_3d_v4_b32_trap, sm_75_348112)
PTXLIB_HAS(sust_b_a1d_b8_trap, sm_75_348112)
PTXLIB_HAS(sust_b_a1d_b16_trap, sm_75_348112)
PTXLIB_HAS(sust_b_a1d_b32_trap, sm_75_348112)
PTXLIB_HAS(sust_b_a1d_v2_b32_trap, sm_75_348112)
PTXLIB_HAS(sust_b_a1d_v4_b8_trap, sm_75_348112)
PTXLIB_HAS(sust_b_a1d_v4_b16_trap, sm_75_348112)
PTXLIB_HAS(sust_b_a1d_v4_b32_trap, sm_75_348112)
PTXLIB_HAS(sust_b_a2d_b8_trap, sm_75_348112)
PTXLIB_HAS(sust_b_a2d_b16_trap, sm_75_348112)
PTXLIB_HAS(sust_b_a2d_b32_trap, sm_75_348112)
PTXLIB_HAS(sust_b_a2d_v2_b32_trap, sm_75_348112)
PTXLIB_HAS(sust_b_a2d_v4_b8_trap, sm_75_348112)
PTXLIB_HAS(sust_b_a2d_v4_b16_trap, sm_75_348112)
PTXLIB_HAS(sust_b_a2d_v4_b32_trap, sm_75_348112)
PTXLIB_HAS(sust_b_2d_b32_clamp, sm_75_348112)
PTXLIB_HAS(sust_b_2d_v4_b8_clamp, sm_75_348112)
PTXLIB_HAS(sust_b_2d_v4_b32_clamp, sm_75_348112)
PTXLIB_HAS(sust_b_2d_b32_zero, sm_75_348112)
PTXLIB_HAS(sust_b_2d_v4_b8_zero, sm_75_348112)
PTXLIB_HAS(sust_b_2d_v4_b32_zero, sm_75_348112)
PTXLIB_HAS(sust_p_2d_v4_b32_trap, sm_75_348112)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
