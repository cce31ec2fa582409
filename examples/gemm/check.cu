// Checks each tile width and input type: `check` at some uneven sizes, or `check M N K`. It needs no cuBLAS.
#include <cstdio>
#include <cstdlib>

#include "problem.cuh"

template <class Type, int... Widths>
bool right(const char* name, int m, int n, int k) {
  const gemm::Problem<Type> problem(m, n, k);
  const auto report = [&](int width, unsigned wrong) {
    std::printf("%s, width %d, %d x %d x %d: %u wrong\n", name, width, m, n, k, wrong);
    return wrong == 0;
  };
  return (report(Widths, problem.errors(problem.template plan<Widths>())) && ...);
}

bool right(int m, int n, int k) {
  return right<__nv_bfloat16, 64, 128, 192, 256>("bf16", m, n, k) && right<__half, 128, 256>("f16", m, n, k);
}

int main(int argc, char** argv) try {
  if (argc == 4) return !right(std::atoi(argv[1]), std::atoi(argv[2]), std::atoi(argv[3]));
  if (argc != 1) throw std::invalid_argument("usage: check [M N K]");
  return !(right(1, 8, 8) && right(129, 264, 72) && right(777, 520, 1000) && right(2500, 2056, 136));
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
