// Written by `catalog gen` as include/ptxlib/typed/family/tcgen05_st.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/tcgen05_st.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_TCGEN05_ST_CUH
#define PTXLIB_TYPED_FAMILY_TCGEN05_ST_CUH

#include <ptxlib/tcgen05_st.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct r; struct taddr; }
using shape_5d38c32f = shape<gives<>, at<operand::taddr, tmem_space, true>, reg<operand::r, false, element::bits, 4, 1>>;
using shape_d998b1be = shape<gives<>, at<operand::taddr, tmem_space, true>, reg<operand::r, false, element::bits, 4, 2>>;
using shape_290d8908 = shape<gives<>, at<operand::taddr, tmem_space, true>, reg<operand::r, false, element::bits, 4, 4>>;
using shape_b743d003 = shape<gives<>, at<operand::taddr, tmem_space, true>, reg<operand::r, false, element::bits, 4, 8>>;
using shape_91adce23 = shape<gives<>, at<operand::taddr, tmem_space, true>, reg<operand::r, false, element::bits, 4, 16>>;
using shape_dcf4307b = shape<gives<>, at<operand::taddr, tmem_space, true>, reg<operand::r, false, element::bits, 4, 32>>;
using shape_3c9f32ec = shape<gives<>, at<operand::taddr, tmem_space, true>, reg<operand::r, false, element::bits, 4, 64>>;
using shape_5749889d = shape<gives<>, at<operand::taddr, tmem_space, true>, reg<operand::r, false, element::bits, 4, 128>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::r, detail::element::bits, 4, 1>> \
  PTXLIB_FN void FORM(T0 taddr, const T1& r) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), taddr, r); \
  }
PTXLIB_TYPED(tcgen05_st_sync_aligned_32x32b_x1_b32, shape_5d38c32f)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x64b_x1_b32, shape_5d38c32f)
PTXLIB_TYPED(tcgen05_st_sync_aligned_32x32b_x1_unpack_16b_b32, shape_5d38c32f)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x64b_x1_unpack_16b_b32, shape_5d38c32f)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::r, detail::element::bits, 4, 2>> \
  PTXLIB_FN void FORM(T0 taddr, const T1& r) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), taddr, r); \
  }
PTXLIB_TYPED(tcgen05_st_sync_aligned_32x32b_x2_b32, shape_d998b1be)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x64b_x2_b32, shape_d998b1be)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x128b_x1_b32, shape_d998b1be)
PTXLIB_TYPED(tcgen05_st_sync_aligned_32x32b_x2_unpack_16b_b32, shape_d998b1be)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x64b_x2_unpack_16b_b32, shape_d998b1be)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x128b_x1_unpack_16b_b32, shape_d998b1be)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::r, detail::element::bits, 4, 4>> \
  PTXLIB_FN void FORM(T0 taddr, const T1& r) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), taddr, r); \
  }
PTXLIB_TYPED(tcgen05_st_sync_aligned_32x32b_x4_b32, shape_290d8908)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x64b_x4_b32, shape_290d8908)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x128b_x2_b32, shape_290d8908)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x256b_x1_b32, shape_290d8908)
PTXLIB_TYPED(tcgen05_st_sync_aligned_32x32b_x4_unpack_16b_b32, shape_290d8908)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x64b_x4_unpack_16b_b32, shape_290d8908)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x128b_x2_unpack_16b_b32, shape_290d8908)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x256b_x1_unpack_16b_b32, shape_290d8908)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::r, detail::element::bits, 4, 8>> \
  PTXLIB_FN void FORM(T0 taddr, const T1& r) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), taddr, r); \
  }
PTXLIB_TYPED(tcgen05_st_sync_aligned_32x32b_x8_b32, shape_b743d003)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x64b_x8_b32, shape_b743d003)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x128b_x4_b32, shape_b743d003)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x256b_x2_b32, shape_b743d003)
PTXLIB_TYPED(tcgen05_st_sync_aligned_32x32b_x8_unpack_16b_b32, shape_b743d003)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x64b_x8_unpack_16b_b32, shape_b743d003)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x128b_x4_unpack_16b_b32, shape_b743d003)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x256b_x2_unpack_16b_b32, shape_b743d003)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::r, detail::element::bits, 4, 16>> \
  PTXLIB_FN void FORM(T0 taddr, const T1& r) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), taddr, r); \
  }
PTXLIB_TYPED(tcgen05_st_sync_aligned_32x32b_x16_b32, shape_91adce23)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x64b_x16_b32, shape_91adce23)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x128b_x8_b32, shape_91adce23)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x256b_x4_b32, shape_91adce23)
PTXLIB_TYPED(tcgen05_st_sync_aligned_32x32b_x16_unpack_16b_b32, shape_91adce23)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x64b_x16_unpack_16b_b32, shape_91adce23)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x128b_x8_unpack_16b_b32, shape_91adce23)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x256b_x4_unpack_16b_b32, shape_91adce23)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::r, detail::element::bits, 4, 32>> \
  PTXLIB_FN void FORM(T0 taddr, const T1& r) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), taddr, r); \
  }
PTXLIB_TYPED(tcgen05_st_sync_aligned_32x32b_x32_b32, shape_dcf4307b)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x64b_x32_b32, shape_dcf4307b)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x128b_x16_b32, shape_dcf4307b)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x256b_x8_b32, shape_dcf4307b)
PTXLIB_TYPED(tcgen05_st_sync_aligned_32x32b_x32_unpack_16b_b32, shape_dcf4307b)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x64b_x32_unpack_16b_b32, shape_dcf4307b)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x128b_x16_unpack_16b_b32, shape_dcf4307b)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x256b_x8_unpack_16b_b32, shape_dcf4307b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::r, detail::element::bits, 4, 64>> \
  PTXLIB_FN void FORM(T0 taddr, const T1& r) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), taddr, r); \
  }
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x128b_x32_b32, shape_3c9f32ec)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x256b_x16_b32, shape_3c9f32ec)
PTXLIB_TYPED(tcgen05_st_sync_aligned_32x32b_x64_b32, shape_3c9f32ec)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x64b_x64_b32, shape_3c9f32ec)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x128b_x32_unpack_16b_b32, shape_3c9f32ec)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x256b_x16_unpack_16b_b32, shape_3c9f32ec)
PTXLIB_TYPED(tcgen05_st_sync_aligned_32x32b_x64_unpack_16b_b32, shape_3c9f32ec)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x64b_x64_unpack_16b_b32, shape_3c9f32ec)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::r, detail::element::bits, 4, 128>> \
  PTXLIB_FN void FORM(T0 taddr, const T1& r) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), taddr, r); \
  }
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x256b_x32_b32, shape_5749889d)
PTXLIB_TYPED(tcgen05_st_sync_aligned_32x32b_x128_b32, shape_5749889d)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x64b_x128_b32, shape_5749889d)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x128b_x64_b32, shape_5749889d)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x256b_x32_unpack_16b_b32, shape_5749889d)
PTXLIB_TYPED(tcgen05_st_sync_aligned_32x32b_x128_unpack_16b_b32, shape_5749889d)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x64b_x128_unpack_16b_b32, shape_5749889d)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x128b_x64_unpack_16b_b32, shape_5749889d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int half_offset, class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::r, detail::element::bits, 4, 1>> \
  PTXLIB_FN void FORM(T0 taddr, const T1& r) { \
    return detail::call<::ptxlib::FORM<half_offset, Late>>(detail::SHAPE(), taddr, r); \
  }
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x32bx2_x1_b32, shape_5d38c32f)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x32bx2_x1_unpack_16b_b32, shape_5d38c32f)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int half_offset, class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::r, detail::element::bits, 4, 2>> \
  PTXLIB_FN void FORM(T0 taddr, const T1& r) { \
    return detail::call<::ptxlib::FORM<half_offset, Late>>(detail::SHAPE(), taddr, r); \
  }
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x32bx2_x2_b32, shape_d998b1be)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x32bx2_x2_unpack_16b_b32, shape_d998b1be)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int half_offset, class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::r, detail::element::bits, 4, 4>> \
  PTXLIB_FN void FORM(T0 taddr, const T1& r) { \
    return detail::call<::ptxlib::FORM<half_offset, Late>>(detail::SHAPE(), taddr, r); \
  }
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x32bx2_x4_b32, shape_290d8908)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x32bx2_x4_unpack_16b_b32, shape_290d8908)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int half_offset, class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::r, detail::element::bits, 4, 8>> \
  PTXLIB_FN void FORM(T0 taddr, const T1& r) { \
    return detail::call<::ptxlib::FORM<half_offset, Late>>(detail::SHAPE(), taddr, r); \
  }
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x32bx2_x8_b32, shape_b743d003)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x32bx2_x8_unpack_16b_b32, shape_b743d003)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int half_offset, class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::r, detail::element::bits, 4, 16>> \
  PTXLIB_FN void FORM(T0 taddr, const T1& r) { \
    return detail::call<::ptxlib::FORM<half_offset, Late>>(detail::SHAPE(), taddr, r); \
  }
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x32bx2_x16_b32, shape_91adce23)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x32bx2_x16_unpack_16b_b32, shape_91adce23)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int half_offset, class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::r, detail::element::bits, 4, 32>> \
  PTXLIB_FN void FORM(T0 taddr, const T1& r) { \
    return detail::call<::ptxlib::FORM<half_offset, Late>>(detail::SHAPE(), taddr, r); \
  }
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x32bx2_x32_b32, shape_dcf4307b)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x32bx2_x32_unpack_16b_b32, shape_dcf4307b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int half_offset, class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::r, detail::element::bits, 4, 64>> \
  PTXLIB_FN void FORM(T0 taddr, const T1& r) { \
    return detail::call<::ptxlib::FORM<half_offset, Late>>(detail::SHAPE(), taddr, r); \
  }
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x32bx2_x64_b32, shape_3c9f32ec)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x32bx2_x64_unpack_16b_b32, shape_3c9f32ec)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int half_offset, class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::r, detail::element::bits, 4, 128>> \
  PTXLIB_FN void FORM(T0 taddr, const T1& r) { \
    return detail::call<::ptxlib::FORM<half_offset, Late>>(detail::SHAPE(), taddr, r); \
  }
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x32bx2_x128_b32, shape_5749889d)
PTXLIB_TYPED(tcgen05_st_sync_aligned_16x32bx2_x128_unpack_16b_b32, shape_5749889d)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
