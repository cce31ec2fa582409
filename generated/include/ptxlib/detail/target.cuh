// Written by `catalog gen` as include/ptxlib/detail/target.cuh. Do not edit.
// The target and PTX version of this compilation, which gate the stubs.
#ifndef PTXLIB_DETAIL_TARGET_CUH
#define PTXLIB_DETAIL_TARGET_CUH

// Ten times the PTX version that the compiler emits. Define it to override the guess.
#ifndef PTXLIB_PTX_VERSION
#if !defined(__CUDACC_VER_MAJOR__)
#define PTXLIB_PTX_VERSION 88  // clang, which does not say
#elif __CUDACC_VER_MAJOR__ == 12 && __CUDACC_VER_MINOR__ >= 6
#define PTXLIB_PTX_VERSION (79 + __CUDACC_VER_MINOR__)
#else
#define PTXLIB_PTX_VERSION (10 * (__CUDACC_VER_MAJOR__ - 4) + __CUDACC_VER_MINOR__)
#endif
#endif

namespace ptxlib {
namespace detail {

inline constexpr int ptx = PTXLIB_PTX_VERSION;

#if !defined(__CUDA_ARCH__)
inline constexpr int sm = 0;
#elif __CUDA_ARCH__ == 1010  // CUDA 13.0 renamed sm_101.
inline constexpr int sm = 110;
#elif __CUDA_ARCH__ < 750  // What the oldest probed target lacks, older ones lack too.
inline constexpr int sm = 75;
#else
inline constexpr int sm = __CUDA_ARCH__ / 10;
#endif

#if defined(__CUDA_ARCH_SPECIFIC__) || defined(__CUDA_ARCH_FEAT_SM101_ALL) || \
    defined(__CUDA_ARCH_FEAT_SM90_ALL) || \
    defined(__CUDA_ARCH_FEAT_SM100_ALL) || \
    defined(__CUDA_ARCH_FEAT_SM103_ALL) || \
    defined(__CUDA_ARCH_FEAT_SM107_ALL) || \
    defined(__CUDA_ARCH_FEAT_SM110_ALL) || \
    defined(__CUDA_ARCH_FEAT_SM120_ALL) || \
    defined(__CUDA_ARCH_FEAT_SM121_ALL)
inline constexpr char variant = 'a';
#elif defined(__CUDA_ARCH_FAMILY_SPECIFIC__)
inline constexpr char variant = 'f';
#else
inline constexpr char variant = 0;
#endif

inline constexpr bool sm_75 = sm == 75 && variant == 0;
inline constexpr bool sm_80 = sm == 80 && variant == 0;
inline constexpr bool sm_86 = sm == 86 && variant == 0;
inline constexpr bool sm_87 = sm == 87 && variant == 0;
inline constexpr bool sm_88 = sm == 88 && variant == 0;
inline constexpr bool sm_89 = sm == 89 && variant == 0;
inline constexpr bool sm_90 = sm == 90 && variant == 0;
inline constexpr bool sm_90a = sm == 90 && variant == 'a';
inline constexpr bool sm_100 = sm == 100 && variant == 0;
inline constexpr bool sm_100a = sm == 100 && variant == 'a';
inline constexpr bool sm_100f = sm == 100 && variant == 'f';
inline constexpr bool sm_103 = sm == 103 && variant == 0;
inline constexpr bool sm_103a = sm == 103 && variant == 'a';
inline constexpr bool sm_103f = sm == 103 && variant == 'f';
inline constexpr bool sm_107 = sm == 107 && variant == 0;
inline constexpr bool sm_107a = sm == 107 && variant == 'a';
inline constexpr bool sm_107f = sm == 107 && variant == 'f';
inline constexpr bool sm_110 = sm == 110 && variant == 0;
inline constexpr bool sm_110a = sm == 110 && variant == 'a';
inline constexpr bool sm_110f = sm == 110 && variant == 'f';
inline constexpr bool sm_120 = sm == 120 && variant == 0;
inline constexpr bool sm_120a = sm == 120 && variant == 'a';
inline constexpr bool sm_120f = sm == 120 && variant == 'f';
inline constexpr bool sm_121 = sm == 121 && variant == 0;
inline constexpr bool sm_121a = sm == 121 && variant == 'a';
inline constexpr bool sm_121f = sm == 121 && variant == 'f';

// The host pass, or a target newer than the evidence: nothing is refused here, and ptxas decides.
inline constexpr bool unprobed = !(
    sm_75 || sm_80 || sm_86 || sm_87 || sm_88 || sm_89 || sm_90 || sm_90a || sm_100 || sm_100a || sm_100f || sm_103
    || sm_103a || sm_103f || sm_107 || sm_107a || sm_107f || sm_110 || sm_110a || sm_110f || sm_120 || sm_120a ||
    sm_120f || sm_121 || sm_121a || sm_121f);

}  // namespace detail
}  // namespace ptxlib

#endif
