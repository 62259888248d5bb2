"""Backs up and restores one campaign, with its own progress, since it may take minutes."""

from msgspec.structs import replace

from service.campaign.rebuilding import rebuild
from service.cli.backup.file import BackupWriter
from service.cli.terminal import progress
from service.store.campaign_archive import CampaignArchive, CampaignCopy, staged_keys


def copy_campaign(archive: CampaignArchive, writer: BackupWriter, campaign_id: str) -> bool:
    """Returns False if it is gone."""
    if copy := archive.read(campaign_id):
        writer.add_campaign(_with_progress(copy))
    return bool(copy)


def restore_campaign(
    archive: CampaignArchive, copy: CampaignCopy, source: str, overwrite: bool, for_ever: bool
) -> str:
    """Returns "restored", "kept" or "expired"."""
    outline = replace(copy.outline, expires_at=0) if for_ever else copy.outline
    if outline.has_expired:
        return "expired"
    if not overwrite and archive.exists(outline.id):
        return "kept"
    staged = staged_keys(outline.id, source)
    rebuild(archive, _with_progress(copy), staged)
    return "restored" if archive.install(outline, staged, overwrite=overwrite) else "kept"


def _with_progress(copy: CampaignCopy) -> CampaignCopy:
    unit, count = f"records of campaign {copy.outline.id}", copy.outline.record_count
    pieces = progress(copy.pieces, count, unit, every=100_000, size=lambda each: len(each.records))
    return copy._replace(pieces=pieces)
