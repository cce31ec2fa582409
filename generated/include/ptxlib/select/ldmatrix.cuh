// Written by `catalog gen` as include/ptxlib/select/ldmatrix.cuh. Do not edit.
// ldmatrix<num, trans, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// num: 1 2 4
// trans: none trans
#ifndef PTXLIB_SELECT_ldmatrix_CUH
#define PTXLIB_SELECT_ldmatrix_CUH

#include <ptxlib/ldmatrix.cuh>

namespace ptxlib {

namespace tag {
struct none;
struct trans;
}

namespace detail {

template <int num, class trans>
struct select_ldmatrix {
  static_assert(!same<select_ldmatrix, select_ldmatrix>,
                "ptxlib::ldmatrix has no form for this combination of <num, trans>");
};

template <> struct select_ldmatrix<1, tag::none> { PTXLIB_SELECTS(ldmatrix_sync_aligned_m8n8_x1_shared_b16) };
template <> struct select_ldmatrix<1, tag::trans> { PTXLIB_SELECTS(ldmatrix_sync_aligned_m8n8_x1_trans_shared_b16) };
template <> struct select_ldmatrix<2, tag::none> { PTXLIB_SELECTS(ldmatrix_sync_aligned_m8n8_x2_shared_b16) };
template <> struct select_ldmatrix<2, tag::trans> { PTXLIB_SELECTS(ldmatrix_sync_aligned_m8n8_x2_trans_shared_b16) };
template <> struct select_ldmatrix<4, tag::none> { PTXLIB_SELECTS(ldmatrix_sync_aligned_m8n8_x4_shared_b16) };
template <> struct select_ldmatrix<4, tag::trans> { PTXLIB_SELECTS(ldmatrix_sync_aligned_m8n8_x4_trans_shared_b16) };

}  // namespace detail

template <int num, class trans, auto... Immediates, class... Operands>
PTXLIB_FN auto ldmatrix(Operands&&... operands)
    -> decltype(detail::select_ldmatrix<num, trans>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_ldmatrix<num, trans>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
