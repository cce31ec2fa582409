"""Each benchmark measures the product and its baseline in one run, and reports their ratio."""
