"""The server's log, on standard error: sentences for a person, or a line of JSON for each."""

import logging

from aiohttp import web
from aiohttp.http import HttpProcessingError
from pythonjsonlogger.json import JsonFormatter

from boomtable.server.settings import Settings


def start(settings: Settings) -> None:
    handler = logging.StreamHandler()
    if settings.log_format == "json":
        names = {"levelname": "level", "name": "logger", "exc_info": "traceback"}
        fields = ["levelname", "name", "message"]
        handler.setFormatter(JsonFormatter(fields, rename_fields=names, timestamp="time"))
    else:
        handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(handlers=[handler])
    logging.captureWarnings(True)
    logging.getLogger("boomtable").setLevel(settings.log_level.upper())


def for_http() -> logging.Logger:
    """aiohttp logs a malformed request with a traceback and its bytes, which may hold a token."""
    log = logging.getLogger("boomtable.http")
    log.addFilter(_is_our_fault)
    return log


def _is_our_fault(record: logging.LogRecord) -> bool:
    theirs = HttpProcessingError | web.RequestPayloadError | ConnectionError
    return not (record.exc_info and isinstance(record.exc_info[1], theirs))
