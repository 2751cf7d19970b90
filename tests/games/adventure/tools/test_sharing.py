"""Zips, uploads and covers."""

import base64
import io
import zipfile

import pytest

import tabletime
from tabletime.core import BadInput, Library, Upload
from tabletime.games.adventure.game import GAME
from tabletime.games.adventure.loader import archive
from tabletime.games.adventure.loader.folder import read_folder
from tabletime.games.adventure.loader.library import BUILT_IN
from tabletime.games.adventure.loader.manuscript import read_manuscript
from tabletime.games.adventure.model.setup import Options
from tabletime.games.adventure.tools import sharing
from tabletime.games.adventure.wire.lobby import PreviewRequest
from tests.games.adventure.shed import SHED, bitmap, write_shed


def zip_of(files, compression=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", compression) as made:
        for name, data in files.items():
            made.writestr(name, data)
    return file.getvalue()


def upload(data):
    return Upload("shed.zip", base64.b64encode(data).decode())


def preview(data):
    return sharing.preview(Library(), None, PreviewRequest(upload(data)))


def picture_of(cover):
    return base64.b64decode(cover.picture.partition(",")[2])


def test_a_packed_story_reads_as_its_folder_does(tmp_path):
    (tmp_path / "c.zip").write_bytes(sharing.packed(read_folder(BUILT_IN / "candles")))
    unpacked = read_manuscript(tmp_path / "c.zip").adventure()
    assert unpacked == read_manuscript(BUILT_IN / "candles").adventure()


def test_a_pack_holds_the_used_pictures_at_screen_size_and_the_notices(tmp_path):
    folder = write_shed(tmp_path / "shed", picture=("a.jpg", bitmap("JPEG", (4000, 3000))))
    for name in ("unused.png", "notes.txt", "LICENSE", "adventure.yaml.bak"):
        (folder / name).write_text("x")
    (tmp_path / "s.zip").write_bytes(sharing.packed(read_folder(folder)))
    assert {*zipfile.ZipFile(tmp_path / "s.zip").namelist()} == {
        "LICENSE",
        "a.jpg",
        "adventure.yaml",
    }
    assert read_manuscript(tmp_path / "s.zip").adventure() == read_manuscript(folder).adventure()


@pytest.mark.parametrize("top", ["", "./", "My Shed/", "Desktop/shed/", "shed\\"])
def test_a_zip_from_a_mac_or_from_windows_plays(top):
    slash = "\\" if "\\" in top else "/"
    files = {
        top or "art/": "",
        f"{top}Adventure.YAML": SHED.replace("{name: Key}", "{name: Key, art: art/clé.png}"),
        f"{top}art{slash}cleXX.png": bitmap("PNG"),
        f"{top}.DS_Store": "\0",
        f"{top}Thumbs.db": "\0",
        f"{top}._Adventure.YAML": "\0",
        f"__MACOSX/{top}adventure.yaml": "\0",
    }
    # A Mac names files in decomposed UTF-8, without the flag that says so.
    data = zip_of(files).replace(b"cleXX", "cle\u0301".encode())
    match = tabletime.new_match("adventure", seats=1, options={"adventure": upload(data)})
    assert match.view(None).title == "The Shed"


def a_link():
    link = zipfile.ZipInfo("more.yaml")
    link.external_attr = 0o120777 << 16
    return link


@pytest.mark.parametrize(
    ("data", "code"),
    [
        *(
            (zip_of({"adventure.yaml": SHED, name: ""}), "outside")
            for name in (
                "../a.txt",
                "art/../../a.png",
                "/a.png",
                "..\\a.png",
                "C:\\a.png",
                a_link(),
            )
        ),
        (zip_of({"a/adventure.yaml": SHED, "b/adventure.yaml": SHED}), "second-adventure"),
        (zip_of({"adventure.yaml": SHED, "./adventure.yaml": SHED}), "duplicate-id"),
        (zip_of({"adventure.yaml": SHED, "more.yaml": "#" * 600_000}), "too-large"),
        (zip_of({"adventure.yaml": SHED}, zipfile.ZIP_BZIP2), "unreadable"),
        (zip_of({"adventure.yaml": SHED})[:-30], "unreadable"),
        (
            zip_of({"adventure.yaml": SHED}, zipfile.ZIP_STORED).replace(b"Ada", b"Eve"),
            "unreadable",
        ),
        (SHED.encode(), "unreadable"),
        (zip_of({"story.yaml": SHED}), "missing-file"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_a_faulty_zip_shows_its_problem_and_opens_no_table(data, code):
    [problem] = preview(data).listing.problems
    assert f"error[{code}]" in problem
    with pytest.raises(BadInput, match=code):
        GAME.plan(Options(upload(data)), Library())


def test_a_zip_that_expands_past_the_limit_is_refused_unread(monkeypatch):
    monkeypatch.setattr(archive, "MAX_EXPANDED_BYTES", 2**20)
    monkeypatch.setattr(archive, "read_member", None)
    [problem] = preview(zip_of({"adventure.yaml": SHED, "a.bin": bytes(2**20)})).listing.problems
    assert "expands to more than 1 MB" in problem


def test_a_preview_gives_the_cover_the_warnings_and_each_modes_problems():
    text = SHED.replace("A nest.", "&c. A nest.") + "cover: box.png\nmodes: {hard: {name: Hard}}\n"
    mode = "mode: hard\nentries: {201: {take: 99}}"
    found = preview(zip_of({"adventure.yaml": text, "box.png": bitmap("PNG"), "hard.yaml": mode}))
    assert found.cover.startswith("data:image/png")
    assert "unquoted-text" in found.warnings[0]
    assert [len(mode.problems) for mode in found.listing.modes] == [0, 1]


def test_a_library_offers_zips_beside_folders_but_not_other_zips(tmp_path):
    write_shed(tmp_path / "shed")
    (tmp_path / "Hut.ZIP").write_bytes(zip_of({"adventure.yaml": SHED}))
    (tmp_path / "photos.zip").write_bytes(zip_of({"a.png": ""}))
    (tmp_path / "cut.zip").write_bytes(zip_of({"adventure.yaml": SHED})[:-30])
    assert "unreadable" in GAME.catalogue(Library(folders=(tmp_path,))).adventures[3].problems[0]
    for folders, names in (([tmp_path], ["Hut", "shed"]), ([tmp_path / "Hut.ZIP"], ["Hut"])):
        listed = GAME.catalogue(Library(folders=tuple(folders))).adventures
        assert [it.name for it in listed if not it.built_in and not it.problems] == names


def test_only_monochrome_has_monochromes_cover(tmp_path):
    library = Library(folders=(write_shed(tmp_path / "shed"),))
    assert GAME.cover(Options(), library) is None
    shed, candles = (GAME.cover(Options(name), library) for name in ("shed", "candles"))
    assert shed.blurb == "The door has blown shut."
    assert shed.picture != candles.picture
    assert b'id="cake"' not in picture_of(candles)


def test_a_cover_that_is_missing_is_reported_at_its_line(tmp_path):
    write_shed(tmp_path, ("blurb:", "cover: bxo.png\nblurb:"))
    (tmp_path / "box.png").touch()
    [problem] = read_manuscript(tmp_path).problems
    assert (problem.line, problem.fix) == (3, 'Did you mean "box.png"?')


def test_the_kept_copy_stands_in_only_for_its_own_story_once_that_is_gone(tmp_path):
    library = Library(folders=(write_shed(tmp_path / "shed"),))
    keep = GAME.plan(Options("shed"), library).keep
    write_shed(tmp_path / "shed", ("The Shed", "The Hut"))
    assert GAME.plan(Options("shed", **keep), library).labels == ("The Hut",)
    assert GAME.plan(Options("shed", **keep), Library()).labels == ("The Shed",)
    with pytest.raises(BadInput, match="no adventure"):
        GAME.plan(Options("barn", **keep), Library())
