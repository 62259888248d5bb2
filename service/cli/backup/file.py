"""Reads and writes a backup: a line that names the format, frames, and their SHA-256.

A frame is a 4-byte length and MessagePack. The first is the header. Each game, party or campaign is
then an outline and its pieces. tests/fixtures holds samples that must always restore.
"""

import hashlib
import os
import re
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import IO

import click
import msgspec

from service.store.archive import Copy, Outline, Piece
from service.store.campaign_archive import CampaignCopy, CampaignOutline, CampaignPiece

# Only a file with a campaign is of format 2, so that earlier releases can restore the others.
FORMAT, FORMAT_WITH_CAMPAIGNS = 1, 2

_MAGIC = b"jinhua backup "
_LENGTH_BYTES, _DIGEST_BYTES, _BLOCK_BYTES = 4, 32, 1 << 20


class Header(msgspec.Struct, tag="Heading"):
    secret: bytes | None


Frame = Header | Outline | Piece | CampaignOutline | CampaignPiece
_decode = msgspec.msgpack.Decoder(Frame).decode


class BackupWriter:
    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self.format = FORMAT

    def add(self, frames: Iterable[Frame]) -> None:
        """Writes all the frames, or none if reading them fails."""
        with self.all_or_none():
            for frame in map(msgspec.msgpack.encode, frames):
                self._file.write(len(frame).to_bytes(_LENGTH_BYTES) + frame)

    def add_copy(self, copy: Copy) -> Outline:
        self.add(chain([copy.outline], copy.pieces))
        return copy.outline

    def add_campaign(self, copy: CampaignCopy) -> None:
        self.add(chain([copy.outline], copy.pieces))
        self.format = FORMAT_WITH_CAMPAIGNS

    @contextmanager
    def all_or_none(self) -> Iterator[None]:
        start = self._file.tell()
        try:
            yield
        except Exception:
            self._file.truncate(self._file.seek(start))
            raise


@contextmanager
def create_backup(path: Path) -> Iterator[BackupWriter]:
    """Makes the file appear, private to its owner, only once it is whole and on disk."""
    path = path.resolve()
    if path.exists() and not _is_replaceable(path):
        raise click.ClickException(f"{path} exists and is not a backup. Choose another name.")
    descriptor, partial = tempfile.mkstemp(".partial", f"{path.name}.", path.parent)
    try:
        with os.fdopen(descriptor, "w+b") as file:
            file.write(_first_line(FORMAT))
            yield (writer := BackupWriter(file))
            length = file.tell()
            file.seek(0)
            file.write(_first_line(writer.format))
            file.write(_digest(file, length))
            file.flush()
            os.fsync(file)
        Path(partial).replace(path)
    finally:
        Path(partial).unlink(missing_ok=True)
    folder = os.open(path.parent, os.O_RDONLY)
    os.fsync(folder)
    os.close(folder)


class BackupReader:
    """Checks the whole file before it gives out any of it."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        if not (magic := re.fullmatch(_MAGIC + rb"(\d+)\n", file.readline(40))):
            raise click.ClickException(f"{file.name} is not a backup made by `jinhua backup`.")
        if int(magic[1]) not in (FORMAT, FORMAT_WITH_CAMPAIGNS):
            raise click.ClickException(
                f"{file.name} is in backup format {int(magic[1])}. Upgrade Jinhua to restore it."
            )
        self._start, self._end = magic.end(), file.seek(0, os.SEEK_END) - _DIGEST_BYTES
        self.digest = _digest(file, self._end)
        try:
            if file.read() != self.digest:
                raise ValueError
            header, _ = next(self._frames(self._start), (None, 0))
            if not isinstance(header, Header):
                raise ValueError
            self.secret = header.secret
            self._outlines: dict[str, tuple[Outline, int]] = {}
            self._campaigns: dict[str, tuple[CampaignOutline, int]] = {}
            for frame, offset in self._frames(self._start):
                if isinstance(frame, Outline):
                    self._outlines[frame.id] = frame, offset
                elif isinstance(frame, CampaignOutline):
                    self._campaigns[frame.id] = frame, offset
        except (ValueError, msgspec.DecodeError):
            raise click.ClickException(
                f"{file.name} is damaged or cut short. Nothing was restored."
            ) from None
        self.ids, self.campaign_ids = self._outlines.keys(), self._campaigns.keys()
        self.party_ids = [each.id for each, _ in self._outlines.values() if each.is_party]

    def copy(self, game_id: str) -> Copy:
        outline, offset = self._outlines[game_id]
        return Copy(outline, self._pieces(offset))

    def _pieces(self, offset: int) -> Iterator[Piece]:
        for frame, _ in self._frames(offset):
            if not isinstance(frame, Piece):
                return
            yield frame

    def campaign(self, campaign_id: str) -> CampaignCopy:
        outline, offset = self._campaigns[campaign_id]
        return CampaignCopy(outline, self._campaign_pieces(offset))

    def _campaign_pieces(self, offset: int) -> Iterator[CampaignPiece]:
        for frame, _ in self._frames(offset):
            if not isinstance(frame, CampaignPiece):
                return
            yield frame

    def _frames(self, offset: int) -> Iterator[tuple[Frame, int]]:
        while offset < self._end:
            self._file.seek(offset)
            length = int.from_bytes(self._file.read(_LENGTH_BYTES))
            offset += _LENGTH_BYTES + length
            yield _decode(self._file.read(length)), offset


def _first_line(number: int) -> bytes:
    return b"%b%d\n" % (_MAGIC, number)


def _is_replaceable(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(_MAGIC)) in (_MAGIC, b"")


def _digest(file: IO[bytes], length: int) -> bytes:
    digest = hashlib.sha256()
    file.seek(0)
    for offset in range(0, length, _BLOCK_BYTES):
        digest.update(file.read(min(_BLOCK_BYTES, length - offset)))
    return digest.digest()
