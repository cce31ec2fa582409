// Written by `catalog gen` as include/ptxlib/typed/family/tex.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/tex.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_TEX_CUH
#define PTXLIB_TYPED_FAMILY_TEX_CUH

#include <ptxlib/tex.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct dpdx; struct dpdy; struct handle; struct layer; struct lod; struct texture; struct x; struct y; struct z; }
using shape_ec6b041d = shape<gives<number<element::predicate, 1, 0>>, reg<operand::handle, false, element::unsigned_integer, 8, 0>>;
using shape_eb66d3d3 = shape<gives<number<element::unsigned_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, checked>;
using shape_71dcfc02 = shape<gives<number<element::signed_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, checked>;
using shape_3f7a04ed = shape<gives<number<element::f32, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, checked>;
using shape_ebb49e76 = shape<gives<number<element::unsigned_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, reg<operand::x, false, element::f32, 4, 0>>;
using shape_9cad38bc = shape<gives<number<element::signed_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, reg<operand::x, false, element::f32, 4, 0>>;
using shape_95ce5de2 = shape<gives<number<element::f32, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, reg<operand::x, false, element::f32, 4, 0>>;
using shape_c829680f = shape<gives<number<element::unsigned_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>>;
using shape_9c4396f8 = shape<gives<number<element::signed_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>>;
using shape_5d1bd170 = shape<gives<number<element::f32, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>>;
using shape_6324bb2f = shape<gives<number<element::unsigned_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>, reg<operand::z, false, element::f32, 4, 0>>;
using shape_ec182d44 = shape<gives<number<element::signed_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>, reg<operand::z, false, element::f32, 4, 0>>;
using shape_fb01fd0e = shape<gives<number<element::f32, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>, reg<operand::z, false, element::f32, 4, 0>>;
using shape_8439497b = shape<gives<number<element::unsigned_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, checked, reg<operand::x, false, element::f32, 4, 0>>;
using shape_7254d8bc = shape<gives<number<element::signed_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, checked, reg<operand::x, false, element::f32, 4, 0>>;
using shape_f0e0e11e = shape<gives<number<element::f32, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, checked, reg<operand::x, false, element::f32, 4, 0>>;
using shape_eb5a50d7 = shape<gives<number<element::unsigned_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, checked, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>>;
using shape_62b45f9b = shape<gives<number<element::signed_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, checked, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>>;
using shape_b7fa43d0 = shape<gives<number<element::f32, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, checked, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>>;
using shape_4e3dc9bd = shape<gives<number<element::unsigned_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, checked, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>, reg<operand::z, false, element::f32, 4, 0>>;
using shape_b15300c6 = shape<gives<number<element::signed_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, checked, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>, reg<operand::z, false, element::f32, 4, 0>>;
using shape_715e3291 = shape<gives<number<element::f32, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, checked, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>, reg<operand::z, false, element::f32, 4, 0>>;
using shape_da342d39 = shape<gives<number<element::unsigned_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, reg<operand::x, false, element::f32, 4, 0>, reg<operand::lod, false, element::f32, 4, 0>>;
using shape_54870266 = shape<gives<number<element::signed_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, reg<operand::x, false, element::f32, 4, 0>, reg<operand::lod, false, element::f32, 4, 0>>;
using shape_32a0258d = shape<gives<number<element::f32, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, reg<operand::x, false, element::f32, 4, 0>, reg<operand::lod, false, element::f32, 4, 0>>;
using shape_eb8a6ea1 = shape<gives<number<element::unsigned_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>, reg<operand::lod, false, element::f32, 4, 0>>;
using shape_7519c04b = shape<gives<number<element::signed_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>, reg<operand::lod, false, element::f32, 4, 0>>;
using shape_70c405cb = shape<gives<number<element::f32, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>, reg<operand::lod, false, element::f32, 4, 0>>;
using shape_8f6c9ddb = shape<gives<number<element::unsigned_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>, reg<operand::z, false, element::f32, 4, 0>, reg<operand::lod, false, element::f32, 4, 0>>;
using shape_1e4626a3 = shape<gives<number<element::signed_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>, reg<operand::z, false, element::f32, 4, 0>, reg<operand::lod, false, element::f32, 4, 0>>;
using shape_1ed7edae = shape<gives<number<element::f32, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>, reg<operand::z, false, element::f32, 4, 0>, reg<operand::lod, false, element::f32, 4, 0>>;
using shape_fa319e11 = shape<gives<number<element::unsigned_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, checked, reg<operand::x, false, element::f32, 4, 0>, reg<operand::lod, false, element::f32, 4, 0>>;
using shape_cfee94e2 = shape<gives<number<element::signed_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, checked, reg<operand::x, false, element::f32, 4, 0>, reg<operand::lod, false, element::f32, 4, 0>>;
using shape_8e631bb2 = shape<gives<number<element::f32, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, checked, reg<operand::x, false, element::f32, 4, 0>, reg<operand::lod, false, element::f32, 4, 0>>;
using shape_10de8e61 = shape<gives<number<element::unsigned_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, checked, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>, reg<operand::lod, false, element::f32, 4, 0>>;
using shape_e9b7e0c5 = shape<gives<number<element::signed_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, checked, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>, reg<operand::lod, false, element::f32, 4, 0>>;
using shape_42409818 = shape<gives<number<element::f32, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, checked, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>, reg<operand::lod, false, element::f32, 4, 0>>;
using shape_13fba3cd = shape<gives<number<element::unsigned_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, checked, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>, reg<operand::z, false, element::f32, 4, 0>, reg<operand::lod, false, element::f32, 4, 0>>;
using shape_e0ca597d = shape<gives<number<element::signed_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, checked, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>, reg<operand::z, false, element::f32, 4, 0>, reg<operand::lod, false, element::f32, 4, 0>>;
using shape_de3f8033 = shape<gives<number<element::f32, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, checked, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>, reg<operand::z, false, element::f32, 4, 0>, reg<operand::lod, false, element::f32, 4, 0>>;
using shape_ca7dd47b = shape<gives<number<element::unsigned_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, reg<operand::x, false, element::f32, 4, 0>, reg<operand::dpdx, false, element::f32, 4, 1>, reg<operand::dpdy, false, element::f32, 4, 1>>;
using shape_59b8f5c6 = shape<gives<number<element::signed_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, reg<operand::x, false, element::f32, 4, 0>, reg<operand::dpdx, false, element::f32, 4, 1>, reg<operand::dpdy, false, element::f32, 4, 1>>;
using shape_eac6f6b1 = shape<gives<number<element::f32, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, reg<operand::x, false, element::f32, 4, 0>, reg<operand::dpdx, false, element::f32, 4, 1>, reg<operand::dpdy, false, element::f32, 4, 1>>;
using shape_ed052c49 = shape<gives<number<element::unsigned_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>, reg<operand::dpdx, false, element::f32, 4, 2>, reg<operand::dpdy, false, element::f32, 4, 2>>;
using shape_6bc7a834 = shape<gives<number<element::signed_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>, reg<operand::dpdx, false, element::f32, 4, 2>, reg<operand::dpdy, false, element::f32, 4, 2>>;
using shape_3b17ad96 = shape<gives<number<element::f32, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>, reg<operand::dpdx, false, element::f32, 4, 2>, reg<operand::dpdy, false, element::f32, 4, 2>>;
using shape_89a3cc24 = shape<gives<number<element::unsigned_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>, reg<operand::z, false, element::f32, 4, 0>, reg<operand::dpdx, false, element::f32, 4, 4>, reg<operand::dpdy, false, element::f32, 4, 4>>;
using shape_4f428e87 = shape<gives<number<element::signed_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>, reg<operand::z, false, element::f32, 4, 0>, reg<operand::dpdx, false, element::f32, 4, 4>, reg<operand::dpdy, false, element::f32, 4, 4>>;
using shape_93b315e6 = shape<gives<number<element::f32, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>, reg<operand::z, false, element::f32, 4, 0>, reg<operand::dpdx, false, element::f32, 4, 4>, reg<operand::dpdy, false, element::f32, 4, 4>>;
using shape_223efcc3 = shape<gives<number<element::unsigned_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, checked, reg<operand::x, false, element::f32, 4, 0>, reg<operand::dpdx, false, element::f32, 4, 1>, reg<operand::dpdy, false, element::f32, 4, 1>>;
using shape_2e626e14 = shape<gives<number<element::signed_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, checked, reg<operand::x, false, element::f32, 4, 0>, reg<operand::dpdx, false, element::f32, 4, 1>, reg<operand::dpdy, false, element::f32, 4, 1>>;
using shape_ba3e3f62 = shape<gives<number<element::f32, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, checked, reg<operand::x, false, element::f32, 4, 0>, reg<operand::dpdx, false, element::f32, 4, 1>, reg<operand::dpdy, false, element::f32, 4, 1>>;
using shape_18bca215 = shape<gives<number<element::unsigned_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, checked, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>, reg<operand::dpdx, false, element::f32, 4, 2>, reg<operand::dpdy, false, element::f32, 4, 2>>;
using shape_d62aded3 = shape<gives<number<element::signed_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, checked, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>, reg<operand::dpdx, false, element::f32, 4, 2>, reg<operand::dpdy, false, element::f32, 4, 2>>;
using shape_21933fb0 = shape<gives<number<element::f32, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, checked, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>, reg<operand::dpdx, false, element::f32, 4, 2>, reg<operand::dpdy, false, element::f32, 4, 2>>;
using shape_044dce81 = shape<gives<number<element::unsigned_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, checked, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>, reg<operand::z, false, element::f32, 4, 0>, reg<operand::dpdx, false, element::f32, 4, 4>, reg<operand::dpdy, false, element::f32, 4, 4>>;
using shape_24d13c2a = shape<gives<number<element::signed_integer, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, checked, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>, reg<operand::z, false, element::f32, 4, 0>, reg<operand::dpdx, false, element::f32, 4, 4>, reg<operand::dpdy, false, element::f32, 4, 4>>;
using shape_0cba1961 = shape<gives<number<element::f32, 4, 4>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, checked, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>, reg<operand::z, false, element::f32, 4, 0>, reg<operand::dpdx, false, element::f32, 4, 4>, reg<operand::dpdy, false, element::f32, 4, 4>>;
using shape_b9b08a01 = shape<gives<number<element::f32, 4, 4>, number<element::predicate, 1, 0>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>>;
using shape_18fa9301 = shape<gives<number<element::f32, 4, 4>, number<element::predicate, 1, 0>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>, reg<operand::z, false, element::f32, 4, 0>>;
using shape_3860170e = shape<gives<number<element::f32, 4, 4>, number<element::predicate, 1, 0>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, checked, reg<operand::x, false, element::f32, 4, 0>, reg<operand::y, false, element::f32, 4, 0>>;
using shape_47fe4aaa = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>>;
using shape_675ff65e = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::texture, false, element::unsigned_integer, 8, 0>, checked>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 handle) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), handle); \
  }
PTXLIB_TYPED(istypep_texref, shape_ec6b041d)
PTXLIB_TYPED(istypep_samplerref, shape_ec6b041d)
PTXLIB_TYPED(istypep_surfref, shape_ec6b041d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late> FORM(T0 texture, detail::integer<detail::form::FORM, detail::operand::x, 4> x) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), texture, x); \
  }
PTXLIB_TYPED(tex_1d_v4_u32_s32, shape_eb66d3d3)
PTXLIB_TYPED(tex_1d_v4_s32_s32, shape_71dcfc02)
PTXLIB_TYPED(tex_1d_v4_f32_s32, shape_3f7a04ed)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 texture, T1 x) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), texture, x); \
  }
PTXLIB_TYPED(tex_1d_v4_u32_f32, shape_ebb49e76)
PTXLIB_TYPED(tex_1d_v4_s32_f32, shape_9cad38bc)
PTXLIB_TYPED(tex_1d_v4_f32_f32, shape_95ce5de2)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(T0 texture, T1 x, T2 y) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), texture, x, y); \
  }
PTXLIB_TYPED(tex_2d_v4_u32_f32, shape_c829680f)
PTXLIB_TYPED(tex_2d_v4_s32_f32, shape_9c4396f8)
PTXLIB_TYPED(tex_2d_v4_f32_f32, shape_5d1bd170)
PTXLIB_TYPED(tex_2d_v4_f32_f32_resident, shape_b9b08a01)
PTXLIB_TYPED(tld4_r_2d_v4_u32_f32, shape_c829680f)
PTXLIB_TYPED(tld4_r_2d_v4_s32_f32, shape_9c4396f8)
PTXLIB_TYPED(tld4_r_2d_v4_f32_f32, shape_5d1bd170)
PTXLIB_TYPED(tld4_g_2d_v4_u32_f32, shape_c829680f)
PTXLIB_TYPED(tld4_g_2d_v4_s32_f32, shape_9c4396f8)
PTXLIB_TYPED(tld4_g_2d_v4_f32_f32, shape_5d1bd170)
PTXLIB_TYPED(tld4_b_2d_v4_u32_f32, shape_c829680f)
PTXLIB_TYPED(tld4_b_2d_v4_s32_f32, shape_9c4396f8)
PTXLIB_TYPED(tld4_b_2d_v4_f32_f32, shape_5d1bd170)
PTXLIB_TYPED(tld4_a_2d_v4_u32_f32, shape_c829680f)
PTXLIB_TYPED(tld4_a_2d_v4_s32_f32, shape_9c4396f8)
PTXLIB_TYPED(tld4_a_2d_v4_f32_f32, shape_5d1bd170)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2, class T3> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2, T3> FORM(T0 texture, T1 x, T2 y, T3 z) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), texture, x, y, z); \
  }
PTXLIB_TYPED(tex_3d_v4_u32_f32, shape_6324bb2f)
PTXLIB_TYPED(tex_3d_v4_s32_f32, shape_ec182d44)
PTXLIB_TYPED(tex_3d_v4_f32_f32, shape_fb01fd0e)
PTXLIB_TYPED(tex_cube_v4_u32_f32, shape_6324bb2f)
PTXLIB_TYPED(tex_cube_v4_s32_f32, shape_ec182d44)
PTXLIB_TYPED(tex_cube_v4_f32_f32, shape_fb01fd0e)
PTXLIB_TYPED(tex_3d_v4_f32_f32_resident, shape_18fa9301)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late, T2> FORM(T0 texture, detail::integer<detail::form::FORM, detail::operand::layer, 4> layer, T2 x) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), texture, layer, x); \
  }
PTXLIB_TYPED(tex_a1d_v4_u32_f32, shape_8439497b)
PTXLIB_TYPED(tex_a1d_v4_s32_f32, shape_7254d8bc)
PTXLIB_TYPED(tex_a1d_v4_f32_f32, shape_f0e0e11e)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late, T2, T3> FORM(T0 texture, detail::integer<detail::form::FORM, detail::operand::layer, 4> layer, T2 x, T3 y) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), texture, layer, x, y); \
  }
PTXLIB_TYPED(tex_a2d_v4_u32_f32, shape_eb5a50d7)
PTXLIB_TYPED(tex_a2d_v4_s32_f32, shape_62b45f9b)
PTXLIB_TYPED(tex_a2d_v4_f32_f32, shape_b7fa43d0)
PTXLIB_TYPED(tex_a2d_v4_f32_f32_resident, shape_3860170e)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3, class T4> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late, T2, T3, T4> FORM(T0 texture, detail::integer<detail::form::FORM, detail::operand::layer, 4> layer, T2 x, T3 y, T4 z) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), texture, layer, x, y, z); \
  }
PTXLIB_TYPED(tex_acube_v4_u32_f32, shape_4e3dc9bd)
PTXLIB_TYPED(tex_acube_v4_s32_f32, shape_b15300c6)
PTXLIB_TYPED(tex_acube_v4_f32_f32, shape_715e3291)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(T0 texture, T1 x, T2 lod) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), texture, x, lod); \
  }
PTXLIB_TYPED(tex_level_1d_v4_u32_f32, shape_da342d39)
PTXLIB_TYPED(tex_level_1d_v4_s32_f32, shape_54870266)
PTXLIB_TYPED(tex_level_1d_v4_f32_f32, shape_32a0258d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2, class T3> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2, T3> FORM(T0 texture, T1 x, T2 y, T3 lod) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), texture, x, y, lod); \
  }
PTXLIB_TYPED(tex_level_2d_v4_u32_f32, shape_eb8a6ea1)
PTXLIB_TYPED(tex_level_2d_v4_s32_f32, shape_7519c04b)
PTXLIB_TYPED(tex_level_2d_v4_f32_f32, shape_70c405cb)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2, class T3, class T4> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2, T3, T4> FORM(T0 texture, T1 x, T2 y, T3 z, T4 lod) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), texture, x, y, z, lod); \
  }
PTXLIB_TYPED(tex_level_3d_v4_u32_f32, shape_8f6c9ddb)
PTXLIB_TYPED(tex_level_3d_v4_s32_f32, shape_1e4626a3)
PTXLIB_TYPED(tex_level_3d_v4_f32_f32, shape_1ed7edae)
PTXLIB_TYPED(tex_level_cube_v4_u32_f32, shape_8f6c9ddb)
PTXLIB_TYPED(tex_level_cube_v4_s32_f32, shape_1e4626a3)
PTXLIB_TYPED(tex_level_cube_v4_f32_f32, shape_1ed7edae)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late, T2, T3> FORM(T0 texture, detail::integer<detail::form::FORM, detail::operand::layer, 4> layer, T2 x, T3 lod) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), texture, layer, x, lod); \
  }
PTXLIB_TYPED(tex_level_a1d_v4_u32_f32, shape_fa319e11)
PTXLIB_TYPED(tex_level_a1d_v4_s32_f32, shape_cfee94e2)
PTXLIB_TYPED(tex_level_a1d_v4_f32_f32, shape_8e631bb2)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3, class T4> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late, T2, T3, T4> FORM(T0 texture, detail::integer<detail::form::FORM, detail::operand::layer, 4> layer, T2 x, T3 y, T4 lod) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), texture, layer, x, y, lod); \
  }
PTXLIB_TYPED(tex_level_a2d_v4_u32_f32, shape_10de8e61)
PTXLIB_TYPED(tex_level_a2d_v4_s32_f32, shape_e9b7e0c5)
PTXLIB_TYPED(tex_level_a2d_v4_f32_f32, shape_42409818)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3, class T4, class T5> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late, T2, T3, T4, T5> FORM(T0 texture, detail::integer<detail::form::FORM, detail::operand::layer, 4> layer, T2 x, T3 y, T4 z, T5 lod) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), texture, layer, x, y, z, lod); \
  }
PTXLIB_TYPED(tex_level_acube_v4_u32_f32, shape_13fba3cd)
PTXLIB_TYPED(tex_level_acube_v4_s32_f32, shape_e0ca597d)
PTXLIB_TYPED(tex_level_acube_v4_f32_f32, shape_de3f8033)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2 = detail::braces<detail::form::FORM, detail::operand::dpdx, detail::element::f32, 4, 1>, class T3 = detail::braces<detail::form::FORM, detail::operand::dpdy, detail::element::f32, 4, 1>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2, T3> FORM(T0 texture, T1 x, const T2& dpdx, const T3& dpdy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), texture, x, dpdx, dpdy); \
  }
PTXLIB_TYPED(tex_grad_1d_v4_u32_f32, shape_ca7dd47b)
PTXLIB_TYPED(tex_grad_1d_v4_s32_f32, shape_59b8f5c6)
PTXLIB_TYPED(tex_grad_1d_v4_f32_f32, shape_eac6f6b1)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::dpdx, detail::element::f32, 4, 2>, class T4 = detail::braces<detail::form::FORM, detail::operand::dpdy, detail::element::f32, 4, 2>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2, T3, T4> FORM(T0 texture, T1 x, T2 y, const T3& dpdx, const T4& dpdy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), texture, x, y, dpdx, dpdy); \
  }
PTXLIB_TYPED(tex_grad_2d_v4_u32_f32, shape_ed052c49)
PTXLIB_TYPED(tex_grad_2d_v4_s32_f32, shape_6bc7a834)
PTXLIB_TYPED(tex_grad_2d_v4_f32_f32, shape_3b17ad96)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::dpdx, detail::element::f32, 4, 4>, class T5 = detail::braces<detail::form::FORM, detail::operand::dpdy, detail::element::f32, 4, 4>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2, T3, T4, T5> FORM(T0 texture, T1 x, T2 y, T3 z, const T4& dpdx, const T5& dpdy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), texture, x, y, z, dpdx, dpdy); \
  }
PTXLIB_TYPED(tex_grad_3d_v4_u32_f32, shape_89a3cc24)
PTXLIB_TYPED(tex_grad_3d_v4_s32_f32, shape_4f428e87)
PTXLIB_TYPED(tex_grad_3d_v4_f32_f32, shape_93b315e6)
PTXLIB_TYPED(tex_grad_cube_v4_u32_f32, shape_89a3cc24)
PTXLIB_TYPED(tex_grad_cube_v4_s32_f32, shape_4f428e87)
PTXLIB_TYPED(tex_grad_cube_v4_f32_f32, shape_93b315e6)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3 = detail::braces<detail::form::FORM, detail::operand::dpdx, detail::element::f32, 4, 1>, class T4 = detail::braces<detail::form::FORM, detail::operand::dpdy, detail::element::f32, 4, 1>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late, T2, T3, T4> FORM(T0 texture, detail::integer<detail::form::FORM, detail::operand::layer, 4> layer, T2 x, const T3& dpdx, const T4& dpdy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), texture, layer, x, dpdx, dpdy); \
  }
PTXLIB_TYPED(tex_grad_a1d_v4_u32_f32, shape_223efcc3)
PTXLIB_TYPED(tex_grad_a1d_v4_s32_f32, shape_2e626e14)
PTXLIB_TYPED(tex_grad_a1d_v4_f32_f32, shape_ba3e3f62)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::dpdx, detail::element::f32, 4, 2>, class T5 = detail::braces<detail::form::FORM, detail::operand::dpdy, detail::element::f32, 4, 2>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late, T2, T3, T4, T5> FORM(T0 texture, detail::integer<detail::form::FORM, detail::operand::layer, 4> layer, T2 x, T3 y, const T4& dpdx, const T5& dpdy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), texture, layer, x, y, dpdx, dpdy); \
  }
PTXLIB_TYPED(tex_grad_a2d_v4_u32_f32, shape_18bca215)
PTXLIB_TYPED(tex_grad_a2d_v4_s32_f32, shape_d62aded3)
PTXLIB_TYPED(tex_grad_a2d_v4_f32_f32, shape_21933fb0)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T3, class T4, class T5 = detail::braces<detail::form::FORM, detail::operand::dpdx, detail::element::f32, 4, 4>, class T6 = detail::braces<detail::form::FORM, detail::operand::dpdy, detail::element::f32, 4, 4>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late, T2, T3, T4, T5, T6> FORM(T0 texture, detail::integer<detail::form::FORM, detail::operand::layer, 4> layer, T2 x, T3 y, T4 z, const T5& dpdx, const T6& dpdy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), texture, layer, x, y, z, dpdx, dpdy); \
  }
PTXLIB_TYPED(tex_grad_acube_v4_u32_f32, shape_044dce81)
PTXLIB_TYPED(tex_grad_acube_v4_s32_f32, shape_24d13c2a)
PTXLIB_TYPED(tex_grad_acube_v4_f32_f32, shape_0cba1961)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 texture) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), texture); \
  }
PTXLIB_TYPED(txq_width_b32, shape_47fe4aaa)
PTXLIB_TYPED(txq_height_b32, shape_47fe4aaa)
PTXLIB_TYPED(txq_depth_b32, shape_47fe4aaa)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late> FORM(T0 texture, detail::integer<detail::form::FORM, detail::operand::lod, 4> lod) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), texture, lod); \
  }
PTXLIB_TYPED(txq_level_width_b32, shape_675ff65e)
PTXLIB_TYPED(txq_level_height_b32, shape_675ff65e)
PTXLIB_TYPED(txq_level_depth_b32, shape_675ff65e)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
