"""What the tools and the GPUs have confirmed, as stored in probes/evidence."""
