"""Writes labeled texts as each type of file that sang reads."""

import bz2
import csv
import gzip
import html
import io
import json
import lzma
import quopri
import tarfile
import textwrap
import zipfile
from collections.abc import Callable, Iterable, Sequence
from functools import partial

type Texts = Sequence[tuple[str, str]]
"""The label and the text of each document."""

WORD_NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
PDF_LINES_PER_PAGE = 60


def lines_of(texts: Texts) -> list[str]:
    return [line.strip() for _, text in texts for line in text.splitlines() if line.strip()]


def one_line(text: str) -> str:
    return " ".join(text.split())


def as_files(texts: Texts) -> Iterable[tuple[str, bytes]]:
    return ((f"{label}/{i}.txt", text.encode()) for i, (label, text) in enumerate(texts))


def zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files:
            archive.writestr(name, content)
    return output.getvalue()


def tar(texts: Texts) -> bytes:
    output = io.BytesIO()
    with tarfile.open(fileobj=output, mode="w") as archive:
        for name, content in as_files(texts):
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return output.getvalue()


def page(texts: Texts) -> bytes:
    body = "".join(f"<p>{html.escape(line)}</p>\n" for line in lines_of(texts))
    return f"<!doctype html><html><body>\n{body}</body></html>".encode()


def warc_record(number: int, kind: str, content_type: str, block: bytes) -> bytes:
    header = (
        f"WARC/1.0\r\nWARC-Type: {kind}\r\nWARC-Target-URI: https://example.org/{number}\r\n"
        f"Content-Type: {content_type}\r\nContent-Length: {len(block)}\r\n\r\n"
    )
    return header.encode() + block + b"\r\n\r\n"


def warc_gz(texts: Texts) -> bytes:
    http = b"HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n"
    return b"".join(
        gzip.compress(warc_record(i, "response", "application/http", http + page([text])))
        for i, text in enumerate(texts)
    )


def wet(texts: Texts) -> bytes:
    return b"".join(
        warc_record(i, "conversion", "text/plain", text.encode())
        for i, (_, text) in enumerate(texts)
    )


def docx(texts: Texts) -> bytes:
    body = "".join(f"<w:p><w:r><w:t>{html.escape(t)}</w:t></w:r></w:p>" for t in lines_of(texts))
    xml = f'<w:document xmlns:w="{WORD_NAMESPACE}"><w:body>{body}</w:body></w:document>'
    return zipped([("[Content_Types].xml", b"<Types/>"), ("word/document.xml", xml.encode())])


def mhtml(texts: Texts) -> bytes:
    return (
        b"MIME-Version: 1.0\nContent-Type: multipart/related; boundary=next-part\n\n--next-part\n"
        b"Content-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n\n"
        + quopri.encodestring(page(texts))
        + b"\n--next-part--\n"
    )


def markdown(texts: Texts) -> bytes:
    return "".join(f"## {label}\n\n{text}\n\n" for label, text in texts).encode()


def pdf(texts: Texts) -> bytes:
    """In Helvetica, so what is not ASCII is left out."""
    lines = [part for line in lines_of(texts) for part in textwrap.wrap(line, 90)]
    font = "<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    objects = ["<</Type/Catalog/Pages 2 0 R>>", ""]
    kids = []
    for at in range(0, len(lines), PDF_LINES_PER_PAGE):
        shown = (line.encode("ascii", "ignore") for line in lines[at : at + PDF_LINES_PER_PAGE])
        drawing = "BT /F 10 Tf 12 TL 30 780 Td " + "".join(f"<{s.hex()}>'" for s in shown) + " ET"
        objects.append(f"<</Length {len(drawing)}>>stream\n{drawing}\nendstream")
        objects.append(f"<</Type/Page/Parent 2 0 R/Resources{font}/Contents {len(objects)} 0 R>>")
        kids.append(f"{len(objects)} 0 R")
    objects[1] = f"<</Type/Pages/MediaBox[0 0 600 800]/Kids[{' '.join(kids)}]/Count {len(kids)}>>"

    output = io.StringIO()
    output.write("%PDF-1.4\n")
    table = [f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"]
    for number, content in enumerate(objects, 1):
        table.append(f"{output.tell():010} 00000 n \n")
        output.write(f"{number} 0 obj\n{content}\nendobj\n")
    trailer = f"trailer\n<</Size {len(table)}/Root 1 0 R>>\nstartxref\n{output.tell()}\n%%EOF\n"
    return (output.getvalue() + "".join(table) + trailer).encode()


def json_lines(texts: Texts) -> bytes:
    rows = (json.dumps({"label": label, "text": text}, ensure_ascii=False) for label, text in texts)
    return "".join(row + "\n" for row in rows).encode()


def comma_separated(texts: Texts) -> bytes:
    output = io.StringIO()
    csv.writer(output).writerows([("label", "text"), *texts])
    return output.getvalue().encode()


def lines(texts: Texts, form: str, header: str = "") -> bytes:
    return (header + "".join(form.format(label, one_line(text)) for label, text in texts)).encode()


WRITERS: dict[str, Callable[[Texts], bytes]] = {
    "txt": lambda texts: "\n".join(lines_of(texts)).encode(),
    "html": page,
    "md": markdown,
    "mhtml": mhtml,
    "docx": docx,
    "pdf": pdf,
    "zip": lambda texts: zipped(as_files(texts)),
    "tar": tar,
    "tar.gz": lambda texts: gzip.compress(tar(texts), 6),
    "tar.xz": lambda texts: lzma.compress(tar(texts), preset=1),
    "tar.bz2": lambda texts: bz2.compress(tar(texts)),
    "warc.gz": warc_gz,
    "wet": wet,
    "jsonl": json_lines,
    "jsonl.gz": lambda texts: gzip.compress(json_lines(texts), 6),
    "csv": comma_separated,
    "tsv": partial(lines, form="{}\t{}\n", header="label\ttext\n"),
    "fasttext": partial(lines, form="__label__{} {}\n"),
}
"""By the file's extension."""
