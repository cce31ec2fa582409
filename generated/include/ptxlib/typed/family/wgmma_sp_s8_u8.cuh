// Written by `catalog gen` as include/ptxlib/typed/family/wgmma_sp_s8_u8.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/wgmma_sp_s8_u8.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_WGMMA_SP_S8_U8_CUH
#define PTXLIB_TYPED_FAMILY_WGMMA_SP_S8_U8_CUH

#include <ptxlib/wgmma_sp_s8_u8.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct a_desc; struct b_desc; struct d; struct metadata; struct scale_d; }
using shape_c5d8ef62 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 4>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_963302fa = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 8>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_6d4dc2b2 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 12>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_2c39c0ca = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 16>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_0d4369a4 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 24>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_9a300a4e = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 32>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_163cdb6f = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 40>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_7ab4dbaf = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 48>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_ed70c280 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 56>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_3fc18b30 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 64>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_b3a661ea = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 72>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_325bcbdd = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 80>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_46da8052 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 88>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_788fe1f5 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 96>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_ae9a373e = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 104>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_9db597fd = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 112>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_3c449cc9 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 120>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_5938ab46 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 128>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_d9cf918a = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 4>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_5a9d1a37 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 8>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_cf6a8ae6 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 12>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_262d3844 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 16>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_50d1f376 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 24>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_e1156b09 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 32>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_c39747c3 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 40>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_9007da2b = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 48>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_fa8c1bf4 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 56>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_a505dbf1 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 64>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_1f4fab8a = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 72>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_081a6049 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 80>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_b896ee0e = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 88>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_dd95f5ab = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 96>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_46f7b8d9 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 104>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_a3d4d1bb = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 112>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_4fa92e87 = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 120>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_7850dd5f = shape<gives<>, reg<operand::d, true, element::signed_integer, 4, 128>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int selector, class Late = void, class T0, class T1, class T2, class T3, class T4> \
  PTXLIB_FN void FORM(T0&& d, T1 a_desc, T2 b_desc, T3 metadata, T4 scale_d) { \
    return detail::call<::ptxlib::FORM<selector, Late>>(detail::SHAPE(), static_cast<T0&&>(d), a_desc, b_desc, metadata, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n8k64_s32_s8_u8, shape_c5d8ef62)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n8k64_satfinite_s32_s8_u8, shape_c5d8ef62)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n16k64_s32_s8_u8, shape_963302fa)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n16k64_satfinite_s32_s8_u8, shape_963302fa)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n24k64_s32_s8_u8, shape_6d4dc2b2)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n24k64_satfinite_s32_s8_u8, shape_6d4dc2b2)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n32k64_s32_s8_u8, shape_2c39c0ca)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n32k64_satfinite_s32_s8_u8, shape_2c39c0ca)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n48k64_s32_s8_u8, shape_0d4369a4)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n48k64_satfinite_s32_s8_u8, shape_0d4369a4)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n64k64_s32_s8_u8, shape_9a300a4e)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n64k64_satfinite_s32_s8_u8, shape_9a300a4e)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n80k64_s32_s8_u8, shape_163cdb6f)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n80k64_satfinite_s32_s8_u8, shape_163cdb6f)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n96k64_s32_s8_u8, shape_7ab4dbaf)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n96k64_satfinite_s32_s8_u8, shape_7ab4dbaf)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n112k64_s32_s8_u8, shape_ed70c280)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n112k64_satfinite_s32_s8_u8, shape_ed70c280)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n128k64_s32_s8_u8, shape_3fc18b30)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n128k64_satfinite_s32_s8_u8, shape_3fc18b30)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n144k64_s32_s8_u8, shape_b3a661ea)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n144k64_satfinite_s32_s8_u8, shape_b3a661ea)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n160k64_s32_s8_u8, shape_325bcbdd)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n160k64_satfinite_s32_s8_u8, shape_325bcbdd)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n176k64_s32_s8_u8, shape_46da8052)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n176k64_satfinite_s32_s8_u8, shape_46da8052)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n192k64_s32_s8_u8, shape_788fe1f5)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n192k64_satfinite_s32_s8_u8, shape_788fe1f5)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n208k64_s32_s8_u8, shape_ae9a373e)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n208k64_satfinite_s32_s8_u8, shape_ae9a373e)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n224k64_s32_s8_u8, shape_9db597fd)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n224k64_satfinite_s32_s8_u8, shape_9db597fd)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n240k64_s32_s8_u8, shape_3c449cc9)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n240k64_satfinite_s32_s8_u8, shape_3c449cc9)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n256k64_s32_s8_u8, shape_5938ab46)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n256k64_satfinite_s32_s8_u8, shape_5938ab46)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int selector, class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::small_integers, 4, 4>, class T2, class T3, class T4> \
  PTXLIB_FN void FORM(T0&& d, const T1& a, T2 b_desc, T3 metadata, T4 scale_d) { \
    return detail::call<::ptxlib::FORM<selector, Late>>(detail::SHAPE(), static_cast<T0&&>(d), a, b_desc, metadata, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n8k64_s32_s8_u8_areg, shape_d9cf918a)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n8k64_satfinite_s32_s8_u8_areg, shape_d9cf918a)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n16k64_s32_s8_u8_areg, shape_5a9d1a37)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n16k64_satfinite_s32_s8_u8_areg, shape_5a9d1a37)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n24k64_s32_s8_u8_areg, shape_cf6a8ae6)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n24k64_satfinite_s32_s8_u8_areg, shape_cf6a8ae6)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n32k64_s32_s8_u8_areg, shape_262d3844)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n32k64_satfinite_s32_s8_u8_areg, shape_262d3844)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n48k64_s32_s8_u8_areg, shape_50d1f376)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n48k64_satfinite_s32_s8_u8_areg, shape_50d1f376)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n64k64_s32_s8_u8_areg, shape_e1156b09)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n64k64_satfinite_s32_s8_u8_areg, shape_e1156b09)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n80k64_s32_s8_u8_areg, shape_c39747c3)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n80k64_satfinite_s32_s8_u8_areg, shape_c39747c3)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n96k64_s32_s8_u8_areg, shape_9007da2b)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n96k64_satfinite_s32_s8_u8_areg, shape_9007da2b)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n112k64_s32_s8_u8_areg, shape_fa8c1bf4)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n112k64_satfinite_s32_s8_u8_areg, shape_fa8c1bf4)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n128k64_s32_s8_u8_areg, shape_a505dbf1)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n128k64_satfinite_s32_s8_u8_areg, shape_a505dbf1)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n144k64_s32_s8_u8_areg, shape_1f4fab8a)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n144k64_satfinite_s32_s8_u8_areg, shape_1f4fab8a)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n160k64_s32_s8_u8_areg, shape_081a6049)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n160k64_satfinite_s32_s8_u8_areg, shape_081a6049)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n176k64_s32_s8_u8_areg, shape_b896ee0e)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n176k64_satfinite_s32_s8_u8_areg, shape_b896ee0e)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n192k64_s32_s8_u8_areg, shape_dd95f5ab)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n192k64_satfinite_s32_s8_u8_areg, shape_dd95f5ab)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n208k64_s32_s8_u8_areg, shape_46f7b8d9)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n208k64_satfinite_s32_s8_u8_areg, shape_46f7b8d9)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n224k64_s32_s8_u8_areg, shape_a3d4d1bb)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n224k64_satfinite_s32_s8_u8_areg, shape_a3d4d1bb)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n240k64_s32_s8_u8_areg, shape_4fa92e87)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n240k64_satfinite_s32_s8_u8_areg, shape_4fa92e87)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n256k64_s32_s8_u8_areg, shape_7850dd5f)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n256k64_satfinite_s32_s8_u8_areg, shape_7850dd5f)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
