// Written by `catalog gen` as include/ptxlib/detail/target.cuh. Do not edit.
// The target and PTX version of this compilation, which gate the stubs.
#ifndef PTXLIB_DETAIL_TARGET_CUH
#define PTXLIB_DETAIL_TARGET_CUH

#include <ptxlib/detail/types.cuh>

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

// A set of targets has a bit for each.
enum : uint64_t {
  unprobed = 1,       // The host pass, or a target newer than the evidence: ptxas decides.
  older_unasked = 2,  // In a gate: ptxas was not asked about the targets before sm_75.
  sm_50 = 1ull << 2,
  sm_52 = 1ull << 3,
  sm_53 = 1ull << 4,
  sm_60 = 1ull << 5,
  sm_61 = 1ull << 6,
  sm_62 = 1ull << 7,
  sm_70 = 1ull << 8,
  sm_72 = 1ull << 9,
  sm_75 = 1ull << 10,
  sm_80 = 1ull << 11,
  sm_86 = 1ull << 12,
  sm_87 = 1ull << 13,
  sm_88 = 1ull << 14,
  sm_89 = 1ull << 15,
  sm_90 = 1ull << 16,
  sm_90a = 1ull << 17,
  sm_100 = 1ull << 18,
  sm_100a = 1ull << 19,
  sm_100f = 1ull << 20,
  sm_103 = 1ull << 21,
  sm_103a = 1ull << 22,
  sm_103f = 1ull << 23,
  sm_107 = 1ull << 24,
  sm_107a = 1ull << 25,
  sm_107f = 1ull << 26,
  sm_110 = 1ull << 27,
  sm_110a = 1ull << 28,
  sm_110f = 1ull << 29,
  sm_120 = 1ull << 30,
  sm_120a = 1ull << 31,
  sm_120f = 1ull << 32,
  sm_121 = 1ull << 33,
  sm_121a = 1ull << 34,
  sm_121f = 1ull << 35,
  since_sm_50 = sm_50 | sm_52 | sm_53 | sm_60 | sm_61 | sm_62 | sm_70 | sm_72,
  since_sm_52 = sm_52 | sm_53 | sm_60 | sm_61 | sm_62 | sm_70 | sm_72,
  since_sm_53 = sm_53 | sm_60 | sm_61 | sm_62 | sm_70 | sm_72,
  since_sm_60 = sm_60 | sm_61 | sm_62 | sm_70 | sm_72,
  since_sm_61 = sm_61 | sm_62 | sm_70 | sm_72,
  since_sm_62 = sm_62 | sm_70 | sm_72,
  since_sm_70 = sm_70 | sm_72,
  since_sm_72 = sm_72,
};

PTXLIB_CONSTEXPR uint64_t target_of(int sm, char variant) {
  if (sm == 101) sm = 110;  // CUDA 13.0 renamed it.
  if (sm == 50 && variant == 0) return sm_50;
  if (sm == 52 && variant == 0) return sm_52;
  if (sm == 53 && variant == 0) return sm_53;
  if (sm == 60 && variant == 0) return sm_60;
  if (sm == 61 && variant == 0) return sm_61;
  if (sm == 62 && variant == 0) return sm_62;
  if (sm == 70 && variant == 0) return sm_70;
  if (sm == 72 && variant == 0) return sm_72;
  if (sm == 75 && variant == 0) return sm_75;
  if (sm == 80 && variant == 0) return sm_80;
  if (sm == 86 && variant == 0) return sm_86;
  if (sm == 87 && variant == 0) return sm_87;
  if (sm == 88 && variant == 0) return sm_88;
  if (sm == 89 && variant == 0) return sm_89;
  if (sm == 90 && variant == 0) return sm_90;
  if (sm == 90 && variant == 'a') return sm_90a;
  if (sm == 100 && variant == 0) return sm_100;
  if (sm == 100 && variant == 'a') return sm_100a;
  if (sm == 100 && variant == 'f') return sm_100f;
  if (sm == 103 && variant == 0) return sm_103;
  if (sm == 103 && variant == 'a') return sm_103a;
  if (sm == 103 && variant == 'f') return sm_103f;
  if (sm == 107 && variant == 0) return sm_107;
  if (sm == 107 && variant == 'a') return sm_107a;
  if (sm == 107 && variant == 'f') return sm_107f;
  if (sm == 110 && variant == 0) return sm_110;
  if (sm == 110 && variant == 'a') return sm_110a;
  if (sm == 110 && variant == 'f') return sm_110f;
  if (sm == 120 && variant == 0) return sm_120;
  if (sm == 120 && variant == 'a') return sm_120a;
  if (sm == 120 && variant == 'f') return sm_120f;
  if (sm == 121 && variant == 0) return sm_121;
  if (sm == 121 && variant == 'a') return sm_121a;
  if (sm == 121 && variant == 'f') return sm_121f;
  return sm < 75 ? 0 : uint64_t(unprobed);
}

enum : uint64_t {
#if !defined(__CUDA_ARCH__)
  here = unprobed
#elif defined(__CUDA_ARCH_SPECIFIC__) || defined(__CUDA_ARCH_FEAT_SM101_ALL) || \
    defined(__CUDA_ARCH_FEAT_SM90_ALL) || \
    defined(__CUDA_ARCH_FEAT_SM100_ALL) || \
    defined(__CUDA_ARCH_FEAT_SM103_ALL) || \
    defined(__CUDA_ARCH_FEAT_SM107_ALL) || \
    defined(__CUDA_ARCH_FEAT_SM110_ALL) || \
    defined(__CUDA_ARCH_FEAT_SM120_ALL) || \
    defined(__CUDA_ARCH_FEAT_SM121_ALL)
  here = target_of(__CUDA_ARCH__ / 10, 'a')
#elif defined(__CUDA_ARCH_FAMILY_SPECIFIC__)
  here = target_of(__CUDA_ARCH__ / 10, 'f')
#else
  here = target_of(__CUDA_ARCH__ / 10, 0)
#endif
};

template <int Version, uint64_t Targets>
inline constexpr uint64_t from_ptx = PTXLIB_PTX_VERSION >= Version ? Targets : 0;

// Where some forms assemble. On an older target that nobody asked about, they are not promised and not refused.
template <uint64_t Targets>
struct gate {
  enum : bool {
    has = (Targets & uint64_t(here)) != 0,
    builds = has || ((Targets & older_unasked) != 0 && (uint64_t(here) & since_sm_50) != 0),
  };

  PTXLIB_CONSTEXPR bool operator()(int sm, char variant = 0) const { return (Targets & target_of(sm, variant)) != 0; }
};

}  // namespace detail
}  // namespace ptxlib

#endif
