"""One file out of a zip, in no more memory than the size that the zip declares for it."""

import bz2
import copy
import io
import lzma
import zipfile
import zlib

# A zip's LZMA data opens with a version and a length, and then the five bytes that an .lzma file opens with.
_LZMA_PROPERTIES = slice(4, 9)
# 7-Zip's largest usual dictionary, with room to spare. Only the part that is used takes memory.
_LZMA_MEMORY = 300 * 2**20
_UNKNOWN_SIZE = b"\xff" * 8
_ENCRYPTED = 0x1
# What zipfile, and the codecs under it, raise for a damaged or unusual archive.
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    NotImplementedError,
    EOFError,
    OSError,
    OverflowError,
    ValueError,
)


class UnreadableError(Exception):
    """It is damaged, has a password, or was packed by a method that Python lacks."""


def open_zip(data: bytes) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(io.BytesIO(data))
    except _DAMAGE:
        raise UnreadableError from None


def unpack(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if entry.flag_bits & _ENCRYPTED:
        raise UnreadableError
    try:
        if entry.compress_type not in (zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA):
            with archive.open(entry) as file:
                return file.read(entry.file_size)
        content = _bounded(entry, _packed(archive, entry))
    except _DAMAGE:
        raise UnreadableError from None
    if zlib.crc32(content) != entry.CRC:
        raise UnreadableError
    return content


def _packed(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    stored = copy.copy(entry)
    stored.compress_type, stored.file_size = zipfile.ZIP_STORED, entry.compress_size
    del stored.CRC  # It is that of the unpacked bytes.
    with archive.open(stored) as file:
        return file.read()


def _bounded(entry: zipfile.ZipInfo, packed: bytes) -> bytes:
    """zipfile unpacks these two methods whole before it looks at the size, so 1 kB can take a gigabyte."""
    if entry.compress_type == zipfile.ZIP_BZIP2:
        return bz2.BZ2Decompressor().decompress(packed, entry.file_size)
    alone = packed[_LZMA_PROPERTIES] + _UNKNOWN_SIZE + packed[_LZMA_PROPERTIES.stop :]
    return lzma.LZMADecompressor(lzma.FORMAT_ALONE, _LZMA_MEMORY).decompress(alone, entry.file_size)
