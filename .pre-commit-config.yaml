repos:
  - repo: local
    hooks:
      - id: drift
        name: catalog gen --check
        entry: scripts/catalog gen --check
        language: system
        pass_filenames: false
        files: ^(catalog|generator|runtime|generated|abi_ledger|probes/evidence)/
