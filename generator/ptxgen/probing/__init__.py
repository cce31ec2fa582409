"""Asks ptxas where each form assembles and NVRTC what each stub emits, and stores their answers."""
