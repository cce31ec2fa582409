"""What an instruction is, and how a form is made from its description. Nothing else of ours is imported here."""
