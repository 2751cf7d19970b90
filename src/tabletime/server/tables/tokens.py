"""Table codes and seat tokens."""

import re
import secrets
from hashlib import sha256

# No vowels, so that a code spells no word and has no letter that looks like a digit.
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_CODE_LENGTH = 5


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))


def read_code(typed: str) -> str | None:
    """A code as typed, in any case, or None if it cannot be one."""
    code = typed.strip().upper()
    return code if re.fullmatch(f"[A-Z]{{{_CODE_LENGTH}}}", code) else None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def key_of(token: str) -> str:
    """What is stored in a token's place. Tokens are too long to guess, so a fast hash will do."""
    return sha256(token.encode(errors="replace")).hexdigest()
