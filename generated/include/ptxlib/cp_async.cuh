// Written by `catalog gen` as include/ptxlib/cp_async.cuh. Do not edit.
// Asynchronous copies of 4 to 16 bytes a thread from global to shared memory.
#ifndef PTXLIB_FAMILY_CP_ASYNC_CUH
#define PTXLIB_FAMILY_CP_ASYNC_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_80_0e68b6
#define PTXLIB_NEEDS_sm_80_0e68b6 "sm_80 and later, PTX 7.5"
PTXLIB_GATE(sm_80_0e68b6,
    unprobed | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 |
    sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f |
    from_ptx<75, sm_80 | sm_86 | sm_87>)
#endif

#ifndef PTXLIB_NEEDS_sm_80_142b65
#define PTXLIB_NEEDS_sm_80_142b65 "sm_80 and later, PTX 7.4"
PTXLIB_GATE(sm_80_142b65,
    unprobed | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f |
    sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a |
    sm_121f | from_ptx<74, sm_80 | sm_86>)
#endif

#ifndef PTXLIB_NEEDS_sm_80_2abb09
#define PTXLIB_NEEDS_sm_80_2abb09 "sm_80 and later, PTX 7.8"
PTXLIB_GATE(sm_80_2abb09,
    unprobed | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 |
    sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f |
    from_ptx<78, sm_80 | sm_86 | sm_87>)
#endif

#ifndef PTXLIB_NEEDS_sm_80_374584
#define PTXLIB_NEEDS_sm_80_374584 "sm_80 and later, PTX 7.0"
PTXLIB_GATE(sm_80_374584,
    unprobed | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 |
    sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f |
    sm_121 | sm_121a | sm_121f)
#endif

// ----------------------------------------------------------------------------------------------------
// Starts a copy of `size` bytes from global to shared memory. Both addresses must be aligned to `size`. It caches
// in L1 and L2. An L2 prefetch size or cache policy is only a hint. `cp.async.wait_group` or `wait_all` completes
// it for this thread; others also need a barrier.

// cp.async.ca.shared.global [dst], [src], size;  [sm_80 and later, PTX 7.0]
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global(arg::shared<size> dst, arg::const_global<size> src) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global needs size in 4|8|16");
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global, sm_80_374584)
  asm volatile("cp.async.ca.shared.global [%0], [%1], %2;" : : "r"(dst.bits), "l"(src.bits), "n"(size) : "memory");
}

// @guard cp.async.ca.shared.global [dst], [src], size;  [sm_80 and later, PTX 7.0]
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_guarded(
    arg::shared<size> dst, arg::const_global<size> src, arg::pred guard) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_guarded needs size in 4|8|16");
  PTXLIB_CHECK_IF(guard, dst);
  PTXLIB_CHECK_IF(guard, src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_guarded, sm_80_374584)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard cp.async.ca.shared.global [%0], [%1], %2;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size), "r"(guard.bits)
    : "memory");
}

// cp.async.ca.shared.global.L2::64B [dst], [src], size;  [sm_80 and later, PTX 7.4]
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_L2_64B(arg::shared<size> dst, arg::const_global<size> src) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_L2_64B needs size in 4|8|16");
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_L2_64B, sm_80_142b65)
  asm volatile(
    "cp.async.ca.shared.global.L2::64B [%0], [%1], %2;"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size)
    : "memory");
}

// @guard cp.async.ca.shared.global.L2::64B [dst], [src], size;  [sm_80 and later, PTX 7.4]
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_L2_64B_guarded(
    arg::shared<size> dst, arg::const_global<size> src, arg::pred guard) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_L2_64B_guarded needs size in 4|8|16");
  PTXLIB_CHECK_IF(guard, dst);
  PTXLIB_CHECK_IF(guard, src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_L2_64B_guarded, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard cp.async.ca.shared.global.L2::64B [%0], [%1], %2;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size), "r"(guard.bits)
    : "memory");
}

// cp.async.ca.shared.global.L2::128B [dst], [src], size;  [sm_80 and later, PTX 7.4]
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_L2_128B(arg::shared<size> dst, arg::const_global<size> src) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_L2_128B needs size in 4|8|16");
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_L2_128B, sm_80_142b65)
  asm volatile(
    "cp.async.ca.shared.global.L2::128B [%0], [%1], %2;"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size)
    : "memory");
}

// @guard cp.async.ca.shared.global.L2::128B [dst], [src], size;  [sm_80 and later, PTX 7.4]
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_L2_128B_guarded(
    arg::shared<size> dst, arg::const_global<size> src, arg::pred guard) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_L2_128B_guarded needs size in 4|8|16");
  PTXLIB_CHECK_IF(guard, dst);
  PTXLIB_CHECK_IF(guard, src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_L2_128B_guarded, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard cp.async.ca.shared.global.L2::128B [%0], [%1], %2;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size), "r"(guard.bits)
    : "memory");
}

// cp.async.ca.shared.global.L2::256B [dst], [src], size;  [sm_80 and later, PTX 7.4]
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_L2_256B(arg::shared<size> dst, arg::const_global<size> src) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_L2_256B needs size in 4|8|16");
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_L2_256B, sm_80_142b65)
  asm volatile(
    "cp.async.ca.shared.global.L2::256B [%0], [%1], %2;"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size)
    : "memory");
}

// @guard cp.async.ca.shared.global.L2::256B [dst], [src], size;  [sm_80 and later, PTX 7.4]
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_L2_256B_guarded(
    arg::shared<size> dst, arg::const_global<size> src, arg::pred guard) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_L2_256B_guarded needs size in 4|8|16");
  PTXLIB_CHECK_IF(guard, dst);
  PTXLIB_CHECK_IF(guard, src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_L2_256B_guarded, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard cp.async.ca.shared.global.L2::256B [%0], [%1], %2;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size), "r"(guard.bits)
    : "memory");
}

// cp.async.ca.shared.global.L2::cache_hint [dst], [src], size, policy;  [sm_80 and later, PTX 7.4]
// Known fault: ptxas can leave the policy unset where `dst` lies in dynamic shared memory, and the kernel then crashes. Seen with CUDA 13.0 on sm_90. CUDA 13.5 does not have it.
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_L2_cache_hint(
    arg::shared<size> dst, arg::const_global<size> src, arg::b64 policy) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_L2_cache_hint needs size in 4|8|16");
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_L2_cache_hint, sm_80_142b65)
  asm volatile(
    "cp.async.ca.shared.global.L2::cache_hint [%0], [%1], %2, %3;"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size), "l"(policy.bits)
    : "memory");
}

// @guard cp.async.ca.shared.global.L2::cache_hint [dst], [src], size, policy;  [sm_80 and later, PTX 7.4]
// Known fault: ptxas can leave the policy unset where `dst` lies in dynamic shared memory, and the kernel then crashes. Seen with CUDA 13.0 on sm_90. CUDA 13.5 does not have it.
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_L2_cache_hint_guarded(
    arg::shared<size> dst, arg::const_global<size> src, arg::b64 policy, arg::pred guard) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_L2_cache_hint_guarded needs size in 4|8|16");
  PTXLIB_CHECK_IF(guard, dst);
  PTXLIB_CHECK_IF(guard, src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_L2_cache_hint_guarded, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %4, 0;\n"
    "@_guard cp.async.ca.shared.global.L2::cache_hint [%0], [%1], %2, %3;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size), "l"(policy.bits), "r"(guard.bits)
    : "memory");
}

// cp.async.ca.shared.global.L2::cache_hint.L2::64B [dst], [src], size, policy;  [sm_80 and later, PTX 7.4]
// Known fault: ptxas can leave the policy unset where `dst` lies in dynamic shared memory, and the kernel then crashes. Seen with CUDA 13.0 on sm_90. CUDA 13.5 does not have it.
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_L2_cache_hint_L2_64B(
    arg::shared<size> dst, arg::const_global<size> src, arg::b64 policy) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_L2_cache_hint_L2_64B needs size in 4|8|16");
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_L2_cache_hint_L2_64B, sm_80_142b65)
  asm volatile(
    "cp.async.ca.shared.global.L2::cache_hint.L2::64B [%0], [%1], %2, %3;"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size), "l"(policy.bits)
    : "memory");
}

// @guard cp.async.ca.shared.global.L2::cache_hint.L2::64B [dst], [src], size, policy;  [sm_80 and later, PTX 7.4]
// Known fault: ptxas can leave the policy unset where `dst` lies in dynamic shared memory, and the kernel then crashes. Seen with CUDA 13.0 on sm_90. CUDA 13.5 does not have it.
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_L2_cache_hint_L2_64B_guarded(
    arg::shared<size> dst, arg::const_global<size> src, arg::b64 policy, arg::pred guard) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_L2_cache_hint_L2_64B_guarded needs size in 4|8|16");
  PTXLIB_CHECK_IF(guard, dst);
  PTXLIB_CHECK_IF(guard, src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_L2_cache_hint_L2_64B_guarded, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %4, 0;\n"
    "@_guard cp.async.ca.shared.global.L2::cache_hint.L2::64B [%0], [%1], %2, %3;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size), "l"(policy.bits), "r"(guard.bits)
    : "memory");
}

// cp.async.ca.shared.global.L2::cache_hint.L2::128B [dst], [src], size, policy;  [sm_80 and later, PTX 7.4]
// Known fault: ptxas can leave the policy unset where `dst` lies in dynamic shared memory, and the kernel then crashes. Seen with CUDA 13.0 on sm_90. CUDA 13.5 does not have it.
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_L2_cache_hint_L2_128B(
    arg::shared<size> dst, arg::const_global<size> src, arg::b64 policy) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_L2_cache_hint_L2_128B needs size in 4|8|16");
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_L2_cache_hint_L2_128B, sm_80_142b65)
  asm volatile(
    "cp.async.ca.shared.global.L2::cache_hint.L2::128B [%0], [%1], %2, %3;"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size), "l"(policy.bits)
    : "memory");
}

// @guard cp.async.ca.shared.global.L2::cache_hint.L2::128B [dst], [src], size, policy;  [sm_80 and later, PTX 7.4]
// Known fault: ptxas can leave the policy unset where `dst` lies in dynamic shared memory, and the kernel then crashes. Seen with CUDA 13.0 on sm_90. CUDA 13.5 does not have it.
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_L2_cache_hint_L2_128B_guarded(
    arg::shared<size> dst, arg::const_global<size> src, arg::b64 policy, arg::pred guard) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_L2_cache_hint_L2_128B_guarded needs size in 4|8|16");
  PTXLIB_CHECK_IF(guard, dst);
  PTXLIB_CHECK_IF(guard, src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_L2_cache_hint_L2_128B_guarded, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %4, 0;\n"
    "@_guard cp.async.ca.shared.global.L2::cache_hint.L2::128B [%0], [%1], %2, %3;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size), "l"(policy.bits), "r"(guard.bits)
    : "memory");
}

// cp.async.ca.shared.global.L2::cache_hint.L2::256B [dst], [src], size, policy;  [sm_80 and later, PTX 7.4]
// Known fault: ptxas can leave the policy unset where `dst` lies in dynamic shared memory, and the kernel then crashes. Seen with CUDA 13.0 on sm_90. CUDA 13.5 does not have it.
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_L2_cache_hint_L2_256B(
    arg::shared<size> dst, arg::const_global<size> src, arg::b64 policy) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_L2_cache_hint_L2_256B needs size in 4|8|16");
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_L2_cache_hint_L2_256B, sm_80_142b65)
  asm volatile(
    "cp.async.ca.shared.global.L2::cache_hint.L2::256B [%0], [%1], %2, %3;"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size), "l"(policy.bits)
    : "memory");
}

// @guard cp.async.ca.shared.global.L2::cache_hint.L2::256B [dst], [src], size, policy;  [sm_80 and later, PTX 7.4]
// Known fault: ptxas can leave the policy unset where `dst` lies in dynamic shared memory, and the kernel then crashes. Seen with CUDA 13.0 on sm_90. CUDA 13.5 does not have it.
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_L2_cache_hint_L2_256B_guarded(
    arg::shared<size> dst, arg::const_global<size> src, arg::b64 policy, arg::pred guard) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_L2_cache_hint_L2_256B_guarded needs size in 4|8|16");
  PTXLIB_CHECK_IF(guard, dst);
  PTXLIB_CHECK_IF(guard, src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_L2_cache_hint_L2_256B_guarded, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %4, 0;\n"
    "@_guard cp.async.ca.shared.global.L2::cache_hint.L2::256B [%0], [%1], %2, %3;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size), "l"(policy.bits), "r"(guard.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a copy of `size` bytes from global to shared memory. Only `src_size` of them, at most all, are read, and
// the rest become zeros. Both addresses must be aligned to `size`. It caches in L1 and L2. An L2 prefetch size or
// cache policy is only a hint. `cp.async.wait_group` or `wait_all` completes it for this thread; others also need a
// barrier.

// cp.async.ca.shared.global [dst], [src], size, src_size;  [sm_80 and later, PTX 7.0]
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_src_size(
    arg::shared<size> dst, arg::const_global<size> src, arg::u32 src_size) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_src_size needs size in 4|8|16");
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_src_size, sm_80_374584)
  asm volatile(
    "cp.async.ca.shared.global [%0], [%1], %2, %3;"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size), "r"(src_size.bits)
    : "memory");
}

// @guard cp.async.ca.shared.global [dst], [src], size, src_size;  [sm_80 and later, PTX 7.0]
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_src_size_guarded(
    arg::shared<size> dst, arg::const_global<size> src, arg::u32 src_size, arg::pred guard) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_src_size_guarded needs size in 4|8|16");
  PTXLIB_CHECK_IF(guard, dst);
  PTXLIB_CHECK_IF(guard, src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_src_size_guarded, sm_80_374584)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %4, 0;\n"
    "@_guard cp.async.ca.shared.global [%0], [%1], %2, %3;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size), "r"(src_size.bits), "r"(guard.bits)
    : "memory");
}

// cp.async.ca.shared.global.L2::64B [dst], [src], size, src_size;  [sm_80 and later, PTX 7.4]
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_L2_64B_src_size(
    arg::shared<size> dst, arg::const_global<size> src, arg::u32 src_size) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_L2_64B_src_size needs size in 4|8|16");
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_L2_64B_src_size, sm_80_142b65)
  asm volatile(
    "cp.async.ca.shared.global.L2::64B [%0], [%1], %2, %3;"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size), "r"(src_size.bits)
    : "memory");
}

// @guard cp.async.ca.shared.global.L2::64B [dst], [src], size, src_size;  [sm_80 and later, PTX 7.4]
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_L2_64B_src_size_guarded(
    arg::shared<size> dst, arg::const_global<size> src, arg::u32 src_size, arg::pred guard) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_L2_64B_src_size_guarded needs size in 4|8|16");
  PTXLIB_CHECK_IF(guard, dst);
  PTXLIB_CHECK_IF(guard, src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_L2_64B_src_size_guarded, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %4, 0;\n"
    "@_guard cp.async.ca.shared.global.L2::64B [%0], [%1], %2, %3;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size), "r"(src_size.bits), "r"(guard.bits)
    : "memory");
}

// cp.async.ca.shared.global.L2::128B [dst], [src], size, src_size;  [sm_80 and later, PTX 7.4]
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_L2_128B_src_size(
    arg::shared<size> dst, arg::const_global<size> src, arg::u32 src_size) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_L2_128B_src_size needs size in 4|8|16");
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_L2_128B_src_size, sm_80_142b65)
  asm volatile(
    "cp.async.ca.shared.global.L2::128B [%0], [%1], %2, %3;"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size), "r"(src_size.bits)
    : "memory");
}

// @guard cp.async.ca.shared.global.L2::128B [dst], [src], size, src_size;  [sm_80 and later, PTX 7.4]
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_L2_128B_src_size_guarded(
    arg::shared<size> dst, arg::const_global<size> src, arg::u32 src_size, arg::pred guard) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_L2_128B_src_size_guarded needs size in 4|8|16");
  PTXLIB_CHECK_IF(guard, dst);
  PTXLIB_CHECK_IF(guard, src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_L2_128B_src_size_guarded, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %4, 0;\n"
    "@_guard cp.async.ca.shared.global.L2::128B [%0], [%1], %2, %3;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size), "r"(src_size.bits), "r"(guard.bits)
    : "memory");
}

// cp.async.ca.shared.global.L2::256B [dst], [src], size, src_size;  [sm_80 and later, PTX 7.4]
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_L2_256B_src_size(
    arg::shared<size> dst, arg::const_global<size> src, arg::u32 src_size) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_L2_256B_src_size needs size in 4|8|16");
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_L2_256B_src_size, sm_80_142b65)
  asm volatile(
    "cp.async.ca.shared.global.L2::256B [%0], [%1], %2, %3;"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size), "r"(src_size.bits)
    : "memory");
}

// @guard cp.async.ca.shared.global.L2::256B [dst], [src], size, src_size;  [sm_80 and later, PTX 7.4]
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_L2_256B_src_size_guarded(
    arg::shared<size> dst, arg::const_global<size> src, arg::u32 src_size, arg::pred guard) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_L2_256B_src_size_guarded needs size in 4|8|16");
  PTXLIB_CHECK_IF(guard, dst);
  PTXLIB_CHECK_IF(guard, src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_L2_256B_src_size_guarded, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %4, 0;\n"
    "@_guard cp.async.ca.shared.global.L2::256B [%0], [%1], %2, %3;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size), "r"(src_size.bits), "r"(guard.bits)
    : "memory");
}

// cp.async.ca.shared.global.L2::cache_hint [dst], [src], size, src_size, policy;  [sm_80 and later, PTX 7.4]
// Known fault: ptxas can leave the policy unset where `dst` lies in dynamic shared memory, and the kernel then crashes. Seen with CUDA 13.0 on sm_90. CUDA 13.5 does not have it.
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_L2_cache_hint_src_size(
    arg::shared<size> dst, arg::const_global<size> src, arg::u32 src_size, arg::b64 policy) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_L2_cache_hint_src_size needs size in 4|8|16");
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_L2_cache_hint_src_size, sm_80_142b65)
  asm volatile(
    "cp.async.ca.shared.global.L2::cache_hint [%0], [%1], %2, %3, %4;"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size), "r"(src_size.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.ca.shared.global.L2::cache_hint.L2::64B [dst], [src], size, src_size, policy;  [sm_80 and later, PTX 7.4]
// Known fault: ptxas can leave the policy unset where `dst` lies in dynamic shared memory, and the kernel then crashes. Seen with CUDA 13.0 on sm_90. CUDA 13.5 does not have it.
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_L2_cache_hint_L2_64B_src_size(
    arg::shared<size> dst, arg::const_global<size> src, arg::u32 src_size, arg::b64 policy) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_L2_cache_hint_L2_64B_src_size needs size in 4|8|16");
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_L2_cache_hint_L2_64B_src_size, sm_80_142b65)
  asm volatile(
    "cp.async.ca.shared.global.L2::cache_hint.L2::64B [%0], [%1], %2, %3, %4;"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size), "r"(src_size.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.ca.shared.global.L2::cache_hint.L2::128B [dst], [src], size, src_size, policy;  [sm_80 and later, PTX 7.4]
// Known fault: ptxas can leave the policy unset where `dst` lies in dynamic shared memory, and the kernel then crashes. Seen with CUDA 13.0 on sm_90. CUDA 13.5 does not have it.
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_L2_cache_hint_L2_128B_src_size(
    arg::shared<size> dst, arg::const_global<size> src, arg::u32 src_size, arg::b64 policy) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_L2_cache_hint_L2_128B_src_size needs size in 4|8|16");
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_L2_cache_hint_L2_128B_src_size, sm_80_142b65)
  asm volatile(
    "cp.async.ca.shared.global.L2::cache_hint.L2::128B [%0], [%1], %2, %3, %4;"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size), "r"(src_size.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.ca.shared.global.L2::cache_hint.L2::256B [dst], [src], size, src_size, policy;  [sm_80 and later, PTX 7.4]
// Known fault: ptxas can leave the policy unset where `dst` lies in dynamic shared memory, and the kernel then crashes. Seen with CUDA 13.0 on sm_90. CUDA 13.5 does not have it.
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_L2_cache_hint_L2_256B_src_size(
    arg::shared<size> dst, arg::const_global<size> src, arg::u32 src_size, arg::b64 policy) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_L2_cache_hint_L2_256B_src_size needs size in 4|8|16");
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_L2_cache_hint_L2_256B_src_size, sm_80_142b65)
  asm volatile(
    "cp.async.ca.shared.global.L2::cache_hint.L2::256B [%0], [%1], %2, %3, %4;"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size), "r"(src_size.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a copy of `size` bytes from global to shared memory. It writes zeros instead where `ignore_src` is true.
// Both addresses must be aligned to `size`. It caches in L1 and L2. An L2 prefetch size or cache policy is only a
// hint. `cp.async.wait_group` or `wait_all` completes it for this thread; others also need a barrier.

// cp.async.ca.shared.global [dst], [src], size, ignore_src;  [sm_80 and later, PTX 7.5]
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_ignore_src(
    arg::shared<size> dst, arg::const_global<size> src, arg::pred ignore_src) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_ignore_src needs size in 4|8|16");
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_ignore_src, sm_80_0e68b6)
  asm volatile(
    "{\n"
    ".reg .pred _ignore_src;\n"
    "setp.ne.u32 _ignore_src, %3, 0;\n"
    "cp.async.ca.shared.global [%0], [%1], %2, _ignore_src;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size), "r"(ignore_src.bits)
    : "memory");
}

// cp.async.ca.shared.global.L2::64B [dst], [src], size, ignore_src;  [sm_80 and later, PTX 7.5]
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_L2_64B_ignore_src(
    arg::shared<size> dst, arg::const_global<size> src, arg::pred ignore_src) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_L2_64B_ignore_src needs size in 4|8|16");
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_L2_64B_ignore_src, sm_80_0e68b6)
  asm volatile(
    "{\n"
    ".reg .pred _ignore_src;\n"
    "setp.ne.u32 _ignore_src, %3, 0;\n"
    "cp.async.ca.shared.global.L2::64B [%0], [%1], %2, _ignore_src;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size), "r"(ignore_src.bits)
    : "memory");
}

// cp.async.ca.shared.global.L2::128B [dst], [src], size, ignore_src;  [sm_80 and later, PTX 7.5]
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_L2_128B_ignore_src(
    arg::shared<size> dst, arg::const_global<size> src, arg::pred ignore_src) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_L2_128B_ignore_src needs size in 4|8|16");
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_L2_128B_ignore_src, sm_80_0e68b6)
  asm volatile(
    "{\n"
    ".reg .pred _ignore_src;\n"
    "setp.ne.u32 _ignore_src, %3, 0;\n"
    "cp.async.ca.shared.global.L2::128B [%0], [%1], %2, _ignore_src;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size), "r"(ignore_src.bits)
    : "memory");
}

// cp.async.ca.shared.global.L2::256B [dst], [src], size, ignore_src;  [sm_80 and later, PTX 7.5]
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_L2_256B_ignore_src(
    arg::shared<size> dst, arg::const_global<size> src, arg::pred ignore_src) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_L2_256B_ignore_src needs size in 4|8|16");
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_L2_256B_ignore_src, sm_80_0e68b6)
  asm volatile(
    "{\n"
    ".reg .pred _ignore_src;\n"
    "setp.ne.u32 _ignore_src, %3, 0;\n"
    "cp.async.ca.shared.global.L2::256B [%0], [%1], %2, _ignore_src;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size), "r"(ignore_src.bits)
    : "memory");
}

// cp.async.ca.shared.global.L2::cache_hint [dst], [src], size, ignore_src, policy;  [sm_80 and later, PTX 7.5]
// Known fault: ptxas can leave the policy unset where `dst` lies in dynamic shared memory, and the kernel then crashes. Seen with CUDA 13.0 on sm_90. CUDA 13.5 does not have it.
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_L2_cache_hint_ignore_src(
    arg::shared<size> dst, arg::const_global<size> src, arg::pred ignore_src, arg::b64 policy) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_L2_cache_hint_ignore_src needs size in 4|8|16");
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_L2_cache_hint_ignore_src, sm_80_0e68b6)
  asm volatile(
    "{\n"
    ".reg .pred _ignore_src;\n"
    "setp.ne.u32 _ignore_src, %3, 0;\n"
    "cp.async.ca.shared.global.L2::cache_hint [%0], [%1], %2, _ignore_src, %4;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size), "r"(ignore_src.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.ca.shared.global.L2::cache_hint.L2::64B [dst], [src], size, ignore_src, policy;  [sm_80 and later, PTX 7.5]
// Known fault: ptxas can leave the policy unset where `dst` lies in dynamic shared memory, and the kernel then crashes. Seen with CUDA 13.0 on sm_90. CUDA 13.5 does not have it.
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_L2_cache_hint_L2_64B_ignore_src(
    arg::shared<size> dst, arg::const_global<size> src, arg::pred ignore_src, arg::b64 policy) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_L2_cache_hint_L2_64B_ignore_src needs size in 4|8|16");
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_L2_cache_hint_L2_64B_ignore_src, sm_80_0e68b6)
  asm volatile(
    "{\n"
    ".reg .pred _ignore_src;\n"
    "setp.ne.u32 _ignore_src, %3, 0;\n"
    "cp.async.ca.shared.global.L2::cache_hint.L2::64B [%0], [%1], %2, _ignore_src, %4;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size), "r"(ignore_src.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.ca.shared.global.L2::cache_hint.L2::128B [dst], [src], size, ignore_src, policy;  [sm_80 and later, PTX 7.5]
// Known fault: ptxas can leave the policy unset where `dst` lies in dynamic shared memory, and the kernel then crashes. Seen with CUDA 13.0 on sm_90. CUDA 13.5 does not have it.
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_L2_cache_hint_L2_128B_ignore_src(
    arg::shared<size> dst, arg::const_global<size> src, arg::pred ignore_src, arg::b64 policy) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_L2_cache_hint_L2_128B_ignore_src needs size in 4|8|16");
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_L2_cache_hint_L2_128B_ignore_src, sm_80_0e68b6)
  asm volatile(
    "{\n"
    ".reg .pred _ignore_src;\n"
    "setp.ne.u32 _ignore_src, %3, 0;\n"
    "cp.async.ca.shared.global.L2::cache_hint.L2::128B [%0], [%1], %2, _ignore_src, %4;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size), "r"(ignore_src.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.ca.shared.global.L2::cache_hint.L2::256B [dst], [src], size, ignore_src, policy;  [sm_80 and later, PTX 7.5]
// Known fault: ptxas can leave the policy unset where `dst` lies in dynamic shared memory, and the kernel then crashes. Seen with CUDA 13.0 on sm_90. CUDA 13.5 does not have it.
template <int size, class Late = void>
PTXLIB_FN void cp_async_ca_shared_global_L2_cache_hint_L2_256B_ignore_src(
    arg::shared<size> dst, arg::const_global<size> src, arg::pred ignore_src, arg::b64 policy) {
  static_assert(detail::waived<Late> ? 1 : (size == 4 || size == 8 || size == 16),
    "ptxlib::cp_async_ca_shared_global_L2_cache_hint_L2_256B_ignore_src needs size in 4|8|16");
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_ca_shared_global_L2_cache_hint_L2_256B_ignore_src, sm_80_0e68b6)
  asm volatile(
    "{\n"
    ".reg .pred _ignore_src;\n"
    "setp.ne.u32 _ignore_src, %3, 0;\n"
    "cp.async.ca.shared.global.L2::cache_hint.L2::256B [%0], [%1], %2, _ignore_src, %4;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "n"(size), "r"(ignore_src.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a copy of 16 bytes from global to shared memory. Both addresses must be aligned to 16. It caches in L2
// alone. An L2 prefetch size or cache policy is only a hint. `cp.async.wait_group` or `wait_all` completes it for
// this thread; others also need a barrier.

// cp.async.cg.shared.global [dst], [src], 16;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global(arg::shared<16> dst, arg::const_global<16> src) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global, sm_80_374584)
  asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" : : "r"(dst.bits), "l"(src.bits) : "memory");
}

// @guard cp.async.cg.shared.global [dst], [src], 16;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_guarded(arg::shared<16> dst, arg::const_global<16> src, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, dst);
  PTXLIB_CHECK_IF(guard, src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_guarded, sm_80_374584)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard cp.async.cg.shared.global [%0], [%1], 16;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(guard.bits)
    : "memory");
}

// cp.async.cg.shared.global.L2::64B [dst], [src], 16;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_L2_64B(arg::shared<16> dst, arg::const_global<16> src) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_L2_64B, sm_80_142b65)
  asm volatile("cp.async.cg.shared.global.L2::64B [%0], [%1], 16;" : : "r"(dst.bits), "l"(src.bits) : "memory");
}

// @guard cp.async.cg.shared.global.L2::64B [dst], [src], 16;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_L2_64B_guarded(
    arg::shared<16> dst, arg::const_global<16> src, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, dst);
  PTXLIB_CHECK_IF(guard, src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_L2_64B_guarded, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard cp.async.cg.shared.global.L2::64B [%0], [%1], 16;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(guard.bits)
    : "memory");
}

// cp.async.cg.shared.global.L2::128B [dst], [src], 16;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_L2_128B(arg::shared<16> dst, arg::const_global<16> src) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_L2_128B, sm_80_142b65)
  asm volatile("cp.async.cg.shared.global.L2::128B [%0], [%1], 16;" : : "r"(dst.bits), "l"(src.bits) : "memory");
}

// @guard cp.async.cg.shared.global.L2::128B [dst], [src], 16;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_L2_128B_guarded(
    arg::shared<16> dst, arg::const_global<16> src, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, dst);
  PTXLIB_CHECK_IF(guard, src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_L2_128B_guarded, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard cp.async.cg.shared.global.L2::128B [%0], [%1], 16;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(guard.bits)
    : "memory");
}

// cp.async.cg.shared.global.L2::256B [dst], [src], 16;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_L2_256B(arg::shared<16> dst, arg::const_global<16> src) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_L2_256B, sm_80_142b65)
  asm volatile("cp.async.cg.shared.global.L2::256B [%0], [%1], 16;" : : "r"(dst.bits), "l"(src.bits) : "memory");
}

// @guard cp.async.cg.shared.global.L2::256B [dst], [src], 16;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_L2_256B_guarded(
    arg::shared<16> dst, arg::const_global<16> src, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, dst);
  PTXLIB_CHECK_IF(guard, src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_L2_256B_guarded, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard cp.async.cg.shared.global.L2::256B [%0], [%1], 16;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(guard.bits)
    : "memory");
}

// cp.async.cg.shared.global.L2::cache_hint [dst], [src], 16, policy;  [sm_80 and later, PTX 7.4]
// Known fault: ptxas can leave the policy unset where `dst` lies in dynamic shared memory, and the kernel then crashes. Seen with CUDA 13.0 on sm_90. CUDA 13.5 does not have it.
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_L2_cache_hint(
    arg::shared<16> dst, arg::const_global<16> src, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_L2_cache_hint, sm_80_142b65)
  asm volatile(
    "cp.async.cg.shared.global.L2::cache_hint [%0], [%1], 16, %2;"
    :
    : "r"(dst.bits), "l"(src.bits), "l"(policy.bits)
    : "memory");
}

// @guard cp.async.cg.shared.global.L2::cache_hint [dst], [src], 16, policy;  [sm_80 and later, PTX 7.4]
// Known fault: ptxas can leave the policy unset where `dst` lies in dynamic shared memory, and the kernel then crashes. Seen with CUDA 13.0 on sm_90. CUDA 13.5 does not have it.
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_L2_cache_hint_guarded(
    arg::shared<16> dst, arg::const_global<16> src, arg::b64 policy, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, dst);
  PTXLIB_CHECK_IF(guard, src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_L2_cache_hint_guarded, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard cp.async.cg.shared.global.L2::cache_hint [%0], [%1], 16, %2;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "l"(policy.bits), "r"(guard.bits)
    : "memory");
}

// cp.async.cg.shared.global.L2::cache_hint.L2::64B [dst], [src], 16, policy;  [sm_80 and later, PTX 7.4]
// Known fault: ptxas can leave the policy unset where `dst` lies in dynamic shared memory, and the kernel then crashes. Seen with CUDA 13.0 on sm_90. CUDA 13.5 does not have it.
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_L2_cache_hint_L2_64B(
    arg::shared<16> dst, arg::const_global<16> src, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_L2_cache_hint_L2_64B, sm_80_142b65)
  asm volatile(
    "cp.async.cg.shared.global.L2::cache_hint.L2::64B [%0], [%1], 16, %2;"
    :
    : "r"(dst.bits), "l"(src.bits), "l"(policy.bits)
    : "memory");
}

// @guard cp.async.cg.shared.global.L2::cache_hint.L2::64B [dst], [src], 16, policy;  [sm_80 and later, PTX 7.4]
// Known fault: ptxas can leave the policy unset where `dst` lies in dynamic shared memory, and the kernel then crashes. Seen with CUDA 13.0 on sm_90. CUDA 13.5 does not have it.
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_L2_cache_hint_L2_64B_guarded(
    arg::shared<16> dst, arg::const_global<16> src, arg::b64 policy, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, dst);
  PTXLIB_CHECK_IF(guard, src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_L2_cache_hint_L2_64B_guarded, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard cp.async.cg.shared.global.L2::cache_hint.L2::64B [%0], [%1], 16, %2;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "l"(policy.bits), "r"(guard.bits)
    : "memory");
}

// cp.async.cg.shared.global.L2::cache_hint.L2::128B [dst], [src], 16, policy;  [sm_80 and later, PTX 7.4]
// Known fault: ptxas can leave the policy unset where `dst` lies in dynamic shared memory, and the kernel then crashes. Seen with CUDA 13.0 on sm_90. CUDA 13.5 does not have it.
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_L2_cache_hint_L2_128B(
    arg::shared<16> dst, arg::const_global<16> src, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_L2_cache_hint_L2_128B, sm_80_142b65)
  asm volatile(
    "cp.async.cg.shared.global.L2::cache_hint.L2::128B [%0], [%1], 16, %2;"
    :
    : "r"(dst.bits), "l"(src.bits), "l"(policy.bits)
    : "memory");
}

// @guard cp.async.cg.shared.global.L2::cache_hint.L2::128B [dst], [src], 16, policy;  [sm_80 and later, PTX 7.4]
// Known fault: ptxas can leave the policy unset where `dst` lies in dynamic shared memory, and the kernel then crashes. Seen with CUDA 13.0 on sm_90. CUDA 13.5 does not have it.
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_L2_cache_hint_L2_128B_guarded(
    arg::shared<16> dst, arg::const_global<16> src, arg::b64 policy, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, dst);
  PTXLIB_CHECK_IF(guard, src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_L2_cache_hint_L2_128B_guarded, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard cp.async.cg.shared.global.L2::cache_hint.L2::128B [%0], [%1], 16, %2;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "l"(policy.bits), "r"(guard.bits)
    : "memory");
}

// cp.async.cg.shared.global.L2::cache_hint.L2::256B [dst], [src], 16, policy;  [sm_80 and later, PTX 7.4]
// Known fault: ptxas can leave the policy unset where `dst` lies in dynamic shared memory, and the kernel then crashes. Seen with CUDA 13.0 on sm_90. CUDA 13.5 does not have it.
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_L2_cache_hint_L2_256B(
    arg::shared<16> dst, arg::const_global<16> src, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_L2_cache_hint_L2_256B, sm_80_142b65)
  asm volatile(
    "cp.async.cg.shared.global.L2::cache_hint.L2::256B [%0], [%1], 16, %2;"
    :
    : "r"(dst.bits), "l"(src.bits), "l"(policy.bits)
    : "memory");
}

// @guard cp.async.cg.shared.global.L2::cache_hint.L2::256B [dst], [src], 16, policy;  [sm_80 and later, PTX 7.4]
// Known fault: ptxas can leave the policy unset where `dst` lies in dynamic shared memory, and the kernel then crashes. Seen with CUDA 13.0 on sm_90. CUDA 13.5 does not have it.
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_L2_cache_hint_L2_256B_guarded(
    arg::shared<16> dst, arg::const_global<16> src, arg::b64 policy, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, dst);
  PTXLIB_CHECK_IF(guard, src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_L2_cache_hint_L2_256B_guarded, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard cp.async.cg.shared.global.L2::cache_hint.L2::256B [%0], [%1], 16, %2;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "l"(policy.bits), "r"(guard.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a copy of 16 bytes from global to shared memory. Only `src_size` of them, at most all, are read, and the
// rest become zeros. Both addresses must be aligned to 16. It caches in L2 alone. An L2 prefetch size or cache
// policy is only a hint. `cp.async.wait_group` or `wait_all` completes it for this thread; others also need a
// barrier.

// cp.async.cg.shared.global [dst], [src], 16, src_size;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_src_size(
    arg::shared<16> dst, arg::const_global<16> src, arg::u32 src_size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_src_size, sm_80_374584)
  asm volatile(
    "cp.async.cg.shared.global [%0], [%1], 16, %2;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(src_size.bits)
    : "memory");
}

// @guard cp.async.cg.shared.global [dst], [src], 16, src_size;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_src_size_guarded(
    arg::shared<16> dst, arg::const_global<16> src, arg::u32 src_size, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, dst);
  PTXLIB_CHECK_IF(guard, src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_src_size_guarded, sm_80_374584)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard cp.async.cg.shared.global [%0], [%1], 16, %2;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(src_size.bits), "r"(guard.bits)
    : "memory");
}

// cp.async.cg.shared.global.L2::64B [dst], [src], 16, src_size;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_L2_64B_src_size(
    arg::shared<16> dst, arg::const_global<16> src, arg::u32 src_size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_L2_64B_src_size, sm_80_142b65)
  asm volatile(
    "cp.async.cg.shared.global.L2::64B [%0], [%1], 16, %2;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(src_size.bits)
    : "memory");
}

// @guard cp.async.cg.shared.global.L2::64B [dst], [src], 16, src_size;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_L2_64B_src_size_guarded(
    arg::shared<16> dst, arg::const_global<16> src, arg::u32 src_size, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, dst);
  PTXLIB_CHECK_IF(guard, src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_L2_64B_src_size_guarded, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard cp.async.cg.shared.global.L2::64B [%0], [%1], 16, %2;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(src_size.bits), "r"(guard.bits)
    : "memory");
}

// cp.async.cg.shared.global.L2::128B [dst], [src], 16, src_size;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_L2_128B_src_size(
    arg::shared<16> dst, arg::const_global<16> src, arg::u32 src_size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_L2_128B_src_size, sm_80_142b65)
  asm volatile(
    "cp.async.cg.shared.global.L2::128B [%0], [%1], 16, %2;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(src_size.bits)
    : "memory");
}

// @guard cp.async.cg.shared.global.L2::128B [dst], [src], 16, src_size;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_L2_128B_src_size_guarded(
    arg::shared<16> dst, arg::const_global<16> src, arg::u32 src_size, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, dst);
  PTXLIB_CHECK_IF(guard, src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_L2_128B_src_size_guarded, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard cp.async.cg.shared.global.L2::128B [%0], [%1], 16, %2;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(src_size.bits), "r"(guard.bits)
    : "memory");
}

// cp.async.cg.shared.global.L2::256B [dst], [src], 16, src_size;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_L2_256B_src_size(
    arg::shared<16> dst, arg::const_global<16> src, arg::u32 src_size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_L2_256B_src_size, sm_80_142b65)
  asm volatile(
    "cp.async.cg.shared.global.L2::256B [%0], [%1], 16, %2;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(src_size.bits)
    : "memory");
}

// @guard cp.async.cg.shared.global.L2::256B [dst], [src], 16, src_size;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_L2_256B_src_size_guarded(
    arg::shared<16> dst, arg::const_global<16> src, arg::u32 src_size, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, dst);
  PTXLIB_CHECK_IF(guard, src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_L2_256B_src_size_guarded, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard cp.async.cg.shared.global.L2::256B [%0], [%1], 16, %2;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(src_size.bits), "r"(guard.bits)
    : "memory");
}

// cp.async.cg.shared.global.L2::cache_hint [dst], [src], 16, src_size, policy;  [sm_80 and later, PTX 7.4]
// Known fault: ptxas can leave the policy unset where `dst` lies in dynamic shared memory, and the kernel then crashes. Seen with CUDA 13.0 on sm_90. CUDA 13.5 does not have it.
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_L2_cache_hint_src_size(
    arg::shared<16> dst, arg::const_global<16> src, arg::u32 src_size, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_L2_cache_hint_src_size, sm_80_142b65)
  asm volatile(
    "cp.async.cg.shared.global.L2::cache_hint [%0], [%1], 16, %2, %3;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(src_size.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.cg.shared.global.L2::cache_hint.L2::64B [dst], [src], 16, src_size, policy;  [sm_80 and later, PTX 7.4]
// Known fault: ptxas can leave the policy unset where `dst` lies in dynamic shared memory, and the kernel then crashes. Seen with CUDA 13.0 on sm_90. CUDA 13.5 does not have it.
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_L2_cache_hint_L2_64B_src_size(
    arg::shared<16> dst, arg::const_global<16> src, arg::u32 src_size, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_L2_cache_hint_L2_64B_src_size, sm_80_142b65)
  asm volatile(
    "cp.async.cg.shared.global.L2::cache_hint.L2::64B [%0], [%1], 16, %2, %3;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(src_size.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.cg.shared.global.L2::cache_hint.L2::128B [dst], [src], 16, src_size, policy;  [sm_80 and later, PTX 7.4]
// Known fault: ptxas can leave the policy unset where `dst` lies in dynamic shared memory, and the kernel then crashes. Seen with CUDA 13.0 on sm_90. CUDA 13.5 does not have it.
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_L2_cache_hint_L2_128B_src_size(
    arg::shared<16> dst, arg::const_global<16> src, arg::u32 src_size, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_L2_cache_hint_L2_128B_src_size, sm_80_142b65)
  asm volatile(
    "cp.async.cg.shared.global.L2::cache_hint.L2::128B [%0], [%1], 16, %2, %3;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(src_size.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.cg.shared.global.L2::cache_hint.L2::256B [dst], [src], 16, src_size, policy;  [sm_80 and later, PTX 7.4]
// Known fault: ptxas can leave the policy unset where `dst` lies in dynamic shared memory, and the kernel then crashes. Seen with CUDA 13.0 on sm_90. CUDA 13.5 does not have it.
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_L2_cache_hint_L2_256B_src_size(
    arg::shared<16> dst, arg::const_global<16> src, arg::u32 src_size, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_L2_cache_hint_L2_256B_src_size, sm_80_142b65)
  asm volatile(
    "cp.async.cg.shared.global.L2::cache_hint.L2::256B [%0], [%1], 16, %2, %3;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(src_size.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a copy of 16 bytes from global to shared memory. It writes zeros instead where `ignore_src` is true. Both
// addresses must be aligned to 16. It caches in L2 alone. An L2 prefetch size or cache policy is only a hint.
// `cp.async.wait_group` or `wait_all` completes it for this thread; others also need a barrier.

// cp.async.cg.shared.global [dst], [src], 16, ignore_src;  [sm_80 and later, PTX 7.5]
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_ignore_src(
    arg::shared<16> dst, arg::const_global<16> src, arg::pred ignore_src) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_ignore_src, sm_80_0e68b6)
  asm volatile(
    "{\n"
    ".reg .pred _ignore_src;\n"
    "setp.ne.u32 _ignore_src, %2, 0;\n"
    "cp.async.cg.shared.global [%0], [%1], 16, _ignore_src;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(ignore_src.bits)
    : "memory");
}

// cp.async.cg.shared.global.L2::64B [dst], [src], 16, ignore_src;  [sm_80 and later, PTX 7.5]
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_L2_64B_ignore_src(
    arg::shared<16> dst, arg::const_global<16> src, arg::pred ignore_src) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_L2_64B_ignore_src, sm_80_0e68b6)
  asm volatile(
    "{\n"
    ".reg .pred _ignore_src;\n"
    "setp.ne.u32 _ignore_src, %2, 0;\n"
    "cp.async.cg.shared.global.L2::64B [%0], [%1], 16, _ignore_src;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(ignore_src.bits)
    : "memory");
}

// cp.async.cg.shared.global.L2::128B [dst], [src], 16, ignore_src;  [sm_80 and later, PTX 7.5]
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_L2_128B_ignore_src(
    arg::shared<16> dst, arg::const_global<16> src, arg::pred ignore_src) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_L2_128B_ignore_src, sm_80_0e68b6)
  asm volatile(
    "{\n"
    ".reg .pred _ignore_src;\n"
    "setp.ne.u32 _ignore_src, %2, 0;\n"
    "cp.async.cg.shared.global.L2::128B [%0], [%1], 16, _ignore_src;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(ignore_src.bits)
    : "memory");
}

// cp.async.cg.shared.global.L2::256B [dst], [src], 16, ignore_src;  [sm_80 and later, PTX 7.5]
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_L2_256B_ignore_src(
    arg::shared<16> dst, arg::const_global<16> src, arg::pred ignore_src) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_L2_256B_ignore_src, sm_80_0e68b6)
  asm volatile(
    "{\n"
    ".reg .pred _ignore_src;\n"
    "setp.ne.u32 _ignore_src, %2, 0;\n"
    "cp.async.cg.shared.global.L2::256B [%0], [%1], 16, _ignore_src;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(ignore_src.bits)
    : "memory");
}

// cp.async.cg.shared.global.L2::cache_hint [dst], [src], 16, ignore_src, policy;  [sm_80 and later, PTX 7.5]
// Known fault: ptxas can leave the policy unset where `dst` lies in dynamic shared memory, and the kernel then crashes. Seen with CUDA 13.0 on sm_90. CUDA 13.5 does not have it.
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_L2_cache_hint_ignore_src(
    arg::shared<16> dst, arg::const_global<16> src, arg::pred ignore_src, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_L2_cache_hint_ignore_src, sm_80_0e68b6)
  asm volatile(
    "{\n"
    ".reg .pred _ignore_src;\n"
    "setp.ne.u32 _ignore_src, %2, 0;\n"
    "cp.async.cg.shared.global.L2::cache_hint [%0], [%1], 16, _ignore_src, %3;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(ignore_src.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.cg.shared.global.L2::cache_hint.L2::64B [dst], [src], 16, ignore_src, policy;  [sm_80 and later, PTX 7.5]
// Known fault: ptxas can leave the policy unset where `dst` lies in dynamic shared memory, and the kernel then crashes. Seen with CUDA 13.0 on sm_90. CUDA 13.5 does not have it.
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_L2_cache_hint_L2_64B_ignore_src(
    arg::shared<16> dst, arg::const_global<16> src, arg::pred ignore_src, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_L2_cache_hint_L2_64B_ignore_src, sm_80_0e68b6)
  asm volatile(
    "{\n"
    ".reg .pred _ignore_src;\n"
    "setp.ne.u32 _ignore_src, %2, 0;\n"
    "cp.async.cg.shared.global.L2::cache_hint.L2::64B [%0], [%1], 16, _ignore_src, %3;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(ignore_src.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.cg.shared.global.L2::cache_hint.L2::128B [dst], [src], 16, ignore_src, policy;  [sm_80 and later, PTX 7.5]
// Known fault: ptxas can leave the policy unset where `dst` lies in dynamic shared memory, and the kernel then crashes. Seen with CUDA 13.0 on sm_90. CUDA 13.5 does not have it.
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_L2_cache_hint_L2_128B_ignore_src(
    arg::shared<16> dst, arg::const_global<16> src, arg::pred ignore_src, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_L2_cache_hint_L2_128B_ignore_src, sm_80_0e68b6)
  asm volatile(
    "{\n"
    ".reg .pred _ignore_src;\n"
    "setp.ne.u32 _ignore_src, %2, 0;\n"
    "cp.async.cg.shared.global.L2::cache_hint.L2::128B [%0], [%1], 16, _ignore_src, %3;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(ignore_src.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.cg.shared.global.L2::cache_hint.L2::256B [dst], [src], 16, ignore_src, policy;  [sm_80 and later, PTX 7.5]
// Known fault: ptxas can leave the policy unset where `dst` lies in dynamic shared memory, and the kernel then crashes. Seen with CUDA 13.0 on sm_90. CUDA 13.5 does not have it.
template <class Late = void>
PTXLIB_FN void cp_async_cg_shared_global_L2_cache_hint_L2_256B_ignore_src(
    arg::shared<16> dst, arg::const_global<16> src, arg::pred ignore_src, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_cg_shared_global_L2_cache_hint_L2_256B_ignore_src, sm_80_0e68b6)
  asm volatile(
    "{\n"
    ".reg .pred _ignore_src;\n"
    "setp.ne.u32 _ignore_src, %2, 0;\n"
    "cp.async.cg.shared.global.L2::cache_hint.L2::256B [%0], [%1], 16, _ignore_src, %3;\n"
    "}"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(ignore_src.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Closes a group of this thread's copies since the last commit. A group may be empty, and has no inner order.

// cp.async.commit_group;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN void cp_async_commit_group() {
  PTXLIB_REQUIRE(cp_async_commit_group, sm_80_374584)
  asm volatile("cp.async.commit_group;" : : : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Waits until at most the `pending` newest groups of this thread's copies are unfinished. Other threads need a
// barrier to see the data. No clobber protects `__restrict__` data: such reads may move above the wait.

// cp.async.wait_group pending;  [sm_80 and later, PTX 7.0]
template <int pending, class Late = void>
PTXLIB_FN void cp_async_wait_group() {
  static_assert(detail::waived<Late> ? 1 : 0 <= pending && pending <= 63,
    "ptxlib::cp_async_wait_group needs pending in 0..63");
  PTXLIB_REQUIRE(cp_async_wait_group, sm_80_374584)
  asm volatile("cp.async.wait_group %0;" : : "n"(pending) : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Waits for all of this thread's copies, committed or not. Other threads need a barrier to see the data. No clobber
// protects `__restrict__` data: such reads may move above the wait.

// cp.async.wait_all;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN void cp_async_wait_all() {
  PTXLIB_REQUIRE(cp_async_wait_all, sm_80_374584)
  asm volatile("cp.async.wait_all;" : : : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Holds an mbarrier's phase open until this thread's earlier copies are done. With `noinc` this uses up one of the
// arrivals given to `mbarrier.init`; without, it uses none. The barrier must be in this CTA.

// cp.async.mbarrier.arrive.shared::cta.b64 [barrier];  [sm_80 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void cp_async_mbarrier_arrive_shared_cta_b64(arg::shared<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_mbarrier_arrive_shared_cta_b64, sm_80_2abb09)
  asm volatile("cp.async.mbarrier.arrive.shared::cta.b64 [%0];" : : "r"(barrier.bits) : "memory");
}

// cp.async.mbarrier.arrive.b64 [barrier];  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN void cp_async_mbarrier_arrive_b64(arg::generic<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_mbarrier_arrive_b64, sm_80_374584)
  asm volatile("cp.async.mbarrier.arrive.b64 [%0];" : : "l"(barrier.bits) : "memory");
}

// cp.async.mbarrier.arrive.noinc.shared::cta.b64 [barrier];  [sm_80 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void cp_async_mbarrier_arrive_noinc_shared_cta_b64(arg::shared<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_mbarrier_arrive_noinc_shared_cta_b64, sm_80_2abb09)
  asm volatile("cp.async.mbarrier.arrive.noinc.shared::cta.b64 [%0];" : : "r"(barrier.bits) : "memory");
}

// cp.async.mbarrier.arrive.noinc.b64 [barrier];  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN void cp_async_mbarrier_arrive_noinc_b64(arg::generic<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_mbarrier_arrive_noinc_b64, sm_80_374584)
  asm volatile("cp.async.mbarrier.arrive.noinc.b64 [%0];" : : "l"(barrier.bits) : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(cp_async_ca_shared_global, sm_80_374584)
PTXLIB_HAS(cp_async_ca_shared_global_guarded, sm_80_374584)
PTXLIB_HAS(cp_async_ca_shared_global_L2_64B, sm_80_142b65)
PTXLIB_HAS(cp_async_ca_shared_global_L2_64B_guarded, sm_80_142b65)
PTXLIB_HAS(cp_async_ca_shared_global_L2_128B, sm_80_142b65)
PTXLIB_HAS(cp_async_ca_shared_global_L2_128B_guarded, sm_80_142b65)
PTXLIB_HAS(cp_async_ca_shared_global_L2_256B, sm_80_142b65)
PTXLIB_HAS(cp_async_ca_shared_global_L2_256B_guarded, sm_80_142b65)
PTXLIB_HAS(cp_async_ca_shared_global_L2_cache_hint, sm_80_142b65)
PTXLIB_HAS(cp_async_ca_shared_global_L2_cache_hint_guarded, sm_80_142b65)
PTXLIB_HAS(cp_async_ca_shared_global_L2_cache_hint_L2_64B, sm_80_142b65)
PTXLIB_HAS(cp_async_ca_shared_global_L2_cache_hint_L2_64B_guarded, sm_80_142b65)
PTXLIB_HAS(cp_async_ca_shared_global_L2_cache_hint_L2_128B, sm_80_142b65)
PTXLIB_HAS(cp_async_ca_shared_global_L2_cache_hint_L2_128B_guarded, sm_80_142b65)
PTXLIB_HAS(cp_async_ca_shared_global_L2_cache_hint_L2_256B, sm_80_142b65)
PTXLIB_HAS(cp_async_ca_shared_global_L2_cache_hint_L2_256B_guarded, sm_80_142b65)
PTXLIB_HAS(cp_async_ca_shared_global_src_size, sm_80_374584)
PTXLIB_HAS(cp_async_ca_shared_global_src_size_guarded, sm_80_374584)
PTXLIB_HAS(cp_async_ca_shared_global_L2_64B_src_size, sm_80_142b65)
PTXLIB_HAS(cp_async_ca_shared_global_L2_64B_src_size_guarded, sm_80_142b65)
PTXLIB_HAS(cp_async_ca_shared_global_L2_128B_src_size, sm_80_142b65)
PTXLIB_HAS(cp_async_ca_shared_global_L2_128B_src_size_guarded, sm_80_142b65)
PTXLIB_HAS(cp_async_ca_shared_global_L2_256B_src_size, sm_80_142b65)
PTXLIB_HAS(cp_async_ca_shared_global_L2_256B_src_size_guarded, sm_80_142b65)
PTXLIB_HAS(cp_async_ca_shared_global_L2_cache_hint_src_size, sm_80_142b65)
PTXLIB_HAS(cp_async_ca_shared_global_L2_cache_hint_L2_64B_src_size, sm_80_142b65)
PTXLIB_HAS(cp_async_ca_shared_global_L2_cache_hint_L2_128B_src_size, sm_80_142b65)
PTXLIB_HAS(cp_async_ca_shared_global_L2_cache_hint_L2_256B_src_size, sm_80_142b65)
PTXLIB_HAS(cp_async_ca_shared_global_ignore_src, sm_80_0e68b6)
PTXLIB_HAS(cp_async_ca_shared_global_L2_64B_ignore_src, sm_80_0e68b6)
PTXLIB_HAS(cp_async_ca_shared_global_L2_128B_ignore_src, sm_80_0e68b6)
PTXLIB_HAS(cp_async_ca_shared_global_L2_256B_ignore_src, sm_80_0e68b6)
PTXLIB_HAS(cp_async_ca_shared_global_L2_cache_hint_ignore_src, sm_80_0e68b6)
PTXLIB_HAS(cp_async_ca_shared_global_L2_cache_hint_L2_64B_ignore_src, sm_80_0e68b6)
PTXLIB_HAS(cp_async_ca_shared_global_L2_cache_hint_L2_128B_ignore_src, sm_80_0e68b6)
PTXLIB_HAS(cp_async_ca_shared_global_L2_cache_hint_L2_256B_ignore_src, sm_80_0e68b6)
PTXLIB_HAS(cp_async_cg_shared_global, sm_80_374584)
PTXLIB_HAS(cp_async_cg_shared_global_guarded, sm_80_374584)
PTXLIB_HAS(cp_async_cg_shared_global_L2_64B, sm_80_142b65)
PTXLIB_HAS(cp_async_cg_shared_global_L2_64B_guarded, sm_80_142b65)
PTXLIB_HAS(cp_async_cg_shared_global_L2_128B, sm_80_142b65)
PTXLIB_HAS(cp_async_cg_shared_global_L2_128B_guarded, sm_80_142b65)
PTXLIB_HAS(cp_async_cg_shared_global_L2_256B, sm_80_142b65)
PTXLIB_HAS(cp_async_cg_shared_global_L2_256B_guarded, sm_80_142b65)
PTXLIB_HAS(cp_async_cg_shared_global_L2_cache_hint, sm_80_142b65)
PTXLIB_HAS(cp_async_cg_shared_global_L2_cache_hint_guarded, sm_80_142b65)
PTXLIB_HAS(cp_async_cg_shared_global_L2_cache_hint_L2_64B, sm_80_142b65)
PTXLIB_HAS(cp_async_cg_shared_global_L2_cache_hint_L2_64B_guarded, sm_80_142b65)
PTXLIB_HAS(cp_async_cg_shared_global_L2_cache_hint_L2_128B, sm_80_142b65)
PTXLIB_HAS(cp_async_cg_shared_global_L2_cache_hint_L2_128B_guarded, sm_80_142b65)
PTXLIB_HAS(cp_async_cg_shared_global_L2_cache_hint_L2_256B, sm_80_142b65)
PTXLIB_HAS(cp_async_cg_shared_global_L2_cache_hint_L2_256B_guarded, sm_80_142b65)
PTXLIB_HAS(cp_async_cg_shared_global_src_size, sm_80_374584)
PTXLIB_HAS(cp_async_cg_shared_global_src_size_guarded, sm_80_374584)
PTXLIB_HAS(cp_async_cg_shared_global_L2_64B_src_size, sm_80_142b65)
PTXLIB_HAS(cp_async_cg_shared_global_L2_64B_src_size_guarded, sm_80_142b65)
PTXLIB_HAS(cp_async_cg_shared_global_L2_128B_src_size, sm_80_142b65)
PTXLIB_HAS(cp_async_cg_shared_global_L2_128B_src_size_guarded, sm_80_142b65)
PTXLIB_HAS(cp_async_cg_shared_global_L2_256B_src_size, sm_80_142b65)
PTXLIB_HAS(cp_async_cg_shared_global_L2_256B_src_size_guarded, sm_80_142b65)
PTXLIB_HAS(cp_async_cg_shared_global_L2_cache_hint_src_size, sm_80_142b65)
PTXLIB_HAS(cp_async_cg_shared_global_L2_cache_hint_L2_64B_src_size, sm_80_142b65)
PTXLIB_HAS(cp_async_cg_shared_global_L2_cache_hint_L2_128B_src_size, sm_80_142b65)
PTXLIB_HAS(cp_async_cg_shared_global_L2_cache_hint_L2_256B_src_size, sm_80_142b65)
PTXLIB_HAS(cp_async_cg_shared_global_ignore_src, sm_80_0e68b6)
PTXLIB_HAS(cp_async_cg_shared_global_L2_64B_ignore_src, sm_80_0e68b6)
PTXLIB_HAS(cp_async_cg_shared_global_L2_128B_ignore_src, sm_80_0e68b6)
PTXLIB_HAS(cp_async_cg_shared_global_L2_256B_ignore_src, sm_80_0e68b6)
PTXLIB_HAS(cp_async_cg_shared_global_L2_cache_hint_ignore_src, sm_80_0e68b6)
PTXLIB_HAS(cp_async_cg_shared_global_L2_cache_hint_L2_64B_ignore_src, sm_80_0e68b6)
PTXLIB_HAS(cp_async_cg_shared_global_L2_cache_hint_L2_128B_ignore_src, sm_80_0e68b6)
PTXLIB_HAS(cp_async_cg_shared_global_L2_cache_hint_L2_256B_ignore_src, sm_80_0e68b6)
PTXLIB_HAS(cp_async_commit_group, sm_80_374584)
PTXLIB_HAS(cp_async_wait_group, sm_80_374584)
PTXLIB_HAS(cp_async_wait_all, sm_80_374584)
PTXLIB_HAS(cp_async_mbarrier_arrive_shared_cta_b64, sm_80_2abb09)
PTXLIB_HAS(cp_async_mbarrier_arrive_b64, sm_80_374584)
PTXLIB_HAS(cp_async_mbarrier_arrive_noinc_shared_cta_b64, sm_80_2abb09)
PTXLIB_HAS(cp_async_mbarrier_arrive_noinc_b64, sm_80_374584)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
