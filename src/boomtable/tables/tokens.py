"""Table codes and tokens."""

import hashlib
import re
import secrets
import unicodedata

# No two of these sound or look alike, and with no vowel they spell no word.
CODE_LETTERS = "CFHJKLMQRWXY2345679"
CODE_LENGTH = 7  # 894 million codes


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def read_code(text: str, length: int = CODE_LENGTH) -> str | None:
    """A code as people type it, in any case and with spaces or punctuation, if it could be one."""
    code = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text)).upper()
    return code if len(code) == length and set(code) <= set(CODE_LETTERS) else None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def key_of(token: str) -> str:
    """What is stored in a token's place. Tokens are random, so a fast hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def key_if_any(token: str | None) -> str | None:
    return None if token is None else key_of(token)
