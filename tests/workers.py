"""Workers for tests that want no other process."""

from boomtable.service.workers import Workers


class InlineWorkers(Workers):
    async def run(self, work, *arguments):
        return work(*arguments)
