"""Boards, clue lists and cases, as files. See docs/kronologic-files.md."""
