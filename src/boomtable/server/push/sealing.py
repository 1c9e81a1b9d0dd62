"""Encrypting a message for one browser (RFC 8291), and signing as this server (RFC 8292).

The libraries are slow to import, so a server loads them only once someone wants notifications.
"""

import base64
from functools import lru_cache
from typing import Any

from boomtable.service.rates import HOUR

AUTH_BYTES = 16
SIGNATURE_HOURS = 12


def to_text(raw: bytes) -> str:
    return base64.urlsafe_b64encode(raw).rstrip(b"=").decode()


def from_text(text: str) -> bytes:
    return base64.urlsafe_b64decode(f"{text}==")


def new_signer() -> str:
    """A private VAPID key."""
    from cryptography.hazmat.primitives.asymmetric import ec

    return to_text(
        ec.generate_private_key(ec.SECP256R1()).private_numbers().private_value.to_bytes(32)
    )


@lru_cache(8)
def _vapid(signer: str) -> Any:
    from py_vapid import Vapid

    return Vapid.from_raw(signer.encode())


def public_key(signer: str) -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    key = _vapid(signer).public_key
    return to_text(key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))


@lru_cache(64)
def authorization(signer: str, audience: str, subject: str, hour: int) -> str:
    """One serves for the whole ``hour`` since 1970, as Apple asks for no more than that."""
    from py_vapid.jwt import sign

    claims = {"aud": audience, "sub": subject, "exp": (hour + SIGNATURE_HOURS) * HOUR}
    return f"vapid t={sign(claims, _vapid(signer).private_key)},k={public_key(signer)}"


def seal(message: bytes, p256dh: str, auth: str) -> bytes:
    """Raises ``ValueError`` if these are not a browser's keys."""
    import http_ece
    from cryptography.hazmat.primitives.asymmetric import ec

    theirs = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), from_text(p256dh))
    if len(secret := from_text(auth)) != AUTH_BYTES:
        raise ValueError(f"auth must be {AUTH_BYTES} bytes")
    ours = ec.generate_private_key(ec.SECP256R1())
    return bytes(http_ece.encrypt(message, private_key=ours, dh=theirs, auth_secret=secret))
