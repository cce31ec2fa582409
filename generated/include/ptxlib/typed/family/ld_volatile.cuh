// Written by `catalog gen` as include/ptxlib/typed/family/ld_volatile.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/ld_volatile.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_LD_VOLATILE_CUH
#define PTXLIB_TYPED_FAMILY_LD_VOLATILE_CUH

#include <ptxlib/ld_volatile.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct addr; }
using shape_3b0f36d6 = shape<gives<held_at<0, number<element::bits, 1, 0>>>, at<operand::addr, 0, false>>;
using shape_f4b63ad8 = shape<gives<held_at<0, number<element::bits, 2, 0>>>, at<operand::addr, 0, false>>;
using shape_2a314a30 = shape<gives<held_at<0, number<element::bits, 4, 0>>>, at<operand::addr, 0, false>>;
using shape_ee33b8e1 = shape<gives<held_at<0, number<element::bits, 8, 0>>>, at<operand::addr, 0, false>>;
using shape_5d186375 = shape<gives<held_at<0, number<element::bits, 16, 0>>>, at<operand::addr, 0, false>>;
using shape_2857616d = shape<gives<held_at<0, number<element::bits, 4, 2>>>, at<operand::addr, 0, false>>;
using shape_7f76bb42 = shape<gives<held_at<0, number<element::bits, 4, 4>>>, at<operand::addr, 0, false>>;
using shape_5fd8693c = shape<gives<held_at<0, number<element::bits, 8, 2>>>, at<operand::addr, 0, false>>;
using shape_638cc074 = shape<gives<held_at<0, number<element::bits, 2, 2>>>, at<operand::addr, 0, false>>;
using shape_9942243f = shape<gives<held_at<0, number<element::bits, 2, 4>>>, at<operand::addr, 0, false>>;
using shape_6757ff24 = shape<gives<held_at<0, number<element::bits, 4, 8>>>, at<operand::addr, 0, false>>;
using shape_df8d8a2b = shape<gives<held_at<0, number<element::bits, 8, 4>>>, at<operand::addr, 0, false>>;
using shape_7842dadc = shape<gives<held_at<0, number<element::bits, 1, 0>>>, at<operand::addr, shared_space, false>>;
using shape_db703ac4 = shape<gives<held_at<0, number<element::bits, 2, 0>>>, at<operand::addr, shared_space, false>>;
using shape_377166de = shape<gives<held_at<0, number<element::bits, 4, 0>>>, at<operand::addr, shared_space, false>>;
using shape_b1f30c82 = shape<gives<held_at<0, number<element::bits, 8, 0>>>, at<operand::addr, shared_space, false>>;
using shape_3ce7eb88 = shape<gives<held_at<0, number<element::bits, 16, 0>>>, at<operand::addr, shared_space, false>>;
using shape_b3d573ca = shape<gives<held_at<0, number<element::bits, 4, 2>>>, at<operand::addr, shared_space, false>>;
using shape_3854b856 = shape<gives<held_at<0, number<element::bits, 4, 4>>>, at<operand::addr, shared_space, false>>;
using shape_3120fe6a = shape<gives<held_at<0, number<element::bits, 8, 2>>>, at<operand::addr, shared_space, false>>;
using shape_28289f6d = shape<gives<held_at<0, number<element::bits, 4, 0>>>, at<operand::addr, cluster_space, false>>;
using shape_74dfe7c2 = shape<gives<held_at<0, number<element::bits, 8, 0>>>, at<operand::addr, cluster_space, false>>;
using shape_2f129a2f = shape<gives<held_at<0, number<element::bits, 4, 2>>>, at<operand::addr, cluster_space, false>>;
using shape_641964c5 = shape<gives<held_at<0, number<element::bits, 4, 4>>>, at<operand::addr, cluster_space, false>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 addr) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr); \
  }
PTXLIB_TYPED(ld_volatile_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_volatile_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_volatile_b32, shape_2a314a30)
PTXLIB_TYPED(ld_volatile_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_volatile_b128, shape_5d186375)
PTXLIB_TYPED(ld_volatile_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_volatile_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_volatile_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_volatile_v2_b16, shape_638cc074)
PTXLIB_TYPED(ld_volatile_v4_b16, shape_9942243f)
PTXLIB_TYPED(ld_volatile_global_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_volatile_global_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_volatile_global_b32, shape_2a314a30)
PTXLIB_TYPED(ld_volatile_global_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_volatile_global_b128, shape_5d186375)
PTXLIB_TYPED(ld_volatile_global_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_volatile_global_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_volatile_global_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_volatile_global_v2_b16, shape_638cc074)
PTXLIB_TYPED(ld_volatile_global_v4_b16, shape_9942243f)
PTXLIB_TYPED(ld_volatile_global_v8_b32, shape_6757ff24)
PTXLIB_TYPED(ld_volatile_global_v4_b64, shape_df8d8a2b)
PTXLIB_TYPED(ld_volatile_shared_b8, shape_7842dadc)
PTXLIB_TYPED(ld_volatile_shared_b16, shape_db703ac4)
PTXLIB_TYPED(ld_volatile_shared_b32, shape_377166de)
PTXLIB_TYPED(ld_volatile_shared_b64, shape_b1f30c82)
PTXLIB_TYPED(ld_volatile_shared_b128, shape_3ce7eb88)
PTXLIB_TYPED(ld_volatile_shared_v2_b32, shape_b3d573ca)
PTXLIB_TYPED(ld_volatile_shared_v4_b32, shape_3854b856)
PTXLIB_TYPED(ld_volatile_shared_v2_b64, shape_3120fe6a)
PTXLIB_TYPED(ld_volatile_global_L2_128B_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_volatile_global_L2_256B_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_volatile_shared_cluster_b32, shape_28289f6d)
PTXLIB_TYPED(ld_volatile_shared_cluster_b64, shape_74dfe7c2)
PTXLIB_TYPED(ld_volatile_shared_cluster_v2_b32, shape_2f129a2f)
PTXLIB_TYPED(ld_volatile_shared_cluster_v4_b32, shape_641964c5)
PTXLIB_TYPED(ld_volatile_local_b32, shape_2a314a30)
PTXLIB_TYPED(ld_volatile_local_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_mmio_relaxed_sys_global_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_mmio_relaxed_sys_global_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_mmio_relaxed_sys_global_b32, shape_2a314a30)
PTXLIB_TYPED(ld_mmio_relaxed_sys_global_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_mmio_relaxed_sys_global_b128, shape_5d186375)
PTXLIB_TYPED(ld_mmio_acquire_sys_global_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_mmio_acquire_sys_global_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_mmio_acquire_sys_global_b32, shape_2a314a30)
PTXLIB_TYPED(ld_mmio_acquire_sys_global_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_mmio_acquire_sys_global_b128, shape_5d186375)
PTXLIB_TYPED(ld_mmio_relaxed_sys_b32, shape_2a314a30)
PTXLIB_TYPED(ld_mmio_relaxed_sys_b64, shape_ee33b8e1)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
