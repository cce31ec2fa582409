// Written by `catalog gen` as include/ptxlib/typed/mbarrier.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `mbarrier`.
#include <ptxlib/typed/family/mbarrier.cuh>
#include <ptxlib/typed/family/mbarrier_generic.cuh>
#include <ptxlib/typed/family/mbarrier_multicast.cuh>
#include <ptxlib/typed/family/mbarrier_report.cuh>
