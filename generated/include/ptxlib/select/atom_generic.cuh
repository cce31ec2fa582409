// Written by `catalog gen` as include/ptxlib/select/atom_generic.cuh. Do not edit.
// atom_generic<order, scope, op, type, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// order: none relaxed acquire release acq_rel
// scope: none sys cta gpu
// op: add min max inc dec and_ or_ xor_ exch
// type: f16 bf16 f16x2 bf16x2 f32 f64 u32 s32 u64 s64 b32 b64 b128
#ifndef PTXLIB_SELECT_atom_generic_CUH
#define PTXLIB_SELECT_atom_generic_CUH

#include <ptxlib/detail/cases/atom_generic.cuh>
#include <ptxlib/atom_generic.cuh>

struct __nv_bfloat16;
struct __nv_bfloat162;
struct __half;
struct __half2;

namespace ptxlib {

namespace tag {
struct acq_rel;
struct acquire;
struct add;
struct and_;
struct b128;
struct b32;
struct b64;
using bf16 = ::__nv_bfloat16;
using bf16x2 = ::__nv_bfloat162;
struct cta;
struct dec;
struct exch;
using f16 = ::__half;
using f16x2 = ::__half2;
using f32 = float;
using f64 = double;
struct gpu;
struct inc;
struct max;
struct min;
struct none;
struct or_;
struct relaxed;
struct release;
using s32 = int32_t;
using s64 = int64_t;
struct sys;
using u32 = uint32_t;
using u64 = uint64_t;
struct xor_;
}
using tag::b32;
using tag::b64;
using tag::bf16;
using tag::bf16x2;
using tag::f16;
using tag::f16x2;
using tag::f32;
using tag::f64;
using tag::s32;
using tag::s64;
using tag::u32;
using tag::u64;

namespace detail {

template <class order, class scope, class op, class type>
struct select_atom_generic {
  static_assert(!same<select_atom_generic, select_atom_generic>,
                "ptxlib::atom_generic has no form for this combination of <order, scope, op, type>");
};

#define PTXLIB_CASE(form, ...) template <> struct select_atom_generic<__VA_ARGS__> { PTXLIB_SELECTS(form) };
PTXLIB_CASES_atom_generic
#undef PTXLIB_CASE

}  // namespace detail

template <class order, class scope, class op, class type, auto... Immediates, class... Operands>
PTXLIB_FN auto atom_generic(Operands&&... operands)
    -> decltype(detail::select_atom_generic<order, scope, op, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_atom_generic<order, scope, op, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
