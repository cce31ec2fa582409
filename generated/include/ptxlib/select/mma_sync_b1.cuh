// Written by `catalog gen` as include/ptxlib/select/mma_sync_b1.cuh. Do not edit.
// mma_sync_b1<shape, op, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// shape: m8n8k128 m16n8k128 m16n8k256
// op: and_ xor_
#ifndef PTXLIB_SELECT_mma_sync_b1_CUH
#define PTXLIB_SELECT_mma_sync_b1_CUH

#include <ptxlib/detail/cases/mma_sync_b1.cuh>
#include <ptxlib/mma_int.cuh>

namespace ptxlib {

namespace tag {
struct and_;
struct m16n8k128;
struct m16n8k256;
struct m8n8k128;
struct xor_;
}

namespace detail {

template <class shape, class op>
struct select_mma_sync_b1 {
  static_assert(!same<select_mma_sync_b1, select_mma_sync_b1>,
                "ptxlib::mma_sync_b1 has no form for this combination of <shape, op>");
};

#define PTXLIB_CASE(form, ...) template <> struct select_mma_sync_b1<__VA_ARGS__> { PTXLIB_SELECTS(form) };
PTXLIB_CASES_mma_sync_b1
#undef PTXLIB_CASE

}  // namespace detail

template <class shape, class op, auto... Immediates, class... Operands>
PTXLIB_FN auto mma_sync_b1(Operands&&... operands)
    -> decltype(detail::select_mma_sync_b1<shape, op>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_mma_sync_b1<shape, op>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
