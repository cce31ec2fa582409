// Written by `catalog gen` as include/ptxlib/typed/family/stmatrix.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/stmatrix.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_STMATRIX_CUH
#define PTXLIB_TYPED_FAMILY_STMATRIX_CUH

#include <ptxlib/stmatrix.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct r; struct row; }
using shape_a3e216be = shape<gives<>, at<operand::row, 0, true>, reg<operand::r, false, element::bits, 4, 1>>;
using shape_7b45c29a = shape<gives<>, at<operand::row, 0, true>, reg<operand::r, false, element::bits, 4, 2>>;
using shape_ea12c1a3 = shape<gives<>, at<operand::row, 0, true>, reg<operand::r, false, element::bits, 4, 4>>;
using shape_81abd90e = shape<gives<>, at<operand::row, shared_space, true>, reg<operand::r, false, element::bits, 4, 1>>;
using shape_91a2d5a2 = shape<gives<>, at<operand::row, shared_space, true>, reg<operand::r, false, element::bits, 4, 2>>;
using shape_e7cd0c4a = shape<gives<>, at<operand::row, shared_space, true>, reg<operand::r, false, element::bits, 4, 4>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::r, detail::element::bits, 4, 1>> \
  PTXLIB_FN void FORM(T0 row, const T1& r) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), row, r); \
  }
PTXLIB_TYPED(stmatrix_sync_aligned_m8n8_x1_b16, shape_a3e216be)
PTXLIB_TYPED(stmatrix_sync_aligned_m8n8_x1_trans_b16, shape_a3e216be)
PTXLIB_TYPED(stmatrix_sync_aligned_m8n8_x1_shared_b16, shape_81abd90e)
PTXLIB_TYPED(stmatrix_sync_aligned_m8n8_x1_trans_shared_b16, shape_81abd90e)
PTXLIB_TYPED(stmatrix_sync_aligned_m16n8_x1_trans_shared_b8, shape_81abd90e)
PTXLIB_TYPED(stmatrix_sync_aligned_m16n8_x1_trans_b8, shape_a3e216be)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::r, detail::element::bits, 4, 2>> \
  PTXLIB_FN void FORM(T0 row, const T1& r) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), row, r); \
  }
PTXLIB_TYPED(stmatrix_sync_aligned_m8n8_x2_b16, shape_7b45c29a)
PTXLIB_TYPED(stmatrix_sync_aligned_m8n8_x2_trans_b16, shape_7b45c29a)
PTXLIB_TYPED(stmatrix_sync_aligned_m8n8_x2_shared_b16, shape_91a2d5a2)
PTXLIB_TYPED(stmatrix_sync_aligned_m8n8_x2_trans_shared_b16, shape_91a2d5a2)
PTXLIB_TYPED(stmatrix_sync_aligned_m16n8_x2_trans_shared_b8, shape_91a2d5a2)
PTXLIB_TYPED(stmatrix_sync_aligned_m16n8_x2_trans_b8, shape_7b45c29a)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::r, detail::element::bits, 4, 4>> \
  PTXLIB_FN void FORM(T0 row, const T1& r) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), row, r); \
  }
PTXLIB_TYPED(stmatrix_sync_aligned_m8n8_x4_b16, shape_ea12c1a3)
PTXLIB_TYPED(stmatrix_sync_aligned_m8n8_x4_trans_b16, shape_ea12c1a3)
PTXLIB_TYPED(stmatrix_sync_aligned_m8n8_x4_shared_b16, shape_e7cd0c4a)
PTXLIB_TYPED(stmatrix_sync_aligned_m8n8_x4_trans_shared_b16, shape_e7cd0c4a)
PTXLIB_TYPED(stmatrix_sync_aligned_m16n8_x4_trans_shared_b8, shape_e7cd0c4a)
PTXLIB_TYPED(stmatrix_sync_aligned_m16n8_x4_trans_b8, shape_ea12c1a3)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
