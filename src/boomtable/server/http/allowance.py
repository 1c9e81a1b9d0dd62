"""How much each address may still store."""

from boomtable.tables.timers import Clock

HOUR = 3600


class Allowance:
    """So many bytes an hour. The last request may overdraw it, so that any one game fits."""

    def __init__(self, size: int, clock: Clock) -> None:
        self._size = size
        self._clock = clock
        self._whole_at: dict[str, float] = {}
        """When each address will have all of its allowance again."""
        self._sweep_at = 0.0

    def take(self, address: str, size: int) -> bool:
        now = self._clock.time()
        if now >= self._sweep_at:
            self._whole_at = {each: at for each, at in self._whole_at.items() if at > now}
            self._sweep_at = now + HOUR
        whole_at = max(now, self._whole_at.get(address, now))
        if whole_at >= now + HOUR:
            return False
        self._whole_at[address] = whole_at + HOUR * size / self._size
        return True
