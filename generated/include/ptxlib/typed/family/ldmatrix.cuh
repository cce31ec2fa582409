// Written by `catalog gen` as include/ptxlib/typed/family/ldmatrix.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/ldmatrix.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_LDMATRIX_CUH
#define PTXLIB_TYPED_FAMILY_LDMATRIX_CUH

#include <ptxlib/ldmatrix.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct row; }
using shape_2b2668b8 = shape<gives<number<element::bits, 4, 1>>, at<operand::row, 0, false>>;
using shape_8d98eb8f = shape<gives<number<element::bits, 4, 2>>, at<operand::row, 0, false>>;
using shape_e07e5291 = shape<gives<number<element::bits, 4, 4>>, at<operand::row, 0, false>>;
using shape_3a623d30 = shape<gives<number<element::bits, 4, 1>>, at<operand::row, shared_space, false>>;
using shape_ccecfcfa = shape<gives<number<element::bits, 4, 2>>, at<operand::row, shared_space, false>>;
using shape_ae105ae3 = shape<gives<number<element::bits, 4, 4>>, at<operand::row, shared_space, false>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 row) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), row); \
  }
PTXLIB_TYPED(ldmatrix_sync_aligned_m8n8_x1_b16, shape_2b2668b8)
PTXLIB_TYPED(ldmatrix_sync_aligned_m8n8_x1_trans_b16, shape_2b2668b8)
PTXLIB_TYPED(ldmatrix_sync_aligned_m8n8_x2_b16, shape_8d98eb8f)
PTXLIB_TYPED(ldmatrix_sync_aligned_m8n8_x2_trans_b16, shape_8d98eb8f)
PTXLIB_TYPED(ldmatrix_sync_aligned_m8n8_x4_b16, shape_e07e5291)
PTXLIB_TYPED(ldmatrix_sync_aligned_m8n8_x4_trans_b16, shape_e07e5291)
PTXLIB_TYPED(ldmatrix_sync_aligned_m8n8_x1_shared_b16, shape_3a623d30)
PTXLIB_TYPED(ldmatrix_sync_aligned_m8n8_x1_trans_shared_b16, shape_3a623d30)
PTXLIB_TYPED(ldmatrix_sync_aligned_m8n8_x2_shared_b16, shape_ccecfcfa)
PTXLIB_TYPED(ldmatrix_sync_aligned_m8n8_x2_trans_shared_b16, shape_ccecfcfa)
PTXLIB_TYPED(ldmatrix_sync_aligned_m8n8_x4_shared_b16, shape_ae105ae3)
PTXLIB_TYPED(ldmatrix_sync_aligned_m8n8_x4_trans_shared_b16, shape_ae105ae3)
PTXLIB_TYPED(ldmatrix_sync_aligned_m16n16_x1_trans_shared_b8, shape_ccecfcfa)
PTXLIB_TYPED(ldmatrix_sync_aligned_m16n16_x1_trans_shared_b8x16_b6x16_p32, shape_ccecfcfa)
PTXLIB_TYPED(ldmatrix_sync_aligned_m16n16_x1_trans_shared_b8x16_b4x16_p64, shape_ccecfcfa)
PTXLIB_TYPED(ldmatrix_sync_aligned_m16n16_x1_trans_b8, shape_8d98eb8f)
PTXLIB_TYPED(ldmatrix_sync_aligned_m16n16_x1_trans_b8x16_b6x16_p32, shape_8d98eb8f)
PTXLIB_TYPED(ldmatrix_sync_aligned_m16n16_x1_trans_b8x16_b4x16_p64, shape_8d98eb8f)
PTXLIB_TYPED(ldmatrix_sync_aligned_m16n16_x2_trans_shared_b8, shape_ae105ae3)
PTXLIB_TYPED(ldmatrix_sync_aligned_m16n16_x2_trans_shared_b8x16_b6x16_p32, shape_ae105ae3)
PTXLIB_TYPED(ldmatrix_sync_aligned_m16n16_x2_trans_shared_b8x16_b4x16_p64, shape_ae105ae3)
PTXLIB_TYPED(ldmatrix_sync_aligned_m16n16_x2_trans_b8, shape_e07e5291)
PTXLIB_TYPED(ldmatrix_sync_aligned_m16n16_x2_trans_b8x16_b6x16_p32, shape_e07e5291)
PTXLIB_TYPED(ldmatrix_sync_aligned_m16n16_x2_trans_b8x16_b4x16_p64, shape_e07e5291)
PTXLIB_TYPED(ldmatrix_sync_aligned_m8n16_x1_shared_b8x16_b6x16_p32, shape_3a623d30)
PTXLIB_TYPED(ldmatrix_sync_aligned_m8n16_x1_shared_b8x16_b4x16_p64, shape_3a623d30)
PTXLIB_TYPED(ldmatrix_sync_aligned_m8n16_x1_b8x16_b6x16_p32, shape_2b2668b8)
PTXLIB_TYPED(ldmatrix_sync_aligned_m8n16_x1_b8x16_b4x16_p64, shape_2b2668b8)
PTXLIB_TYPED(ldmatrix_sync_aligned_m8n16_x2_shared_b8x16_b6x16_p32, shape_ccecfcfa)
PTXLIB_TYPED(ldmatrix_sync_aligned_m8n16_x2_shared_b8x16_b4x16_p64, shape_ccecfcfa)
PTXLIB_TYPED(ldmatrix_sync_aligned_m8n16_x2_b8x16_b6x16_p32, shape_8d98eb8f)
PTXLIB_TYPED(ldmatrix_sync_aligned_m8n16_x2_b8x16_b4x16_p64, shape_8d98eb8f)
PTXLIB_TYPED(ldmatrix_sync_aligned_m8n16_x4_shared_b8x16_b6x16_p32, shape_ae105ae3)
PTXLIB_TYPED(ldmatrix_sync_aligned_m8n16_x4_shared_b8x16_b4x16_p64, shape_ae105ae3)
PTXLIB_TYPED(ldmatrix_sync_aligned_m8n16_x4_b8x16_b6x16_p32, shape_e07e5291)
PTXLIB_TYPED(ldmatrix_sync_aligned_m8n16_x4_b8x16_b4x16_p64, shape_e07e5291)
PTXLIB_TYPED(ldmatrix_sync_aligned_m8n16_x1_shared_s8_s4, shape_3a623d30)
PTXLIB_TYPED(ldmatrix_sync_aligned_m8n16_x1_s8_s4, shape_2b2668b8)
PTXLIB_TYPED(ldmatrix_sync_aligned_m8n16_x2_shared_s8_s4, shape_ccecfcfa)
PTXLIB_TYPED(ldmatrix_sync_aligned_m8n16_x2_s8_s4, shape_8d98eb8f)
PTXLIB_TYPED(ldmatrix_sync_aligned_m8n16_x4_shared_s8_s4, shape_ae105ae3)
PTXLIB_TYPED(ldmatrix_sync_aligned_m8n16_x4_s8_s4, shape_e07e5291)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
