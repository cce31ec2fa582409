"""One module for each thing that is rendered from the catalog. They share only `facts`, `rendering` and `stub`."""
