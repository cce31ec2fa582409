"""What does the conversion to FP8 do with 500.0?"""

import numpy as np

from ptxlib.typed import gpu

values = np.float32([1.0, 0.3, 500.0, -np.inf])
packed = gpu.cvt_rn_satfinite_e4m3x2_f32(0.0, values)  # The second operand lands in the low byte.
back = gpu.cvt_rn_f16x2_e4m3x2(packed)[:, 0]

print(back)
assert back.tolist() == [1.0, 0.3125, 448.0, -448.0]
