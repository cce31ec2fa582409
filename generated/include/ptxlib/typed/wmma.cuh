// Written by `catalog gen` as include/ptxlib/typed/wmma.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `wmma`.
#include <ptxlib/typed/family/wmma_load.cuh>
#include <ptxlib/typed/family/wmma_mma.cuh>
#include <ptxlib/typed/family/wmma_store.cuh>
