// Written by `catalog gen` as include/ptxlib/select/mma_sync_f64.cuh. Do not edit.
// mma_sync_f64<shape, rnd, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// shape: m8n8k4 m16n8k4 m16n8k8 m16n8k16
// rnd: none rn rz rm rp
#ifndef PTXLIB_SELECT_mma_sync_f64_CUH
#define PTXLIB_SELECT_mma_sync_f64_CUH

#include <ptxlib/detail/cases/mma_sync_f64.cuh>
#include <ptxlib/mma.cuh>

namespace ptxlib {

namespace tag {
struct m16n8k16;
struct m16n8k4;
struct m16n8k8;
struct m8n8k4;
struct none;
struct rm;
struct rn;
struct rp;
struct rz;
}

namespace detail {

template <class shape, class rnd>
struct select_mma_sync_f64 {
  static_assert(!same<select_mma_sync_f64, select_mma_sync_f64>,
                "ptxlib::mma_sync_f64 has no form for this combination of <shape, rnd>");
};

#define PTXLIB_CASE(form, ...) template <> struct select_mma_sync_f64<__VA_ARGS__> { PTXLIB_SELECTS(form) };
PTXLIB_CASES_mma_sync_f64
#undef PTXLIB_CASE

}  // namespace detail

template <class shape, class rnd, auto... Immediates, class... Operands>
PTXLIB_FN auto mma_sync_f64(Operands&&... operands)
    -> decltype(detail::select_mma_sync_f64<shape, rnd>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_mma_sync_f64<shape, rnd>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
