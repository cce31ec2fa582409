"""The short hash by which evidence, gates and shared values are filed."""

import hashlib


def digest(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=6).hexdigest()
