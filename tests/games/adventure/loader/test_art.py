"""Pictures as cameras and drawing programs really save them."""

import base64
import io
import random
from pathlib import Path

import pytest
from PIL import Image

import tabletime
from tabletime.games.adventure.game import GAME
from tabletime.games.adventure.loader import bitmaps, pictures
from tabletime.games.adventure.loader.manuscript import read_manuscript
from tests.games.adventure.helpers import MUSEUM, Table
from tests.games.adventure.shed import TEAM, bitmap, write_shed

SAMPLES = sorted((MUSEUM.parent / "art").iterdir())
PNG = base64.b64encode(bitmap("PNG")).decode()


def svg(inside, head=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:l="http://www.w3.org/1999/xlink"'
    return f"{head}<svg {spaces}>{inside}</svg>".encode()


def inner(inside):
    return f'<image href="data:image/svg+xml;base64,{base64.b64encode(svg(inside)).decode()}"/>'


def served(folder, name, data):
    table = Table.named(write_shed(folder, picture=(name, data)), *TEAM)
    return GAME.asset(table.state, table.scene("A").art)


def shown(folder, name, data):
    return Image.open(io.BytesIO(served(folder, name, data).body))


def refusal(folder, name, data):
    [problem] = read_manuscript(write_shed(folder, picture=(name, data))).problems
    assert problem.file == name
    return problem


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_each_sample_plays_and_survives_a_save(tmp_path, sample: Path):
    table = Table.named(write_shed(tmp_path, picture=(sample.name, sample.read_bytes())), *TEAM)
    table.match.save(tmp_path / "save.json")
    asset = GAME.asset(Table(tabletime.load_match(tmp_path / "save.json")).state, sample.name)
    kinds = {".svg": "image/svg+xml", ".png": "image/png", ".JPG": "image/jpeg"}
    assert asset.media_type == kinds[sample.suffix]
    assert b"foreignObject" not in asset.body


def test_a_phones_photo_is_turned_upright_shrunk_and_loses_its_whereabouts(tmp_path):
    photo, exif, file = Image.new("RGB", (4000, 3000), "blue"), Image.Exif(), io.BytesIO()
    photo.paste("red", (0, 0, 2000, 3000))
    exif[0x0112], exif[0x010E] = 6, "At home"
    photo.save(file, "JPEG", exif=exif)
    image = shown(tmp_path, "IMG_1.JPEG", file.getvalue())
    assert (image.size, dict(image.getexif())) == ((1200, 1600), {})
    assert image.getpixel((600, 100))[0] > 200 > image.getpixel((600, 1500))[0]


@pytest.mark.parametrize(
    ("format", "mode", "color", "seen"),
    [
        ("WEBP", "RGBA", (0, 0, 0, 0), (0, 0, 0, 0)),
        ("PNG", "LA", (9, 0), (0, 0, 0, 0)),
        ("PNG", "I;16", 0x8000, (128, 128, 128, 255)),
        ("JPEG", "CMYK", (0, 0, 0, 255), (0, 0, 0, 255)),
    ],
)
def test_shrinking_keeps_colour_and_transparency_whatever_the_name(
    tmp_path, format, mode, color, seen
):
    image = shown(tmp_path, "a.png", bitmap(format, (1700, 10), mode, color))
    assert (image.format, image.width) == (format, 1600)
    assert image.convert("RGBA").getpixel((5, 5)) == seen


def test_a_painting_saved_as_png_is_stored_as_webp(tmp_path):
    file = io.BytesIO()
    Image.frombytes("RGB", (400, 400), random.Random(0).randbytes(480_000)).save(file, "PNG")
    assert shown(tmp_path, "a.png", file.getvalue()).format == "WEBP"


def test_a_cards_picture_is_smaller_and_an_unused_one_is_never_opened(tmp_path):
    write_shed(tmp_path, ("{name: Key}", "{name: Key, art: key.png}"))
    (tmp_path / "key.png").write_bytes(bitmap("PNG", (1000, 1000)))
    (tmp_path / "sketch.png").write_bytes(b"broken")
    [art] = read_manuscript(tmp_path).adventure().art.values()
    assert Image.open(io.BytesIO(base64.b64decode(art.partition(",")[2]))).size == (640, 640)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a PNG"),
        (b"\0\0\0\x18ftypheic", "HEIC"),
        (svg("<script/>"), "not a PNG"),
        (bitmap("JPEG", (900, 900))[:-2000], "damaged"),
        (bitmap("WEBP")[:30], "damaged"),
    ],
    ids=["empty", "heic", "svg", "cut-jpeg", "cut-webp"],
)
def test_what_is_no_bitmap_is_refused_with_the_cause(tmp_path, data, cause):
    assert cause in str(refusal(tmp_path, "a.jpg", data))


def test_too_many_pixels_or_too_many_pictures_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(bitmaps, "MAX_MEGAPIXELS", 1)
    assert "1 megapixels" in str(refusal(tmp_path / "a", "a.png", bitmap("PNG", (1001, 1000))))
    monkeypatch.setattr(pictures, "MAX_TOTAL_LENGTH", 10)
    assert refusal(tmp_path / "b", "a.png", bitmap("PNG")).code == "too-large"


@pytest.mark.parametrize(
    ("data", "kept"),
    [
        (svg("<style>@font-face{src:url(data:font/woff2;base64,AA==)}</style>"), "font/woff2"),
        (svg("<style>.a\\:b{font-family:'\\5FAE'}</style>"), "\\5FAE"),
        (svg(f'<filter><feImage l:href="data:image/png;base64,{PNG}"/></filter>'), PNG),
        (svg(inner("<rect/>")), "image/svg+xml"),
        (svg('<a l:href="https://example.org"><text>Help</text></a>'), "<g><text>Help"),
        (svg('<text><a href="https://example.org">Help</a></text>'), "<tspan>Help"),
        (svg('<foreignObject><div xmlns="urn:html"/></foreignObject><g/>'), "><g></g></svg>"),
        (svg('<color-profile l:href="/a.icc"/><g/>'), "><g></g></svg>"),
        (svg("<flowRoot><flowPara>Old</flowPara></flowRoot>"), "Old"),
        (svg('<g style="&s;"/>', '<!DOCTYPE svg [<!ENTITY s "fill:red">]>'), "fill:red"),
        (
            svg("<text>?</text>", '<?xml version="1.0" encoding="iso-8859-1"?>').replace(
                b">?<", b">caf\xe9 &amp; bar<"
            ),
            "café &amp; bar",
        ),
    ],
    ids=lambda it: it[:12] if isinstance(it, str) else "",
)
def test_what_editors_put_in_an_svg_is_read(tmp_path, data, kept):
    assert kept in served(tmp_path, "a.svg", data).body.decode()


def test_a_photo_inside_an_svg_is_shrunk_too(tmp_path):
    photo = base64.encodebytes(bitmap("JPEG", (4000, 3000))).decode()
    body = served(tmp_path, "a.svg", svg(f'<image href="data:image/jpeg;base64,{photo}"/>')).body
    assert len(body) < len(photo) / 4


@pytest.mark.parametrize(
    "data",
    [
        svg('<image href="photo.png"/>'),
        svg('<image href="data:text/html,x"/>'),
        svg(f'<use href="data:image/png;base64,{PNG}"/>'),
        svg(inner("<script/>")),
        svg(inner(inner("<rect/>"))),
        svg('<a href="javascript:void(0)"/>'),
        svg("<style>@font-face{src:url('f.woff')}</style>"),
        svg("<style>a{fill:url(data:image/svg+xml,x)}</style>"),
        svg("<style>@\\69mport 'a.css';</style>"),
        svg("<style>@im<g/>port 'a.css';</style>"),
        svg("<style>a{b:image-set('a.png' 1x)}</style>"),
        svg('<foreignObject><div xmlns="urn:html">Lost words</div></foreignObject>'),
        svg("<switch><foreignObject/><script/></switch>"),
        svg("&a;", '<!DOCTYPE svg [<!ENTITY a SYSTEM "a.txt">]>'),
        svg("&b;", '<!DOCTYPE svg [<!ENTITY a "x"><!ENTITY b "&a;&a;">]>'),
        svg("&a;" * 5000, f'<!DOCTYPE svg [<!ENTITY a "{"x" * 1000}">]>'),
    ],
    ids=lambda data: data[-40:-6].decode(),
)
def test_an_svg_that_would_run_fetch_swell_or_lose_words_is_refused(tmp_path, data):
    assert refusal(tmp_path, "a.svg", data).code == "bad-art"


def test_a_fault_keeps_its_line_after_what_was_left_out(tmp_path):
    data = svg("<switch><foreignObject>\n\n</foreignObject></switch><g\n/>\n<script/>")
    assert refusal(tmp_path, "a.svg", data).line == 5


def test_a_bitmap_has_no_parts(tmp_path):
    parts = ("text: It is dark.", "text: It is dark.\n    parts: {lamp: {flag: ladder}}")
    [problem] = read_manuscript(
        write_shed(tmp_path, parts, picture=("a.png", bitmap("PNG")))
    ).problems
    assert problem.fix == "Only an SVG has parts."


def test_a_save_whose_bitmap_was_swapped_for_a_page_is_refused(tmp_path):
    table = Table.named(write_shed(tmp_path, picture=("a.png", bitmap("PNG"))), *TEAM)
    table.match.save(save := tmp_path / "save.json")
    save.write_text(save.read_text().replace("data:image/png", "data:text/html"))
    with pytest.raises(tabletime.TabletimeError, match="not a PNG"):
        tabletime.load_match(save)
