# Written by `catalog gen` as python/ptxlib/gpu.pyi. Do not edit.
from collections.abc import Callable
from typing import Any

from ._hints.all_approx import *
from ._hints.all_bits import *
from ._hints.all_carry import *
from ._hints.all_clusterlaunchcontrol import *
from ._hints.all_createpolicy import *
from ._hints.all_cvt import *
from ._hints.all_cvt_fp4 import *
from ._hints.all_cvt_fp6 import *
from ._hints.all_cvt_fp8 import *
from ._hints.all_cvt_from_int import *
from ._hints.all_cvt_int import *
from ._hints.all_cvt_s2f6 import *
from ._hints.all_cvt_scale import *
from ._hints.all_cvt_to_int import *
from ._hints.all_dp4a import *
from ._hints.all_f32x2 import *
from ._hints.all_float import *
from ._hints.all_fp4_word import *
from ._hints.all_fp8 import *
from ._hints.all_getctarank import *
from ._hints.all_half import *
from ._hints.all_integer import *
from ._hints.all_limbs import *
from ._hints.all_logic import *
from ._hints.all_mapa import *
from ._hints.all_mbarrier import *
from ._hints.all_mbarrier_report import *
from ._hints.all_mixed_precision import *
from ._hints.all_mov import *
from ._hints.all_prmt import *
from ._hints.all_selp import *
from ._hints.all_set import *
from ._hints.all_setp import *
from ._hints.all_spcompress import *
from ._hints.gpu_sreg import *
from ._hints.gpu_sreg_ext import *
from ._hints.gpu_stack import *
from ._hints.all_tex import *
from ._hints.all_video import *
from ._hints.all_video2 import *
from ._hints.all_video4 import *

def form(spelling: str, suffix: str = "") -> Callable[..., Any]:
    "The form with this PTX spelling and suffix, for code that chooses one. Call it outside the kernel."
