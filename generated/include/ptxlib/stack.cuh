// Written by `catalog gen` as include/ptxlib/stack.cuh. Do not edit.
// Allocating on a thread's stack at run time, behind the compiler's back.
#ifndef PTXLIB_FAMILY_STACK_CUH
#define PTXLIB_FAMILY_STACK_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_75_694af8
#define PTXLIB_NEEDS_sm_75_694af8 "sm_75 and later, PTX 7.3"
PTXLIB_GATE(sm_75_694af8,
    unprobed | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f |
    sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a |
    sm_121f | from_ptx<73, since_sm_52 | sm_75 | sm_80 | sm_86>)
#endif

// ----------------------------------------------------------------------------------------------------
// Reads the stack pointer, so that `stackrestore` can free what `alloca` takes after it.

// stacksave.u64 d;  [sm_75 and later, PTX 7.3]
template <class Late = void>
PTXLIB_FN uint64_t stacksave_u64() {
  uint64_t d{};
  PTXLIB_REQUIRE(stacksave_u64, sm_75_694af8)
  asm volatile("stacksave.u64 %0;" : "=l"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Sets the stack pointer back, which frees all that was allocated since `stacksave` returned `saved`. Any other
// value, or one from another call of the function, can corrupt the stack. The compiler doesn't know that the stack
// moves: what its own `alloca()` gave in between is freed too.

// stackrestore.u64 saved;  [sm_75 and later, PTX 7.3]
template <class Late = void>
PTXLIB_FN void stackrestore_u64(arg::u64 saved) {
  PTXLIB_REQUIRE(stackrestore_u64, sm_75_694af8)
  asm volatile("stackrestore.u64 %0;" : : "l"(saved.bits) : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Takes `size` bytes of the thread's stack, and returns their address in local space. That is no C++ pointer until
// `cvta.local` has made it generic. It is aligned to 8 bytes, or in an `align` form to `alignment` if that is more.
// `size` must not be 0.
//
// The bytes last until `stackrestore`, or until the enclosing function returns, which after inlining may be the
// kernel. So don't return the address, and don't count on a C++ scope or function to free them: in a loop, put
// `stacksave` and `stackrestore` around each use. ptxas warns that it can't size the stack, and nothing checks for
// overflow. Make room from the host with `cudaDeviceSetLimit(cudaLimitStackSize, bytes)`.

// alloca.u64 d, size;  [sm_75 and later, PTX 7.3]
template <class Late = void>
PTXLIB_FN uint64_t alloca_u64(arg::u64 size) {
  uint64_t d{};
  PTXLIB_REQUIRE(alloca_u64, sm_75_694af8)
  asm volatile("alloca.u64 %0, %1;" : "=l"(d) : "l"(size.bits));
  return d;
}

// alloca.u64 d, size, alignment;  [sm_75 and later, PTX 7.3]
template <int alignment, class Late = void>
PTXLIB_FN uint64_t alloca_u64_align(arg::u64 size) {
  static_assert(detail::waived<Late> ? 1 : (alignment == 1 || alignment == 2 || alignment == 4 || alignment == 8 || alignment == 16 || alignment == 32 || alignment == 64 || alignment == 128 || alignment == 256 || alignment == 512 || alignment == 1024 || alignment == 2048 || alignment == 4096 || alignment == 8192 || alignment == 16384 || alignment == 32768 || alignment == 65536 || alignment == 131072 || alignment == 262144 || alignment == 524288 || alignment == 1048576 || alignment == 2097152 || alignment == 4194304 || alignment == 8388608),
    "ptxlib::alloca_u64_align needs alignment in 1|2|4|8|16|32|64|128|256|512|1024|2048|4096|8192|16384|32768|65536|131072|262144|524288|1048576|2097152|4194304|8388608");
  uint64_t d{};
  PTXLIB_REQUIRE(alloca_u64_align, sm_75_694af8)
  asm volatile("alloca.u64 %0, %1, %2;" : "=l"(d) : "l"(size.bits), "n"(alignment));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(stacksave_u64, sm_75_694af8)
PTXLIB_HAS(stackrestore_u64, sm_75_694af8)
PTXLIB_HAS(alloca_u64, sm_75_694af8)
PTXLIB_HAS(alloca_u64_align, sm_75_694af8)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
