// Written by `catalog gen` as include/ptxlib/typed/family/video.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/video.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_VIDEO_CUH
#define PTXLIB_TYPED_FAMILY_VIDEO_CUH

#include <ptxlib/video.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct b; struct c; }
using shape_6e9386b0 = shape<gives<number<element::unsigned_integer, 4, 0>>, checked, checked>;
using shape_e426bafd = shape<gives<number<element::unsigned_integer, 4, 0>>, checked, checked, checked>;
using shape_008a7bb9 = shape<gives<number<element::signed_integer, 4, 0>>, checked, checked>;
using shape_4b16317c = shape<gives<number<element::signed_integer, 4, 0>>, checked, checked, checked>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 4> a, detail::integer<detail::form::FORM, detail::operand::b, 4> b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(vadd_u32_u32_u32, shape_6e9386b0)
PTXLIB_TYPED(vadd_s32_s32_s32, shape_008a7bb9)
PTXLIB_TYPED(vadd_s32_s32_s32_sat, shape_008a7bb9)
PTXLIB_TYPED(vsub_u32_u32_u32, shape_6e9386b0)
PTXLIB_TYPED(vsub_s32_s32_s32, shape_008a7bb9)
PTXLIB_TYPED(vsub_s32_s32_s32_sat, shape_008a7bb9)
PTXLIB_TYPED(vsub_u32_u32_u32_sat, shape_6e9386b0)
PTXLIB_TYPED(vabsdiff_u32_u32_u32, shape_6e9386b0)
PTXLIB_TYPED(vabsdiff_s32_s32_s32, shape_008a7bb9)
PTXLIB_TYPED(vabsdiff_s32_s32_s32_sat, shape_008a7bb9)
PTXLIB_TYPED(vabsdiff_u32_u32_u32_sat, shape_6e9386b0)
PTXLIB_TYPED(vmin_u32_u32_u32, shape_6e9386b0)
PTXLIB_TYPED(vmin_s32_s32_s32, shape_008a7bb9)
PTXLIB_TYPED(vmin_s32_s32_s32_sat, shape_008a7bb9)
PTXLIB_TYPED(vmin_u32_u32_u32_sat, shape_6e9386b0)
PTXLIB_TYPED(vmax_u32_u32_u32, shape_6e9386b0)
PTXLIB_TYPED(vmax_s32_s32_s32, shape_008a7bb9)
PTXLIB_TYPED(vmax_s32_s32_s32_sat, shape_008a7bb9)
PTXLIB_TYPED(vmax_u32_u32_u32_sat, shape_6e9386b0)
PTXLIB_TYPED(vshl_u32_u32_u32_clamp, shape_6e9386b0)
PTXLIB_TYPED(vshl_u32_u32_u32_wrap, shape_6e9386b0)
PTXLIB_TYPED(vshl_s32_s32_u32_clamp, shape_008a7bb9)
PTXLIB_TYPED(vshl_s32_s32_u32_wrap, shape_008a7bb9)
PTXLIB_TYPED(vshr_u32_u32_u32_clamp, shape_6e9386b0)
PTXLIB_TYPED(vshr_u32_u32_u32_wrap, shape_6e9386b0)
PTXLIB_TYPED(vshr_s32_s32_u32_clamp, shape_008a7bb9)
PTXLIB_TYPED(vshr_s32_s32_u32_wrap, shape_008a7bb9)
PTXLIB_TYPED(vset_u32_u32_eq, shape_6e9386b0)
PTXLIB_TYPED(vset_u32_u32_ne, shape_6e9386b0)
PTXLIB_TYPED(vset_u32_u32_lt, shape_6e9386b0)
PTXLIB_TYPED(vset_u32_u32_le, shape_6e9386b0)
PTXLIB_TYPED(vset_u32_u32_gt, shape_6e9386b0)
PTXLIB_TYPED(vset_u32_u32_ge, shape_6e9386b0)
PTXLIB_TYPED(vset_s32_s32_eq, shape_6e9386b0)
PTXLIB_TYPED(vset_s32_s32_ne, shape_6e9386b0)
PTXLIB_TYPED(vset_s32_s32_lt, shape_6e9386b0)
PTXLIB_TYPED(vset_s32_s32_le, shape_6e9386b0)
PTXLIB_TYPED(vset_s32_s32_gt, shape_6e9386b0)
PTXLIB_TYPED(vset_s32_s32_ge, shape_6e9386b0)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 4> a, detail::integer<detail::form::FORM, detail::operand::b, 4> b, detail::integer<detail::form::FORM, detail::operand::c, 4> c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(vadd_u32_u32_u32_add, shape_e426bafd)
PTXLIB_TYPED(vadd_s32_s32_s32_add, shape_4b16317c)
PTXLIB_TYPED(vsub_u32_u32_u32_add, shape_e426bafd)
PTXLIB_TYPED(vsub_s32_s32_s32_add, shape_4b16317c)
PTXLIB_TYPED(vabsdiff_u32_u32_u32_add, shape_e426bafd)
PTXLIB_TYPED(vabsdiff_s32_s32_s32_add, shape_4b16317c)
PTXLIB_TYPED(vmin_u32_u32_u32_add, shape_e426bafd)
PTXLIB_TYPED(vmin_s32_s32_s32_add, shape_4b16317c)
PTXLIB_TYPED(vmin_u32_u32_u32_min, shape_e426bafd)
PTXLIB_TYPED(vmin_u32_u32_u32_max, shape_e426bafd)
PTXLIB_TYPED(vmin_s32_s32_s32_min, shape_4b16317c)
PTXLIB_TYPED(vmin_s32_s32_s32_max, shape_4b16317c)
PTXLIB_TYPED(vmax_u32_u32_u32_add, shape_e426bafd)
PTXLIB_TYPED(vmax_s32_s32_s32_add, shape_4b16317c)
PTXLIB_TYPED(vmax_u32_u32_u32_min, shape_e426bafd)
PTXLIB_TYPED(vmax_u32_u32_u32_max, shape_e426bafd)
PTXLIB_TYPED(vmax_s32_s32_s32_min, shape_4b16317c)
PTXLIB_TYPED(vmax_s32_s32_s32_max, shape_4b16317c)
PTXLIB_TYPED(vmad_u32_u32_u32, shape_e426bafd)
PTXLIB_TYPED(vmad_u32_u32_u32_po, shape_e426bafd)
PTXLIB_TYPED(vmad_s32_s32_s32, shape_4b16317c)
PTXLIB_TYPED(vmad_s32_s32_s32_po, shape_4b16317c)
PTXLIB_TYPED(vmad_s32_s32_s32_sat, shape_4b16317c)
PTXLIB_TYPED(vmad_s32_s32_s32_shr7, shape_4b16317c)
PTXLIB_TYPED(vmad_s32_s32_s32_shr15, shape_4b16317c)
PTXLIB_TYPED(vmad_u32_u32_u32_a_h0_b_h0, shape_e426bafd)
PTXLIB_TYPED(vmad_u32_u32_u32_a_h0_b_h1, shape_e426bafd)
PTXLIB_TYPED(vmad_u32_u32_u32_a_h1_b_h0, shape_e426bafd)
PTXLIB_TYPED(vmad_u32_u32_u32_a_h1_b_h1, shape_e426bafd)
PTXLIB_TYPED(vmad_s32_s32_s32_a_h0_b_h0, shape_4b16317c)
PTXLIB_TYPED(vmad_s32_s32_s32_a_h0_b_h1, shape_4b16317c)
PTXLIB_TYPED(vmad_s32_s32_s32_a_h1_b_h0, shape_4b16317c)
PTXLIB_TYPED(vmad_s32_s32_s32_a_h1_b_h1, shape_4b16317c)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
