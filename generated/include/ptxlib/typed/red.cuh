// Written by `catalog gen` as include/ptxlib/typed/red.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `red`.
#include <ptxlib/typed/family/red_async.cuh>
#include <ptxlib/typed/family/red_generic.cuh>
#include <ptxlib/typed/family/red_global.cuh>
#include <ptxlib/typed/family/red_shared.cuh>
#include <ptxlib/typed/family/red_vector.cuh>
#include <ptxlib/typed/select/red_generic.cuh>
#include <ptxlib/typed/select/red_global.cuh>
#include <ptxlib/typed/select/red_global_vector.cuh>
#include <ptxlib/typed/select/red_shared.cuh>
#include <ptxlib/typed/select/red_shared_cluster.cuh>
