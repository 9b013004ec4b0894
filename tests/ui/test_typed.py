import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from svm_ui.scene import links, units
from svm_ui.scene.typed import REASONS, IsTableError, PointsError, parse_points
from tests.your_data.student import Student

READ = {
    (1, 2, 1): ["1 2 +1", "1 2 +", "1 2", "1,2", "1, 2, 1", "(1, 2)", "(1,2) 1", "[1, 2, 1],",
                "1;2;", "1\t2\t1.0"],
    (1.5, 2, -1): ["(1,5; 2) -1", "1.5,2,-1", "1,5 2 −1", "1,5\t2\t0", "3/2 2 -", "(1.5, 2): -1",
                   "1½; √4; -1", '"1,5","2",-1', "1,5, 2, -1", "(1,5 2) -1", "(1+2)/2 (4/2) -1",
                   "15e-1,2,-1,,"],
    (1.5, -2.5, 1): ["1,5 -2,5", "1,5; -2,5", "(1,5, -2,5)", "1.5,-2.5", "((3/2), -(5/2))"],
    (1, 5, -1): ["1,5,-1", "(1,5) -1"],
    (1.05, 1, 1): ["1,05 1"],
    (1250.5, -1e6, 1): ["1.250,5; -1.000.000", "1,250.5\t-1e6"],
}  # fmt: skip
REFUSED = {
    "empty": ["", "\n ;;\n", "x1,x2,y", "# nothing"],
    "too_many": ["1/2 2\n" * 501],
    "columns": ["1", "1 2 1 1", "1,5,2,5", "1,05", "(1,2) (3,4)", "(1,2);(3,4)", "(1,2,1) 1",
                "y;x1;x2\n1;1/2;1"],
    "number": ["1 dois", "l 2", "1O 2O", "1;;1", "\t2\t1", "1,,1", "1 2\nnan nan", "1/0 2",
               "A(1, 2)\n1 2", "#DIV/0!,2,1\n1,2,1"],
    "too_large": ["1000001 0", "0 -1e999"],
    "label": ["1 2 2", "1,5,2", "1 2 sim", "(1, 2) 0.5"],
    "mixed_labels": ["1 2 0\n2 3 1\n3 4 -1"],
    "ambiguous": ["1,5 1", "1,2, -1", "1; 2 -1", "1 2-1", "01/02/2024\t3", "10:30 2", "1.250,50;1\n2.300;2",
                  "1.5\t2,300"],
}  # fmt: skip


def entered(text, label):
    """The points of a text, by whichever of the two readers the playground sends it to."""
    try:
        return parse_points(text, label)
    except IsTableError:
        scene = links.decode(Student(text.encode()).step("plot", lang="en", tool=label)["link"])
        return list(units.own_points(scene.points, scene.scaling))


@pytest.mark.parametrize(("text", "point"), [(text, point) for point in READ for text in READ[point]])
def test_reads_a_line(text, point):
    assert entered(text, 1) == [point]


@pytest.mark.parametrize(
    ("text", "reason"),
    [pytest.param(text, reason, id=text[:30]) for reason in REASONS for text in REFUSED[reason]],
)
def test_refuses_with_a_reason(text, reason):
    with pytest.raises(PointsError) as refusal:
        parse_points(text, 1)
    assert refusal.value.reason == reason


@pytest.mark.parametrize(
    "text",
    [
        "1 0 +1\n\n(0; 1)",
        "x₁ x₂ y\n1 0 1\n0 1 0",
        "```csv\n1,0,1\n0,1,-1\n```",
        "y,x1,x2\n1,1,0\n-1,0,1",
        "x2;x1;classe\r0;1;+\r1;0;-",
        "x y cor\n1 0 1\n0 1",
        "Classe\tPeso (kg)\tAltura 2\n1\t1\t0\n0\t0\t1",
        ",x1,x2,y\n0,1,0,1\n1,0,1,-1",
        "#,x1,x2,y,alpha\n1,1,0,1,0.5\n2,0,1,-1,0.5",
        "sep=;\n# two points\n;x1;x2;y\n;1;0;1\n;;;\n;0;1;",
        "\t1\t0\t1\n\t0\t1\t-1",
        "peso;altura;classe\n2/2;0;+\n0;√1;-",
        "```\npeso,altura,classe\n1,0,1\n0,1,-1\n```",
        '"x1","x2","y"\n"1","0","1"\n"0","1","-1"',
    ],
)
def test_headers_and_margins_put_each_column_in_its_place(text):
    assert entered(text, -1) == [(1, 0, 1), (0, 1, -1)]


def test_the_error_counts_blank_lines_and_quotes_its_own():
    with pytest.raises(PointsError) as refusal:
        parse_points("x1 x2 y\n1 2 1\n\n3 4 7", 1)
    assert (refusal.value.reason, refusal.value.line, refusal.value.text) == ("label", 4, "3 4 7")


def test_two_columns_with_any_header_take_the_class_of_the_tool():
    assert entered("peso;altura\n1,5;2\n3;4", -1) == [(1.5, 2, -1), (3, 4, -1)]


def test_a_class_can_be_typed_by_its_name():
    assert parse_points("3000; 40; Aprovado\n1; 2; negado", 1, ("aprovado", "negado")) == [
        (3000, 40, 1),
        (1, 2, -1),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "1 2\n" * 501,
        "a,b,c,d\n1,2,3,1",
        "1 2 sim\n3 4 não",
        "".join(f"{1000 * k} {k} 1\n" for k in range(21)),
    ],
    ids=["long", "header", "words", "flat"],
)
def test_a_table_is_left_to_read_table(text):
    with pytest.raises(IsTableError):
        parse_points(text, 1)


def test_the_limit_leaves_out_the_header():
    assert parse_points("x1 x2\n" + "1 2\n" * 500, -1) == [(1, 2, -1)] * 500


def test_the_default_label_is_a_class():
    with pytest.raises(ValueError, match="default_label"):
        parse_points("1 2", 0)


coordinates = st.floats(-1e6, 1e6) | st.integers(-5000, 5000).map(lambda n: n / 1000) | st.integers(-2, 2)
scenes = st.lists(st.tuples(coordinates, coordinates, st.sampled_from([1, -1])), min_size=1, max_size=8)


@given(scenes, st.sampled_from([",.", ";,", "\t,", "\t.", " .", " ,"]), st.booleans())
def test_a_table_reads_back_exactly(scene, dialect, header):
    table = pd.DataFrame(scene, columns=["x1", "x2", "y"])
    text = "\ufeff" + table.to_csv(sep=dialect[0], decimal=dialect[1], header=header, index=False)
    assert parse_points(text, 1) == scene


@settings(max_examples=500)
@given(
    coordinates,
    coordinates,
    st.sampled_from(".,"),
    st.sampled_from([" ", ", ", ";", "; ", "\t"]),
    st.sampled_from(["{}", "({})"]),
    st.sampled_from(["", " -1", ";-1", ", -1", "\t-1", " -"]),
)
def test_a_line_in_any_mixed_style_is_read_right_or_refused(x1, x2, mark, separator, brackets, label):
    pair = separator.join(repr(x).replace(".", mark) for x in (x1, x2))
    try:
        read = parse_points(brackets.format(pair) + label, 1)
    except PointsError:
        return
    assert read == [(x1, x2, -1 if label else 1)]


@settings(max_examples=1000)
@given(st.text() | st.lists(st.sampled_from([*'0112 ,.;\t\n\r\0-+()"/#ey', "x1", "x2"])).map("".join))
def test_any_text_gives_valid_points_or_a_reason(text):
    try:
        outcome = parse_points(text, 1)
    except IsTableError:
        return
    except PointsError as error:
        outcome = error.reason
    assert outcome in REASONS or all(max(abs(x1), abs(x2)) <= 1e6 and y in (1, -1) for x1, x2, y in outcome)
