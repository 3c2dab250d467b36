"""Sends a file, or the range of it that a video player asks for."""

import io
import mimetypes
import re
from typing import IO

from fastapi import Response
from fastapi.responses import StreamingResponse

from hoopsight.server.store.files import chunks

_RANGE = re.compile(r"bytes=(\d{0,18})-(\d{0,18})", re.ASCII)


def file_response(file: io.RawIOBase | IO[bytes], name: str, wanted: str) -> Response:
    """Several ranges, or one that is malformed, get the whole file, as HTTP allows."""
    size = file.seek(0, io.SEEK_END)
    headers = {"Accept-Ranges": "bytes", "Content-Disposition": f'attachment; filename="{name}"'}
    start, end, status = 0, size, 200
    if (found := _RANGE.fullmatch(wanted)) and any(found.groups()):
        first, last = found.groups()
        start = int(first) if first else max(0, size - int(last))
        end, status = min(size, int(last) + 1) if first and last else size, 206
        if start >= end:
            file.close()
            return Response(status_code=416, headers={"Content-Range": f"bytes */{size}"})
        headers["Content-Range"] = f"bytes {start}-{end - 1}/{size}"
    file.seek(start)
    kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
    headers["Content-Length"] = str(end - start)
    return StreamingResponse(chunks(file, end - start), status, headers, kind)
