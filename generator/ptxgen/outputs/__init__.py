"""One module for each thing that is rendered from the catalog. None imports another."""
