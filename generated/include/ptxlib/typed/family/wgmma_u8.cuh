// Written by `catalog gen` as include/ptxlib/typed/family/wgmma_u8.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/wgmma_u8.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_WGMMA_U8_CUH
#define PTXLIB_TYPED_FAMILY_WGMMA_U8_CUH

#include <ptxlib/wgmma_u8.cuh>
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
using shape_1e52a208 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 4>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_6f72ff25 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 8>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_0c720822 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 12>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_507c48a2 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 16>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_bb01bbe7 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 24>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_e621e7d3 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 32>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_9b05b04c = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 40>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_2652a608 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 48>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_588df198 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 56>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_65c3344a = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 64>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_e8774352 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 72>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_a479be24 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 80>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_4e0b379d = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 88>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_bcd25b8e = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 96>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_80145c48 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 104>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_525342ce = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 112>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_58c7daa2 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 120>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_0af95a1f = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 128>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2, class T3> \
  PTXLIB_FN void FORM(T0&& d, T1 a_desc, T2 b_desc, T3 scale_d) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), static_cast<T0&&>(d), a_desc, b_desc, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n8k32_s32_u8_u8, shape_e81bc22e)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n8k32_satfinite_s32_u8_u8, shape_e81bc22e)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n16k32_s32_u8_u8, shape_57d9dc1a)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n16k32_satfinite_s32_u8_u8, shape_57d9dc1a)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n24k32_s32_u8_u8, shape_5b3f162d)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n24k32_satfinite_s32_u8_u8, shape_5b3f162d)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n32k32_s32_u8_u8, shape_114ca986)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n32k32_satfinite_s32_u8_u8, shape_114ca986)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n48k32_s32_u8_u8, shape_35fd9922)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n48k32_satfinite_s32_u8_u8, shape_35fd9922)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n64k32_s32_u8_u8, shape_65353025)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n64k32_satfinite_s32_u8_u8, shape_65353025)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n80k32_s32_u8_u8, shape_66f5faad)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n80k32_satfinite_s32_u8_u8, shape_66f5faad)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n96k32_s32_u8_u8, shape_f34933c0)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n96k32_satfinite_s32_u8_u8, shape_f34933c0)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n112k32_s32_u8_u8, shape_8c4e4ddc)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n112k32_satfinite_s32_u8_u8, shape_8c4e4ddc)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n128k32_s32_u8_u8, shape_75ea0e79)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n128k32_satfinite_s32_u8_u8, shape_75ea0e79)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n144k32_s32_u8_u8, shape_c42ee273)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n144k32_satfinite_s32_u8_u8, shape_c42ee273)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n160k32_s32_u8_u8, shape_63d1e735)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n160k32_satfinite_s32_u8_u8, shape_63d1e735)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n176k32_s32_u8_u8, shape_08fd1582)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n176k32_satfinite_s32_u8_u8, shape_08fd1582)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n192k32_s32_u8_u8, shape_cf138e04)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n192k32_satfinite_s32_u8_u8, shape_cf138e04)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n208k32_s32_u8_u8, shape_7d7df530)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n208k32_satfinite_s32_u8_u8, shape_7d7df530)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n224k32_s32_u8_u8, shape_7c9731f7)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n224k32_satfinite_s32_u8_u8, shape_7c9731f7)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n240k32_s32_u8_u8, shape_6d0fcc3f)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n240k32_satfinite_s32_u8_u8, shape_6d0fcc3f)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n256k32_s32_u8_u8, shape_16727bd1)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n256k32_satfinite_s32_u8_u8, shape_16727bd1)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::small_integers, 4, 4>, class T2, class T3> \
  PTXLIB_FN void FORM(T0&& d, const T1& a, T2 b_desc, T3 scale_d) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), static_cast<T0&&>(d), a, b_desc, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n8k32_s32_u8_u8_areg, shape_1e52a208)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n8k32_satfinite_s32_u8_u8_areg, shape_1e52a208)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n16k32_s32_u8_u8_areg, shape_6f72ff25)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n16k32_satfinite_s32_u8_u8_areg, shape_6f72ff25)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n24k32_s32_u8_u8_areg, shape_0c720822)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n24k32_satfinite_s32_u8_u8_areg, shape_0c720822)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n32k32_s32_u8_u8_areg, shape_507c48a2)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n32k32_satfinite_s32_u8_u8_areg, shape_507c48a2)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n48k32_s32_u8_u8_areg, shape_bb01bbe7)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n48k32_satfinite_s32_u8_u8_areg, shape_bb01bbe7)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n64k32_s32_u8_u8_areg, shape_e621e7d3)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n64k32_satfinite_s32_u8_u8_areg, shape_e621e7d3)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n80k32_s32_u8_u8_areg, shape_9b05b04c)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n80k32_satfinite_s32_u8_u8_areg, shape_9b05b04c)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n96k32_s32_u8_u8_areg, shape_2652a608)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n96k32_satfinite_s32_u8_u8_areg, shape_2652a608)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n112k32_s32_u8_u8_areg, shape_588df198)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n112k32_satfinite_s32_u8_u8_areg, shape_588df198)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n128k32_s32_u8_u8_areg, shape_65c3344a)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n128k32_satfinite_s32_u8_u8_areg, shape_65c3344a)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n144k32_s32_u8_u8_areg, shape_e8774352)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n144k32_satfinite_s32_u8_u8_areg, shape_e8774352)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n160k32_s32_u8_u8_areg, shape_a479be24)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n160k32_satfinite_s32_u8_u8_areg, shape_a479be24)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n176k32_s32_u8_u8_areg, shape_4e0b379d)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n176k32_satfinite_s32_u8_u8_areg, shape_4e0b379d)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n192k32_s32_u8_u8_areg, shape_bcd25b8e)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n192k32_satfinite_s32_u8_u8_areg, shape_bcd25b8e)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n208k32_s32_u8_u8_areg, shape_80145c48)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n208k32_satfinite_s32_u8_u8_areg, shape_80145c48)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n224k32_s32_u8_u8_areg, shape_525342ce)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n224k32_satfinite_s32_u8_u8_areg, shape_525342ce)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n240k32_s32_u8_u8_areg, shape_58c7daa2)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n240k32_satfinite_s32_u8_u8_areg, shape_58c7daa2)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n256k32_s32_u8_u8_areg, shape_0af95a1f)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n256k32_satfinite_s32_u8_u8_areg, shape_0af95a1f)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
