// Checks the GEMM at 8192^3, then times it against cuBLAS on the same random data.
#include <cublas_v2.h>

#include <algorithm>
#include <cstdio>
#include <functional>
#include <vector>

#include "problem.cuh"

using gemm::require;

constexpr int kSize = 8192, kRounds = 40, kLaunches = 10;

struct Contender {
  const char* name;
  std::function<void()> run;
  std::vector<float> milliseconds = {};

  float median() {
    std::sort(milliseconds.begin(), milliseconds.end());
    return milliseconds[milliseconds.size() / 2];
  }
};

// The GPU slows down as it reaches its power limit, so contenders take turns, and the first rounds don't count.
void race(std::vector<Contender>& contenders) {
  cudaEvent_t start, stop;
  require(cudaEventCreate(&start));
  require(cudaEventCreate(&stop));
  for (int round = 0; round < kRounds + 10; ++round) {
    for (size_t turn = 0; turn < contenders.size(); ++turn) {
      Contender& contender = contenders[round % 2 ? turn : contenders.size() - 1 - turn];
      contender.run();
      require(cudaEventRecord(start));
      for (int i = 0; i < kLaunches; ++i) contender.run();
      require(cudaEventRecord(stop));
      require(cudaEventSynchronize(stop));
      float elapsed;
      require(cudaEventElapsedTime(&elapsed, start, stop));
      if (round >= 10) contender.milliseconds.push_back(elapsed / kLaunches);
    }
  }
  require(cudaEventDestroy(start));
  require(cudaEventDestroy(stop));
}

template <class Type>
bool measure(cublasHandle_t handle, const char* name, cudaDataType type) {
  const gemm::Problem<Type> p(kSize, kSize, kSize);
  const auto cublas = [&] {
    const float one = 1, zero = 0;  // cuBLAS is column-major, so it computes C^T = B * A^T.
    const auto status = cublasGemmEx(handle, CUBLAS_OP_T, CUBLAS_OP_N, p.n, p.m, p.k, &one, p.b.get(), type, p.k,
                                     p.a.get(), type, p.k, &zero, p.c.get(), type, p.n, CUBLAS_COMPUTE_32F,
                                     CUBLAS_GEMM_DEFAULT);
    if (status != CUBLAS_STATUS_SUCCESS) throw std::runtime_error(cublasGetStatusString(status));
  };
  std::vector<Contender> contenders{
      {"cuBLAS", cublas}, {"width 256", p.template plan<256>()}, {"width 128", p.template plan<128>()}};
  for (const Contender& contender : contenders) {
    if (const unsigned wrong = p.errors(contender.run)) {
      std::printf("%s, %s: %u wrong\n", name, contender.name, wrong);
      return false;
    }
  }
  race(contenders);
  for (Contender& contender : contenders) {
    const float time = contender.median();
    std::printf("%-4s  %-9s  %.3f ms  %3.0f TFLOP/s  %5.1f%% of cuBLAS\n", name, contender.name, time,
                2e-9 * p.m * p.n * p.k / time, 100 * contenders[0].median() / time);
  }
  return true;
}

int main() try {
  cudaDeviceProp device;
  require(cudaGetDeviceProperties(&device, 0));
  cublasHandle_t handle;
  if (cublasCreate(&handle) != CUBLAS_STATUS_SUCCESS) throw std::runtime_error("cuBLAS could not start");
  std::printf("%s, cuBLAS %d.%d, %d^3\n", device.name, CUBLAS_VER_MAJOR, CUBLAS_VER_MINOR, kSize);
  return !(measure<ptxlib::bf16>(handle, "bf16", CUDA_R_16BF) && measure<ptxlib::f16>(handle, "f16", CUDA_R_16F));
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
