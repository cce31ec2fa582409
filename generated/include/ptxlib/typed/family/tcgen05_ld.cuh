// Written by `catalog gen` as include/ptxlib/typed/family/tcgen05_ld.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/tcgen05_ld.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_TCGEN05_LD_CUH
#define PTXLIB_TYPED_FAMILY_TCGEN05_LD_CUH

#include <ptxlib/tcgen05_ld.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct taddr; }
using shape_c1d1a242 = shape<gives<number<element::bits, 4, 1>>, at<operand::taddr, tmem_space, false>>;
using shape_4842704f = shape<gives<number<element::bits, 4, 2>>, at<operand::taddr, tmem_space, false>>;
using shape_c1b696b9 = shape<gives<number<element::bits, 4, 4>>, at<operand::taddr, tmem_space, false>>;
using shape_f5bb7bec = shape<gives<number<element::bits, 4, 8>>, at<operand::taddr, tmem_space, false>>;
using shape_f25d28af = shape<gives<number<element::bits, 4, 16>>, at<operand::taddr, tmem_space, false>>;
using shape_0e423b3a = shape<gives<number<element::bits, 4, 32>>, at<operand::taddr, tmem_space, false>>;
using shape_3c9b893f = shape<gives<number<element::bits, 4, 64>>, at<operand::taddr, tmem_space, false>>;
using shape_a84985bf = shape<gives<number<element::bits, 4, 128>>, at<operand::taddr, tmem_space, false>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 taddr) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), taddr); \
  }
PTXLIB_TYPED(tcgen05_ld_sync_aligned_32x32b_x1_b32, shape_c1d1a242)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_32x32b_x2_b32, shape_4842704f)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_32x32b_x4_b32, shape_c1b696b9)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_32x32b_x8_b32, shape_f5bb7bec)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_32x32b_x16_b32, shape_f25d28af)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_32x32b_x32_b32, shape_0e423b3a)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x64b_x1_b32, shape_c1d1a242)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x64b_x2_b32, shape_4842704f)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x64b_x4_b32, shape_c1b696b9)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x64b_x8_b32, shape_f5bb7bec)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x64b_x16_b32, shape_f25d28af)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x64b_x32_b32, shape_0e423b3a)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x128b_x1_b32, shape_4842704f)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x128b_x2_b32, shape_c1b696b9)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x128b_x4_b32, shape_f5bb7bec)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x128b_x8_b32, shape_f25d28af)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x128b_x16_b32, shape_0e423b3a)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x128b_x32_b32, shape_3c9b893f)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x256b_x1_b32, shape_c1b696b9)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x256b_x2_b32, shape_f5bb7bec)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x256b_x4_b32, shape_f25d28af)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x256b_x8_b32, shape_0e423b3a)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x256b_x16_b32, shape_3c9b893f)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x256b_x32_b32, shape_a84985bf)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_32x32b_x64_b32, shape_3c9b893f)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_32x32b_x128_b32, shape_a84985bf)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x64b_x64_b32, shape_3c9b893f)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x64b_x128_b32, shape_a84985bf)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x128b_x64_b32, shape_a84985bf)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_32x32b_x1_pack_16b_b32, shape_c1d1a242)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_32x32b_x2_pack_16b_b32, shape_4842704f)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_32x32b_x4_pack_16b_b32, shape_c1b696b9)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_32x32b_x8_pack_16b_b32, shape_f5bb7bec)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_32x32b_x16_pack_16b_b32, shape_f25d28af)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_32x32b_x32_pack_16b_b32, shape_0e423b3a)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x64b_x1_pack_16b_b32, shape_c1d1a242)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x64b_x2_pack_16b_b32, shape_4842704f)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x64b_x4_pack_16b_b32, shape_c1b696b9)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x64b_x8_pack_16b_b32, shape_f5bb7bec)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x64b_x16_pack_16b_b32, shape_f25d28af)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x64b_x32_pack_16b_b32, shape_0e423b3a)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x128b_x1_pack_16b_b32, shape_4842704f)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x128b_x2_pack_16b_b32, shape_c1b696b9)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x128b_x4_pack_16b_b32, shape_f5bb7bec)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x128b_x8_pack_16b_b32, shape_f25d28af)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x128b_x16_pack_16b_b32, shape_0e423b3a)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x128b_x32_pack_16b_b32, shape_3c9b893f)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x256b_x1_pack_16b_b32, shape_c1b696b9)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x256b_x2_pack_16b_b32, shape_f5bb7bec)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x256b_x4_pack_16b_b32, shape_f25d28af)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x256b_x8_pack_16b_b32, shape_0e423b3a)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x256b_x16_pack_16b_b32, shape_3c9b893f)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x256b_x32_pack_16b_b32, shape_a84985bf)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_32x32b_x64_pack_16b_b32, shape_3c9b893f)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_32x32b_x128_pack_16b_b32, shape_a84985bf)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x64b_x64_pack_16b_b32, shape_3c9b893f)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x64b_x128_pack_16b_b32, shape_a84985bf)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x128b_x64_pack_16b_b32, shape_a84985bf)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int half_offset, class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 taddr) { \
    return detail::call<::ptxlib::FORM<half_offset, Late>>(detail::SHAPE(), taddr); \
  }
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x32bx2_x1_b32, shape_c1d1a242)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x32bx2_x2_b32, shape_4842704f)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x32bx2_x4_b32, shape_c1b696b9)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x32bx2_x8_b32, shape_f5bb7bec)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x32bx2_x16_b32, shape_f25d28af)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x32bx2_x32_b32, shape_0e423b3a)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x32bx2_x64_b32, shape_3c9b893f)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x32bx2_x128_b32, shape_a84985bf)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x32bx2_x1_pack_16b_b32, shape_c1d1a242)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x32bx2_x2_pack_16b_b32, shape_4842704f)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x32bx2_x4_pack_16b_b32, shape_c1b696b9)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x32bx2_x8_pack_16b_b32, shape_f5bb7bec)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x32bx2_x16_pack_16b_b32, shape_f25d28af)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x32bx2_x32_pack_16b_b32, shape_0e423b3a)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x32bx2_x64_pack_16b_b32, shape_3c9b893f)
PTXLIB_TYPED(tcgen05_ld_sync_aligned_16x32bx2_x128_pack_16b_b32, shape_a84985bf)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
