// Written by `catalog gen` as include/ptxlib/select/sub_limbs.cuh. Do not edit.
// sub_limbs<n, type, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// n: 2 3 4 5 6 7 8
// type: u32 u64
#ifndef PTXLIB_SELECT_sub_limbs_CUH
#define PTXLIB_SELECT_sub_limbs_CUH

#include <ptxlib/limbs.cuh>

namespace ptxlib {

namespace tag {
struct u32;
struct u64;
}
using tag::u32;
using tag::u64;

namespace detail {

template <int n, class type>
struct select_sub_limbs {
  static_assert(!same<select_sub_limbs, select_sub_limbs>,
                "ptxlib::sub_limbs has no form for this combination of <n, type>");
};

template <> struct select_sub_limbs<2, tag::u32> { PTXLIB_SELECTS(sub_cc_u32_x2) };
template <> struct select_sub_limbs<3, tag::u32> { PTXLIB_SELECTS(sub_cc_u32_x3) };
template <> struct select_sub_limbs<4, tag::u32> { PTXLIB_SELECTS(sub_cc_u32_x4) };
template <> struct select_sub_limbs<5, tag::u32> { PTXLIB_SELECTS(sub_cc_u32_x5) };
template <> struct select_sub_limbs<6, tag::u32> { PTXLIB_SELECTS(sub_cc_u32_x6) };
template <> struct select_sub_limbs<7, tag::u32> { PTXLIB_SELECTS(sub_cc_u32_x7) };
template <> struct select_sub_limbs<8, tag::u32> { PTXLIB_SELECTS(sub_cc_u32_x8) };
template <> struct select_sub_limbs<2, tag::u64> { PTXLIB_SELECTS(sub_cc_u64_x2) };
template <> struct select_sub_limbs<3, tag::u64> { PTXLIB_SELECTS(sub_cc_u64_x3) };
template <> struct select_sub_limbs<4, tag::u64> { PTXLIB_SELECTS(sub_cc_u64_x4) };
template <> struct select_sub_limbs<5, tag::u64> { PTXLIB_SELECTS(sub_cc_u64_x5) };
template <> struct select_sub_limbs<6, tag::u64> { PTXLIB_SELECTS(sub_cc_u64_x6) };
template <> struct select_sub_limbs<7, tag::u64> { PTXLIB_SELECTS(sub_cc_u64_x7) };
template <> struct select_sub_limbs<8, tag::u64> { PTXLIB_SELECTS(sub_cc_u64_x8) };

}  // namespace detail

template <int n, class type, auto... Immediates, class... Operands>
PTXLIB_FN auto sub_limbs(Operands&&... operands)
    -> decltype(detail::select_sub_limbs<n, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_sub_limbs<n, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
