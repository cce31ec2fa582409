"""The ABI ledger: what each name has promised its callers, and the rules that keep those promises."""
