// Written by `catalog gen` as include/ptxlib/typed/prefetchu.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `prefetchu`.
#include <ptxlib/typed/family/prefetch.cuh>
