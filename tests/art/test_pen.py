import io

import pygame
import pytest

from art.__main__ import main
from art.clipping import contains, difference, intersection, spans
from art.geometry import Node, along, flatten, mirrored, nodes, oval, points, simplified, tube
from art.palette import BLUE, RED, darker, lighter, mix
from art.pen import Pen, picture

SQUARE = points("0,0 10,0 10,10 0,10")


def area(polygons):
    return sum(abs(sum((p[i - 1].conjugate() * p[i]).imag for i in range(len(p)))) / 2 for p in polygons)


def render(pen, outline=2):
    return pygame.image.load_sized_svg(io.BytesIO(picture(pen, 100, 100, outline).encode()), (100, 100))


def test_an_exclamation_mark_makes_a_corner():
    assert nodes("1,2 -3.5,4!") == [Node(1 + 2j), Node(-3.5 + 4j, corner=True)]


def test_a_curve_passes_through_its_points():
    outline = "0,0 30,10! 35,40 -5,22"
    assert set(points(outline)) <= set(flatten(outline, closed=True))


def test_an_oval_is_round():
    assert all(abs(abs(point) - 50) < 0.05 for point in flatten(oval(0, 0, 50, 50), closed=True))


def test_mirroring_does_not_repeat_points_on_the_axis():
    assert points(mirrored("5,0 8,3 5,9", axis=5)) == [5, 8 + 3j, 5 + 9j, 2 + 3j]


def test_stations_are_evenly_spaced_however_the_points_were_typed():
    assert [point for point, _ in along("0,0 3,0 40,0", 5)] == pytest.approx([0, 10, 20, 30, 40])


def test_a_tube_tapers():
    assert area([flatten(tube("0,0 100,0", [20, 10]), closed=True)]) == pytest.approx(1500)


def test_simplifying_keeps_only_the_bends():
    assert simplified(points("0,0 1,0 2,0 2,1 2,2"), 0.1) == [0, 2, 2 + 2j]


@pytest.mark.parametrize("direction", [1, -1])
@pytest.mark.parametrize(("shift", "shared"), [(5 + 5j, 25), (-2, 80), (0, 100), (30, 0)])
def test_clipping_splits_a_polygon_in_two(shift, shared, direction):
    other = [point + shift for point in SQUARE][::direction]
    assert area(intersection(SQUARE, other)) == pytest.approx(shared, abs=0.1)
    assert area(difference(SQUARE, other)) == pytest.approx(100 - shared, abs=0.1)


def test_a_bar_cuts_a_square_into_two_pieces():
    pieces = difference(SQUARE, points("4,-5 6,-5 6,15 4,15"))
    assert [area([piece]) for piece in pieces] == pytest.approx([40, 40], abs=0.1)


def test_hatching_skips_the_gap_in_a_concave_shape():
    horseshoe = points("0,0 3,0 3,7 7,7 7,0 10,0 10,10 0,10")
    lines = spans(horseshoe, 0, 1)
    assert len(lines) == 17
    assert all(contains(horseshoe, (start + end) / 2) for start, end in lines)


def test_placements_nest_and_unwind():
    pen = Pen()
    with pen.at(10, 20, scale=2, turn=90), pen.at(1, 0, flip=True):
        assert pen.place(3 + 0j) == pytest.approx(10 + 16j)
    assert pen.place(3 + 0j) == 3


@pytest.mark.parametrize("flip", [False, True])
def test_light_comes_from_the_left_even_when_mirrored(flip):
    pen = Pen()
    with pen.at(50, 50, flip=flip):
        pen.shape(oval(0, 0, 40, 40), RED, shade=12, light=12)
    image = render(pen)
    assert [image.get_at((x, 50)) for x in (16, 50, 84)] == [pygame.Color(c) for c in (lighter(RED), RED, darker(RED))]


def test_a_fill_stays_within_its_shape():
    pen = Pen()
    pen.fill("0,40! 100,40! 100,60! 0,60!", BLUE, within=oval(50, 50, 25, 25))
    image = render(pen)
    assert [image.get_at(point).a for point in ((50, 50), (10, 50), (50, 30))] == [255, 0, 0]


def test_outlines_inherit_their_width_whatever_the_scale():
    pen = Pen()
    with pen.at(50, 50, scale=4):
        pen.stroke("-10,0 10,0")
    for width in (2, 8):
        image = render(pen, width)
        assert sum(image.get_at((50, y)).a > 128 for y in range(100)) == width


def test_colours_mix_to_plain_hex():
    assert mix("#000000", "#FF0A64", 0.2) == "#330214"


def test_the_command_refuses_unknown_artwork(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main(["napoletane", "tarocchi", "--out", str(tmp_path)])
    assert "tarocchi" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
