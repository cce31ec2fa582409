// Written by `catalog gen` as include/ptxlib/typed/family/ld_shared.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/ld_shared.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_LD_SHARED_CUH
#define PTXLIB_TYPED_FAMILY_LD_SHARED_CUH

#include <ptxlib/ld_shared.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct addr; struct guard; struct value; }
using shape_7842dadc = shape<gives<held_at<0, number<element::bits, 1, 0>>>, at<operand::addr, shared_space, false>>;
using shape_db703ac4 = shape<gives<held_at<0, number<element::bits, 2, 0>>>, at<operand::addr, shared_space, false>>;
using shape_98909657 = shape<gives<>, reg<operand::value, true, element::bits, 2, 0, 1>, at<operand::addr, shared_space, false>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_377166de = shape<gives<held_at<0, number<element::bits, 4, 0>>>, at<operand::addr, shared_space, false>>;
using shape_2684f9ac = shape<gives<>, reg<operand::value, true, element::bits, 4, 0, 1>, at<operand::addr, shared_space, false>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_b1f30c82 = shape<gives<held_at<0, number<element::bits, 8, 0>>>, at<operand::addr, shared_space, false>>;
using shape_22924e58 = shape<gives<>, reg<operand::value, true, element::bits, 8, 0, 1>, at<operand::addr, shared_space, false>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_3ce7eb88 = shape<gives<held_at<0, number<element::bits, 16, 0>>>, at<operand::addr, shared_space, false>>;
using shape_01cc37e7 = shape<gives<held_at<0, number<element::bits, 2, 2>>>, at<operand::addr, shared_space, false>>;
using shape_b3d573ca = shape<gives<held_at<0, number<element::bits, 4, 2>>>, at<operand::addr, shared_space, false>>;
using shape_7bc5f08f = shape<gives<>, reg<operand::value, true, element::bits, 4, 2, 1>, at<operand::addr, shared_space, false>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_69e41302 = shape<gives<held_at<0, number<element::bits, 2, 4>>>, at<operand::addr, shared_space, false>>;
using shape_3854b856 = shape<gives<held_at<0, number<element::bits, 4, 4>>>, at<operand::addr, shared_space, false>>;
using shape_22b2706d = shape<gives<>, reg<operand::value, true, element::bits, 4, 4, 1>, at<operand::addr, shared_space, false>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_3120fe6a = shape<gives<held_at<0, number<element::bits, 8, 2>>>, at<operand::addr, shared_space, false>>;
using shape_679ded73 = shape<gives<number<element::signed_integer, 4, 0>>, at<operand::addr, shared_space, false>>;
using shape_c81128bc = shape<gives<held_at<0, number<element::bits, 1, 2>>>, at<operand::addr, shared_space, false>>;
using shape_9ed502d0 = shape<gives<held_at<0, number<element::bits, 1, 4>>>, at<operand::addr, shared_space, false>>;
using shape_d33f0c65 = shape<gives<held_at<0, number<element::bits, 1, 0>>>, at<operand::addr, cluster_space, false>>;
using shape_16e3fb89 = shape<gives<held_at<0, number<element::bits, 2, 0>>>, at<operand::addr, cluster_space, false>>;
using shape_28289f6d = shape<gives<held_at<0, number<element::bits, 4, 0>>>, at<operand::addr, cluster_space, false>>;
using shape_5c39f3f2 = shape<gives<>, reg<operand::value, true, element::bits, 4, 0, 1>, at<operand::addr, cluster_space, false>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_74dfe7c2 = shape<gives<held_at<0, number<element::bits, 8, 0>>>, at<operand::addr, cluster_space, false>>;
using shape_481cda1e = shape<gives<held_at<0, number<element::bits, 16, 0>>>, at<operand::addr, cluster_space, false>>;
using shape_a292e7ea = shape<gives<held_at<0, number<element::bits, 2, 2>>>, at<operand::addr, cluster_space, false>>;
using shape_2f129a2f = shape<gives<held_at<0, number<element::bits, 4, 2>>>, at<operand::addr, cluster_space, false>>;
using shape_93008181 = shape<gives<held_at<0, number<element::bits, 2, 4>>>, at<operand::addr, cluster_space, false>>;
using shape_641964c5 = shape<gives<held_at<0, number<element::bits, 4, 4>>>, at<operand::addr, cluster_space, false>>;
using shape_2cb75cb6 = shape<gives<>, reg<operand::value, true, element::bits, 4, 4, 1>, at<operand::addr, cluster_space, false>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_2aae6422 = shape<gives<held_at<0, number<element::bits, 8, 2>>>, at<operand::addr, cluster_space, false>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 addr) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr); \
  }
PTXLIB_TYPED(ld_shared_b8, shape_7842dadc)
PTXLIB_TYPED(ld_shared_b16, shape_db703ac4)
PTXLIB_TYPED(ld_shared_b32, shape_377166de)
PTXLIB_TYPED(ld_shared_b64, shape_b1f30c82)
PTXLIB_TYPED(ld_shared_b128, shape_3ce7eb88)
PTXLIB_TYPED(ld_shared_v2_b16, shape_01cc37e7)
PTXLIB_TYPED(ld_shared_v2_b32, shape_b3d573ca)
PTXLIB_TYPED(ld_shared_v4_b16, shape_69e41302)
PTXLIB_TYPED(ld_shared_v4_b32, shape_3854b856)
PTXLIB_TYPED(ld_shared_v2_b64, shape_3120fe6a)
PTXLIB_TYPED(ld_shared_s8, shape_679ded73)
PTXLIB_TYPED(ld_shared_s16, shape_679ded73)
PTXLIB_TYPED(ld_shared_v2_b8, shape_c81128bc)
PTXLIB_TYPED(ld_shared_v4_b8, shape_9ed502d0)
PTXLIB_TYPED(ld_shared_cluster_b8, shape_d33f0c65)
PTXLIB_TYPED(ld_shared_cluster_b16, shape_16e3fb89)
PTXLIB_TYPED(ld_shared_cluster_b32, shape_28289f6d)
PTXLIB_TYPED(ld_shared_cluster_b64, shape_74dfe7c2)
PTXLIB_TYPED(ld_shared_cluster_b128, shape_481cda1e)
PTXLIB_TYPED(ld_shared_cluster_v2_b16, shape_a292e7ea)
PTXLIB_TYPED(ld_shared_cluster_v2_b32, shape_2f129a2f)
PTXLIB_TYPED(ld_shared_cluster_v4_b16, shape_93008181)
PTXLIB_TYPED(ld_shared_cluster_v4_b32, shape_641964c5)
PTXLIB_TYPED(ld_shared_cluster_v2_b64, shape_2aae6422)
PTXLIB_TYPED(ld_relaxed_cta_shared_b8, shape_7842dadc)
PTXLIB_TYPED(ld_relaxed_cta_shared_b16, shape_db703ac4)
PTXLIB_TYPED(ld_relaxed_cta_shared_b32, shape_377166de)
PTXLIB_TYPED(ld_relaxed_cta_shared_b64, shape_b1f30c82)
PTXLIB_TYPED(ld_relaxed_cta_shared_v2_b32, shape_b3d573ca)
PTXLIB_TYPED(ld_relaxed_cta_shared_v4_b32, shape_3854b856)
PTXLIB_TYPED(ld_relaxed_cta_shared_v2_b64, shape_3120fe6a)
PTXLIB_TYPED(ld_acquire_cta_shared_b8, shape_7842dadc)
PTXLIB_TYPED(ld_acquire_cta_shared_b16, shape_db703ac4)
PTXLIB_TYPED(ld_acquire_cta_shared_b32, shape_377166de)
PTXLIB_TYPED(ld_acquire_cta_shared_b64, shape_b1f30c82)
PTXLIB_TYPED(ld_acquire_cta_shared_v2_b32, shape_b3d573ca)
PTXLIB_TYPED(ld_acquire_cta_shared_v4_b32, shape_3854b856)
PTXLIB_TYPED(ld_acquire_cta_shared_v2_b64, shape_3120fe6a)
PTXLIB_TYPED(ld_relaxed_cluster_shared_b32, shape_377166de)
PTXLIB_TYPED(ld_relaxed_cluster_shared_b64, shape_b1f30c82)
PTXLIB_TYPED(ld_acquire_cluster_shared_b32, shape_377166de)
PTXLIB_TYPED(ld_acquire_cluster_shared_b64, shape_b1f30c82)
PTXLIB_TYPED(ld_relaxed_cluster_shared_cluster_b32, shape_28289f6d)
PTXLIB_TYPED(ld_relaxed_cluster_shared_cluster_b64, shape_74dfe7c2)
PTXLIB_TYPED(ld_acquire_cluster_shared_cluster_b32, shape_28289f6d)
PTXLIB_TYPED(ld_acquire_cluster_shared_cluster_b64, shape_74dfe7c2)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN void FORM(T0&& value, T1 addr, T2 guard) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), static_cast<T0&&>(value), addr, guard); \
  }
PTXLIB_TYPED(ld_shared_b16_guarded, shape_98909657)
PTXLIB_TYPED(ld_shared_b32_guarded, shape_2684f9ac)
PTXLIB_TYPED(ld_shared_b64_guarded, shape_22924e58)
PTXLIB_TYPED(ld_shared_v2_b32_guarded, shape_7bc5f08f)
PTXLIB_TYPED(ld_shared_v4_b32_guarded, shape_22b2706d)
PTXLIB_TYPED(ld_shared_cluster_b32_guarded, shape_5c39f3f2)
PTXLIB_TYPED(ld_shared_cluster_v4_b32_guarded, shape_2cb75cb6)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
