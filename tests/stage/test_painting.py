import arcade
import numpy as np
import pytest
from PIL import ExifTags, Image, ImageColor

from puzzlet.definition.theme import Theme
from puzzlet.media import parse_color
from puzzlet.stage.boards import thumbnail
from puzzlet.stage.desktop.fonts import font_file
from puzzlet.stage.kit import WHITE, Art, Linear, Look, Painter, Surface, inset
from puzzlet.stage.kit.atlas import Bitmap
from tests.support.stage import difference

RED, BLUE = (255, 0, 0, 255), (0, 0, 255, 255)
COUNTERS = "rules: [{type: counters, cells: [1 2 3, 4 5 6]}]\nwin: total == 0"


def test_a_shape_has_smooth_edges_with_no_dark_fringe():
    painter = Painter((2, 2), (64, 64))
    painter.circle((0, 0), 0.8, RED)
    pixels = np.asarray(painter.finished())
    alpha = pixels[..., 3]
    assert alpha.sum() / 255 == pytest.approx(np.pi * (0.8 * 32) ** 2, rel=0.02)
    assert len(np.unique(alpha)) > 10
    assert pixels[alpha > 30][:, 0].min() > 240


def test_up_is_up_and_inside_clips():
    painter = Painter((2, 2), (20, 20))
    painter.rect((0, 0.5), (2, 1), WHITE)
    with painter.inside():
        painter.rect((0, 0), (2, 2), Linear(RED, BLUE, (0, 0.9), (0, 0.3)))
    image = Image.fromarray(painter.finished())
    assert (image.getpixel((10, 0)), image.getpixel((10, 8)), image.getpixel((10, 15))[3]) == (RED, BLUE, 0)


@pytest.mark.parametrize("order", [1, -1])
def test_inset_goes_inward_whichever_way_the_corners_run(order):
    square = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])[::order]
    assert inset(square, 0.25) == pytest.approx(square * 0.75)


@pytest.mark.parametrize("text", ["A long title, " * 5, "Wjy", "數字", "<b>\x1b[31m\n{x}"])
def test_words_are_never_cut_by_their_picture(text):
    alpha = np.asarray(Art(Look(), 0).text(text, 15).pixels(1))[..., 3]
    assert alpha.any()
    assert not alpha[:, [0, -1]].any() and not alpha[[0, -1]].any()


def test_letters_that_the_font_lacks_come_from_another():
    if font_file("數") == font_file("a"):
        pytest.skip("This system has no font for Chinese.")
    first, second = (Art(Look(), 0).text(letter, 20).pixels(1) for letter in "數字")
    assert not np.array_equal(first, second)


def test_a_theme_image_replaces_the_painted_one(staged, tmp_path):
    Image.new("RGB", (8, 8), (9, 200, 30)).save(tmp_path / "two.png")
    stage = staged(COUNTERS, look=Look(Theme(images={"token.2": str(tmp_path / "two.png")})))
    picture = stage.picture().transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    assert picture.getpixel(stage.where("B1")) == (9, 200, 30) != picture.getpixel(stage.where("A1"))


def test_twice_the_pixel_ratio_is_as_sharp_as_twice_the_size(staged):
    dense = staged(COUNTERS, size=(300, 200), look=Look(pixel_ratio=2)).picture()
    large = staged(COUNTERS, size=(600, 400)).picture()
    assert np.abs(np.asarray(dense, int) - np.asarray(large)).max() <= 2


def test_zooming_in_paints_finer_pictures_of_the_same_size(staged):
    stage = staged(f"rules: [{{type: counters, cells: {['1 ' * 20] * 20}}}]\nwin: total == 0")
    sprite = stage.view.layers[1][0]
    stage.picture()
    pixels, size = sprite._bitmap.width, sprite.size
    stage.scene.on_mouse_scroll(640, 360, 0, 6)
    stage.picture()
    assert sprite._bitmap.width > 3 * pixels
    assert sprite.size == pytest.approx(size)


def test_a_scene_draws_only_in_its_rectangle_and_leaves_the_projection(staged):
    stage = staged(f"rules: [{{type: counters, cells: {['1 ' * 20] * 20}}}]\nwin: total == 0")
    stage.scene.resize(arcade.LBWH(100, 200, 300, 250))
    stage.view.camera.zoom_by(3)
    context = stage.window.ctx
    before = context.projection_matrix, context.viewport
    drawn = (np.asarray(stage.picture()) != stage.look.colors.background[:3]).any(axis=2)
    assert Image.fromarray(drawn).getbbox() == (100, 270, 400, 520)
    assert (context.projection_matrix, context.viewport) == before


def test_a_thumbnail_has_a_clear_ground(toy, window):
    image = Image.fromarray(thumbnail(toy(COUNTERS).start(), (160, 100), Look()))
    assert (image.size, image.getpixel((0, 0))[3], image.getpixel((80, 30))[3]) == ((160, 100), 0, 255)


@pytest.mark.parametrize(
    "text",
    [
        *("#f80", "#F808", "#ff8800", "#ff880080", "RebeccaPurple", "rgb(1, 2, 3)", "rgb(10%, 50%, 100%)"),
        *("rgba(1,2,3,4)", "hsl(200, 50.5%, 30%)", "hsv(20,100%,40%)", "hsb(20,100%,40%)"),
    ],
)
def test_colours_are_read_as_pillow_reads_them(text):
    assert parse_color(text) == ImageColor.getcolor(text, "RGBA")


def test_a_photo_that_was_saved_on_its_side_stands_upright(tmp_path):
    photo, exif = Image.new("RGB", (40, 20), "red"), Image.Exif()
    photo.paste("blue", (20, 0, 40, 20))
    exif[ExifTags.Base.Orientation] = 6
    photo.save(tmp_path / "photo.jpg", exif=exif)
    painter = Painter((1, 2), (20, 40))
    painter.image(tmp_path / "photo.jpg")
    assert painter.finished()[[2, 37], 10, :3].argmax(axis=1).tolist() == [0, 2]


def test_pictures_outlast_a_full_atlas(staged):
    stage = staged(COUNTERS)
    before = stage.picture(afresh=True)
    for _ in range(60):
        Bitmap(np.zeros((290, 290, 4), np.uint8)).on_card()
    assert stage.picture(afresh=True) == before
    for layer in stage.view.layers:
        layer.extend(layer)
    assert difference(stage.picture(afresh=True), before) <= 2


def test_arcade_draws_in_board_units_on_a_surface(staged):
    stage = staged(COUNTERS)
    view, surface = stage.view, Surface(stage.view.camera)
    view.draw = lambda: surface.keep(lambda: arcade.draw_circle_filled(*view.cells.centre(1), 0.3, RED))
    picture = stage.picture().transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    assert picture.getpixel(stage.where("B1")) == RED[:3] != picture.getpixel(stage.where("A1"))
