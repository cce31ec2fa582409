// Written by `catalog gen` as include/ptxlib/typed/family/surface.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/surface.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_SURFACE_CUH
#define PTXLIB_TYPED_FAMILY_SURFACE_CUH

#include <ptxlib/surface.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct layer; struct surface; struct value; struct x; struct y; struct z; }
using shape_0708dca7 = shape<gives<number<element::bits, 1, 0>>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked>;
using shape_2006d6c5 = shape<gives<number<element::bits, 2, 0>>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked>;
using shape_dbffa1d4 = shape<gives<number<element::bits, 4, 0>>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked>;
using shape_5275050e = shape<gives<number<element::bits, 4, 2>>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked>;
using shape_b7d75def = shape<gives<number<element::bits, 1, 4>>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked>;
using shape_e9472511 = shape<gives<number<element::bits, 2, 4>>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked>;
using shape_b1b2d51f = shape<gives<number<element::bits, 4, 4>>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked>;
using shape_53c1bc16 = shape<gives<number<element::bits, 1, 0>>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked, checked>;
using shape_05147c2f = shape<gives<number<element::bits, 2, 0>>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked, checked>;
using shape_bd0b45b3 = shape<gives<number<element::bits, 4, 0>>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked, checked>;
using shape_ceb7019b = shape<gives<number<element::bits, 4, 2>>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked, checked>;
using shape_62b9de87 = shape<gives<number<element::bits, 1, 4>>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked, checked>;
using shape_111435ef = shape<gives<number<element::bits, 2, 4>>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked, checked>;
using shape_3da292c4 = shape<gives<number<element::bits, 4, 4>>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked, checked>;
using shape_b1cc7b56 = shape<gives<number<element::bits, 1, 0>>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked, checked, checked>;
using shape_31acba7b = shape<gives<number<element::bits, 2, 0>>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked, checked, checked>;
using shape_9ce2ce5f = shape<gives<number<element::bits, 4, 0>>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked, checked, checked>;
using shape_118357b6 = shape<gives<number<element::bits, 4, 2>>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked, checked, checked>;
using shape_c0f546ff = shape<gives<number<element::bits, 1, 4>>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked, checked, checked>;
using shape_4549b733 = shape<gives<number<element::bits, 2, 4>>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked, checked, checked>;
using shape_e19a5190 = shape<gives<number<element::bits, 4, 4>>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked, checked, checked>;
using shape_6fb86872 = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::surface, false, element::unsigned_integer, 8, 0>>;
using shape_30d4dc66 = shape<gives<>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked, checked>;
using shape_89c18766 = shape<gives<>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked, checked, checked>;
using shape_5ff3725d = shape<gives<>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked, checked, checked, checked>;
using shape_208877ea = shape<gives<>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked, reg<operand::value, false, element::bits, 4, 0>>;
using shape_41847776 = shape<gives<>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked, reg<operand::value, false, element::bits, 4, 2>>;
using shape_037dc0b3 = shape<gives<>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked, reg<operand::value, false, element::bits, 1, 4>>;
using shape_a7374453 = shape<gives<>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked, reg<operand::value, false, element::bits, 2, 4>>;
using shape_d4835802 = shape<gives<>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked, reg<operand::value, false, element::bits, 4, 4>>;
using shape_f871b1c9 = shape<gives<>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked, checked, reg<operand::value, false, element::bits, 4, 0>>;
using shape_460d6b30 = shape<gives<>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked, checked, reg<operand::value, false, element::bits, 4, 2>>;
using shape_9dfec354 = shape<gives<>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked, checked, reg<operand::value, false, element::bits, 1, 4>>;
using shape_2ad45ba4 = shape<gives<>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked, checked, reg<operand::value, false, element::bits, 2, 4>>;
using shape_764d3dfe = shape<gives<>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked, checked, reg<operand::value, false, element::bits, 4, 4>>;
using shape_53e52694 = shape<gives<>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked, checked, checked, reg<operand::value, false, element::bits, 4, 0>>;
using shape_6410bd7b = shape<gives<>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked, checked, checked, reg<operand::value, false, element::bits, 4, 2>>;
using shape_18fbfd7c = shape<gives<>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked, checked, checked, reg<operand::value, false, element::bits, 1, 4>>;
using shape_8fdcb306 = shape<gives<>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked, checked, checked, reg<operand::value, false, element::bits, 2, 4>>;
using shape_010e99da = shape<gives<>, reg<operand::surface, false, element::unsigned_integer, 8, 0>, checked, checked, checked, reg<operand::value, false, element::bits, 4, 4>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late> FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::x, 4> x) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, x); \
  }
PTXLIB_TYPED(suld_b_1d_b8_trap, shape_0708dca7)
PTXLIB_TYPED(suld_b_1d_b16_trap, shape_2006d6c5)
PTXLIB_TYPED(suld_b_1d_b32_trap, shape_dbffa1d4)
PTXLIB_TYPED(suld_b_1d_v2_b32_trap, shape_5275050e)
PTXLIB_TYPED(suld_b_1d_v4_b8_trap, shape_b7d75def)
PTXLIB_TYPED(suld_b_1d_v4_b16_trap, shape_e9472511)
PTXLIB_TYPED(suld_b_1d_v4_b32_trap, shape_b1b2d51f)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late, Late> FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::x, 4> x, detail::integer<detail::form::FORM, detail::operand::y, 4> y) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, x, y); \
  }
PTXLIB_TYPED(suld_b_2d_b8_trap, shape_53c1bc16)
PTXLIB_TYPED(suld_b_2d_b16_trap, shape_05147c2f)
PTXLIB_TYPED(suld_b_2d_b32_trap, shape_bd0b45b3)
PTXLIB_TYPED(suld_b_2d_v2_b32_trap, shape_ceb7019b)
PTXLIB_TYPED(suld_b_2d_v4_b8_trap, shape_62b9de87)
PTXLIB_TYPED(suld_b_2d_v4_b16_trap, shape_111435ef)
PTXLIB_TYPED(suld_b_2d_v4_b32_trap, shape_3da292c4)
PTXLIB_TYPED(suld_b_2d_b32_clamp, shape_bd0b45b3)
PTXLIB_TYPED(suld_b_2d_v4_b8_clamp, shape_62b9de87)
PTXLIB_TYPED(suld_b_2d_v4_b32_clamp, shape_3da292c4)
PTXLIB_TYPED(suld_b_2d_b32_zero, shape_bd0b45b3)
PTXLIB_TYPED(suld_b_2d_v4_b8_zero, shape_62b9de87)
PTXLIB_TYPED(suld_b_2d_v4_b32_zero, shape_3da292c4)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late, Late, Late> FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::x, 4> x, detail::integer<detail::form::FORM, detail::operand::y, 4> y, detail::integer<detail::form::FORM, detail::operand::z, 4> z) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, x, y, z); \
  }
PTXLIB_TYPED(suld_b_3d_b8_trap, shape_b1cc7b56)
PTXLIB_TYPED(suld_b_3d_b16_trap, shape_31acba7b)
PTXLIB_TYPED(suld_b_3d_b32_trap, shape_9ce2ce5f)
PTXLIB_TYPED(suld_b_3d_v2_b32_trap, shape_118357b6)
PTXLIB_TYPED(suld_b_3d_v4_b8_trap, shape_c0f546ff)
PTXLIB_TYPED(suld_b_3d_v4_b16_trap, shape_4549b733)
PTXLIB_TYPED(suld_b_3d_v4_b32_trap, shape_e19a5190)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late, Late> FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::layer, 4> layer, detail::integer<detail::form::FORM, detail::operand::x, 4> x) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, layer, x); \
  }
PTXLIB_TYPED(suld_b_a1d_b8_trap, shape_53c1bc16)
PTXLIB_TYPED(suld_b_a1d_b16_trap, shape_05147c2f)
PTXLIB_TYPED(suld_b_a1d_b32_trap, shape_bd0b45b3)
PTXLIB_TYPED(suld_b_a1d_v2_b32_trap, shape_ceb7019b)
PTXLIB_TYPED(suld_b_a1d_v4_b8_trap, shape_62b9de87)
PTXLIB_TYPED(suld_b_a1d_v4_b16_trap, shape_111435ef)
PTXLIB_TYPED(suld_b_a1d_v4_b32_trap, shape_3da292c4)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late, Late, Late> FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::layer, 4> layer, detail::integer<detail::form::FORM, detail::operand::x, 4> x, detail::integer<detail::form::FORM, detail::operand::y, 4> y) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, layer, x, y); \
  }
PTXLIB_TYPED(suld_b_a2d_b8_trap, shape_b1cc7b56)
PTXLIB_TYPED(suld_b_a2d_b16_trap, shape_31acba7b)
PTXLIB_TYPED(suld_b_a2d_b32_trap, shape_9ce2ce5f)
PTXLIB_TYPED(suld_b_a2d_v2_b32_trap, shape_118357b6)
PTXLIB_TYPED(suld_b_a2d_v4_b8_trap, shape_c0f546ff)
PTXLIB_TYPED(suld_b_a2d_v4_b16_trap, shape_4549b733)
PTXLIB_TYPED(suld_b_a2d_v4_b32_trap, shape_e19a5190)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 surface) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface); \
  }
PTXLIB_TYPED(suq_width_b32, shape_6fb86872)
PTXLIB_TYPED(suq_height_b32, shape_6fb86872)
PTXLIB_TYPED(suq_depth_b32, shape_6fb86872)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::x, 4> x, detail::integer<detail::form::FORM, detail::operand::value, 4> value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, x, value); \
  }
PTXLIB_TYPED(sured_b_add_1d_u32_trap, shape_30d4dc66)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::x, 4> x, detail::integer<detail::form::FORM, detail::operand::y, 4> y, detail::integer<detail::form::FORM, detail::operand::value, 4> value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, x, y, value); \
  }
PTXLIB_TYPED(sured_b_add_2d_u32_trap, shape_89c18766)
PTXLIB_TYPED(sured_b_min_2d_u32_trap, shape_89c18766)
PTXLIB_TYPED(sured_b_min_2d_s32_trap, shape_89c18766)
PTXLIB_TYPED(sured_b_max_2d_u32_trap, shape_89c18766)
PTXLIB_TYPED(sured_b_max_2d_s32_trap, shape_89c18766)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::x, 4> x, detail::integer<detail::form::FORM, detail::operand::y, 4> y, detail::integer<detail::form::FORM, detail::operand::z, 4> z, detail::integer<detail::form::FORM, detail::operand::value, 4> value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, x, y, z, value); \
  }
PTXLIB_TYPED(sured_b_add_3d_u32_trap, shape_5ff3725d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::x, 4> x, detail::integer<detail::form::FORM, detail::operand::value, 1, detail::element::bits> value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, x, value); \
  }
PTXLIB_TYPED(sust_b_1d_b8_trap, shape_30d4dc66)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::x, 4> x, detail::integer<detail::form::FORM, detail::operand::value, 2, detail::element::bits> value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, x, value); \
  }
PTXLIB_TYPED(sust_b_1d_b16_trap, shape_30d4dc66)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::x, 4> x, T2 value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, x, value); \
  }
PTXLIB_TYPED(sust_b_1d_b32_trap, shape_208877ea)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 2>> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::x, 4> x, const T2& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, x, value); \
  }
PTXLIB_TYPED(sust_b_1d_v2_b32_trap, shape_41847776)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 1, 4>> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::x, 4> x, const T2& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, x, value); \
  }
PTXLIB_TYPED(sust_b_1d_v4_b8_trap, shape_037dc0b3)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 2, 4>> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::x, 4> x, const T2& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, x, value); \
  }
PTXLIB_TYPED(sust_b_1d_v4_b16_trap, shape_a7374453)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 4>> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::x, 4> x, const T2& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, x, value); \
  }
PTXLIB_TYPED(sust_b_1d_v4_b32_trap, shape_d4835802)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::x, 4> x, detail::integer<detail::form::FORM, detail::operand::y, 4> y, detail::integer<detail::form::FORM, detail::operand::value, 1, detail::element::bits> value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, x, y, value); \
  }
PTXLIB_TYPED(sust_b_2d_b8_trap, shape_89c18766)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::x, 4> x, detail::integer<detail::form::FORM, detail::operand::y, 4> y, detail::integer<detail::form::FORM, detail::operand::value, 2, detail::element::bits> value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, x, y, value); \
  }
PTXLIB_TYPED(sust_b_2d_b16_trap, shape_89c18766)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T3> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::x, 4> x, detail::integer<detail::form::FORM, detail::operand::y, 4> y, T3 value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, x, y, value); \
  }
PTXLIB_TYPED(sust_b_2d_b32_trap, shape_f871b1c9)
PTXLIB_TYPED(sust_b_2d_b32_clamp, shape_f871b1c9)
PTXLIB_TYPED(sust_b_2d_b32_zero, shape_f871b1c9)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T3 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 2>> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::x, 4> x, detail::integer<detail::form::FORM, detail::operand::y, 4> y, const T3& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, x, y, value); \
  }
PTXLIB_TYPED(sust_b_2d_v2_b32_trap, shape_460d6b30)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T3 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 1, 4>> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::x, 4> x, detail::integer<detail::form::FORM, detail::operand::y, 4> y, const T3& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, x, y, value); \
  }
PTXLIB_TYPED(sust_b_2d_v4_b8_trap, shape_9dfec354)
PTXLIB_TYPED(sust_b_2d_v4_b8_clamp, shape_9dfec354)
PTXLIB_TYPED(sust_b_2d_v4_b8_zero, shape_9dfec354)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T3 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 2, 4>> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::x, 4> x, detail::integer<detail::form::FORM, detail::operand::y, 4> y, const T3& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, x, y, value); \
  }
PTXLIB_TYPED(sust_b_2d_v4_b16_trap, shape_2ad45ba4)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T3 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 4>> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::x, 4> x, detail::integer<detail::form::FORM, detail::operand::y, 4> y, const T3& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, x, y, value); \
  }
PTXLIB_TYPED(sust_b_2d_v4_b32_trap, shape_764d3dfe)
PTXLIB_TYPED(sust_b_2d_v4_b32_clamp, shape_764d3dfe)
PTXLIB_TYPED(sust_b_2d_v4_b32_zero, shape_764d3dfe)
PTXLIB_TYPED(sust_p_2d_v4_b32_trap, shape_764d3dfe)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::x, 4> x, detail::integer<detail::form::FORM, detail::operand::y, 4> y, detail::integer<detail::form::FORM, detail::operand::z, 4> z, detail::integer<detail::form::FORM, detail::operand::value, 1, detail::element::bits> value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, x, y, z, value); \
  }
PTXLIB_TYPED(sust_b_3d_b8_trap, shape_5ff3725d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::x, 4> x, detail::integer<detail::form::FORM, detail::operand::y, 4> y, detail::integer<detail::form::FORM, detail::operand::z, 4> z, detail::integer<detail::form::FORM, detail::operand::value, 2, detail::element::bits> value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, x, y, z, value); \
  }
PTXLIB_TYPED(sust_b_3d_b16_trap, shape_5ff3725d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T4> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::x, 4> x, detail::integer<detail::form::FORM, detail::operand::y, 4> y, detail::integer<detail::form::FORM, detail::operand::z, 4> z, T4 value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, x, y, z, value); \
  }
PTXLIB_TYPED(sust_b_3d_b32_trap, shape_53e52694)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T4 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 2>> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::x, 4> x, detail::integer<detail::form::FORM, detail::operand::y, 4> y, detail::integer<detail::form::FORM, detail::operand::z, 4> z, const T4& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, x, y, z, value); \
  }
PTXLIB_TYPED(sust_b_3d_v2_b32_trap, shape_6410bd7b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T4 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 1, 4>> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::x, 4> x, detail::integer<detail::form::FORM, detail::operand::y, 4> y, detail::integer<detail::form::FORM, detail::operand::z, 4> z, const T4& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, x, y, z, value); \
  }
PTXLIB_TYPED(sust_b_3d_v4_b8_trap, shape_18fbfd7c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T4 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 2, 4>> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::x, 4> x, detail::integer<detail::form::FORM, detail::operand::y, 4> y, detail::integer<detail::form::FORM, detail::operand::z, 4> z, const T4& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, x, y, z, value); \
  }
PTXLIB_TYPED(sust_b_3d_v4_b16_trap, shape_8fdcb306)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T4 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 4>> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::x, 4> x, detail::integer<detail::form::FORM, detail::operand::y, 4> y, detail::integer<detail::form::FORM, detail::operand::z, 4> z, const T4& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, x, y, z, value); \
  }
PTXLIB_TYPED(sust_b_3d_v4_b32_trap, shape_010e99da)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::layer, 4> layer, detail::integer<detail::form::FORM, detail::operand::x, 4> x, detail::integer<detail::form::FORM, detail::operand::value, 1, detail::element::bits> value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, layer, x, value); \
  }
PTXLIB_TYPED(sust_b_a1d_b8_trap, shape_89c18766)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::layer, 4> layer, detail::integer<detail::form::FORM, detail::operand::x, 4> x, detail::integer<detail::form::FORM, detail::operand::value, 2, detail::element::bits> value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, layer, x, value); \
  }
PTXLIB_TYPED(sust_b_a1d_b16_trap, shape_89c18766)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T3> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::layer, 4> layer, detail::integer<detail::form::FORM, detail::operand::x, 4> x, T3 value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, layer, x, value); \
  }
PTXLIB_TYPED(sust_b_a1d_b32_trap, shape_f871b1c9)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T3 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 2>> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::layer, 4> layer, detail::integer<detail::form::FORM, detail::operand::x, 4> x, const T3& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, layer, x, value); \
  }
PTXLIB_TYPED(sust_b_a1d_v2_b32_trap, shape_460d6b30)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T3 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 1, 4>> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::layer, 4> layer, detail::integer<detail::form::FORM, detail::operand::x, 4> x, const T3& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, layer, x, value); \
  }
PTXLIB_TYPED(sust_b_a1d_v4_b8_trap, shape_9dfec354)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T3 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 2, 4>> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::layer, 4> layer, detail::integer<detail::form::FORM, detail::operand::x, 4> x, const T3& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, layer, x, value); \
  }
PTXLIB_TYPED(sust_b_a1d_v4_b16_trap, shape_2ad45ba4)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T3 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 4>> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::layer, 4> layer, detail::integer<detail::form::FORM, detail::operand::x, 4> x, const T3& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, layer, x, value); \
  }
PTXLIB_TYPED(sust_b_a1d_v4_b32_trap, shape_764d3dfe)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::layer, 4> layer, detail::integer<detail::form::FORM, detail::operand::x, 4> x, detail::integer<detail::form::FORM, detail::operand::y, 4> y, detail::integer<detail::form::FORM, detail::operand::value, 1, detail::element::bits> value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, layer, x, y, value); \
  }
PTXLIB_TYPED(sust_b_a2d_b8_trap, shape_5ff3725d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::layer, 4> layer, detail::integer<detail::form::FORM, detail::operand::x, 4> x, detail::integer<detail::form::FORM, detail::operand::y, 4> y, detail::integer<detail::form::FORM, detail::operand::value, 2, detail::element::bits> value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, layer, x, y, value); \
  }
PTXLIB_TYPED(sust_b_a2d_b16_trap, shape_5ff3725d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T4> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::layer, 4> layer, detail::integer<detail::form::FORM, detail::operand::x, 4> x, detail::integer<detail::form::FORM, detail::operand::y, 4> y, T4 value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, layer, x, y, value); \
  }
PTXLIB_TYPED(sust_b_a2d_b32_trap, shape_53e52694)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T4 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 2>> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::layer, 4> layer, detail::integer<detail::form::FORM, detail::operand::x, 4> x, detail::integer<detail::form::FORM, detail::operand::y, 4> y, const T4& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, layer, x, y, value); \
  }
PTXLIB_TYPED(sust_b_a2d_v2_b32_trap, shape_6410bd7b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T4 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 1, 4>> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::layer, 4> layer, detail::integer<detail::form::FORM, detail::operand::x, 4> x, detail::integer<detail::form::FORM, detail::operand::y, 4> y, const T4& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, layer, x, y, value); \
  }
PTXLIB_TYPED(sust_b_a2d_v4_b8_trap, shape_18fbfd7c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T4 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 2, 4>> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::layer, 4> layer, detail::integer<detail::form::FORM, detail::operand::x, 4> x, detail::integer<detail::form::FORM, detail::operand::y, 4> y, const T4& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, layer, x, y, value); \
  }
PTXLIB_TYPED(sust_b_a2d_v4_b16_trap, shape_8fdcb306)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T4 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 4>> \
  PTXLIB_FN void FORM(T0 surface, detail::integer<detail::form::FORM, detail::operand::layer, 4> layer, detail::integer<detail::form::FORM, detail::operand::x, 4> x, detail::integer<detail::form::FORM, detail::operand::y, 4> y, const T4& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), surface, layer, x, y, value); \
  }
PTXLIB_TYPED(sust_b_a2d_v4_b32_trap, shape_010e99da)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
