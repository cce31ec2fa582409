// Written by `catalog gen` as include/ptxlib/typed/family/ld_cache_op.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/ld_cache_op.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_LD_CACHE_OP_CUH
#define PTXLIB_TYPED_FAMILY_LD_CACHE_OP_CUH

#include <ptxlib/ld_cache_op.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct addr; struct guard; struct policy; struct value; }
using shape_3b0f36d6 = shape<gives<held_at<0, number<element::bits, 1, 0>>>, at<operand::addr, 0, false>>;
using shape_f4b63ad8 = shape<gives<held_at<0, number<element::bits, 2, 0>>>, at<operand::addr, 0, false>>;
using shape_2a314a30 = shape<gives<held_at<0, number<element::bits, 4, 0>>>, at<operand::addr, 0, false>>;
using shape_ee33b8e1 = shape<gives<held_at<0, number<element::bits, 8, 0>>>, at<operand::addr, 0, false>>;
using shape_2857616d = shape<gives<held_at<0, number<element::bits, 4, 2>>>, at<operand::addr, 0, false>>;
using shape_7f76bb42 = shape<gives<held_at<0, number<element::bits, 4, 4>>>, at<operand::addr, 0, false>>;
using shape_6757ff24 = shape<gives<held_at<0, number<element::bits, 4, 8>>>, at<operand::addr, 0, false>>;
using shape_5fd8693c = shape<gives<held_at<0, number<element::bits, 8, 2>>>, at<operand::addr, 0, false>>;
using shape_df8d8a2b = shape<gives<held_at<0, number<element::bits, 8, 4>>>, at<operand::addr, 0, false>>;
using shape_5cd3c9a2 = shape<gives<>, reg<operand::value, true, element::bits, 4, 0, 1>, at<operand::addr, 0, false>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_a5a692f5 = shape<gives<>, reg<operand::value, true, element::bits, 4, 2, 1>, at<operand::addr, 0, false>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_b5ab5f66 = shape<gives<>, reg<operand::value, true, element::bits, 4, 4, 1>, at<operand::addr, 0, false>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_5d186375 = shape<gives<held_at<0, number<element::bits, 16, 0>>>, at<operand::addr, 0, false>>;
using shape_5e4de739 = shape<gives<held_at<0, number<element::bits, 1, 2>>>, at<operand::addr, 0, false>>;
using shape_638cc074 = shape<gives<held_at<0, number<element::bits, 2, 2>>>, at<operand::addr, 0, false>>;
using shape_f063de91 = shape<gives<held_at<0, number<element::bits, 1, 4>>>, at<operand::addr, 0, false>>;
using shape_9942243f = shape<gives<held_at<0, number<element::bits, 2, 4>>>, at<operand::addr, 0, false>>;
using shape_b773174a = shape<gives<held_at<0, number<element::bits, 4, 4>>>, at<operand::addr, 0, false>, reg<operand::policy, false, element::bits, 8, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 addr) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr); \
  }
PTXLIB_TYPED(ld_global_ca_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_global_ca_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_global_ca_b32, shape_2a314a30)
PTXLIB_TYPED(ld_global_ca_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_global_ca_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_global_ca_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_ca_v8_b32, shape_6757ff24)
PTXLIB_TYPED(ld_global_ca_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_global_ca_v4_b64, shape_df8d8a2b)
PTXLIB_TYPED(ld_global_cg_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_global_cg_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_global_cg_b32, shape_2a314a30)
PTXLIB_TYPED(ld_global_cg_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_global_cg_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_global_cg_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_cg_v8_b32, shape_6757ff24)
PTXLIB_TYPED(ld_global_cg_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_global_cg_v4_b64, shape_df8d8a2b)
PTXLIB_TYPED(ld_global_cs_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_global_cs_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_global_cs_b32, shape_2a314a30)
PTXLIB_TYPED(ld_global_cs_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_global_cs_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_global_cs_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_cs_v8_b32, shape_6757ff24)
PTXLIB_TYPED(ld_global_cs_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_global_cs_v4_b64, shape_df8d8a2b)
PTXLIB_TYPED(ld_global_lu_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_global_lu_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_global_lu_b32, shape_2a314a30)
PTXLIB_TYPED(ld_global_lu_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_global_lu_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_global_lu_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_lu_v8_b32, shape_6757ff24)
PTXLIB_TYPED(ld_global_lu_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_global_lu_v4_b64, shape_df8d8a2b)
PTXLIB_TYPED(ld_global_cv_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_global_cv_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_global_cv_b32, shape_2a314a30)
PTXLIB_TYPED(ld_global_cv_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_global_cv_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_global_cv_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_cv_v8_b32, shape_6757ff24)
PTXLIB_TYPED(ld_global_cv_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_global_cv_v4_b64, shape_df8d8a2b)
PTXLIB_TYPED(ld_global_ca_b128, shape_5d186375)
PTXLIB_TYPED(ld_global_ca_v2_b8, shape_5e4de739)
PTXLIB_TYPED(ld_global_ca_v2_b16, shape_638cc074)
PTXLIB_TYPED(ld_global_ca_v4_b8, shape_f063de91)
PTXLIB_TYPED(ld_global_ca_v4_b16, shape_9942243f)
PTXLIB_TYPED(ld_global_cg_b128, shape_5d186375)
PTXLIB_TYPED(ld_global_cg_v2_b8, shape_5e4de739)
PTXLIB_TYPED(ld_global_cg_v2_b16, shape_638cc074)
PTXLIB_TYPED(ld_global_cg_v4_b8, shape_f063de91)
PTXLIB_TYPED(ld_global_cg_v4_b16, shape_9942243f)
PTXLIB_TYPED(ld_global_cs_b128, shape_5d186375)
PTXLIB_TYPED(ld_global_cs_v2_b8, shape_5e4de739)
PTXLIB_TYPED(ld_global_cs_v2_b16, shape_638cc074)
PTXLIB_TYPED(ld_global_cs_v4_b8, shape_f063de91)
PTXLIB_TYPED(ld_global_cs_v4_b16, shape_9942243f)
PTXLIB_TYPED(ld_global_ca_L2_128B_b32, shape_2a314a30)
PTXLIB_TYPED(ld_global_ca_L2_128B_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_global_ca_L2_128B_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_ca_L2_128B_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_global_ca_L2_256B_b32, shape_2a314a30)
PTXLIB_TYPED(ld_global_ca_L2_256B_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_global_ca_L2_256B_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_ca_L2_256B_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_global_cg_L2_128B_b32, shape_2a314a30)
PTXLIB_TYPED(ld_global_cg_L2_128B_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_global_cg_L2_128B_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_cg_L2_128B_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_global_cg_L2_256B_b32, shape_2a314a30)
PTXLIB_TYPED(ld_global_cg_L2_256B_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_global_cg_L2_256B_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_cg_L2_256B_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_global_cs_L2_128B_b32, shape_2a314a30)
PTXLIB_TYPED(ld_global_cs_L2_128B_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_global_cs_L2_128B_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_cs_L2_128B_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_global_cs_L2_256B_b32, shape_2a314a30)
PTXLIB_TYPED(ld_global_cs_L2_256B_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_global_cs_L2_256B_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_cs_L2_256B_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_ca_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_ca_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_ca_b32, shape_2a314a30)
PTXLIB_TYPED(ld_ca_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_ca_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_ca_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_ca_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_cg_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_cg_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_cg_b32, shape_2a314a30)
PTXLIB_TYPED(ld_cg_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_cg_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_cg_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_cg_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_cs_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_cs_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_cs_b32, shape_2a314a30)
PTXLIB_TYPED(ld_cs_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_cs_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_cs_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_cs_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_cv_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_cv_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_cv_b32, shape_2a314a30)
PTXLIB_TYPED(ld_cv_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_cv_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_cv_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_cv_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_cg_v4_b16, shape_9942243f)
PTXLIB_TYPED(ld_local_lu_b32, shape_2a314a30)
PTXLIB_TYPED(ld_global_ca_nc_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_global_ca_nc_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_global_ca_nc_b32, shape_2a314a30)
PTXLIB_TYPED(ld_global_ca_nc_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_global_ca_nc_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_global_ca_nc_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_ca_nc_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_global_cg_nc_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_global_cg_nc_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_global_cg_nc_b32, shape_2a314a30)
PTXLIB_TYPED(ld_global_cg_nc_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_global_cg_nc_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_global_cg_nc_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_cg_nc_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_global_cs_nc_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_global_cs_nc_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_global_cs_nc_b32, shape_2a314a30)
PTXLIB_TYPED(ld_global_cs_nc_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_global_cs_nc_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_global_cs_nc_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_cs_nc_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_global_ca_nc_L2_128B_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_ca_nc_L2_256B_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_cg_nc_L2_128B_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_cg_nc_L2_256B_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_cs_nc_L2_128B_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_cs_nc_L2_256B_v4_b32, shape_7f76bb42)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN void FORM(T0&& value, T1 addr, T2 guard) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), static_cast<T0&&>(value), addr, guard); \
  }
PTXLIB_TYPED(ld_global_cg_b32_guarded, shape_5cd3c9a2)
PTXLIB_TYPED(ld_global_cg_v2_b32_guarded, shape_a5a692f5)
PTXLIB_TYPED(ld_global_cg_v4_b32_guarded, shape_b5ab5f66)
PTXLIB_TYPED(ld_global_lu_b32_guarded, shape_5cd3c9a2)
PTXLIB_TYPED(ld_global_lu_v2_b32_guarded, shape_a5a692f5)
PTXLIB_TYPED(ld_global_lu_v4_b32_guarded, shape_b5ab5f66)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 addr, T1 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, policy); \
  }
PTXLIB_TYPED(ld_global_ca_L2_cache_hint_v4_b32, shape_b773174a)
PTXLIB_TYPED(ld_global_cg_L2_cache_hint_v4_b32, shape_b773174a)
PTXLIB_TYPED(ld_global_cs_L2_cache_hint_v4_b32, shape_b773174a)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
