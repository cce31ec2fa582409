// Written by `catalog gen` as include/ptxlib/typed/family/spcompress.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/spcompress.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_SPCOMPRESS_CUH
#define PTXLIB_TYPED_FAMILY_SPCOMPRESS_CUH

#include <ptxlib/spcompress.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct dense; struct descriptor; struct indices; struct values; }
using shape_43c4143b = shape<gives<number<element::bits, 4, 2>, number<element::bits, 4, 8>>, reg<operand::dense, false, element::bits, 4, 16>, reg<operand::descriptor, false, element::bits, 4, 0>>;
using shape_67646cf6 = shape<gives<number<element::bits, 4, 4>, number<element::bits, 4, 16>>, reg<operand::dense, false, element::bits, 4, 32>, reg<operand::descriptor, false, element::bits, 4, 0>>;
using shape_8fe76023 = shape<gives<number<element::bits, 4, 8>, number<element::bits, 4, 32>>, reg<operand::dense, false, element::bits, 4, 64>, reg<operand::descriptor, false, element::bits, 4, 0>>;
using shape_ff1128a7 = shape<gives<number<element::bits, 4, 16>, number<element::bits, 4, 64>>, reg<operand::dense, false, element::bits, 4, 128>, reg<operand::descriptor, false, element::bits, 4, 0>>;
using shape_67005873 = shape<gives<number<element::bits, 4, 4>, number<element::bits, 4, 8>>, reg<operand::dense, false, element::bits, 4, 16>, reg<operand::descriptor, false, element::bits, 4, 0>>;
using shape_74823996 = shape<gives<number<element::bits, 4, 8>, number<element::bits, 4, 16>>, reg<operand::dense, false, element::bits, 4, 32>, reg<operand::descriptor, false, element::bits, 4, 0>>;
using shape_f494f3b7 = shape<gives<number<element::bits, 4, 16>, number<element::bits, 4, 32>>, reg<operand::dense, false, element::bits, 4, 64>, reg<operand::descriptor, false, element::bits, 4, 0>>;
using shape_2c61c9da = shape<gives<number<element::bits, 4, 32>, number<element::bits, 4, 64>>, reg<operand::dense, false, element::bits, 4, 128>, reg<operand::descriptor, false, element::bits, 4, 0>>;
using shape_66d87a3d = shape<gives<number<element::bits, 4, 1>, number<element::bits, 4, 8>>, reg<operand::dense, false, element::bits, 4, 16>, reg<operand::descriptor, false, element::bits, 4, 0>>;
using shape_ffd58ee2 = shape<gives<number<element::bits, 4, 2>, number<element::bits, 4, 16>>, reg<operand::dense, false, element::bits, 4, 32>, reg<operand::descriptor, false, element::bits, 4, 0>>;
using shape_78a708b1 = shape<gives<number<element::bits, 4, 4>, number<element::bits, 4, 32>>, reg<operand::dense, false, element::bits, 4, 64>, reg<operand::descriptor, false, element::bits, 4, 0>>;
using shape_a7610266 = shape<gives<number<element::bits, 4, 8>, number<element::bits, 4, 64>>, reg<operand::dense, false, element::bits, 4, 128>, reg<operand::descriptor, false, element::bits, 4, 0>>;
using shape_7be24581 = shape<gives<number<element::bits, 4, 1>, number<element::bits, 4, 2>>, reg<operand::dense, false, element::bits, 4, 4>, reg<operand::descriptor, false, element::bits, 4, 0>>;
using shape_bede2cd4 = shape<gives<number<element::bits, 4, 1>, number<element::bits, 4, 4>>, reg<operand::dense, false, element::bits, 4, 8>, reg<operand::descriptor, false, element::bits, 4, 0>>;
using shape_ed09122f = shape<gives<number<element::bits, 4, 2>, number<element::bits, 4, 4>>, reg<operand::dense, false, element::bits, 4, 8>, reg<operand::descriptor, false, element::bits, 4, 0>>;
using shape_a756159b = shape<gives<number<element::bits, 4, 8>>, reg<operand::indices, false, element::bits, 4, 1>, reg<operand::values, false, element::bits, 4, 4>>;
using shape_34078b53 = shape<gives<number<element::bits, 4, 16>>, reg<operand::indices, false, element::bits, 4, 2>, reg<operand::values, false, element::bits, 4, 8>>;
using shape_59871487 = shape<gives<number<element::bits, 4, 32>>, reg<operand::indices, false, element::bits, 4, 4>, reg<operand::values, false, element::bits, 4, 16>>;
using shape_f4f48593 = shape<gives<number<element::bits, 4, 64>>, reg<operand::indices, false, element::bits, 4, 8>, reg<operand::values, false, element::bits, 4, 32>>;
using shape_b58b020d = shape<gives<number<element::bits, 4, 8>>, reg<operand::indices, false, element::bits, 4, 2>, reg<operand::values, false, element::bits, 4, 4>>;
using shape_afbd98b3 = shape<gives<number<element::bits, 4, 16>>, reg<operand::indices, false, element::bits, 4, 4>, reg<operand::values, false, element::bits, 4, 8>>;
using shape_643d8a4c = shape<gives<number<element::bits, 4, 32>>, reg<operand::indices, false, element::bits, 4, 8>, reg<operand::values, false, element::bits, 4, 16>>;
using shape_51fa36e7 = shape<gives<number<element::bits, 4, 64>>, reg<operand::indices, false, element::bits, 4, 16>, reg<operand::values, false, element::bits, 4, 32>>;
using shape_8de24840 = shape<gives<number<element::bits, 4, 16>>, reg<operand::indices, false, element::bits, 4, 1>, reg<operand::values, false, element::bits, 4, 8>>;
using shape_6cd64e56 = shape<gives<number<element::bits, 4, 32>>, reg<operand::indices, false, element::bits, 4, 2>, reg<operand::values, false, element::bits, 4, 16>>;
using shape_f8a771bb = shape<gives<number<element::bits, 4, 64>>, reg<operand::indices, false, element::bits, 4, 4>, reg<operand::values, false, element::bits, 4, 32>>;
using shape_d7fa88fb = shape<gives<number<element::bits, 4, 128>>, reg<operand::indices, false, element::bits, 4, 8>, reg<operand::values, false, element::bits, 4, 64>>;
using shape_8c135aa2 = shape<gives<number<element::bits, 4, 128>>, reg<operand::indices, false, element::bits, 4, 16>, reg<operand::values, false, element::bits, 4, 64>>;
using shape_093979df = shape<gives<number<element::bits, 4, 16>>, reg<operand::indices, false, element::bits, 4, 1>, reg<operand::values, false, element::bits, 4, 4>>;
using shape_ab43b6d7 = shape<gives<number<element::bits, 4, 4>>, reg<operand::indices, false, element::bits, 4, 1>, reg<operand::values, false, element::bits, 4, 2>>;
using shape_6ceed38d = shape<gives<number<element::bits, 4, 8>>, reg<operand::indices, false, element::bits, 4, 1>, reg<operand::values, false, element::bits, 4, 2>>;
using shape_16aa1ad5 = shape<gives<number<element::bits, 4, 16>>, reg<operand::indices, false, element::bits, 4, 1>, reg<operand::values, false, element::bits, 4, 2>>;
using shape_afa13c3d = shape<gives<number<element::bits, 4, 32>>, reg<operand::indices, false, element::bits, 4, 1>, reg<operand::values, false, element::bits, 4, 2>>;
using shape_dab26224 = shape<gives<number<element::bits, 4, 32>>, reg<operand::indices, false, element::bits, 4, 1>, reg<operand::values, false, element::bits, 4, 8>>;
using shape_29573f98 = shape<gives<number<element::bits, 4, 32>>, reg<operand::indices, false, element::bits, 4, 1>, reg<operand::values, false, element::bits, 4, 4>>;
using shape_23669894 = shape<gives<number<element::bits, 4, 64>>, reg<operand::indices, false, element::bits, 4, 1>, reg<operand::values, false, element::bits, 4, 4>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::dense, detail::element::bits, 4, 16>, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& dense, T1 descriptor) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dense, descriptor); \
  }
PTXLIB_TYPED(spcompress_b8_b2_sp_2_4_x8, shape_43c4143b)
PTXLIB_TYPED(spcompress_b8_b4_sp_2_4_x8, shape_67005873)
PTXLIB_TYPED(spcompress_b16_b2_sp_2_4_x8, shape_66d87a3d)
PTXLIB_TYPED(spcompress_b16_b4_sp_2_4_x8, shape_43c4143b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::dense, detail::element::bits, 4, 32>, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& dense, T1 descriptor) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dense, descriptor); \
  }
PTXLIB_TYPED(spcompress_b8_b2_sp_2_4_x16, shape_67646cf6)
PTXLIB_TYPED(spcompress_b8_b4_sp_2_4_x16, shape_74823996)
PTXLIB_TYPED(spcompress_b16_b2_sp_2_4_x16, shape_ffd58ee2)
PTXLIB_TYPED(spcompress_b16_b4_sp_2_4_x16, shape_67646cf6)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::dense, detail::element::bits, 4, 64>, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& dense, T1 descriptor) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dense, descriptor); \
  }
PTXLIB_TYPED(spcompress_b8_b2_sp_2_4_x32, shape_8fe76023)
PTXLIB_TYPED(spcompress_b8_b4_sp_2_4_x32, shape_f494f3b7)
PTXLIB_TYPED(spcompress_b16_b2_sp_2_4_x32, shape_78a708b1)
PTXLIB_TYPED(spcompress_b16_b4_sp_2_4_x32, shape_8fe76023)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::dense, detail::element::bits, 4, 128>, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& dense, T1 descriptor) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dense, descriptor); \
  }
PTXLIB_TYPED(spcompress_b8_b2_sp_2_4_x64, shape_ff1128a7)
PTXLIB_TYPED(spcompress_b8_b4_sp_2_4_x64, shape_2c61c9da)
PTXLIB_TYPED(spcompress_b16_b2_sp_2_4_x64, shape_a7610266)
PTXLIB_TYPED(spcompress_b16_b4_sp_2_4_x64, shape_ff1128a7)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::dense, detail::element::bits, 4, 4>, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& dense, T1 descriptor) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dense, descriptor); \
  }
PTXLIB_TYPED(spcompress_b8_b4_sp_2_4_x2, shape_7be24581)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::dense, detail::element::bits, 4, 8>, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& dense, T1 descriptor) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dense, descriptor); \
  }
PTXLIB_TYPED(spcompress_b8_b2_sp_2_4_x4, shape_bede2cd4)
PTXLIB_TYPED(spcompress_b8_b4_sp_2_4_x4, shape_ed09122f)
PTXLIB_TYPED(spcompress_b16_b4_sp_2_4_x4, shape_bede2cd4)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::indices, detail::element::bits, 4, 1>, class T1 = detail::braces<detail::form::FORM, detail::operand::values, detail::element::bits, 4, 4>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& indices, const T1& values) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), indices, values); \
  }
PTXLIB_TYPED(spdecompress_b8_b2_sp_2_4_x8, shape_a756159b)
PTXLIB_TYPED(spdecompress_b8_b2_sp_1_2_x16, shape_a756159b)
PTXLIB_TYPED(spdecompress_b8_b2_sp_1_4_x16, shape_093979df)
PTXLIB_TYPED(spdecompress_b16_b4_sp_1_2_x8, shape_a756159b)
PTXLIB_TYPED(spdecompress_b16_b4_sp_1_4_x8, shape_093979df)
PTXLIB_TYPED(spdecompress_b16_b4_sp_1_8_x8, shape_29573f98)
PTXLIB_TYPED(spdecompress_b16_b4_sp_1_16_x8, shape_23669894)
PTXLIB_TYPED(spdecompress_b16_b4_sp_2_4_x4, shape_a756159b)
PTXLIB_TYPED(spdecompress_b16_b4_sp_2_8_x4, shape_093979df)
PTXLIB_TYPED(spdecompress_b16_b4_sp_2_16_x4, shape_29573f98)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::indices, detail::element::bits, 4, 2>, class T1 = detail::braces<detail::form::FORM, detail::operand::values, detail::element::bits, 4, 8>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& indices, const T1& values) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), indices, values); \
  }
PTXLIB_TYPED(spdecompress_b8_b2_sp_2_4_x16, shape_34078b53)
PTXLIB_TYPED(spdecompress_b16_b4_sp_2_4_x8, shape_34078b53)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::indices, detail::element::bits, 4, 4>, class T1 = detail::braces<detail::form::FORM, detail::operand::values, detail::element::bits, 4, 16>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& indices, const T1& values) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), indices, values); \
  }
PTXLIB_TYPED(spdecompress_b8_b2_sp_2_4_x32, shape_59871487)
PTXLIB_TYPED(spdecompress_b16_b4_sp_2_4_x16, shape_59871487)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::indices, detail::element::bits, 4, 8>, class T1 = detail::braces<detail::form::FORM, detail::operand::values, detail::element::bits, 4, 32>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& indices, const T1& values) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), indices, values); \
  }
PTXLIB_TYPED(spdecompress_b8_b2_sp_2_4_x64, shape_f4f48593)
PTXLIB_TYPED(spdecompress_b16_b4_sp_2_4_x32, shape_f4f48593)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::indices, detail::element::bits, 4, 2>, class T1 = detail::braces<detail::form::FORM, detail::operand::values, detail::element::bits, 4, 4>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& indices, const T1& values) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), indices, values); \
  }
PTXLIB_TYPED(spdecompress_b8_b4_sp_2_4_x8, shape_b58b020d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::indices, detail::element::bits, 4, 4>, class T1 = detail::braces<detail::form::FORM, detail::operand::values, detail::element::bits, 4, 8>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& indices, const T1& values) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), indices, values); \
  }
PTXLIB_TYPED(spdecompress_b8_b4_sp_2_4_x16, shape_afbd98b3)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::indices, detail::element::bits, 4, 8>, class T1 = detail::braces<detail::form::FORM, detail::operand::values, detail::element::bits, 4, 16>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& indices, const T1& values) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), indices, values); \
  }
PTXLIB_TYPED(spdecompress_b8_b4_sp_2_4_x32, shape_643d8a4c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::indices, detail::element::bits, 4, 16>, class T1 = detail::braces<detail::form::FORM, detail::operand::values, detail::element::bits, 4, 32>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& indices, const T1& values) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), indices, values); \
  }
PTXLIB_TYPED(spdecompress_b8_b4_sp_2_4_x64, shape_51fa36e7)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::indices, detail::element::bits, 4, 1>, class T1 = detail::braces<detail::form::FORM, detail::operand::values, detail::element::bits, 4, 8>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& indices, const T1& values) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), indices, values); \
  }
PTXLIB_TYPED(spdecompress_b16_b2_sp_2_4_x8, shape_8de24840)
PTXLIB_TYPED(spdecompress_b16_b2_sp_1_2_x16, shape_8de24840)
PTXLIB_TYPED(spdecompress_b16_b2_sp_1_4_x16, shape_dab26224)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::indices, detail::element::bits, 4, 2>, class T1 = detail::braces<detail::form::FORM, detail::operand::values, detail::element::bits, 4, 16>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& indices, const T1& values) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), indices, values); \
  }
PTXLIB_TYPED(spdecompress_b16_b2_sp_2_4_x16, shape_6cd64e56)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::indices, detail::element::bits, 4, 4>, class T1 = detail::braces<detail::form::FORM, detail::operand::values, detail::element::bits, 4, 32>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& indices, const T1& values) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), indices, values); \
  }
PTXLIB_TYPED(spdecompress_b16_b2_sp_2_4_x32, shape_f8a771bb)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::indices, detail::element::bits, 4, 8>, class T1 = detail::braces<detail::form::FORM, detail::operand::values, detail::element::bits, 4, 64>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& indices, const T1& values) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), indices, values); \
  }
PTXLIB_TYPED(spdecompress_b16_b2_sp_2_4_x64, shape_d7fa88fb)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::indices, detail::element::bits, 4, 16>, class T1 = detail::braces<detail::form::FORM, detail::operand::values, detail::element::bits, 4, 64>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& indices, const T1& values) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), indices, values); \
  }
PTXLIB_TYPED(spdecompress_b16_b4_sp_2_4_x64, shape_8c135aa2)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::indices, detail::element::bits, 4, 1>, class T1 = detail::braces<detail::form::FORM, detail::operand::values, detail::element::bits, 4, 2>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& indices, const T1& values) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), indices, values); \
  }
PTXLIB_TYPED(spdecompress_b8_b4_sp_1_2_x8, shape_ab43b6d7)
PTXLIB_TYPED(spdecompress_b8_b4_sp_1_4_x8, shape_6ceed38d)
PTXLIB_TYPED(spdecompress_b8_b4_sp_1_8_x8, shape_16aa1ad5)
PTXLIB_TYPED(spdecompress_b8_b4_sp_1_16_x8, shape_afa13c3d)
PTXLIB_TYPED(spdecompress_b8_b4_sp_2_4_x4, shape_ab43b6d7)
PTXLIB_TYPED(spdecompress_b8_b4_sp_2_8_x4, shape_6ceed38d)
PTXLIB_TYPED(spdecompress_b8_b4_sp_2_16_x4, shape_16aa1ad5)
PTXLIB_TYPED(spdecompress_b8_b4_sp_4_8_x2, shape_ab43b6d7)
PTXLIB_TYPED(spdecompress_b8_b4_sp_4_16_x2, shape_6ceed38d)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
