// Written by `catalog gen` as include/ptxlib/detail/fence.cuh. Do not edit.
// A fence for the compiler, on the registers of asynchronous instructions.
#ifndef PTXLIB_DETAIL_FENCE_CUH
#define PTXLIB_DETAIL_FENCE_CUH

#include <ptxlib/detail/arguments.cuh>

namespace ptxlib {

// Keeps the compiler from moving any use of these registers across this point. Put it after the wait that
// completes an asynchronous instruction, on that instruction's results. It emits no instruction.
template <class T>
PTXLIB_FN void fence_registers(T&& registers) {
  using Plain = detail::bare<T>;
  constexpr int length = detail::list_of<T>::size;
  if constexpr (detail::is_pointer<Plain> || (detail::is_view<Plain> && !detail::stated_length<T>)) {
    static_assert(sizeof(T) == 0,
                  "ptxlib::fence_registers can't tell how many registers this pointer or view has. A parameter "
                  "written as float d[32] is a pointer: declare it as float (&d)[32], or pass regs<32>(d)");
  } else if constexpr (detail::has_variables<T>) {
    if constexpr (__is_class(Plain) && !detail::stated_length<T> && alignof(Plain) >= alignof(void*)) {
      // Its length comes from its size, which is right only if it holds its elements. If so, this folds away.
      const char* first = reinterpret_cast<const char*>(&registers[0]);
      if (first != reinterpret_cast<const char*>(&registers)) PTXLIB_TRAP();
    }
#pragma unroll
    for (int i = 0; i < length; ++i) ptxlib::fence_registers(registers[i]);
  } else if constexpr (detail::same<Plain, float>) {
    asm volatile("" : "+f"(registers) : : "memory");
  } else if constexpr (detail::same<Plain, double>) {
    asm volatile("" : "+d"(registers) : : "memory");
  } else if constexpr (sizeof(T) == 2) {
    asm volatile("" : "+h"(arg::inout<arg::b16>(registers).at[0]) : : "memory");
  } else if constexpr (sizeof(T) == 4) {
    asm volatile("" : "+r"(arg::inout<arg::b32>(registers).at[0]) : : "memory");
  } else if constexpr (!__is_class(Plain)) {
    asm volatile("" : "+l"(arg::inout<arg::b64>(registers).at[0]) : : "memory");
  } else {
    static_assert(sizeof(T) % 4 == 0 && !detail::stated_length<T>, "ptxlib::fence_registers takes whole registers");
    auto words = ptxlib::as<vec<uint32_t, sizeof(T) / 4>>(registers);
    fence_registers(words);
    registers = as<Plain>(words);
  }
}

}  // namespace ptxlib

#endif
