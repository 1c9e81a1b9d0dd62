"""Many callers' questions, answered by one piece of work."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

Question = TypeVar("Question")
Answer = TypeVar("Answer")


class Batches(Generic[Question, Answer]):
    """Whatever is asked while one batch is being worked on goes together in the next."""

    def __init__(
        self, work: Callable[[list[Question]], Awaitable[Sequence[Answer | Exception]]]
    ) -> None:
        """``work`` gives an answer or an error for each question, or raises one for them all."""
        self._work = work
        self._questions: list[Question] = []
        self._answers: list[asyncio.Future[Answer]] = []
        self._worker: asyncio.Task[None] | None = None

    def ask(self, question: Question) -> asyncio.Future[Answer]:
        answer: asyncio.Future[Answer] = asyncio.Future()
        self._questions.append(question)
        self._answers.append(answer)
        if self._worker is None:
            self._worker = asyncio.create_task(self._work_them_off())
        return answer

    async def finish(self) -> None:
        if self._worker:
            await self._worker

    async def _work_them_off(self) -> None:
        while self._questions:
            questions, answers = self._questions, self._answers
            self._questions, self._answers = [], []
            try:
                outcomes = await self._work(questions)
            except Exception as error:
                outcomes = [error] * len(questions)
            for answer, outcome in zip(answers, outcomes, strict=True):
                if answer.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    answer.set_exception(outcome)
                else:
                    answer.set_result(outcome)
        self._worker = None
