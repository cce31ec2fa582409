// Written by `catalog gen` as include/ptxlib/typed/family/wgmma_b1.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/wgmma_b1.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_WGMMA_B1_CUH
#define PTXLIB_TYPED_FAMILY_WGMMA_B1_CUH

#include <ptxlib/wgmma_b1.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct a_desc; struct b_desc; struct d; struct scale_d; }
using shape_e81bc22e = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 4>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_57d9dc1a = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 8>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_5b3f162d = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 12>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_114ca986 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 16>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_35fd9922 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 24>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_65353025 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 32>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_66f5faad = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 40>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_f34933c0 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 48>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_8c4e4ddc = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 56>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_75ea0e79 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 64>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_c42ee273 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 72>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_63d1e735 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 80>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_08fd1582 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 88>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_cf138e04 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 96>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_7d7df530 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 104>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_7c9731f7 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 112>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_6d0fcc3f = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 120>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_16727bd1 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 128>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_f366e8e7 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 4>, reg<operand::a, false, element::bits, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_c2a3c90e = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 8>, reg<operand::a, false, element::bits, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_2a666c31 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 12>, reg<operand::a, false, element::bits, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_51fc6f08 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 16>, reg<operand::a, false, element::bits, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_269288a1 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 24>, reg<operand::a, false, element::bits, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_0f23e4ba = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 32>, reg<operand::a, false, element::bits, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_c3662048 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 40>, reg<operand::a, false, element::bits, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_e8e65364 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 48>, reg<operand::a, false, element::bits, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_eb225be4 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 56>, reg<operand::a, false, element::bits, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_b9207ca4 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 64>, reg<operand::a, false, element::bits, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_797f44e4 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 72>, reg<operand::a, false, element::bits, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_cebe6063 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 80>, reg<operand::a, false, element::bits, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_6d9fc76d = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 88>, reg<operand::a, false, element::bits, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_4c3f3611 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 96>, reg<operand::a, false, element::bits, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_99c14444 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 104>, reg<operand::a, false, element::bits, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_0dd92b9f = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 112>, reg<operand::a, false, element::bits, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_deb507a8 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 120>, reg<operand::a, false, element::bits, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_7d858922 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 128>, reg<operand::a, false, element::bits, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2, class T3> \
  PTXLIB_FN void FORM(T0&& d, T1 a_desc, T2 b_desc, T3 scale_d) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), static_cast<T0&&>(d), a_desc, b_desc, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n8k256_s32_b1_b1_and_popc, shape_e81bc22e)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n16k256_s32_b1_b1_and_popc, shape_57d9dc1a)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n24k256_s32_b1_b1_and_popc, shape_5b3f162d)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n32k256_s32_b1_b1_and_popc, shape_114ca986)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n48k256_s32_b1_b1_and_popc, shape_35fd9922)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n64k256_s32_b1_b1_and_popc, shape_65353025)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n80k256_s32_b1_b1_and_popc, shape_66f5faad)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n96k256_s32_b1_b1_and_popc, shape_f34933c0)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n112k256_s32_b1_b1_and_popc, shape_8c4e4ddc)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n128k256_s32_b1_b1_and_popc, shape_75ea0e79)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n144k256_s32_b1_b1_and_popc, shape_c42ee273)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n160k256_s32_b1_b1_and_popc, shape_63d1e735)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n176k256_s32_b1_b1_and_popc, shape_08fd1582)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n192k256_s32_b1_b1_and_popc, shape_cf138e04)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n208k256_s32_b1_b1_and_popc, shape_7d7df530)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n224k256_s32_b1_b1_and_popc, shape_7c9731f7)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n240k256_s32_b1_b1_and_popc, shape_6d0fcc3f)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n256k256_s32_b1_b1_and_popc, shape_16727bd1)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::bits, 4, 4>, class T2, class T3> \
  PTXLIB_FN void FORM(T0&& d, const T1& a, T2 b_desc, T3 scale_d) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), static_cast<T0&&>(d), a, b_desc, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n8k256_s32_b1_b1_and_popc_areg, shape_f366e8e7)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n16k256_s32_b1_b1_and_popc_areg, shape_c2a3c90e)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n24k256_s32_b1_b1_and_popc_areg, shape_2a666c31)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n32k256_s32_b1_b1_and_popc_areg, shape_51fc6f08)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n48k256_s32_b1_b1_and_popc_areg, shape_269288a1)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n64k256_s32_b1_b1_and_popc_areg, shape_0f23e4ba)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n80k256_s32_b1_b1_and_popc_areg, shape_c3662048)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n96k256_s32_b1_b1_and_popc_areg, shape_e8e65364)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n112k256_s32_b1_b1_and_popc_areg, shape_eb225be4)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n128k256_s32_b1_b1_and_popc_areg, shape_b9207ca4)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n144k256_s32_b1_b1_and_popc_areg, shape_797f44e4)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n160k256_s32_b1_b1_and_popc_areg, shape_cebe6063)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n176k256_s32_b1_b1_and_popc_areg, shape_6d9fc76d)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n192k256_s32_b1_b1_and_popc_areg, shape_4c3f3611)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n208k256_s32_b1_b1_and_popc_areg, shape_99c14444)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n224k256_s32_b1_b1_and_popc_areg, shape_0dd92b9f)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n240k256_s32_b1_b1_and_popc_areg, shape_deb507a8)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n256k256_s32_b1_b1_and_popc_areg, shape_7d858922)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
