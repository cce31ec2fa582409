// Written by `catalog gen` as include/ptxlib/select/cp_async_bulk_tensor_reduce.cuh. Do not edit.
// cp_async_bulk_tensor_reduce<dim, op, hint, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// dim: 1 2 3 4 5
// op: add min max inc dec and_ or_ xor_
// hint: none L2_cache_hint
#ifndef PTXLIB_SELECT_cp_async_bulk_tensor_reduce_CUH
#define PTXLIB_SELECT_cp_async_bulk_tensor_reduce_CUH

#include <ptxlib/cp_reduce_async_bulk_tensor.cuh>

namespace ptxlib {

namespace tag {
struct L2_cache_hint;
struct add;
struct and_;
struct dec;
struct inc;
struct max;
struct min;
struct none;
struct or_;
struct xor_;
}

namespace detail {

template <int dim, class op, class hint>
struct select_cp_async_bulk_tensor_reduce {
  static_assert(!same<select_cp_async_bulk_tensor_reduce, select_cp_async_bulk_tensor_reduce>,
                "ptxlib::cp_async_bulk_tensor_reduce has no form for this combination of <dim, op, hint>");
};

template <> struct select_cp_async_bulk_tensor_reduce<1, tag::add, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_add_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<1, tag::add, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_add_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<1, tag::min, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_min_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<1, tag::min, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_min_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<1, tag::max, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_max_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<1, tag::max, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_max_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<1, tag::inc, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_inc_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<1, tag::inc, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_inc_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<1, tag::dec, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_dec_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<1, tag::dec, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_dec_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<1, tag::and_, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_and_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<1, tag::and_, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_and_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<1, tag::or_, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_or_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<1, tag::or_, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_or_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<1, tag::xor_, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_xor_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<1, tag::xor_, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_xor_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<2, tag::add, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_add_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<2, tag::add, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_add_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<2, tag::min, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_min_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<2, tag::min, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_min_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<2, tag::max, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_max_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<2, tag::max, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_max_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<2, tag::inc, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_inc_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<2, tag::inc, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_inc_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<2, tag::dec, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_dec_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<2, tag::dec, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_dec_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<2, tag::and_, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_and_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<2, tag::and_, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_and_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<2, tag::or_, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_or_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<2, tag::or_, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_or_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<2, tag::xor_, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_xor_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<2, tag::xor_, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_xor_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<3, tag::add, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<3, tag::add, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<3, tag::min, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<3, tag::min, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<3, tag::max, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<3, tag::max, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<3, tag::inc, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<3, tag::inc, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<3, tag::dec, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<3, tag::dec, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<3, tag::and_, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<3, tag::and_, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<3, tag::or_, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<3, tag::or_, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<3, tag::xor_, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<3, tag::xor_, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<4, tag::add, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<4, tag::add, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<4, tag::min, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<4, tag::min, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<4, tag::max, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<4, tag::max, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<4, tag::inc, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<4, tag::inc, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<4, tag::dec, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<4, tag::dec, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<4, tag::and_, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<4, tag::and_, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<4, tag::or_, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<4, tag::or_, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<4, tag::xor_, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<4, tag::xor_, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<5, tag::add, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<5, tag::add, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<5, tag::min, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<5, tag::min, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<5, tag::max, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<5, tag::max, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<5, tag::inc, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<5, tag::inc, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<5, tag::dec, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<5, tag::dec, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<5, tag::and_, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<5, tag::and_, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<5, tag::or_, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<5, tag::or_, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_bulk_group_L2_cache_hint) };
template <> struct select_cp_async_bulk_tensor_reduce<5, tag::xor_, tag::none> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_bulk_group) };
template <> struct select_cp_async_bulk_tensor_reduce<5, tag::xor_, tag::L2_cache_hint> { PTXLIB_SELECTS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_bulk_group_L2_cache_hint) };

}  // namespace detail

template <int dim, class op, class hint, auto... Immediates, class... Operands>
PTXLIB_FN auto cp_async_bulk_tensor_reduce(Operands&&... operands)
    -> decltype(detail::select_cp_async_bulk_tensor_reduce<dim, op, hint>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_cp_async_bulk_tensor_reduce<dim, op, hint>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
