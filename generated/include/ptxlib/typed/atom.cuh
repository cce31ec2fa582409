// Written by `catalog gen` as include/ptxlib/typed/atom.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `atom`.
#include <ptxlib/typed/family/atom_generic.cuh>
#include <ptxlib/typed/family/atom_global.cuh>
#include <ptxlib/typed/family/atom_shared.cuh>
#include <ptxlib/typed/family/atom_vector.cuh>
#include <ptxlib/typed/family/spin.cuh>
#include <ptxlib/typed/select/atom_generic.cuh>
#include <ptxlib/typed/select/atom_generic_cas.cuh>
#include <ptxlib/typed/select/atom_global.cuh>
#include <ptxlib/typed/select/atom_global_cas.cuh>
#include <ptxlib/typed/select/atom_global_vector.cuh>
#include <ptxlib/typed/select/atom_shared.cuh>
#include <ptxlib/typed/select/atom_shared_cas.cuh>
#include <ptxlib/typed/select/atom_shared_cluster.cuh>
#include <ptxlib/typed/select/atom_shared_cluster_cas.cuh>
