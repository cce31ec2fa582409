// Written by `catalog gen` as include/ptxlib/typed/family/cvt_to_int.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/cvt_to_int.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_CVT_TO_INT_CUH
#define PTXLIB_TYPED_FAMILY_CVT_TO_INT_CUH

#include <ptxlib/cvt_to_int.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; }
using shape_15e799c1 = shape<gives<number<element::unsigned_integer, 1, 0>>, reg<operand::a, false, element::f16, 2, 0>>;
using shape_e944b1ca = shape<gives<number<element::unsigned_integer, 1, 0>>, reg<operand::a, false, element::bf16, 2, 0>>;
using shape_8dd3310c = shape<gives<number<element::unsigned_integer, 1, 0>>, reg<operand::a, false, element::f32, 4, 0>>;
using shape_a6221a6e = shape<gives<number<element::unsigned_integer, 1, 0>>, reg<operand::a, false, element::f64, 8, 0>>;
using shape_a1dd731f = shape<gives<number<element::unsigned_integer, 2, 0>>, reg<operand::a, false, element::f16, 2, 0>>;
using shape_770c58e5 = shape<gives<number<element::unsigned_integer, 2, 0>>, reg<operand::a, false, element::bf16, 2, 0>>;
using shape_c118942f = shape<gives<number<element::unsigned_integer, 2, 0>>, reg<operand::a, false, element::f32, 4, 0>>;
using shape_97b2a850 = shape<gives<number<element::unsigned_integer, 2, 0>>, reg<operand::a, false, element::f64, 8, 0>>;
using shape_56f83bfe = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::f16, 2, 0>>;
using shape_8181f533 = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::bf16, 2, 0>>;
using shape_c4cb0ba9 = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::f32, 4, 0>>;
using shape_b82256b5 = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::f64, 8, 0>>;
using shape_d8cd136f = shape<gives<number<element::unsigned_integer, 8, 0>>, reg<operand::a, false, element::f16, 2, 0>>;
using shape_a54b46d8 = shape<gives<number<element::unsigned_integer, 8, 0>>, reg<operand::a, false, element::bf16, 2, 0>>;
using shape_12a801a7 = shape<gives<number<element::unsigned_integer, 8, 0>>, reg<operand::a, false, element::f32, 4, 0>>;
using shape_a4287412 = shape<gives<number<element::unsigned_integer, 8, 0>>, reg<operand::a, false, element::f64, 8, 0>>;
using shape_306bd54a = shape<gives<number<element::signed_integer, 1, 0>>, reg<operand::a, false, element::f16, 2, 0>>;
using shape_cf823611 = shape<gives<number<element::signed_integer, 1, 0>>, reg<operand::a, false, element::bf16, 2, 0>>;
using shape_881b168d = shape<gives<number<element::signed_integer, 1, 0>>, reg<operand::a, false, element::f32, 4, 0>>;
using shape_5c8dd62e = shape<gives<number<element::signed_integer, 1, 0>>, reg<operand::a, false, element::f64, 8, 0>>;
using shape_bf579f30 = shape<gives<number<element::signed_integer, 2, 0>>, reg<operand::a, false, element::f16, 2, 0>>;
using shape_8935de83 = shape<gives<number<element::signed_integer, 2, 0>>, reg<operand::a, false, element::bf16, 2, 0>>;
using shape_8f2a61dd = shape<gives<number<element::signed_integer, 2, 0>>, reg<operand::a, false, element::f32, 4, 0>>;
using shape_9fc5e60b = shape<gives<number<element::signed_integer, 2, 0>>, reg<operand::a, false, element::f64, 8, 0>>;
using shape_db2b5bd4 = shape<gives<number<element::signed_integer, 4, 0>>, reg<operand::a, false, element::f16, 2, 0>>;
using shape_c95f190f = shape<gives<number<element::signed_integer, 4, 0>>, reg<operand::a, false, element::bf16, 2, 0>>;
using shape_177c76ec = shape<gives<number<element::signed_integer, 4, 0>>, reg<operand::a, false, element::f32, 4, 0>>;
using shape_24b43a51 = shape<gives<number<element::signed_integer, 4, 0>>, reg<operand::a, false, element::f64, 8, 0>>;
using shape_12bd7a68 = shape<gives<number<element::signed_integer, 8, 0>>, reg<operand::a, false, element::f16, 2, 0>>;
using shape_00d5d95b = shape<gives<number<element::signed_integer, 8, 0>>, reg<operand::a, false, element::bf16, 2, 0>>;
using shape_b268e411 = shape<gives<number<element::signed_integer, 8, 0>>, reg<operand::a, false, element::f32, 4, 0>>;
using shape_b93585d4 = shape<gives<number<element::signed_integer, 8, 0>>, reg<operand::a, false, element::f64, 8, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(cvt_rni_u8_f16, shape_15e799c1)
PTXLIB_TYPED(cvt_rni_u8_bf16, shape_e944b1ca)
PTXLIB_TYPED(cvt_rni_u8_f32, shape_8dd3310c)
PTXLIB_TYPED(cvt_rni_u8_f64, shape_a6221a6e)
PTXLIB_TYPED(cvt_rni_u16_f16, shape_a1dd731f)
PTXLIB_TYPED(cvt_rni_u16_bf16, shape_770c58e5)
PTXLIB_TYPED(cvt_rni_u16_f32, shape_c118942f)
PTXLIB_TYPED(cvt_rni_u16_f64, shape_97b2a850)
PTXLIB_TYPED(cvt_rni_u32_f16, shape_56f83bfe)
PTXLIB_TYPED(cvt_rni_u32_bf16, shape_8181f533)
PTXLIB_TYPED(cvt_rni_u32_f32, shape_c4cb0ba9)
PTXLIB_TYPED(cvt_rni_u32_f64, shape_b82256b5)
PTXLIB_TYPED(cvt_rni_u64_f16, shape_d8cd136f)
PTXLIB_TYPED(cvt_rni_u64_bf16, shape_a54b46d8)
PTXLIB_TYPED(cvt_rni_u64_f32, shape_12a801a7)
PTXLIB_TYPED(cvt_rni_u64_f64, shape_a4287412)
PTXLIB_TYPED(cvt_rni_s8_f16, shape_306bd54a)
PTXLIB_TYPED(cvt_rni_s8_bf16, shape_cf823611)
PTXLIB_TYPED(cvt_rni_s8_f32, shape_881b168d)
PTXLIB_TYPED(cvt_rni_s8_f64, shape_5c8dd62e)
PTXLIB_TYPED(cvt_rni_s16_f16, shape_bf579f30)
PTXLIB_TYPED(cvt_rni_s16_bf16, shape_8935de83)
PTXLIB_TYPED(cvt_rni_s16_f32, shape_8f2a61dd)
PTXLIB_TYPED(cvt_rni_s16_f64, shape_9fc5e60b)
PTXLIB_TYPED(cvt_rni_s32_f16, shape_db2b5bd4)
PTXLIB_TYPED(cvt_rni_s32_bf16, shape_c95f190f)
PTXLIB_TYPED(cvt_rni_s32_f32, shape_177c76ec)
PTXLIB_TYPED(cvt_rni_s32_f64, shape_24b43a51)
PTXLIB_TYPED(cvt_rni_s64_f16, shape_12bd7a68)
PTXLIB_TYPED(cvt_rni_s64_bf16, shape_00d5d95b)
PTXLIB_TYPED(cvt_rni_s64_f32, shape_b268e411)
PTXLIB_TYPED(cvt_rni_s64_f64, shape_b93585d4)
PTXLIB_TYPED(cvt_rzi_u8_f16, shape_15e799c1)
PTXLIB_TYPED(cvt_rzi_u8_bf16, shape_e944b1ca)
PTXLIB_TYPED(cvt_rzi_u8_f32, shape_8dd3310c)
PTXLIB_TYPED(cvt_rzi_u8_f64, shape_a6221a6e)
PTXLIB_TYPED(cvt_rzi_u16_f16, shape_a1dd731f)
PTXLIB_TYPED(cvt_rzi_u16_bf16, shape_770c58e5)
PTXLIB_TYPED(cvt_rzi_u16_f32, shape_c118942f)
PTXLIB_TYPED(cvt_rzi_u16_f64, shape_97b2a850)
PTXLIB_TYPED(cvt_rzi_u32_f16, shape_56f83bfe)
PTXLIB_TYPED(cvt_rzi_u32_bf16, shape_8181f533)
PTXLIB_TYPED(cvt_rzi_u32_f32, shape_c4cb0ba9)
PTXLIB_TYPED(cvt_rzi_u32_f64, shape_b82256b5)
PTXLIB_TYPED(cvt_rzi_u64_f16, shape_d8cd136f)
PTXLIB_TYPED(cvt_rzi_u64_bf16, shape_a54b46d8)
PTXLIB_TYPED(cvt_rzi_u64_f32, shape_12a801a7)
PTXLIB_TYPED(cvt_rzi_u64_f64, shape_a4287412)
PTXLIB_TYPED(cvt_rzi_s8_f16, shape_306bd54a)
PTXLIB_TYPED(cvt_rzi_s8_bf16, shape_cf823611)
PTXLIB_TYPED(cvt_rzi_s8_f32, shape_881b168d)
PTXLIB_TYPED(cvt_rzi_s8_f64, shape_5c8dd62e)
PTXLIB_TYPED(cvt_rzi_s16_f16, shape_bf579f30)
PTXLIB_TYPED(cvt_rzi_s16_bf16, shape_8935de83)
PTXLIB_TYPED(cvt_rzi_s16_f32, shape_8f2a61dd)
PTXLIB_TYPED(cvt_rzi_s16_f64, shape_9fc5e60b)
PTXLIB_TYPED(cvt_rzi_s32_f16, shape_db2b5bd4)
PTXLIB_TYPED(cvt_rzi_s32_bf16, shape_c95f190f)
PTXLIB_TYPED(cvt_rzi_s32_f32, shape_177c76ec)
PTXLIB_TYPED(cvt_rzi_s32_f64, shape_24b43a51)
PTXLIB_TYPED(cvt_rzi_s64_f16, shape_12bd7a68)
PTXLIB_TYPED(cvt_rzi_s64_bf16, shape_00d5d95b)
PTXLIB_TYPED(cvt_rzi_s64_f32, shape_b268e411)
PTXLIB_TYPED(cvt_rzi_s64_f64, shape_b93585d4)
PTXLIB_TYPED(cvt_rmi_u8_f16, shape_15e799c1)
PTXLIB_TYPED(cvt_rmi_u8_bf16, shape_e944b1ca)
PTXLIB_TYPED(cvt_rmi_u8_f32, shape_8dd3310c)
PTXLIB_TYPED(cvt_rmi_u8_f64, shape_a6221a6e)
PTXLIB_TYPED(cvt_rmi_u16_f16, shape_a1dd731f)
PTXLIB_TYPED(cvt_rmi_u16_bf16, shape_770c58e5)
PTXLIB_TYPED(cvt_rmi_u16_f32, shape_c118942f)
PTXLIB_TYPED(cvt_rmi_u16_f64, shape_97b2a850)
PTXLIB_TYPED(cvt_rmi_u32_f16, shape_56f83bfe)
PTXLIB_TYPED(cvt_rmi_u32_bf16, shape_8181f533)
PTXLIB_TYPED(cvt_rmi_u32_f32, shape_c4cb0ba9)
PTXLIB_TYPED(cvt_rmi_u32_f64, shape_b82256b5)
PTXLIB_TYPED(cvt_rmi_u64_f16, shape_d8cd136f)
PTXLIB_TYPED(cvt_rmi_u64_bf16, shape_a54b46d8)
PTXLIB_TYPED(cvt_rmi_u64_f32, shape_12a801a7)
PTXLIB_TYPED(cvt_rmi_u64_f64, shape_a4287412)
PTXLIB_TYPED(cvt_rmi_s8_f16, shape_306bd54a)
PTXLIB_TYPED(cvt_rmi_s8_bf16, shape_cf823611)
PTXLIB_TYPED(cvt_rmi_s8_f32, shape_881b168d)
PTXLIB_TYPED(cvt_rmi_s8_f64, shape_5c8dd62e)
PTXLIB_TYPED(cvt_rmi_s16_f16, shape_bf579f30)
PTXLIB_TYPED(cvt_rmi_s16_bf16, shape_8935de83)
PTXLIB_TYPED(cvt_rmi_s16_f32, shape_8f2a61dd)
PTXLIB_TYPED(cvt_rmi_s16_f64, shape_9fc5e60b)
PTXLIB_TYPED(cvt_rmi_s32_f16, shape_db2b5bd4)
PTXLIB_TYPED(cvt_rmi_s32_bf16, shape_c95f190f)
PTXLIB_TYPED(cvt_rmi_s32_f32, shape_177c76ec)
PTXLIB_TYPED(cvt_rmi_s32_f64, shape_24b43a51)
PTXLIB_TYPED(cvt_rmi_s64_f16, shape_12bd7a68)
PTXLIB_TYPED(cvt_rmi_s64_bf16, shape_00d5d95b)
PTXLIB_TYPED(cvt_rmi_s64_f32, shape_b268e411)
PTXLIB_TYPED(cvt_rmi_s64_f64, shape_b93585d4)
PTXLIB_TYPED(cvt_rpi_u8_f16, shape_15e799c1)
PTXLIB_TYPED(cvt_rpi_u8_bf16, shape_e944b1ca)
PTXLIB_TYPED(cvt_rpi_u8_f32, shape_8dd3310c)
PTXLIB_TYPED(cvt_rpi_u8_f64, shape_a6221a6e)
PTXLIB_TYPED(cvt_rpi_u16_f16, shape_a1dd731f)
PTXLIB_TYPED(cvt_rpi_u16_bf16, shape_770c58e5)
PTXLIB_TYPED(cvt_rpi_u16_f32, shape_c118942f)
PTXLIB_TYPED(cvt_rpi_u16_f64, shape_97b2a850)
PTXLIB_TYPED(cvt_rpi_u32_f16, shape_56f83bfe)
PTXLIB_TYPED(cvt_rpi_u32_bf16, shape_8181f533)
PTXLIB_TYPED(cvt_rpi_u32_f32, shape_c4cb0ba9)
PTXLIB_TYPED(cvt_rpi_u32_f64, shape_b82256b5)
PTXLIB_TYPED(cvt_rpi_u64_f16, shape_d8cd136f)
PTXLIB_TYPED(cvt_rpi_u64_bf16, shape_a54b46d8)
PTXLIB_TYPED(cvt_rpi_u64_f32, shape_12a801a7)
PTXLIB_TYPED(cvt_rpi_u64_f64, shape_a4287412)
PTXLIB_TYPED(cvt_rpi_s8_f16, shape_306bd54a)
PTXLIB_TYPED(cvt_rpi_s8_bf16, shape_cf823611)
PTXLIB_TYPED(cvt_rpi_s8_f32, shape_881b168d)
PTXLIB_TYPED(cvt_rpi_s8_f64, shape_5c8dd62e)
PTXLIB_TYPED(cvt_rpi_s16_f16, shape_bf579f30)
PTXLIB_TYPED(cvt_rpi_s16_bf16, shape_8935de83)
PTXLIB_TYPED(cvt_rpi_s16_f32, shape_8f2a61dd)
PTXLIB_TYPED(cvt_rpi_s16_f64, shape_9fc5e60b)
PTXLIB_TYPED(cvt_rpi_s32_f16, shape_db2b5bd4)
PTXLIB_TYPED(cvt_rpi_s32_bf16, shape_c95f190f)
PTXLIB_TYPED(cvt_rpi_s32_f32, shape_177c76ec)
PTXLIB_TYPED(cvt_rpi_s32_f64, shape_24b43a51)
PTXLIB_TYPED(cvt_rpi_s64_f16, shape_12bd7a68)
PTXLIB_TYPED(cvt_rpi_s64_bf16, shape_00d5d95b)
PTXLIB_TYPED(cvt_rpi_s64_f32, shape_b268e411)
PTXLIB_TYPED(cvt_rpi_s64_f64, shape_b93585d4)
PTXLIB_TYPED(cvt_rni_ftz_u8_f32, shape_8dd3310c)
PTXLIB_TYPED(cvt_rni_ftz_u16_f32, shape_c118942f)
PTXLIB_TYPED(cvt_rni_ftz_u32_f32, shape_c4cb0ba9)
PTXLIB_TYPED(cvt_rni_ftz_u64_f32, shape_12a801a7)
PTXLIB_TYPED(cvt_rni_ftz_s8_f32, shape_881b168d)
PTXLIB_TYPED(cvt_rni_ftz_s16_f32, shape_8f2a61dd)
PTXLIB_TYPED(cvt_rni_ftz_s32_f32, shape_177c76ec)
PTXLIB_TYPED(cvt_rni_ftz_s64_f32, shape_b268e411)
PTXLIB_TYPED(cvt_rzi_ftz_u8_f32, shape_8dd3310c)
PTXLIB_TYPED(cvt_rzi_ftz_u16_f32, shape_c118942f)
PTXLIB_TYPED(cvt_rzi_ftz_u32_f32, shape_c4cb0ba9)
PTXLIB_TYPED(cvt_rzi_ftz_u64_f32, shape_12a801a7)
PTXLIB_TYPED(cvt_rzi_ftz_s8_f32, shape_881b168d)
PTXLIB_TYPED(cvt_rzi_ftz_s16_f32, shape_8f2a61dd)
PTXLIB_TYPED(cvt_rzi_ftz_s32_f32, shape_177c76ec)
PTXLIB_TYPED(cvt_rzi_ftz_s64_f32, shape_b268e411)
PTXLIB_TYPED(cvt_rmi_ftz_u8_f32, shape_8dd3310c)
PTXLIB_TYPED(cvt_rmi_ftz_u16_f32, shape_c118942f)
PTXLIB_TYPED(cvt_rmi_ftz_u32_f32, shape_c4cb0ba9)
PTXLIB_TYPED(cvt_rmi_ftz_u64_f32, shape_12a801a7)
PTXLIB_TYPED(cvt_rmi_ftz_s8_f32, shape_881b168d)
PTXLIB_TYPED(cvt_rmi_ftz_s16_f32, shape_8f2a61dd)
PTXLIB_TYPED(cvt_rmi_ftz_s32_f32, shape_177c76ec)
PTXLIB_TYPED(cvt_rmi_ftz_s64_f32, shape_b268e411)
PTXLIB_TYPED(cvt_rpi_ftz_u8_f32, shape_8dd3310c)
PTXLIB_TYPED(cvt_rpi_ftz_u16_f32, shape_c118942f)
PTXLIB_TYPED(cvt_rpi_ftz_u32_f32, shape_c4cb0ba9)
PTXLIB_TYPED(cvt_rpi_ftz_u64_f32, shape_12a801a7)
PTXLIB_TYPED(cvt_rpi_ftz_s8_f32, shape_881b168d)
PTXLIB_TYPED(cvt_rpi_ftz_s16_f32, shape_8f2a61dd)
PTXLIB_TYPED(cvt_rpi_ftz_s32_f32, shape_177c76ec)
PTXLIB_TYPED(cvt_rpi_ftz_s64_f32, shape_b268e411)
PTXLIB_TYPED(cvt_rni_sat_u8_f16, shape_15e799c1)
PTXLIB_TYPED(cvt_rni_sat_u8_f32, shape_8dd3310c)
PTXLIB_TYPED(cvt_rni_sat_u8_f64, shape_a6221a6e)
PTXLIB_TYPED(cvt_rni_sat_u16_f16, shape_a1dd731f)
PTXLIB_TYPED(cvt_rni_sat_u16_f32, shape_c118942f)
PTXLIB_TYPED(cvt_rni_sat_u16_f64, shape_97b2a850)
PTXLIB_TYPED(cvt_rni_sat_u32_f16, shape_56f83bfe)
PTXLIB_TYPED(cvt_rni_sat_u32_f32, shape_c4cb0ba9)
PTXLIB_TYPED(cvt_rni_sat_u32_f64, shape_b82256b5)
PTXLIB_TYPED(cvt_rni_sat_u64_f16, shape_d8cd136f)
PTXLIB_TYPED(cvt_rni_sat_u64_f32, shape_12a801a7)
PTXLIB_TYPED(cvt_rni_sat_u64_f64, shape_a4287412)
PTXLIB_TYPED(cvt_rni_sat_s8_f16, shape_306bd54a)
PTXLIB_TYPED(cvt_rni_sat_s8_f32, shape_881b168d)
PTXLIB_TYPED(cvt_rni_sat_s8_f64, shape_5c8dd62e)
PTXLIB_TYPED(cvt_rni_sat_s16_f16, shape_bf579f30)
PTXLIB_TYPED(cvt_rni_sat_s16_f32, shape_8f2a61dd)
PTXLIB_TYPED(cvt_rni_sat_s16_f64, shape_9fc5e60b)
PTXLIB_TYPED(cvt_rni_sat_s32_f16, shape_db2b5bd4)
PTXLIB_TYPED(cvt_rni_sat_s32_f32, shape_177c76ec)
PTXLIB_TYPED(cvt_rni_sat_s32_f64, shape_24b43a51)
PTXLIB_TYPED(cvt_rni_sat_s64_f16, shape_12bd7a68)
PTXLIB_TYPED(cvt_rni_sat_s64_f32, shape_b268e411)
PTXLIB_TYPED(cvt_rni_sat_s64_f64, shape_b93585d4)
PTXLIB_TYPED(cvt_rzi_sat_u8_f16, shape_15e799c1)
PTXLIB_TYPED(cvt_rzi_sat_u8_f32, shape_8dd3310c)
PTXLIB_TYPED(cvt_rzi_sat_u8_f64, shape_a6221a6e)
PTXLIB_TYPED(cvt_rzi_sat_u16_f16, shape_a1dd731f)
PTXLIB_TYPED(cvt_rzi_sat_u16_f32, shape_c118942f)
PTXLIB_TYPED(cvt_rzi_sat_u16_f64, shape_97b2a850)
PTXLIB_TYPED(cvt_rzi_sat_u32_f16, shape_56f83bfe)
PTXLIB_TYPED(cvt_rzi_sat_u32_f32, shape_c4cb0ba9)
PTXLIB_TYPED(cvt_rzi_sat_u32_f64, shape_b82256b5)
PTXLIB_TYPED(cvt_rzi_sat_u64_f16, shape_d8cd136f)
PTXLIB_TYPED(cvt_rzi_sat_u64_f32, shape_12a801a7)
PTXLIB_TYPED(cvt_rzi_sat_u64_f64, shape_a4287412)
PTXLIB_TYPED(cvt_rzi_sat_s8_f16, shape_306bd54a)
PTXLIB_TYPED(cvt_rzi_sat_s8_f32, shape_881b168d)
PTXLIB_TYPED(cvt_rzi_sat_s8_f64, shape_5c8dd62e)
PTXLIB_TYPED(cvt_rzi_sat_s16_f16, shape_bf579f30)
PTXLIB_TYPED(cvt_rzi_sat_s16_f32, shape_8f2a61dd)
PTXLIB_TYPED(cvt_rzi_sat_s16_f64, shape_9fc5e60b)
PTXLIB_TYPED(cvt_rzi_sat_s32_f16, shape_db2b5bd4)
PTXLIB_TYPED(cvt_rzi_sat_s32_f32, shape_177c76ec)
PTXLIB_TYPED(cvt_rzi_sat_s32_f64, shape_24b43a51)
PTXLIB_TYPED(cvt_rzi_sat_s64_f16, shape_12bd7a68)
PTXLIB_TYPED(cvt_rzi_sat_s64_f32, shape_b268e411)
PTXLIB_TYPED(cvt_rzi_sat_s64_f64, shape_b93585d4)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
